"""What a panel shows.

Positions are rows of (x, y) in a plane panel, of (x, y, z) in a space panel, and unit vectors in a
sphere panel. Sizes and widths are in CSS pixels. A layer with a `legend` is listed in the legend.
A layer with a `name` reports gestures to the view. Arrays are never changed once in a layer: a
widget sends an array again only if it is a different object.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, TypeAlias

from dirwidgets._types import Floats, Integers
from dirwidgets.scenes.model.colours import Colour, ColourScale


@dataclass(frozen=True)
class Contour:
    """A level line of a field, with its legend entry, such as "50% inside"."""

    level: float
    _: KW_ONLY
    legend: str = ""
    dashed: bool = False
    colour: Colour = "ink"


@dataclass(frozen=True, eq=False)
class PlaneField:
    """Point values on a regular grid in a plane panel; NaN is left blank.

    ``values[i, j]`` lies at the i-th of equally spaced x from ``x[0]`` to ``x[1]``, and the j-th y.
    With no `scale` only the contours are drawn. With `cells`, each value fills its own rectangle,
    as in a heat map. Hovering shows the value under the scale's label.
    """

    values: Floats
    x: tuple[float, float]
    y: tuple[float, float]
    scale: ColourScale | None
    _: KW_ONLY
    contours: Sequence[Contour] = ()
    cells: bool = False
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Patch:
    """A finer piece of a sphere's field, around the place the user has zoomed to.

    The rows of `frame` are orthonormal: right, up and centre. ``values[i, j]`` lies at the point of
    the near hemisphere whose right and up components are u[i] and u[j], where u runs in equal steps
    from ``-reach`` to ``reach``. Values outside the unit disc are ignored.
    """

    values: Floats
    frame: Floats
    reach: float


@dataclass(frozen=True, eq=False)
class SphereField:
    """Point values over the whole sphere; NaN is masked.

    With ``values`` of shape (a, b), ``values[i, j]`` lies at colatitude π(i + ½)/a, measured from
    +z, and longitude 2πj/b, measured from +x towards +y. With no `scale` only contours are drawn.
    """

    values: Floats
    scale: ColourScale | None
    _: KW_ONLY
    contours: Sequence[Contour] = ()
    patch: Patch | None = None


@dataclass(frozen=True, eq=False)
class Points:
    """Dots in one colour, or coloured by `values` on `scale`. A click reports the dot's index."""

    positions: Floats
    _: KW_ONLY
    colour: Colour = "ink"
    values: Floats | None = None
    scale: ColourScale | None = None
    size: float | Floats = 3.0
    opacity: float = 1.0
    marker: Literal["dot", "ring", "cross"] = "dot"
    legend: str = ""
    name: str = ""


@dataclass(frozen=True, eq=False)
class Readout:
    """One number for each vertex of a line, shown for the vertex nearest to the pointer."""

    label: str
    values: Floats
    unit: str = ""


@dataclass(frozen=True, eq=False)
class Lines:
    """Polylines, separated by rows of NaN. With `arrows`, each ends in an arrowhead."""

    positions: Floats
    _: KW_ONLY
    colour: Colour = "ink"
    width: float = 1.5
    dashed: bool = False
    opacity: float = 1.0
    arrows: bool = False
    readouts: Sequence[Readout] = ()
    legend: str = ""
    name: str = ""


@dataclass(frozen=True, eq=False)
class Areas:
    """Filled polygons in a plane panel, separated by rows of NaN; one inside another is a hole.

    Bands, bars and regions are all areas. A click reports the polygon's index.
    """

    positions: Floats
    _: KW_ONLY
    colour: Colour = "blue"
    opacity: float = 0.25
    legend: str = ""
    name: str = ""


@dataclass(frozen=True, eq=False)
class Labels:
    """Plain text at positions, moved by `offset` pixels (right, up)."""

    positions: Floats
    texts: Sequence[str]
    _: KW_ONLY
    colour: Colour = "ink"
    anchor: Literal["start", "middle", "end"] = "middle"
    offset: tuple[float, float] = (0.0, 0.0)


@dataclass(frozen=True, eq=False)
class Handles:
    """Knobs to drag, by pointer or arrow keys; `hint` says what for. Figures leave them out."""

    positions: Floats
    name: str
    _: KW_ONLY
    colour: Colour = "orange"
    hint: str = ""


@dataclass(frozen=True, eq=False)
class Surface:
    """A triangle mesh in a space panel. A click reports index 0."""

    positions: Floats
    triangles: Integers
    _: KW_ONLY
    colour: Colour = "blue"
    opacity: float = 0.4
    legend: str = ""
    name: str = ""


Layer: TypeAlias = PlaneField | SphereField | Points | Lines | Areas | Labels | Handles | Surface
