"""Every tutorial, run in real JupyterLab."""

from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.notebooks import Notebook

pytestmark = pytest.mark.extended

CHAPTERS = sorted((Path(__file__).parents[2] / "tutorials").glob("*.ipynb"))

PAINTED = """(root) => [...root.querySelectorAll(".dw-stage")].every((stage) =>
  [...stage.querySelectorAll("canvas")].some((canvas) => canvas.getContext("2d")
    .getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)))"""


@pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.stem)
def test_a_chapter_draws_its_widgets_without_errors(page, lab, path):
    content = nbformat.read(path, 4)
    notebook = Notebook(page, lab, content)
    notebook.run_all()
    notebook.settle()
    if any("explore(" in cell.source for cell in content.cells if cell.cell_type == "code"):
        expect(page.locator(".dw").first).to_be_visible()
    assert all(root.evaluate(PAINTED) for root in page.locator(".dw").all())
    assert page.locator(".dw-message:visible").all_inner_texts() == []
    assert page.locator(".jupyter-widgets-error-widget").count() == 0
    notebook.close()
