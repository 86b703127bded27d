"""Clicks on regions and rankings in JupyterLab, and the saved page of modal regions."""

import pytest

import dirwidgets as dw
from tests.browser.pictures import Picture, changed_share

pytestmark = pytest.mark.extended

CELLS = "x = np.random.default_rng(0).normal(size=(1000, 2)); x[:300] += 6\n"


def click_at(notebook, picture, x, y, panel=0):
    notebook.run(f"panel = w.scene().rows[0][{panel}]")
    left, right, low, high = notebook.value(
        "[float(end) for a in (panel.x, panel.y) for end in (a.low, a.high)]"
    )
    picture.click((x - left) / (right - left), (high - y) / (high - low), panel=panel)


def test_a_click_on_a_region_selects_its_rows_in_both_samples(notebook):
    picture = notebook.show(f"{CELLS}w = dw.explore(dw.compare_samples(x, x[280:], rng=0))\nw")
    click_at(notebook, picture, 6, 6, panel=1)
    assert notebook.value("250 < len(w.selection) and max(w.selection) < 300")
    assert notebook.value("10 < len(w.selection_y) <= 20")


def test_a_click_on_the_heat_map_shows_that_pair(notebook):
    code = "w = dw.explore(dw.variable_importance(x, np.arange(1000) < 300, rng=0))\nw"
    picture = notebook.show(CELLS + code)
    before = picture.pixels(2)
    click_at(notebook, picture, 1, 0, panel=1)
    assert notebook.value("sorted(w.columns)") == ["x0", "x1"]
    assert changed_share(before, picture.pixels(2)) > 0.05


def test_the_bandwidth_slider_of_a_saved_page_works(page, tmp_path, rng):
    x = rng.normal(size=(1000, 2)) + 6 * (rng.random((1000, 1)) < 0.3)
    path, widget = tmp_path / "regions.html", dw.explore(dw.modal_regions(x))
    widget.to_html(path)
    widget.close()
    page.goto(path.as_uri())
    picture = Picture(page)
    before = picture.pixels()
    assert changed_share(before, picture.slide(to=0.85).pixels()) > 0.02
