"""Σ_ij w_i w_j exp(−|u|²/2) u^α over the offsets u = x_j − x_i between a sample's own points."""

import math
from functools import cache
from typing import Any

import numpy as np
from scipy.special import factorial

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.monomials import monomial_recipe
from dirwidgets.engine.pairs import PairSums
from dirwidgets.engine.tensors import entries_up_to, powers
from dirwidgets.inputs.tables import is_lazy
from dirwidgets.threads import serial_blas, slices

_MOST_MOMENTS_AT_ONCE = 2**23
_ROUNDING = 1e-15
#: Expanding pays for this many moments of this many points, and its tables stay small.
_LEAST_MOMENTS, _MOST_MOMENTS, _MOST_DIMENSIONS = 50, 10_000, 12
_LEAST_POINTS, _MOST_POINTS = 200, 20_000


def offset_moments(points: Any, weights: Floats | None, order: int, tolerance: float) -> Floats:
    """The moments of even degree up to an even order, among all ``monomials(d, order)``."""
    (n, d), pairs = points.shape, PairSums(points, weights)
    count = entries_up_to(d, order)
    worthwhile = _LEAST_POINTS <= n <= _MOST_POINTS and _LEAST_MOMENTS <= count <= _MOST_MOMENTS
    if worthwhile and d <= _MOST_DIMENSIONS and not is_lazy(points):
        shares = np.full(n, 1 / n) if weights is None else weights
        with np.errstate(over="ignore"):
            cancelled = np.average((4 * (points**2).sum(axis=1)) ** (order // 2), weights=shares)
        if _ROUNDING * cancelled < tolerance * math.prod(range(1, order, 2)):
            return _expanded(pairs, points, shares, order)
    total = np.zeros(count)
    for part in (parts := slices(n, _MOST_MOMENTS_AT_ONCE // count)):
        targets = np.asarray(points if len(parts) == 1 else points[part])
        moments = pairs.moments(targets, 1.0, order=order, tolerance=tolerance)[:, 0]
        shares = np.full(len(targets), 1 / n) if weights is None else np.asarray(weights[part])
        total += np.einsum("i,ij", shares, moments)
    return total


def _expanded(pairs: PairSums, points: Floats, shares: Floats, order: int) -> Floats:
    """By the binomial theorem, which loses digits unless the points are near the origin.

    The terms x_i^a x_j^b mirror each other, so the pair sums need only half the order.
    """
    n, d = points.shape
    halves = _monomials(points, order // 2)[1:].T
    smoothed = pairs.moments(points, 1.0, values=halves, tolerance=_ROUNDING / 100)[:, :, 0]
    smoothed *= shares[:, np.newaxis]
    with serial_blas():
        products = sum(_monomials(points[part], order) @ smoothed[part] for part in slices(n, 512))
    own, other, whole, coefficients = _binomial_terms(d, order)
    terms = coefficients * np.asarray(products)[own, other]
    return np.bincount(whole, terms, entries_up_to(d, order)).astype(np.float64)


def _monomials(points: Floats, order: int) -> Floats:
    """Their values, shape (monomials, n)."""
    parents, axes = monomial_recipe(d := points.shape[1], order)
    values = np.ones((len(parents), len(points)))
    for degree in range(1, order + 1):
        rows = slice(entries_up_to(d, degree - 1), entries_up_to(d, degree))
        values[rows] = values[parents[rows]] * points.T[axes[rows]]
    return values


@cache
def _binomial_terms(d: int, order: int) -> tuple[Integers, Integers, Integers, Floats]:
    """The monomials a, b and a + b of each term with |b| ≤ |a|, and its coefficient."""
    exponents = np.vstack([powers(d, degree) for degree in range(order + 1)])
    degrees, factorials = exponents.sum(axis=1), factorial(exponents).prod(axis=1)
    high, low = degrees[:, np.newaxis], degrees[: entries_up_to(d, order // 2)]
    own, other = np.nonzero((low <= high) & (high + low <= order) & ((high + low) % 2 == 0))
    keys = exponents @ (order + 1) ** np.arange(d)
    ranked = np.argsort(keys)
    whole = ranked[np.searchsorted(keys[ranked], keys[own] + keys[other])]
    signs = (-1.0) ** degrees[own] * np.where(degrees[other] < degrees[own], 2, 1)
    return own, other, whole, signs * factorials[whole] / factorials[own] / factorials[other]
