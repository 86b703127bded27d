"""The bandwidth whose fits best predict the observations that they were not shown.

Rows at one direction are merged into a site. A site is left out whole, so that copies of a row
cannot vouch for each other. Only a site that is too large to spare, and whose responses differ, is
left out a row at a time. In large samples on the circle and S², small cells stand in for sites.
"""

import math
from functools import cache
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine.cells import gather
from dirwidgets.engine.pairs import PairSums
from dirwidgets.engine.progress import progress
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.inputs.tables import is_sparse
from dirwidgets.sphere.regression.smoother import Smoother, one_sided
from dirwidgets.sphere.selection.search import WIDEST, minimise
from dirwidgets.sphere.selection.ties import distinct_rows, untie

_MOST_SITES = 20_000
#: The share of the sample that a fit can spare.
_SPARE = 0.01
#: Beyond S², rows are left out of the criterion until it takes about this long to evaluate.
_SECONDS = 0.12


def cross_validated(sample: DirectionalSample, degree: int) -> float:
    """The bandwidth for the responses ``sample.companions["y"]``, which lie within ±1."""
    n, q = len(sample), sample.q
    floor = untie(sample.thinned(100_000)).floor
    if q > 2:
        pair, each = _seconds(sample, degree)
        few = sample.thinned(max(int(math.sqrt(_SECONDS / pair)), 40 * q))
        each += pair * len(few)
        if each * min(n, 100) > 3:
            raise ValueError(
                f"Cross-validating a plane in {q:,} dimensions would take too long, and needs far "
                "more data than a constant. Pass degree=0, or give the bandwidth as a number."
            )
        best = _Criterion(few, degree, 0, max(int(_SECONDS / each), 100)).best(floor)
        return max(best * (few.size / sample.size) ** (1 / (q + 4)), floor)
    side = 0 if n <= _MOST_SITES else 2 * _gap(sample.thinned(8000).points)
    best = _Criterion(sample, degree, side, 2 * _MOST_SITES).best(floor)
    if best < 1.5 * side:  # only where noise is slight, so that a few rows judge well
        best = _Criterion(sample, degree, 0, 2000).best(floor, widest=3 * side)
    return best


class _Criterion:
    """The mean squared error of prediction at up to `most` sites: cells of this `side`, if any."""

    def __init__(self, sample: DirectionalSample, degree: int, side: float, most: int) -> None:
        points, shares, y = sample.points, sample.shares, sample.companions["y"]
        points = one_sided(points) if sample.axial else points
        first, site = (None, gather(points, side).index) if side > 1e-12 else distinct_rows(points)

        def total(values: Floats | float) -> Any:
            return np.bincount(site, shares * values)

        mass = total(1.0)
        mean = total(y) / mass
        if first is None:
            sites = np.column_stack([total(column) for column in points.T])
            sites /= np.linalg.norm(sites, axis=1, keepdims=True)
        else:
            sites = points[first]
        self._smoother = Smoother(sites, mass, mean, sample.size, axial=sample.axial)
        self._order, self._mass, self._mean = 2 * degree, mass, mean
        self._scatter = total((y - mean[site]) ** 2) / mass
        self._row = np.full(len(mass), 1 / sample.size) if sample.tallied else total(shares) / mass
        crowded = (mass > _SPARE) & (self._scatter > 1e-24) & (mass > 1.5 * self._row)
        self._judges = 1 / float(mass @ np.where(crowded, self._row, mass))
        self._row /= 1 + sample.axial
        spared = np.flatnonzero(~crowded)
        self._crowded = np.flatnonzero(crowded)
        self._spared = np.random.default_rng(0).permutation(spared)[:most]
        self._stands_for = len(spared) / max(len(self._spared), 1)

    def __call__(self, h: float) -> float:
        smoother, mass, error = self._smoother, self._mass, 0.0
        if len(at := self._spared):
            fit = smoother.fit(smoother.points[at], h, self._order, leave_out=at)
            error += self._stands_for * mass[at] @ (self._mean[at] - fit.value) ** 2
        if len(at := self._crowded):
            fit = smoother.fit(smoother.points[at], h, self._order)
            own = self._row[at] * fit.lift * np.exp(-fit.log_mass)
            squares = self._scatter[at] + (self._mean[at] - fit.value) ** 2
            error += mass[at] @ (squares / (1 - own) ** 2)
        return float(error)

    def best(self, floor: float, widest: float = WIDEST) -> float:
        """The best bandwidth from `floor` up that bridges the gaps between sites."""
        smoother = self._smoother
        if len(self._mass) == 1 or np.ptp(self._mean) == 0:
            return 1.0  # every bandwidth gives the same fit
        widest = min(widest, 20 * smoother.spread)
        least = min(max(_gap(smoother.points) / (2 * math.sqrt(smoother.q)), floor), widest / 2)
        # Small samples have rugged criteria, and are cheap to search closely.
        step, precision = (1.15, 1e-7) if len(self._mass) <= 300 else (1.6, 2e-2)
        count = 1 + math.ceil(math.log(widest / least, step))
        grid, errors = np.geomspace(widest, least, count).tolist(), []
        with progress("Cross-validating", len(grid) + 8) as advance:

            @cache
            def error(h: float) -> float:
                advance(1)
                return self(h)

            for h in grid:
                errors.append(error(h))
                if h < smoother.spread / 2 and errors[-1] > 1.25 * min(errors):
                    break
            best = _first_good_dip(errors, margin=min(6 / self._judges, 0.1))
            if best == 0 and errors[0] <= error(0.95 * widest):
                return widest
            low, high = grid[min(best + 1, len(grid) - 1)], grid[max(best - 1, 0)]
            refined = minimise(error, low, high, per_octave=0, tolerance=precision)
            return min(refined, grid[best], key=error)


def _first_good_dip(errors: list[float], margin: float) -> int:
    """The first local minimum that is within a share `margin` of the lowest.

    Chance, and planes that give way to constants, leave shallow dips at narrow bandwidths.
    """
    good = np.array(errors) <= (1 + margin) * min(errors)
    return int(np.argmax(good & (np.diff(errors, append=np.inf) >= 0)))


def _gap(points: Any) -> float:
    """The median distance from a point to its nearest neighbour."""
    rows = np.arange(0, points.shape[0], -(-points.shape[0] // 200))
    return math.sqrt(np.median(PairSums(points).nearest(points[rows], leave_out=rows)[0]))


def _seconds(sample: DirectionalSample, degree: int) -> tuple[float, float]:
    """Roughly what a local fit takes for each observation, and besides."""
    points: Any = sample.points
    d = sample.dimension
    if degree:
        return 1e-9 * (4 + d * d / 15), 3e-10 * d**3
    return 1e-9 * (1 + (points.nnz / len(sample) / 3 if is_sparse(points) else d / 25)), 0.0
