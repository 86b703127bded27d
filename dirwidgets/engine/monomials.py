"""The order in which moments and partial derivatives are listed."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from dirwidgets._types import Integers
from dirwidgets.engine.compiled import read_only


@cache
def monomials(dimension: int, order: int) -> tuple[tuple[int, ...], ...]:
    """The monomials up to `order`, each as the sorted axes of its factors, by rising degree.

    >>> monomials(2, 2)
    ((), (0,), (1,), (0, 0), (0, 1), (1, 1))
    """
    axes = range(dimension)
    return tuple(
        m for degree in range(order + 1) for m in combinations_with_replacement(axes, degree)
    )


@cache
def monomial_recipe(dimension: int, order: int) -> tuple[Integers, Integers]:
    """For each monomial, the earlier one and the axis whose product it is; (0, 0) for the first."""
    listed = monomials(dimension, order)
    places = {monomial: place for place, monomial in enumerate(listed)}
    steps = np.array([(places[m[:-1]], m[-1]) if m else (0, 0) for m in listed], dtype=np.int64)
    return read_only(steps[:, 0]), read_only(steps[:, 1])
