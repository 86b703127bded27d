"""The test's integral in high dimension, where the local constant's weights are a softmax.

A node is x = cX_i + sξ, so x·X_j = c X_i·X_j + s ξ·X_j. Those two products with the sample, which
may be sparse, are made once and serve every bandwidth.
"""

from typing import Any

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.progress import progress
from dirwidgets.inference.misfit.nodes import Draws, Terms, Weight, drawn_rows, weight_at
from dirwidgets.inference.misfit.wild_bootstrap import ResidualRows, Singles
from dirwidgets.threads import serial_blas, thread_map


class Softmax:
    """The kernel's weights between drawn nodes and the sample."""

    def __init__(self, points: Any, draws: Draws) -> None:
        # Taking 1 off before rounding to single precision keeps a tight cluster's detail.
        self._along = (points @ np.ascontiguousarray(draws.centres.T) - 1).astype(np.float32)
        self._across = (points @ np.ascontiguousarray(draws.tangents.T)).astype(np.float32)

    def weights(self, h: float, cosines: Floats, sines: Floats) -> tuple[Singles, Floats, Floats]:
        """A column of weights for each node, the columns' sums, and their neighbours 1/Σ W_i²."""
        weights = self._along * (cosines / h**2).astype(np.float32)
        weights += self._across * (sines / h**2).astype(np.float32)
        weights -= weights.max(axis=0)
        # Products of still smaller weights would be subnormal, and many times slower.
        np.exp(np.maximum(weights, -30, out=weights), out=weights)
        sums = (np.ones(len(weights), dtype=np.float32) @ weights).astype(np.float64)
        return weights, sums, sums**2 / np.einsum("ij,ij->j", weights, weights)


def integrate_softmax(
    points: Any,
    rows: Integers,
    residuals: ResidualRows,
    bandwidths: Floats,
    weight: Weight | None,
    rng: np.random.Generator,
) -> Terms:
    """`rows` gives the row of residuals for each of the points."""
    table, origins = residuals(rows), drawn_rows(len(rows), rng)
    most = int(np.clip(2**22 // max(points.shape), 16, 256))
    batches = np.array_split(origins, -(-len(origins) // most))

    def over(job: tuple[Integers, np.random.Generator]) -> tuple[Floats, Floats]:
        batch, stream = job
        draws = Draws.around(points[batch], stream)
        softmax = Softmax(points, draws)
        statistics = np.empty((len(bandwidths), table.shape[1]))
        notes = np.ones((len(bandwidths), 2, len(batch)))
        for index, h in enumerate(bandwidths.tolist()):
            steps = draws.steps(h, stream)
            weights, sums, notes[index, 0] = softmax.weights(h, *steps)
            if weight is not None:
                notes[index, 1] = weight_at(weight, draws.points(*steps))
            smoothed = np.square(weights.T @ table, dtype=np.float64)
            statistics[index] = notes[index, 1] / sums**2 @ smoothed
            advance(len(batch))
        return statistics, notes

    with progress("Testing", len(origins) * len(bandwidths)) as advance, serial_blas():
        results = thread_map(over, zip(batches, rng.spawn(len(batches)), strict=True))
    statistics, notes = zip(*results, strict=True)
    neighbours = [tuple(each) for each in np.concatenate(notes, axis=2)]
    return Terms(np.sum(statistics, axis=0) / len(origins), neighbours)
