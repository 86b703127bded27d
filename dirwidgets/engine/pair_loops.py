"""The compiled loops behind :mod:`dirwidgets.engine.pairs`.

Each works through a range of the targets' tiles. Distances and reaches are squared, and per-target
arrays are in the targets' tiled order. ``skip`` is the place, in the sources' tiled order, of a
point that the target must not see, or −1.
"""

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.compiled import compiled, fast_exp
from dirwidgets.engine.tree import TILE, Tree, next_leaf, outside, squared_distances

GAUSSIAN, EPANECHNIKOV, FLAT = 0, 1, 2


@compiled
def add_moments(
    sources: Tree,
    values: Floats,
    targets: Tree,
    leaves: Integers,
    reach: Floats,
    shift: Floats,
    skip: Integers,
    profile: int,
    bandwidth: float,
    parents: Integers,
    axes: Integers,
    work: Floats,
    out: Floats,
) -> None:
    """Add Σ value · kernel · monomial to ``out[target, channel, monomial]``.

    Monomial a is monomial ``parents[a]`` times the offset along ``axes[a]``. `work` is scratch
    space of shape (monomials + 2, TILE).
    """
    tiles, points = sources.tiles, targets.tiles
    rate, inverse = 0.5 / bandwidth**2, 1.0 / bandwidth
    distances, gaps = work[len(parents)], work[len(parents) + 1]
    for leaf in leaves:
        home = targets.first[leaf]
        base = home * TILE
        count = len(reach) - base if len(reach) - base < TILE else TILE
        widest = 0.0
        for i in range(count):
            widest = reach[base + i] if reach[base + i] > widest else widest
        low, high = targets.low[leaf], targets.high[leaf]
        node = next_leaf(sources, np.int64(0), low, high, widest)
        while node >= 0:
            tile = sources.first[node]
            for i in range(TILE):
                gaps[i] = 0.0
            for k in range(tiles.shape[1]):
                least, greatest = sources.low[node, k], sources.high[node, k]
                for i in range(TILE):
                    gaps[i] += outside(least - points[home, k, i], points[home, k, i] - greatest)
            for i in range(count):
                target = base + i
                if gaps[i] > reach[target]:
                    continue
                squared_distances(tiles, tile, points, home, i, distances)
                if skip[target] // TILE == tile:
                    distances[skip[target] % TILE] = np.inf
                if profile == GAUSSIAN:
                    nearest = shift[target]
                    for j in range(TILE):
                        # Only the last tile's filling, which has no weight, can be nearer.
                        exponent = (nearest - distances[j]) * rate
                        work[0, j] = fast_exp(exponent if exponent < 0.0 else 0.0)
                else:
                    slope = rate if profile == EPANECHNIKOV else 0.0
                    for j in range(TILE):
                        work[0, j] = 1.0 - distances[j] * slope if distances[j] * rate < 1 else 0.0
                for a in range(len(parents)):
                    if a:
                        parent, axis = parents[a], axes[a]
                        origin = points[home, axis, i]
                        for j in range(TILE):
                            work[a, j] = work[parent, j] * (
                                (tiles[tile, axis, j] - origin) * inverse
                            )
                    for channel in range(values.shape[1]):
                        total = 0.0
                        for j in range(TILE):
                            total += work[a, j] * values[tile, channel, j]
                        out[target, channel, a] += total
            node = next_leaf(sources, node + 1, low, high, widest)


@compiled
def find_nearest(
    sources: Tree,
    targets: Tree,
    leaves: Integers,
    skip: Integers,
    work: Floats,
    distance: Floats,
    place: Integers,
) -> None:
    """Lower `distance` to each target's nearest source, and note its `place`.

    `work` is scratch space of shape (2, max(TILE, coordinates)).
    """
    distances, point = work[0], work[1, : sources.tiles.shape[1]]
    for leaf in leaves:
        home = targets.first[leaf]
        for i in range(TILE):
            target = home * TILE + i
            if target >= len(distance):
                break
            for k in range(len(point)):
                point[k] = targets.tiles[home, k, i]
            # Descend to a close leaf first: its best distance prunes the full search that follows.
            node = np.int64(0)
            while sources.span[node] > 1:
                one, other, lead = node + 1, node + 2 * (sources.span[node] // 2), 0.0
                for k in range(len(point)):
                    x = point[k]
                    lead += outside(sources.low[one, k] - x, x - sources.high[one, k])
                    lead -= outside(sources.low[other, k] - x, x - sources.high[other, k])
                node = one if lead <= 0 else other
            resume = np.int64(0)
            while node >= 0:
                tile = sources.first[node]
                squared_distances(sources.tiles, tile, targets.tiles, home, i, distances)
                for j in range(TILE):
                    source = tile * TILE + j
                    nearer = distances[j] < distance[target] and source != skip[target]
                    if nearer and source < len(sources.order):
                        distance[target], place[target] = distances[j], source
                if distance[target] == 0.0:
                    break
                node = next_leaf(sources, resume, point, point, distance[target])
                resume = node + 1
