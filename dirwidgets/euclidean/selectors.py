"""The steps of the plug-in and cross-validation selectors, on sphered data."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats
from dirwidgets.engine.pair_totals import PairTotals
from dirwidgets.engine.summaries import MOST_SPECTRAL_DIMENSIONS
from dirwidgets.engine.tensors import central_derivatives, entries_up_to
from dirwidgets.euclidean import criteria
from dirwidgets.euclidean.matrices import (
    as_bandwidth,
    at_least,
    greatest_ratio,
    lower_root,
    matrix_text,
)
from dirwidgets.euclidean.newton import Criterion, minimise
from dirwidgets.euclidean.scale import DegenerateError, Spread, local_covariance, trimmed_spread
from dirwidgets.euclidean.ties import Ties, find_ties, without_spikes
from dirwidgets.inputs.sample import Sample
from dirwidgets.inputs.vectors import frozen

_TOLERANCE = 1e-6
#: Pilots feed high derivatives, which magnify ripples, so their floor is this much higher.
_PILOT_FLOOR = 2.5
#: Above three dimensions, the most pairs times moments that a selector sums.
_MOST_WORK = 4e10
#: About how many functionals a cross-validation evaluates.
_SEARCH_LENGTH = 10


class Options(NamedTuple):
    """The order of the derivative, the form of H and of the pilots, and the number of stages."""

    r: int = 0
    diagonal: bool = False
    scalar: bool = False
    stages: int = 2


class Reference:
    """What all selectors need to know of a sample, each found when first asked for."""

    def __init__(self, given: Sample) -> None:
        self.given = given
        self._totals: dict[int, PairTotals] = {}

    @cached_property
    def ties(self) -> Ties:
        return find_ties(self.given)

    @cached_property
    def spread(self) -> Spread:
        """The rows that are on no spike, if those have a density, and their covariance."""
        sample = without_spikes(self.given, self.ties)
        try:
            return trimmed_spread(sample)
        except DegenerateError:
            if sample is self.given:
                raise
        return trimmed_spread(self.given)

    @cached_property
    def scale(self) -> Floats:
        """The covariance of the normal density from which the pilots start."""
        return local_covariance(self.spread, self.ties.floor)

    def totals(self, moments: int) -> PairTotals:
        """Sums over the pairs of all rows, or of as many as so many moments a pair allow."""
        sample = self.spread.sample
        rows = len(sample)
        if sample.dimension > MOST_SPECTRAL_DIMENSIONS:
            rows = min(rows, int(math.sqrt(_MOST_WORK / moments)))
        if rows not in self._totals:
            whole = sample.dimension <= MOST_SPECTRAL_DIMENSIONS
            self._totals[rows] = PairTotals(sample if whole else sample.thinned(rows), _TOLERANCE)
        return self._totals[rows]


@dataclass(frozen=True, eq=False, repr=False)
class EstimatedError:
    """The asymptotic mean integrated squared error of any bandwidth, as the plug-in estimates it.

    It is least at `optimum`, unless rounding keeps that wider. Far off, it overstates the bias.
    """

    optimum: Floats
    _root: Floats
    _form: Floats
    _size: float

    def variance(self, bandwidth: ArrayLike) -> float:
        """The integrated variance, for a matrix H or a number h."""
        return self._parts(bandwidth)[0] / float(self._root.diagonal().prod())

    def squared_bias(self, bandwidth: ArrayLike) -> float:
        """The integrated squared bias."""
        return self._parts(bandwidth)[1] / float(self._root.diagonal().prod())

    def ratio(self, bandwidth: ArrayLike) -> float:
        """The error as a multiple of that at `optimum`."""
        return sum(self._parts(bandwidth)) / sum(self._parts(self.optimum))

    def _parts(self, bandwidth: ArrayLike) -> tuple[float, float]:
        H = _sphered(as_bandwidth(bandwidth, len(self._root)), self._root)
        variance = np.exp(-np.linalg.slogdet(4 * np.pi * H)[1] / 2) / self._size
        return float(variance), float(H.ravel() @ self._form @ H.ravel())

    def __repr__(self) -> str:
        return f"EstimatedError(least at H={matrix_text(self.optimum)})"


class Problem:
    """The selectors for one set of options. Results are in the data's units; all else is sphered.

    For a diagonal H the columns are scaled instead.
    """

    def __init__(self, reference: Reference, options: Options) -> None:
        self._reference, self._options = reference, options
        self._r, self._d = options.r, reference.given.dimension
        self._order = 2 * options.r + 4

    @cached_property
    def plug_in(self) -> Floats:
        size = self._reference.spread.sample.size
        return self._search(criteria.amise(self._bias_form, size, self._r), size)

    @cached_property
    def error(self) -> EstimatedError:
        optimum = frozen(at_least(self.plug_in, self._reference.ties.floor))
        size = self._reference.spread.sample.size
        return EstimatedError(optimum, self._root, self._bias_form, size)

    @cached_property
    def smoothed_cross_validation(self) -> Floats:
        psi, size = self._functionals(_SEARCH_LENGTH)
        pilot = self._pilot(psi, size, first_share=0.5)
        return self._search(criteria.smoothed_cross_validation(psi, pilot, size, self._r), size)

    def least_squares_cross_validation(self, least: Floats) -> Floats:
        """The local minimum nearest to the normal scale, or the first matrix not above `least`."""
        psi, size = self._functionals(_SEARCH_LENGTH)
        return self._search(
            criteria.least_squares_cross_validation(psi, size, self._r), size, least
        )

    @cached_property
    def _root(self) -> Floats:
        scale = self._reference.scale
        return np.diag(np.sqrt(scale.diagonal())) if self._options.diagonal else lower_root(scale)

    @cached_property
    def _scale(self) -> Floats:
        return _sphered(self._reference.scale, self._root)

    @cached_property
    def _bias_form(self) -> Floats:
        psi, size = self._functionals(1)
        return criteria.bias_form(psi(self._pilot(psi, size), [self._order])[0], self._d, self._r)

    def _functionals(self, repeats: int) -> tuple[criteria.Functionals, float]:
        """The estimator of ψ, for so many uses after the pilot's, and the size of its sample."""
        first, later = (entries_up_to(self._d, self._order + more) for more in (2, 0))
        totals = self._reference.totals(first + repeats * later)

        def psi(G: Floats, orders: Sequence[int]) -> list[Floats]:
            return totals(lower_root(G), orders, self._root, repeats=repeats)

        return psi, totals.sample.size

    def _pilot(self, psi: criteria.Functionals, n: float, first_share: float = 1.0) -> Floats:
        """The matrix with which to estimate ψ of order 2r + 4."""
        d, order = self._d, self._order
        floor = _PILOT_FLOOR * _sphered(self._reference.ties.floor, self._root)
        normal = criteria.normal_pilot(n, d, order) * self._scale
        if self._options.stages == 1:
            return at_least(normal, floor)
        first = criteria.normal_pilot(n, d, order + 2) * self._scale
        if self._options.scalar:
            highest = central_derivatives(2 * self._scale, [order + 4])[0]
            first = criteria.scalar_pilot(highest, d, order + 2, n)
        higher = psi(at_least(first_share * first, floor), [order + 2])[0]
        if self._options.scalar or d == 1:
            return at_least(criteria.scalar_pilot(higher, d, order, n), floor)
        return at_least(minimise(criteria.pilot_bias(higher, d, order, n), normal), floor)

    def _search(self, criterion: Criterion, n: float, least: Floats | None = None) -> Floats:
        """Minimise a criterion for n observations; then move to the whole sample's size."""
        d, r, size = self._d, self._r, self._reference.spread.sample.size
        factor = criteria.normal_scale(size, d, r) / criteria.normal_scale(n, d, r)

        def restored(H: Floats) -> Floats:
            return factor * self._root @ H @ self._root.T

        def collapsed(H: Floats) -> bool:
            return least is not None and greatest_ratio(least, restored(H)) > 1

        start = criteria.normal_scale(n, d, r) * self._scale
        return restored(
            minimise(criterion, start, diagonal=self._options.diagonal, abandon=collapsed)
        )


def _sphered(matrix: Floats, root: Floats) -> Floats:
    spreads = np.linalg.norm(root, axis=1)  # divided out first, so that units cost no digits
    inverse = np.linalg.inv(root / spreads[:, np.newaxis])
    return inverse @ (matrix / spreads / spreads[:, np.newaxis]) @ inverse.T
