"""From kernel-weighted means to a local constant or plane, and whether the data can carry it.

Arrays have the m target points along their last axis. Offsets u are the tangent part of X − x,
divided by the bandwidth.
"""

import math
from dataclasses import dataclass

import numpy as np

from dirwidgets._types import Flags, Floats

#: A plane is not followed further than this many standard deviations from its data's centre.
_FURTHEST = 8.0
#: Nor may its value have more than this many times the variance of one observation.
_NOISIEST = 6.0


@dataclass(frozen=True, eq=False)
class LocalMeans:
    """Means under the kernel's weights about each target, as far as the order asked for.

    Attributes
    ----------
    log_mass
        log Σ w exp(−r), with r = (1 − x·X)/h².
    response
        The mean of y.
    offset, cross : shape (k, m)
        From order 1, the means of u and of y u.
    second, remoteness
        From order 2, the means of u u', shape (k, k, m), and of r.
    frame : shape (k, q + 1, m)
        The tangent axes along which u is measured; None for the ambient axes.
    """

    log_mass: Floats
    response: Floats
    offset: Floats | None = None
    cross: Floats | None = None
    second: Floats | None = None
    remoteness: Floats | None = None
    frame: Floats | None = None


@dataclass(frozen=True, eq=False)
class LocalFit:
    """The fit at each target.

    Observation i has the weight ``w_i exp(−r_i − log_mass) (lift − tilt·X_i)``. For a constant,
    `lift` is 1 and `tilt` is 0. `fragility` is the most by which an error in the means can grow.
    `gradient` and `tilt` have shape (q + 1, m); from means of order 0, they have no rows.
    """

    value: Floats
    supported: Flags
    log_mass: Floats
    lift: Floats
    fragility: Floats
    gradient: Floats
    tilt: Floats


def solve(means: LocalMeans, h: float, q: int, size: float, spread: float) -> LocalFit:
    """The highest-degree fit that the means allow, for `size` observations.

    `spread` is the sample's standard deviation along one axis. A constant's gradient is that of
    the fitted surface, a plane's is its slope, and an unsupported fit has none.
    """
    ones = np.ones(len(means.log_mass))
    log_count = means.log_mass + math.log(size)
    near = log_count > math.log(least_count(q))
    if means.offset is None or means.cross is None:
        empty = np.empty((0, len(ones)))
        return LocalFit(means.response, near, means.log_mass, ones, ones, empty, empty)
    offset = means.offset
    covariance = means.cross - means.response * offset
    if means.second is None or means.remoteness is None:
        gradient = _ambient(covariance * near, means.frame) / h
        level = np.zeros_like(gradient)
        return LocalFit(means.response, near, means.log_mass, ones, ones, gradient, level)

    inverse, least = _inverse(means.second - offset * offset[:, np.newaxis])
    tilt = np.einsum("abm,bm->am", inverse, offset)
    lift = 1 + np.einsum("am,am->m", tilt, offset)
    # The perplexity of the weights: how many equally weighted observations have their entropy.
    effective = np.exp(np.minimum(log_count + means.remoteness, 100))
    planar = near & (effective >= q + 1) & (least > 1e-6 * filled_share(spread, h))
    planar &= lift <= np.minimum(_NOISIEST * effective, 1 + _FURTHEST**2)
    slope = np.where(planar, np.einsum("abm,bm->am", inverse, covariance), 0)
    lift, least = np.where(planar, lift, 1), np.where(planar, least, 1)
    return LocalFit(
        value=means.response - np.einsum("am,am->m", slope, offset),
        supported=planar,
        log_mass=means.log_mass,
        lift=lift,
        fragility=np.sqrt(lift) / np.minimum(least, 1),
        gradient=_ambient(slope, means.frame) / h,
        tilt=_ambient(np.where(planar, tilt, 0), means.frame) / h,
    )


def least_count(q: int) -> float:
    """The least kernel mass, in observations, at which a fit is supported.

    Amid evenly spread data that mass is 2^(−q/2) of their effective number, so this asks for one.
    """
    return 2 ** -min(q / 2, 1000)


def filled_share(spread: float, h: float) -> float:
    """The usual variance of u: 1, unless the kernel is wider than the whole sample."""
    return min(1, spread / h) ** 2


def _ambient(vectors: Floats, frame: Floats | None) -> Floats:
    return vectors if frame is None else np.einsum("am,adm->dm", vectors, frame)


def _inverse(matrices: Floats) -> tuple[Floats, Floats]:
    """The inverses of symmetric matrices, finite even if singular, and their least eigenvalues."""
    tiny = 1e-60
    if len(matrices) == 1:
        return 1 / np.maximum(matrices, tiny), matrices[0, 0]
    if len(matrices) == 2:
        (a, b), (_, c) = matrices
        least = (a + c) / 2 - np.sqrt((a - c) ** 2 / 4 + b * b)
        return np.array([[c, -b], [-b, a]]) / np.maximum(a * c - b * b, tiny**2), least
    values, vectors = np.linalg.eigh(matrices.transpose(2, 0, 1))
    inverses = vectors / np.maximum(values, tiny)[:, np.newaxis] @ vectors.mT
    return inverses.transpose(1, 2, 0), values[:, 0]
