"""Fourier coefficients of real weights, for Gaussian sums to seven digits.

This is FINUFFT's method (Barnett, Magland and af Klinteberg, 2019): spread each point over 8 nodes
an axis of a fine lattice, transform, and divide by the transform of the spreading kernel. It is
several times faster than the general library because the lattice is real, and coarser: the highest
frequencies get only three digits, since a Gaussian multiplier leaves nothing of them.
"""

from functools import cache
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from dirwidgets._types import Complexes, Floats, Integers
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.threads import thread_count

SPREADING_TOLERANCE = 1e-7

_WIDTH, _TERMS, _BLOCK = 8, 10, 128
_FINENESS = 1.25
_NODES_WORTH_THREADS = 2**18
_SHARPNESS = 2.3 * _WIDTH


def real_coefficients(
    columns: Floats, weights: Floats, centre: Floats, steps: Floats, highest: Integers
) -> Complexes:
    """Σ w exp(−i Σ_j k_j steps_j (u_j − centre_j)) for |k| ≤ highest, but k ≥ 0 on the last axis.

    The (d, n) points lie within half a period of the centre.
    """
    from scipy import fft

    d = len(columns)
    sizes = np.array([2 * fft.next_fast_len(int(_FINENESS * top) + 4, True) for top in highest])
    lattice = np.zeros(sizes + _WIDTH)
    scales = steps * sizes / (2 * np.pi)
    strides = np.array(lattice.strides) // lattice.itemsize
    work = np.empty((d, _WIDTH + 1, _BLOCK)), np.empty((_BLOCK, _WIDTH)), np.empty(_BLOCK, np.int64)
    placing = centre - sizes / 2 / scales, scales, sizes, strides
    _spread(read_only(columns), read_only(weights), *placing, _pieces(), *work, lattice.reshape(-1))

    for axis, size in enumerate(sizes):  # wrap the overhang around
        front = np.moveaxis(lattice, axis, 0)
        front[:_WIDTH] += front[size:]
        lattice = np.moveaxis(front[:size], 0, axis)
    workers = thread_count() if lattice.size > _NODES_WORTH_THREADS else 1
    for axis in reversed(range(d)):
        top, size, last = highest[axis], sizes[axis], axis == d - 1
        k = np.arange(0 if last else -top, top + 1)
        transform = fft.rfft if last else fft.fft
        lattice = transform(lattice, axis=axis, workers=workers).take(k, axis=axis)
        angles = 2 * np.pi / size * k
        shift = np.exp(1j * angles * (size / 2 + _WIDTH / 2 - 1))
        lattice *= (shift / _kernel_transform(angles)).reshape(-1, *[1] * (d - 1 - axis))
    return np.asarray(lattice, dtype=np.complex128)


def _kernel(offsets: Floats) -> Floats:
    return np.exp(_SHARPNESS * (np.sqrt(1 - (2 * offsets / _WIDTH) ** 2) - 1))


def _kernel_transform(angles: Floats) -> Floats:
    offsets = np.arange(0.125, _WIDTH / 2, 0.25)
    return (np.cos(angles[:, np.newaxis] * offsets) * _kernel(offsets)).sum(axis=1) / 2


@cache
def _pieces() -> Floats:
    """The kernel at each node as a polynomial in the point's place within its cell, −½ to ½."""
    places = np.cos(np.pi * (np.arange(_TERMS) + 0.5) / _TERMS) / 2
    values = _kernel(np.arange(_WIDTH) - (_WIDTH - 1) / 2 - places[:, np.newaxis])
    return read_only(np.linalg.solve(np.vander(places), values).T)


@compiled
def _spread(
    columns: Floats,
    weights: Floats,
    corner: Floats,
    scales: Floats,
    sizes: Integers,
    strides: Integers,
    pieces: Floats,
    values: Floats,
    rows: Floats,
    starts: Integers,
    lattice: Floats,
) -> None:
    d, n = columns.shape
    for block in range(0, n, _BLOCK):
        count = _BLOCK if block + _BLOCK < n else n - block
        for p in range(count):
            starts[p] = 0
        for axis in range(d):
            column, places = columns[axis, block:], values[axis, _WIDTH]
            low, scale, size, stride = corner[axis], scales[axis], sizes[axis] + 0.0, strides[axis]
            for p in range(count):
                place = (column[p] - low) * scale
                place = place if place < size else size
                cell = np.floor(place if place > 0.0 else 0.0)
                starts[p] += np.int64(cell) * stride
                places[p] = place - cell - 0.5
            for node in range(_WIDTH // 2):  # the kernel is even, so nodes come in mirrored pairs
                c9, c8, c7, c6, c5, c4, c3, c2, c1, c0 = pieces[node]
                left, right = values[axis, node], values[axis, _WIDTH - 1 - node]
                for p in range(count):
                    s = places[p] * places[p]
                    odd = ((((c9 * s + c7) * s + c5) * s + c3) * s + c1) * places[p]
                    even = (((c8 * s + c6) * s + c4) * s + c2) * s + c0
                    left[p], right[p] = even + odd, even - odd
        last, shares = values[d - 1], weights[block:]
        for p in range(count):
            for node in range(_WIDTH):
                rows[p, node] = last[node, p] * shares[p]
        first, second, across = values[0], values[d - 2 if d > 1 else 0], strides[d - 2]
        for p in range(count):
            if d == 1:
                _add_row(lattice, starts[p], 1.0, rows, p * _WIDTH)
                continue
            for plane in range(_WIDTH if d == 3 else 1):
                start, outer = starts[p] + plane * strides[0], first[plane, p] if d == 3 else 1.0
                for row in range(_WIDTH):
                    _add_row(
                        lattice, start + row * across, outer * second[row, p], rows, p * _WIDTH
                    )


@intrinsic
def _add_row(_: Any, out: Any, at: Any, factor: Any, rows: Any, start: Any) -> Any:
    """``out.flat[at : at + 8] += factor * rows.flat[start : start + 8]``, as one vector."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        vector, index = ir.VectorType(ir.DoubleType(), _WIDTH), ir.IntType(32)

        def address(place: int) -> Any:
            array = context.make_array(signature.args[place])(context, builder, arguments[place])
            first = builder.gep(array.data, [arguments[place + 1]])
            return builder.bitcast(first, vector.as_pointer())

        one = builder.insert_element(vector(None), arguments[2], index(0))
        spread = builder.shuffle_vector(one, one, ir.VectorType(index, _WIDTH)(None))
        old, row = (builder.load(address(place), align=8, typ=vector) for place in (0, 3))
        builder.store(builder.fadd(old, builder.fmul(spread, row)), address(0), align=8)

    return numba.void(out, numba.intp, numba.float64, rows, numba.intp), generate
