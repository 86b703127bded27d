"""Rounded values, spread back over the intervals that they stand for.

The selectors keep the kernel wider than a column's usual step. That is not enough for a bandwidth
that the user chose, or for uneven steps, such as those of whole numbers on a logarithmic scale.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.euclidean.kde import KDE
from dirwidgets.euclidean.matrices import at_least
from dirwidgets.euclidean.modal.curvature import widening_for_tests
from dirwidgets.inputs.rows import Rows
from dirwidgets.inputs.sample import Sample
from dirwidgets.inputs.transforms import Scale, rescaled

#: Fewer equal values than this cannot pass for a peak.
_LEAST_PILE = 4
#: Steps this many kernel widths apart leave ripples of 0.01%.
_WIDEST_STEP = 1.4
_MOST_REPEATED = 2_000_000
_SEED = 0x5EED


class _Piles(NamedTuple):
    """A column's distinct values, their numbers of rows, and their intervals' reach either way."""

    values: Floats
    sizes: Integers
    below: Floats
    above: Floats


@dataclass(frozen=True, eq=False)
class Smoothable:
    """A sample on its scales, to be smoothed at any bandwidth without its rounding showing."""

    sample: Sample
    scales: tuple[Scale, ...]

    @cached_property
    def scaled(self) -> Sample:
        """The rows as they were given, on the scales."""
        return rescaled(self.sample, self.scales)

    def estimate(self, bandwidth: Any) -> KDE:
        """The KDE: of the spread-out rows, if its kernel would show the gaps between them.

        A selector chooses the bandwidth for the second derivative. The default is the plug-in
        one, widened for testing.
        """
        if bandwidth is None or isinstance(bandwidth, str):
            selected = self._plain.select(bandwidth or "plugin", derivative=2)
            selected *= widening_for_tests(len(selected)) ** 2 if bandwidth is None else 1
            heaps = np.array(list(map(_heap_step, self._piles, self.scales)))
            bandwidth = at_least(selected, np.diag((heaps / _WIDEST_STEP) ** 2))
        plain = self._plain.with_bandwidth(bandwidth)
        steps = self._widths * np.sqrt(np.diag(np.linalg.inv(plain.H)))
        return self._spread.with_bandwidth(bandwidth) if (steps > _WIDEST_STEP).any() else plain

    @cached_property
    def _plain(self) -> KDE:
        return KDE(self.scaled, 1.0)

    @cached_property
    def _rows(self) -> Sample:
        """The rows in memory. Tallied ones are repeated; in proportion, if there are too many."""
        sample = self.sample.thinned(_MOST_REPEATED) if self.sample.lazy else self.sample
        if not sample.tallied or len(sample) > _MOST_REPEATED / 4:
            return sample
        repeats = np.ceil(sample.shares * min(sample.size, _MOST_REPEATED) - 1e-6).astype(int)
        repeats = np.maximum(repeats, 1)
        weights = np.repeat(sample.shares / repeats, repeats)
        points = np.repeat(sample.points, repeats, axis=0)
        return replace(sample, points=points, weights=weights, rows=Rows(len(points)))

    @cached_property
    def _piles(self) -> list[_Piles | None]:
        return list(map(_find_piles, self._rows.points.T, self.scales))

    @cached_property
    def _widths(self) -> Floats:
        """For each column, the widest interval of a pile, on the column's scale."""
        widths = np.zeros(len(self.scales))
        for at, (piles, scale) in enumerate(zip(self._piles, self.scales, strict=True)):
            if piles is not None:
                low, high = piles.values - piles.below, piles.values + piles.above
                spans = scale.forward(high) - scale.forward(low)
                widths[at] = spans[piles.sizes >= _LEAST_PILE].max()
        return widths

    @cached_property
    def _spread(self) -> KDE:
        """Each pile laid out evenly over its interval, in an order that is random but fixed."""
        generator, points = np.random.default_rng(_SEED), np.array(self._rows.points)
        for column, piles in zip(points.T, self._piles, strict=True):
            if piles is not None:
                sizes, shuffled = piles.sizes, generator.permutation(len(points))
                places = np.arange(len(points)) + 0.5 - np.repeat(np.cumsum(sizes) - sizes, sizes)
                shifts = places * np.repeat((piles.below + piles.above) / sizes, sizes)
                shifts -= np.repeat(piles.below, sizes)
                order = shuffled[np.argsort(column[shuffled], kind="stable")]
                column[order] += np.where(np.repeat(sizes > 1, sizes), shifts, 0)
        return KDE(rescaled(replace(self._rows, points=points), self.scales), 1.0)


def _heap_step(piles: _Piles | None, scale: Scale) -> float:
    """The coarser step to which only some values were rounded, as ages are to fives; or 0.

    Heaps are single values that stand out, at equal distances, from an otherwise level floor.
    """
    if piles is None or len(piles.sizes) < 3:
        return 0.0
    roots = np.sqrt(piles.sizes)  # whose noise is ½, whatever the size
    heaps = 1 + np.flatnonzero(roots[1:-1] > np.maximum(roots[:-2], roots[2:]) + 2)
    if len(heaps) < 3:
        return 0.0
    gaps, between = np.diff(piles.values[heaps]), (heaps[:-1] + heaps[1:]) // 2
    step, beside = np.median(gaps), piles.sizes[heaps[:-1] + 1].sum()
    regular = np.isclose(gaps, step, rtol=1e-6).mean() > 0.6
    if not regular or beside > 2 * piles.sizes[between].sum():
        return 0.0
    return float(np.median(np.diff(scale.forward(piles.values[heaps]))))


def _find_piles(column: Floats, scale: Scale) -> _Piles | None:
    """Intervals reach half-way to the neighbours, but not far across a gap on one side only.

    So a pile between close neighbours, such as the events that saturate a detector, stays a pile.
    """
    values, sizes = np.unique(column, return_counts=True)
    if len(values) < 2 or sizes.max() < _LEAST_PILE:
        return None
    gaps = np.diff(values)
    before, after = np.append(gaps[:2].min(), gaps), np.append(gaps, gaps[-2:].min())
    below, above = np.minimum(before / 2, after), np.minimum(after / 2, before)
    if scale.transform == "log":
        below = np.minimum(below, values / 2)
    return _Piles(values, sizes, below, above)
