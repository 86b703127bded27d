"""The controls around a picture. Those with a `trait` show and set that trait of the view."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, TypeAlias


@dataclass(frozen=True)
class Mark:
    """A labelled value on a slider; a click goes there."""

    value: float
    label: str


@dataclass(frozen=True)
class Slider:
    """A number from `low` to `high`, or one of `stops`. `text` is shown in place of the number.

    A saved page holds frames for the scene's first slider, so that it works with no kernel.
    """

    trait: str
    label: str
    low: float
    high: float
    _: KW_ONLY
    log: bool = False
    stops: Sequence[float] = ()
    marks: Sequence[Mark] = ()
    text: str = ""


@dataclass(frozen=True)
class Toggle:
    """A switch for a boolean trait."""

    trait: str
    label: str


@dataclass(frozen=True)
class Choice:
    """One of `options`, each a value and its text: side by side if few, otherwise a menu."""

    trait: str
    label: str
    options: Sequence[tuple[str | int, str]]


@dataclass(frozen=True)
class Button:
    """Calls the view's ``pressed(action)``."""

    action: str
    label: str


@dataclass(frozen=True)
class MatrixEditor:
    """A symmetric matrix as editable numbers; editing an entry changes its mirror image too."""

    trait: str
    label: str


@dataclass(frozen=True)
class Gauge:
    """A bar filled to `fraction`, with `text` beside it."""

    label: str
    fraction: float
    text: str
    tone: Literal["plain", "good", "warning"] = "plain"


Control: TypeAlias = Slider | Toggle | Choice | Button | MatrixEditor | Gauge
