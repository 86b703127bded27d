"""Sums of the Epanechnikov kernel that visit only the points near the edge of its support.

Inside the support the kernel is quadratic, so a node of the tree that lies wholly within it counts
through its weight, its centroid and its scatter alone.
"""

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.engine.lanes import choose, load, total
from dirwidgets.engine.tree import Tree, build_tree
from dirwidgets.threads import slices, thread_map

_TARGETS_PER_JOB = 2048


class CapSums:
    """Dense points with positive weights, arranged once for sums at any targets and bandwidth."""

    def __init__(self, points: Floats, weights: Floats) -> None:
        self._tree = tree = build_tree(points)
        self._weights = tree.tiled(weights[:, np.newaxis])
        self._totals = np.zeros((len(tree.span), points.shape[1] + 2))
        _total_nodes(tree, self._weights, self._totals)

    def sums(self, targets: Floats, bandwidth: float) -> Floats:
        """Σ w max(1 − |x − t|²/2h², 0) at each target t."""
        targets, out = read_only(targets), np.empty(len(targets))
        sources, reach = (self._tree, self._weights, self._totals), 2.0 * bandwidth**2

        def fill(part: slice) -> None:
            _sum_caps(*sources, targets[part], reach, out[part])

        thread_map(fill, slices(len(targets), _TARGETS_PER_JOB))
        return out


@compiled
def _total_nodes(tree: Tree, weights: Floats, totals: Floats) -> None:
    """Each node's centroid, its weight, and its weighted sum of squares about the centroid."""
    d = tree.tiles.shape[1]
    for node in range(len(totals) - 1, -1, -1):
        if tree.span[node] == 1:
            shares = load(weights, (tree.first[node], 0))
            totals[node, d] = total(shares) + 1e-300
            for k in range(d):
                along = load(tree.tiles, (tree.first[node], k))
                totals[node, k] = total(shares * along) / totals[node, d]
                offset = along - totals[node, k]
                totals[node, d + 1] += total(shares * offset * offset)
            continue
        one, other = node + 1, node + 2 * (tree.span[node] // 2)
        totals[node, d] = totals[one, d] + totals[other, d]
        totals[node, d + 1] = totals[one, d + 1] + totals[other, d + 1]
        share = totals[other, d] / totals[node, d]
        for k in range(d):
            step = totals[other, k] - totals[one, k]
            totals[node, k] = totals[one, k] + share * step
            totals[node, d + 1] += totals[one, d] * share * step * step


@compiled
def _sum_caps(
    tree: Tree, weights: Floats, totals: Floats, targets: Floats, reach: float, out: Floats
) -> None:
    d = targets.shape[1]
    for i in range(len(targets)):
        node, found = 0, 0.0
        while node < len(totals):
            nearest, farthest = 0.0, 0.0
            for k in range(d):
                below, above = tree.low[node, k] - targets[i, k], targets[i, k] - tree.high[node, k]
                near, far = (below, above) if below > above else (above, below)
                nearest += near * near if near > 0.0 else 0.0
                farthest += far * far
            if farthest <= reach:
                room = reach
                for k in range(d):
                    room -= (totals[node, k] - targets[i, k]) ** 2
                found += totals[node, d] * room - totals[node, d + 1]
            elif nearest < reach and tree.span[node] > 1:
                node += 1
                continue
            elif nearest < reach:
                shares = load(weights, (tree.first[node], 0))
                rooms = shares * 0.0 + reach
                for k in range(d):
                    offset = load(tree.tiles, (tree.first[node], k)) - targets[i, k]
                    rooms = rooms - offset * offset
                found += total(shares * choose(rooms, 0.0, 0.0, rooms))
            node += 2 * tree.span[node] - 1
        out[i] = found / reach
