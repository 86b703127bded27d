"""Colours and type of a figure, on light or dark paper."""

from dataclasses import dataclass
from typing import Any, Self

from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import FigureBase
from matplotlib.patheffects import AbstractPathEffect, withStroke

from dirwidgets.scenes.colormaps import resolve_colormap, scale_norm
from dirwidgets.scenes.model import PALETTE, Colour, ColourScale

#: Points in a CSS pixel, the unit of a scene's sizes and widths.
PIXEL = 0.75

#: Sizes of type, in points.
TITLE, BODY, SMALL = 12.0, 9.0, 8.0

#: Keeps Matplotlib from reading a user's dollar signs and underscores as mathematics.
LITERAL: dict[str, Any] = {"parse_math": False, "usetex": False}

DASHES = (0, (4, 2.5))


@dataclass(frozen=True)
class Theme:
    """Turns a scene's colour roles into Matplotlib's arguments."""

    dark: bool

    @classmethod
    def of(cls, figure: FigureBase) -> Self:
        """The theme that reads on the figure's background."""
        red, green, blue, alpha = to_rgba(figure.get_facecolor())
        return cls(dark=alpha > 0.5 and 0.3 * red + 0.6 * green + 0.1 * blue < 0.4)

    def colour(self, role: Colour) -> str:
        """The value of a colour role."""
        return PALETTE[role][self.dark]

    def mapping(self, scale: ColourScale) -> dict[str, Any]:
        """Arguments that colour an artist's values on `scale`."""
        return {"cmap": resolve_colormap(scale.colormap, dark=self.dark), "norm": scale_norm(scale)}

    def text(self, size: float = BODY, role: Colour = "ink") -> dict[str, Any]:
        """Arguments for a piece of plain text."""
        return {"fontsize": size, "color": self.colour(role), **LITERAL}

    def halo(self, width: float) -> list[AbstractPathEffect]:
        """An outline in the paper's colour, which lifts a mark off whatever lies under it."""
        return [withStroke(linewidth=width, foreground=self.colour("paper"), alpha=0.8)]


def inches(ax: Axes) -> tuple[float, float]:
    """The width and height of axes."""
    return ax.bbox.width / ax.figure.dpi, ax.bbox.height / ax.figure.dpi


def text_width(text: str, size: float = SMALL) -> float:
    """About how many inches a line of text takes."""
    return len(text) * size * 0.6 / 72
