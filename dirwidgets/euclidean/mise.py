"""The exact errors of kernel estimates of normal mixtures (Chacón, Duong and Wand, 2011)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats
from dirwidgets.engine.gaussian_sums import POINT_TOLERANCE
from dirwidgets.engine.pair_totals import PairTotals
from dirwidgets.engine.tensors import central_derivatives, laplacian, normal_derivatives
from dirwidgets.euclidean import criteria
from dirwidgets.euclidean.kde import KDE
from dirwidgets.euclidean.matrices import as_bandwidth, lower_root
from dirwidgets.euclidean.newton import Criterion, minimise
from dirwidgets.euclidean.normal import Normal
from dirwidgets.inputs.options import as_choice, as_positive

_MOST_DIMENSIONS = 10


@dataclass(frozen=True)
class ErrorParts:
    """The two parts of a mean integrated squared error."""

    variance: float
    squared_bias: float

    @property
    def total(self) -> float:
        return self.variance + self.squared_bias


def mise(truth: Any, bandwidth: ArrayLike, n: float, *, derivative: int = 0) -> float:
    """The mean integrated squared error of a `KDE` of n draws, or of its derivatives.

    Parameters
    ----------
    truth : Normal, or Mixture of them
    bandwidth : array_like, shape (d, d), or float
        H, or a number h that stands for h²I.
    n : float
    derivative : {0, 1, 2}

    Examples
    --------
    >>> round(mise(Normal(0), 0.4455, n=100), 5)
    0.00541
    """
    return mise_parts(truth, bandwidth, n, derivative=derivative).total


def amise(truth: Any, bandwidth: ArrayLike, n: float, *, derivative: int = 0) -> float:
    """The leading terms of `mise` for a narrow kernel and a large sample."""
    return mise_parts(truth, bandwidth, n, derivative=derivative, asymptotic=True).total


def mise_parts(
    truth: Any, bandwidth: ArrayLike, n: float, *, derivative: int = 0, asymptotic: bool = False
) -> ErrorParts:
    """The integrated variance and squared bias that add up to `mise`, or to `amise`."""
    known, n = _Truth(truth, derivative), as_positive(n, "n")
    H, r = as_bandwidth(bandwidth, known.d), known.r
    variance = _roughness(central_derivatives, r, 2 * H) / n
    if asymptotic:
        return ErrorParts(variance, float(H.ravel() @ known.bias_form @ H.ravel()))
    twice, once, bare = (_roughness(known.functionals, r, times * H) for times in (2, 1, 0))
    return ErrorParts(variance - twice / n, max(twice - 2 * once + bare, 0.0))


def ise(truth: Any, kde: KDE, *, derivative: int = 0) -> float:
    """The integrated squared difference between an estimate and the truth, or their derivatives."""
    known = _Truth(truth, derivative)
    if not isinstance(kde, KDE) or kde.dimension != known.d:
        raise ValueError(f"kde must be a KDE in {known.d}-D, as the truth is, but is {kde!r:.60}.")
    totals, r, identity = PairTotals(kde.data, POINT_TOLERANCE), known.r, np.eye(known.d)
    own = _roughness(lambda G, orders: totals(lower_root(G), orders, identity), r, 2 * kde.H)
    trace = (np.ones(1), -identity.ravel(), np.outer(identity, identity).ravel())[r]
    shared = sum(
        share * kde.with_bandwidth(kde.H + part.cov).derivative([part.mean], 2 * r)[0] @ trace
        for part, share in known.parts
    )
    return max(float(own - 2 * shared) + _roughness(known.functionals, r, 0 * identity), 0.0)


def optimal_bandwidth(
    truth: Any,
    n: float,
    *,
    criterion: Literal["mise", "amise"] = "mise",
    derivative: int = 0,
    diagonal: bool = False,
) -> Floats:
    """The matrix H that minimises `mise` or `amise` for n draws from the truth.

    Examples
    --------
    >>> np.sqrt(optimal_bandwidth(Normal(0), 100)).round(4)
    array([[0.4455]])
    """
    known, n = _Truth(truth, derivative), as_positive(n, "n")
    exact = as_choice(criterion, "criterion", ("mise", "amise")) == "mise"
    within = sum(share * part.cov for part, share in known.parts)
    start = criteria.normal_scale(n, known.d, known.r) * np.asarray(within)
    best = minimise(criteria.amise(known.bias_form, n, known.r), start, diagonal=diagonal)
    if not exact:
        return best
    # The exact error can have a second minimum, which smooths the components into one another.
    error = known.mise(n)
    minima = [
        minimise(error, each, diagonal=diagonal) for each in (best, known.spread / n ** (1 / 3))
    ]
    return min(minima, key=lambda H: error(H).value)


class _Truth:
    def __init__(self, truth: Any, derivative: int) -> None:
        components = getattr(truth, "components", [truth])
        if not all(isinstance(each, Normal) for each in components):
            raise TypeError(
                f"truth must be a Normal or a Mixture of them, but is {truth!r:.60}. Exact errors "
                "are known only for those."
            )
        self.parts = list(zip(components, getattr(truth, "weights", [1.0]), strict=True))
        self.d, self.r = truth.dimension, as_choice(derivative, "derivative", (0, 1, 2))
        if self.d > _MOST_DIMENSIONS:
            raise ValueError(f"truth is in {self.d}-D, above the limit of {_MOST_DIMENSIONS}-D.")

    def functionals(self, G: Floats, orders: Sequence[int]) -> list[Floats]:
        """The mean of D^s φ_G over differences between two draws."""
        offsets, covs, shares = self._differences
        tensors = normal_derivatives(offsets, covs + G, max(orders))
        return [shares @ tensors[order] for order in orders]

    def mise(self, n: float) -> Criterion:
        """The exact error as a function of H, without its constant term."""
        psi, r = self.functionals, self.r
        return lambda H: (
            criteria.variance(H, n, r)
            + (1 - 1 / n) * criteria.roughness(psi, r, H, 2)
            + -2 * criteria.roughness(psi, r, H, 1)
        )

    @cached_property
    def bias_form(self) -> Floats:
        (psi,) = self.functionals(np.zeros((self.d, self.d)), [2 * self.r + 4])
        return criteria.bias_form(psi, self.d, self.r)

    @property
    def spread(self) -> Floats:
        """The covariance of the whole mixture."""
        offsets, covs, shares = self._differences
        return (np.tensordot(shares, covs, 1) + (offsets.T * shares) @ offsets) / 2

    @cached_property
    def _differences(self) -> list[Floats]:
        """The means, covariances and shares of the mixture of differences between two draws."""
        pairs = product(self.parts, repeat=2)
        listed = [(a.mean - b.mean, a.cov + b.cov, p * q) for (a, p), (b, q) in pairs]
        return [np.array(each) for each in zip(*listed, strict=True)]


def _roughness(psi: criteria.Functionals, r: int, G: Floats) -> float:
    return float((-1) ** r * laplacian(psi(G, [2 * r])[0], len(G), 2 * r, r)[0])
