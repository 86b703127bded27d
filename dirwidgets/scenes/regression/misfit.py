"""Where a model fails: the test's integrand, with its sign, on a scale set by chance."""

from dataclasses import replace

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inference.goodness_of_fit import GoodnessOfFit
from dirwidgets.inference.misfit.nodes import lattice, weight_at
from dirwidgets.scenes.regression.base import Surface
from dirwidgets.sphere.kde import DirectionalKDE
from dirwidgets.sphere.regression.estimator import DirectionalRegression

LABEL = "standardised residual"
#: The scale reaches at least this far, so that chance alone stays pale.
_LEAST_EXTENT = 4.0


class Misfits:
    """The smoothed residuals at each of a test's bandwidths."""

    def __init__(self, result: GoodnessOfFit) -> None:
        residuals, h = result.residuals[result.data.rows.numbers()], float(result.bandwidths[0])
        self.smooth = DirectionalRegression(result.data, residuals, h, degree=result.degree)
        self._result, self._density = result, DirectionalKDE(replace(result.data, companions={}), h)
        self._last: tuple[int, Surface, float] | None = None

    def at(self, index: int) -> tuple[Surface, float]:
        """The smoothed residual × √f̂ over its root mean square in the resamples, and its extent.

        Times the weight, its square integrates to a multiple of the statistic.
        """
        if self._last is None or self._last[0] != index:
            result, h = self._result, float(self._result.bandwidths[index])
            smooth, density = self.smooth.with_bandwidth(h), self._density.with_bandwidth(h)

            def signed_root(points: Floats) -> Floats:
                values = smooth.surface(points) * np.sqrt(density.pdf(points))
                return np.where(weight_at(result.weight, points) > 0, values, np.nan)

            nodes, areas = lattice(result.data.thinned(3000).points, h, result.weight)
            values = signed_root(nodes)
            known = np.isfinite(values)
            area = areas[known].sum() or 1.0
            chance = np.sqrt(result.resampled[:, index].mean() / area) or 1.0
            extent = float(np.max(np.abs(values[known]) / chance, initial=_LEAST_EXTENT))
            self._last = index, Surface(lambda points: signed_root(points) / chance, h), extent
        return self._last[1:]
