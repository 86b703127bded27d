"""Legendre transforms between spherical-harmonic coefficients and rings of equal colatitude.

Rings lie at colatitudes π(i + ½)/rows. The functions P_lm are scaled to mean square 1 over the
sphere. Coefficients are indexed [m, l] and ring values [m, i], for orders m ≥ 0 only.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from dirwidgets._types import Complexes, Floats, Integers
from dirwidgets.engine.compiled import compiled, inlined, read_only
from dirwidgets.engine.lanes import TILE, choose, fast_exp, load, store, total
from dirwidgets.threads import thread_count, thread_map

#: Above about 1700, sin^m underflows on rings where P_lm later grows back to matter.
MOST_DEGREE = 1270
_STEPS_WORTH_A_THREAD = 4e6


def analyse(rings: Complexes) -> Complexes:
    """Σ_i rings[m, i] P_lm(θ_i), for l up to the highest order."""
    size, rows = rings.shape
    northern = _northern_rings(rows)
    half = (rows + 1) // 2
    north, south = rings[:, :half], rings[:, ::-1][:, :half].copy()
    south[:, rows // 2 :] = 0  # the equator counts once
    parts = np.zeros((size, 4, len(northern) * TILE))
    for place, folded in ((0, north + south), (2, north - south)):
        parts[:, place, :half], parts[:, place + 1, :half] = folded.real, folded.imag
    coefficients = np.zeros((size, size + 1), dtype=np.complex128)
    _over_orders(_analyse, northern, parts.reshape(size, 4, -1, TILE), coefficients)
    return coefficients[:, :size]


def synthesise(coefficients: Complexes, rows: int) -> Complexes:
    """Σ_l coefficients[m, l] P_lm(θ_i) on each of `rows` rings."""
    size, northern = len(coefficients), _northern_rings(rows)
    padded = np.zeros((size, size + 1), dtype=np.complex128)
    padded[:, :size] = coefficients
    parts = np.zeros((size, 4, len(northern), TILE))
    _over_orders(_synthesise, northern, parts, padded)
    half = (rows + 1) // 2
    parts = parts.reshape(size, 4, -1)[:, :, :half]
    rings = np.empty((size, rows), dtype=np.complex128)
    for place, component in enumerate((rings.real, rings.imag)):
        np.subtract(parts[:, place], parts[:, place + 2], out=component[:, ::-1][:, :half])
        np.add(parts[:, place], parts[:, place + 2], out=component[:, :half])
    return rings


def legendre_table(degree: int, cosine: float, sine: float) -> Floats:
    """P_lm at one colatitude, indexed [m, l]."""
    table = np.zeros((degree + 1, degree + 1))
    _fill_table(cosine, sine, np.empty((2, degree + 4)), table)
    return table


@lru_cache(maxsize=16)
def _northern_rings(rows: int) -> Floats:
    """cos, sin and log sin of the colatitudes down to the equator, shape (tiles, 3, TILE)."""
    count = -(-((rows + 1) // 2) // TILE) * TILE
    angles = np.minimum(np.pi * (np.arange(count) + 0.5) / rows, np.pi / 2).reshape(-1, TILE)
    return read_only(np.stack([np.cos(angles), np.sin(angles), np.log(np.sin(angles))], axis=1))


def _over_orders(
    loop: Callable[..., None], northern: Floats, parts: Floats, coefficients: Complexes
) -> None:
    size, pairs = len(coefficients), coefficients.view(np.float64)
    worthwhile = 1 + int(size**2 / 2 * len(northern) * TILE / _STEPS_WORTH_A_THREAD)
    shares = min(worthwhile, 2 * thread_count())

    def run(first: int) -> None:
        loop(np.arange(first, size, shares), northern, parts, pairs, np.empty((2, size + 3)))

    thread_map(run, range(shares))


@inlined
def _prepare(m: int, steps: Floats) -> float:
    """Fill (a, b) of P_l = a cos θ P_(l−1) − b P_(l−2), and return log(P_mm / sin^m θ)."""
    rise, fall = steps[0, m + 1 :], steps[1, m + 1 :]
    for j in range(len(rise)):
        degree = m + 1.0 + j
        rise[j] = math.sqrt((4 * degree * degree - 1) / (degree * degree - m * m))
        below = degree - 1
        fall[j] = rise[j] * math.sqrt((below * below - m * m) / abs(4 * below * below - 1))
    return 0.5 * math.lgamma(2 * m + 2.0) - math.lgamma(m + 1.0) - m * math.log(2.0)


@inlined
def _least_sine(m: int, size: int) -> float:
    """On rings nearer the pole than this, P_lm is negligible for every l below `size`."""
    return (m - 12 * m ** (1 / 3)) / size


@inlined
def _sectoral(northern: Floats, tile: int, m: int, log_scale: float, least: float) -> Any:
    value = fast_exp(load(northern, (tile, 2)) * float(m) + log_scale)
    return choose(load(northern, (tile, 1)), least, 0.0, value)


# Both loops take two degrees a step, since P_lm is even about the equator if l − m is, else odd.
# ``parts[m]`` holds the real and imaginary even parts, then the odd ones.


@compiled
def _analyse(
    orders: Integers, northern: Floats, parts: Floats, pairs: Floats, steps: Floats
) -> None:
    size = len(pairs)
    for m in orders:
        log_scale, least = _prepare(m, steps), _least_sine(m, size)
        for tile in range(len(northern)):
            if northern[tile, 1, TILE - 1] < least:
                continue
            cosine, even = load(northern, (tile, 0)), _sectoral(northern, tile, m, log_scale, least)
            odd = even * 0.0
            for k in range(m, size, 2):
                odd = cosine * even * steps[0, k + 1] - odd * steps[1, k + 1]
                pairs[m, 2 * k] += total(even * load(parts, (m, 0, tile)))
                pairs[m, 2 * k + 1] += total(even * load(parts, (m, 1, tile)))
                pairs[m, 2 * k + 2] += total(odd * load(parts, (m, 2, tile)))
                pairs[m, 2 * k + 3] += total(odd * load(parts, (m, 3, tile)))
                even = cosine * odd * steps[0, k + 2] - even * steps[1, k + 2]


@compiled
def _synthesise(
    orders: Integers, northern: Floats, parts: Floats, pairs: Floats, steps: Floats
) -> None:
    size = len(pairs)
    for m in orders:
        log_scale, least = _prepare(m, steps), _least_sine(m, size)
        for tile in range(len(northern)):
            if northern[tile, 1, TILE - 1] < least:
                continue
            cosine, even = load(northern, (tile, 0)), _sectoral(northern, tile, m, log_scale, least)
            odd = even_real = even_imaginary = odd_real = odd_imaginary = even * 0.0
            for k in range(m, size, 2):
                odd = cosine * even * steps[0, k + 1] - odd * steps[1, k + 1]
                even_real = even_real + even * pairs[m, 2 * k]
                even_imaginary = even_imaginary + even * pairs[m, 2 * k + 1]
                odd_real = odd_real + odd * pairs[m, 2 * k + 2]
                odd_imaginary = odd_imaginary + odd * pairs[m, 2 * k + 3]
                even = cosine * odd * steps[0, k + 2] - even * steps[1, k + 2]
            store(parts, (m, 0, tile), even_real)
            store(parts, (m, 1, tile), even_imaginary)
            store(parts, (m, 2, tile), odd_real)
            store(parts, (m, 3, tile), odd_imaginary)


@compiled
def _fill_table(cosine: float, sine: float, steps: Floats, table: Floats) -> None:
    size = len(table)
    for m in range(size):
        if sine < _least_sine(m, size):
            break
        value, before = math.exp(_prepare(m, steps)) * sine ** float(m), 0.0
        for k in range(m, size):
            table[m, k] = value
            value, before = cosine * value * steps[0, k + 1] - before * steps[1, k + 1], value
