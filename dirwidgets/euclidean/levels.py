"""The heights above which a density estimate holds given shares of its mass."""

from functools import cached_property

import numpy as np
from scipy.optimize import brentq
from scipy.special import chdtri, ndtr

from dirwidgets._types import Floats
from dirwidgets.engine.gaussian_sums import GaussianSums
from dirwidgets.euclidean.grids import data_limits
from dirwidgets.euclidean.matrices import from_log

#: By dimension: the nodes of a grid along an axis at the least, and in all at the most.
_LEAST_SIZE = {1: 2**14, 2: 400, 3: 64}
_MOST_NODES = {1: 2**20, 2: 2**20, 3: 2**21}
_NODES_TO_A_WIDTH = {1: 8.0, 2: 2.0, 3: 1.0}
_MARGIN = 6.0
_MOST_MISSED_MASS = 1e-3
_DRAWS = 2**16
_MOST_PAIRS = 2e9


class Levels:
    """By quadrature where a grid can resolve the kernel and hold the mass, else from draws."""

    def __init__(self, sums: GaussianSums) -> None:
        self._sums = sums

    def holding(self, mass: float) -> float:
        """The height whose upper set holds this mass."""
        log_level = self._by_quadrature(mass)
        if log_level is None:
            log_heights, below = self._draws
            log_level = float(np.interp(1 - mass, below, log_heights))
        return float(from_log(np.ones(1), log_level - self._sums.kernel.log_volume)[0])

    def _by_quadrature(self, mass: float) -> float | None:
        if self._nodes is None:
            return None
        heights, blurs, below = self._nodes
        missed = 1 - below[-1]  # it lies in the far tails, beneath any level found here
        if abs(missed) > min(_MOST_MISSED_MASS, (1 - mass) / 10):
            return None
        rough = heights[min(np.searchsorted(below, 1 - mass - missed), len(heights) - 1)]
        # Counting whole nodes is noisy. Count each by a smooth step as wide as the change in height
        # across its cell, shaped so that the smoothing adds no bias to second order.
        masses, logs, centre = heights * (below[-1] / heights.sum()), np.log(heights), np.log(rough)
        near = abs(logs - centre) < 0.05 + 5 * blurs
        needed = mass - masses[~near & (logs > centre)].sum()
        masses, logs, blurs = masses[near], logs[near], blurs[near]

        def excess(log_level: float) -> float:
            t = (logs - log_level) / blurs
            return masses @ (ndtr(t) + t * np.exp(-t * t / 2) / np.sqrt(8 * np.pi)) - needed

        if excess(centre - 0.05) * excess(centre + 0.05) > 0:
            return float(centre)
        return brentq(excess, centre - 0.05, centre + 0.05, xtol=1e-9)

    @cached_property
    def _nodes(self) -> tuple[Floats, Floats, Floats] | None:
        """Rising heights, the change of their logs across a cell, and the mass below each."""
        kernel = self._sums.kernel
        if (d := len(kernel.root)) not in _LEAST_SIZE:
            return None
        widths, narrowest = (
            np.linalg.norm(kernel.root, axis=1),
            1 / np.linalg.norm(kernel.inverse, axis=0),
        )
        limits = data_limits(self._sums.summaries, widths) + np.outer(widths, [-_MARGIN, _MARGIN])
        spans = limits[:, 1] - limits[:, 0]
        sizes = np.ceil(np.maximum(_NODES_TO_A_WIDTH[d] * spans / narrowest, _LEAST_SIZE[d]))
        if np.log(sizes).sum() > np.log(_MOST_NODES[d]) or not spans.all():
            return None
        axes = [np.linspace(a, b, int(size)) for (a, b), size in zip(limits, sizes, strict=True)]
        values = self._sums.on_grid(axes, 0)[..., 0]
        kept = values > 1e-7 * values.max()
        heights = values[kept]
        slopes = np.sqrt(sum(np.gradient(values, axis=axis)[kept] ** 2 for axis in range(d)))
        order = np.argsort(heights)
        cell = np.exp(np.log(spans / (sizes - 1)).sum() - kernel.log_volume)
        blurs = np.clip(0.8 * slopes / heights, 1e-9, 0.6)
        return heights[order], blurs[order], np.cumsum(heights[order]) * cell

    @cached_property
    def _draws(self) -> tuple[Floats, Floats]:
        """Rising log heights at stratified draws from the estimate, and the mass below each."""
        kernel, sample = self._sums.kernel, self._sums.summaries.sample
        d, rng = sample.dimension, np.random.default_rng(0)
        count = _DRAWS if d <= 3 else int(np.clip(_MOST_PAIRS / len(sample), _DRAWS / 8, _DRAWS))
        count = min(count, 2**23 // d)
        sample = sample.thinned(2**20) if sample.lazy else sample
        strata = (np.arange(count) + 0.5) / count
        rows = np.minimum(np.searchsorted(np.cumsum(sample.shares), strata), len(sample) - 1)
        noise = rng.standard_normal((count, d))
        radii = np.sqrt(chdtri(d, rng.permutation(strata)))
        noise *= (radii / np.linalg.norm(noise, axis=1))[:, np.newaxis]
        sums, log_scale = self._sums.scaled_at(sample.points[rows] + noise @ kernel.root.T, 0, 1e-3)
        return np.sort(np.log(sums[:, 0]) + log_scale), strata
