"""The mean of any function over parallels, by quadrature."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from scipy.special import ndtri, roots_gegenbauer

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.sphere.symmetry.chebyshev import interpolated
from dirwidgets.sphere.symmetry.frame import check_coordinates, compose
from dirwidgets.sphere.symmetry.profiles import Profile
from dirwidgets.sphere.symmetry.zones import EXACT
from dirwidgets.sphere.tangents import tangent_basis
from dirwidgets.threads import slices

_LEAST_NODES, _MOST_NODES = 128, 2**17
_NUMBERS_PER_CALL = 2**20
#: Above this q, products of Gauss rules within the budget are too coarse to beat Sobol' points.
_MOST_PRODUCT_Q = 7


@dataclass(frozen=True)
class FunctionDensity:
    """A user's function of rows of unit vectors, with the methods of a density."""

    function: Callable[[Floats], Any]
    name: str = "a function"

    def pdf(self, points: Floats) -> Floats:
        """The function's values, checked."""
        values = np.asarray(self.function(points), dtype=np.float64)
        if values.shape not in ((), (len(points),), (len(points), 1)):
            raise ValueError(
                f"density must return one number for each row of unit vectors, but for shape "
                f"{points.shape} returns shape {values.shape}. Work on columns, as in x[:, 0]."
            )
        if not np.isfinite(values).all():
            where = points[int(np.isfinite(values).argmin())].round(4)
            raise ValueError(f"density must be finite on the whole sphere, but is not at {where}.")
        return np.broadcast_to(values.reshape(-1), len(points))

    def logpdf(self, points: Floats) -> Floats:
        """Their logarithms; −inf where they are not positive."""
        with np.errstate(divide="ignore"):
            return np.log(np.maximum(self.pdf(points), 0))


class Averaged(Profile):
    """A function of rows of unit vectors, averaged around `axis` by rules that double to converge.

    Its features are taken to be at least `width` radians wide.
    """

    def __init__(
        self, function: Callable[[Floats], Floats], axis: Floats, width: float = 0.03
    ) -> None:
        check_coordinates(len(axis), "Averaging a function")
        self._function, self._axis = function, axis
        self.q, self.width = len(axis) - 1, width
        self._function(axis[np.newaxis] * np.array([[1.0], [-1.0]]))

    def values(self, angles: Floats, tolerance: float = EXACT) -> Floats:
        tolerance = max(tolerance, 1e-3 * (self.q > _MOST_PRODUCT_Q))
        return interpolated(
            lambda at: self._means(at, tolerance),
            angles,
            lambda low, high: high - low <= 12 * self.width,
            lambda values: tolerance * np.abs(values).min(axis=1) + 1e-300,
        )

    def log(self, angles: Floats, tolerance: float = EXACT) -> Floats:
        values = self.values(angles, tolerance)
        if (values < -1e-12 * np.abs(values).max(initial=1e-280)).any():
            raise ValueError(
                f"density averages to {values.min():g} on some parallels, so it has no logarithm. "
                "Give a function that is not negative, or use pdf."
            )
        with np.errstate(divide="ignore"):
            return np.log(np.maximum(values, 0))

    @cached_property
    def _basis(self) -> Floats:
        return tangent_basis(self._axis).T

    def _means(self, angles: Floats, tolerance: float) -> Floats:
        means, changes = np.full((2, len(angles)), np.inf)
        unsettled = np.arange(len(angles))
        for signs, weights in _rules(self.q):
            around = signs @ self._basis
            for part in slices(len(unsettled), _NUMBERS_PER_CALL // around.size):
                rows = unsettled[part]
                points = compose(self._axis, angles[rows, np.newaxis], around)
                better = (
                    self._function(points.reshape(-1, self.q + 1)).reshape(len(rows), -1) @ weights
                )
                means[rows], changes[rows] = better, np.abs(better - means[rows])
            peak = np.abs(means).max(initial=0)
            # Each rule squares the error of the last, if the function is smooth.
            unsettled = np.flatnonzero(changes > tolerance * (np.abs(means) + 1e-3 * peak))
            if not len(unsettled) or self.q == 1:
                return means
        if changes.max() > 0.02 * peak:
            warnings.warn(
                f"density varies too much around the axis to be averaged to better than "
                f"{changes.max() / peak:.0%}. A Mixture or a DirectionalKDE is done exactly.",
                stacklevel=2,
            )
        return means


def _rules(q: int) -> Iterator[tuple[Floats, Floats]]:
    """Ever finer rules for the mean over S^(q−1): unit vectors, and weights that sum to 1."""
    if q == 1:
        yield np.array([[1.0], [-1.0]]), np.array([0.5, 0.5])
    elif q > _MOST_PRODUCT_Q:
        sizes = [size for size in (2**10, 2**12, 2**14) if size * q <= 2**23]
        yield from (_sobol_rule(q, size) for size in sizes)
    else:
        order = max(round((_LEAST_NODES / 2) ** (1 / (q - 1))), 3)
        while 2 * order ** (q - 1) <= (2**13 if q == 2 else _MOST_NODES):
            yield _product_rule(q, order)
            order = max(round(order * (2 if q == 2 else 3 ** (1 / (q - 1)))), order + 1)


@lru_cache(maxsize=16)
def _product_rule(q: int, order: int) -> tuple[Floats, Floats]:
    """Equal steps on the circle, and a Gauss rule for the height in each further dimension."""
    turns = np.pi * (np.arange(2 * order) + 0.37) / order
    signs, weights = unit_vectors(turns), np.ones(2 * order)
    for dimension in range(2, q):
        heights, shares = roots_gegenbauer(order, (dimension - 1) / 2)
        rings = np.multiply.outer(np.sqrt(1 - heights**2), signs).reshape(-1, dimension)
        signs = np.column_stack([rings, np.repeat(heights, len(signs))])
        weights = np.outer(shares, weights).ravel()
    return signs, weights / weights.sum()


@lru_cache(maxsize=3)
def _sobol_rule(q: int, size: int) -> tuple[Floats, Floats]:
    from scipy.stats.qmc import Sobol

    signs = ndtri(np.clip(Sobol(q, rng=0).random(size), 1e-12, None))
    signs /= np.linalg.norm(signs, axis=1, keepdims=True)
    return np.vstack([signs, -signs]), np.full(2 * size, 0.5 / size)
