"""Symmetric tensors, such as all the partial derivatives of one order, by their distinct entries.

A tensor of some order in d dimensions is an array whose last axis has one entry for each monomial
of that degree, listed as in :func:`dirwidgets.engine.monomials.monomials`. Order 10 in six
dimensions then takes 3,003 numbers instead of 60 million.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement, product
from typing import Any

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.compiled import read_only


def entries(d: int, order: int) -> int:
    """The number of distinct entries."""
    return math.comb(d + order - 1, order)


def entries_up_to(d: int, order: int) -> int:
    """The number of distinct entries of all orders up to this one."""
    return math.comb(d + order, d)


@cache
def factors(d: int, order: int) -> Integers:
    """The sorted axes of each entry, shape (entries, order)."""
    return read_only(np.array(list(_places(d, order)), dtype=np.int64))


@cache
def powers(d: int, order: int) -> Integers:
    """How often each axis occurs in each entry, shape (entries, d)."""
    return read_only((factors(d, order)[:, :, np.newaxis] == np.arange(d)).sum(axis=1))


@cache
def multiplicities(d: int, order: int) -> Floats:
    """How often each entry occurs in the full tensor."""
    if order == 0:
        return read_only(np.ones(1))
    return read_only(
        np.bincount(_raised(d, order - 1).ravel(), multiplicities(d, order - 1).repeat(d))
    )


@cache
def kronecker_places(d: int, order: int) -> Integers:
    """Which distinct entry stands at each of the d**order places of the Kronecker order.

    >>> kronecker_places(2, 3)
    array([0, 1, 1, 2, 1, 2, 2, 3])
    """
    if order == 0:
        return read_only(np.zeros(1, dtype=np.int64))
    return read_only(_raised(d, order - 1)[kronecker_places(d, order - 1)].ravel())


def to_kronecker(tensors: Floats, order: int, basis: Floats) -> Floats:
    """All d**order entries, of derivatives now taken along the columns of `basis`."""
    d, leading = len(basis), tensors.shape[:-1]
    full = tensors.take(kronecker_places(d, order), axis=-1)
    for _ in range(order):  # turn the last index, and move it to the front
        full = (full.reshape(-1, d) @ basis).reshape(-1, d ** (order - 1), d).transpose(0, 2, 1)
    return full.reshape(*leading, d**order)


def along(tensor: Floats, order: int, basis: Floats) -> Floats:
    """The distinct entries of one tensor of derivatives, now taken along the columns of `basis`."""
    d = len(basis)
    mixed = tensor[np.newaxis]  # rows: indices already turned; columns: those still to turn
    for done in range(1, order + 1):
        turned = mixed[:, _raised(d, order - done)] @ basis
        mixed = turned[_lowered(d, done)[:, -1], :, factors(d, done)[:, -1]]
    return mixed[:, 0]


def split(tensors: Floats, d: int, order: int) -> Floats:
    """With two indices set free: shape (d, d, ..., entries of order − 2)."""
    freed = tensors[..., _raised_twice(d, order - 2)]
    return np.moveaxis(freed, (-3, -2), (0, 1))


def laplacian(tensors: Floats, d: int, order: int, times: int = 1) -> Floats:
    """The trace over a pair of indices, taken this many times."""
    for left in range(order - 2, order - 2 - 2 * times, -2):
        tensors = tensors[..., _raised_twice(d, left)].trace(axis1=-3, axis2=-2)
    return tensors


def normal_derivatives(offsets: Floats, cov: Floats, order: int) -> list[Floats]:
    """The tensors of each order up to `order` of the N(0, cov) density, at offsets (..., d).

    There may be one covariance matrix for each offset.
    """
    d, precision = offsets.shape[-1], np.linalg.inv(cov)
    slopes = -np.einsum("...i,...ij->...j", offsets, precision)
    exponent = (slopes * offsets).sum(axis=-1) - np.linalg.slogdet(2 * np.pi * cov)[1]
    found = [np.exp(exponent / 2)[..., np.newaxis]]
    for degree in range(1, order + 1):  # Hermite's recurrence, along each entry's last axis
        axes, parents = factors(d, degree), _lowered(d, degree)[:, -1]
        tensors = slopes[..., axes[:, -1]] * found[-1][..., parents]
        found.append(tensors - _bent(found[-2], precision, degree) if degree > 1 else tensors)
    return found


def central_derivatives(cov: Floats, orders: Sequence[int]) -> list[Floats]:
    """`normal_derivatives` of these even orders at the centre, where the odd ones vanish."""
    precision = np.linalg.inv(cov)
    found = {0: np.exp([-np.linalg.slogdet(2 * np.pi * cov)[1] / 2])}
    for degree in range(2, max(orders) + 1, 2):
        found[degree] = -_bent(found[degree - 2], precision, degree)
    return [found[order] for order in orders]


def _bent(tensors: Floats, precision: Any, degree: int) -> Floats:
    """The term of Hermite's recurrence for this degree that comes from two degrees below."""
    d = precision.shape[-1]
    axes, earlier = factors(d, degree), _lowered_twice(d, degree)
    return np.vecdot(tensors[..., earlier], precision[..., axes[:, -1:], axes[:, :-1]])


def from_moments(moments: Floats, d: int, order: int) -> Floats:
    """Derivatives in t of Σ w exp(−|u|²/2), u = x − t, from the moments of u of all degrees."""
    places, coefficients = _hermite_terms(d, order)
    return (moments[..., places] * coefficients).sum(axis=-1)


@cache
def _places(d: int, order: int) -> dict[tuple[int, ...], int]:
    return {axes: at for at, axes in enumerate(combinations_with_replacement(range(d), order))}


@cache
def _raised(d: int, order: int) -> Integers:
    """For each entry and axis, the entry of the next order that has this axis once more."""
    table = np.empty((entries(d, order), d), dtype=np.int64)
    higher = np.arange(entries(d, order + 1))[:, np.newaxis]
    table[_lowered(d, order + 1), factors(d, order + 1)] = higher
    return read_only(table)


@cache
def _raised_twice(d: int, order: int) -> Integers:
    return read_only(_raised(d, order + 1)[_raised(d, order)].transpose(1, 2, 0))


@cache
def _lowered(d: int, order: int) -> Integers:
    """For each entry and each of its factors, the entry of the order below that lacks it."""
    lower = _places(d, order - 1)
    rows = [[lower[axes[:k] + axes[k + 1 :]] for k in range(order)] for axes in _places(d, order)]
    return read_only(np.array(rows, dtype=np.int64))


@cache
def _lowered_twice(d: int, order: int) -> Integers:
    """`_lowered`, of each entry without its last factor."""
    return read_only(_lowered(d, order - 1)[_lowered(d, order)[:, -1]])


@cache
def _hermite_terms(d: int, order: int) -> tuple[Integers, Floats]:
    """The monomials and coefficients of each product of Hermite polynomials, padded with zeros."""

    def terms(axis: int, power: int) -> list[tuple[tuple[int, ...], int]]:
        return [
            ((axis,) * (power - drop), math.comb(power, drop) * math.prod(range(-1, -drop, -2)))
            for drop in range(0, power + 1, 2)
        ]

    def place(axes: tuple[int, ...]) -> int:
        return entries_up_to(d, len(axes) - 1) + _places(d, len(axes))[axes]

    polynomials = [
        list(product(*(terms(axis, axes.count(axis)) for axis in sorted(set(axes)))))
        for axes in _places(d, order)
    ]
    shape = len(polynomials), max(map(len, polynomials))
    places, coefficients = np.zeros(shape, dtype=np.int64), np.zeros(shape)
    for row, polynomial in enumerate(polynomials):
        for column, parts in enumerate(polynomial):
            places[row, column] = place(sum((axes for axes, _ in parts), ()))
            coefficients[row, column] = math.prod(factor for _, factor in parts)
    return read_only(places), read_only(coefficients)
