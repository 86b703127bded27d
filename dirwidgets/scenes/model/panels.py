"""The three kinds of picture: a plane with axes, a sphere, and a box in space."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, TypeAlias

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import Coordinate
from dirwidgets.scenes.model.layers import Layer

Projection: TypeAlias = Literal["globe", "world", "sky", "stereonet"]


@dataclass(frozen=True)
class Axis:
    """The opening range of one axis. `ticks` pairs positions with texts; None means round numbers.

    Positions on an axis with a `transform` are ``log(v)`` or ``arcsinh(v / cofactor)`` of the
    user's values v. Ticks and hover text show v.
    """

    low: float
    high: float
    label: str = ""
    _: KW_ONLY
    ticks: Sequence[tuple[float, str]] | None = None
    transform: Literal["log", "arcsinh"] | None = None
    cofactor: float = 1.0


@dataclass(frozen=True, eq=False)
class Panel:
    """What all panels share.

    `key` names the panel in gestures. `layers` are drawn in order. Panels with the same `link`
    share one camera. `width` is the panel's share of its row; `aspect` is its width over its
    height, where the kind's own shape does not suit. With `clickable`, a click that meets no named
    layer reports its place; with `lasso`, the user can draw a loop.
    """

    key: str
    layers: Sequence[Layer]
    _: KW_ONLY
    title: str = ""
    link: str = ""
    width: float = 1.0
    aspect: float | None = None
    clickable: bool = False
    lasso: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class PlanePanel(Panel):
    """A chart. With `equal`, a unit is as long on both axes; `bare` hides them, as for a circle."""

    x: Axis
    y: Axis
    equal: bool = False
    bare: bool = False
    zoom: Literal["xy", "x"] | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class SpherePanel(Panel):
    """The unit sphere, with +z up.

    The globe is orthographic and opens on `centre`, with a cap of `radius` radians in view.
    "world" and "sky" are Mollweide maps centred on longitude 0 and 180°; on the sky, longitude
    grows leftwards. "stereonet" is Lambert's equal-area net of the hemisphere z ≥ 0, with +x
    (north) up and +y (east) to the right. `coordinates` spell out the hovered place; with none it
    is shown as a vector. With `parallel_axis`, hovering traces the parallel about that axis on
    every linked panel. With `inside`, the globe is seen from its centre, as the sky is. With
    `upper`, the stereonet shows the hemisphere z ≤ 0 instead, north still up and east to the right.
    """

    projection: Projection = "globe"
    centre: Floats | None = None
    radius: float | None = None
    coordinates: Sequence[Coordinate] = ()
    graticule: bool = True
    parallel_axis: Floats | None = None
    inside: bool = False
    upper: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class SpacePanel(Panel):
    """A rotatable box. With `equal`, a unit is as long on all axes; otherwise the box is a cube."""

    x: Axis
    y: Axis
    z: Axis
    equal: bool = False


@dataclass(frozen=True)
class PlaneWindow:
    """The part of a plane panel that the user has panned or zoomed to."""

    x: tuple[float, float]
    y: tuple[float, float]


@dataclass(frozen=True)
class SphereWindow:
    """The cap, `radius` radians around `centre`, that holds all that a sphere panel shows."""

    centre: tuple[float, float, float]
    radius: float


Window: TypeAlias = PlaneWindow | SphereWindow
