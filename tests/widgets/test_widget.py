"""A widget's side of the conversation with the browser."""

import gc
import json
import re
import weakref

import ipywidgets
import numpy as np
import pytest
import traitlets
from numpy.testing import assert_allclose

import dirwidgets as dw
from dirwidgets.scenes.model import Axis, PlanePanel, PlaneWindow, Points, Scene
from dirwidgets.widgets.wire import Encoder
from tests.browser.views import Ball, Chart


@pytest.fixture(autouse=True)
def _close_widgets():
    yield
    ipywidgets.Widget.close_all()


def overhear(widget):
    """A list that gathers each state that the widget sends, and the sizes of its buffers."""
    sent = []
    widget._send = lambda message, buffers: sent.append((message["state"], list(map(len, buffers))))
    return sent


def ask(widget, *requests):
    widget._handle_custom_msg({"ticket": "t", "requests": requests}, [])


def test_a_change_sends_one_message_with_only_the_new_arrays():
    ball = Ball.widget()
    sent = overhear(ball)
    ball.bandwidth = 0.5
    [(state, sizes)] = sent
    assert state["bandwidth"] == state["_wire_frame"]["controls"][0]["value"] == 0.5
    assert sorted(sizes) == [24, 24, 64 * 128 * 4]  # the centre, the axis and the field
    whole = ball.get_state()
    slots = re.findall(r"_array\d+", json.dumps(state["_wire_frame"]))
    assert set(slots) == {key for key in whole if key.startswith("_array")}


def test_a_widget_carries_only_the_loader_and_shares_the_bundle():
    first, second = Ball.widget(), Chart.widget()
    assert len(first._esm) < 1000
    assert first._bundle is second._bundle
    ipywidgets.Widget.close_all()
    assert Ball.widget()._bundle.comm is not None


def test_traits_set_together_or_by_observers_are_drawn_once():
    ball = Ball.widget()
    ball.observe(lambda change: setattr(ball, "title", f"h = {change.new}"), "bandwidth")
    with ball.hold_trait_notifications():
        ball.bandwidth, ball.count = 0.4, 2
    assert ball.drawn == [(0.3, False), (0.4, True)]
    assert ball._wire_frame["title"] == "h = 0.4"


@pytest.mark.parametrize(("name", "value"), [("bandwidth", 0.123), ("bandwidth", "wide")])
def test_a_bad_value_raises_and_leaves_the_widget_as_it_was(name, value):
    ball = Ball.widget()
    with pytest.raises((ValueError, traitlets.TraitError), match=str(value)):
        setattr(ball, name, value)
    assert ball.bandwidth == 0.3
    ball.bandwidth = 0.5
    assert ball.drawn[-1] == (0.5, True)


def test_a_failed_request_is_undone_and_answered_with_its_error():
    chart = Chart.widget()
    windows = {"kind": "windows", "windows": {"chart": {"x": [0, 1], "y": [0, 2]}}}
    ask(chart, windows, {"kind": "set", "trait": "bandwidth", "value": 0.123})
    assert chart._wire_reply["error"] == "ValueError: no picture for 0.123"
    assert (chart.bandwidth, chart.windows) == (0.3, {})
    ask(chart, windows)
    assert chart._wire_reply["error"] == ""
    assert chart.windows == {"chart": PlaneWindow((0, 1), (0, 2))}
    assert chart.drawn[-1] == (0.3, False)


def test_display_gives_the_summary_and_a_finished_picture():
    ball = Ball.widget()
    ball.bandwidth = 0.5
    data, _ = ball._repr_mimebundle_()
    spread = ball.scene().rows[0][0].layers[0].values.std()
    ball.drawn.pop()
    text = f"A bump of width 0.5\nDrawn: field of sd {spread:.2g}; 1 dot"
    assert data["text/plain"] == repr(ball) == text
    assert data["image/png"].startswith(b"\x89PNG")
    assert ball.drawn[-1] == (0.5, False)


def test_a_misspelt_option_is_refused_without_listing_plumbing():
    with pytest.raises(TypeError, match=r"'bandwith'.*bandwidth") as caught:
        Ball.widget(bandwith=1)
    assert "comm" not in str(caught.value)


def test_a_layout_can_be_given_and_outlives_the_widget():
    assert Ball.widget(layout={"width": "500px"}).layout.width == "500px"
    shared = ipywidgets.Layout()
    Ball.widget(layout=shared).close()
    assert shared.comm is not None


def test_a_closed_widget_is_freed():
    ball = Ball.widget()
    references = weakref.ref(ball), weakref.ref(ball.layout)
    ball.close()
    assert repr(ball) == "A bump of width 0.3"
    del ball
    gc.collect()
    assert [reference() for reference in references] == [None, None]


@pytest.mark.parametrize(
    ("offset", "spread", "dtype"),
    [(0, 1, "float32"), (1e9, 1, "float64"), (1, 1e-5, "float64"), (0, 1e-60, "float64")],
)
def test_arrays_cross_as_float32_unless_that_would_show(rng, offset, spread, dtype):
    positions = offset + spread * rng.normal(size=(1000, 2))
    positions[::7] = np.nan
    panel = PlanePanel("p", [Points(positions)], x=Axis(0, 1), y=Axis(0, np.inf))
    encoder = Encoder()
    frame = encoder.encode(Scene([[panel]]), None)
    json.dumps(frame, allow_nan=False)
    reference = frame["rows"][0][0]["layers"][0]["positions"]
    assert reference["dtype"] == dtype
    back = np.frombuffer(encoder.slots()[reference["slot"]], dtype).reshape(reference["shape"])
    assert_allclose(back, positions, rtol=0, atol=1e-6 * spread)


def saved_frames(path):
    return json.loads(re.search(r'id="saved">(.*?)</script>', path.read_text())[1])["frames"]


def test_saving_a_page_disturbs_neither_the_widget_nor_its_observers(tmp_path):
    ball, heard = Ball.widget(), []
    ball.observe(heard.append, "bandwidth")
    frame = ball._wire_frame
    ball.to_html(tmp_path / "ball.html", max_bytes=400_000)
    assert (ball.bandwidth, heard, ball._wire_frame) == (0.3, [], frame)
    assert 380_000 < (tmp_path / "ball.html").stat().st_size <= 400_000
    values = [
        item["scene"]["controls"][0]["value"] for item in saved_frames(tmp_path / "ball.html")
    ]
    assert values[:5] == [0.3, 0.31, 0.01, 1, 0.1]
    ball.bandwidth = 0.4
    assert len(heard) == 1


def test_a_page_holds_only_the_rows_that_are_drawn(tmp_path):
    sample = dw.VonMisesFisher([0, 0, 1], 5).sample(20_000, rng=0)
    widget = dw.explore(dw.DirectionalKDE(sample, 0.3))
    estimate = widget.estimate
    widget.to_html(tmp_path / "page.html", max_bytes=700_000)
    assert widget.estimate is estimate
    for frame in saved_frames(tmp_path / "page.html"):
        [[panel]] = frame["scene"]["rows"]
        dots = [layer["positions"] for layer in panel["layers"] if layer["kind"] == "Points"]
        assert 0 < sum(reference["shape"][0] for reference in dots) <= 3000
        assert set(frame["slots"]) == set(re.findall(r"_array\d+", json.dumps(frame["scene"])))
