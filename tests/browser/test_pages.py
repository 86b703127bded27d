"""Saved pages and exported notebooks, with no kernel and no network."""

import subprocess
import sys

import nbformat
import numpy as np
import pytest
from playwright.sync_api import expect

import dirwidgets as dw
from tests.browser.notebooks import notebook_of
from tests.browser.pictures import Picture, changed_share, coloured_share, pixels_of
from tests.browser.views import Chart

pytestmark = pytest.mark.extended

MARKUP = "</script></title><img src=x onerror='window.ran = true'><!--"


def open_saved(page, widget, path):
    widget.to_html(path)
    widget.close()
    page.context.set_offline(True)
    page.goto(path.as_uri())
    return Picture(page).settle()


def test_the_saved_cities_turn_zoom_hover_and_slide_offline(page, tmp_path):
    cities = dw.datasets.cities()
    widget = dw.explore(dw.Directions.from_lonlat(cities["lon"], cities["lat"]))
    globe = open_saved(page, widget, tmp_path / "cities.html")
    assert (tmp_path / "cities.html").stat().st_size <= 3_000_000
    opening = globe.pixels()
    assert coloured_share(opening) > 0.01
    assert list(globe.hover(0.5, 0.5))[:2] == ["lon", "lat"]

    output, texts = globe.find("output").first, set()
    for place in [0, 0.25, 0.5, 0.75, 1]:
        globe.slide(to=place)
        texts.add(output.inner_text())
    assert len(texts) == 5
    smooth = globe.pixels()
    assert changed_share(opening, smooth) > 0.05

    turned = globe.drag((0.5, 0.5), (0.7, 0.6)).pixels()
    assert changed_share(smooth, turned) > 0.05
    page.mouse.wheel(0, -400)
    assert changed_share(turned, globe.pixels()) > 0.05


def test_a_towns_regression_is_blank_beyond_its_data(page, tmp_path, rng):
    # One node of the whole sphere's grid lies in the town, and would colour all around it.
    lon, lat = rng.normal([[0], [0.35]], [[0.05], [0.01]], (2, 2000))
    fit = dw.DirectionalRegression(dw.Directions.from_lonlat(lon, lat), lon, 1e-4)
    town = open_saved(page, dw.explore(fit), tmp_path / "town.html")
    top, middle, *_ = np.array_split(town.pixels(), [60, -60])
    assert coloured_share(top) == 0
    assert coloured_share(middle) > 0.1
    assert len(town.hover(0.5, 0.5)) > len(town.hover(0.5, 0.05))


def test_a_saved_page_is_dark_for_those_who_prefer_it(page, tmp_path):
    page.emulate_media(color_scheme="dark")
    expect(open_saved(page, Chart.widget(), tmp_path / "dark.html").root).to_contain_class(
        "dw-dark"
    )


def assert_markup_is_text(picture):
    assert MARKUP in picture.hover(0.3, 0.4)
    for place in [".dw-title", ".dw-subtitle", ".dw-panel-title", ".dw-note", ".dw-entry"]:
        expect(picture.find(place)).to_have_text(MARKUP)
    assert picture.page.locator("img[src=x]").count() == 0
    assert picture.page.evaluate("window.ran") is None


def test_markup_stays_text_in_a_saved_page(page, tmp_path):
    assert_markup_is_text(open_saved(page, Chart.widget(title=MARKUP), tmp_path / "text.html"))
    assert page.title() == MARKUP


def test_markup_stays_text_in_the_notebook(notebook):
    assert_markup_is_text(notebook.show(f"Chart.widget(title={MARKUP!r})"))


def test_nbconvert_shows_the_picture(browser, tmp_path):
    source = "import dirwidgets as dw\ndw.explore(dw.VonMisesFisher([1, 0, 0], 10))"
    nbformat.write(notebook_of(source), tmp_path / "lecture.ipynb")
    command = [sys.executable, "-m", "nbconvert", "--execute", "--to=html", "lecture.ipynb"]
    command.append("--ExecutePreprocessor.store_widget_state=False")
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    with browser.new_context(offline=True, java_script_enabled=False) as context:
        page = context.new_page()
        page.route("http*://**", lambda route: route.abort())  # the template's own scripts
        page.goto((tmp_path / "lecture.html").as_uri())
        assert page.locator(".jp-OutputArea img").count() == 1
        assert coloured_share(pixels_of(page.locator(".jp-OutputArea img"))) > 0.03
