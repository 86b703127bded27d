"""Kernel estimates of one sample at any bandwidth, each by whichever path is quickest.

The series costs the same for any sample but grows with 1/h², and pair sums grow with the number of
neighbours. Where both are dear, crowded regions get series of their own, or a condensed copy of the
sample bounds the neighbours.
"""

import math
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine.caps import CapSums
from dirwidgets.engine.condensed import (
    binned,
    condensed,
    condensed_neighbours,
    interpolated,
    share_within,
)
from dirwidgets.engine.harmonics import MOST_DEGREE, Harmonics, Spectrum, transform_seconds
from dirwidgets.engine.pairs import PairSums
from dirwidgets.engine.patches import Patches
from dirwidgets.engine.ring_stamping import stamp_rings, stamping_seconds
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.inputs.tables import dense, is_sparse
from dirwidgets.sphere.grid import grid_points
from dirwidgets.sphere.kernels import EPANECHNIKOV, VMF, Kernel
from dirwidgets.sphere.vmf import exp_of_density

_POINT_TOLERANCE, _GRID_TOLERANCE, _DRAFT_TOLERANCE = 1e-11, 3e-8, 1e-6
#: Below this share of the peak, an error relative to the peak would show in the logarithm.
_TAIL = 3e-4
#: Rough seconds of work for a pair, for sorting a point into a tree, and for condensing one.
_PAIR, _PYTHON_PAIR, _SORTING, _CONDENSING = 4e-10, 8e-9, 2e-7, 1.5e-7
_DRAFT_CELLS_PER_WIDTH, _DRAFT_WAVES, _DRAFT_LAZY_ROWS = 4, 12, 2**21
#: Cutting off the series of a kernel with a kink leaves ripples, which this many rows average out.
_ROWS_TO_HIDE_RINGING = 3000
_WIDEST_CONDENSED, _LEAST_CONDENSED_TAIL = 0.05, 0.003
_MOST_STAND_INS = 6


class _Path(NamedTuple):
    """A way to Σ w L at any targets, and roughly how long it will take."""

    seconds: float
    sums: Callable[[Floats], Floats]


class Smoother:
    """What all estimates of one sample share: its spectrum, its tree and its stand-ins.

    With `draft`, values are good to about 1% of the peak, which is enough for a picture.
    """

    def __init__(self, sample: DirectionalSample) -> None:
        self.sample = sample
        self.spectrum = Spectrum(sample.points, sample.weights)
        self.pairs = PairSums(sample.points, sample.weights)
        self._stand_ins: dict[tuple[bool, int], tuple[Floats, Floats, PairSums]] = {}
        self._sorted = False

    def __reduce__(self) -> tuple[Any, ...]:
        return Smoother, (self.sample,)

    def density(self, kernel: Kernel, h: float, targets: Floats, *, draft: bool = False) -> Floats:
        """The estimate at unit vectors."""
        if self.sample.q > 2:
            return exp_of_density(self.log_density(kernel, h, targets))
        targets = dense(targets)
        path = self._quickest_pairs(kernel, h, targets, len(targets), draft)
        degree = self._degree(kernel, h, _POINT_TOLERANCE, draft)
        if degree is not None:
            seconds = transform_seconds(self.sample.q, degree, len(targets))
            if seconds + self._spectrum_seconds(degree) < path.seconds:
                return np.maximum(self._series(kernel, h, degree).at(targets), 0)
        return self._from_pairs(kernel, h, path, targets)

    def log_density(self, kernel: Kernel, h: float, targets: Floats) -> Floats:
        """The logarithm of the estimate, accurate however small that is."""
        if self.sample.q > 2:
            return self._log_from_pairs(kernel, h, targets)
        values = self.density(kernel, h, np.vstack([self._probes, dense(targets)]))
        far = np.flatnonzero(values[len(self._probes) :] <= _TAIL * values.max())
        logs = np.log(np.maximum(values[len(self._probes) :], 1e-300))
        if len(far):
            logs[far] = self._log_from_pairs(kernel, h, targets[far])
        return logs

    def grid(self, kernel: Kernel, h: float, shape: tuple[int, ...], *, draft: bool) -> Floats:
        """The estimate on a grid of this shape."""
        degree, count = self._degree(kernel, h, _GRID_TOLERANCE, draft), math.prod(shape)
        seconds = math.inf if degree is None else self._spectrum_seconds(degree)
        path = self._quickest_pairs(kernel, h, None, count, draft) if seconds else None
        if path and self._stamping_seconds(kernel, h, shape[0]) < min(seconds, path.seconds):
            return self._stamped(h, shape[0])
        if degree is not None and (path is None or seconds < path.seconds):
            values = self._series(kernel, h, degree).grid(shape)
            return np.maximum(values, 0, out=values)
        assert path is not None
        targets = grid_points(shape).reshape(count, -1)
        return self._from_pairs(kernel, h, path, targets).reshape(shape)

    def binned(self, kernel: Kernel, h: float) -> tuple[Floats, PairSums]:
        """The points that stand in for the sample in a draft, and their sums."""
        points, _, sums = self._stand_in(True, self._draft_level(kernel, h))
        return points, sums

    def _degree(self, kernel: Kernel, h: float, tolerance: float, draft: bool) -> int | None:
        q = self.sample.q
        if is_sparse(self.sample.points):
            return None
        if draft and kernel != VMF and len(self.sample) > _ROWS_TO_HIDE_RINGING:
            degree: int | None = 64 + int(_DRAFT_WAVES / (h * kernel.spread(q)))
        else:
            degree = kernel.degree(q, h, _DRAFT_TOLERANCE if draft else tolerance)
        return degree if degree is not None and degree <= MOST_DEGREE[q] else None

    def _spectrum_seconds(self, degree: int) -> float:
        return self.spectrum.seconds(degree) / 2  # it is kept, and will serve again

    def _stamping_seconds(self, kernel: Kernel, h: float, rows: int) -> float:
        if kernel != VMF or self.sample.q != 2 or is_sparse(self.sample.points):
            return math.inf
        return len(self.sample) * stamping_seconds(self._probes, h, rows)

    def _stamped(self, h: float, rows: int) -> Floats:
        sums = stamp_rings(self.sample.points, self.sample.weights, h, rows)
        if self.sample.axial:
            sums = (sums + np.roll(sums[::-1], rows, axis=1)) / 2
        return sums * math.exp(VMF.log_norm(2, h))

    def _series(self, kernel: Kernel, h: float, degree: int) -> Harmonics:
        multipliers = kernel.multipliers(self.sample.q, h, degree)
        if self.sample.axial:
            multipliers[1::2] = 0
        return self.spectrum.harmonics(degree).smoothed(multipliers)

    def _from_pairs(self, kernel: Kernel, h: float, path: _Path, targets: Floats) -> Floats:
        sums = path.sums(targets)
        if self.sample.axial:
            sums = (sums + path.sums(-targets)) / 2
        return np.maximum(sums, 0) * math.exp(kernel.log_norm(self.sample.q, h))

    def _log_from_pairs(self, kernel: Kernel, h: float, targets: Floats) -> Floats:
        def log_sums(at: Floats) -> Floats:
            if kernel == VMF:
                return self._tail_pairs(h, at.shape[0]).log_sums(at, h)
            with np.errstate(divide="ignore"):
                return np.log(self.pairs.sums(at, h, kernel=kernel.profile))

        logs = log_sums(targets)
        if self.sample.axial:
            logs = np.logaddexp(logs, log_sums(-targets)) - math.log(2)
        return logs + kernel.log_norm(self.sample.q, h)

    def _tail_pairs(self, h: float, count: int) -> PairSums:
        """The sample, or a condensed one that keeps even the kernel's far tail relatively exact.

        Across the sphere the log kernel falls by up to 2/h² a radian, so cells shrink like h².
        """
        sample = self.sample
        if sample.q > 2 or sample.lazy or is_sparse(sample.points) or h < _LEAST_CONDENSED_TAIL:
            return self.pairs
        level = math.floor(2 * math.log2(min(h * h, _WIDEST_CONDENSED)))
        worthwhile = 3 * self._stand_in_seconds(False, level) < count * len(sample) * _PAIR
        return self._stand_in(False, level)[2] if worthwhile and len(sample) > 10**4 else self.pairs

    def _quickest_pairs(
        self, kernel: Kernel, h: float, typical: Floats | None, count: int, draft: bool
    ) -> _Path:
        """The best pair sums for `count` targets like `typical`, or spread over the sphere."""
        sample, n, q = self.sample, len(self.sample), self.sample.q
        count *= 1 + sample.axial
        reach = min(kernel.reach(q), 26.0 if kernel == VMF else math.inf)
        neighbours = n * self._share_within(reach * h * h, typical)
        pair = _PAIR if kernel in (VMF, EPANECHNIKOV) else _PYTHON_PAIR

        def seconds(neighbours: float) -> float:
            return 1e-4 + count * (_SORTING + pair * min(n, neighbours + 500))

        sorting = 0 if self._sorted and not sample.lazy else n * min(_SORTING, 2e-8 + count * pair)
        paths = [_Path(sorting + seconds(neighbours), partial(self._plain_sums, kernel, h))]
        in_memory = not sample.lazy and not is_sparse(sample.points)
        if draft and not is_sparse(sample.points):
            level = self._draft_level(kernel, h)
            cells = (2 * min(reach, 12) * h * h / 4.0**level) ** (q / 2) * 4
            work = self._stand_in_seconds(True, level) + seconds(min(neighbours, cells))
            paths.append(_Path(work, partial(self._stand_in_sums, kernel, h, True, level)))
        if in_memory and kernel == VMF and h < _WIDEST_CONDENSED:
            level = math.floor(2 * math.log2(h))
            crowd = min(neighbours, condensed_neighbours(q, reach))
            work = self._stand_in_seconds(False, level) + seconds(crowd)
            paths.append(_Path(work, partial(self._stand_in_sums, kernel, h, False, level)))
        if in_memory and kernel == VMF and typical is not None:
            plan = self._patches.plan(typical, h, _PAIR, transforms=1)
            work = (plan.seconds + plan.pairs * _PAIR) * (1 + sample.axial)
            paths.append(_Path(work, partial(self._patch_sums, h)))
        if in_memory and kernel == EPANECHNIKOV:
            tiles = 8 * (neighbours / 64) ** (1 - 1 / q)
            work = n * _SORTING * ("_caps" not in vars(self)) + count * (3e-7 + 2e-8 * tiles)
            paths.append(_Path(work, lambda targets: self._caps.sums(targets, h)))
        return min(paths, key=lambda path: path.seconds)

    def _share_within(self, gap: float, targets: Floats | None) -> float:
        """Roughly the share of the sample within this 1 − cos a of a typical target."""
        if targets is None:
            return min(gap / 2, 1) ** (self.sample.q / 2)
        return share_within(gap, targets, self._probes)

    def _plain_sums(self, kernel: Kernel, h: float, targets: Floats) -> Floats:
        self._sorted |= len(targets) >= 200
        return self.pairs.sums(targets, h, kernel=kernel.profile)

    def _patch_sums(self, h: float, targets: Floats) -> Floats:
        sums, left = np.empty(len(targets)), np.ones(len(targets), dtype=bool)
        plan = self._patches.plan(targets, h, _PAIR, transforms=1)
        for patch, rows in self._patches.serving(plan, targets):
            sums[rows], left[rows] = patch.sums(targets.take(rows, axis=0), h).real, False
        sums[left] = self._plain_sums(VMF, h, targets[left])
        return sums

    def _stand_in_seconds(self, draft: bool, level: int) -> float:
        known = self._stand_ins
        finer = [len(known[key][0]) for key in known if key[0] == draft and key[1] <= level]
        return 0 if (draft, level) in known else min(finer, default=len(self.sample)) * _CONDENSING

    def _draft_level(self, kernel: Kernel, h: float) -> int:
        """log₂ of the side of a draft's cells: between a quarter and an eighth of the width."""
        width = min(h * kernel.spread(self.sample.q), 0.5)
        return math.floor(math.log2(width / _DRAFT_CELLS_PER_WIDTH))

    def _stand_in_sums(
        self, kernel: Kernel, h: float, draft: bool, level: int, targets: Floats
    ) -> Floats:
        sums = partial(self._stand_in(draft, level)[2].sums, bandwidth=h, kernel=kernel.profile)
        if draft:
            return sums(targets, tolerance=_DRAFT_TOLERANCE)
        return interpolated(partial(sums, tolerance=_POINT_TOLERANCE), targets, h)

    def _stand_in(self, draft: bool, level: int) -> tuple[Floats, Floats, PairSums]:
        """The binned or condensed sample, made from a finer one if there is one."""
        known = self._stand_ins
        if (draft, level) not in known:
            finer = [key for key in known if key[0] == draft and key[1] < level - 1]
            points, weights = known[max(finer)][:2] if finer else self._rows
            if draft:
                points, weights = binned(points, weights, 2.0**level)
            else:
                points, weights = condensed(points, weights, 2.0 ** (level / 2))
            known = dict(list(known.items())[1 - _MOST_STAND_INS :])
            known[draft, level] = points, weights, PairSums(points, weights)
            self._stand_ins = known
        return known[draft, level]

    @cached_property
    def _rows(self) -> tuple[Floats, Floats]:
        sample = self.sample.thinned(_DRAFT_LAZY_ROWS) if self.sample.lazy else self.sample
        return sample.points, sample.shares

    @cached_property
    def _caps(self) -> CapSums:
        return CapSums(*self._rows)

    @cached_property
    def _patches(self) -> Patches:
        return Patches(self.sample.points, self.sample.weights)

    @cached_property
    def _probes(self) -> Floats:
        return dense(self.sample.thinned(128).points)
