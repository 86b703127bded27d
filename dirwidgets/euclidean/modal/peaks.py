"""Which peaks of an estimate stand clear of the saddles that join them to higher ones."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from dirwidgets._types import Floats, Integers
from dirwidgets.euclidean.modal.curvature import LEAST_COUNT, Shape
from dirwidgets.euclidean.modal.lattice import Lattice

#: Bonferroni's bound is too cautious for a few pairs that overlap, but not for a hundred peaks. Its
#: factor at each number of peaks was set by simulation on the worst cases: flat densities on a line
#: or a ring, where no path leads around a low place.
_PEAKS, _FACTORS = (4, 150), (0.9, 1.05)


@dataclass(frozen=True, eq=False)
class Peaks:
    """The local maxima on a lattice, highest first.

    Attributes
    ----------
    nodes
        Each peak's node.
    basins
        For each node, the peak that steepest ascent leads to.
    dips
        How far each peak's root count stands above its saddle's, in standard errors. It is 0 for a
        peak with too few data to judge, and infinite for the highest.
    across
        The peak on the other side of that saddle; −1 if only empty space lies around.
    """

    nodes: Integers
    basins: Integers
    dips: Floats
    across: Integers

    @classmethod
    def on(cls, lattice: Lattice, pairs: Integers, shape: Shape) -> "Peaks":
        """From the shape at each node, and the pairs of neighbours."""
        heights = np.sqrt(_lifted(shape.counts, shape.gradients, lattice.step))
        order = np.argsort(-heights, kind="stable")
        ranks = np.argsort(order)
        one, other = ranks[pairs.T]
        higher, lower = np.minimum(one, other), np.maximum(one, other)
        tops, basins = np.unique(_summits(higher, lower, len(ranks)), return_inverse=True)
        saddles, across = _saddles(basins, higher, lower)
        levels = heights[order]
        floors = np.where(across < 0, math.sqrt(lattice.floor), levels[saddles])
        dips = (levels[tops] - floors) / _root_count_errors(shape, order[tops])
        dips[levels[tops] ** 2 < LEAST_COUNT], dips[0] = 0.0, np.inf
        return cls(order[tops], basins[ranks], dips, across)

    def least_dip(self, alpha: float) -> float:
        """The dip that noise gives any pair of a peak and a saddle with probability `alpha`."""
        peaks = max(int(np.count_nonzero(self.dips > 0)), 2)
        factor = float(np.interp(math.log(peaks), np.log(_PEAKS), _FACTORS))
        return factor * math.sqrt(2) * -float(ndtri(alpha / (peaks * (peaks - 1))))

    def distinct(self, alpha: float) -> Integers:
        """The peaks that a significant dip sets apart, and the highest."""
        return np.flatnonzero(self.dips >= self.least_dip(alpha))

    def populations(self, alpha: float) -> Integers:
        """For each node, the place in `distinct` of the peak that it belongs to; −1 if to none."""
        distinct = self.distinct(alpha)
        owners = np.append(self.across, -1)
        owners[distinct] = distinct
        numbers = np.full(len(owners), -1)
        numbers[distinct] = np.arange(len(distinct))
        return numbers[_follow(owners)[self.basins]]


def _lifted(counts: Floats, gradients: Floats, step: float) -> Floats:
    """A count that is surely reached in each node's cell, so that no thin ridge slips between.

    The logarithm of a sum of standard normal kernels curves downwards by at most 1.
    """
    counts = np.maximum(counts, 1e-6)
    slopes = gradients / counts[:, np.newaxis]
    moves = np.clip(slopes, -step / 2, step / 2)
    return counts * np.exp(np.minimum((moves * (slopes - moves / 2)).sum(axis=1), 3))


def _root_count_errors(shape: Shape, nodes: Integers) -> Floats:
    """The standard error of the root count, ½ √(ΣK²/ΣK), at these nodes.

    It is ½·2^(−d/4) where the data are flat, and larger where they are thinner than the kernel.
    The derivatives give the covariance of the kernel-weighted data, taken here to be normal.
    """
    counts = np.maximum(shape.counts[nodes], 1e-6)[:, np.newaxis]
    slopes, bends = shape.gradients[nodes] / counts, shape.hessians[nodes] / counts[..., np.newaxis]
    variances = 1 + np.linalg.eigvalsh(bends - slopes[:, :, np.newaxis] * slopes[:, np.newaxis])
    return 0.5 * (1 + variances.clip(0, 1)).prod(axis=1) ** -0.25


def _summits(higher: Integers, lower: Integers, count: int) -> Integers:
    """Where each node ends up by stepping to its highest neighbour. Nodes are numbered by rank."""
    steps = np.arange(count)
    np.minimum.at(steps, lower, higher)
    return _follow(steps)


def _follow(steps: Integers) -> Integers:
    while ((further := steps[steps]) != steps).any():
        steps = further
    return steps


def _saddles(basins: Integers, higher: Integers, lower: Integers) -> tuple[Integers, Integers]:
    """The node at which a falling level first joins each peak to a higher one, and to which."""
    count = int(basins.max()) + 1
    border = np.flatnonzero(basins[higher] != basins[lower])
    border = border[np.argsort(lower[border], kind="stable")]
    sides = np.sort([basins[higher[border]], basins[lower[border]]], axis=0)
    first = np.sort(np.unique(sides[0] * count + sides[1], return_index=True)[1])
    saddles, across = np.zeros(count, dtype=np.int64), np.full(count, -1)
    leaders = list(range(count))

    def leader(peak: int) -> int:
        while leaders[peak] != peak:
            leaders[peak] = peak = leaders[leaders[peak]]
        return peak

    for node, *peaks in zip(lower[border[first]].tolist(), *sides[:, first].tolist(), strict=True):
        (top, met), (lesser, _) = sorted((leader(peak), peak) for peak in peaks)
        if top != lesser:
            leaders[lesser], saddles[lesser], across[lesser] = top, node, met
    return saddles, across
