"""Headless Chromium with software WebGL, and pages that can reach nothing but this machine."""

import re
import shutil
from pathlib import Path

#: Milliseconds. Tests wait on conditions, so a long limit costs time only when one fails.
PATIENCE = 120_000

SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]

_ELSEWHERE = re.compile(r"^(?!file:|blob:|data:|(http|ws)://127\.0\.0\.1[:/])")


def find_chromium(playwright):
    """The installed Chromium, or else Playwright's own, or else None."""
    names = ("chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path)
    return next((Path(path) for path in map(shutil.which, names) if path), None)


def launch(playwright, arguments=SOFTWARE_WEBGL):
    # Left alone, Chromium would also draw 2-D canvases and pages on its slow imitation of a GPU.
    plain = ["--disable-accelerated-2d-canvas", "--disable-gpu-compositing"]
    return playwright.chromium.launch(
        executable_path=find_chromium(playwright), args=[*arguments, *plain]
    )


def open_page(browser, *, scale=1, **options):
    """A page, and a list that gathers its errors and its attempts to reach other machines."""
    size = {"width": 1280, "height": 1000}
    page = browser.new_page(viewport=size, device_scale_factor=scale, **options)
    page.set_default_timeout(PATIENCE)
    problems = []

    def refuse(route):
        problems.append(f"request to {route.request.url}")
        route.abort()

    def log(message):
        if message.type == "error":
            problems.append(f"{message.text} ({message.location['url']})")

    page.route(_ELSEWHERE, refuse)
    page.on("console", log)
    page.on("pageerror", lambda error: problems.append(error.stack or str(error)))
    return page, problems
