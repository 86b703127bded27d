"""Several lines or polygons in one array, separated by rows of NaN."""

from collections.abc import Iterable

import numpy as np

from dirwidgets._types import Floats


def join_lines(lines: Iterable[Floats], dimension: int = 2) -> Floats:
    """The lines as one array of positions. An array of shape (k, m, d) is k lines."""
    gap = np.full((1, dimension), np.nan)
    parts = [part for line in lines for part in (gap, line)]
    return np.concatenate(parts[1:]) if parts else gap[:0]


def split_lines(positions: Floats) -> list[Floats]:
    """The separate lines in an array of positions."""
    drawn = np.isfinite(positions).all(axis=1)
    edges = np.flatnonzero(np.diff(drawn, prepend=False, append=False))
    return [positions[start:stop] for start, stop in edges.reshape(-1, 2)]
