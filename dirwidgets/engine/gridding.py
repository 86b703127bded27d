"""Non-uniform Fourier transforms in colatitude and longitude, for real strengths and functions.

Each point is spread on 16 × 16 nodes of a regular grid by the "exponential of semicircle" window
(Barnett, Magland & af Klinteberg 2019), which is then divided out; errors are near 1e-12. A general
library would work in complex numbers on the whole torus, of which the sphere fills half. Skipping
both makes this several times quicker.

Coefficients are indexed [m, k + degree], for longitude waves 0 ≤ m ≤ degree and colatitude waves
|k| ≤ degree.
"""

import math
from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.polynomial import legendre, polynomial

from dirwidgets._types import Complexes, Floats
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.threads import slices, thread_map

_WIDTH, _OVERSAMPLING, _POWERS = 16, 1.5, 14
#: A window starts this many nodes before the one below its point.
_LEAD = _WIDTH // 2 - 1
_BLOCK = 2**14
_FAST_LENGTHS = sorted(
    factor << shift for factor in (8, 9, 10, 12, 14, 15) for shift in range(2, 10)
)
_ROW = ir.VectorType(ir.DoubleType(), _WIDTH)


def sphere_angles(points: Floats) -> list[Floats]:
    """[angle] of unit vectors on the circle, or [colatitude, longitude] on S²."""
    x, y, *z = np.ascontiguousarray(points.T)
    around = np.arctan2(y, x)
    return [np.arctan2(np.sqrt(x * x + y * y), z[0]), around] if z else [around]


def sphere_waves(points: Floats, strengths: Floats, degree: int) -> Complexes:
    """Σ strength · exp(−ikθ − imφ) over unit vectors."""
    size = fast_length(2 * _OVERSAMPLING * (degree + 8))
    grid = np.zeros((size // 2 + _WIDTH, size + _WIDTH))
    for start in range(0, len(points), _BLOCK):
        part = slice(start, start + _BLOCK)
        down, around = sphere_angles(points[part])
        _spread(grid, down, around, read_only(strengths[part]))
    grid[:, :_WIDTH] += grid[:, size:]
    orders = np.empty((len(grid), degree + 1), dtype=np.complex128)
    waves = np.empty((degree + 1, 2 * degree + 1), dtype=np.complex128)
    factors, k = _corrections(degree, size), np.arange(-degree, degree + 1)

    def along_rings(rows: slice) -> None:
        orders[rows] = np.fft.rfft(grid[rows, :size])[:, : degree + 1]

    def along_meridians(m: slice) -> None:
        found = np.fft.fft(np.ascontiguousarray(orders[:, m].T), size).take(k, axis=1)
        np.multiply(found, np.outer(factors[degree:][m], factors), out=waves[m])

    in_strips(along_rings, len(grid), size)
    in_strips(along_meridians, degree + 1, size)
    return waves


def waves_to_grid(waves: Complexes) -> Floats:
    """What `sphere_values` reads, for the real function with these waves at m ≥ 0."""
    degree = len(waves) - 1
    size = fast_length(2 * _OVERSAMPLING * (degree + 8))
    grid = np.empty((size // 2 + _WIDTH, size + _WIDTH))
    orders = np.empty((len(grid), degree + 1), dtype=np.complex128)
    factors = _corrections(degree, size).conj()

    def along_meridians(m: slice) -> None:
        scaled = waves[m] * np.outer(factors[degree:][m], factors)
        gap = np.zeros((len(scaled), size - 2 * degree - 1))
        padded = np.hstack([scaled[:, degree:], gap, scaled[:, :degree]])
        orders[:, m] = np.fft.ifft(padded, norm="forward", out=padded)[:, : len(grid)].T

    def along_rings(rows: slice) -> None:
        np.fft.irfft(orders[rows], size, norm="forward", out=grid[rows, :size])

    in_strips(along_meridians, degree + 1, size)
    in_strips(along_rings, len(grid), size)
    grid[:, size:] = grid[:, :_WIDTH]
    return grid


def in_strips(work: Callable[[slice], None], rows: int, length: int) -> None:
    """Work through rows of this length on all threads, in strips that stay in the cache."""
    thread_map(work, slices(rows, max(2**16 // length, 1)))


def sphere_values(grid: Floats, points: Floats) -> Floats:
    """The function at unit vectors."""
    values = np.empty(len(points))

    def fill(part: slice) -> None:
        down, around = sphere_angles(points[part])
        _interpolate(grid, down, around, values[part])

    thread_map(fill, slices(len(points), _BLOCK))
    return values


def fast_length(least: float) -> int:
    """An even length, at least this long, that suits the FFT."""
    return _FAST_LENGTHS[bisect_left(_FAST_LENGTHS, least)]


def _window(z: Floats) -> Floats:
    steepness = 0.98 * np.pi * _WIDTH * (1 - 0.5 / _OVERSAMPLING)
    return np.exp(steepness * (np.sqrt(np.maximum(1 - z * z, 0)) - 1))


@lru_cache(maxsize=32)
def _corrections(degree: int, size: int) -> Complexes:
    """For each wave from −degree up, what undoes the window and the grid's lead."""
    nodes, weights = _quadrature()
    steps = 2 * np.pi / size * np.arange(-degree, degree + 1)
    transform = np.cos(np.outer(steps, nodes * _WIDTH / 2)) @ (weights * _window(nodes))
    return read_only(np.exp(1j * _LEAD * steps) / (transform * _WIDTH / 2))


@lru_cache(maxsize=1)
def _quadrature() -> tuple[Floats, Floats]:
    return legendre.leggauss(3 * _WIDTH)


@compiled
def _spread(grid: Floats, down: Floats, around: Floats, strengths: Floats) -> None:
    size = grid.shape[1] - _WIDTH
    for i in range(len(down)):
        row, column = down[i] * (size / (2 * math.pi)), around[i] * (size / (2 * math.pi))
        _stamp(grid, row, column + size if column < 0 else column, strengths[i])


@compiled
def _interpolate(grid: Floats, down: Floats, around: Floats, out: Floats) -> None:
    size = grid.shape[1] - _WIDTH
    for i in range(len(down)):
        row, column = down[i] * (size / (2 * math.pi)), around[i] * (size / (2 * math.pi))
        out[i] = _read(grid, row, column + size if column < 0 else column)


# A row of the window is one LLVM vector. numba's own vectoriser leaves such short loops scalar.


@intrinsic
def _stamp(_: Any, grid: Any, row: Any, column: Any, strength: Any) -> Any:
    """Add the window, times `strength`, at a place that is measured in nodes."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        rows, across = _footprint(context, builder, signature, arguments)
        across = builder.fmul(across, _repeat(builder, arguments[3]))
        for address, weight in rows:
            before = builder.load(address, align=8, typ=_ROW)
            builder.store(_multiply_add(builder, weight, across, before), address, align=8)

    return numba.void(grid, row, column, strength), generate


@intrinsic
def _read(_: Any, grid: Any, row: Any, column: Any) -> Any:
    """The sum of the grid under the window at a place that is measured in nodes."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        rows, across = _footprint(context, builder, signature, arguments)
        sums = _ROW(None)
        for address, weight in rows:
            sums = _multiply_add(builder, weight, builder.load(address, align=8, typ=_ROW), sums)
        kind = ir.FunctionType(_ROW.element, [_ROW.element, _ROW])
        name = f"llvm.vector.reduce.fadd.v{_WIDTH}f64"
        total = cgutils.get_or_insert_function(builder.module, kind, name)
        terms = [_ROW.element(-0.0), builder.fmul(sums, across)]
        return builder.call(total, terms, fastmath=("reassoc",))

    return numba.float64(grid, row, column), generate


def _footprint(context: Any, builder: Any, signature: Any, arguments: Any) -> tuple[Any, Any]:
    """Each row's address and weight, and the weights along a row."""
    array = context.make_array(signature.args[0])(context, builder, arguments[0])
    first, column = (builder.fptosi(place, cgutils.intp_t) for place in arguments[1:3])
    down, across = (
        _weights(builder, builder.fsub(place, builder.sitofp(node, place.type)))
        for place, node in zip(arguments[1:3], (first, column), strict=True)
    )
    rows = []
    for step in range(_WIDTH):
        index = [builder.add(first, first.type(step)), column]
        start = cgutils.get_item_pointer(context, builder, signature.args[0], array, index)
        weight = _repeat(builder, builder.extract_element(down, cgutils.int32_t(step)))
        rows.append((builder.bitcast(start, _ROW.as_pointer()), weight))
    return rows, across


def _weights(builder: Any, fraction: Any) -> Any:
    """The window at its 16 nodes, as polynomials in the point's place between two nodes."""
    places = np.cos(np.pi * (np.arange(_POWERS) + 0.5) / _POWERS)
    offsets = np.arange(_WIDTH) - _LEAD - (places[:, np.newaxis] + 1) / 2
    powers = polynomial.polyfit(places, _window(offsets * 2 / _WIDTH), _POWERS - 1)
    place = builder.fsub(builder.fadd(fraction, fraction), fraction.type(1.0))
    place, weights = _repeat(builder, place), _ROW(powers[-1].tolist())
    for coefficients in powers[-2::-1]:
        weights = _multiply_add(builder, weights, place, _ROW(coefficients.tolist()))
    return weights


def _repeat(builder: Any, value: Any) -> Any:
    one = builder.insert_element(_ROW(None), value, cgutils.int32_t(0))
    return builder.shuffle_vector(one, one, ir.VectorType(cgutils.int32_t, _WIDTH)(None))


def _multiply_add(builder: Any, a: Any, b: Any, c: Any) -> Any:
    return builder.fadd(builder.fmul(a, b, flags=["contract"]), c, flags=["contract"])
