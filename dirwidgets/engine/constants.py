"""Constants of the sphere S^q and of the von Mises–Fisher (vMF) density on it.

They are logarithms, since the area alone underflows from q = 455 on. SciPy's Bessel functions give
0 or NaN at the orders and arguments needed here, so they are not used.
"""

import math
from functools import lru_cache
from typing import overload

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine.compiled import compiled

_LOG_TWO_PI = math.log(2 * math.pi)
#: From this √(ν² + κ²) on, twelve terms of Debye's expansion of I_ν(κ) are exact to rounding.
_DEBYE_FROM = 32.0
_DEBYE_TERMS = 12


@lru_cache
def log_sphere_area(q: int) -> float:
    """log ω_q, the surface measure of S^q; ω_0 = 2."""
    return math.log(2) + (q + 1) / 2 * math.log(math.pi) - math.lgamma((q + 1) / 2)


@overload
def log_vmf_peak(q: int, kappa: float) -> float: ...
@overload
def log_vmf_peak(q: int, kappa: Floats) -> Floats: ...
def log_vmf_peak(q: int, kappa: float | Floats) -> float | Floats:
    """ℓ_q(κ) = log C_q(κ) + κ, for q ≥ 0: the log density is ℓ_q(κ) − κ|x − μ|²/2.

    >>> round(log_vmf_peak(1507, 100.0), 6)
    3472.024306
    """
    if not isinstance(kappa, np.ndarray):
        return log_vmf_peak_at(int(q), log_sphere_area(q), float(kappa))
    values = np.array(kappa, dtype=np.float64, order="C")
    _replace_by_log_peaks(q, log_sphere_area(q), values.reshape(-1))
    return values


def mean_gap(q: int, kappa: float) -> float:
    """1 − E(x·μ) under the vMF, to full relative accuracy however large κ is."""
    if kappa > 2000 * q:
        return q / (2 * kappa) * (1 - (q - 2) / (4 * kappa) * (1 + 1 / kappa))
    return 1 - _bessel_ratio(q, kappa)


def bessel_ratios(q: int, kappa: float, degree: int) -> Floats:
    """α_k(κ) = I_(ν+k)(κ)/I_ν(κ) for k = 0, …, degree: the mean of P_k(x·μ) under the vMF."""
    ratios = np.empty(degree + 1)
    _fill_ratios((q - 1) / 2, float(kappa), _bessel_ratio(q + 2 * degree, kappa), ratios)
    return ratios


def _bessel_ratio(q: int, kappa: float) -> float:
    """I_(ν+1)(κ)/I_ν(κ), with ν = (q − 1)/2."""
    return kappa / (2 * math.pi) * math.exp(log_vmf_peak(q, kappa) - log_vmf_peak(q + 2, kappa))


def _debye_table() -> tuple[float, ...]:
    """The coefficients of Debye's u_k(p)/p^k in powers of p², highest k and highest power first."""
    rows = [[1.0]]
    for k in range(_DEBYE_TERMS):
        row = [0.0] * (k + 2)
        for j, coefficient in enumerate(rows[-1]):
            power = k + 2 * j
            row[j] += coefficient * (power / 2 + 1 / (8 * (power + 1)))
            row[j + 1] -= coefficient * (power / 2 + 5 / (8 * (power + 3)))
        rows.append(row)
    return tuple(entry for row in rows[:0:-1] for entry in row[::-1])


_DEBYE = np.array(_debye_table())


@compiled
def log_vmf_peak_at(q: int, log_area: float, kappa: float) -> float:
    """`log_vmf_peak` for compiled loops, given ``log_sphere_area(q)``."""
    if q == 0:
        return -math.log1p(math.exp(-2 * kappa))
    if q == 2 and kappa > 0:
        return math.log(kappa / -math.expm1(-2 * kappa)) - _LOG_TWO_PI
    nu = (q - 1) / 2
    s = math.hypot(nu, kappa)
    if s < _DEBYE_FROM:
        term, total, m = 1.0, 1.0, 1.0
        while term > 1e-17 * total:
            term *= kappa * kappa / (4 * m * (nu + m))
            total += term
            m += 1
        return kappa - log_area - math.log(total)
    p_squared, correction, place = (nu / s) ** 2, 0.0, 0
    for k in range(_DEBYE_TERMS, 0, -1):
        polynomial = 0.0
        for _ in range(k + 1):
            polynomial = polynomial * p_squared + _DEBYE[place]
            place += 1
        correction = (correction + polynomial) / s
    leading = nu * math.log(nu + s) - (nu + 0.5) * _LOG_TWO_PI - nu * nu / (s + kappa)
    return leading + 0.5 * math.log(s) - math.log1p(correction)


@compiled
def _replace_by_log_peaks(q: int, log_area: float, kappas: Floats) -> None:
    for i in range(len(kappas)):
        kappas[i] = log_vmf_peak_at(q, log_area, kappas[i])


@compiled
def _fill_ratios(nu: float, kappa: float, ratio: float, out: Floats) -> None:
    """Run the recurrence downwards, where it is stable, from the `ratio` beyond the last entry."""
    for k in range(len(out) - 1, 0, -1):
        ratio = kappa / (2 * (nu + k) + kappa * ratio)
        out[k] = ratio
    out[0] = 1.0
    for k in range(1, len(out)):
        product = out[k - 1] * out[k]
        out[k] = product if product > 1e-300 else 0.0
