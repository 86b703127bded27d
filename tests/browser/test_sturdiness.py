"""Widgets under strain: errors, haste, crowds, reloads, restarts and failing graphics."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import launch, open_page
from tests.browser.notebooks import Notebook, notebook_of
from tests.browser.pictures import Picture, changed_share, coloured_share, pixels_of

pytestmark = pytest.mark.extended

BALL = "from tests.browser.views import Ball\nw = Ball.widget(); w"

WATCH_CONTEXTS = """{
  window.contexts = [];
  const original = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = original.call(this, kind, ...rest);
    if (kind === "webgl2") contexts.push(context);
    return context;
  };
}"""

FILLED_SHARES = """(canvases) => canvases.map((canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).filter(Boolean).length / (data.length / 4);
})"""

RAPID_MOVES = """async (input) => {
  for (let i = 1; i <= 500; i++) {
    input.value = 0.6 + (0.4 * i) / 500;
    input.dispatchEvent(new Event("input"));
    await new Promise((done) => setTimeout(done));
  }
}"""


def test_an_error_shows_in_the_widget_and_leaves_it_usable(notebook):
    ball = notebook.show(BALL)
    opening, thumb = ball.pixels(), ball.find("input").input_value()
    ball.root.get_by_role("button", name="broken").click()
    expect(ball.find(".dw-message")).to_have_text("ValueError: no picture for 0.123")
    expect(ball.find("input")).to_have_value(thumb)
    assert notebook.value("w.bandwidth") == 0.3
    assert changed_share(opening, ball.slide(to=0.95).pixels()) > 0.05
    expect(ball.find(".dw-message")).to_be_hidden()


def test_rapid_moves_queue_no_stale_work_and_end_in_a_refined_frame(notebook):
    ball = notebook.show("""
        import time
        w = Ball.widget()
        w.observe(lambda change: time.sleep(0.25), "bandwidth")
        w
    """)
    ball.find("input").evaluate(RAPID_MOVES)
    ball.settle()
    drawn = notebook.value("w.drawn")
    assert drawn[-2:] == [(1, True), (1, False)]
    assert len(drawn) < 250
    assert drawn[1:] == sorted(drawn[1:], key=lambda frame: frame[0])


def test_the_first_frame_shows_while_the_kernel_is_busy(notebook, tmp_path):
    signal = tmp_path / "seen"
    wait = f"import os, time\nwhile not os.path.exists({str(signal)!r}): time.sleep(0.05)"
    notebook.replace_cells(BALL, wait)
    notebook.page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    try:
        assert coloured_share(Picture(notebook.page).pixels()) > 0.03
    finally:
        signal.touch()


def test_the_theme_and_the_width_follow_the_page(notebook):
    ball = notebook.show(BALL)
    light = ball.pixels()
    notebook.use_theme("JupyterLab Dark")
    expect(ball.root).to_contain_class("dw-dark")  # before a resize could prompt it
    notebook.page.set_viewport_size({"width": 600, "height": 1000})
    expect(ball.root).to_contain_class("dw-narrow")
    dark = ball.pixels()
    notebook.use_theme("JupyterLab Light")
    notebook.page.set_viewport_size({"width": 1280, "height": 1000})
    assert dark.mean() < 60 < 200 < light.mean()
    assert dark.shape[1] < 520 < light.shape[1]
    assert coloured_share(dark) > 0.03


def test_two_hundred_widgets_come_and_go_in_flat_memory(notebook):
    session = notebook.page.context.new_cdp_session(notebook.page)
    notebook.show("""
        import gc, weakref
        box = ipywidgets.VBox([Ball.widget()])
        display(box)

        def renew():
            old = box.children
            box.children = [kind.widget() for kind in [Ball, Chart] * 5]
            for widget in old:
                widget.close()
                closed.append(weakref.ref(widget))

        closed = []
    """)

    def page_memory_after(rounds):
        for _ in range(rounds):
            notebook.page.evaluate("document.querySelectorAll('.dw').forEach(e => e.id = 'old')")
            notebook.run("renew()")
            expect(notebook.page.locator(".dw[data-frames]:not(#old)")).to_have_count(10)
            expect(notebook.page.locator("#old")).to_have_count(0)
        for _ in range(3):
            session.send("HeapProfiler.collectGarbage")
        usage = session.send("Runtime.getHeapUsage")
        return usage["usedSize"] + usage["backingStorageSize"], session.send(
            "Memory.getDOMCounters"
        )

    before, counts_before = page_memory_after(3)
    after, counts_after = page_memory_after(20)
    # A widget whose arrays stayed would hold about 100 kB. JupyterLab keeps a little of each.
    assert after - before < 200 * 30_000
    assert counts_after["nodes"] - counts_before["nodes"] < 200 * 5
    assert notebook.run("gc.collect()", "sum(ref() is not None for ref in closed)") == 0


def test_thirty_widgets_share_one_context_and_outlive_its_loss(page, lab):
    page.add_init_script(WATCH_CONTEXTS)
    source = "from tests.browser.views import Ball\nw = [Ball.widget() for _ in range(30)]"
    notebook = Notebook(page, lab, notebook_of(source, "import ipywidgets; ipywidgets.VBox(w)"))
    notebook.run_all()
    expect(page.locator(".dw[data-frames]")).to_have_count(30)
    assert page.evaluate("contexts.length") == 1
    page.evaluate("contexts[0].getExtension('WEBGL_lose_context').loseContext()")
    fields = page.locator(".dw canvas:first-child").evaluate_all(FILLED_SHARES)
    assert len(fields) == 30
    assert min(fields) > 0.5
    first = Picture(page)
    before, after = first.pixels(), first.drag((0.6, 0.4), (0.45, 0.5)).pixels()
    assert changed_share(before, after) > 0.03
    assert coloured_share(after) > 0.03
    notebook.close()


def test_a_widget_survives_a_reload_and_comes_back_after_a_restart(page, lab):
    notebook = Notebook(page, lab, notebook_of(BALL))
    notebook.run_all()
    ball = Picture(page).settle()
    opening, narrowed = ball.pixels(), ball.slide(to=0.65).pixels()
    ball.drag((0.5, 0.5), (0.6, 0.5))
    notebook.command("docmanager:save")
    page.reload()
    notebook.wait_until_ready()
    assert changed_share(narrowed, ball.pixels()) == 0
    assert notebook.value("w.windows") == {}
    assert changed_share(narrowed, ball.slide(to=0.9).pixels()) > 0.05

    page.evaluate("panel.sessionContext.restartKernel()")
    notebook.wait_until_ready()
    ball.find("input").press("ArrowLeft")
    expect(ball.find(".dw-message")).to_contain_text("run the cell again")
    notebook.run_all()
    assert changed_share(opening, ball.pixels()) == 0
    assert changed_share(opening, ball.slide(to=0.9).pixels()) > 0.05
    notebook.close()


def test_without_webgl_a_still_picture_says_why_and_follows_the_slider(playwright, lab, tmp_path):
    with launch(playwright, ["--disable-3d-apis"]) as browser:
        page, problems = open_page(browser)
        notebook = Notebook(page, lab, notebook_of(BALL))
        notebook.run_all()
        ball = Picture(page).settle()
        expect(ball.root).to_contain_text("WebGL is switched off")
        opening = pixels_of(ball.find("img"))
        assert coloured_share(opening) > 0.02
        assert coloured_share(pixels_of(ball.slide(to=0.95).find("img"))) > 0.1

        saved = tmp_path / "ball.html"
        notebook.run(f"w.to_html({str(saved)!r})")
        notebook.close()
        page, more_problems = open_page(browser)
        page.goto(saved.as_uri())
        assert coloured_share(pixels_of(Picture(page).settle().find("img"))) > 0.1
        assert problems + more_problems == []
