"""From a slider's move to new pixels, in real JupyterLab, beside a widget with nothing in it.

The bare widget sends a ready-made float32 buffer as large as our frame, and shows it as grey
pixels. Ours also computes the estimate, and draws it with WebGL, which here runs on the CPU, and
so at half resolution until the slider rests. Both times include what Playwright costs to watch the
page's messages.
"""

import statistics
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.harness import Job, Seconds
from tests.browser.chromium import launch, open_page
from tests.browser.notebooks import Notebook, notebook_of
from tests.browser.servers import jupyter

_SETUP = '''
import anywidget
import numpy as np
import traitlets

import dirwidgets as dw


class Bare(anywidget.AnyWidget):
    _esm = """
    export default { render({ model, el }) {
      el.innerHTML = "<div class=bare><input type=range max=1 step=any><canvas></canvas></div>";
      const [input, canvas] = el.firstChild.children;
      input.oninput = () => { model.set("value", input.valueAsNumber); model.save_changes(); };
      model.on("change:buffer", () => requestAnimationFrame(() => {
        const { buffer, byteOffset, byteLength } = model.get("buffer");
        const values = new Float32Array(buffer.slice(byteOffset, byteOffset + byteLength));
        const side = Math.ceil(Math.sqrt(values.length));
        const image = new ImageData(side, side);
        for (let i = 0; i < values.length; i++) image.data[4 * i + 3] = 255 * values[i];
        if (canvas.width !== side) canvas.width = canvas.height = side;
        canvas.getContext("2d").putImageData(image, 0, 0);
        el.firstChild.dataset.frames = performance.now();
      }));
    } };
    """
    value = traitlets.Float().tag(sync=True)
    buffer = traitlets.Bytes().tag(sync=True)

    def __init__(self, size):
        self.buffers = [np.random.rand(size // 4).astype("f4").tobytes() for _ in range(2)]
        super().__init__()

    @traitlets.observe("value")
    def _send_buffer(self, change):
        self.buffers.reverse()
        self.buffer = self.buffers[0]


def frame_bytes(widget):
    """The size of the buffers that a change of bandwidth sends."""
    before = widget.get_state()
    widget.bandwidth = 1.01 * widget.bandwidth
    arrays = {key: value for key, value in widget.get_state().items() if key.startswith("_array")}
    return sum(len(value) for key, value in arrays.items() if value != before.get(key))


caps = dw.Mixture([dw.VonMisesFisher([1, 0, 0], 5), dw.VonMisesFisher([0, 1, 0], 20)], [0.5, 0.5])
cloud = dw.Normal([0, 0], [[1, 0.6], [0.6, 1]])
'''

# The clock stops when the browser has painted the frame, and not merely been told to.
_MOVES = """async (root) => {
  const input = root.querySelector("input[type=range]");
  const start = input.valueAsNumber;
  const times = [];
  for (let i = 1; i <= 15; i++) {
    const drawn = new Promise((done) => {
      const observer = new MutationObserver(() => { observer.disconnect(); setTimeout(done); });
      observer.observe(root, { attributeFilter: ["data-frames"] });
    });
    const began = performance.now();
    input.value = start + 0.01 * (i % 2);
    input.dispatchEvent(new Event("input"));
    await drawn;
    times.push(performance.now() - began);
    await new Promise((done) => setTimeout(done, 20 + 17 * Math.random()));
  }
  return times;
}"""

_WIDGETS = {
    "globe, n = 10⁴, h = 0.05": "dw.DirectionalKDE(caps.sample(10**4, rng=0), 0.05)",
    "globe, n = 10⁶, h = 0.05": "dw.DirectionalKDE(caps.sample(10**6, rng=0), 0.05)",
    "globe, n = 10⁴, h = 0.2": "dw.DirectionalKDE(caps.sample(10**4, rng=0), 0.2)",
    "plane, n = 10⁶": "dw.KDE(cloud.sample(10**6, rng=0), 0.1)",
}


def _slide(notebook: Notebook, selector: str) -> Seconds:
    root = notebook.page.locator(selector)
    root.scroll_into_view_if_needed()
    return Seconds(statistics.median(root.evaluate(_MOVES)) / 1000)


def jobs() -> Iterator[Job]:
    with (
        tempfile.TemporaryDirectory() as folder,
        jupyter("lab", Path(folder)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        notebook = Notebook(open_page(browser)[0], server, notebook_of(""))
        notebook.run(_SETUP)
        for name, estimate in _WIDGETS.items():
            notebook.show(
                f"w = dw.explore({estimate}); size = frame_bytes(w); display(w, Bare(size))"
            )
            yield Job(
                f"Slider to pixels: {name}",
                partial(_slide, notebook, ".dw"),
                f"bare widget, {notebook.value('size') // 1000} kB",
                partial(_slide, notebook, ".bare"),
                target=1 / 1.5,
                headline=name == "globe, n = 10⁶, h = 0.05",
            )
