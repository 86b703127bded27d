"""Colours by role, so that one scene suits a light page, a dark page and print."""

from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:
    from matplotlib.colors import Colormap

Colour: TypeAlias = Literal[
    "ink", "muted", "paper", "blue", "orange", "green", "purple", "red", "teal", "gold", "pink"
]

#: The colours of groups, in order. The first two differ for colour-blind readers too.
SERIES: tuple[Colour, ...] = ("blue", "orange", "green", "purple", "red", "teal", "gold", "pink")

#: Each role's value on a light and on a dark background.
PALETTE: dict[Colour, tuple[str, str]] = {
    "ink": ("#1f2430", "#e8eaf0"),
    "muted": ("#7b8494", "#939cad"),
    "paper": ("#ffffff", "#111111"),
    "blue": ("#2468c8", "#6aa7ff"),
    "orange": ("#e06c10", "#ffa154"),
    "green": ("#1c8c5c", "#4fd09a"),
    "purple": ("#7d4fc4", "#b794f6"),
    "red": ("#cc3344", "#ff7a86"),
    "teal": ("#0e8f9e", "#4ccfdd"),
    "gold": ("#a9860b", "#e9c84a"),
    "pink": ("#c6479b", "#f58ad0"),
}


@dataclass(frozen=True)
class ColourScale:
    """How values become colours. Each distinct scale with a `label` gets one colour bar.

    `colormap` is a Matplotlib colormap or its name. The roles ``"sequential"`` and
    ``"diverging"`` stand for maps that suit the page: quiet at zero, strong at the extremes.
    """

    low: float
    high: float
    _: KW_ONLY
    label: str = ""
    log: bool = False
    colormap: "str | Colormap" = "sequential"
