"""Local fits to one sample at any bandwidth, by whichever sums are quickest there."""

import math
from dataclasses import fields, replace
from functools import cached_property
from typing import Any

import numpy as np

from dirwidgets._types import Flags, Floats, Integers
from dirwidgets.engine.harmonics import Spectrum, transform_seconds
from dirwidgets.engine.pairs import PairSums
from dirwidgets.engine.patches import Patches, Plan
from dirwidgets.engine.progress import progress
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.inputs.tables import dense, is_sparse
from dirwidgets.sphere.kernels import vmf_degree
from dirwidgets.sphere.regression.crowded import Crowd
from dirwidgets.sphere.regression.direct import MOST_DENSE_DIMENSIONS, pair_means, product_means
from dirwidgets.sphere.regression.local_fit import (
    LocalFit,
    LocalMeans,
    filled_share,
    least_count,
    solve,
)
from dirwidgets.sphere.regression.spectral import Series, kernel_series, patch_series
from dirwidgets.threads import serial_blas, slices, thread_map

_MOST_MOMENT_DIMENSIONS = 8
_SPECTRUM_ACCURACY = 1e-12
_WIDEST_SPECTRAL = 300.0
_TARGETS_AT_ONCE = 2**18
#: Rough seconds of work for a pair, by order.
_PAIR = (0.5e-9, 1.2e-9, 2e-9)


class Smoother:
    """Unit vectors with shares that sum to 1 and responses within ±1, worth `size` observations.

    With `axial`, each row also stands at its opposite: the second half of `points`.
    """

    def __init__(
        self, points: Any, shares: Floats, response: Floats, size: float, *, axial: bool = False
    ) -> None:
        if axial:
            points = _with_opposites(points)
            shares, response, size = np.tile(shares / 2, 2), np.tile(response, 2), 2 * size
        self.points, self.shares, self.response, self.size = points, shares, response, size
        self.q = points.shape[1] - 1
        self._pairs = PairSums(points, shares)
        self._spectrum = Spectrum(points, shares, response, tolerance=_SPECTRUM_ACCURACY)

    @cached_property
    def spread(self) -> float:
        """The standard deviation of the points along one axis."""
        mean = self.shares @ self.points
        return math.sqrt(max(1 - mean @ mean, 1e-14) / self.q)

    @cached_property
    def _crowd(self) -> Crowd:
        return Crowd(self.points, self.shares, self.response, self.spread)

    @cached_property
    def _patches(self) -> Patches:
        return Patches(self.points, self.shares, self.response)

    def fit(
        self,
        targets: Any,
        h: float,
        order: int,
        *,
        leave_out: Integers | None = None,
        floor: float | None = None,
        grid_rows: int = 0,
    ) -> LocalFit:
        """A constant (order 0), a constant and its gradient (1), or a plane (2) at each target.

        Target j does not see the point ``leave_out[j]``, which must lie at it. With a `floor`
        the fit is a rough one, and NaN where the kernel holds fewer observations than that. Targets
        that are the nodes of a grid on S² are quicker if its number of `grid_rows` is given.
        """
        targets = targets if is_sparse(self.points) else dense(targets)
        m, rows = targets.shape[0], (self.q + 1) * (order > 0)
        fit = LocalFit(
            np.full(m, np.nan),
            np.zeros(m, dtype=bool),
            np.full(m, -np.inf),
            *np.ones((2, m)),
            *np.zeros((2, rows, m)),
        )
        rough = floor is not None
        loose = min(1e-4 / self.size, 1e-8) * filled_share(self.spread, h)
        accuracy = max(loose * rough, _SPECTRUM_ACCURACY)
        plan, left = self._plan(targets, h, order), np.ones(m, dtype=bool)
        patched = plan.seconds + plan.pairs * _PAIR[order]
        if degree := self._spectral_degree(m, h, order, accuracy, patched):
            series = kernel_series(self._spectrum, self.q, h, order, degree, accuracy)
            left = self._by_series(fit, series, targets, None, leave_out, rough, grid_rows)
        elif plan.cubes:
            for patch, at in self._patches.serving(plan, targets):
                series = patch_series(patch, h, order)
                left[at] = self._by_series(fit, series, targets, at, leave_out, rough)
        wanted = np.flatnonzero(left & ~(self._counts(fit) < least_count(self.q) / 2))
        if self.q <= 2 and self._crowd.repays(targets[wanted], h):
            for part in slices(len(wanted), _TARGETS_AT_ONCE):
                at = wanted[part]
                own = None if leave_out is None else leave_out[at]
                means, *errors = self._crowd.means(targets[at], h, order, own)
                left[at] = self._doubtful(self._record(fit, at, means, h), h, rough, *errors)
        elif rough and len(at := np.flatnonzero(fit.log_mass == -np.inf)):
            fit.log_mass[at] = np.log(self._pairs.sums(targets[at], h) + 1e-300)
        count = self._counts(fit)
        if floor is not None:
            unwanted = count < floor
            left &= ~unwanted
            fit.value[unwanted], fit.log_mass[unwanted] = np.nan, -np.inf
        # Where the data are known to be too far for a plane or a gradient, a constant is cheaper.
        far = count < least_count(self.q) / 2
        self._directly(fit, np.flatnonzero(left & far), targets, h, 0, leave_out)
        self._directly(fit, np.flatnonzero(left & ~far), targets, h, order, leave_out)
        return fit

    def _counts(self, fit: LocalFit) -> Floats:
        """The observations under the kernel at each target; NaN where that is not yet known."""
        return np.where(fit.log_mass > -np.inf, np.exp(fit.log_mass) * self.size, np.nan)

    def _doubtful(
        self, fit: LocalFit, h: float, rough: bool, error: Floats, slope_error: Floats
    ) -> Flags:
        """Where such errors in the means of order 0, and in those beyond, would show in the fit."""
        near = self._counts(fit) > least_count(self.q) / 2
        if rough:
            return near & (slope_error > 1e-3 * filled_share(self.spread, h))
        return (error > 1e-4) | (near & (slope_error * fit.fragility > 1e-6))

    def _plan(self, targets: Floats, h: float, order: int) -> Plan:
        """The patches to use: none if the kernel is so wide that a plane would lose digits."""
        if self.q != 2 or h > 3 * self.spread:
            return Plan()
        return self._patches.plan(targets, h, _PAIR[order], transforms=1 + 2 * order)

    def _spectral_degree(self, m: int, h: float, order: int, accuracy: float, rival: float) -> int:
        """The degree that the series needs, or 0 if pair sums or a rival's seconds are quicker."""
        pairs = m * len(self.shares) * min(1, 4 * h / self.spread) ** self.q
        seconds = pairs * _PAIR[order]
        if self.q > 2 or h > _WIDEST_SPECTRAL or seconds < 1e-3:
            return 0
        degree = vmf_degree(self.q, h, accuracy / (1, 8, 60)[order])
        channels = 1 + order * self.q
        spectral = self._spectrum.seconds(degree) + channels * transform_seconds(self.q, degree, m)
        rival = min(rival, seconds + 5e-7 * m, self._crowd.seconds(m, h))
        return degree if spectral < rival else 0

    def _by_series(
        self,
        fit: LocalFit,
        series: Series,
        targets: Floats,
        rows: Integers | None,
        leave_out: Integers | None,
        rough: bool,
        grid_rows: int = 0,
    ) -> Flags:
        """Fill in these rows of the fit, or all, and flag those that have too few digits."""
        if rows is not None:
            targets = targets.take(rows, axis=0)
            leave_out = None if leave_out is None else leave_out[rows]
        doubtful = np.empty(len(targets), dtype=bool)
        for batch in slices(len(targets), len(targets) if grid_rows else _TARGETS_AT_ONCE):
            values = series.on_grid(grid_rows) if grid_rows else series.at(targets[batch])

            def finish(part: slice, values: Any = values, start: int = batch.start) -> None:
                at = slice(start + part.start, start + part.stop)
                own: Any = None
                if leave_out is not None:
                    own = self.shares[leave_out[at]] * (1 + 1j * self.response[leave_out[at]])
                means, *errors = series.means(values[:, part], targets[at], own)
                found = self._record(fit, at if rows is None else rows[at], means, series.h)
                doubtful[at] = self._doubtful(found, series.h, rough, *errors)

            thread_map(finish, slices(values.shape[1], 8192))
        return doubtful

    def _directly(
        self,
        fit: LocalFit,
        rows: Integers,
        targets: Any,
        h: float,
        order: int,
        leave_out: Integers | None,
    ) -> None:
        n, d = self.points.shape

        def left_out(at: Integers) -> Integers | None:
            return None if leave_out is None else leave_out[at]

        if order == 0 or d <= _MOST_MOMENT_DIMENSIONS:
            for part in slices(len(rows), _TARGETS_AT_ONCE // d ** (order > 0)):
                at = rows[part]
                means = pair_means(self._pairs, self.response, targets[at], h, order, left_out(at))
                self._record(fit, at, means, h)
            return

        def by_products(part: slice) -> None:
            at, data = rows[part], (self.points, self.shares, self.response)
            self._record(fit, at, product_means(*data, targets[at], h, order, left_out(at)), h)
            advance(len(at))

        with progress("Fitting", len(rows)) as advance, serial_blas():
            thread_map(by_products, slices(len(rows), min(2**21 // max(n, d**order), 256)))

    def _record(self, fit: LocalFit, at: Integers | slice, means: LocalMeans, h: float) -> LocalFit:
        found = solve(means, h, self.q, self.size, self.spread)
        for field in fields(fit):
            whole, part = getattr(fit, field.name), getattr(found, field.name)
            whole[..., at] = part if len(part) else 0
        return found


def in_memory(sample: DirectionalSample) -> DirectionalSample:
    """The sample as a `Smoother` takes it: not a Dask array, and sparse only in high dimension."""
    sample = sample.thinned(len(sample))
    thin = sample.dimension <= MOST_DENSE_DIMENSIONS
    return replace(sample, points=dense(sample.points)) if thin else sample


def one_sided(points: Any) -> Any:
    """Axes as unit vectors whose signs do not depend on those that they came with."""
    signs = np.copysign(1, points @ np.random.default_rng(0).normal(size=(points.shape[1], 1)))
    return (points * signs).tocsr() if is_sparse(points) else points * signs


def _with_opposites(points: Any) -> Any:
    if not is_sparse(points):
        return np.vstack([points, -points])
    from scipy.sparse import vstack

    return vstack([points, -points], format="csr")
