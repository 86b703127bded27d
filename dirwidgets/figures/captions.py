"""What explains a picture: colour bars, the legend and the notes."""

import textwrap
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colorbar import Colorbar
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.transforms import ScaledTranslation, Transform

from dirwidgets.figures.marks import line_style
from dirwidgets.figures.theme import BODY, LITERAL, PIXEL, SMALL, Theme, text_width
from dirwidgets.scenes.model import (
    Areas,
    Colour,
    ColourScale,
    Contour,
    Lines,
    Points,
    Scene,
    Surface,
)
from dirwidgets.scenes.ticks import scale_ticks

LINE_HEIGHT = 0.18
_TONES: dict[str, Colour] = {"plain": "ink", "good": "green", "warning": "orange"}


def label_bar(bar: Colorbar, scale: ColourScale, theme: Theme) -> None:
    """Give a colour bar its ticks and its label."""
    ticks = dict(scale_ticks(scale))
    bar.minorticks_off()
    bar.set_ticks(list(ticks), labels=list(ticks.values()), **theme.text(SMALL))
    bar.set_label(scale.label, **theme.text())
    bar.ax.tick_params(color=theme.colour("muted"), length=2.5, width=0.6)
    bar.ax.spines["outline"].set(edgecolor=theme.colour("muted"), linewidth=0.4)


def wrapped(text: str, width: float, size: float = BODY) -> list[str]:
    """The text in lines that fit `width` inches."""
    return textwrap.wrap(text, max(int(1.12 * width / text_width("n", size)), 20))


@dataclass(frozen=True)
class Footer:
    """The legend and notes of a scene, fitted to a page `width` inches wide."""

    scene: Scene
    width: float
    theme: Theme

    @property
    def height(self) -> float:
        """The inches that the footer takes."""
        return self._legend_height() + LINE_HEIGHT * len(self._notes())

    def draw(self, owner: Figure | Axes, frame: Transform, below: float) -> None:
        """Draw the footer, centred, from `below` inches under the unit square of `frame`."""
        figure: Any = owner.figure

        def lowered(inches: float) -> Transform:
            return frame + ScaledTranslation(0, -below - inches, figure.dpi_scale_trans)

        if entries := self._entries:
            legend = owner.legend(
                entries.values(),
                # Matplotlib would drop a text that starts with an underscore.
                [" "] * len(entries),
                loc="upper center",
                bbox_to_anchor=(0.5, 0),
                bbox_transform=lowered(0),
                ncols=self._columns(),
                frameon=False,
                fontsize=SMALL,
                labelcolor=self.theme.colour("ink"),
                borderaxespad=0,
                columnspacing=1.5,
            )
            for label, text in zip(legend.get_texts(), entries, strict=True):
                label.set(text=text, **LITERAL)
        for index, (line, role) in enumerate(self._notes()):
            place = lowered(self._legend_height() + LINE_HEIGHT * index)
            style = self.theme.text(BODY, role)
            owner.text(0.5, 0, line, transform=place, ha="center", va="top", **style)

    @cached_property
    def _entries(self) -> dict[str, Artist]:
        layers = [layer for row in self.scene.rows for panel in row for layer in panel.layers]
        items = [item for layer in layers for item in getattr(layer, "contours", [layer])]
        return {item.legend: self._swatch(item) for item in items if getattr(item, "legend", "")}

    def _swatch(self, item: Contour | Lines | Points | Areas | Surface) -> Artist:
        if isinstance(item, Contour | Lines):
            style: dict[str, Any] = line_style(item, self.theme) | {"alpha": 1}
            return Line2D([], [], **style)
        colour = self.theme.colour(item.colour)
        if not isinstance(item, Points):
            return Patch(facecolor=colour, alpha=max(item.opacity, 0.2), linewidth=0)
        marker, size = {"dot": (".", 5), "ring": ("o", 6), "cross": ("+", 7)}[item.marker]
        if item.marker == "dot":
            size = np.clip(2 * PIXEL * np.mean(item.size), 5, 13)
        face = "none" if item.marker == "ring" else colour
        return Line2D([], [], ls="", marker=marker, ms=size, color=colour, mfc=face)

    def _columns(self) -> int:
        widths = sorted((text_width(text) + 0.48 for text in self._entries), reverse=True)
        fitting = max(1, sum(sum(widths[: k + 1]) < self.width for k in range(len(widths))))
        rows = -(-len(widths) // fitting)
        return -(-len(widths) // rows)

    def _legend_height(self) -> float:
        count = len(self._entries)
        return LINE_HEIGHT * -(-count // self._columns()) + 0.1 if count else 0.0

    def _notes(self) -> list[tuple[str, Colour]]:
        notes = self.scene.notes
        return [(line, _TONES[n.tone]) for n in notes for line in wrapped(n.text, self.width - 0.3)]
