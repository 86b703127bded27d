"""Widgets among other widgets, and in hosts other than JupyterLab."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.chromium import open_page
from tests.browser.notebooks import Notebook, notebook_of
from tests.browser.pictures import Picture, changed_share, coloured_share
from tests.browser.servers import jupyter, serve

pytestmark = pytest.mark.extended

BALL = "from tests.browser.views import Ball\nw = Ball.widget(); w"

MARIMO = """
import marimo

app = marimo.App()


@app.cell
def _():
    import marimo as mo
    from tests.browser.views import Ball, Chart

    ball = mo.ui.anywidget(Ball.widget())
    ball
    return Chart, ball, mo


@app.cell
def _(Chart):
    Chart.widget()
"""


def assert_it_turns_and_slides(ball):
    opening = ball.pixels()
    assert coloured_share(opening) > 0.03
    turned = ball.drag((0.6, 0.4), (0.45, 0.5)).pixels()
    assert changed_share(opening, turned) > 0.03
    assert coloured_share(ball.slide(to=0.95).pixels()) > 2 * coloured_share(turned)


def test_widgets_share_a_row_and_draw_when_their_tab_opens(notebook):
    left = notebook.show("""
        tabs = ipywidgets.Tab([ipywidgets.HBox([Ball.widget(), Ball.widget()]), Chart.widget()])
        tabs
    """)
    right = Picture(notebook.page, 1).settle()
    first, second = left.root.bounding_box(), right.root.bounding_box()
    assert first["y"] == second["y"]
    assert first["width"] == pytest.approx(second["width"], abs=1)
    assert 400 < first["width"] < second["x"] - first["x"]
    assert coloured_share(right.pixels()) > 0.03
    notebook.run("tabs.selected_index = 1")
    assert coloured_share(Picture(notebook.page, 2).pixels()) > 0.3


@pytest.mark.parametrize("link", ["link", "jslink"])
def test_links_and_observers_work_both_ways(notebook, link):
    ball = notebook.show(f"""
        w, box, heard = Ball.widget(), ipywidgets.FloatText(0.3), []
        w.observe(lambda change: heard.append(change.new), "bandwidth")
        ipywidgets.{link}((box, "value"), (w, "bandwidth"))
        ipywidgets.VBox([box, w])
    """)
    opening, box = ball.pixels(), notebook.page.locator(".widget-text input")
    box.fill("0.6")
    box.press("Enter")
    expect(ball.find("output")).to_have_text("0.6")
    assert changed_share(opening, ball.pixels()) > 0.05
    ball.root.get_by_role("button", name="close to it").click()
    expect(box).to_have_value("0.31")
    assert notebook.value("heard") == [0.6, 0.31]


def test_a_second_view_shows_the_arrays_that_were_sent_only_once(notebook):
    first = notebook.show("w, out = Ball.widget(), ipywidgets.VBox(); display(w, out)")
    first.slide(to=0.65)
    notebook.run("out.children = [w]")
    assert changed_share(first.pixels(), Picture(notebook.page, 1).pixels()) == 0


def test_notebook_7(browser, tmp_path):
    page, _ = open_page(browser)  # the host logs errors of its own on starting
    with jupyter("notebook", tmp_path) as server:
        notebook = Notebook(page, server, notebook_of(BALL), route="notebooks")
        notebook.run_all()
        assert_it_turns_and_slides(Picture(page))
        notebook.close()


def test_voila(browser, tmp_path):
    page, _ = open_page(browser)
    nbformat.write(notebook_of(BALL), tmp_path / "app.ipynb")
    arguments = ["voila", "app.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", "--port={port}"]
    with serve([*arguments, "--token={token}"], tmp_path) as server, page:
        page.goto(f"{server.url}/?token={server.token}")
        assert_it_turns_and_slides(Picture(page))


def test_marimo(browser, tmp_path):
    page, _ = open_page(browser)
    (tmp_path / "app.py").write_text(MARIMO)
    arguments = ["marimo", "run", "app.py", "--headless", "--host=127.0.0.1", "--port={port}"]
    with serve([*arguments, "--token-password={token}"], tmp_path) as server, page:
        page.goto(f"{server.url}/?access_token={server.token}")
        assert coloured_share(Picture(page, 1).pixels()) > 0.3
        assert_it_turns_and_slides(Picture(page))
