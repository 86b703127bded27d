"""Smooth functions of one angle, replaced by polynomials on short panels."""

from collections.abc import Callable
from functools import cache

import numpy as np

from dirwidgets._types import Flags, Floats
from dirwidgets.engine.compiled import compiled, inlined, read_only

#: The number of nodes to a panel.
ORDER = 16


@cache
def nodes(order: int = ORDER) -> Floats:
    """Chebyshev's nodes on [0, 1], both ends included."""
    return read_only(np.sin(np.linspace(0, np.pi / 2, order)) ** 2)


@cache
def analysis(order: int = ORDER) -> Floats:
    """The matrix that turns rows of values at the nodes into rows of Chebyshev coefficients."""
    vandermonde = np.polynomial.chebyshev.chebvander(2 * nodes(order) - 1, order - 1)
    return read_only(np.linalg.inv(vandermonde).T)


def panel_nodes(low: Floats, high: Floats) -> Floats:
    """The nodes of each panel, as rows."""
    return low[:, np.newaxis] + (high - low)[:, np.newaxis] * nodes()


def roughness(values: Floats) -> Floats:
    """For each row of values at the nodes, an estimate of its polynomial's error."""
    last = np.abs(values @ analysis()[:, -2:])
    return last[:, 0] + last[:, 1]


def evaluate(coefficients: Floats, places: Floats) -> Floats:
    """The polynomial of row k of the coefficients, at the places from k up to k + 1."""
    values = np.empty(places.shape)
    _clenshaw(read_only(coefficients), read_only(places.reshape(-1)), values.reshape(-1))
    return values


def interpolated(
    function: Callable[[Floats], Floats],
    at: Floats,
    may_span: Callable[[Floats, Floats], Flags],
    tolerance: Callable[[Floats], Floats | float],
) -> Floats:
    """``function(at)``, with polynomials in its place wherever they save evaluations.

    A panel is tried only if ``may_span(low, high)`` says that no feature can hide between its
    nodes. It is kept if its error is below ``tolerance(values)``, and halved otherwise.
    """
    if len(at) <= 8 * ORDER:
        return function(at)
    ordered = np.sort(at)
    start, stop = np.array([0]), np.array([len(at)])
    lows, highs, tables = [], [], []
    while len(start):
        low, high = ordered[start], ordered[stop - 1]
        crowded = stop - start > 2 * ORDER
        tried = np.flatnonzero(crowded & may_span(low, high))
        if len(tried):
            places = panel_nodes(low[tried], high[tried])
            values = function(places.ravel()).reshape(places.shape)
            with np.errstate(invalid="ignore"):
                smooth = roughness(values) <= tolerance(values) + _rounding(places, values)
            kept = tried[smooth]
            lows.append(low[kept])
            highs.append(high[kept])
            tables.append(values[smooth] @ analysis())
            crowded[kept] = False
        middle = np.searchsorted(ordered, (low + high) / 2, side="right")
        crowded &= middle < stop
        middle = middle[crowded]
        start, stop = np.append(start[crowded], middle), np.append(middle, stop[crowded])

    found, alone = np.empty(len(at)), np.ones(len(at), dtype=bool)
    if sum(map(len, lows)):
        order = np.argsort(np.concatenate(lows))
        low, high, table = (np.concatenate(each)[order] for each in (lows, highs, tables))
        _fill_from_panels(low, high, table, read_only(at), found, alone)
    if alone.any():
        distinct, copies = np.unique(at[alone], return_inverse=True)
        found[alone] = function(distinct)[copies]
    return found


def _rounding(places: Floats, values: Floats) -> Floats:
    """The noise that rounding of the values, and of the nodes, puts into each panel."""
    slope = np.ptp(values, axis=1) / (places[:, -1] - places[:, 0] + 1e-300)
    noise = 2e-14 * np.abs(values).max(axis=1) + 2e-15 * places[:, -1] * slope
    return np.where(np.isfinite(noise), noise, np.nan)


@inlined
def _polynomial(table: Floats, row: int, place: float) -> float:
    """Clenshaw's sum at a place in [0, 1]."""
    twice, this, last = 4.0 * place - 2.0, 0.0, 0.0
    for k in range(table.shape[1] - 1, 0, -1):
        this, last = table[row, k] - last + twice * this, this
    return table[row, 0] - last + 0.5 * twice * this


@compiled
def _clenshaw(table: Floats, places: Floats, out: Floats) -> None:
    for i in range(len(places)):
        row = int(places[i])
        out[i] = _polynomial(table, row, places[i] - row)


@compiled
def _fill_from_panels(
    low: Floats, high: Floats, table: Floats, at: Floats, out: Floats, alone: Flags
) -> None:
    """Fill `out` at the angles that lie in one of the rising panels, and clear `alone` there."""
    for i in range(len(at)):
        row, count = 0, len(low)
        while count > 1:
            half = count // 2
            row += half if low[row + half] <= at[i] else 0
            count -= half
        if low[row] <= at[i] <= high[row]:
            span = high[row] - low[row]
            out[i] = _polynomial(table, row, (at[i] - low[row]) / span if span > 1e-100 else 0.0)
            alone[i] = False
