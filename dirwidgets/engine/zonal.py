"""Zonal harmonics on S^q: the Gegenbauer polynomials P_k(t), scaled so that P_k(1) = 1.

A function of x·y is Σ_k (d_k/ω_q) β_k P_k(x·y). Arguments are gaps, 1 − t = |x − y|²/2, which keep
their accuracy at tiny angles where t does not.
"""

from functools import lru_cache

import numpy as np
from scipy.special import gammaln

from dirwidgets._types import Floats
from dirwidgets.engine.compiled import compiled, read_only

_BLOCK = 512


@lru_cache(maxsize=16)
def log_multiplicities(q: int, degree: int) -> Floats:
    """log d_k for k = 0, …, degree, where d_k counts the independent harmonics of degree k."""
    k = np.arange(1.0, degree + 1)
    logs = np.log((2 * k + q - 1) / k) + gammaln(k + q - 1) - gammaln(k) - gammaln(q)
    return read_only(np.concatenate([[0.0], logs]))


def zonal_polynomials(q: int, degree: int, gaps: Floats) -> Floats:
    """P_k(1 − gap), shape (degree + 1, len(gaps))."""
    table = np.empty((degree + 1, len(gaps)))
    table[0] = 1
    _fill_table(_recurrence(q, degree), read_only(gaps), np.zeros(len(gaps)), table)
    return table


def zonal_sums(q: int, degree: int, gaps: Floats, weights: Floats) -> Floats:
    """Σ_i weights[i] P_k(1 − gaps[i]) for k = 0, …, degree."""
    sums, work = np.zeros(degree + 1), np.empty((2, _BLOCK))
    _add_sums(_recurrence(q, degree), read_only(gaps), read_only(weights), work, sums)
    return sums


def zonal_series(q: int, coefficients: Floats, gaps: Floats) -> Floats:
    """Σ_k coefficients[k] P_k(1 − gap) at each gap."""
    values, work = np.zeros(len(gaps)), np.empty((2, _BLOCK))
    recurrence = _recurrence(q, len(coefficients) - 1)
    _add_series(recurrence, read_only(gaps), read_only(coefficients), work, values)
    return values


def _recurrence(q: int, degree: int) -> Floats:
    """Rows (a, b) such that P_(k+1) − P_k = a (P_k − P_(k−1)) − b · gap · P_k."""
    k = np.arange(1.0, degree + 1)
    return np.vstack([[0.0, 1.0], np.stack([k, 2 * k + q - 1], axis=1) / (k + q - 1)[:, None]])


@compiled
def _fill_table(recurrence: Floats, gaps: Floats, step: Floats, table: Floats) -> None:
    for k in range(len(table) - 1):
        keep, pull, value, following = recurrence[k, 0], recurrence[k, 1], table[k], table[k + 1]
        for i in range(len(gaps)):
            step[i] = keep * step[i] - pull * gaps[i] * value[i]
            following[i] = value[i] + step[i]


@compiled
def _add_sums(recurrence: Floats, gaps: Floats, weights: Floats, work: Floats, out: Floats) -> None:
    value, step = work[0], work[1]
    for start in range(0, len(gaps), _BLOCK):
        block = gaps[start : start + _BLOCK]
        for i in range(len(block)):
            value[i], step[i] = weights[start + i], 0.0
        for k in range(len(out)):
            keep, pull, total = recurrence[k, 0], recurrence[k, 1], 0.0
            for i in range(len(block)):
                total += value[i]
                step[i] = keep * step[i] - pull * block[i] * value[i]
                value[i] += step[i]
            out[k] += total


@compiled
def _add_series(
    recurrence: Floats, gaps: Floats, coefficients: Floats, work: Floats, out: Floats
) -> None:
    value, step = work[0], work[1]
    for start in range(0, len(gaps), _BLOCK):
        block, totals = gaps[start : start + _BLOCK], out[start : start + _BLOCK]
        for i in range(len(block)):
            value[i], step[i] = 1.0, 0.0
        for k in range(len(coefficients)):
            keep, pull, coefficient = recurrence[k, 0], recurrence[k, 1], coefficients[k]
            for i in range(len(block)):
                totals[i] += coefficient * value[i]
                step[i] = keep * step[i] - pull * block[i] * value[i]
                value[i] += step[i]
