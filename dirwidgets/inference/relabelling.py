"""The quadratic mutual information Q between position and group, with the labels permuted.

Q = Σ_j π_j² ∫(f_j − f)² is estimated by a sum over pairs of distinct rows: the kernel between
them, times a weight that depends only on their two groups. For two groups it is a multiple of
∫(f_1 − f_2)², so the two-sample test and variable importance share this code.
"""

from typing import Any

import numpy as np

from dirwidgets._types import Floats, Integers, Seed
from dirwidgets.engine.cells import Cells
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.threads import slices, thread_map

MOST_RESAMPLES = 1_000_000
_MOST_TALLIES = 2**25


def pair_variance(n: int, dimension: int) -> float:
    """The variance of the kernel between pairs of sphered points: the normal-scale rule for ψ₀.

    From about six dimensions on, that rule leaves a typical point with less than one neighbour,
    and the closest pair would decide everything. The kernel is then widened to reach one.
    """
    closeness = n ** (-2 / dimension)
    normal_scale = 2 * (2 / (n * dimension)) ** (2 / (dimension + 2))
    return max(normal_scale, 2 * closeness / (1 - closeness))


class Relabellings:
    """The observed labels, as labelling 0, followed by `n_resamples` random permutations of them.

    No permutation is stored: each is drawn again from its key whenever it is needed.
    """

    def __init__(self, groups: Integers, n_resamples: int, rng: Seed) -> None:
        self.groups, self.count = groups, n_resamples + 1
        sizes = np.bincount(groups)
        self._shares, self._ends = sizes / len(groups), np.cumsum(sizes)[:-1]
        generator = np.random.default_rng(rng)
        self._keys = generator.integers(2**32, size=self.count, dtype=np.uint32)
        self._row_keys = generator.integers(2**32, size=len(groups), dtype=np.uint32)
        contrasts = self._shares[:, np.newaxis] * (np.eye(len(sizes)) - self._shares)
        #: The weight of an ordered pair of distinct rows, by their groups.
        self.pair_weights = contrasts.T @ contrasts / (np.outer(sizes, sizes) - np.diag(sizes))

    def batches(self, cells: int) -> list[slice]:
        """The labellings, in parts whose tallies over this many cells fit in memory."""
        most = max(_MOST_TALLIES // (cells * len(self._ends)), 16)
        return [slice(at, min(at + most, self.count)) for at in range(0, self.count, most)]

    def labels(self) -> Any:
        """Each row's group under every labelling, shape (rows, labellings)."""
        n = len(self.groups)
        parts = [self._tally(Cells.apart(n), batch).sum(axis=1) for batch in self.batches(n)]
        return np.hstack([(len(self._ends) - part).astype(np.int32) for part in parts])

    def excess(self, cells: Cells, batch: slice) -> Any:
        """How many more rows than expected each cell has in groups 0…j, shape (cells, j, batch)."""
        tallies = self._tally(cells, batch)
        expected = np.outer(cells.counts, self._ends / len(self.groups))
        tallies -= expected.astype(np.float32)[:, :, np.newaxis]
        return tallies

    def information(
        self, excess: Any, smoothed: Any, counts: Integers, neighbours: Floats, own: Floats
    ) -> Floats:
        """Q for each labelling in `excess`, from a matrix U whose U + U' is the cells' kernel.

        `smoothed` is U times `excess`, and `neighbours` is U times the cells' `counts`. `own` is
        the kernel between each cell and itself.
        """
        steps = -np.diff(np.eye(len(self._shares)))  # from groups 0…j back to single groups
        weights, selves = self.pair_weights, np.diag(self.pair_weights)
        mixed = np.einsum("cjb,clb->jlb", excess, smoothed, optimize=len(self._ends) > 4)
        crossed = _weighted_sum(neighbours, excess) + _weighted_sum(counts, smoothed)
        all_pairs = (
            np.einsum("jl,jlb->b", steps.T @ weights @ steps, mixed)
            + self._shares @ weights @ steps @ crossed
            + self._shares @ weights @ self._shares * (counts @ neighbours)
        )
        self_pairs = selves @ steps @ _weighted_sum(own, excess) + selves @ self._shares * (
            counts @ own
        )
        return 2 * all_pairs - self_pairs

    def _tally(self, cells: Cells, batch: slice) -> Any:
        """The number of each cell's rows in groups 0…j, for all but the last j."""
        keys, index = self._keys[batch], read_only(cells.index)
        tallies = np.zeros((len(cells.counts), len(self._ends), len(keys)), dtype=np.float32)

        def deal(part: slice) -> None:
            left = np.repeat(self._ends[:, np.newaxis], part.stop - part.start, axis=1)
            _deal(index, self._row_keys, keys[part], left.astype(np.int32), part.start, tallies)

        if batch.stop > 1:
            thread_map(deal, slices(len(keys), max(128, 2**22 // len(index))))
        if batch.start == 0:
            for last in range(len(self._ends)):
                tallies[:, last, 0] = np.bincount(index, self.groups <= last, len(tallies))
        return tallies


def _weighted_sum(weights: Any, tallies: Any) -> Floats:
    return np.tensordot(weights.astype(np.float32), tallies, 1).astype(np.float64)


@compiled
def _deal(cells: Integers, row_keys: Any, keys: Any, left: Any, start: int, tallies: Any) -> None:
    """Deal each row a label from those still `left`, in many permutations side by side."""
    draws = np.empty(len(keys), dtype=np.int32)
    for row in range(len(cells)):
        remaining, row_key = np.uint32(len(cells) - row), row_keys[row]
        for lane in range(len(keys)):
            # Both keys are random; MurmurHash3's finaliser hides the structure of their table.
            bits = np.uint32(keys[lane] ^ row_key)
            bits = np.uint32(np.uint32(bits ^ (bits >> np.uint32(16))) * np.uint32(0x85EBCA6B))
            bits = np.uint32(np.uint32(bits ^ (bits >> np.uint32(13))) * np.uint32(0xC2B2AE35))
            draws[lane] = np.int32((np.uint64(bits) * np.uint64(remaining)) >> np.uint64(32))
        for last in range(len(left)):
            still, tally = left[last], tallies[cells[row], last, start:]
            for lane in range(len(keys)):
                dealt = np.int32(draws[lane] < still[lane])
                still[lane] -= dealt
                tally[lane] += np.float32(dealt)
