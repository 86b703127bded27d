"""Sums of a radial kernel over pairs of points, for point clouds and spheres alike.

A kernel is L(r), with r = |x − t|² / (2h²) from a source x to a target t. For unit vectors that is
(1 − x·t)/h², so the Gaussian kernel is also the von Mises–Fisher kernel. For a bandwidth matrix,
whiten the points and use h = 1.
"""

import math
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import Any

import numpy as np
from scipy.special import chdtri

from dirwidgets._types import Floats, Integers
from dirwidgets.engine import pair_loops
from dirwidgets.engine.blocks import Block, ProductBlocks, tree_blocks
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.engine.lanes import TILE, empty_lanes
from dirwidgets.engine.monomials import monomial_recipe
from dirwidgets.engine.radial_kernels import EPANECHNIKOV, FLAT, GAUSSIAN, Profile, within_support
from dirwidgets.engine.tree import Tree, build_tree
from dirwidgets.inputs.tables import dense, is_lazy, is_sparse
from dirwidgets.threads import serial_blas, slices, thread_map

#: Above this dimension, a matrix product finds distances faster than the tiles do.
_MOST_TILED_DIMENSIONS = 48
#: Sorting the sources costs about as much as visiting all of them from this many targets.
_TARGETS_WORTH_SORTING = 200
#: Fewer sources than this leave too little to prune.
_SOURCES_WORTH_SORTING = 256
#: From this many sources, in so few dimensions, a shorter reach repays a pass to find it.
_CROWD, _MOST_PRUNED_DIMENSIONS = 10_000, 4
_COMPILED = {
    GAUSSIAN: pair_loops.GAUSSIAN,
    EPANECHNIKOV: pair_loops.EPANECHNIKOV,
    FLAT: pair_loops.FLAT,
}


class PairSums:
    """Weighted sources, arranged once for sums at any targets and bandwidth.

    `points` may be dense, sparse or a Dask array. Weights are 1/n if not given; only `sums` and
    `moments` take negative ones. Pairs too far apart to matter are skipped, and the rest are shared
    among threads. In each method, ``leave_out[j]`` is a source row that target j does not see
    (not for Dask arrays).
    """

    def __init__(self, points: Any, weights: Floats | None = None) -> None:
        self._points, self._weights = points, weights
        self._n, self._dimension = points.shape
        self._tiled = not is_sparse(points) and self._dimension <= _MOST_TILED_DIMENSIONS
        self._arranged: dict[bool, tuple[Tree, Floats]] = {}
        self._targets_met = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return PairSums, (self._points, self._weights)

    def sums(self, targets: Floats, bandwidth: float, **options: Any) -> Floats:
        """Σ w L(r) at each target, shape (m,). The options are those of `moments`."""
        return self.moments(targets, bandwidth, **options)[:, 0, 0]

    def log_sums(self, targets: Floats, bandwidth: float, **options: Any) -> Floats:
        """log Σ w exp(−r), right in the farthest tail. Options as for `scaled_moments`."""
        moments, log_scale = self.scaled_moments(targets, bandwidth, **options)
        with np.errstate(divide="ignore"):
            return np.log(moments[:, 0, 0]) + log_scale

    def moments(
        self,
        targets: Floats,
        bandwidth: float,
        *,
        order: int = 0,
        values: Floats | None = None,
        kernel: Profile = GAUSSIAN,
        leave_out: Integers | None = None,
        tolerance: float = 1e-11,
    ) -> Floats:
        """Σ w v L(r) u^α, with u = (x − t)/h, within `tolerance` of the largest sum anywhere.

        The shape is (m, 1 + c, monomials). Along the second axis v is 1, then each of the c columns
        of `values`. Along the third, α runs through ``monomials(d, order)``. For the columns of
        `values`, moments above the first degree are left at zero.
        """
        if is_lazy(self._points):
            options = {"order": order, "kernel": kernel, "tolerance": tolerance}
            return self._over_chunks("moments", np.add, targets, bandwidth, values, options)
        support = kernel.support
        if kernel == GAUSSIAN:
            # Two bounds on what is skipped: a normal tail of the peak, or every other point.
            by_tail = chdtri(self._dimension + order + 1, tolerance) / 2
            support = min(by_tail, math.log(self._n / tolerance) + 2.5 * order)
        reach = np.full(targets.shape[0], 2 * support * bandwidth**2)
        return self._sum(targets, bandwidth, order, values, kernel, leave_out, reach, None)

    def scaled_moments(
        self,
        targets: Floats,
        bandwidth: float,
        *,
        order: int = 0,
        values: Floats | None = None,
        leave_out: Integers | None = None,
        tolerance: float = 1e-9,
    ) -> tuple[Floats, Floats]:
        """Gaussian `moments` within `tolerance` of each target's own sum, however small that is.

        Returns them divided by exp(log_scale), and log_scale, shape (m,).
        """
        if is_lazy(self._points):
            options = {"order": order, "tolerance": tolerance}
            return self._over_chunks(
                "scaled_moments", _add_scaled, targets, bandwidth, values, options
            )
        spread, total = 2 * bandwidth**2, 1.0 if self._weights is None else self._weights.sum()
        trusted = 1e-3 * total / self._n
        least = np.maximum(self._lower_bounds(targets, bandwidth, leave_out), trusted)
        reach = spread * np.log(total / (least * tolerance))
        add = partial(self._sum, bandwidth=bandwidth, order=order, values=values, kernel=GAUSSIAN)
        moments = add(targets, leave_out=leave_out, reach=reach, shift=None)
        log_scale = np.zeros(len(moments))
        far = np.flatnonzero(moments[:, 0, 0] < trusted)
        if len(far) and self._n > (leave_out is not None):
            # Measure these from their nearest source, whose term is then its bare weight.
            targets, leave_out = targets[far], None if leave_out is None else leave_out[far]
            shift, rows = self.nearest(targets, leave_out=leave_out)
            reach = shift * (1 + 1e-12) + spread * (
                math.log(total / tolerance) - np.log(np.maximum(self._shares[rows], 1e-300))
            )
            moments[far] = add(targets, leave_out=leave_out, reach=reach, shift=shift)
            log_scale[far] = -shift / spread
        return moments, log_scale

    def nearest(
        self, targets: Floats, *, leave_out: Integers | None = None
    ) -> tuple[Floats, Integers]:
        """The squared distance from each target to its nearest source, and that source's row."""
        m = targets.shape[0]
        distance, rows = np.full(m, np.inf), np.zeros(m, dtype=np.int64)
        if not self._tiled:

            def lower(at: Integers, columns: Integers, distances: Floats) -> None:
                best = distances.argmin(axis=1)
                least = distances[np.arange(len(at)), best]
                rows[at] = np.where(least < distance[at], columns[best], rows[at])
                distance[at] = np.minimum(least, distance[at])

            self.for_blocks(lower, targets, leave_out=leave_out)
            return distance, rows
        (sources, _), tree = self._sources(m), self._targets(targets)
        skip = self._places(sources, tree, leave_out)

        def search(leaves: Integers) -> None:
            work = empty_lanes(1), np.empty(self._dimension)
            pair_loops.find_nearest(sources, tree, leaves, skip, *work, distance, rows)

        thread_map(search, _leaf_groups(tree, min(self._n, 5000)))
        return _unsorted(distance, tree), _unsorted(sources.order[rows], tree)

    def for_blocks(
        self,
        visit: Callable[[Integers, Integers, Floats], None],
        targets: Floats,
        *,
        reach: float = math.inf,
        leave_out: Integers | None = None,
        once: bool = False,
    ) -> None:
        """Call ``visit(target_rows, source_rows, squared_distances)`` for blocks of pairs.

        Every pair within squared distance `reach` is in one block. Calls come from several
        threads, but any one target's from the same thread. `visit` may overwrite the distances.
        With `once` the targets are the sources, and two different rows meet in one order only.
        Pairs that are left out are infinitely far apart.
        """
        m, jobs = targets.shape[0], list[Callable[[], Iterator[Block]]]()
        if self._tiled and m:
            (sources, _), tree = self._sources(m), self._targets(targets)
            of_leaf = partial(tree_blocks, sources, tree, reach=float(reach), once=once)
            jobs += [partial(of_leaf, leaf) for leaf in np.flatnonzero(tree.span == 1).tolist()]
        elif m:
            of_rows = partial(self._products.blocks, targets, once=once)
            jobs += [partial(of_rows, np.arange(at.start, at.stop)) for at in slices(m, 128)]

        def run(job: Callable[[], Iterator[Block]]) -> None:
            for rows, columns, distances in job():
                if leave_out is not None:
                    distances[leave_out[rows, np.newaxis] == columns] = np.inf
                visit(rows, columns, distances)

        with serial_blas():
            thread_map(run, jobs)

    def _lower_bounds(
        self, targets: Floats, bandwidth: float, leave_out: Integers | None
    ) -> Floats:
        """Gaussian sums over the closest sources alone, or zeros if they would save no work."""
        zeros = np.zeros(m := targets.shape[0])
        if not self._tiled or self._dimension > _MOST_PRUNED_DIMENSIONS or self._n < _CROWD:
            return zeros
        tree = self._sources(m)[0]
        if 12 * bandwidth > (tree.high[0] - tree.low[0]).max():
            return zeros
        reach = zeros + bandwidth**2
        return self._sum(targets, bandwidth, 0, None, GAUSSIAN, leave_out, reach, None)[:, 0, 0]

    def _sum(
        self,
        targets: Floats,
        bandwidth: float,
        order: int,
        values: Floats | None,
        kernel: Profile,
        leave_out: Integers | None,
        reach: Floats,
        shift: Floats | None,
    ) -> Floats:
        m = targets.shape[0]
        parents, axes = monomial_recipe(self._dimension, order)
        channels = None
        if values is not None:
            channels = np.column_stack([np.ones(self._n), values]) * self._shares[:, np.newaxis]
        out = np.zeros((m, 1 if channels is None else channels.shape[1], len(parents)))
        shift = np.zeros(m) if shift is None else shift
        if m == 0:
            return out
        if self._tiled and kernel in _COMPILED:
            (sources, weights), tree = self._sources(m), self._targets(targets)
            tiled = weights if channels is None else sources.tiled(channels)
            per_target = (
                reach[tree.order],
                shift[tree.order],
                self._places(sources, tree, leave_out),
            )
            arguments = *per_target, _COMPILED[kernel], float(bandwidth), parents, axes

            def add(leaves: Integers) -> None:
                work = empty_lanes(len(parents) + 1)
                pair_loops.add_moments(sources, tiled, tree, leaves, *arguments, work, out)

            thread_map(add, _leaf_groups(tree, self._n * (1 + out[0].size // 4)))
            return _unsorted(out, tree)

        weighted = self._shares[:, np.newaxis] if channels is None else channels

        def add_block(rows: Integers, columns: Integers, distances: Floats) -> None:
            distances -= shift[rows, np.newaxis]
            distances *= 0.5 / bandwidth**2
            terms = [within_support(kernel, distances)]
            if order:
                near, here = dense(self._points[columns]), dense(targets[rows])
                for parent, axis in zip(parents[1:], axes[1:], strict=True):
                    terms.append(terms[parent] * ((near[:, axis] - here[:, [axis]]) / bandwidth))
            for place, term in enumerate(terms):
                wanted = slice(None if place <= self._dimension else 1)
                out[rows, wanted, place] += term @ weighted[columns, wanted]

        self.for_blocks(add_block, targets, reach=reach.max(), leave_out=leave_out)
        return out

    def _over_chunks(
        self,
        method: str,
        combine: Callable[[Any, Any], Any],
        targets: Floats,
        bandwidth: float,
        values: Floats | None,
        options: dict[str, Any],
    ) -> Any:
        share = 1 / self._n

        def on(points: Floats, weights: Floats | None, values: Floats | None) -> Any:
            pairs = PairSums(points, np.full(len(points), share) if weights is None else weights)
            return getattr(pairs, method)(targets, bandwidth, values=values, **options)

        return reduce_chunks(on, self._points, self._weights, values, combine=combine)

    @cached_property
    def _shares(self) -> Floats:
        return np.broadcast_to(1 / self._n, self._n) if self._weights is None else self._weights

    @cached_property
    def _products(self) -> ProductBlocks:
        return ProductBlocks(self._points)

    def _sources(self, targets: int) -> tuple[Tree, Floats]:
        """The sources' tree and tiled weights, sorted once enough targets have asked."""
        self._targets_met += targets
        sort = self._targets_met >= _TARGETS_WORTH_SORTING
        arranged = self._arranged.get(sort)
        if arranged is None:
            tree = build_tree(self._points, sort=sort)
            arranged = tree, tree.tiled(self._shares[:, np.newaxis])
            self._arranged = {sort: arranged}
        return arranged

    def _targets(self, targets: Floats) -> Tree:
        if targets is self._points:
            return self._sources(0)[0]
        return build_tree(dense(targets), sort=self._n > _SOURCES_WORTH_SORTING)

    def _places(self, sources: Tree, targets: Tree, rows: Integers | None) -> Integers:
        """Where in the sources' tiles these rows lie, in the targets' tiled order; −1 for None."""
        if rows is None:
            return np.full(len(targets.order), -1)
        return _unsorted(np.arange(self._n), sources)[rows[targets.order]]


def _leaf_groups(tree: Tree, work_per_target: int) -> list[Integers]:
    """The targets' leaves, in groups worth handing to a thread and short enough to interrupt."""
    leaves = np.flatnonzero(tree.span == 1)
    worthwhile, brief = (pairs // (TILE * work_per_target) for pairs in (400_000, 100_000_000))
    size = min(max(len(leaves) // 16, worthwhile), brief)
    return [leaves[part] for part in slices(len(leaves), size)]


def _unsorted(values: Any, tree: Tree) -> Any:
    restored = np.empty_like(values)
    restored[tree.order] = values
    return restored


def _add_scaled(one: tuple[Floats, Floats], other: tuple[Floats, Floats]) -> tuple[Floats, Floats]:
    log_scale = np.maximum(one[1], other[1])
    parts = (moments * np.exp(own - log_scale)[:, None, None] for moments, own in (one, other))
    return np.add(*parts), log_scale
