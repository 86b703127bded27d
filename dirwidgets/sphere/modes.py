"""The local maxima of a kernel estimate, found by climbing from the data."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine import radial_kernels
from dirwidgets.engine.cells import close_pairs, gather
from dirwidgets.engine.pairs import PairSums
from dirwidgets.inputs.tables import dense
from dirwidgets.sphere.kernels import EPANECHNIKOV, VMF, Kernel
from dirwidgets.sphere.smoother import Smoother

#: Up to this many rows every one is a start. Beyond, only those that top their neighbours are.
_EVERY_ROW = 500
_MOST_CANDIDATES, _MOST_CANDIDATES_ABOVE_S2 = 2**20, 2000
_MOST_NEWTON_DIMENSIONS = 12
_MOST_STEPS = 500
#: A larger sample is climbed in binned form first, so that it serves only for the last steps.
_MOST_ROWS_UNBINNED = 50_000


def find_modes(smoother: Smoother, kernel: Kernel, h: float, most: int | None) -> Floats:
    """The modes as unit vectors, highest first; one end of each axis."""
    sample = smoother.sample
    width = min(h * kernel.spread(sample.q), 0.5)
    exact = kernel == VMF and sample.dimension <= _MOST_NEWTON_DIMENSIONS
    # A kernel with a kink leaves many slight bumps around each real peak.
    climb, apart = (_newton, width / 10) if exact else (_mean_shift, width)
    points = _starts(smoother, kernel, h, width, most)
    sources = [(sample.points, smoother.pairs)]
    if sample.q <= 2 and len(sample) > _MOST_ROWS_UNBINNED:
        sources.insert(0, smoother.binned(kernel, h))
    for rows, sums in sources:
        points = climb(_Slopes(rows, sums, sample.axial, kernel, h), width, points)
        if sample.q <= 2:
            points = points[gather(points, apart / 4).members()]
        heights = smoother.log_density(kernel, h, points)
        points = _highest_around(points, heights, apart, sample.axial)
    return points[:most]


class _Slopes(NamedTuple):
    """The sample, or a stand-in for it, and the smoothing whose slopes are climbed."""

    rows: Floats
    sums: PairSums
    axial: bool
    kernel: Kernel
    h: float


def _starts(smoother: Smoother, kernel: Kernel, h: float, width: float, most: int | None) -> Floats:
    sample = smoother.sample
    low = sample.q <= 2
    points = dense(sample.thinned(_MOST_CANDIDATES if low else _MOST_CANDIDATES_ABOVE_S2).points)
    if len(points) <= _EVERY_ROW:
        return points
    if low:
        points = points[gather(points, width / (8 if sample.q == 1 else 2)).members()]
    heights = (smoother.density if low else smoother.log_density)(kernel, h, points)
    tops = _highest_around(points, heights, width * (0.2 if sample.q == 1 else 0.8), sample.axial)
    return tops if most is None else tops[: 4 * most + 16]


def _highest_around(points: Floats, heights: Floats, radius: float, axial: bool) -> Floats:
    """The points with none higher within `radius`, highest first."""
    points = points[np.argsort(-heights, kind="stable")]
    close = close_pairs(np.vstack([points, -points]) if axial else points, radius) % len(points)
    return np.delete(points, close.max(axis=1), axis=0)


def _newton(slopes: _Slopes, width: float, starts: Floats) -> Floats:
    """Newton's method on log f, in steps that shrink when they fail to climb."""
    points, radii = starts.copy(), np.full(len(starts), width / 2)
    heights, steps, bends = _newton_steps(slopes, points)
    for _ in range(_MOST_STEPS):
        lengths = np.linalg.norm(steps, axis=1)
        active = np.flatnonzero(np.minimum(lengths, radii) > 1e-6 * width + 1e-15)
        if not len(active):
            break
        taken = np.minimum(lengths[active], radii[active])
        tried = _unit(points[active] + steps[active] * (taken / lengths[active])[:, np.newaxis])
        found = _newton_steps(slopes, tried)
        climbed = found[0] >= heights[active] * (1 - 1e-10)
        radii[active] = np.where(climbed, np.minimum(2 * taken, width / 2), taken / 4)
        for kept, new in zip((points, heights, steps, bends), (tried, *found), strict=True):
            kept[active[climbed]] = new[climbed]
    # A start of perfect symmetry stays on its saddle. If all do, the estimate is flat.
    return points[bends < 0] if (bends < 0).any() else points[:1]


def _newton_steps(slopes: _Slopes, points: Floats) -> tuple[Floats, Floats, Floats]:
    """The height, the step uphill, and the greatest curvature of log f in the tangent plane."""
    d, h = points.shape[1], slopes.h
    moments = slopes.sums.moments(points, h, order=2)[:, 0]
    if slopes.axial:
        opposite = slopes.sums.moments(-points, h, order=2)[:, 0]
        opposite[:, 1 : d + 1] *= -1
        moments += opposite
    heights = moments[:, 0]
    moments = moments / np.maximum(heights, 1e-300)[:, np.newaxis]
    slope, hessian = moments[:, 1 : d + 1], np.empty((len(points), d, d))
    row, column = np.triu_indices(d)
    hessian[:, row, column] = hessian[:, column, row] = moments[:, d + 1 :]
    hessian -= slope[:, :, np.newaxis] * slope[:, np.newaxis]
    hessian -= (1 + h * (slope * points).sum(axis=1))[:, np.newaxis, np.newaxis] * np.eye(d)
    tangents = np.linalg.qr(points[:, :, np.newaxis], mode="complete").Q[:, :, 1:]
    bends, turns = np.linalg.eigh(tangents.mT @ hessian @ tangents)
    axes = tangents @ turns
    along = np.einsum("nij,ni->nj", axes, slope) / np.maximum(np.abs(bends), 1e-14)
    return heights, h * np.einsum("nij,nj->ni", axes, along), bends[:, -1]


def _mean_shift(slopes: _Slopes, width: float, starts: Floats) -> Floats:
    """Move each point towards the mean direction under the weights −L′, until it rests."""
    pull = _pull(slopes)
    points, before, gains = starts.copy(), np.zeros_like(starts), np.ones(len(starts))
    active: Integers = np.arange(len(points))
    for turn in range(_MOST_STEPS):
        here = points[active]
        means = pull(here)
        if slopes.axial:
            means -= pull(-here)
        shifts = _unit(np.where(means.any(axis=1, keepdims=True), means, here)) - here
        lengths = np.linalg.norm(shifts, axis=1)
        # On a gentle slope the shifts are tiny, so stretch them for as long as they agree.
        onward = ((shifts * before[active]).sum(axis=1) > 0) & (turn < _MOST_STEPS // 5)
        gain = np.where(onward, 1.5 * gains[active], gains[active] / 4)
        gains[active] = gain = np.clip(gain, 1, np.maximum(width / 4 / (lengths + 1e-300), 1))
        points[active], before[active] = _unit(here + gain[:, np.newaxis] * shifts), shifts
        active = active[lengths > 1e-5 * width + 1e-15]
        if not len(active):
            break
    return points


def _pull(slopes: _Slopes) -> Callable[[Floats], Floats]:
    """The function that gives Σ −L′ x at each of some points."""
    moments = partial(slopes.sums.moments, bandwidth=slopes.h, kernel=_shadow(slopes.kernel))
    if slopes.rows.shape[1] > _MOST_NEWTON_DIMENSIONS:
        rows = dense(slopes.rows)
        return lambda points: moments(points, values=rows)[:, 1:, 0]

    def pull(points: Floats) -> Floats:
        sums = moments(points, order=1)[:, 0]
        return sums[:, :1] * points + slopes.h * sums[:, 1:]

    return pull


def _shadow(kernel: Kernel) -> radial_kernels.Profile:
    if kernel in (VMF, EPANECHNIKOV):
        return radial_kernels.GAUSSIAN if kernel == VMF else radial_kernels.FLAT
    return radial_kernels.Profile(partial(_fall, kernel.log_profile), kernel.profile.support)


def _fall(log_profile: Callable[[Floats], Floats], r: Floats) -> Floats:
    """−L′(r) up to a factor. The trace of L lets a flat kernel climb to its points' mean."""
    return np.exp(log_profile(r)) * (1 + 1e-10) - np.exp(log_profile(r + 1e-5))


def _unit(vectors: Floats) -> Floats:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
