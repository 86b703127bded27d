"""Values on a regular grid over the circle or S²."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.inputs.options import as_count
from dirwidgets.inputs.vectors import frozen

#: The largest size, by the dimension of the sphere: 33 million values.
_MOST_SIZE = {1: 2**25, 2: 2**12}


@dataclass(frozen=True, eq=False, repr=False)
class SphereGrid:
    """Point values of a density: b of them on the circle, or a rows by b = 2a columns on S².

    Row i lies at colatitude π(i + ½)/a from +z, and column j at the angle 2πj/b from +x towards +y.
    """

    values: Floats

    @property
    def axes(self) -> tuple[Floats, ...]:
        """(angles,) or (colatitudes, longitudes), in radians."""
        return grid_axes(self.values.shape)

    @property
    def points(self) -> Floats:
        """The unit vector at each value, along a new last axis."""
        return grid_points(self.values.shape)

    @property
    def areas(self) -> Floats:
        """The length or area that each value stands for: ``(values * areas).sum()`` integrates."""
        *rows, columns = shape = self.values.shape
        heights = _fejer_weights(rows[0])[:, np.newaxis] if rows else 1.0
        return np.broadcast_to(heights * (2 * np.pi / columns), shape)

    def level(self, mass: float) -> float:
        """The height above which this share of the grid's mass lies.

        A node near the contour counts in part, by a step that is smoothed over its neighbours'
        heights. The step is of fourth order, so that the smoothing adds almost no bias.
        """
        from scipy.optimize import brentq

        peak, faint = self.values.max(), 1e-8 * (1 - mass)
        heights = np.log(np.maximum(self.values / peak, faint))
        rises = (np.roll(heights, 1, axis=-1) - np.roll(heights, -1, axis=-1)) ** 2 / 4
        if heights.ndim == 2:
            rises += np.gradient(heights, axis=0) ** 2
        counted = self.values > faint * peak
        heights, masses = heights[counted], (self.values * self.areas)[counted]
        blurs, masses = 2.5 * np.sqrt(rises[counted]) + 1e-13, masses / masses.sum()

        def excess(level: float) -> float:
            near = np.flatnonzero(np.abs(heights - level) < blurs)
            u = (heights[near] - level) / blurs[near]
            step = 105 / 64 * u * (1 + u * u * (-5 / 3 + u * u * (7 / 5 - 3 / 7 * u * u)))
            return masses @ (heights > level) + masses[near] @ (step + 0.5 - (u > 0)) - mass

        level = brentq(excess, heights.min() - 2 * blurs.max(), 2 * blurs.max(), xtol=1e-12)
        return float(peak * math.exp(np.clip(level, heights.min(), 0)))

    def __repr__(self) -> str:
        size = " × ".join(map(str, self.values.shape))
        return f"SphereGrid({size} values, highest {self.values.max():.4g})"


def grid_shape(q: int, size: int | None, width: float) -> tuple[int, ...]:
    """The shape for a user's `size`; by default, one that shows features `width` radians wide."""
    if q not in _MOST_SIZE:
        raise ValueError(
            f"A grid covers only the circle or S², but the data have {q + 1} coordinates. "
            "Call pdf at the points that you need."
        )
    if size is None:
        least, most = (512, 2**20) if q == 1 else (128, 1024)
        size = min(max(2 ** math.ceil(math.log2(4 * np.pi / q**2 / width)), least), most)
    size = as_count(size, "size", least=2, most=_MOST_SIZE[q])
    return (size,) if q == 1 else (size, 2 * size)


def grid_axes(shape: tuple[int, ...]) -> tuple[Floats, ...]:
    """The angles along each axis of a grid of this shape."""
    colatitudes = [np.pi * (np.arange(rows) + 0.5) / rows for rows in shape[:-1]]
    return (*colatitudes, 2 * np.pi * np.arange(shape[-1]) / shape[-1])


def grid_points(shape: tuple[int, ...]) -> Floats:
    """The unit vectors of a grid of this shape, along a new last axis."""
    *down, around = np.ix_(*grid_axes(shape))
    return unit_vectors(around, np.pi / 2 - down[0] if down else None)


@lru_cache(maxsize=2)
def globe_points(rows: int) -> Floats:
    """Those of a picture's grid on S², shape (rows, 2 * rows, 3), kept for its next frame."""
    return frozen(grid_points((rows, 2 * rows)))


@lru_cache(maxsize=8)
def _fejer_weights(rows: int) -> Floats:
    """Weights for ∫ f sin θ dθ that are exact for polynomials in cos θ of degree below `rows`."""
    k = np.arange(0, rows, 2)
    waves = np.zeros(rows + 1, dtype=np.complex128)
    waves[k] = np.exp(0.5j * np.pi / rows * k) / (1 - k * k)
    return frozen(4 * np.fft.irfft(waves)[:rows])
