"""Non-uniform Fourier transforms of real weights and functions, for Gaussian sums.

This is FINUFFT's method (Barnett, Magland and af Klinteberg, 2019): spread each point over a few
nodes an axis of a fine lattice, transform, and divide by the transform of the spreading window. It
is several times faster than the general library because the lattice is real, and coarser: the
highest frequencies get few digits, since a Gaussian multiplier leaves nothing of them.
"""

from functools import cache, cached_property
from typing import Any, NamedTuple

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from dirwidgets._types import Complexes, Floats, Integers
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.threads import slices, thread_count, thread_map

#: The narrow window gives sums this accurate, and the wide one gives eleven digits.
NARROW_TOLERANCE = 1e-7

_NARROW, _WIDE, _BLOCK = 8, 12, 128
_FINENESS = 1.25
_SHARPNESS = {_NARROW: 18.4, _WIDE: 30.0}
_NODES_WORTH_THREADS = 2**18
#: From so many nodes in two dimensions, and in three, points are sorted to stay in the cache.
_NODES_WORTH_SORTING = {2: 2**21, 3: 2**18}


class _Footing(NamedTuple):
    """Points, the lattice that they stand on, and scratch space for a block of them."""

    columns: Floats
    corner: Floats
    scales: Floats
    sizes: Integers
    strides: Integers
    pieces: Floats
    values: Floats
    starts: Integers
    rows: Floats
    nodes: Floats


class Lattice:
    """One period, 2π/steps long about `centre`, for frequencies k·steps with |k| ≤ highest.

    Coefficients have only k ≥ 0 along their last axis. Points are (d, n) arrays within the period.
    """

    def __init__(self, centre: Floats, steps: Floats, highest: Integers, tolerance: float) -> None:
        from scipy.fft import next_fast_len

        self._highest, self._width = highest, _NARROW if tolerance >= NARROW_TOLERANCE else _WIDE
        halves = [int(_FINENESS * top) + self._width // 2 for top in highest]
        self._sizes = np.array([2 * next_fast_len(half, True) for half in halves])
        self._scales = steps * self._sizes / (2 * np.pi)
        self._corner = centre - self._sizes / 2 / self._scales

    def coefficients(self, columns: Floats, weights: Floats) -> Complexes:
        """Σ w exp(−i Σ_j k_j steps_j (u_j − centre_j))."""
        from scipy import fft

        nodes, (columns, order) = np.zeros(self._sizes + self._width), self._in_order(columns)
        _spread(read_only(weights[order]), self._footing(columns, nodes))
        for axis, size in enumerate(self._sizes):  # wrap the overhang around
            front = np.moveaxis(nodes, axis, 0)
            front[: self._width] += front[size:]
            nodes = np.moveaxis(front[:size], 0, axis)
        for axis, (k, factors) in reversed(list(enumerate(self._corrections))):
            transform = fft.rfft if axis == nodes.ndim - 1 else fft.fft
            nodes = transform(nodes, axis=axis, workers=self._workers()).take(k, axis=axis)
            nodes *= factors
        return np.asarray(nodes, dtype=np.complex128)

    def values(self, series: list[Complexes], columns: Floats) -> Floats:
        """The real part of Σ_k terms[k] exp(i Σ_j k_j steps_j (u_j − centre_j)) for each series."""
        (columns, order), values = self._in_order(columns), np.empty((len(series), len(columns.T)))
        for row, terms in zip(values, series, strict=True):
            nodes, found = self._nodes_of(terms), np.empty(len(row))

            def read(part: slice, nodes: Floats = nodes, found: Floats = found) -> None:
                _read(found[part], self._footing(columns[:, part], nodes))

            thread_map(read, slices(len(found), 2**15))
            row[order] = found
        return values

    def _nodes_of(self, terms: Complexes) -> Floats:
        from scipy import fft

        options = {"norm": "forward", "workers": self._workers(), "overwrite_x": True}
        for axis, (k, factors) in enumerate(self._corrections[:-1]):
            shape = *terms.shape[:axis], self._sizes[axis], *terms.shape[axis + 1 :]
            padded = np.zeros(shape, dtype=np.complex128)
            padded[(slice(None),) * axis + (k,)] = terms * factors.conj()
            terms = fft.ifft(padded, axis=axis, **options)
        k, factors = self._corrections[-1]
        terms = terms * (factors.conj() / np.where(k, 2, 1))  # irfft adds the mirror images
        return np.pad(fft.irfft(terms, self._sizes[-1], **options), (0, self._width), "wrap")

    @cached_property
    def _corrections(self) -> list[tuple[Integers, Complexes]]:
        """Along each axis, the frequencies, and what undoes the window and the lattice's shift."""
        found, offsets = [], np.arange(0.125, self._width / 2, 0.25)
        for axis, (top, size) in enumerate(zip(self._highest, self._sizes, strict=True)):
            after = len(self._sizes) - 1 - axis
            k = np.arange(-top if after else 0, top + 1)
            angles = 2 * np.pi / size * k
            transform = np.einsum(
                "ij,j", np.cos(np.outer(angles, offsets)), _window(offsets, self._width) / 2
            )
            factors = (1 - 2 * (k % 2)) * np.exp(1j * angles * (self._width / 2 - 1)) / transform
            found.append((k, factors.reshape(-1, *[1] * after)))
        return found

    def _workers(self) -> int:
        return thread_count() if self._sizes.prod() > _NODES_WORTH_THREADS else 1

    def _in_order(self, columns: Floats) -> tuple[Floats, Any]:
        """The points so that neighbours follow each other, if that matters, and their rows."""
        if self._sizes.prod() < _NODES_WORTH_SORTING.get(len(columns), np.inf):
            return columns, slice(None)
        rates = self._scales / self._sizes
        first, second = ((columns[axis] - self._corner[axis]) * rates[axis] for axis in (0, 1))
        keys = (first * 31.9).astype(np.int16) << 5 | (second * 31.9).astype(np.int16)
        order = np.argsort(keys, kind="stable")
        return columns.take(order, axis=1), order

    def _footing(self, columns: Floats, nodes: Floats) -> _Footing:
        strides = np.array(nodes.strides) // nodes.itemsize
        placing = self._corner, self._scales, self._sizes, strides, _pieces(self._width)
        values = np.empty((len(columns), self._width + 1, _BLOCK))
        work = values, np.empty(_BLOCK, np.int64), np.empty((_BLOCK, self._width))
        return _Footing(read_only(columns), *placing, *work, nodes.reshape(-1))


def _window(offsets: Floats, width: int) -> Floats:
    return np.exp(_SHARPNESS[width] * (np.sqrt(1 - (2 * offsets / width) ** 2) - 1))


@cache
def _pieces(width: int) -> Floats:
    """The window at each node as a polynomial in the point's place within its cell, −½ to ½.

    Rows hold rising powers: 10 of them for the narrow window, and 14 for the wide one.
    """
    places = np.cos(np.pi * (np.arange(width + 2) + 0.5) / (width + 2)) / 2
    values = _window(np.arange(width) - (width - 1) / 2 - places[:, np.newaxis], width)
    pieces = np.zeros((width, _WIDE + 2))
    pieces[:, : width + 2] = np.linalg.solve(np.vander(places, increasing=True), values).T
    return read_only(pieces)


@compiled
def _place(footing: _Footing, block: int, count: int) -> None:
    """For a block of points, each one's first node, and its window at [axis, node, point]."""
    columns, corner, scales, sizes, strides, pieces, values, starts, _, _ = footing
    width = len(pieces)
    for p in range(count):
        starts[p] = 0
    for axis in range(len(columns)):
        column, places = columns[axis, block:], values[axis, width]
        low, scale, size, stride = corner[axis], scales[axis], sizes[axis] + 0.0, strides[axis]
        for p in range(count):
            place = (column[p] - low) * scale
            place = place if place < size else size
            cell = np.floor(place if place > 0.0 else 0.0)
            starts[p] += np.int64(cell) * stride
            places[p] = place - cell - 0.5
        for node in range(width // 2):  # the window is even, so nodes come in mirrored pairs
            c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13 = pieces[node]
            left, right = values[axis, node], values[axis, width - 1 - node]
            for p in range(count):
                s = places[p] * places[p]
                odd, even = c9, c8
                if width == _WIDE:
                    odd, even = (c13 * s + c11) * s + c9, (c12 * s + c10) * s + c8
                odd = ((((odd * s + c7) * s + c5) * s + c3) * s + c1) * places[p]
                even = (((even * s + c6) * s + c4) * s + c2) * s + c0
                left[p], right[p] = even + odd, even - odd


@compiled
def _spread(weights: Floats, footing: _Footing) -> None:
    columns, _, _, _, strides, pieces, values, starts, rows, nodes = footing
    (d, n), width = columns.shape, len(pieces)
    first, second, last = values[0], values[d - 2 if d > 1 else 0], values[d - 1]
    for block in range(0, n, _BLOCK):
        count = _BLOCK if block + _BLOCK < n else n - block
        _place(footing, block, count)
        shares, across = weights[block:], strides[d - 2]
        for p in range(count):
            for node in range(_NARROW):
                rows[p, node] = last[node, p] * shares[p]
            for node in range(_NARROW, width):
                rows[p, node] = last[node, p] * shares[p]
        for p in range(count):
            if d == 1:
                _add_row(nodes, starts[p], 1.0, rows, p * width, width)
                continue
            for plane in range(width if d == 3 else 1):
                start, outer = starts[p] + plane * strides[0], first[plane, p] if d == 3 else 1.0
                for row in range(width):
                    factor = outer * second[row, p]
                    _add_row(nodes, start + row * across, factor, rows, p * width, width)


@compiled
def _read(out: Floats, footing: _Footing) -> None:
    columns, _, _, _, strides, pieces, values, starts, rows, nodes = footing
    (d, n), width = columns.shape, len(pieces)
    first, second, last = values[0], values[d - 2 if d > 1 else 0], values[d - 1]
    for block in range(0, n, _BLOCK):
        count = _BLOCK if block + _BLOCK < n else n - block
        _place(footing, block, count)
        across, found = strides[d - 2], out[block:]
        for p in range(count):
            found[p] = 0.0
            for node in range(width):
                rows[p, node] = 0.0
        # Points take turns, so that no sum waits for its own last term.
        for plane in range(width if d == 3 else 1):
            for row in range(width if d > 1 else 1):
                offset = plane * strides[0] + row * across
                for p in range(count):
                    factor = (first[plane, p] if d == 3 else 1.0) * (second[row, p] if d > 1 else 1)
                    _add_row(rows, p * width, factor, nodes, starts[p] + offset, width)
        for node in range(width):
            for p in range(count):
                found[p] += rows[p, node] * last[node, p]


@intrinsic
def _add_row(_: Any, out: Any, at: Any, factor: Any, rows: Any, start: Any, width: Any) -> Any:
    """``out.flat[at : at + width] += factor * rows.flat[start : start + width]``, as vectors."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        def add(skip: int, lanes: int) -> None:
            vector, index = ir.VectorType(ir.DoubleType(), lanes), ir.IntType(32)

            def address(place: int) -> Any:
                kind, offset = signature.args[place], arguments[place + 1]
                data = context.make_array(kind)(context, builder, arguments[place]).data
                first = builder.gep(data, [builder.add(offset, offset.type(skip))])
                return builder.bitcast(first, vector.as_pointer())

            one = builder.insert_element(vector(None), arguments[2], index(0))
            spread = builder.shuffle_vector(one, one, ir.VectorType(index, lanes)(None))
            old, row = (builder.load(address(place), align=8, typ=vector) for place in (0, 3))
            builder.store(builder.fadd(old, builder.fmul(spread, row)), address(0), align=8)

        add(0, _NARROW)
        with builder.if_then(builder.icmp_signed("==", arguments[5], arguments[5].type(_WIDE))):
            add(_NARROW, _WIDE - _NARROW)

    return numba.void(out, numba.intp, numba.float64, rows, numba.intp, numba.intp), generate
