"""The compiled loops behind :mod:`dirwidgets.engine.pairs`.

Each works through a range of the targets' tiles. Distances and reaches are squared, and per-target
arrays are in the targets' tiled order. ``skip`` is the place, in the sources' tiled order, of a
point that the target must not see, or −1.
"""

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.compiled import compiled
from dirwidgets.engine.lanes import TILE, choose, fast_exp, load, store, total
from dirwidgets.engine.tree import Tree, next_leaf, outside, squared_distances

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

    Monomial a is monomial ``parents[a]`` times the offset along ``axes[a]``. Only channel 0 gets
    those above the first degree. `work` is scratch space of shape (monomials + 1, TILE).
    """
    tiles, points = sources.tiles, targets.tiles
    rate, inverse = 0.5 / bandwidth**2, 1.0 / bandwidth
    gaps = len(parents)
    for leaf in leaves:
        home = targets.first[leaf]
        base = home * TILE
        count = len(reach) - base if len(reach) - base < TILE else TILE
        widest = 0.0
        for i in range(count):
            widest = reach[base + i] if reach[base + i] > widest else widest
        low, high = targets.low[leaf], targets.high[leaf]
        node = next_leaf(sources, np.int64(0), low, high, widest)  # a bare 0 would compile it anew
        while node >= 0:
            tile = sources.first[node]
            gap = load(points, (home, 0)) * 0.0
            for k in range(tiles.shape[1]):
                along = load(points, (home, k))
                gap = gap + outside(sources.low[node, k] - along, along - sources.high[node, k])
            store(work, (gaps,), gap)
            for i in range(count):
                target = base + i
                if work[gaps, i] > reach[target]:
                    continue
                distances = squared_distances(tiles, tile, points, home, i)
                if skip[target] // TILE == tile:
                    store(work, (0,), distances)
                    work[0, skip[target] % TILE] = np.inf
                    distances = load(work, (0,))
                exponent = (shift[target] - distances) * rate
                if profile == GAUSSIAN:
                    # Only the last tile's filling, which has no weight, can be nearer than `shift`.
                    term = fast_exp(choose(exponent, 0.0, exponent, 0.0))
                elif profile == EPANECHNIKOV:
                    term = choose(-1.0, exponent, 1.0 + exponent, 0.0)
                else:
                    term = choose(-1.0, exponent, 1.0, 0.0)
                for a in range(len(parents)):
                    if a:
                        offset = load(tiles, (tile, axes[a])) - points[home, axes[a], i]
                        term = load(work, (parents[a],)) * offset
                    if a <= parents[-1] and len(parents) > 1:
                        store(work, (a,), term * inverse)
                    for channel in range(values.shape[1] if a <= tiles.shape[1] else 1):
                        out[target, channel, a] += total(term * load(values, (tile, channel)))
            node = next_leaf(sources, node + 1, low, high, widest)


@compiled
def find_nearest(
    sources: Tree,
    targets: Tree,
    leaves: Integers,
    skip: Integers,
    work: Floats,
    point: Floats,
    distance: Floats,
    place: Integers,
) -> None:
    """Lower `distance` to each target's nearest source, and note its `place`.

    `work`, of shape (1, TILE), and `point` are scratch space.
    """
    distances = work[0]
    for leaf in leaves:
        home = targets.first[leaf]
        for i in range(TILE):
            target = home * TILE + i
            if target >= len(distance):
                break
            for k in range(len(point)):
                point[k] = targets.tiles[home, k, i]
            # Descend to a close leaf first: its best distance prunes the full search that follows.
            node = 0
            while sources.span[node] > 1:
                one, other, lead = node + 1, node + 2 * (sources.span[node] // 2), 0.0
                for k in range(len(point)):
                    x = point[k]
                    lead += outside(sources.low[one, k] - x, x - sources.high[one, k])
                    lead -= outside(sources.low[other, k] - x, x - sources.high[other, k])
                node = one if lead <= 0 else other
            resume = 0
            while node >= 0:
                tile = sources.first[node]
                store(work, (0,), squared_distances(sources.tiles, tile, targets.tiles, home, i))
                for j in range(TILE):
                    source = tile * TILE + j
                    nearer = distances[j] < distance[target] and source != skip[target]
                    if nearer and source < len(sources.order):
                        distance[target], place[target] = distances[j], source
                if distance[target] == 0.0:
                    break
                node = next_leaf(sources, resume, point, point, distance[target])
                resume = node + 1
