"""The bandwidth matrix in the hand, in JupyterLab and on a saved page."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from playwright.sync_api import expect

import dirwidgets as dw
from tests.browser.pictures import Picture, changed_share, drag, point_in

pytestmark = pytest.mark.extended

OPEN = "w = dw.explore(dw.KDE(np.random.default_rng(0).normal(size=(300, 2)), 0.3){})\nw"


def test_a_handle_stretches_the_kernel_and_the_density_follows(notebook):
    picture = notebook.show(OPEN.format(""))
    before, handle = picture.pixels(), picture.find(".dw-handle").first
    target = picture.at(0.5, 0.5)
    drag(picture.page, [point_in(handle, 0.5, 0.5), target])
    assert changed_share(before, picture.pixels()) > 0.05
    assert_allclose(point_in(handle, 0.5, 0.5), target, atol=2)
    short, long = np.linalg.eigvalsh(notebook.value("w.estimate.H.tolist()"))
    assert short == pytest.approx(0.09)
    assert long > 0.5


def test_the_matrix_is_edited_and_a_bad_entry_is_refused(notebook):
    picture = notebook.show(OPEN.format(""))
    entry = picture.find(".dw-matrix input").nth(1)
    for text in ("0.05", "7"):
        entry.fill(text)
        entry.press("Enter")
        picture.settle()
        assert_allclose(notebook.value("w.bandwidth.tolist()"), [[0.09, 0.05], [0.05, 0.09]])
    expect(picture.find(".dw-message")).to_contain_text("positive definite")


def test_a_click_on_a_selectors_ellipse_adopts_it(notebook):
    picture = notebook.show(OPEN.format(", selectors=True"))
    notebook.run("""
        panel = w.scene().rows[0][1]
        line = next(layer for layer in panel.layers if getattr(layer, "name", "") == "lscv")
    """)
    x, y = notebook.value("(line.positions[5] / panel.x.high / 2).tolist()")
    picture.click(0.5 + x, 0.5 - y, panel=1)
    assert notebook.value("w.bandwidth.tolist() == w.estimate.select('lscv').tolist()")


@pytest.mark.parametrize("d", [1, 2, 3])
def test_the_slider_of_a_saved_page_works(page, tmp_path, rng, d):
    path, widget = tmp_path / "cloud.html", dw.explore(rng.normal(size=(300, d)))
    widget.to_html(path)
    widget.close()
    assert path.stat().st_size <= 3_000_000
    page.goto(path.as_uri())
    picture = Picture(page)
    before = picture.pixels()
    assert changed_share(before, picture.slide(to=0.75).pixels()) > 0.02
