"""The ways in which people write a direction down, and read one back."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats


@dataclass(frozen=True)
class Coordinate:
    """One written angle: ``offset + scale * source``, wrapped into [start, start + period).

    The source is in degrees: the azimuth runs from +x towards +y, the elevation from the x-y plane
    towards +z. With `lower`, a vector with z < 0 is reversed first, as for a line's plunge.
    """

    name: str
    source: Literal["azimuth", "elevation"]
    scale: float = 1.0
    offset: float = 0.0
    start: float = 0.0
    period: float | None = None
    unit: str = "°"
    lower: bool = False

    def read(self, vectors: Floats) -> Floats:
        """This coordinate of each unit vector."""
        if self.lower:
            vectors = np.where(vectors[..., 2:] < 0, -vectors, vectors)
        if self.source == "azimuth":
            angle = np.arctan2(vectors[..., 1], vectors[..., 0])
        else:
            across = np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2)
            angle = np.arctan(vectors[..., 2] / (across + 1e-300))
        return self.wrap(self.offset + self.scale * (angle * (180 / np.pi)))

    def wrap(self, values: Floats) -> Floats:
        """Values brought into the coordinate's range."""
        if self.period is None:
            return values
        turned = values - self.start
        turned = np.maximum(turned - np.floor(turned / self.period) * self.period, 0)
        # Rounding leaves a value just short of the start at the very end of the range.
        return self.start + turned * (turned <= self.period * (1 - 1e-14))

    def radians(self, values: Floats) -> Floats:
        """The azimuth or elevation, in radians, that these written values stand for."""
        return (values - self.offset) * (np.pi / 180 / self.scale)


@dataclass(frozen=True)
class Notation:
    """A named set of coordinates. Plain vectors have none.

    On the circle, a `clockwise` notation is drawn with zero at the top, like a compass or a clock.
    """

    name: str
    coordinates: tuple[Coordinate, ...] = ()
    clockwise: bool = False

    def vectors(self, *written: Floats) -> Floats:
        """The unit vectors for one column of each coordinate."""
        pairs = zip(self.coordinates, written, strict=True)
        return unit_vectors(*(coordinate.radians(column) for coordinate, column in pairs))

    def describe(self, vector: Floats, digits: int = 1) -> str:
        """One direction as text, such as ``lon 2.3°, lat 48.9°``."""
        if not self.coordinates:
            shown = [f"{entry:z.{digits + 2}f}" for entry in vector[:4]]
            return f"({', '.join(shown)}{', …' if len(vector) > 4 else ''})"
        parts = []
        for coordinate in self.coordinates:
            places = digits + (abs(coordinate.scale) < 0.5)
            value = coordinate.wrap(np.round(coordinate.read(vector), places))
            parts.append(f"{coordinate.name} {value:z.{places}f}{coordinate.unit}")
        return ", ".join(parts)


def unit_vectors(azimuth: ArrayLike, elevation: ArrayLike | None = None) -> Floats:
    """The directions on the circle or S² at these angles, in radians, along a new last axis."""
    parts = _cos_and_sin(azimuth)
    if elevation is not None:
        across, up = _cos_and_sin(elevation)
        parts = [across * parts[0], across * parts[1], up]
        if np.shape(azimuth) != np.shape(elevation):
            parts = list(np.broadcast_arrays(*parts))
    return np.stack(parts, axis=-1)


def _cos_and_sin(angles: ArrayLike) -> list[Floats]:
    """Both from the tangent of the half angle, which takes about as long as one of them."""
    tangent = np.tan(np.multiply(angles, 0.5))
    square = tangent * tangent
    scale = 1 + square
    # A cosine of exactly zero would lose the azimuth of a pole, such as a level plane's strike.
    return [(1 - square + 1e-100) / scale, (tangent + tangent) / scale]


def _azimuth(name: str, *, start: float = 0, offset: float = 0, lower: bool = False) -> Coordinate:
    return Coordinate(name, "azimuth", offset=offset, start=start, period=360, lower=lower)


# Geological notations have x north, y east and z down. A plane is held as its pole.
_DIP = Coordinate("dip", "elevation", scale=-1, offset=90, lower=True)

VECTORS = Notation("vectors")
LONLAT = Notation("lonlat", (_azimuth("lon", start=-180), Coordinate("lat", "elevation")))
RADEC = Notation("radec", (_azimuth("RA"), Coordinate("Dec", "elevation")))
DEC_INC = Notation("dec_inc", (_azimuth("dec"), Coordinate("inc", "elevation")))
TREND_PLUNGE = Notation(
    "trend_plunge", (_azimuth("trend", lower=True), Coordinate("plunge", "elevation", lower=True))
)
STRIKE_DIP = Notation("strike_dip", (_azimuth("strike", offset=90, lower=True), _DIP))
DIP_DIRECTION = Notation("dip_direction", (_azimuth("dip direction", offset=180, lower=True), _DIP))
COMPASS = Notation("compass", (_azimuth("bearing"),), clockwise=True)


def periodic(period: float) -> Notation:
    """Angles of which `period` make a turn. Degrees and radians run anticlockwise; times do not."""
    if math.isclose(period, 2 * math.pi, rel_tol=1e-5):
        name, unit = "angle", " rad"
    else:
        name, unit = {360.0: ("angle", "°"), 24.0: ("time", " h")}.get(period, ("phase", ""))
    coordinate = Coordinate(name, "azimuth", scale=period / 360, period=period, unit=unit)
    return Notation("angles", (coordinate,), clockwise=name != "angle")
