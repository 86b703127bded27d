"""A sample's sum of Gaussian kernels, and its derivatives, by whichever path is cheapest.

The sum is Σ w exp(−|u|²/2) in the kernel's whitened coordinates u, in which the derivatives are
taken too. They are listed by their distinct entries, as in :mod:`dirwidgets.engine.tensors`.
"""

import math
from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.engine.layout import CALL_COST, Job, mode_cost, neighbours, pair_cost, point_cost
from dirwidgets.engine.pairs import PairSums
from dirwidgets.engine.stamping import stamp
from dirwidgets.engine.summaries import MOST_SPECTRAL_DIMENSIONS, Summaries
from dirwidgets.engine.tensors import entries, entries_up_to, from_moments
from dirwidgets.engine.whitening import Whitening, reach
from dirwidgets.threads import serial_blas, slices

#: Errors of sums at points and on grids, as shares of the peak, with room for derivatives.
POINT_TOLERANCE, GRID_TOLERANCE = 1e-11, 1e-7

_SORTING_COST = 250.0
_MOST_MOMENTS_AT_ONCE = 2**23


class GaussianSums:
    """The sums for one kernel, of covariance root root' with a lower triangular root."""

    def __init__(self, summaries: Summaries, root: Floats) -> None:
        self.summaries, self._root = summaries, root
        self._sample, self._d = summaries.sample, len(root)

    def __reduce__(self) -> tuple[Any, ...]:
        return GaussianSums, (self.summaries, self._root)

    @cached_property
    def kernel(self) -> Whitening:
        return Whitening(self.summaries.origin, self._root)

    def at(
        self, targets: Floats, orders: Sequence[int], tolerance: float = POINT_TOLERANCE
    ) -> Floats:
        """The derivatives of these orders at (m, d) targets, side by side: shape (m, entries)."""
        found = self._from_spectra(targets, orders, tolerance, 1)
        if found is None:
            return _direct(self._pairs, self.kernel.rows(targets), orders, tolerance)
        return found[0]

    def scaled_at(
        self, targets: Floats, order: int, tolerance: float, *, repeats: int = 1
    ) -> tuple[Floats, Floats]:
        """The derivatives of all orders up to this, within `tolerance` of each target's own sum.

        Returns them divided by exp(log_scale), shape (m, entries), and log_scale, shape (m,).
        """
        orders, overall = range(order + 1), max(POINT_TOLERANCE, 1e-5 * tolerance)
        found = self._from_spectra(targets, orders, overall, repeats)
        sums, ceiling = found or (np.zeros((len(targets), entries_up_to(self._d, order))), 1.0)
        log_scale = np.zeros(len(targets))
        if len(faint := np.flatnonzero(sums[:, 0] < ceiling * 4 * overall / tolerance)):
            moments, log_scale[faint] = self._pairs.scaled_moments(
                self.kernel.rows(targets[faint]), 1.0, order=order, tolerance=tolerance / 10
            )
            sums[faint] = np.hstack([from_moments(moments[:, 0], self._d, r) for r in orders])
        return sums, log_scale

    def on_grid(self, axes: Sequence[Floats], order: int) -> Floats:
        """The derivatives at the nodes of equally spaced, rising axes, shape (*nodes, entries)."""
        d, kernel, shape = self._d, self.kernel, [len(axis) for axis in axes]
        if d > MOST_SPECTRAL_DIMENSIONS:
            nodes = np.stack(np.meshgrid(*axes, indexing="ij", copy=False), axis=-1).reshape(-1, d)
            return _direct(self._pairs, kernel.rows(nodes), [order], GRID_TOLERANCE).reshape(
                *shape, -1
            )
        radius = reach(d, order, GRID_TOLERANCE)
        job, per_point = _grid_job(kernel, axes, order, radius)
        served = self.summaries.serving(kernel, order, GRID_TOLERANCE, job)
        points, weights = self._sample.points, self._sample.weights
        out = np.zeros((entries(d, order), *shape))
        if served:
            summary, windows = served
            points, weights = summary.rest, summary.rest_weights
            for window, coefficients in zip(windows, summary.coefficients, strict=True):
                series = window.terms(coefficients, [order])
                if d == 1:
                    columns = summary.frame.columns(axes[0][:, np.newaxis])
                    window.add_at(series, columns, POINT_TOLERANCE, out)
                    continue
                with serial_blas():
                    window.add_on_grid(series, summary.frame, axes, out)
        sums = np.moveaxis(out, 0, -1)
        if len(points):
            stamped = partial(stamp, self._root, axes, order, radius, 1 / len(self._sample))
            least_rows = int((CALL_COST + 3 * out.size) / per_point) + 1
            moments = reduce_chunks(stamped, points, weights, least_rows=least_rows)
            sums += (
                from_moments(np.moveaxis(moments, 0, -1), d, order)
                if order
                else moments[0, ..., None]
            )
        return sums

    @cached_property
    def _pairs(self) -> PairSums:
        return PairSums(self.kernel.rows(self._sample.points), self._sample.weights)

    def _from_spectra(
        self, targets: Floats, orders: Sequence[int], tolerance: float, repeats: int
    ) -> tuple[Floats, float] | None:
        """The derivatives, and a bound on the sum anywhere; None if pair sums are cheaper."""
        d, m, kernel, order = self._d, len(targets), self.kernel, max(orders)
        per_pair = pair_cost(entries_up_to(d, order))
        if d > MOST_SPECTRAL_DIMENSIONS or m == 0:
            return None
        if not self._sample.lazy and (m * per_pair + 20) * len(self._sample) < 3 * CALL_COST:
            return None
        count, radius = sum(entries(d, r) for r in orders), reach(d, order, tolerance)
        some = kernel.columns(targets[:: -(-m // 2048)])
        sorting = min(m * per_pair + 20, _SORTING_COST)

        def direct(points: Floats) -> Floats:
            met = neighbours(points, some, radius) * (m / some.shape[1])
            return sorting + per_pair * (met + 200 * m / len(self._sample))

        saving = m * (_SORTING_COST - count * (point_cost(d, tolerance) + 40))
        job = Job(direct, count * (mode_cost(d) + 5), saving, repeats)
        served = self.summaries.serving(kernel, order, tolerance, job)
        if served is None:
            return None
        summary, windows = served
        out, columns = np.zeros((count, m)), summary.frame.columns(targets)
        ceiling = 0.0
        for window, coefficients in zip(windows, summary.coefficients, strict=True):
            series = window.terms(coefficients, orders)
            window.add_at(series, columns, tolerance, out)
            ceiling += float(np.abs(series[0]).sum())
        if len(summary.rest):
            rest = PairSums(kernel.rows(summary.rest), summary.rest_weights)
            out += _direct(rest, kernel.rows(targets), orders, tolerance).T
            ceiling += float(summary.rest_weights.sum())
        return out.T, ceiling


def _direct(pairs: PairSums, targets: Floats, orders: Sequence[int], tolerance: float) -> Floats:
    (m, d), order = targets.shape, max(orders)
    out = np.empty((m, sum(entries(d, r) for r in orders)))
    for part in slices(m, _MOST_MOMENTS_AT_ONCE // entries_up_to(d, order)):
        moments = pairs.moments(targets[part], 1.0, order=order, tolerance=tolerance)[:, 0]
        out[part] = np.hstack([from_moments(moments, d, r) for r in orders])
    return out


def _grid_job(
    kernel: Whitening, axes: Sequence[Floats], order: int, radius: float
) -> tuple[Job, float]:
    """The costs of a grid, and that of stamping one kernel that lies within it."""
    d, shape = len(axes), np.array([len(axis) for axis in axes])
    low, high = np.array([(axis[0], axis[-1]) for axis in axes]).T - kernel.origin
    across = 2 * radius * kernel.root.diagonal() * (shape - 1) / (high - low)
    across = np.minimum(across, shape) * 0.85
    per_point = 20 + across[:-1].prod() * (15 + across[-1] * (1 + 0.4 * entries_up_to(d, order)))
    margin = radius * np.linalg.norm(kernel.root, axis=1)

    def direct(points: Floats) -> Floats:
        x = points.T @ kernel.root.T
        return np.where(((x > low - margin) & (x < high + margin)).all(axis=1), per_point, 10.0)

    per_mode = mode_cost(1) if d == 1 else 6 + 0.1 * math.prod(shape.tolist()) ** (1 / d)
    return Job(direct, entries(d, order) * per_mode), per_point
