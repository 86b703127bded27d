"""Derivatives of a Gaussian kernel, summed over all pairs of a sample's own points."""

from collections.abc import Sequence

import numpy as np

from dirwidgets._types import Complexes, Floats
from dirwidgets.engine.layout import CALL_COST, Job, neighbours, pair_cost
from dirwidgets.engine.offset_moments import offset_moments
from dirwidgets.engine.spectra import Window
from dirwidgets.engine.summaries import Summaries
from dirwidgets.engine.tensors import along, entries, entries_up_to, from_moments, powers
from dirwidgets.engine.whitening import Whitening, reach
from dirwidgets.inputs.sample import Sample
from dirwidgets.threads import serial_blas


class PairTotals:
    """Σ_ij w_i w_j D^s φ(x_i − x_j) for any normal density φ, with i = j included."""

    def __init__(self, sample: Sample, tolerance: float) -> None:
        self.sample, self._tolerance = sample, tolerance
        self._summaries = Summaries(sample, paired=True)

    def __call__(
        self, root: Floats, orders: Sequence[int], basis: Floats, *, repeats: int = 1
    ) -> list[Floats]:
        """The tensors of these even orders, for φ of covariance (basis root)(basis root)'.

        Both matrices are lower triangular. Densities and derivatives are in the coordinates that
        have the columns of `basis` as their axes. `repeats` is how many like calls to expect.
        """
        sample, tolerance, order = self.sample, self._tolerance, max(orders)
        n, d = len(sample), sample.dimension
        kernel = Whitening(self._summaries.origin, basis @ root)
        to_basis = Whitening(kernel.origin, root)
        per_pair, radius = pair_cost(entries_up_to(d, order)), reach(d, order, tolerance)

        def direct(points: Floats) -> Floats:
            survey = kernel.columns(self._summaries.survey)
            others = np.maximum(neighbours(points, survey, radius) - 1, 0) * (n / survey.shape[1])
            return 400 + per_pair * (others + 200)

        served = None
        if sample.lazy or n * n * per_pair > CALL_COST:
            job = Job(direct, per_mode=5.0, repeats=repeats)
            served = self._summaries.serving(kernel, order, tolerance, job)
        totals = [np.zeros(entries(d, s)) for s in orders]
        points, weights = sample.points, sample.weights
        if served:
            summary, windows = served
            points, weights = summary.rest, summary.rest_weights
            for at, window in enumerate(windows):
                halo = summary.halos[at] if summary.halos else None
                moments = _frequency_moments(window, summary.coefficients[at], halo, order)
                steps = window.box.steps[:, np.newaxis] * (summary.frame.inverse @ basis)
                for total, s in zip(totals, orders, strict=True):
                    total += (-1) ** (s // 2) * along(moments[tuple(powers(d, s).T)], s, steps)
        if len(points):
            moments = offset_moments(kernel.rows(points), weights, order, tolerance)
            for total, s in zip(totals, orders, strict=True):
                total += along(from_moments(moments, d, s), s, to_basis.inverse)
        return [total * np.exp(-to_basis.log_volume) for total in totals]


def _frequency_moments(
    window: Window, coefficients: Complexes, halo: Complexes | None, order: int
) -> Floats:
    """Σ_k power · multiplier · k^α, with an axis of length order + 1 for each exponent in α."""
    own = window.crop(coefficients)
    partners = own if halo is None else own + window.crop(halo)
    moments = (own.real * partners.real + own.imag * partners.imag) * window.multiplier()
    with serial_blas():
        for frequencies in window.ranges:
            table = np.vander(frequencies, order + 1, increasing=True)
            moments = (moments.reshape(len(table), -1).T @ table).reshape(*moments.shape[1:], -1)
    return moments
