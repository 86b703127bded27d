"""Stand-ins for a sample that is crowded at the scale of a narrow kernel.

Pair sums cost as much as each target has neighbours. Both functions here bound that number whatever
the sample's size, and return points and weights to be summed in the sample's place.
"""

import numpy as np
from numpy.polynomial.chebyshev import chebpts1, chebvander

from dirwidgets._types import Floats
from dirwidgets.engine.cells import gather
from dirwidgets.threads import serial_blas, slices

#: Across a cell of four bandwidths, this many nodes interpolate a Gaussian to about 1e-11.
_NODES, _SIDE = 22, 4.0
#: A cell with fewer points is left as it is.
_CROWDED = 726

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
    """
    side, d = _SIDE * h, points.shape[1]
    axis = np.abs(points).argmax(axis=1)
    turned = np.take_along_axis(points, (axis[:, np.newaxis] + np.arange(1, d + 1)) % d, axis=1)
    # A place is the position on a face, in cells, and then a signed number for the face.
    places = turned / (np.abs(turned[:, -1:]) * side)
    places[:, -1] = np.copysign(axis + 1, turned[:, -1])
    cells = gather(places, 1.0)
    crowded = cells.counts > _CROWDED
    moving = crowded[cells.index]
    parts = [(points[~moving], weights[~moving])]
    rows = np.flatnonzero(moving)
    rows = rows[np.argsort(cells.index[rows])]
    with serial_blas():
        for members in np.split(rows, np.cumsum(cells.counts[crowded]))[:-1]:
            centre = np.rint(places[members[0]])
            offsets = 2 * (places[members, :-1] - centre[:-1])
            parts.append((_cell_nodes(centre, side), _node_weights(offsets, weights[members])))
    nodes, masses = zip(*parts, strict=True)
    return np.concatenate(nodes), np.concatenate(masses)


def condensed_neighbours(q: int, reach: float) -> float:
    """The most points that `condensed` leaves where (1 − x·y)/h² is below `reach`."""
    return _CROWDED * (2 * np.sqrt(2 * reach) / _SIDE) ** q


def _cell_nodes(centre: Floats, side: float) -> Floats:
    *place, face = centre
    along = np.meshgrid(*(side * (each + _STEPS / 2) for each in place), indexing="ij")
    nodes = np.stack([*along, np.full_like(along[0], np.sign(face))], -1).reshape(-1, len(centre))
    return np.roll(nodes / np.linalg.norm(nodes, axis=1, keepdims=True), int(abs(face)), axis=1)


def _node_weights(offsets: Floats, weights: Floats) -> Floats:
    def moments(part: slice) -> Floats:
        first, *second = chebvander(np.ascontiguousarray(offsets[part].T), _NODES - 1)
        return (first.T * weights[part]) @ second[0] if second else first.T @ weights[part]

    spread = _TO_NODES @ np.sum([moments(part) for part in slices(len(weights), 2048)], axis=0)
    return spread if spread.ndim == 1 else (spread @ _TO_NODES.T).ravel()
