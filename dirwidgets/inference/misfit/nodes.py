"""Where the test's integral is sampled: a lattice on the circle and S², random draws beyond."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.cells import gather
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.inputs.tables import as_column, dense
from dirwidgets.sphere.kernels import VMF
from dirwidgets.sphere.radial import moved

Weight: TypeAlias = Callable[[Floats], Any]

#: The lattice reaches this many bandwidths from the data, where f̂ has all but 4e-5 of its mass.
_REACH = 4.5
_WHOLE_LATTICE, _MOST_NODES = 20_000, 300_000


class Terms(NamedTuple):
    """For each bandwidth, a row of statistics, and its nodes' neighbours 1/Σ W_i² and masses."""

    statistics: Floats
    nodes: list[tuple[Floats, Floats]]


def weight_at(weight: Weight | None, points: Floats) -> Floats:
    """The user's weight function at unit vectors, checked."""
    if weight is None:
        return np.ones(len(points))
    values = as_column(weight(points.copy()), "weight's result")
    if len(values) not in (1, len(points)):
        raise ValueError(
            f"weight returned {len(values):,} values for {len(points):,} unit vectors. "
            "Return one value for each row of its argument."
        )
    if not (np.isfinite(values) & (values >= 0)).all():
        raise ValueError(
            "weight returned a negative, infinite or NaN value. Return a finite value of at least "
            "zero for every unit vector, also where there are no data."
        )
    return np.broadcast_to(values, len(points))


def lattice_suits(points: Floats, h: float) -> bool:
    """False beyond S², and for kernels so narrow that each point needs nodes of its own."""
    q = points.shape[1] - 1
    if q > 2 or (4.5 / h) ** q <= _MOST_NODES:
        return q <= 2
    return len(gather(points, 8 * h).counts) * 10**q <= _MOST_NODES


def lattice(points: Floats, h: float, weight: Weight | None) -> tuple[Floats, Floats]:
    """Nodes less than h apart near the points, and the integral of the weight over their cells."""
    step = min(0.8 * h, 0.2)
    rings = _Rings(points.shape[1] - 1, math.ceil(math.pi / step))
    if rings.count * rings.widest <= _WHOLE_LATTICE:
        ring = np.arange(rings.count)
        ring, place = _expand(ring, np.zeros_like(ring), rings.length(ring))
    else:
        ring, place = rings.near(points, _REACH * h + 1.5 * step)
    nodes, areas = rings.points(ring, place), rings.areas(ring)
    if weight is None:
        return nodes, areas
    # A weight may jump inside a cell, so it is averaged over a finer lattice there.
    fine = int(np.clip(step / 0.02, 2, 10)) if rings.q == 2 else 32
    shifts = (np.arange(fine) + 0.5) / fine - 0.5
    down = shifts[:, np.newaxis] if rings.q == 2 else 0
    inside = rings.points(ring[:, None, None], place[:, None, None] + shifts, down)
    values = weight_at(weight, inside.reshape(-1, rings.q + 1))
    return nodes, areas * values.reshape(len(nodes), -1).mean(axis=1)


@dataclass(frozen=True)
class _Rings:
    """Parallels π/`steps` apart, with nodes as far apart along each. The circle is one ring."""

    q: int
    steps: int

    @property
    def count(self) -> int:
        return self.steps if self.q == 2 else 1

    @property
    def widest(self) -> int:
        return 2 * self.steps + 2

    def colatitude(self, ring: Any) -> Floats:
        return np.pi * (ring + 0.5) / self.count

    def length(self, ring: Integers) -> Integers:
        return np.ceil(2 * self.steps * np.sin(self.colatitude(ring))).astype(np.int64) + 2

    def points(self, ring: Integers, place: Any, down: Any = 0) -> Floats:
        colatitude, longitude = self.colatitude(ring + down), 2 * np.pi * place / self.length(ring)
        return unit_vectors(longitude, np.pi / 2 - colatitude if self.q == 2 else None)

    def areas(self, ring: Integers) -> Floats:
        arcs = 2 * np.pi * np.sin(self.colatitude(ring)) / self.length(ring)
        if self.q == 1:
            return arcs
        # The Euler–Maclaurin correction to the midpoint rule takes 1/12 off each polar ring.
        polar = (ring == 0) | (ring == self.count - 1)
        return arcs * (np.pi / self.count) * np.where(polar, 11 / 12, 1)

    def near(self, points: Floats, distance: float) -> tuple[Integers, Integers]:
        """The ring and place of every node within `distance` of a cell that holds a point."""
        height = points[:, 2] if self.q == 2 else 0
        colatitude = np.arctan2(np.hypot(points[:, 0], points[:, 1]), height)
        home = np.minimum(colatitude * (self.count / np.pi), self.count - 1).astype(np.int64)
        turns = np.arctan2(points[:, 1], points[:, 0]) / (2 * np.pi) % 1
        cells = np.unique(home * self.widest + (turns * self.length(home)).astype(np.int64))
        home, place = np.divmod(cells[:, np.newaxis], self.widest)
        span = math.ceil(distance * self.count / np.pi) * (self.q - 1)
        ring = np.clip(home + np.arange(-span, span + 1), 0, self.count - 1)
        length = self.length(ring)
        radii = np.sqrt(np.sin(self.colatitude(home)) * np.sin(self.colatitude(ring)))
        half = np.arcsin(np.minimum(distance / (2 * radii), 1)) / np.pi
        start = np.floor(((place + 0.5) / self.length(home) - half) % 1 * length).astype(np.int64)
        stop = start + np.minimum(np.ceil(2 * half * length).astype(np.int64) + 1, length)
        # Each run of nodes is cut at longitude 0; then overlapping runs are trimmed in order.
        base = ring * self.widest
        starts = np.append(base + start, base)
        stops = np.append(base + np.minimum(stop, length), base + np.maximum(stop - length, 0))
        order = np.argsort(starts)
        stops = np.maximum.accumulate(stops[order])
        starts = np.maximum(starts[order], np.append(0, stops[:-1]))
        ring, start = np.divmod(starts, self.widest)
        return _expand(ring, start, np.maximum(stops - starts, 0))


def _expand(ring: Integers, start: Integers, length: Integers) -> tuple[Integers, Integers]:
    """The ring and place of each node in runs of consecutive places."""
    before = np.cumsum(length) - length
    return np.repeat(ring, length), np.repeat(start - before, length) + np.arange(length.sum())


@dataclass(frozen=True, eq=False)
class Draws:
    """Nodes drawn from f̂: each leaves one observation along a random tangent.

    Every bandwidth uses the same observations and tangents, and only goes a different distance.
    """

    centres: Floats
    tangents: Floats

    @classmethod
    def around(cls, points: Any, rng: np.random.Generator) -> "Draws":
        """One node for each of these unit vectors."""
        centres = dense(points)
        # A quarter turn from a point, in any direction, lies a unit tangent.
        return cls(centres, moved(centres, np.ones(len(centres)), rng.normal(size=centres.shape)))

    def steps(self, h: float, rng: np.random.Generator) -> tuple[Floats, Floats]:
        """The cosine and sine of each node's angle from its observation."""
        count, dimension = self.centres.shape
        gaps = VMF.draw_gaps(dimension - 1, h, count, rng)
        return 1 - gaps, np.sqrt(gaps * (2 - gaps))

    def points(self, cosines: Floats, sines: Floats) -> Floats:
        """The nodes as unit vectors."""
        return cosines[:, np.newaxis] * self.centres + sines[:, np.newaxis] * self.tangents


def drawn_rows(n: int, rng: np.random.Generator) -> Integers:
    """The observations that nodes leave from: each once, unless n is small or very large."""
    count = n * -(-1000 // n) if n <= 10_000 else max(10**8 // n, 1000)
    return np.resize(rng.permutation(n), count)
