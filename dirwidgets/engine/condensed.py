"""Stand-ins for a sample that is crowded at the scale of a narrow kernel.

Pair sums cost as much as each target has neighbours. Both functions here bound that number whatever
the sample's size, and return points and weights to be summed in the sample's place.
"""

import numpy as np
from numpy.polynomial.chebyshev import chebpts1, chebvander

from dirwidgets._types import Floats
from dirwidgets.engine.cells import gather
from dirwidgets.engine.threads import serial_blas, slices

#: Across a cell of four bandwidths, this many nodes interpolate a Gaussian to about 1e-11.
_NODES, _SIDE = 22, 4.0
#: The most points that `condensed` leaves to a square bandwidth.
CONDENSED_CROWD = 1.5 * (_NODES / _SIDE) ** 2

_STEPS = chebpts1(_NODES)
_TO_NODES = chebvander(_STEPS, _NODES - 1) * np.where(np.arange(_NODES), 2, 1) / _NODES


def binned(points: Floats, weights: Floats, side: float) -> tuple[Floats, Floats]:
    """Each cell's weight, at its mean direction. Sums change by about (side/h)²/12."""
    cells = gather(points, side)
    sums = np.stack([np.bincount(cells.index, weights * column) for column in points.T], axis=1)
    lengths = np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-300)
    return sums / lengths, np.bincount(cells.index, weights).astype(np.float64)


def condensed(points: Floats, weights: Floats, h: float) -> tuple[Floats, Floats]:
    """Points on S² with the same sums as these, for vMF kernels of bandwidth h or more.

    The sphere is projected on a cube, whose faces are cut into cells. The points of a crowded cell
    give way to Chebyshev nodes, whose weights, of either sign, give every polynomial the same sum.
    """
    side = _SIDE * h
    axis = np.abs(points).argmax(axis=1)
    turned = np.take_along_axis(points, (axis[:, np.newaxis] + [1, 2, 3]) % 3, axis=1)
    places = turned / (np.abs(turned[:, 2:]) * side)
    places[:, 2] = np.copysign(axis + 1, turned[:, 2])
    cells = gather(places, 1.0)
    crowded = cells.counts > CONDENSED_CROWD * _SIDE**2
    moving = crowded[cells.index]
    parts = [(points[~moving], weights[~moving])]
    rows = np.flatnonzero(moving)
    rows = rows[np.argsort(cells.index[rows])]
    with serial_blas():
        for members in np.split(rows, np.cumsum(cells.counts[crowded]))[:-1]:
            centre = np.rint(places[members[0]])
            offsets = 2 * (places[members, :2] - centre[:2])
            parts.append((_cell_nodes(centre, side), _node_weights(offsets, weights[members])))
    nodes, masses = zip(*parts, strict=True)
    return np.concatenate(nodes), np.concatenate(masses)


def _cell_nodes(centre: Floats, side: float) -> Floats:
    nodes = np.full((_NODES, _NODES, 3), np.sign(centre[2]))
    nodes[..., 0] = side * (centre[0] + _STEPS[:, np.newaxis] / 2)
    nodes[..., 1] = side * (centre[1] + _STEPS / 2)
    nodes /= np.linalg.norm(nodes, axis=-1, keepdims=True)
    return np.roll(nodes.reshape(-1, 3), int(abs(centre[2])), axis=1)


def _node_weights(offsets: Floats, weights: Floats) -> Floats:
    moments = np.zeros((_NODES, _NODES))
    for part in slices(len(weights), 2048):
        across, along = chebvander(np.ascontiguousarray(offsets[part].T), _NODES - 1)
        moments += (across.T * weights[part]) @ along
    return (_TO_NODES @ moments @ _TO_NODES.T).ravel()
