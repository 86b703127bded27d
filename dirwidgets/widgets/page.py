"""A view saved as one HTML file; ``js/src/hosts/page.ts`` plays it."""

import base64
import hashlib
import html
import io
import json
import os
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import numpy as np
from numpy.typing import NDArray

from dirwidgets.scenes.model import Scene, Slider
from dirwidgets.scenes.view import View
from dirwidgets.widgets.bundle import packed_code
from dirwidgets.widgets.freezing import first_slider, frozen
from dirwidgets.widgets.wire import Encoder

if TYPE_CHECKING:
    from dirwidgets.figures.draw import SceneFigure

_MOST_FRAMES = 33
_ENOUGH_FRAMES = 7
_GZIP = 16 + zlib.MAX_WBITS

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
  body {{ margin: 24px 16px; background: #fff; }}
  .dw {{ margin: auto; }}
  @media (prefers-color-scheme: dark) {{ body {{ background: #111; }} }}
</style>
<main></main>
<noscript>This picture needs JavaScript.</noscript>
<script type="application/json" id="saved">{saved}</script>
<script type="module">
  const packed = Uint8Array.from(atob("{code}"), (letter) => letter.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const source = new Blob([await new Response(stream).text()], {{ type: "text/javascript" }});
  const {{ showPage }} = await import(URL.createObjectURL(source));
  showPage(document.querySelector("main"), JSON.parse(document.getElementById("saved").text));
</script>
</html>
"""


def _figure(scene: Scene) -> "SceneFigure":
    from dirwidgets.figures.draw import draw_scene

    return cast("SceneFigure", draw_scene(scene))


def picture(scene: Scene) -> bytes:
    """The scene as a PNG, for hosts that cannot run the widget."""
    return _figure(scene)._repr_png_()


def _small_picture(scene: Scene) -> bytes:
    """The scene as a JPEG, for browsers without WebGL. A PNG would take several frames' room."""
    image = io.BytesIO()
    _figure(scene).savefig(image, format="jpeg", dpi="figure")
    return image.getvalue()


def write_page(
    view: View,
    trying: Callable[[], AbstractContextManager[None]],
    path: str | os.PathLike[str],
    max_bytes: int,
) -> None:
    """Write the page. Changes to the view inside a `trying` block are undone after it."""
    with trying():
        view.windows = {}  # the page opens on the whole picture, wherever the user has zoomed to
        scene = view.refined_scene()
        reel = _Reel(view)
        reel.add(scene)
        code, still = _text(packed_code()), _text(_small_picture(scene))
        if slider := first_slider(scene):
            _add_slider_frames(reel, view, slider, max_bytes - len(code) - len(still) - len(_PAGE))
    saved = _json(reel.saved() | {"picture": still})
    text = _PAGE.format(title=html.escape(scene.title or "dirwidgets"), saved=saved, code=code)
    Path(path).write_text(text, encoding="utf-8")


class _Reel:
    """Frames, and their compressed buffers, each stored once under a hash of its bytes."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._buffers: dict[str, str] = {}
        self.frames: list[dict[str, Any]] = []

    def add(self, scene: Scene, room: float = np.inf) -> bool:
        """Add the scene if the whole then fits in `room` bytes, and say whether it did."""
        encoder = Encoder()
        frame = encoder.encode(frozen(scene), self._view)
        slots = {slot: self._keep(array) for slot, array in encoder.arrays().items()}
        self.frames.append({"scene": frame, "slots": slots})
        if not (fits := self.size() <= room):
            self.frames.pop()
        return fits

    def saved(self) -> dict[str, Any]:
        used = (key for frame in self.frames for key in frame["slots"].values())
        return {"frames": self.frames, "buffers": {key: self._buffers[key] for key in used}}

    def size(self) -> int:
        """The length of `saved` as JSON, without copying the buffers' text."""
        saved = self.saved()
        bare = saved | {"buffers": dict.fromkeys(saved["buffers"], "")}
        return len(_json(bare)) + sum(map(len, saved["buffers"].values()))

    def _keep(self, array: NDArray[Any]) -> str:
        key = hashlib.sha256(array.tobytes()).hexdigest()[:16]
        if key not in self._buffers:
            self._buffers[key] = _text(_compressed(array))
        return key


def _add_slider_frames(reel: _Reel, view: View, slider: Slider, room: int) -> None:
    """Add frames while they fit; as drafts, if finished ones would leave the slider too few."""
    for value in _slider_values(slider, getattr(view, slider.trait)):
        size = reel.size()
        share = (room - size) / max((_ENOUGH_FRAMES - len(reel.frames)) / 2, 1)
        try:
            setattr(view, slider.trait, value)
            if reel.add(view.refined_scene(), size + share):
                continue
            if len(reel.frames) >= _ENOUGH_FRAMES:
                return
            reel.add(view.scene(), size + share)
        except ValueError:
            continue  # the live widget would refuse this value too


def _compressed(array: NDArray[Any]) -> bytes:
    """Gzip, of the differences between 32-bit words a stride apart, sorted by place in the word.

    Smooth fields and lines then give long runs of like bytes. The first byte is the stride.
    """
    words = np.frombuffer(array.tobytes(), "<u4")
    columns = array.shape[1] if array.ndim == 2 and array.shape[1] <= 3 else 1
    stride = max(columns * array.itemsize // 4, 1)
    steps = np.concatenate([words[:stride], words[stride:] - words[:-stride]])
    planes = steps.view(np.uint8).reshape(-1, 4).T.tobytes()
    packer = zlib.compressobj(wbits=_GZIP, strategy=zlib.Z_RLE)
    return packer.compress(bytes([stride]) + planes) + packer.flush()


def _json(content: Any) -> str:
    # With no "<" in it, no label can end the script element.
    return json.dumps(content, separators=(",", ":")).replace("<", "\\u003c")


def _text(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _slider_values(slider: Slider, opening: Any) -> list[float]:
    """Values to compute, in an order such that any first few are spread over the whole slider."""
    if len(slider.stops):
        values = list(slider.stops)
    else:
        spaced = np.geomspace if slider.log else np.linspace
        values = [float(f"{x:.3g}") for x in spaced(slider.low, slider.high, _MOST_FRAMES)]
        values = np.clip(values, slider.low, slider.high).tolist()
        if isinstance(opening, int):
            values = [round(value) for value in values]
    last = len(values) - 1
    order = sorted(range(len(values)), key=lambda i: -(i & -i) if 0 < i < last else -2 * last)
    chosen = [mark.value for mark in slider.marks] + [values[i] for i in order][:_MOST_FRAMES]
    kept = [opening] if isinstance(opening, int | float) else []
    for value in chosen:
        slack = 0.005 * (value if slider.log or len(slider.stops) else slider.high - slider.low)
        if all(abs(value - other) > abs(slack) for other in kept):
            kept.append(value)
    return [value for value in kept if value != opening]
