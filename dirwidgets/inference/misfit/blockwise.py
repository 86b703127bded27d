"""The test's integral in low dimension, where a kernel reaches only part of the sample.

Observations are sorted into compact blocks. Each block meets only the nodes that it can move, in
one matrix product of their weights with its residuals.
"""

import threading
from functools import cache
from typing import NamedTuple

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.compiled import compiled
from dirwidgets.engine.constants import log_vmf_peak
from dirwidgets.engine.lanes import TILE, choose, empty_lanes, fast_exp, load, store, total
from dirwidgets.engine.progress import progress
from dirwidgets.engine.tree import Tree, build_tree, outside
from dirwidgets.inference.misfit.low_rank import DEGREES, polynomial_basis, project
from dirwidgets.inference.misfit.nodes import (
    Draws,
    Terms,
    Weight,
    drawn_rows,
    lattice,
    lattice_suits,
    weight_at,
)
from dirwidgets.inference.misfit.wild_bootstrap import ResidualRows, Singles
from dirwidgets.sphere.regression.smoother import Smoother
from dirwidgets.threads import serial_blas, slices, thread_map

_TILES_PER_BLOCK = 8
_BLOCK = _TILES_PER_BLOCK * TILE
_MOST_NODES_AT_ONCE = 4096
#: A table of residuals with more entries is made again, block by block, for each batch of nodes.
_MOST_ENTRIES_HELD = 100_000_000
#: The share of a node's weight that may be lost at worst by skipping distant observations.
_SKIPPED = 1e-4
#: The error that polynomials may leave in a node's weights, as a share of its kernel's peak.
_SLACK = 3e-6
#: Polynomials repay their cost from this many nodes to a block, and columns of residuals.
_LEAST_NODES, _LEAST_COLUMNS = 64, 200


class _Nodes(NamedTuple):
    """W_i = exp(−rate |X_i − x|² − log_mass)(lift − tilt·X_i)/n, within squared distance reach."""

    points: Floats
    tilt: Floats
    lift: Floats
    rate: Floats
    log_mass: Floats
    reach: Floats
    mass: Floats
    owner: Integers


def integrate_blocks(
    smoother: Smoother,
    rows: Integers,
    residuals: ResidualRows,
    bandwidths: Floats,
    degree: int,
    weight: Weight | None,
    rng: np.random.Generator,
) -> Terms:
    """`rows` gives the row of residuals for each of the smoother's points."""
    nodes = _all_nodes(smoother, bandwidths, degree, weight, rng)
    tree = build_tree(smoother.points)
    shares, rows = tree.tiled(smoother.shares[:, np.newaxis]), rows[tree.order]
    leaves, columns = np.flatnonzero(tree.span == 1), residuals(rows[:1]).shape[1]
    table = residuals(rows) if len(rows) * columns <= _MOST_ENTRIES_HELD else None
    squares, stopped = np.zeros(len(nodes.mass)), threading.Event()
    by_polynomials = smoother.q in DEGREES and columns >= _LEAST_COLUMNS

    @cache
    def basis_from(start: int) -> Singles:
        return polynomial_basis(smoother.points[tree.order[start : start + _BLOCK]])

    def add_block(start: int, tiles: Floats, near: Integers, slack: Floats, sums: Singles) -> None:
        span = slice(start, start + _BLOCK)
        values = residuals(rows[span]) if table is None else table[span]
        weights = tiles.reshape(len(near), -1)[:, : len(values)].astype(np.float32)
        if by_polynomials and len(near) >= _LEAST_NODES:
            basis = basis_from(start)
            parts, fits = project(weights, basis, slack[near])
            if fits.sum() > basis.shape[1]:
                _add_rows(parts[fits] @ (basis.T @ values), near[fits], sums)
                weights, near = weights[~fits], near[~fits]
        _add_rows(weights @ values, near, sums)

    def over(batch: slice) -> Floats:
        some = _Nodes._make(field[batch] for field in nodes)
        slack = _SLACK / len(rows) * np.exp(-np.maximum(some.log_mass, -np.log(len(rows))))
        smoothed = np.zeros((len(some.mass), columns), dtype=np.float32)
        weights = empty_lanes(len(some.mass), _TILES_PER_BLOCK)
        near = np.empty(len(some.mass), dtype=np.int64)
        try:
            for first in range(0, len(leaves), _TILES_PER_BLOCK):
                if stopped.is_set():
                    break
                block = leaves[first : first + _TILES_PER_BLOCK]
                if count := _weigh(tree, shares, block, some, near, weights, squares[batch]):
                    add_block(first * TILE, weights[:count], near[:count], slack, smoothed)
                advance(len(block) * len(near))
        except BaseException:
            stopped.set()  # a batch can be long, so the other threads leave theirs at once
            raise
        masses = (some.owner == np.arange(len(bandwidths))[:, np.newaxis]) * some.mass
        return masses @ np.square(smoothed, dtype=np.float64)

    most = min(_MOST_NODES_AT_ONCE, max(len(squares) // 8, 256), max(2**23 // columns, 64))
    with progress("Testing", len(leaves) * len(squares)) as advance, serial_blas():
        parts = thread_map(over, slices(len(squares), most))
    owned = (nodes.owner == index for index in range(len(bandwidths)))
    return Terms(np.sum(parts, axis=0), [(1 / squares[at], nodes.mass[at]) for at in owned])


def _all_nodes(
    smoother: Smoother,
    bandwidths: Floats,
    degree: int,
    weight: Weight | None,
    rng: np.random.Generator,
) -> _Nodes:
    data, q, parts = smoother.points, smoother.q, []
    draws = Draws.around(data[drawn_rows(len(data), rng)], rng)
    for index, h in enumerate(bandwidths.tolist()):
        if regular := lattice_suits(data, h):
            points, mass = lattice(data, h, weight)
        else:
            points = draws.points(*draws.steps(h, rng))
            mass = weight_at(weight, points) / len(points)
        points, mass = points[mass > 0], mass[mass > 0]
        fit = smoother.fit(points, h, 2 * degree, floor=1e-4 if regular else None)
        if regular:
            mass = mass * np.exp(fit.log_mass + log_vmf_peak(q, h**-2))
        tilt = fit.tilt.T if degree else np.zeros_like(points)
        rate, owner = np.full(len(mass), 0.5 / h**2), np.full(len(mass), index)
        reach = -(fit.log_mass + np.log(_SKIPPED)) / rate
        fields = points, tilt, fit.lift, rate, fit.log_mass, reach, mass, owner
        parts.append([field[mass > 0] for field in fields])
    return _Nodes._make(np.concatenate(field) for field in zip(*parts, strict=True))


@compiled
def _weigh(
    tree: Tree,
    shares: Floats,
    leaves: Integers,
    nodes: _Nodes,
    near: Integers,
    weights: Floats,
    squares: Floats,
) -> int:
    """List the nodes that these leaves reach in `near`, with a row of `weights` each; count them.

    The weights' squares are added to `squares`.
    """
    points, count = nodes.points, 0
    for node in range(len(points)):
        reached = False
        for leaf in leaves:
            gap = 0.0
            for k in range(points.shape[1]):
                x = points[node, k]
                gap += outside(tree.low[leaf, k] - x, x - tree.high[leaf, k])
            reached |= gap < nodes.reach[node]
        if not reached:
            continue
        for place in range(len(leaves)):
            tile = tree.first[leaves[place]]
            share = load(shares, (tile, 0))
            distances, plane = share * 0.0, share * 0.0 + nodes.lift[node]
            for k in range(points.shape[1]):
                offset = load(tree.tiles, (tile, k)) - points[node, k]
                distances = distances + offset * offset
                plane = plane - offset * nodes.tilt[node, k]
            kernel = fast_exp(-nodes.log_mass[node] - distances * nodes.rate[node])
            weight = choose(distances, nodes.reach[node], kernel * plane * share, 0.0)
            store(weights, (count, place), weight)
            squares[node] += total(weight * weight)
        near[count] = node
        count += 1
    return count


@compiled
def _add_rows(rows: Singles, places: Integers, sums: Singles) -> None:
    for row in range(len(rows)):
        target, source = sums[places[row]], rows[row]
        for column in range(len(source)):
            target[column] += source[column]
