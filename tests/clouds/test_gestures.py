"""How the bandwidth and the selection follow traits and gestures."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

import dirwidgets as dw
from dirwidgets.euclidean.mise import mise, optimal_bandwidth
from dirwidgets.scenes.clouds.grip import Grip
from dirwidgets.scenes.model import (
    Button,
    Gauge,
    Handles,
    Lines,
    MatrixEditor,
    PlaneField,
    PlaneWindow,
    Points,
    Slider,
)
from dirwidgets.scenes.polylines import split_lines
from tests.clouds.looking import control, distances, layer, layers, panels, view_of

H = np.array([[0.3, 0.1], [0.1, 0.15]])
RADIUS = 2.447747
TRUTH = dw.Mixture([dw.Normal([0, 0], H), dw.Normal([2, 0], 0.5 * np.eye(2))])
X = TRUTH.sample(150, rng=1)


@pytest.fixture
def view():
    return view_of(dw.KDE(X))


def held(view, key="density"):
    """The centre of the drawn ellipse, its outline about that, and the handles."""
    scene = view.scene()
    outline = layer(scene, Lines, key, legend="kernel, 95% inside").positions[:-1]
    centre = outline.mean(axis=0)
    return centre, outline - centre, layer(scene, Handles, key).positions


def test_bandwidth_takes_a_number_a_matrix_or_a_name_and_gives_a_matrix(view):
    for value, expected in [
        (0.5, 0.25 * np.eye(2)),
        (H.tolist(), H),
        ("normal", dw.bandwidth_matrix(X, "normal")),
    ]:
        view.bandwidth = value
        assert_allclose(view.bandwidth, expected)
        assert_array_equal(view.estimate.H, view.bandwidth)
        assert view.width == pytest.approx(np.linalg.det(expected) ** 0.25)


@pytest.mark.parametrize(
    ("trait", "value", "complaint"),
    [
        ("bandwidth", [[1, 2], [2, 1]], "positive definite"),
        ("bandwidth", [[1, 0.5], [0, 1]], "symmetric"),
        ("bandwidth", np.eye(3), "2 × 2"),
        ("bandwidth", -1, "positive"),
        ("width", 0, "positive"),
        ("width", 1e200, "finite"),
        ("kernels", 151, "limit"),
        ("truth", dw.Normal([0, 0, 0]), "3-D"),
    ],
)
def test_a_bad_value_is_refused_and_the_picture_stays(view, trait, value, complaint):
    before = layer(view.scene(), PlaneField).values
    with pytest.raises(ValueError, match=complaint):
        setattr(view, trait, value)
    assert layer(view.scene(), PlaneField).values is before


def test_the_first_slider_scales_the_kernel_and_keeps_its_shape(view):
    slider, before = view.scene().controls[0], view.bandwidth
    assert isinstance(slider, Slider)
    setattr(view, slider.trait, 2 * slider.marks[0].value)
    assert_allclose(view.bandwidth, 4 * before)
    assert control(view.scene(), MatrixEditor).trait == "bandwidth"


def test_the_ellipse_is_the_kernels_contour_with_handles_on_it(view):
    centre, outline, handles = held(view)
    assert_allclose(distances(outline, view.bandwidth), RADIUS, rtol=1e-6)
    assert_allclose(distances(handles - centre, view.bandwidth), RADIUS, rtol=1e-6)


def test_dragging_a_handle_stretches_and_turns_the_kernel():
    view = view_of(dw.KDE(X[:, ::-1] * [2, 1], 0.2))
    centre = held(view)[0]
    view.dragged("arms", 0, centre + RADIUS * 0.6 * np.sqrt([0.5, 0.5]))
    assert_allclose(view.estimate.H, [[0.2, 0.16], [0.16, 0.2]], rtol=1e-5)


@pytest.mark.parametrize(("key", "name"), [("density", "arms"), ("close-up", "close-up")])
def test_a_handle_stays_under_the_pointer_through_a_turn_and_through_a_circle(key, name):
    view = view_of(dw.KDE(X * [1, 300]), selectors=key == "close-up")
    centre, _, handles = held(view, key)
    (first, second), axis = handles - centre, panels(view.scene())[key].x
    for angle, length in zip(np.linspace(0, 7, 15), np.linspace(1.2, 0.3, 15), strict=True):
        pointer = centre + length * (np.cos(angle) * first + np.sin(angle) * second)
        view.dragged(name, 1, pointer)
        assert_allclose(held(view, key)[2][1], pointer, rtol=1e-6, atol=1e-9)
    assert panels(view.scene())[key].x == axis


@given(st.lists(st.tuples(st.integers(0, 1), st.floats(-9, 9), st.floats(-9, 9)), max_size=8))
def test_no_drag_leaves_the_positive_definite_matrices(drags):
    grip, matrix = Grip(np.array([2.0, 0.1]), np.ones(2)), H
    for index, x, y in drags:
        matrix = grip.pulled(matrix, index, np.array([x, y]), 0.002)
        assert np.linalg.eigvalsh(matrix)[0] > 0


def test_a_long_drag_gathers_no_rounding_error():
    grip, matrix = Grip(np.ones(2), np.ones(2)), np.diag([4.0, 1.0])
    for angle in np.linspace(0, 4 * np.pi, 500):
        matrix = grip.pulled(matrix, 0, 2 * RADIUS * np.array([np.cos(angle), np.sin(angle)]), 0.01)
    assert_allclose(matrix, np.diag([4, 1]), atol=1e-5)


def test_a_drag_on_the_line_widens_the_kernel():
    view = view_of(dw.KDE(X[:, 0], 0.1))
    scene = view.scene()
    centre = layer(scene, Lines, legend="kernel's shape").positions[:, 0].mean()
    handle = layer(scene, Handles).positions[0]
    view.dragged("arms", 0, np.array([centre + 3 * (handle[0] - centre), 0.0]))
    assert_allclose(view.bandwidth, [[0.09]])


def test_a_drag_in_two_of_many_columns_keeps_the_rest_valid(rng):
    matrix = 0.1 * (0.05 * np.eye(4) + 0.95)
    view = view_of(dw.KDE(rng.normal(size=(30, 4)), matrix), columns=[2, 0])
    pointer = held(view)[0] + [0.9, -0.9]
    view.dragged("arms", 0, pointer)
    assert_allclose(held(view)[2][0], pointer)
    assert_allclose(view.bandwidth[1::2, 1::2], matrix[1::2, 1::2])


def test_the_ellipse_goes_where_the_user_clicks_and_stays_in_sight(view):
    view.clicked("density", np.array([1.0, 0.5]))
    assert_allclose(held(view)[0], [1, 0.5])
    view.windows = {"density": PlaneWindow((10, 12), (10, 11))}
    assert 10 < held(view)[0].min() < 12


def test_slow_selectors_run_only_when_asked_and_a_click_adopts_one(monkeypatch):
    asked, select = [], dw.KDE.select
    monkeypatch.setattr(dw.KDE, "select", lambda kde, name: asked.append(name) or select(kde, name))
    view = view_of(dw.KDE(X))
    view.scene()
    assert asked == ["plugin"]
    view.selectors = True
    for key in ("close-up", "density"):
        rivals = [line for line in layers(view.scene(), Lines, key) if line.name]
        assert [line.name for line in rivals] == ["plugin", "scv", "lscv", "normal"]
    for line in rivals:
        expected = dw.bandwidth_matrix(X, line.name)
        assert_allclose(distances(line.positions - held(view)[0], expected), RADIUS, rtol=1e-5)
        view.picked(line.name, 0)
        assert_allclose(view.estimate.H, expected)
        assert view.scene().subtitle.endswith(f"({line.legend})")


def test_presets_and_the_gauge(view):
    best, readings = view.bandwidth, []
    for button, factor in zip(
        [each for each in view.scene().controls if isinstance(each, Button)],
        (1 / 9, 1, 9),
        strict=True,
    ):
        view.pressed(button.action)
        assert_allclose(view.bandwidth, factor * best)
        readings.append(control(view.scene(), Gauge))
    under, well, over = readings
    # At the optimum in the plane, variance is two thirds of the error.
    assert under.text == f"{2 / 3 * 9 + 1 / 3 / 81:.2f} × best, too narrow"
    assert (well.text, well.tone) == ("1.00 × best", "good")
    assert (over.text, over.tone) == ("27 × best, too wide", "warning")
    assert well.fraction < under.fraction < over.fraction < 1


def test_the_gauge_tells_a_wrong_shape_from_a_wrong_width(view):
    view.bandwidth = view.width**2 * np.diag([5, 1 / 5])
    assert control(view.scene(), Gauge).text.endswith("wrong shape")


def test_an_absurd_width_fills_the_gauge(view):
    view.width = 1e100
    assert control(view.scene(), Gauge).fraction == 1


def test_with_a_truth_the_gauge_is_exact():
    view = view_of(dw.KDE(X, H), truth=TRUTH)
    scene, best = view.scene(), optimal_bandwidth(TRUTH, 150)
    assert control(scene, Gauge).text[:4] == f"{mise(TRUTH, H, 150) / mise(TRUTH, best, 150):.2f}"
    assert layer(scene, PlaneField, "truth").scale == layer(scene, PlaneField).scale
    view.pressed("well")
    assert_allclose(view.bandwidth, best)


@pytest.mark.parametrize("x", [[[1.0, 2.0]], [[0, 0], [1, 2], [2, 4], [3, 6]], np.ones((9, 2))])
def test_data_that_no_selector_can_serve_are_still_shown(x):
    scene = view_of(dw.KDE(x, 1), selectors=True).refined_scene()
    assert layer(scene, PlaneField).values.max() > 0.04
    assert control(scene, Gauge) is None
    assert len(scene.notes) == 1


def test_the_estimate_is_built_up_one_kernel_at_a_time(view):
    view.kernels = 3
    assert_allclose(view.estimate.pdf(X[:5]), dw.KDE(X[:3], view.bandwidth).pdf(X[:5]))
    scene = view.scene()
    assert_array_equal(layer(scene, Points).positions, X[:3])
    drawn = next(
        found for line in layers(scene, Lines) if len(found := split_lines(line.positions)) == 3
    )
    assert_allclose(distances(np.array(drawn) - X[:3, None], view.bandwidth), RADIUS, rtol=1e-6)
    view.kernels = 150
    assert view.estimate.selector == "plugin"


@pytest.mark.parametrize("columns", [[3, 1], [3]])
def test_the_lasso_selects_the_users_rows(rng, columns):
    x = rng.normal(size=(200, 4))
    x[::7, 0] = np.nan
    view = view_of(dw.KDE(x, 0.4, nan_policy="omit"), columns=columns)
    view.lassoed("density", np.array([[0, 0], [9, 0], [9, 9], [0, 9]], dtype=float))
    expected = np.flatnonzero((x[:, columns] > 0).all(axis=1) & np.isfinite(x[:, 0]))
    assert view.selection == expected.tolist()
    assert view.scene().notes[0].text.startswith(f"Selected: {len(expected)} of 171 rows")
    view.pressed("clear")
    assert view.selection == []


def test_a_drag_sends_the_dots_only_once(view):
    dots = layer(view.scene(), Points).positions
    view.dragged("arms", 0, np.zeros(2))
    assert layer(view.scene(), Points).positions is dots


def test_the_widget_refuses_a_matrix_from_the_browser_and_saves_a_page(tmp_path):
    widget = dw.explore(dw.KDE(X, H))
    widget.set_state({"bandwidth": [[1, 2], [2, 1]]})
    assert "positive definite" in widget.get_state()["_wire_reply"]["error"]
    widget.to_html(tmp_path / "page.html", max_bytes=700_000)
    assert_array_equal(widget.bandwidth, H)
    assert_array_equal(widget.estimate.H, H)
    widget.close()


def test_space_goes_to_pythreejs(rng):
    widget = dw.explore(dw.KDE(rng.normal(size=(30, 3)), 0.6))

    def kinds(node):
        return [type(node).__name__, *(kind for child in node.children for kind in kinds(child))]

    assert kinds(widget.to_pythreejs()).count("Mesh") >= 3
    widget.close()
