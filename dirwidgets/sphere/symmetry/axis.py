"""The axis of symmetry, estimated so as to suit a cap, opposite caps, a girdle or a cone.

Each shape has its own natural estimator. The one whose symmetric model fits best names the axis.
Of those that agree with it, the one with the least standard error is returned.
"""

import math
import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.special import chdtrc

from dirwidgets._types import Floats
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.inputs.points import as_direction
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.inputs.tables import dense
from dirwidgets.inputs.vectors import frozen
from dirwidgets.sphere.symmetry.frame import (
    MOST_COORDINATES,
    check_coordinates,
    colatitudes,
    folded,
)
from dirwidgets.threads import serial_blas

_MOST_ROWS_COMPARED = 2000
_ROUNDING = 1e-13
#: From this error on, in radians, the choice among estimators is partly chance.
_DOUBTFUL = 0.25
_GIRDLE = "pole of the girdle"


@dataclass(frozen=True, eq=False, repr=False)
class AxisEstimate:
    """A unit vector, the name of its estimator, and its root mean square error in radians.

    It is `by_chance` if the sample's mean and scatter are like those of a uniform sample. If it
    is poorly determined, `rivals` are the other estimates that agree with it within their errors.
    """

    vector: Floats
    name: str
    error: float
    by_chance: bool = False
    rivals: tuple["AxisEstimate", ...] = ()

    def __repr__(self) -> str:
        return f"AxisEstimate({self.name}, standard error {math.degrees(self.error):.2g}°)"


def settle_axis(sample: DirectionalSample, axis: Any) -> tuple[Floats, AxisEstimate | None]:
    """The unit vector for a user's `axis` option, and the estimate behind it if it is not given."""
    if axis is None:
        axis = estimate_axis(sample)
        if axis.by_chance:
            warnings.warn(
                "x has no clearly preferred axis: its mean and scatter are like those of a uniform "
                "sample of this size, so the estimated axis is mostly chance. Give one with axis=.",
                stacklevel=3,
            )
    if isinstance(axis, AxisEstimate):
        as_direction(axis.vector, sample.q, "axis")
        return axis.vector, axis
    return as_direction(axis, sample.q, "axis"), None


def estimate_axis(sample: DirectionalSample) -> AxisEstimate:
    """What `find_axis` finds, or an error that says why there is nothing."""
    check_coordinates(sample.dimension, "Estimating an axis", ", or give the axis")
    if (found := find_axis(sample)) is None:
        raise ValueError(
            "x has no preferred axis: it has no mean direction, and no principal axis stands out. "
            "Give one with axis=, or use DirectionalKDE, which assumes no symmetry."
        )
    return found


def find_axis(sample: DirectionalSample) -> AxisEstimate | None:
    """The axis about which the sample is most nearly symmetric, pointing to its fuller side."""
    if sample.dimension > MOST_COORDINATES:
        return None
    few = sample.thinned(_MOST_ROWS_COMPARED)
    with serial_blas():
        mean, scatter = _moments(sample)
        candidates = _candidates(few, sample.size, mean, scatter)
    if not candidates:
        return None
    fittest = max(candidates, key=lambda candidate: _fit(few, candidate))
    agreeing = [candidate for candidate in candidates if _agree(candidate, fittest)]
    # The first candidate keeps its place against a rival that is no better but for noise.
    best = min(agreeing, key=lambda each: each.error * (0.9 if each is candidates[0] else 1))
    vector = frozen(_oriented(best.vector, mean))
    by_chance = best.error > 0.1 and _looks_uniform(sample, mean, scatter)
    rivals = tuple(
        AxisEstimate(frozen(_oriented(each.vector, mean)), each.name, each.error, by_chance)
        for each in candidates
        if best.error > _DOUBTFUL and each is not best and _agree(each, best)
    )
    return AxisEstimate(vector, best.name, best.error, by_chance, rivals)


def _moments(sample: DirectionalSample) -> tuple[Floats, Floats]:
    """The mean vector, which is zero for axes, and the mean of x x'."""
    sums = reduce_chunks(_moment_sums, sample.points, sample.weights)
    sums /= len(sample) if sample.weights is None else 1
    return sums[0] * (not sample.axial), sums[1:]


def _moment_sums(points: Any, weights: Floats | None) -> Floats:
    weighted = points if weights is None else points * weights[:, np.newaxis]
    products = weighted.T @ points
    totals = np.ones(points.shape[0]) @ weighted
    return np.vstack([totals, dense(products)])


def _candidates(
    few: DirectionalSample, size: float, mean: Floats, scatter: Floats
) -> list[AxisEstimate]:
    """Each estimator that is defined, with the error that it would have under symmetry.

    Every one of them is tilted by the mean of a factor times the part of x across the axis,
    divided by a length: that of the mean, or the gap between two eigenvalues.
    """
    found = []

    def add(name: str, vector: Floats, length: float, offset: float | None) -> None:
        if length > _ROUNDING:
            angles = colatitudes(few.points, vector)
            factor = 1.0 if offset is None else np.cos(angles) - offset
            variance = few.shares @ (factor * np.sin(angles)) ** 2 / size
            found.append(AxisEstimate(vector, name, math.sqrt(variance) / length))

    length = float(np.linalg.norm(mean))
    add("mean direction", mean / max(length, _ROUNDING), length, None)
    values, vectors = np.linalg.eigh(scatter)
    add("major axis", vectors[:, -1], values[-1] - values[-2], 0.0)
    # Some plane passes close to any few points, so planes are fitted only to more.
    if size >= 3 * few.dimension:
        add(_GIRDLE, vectors[:, 0], values[1] - values[0], 0.0)
    if size >= 10 * (few.dimension if few.q > 1 else 1) and not few.axial:
        values, vectors = np.linalg.eigh(scatter - np.outer(mean, mean))
        offset = float(mean @ vectors[:, 0])
        if few.q > 1:
            add("axis of the cone", vectors[:, 0], values[1] - values[0], offset)
        elif offset**2 > 4 * values[0] and _has_two_modes(few, vectors[:, 1], values[1]):
            # The modes are clearly not opposite. Unlike the mean, this leans to neither.
            add("bisector of the modes", vectors[:, 0], values[1] - values[0], offset)
    return found


def _has_two_modes(few: DirectionalSample, along: Floats, variance: float) -> bool:
    """Whether the rows are like two points, of which the lesser has over 15% of the weight.

    Kurtosis less squared skewness is 1 for any two points, 1.8 for an even spread, 3 for a normal.
    """
    places = few.points @ along
    places = (places - few.shares @ places) / math.sqrt(max(variance, _ROUNDING**2))
    skewness, kurtosis = few.shares @ places**3, few.shares @ places**4
    return bool(kurtosis - skewness**2 < 1.4 and abs(skewness) < 2)


def _fit(few: DirectionalSample, candidate: AxisEstimate) -> float:
    """The mean log density, less a constant, by the narrowest zone of √n rows around each row."""
    angles = folded(colatitudes(few.points, candidate.vector), few.axial)
    order = np.argsort(angles)
    angles, shares, k = angles[order], few.shares[order], max(round(math.sqrt(len(few))), 1)
    if len(few) <= k:
        return 0.0
    # Tied angles would make zones of no width, which would outweigh all others.
    widths = np.maximum(angles[k:] - angles[:-k], _ROUNDING + np.ptp(angles) / k / 50)
    below = np.cumsum(shares)
    densities = np.pad((below[k:] - below[:-k] + _ROUNDING) / widths, k)
    densest = sliding_window_view(densities, k + 1).max(axis=1)
    sines = np.maximum(np.sin(angles), widths.min())
    # On the circle, opposite caps are also a girdle; the axis through them is the natural one.
    handicap = few.size**-0.5 if few.q == 1 and candidate.name == _GIRDLE else 0.0
    return float(shares @ (np.log(densest) - (few.q - 1) * np.log(sines)) - handicap)


def _agree(one: AxisEstimate, other: AxisEstimate) -> bool:
    sine = np.linalg.norm(one.vector - (one.vector @ other.vector) * other.vector)
    return bool(sine <= 4 * math.hypot(one.error, other.error) + _ROUNDING)


def _looks_uniform(sample: DirectionalSample, mean: Floats, scatter: Floats) -> bool:
    """Whether neither Rayleigh's test nor Bingham's rejects uniformity, at the 1% level."""
    d = sample.dimension
    rayleigh = chdtrc(d, sample.size * d * (mean @ mean))
    excess = max((scatter**2).sum() - 1 / d, 0)
    bingham = chdtrc((d - 1) * (d + 2) / 2, sample.size * d * (d + 2) / 2 * excess)
    return bool(min(rayleigh, bingham) > 0.01)


def _oriented(axis: Floats, mean: Floats) -> Floats:
    lean = mean @ axis
    return axis * np.sign(lean if abs(lean) > _ROUNDING else axis[np.abs(axis).argmax()])
