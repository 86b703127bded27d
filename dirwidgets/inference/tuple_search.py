"""The quadratic mutual information of many tuples of columns, under many labellings.

Pairs of rows are laid out in lines: line s pairs each row with the row s places on, around a ring.
Lines 1 to n/2 then hold every pair, in long loops that vectorise. Kernels are single precision,
which leaves scores right to about 1e-7.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.cells import Cells, gather_at_most
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.engine.progress import progress
from dirwidgets.inference.markers import Markers
from dirwidgets.inference.relabelling import Relabellings, pair_variance
from dirwidgets.threads import serial_blas, slices, thread_map

#: With more rows than this, tuples of a few columns are gathered into at most as many cells.
_MOST_EXACT_ROWS, _MOST_GATHERED_COLUMNS = 2500, 3
#: With fewer, weighing every pair of rows under every permutation costs more than it saves.
_TUPLES_WORTH_STACKING = 40
_VECTOR = 16


class Information(NamedTuple):
    """Q and Q/ψ for each tuple, and the largest Q/ψ of any tuple under each permutation."""

    raw: Floats
    scores: Floats
    maxima: Floats


def seconds_needed(tuples: int, size: int, n: int, groups: int, n_resamples: int) -> float:
    """A rough guess at the time that `search` takes on one core."""
    if _by_cells(n, size):
        pairs = min(n, 400 if size == 1 else _MOST_EXACT_ROWS) ** 2
        each = (
            3e-8 * n * size
            + 2e-9 * pairs
            + n_resamples * (groups - 1) * (2e-10 * n + 1e-11 * pairs)
        )
        return tuples * each
    pairs = n * n // 2
    return pairs * (tuples * (2e-10 * size + 1e-11 * n_resamples) + 5e-10 * n_resamples)


def search(markers: Markers, tuples: Integers, labels: Relabellings) -> Information:
    """Score every tuple, on all threads."""
    n, size = len(labels.groups), tuples.shape[1]
    width = math.sqrt(pair_variance(n, size))
    few = len(tuples) < min(_TUPLES_WORTH_STACKING, n / 12)
    few = few and labels.count > 1 and n <= _MOST_EXACT_ROWS
    with progress("Scoring", len(tuples)) as advance, serial_blas():

        def score(columns: Integers) -> Information:
            found = _score_cells(markers, columns, labels, width)
            advance(1)
            return found

        if few or _by_cells(n, size):
            parts = thread_map(score, tuples)
        else:
            parts = list(_score_stacked(markers, tuples, labels, width, advance))
    raw, scores, maxima = zip(*parts, strict=True)
    peak = (math.sqrt(2 * math.pi) * width) ** -size
    return Information(peak * np.concatenate(raw), np.concatenate(scores), np.max(maxima, axis=0))


def _by_cells(n: int, size: int) -> bool:
    return n > _MOST_EXACT_ROWS and size <= _MOST_GATHERED_COLUMNS


def _score_stacked(
    markers: Markers,
    tuples: Integers,
    labels: Relabellings,
    width: float,
    advance: Callable[[float], None],
) -> Iterator[Information]:
    """Many tuples under all permutations as one matrix product, over the pairs of rows."""
    n, resamples = len(labels.groups), labels.count - 1
    ring, length = _ring(n)
    means, variances = _on_ring(markers.means, ring), _on_ring(markers.variances, ring)
    dealt = labels.labels()[ring]
    observed, permuted = dealt[:, :1].copy(), dealt[:, 1:].copy()
    table = (2 * labels.pair_weights).astype(np.float32)
    everyone = np.full_like(table, 2 / (n * (n - 1)))
    pairs_at_once = min(2048, 2**22 // resamples) if resamples else 2**14
    stretches = [range(at.start + 1, at.stop + 1) for at in slices(n // 2, pairs_at_once // length)]

    def weights(table: Any, dealt: Any, lines: range) -> Any:
        out = np.zeros((len(lines), length, dealt.shape[1]), dtype=np.float32)
        _weigh_pairs(table, dealt, n, lines.start, out)
        return out.reshape(-1, dealt.shape[1])

    def add_up(chosen: Integers, roots: Any, lines: range) -> tuple[Floats, Any]:
        sums = np.zeros((len(chosen), 2))
        kernels = np.empty((len(chosen) if resamples else 1, len(lines), length), dtype=np.float32)
        both = np.stack([weights(each, observed, lines)[:, 0] for each in (table, everyone)])
        _fill_kernels(means, variances, chosen, roots, lines.start, both, kernels, sums)
        advance(len(chosen) * len(lines) / (n // 2))
        if not resamples:
            return sums, 0
        return sums, kernels.reshape(len(chosen), -1) @ weights(table, permuted, lines)

    for part in slices(len(tuples), min(2048, 2**21 // labels.count, 2**23 // length)):
        chosen = read_only(tuples[part])
        job = partial(add_up, chosen, (markers.sphering(chosen) / width).astype(np.float32))
        totals, null = np.zeros((len(chosen), 2)), np.zeros((len(chosen), resamples), np.float32)
        for some in slices(len(stretches), 16):
            for sums, products in thread_map(job, stretches[some]):
                totals += sums
                null += products
        raw, overlap = totals.T
        yield Information(raw, raw / overlap, (null / overlap[:, np.newaxis]).max(axis=0))


def _score_cells(
    markers: Markers, columns: Integers, labels: Relabellings, width: float
) -> Information:
    """Each cell becomes one normal distribution, with the mean and variance of its rows."""
    n, size = len(labels.groups), len(columns)
    root = markers.sphering(columns[np.newaxis])[0] / width
    points = (root @ markers.means[columns]).T
    merge = _by_cells(n, size)
    cells = gather_at_most(points, 0.5, _MOST_EXACT_ROWS)[0] if merge else Cells.apart(n)
    centres, count = cells.means(points), len(cells.counts)
    spreads = (
        cells.means(points**2) - centres**2 + cells.means(markers.variances[columns].T) @ root**2
    )

    ring, length = _ring(count)
    lines = count // 2 + 1
    kernels = np.empty((1, lines, length), dtype=np.float32)
    _fill_kernels(
        _on_ring(centres.T, ring),
        _on_ring(spreads.T, ring),
        read_only(np.arange(size)[np.newaxis]),
        np.eye(size, dtype=np.float32)[np.newaxis],
        0,
        np.zeros((2, lines * length), dtype=np.float32),
        kernels,
        np.zeros((1, 2)),
    )
    own = kernels[0, 0, :count].astype(np.float64)
    half = _half_kernel(kernels[0, :, :count])
    neighbours = np.einsum("ab,b->a", half, cells.counts.astype(np.float64))

    def information(batch: slice) -> Floats:
        excess = labels.excess(cells, batch)
        smoothed = (half @ excess.reshape(count, -1)).reshape(excess.shape)
        return labels.information(excess, smoothed, cells.counts, neighbours, own)

    raw = np.concatenate([information(batch) for batch in labels.batches(count)])
    overlap = cells.counts @ (2 * neighbours - own) / (n * (n - 1))
    return Information(raw[:1], raw[:1] / overlap, raw[1:] / overlap)


def _half_kernel(lines: Any) -> Any:
    """From lines 0 to m/2, a matrix U such that U + U' is the whole kernel."""
    count = lines.shape[1]
    lines[0] /= 2
    if count % 2 == 0:
        lines[-1] /= 2
    # Read with rows one shorter, each row of this array starts one place further on.
    rows = np.zeros((count, 2 * count + 1), dtype=np.float32)
    rows[:, : len(lines)] = lines.T
    band = rows.reshape(-1)[: 2 * count * count].reshape(count, 2 * count)
    return band[:, :count] + band[:, count:]


def _ring(n: int) -> tuple[Integers, int]:
    """Row numbers running on around the ring, and the length of a line, in whole vectors."""
    length = -(-n // _VECTOR) * _VECTOR
    return np.arange(length + n // 2) % n, length


def _on_ring(columns: Floats, ring: Integers) -> Any:
    return np.ascontiguousarray(columns[:, ring], dtype=np.float32)


@compiled
def _weigh_pairs(table: Any, labels: Any, n: int, first: int, out: Any) -> None:
    """``out[line, row, labelling]`` is the table's entry for the groups of that pair of rows."""
    for line in range(len(out)):
        shift = first + line
        # Half-way round an even ring, the second half of the line repeats the first.
        for row in range(shift if 2 * shift == n else n):
            one, other, weights = labels[row], labels[row + shift], out[line, row]
            for lane in range(len(weights)):
                weights[lane] = table[np.uint32(one[lane]), np.uint32(other[lane])]


@compiled
def _fill_kernels(
    means: Any,
    variances: Any,
    tuples: Integers,
    roots: Any,
    first: int,
    weights: Any,
    kernels: Any,
    sums: Floats,
) -> None:
    """Fill ``kernels[tuple, line, row]``, and add its products with both `weights` to `sums`.

    If `kernels` has room for one tuple only, the others overwrite it.
    """
    size, length, zero, one = tuples.shape[1], kernels.shape[2], np.float32(0), np.float32(1)
    places = np.empty((size, means.shape[1]), dtype=np.float32)
    spreads = np.empty((size, means.shape[1]), dtype=np.float32)
    squares, heights = np.zeros(length, dtype=np.float32), np.ones(length, dtype=np.float32)
    for t in range(len(tuples)):
        for axis in range(size):
            place, spread = places[axis], spreads[axis]
            for i in range(len(place)):
                place[i], spread[i] = 0.0, 0.5
            for k in range(size):
                factor, mean, variance = (
                    roots[t, axis, k],
                    means[tuples[t, k]],
                    variances[tuples[t, k]],
                )
                for i in range(len(place)):
                    place[i] += factor * mean[i]
                    spread[i] += factor * factor * variance[i]
        for line in range(kernels.shape[1]):
            for axis in range(size - 1):
                place, spread = places[axis], spreads[axis]
                far_place, far_spread = place[first + line :], spread[first + line :]
                for i in range(length):
                    gap, precision = place[i] - far_place[i], one / (spread[i] + far_spread[i])
                    squares[i] = gap * gap * precision + (squares[i] if axis else zero)
                    heights[i] = precision * (heights[i] if axis else one)
            # The last axis shares a loop with the exponential, which saves a pass through memory.
            place, spread, out = (
                places[size - 1],
                spreads[size - 1],
                kernels[t % len(kernels), line],
            )
            far_place, far_spread = place[first + line :], spread[first + line :]
            signed, plain = weights[0, line * length :], weights[1, line * length :]
            information, overlap = zero, zero
            for i in range(length):
                gap, precision = place[i] - far_place[i], one / (spread[i] + far_spread[i])
                square = squares[i] + gap * gap * precision
                # exp(−square/2), as the 64th power of a short series.
                y = (square if square < np.float32(80) else np.float32(80)) * np.float32(-1 / 128)
                value = np.float32(1 / 6) + y * (np.float32(1 / 24) + y * np.float32(1 / 120))
                value = one + y * (one + y * (np.float32(0.5) + y * value))
                for _ in range(6):
                    value *= value
                value *= np.sqrt(heights[i] * precision)
                out[i] = value
                information += value * signed[i]
                overlap += value * plain[i]
            sums[t, 0] += information
            sums[t, 1] += overlap
