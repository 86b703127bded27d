"""The covariance matrix that gives a selector its scale. Both versions are affine equivariant."""

from functools import partial
from typing import NamedTuple

import numpy as np

from dirwidgets._types import Flags, Floats
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.engine.pairs import PairSums
from dirwidgets.engine.tensors import kronecker_places
from dirwidgets.engine.whitening import Whitening, reach
from dirwidgets.euclidean.matrices import (
    SINGULAR,
    at_least,
    correlations,
    greatest_ratio,
    lower_root,
)
from dirwidgets.inputs.sample import Sample

#: Outliers lie beyond this Mahalanobis distance, and beyond all but this share of a normal density.
_OUTLYING, _NORMAL_TAIL = 8.0, 1e-11
#: Values this many interquartile ranges away would drown the others in rounding errors.
_ABSURD = 1e5
_TRIMMED_ROWS, _LOCAL_ROWS = 4096, 400
#: The cloud is made of far clusters if, in some direction, its variance is this many times theirs.
_FAR_APART = 50.0
#: If outliers make up this share, a smaller ratio shows that the tails still inflate the variance.
_TAIL_SHARE, _DENSE_CORE = 0.002, 3.0


class DegenerateError(ValueError):
    """The sample has no spread in some direction."""


class Spread(NamedTuple):
    """A sample, its covariance without outliers, and whether there are many of those."""

    sample: Sample
    cov: Floats
    heavy_tailed: bool = False


def trimmed_spread(sample: Sample) -> Spread:
    """The sample covariance, without outliers; a clear error if it is singular."""
    n, d = len(sample), sample.dimension
    if n <= d or sample.size < 1 + 1e-6:
        raise DegenerateError(
            f"x has too few rows ({min(n, sample.size):.3g}) to choose a bandwidth in {d}-D. "
            f"Give at least {d + 1} different rows that have weight, or the bandwidth itself."
        )
    some = sample.thinned(_TRIMMED_ROWS)
    ranked = np.sort(some.points, axis=0)
    middle, quartiles = ranked[len(some) // 2], ranked[-1 - len(some) // 4] - ranked[len(some) // 4]
    spreads = np.where(quartiles > 0, quartiles, ranked[-1] - ranked[0])
    if (spreads > 1e140).any() or ((spreads > 0) & (spreads < 1e-140)).any():
        raise ValueError(f"x has columns of spread {spreads}, too extreme to square. Rescale them.")
    coarse = Whitening(middle, np.diag(np.where(spreads > 0, spreads, 1.0)))

    fit = _fit(some, coarse, _ABSURD)
    if not _regular(fit[1]):  # a few rows may be all that gives the cloud its thickness
        cov = _fit(sample, coarse, np.inf)[1]
        _check_spread(cov, sample.names)
        return Spread(sample, cov)
    radius = max(_OUTLYING, reach(d, 0, _NORMAL_TAIL))
    for _ in range(100):
        trimmed = _fit(some, Whitening(fit[0], lower_root(fit[1])), radius)
        if not _regular(trimmed[1]) or trimmed[2] == fit[2]:
            break
        fit = trimmed
    heavy_tailed = len(some) - fit[2] > max(3, _TAIL_SHARE * len(some))
    if len(some) < n:
        trimmed = _fit(sample, Whitening(fit[0], lower_root(fit[1])), radius)
        fit = trimmed if _regular(trimmed[1]) else fit
    return Spread(sample, fit[1], heavy_tailed)


def local_covariance(spread: Spread, floor: Floats) -> Floats:
    """The covariance within far clusters, or within a heavy-tailed cloud's core; else the whole's.

    Weighted by a kernel of covariance G, differences between draws from N(μ, Σ) have the covariance
    (G⁻¹ + Σ⁻¹/2)⁻¹. Solving that for Σ, again and again with G a fraction of the last Σ, closes in
    on the clusters. It finds none if it never settles, as under ties, or leaves many rows alone.
    """
    some, cov, d = spread.sample.thinned(_LOCAL_ROWS), spread.cov, len(spread.cov)
    needed = _DENSE_CORE if spread.heavy_tailed else _FAR_APART
    fraction, local, rows = max(d / 8, 0.25), cov, np.arange(len(some))
    origin = np.median(some.points, axis=0)
    previous = cov
    for _ in range(12):
        kernel = Whitening(origin, lower_root(at_least(fraction * local, floor)))
        points = kernel.rows(some.points)
        pairs = PairSums(points, some.shares)
        moments = pairs.moments(points, 1.0, order=2, leave_out=rows, tolerance=1e-7)[:, 0]
        if some.shares[moments[:, 0] * len(some) > 0.5].sum() < 0.7:
            return previous if spread.heavy_tailed else cov
        totals = some.shares @ moments
        second = totals[1 + d :][kronecker_places(d, 2)].reshape(d, d) / totals[0]
        variances, turn = np.linalg.eigh(second)
        variances = np.clip(variances, 1e-3, 0.9)
        root = kernel.root @ turn * np.sqrt(variances / (2 - 2 * variances))
        previous, local = local, at_least(root @ root.T, floor)
        if not _regular(local, 100 * SINGULAR):
            break
        if greatest_ratio(previous, local) < 1.4:
            return local if greatest_ratio(cov, local) > needed else cov
    return cov


def _fit(sample: Sample, frame: Whitening, radius: float) -> tuple[Floats, Floats, int]:
    """The mean, covariance and number of the rows within a radius, in a frame's coordinates."""
    sums = reduce_chunks(partial(_sums_within, frame, radius), sample.points, sample.weights)
    d, (count, weight, squares) = sample.dimension, sums[:3]
    if not weight:
        return frame.origin, np.zeros((d, d)), 0
    mean = sums[3 : 3 + d] / weight
    own_pairs = 1 / (sample.size * weight) if sample.tallied else squares / weight**2
    cov = (sums[3 + d :].reshape(d, d) / weight - np.outer(mean, mean)) / max(1 - own_pairs, 1e-9)
    cov = frame.root @ cov @ frame.root.T
    return frame.restored(mean), (cov + cov.T) / 2, int(count)


def _sums_within(frame: Whitening, radius: float, points: Floats, weights: Floats | None) -> Floats:
    """The count, Σw, Σw², Σwu and Σwuu', in one vector."""
    u = frame.columns(points)
    inside = np.einsum("ij,ij->j", u, u) < radius**2
    if not inside.all():
        u, weights = u.compress(inside, axis=1), None if weights is None else weights[inside]
    count = u.shape[1]
    masses = [count, count] if weights is None else [weights.sum(), (weights * weights).sum()]
    weighted = u if weights is None else u * weights
    return np.r_[count, masses, weighted.sum(axis=1), np.einsum("ik,jk->ij", weighted, u).ravel()]


def _regular(cov: Floats, least: float = SINGULAR) -> bool:
    positive = np.isfinite(cov).all() and cov.diagonal().min() > 0
    return bool(positive and np.linalg.eigvalsh(correlations(cov))[0] > least)


def _check_spread(cov: Floats, names: tuple[str, ...] | None) -> None:
    def listed(chosen: Flags) -> str:
        labels = [repr(names[at]) if names else str(at) for at in np.flatnonzero(chosen)]
        head = ", ".join(labels[:-1])
        return (
            f"Columns {head} and {labels[-1]} of x are" if head else f"Column {labels[0]} of x is"
        )

    if (constant := ~(cov.diagonal() > 0)).any():
        raise DegenerateError(
            f"{listed(constant)} constant, so no bandwidth can be chosen from the data. "
            "Drop what is constant, or give the bandwidth yourself."
        )
    if not _regular(cov):
        variances, directions = np.linalg.eigh(correlations(cov))
        involved = (
            abs(directions[:, variances <= max(2 * SINGULAR, variances[0])]).max(axis=1) > 1e-4
        )
        raise DegenerateError(
            f"{listed(involved)} collinear: one is a linear function of the rest, so the points "
            "have no density. Drop one of them, or give the bandwidth yourself."
        )
