import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import PATIENCE, find_chromium, launch, open_page
from tests.browser.notebooks import Notebook, notebook_of
from tests.browser.servers import jupyter

expect.set_options(timeout=PATIENCE)

_PRELUDE = """
import ipywidgets
import numpy as np
import dirwidgets as dw
from tests.browser.views import Ball, Chart, Solid
"""


# Playwright keeps an event loop running in this thread, which other tests must not meet.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as running:
        if find_chromium(running) is None:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("NO BROWSER TEST RAN: install Chromium, or run `playwright install chromium`.")
        yield running


@pytest.fixture(scope="module")
def browser(playwright):
    with launch(playwright) as running:
        yield running


@pytest.fixture
def page(browser):
    """A page that fails its test if it logs an error or reaches for another machine."""
    opened, problems = open_page(browser)
    yield opened
    opened.close()
    assert problems == []


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with jupyter("lab", tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture(scope="module")
def _shared_notebook(browser, lab):
    opened, problems = open_page(browser)
    shared = Notebook(opened, lab, notebook_of(""))
    shared.run(_PRELUDE)
    yield shared, problems
    shared.close()


@pytest.fixture
def notebook(_shared_notebook):
    """One notebook in JupyterLab for a module's tests, with `dw`, `np` and the test views in it."""
    shared, problems = _shared_notebook
    problems.clear()
    yield shared
    shared.replace_cells("")
    shared.run("ipywidgets.Widget.close_all()")
    assert problems == []
