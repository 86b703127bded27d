"""Gaussian sums on a grid in up to three dimensions, by adding each kernel to nearby nodes."""

import math
from collections.abc import Sequence

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.compiled import compiled, inlined, read_only
from dirwidgets.engine.lanes import fast_exp
from dirwidgets.engine.monomials import monomials
from dirwidgets.engine.whitening import Whitening


def stamp(
    root: Floats,
    axes: Sequence[Floats],
    order: int,
    radius: float,
    share: float,
    points: Floats,
    weights: Floats | None,
) -> Floats:
    """Σ w exp(−|u|²/2) u^α at the nodes t, u = root⁻¹(x − t), with shape (monomials, *nodes).

    The axes are equally spaced. Without weights, each point has the weight `share`.
    """
    d, shape = len(axes), [len(axis) for axis in axes]
    frame = Whitening(np.array([axis[0] for axis in axes]), root)
    spacing = [(axis[-1] - axis[0]) / (len(axis) - 1) for axis in axes]
    steps = np.eye(3)  # fewer dimensions are the last of three
    steps[-d:, -d:] = frame.inverse * spacing
    exponents = np.array([[m.count(axis) for axis in range(d - 3, d)] for m in monomials(d, order)])
    out = np.zeros((len(exponents), *[1] * (3 - d), *shape))
    weights = np.full(len(points), share) if weights is None else weights
    work = np.empty((order + 1, shape[-1]))
    _stamp(frame.columns(points), read_only(weights), steps, radius**2, exponents, work, out)
    return out.reshape(-1, *shape)


@compiled
def _stamp(
    columns: Floats,
    weights: Floats,
    steps: Floats,
    reach: float,
    exponents: Integers,
    work: Floats,
    out: Floats,
) -> None:
    d, step = len(columns), steps[2, 2]
    curve = fast_exp(-step * step)
    for point in range(len(weights)):
        x = columns[0, point] if d == 3 else 0.0
        for i in range(*_span(x, steps[0, 0], reach, out.shape[1])):
            u = x - i * steps[0, 0]
            y = (columns[d - 2, point] if d > 1 else 0.0) - i * steps[1, 0]
            for j in range(*_span(y, steps[1, 1], reach - u * u, out.shape[2])):
                v = y - j * steps[1, 1]
                z = columns[d - 1, point] - i * steps[2, 0] - j * steps[2, 1]
                first, stop = _span(z, step, reach - u * u - v * v, out.shape[3])
                if first >= stop:
                    continue
                # Along a row, the ratio of neighbouring values changes by a constant factor.
                w = z - first * step
                value = weights[point] * fast_exp(-0.5 * (u * u + v * v + w * w))
                ratio = fast_exp(step * (w - 0.5 * step))
                row = out[0, i, j, first:stop]
                for k in range(len(row)):
                    row[k] += value
                    work[0, k] = value
                    value *= ratio
                    ratio *= curve
                for power in range(1, len(work)):
                    for k in range(len(row)):
                        work[power, k] = work[power - 1, k] * (w - k * step)
                for a in range(1, len(exponents)):
                    factor = 1.0
                    for times in range(exponents[a, 0] + exponents[a, 1]):
                        factor *= u if times < exponents[a, 0] else v
                    row, power = out[a, i, j, first:stop], exponents[a, 2]
                    for k in range(len(row)):
                        row[k] += factor * work[power, k]


@inlined
def _span(centre: float, step: float, reach: float, count: int) -> tuple[np.int64, np.int64]:
    """The range of nodes, `step` apart, within squared distance `reach` of a centre."""
    half = math.sqrt(reach if reach > 0.0 else 0.0)
    low, high = (centre - half) / step, (centre + half) / step
    low, high = low if low > 0.0 else 0.0, high if high < count - 1.0 else count - 1.0
    if not low <= high:
        return np.int64(0), np.int64(0)
    return np.int64(math.ceil(low)), np.int64(high) + 1
