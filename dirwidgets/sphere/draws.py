"""Draws from a kernel estimate: random ones, and evenly spread ones for finding levels."""

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.inputs.tables import dense, is_sparse
from dirwidgets.sphere.kernels import Kernel
from dirwidgets.sphere.radial import gap_of_angle, moved


def random_draws(
    sample: DirectionalSample, kernel: Kernel, h: float, count: int, rng: np.random.Generator
) -> Floats:
    """Independent draws, shape (count, q + 1)."""
    if count == 0:
        return np.empty((0, sample.dimension))
    centres = _rows_at(sample, rng.random(count))
    draws = moved(
        centres, kernel.draw_gaps(sample.q, h, count, rng), rng.standard_normal(centres.shape)
    )
    return draws * rng.choice([-1.0, 1.0], (count, 1)) if sample.axial else draws


def even_draws(sample: DirectionalSample, kernel: Kernel, h: float, count: int) -> Floats:
    """Draws that take the rows, and the quantiles of the angle from them, in equal steps.

    They are the same every time, and for axes they cover one end only.
    """
    shares = (np.arange(count) + 0.5) / count
    centres = _rows_at(sample, shares)
    golden = np.argsort(np.argsort(np.arange(count) * (5**0.5 - 1) / 2 % 1))
    gaps = gap_of_angle(kernel.radial_law(sample.q, h).quantiles(shares))[golden]
    return moved(centres, gaps, np.random.default_rng(0).normal(size=centres.shape))


def _rows_at(sample: DirectionalSample, shares: Floats) -> Floats:
    """The rows at which the running total of the weights passes these shares."""
    if sample.weights is None:
        rows = (shares * len(sample)).astype(np.int64)
    else:
        rows = np.searchsorted(np.cumsum(np.asarray(sample.weights))[:-1], shares)
    if sample.lazy:
        needed, places = np.unique(rows, return_inverse=True)
        return sample.take(needed).points[places]
    return dense(sample.points[rows]) if is_sparse(sample.points) else sample.points.take(rows, 0)
