"""Stand-ins for a sample that is crowded at the scale of a narrow kernel.

Pair sums cost as much as each target has neighbours. `binned` and `condensed` bound that number
whatever the sample's size, and return points and weights to be summed in the sample's place.
`interpolated` bounds the number of targets in the same way.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.polynomial.chebyshev import chebpts1, chebvander

from dirwidgets._types import Flags, Floats, Integers
from dirwidgets.engine.cells import gather
from dirwidgets.threads import serial_blas, slices, thread_map

#: Across a cell of four bandwidths, this many nodes interpolate a Gaussian to about 1e-11.
_NODES, _SIDE = 22, 4.0
#: A cell with fewer points is left as it is.
_CROWDED = 726
#: Wider kernels get the cells of this one, across which the projection too is a polynomial.
_WIDEST = 0.125
_BLOCK = 2048

_STEPS = chebpts1(_NODES)
_TO_NODES = chebvander(_STEPS, _NODES - 1) * np.where(np.arange(_NODES), 2, 1) / _NODES


def binned(points: Floats, weights: Floats, side: float) -> tuple[Floats, Floats]:
    """Each cell's weight, at its mean direction. Sums change by about (side/h)²/12."""
    cells = gather(points, side)
    sums = np.stack([np.bincount(cells.index, weights * column) for column in points.T], axis=1)
    lengths = np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-300)
    return sums / lengths, np.bincount(cells.index, weights).astype(np.float64)


def condensed(points: Floats, weights: Floats, h: float) -> tuple[Floats, Floats]:
    """Points on the circle or S² with the same sums, for vMF kernels of bandwidth h or more.

    The sphere is projected on a cube, whose faces are cut into cells. The points of a crowded cell
    give way to Chebyshev nodes, whose weights, of either sign, give every polynomial the same sum.
    `weights` may have a leading axis, which the result keeps.
    """
    loose, cells = _crowded_cells(points, h)
    with serial_blas():
        masses = thread_map(
            lambda cell: _node_weights(cell.offsets, weights[..., cell.rows]), cells
        )
    nodes = np.concatenate([points[loose], *(cell.nodes for cell in cells)])
    return nodes, np.concatenate([weights[..., loose], *masses], axis=-1)


def interpolated(function: Callable[[Floats], Floats], targets: Floats, h: float) -> Floats:
    """``function(targets)``, for sums that are as smooth as a vMF kernel of bandwidth h.

    In a crowded cell of targets it is evaluated at the Chebyshev nodes alone.
    """
    loose, cells = _crowded_cells(targets, h)
    found = function(np.concatenate([targets[loose], *(cell.nodes for cell in cells)]))
    values, shape = np.empty((len(targets), *found.shape[1:])), found.shape[1:]
    values[loose], at_nodes = np.split(found, [loose.sum()])

    def fill(job: tuple[int, slice]) -> None:
        (rows, offsets, nodes), part = cells[job[0]], job[1]
        first, *second = _polynomials(offsets[part]) @ _TO_NODES.T
        near = first @ at_nodes[job[0] * len(nodes) :][: len(nodes)].reshape(_NODES, -1)
        if second:
            near = second[0][:, np.newaxis] @ near.reshape(len(near), _NODES, -1)
        values[rows[part]] = near.reshape(-1, *shape)

    jobs = [(at, part) for at, cell in enumerate(cells) for part in slices(len(cell.rows), _BLOCK)]
    with serial_blas():
        thread_map(fill, jobs)
    return values


def share_within(gap: float, targets: Floats, probes: Floats) -> float:
    """Roughly the share of the probes within this 1 − cos a of a typical target."""
    if len(targets) > 64:  # a few, at steps that do not fall in with the rows of a grid
        targets = targets[(np.arange(64) * 0.6180339887 % 1 * len(targets)).astype(np.int64)]
    return float((targets @ probes.T > 1 - gap).sum()) / max(len(targets), 1) / len(probes)


def condensed_count(q: int, across: float, h: float) -> float:
    """About how many nodes stand in for a crowded cluster that is so many radians across."""
    return (_NODES * (1 + across / (_SIDE * min(h, _WIDEST)))) ** q


def condensed_neighbours(q: int, reach: float) -> float:
    """The most points that `condensed` leaves where (1 − x·y)/h² is below `reach`."""
    return _CROWDED * (2 * np.sqrt(2 * reach) / _SIDE) ** q


class _Cell(NamedTuple):
    """The rows in a cell, their places in it from −1 to 1, and its nodes as unit vectors."""

    rows: Integers
    offsets: Floats
    nodes: Floats


def _crowded_cells(points: Floats, h: float) -> tuple[Flags, list[_Cell]]:
    """Which points lie in no crowded cell, and the cells of the others."""
    if len(points) <= _CROWDED:
        return np.ones(len(points), dtype=bool), []
    side, d = _SIDE * min(h, _WIDEST), points.shape[1]
    axis = np.abs(points).argmax(axis=1)
    turned = np.take_along_axis(points, (axis[:, np.newaxis] + np.arange(1, d + 1)) % d, axis=1)
    # A place is the position on a face, in cells, and then a signed number for the face.
    places = turned / (np.abs(turned[:, -1:]) * side)
    places[:, -1] = np.copysign(axis + 1, turned[:, -1])
    occupied = gather(places, 1.0)
    crowded = occupied.counts > _CROWDED
    loose, cells = ~crowded[occupied.index], []
    rows = np.flatnonzero(~loose)
    rows = rows[np.argsort(occupied.index[rows])]
    for members in np.split(rows, np.cumsum(occupied.counts[crowded]))[:-1]:
        centre = np.rint(places[members[0]])
        offsets = 2 * (places[members, :-1] - centre[:-1])
        cells.append(_Cell(members, offsets, _cell_nodes(centre, side)))
    return loose, cells


def _polynomials(offsets: Floats) -> Floats:
    return np.asarray(chebvander(np.ascontiguousarray(offsets.T), _NODES - 1), dtype=np.float64)


def _cell_nodes(centre: Floats, side: float) -> Floats:
    *place, face = centre
    along = np.meshgrid(*(side * (each + _STEPS / 2) for each in place), indexing="ij")
    nodes = np.stack([*along, np.full_like(along[0], np.sign(face))], -1).reshape(-1, len(centre))
    return np.roll(nodes / np.linalg.norm(nodes, axis=1, keepdims=True), int(abs(face)), axis=1)


def _node_weights(offsets: Floats, weights: Floats) -> Floats:
    def moments(part: slice) -> Floats:
        first, *second = _polynomials(offsets[part])
        if not second:
            return weights[..., part] @ first
        return (first.T * weights[..., np.newaxis, part]) @ second[0]

    spread = np.sum([moments(part) for part in slices(len(offsets), _BLOCK)], axis=0) @ _TO_NODES.T
    spread = spread if offsets.shape[1] == 1 else _TO_NODES @ spread
    return spread.reshape(*weights.shape[:-1], -1)
