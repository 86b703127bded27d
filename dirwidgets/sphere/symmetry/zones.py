"""Sums of ring kernels over a sample's colatitudes, at a cost nearly free of the sample's size.

The sorted colatitudes are cut into zones of 16. Four neighbouring zones are then replaced by 16
weighted nodes that give every polynomial of degree 15 the same sum, and so on upwards. A sum uses
the coarsest zones on which its kernel is a polynomial to within the tolerance. That tolerance is
relative to each sum itself, so logarithms are right in the farthest tail.
"""

import math
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.compiled import compiled
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.sphere.symmetry.chebyshev import ORDER, analysis, panel_nodes, roughness
from dirwidgets.sphere.symmetry.frame import colatitudes, folded
from dirwidgets.sphere.symmetry.rings import Ring
from dirwidgets.threads import slices, thread_map

#: The tolerance that makes sums right to nine digits.
EXACT = 2e-10

_BRANCHES = 4
_TARGETS_PER_BLOCK = 512


class _Level(NamedTuple):
    """Zones as rows of rising angles with their weights, and the log of each row's mass."""

    angles: Floats
    weights: Floats
    log_masses: Floats


class Zones:
    """Weighted colatitudes, held as rising `angles` with `shares` that sum to 1."""

    def __init__(self, angles: Floats, shares: Floats | None = None) -> None:
        if shares is None:
            self.angles, self.shares = np.sort(angles), np.full(len(angles), 1 / len(angles))
        else:
            order = np.argsort(angles)
            self.angles, self.shares = angles[order], shares[order]

    def log_sums(self, ring: Ring, at: Floats, tolerance: float = EXACT, power: int = 1) -> Floats:
        """log Σ share · k(a, b)^power at each colatitude a."""
        block = partial(self._log_sums, self._levels, ring, tolerance, power)
        parts = thread_map(block, [at[part] for part in slices(len(at), _TARGETS_PER_BLOCK)])
        return np.concatenate([np.empty(0), *parts])

    def quantiles(self, shares: Floats) -> Floats:
        """The angles below which these shares lie."""
        rows = np.searchsorted(self._below, shares)
        rows = np.unique(np.clip(np.add.outer([-2, -1, 0], rows), 0, len(self.angles) - 1))
        return np.interp(shares, self._below[rows] + self.shares[rows] / 2, self.angles[rows])

    def masses(self, edges: Floats) -> Floats:
        """The share between each of these rising edges and the next, which must cover all."""
        return np.diff(self._below[np.searchsorted(self.angles, edges[1:-1])], prepend=0, append=1)

    def binned(self, width: float) -> tuple["Zones", Integers]:
        """The rows in each cell of this width, merged at their mean; and the first row of each."""
        starts = np.flatnonzero(np.diff(np.floor(self.angles / width), prepend=-1))
        shares = np.add.reduceat(self.shares, starts)
        return Zones(np.add.reduceat(self.shares * self.angles, starts) / shares, shares), starts

    @cached_property
    def _below(self) -> Floats:
        return np.cumulative_sum(self.shares, include_initial=True)

    @cached_property
    def _levels(self) -> list[_Level]:
        angles, weights = _rows(self.angles, self.shares, ORDER)
        levels = [_Level(angles, weights, np.empty(0))]
        masses = weights @ np.ones(ORDER)
        while len(angles) > 1:
            angles, weights = _rows(angles.ravel(), weights.ravel(), _BRANCHES * ORDER)
            moments = np.empty((len(angles), ORDER))
            _fill_moments(angles, weights, np.empty((3, _BRANCHES * ORDER)), moments)
            angles, weights = panel_nodes(angles[:, 0], angles[:, -1]), moments @ analysis().T
            masses = np.add.reduceat(masses, np.arange(0, len(masses), _BRANCHES))
            levels.append(_Level(angles, weights, np.log(np.maximum(masses, 1e-320))))
        return levels

    def _log_sums(
        self, levels: list[_Level], ring: Ring, tolerance: float, power: int, at: Floats
    ) -> Floats:
        least, first, last = self._windows(ring, tolerance, power, at)
        # Rounding of the nodes puts a floor under the tolerance, for very narrow kernels.
        spans = np.maximum(np.abs(self.angles[last] - at), np.abs(at - self.angles[first]))
        slack = np.log(tolerance + 4e-16 * (at + spans) * spans / ring.width**2)
        widest = ring.width * (2.2 if tolerance < 1e-6 else 7) / math.sqrt(power)
        entry = np.ceil(np.log(np.maximum((last - first) / (3 * ORDER), 1)) / np.log(_BRANCHES))

        targets = rows = np.empty(0, dtype=np.int64)
        terms = []
        for depth in range(int(entry.max()), -1, -1):
            level, size = levels[depth], ORDER * _BRANCHES**depth
            # The zones that proved too coarse are split, and joined by those of new targets.
            fresh = np.flatnonzero(entry == depth)
            targets = np.repeat(np.append(targets, fresh), _BRANCHES)
            rows = np.append(_BRANCHES * rows, first[fresh] // size)
            rows = (rows[:, np.newaxis] + np.arange(_BRANCHES)).ravel()
            within = (first[targets] // size <= rows) & (rows <= last[targets] // size)
            targets, rows = targets[within], rows[within]

            coarse = (level.angles[rows, -1] - level.angles[rows, 0] > widest) & (depth > 0)
            tried = np.flatnonzero(~coarse)
            who, which = targets[tried], rows[tried]
            logs = power * ring.log(at[who, np.newaxis], level.angles[which])
            if depth == 0:
                with np.errstate(divide="ignore"):
                    logs += np.log(level.weights[which])
            top = np.maximum(logs.max(axis=1), -1e300)
            values = np.exp(logs - top[:, np.newaxis])
            if depth == 0:
                terms.append((who, top, values.sum(axis=1)))
                break
            masses = level.log_masses[which]
            np.maximum.at(least, who, masses + np.minimum(logs[:, 0], logs[:, -1]))
            error = masses + top + np.log(roughness(values) + 1e-16)
            good = (error <= least[who] + slack[who]) | (top == -1e300)
            sums = np.einsum("ij,ij->i", values, level.weights[which]) / np.exp(masses)
            terms.append((who[good], (top + masses)[good], sums[good]))
            coarse[tried[~good]] = True
            targets, rows = targets[coarse], rows[coarse]
        return _log_totals(len(at), *map(np.concatenate, zip(*terms, strict=True)))

    def _windows(
        self, ring: Ring, tolerance: float, power: int, at: Floats
    ) -> tuple[Floats, Integers, Integers]:
        """A lower bound on each log sum, and the first and last of the angles that matter to it."""
        end = len(self.angles) - 1
        beside = np.clip(np.searchsorted(self.angles, at) - np.array([[1], [0]]), 0, end)
        least = power * ring.log(at, self.angles[beside]) + np.log(self.shares[beside] + 1e-320)
        least = least.max(axis=0)
        reach = ring.reach(at, (least + math.log(tolerance / 10)) / power)
        first = np.minimum(np.searchsorted(self.angles, at - reach), beside[0])
        last = np.maximum(np.searchsorted(self.angles, at + reach, side="right") - 1, beside[1])
        return least, first, last


def zones_about(sample: DirectionalSample, axis: Floats) -> Zones:
    """A sample's colatitudes; for axes, from the nearer pole."""
    weights = None if sample.weights is None else np.asarray(sample.weights)
    return Zones(folded(colatitudes(sample.points, axis), sample.axial), weights)


def _rows(angles: Floats, weights: Floats, length: int) -> tuple[Floats, Floats]:
    """Both arrays in rows of `length`, filled up with the last angle at no weight."""
    if missing := -len(angles) % length:
        angles = np.append(angles, np.full(missing, angles[-1]))
        weights = np.append(weights, np.zeros(missing))
    return angles.reshape(-1, length), weights.reshape(-1, length)


def _log_totals(count: int, targets: Integers, scales: Floats, terms: Floats) -> Floats:
    """For each target, the log of the sum of its terms, each multiplied by exp(scale)."""
    top = np.full(count, -1e300)
    np.maximum.at(top, targets, scales)
    totals = np.bincount(targets, terms * np.exp(scales - top[targets]), count)
    with np.errstate(divide="ignore"):
        return np.log(np.maximum(totals, 0)) + top


@compiled
def _fill_moments(angles: Floats, weights: Floats, work: Floats, out: Floats) -> None:
    """``out[row, k]`` = Σ weight · T_k(angle), with each row's angles scaled to [−1, 1]."""
    twice, this, last = work[0], work[1], work[2]
    for row in range(len(angles)):
        low = angles[row, 0]
        span = angles[row, -1] - low
        stretch = 4.0 / span if span > 1e-100 else 0.0
        for j in range(len(twice)):
            twice[j] = (angles[row, j] - low) * stretch - 2.0
            this[j], last[j] = weights[row, j], 0.5 * twice[j] * weights[row, j]
        for k in range(out.shape[1]):
            total = 0.0
            for j in range(len(twice)):
                total += this[j]
                this[j], last[j] = twice[j] * this[j] - last[j], this[j]
            out[row, k] = total
