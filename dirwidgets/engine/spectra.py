"""The Fourier coefficients of the points in one box of R¹, R² or R³.

Smoothing by a Gaussian kernel multiplies them, so sums and their derivatives follow for any kernel
that the box's padding and band allow, at a cost free of the number of points.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import product

import numpy as np

from dirwidgets._types import Complexes, Flags, Floats, Integers
from dirwidgets.engine.spreading import Lattice
from dirwidgets.engine.tensors import factors
from dirwidgets.engine.whitening import Whitening


@dataclass(frozen=True, eq=False)
class Box:
    """From `low` up to but without `high`, in a frame's coordinates, as one period of a lattice.

    `pad` is the empty space between the box and its next copy; `band` is the highest frequency.
    """

    low: Floats
    high: Floats
    pad: float
    band: float

    @cached_property
    def steps(self) -> Floats:
        """The lowest frequency along each axis."""
        return 2 * np.pi / (self.high - self.low + self.pad)

    @cached_property
    def centre(self) -> Floats:
        return (self.low + self.high) / 2

    def highest(self, band: float | Floats) -> Integers:
        """How many frequencies above zero lie within this band, along each axis."""
        return (np.minimum(band, self.band) / self.steps).astype(np.int64)

    def modes(self, band: float | Floats = math.inf) -> float:
        """How many frequencies of either sign lie within this band, in all."""
        return math.prod((2 * np.minimum(band, self.band) / self.steps + 1).tolist())

    def holds(self, columns: Floats, margin: float = 0.0) -> Flags:
        """Which of the (d, n) points are inside, or within a margin of it."""
        ranges = zip(columns, self.low - margin, self.high + margin, strict=True)
        return reduce(np.logical_and, ((u >= low) & (u < high) for u, low, high in ranges))

    def transform(self, columns: Floats, weights: Floats, tolerance: float) -> Complexes:
        """The coefficients of weighted points. The last axis has no negative frequencies."""
        highest = self.highest(self.band)
        if not len(weights):
            return np.zeros((*2 * highest[:-1] + 1, highest[-1] + 1), dtype=np.complex128)
        return Lattice(self.centre, self.steps, highest, tolerance).coefficients(columns, weights)


@dataclass(frozen=True, eq=False)
class Window:
    """The frequencies of a box that one kernel lets through.

    `relative` is the kernel's root in the frame's coordinates, and `band` its reach in frequency.
    """

    box: Box
    relative: Floats
    band: Floats

    @cached_property
    def ranges(self) -> list[Floats]:
        """The frequencies along each axis, in steps."""
        *others, last = self.box.highest(self.band)
        return [*(np.arange(-top, top + 1.0) for top in others), np.arange(last + 1.0)]

    @cached_property
    def frequencies(self) -> list[Floats]:
        """The frequencies in the kernel's own coordinates, as arrays that broadcast."""
        mesh, mixing = np.ix_(*self.ranges), self.relative * self.box.steps[:, np.newaxis]
        axes = range(len(mesh))
        return [reduce(np.add, (mesh[j] * mixing[j, i] for j in axes[i:][::-1])) for i in axes]

    def multiplier(self) -> Floats:
        """What turns coefficients into terms whose real parts add up to Σ w exp(−|u|²/2)."""
        exponent = reduce(np.add, (-0.5 * v * v for v in self.frequencies[::-1]))
        exponent += np.log(self.box.steps * self.relative.diagonal() / math.sqrt(2 * np.pi)).sum()
        multiplier = np.exp(np.maximum(exponent, -200, out=exponent), out=exponent)
        multiplier[..., 1:] *= 2  # for the mirror images that are not stored
        return multiplier

    def crop(self, coefficients: Complexes | Floats) -> Complexes | Floats:
        stored, kept = self.box.highest(self.box.band), self.box.highest(self.band)
        middles = (slice(s - k, s + k + 1) for s, k in zip(stored[:-1], kept[:-1], strict=True))
        return coefficients[(*middles, slice(kept[-1] + 1))]

    def terms(self, coefficients: Complexes, orders: Sequence[int]) -> list[Complexes]:
        """The Fourier series of each distinct derivative of these orders."""
        smooth = np.asarray(self.crop(coefficients) * self.multiplier(), dtype=np.complex128)
        return [
            smooth * math.prod((self.frequencies[a] for a in axes[::-1]), start=1j**order)
            if order
            else smooth
            for order in orders
            for axes in factors(len(self.band), order)
        ]

    def add_at(
        self, series: list[Complexes], columns: Floats, tolerance: float, out: Floats
    ) -> None:
        """Add each series at (d, m) points to the rows of `out`."""
        box, near = self.box, np.flatnonzero(self.box.holds(columns, self.box.pad / 2))
        if len(near):
            chosen = slice(None) if len(near) == columns.shape[1] else near
            lattice = Lattice(box.centre, box.steps, box.highest(self.band), tolerance)
            out[:, chosen] += lattice.values(series, columns[:, chosen])

    def add_on_grid(
        self, series: list[Complexes], frame: Whitening, axes: Sequence[Floats], out: Floats
    ) -> None:
        """Add each series at the nodes of a grid in x to `out`, by one matrix product an axis."""
        box, d = self.box, len(axes)
        sides = zip(box.low - box.pad / 2, box.high + box.pad / 2, strict=True)
        corners = np.array(list(product(*sides))) @ frame.root.T
        offsets = [axis - origin for axis, origin in zip(axes, frame.origin, strict=True)]
        ends = zip(offsets, corners.min(axis=0), corners.max(axis=0), strict=True)
        parts = [slice(*np.searchsorted(x, (low, high))) for x, low, high in ends]
        if any(part.start == part.stop for part in parts):
            return
        centre, rates = frame.root @ box.centre, frame.inverse * box.steps[:, np.newaxis]
        x = [each[part] - c for each, part, c in zip(offsets, parts, centre, strict=True)]
        waves = {
            (i, j): _waves(x[i] * rates[j, i], self.ranges[j])
            for i in range(d)
            for j in range(i, d)
            if rates[j, i]
        }
        mesh = np.ix_(*x)
        inside = [  # elsewhere the series repeats the box
            abs(reduce(np.add, (mesh[i] * rates[j, i] for i in range(j + 1)))) <= np.pi
            for j in range(1, d)
            if rates[j, :j].any()
        ]
        last = waves[d - 1, d - 1].conj().view(np.float64).T
        for row, terms in zip(out, series, strict=True):
            for i in range(d - 1):
                before, after = terms.shape[:i], terms.shape[i + 1 :]
                terms = waves[i, i] @ terms.reshape(*before, terms.shape[i], -1)
                terms = terms.reshape(*before, -1, *after)
                for j in range(i + 1, d):
                    if (i, j) in waves:  # the frame's shear
                        others = tuple(axis for axis in range(d) if axis not in (i, j))
                        terms *= np.expand_dims(waves[i, j], others)
            values = terms.view(np.float64).reshape(-1, len(last)) @ last
            values = values.reshape(*terms.shape[:-1], -1)
            for mask in inside:
                values *= mask
            row[tuple(parts)] += values


def _waves(angles: Floats, frequencies: Floats) -> Complexes:
    """exp(i angle k) for consecutive k, shape (angles, frequencies), by running products."""
    waves = np.empty((len(angles), len(frequencies)), dtype=np.complex128)
    waves[:, 0] = np.exp(1j * frequencies[0] * angles)
    waves[:, 1:] = np.exp(1j * angles)[:, np.newaxis]
    return np.cumprod(waves, axis=1, out=waves)
