import pytest

from tests.browser.pictures import changed_share, coloured_share, pixels_of

pytestmark = pytest.mark.extended

SCENE = """
import pythreejs as three

widget = {widget}
camera = three.PerspectiveCamera(position=[0, -5, 0], up=[0, 0, 1], fov=30, aspect=2)
scene = three.Scene(children=[widget.to_pythreejs(), camera], background="#ffffff")
three.Renderer(scene, camera, [three.OrbitControls(controlling=camera)], width=600, height=300)
"""


def rendered(notebook, accept):
    """The renderer's pixels, once as expected: pythreejs does not say when it has drawn."""
    canvas = notebook.page.locator(".jp-OutputArea canvas")
    for _ in range(40):
        if accept(pixels := pixels_of(canvas)):
            return pixels
        notebook.page.wait_for_timeout(500)
    pytest.fail("The pythreejs scene never showed the expected picture.")


def show(notebook, widget):
    notebook.replace_cells(SCENE.format(widget=widget))
    notebook.run_all()
    return rendered(notebook, lambda pixels: coloured_share(pixels) > 0.005)


def test_a_pair_of_spheres_follows_the_bandwidth_in_the_users_scene(notebook):
    notebook.run("cap = dw.VonMisesFisher([0, -1, 0], 30)")
    before = show(notebook, "dw.explore(cap.sample(200, rng=0), truth=cap, bandwidth=0.08)")
    notebook.run("widget.bandwidth = 0.3")
    left = slice(None), slice(300)
    after = rendered(notebook, lambda now: changed_share(before[left], now[left]) > 0.02)
    # The estimate, on the left, has flattened; the truth now tops the shared scale.
    assert (after[:, 300:, 0] - after[:, 300:, 1]).max() > 100
    assert (after[:, :300, 0] - after[:, :300, 1]).max() < 70


def test_surfaces_in_space_show_with_no_lights(notebook):
    pixels = show(notebook, "dw.explore(np.random.default_rng(0).normal(size=(300, 3)))")
    assert coloured_share(pixels[100:200, 250:350]) > 0.3
