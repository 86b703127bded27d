"""One local fit opened up: the observations that it rests on, their weights, and its plane."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.scenes.circle import CircleChart, Strip, circle_angles
from dirwidgets.scenes.model import (
    Axis,
    Layer,
    Lines,
    Note,
    PlanePanel,
    Points,
    SpacePanel,
    Surface,
)
from dirwidgets.scenes.polylines import join_lines
from dirwidgets.scenes.regression.base import padded_range
from dirwidgets.scenes.sphere_grid import facing
from dirwidgets.scenes.ticks import number_text
from dirwidgets.sphere.regression.estimator import DirectionalRegression

_MOST_SHOWN = 300
#: The plane is drawn out to this many bandwidths, which hold most of the weight.
_REACH = 2.0
_RIM = unit_vectors(np.linspace(0, 2 * np.pi, 49))


@dataclass(frozen=True, eq=False)
class Probe:
    """The fit at `place`, with some of the observations that carry its weight."""

    fit: DirectionalRegression
    place: Floats
    value: float
    slope: Floats
    supported: bool
    neighbours: float
    points: Floats
    responses: Floats
    weights: Floats

    @classmethod
    def at(cls, fit: DirectionalRegression, place: Floats) -> Self:
        data = fit.data
        weights = fit.local_weights(place)[data.rows.numbers()]
        rows = np.flatnonzero(np.abs(weights) > 0.005 * np.abs(weights).max())
        rows = rows[:: -(-len(rows) // _MOST_SHOWN)]
        points = data.points[rows]
        if data.axial:
            points = points * np.copysign(1, points @ place)[:, np.newaxis]
        copies = data.shares * data.size if data.tallied else 1
        return cls(
            fit,
            place,
            float(fit.predict(place)[0]),
            fit.gradient(place)[0] * fit.degree,
            bool(fit.supported(place)[0]),
            1 / float(np.sum(weights**2 / copies)),
            points,
            data.companions["y"][rows],
            weights[rows],
        )

    def note(self) -> Note:
        """What the fit is here, and how many observations it is worth."""
        where = f"At {self.fit.data.notation.describe(self.place, 0 if self.fit.h > 0.05 else 2)}"
        value = number_text(self.value, 4)
        if not self.supported:
            text = f"{where} the data are too scarce. The nearest responses average {value}."
            return Note(text, "warning")
        slope = number_text(np.radians(np.linalg.norm(self.slope)), 2)
        rise = f", with a slope of {slope} per degree" if self.fit.degree else ""
        worth = number_text(self.neighbours, 2)
        return Note(f"{where} the fit is {value}{rise}; it is worth {worth} observations.")

    def on_sphere(self) -> list[Layer]:
        """The place, and the circle that the close-up covers."""
        ring = np.column_stack(
            [np.sin(self._reach) * _RIM, np.full(len(_RIM), np.cos(self._reach))]
        )
        rim = ring @ facing(self.place)
        return [
            Lines(rim, colour="paper", width=4.0),
            Lines(rim, colour="red", width=2.0),
            Points(self.place[np.newaxis], colour="red", marker="cross", size=11),
        ]

    def close_up(self) -> SpacePanel:
        """The tangent plane of S², with the response for height."""
        axes, radius = facing(self.place)[:2], np.sin(self._reach)
        disc = np.vstack([[0, 0], radius * _RIM])
        plane = np.column_stack([np.degrees(disc), self.value + disc @ (axes @ self.slope)])
        fan = np.column_stack([np.zeros(48, np.int64), np.arange(1, 49), np.arange(2, 50)])
        positions = np.column_stack([np.degrees(self.points @ axes.T), self.responses])
        layers = [
            *self._weighted_dots(positions),
            Surface(plane, fan, colour="red", opacity=0.25),
            Lines(plane[1:], colour="red", legend=self._name),
            Points(plane[:1], colour="red", size=10),
        ]
        width = 1.05 * max(np.abs(positions[:, :2]).max(), np.degrees(radius))
        heights = padded_range(np.append(self.responses, plane[:, 2]))
        return SpacePanel(
            "close-up",
            layers,
            x=Axis(-width, width, "across (°)"),
            y=Axis(-width, width, "up (°)"),
            z=Axis(*heights, self.fit.response_name),
        )

    def on_chart(self, chart: CircleChart) -> list[Layer]:
        """On the circle, a plane over the tangent is an arc of a sine wave."""
        here = circle_angles(self.place)
        angles = here + np.linspace(-self._reach, self._reach, 61)
        line = chart.place(angles, self.value + unit_vectors(angles) @ self.slope)
        if isinstance(chart, Strip):
            line[1:][np.diff(line[:, 0]) < 0] = np.nan
        return [
            *self._weighted_dots(chart.place(circle_angles(self.points), self.responses)),
            Lines(line, colour="red", width=3.0, legend=self._name),
            Points(chart.place([here], [self.value]), colour="red", size=10),
        ]

    def weights_panel(self) -> PlanePanel:
        """The weight of each observation on the circle, against its angle from the place."""
        turned = circle_angles(self.points) - circle_angles(self.place)
        offsets = np.degrees((turned + np.pi) % (2 * np.pi) - np.pi)
        tips = np.column_stack([offsets, self.weights])
        stems = join_lines(np.stack([tips * [1, 0], tips], axis=1))
        width = 1.05 * max(np.abs(offsets).max(), np.degrees(self._reach))
        return PlanePanel(
            "weights",
            [Lines(stems, colour="muted", width=1.0, opacity=0.5), *self._weighted_dots(tips, 5.0)],
            x=Axis(-width, width, "angle from the chosen place (°)"),
            y=Axis(*padded_range(np.append(self.weights, 0)), "weight"),
            aspect=4.0,
        )

    @property
    def _reach(self) -> float:
        return min(_REACH * self.fit.h, np.pi / 2)

    @property
    def _name(self) -> str:
        planar = self.fit.degree and self.supported
        return ("local line", "local plane")[self.fit.q - 1] if planar else "local constant"

    def _weighted_dots(self, positions: Floats, size: float | None = None) -> list[Layer]:
        """Dots whose areas follow their weights, unless a size is given."""
        largest = float(np.interp(len(positions), [30, _MOST_SHOWN], [13, 8]))
        sizes = largest * np.sqrt(np.abs(self.weights) / np.abs(self.weights).max())
        sizes = sizes if size is None else np.full(len(sizes), size)
        plus, minus = self.weights > 0, self.weights < 0
        dots = [
            Points(positions[plus], size=sizes[plus], opacity=0.55, legend="sized by weight"),
            Points(positions[minus], size=sizes[minus], colour="orange", legend="negative weight"),
        ]
        return [each for each in dots if len(each.positions)]
