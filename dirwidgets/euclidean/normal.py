"""The normal density in R^d."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import chdtri

from dirwidgets._types import Floats, Seed
from dirwidgets.engine.tensors import normal_derivatives, to_kronecker
from dirwidgets.engine.whitening import Whitening
from dirwidgets.euclidean.matrices import (
    MOST_NUMBERS,
    as_columns,
    as_covariance,
    as_order,
    from_log,
    lower_root,
    matrix_text,
    vector_text,
)
from dirwidgets.inputs.options import as_count, as_positive, as_probability
from dirwidgets.inputs.points import as_points
from dirwidgets.inputs.tables import as_table
from dirwidgets.inputs.vectors import frozen


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Normal:
    """The normal density, as a known truth to estimate or as part of a `Mixture`.

    Parameters
    ----------
    mean : array_like, shape (d,)
        A number gives a density on the line.
    cov : array_like, shape (d, d), or float
        The covariance matrix. A number is the variance of every coordinate.

    Examples
    --------
    >>> tilted = Normal([0, 0], [[1, 0.5], [0.5, 1]])
    >>> tilted.pdf([[0, 0], [1, 1], [1, -1]]).round(4)
    array([0.1838, 0.0944, 0.0249])
    """

    mean: Floats
    cov: Floats

    def __init__(self, mean: ArrayLike, cov: ArrayLike = 1.0) -> None:
        centre = np.array(as_table(mean, "mean")[0], ndmin=1)
        if centre.ndim != 1 or not centre.size or not np.isfinite(centre).all():
            raise ValueError(f"mean must be one finite point, of shape (d,), but is {centre}.")
        if np.isscalar(cov) or getattr(cov, "ndim", None) == 0:
            cov = as_positive(cov, "cov") * np.eye(len(centre))
        object.__setattr__(self, "mean", frozen(centre))
        object.__setattr__(self, "cov", as_covariance(cov, len(centre), "cov"))

    @property
    def dimension(self) -> int:
        """The number of coordinates."""
        return len(self.mean)

    def logpdf(self, points: Any) -> Floats:
        """The log density at each point, shape (m,)."""
        u = self._frame.columns(as_points(points, self.dimension))
        return -0.5 * np.einsum("ij,ij->j", u, u) - self._frame.log_volume

    def pdf(self, points: Any) -> Floats:
        """The density at each point, shape (m,)."""
        log_volume = self._frame.log_volume
        if log_volume > -700:
            return np.exp(self.logpdf(points))
        return from_log(np.exp(self.logpdf(points) + log_volume), -log_volume)

    def derivative(self, points: Any, order: int) -> Floats:
        """All partial derivatives of this order at each point, shape (m, d**order)."""
        d, frame = self.dimension, self._frame
        points = as_points(points, d)
        order = as_order(order, "order", d, len(points))
        tensors = normal_derivatives(frame.rows(points), np.eye(d), order)[order]
        stretch = -float(np.log(frame.root.diagonal()).sum())
        return from_log(to_kronecker(tensors, order, frame.inverse), stretch)

    def sample(self, n: int, *, rng: Seed = None) -> Floats:
        """`n` random points, shape (n, d)."""
        n = as_count(n, "n", least=0, most=MOST_NUMBERS // self.dimension)
        return self._frame.restored(np.random.default_rng(rng).standard_normal((n, self.dimension)))

    def level(self, mass: float) -> float:
        """The height above which the density holds this share of its mass."""
        squared_radius = chdtri(self.dimension, 1 - as_probability(mass, "mass"))
        return float(from_log(np.ones(1), -squared_radius / 2 - self._frame.log_volume)[0])

    def marginal(self, columns: Any) -> "Normal":
        """The density of these coordinates alone."""
        chosen = as_columns(columns, self.dimension)
        return Normal(self.mean[chosen], self.cov[np.ix_(chosen, chosen)])

    @cached_property
    def _frame(self) -> Whitening:
        return Whitening(self.mean, lower_root(self.cov))

    def __repr__(self) -> str:
        return f"Normal(mean={vector_text(self.mean)}, cov={matrix_text(self.cov)})"
