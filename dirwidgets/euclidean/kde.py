"""The kernel density estimator in R^d, with a Gaussian kernel and a full bandwidth matrix."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats, Seed
from dirwidgets.engine.gaussian_sums import GaussianSums
from dirwidgets.engine.summaries import Summaries
from dirwidgets.engine.tensors import to_kronecker
from dirwidgets.euclidean.bandwidth import METHODS, Selection
from dirwidgets.euclidean.grids import Grid, as_axes, data_limits
from dirwidgets.euclidean.levels import Levels
from dirwidgets.euclidean.matrices import (
    MOST_NUMBERS,
    as_bandwidth,
    as_columns,
    as_order,
    from_log,
    lower_root,
    matrix_text,
)
from dirwidgets.euclidean.mean_shift import Modes, find_modes
from dirwidgets.euclidean.selectors import EstimatedError
from dirwidgets.inputs.options import as_choice, as_count, as_probability
from dirwidgets.inputs.points import as_points
from dirwidgets.inputs.rows import NanPolicy
from dirwidgets.inputs.sample import Sample, as_sample
from dirwidgets.inputs.tables import is_lazy

#: A default grid reaches this many of the kernel's standard deviations beyond the data.
_GRID_MARGIN = 4.0


@dataclass(frozen=True, init=False, eq=False, repr=False)
class KDE:
    """A density estimate for a point cloud: the mean of N(x_i, H) densities.

    Parameters
    ----------
    x : array_like or frame, shape (n, d)
        One observation to a row. A 1-D array is n values on the line. Up to d = 3 it may be a
        Dask array.
    bandwidth : {"plugin", "scv", "lscv", "normal"}, array_like or float
        A selector of `bandwidth_matrix`; or the kernel's covariance matrix H, shape (d, d); or
        its standard deviation h in the units of `x`, which stands for H = h²I.
    weights, counts : array_like, shape (n,), optional
        The rows' relative importance, or how many times each was observed.
    nan_policy : {"raise", "omit"}
        What to do about rows with missing values.

    Attributes
    ----------
    H : ndarray, shape (d, d)
    data : Sample
        The rows in use, with their weights and the columns' names.
    selector : str or None
        The selector that chose `H`.

    Examples
    --------
    >>> kde = KDE([[0, 0], [1, 2], [2, 4], [3, 6]], bandwidth=1)
    >>> kde
    KDE(4 points in 2-D, H=[[1, 0], [0, 1]])
    >>> kde.pdf([1, 2]).round(6)
    array([0.046323])
    """

    H: Floats
    data: Sample
    selector: str | None
    sums: GaussianSums
    _selection: Selection

    def __init__(
        self,
        x: Any,
        bandwidth: str | ArrayLike = "plugin",
        *,
        weights: ArrayLike | None = None,
        counts: ArrayLike | None = None,
        nan_policy: NanPolicy = "raise",
    ) -> None:
        data = as_sample(x, weights=weights, counts=counts, nan_policy=nan_policy)
        self._assemble(Selection(data), Summaries(data), bandwidth)

    def _assemble(self, selection: Selection, summaries: Summaries, bandwidth: Any) -> None:
        data, selector = summaries.sample, None
        if isinstance(bandwidth, str):
            selector = as_choice(bandwidth, "bandwidth", METHODS)
            bandwidth = selection.matrix(selector)
        H = as_bandwidth(bandwidth, data.dimension)
        sums = GaussianSums(summaries, lower_root(H))
        vars(self).update(H=H, data=data, selector=selector, _selection=selection, sums=sums)

    @property
    def dimension(self) -> int:
        """The number of coordinates."""
        return self.data.dimension

    def with_bandwidth(self, bandwidth: str | ArrayLike) -> "KDE":
        """The estimate with another bandwidth. It shares all that was computed from the sample."""
        other = object.__new__(KDE)
        other._assemble(self._selection, self.sums.summaries, bandwidth)
        return other

    def select(self, method: str = "plugin", **options: Any) -> Floats:
        """`bandwidth_matrix` of this sample, with the same options. Each is computed once."""
        return self._selection.matrix(method, **options).copy()

    def estimated_error(self) -> EstimatedError:
        """The plug-in selector's estimate of the integrated squared error of any bandwidth."""
        return self._selection.error

    def marginal(self, columns: Any) -> "KDE":
        """The estimate with all but these columns, given by number or name, integrated out."""
        data = self.data
        chosen = as_columns(columns, self.dimension, data.names)
        points = data.points[:, chosen]
        points = points if is_lazy(points) else np.ascontiguousarray(points)
        names = data.names and tuple(data.names[column] for column in chosen)
        return KDE(replace(data, points=points, names=names), self.H[np.ix_(chosen, chosen)])

    def pdf(self, points: Any) -> Floats:
        """The density at each point, shape (m,), within 1e-9 of the peak."""
        return self.derivative(points, 0)[:, 0]

    def logpdf(self, points: Any) -> Floats:
        """The log density at each point, shape (m,), within 1e-6 however far from the data."""
        sums, log_scale = self.sums.scaled_at(self._as_points(points), 0, 1e-6)
        return np.log(sums[:, 0]) + log_scale - self.sums.kernel.log_volume

    def derivative(self, points: Any, order: int) -> Floats:
        """All partial derivatives of this order at each point, shape (m, d**order).

        They are in Kronecker order, so reshaping to (m, d, …, d) gives one axis to each
        differentiation. Derivatives need a wider kernel than the density: see `bandwidth_matrix`.
        """
        points = self._as_points(points)
        order = as_order(order, "order", self.dimension, len(points))
        return self._in_data_units(self.sums.at(points, [order]), order)

    def grid(
        self,
        size: int | Sequence[int] | None = None,
        *,
        limits: ArrayLike | None = None,
        derivative: int = 0,
    ) -> Grid:
        """The density, or its derivatives, at the nodes of a grid, within 1e-6 of the peak.

        Parameters
        ----------
        size : int or sequence of int, optional
            The number of nodes along every axis, or along each.
        limits : array_like, shape (d, 2), optional
            The first and last node of each axis. By default the grid spans the data and their
            kernels, but not far outliers.
        derivative : int
            If above 0, the values get a last axis of all d**derivative partial derivatives.
        """
        order = as_order(derivative, "derivative", self.dimension)
        axes = as_axes(size, limits, self.dimension, order, lambda: self._limits)
        values = self._in_data_units(self.sums.on_grid(axes, order), order)
        return Grid(axes, values if order else values[..., 0])

    def level(self, mass: float) -> float:
        """The height above which the estimate holds this share of its mass."""
        return self._levels.holding(as_probability(mass, "mass"))

    def modes(self) -> Modes:
        """Every local maximum, highest first, and the one to which mean shift takes each row.

        Noise makes many of them, above all in the tails. `modal_regions` tells which are real.
        """
        return self._modes

    def sample(self, n: int, *, rng: Seed = None) -> Floats:
        """`n` random points from the estimate, shape (n, d)."""
        n = as_count(n, "n", least=0, most=MOST_NUMBERS // self.dimension)
        rng, data = np.random.default_rng(rng), self.data
        rows = rng.choice(
            len(data), n, p=None if data.weights is None else np.asarray(data.weights)
        )
        if data.lazy:
            needed, rows = np.unique(rows, return_inverse=True)
            data = data.take(needed) if n else data.thinned(1)
        noise = rng.standard_normal((n, self.dimension))
        return data.points.take(rows, axis=0) + noise @ self.sums.kernel.root.T

    def _as_points(self, points: Any) -> Floats:
        return as_points(points, self.dimension, names=self.data.names)

    def _in_data_units(self, sums: Floats, order: int) -> Floats:
        kernel = self.sums.kernel
        values = to_kronecker(sums, order, kernel.inverse) if order else np.maximum(sums, 0)
        return from_log(values, -kernel.log_volume)

    @cached_property
    def _limits(self) -> Floats:
        widths = np.sqrt(self.H.diagonal())
        return data_limits(self.sums.summaries, widths) + np.outer(
            widths, [-_GRID_MARGIN, _GRID_MARGIN]
        )

    @cached_property
    def _levels(self) -> Levels:
        return Levels(self.sums)

    @cached_property
    def _modes(self) -> Modes:
        return find_modes(self.sums)

    def __repr__(self) -> str:
        n, chosen = len(self.data), f" by {self.selector}" if self.selector else ""
        points = f"{n:,} point{'s' * (n != 1)} in {self.dimension}-D"
        return f"KDE({points}, H={matrix_text(self.H)}{chosen})"
