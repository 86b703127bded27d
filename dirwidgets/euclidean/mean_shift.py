"""The modes of a density estimate, and the one that mean shift reaches from each observation."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.cells import close_pairs, components, gather
from dirwidgets.engine.compiled import compiled
from dirwidgets.engine.gaussian_sums import GaussianSums
from dirwidgets.engine.progress import progress
from dirwidgets.engine.tensors import kronecker_places
from dirwidgets.euclidean.matrices import from_log, vector_text
from dirwidgets.euclidean.relief import Relief
from dirwidgets.inputs.vectors import frozen

# Lengths are in the kernel's standard deviations.
#: Rows in one cell share a path. Cells grow until few enough paths are left.
_FINEST_CELL, _COARSEST_CELL, _MOST_PATHS = 0.01, 1.0, 20_000
#: Paths that meet in one cell go on as one; these cells are coarse while the paths are many.
_COARSE_MEETING, _FEW_PATHS = 0.15, 1000
_LONGEST_LEAP = 0.3
_SETTLED = 1e-4
#: On a level ridge, a path ends once its log height has not risen this much in so many rounds.
_LEAST_RISE, _PATIENCE = 1e-7, 8
_SAME_MODE = 0.05
_MOST_ROUNDS = 2000
_MOST_LAZY_ROWS = 100_000
#: So many paths first cross a `Relief`, of which a node costs as much as this many pairs.
_PATHS_WORTH_A_RELIEF, _PAIRS_TO_A_NODE = 300, 5


@dataclass(frozen=True, eq=False, repr=False)
class Modes:
    """The local maxima of an estimate, highest first. ``np.asarray`` gives their `points`.

    Attributes
    ----------
    points : ndarray, shape (k, d)
    heights : ndarray, shape (k,)
        The density at each.
    shares : ndarray, shape (k,)
        The share of the sample that climbs to each.
    labels : ndarray of int, shape (rows,), or None for a Dask array
        For each of the user's rows, its mode; −1 if the row was omitted or has no weight.
    """

    points: Floats
    heights: Floats
    shares: Floats
    labels: Integers | None

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, index: Any) -> Floats:
        return self.points[index]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Floats:
        return np.array(self.points, dtype=dtype, copy=copy)

    def __repr__(self) -> str:
        place, share = vector_text(self.points[0]), self.shares[0]
        return f"Modes({len(self):,}; the highest, at {place}, draws {share:.0%} of the sample)"


def find_modes(sums: GaussianSums) -> Modes:
    """Climb from every observation, or for a Dask array from a random choice of them."""
    whole, kernel = sums.summaries.sample, sums.kernel
    sample = whole.thinned(_MOST_LAZY_ROWS) if whole.lazy else whole
    starts, side = kernel.rows(sample.points), _FINEST_CELL
    while len((cells := gather(starts, side)).counts) > _MOST_PATHS and side < _COARSEST_CELL:
        excess = (len(cells.counts) / _MOST_PATHS) ** (1 / sample.dimension)
        side = min(side * max(excess, 2.0), _COARSEST_CELL)
    ends, log_heights, paths = climb(sums, cells.means(starts), _FINEST_CELL)

    by_height = np.argsort(-log_heights, kind="stable")
    groups = components(len(ends), close_pairs(ends, _SAME_MODE))
    tops = by_height[np.sort(np.unique(groups[by_height], return_index=True)[1])]
    labels = np.argsort(groups[tops])[groups][paths][cells.index]
    return Modes(
        frozen(kernel.restored(ends[tops])),
        frozen(from_log(np.exp(log_heights[tops]), -kernel.log_volume)),
        frozen(np.bincount(labels, sample.shares)),
        None if whole.lazy else frozen(sample.rows.spread(labels, -1)),
    )


def climb(sums: GaussianSums, places: Floats, side: float) -> tuple[Floats, Floats, Integers]:
    """Where the paths from these places end, the log sums there, and which end each path has."""

    def exactly(at: Floats) -> tuple[Floats, Floats]:
        return sums.scaled_at(sums.kernel.restored(at), 2, 1e-3, repeats=10)

    affordable = len(places) * len(sums.summaries.sample) / _PAIRS_TO_A_NODE
    relief = Relief.of(sums, places, affordable) if len(places) >= _PATHS_WORTH_A_RELIEF else None
    if relief is None:
        return _follow(exactly, places, side)

    def roughly(at: Floats) -> tuple[Floats, Floats]:
        found, log_scale = relief.at(at), np.zeros(len(at))
        if len(off := np.flatnonzero(found[:, 0] == 0)):
            found[off], log_scale[off] = exactly(at[off])
        return found, log_scale

    places, _, rough_paths = _follow(roughly, places, side)
    cells = gather(places, side)
    ends, log_heights, paths = _follow(exactly, places[cells.members()], side)
    return ends, log_heights, paths[cells.index][rough_paths]


def _follow(
    read: Callable[[Floats], tuple[Floats, Floats]], places: Floats, side: float
) -> tuple[Floats, Floats, Integers]:
    """`climb` on the sums that `read` gives, in the form of `GaussianSums.scaled_at`."""
    count, d = places.shape
    log_heights, leader, moving = np.zeros(count), np.arange(count), np.arange(count)
    best, due = np.full(count, -np.inf), np.zeros(count)
    with progress("Finding modes", count) as advance:
        for turn in range(_MOST_ROUNDS):
            found, log_scale = read(places[moving])
            log_heights[moving] = np.log(found[:, 0]) + log_scale
            risen = moving[log_heights[moving] > best[moving] + _LEAST_RISE]
            best[risen], due[risen] = log_heights[risen], turn + _PATIENCE
            # The mean and covariance of the kernel-weighted sample are the shift and its Jacobian.
            shifts = np.ascontiguousarray(found[:, 1 : d + 1] / found[:, :1])
            hessians = (found[:, d + 1 :] / found[:, :1])[:, kronecker_places(d, 2)].reshape(
                -1, d, d
            )
            jacobians = hessians + np.eye(d) - shifts[:, :, np.newaxis] * shifts[:, np.newaxis]
            _leap(shifts, np.ascontiguousarray(jacobians), np.empty((2 * d + 1, d)))
            still = np.flatnonzero(np.linalg.norm(shifts, axis=1) < _SETTLED)
            growth, directions = np.linalg.eigh(jacobians[still])
            saddle = growth[:, -1] > 1 + 1e-3
            shifts[still[saddle]] = _LONGEST_LEAP / 2 * directions[saddle, :, -1]
            ended = due[moving] <= turn
            places[moving[~ended]] += shifts[~ended]
            ended[still[~saddle]] = True
            before, moving = len(moving), moving[~ended]
            if not len(moving):
                break
            cells = gather(places[moving], side if len(moving) <= _FEW_PATHS else _COARSE_MEETING)
            members = moving[cells.members()]
            leader[moving], moving = members[cells.index], members
            advance(before - len(moving))
    while ((further := leader[leader]) != leader).any():
        leader = further
    survivors, paths = np.unique(leader, return_inverse=True)
    return places[survivors], log_heights[survivors], paths


@compiled
def _leap(shifts: Floats, jacobians: Floats, work: Floats) -> None:
    """Turn each shift into 2, 4, 8, … steps of the linearised iteration, while that stays short.

    Near a mode this becomes Newton's method; elsewhere it follows the same path in fewer steps.
    """
    count, d = shifts.shape
    for path in range(count):
        for i in range(d):
            for j in range(d):
                work[i, j] = jacobians[path, i, j]
        for doubling in range(20):
            old, new = d * (doubling % 2), d * (1 - doubling % 2)
            length = 0.0
            for i in range(d):
                value = shifts[path, i]
                for j in range(d):
                    value += work[old + i, j] * shifts[path, j]
                work[2 * d, i] = value
                length += value * value
            if not length < _LONGEST_LEAP**2:
                break
            size = 0.0
            for i in range(d):
                shifts[path, i] = work[2 * d, i]
                for j in range(d):
                    value = 0.0
                    for k in range(d):
                        value += work[old + i, k] * work[old + k, j]
                    work[new + i, j] = value
                    size += value * value
            if not 1e-12 < size < 1e12:
                break
