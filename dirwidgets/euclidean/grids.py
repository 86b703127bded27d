"""Regular grids: their nodes, their default extent, and values on them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.engine.summaries import Summaries
from dirwidgets.euclidean.matrices import MOST_NUMBERS
from dirwidgets.inputs.options import as_count
from dirwidgets.inputs.tables import as_table

_DEFAULT_SIZES = {1: 1024, 2: 256, 3: 64, 4: 24, 5: 12}


@dataclass(frozen=True, eq=False, repr=False)
class Grid:
    """Point values: ``values[i, j]`` is at ``axes[0][i]``, ``axes[1][j]``, and so on."""

    axes: tuple[Floats, ...]
    values: Floats

    @property
    def cell_volume(self) -> float:
        """The length, area or volume that belongs to each node."""
        return math.prod(float(axis[-1] - axis[0]) / (len(axis) - 1) for axis in self.axes)

    def __repr__(self) -> str:
        shape = " × ".join(str(len(axis)) for axis in self.axes)
        return f"Grid({shape} nodes, largest value {abs(self.values).max():.4g})"


def as_axes(
    size: Any, limits: Any, d: int, order: int, default_limits: Callable[[], Floats]
) -> tuple[Floats, ...]:
    """The nodes along each axis, for a grid whose derivatives of this order fit in memory."""
    size = _DEFAULT_SIZES.get(d, 8) if size is None else size
    sizes = [
        as_count(each, "size", least=2) for each in ([size] * d if np.ndim(size) == 0 else size)
    ]
    if len(sizes) != d:
        raise ValueError(
            f"size must be one number or {d}, one for each axis, but has {len(sizes)}."
        )
    most = MOST_NUMBERS // (d**order * (1 if d <= 3 else 2 * d))
    if math.prod(sizes) > most:
        raise ValueError(
            f"size asks for a grid of about 1e{sum(map(math.log10, sizes)):.0f} nodes, too large "
            f"to hold: the limit here is {most:,}. Use at most {int(most ** (1 / d)):,} nodes an "
            "axis, fewer columns (marginal), or pdf at the points that you need."
        )
    ends = default_limits() if limits is None else np.array(as_table(limits, "limits")[0], ndmin=2)
    if ends.shape != (d, 2) or not np.isfinite(ends).all() or (ends[:, 0] >= ends[:, 1]).any():
        raise ValueError(
            f"limits must be a finite, rising pair (low, high) for each of {d} axes, but is "
            f"{ends.tolist()}. Give limits that enclose what you want to see."
        )
    return tuple(np.linspace(a, b, count) for (a, b), count in zip(ends, sizes, strict=True))


def data_limits(summaries: Summaries, widths: Floats) -> Floats:
    """The range of each column, shape (d, 2), without far outliers.

    A value is far if it is beyond the central 98% by twice their span plus 20 of these widths.
    """
    ranked = np.sort(summaries.survey, axis=0)
    low, high = ranked[len(ranked) // 100], ranked[-1 - len(ranked) // 100]
    allowance = 2 * (high - low) + 20 * widths
    fenced = partial(_ends_within, low - allowance, high + allowance)
    ends: Floats = reduce_chunks(fenced, summaries.sample.points, combine=np.maximum)
    return ends * [-1, 1]


def _ends_within(lows: Floats, highs: Floats, points: Floats) -> Floats:
    """Minus the least and plus the greatest value of each column between its fences."""
    ends = np.full((len(lows), 2), -np.inf)
    for start in range(0, len(points), 2**14):  # blocks that stay in cache
        columns = np.ascontiguousarray(points[start : start + 2**14].T)
        for end, values, low, high in zip(ends, columns, lows, highs, strict=True):
            least, greatest = values.min(), values.max()
            if least < low or greatest > high:
                values = values[(values >= low) & (values <= high)]
                least, greatest = values.min(initial=np.inf), values.max(initial=-np.inf)
            end[:] = max(end[0], -least), max(end[1], greatest)
    return ends
