"""Coordinates in which a Gaussian kernel is round and has unit width."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
from scipy.linalg.lapack import dtrtri
from scipy.special import chdtri

from dirwidgets._types import Floats
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.inputs.tables import by_rows, is_lazy

#: Coordinates are held within this, so that squared distances stay finite.
_FARTHEST = 1e150
_MOST_LOOPED_DIMENSIONS = 8


@cache
def reach(d: int, order: int, tolerance: float) -> float:
    """The radius beyond which derivatives of the unit kernel are negligible, and its transform."""
    return float(np.sqrt(chdtri(d + order, tolerance)))


@dataclass(frozen=True, eq=False)
class Whitening:
    """The map u = root⁻¹ (x − origin), for a kernel of covariance root root'.

    The root is lower triangular, so u_j depends on x_0 … x_j alone, which suits grids.
    """

    origin: Floats
    root: Floats

    @cached_property
    def inverse(self) -> Floats:
        return np.ascontiguousarray(dtrtri(self.root, lower=True)[0])

    @property
    def log_volume(self) -> float:
        """The log of the integral of exp(−|u|²/2) over x."""
        return float(np.log(np.sqrt(2 * np.pi) * self.root.diagonal()).sum())

    def columns(self, points: Floats) -> Floats:
        """The coordinates of (n, d) points, as a new array of shape (d, n)."""
        if len(self.root) > _MOST_LOOPED_DIMENSIONS:
            return np.clip(self.inverse @ (points - self.origin).T, -_FARTHEST, _FARTHEST)
        out = np.empty(points.shape[::-1])
        _whiten(read_only(points), read_only(self.origin), read_only(self.inverse), out)
        return out

    def rows(self, points: Any) -> Any:
        """The coordinates with shape (n, d); those of a Dask array stay lazy."""
        if is_lazy(points):
            return points.rechunk({1: -1}).map_blocks(self.rows, meta=np.empty((0, 0)))
        return self.columns(points).T

    def restored(self, rows: Floats) -> Floats:
        """The points that have these coordinates."""
        return by_rows(lambda part: self.origin + part @ self.root.T, rows)


@compiled
def _whiten(points: Floats, origin: Floats, inverse: Floats, out: Floats) -> None:
    d, n = out.shape
    for block in range(0, n, 512):
        count = 512 if block + 512 < n else n - block
        for j in range(d):
            row = out[j, block : block + count]
            for k in range(j + 1):
                factor, centre, column = inverse[j, k], origin[k], points[block:, k]
                for i in range(count):
                    value = (row[i] if k else 0.0) + factor * (column[i] - centre)
                    value = value if value < _FARTHEST else _FARTHEST
                    row[i] = value if value > -_FARTHEST else -_FARTHEST
