"""Where panels and colour bars go on a page, in inches.

Matplotlib's layout engines measure by drawing, which would double the time that a figure takes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.figures.plane import axis_margins
from dirwidgets.figures.sphere import map_margins
from dirwidgets.figures.theme import text_width
from dirwidgets.scenes.model import ColourScale, Panel, PlanePanel, Scene, SpherePanel
from dirwidgets.scenes.ticks import scale_ticks

_GAP = 0.25
_BAR_WIDTH, _BAR_HEIGHT = 0.13, 3.0
_TALLEST = 4.8


@dataclass(frozen=True)
class Box:
    """A rectangle, measured from the top left corner of the page."""

    left: float
    top: float
    width: float
    height: float

    def within(self, width: float, height: float, down: float = 0) -> tuple[float, ...]:
        """Matplotlib's bounds for the box, moved `down`, as fractions of a page of this size."""
        bottom = height - self.top - down - self.height
        return self.left / width, bottom / height, self.width / width, self.height / height


@dataclass(frozen=True)
class Layout:
    """The boxes of a scene's panels and colour bars, and the size of them all together."""

    width: float
    height: float
    panels: list[tuple[Panel, Box]]
    bars: list[tuple[ColourScale, Box]]


def colour_bars(scene: Scene) -> dict[Panel, list[ColourScale]]:
    """The labelled scales, each beside the last panel that uses it."""
    panels = [panel for row in scene.rows for panel in row]
    bars: dict[Panel, list[ColourScale]] = {panel: [] for panel in panels}
    seen = []
    for panel in reversed(panels):
        for layer in panel.layers:
            scale = getattr(layer, "scale", None)
            if scale is not None and scale.label and scale not in seen:
                seen.append(scale)
                bars[panel].append(scale)
    return bars


def lay_out(scene: Scene, width: float | None = None, height: float | None = None) -> Layout:
    """Arrange the scene's rows, on a page of the given size or of one that suits them."""
    bars = colour_bars(scene)
    rows = [_Row(row, bars, alone=len(scene.rows) == 1) for row in scene.rows if row]
    width = width or round(min(max([5, *(row.best_width() for row in rows)]), 10.5), 1)
    heights = np.array([row.best_height(width) for row in rows])
    spare = sum(row.above + row.below + _GAP for row in rows)
    if height is not None:
        heights *= max(height - spare, 0.3 * height) / heights.sum()
    layout = Layout(width, height or heights.sum() + spare, [], [])
    top = _GAP / 2
    for row, inner in zip(rows, heights, strict=True):
        for panel, box, right in row.boxes(width, top + row.above, inner):
            layout.panels.append((panel, box))
            tall = min(0.8 * box.height, _BAR_HEIGHT)
            left = box.left + box.width + right + 0.2
            for scale in bars[panel]:
                bar = Box(left, box.top + (box.height - tall) / 2, _BAR_WIDTH, tall)
                layout.bars.append((scale, bar))
                left += _bar_room(scale)
        top += row.above + inner + row.below + _GAP
    return layout


def margins(panel: Panel) -> tuple[float, float, float, float]:
    """The room that a panel needs to its left, below, to its right and above."""
    left, below, right, above = 0.1, 0.2, 0.4, 0.0
    if isinstance(panel, SpherePanel):
        left, below, right, above = map_margins(panel)
    elif isinstance(panel, PlanePanel):
        (left, below), right = axis_margins(panel), 0.05
    return left, below, right, above + 0.28 * bool(panel.title)


def _bar_room(scale: ColourScale) -> float:
    return 0.65 + max((text_width(text) for _, text in scale_ticks(scale)), default=0)


def _fixed_aspect(panel: Panel) -> float | None:
    """The width over the height of a panel that cannot be stretched."""
    if isinstance(panel, SpherePanel):
        return 2.0 if panel.projection in ("world", "sky") else 1.0
    if not isinstance(panel, PlanePanel):
        return 1.0
    if panel.equal:
        return abs((panel.x.high - panel.x.low) / (panel.y.high - panel.y.low))
    return None


class _Row:
    """Panels side by side, which share the width that their margins leave."""

    def __init__(
        self, panels: Sequence[Panel], bars: dict[Panel, list[ColourScale]], alone: bool
    ) -> None:
        self.panels = panels
        self.left, below, self.right, above = np.array([margins(panel) for panel in panels]).T
        self.above, self.below = above.max(), below.max()
        beside = [sum(map(_bar_room, bars[panel])) for panel in panels]
        self.around = self.left + self.right + _GAP + beside
        self.shares = np.array([panel.width for panel in panels]) / sum(p.width for p in panels)
        chart = 1.6 if alone or len(panels) > 1 else 2.6
        self.aspects = np.array([_fixed_aspect(p) or p.aspect or chart for p in panels])
        self.fixed = np.array([_fixed_aspect(panel) is not None for panel in panels])

    def best_width(self) -> float:
        inner = np.minimum(_TALLEST * self.aspects, np.where(self.fixed, 7.0, 5.8))
        return float(inner.sum() + self.around.sum())

    def best_height(self, width: float) -> float:
        heights = self._widths(width) / self.aspects
        return min(
            float(heights[self.fixed].max() if self.fixed.any() else heights.max()), _TALLEST
        )

    def boxes(self, width: float, top: float, height: float) -> Iterator[tuple[Panel, Box, float]]:
        """Each panel with its box and its right margin; the row is centred on the page."""
        widths = self._widths(width)
        widths = np.where(self.fixed, np.minimum(widths, height * self.aspects), widths)
        left = max(width - (widths + self.around).sum(), 0) / 2 + _GAP / 2
        for index, panel in enumerate(self.panels):
            tall = widths[index] / self.aspects[index]
            tall = min(tall, height) if self.fixed[index] or panel.aspect else height
            box = Box(left + self.left[index], top + (height - tall) / 2, widths[index], tall)
            yield panel, box, self.right[index]
            left += widths[index] + self.around[index]

    def _widths(self, width: float) -> Floats:
        return self.shares * max(width - self.around.sum(), 0.3 * width)
