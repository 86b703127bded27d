"""Spectra of small crowded regions of S², for vMF kernels too narrow for the whole sphere's.

A region is turned to the equator, and its colatitudes and longitudes are taken as one period of a
plane. The kernel is a convolution along each ring, and joins only a few dozen rings. Nothing is
flattened, so the sums are those of the sphere.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from dirwidgets._types import Complexes, Floats, Integers
from dirwidgets.engine.cells import gather
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.engine.fourier import fourier_coefficients, fourier_values
from dirwidgets.engine.layout import neighbours
from dirwidgets.threads import serial_blas

#: The error of a patch's sums, as a share of their largest value.
PATCH_ACCURACY = 3e-12
#: The most that rows beyond a patch add to a sum or a second derivative, as a share of all rows.
PATCH_LEAK = 1e-13

#: The kernel's reach in bandwidths, and that of its transform in their reciprocals.
_REACH = 8.3
_TOLERANCE = 1e-12
#: Space is cut into cubes this many bandwidths across, or up to half as many.
_SIDE = 64.0
#: With wider kernels a patch would come near the poles, and the whole sphere's spectrum is quick.
_WIDEST = 2.0**-7
_SURVEYED = 4096
#: Patches of up to 3 MB each are kept for so many octaves of bandwidths, and so many for each.
_KEPT_LEVELS, _KEPT_PATCHES = 3, 24
#: Rough seconds of work for each transform of a patch, and for each point in one.
_TRANSFORM, _POINT = 5e-3, 5e-8


@dataclass(frozen=True, eq=False)
class Patch:
    """A region's frame, the middle and period of its two angles, and its rows' coefficients.

    The rows of `turn` are the region's centre and two tangents. The angles are the colatitude less
    π/2, and the longitude.
    """

    turn: Floats
    middle: Floats
    periods: Floats
    coefficients: Complexes

    def turned(self, points: Floats) -> Floats:
        """The unit vectors in the patch's frame."""
        return _turned(self.turn, points)

    def places(self, turned: Floats) -> list[Floats]:
        """Places in the period, from −π to π. Those beyond it go to its edge, where sums vanish."""
        return _places(_angles(turned), self.middle, self.periods)

    def frequencies(self, h: float) -> list[Floats]:
        """Those of a series for this bandwidth, by colatitude and by longitude."""
        tops = zip(_highest(self.periods, h), self.periods, strict=True)
        return [np.arange(-top, top + 1) * (2 * np.pi / period) for top, period in tops]

    def series(self, h: float, power: int = 0) -> Complexes:
        """The series of Σ strength · r^power · exp(−r), where r = (1 − x·y)/h²."""
        down, around = self.frequencies(h)
        rows, step = len(down), self.periods[0] / len(down)
        margins = (np.array(self.coefficients.shape) - (rows, len(around))) // 2
        kept = self.coefficients[margins[0] :, margins[1] :][:rows, : len(around)]
        # Weights on equally spaced rings, which give smooth functions the same sums as the rows do.
        rings = np.fft.fftshift(np.fft.ifft(np.fft.ifftshift(kept, 0), axis=0), 0)
        colatitudes = np.pi / 2 + self.middle[0] + step * (np.arange(rows) - rows // 2)
        sines, spacing = np.sin(colatitudes), np.pi * h / _REACH
        turns = np.arange(0, _REACH * h / sines.min() + spacing, spacing)
        waves = np.cos(np.outer(turns, around)) * np.where(turns, 2, 1)[:, np.newaxis]
        waves *= spacing / self.periods[1]
        along, sums = 2 * (np.sin(turns / 2) / h) ** 2, np.zeros_like(rings)
        band = math.ceil(_REACH * h / step)
        with serial_blas():
            for shift in range(-band, band + 1):
                r = np.outer(sines * np.sin(colatitudes + shift * step), along)
                r += 2 * (math.sin(shift * step / 2) / h) ** 2
                sums += (r**power * np.exp(-r)) @ waves * np.roll(rings, -shift, axis=0)
        return np.fft.fftshift(np.fft.fft(np.fft.ifftshift(sums, 0), axis=0, norm="forward"), 0)

    def sums(self, targets: Floats, h: float) -> Complexes:
        """Σ strength · exp(−r) at unit vectors."""
        return fourier_values(self.series(h), self.places(self.turned(targets)), _TOLERANCE)


@dataclass(frozen=True, eq=False)
class Plan:
    """The cubes that repay a patch, the seconds that those take, and the pairs left elsewhere."""

    level: int = 0
    cubes: tuple[tuple[float, ...], ...] = ()
    seconds: float = math.inf
    pairs: float = math.inf


class Patches:
    """Unit vectors, whose patches are kept for other bandwidths.

    A row's strength is its weight, 1/n if not given, times 1 + i·value if there are `values`.
    """

    def __init__(
        self, points: Floats, weights: Floats | None, values: Floats | None = None
    ) -> None:
        self._points, self._values = points, values
        self._weights = (
            np.broadcast_to(1 / len(points), len(points)) if weights is None else weights
        )
        self._kept: dict[int, dict[tuple[float, ...], Patch]] = {}

    def plan(self, targets: Floats, h: float, pair_seconds: float, transforms: int) -> Plan:
        """Where so many transforms to the targets are quicker than sums over pairs."""
        (n, d), m = self._points.shape, len(targets)
        if d != 3 or h >= _WIDEST or n * m * pair_seconds < 2 * _TRANSFORM * (transforms + 2):
            return Plan()
        level, probes = math.frexp(h)[1] - 1, _some(targets, seed=1)
        side, kept = _SIDE * 2.0**level, self._kept.get(level, {})
        survey, probes = self._survey - self._origin, probes - self._origin
        both = np.vstack([probes, survey])
        cells = gather(both, side)
        of_probe, of_row = np.split(cells.index, [len(probes)])
        count = partial(np.bincount, minlength=len(cells.counts))
        cubes = np.rint(both[cells.members()] / side).tolist()
        new = np.array([tuple(cube) not in kept for cube in cubes])
        rows, places = count(of_row) * (n / len(survey)), count(of_probe) * (m / len(probes))
        pairs = count(of_probe, neighbours(probes.T, survey.T, 7 * h))
        pairs = pairs * (n / len(survey) * m / len(probes))
        seconds = (transforms + 2) * _TRANSFORM + transforms * _POINT * places
        seconds += new * (_TRANSFORM + _POINT * (3 * rows + n / 50)) / 2  # it will serve again
        chosen = np.flatnonzero((seconds < pairs * pair_seconds) & (rows > 0))
        if not len(chosen):
            return Plan()
        cubes = tuple(tuple(cubes[at]) for at in chosen)
        return Plan(level, cubes, seconds[chosen].sum(), pairs.sum() - pairs[chosen].sum())

    def serving(self, plan: Plan, targets: Floats) -> Iterator[tuple[Patch, Integers]]:
        """Each patch of the plan, with the rows of the targets in its cube."""
        if not plan.cubes:
            return
        recent = [each for each in self._kept.items() if each[0] != plan.level]
        kept, least = self._kept.get(plan.level, {}), 2.0**plan.level
        self._kept = dict([*recent[1 - _KEPT_LEVELS :], (plan.level, kept)])
        for cube in plan.cubes:
            centre, half = self._origin + _SIDE * least * np.array(cube), _SIDE * least / 2
            if (patch := kept.get(cube)) is None:
                rows = _within(self._points, centre, half + 2 * least * _REACH)
                patch = _patch(self._points.take(rows, axis=0), self._strengths(rows), least)
                if len(kept) < _KEPT_PATCHES:
                    kept[cube] = patch
            if len(rows := _within(targets, centre, half)):
                yield patch, rows

    def _strengths(self, rows: Integers) -> Floats | Complexes:
        weights = self._weights[rows]
        return weights if self._values is None else weights * (1 + 1j * self._values[rows])

    @cached_property
    def _survey(self) -> Floats:
        return _some(self._points, seed=0)

    @cached_property
    def _origin(self) -> Floats:
        """The middle of a cube, placed so that a lone cluster is not cut up."""
        return np.median(self._survey, axis=0)


def _some(points: Floats, seed: int) -> Floats:
    if len(points) <= _SURVEYED:
        return points
    return points.take(np.random.default_rng(seed).integers(len(points), size=_SURVEYED), axis=0)


def _within(points: Floats, centre: Floats, half: float) -> Integers:
    """The rows in a cube."""
    rows = np.flatnonzero(abs(points[:, 0] - centre[0]) <= half)
    for axis in 1, 2:
        rows = rows[abs(points[:, axis].take(rows) - centre[axis]) <= half]
    return rows


def _patch(points: Floats, strengths: Floats | Complexes, least: float) -> Patch:
    """The patch of these rows, for bandwidths from `least` up to twice that."""
    centre = np.array([column.min() + column.max() for column in points.T])
    turn = np.linalg.svd(centre[np.newaxis])[2]
    turn *= np.sign(turn[0] @ centre)
    angles = np.column_stack(_angles(_turned(turn, points)))
    low, high = np.array([(each.min(), each.max()) for each in angles.T]).T
    pad = 2 * least * _REACH
    periods = high - low + 2 * pad / np.array([1, math.cos(max(-low[0], high[0]) + pad)])
    middle, shape = (low + high) / 2, tuple((2 * _highest(periods, least) + 1).tolist())

    def transform(angles: Floats, strengths: Floats) -> Complexes:
        places = _places(angles.T, middle, periods)
        return fourier_coefficients(places, strengths, shape, _TOLERANCE)

    return Patch(turn, middle, periods, reduce_chunks(transform, angles, strengths))


def _turned(turn: Floats, points: Floats) -> Floats:
    """Offsets from the centre are turned, so that small angles keep their digits."""
    columns = np.einsum("ij,jm->im", turn, np.subtract(points.T, turn[:1].T, order="C"))
    columns[0] += 1
    return columns.T


def _angles(turned: Floats) -> list[Floats]:
    return [-np.arcsin(turned[:, 2]), np.arctan2(turned[:, 1], turned[:, 0])]


def _places(angles: Iterable[Floats], middle: Floats, periods: Floats) -> list[Floats]:
    scaled = zip(angles, middle, 2 * np.pi / periods, strict=True)
    return [np.clip((angle - zero) * rate, -np.pi, np.pi) for angle, zero, rate in scaled]


def _highest(periods: Floats, h: float) -> Integers:
    return np.ceil(periods * (_REACH / h / (2 * np.pi))).astype(np.int64)
