"""Whether two samples differ anywhere: ∫(f₁ − f₂)², judged by permuting the labels."""

import math
from typing import Any, NamedTuple

import numpy as np
from scipy.special import chdtri

from dirwidgets._types import Floats, Integers, Seed
from dirwidgets.engine.cells import Cells, gather_at_most
from dirwidgets.engine.pairs import PairSums
from dirwidgets.engine.progress import progress
from dirwidgets.engine.tree import build_tree
from dirwidgets.inference.relabelling import Relabellings, pair_variance
from dirwidgets.inference.resampling import resampling_pvalues
from dirwidgets.inference.shared_kernel import SharedKernel, freedom, is_axial
from dirwidgets.inputs.sample import DirectionalSample

#: Up to this many rows, or beyond this dimension, the permutations move no row to a cell's centre.
MOST_EXACT_ROWS, MOST_GATHERED_DIMENSIONS = 2000, 4
_MOST_CELLS = 40_000
#: The share of the kernel's mass that the permutations may leave out.
_TAIL = 1e-4


class Distance(NamedTuple):
    """T = ψ₁₁ + ψ₂₂ − 2ψ₁₂, and T as a share of ψ₁₁ + ψ₂₂."""

    statistic: float
    separation: float


def pair_bandwidth(kernel: SharedKernel) -> Any:
    """The normal-scale bandwidth for ∫f², from the pooled rows alone and so blind to the labels."""
    pooled = kernel.pooled
    points, variance = pooled.points, pair_variance(len(pooled), freedom(pooled))
    if isinstance(pooled, DirectionalSample):
        if pooled.axial:
            spread = 1 - np.linalg.eigvalsh(points.T @ points / len(points))[-1]
        else:
            spread = points.var(axis=0).sum()
        return math.sqrt(variance * max(spread, 1e-14) / pooled.q)
    # One wild value would otherwise widen the kernel until it hid every difference.
    low, middle, high = np.quantile(pooled.thinned(20_000).points, [0.05, 0.5, 0.95], axis=0)
    reach = np.where(high > low, 5 * (high - low), np.inf)
    tamed = np.clip(points - middle, -reach, reach)
    matrix = variance * np.atleast_2d(np.cov(tamed, rowvar=False))
    units = np.sqrt(np.diag(matrix))
    if units.all() and np.linalg.eigvalsh(matrix / np.outer(units, units))[0] > 1e-10:
        return matrix
    return kernel.bandwidth  # constant or collinear columns pass only with the user's own


def distance(kernel: SharedKernel) -> Distance:
    """The unbiased estimate of ∫(f₁ − f₂)², in which no row is paired with itself."""
    own = sum(
        (kernel.counts(which, sample.points).mean() - 1) / (len(sample) - 1)
        for which, sample in enumerate(kernel.samples)
    )
    x, y = kernel.samples
    difference = own - 2 * kernel.counts(0, y.points).mean() / len(x)
    with np.errstate(over="ignore"):  # densities in a thousand dimensions exceed any float
        statistic = difference * np.exp(kernel.log_peak) if difference else 0.0
    return Distance(float(statistic), float(np.clip(difference / max(own, 1e-300), 0, 1)))


def permutation_pvalue(kernel: SharedKernel, n_resamples: int, rng: Seed) -> float:
    """The share of labellings that differ as much as the observed one.

    A large sample's rows are first moved to the centres of small cells. That does not depend on
    the labels, and the observed labelling is treated like the others, so the test stays exact.
    """
    positions = kernel.positions(kernel.pooled.points)
    cells = _cells(positions, freedom(kernel.pooled))
    centres = cells.means(positions)
    # Numbered along the tree, the cells after a block of rows are few of those near it.
    order = build_tree(centres).order
    index = np.argsort(order)[cells.index]
    rows = np.argsort(index)
    cells, centres = Cells(index[rows], cells.counts[order]), centres[order]
    labels = Relabellings((rows >= len(kernel.samples[0])).astype(np.int64), n_resamples, rng)

    count, pairs = len(centres), PairSums(kernel.both_ends(centres))
    reach = chdtri(freedom(kernel.pooled), _TAIL) if len(positions) > MOST_EXACT_ROWS else np.inf
    own = 1 + is_axial(kernel.pooled) * np.exp(-2 * (centres**2).sum(axis=1))
    batches = labels.batches(count)

    def information(batch: slice) -> Floats:
        excess = labels.excess(cells, batch)
        smoothed, neighbours = np.zeros_like(excess), np.zeros(count)

        def add(rows: Integers, columns: Integers, distances: Floats) -> None:
            later = columns % count >= rows.min()
            columns = columns[later] % count
            half = np.exp(-0.5 * np.minimum(distances[:, later], 120), dtype=np.float32)
            half *= np.sign(columns - rows[:, np.newaxis], dtype=np.float32) / 2 + 0.5
            smoothed[rows, 0] += half @ excess[columns, 0]
            fresh = int(np.count_nonzero(neighbours[rows] == 0))  # a row's first block counts
            neighbours[rows] += half @ cells.counts[columns] + np.finfo(float).tiny
            advance(fresh)

        pairs.for_blocks(add, centres, reach=reach)
        return labels.information(excess, smoothed, cells.counts, neighbours, own)

    with progress("Permuting", count * len(batches)) as advance:
        values = np.concatenate([information(batch) for batch in batches])
    # Labellings that tie, as in tiny or rounded samples, differ by single-precision rounding.
    slack = 1e-5 * values.std() + 1e-7 * labels.pair_weights.max() * len(positions)
    return float(resampling_pvalues(values[0] - slack, values[1:]))


def _cells(positions: Floats, dimension: int) -> Cells:
    if len(positions) <= MOST_EXACT_ROWS or dimension > MOST_GATHERED_DIMENSIONS:
        return Cells.apart(len(positions))
    return gather_at_most(positions, 0.5, _MOST_CELLS)[0]
