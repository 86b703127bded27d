"""Sums of narrow vMF kernels on a grid over S², by adding each kernel to the nodes near it.

Ring i lies at colatitude π(i + ½)/rows, and has twice as many nodes as there are rings.
"""

import math
from functools import partial
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.engine.gridding import sphere_angles
from dirwidgets.engine.lanes import fast_exp
from dirwidgets.inputs.notation import unit_vectors

#: The kernel's reach in bandwidths. It holds all but 2e-8 of the mass.
_REACH = 6.0


def stamp_rings(points: Any, weights: Floats | None, h: float, rows: int) -> Floats:
    """Σ w exp(−|x − t|²/2h²) at each node t, shape (rows, 2 * rows). Weights default to 1/n."""
    stamped = partial(_stamped, h, rows, 1 / points.shape[0])
    return reduce_chunks(stamped, points, weights, least_rows=max(rows * rows // 50, 2000))


def stamping_seconds(probes: Floats, h: float, rows: int) -> float:
    """Roughly the work for each point, if the points are like these."""
    across = 2 * _REACH * h * rows / np.pi
    along = np.minimum(across / (np.hypot(probes[:, 0], probes[:, 1]) + 1e-9), 2 * rows)
    return 1e-7 + min(across, rows) * (2e-8 + 2e-9 * float(along.mean()))


def _stamped(h: float, rows: int, share: float, points: Floats, weights: Floats | None) -> Floats:
    step, out = np.pi / rows, np.zeros((rows, 2 * rows))
    rings, nodes = (
        read_only(unit_vectors(angles).T)
        for angles in (step * (np.arange(rows) + 0.5), step * np.arange(2 * rows))
    )
    down, around = (angles / step for angles in sphere_angles(points))
    weights = np.full(len(points), share) if weights is None else weights
    reach = 2 * math.asin(min(_REACH * h / 2, 1)) / step
    _stamp(read_only(points), read_only(weights), down, around, rings, nodes, h, reach, out)
    return out


@compiled
def _stamp(
    points: Floats,
    weights: Floats,
    down: Floats,
    around: Floats,
    rings: Floats,
    nodes: Floats,
    h: float,
    reach: float,
    out: Floats,
) -> None:
    """`down`, `around` and `reach` are angles in steps of the grid."""
    rows, columns = out.shape
    rate = -0.5 / (h * h)
    for p in range(len(points)):
        x, y, z = points[p, 0], points[p, 1], points[p, 2]
        sine = math.sqrt(x * x + y * y)
        top, bottom = int(down[p] - reach + 0.5), int(down[p] + reach + 0.5)
        for i in range(top if top > 0 else 0, bottom if bottom < rows else rows):
            radius, rise = rings[1, i], (rings[0, i] - z) ** 2
            room = abs((_REACH * h) ** 2 - rise - (radius - sine) ** 2)
            # The sine of half the turn within reach, and then a bound on that turn.
            half = math.sqrt(room / (4 * sine * radius)) if room < 4 * sine * radius else 1.0
            turn = (half + 0.58 * half * half * half) * (columns / math.pi)
            first = int(around[p] - turn + 2 * columns + 1)
            count = int(around[p] + turn + 2 * columns + 1) - first
            first, count = first % columns, count if count < columns else columns
            while count:
                stop = first + count if first + count < columns else columns
                row, cosines, sines = out[i, first:stop], nodes[0, first:stop], nodes[1, first:stop]
                for j in range(len(row)):
                    square = (radius * cosines[j] - x) ** 2 + (radius * sines[j] - y) ** 2 + rise
                    row[j] += weights[p] * fast_exp(rate * square)
                first, count = 0, count - len(row)
