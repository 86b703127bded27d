"""``python -m tools.screenshot``: the README's picture, taken in real JupyterLab."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch, open_page
from tests.browser.notebooks import Notebook, notebook_of
from tests.browser.servers import jupyter

IMAGES = Path(__file__).parents[1] / "docs" / "images"

CELL = """
import dirwidgets as dw

cities = dw.datasets.cities()
dw.explore(dw.Directions.from_lonlat(cities["lon"], cities["lat"]))
"""


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        jupyter("lab", Path(folder)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        page, _ = open_page(browser, scale=1.5)
        page.set_viewport_size({"width": 1140, "height": 900})
        notebook = Notebook(page, server, notebook_of(""))
        globe = notebook.show(CELL)
        for theme in ("Light", "Dark"):
            notebook.use_theme(f"JupyterLab {theme}")
            globe.settle()
            page.locator(".jp-CodeCell").first.screenshot(
                path=IMAGES / f"cities-{theme.lower()}.png",
                style=".jp-cell-toolbar { display: none !important }",
            )


if __name__ == "__main__":
    main()
