"""The one browser test that always runs: the cities on the globe, in real JupyterLab."""

import pytest

from tests.browser.pictures import changed_share, coloured_share

CITIES = """
cities = dw.datasets.cities()
places = dw.Directions.from_lonlat(cities["lon"], cities["lat"])
globe = dw.explore(dw.DirectionalKDE(places, 0.1), projection="globe")
globe
"""


def degrees(text):
    return float(text.replace("−", "-").removesuffix("°"))


def test_the_globe_turns_and_follows_its_slider(notebook):
    globe = notebook.show(CITIES)
    opening = globe.pixels()
    assert coloured_share(opening) > 0.03

    before = degrees(globe.hover(0.5, 0.5)["lon"])
    turned = globe.drag((0.5, 0.5), (0.65, 0.5)).pixels()
    assert changed_share(opening, turned) > 0.05
    assert 10 < (before - degrees(globe.hover(0.5, 0.5)["lon"])) % 360 < 60

    smoothed = globe.slide(to=0.97).pixels()
    bandwidth = notebook.value("globe.bandwidth")
    assert bandwidth > 0.15
    assert notebook.value("float(globe.estimate.h)") == bandwidth
    assert changed_share(turned, smoothed) > 0.03

    lon, lat, density = globe.hover(0.5, 0.5).values()
    place = f"dw.Directions.from_lonlat([{degrees(lon)}], [{degrees(lat)}])"
    expected = notebook.value(f"globe.estimate.pdf({place}).item()")
    assert float(density) == pytest.approx(expected, rel=0.02)

    frames = globe.frames
    notebook.run("globe.bandwidth = 0.1")
    assert changed_share(turned, globe.wait_for_frame_after(frames).pixels()) < 0.001
