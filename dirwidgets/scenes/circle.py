"""Functions on the circle, drawn around it or unrolled.

Angles here are the azimuths of unit vectors, in radians. Both charts place them on the page in the
data's notation, and have the same methods, so one list of calls draws either.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import COMPASS, Coordinate, Notation, periodic, unit_vectors
from dirwidgets.scenes.model import Areas, Axis, Labels, Layer, Lines, PlanePanel, Readout
from dirwidgets.scenes.polylines import join_lines
from dirwidgets.scenes.ticks import number_text

TURN = 2 * np.pi
_POINTS_OF_COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


def circle_angles(vectors: Floats) -> Floats:
    """The angles of unit vectors, from 0 to 2π."""
    return np.arctan2(vectors[..., 1], vectors[..., 0]) % TURN


def data_arc(angles: Floats, margin: float) -> tuple[float, float]:
    """The arc that holds the angles with `margin` to spare, or the whole turn if that is long."""
    ordered = np.sort(angles)
    gaps = np.diff(ordered, append=ordered[0] + TURN)
    widest = int(gaps.argmax())
    length = TURN - gaps[widest] + 2 * margin
    start = (ordered[widest] + gaps[widest] - margin) % TURN
    if not 0 < length < TURN / 3:
        return 0.0, TURN
    start -= TURN * (start + length > TURN)
    return float(start), float(start + length)


@dataclass(frozen=True)
class CircleChart(ABC):
    """Shows values from `low` to `high`, named `label`, against the angle."""

    notation: Notation
    low: float
    high: float
    label: str = ""

    @abstractmethod
    def place(self, angles: ArrayLike, values: ArrayLike) -> Floats:
        """The positions in the panel of values at angles."""

    @abstractmethod
    def angle_at(self, position: Floats) -> Floats:
        """The angle at a position in the panel, such as that of a drag."""

    @abstractmethod
    def panel(self, key: str, layers: Sequence[Layer], **options: Any) -> PlanePanel:
        """The panel for these layers; `options` are those of `PlanePanel`."""

    @property
    def coordinate(self) -> Coordinate:
        """How angles are written; in degrees, if the data came as vectors."""
        return (self.notation.coordinates or periodic(360).coordinates)[0]

    def written(self, angles: ArrayLike) -> Floats:
        """Angles in the data's units, not wrapped."""
        return self.coordinate.scale * np.degrees(np.asarray(angles, dtype=float))

    def curve(self, angles: Floats, values: Floats, **style: Any) -> Lines:
        """A line through values at rising angles, which hovering reads out."""
        coordinate = self.coordinate
        readouts = [
            Readout(coordinate.name, coordinate.wrap(self.written(angles)), coordinate.unit),
            Readout(style.get("legend") or self.label, values),
        ]
        style = {"width": 2.0, "readouts": readouts, **style}
        return Lines(self.place(angles, values), **style)

    def band(self, angles: Floats, lower: ArrayLike, upper: ArrayLike, **style: Any) -> Areas:
        """The area between two sets of values at rising angles; NaN in `upper` leaves a gap."""
        there, back = self.place(angles, upper), self.place(angles, lower)
        edges = np.diff(np.isfinite(there + back).all(axis=1), prepend=False, append=False)
        runs = (slice(*run) for run in np.flatnonzero(edges).reshape(-1, 2))
        return Areas(join_lines(np.vstack([there[run], back[run][::-1]]) for run in runs), **style)

    def rug(self, angles: Floats, **style: Any) -> Lines:
        """A short stroke under the chart at each angle."""
        depths = self.low - (self.high - self.low) * np.array([0.012, 0.06, np.nan])
        strokes = self.place(angles[:, np.newaxis], depths)
        strokes[:, 2] = np.nan
        opacity = float(np.interp(np.log10(max(len(angles), 1)), [1, 3.5], [0.9, 0.2]))
        style = {"width": 1.0, "opacity": opacity, **style}
        return Lines(strokes.reshape(-1, 2), **style)


@dataclass(frozen=True)
class Dial(CircleChart):
    """Values rise outwards from the unit circle, whose face is a protractor, compass or clock."""

    def place(self, angles: ArrayLike, values: ArrayLike) -> Floats:
        radii = 1 + 0.8 * (np.asarray(values) - self.low) / (self.high - self.low)
        return _around(self.notation, angles, radii)

    def angle_at(self, position: Floats) -> Floats:
        return circle_angles(position[..., ::-1] if self.notation.clockwise else position)

    def panel(self, key: str, layers: Sequence[Layer], **options: Any) -> PlanePanel:
        box = Axis(-1.85, 1.85)
        layers = [*_face(self.notation, self.coordinate), *layers]
        return PlanePanel(key, layers, x=box, y=box, equal=True, bare=True, **options)


@dataclass(frozen=True)
class Strip(CircleChart):
    """The circle cut open and laid flat, with room for a rug. It opens on `arc`."""

    arc: tuple[float, float] = (0.0, TURN)

    def place(self, angles: ArrayLike, values: ArrayLike) -> Floats:
        turns = np.round((np.asarray(angles) - np.mean(self.arc)) / TURN * (1 - 1e-12))
        return np.stack(np.broadcast_arrays(self.written(angles - TURN * turns), values), axis=-1)

    def angle_at(self, position: Floats) -> Floats:
        return self.coordinate.radians(position[..., 0])

    def panel(self, key: str, layers: Sequence[Layer], **options: Any) -> PlanePanel:
        coordinate, ticks = self.coordinate, None
        if self.arc == (0.0, TURN):
            angles, texts = _divisions(self.notation, coordinate)
            last = texts[0] if self.notation == COMPASS else _angle_text(coordinate, TURN)
            ticks = list(zip(self.written([*angles, TURN]).tolist(), [*texts, last], strict=True))
        unit = f" ({coordinate.unit.strip()})" if coordinate.unit and ticks is None else ""
        start, end = self.written(self.arc).tolist()
        x = Axis(start, end, coordinate.name + unit, ticks=ticks)
        span = self.high - self.low
        y = Axis(self.low - 0.07 * span, self.high + 0.05 * span, self.label)
        options.setdefault("zoom", "x")
        return PlanePanel(key, layers, x=x, y=y, **options)


def _around(notation: Notation, angles: ArrayLike, radii: ArrayLike) -> Floats:
    places = unit_vectors(angles) * np.asarray(radii)[..., np.newaxis]
    return places[..., ::-1].copy() if notation.clockwise else places


def _angle_text(coordinate: Coordinate, angle: float) -> str:
    if coordinate.unit == " rad":
        quarters = ("0", "π/4", "π/2", "3π/4", "π", "5π/4", "3π/2", "7π/4", "2π")
        return quarters[round(8 * angle / TURN)]
    return number_text(coordinate.scale * np.degrees(angle), 4) + coordinate.unit


def _divisions(notation: Notation, coordinate: Coordinate) -> tuple[Floats, list[str]]:
    """The labelled angles: eighths of a turn, or the units of a week or a year of months."""
    period = coordinate.period or 360
    count = int(period) if period in range(3, 13) else 8 if period % 4 == 0 else 4
    count = 8 if coordinate.unit == " rad" else count
    angles = TURN * np.arange(count) / count
    if notation == COMPASS:
        return angles, list(_POINTS_OF_COMPASS)
    return angles, [_angle_text(coordinate, angle) for angle in angles]


@cache
def _face(notation: Notation, coordinate: Coordinate) -> tuple[Layer, ...]:
    angles, texts = _divisions(notation, coordinate)
    rim = _around(notation, np.linspace(0, TURN, 241), 1.0)
    ticks = _around(notation, angles[:, np.newaxis], [0.88, 1.0])
    face: list[Layer] = [
        Lines(join_lines([rim, *ticks]), colour="muted", width=1.0),
        Labels(_around(notation, angles, 0.7) * [0.9, 1], texts),
    ]
    if notation == COMPASS:
        # Each point of the rose is a kite, filled on one side of its spine.
        tips = np.where(np.arange(8) % 2, 0.3, 0.5)[:, np.newaxis]
        radii = np.hstack([0 * tips, tips, 0.1 + 0 * tips])
        for side, opacity in ((1, 0.55), (-1, 0.2)):
            corners = angles[:, np.newaxis] + [0, 0, side * TURN / 16]
            halves = join_lines(_around(notation, corners, radii))
            face.append(Areas(halves, colour="muted", opacity=opacity))
    return tuple(face)
