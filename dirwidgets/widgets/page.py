"""A view saved as one HTML file; ``js/src/hosts/page.ts`` plays it."""

import base64
import dataclasses
import gzip
import hashlib
import html
import json
import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, cast

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.scenes.model import (
    ColourScale,
    Gauge,
    Handles,
    Layer,
    PlaneField,
    Scene,
    Slider,
    SphereField,
)
from dirwidgets.scenes.view import View
from dirwidgets.widgets.bundle import packed_code
from dirwidgets.widgets.wire import Encoder

_MOST_FRAMES = 33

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


def picture(scene: Scene) -> bytes:
    """The scene as a PNG, for hosts that cannot run the widget."""
    from dirwidgets.figures.draw import SceneFigure, draw_scene

    return cast(SceneFigure, draw_scene(scene))._repr_png_()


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
        slider = next((item for item in scene.controls if isinstance(item, Slider)), None)
        reel = _Reel(view, slider)
        reel.add(scene)
        code, png = _text(packed_code()), _text(picture(scene))
        room = max_bytes - len(code) - len(png) - len(_PAGE)
        if slider is not None:
            for value in _slider_values(slider, getattr(view, slider.trait)):
                try:
                    setattr(view, slider.trait, value)
                    reel.add(view.refined_scene())
                except ValueError:
                    continue  # the live widget would refuse this value too
                if reel.size() > room:
                    reel.frames.pop()
                    break
    # With no "<" in it, no label can end the script element.
    saved = json.dumps(reel.saved() | {"picture": png}).replace("<", "\\u003c")
    text = _PAGE.format(title=html.escape(scene.title or "dirwidgets"), saved=saved, code=code)
    Path(path).write_text(text, encoding="utf-8")


class _Reel:
    """Frames, and their compressed buffers, each stored once under a hash of its bytes."""

    def __init__(self, view: View, slider: Slider | None) -> None:
        self._view, self._slider = view, slider
        self._buffers: dict[str, str] = {}
        self.frames: list[dict[str, Any]] = []

    def add(self, scene: Scene) -> None:
        encoder = Encoder()
        frame = encoder.encode(_without_kernel(scene, self._slider), self._view)
        slots = {slot: self._keep(buffer) for slot, buffer in encoder.slots().items()}
        self.frames.append({"scene": frame, "slots": slots})

    def saved(self) -> dict[str, Any]:
        used = (key for frame in self.frames for key in frame["slots"].values())
        return {"frames": self.frames, "buffers": {key: self._buffers[key] for key in used}}

    def size(self) -> int:
        return len(json.dumps(self.saved()))

    def _keep(self, buffer: memoryview) -> str:
        key = hashlib.sha256(buffer).hexdigest()[:16]
        if key not in self._buffers:
            # Like bytes of neighbouring numbers compress far better side by side.
            planes = np.frombuffer(buffer, np.uint8).reshape(-1, 4).T.tobytes()
            self._buffers[key] = _text(gzip.compress(planes, compresslevel=6, mtime=0))
        return key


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
    return [value for value in dict.fromkeys(chosen) if value != opening]


def _without_kernel(scene: Scene, slider: Slider | None) -> Scene:
    """The scene without the controls and gestures that need Python, and with rounded fields."""
    rows = [
        [
            dataclasses.replace(
                panel,
                layers=[_inert(layer) for layer in panel.layers if not isinstance(layer, Handles)],
                clickable=False,
                lasso=False,
            )
            for panel in row
        ]
        for row in scene.rows
    ]
    controls = [
        control
        for control in scene.controls
        if isinstance(control, Gauge)
        or (isinstance(control, Slider) and slider and control.trait == slider.trait)
    ]
    return dataclasses.replace(scene, rows=rows, controls=controls, draft=False)


def _inert(layer: Layer) -> Layer:
    changes: dict[str, Any] = {"name": ""} if hasattr(layer, "name") else {}
    if isinstance(layer, PlaneField | SphereField):
        changes["values"] = _rounded(layer.values, layer.scale)
    if isinstance(layer, SphereField) and layer.patch is not None:
        values = _rounded(layer.patch.values, layer.scale)
        changes["patch"] = dataclasses.replace(layer.patch, values=values)
    return dataclasses.replace(layer, **changes)


def _rounded(values: Floats, scale: ColourScale | None) -> Floats:
    """Values without the digits that neither colours, contours nor hover text can show."""
    finite = values[np.isfinite(values)]
    if finite.size == 0 or np.ptp(finite) == 0:
        return values
    spread = np.ptp(finite)
    steps = 2.0 ** (11 + np.round(np.log2(np.abs(finite).max() / spread)))
    negligible = 1e-3 * scale.low if scale is not None and scale.log else 1e-8 * spread
    mantissas, exponents = np.frexp(np.where(np.abs(values) < negligible, 0.0, values))
    return np.ldexp(np.round(mantissas * steps) / steps, exponents)
