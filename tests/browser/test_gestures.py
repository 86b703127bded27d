"""Every gesture and control, from the hand to the view in the kernel."""

from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_allclose
from playwright.sync_api import expect

from tests.browser.pictures import changed_share, coloured_share, drag, point_in
from tests.browser.views import PEAK

pytestmark = pytest.mark.extended


def centre_of(mask):
    """The middle of a mask's pixels, as fractions across and down."""
    down, across = np.nonzero(mask)
    return (across.mean() + 0.5) / mask.shape[1], (down.mean() + 0.5) / mask.shape[0]


def peak_dot(pixels):
    return centre_of(np.abs(pixels - [0x1C, 0x8C, 0x5C]).max(axis=-1) < 12)


def last_gesture(notebook):
    return notebook.value("w.gestures[-1]")


@pytest.mark.parametrize("projection", ["globe", "world", "sky", "stereonet"])
def test_field_dots_and_hover_agree_on_each_projection(notebook, projection):
    ball = notebook.show(f"w = Ball.widget(projection='{projection}', bandwidth=0.12); w")
    pixels = ball.pixels()
    dot = peak_dot(pixels)
    assert_allclose(centre_of(pixels[..., 0] - pixels[..., 1] > 90), dot, atol=0.01)
    text = ball.hover(*dot)
    assert float(text["lon"][:-1]) == pytest.approx(40, abs=1)
    assert float(text["lat"][:-1]) == pytest.approx(25, abs=1)
    assert float(text["height"]) == pytest.approx(1, abs=0.02)
    ball.click(*dot)
    assert last_gesture(notebook) == ("picked", "peak", 0)


def test_the_sky_is_the_mirror_image_of_the_world(notebook):
    world = peak_dot(notebook.show("Ball.widget(projection='world')").pixels())
    sky = peak_dot(notebook.show("Ball.widget(projection='sky')").pixels())
    assert 0.5 < world[0] < 0.65  # 40° east of the middle
    assert sky[0] > 0.75  # 40° from the right edge


def test_zooming_holds_the_place_under_the_pointer_and_resets(notebook):
    ball = notebook.show("w = Ball.widget(); w")
    opening = ball.pixels()
    dot = peak_dot(opening)
    ball.click(*dot)
    for _ in range(6):
        notebook.page.mouse.wheel(0, -200)
    assert_allclose(peak_dot(ball.pixels()), dot, atol=0.02)
    centre, radius = notebook.value("(w.windows['ball0'].centre, w.windows['ball0'].radius)")
    assert np.arccos(PEAK @ centre) < radius < 0.3
    assert notebook.value("w.drawn[-1]") == (0.3, False)
    ball.find("[aria-label='Reset the view']").click()
    assert changed_share(opening, ball.pixels()) == 0
    assert notebook.value("w.windows") == {}


def test_the_wheel_scrolls_the_page_until_the_panel_is_clicked(notebook):
    ball = notebook.show("w = Ball.widget(); w")
    opening = ball.pixels()
    ball.hover(0.5, 0.5)
    notebook.page.mouse.wheel(0, -200)
    assert changed_share(opening, ball.pixels()) == 0


def test_keys_turn_zoom_and_slide(notebook):
    ball = notebook.show("w = Ball.widget(); w")
    opening = ball.pixels()
    stage = ball.find(".dw-stage")
    stage.press("ArrowLeft")
    assert peak_dot(ball.pixels())[0] < peak_dot(opening)[0] - 0.01
    stage.press("+")
    ball.settle()
    assert notebook.value("w.windows['ball0'].radius") <= np.pi / 2
    stage.press("0")
    assert changed_share(opening, ball.pixels()) == 0
    ball.find("input[type=range]").press("ArrowRight")
    ball.settle()
    assert 0.3 < notebook.value("w.bandwidth") < 0.33


def test_linked_panels_share_a_camera_and_the_hovered_parallel(notebook):
    pair = notebook.show("w = Ball.widget(count=2); w")
    opening = peak_dot(pair.pixels(1))
    pair.drag((0.6, 0.4), (0.4, 0.5))
    assert_allclose(peak_dot(pair.pixels(0)), peak_dot(pair.pixels(1)), atol=0.005)
    assert peak_dot(pair.pixels(1))[0] < opening[0] - 0.1
    assert notebook.value("sorted(w.windows)") == ["ball0", "ball1"]
    pair.hover(0.5, 0.3)
    first, second = (path.get_attribute("d") for path in pair.find(".dw-traced").all())
    assert first == second != ""


def test_a_lasso_on_the_sphere_reports_unit_vectors_around_the_place(notebook):
    ball = notebook.show("w = Ball.widget(); w")
    x, y = peak_dot(ball.pixels())
    notebook.page.keyboard.down("Shift")
    ball.drag(*[(x + 0.03 * np.cos(t), y + 0.04 * np.sin(t)) for t in np.arange(0, 6.3, 0.7)])
    notebook.page.keyboard.up("Shift")
    kind, panel, loop = last_gesture(notebook)
    assert (kind, panel) == ("lassoed", "ball0")
    assert_allclose(np.linalg.norm(loop, axis=1), 1)
    assert_allclose(np.mean(loop, axis=0), PEAK, atol=0.05)
    assert notebook.value("w.windows") == {}


@pytest.mark.parametrize("shift", [0, 1e9])
def test_picks_clicks_and_hover_on_a_chart(notebook, shift):
    chart = notebook.show(f"w = Chart.widget(shift={shift}); w")
    for place, gesture in [
        ((0.55, 0.85), ("picked", "squares", 1)),
        ((0.9, 0.6), ("picked", "level", 0)),
        ((0.37, 0.1), ("picked", "dots", 37)),
    ]:
        chart.click(*place)
        assert last_gesture(notebook) == gesture
    chart.click(0.25, 0.3)
    kind, panel, position = last_gesture(notebook)
    assert (kind, panel) == ("clicked", "chart")
    assert_allclose(position, [shift + 0.25, 0.7], atol=0.005, rtol=0)
    assert chart.hover(0.3, 0.4) == {"twice": "0.6", "height": "1"}


def test_a_handle_follows_pointer_and_keys(notebook):
    chart = notebook.show("w = Chart.widget(); w")
    knob = chart.find(".dw-handle")
    drag(notebook.page, [point_in(knob, 0.5, 0.5), chart.at(0.4, 0.5)])
    chart.settle()
    assert_allclose(notebook.value("w.knob"), [0.4, 0.5], atol=0.005)
    knob.press("Shift+ArrowUp")
    chart.settle()
    assert notebook.value("w.knob")[1] > 0.53
    assert notebook.value("w.windows") == {}


def test_a_chart_keeps_its_camera_until_it_opens_on_something_else(notebook):
    chart = notebook.show("w = Chart.widget(); w")
    chart.drag((0.3, 0.3), (0.5, 0.3))
    assert_allclose(notebook.value("w.windows['chart'].x"), [-0.2, 0.8], atol=0.01)
    for shift, moved in [(0.05, ["chart"]), (5, [])]:
        frames = chart.frames
        notebook.run(f"w.shift = {shift}")
        chart.wait_for_frame_after(frames)
        assert notebook.value("list(w.windows)") == moved


def test_controls_set_traits_and_follow_them(notebook):
    chart = notebook.show("w = Chart.widget(); w")
    chart.root.get_by_role("switch").click()
    for name in ["Second", "Go", "close to it"]:
        chart.root.get_by_role("button", name=name).click()
    entry = chart.root.get_by_label("Matrix 1, 2")
    entry.fill("")
    entry.press_sequentially("0.125\n")
    chart.settle()
    assert notebook.value("w.switch, w.choice, w.bandwidth") == (True, 2, 0.31)
    assert notebook.value("w.matrix") == [[1, 0.125], [0.125, 1]]
    assert last_gesture(notebook) == ("pressed", "go")

    notebook.run("w.switch, w.choice, w.matrix = False, 'a', 3 * np.eye(2)")
    expect(chart.root.get_by_label("Matrix 2, 2")).to_have_value("3")
    expect(chart.root.get_by_role("switch")).not_to_be_checked()
    expect(chart.root.get_by_role("button", pressed=True)).to_have_text("First")


def test_marks_on_a_slider_keep_apart(notebook):
    marks = notebook.show("Chart.widget()").find(".dw-marks button").all()
    boxes = [mark.bounding_box() for mark in marks]
    assert len(boxes) == 3
    assert all(a["x"] + a["width"] < b["x"] for a, b in pairwise(boxes))


def test_a_box_turns_and_its_surface_can_be_picked(notebook):
    solid = notebook.show("w = Solid.widget(); w")
    opening = solid.pixels()
    assert coloured_share(opening) > 0.03
    assert changed_share(opening, solid.drag((0.3, 0.3), (0.4, 0.4)).pixels()) > 0.02
    solid.click(0.5, 0.45)
    assert last_gesture(notebook) == ("picked", "solid", 0)


def test_a_cluster_a_tenth_of_a_degree_wide_is_round_and_sharp(notebook):
    globe = notebook.show("""
        place = dw.Directions.from_lonlat([123.4], [-37.8])
        dw.explore(dw.VonMisesFisher(np.asarray(place)[0], np.radians(0.02) ** -2))
    """)
    pixels = globe.pixels()
    down, across = np.nonzero(pixels[..., 0] - pixels[..., 2] > 60)
    assert len(down) > 2000
    assert down.std() == pytest.approx(across.std(), rel=0.02)
