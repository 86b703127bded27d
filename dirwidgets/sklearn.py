"""scikit-learn estimators, for pipelines, ``GridSearchCV`` and ``SelectKBest``."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats
from dirwidgets.euclidean.bandwidth import MOST_DIMENSIONS
from dirwidgets.euclidean.criteria import normal_scale
from dirwidgets.euclidean.kde import KDE
from dirwidgets.inference.importance import variable_importance
from dirwidgets.inputs.directions import Directions
from dirwidgets.inputs.sample import Sample, as_sample
from dirwidgets.inputs.tables import as_column, dense
from dirwidgets.sphere.kde import DirectionalKDE
from dirwidgets.sphere.kernels import KernelLike

try:
    from sklearn.base import BaseEstimator, DensityMixin
    from sklearn.utils.validation import (
        check_array,
        check_is_fitted,
        check_random_state,
        validate_data,
    )
except ImportError as error:
    raise ImportError("dirwidgets.sklearn needs scikit-learn: pip install scikit-learn") from error

__all__ = ["DirectionalKernelDensity", "KernelDensity", "kernel_importance"]


class _Density(DensityMixin, BaseEstimator):
    bandwidth: Any
    _columns = 1

    def fit(self, X: ArrayLike, y: None = None, sample_weight: ArrayLike | None = None) -> Self:
        """Estimate the density of the rows of `X`. The fitted estimate is ``kde_``.

        As elsewhere in scikit-learn, whole-number weights stand for repeated rows.
        """
        least_rows = 2 if isinstance(self.bandwidth, str) else 1
        X = validate_data(self, X, ensure_min_samples=least_rows, ensure_min_features=self._columns)
        weighting = {}
        if sample_weight is not None:
            weights = as_column(sample_weight, "sample_weight")
            weighting["counts" if np.all(weights % 1 == 0) else "weights"] = weights
        self.kde_ = self._estimate(self._rows(X), weighting)
        return self

    def score_samples(self, X: ArrayLike) -> Floats:
        """The log density at each row of `X`."""
        check_is_fitted(self)
        return self.kde_.logpdf(self._rows(validate_data(self, X, reset=False)))

    def score(self, X: ArrayLike, y: None = None) -> float:
        """The log likelihood of `X`."""
        return float(self.score_samples(X).sum())

    def sample(self, n_samples: int = 1, random_state: Any = None) -> Floats:
        """Random rows from the estimate."""
        check_is_fitted(self)
        return np.array(self.kde_.sample(n_samples, rng=_seed(random_state)))

    def _rows(self, X: Any) -> Any:
        return X

    def _estimate(self, rows: Any, weighting: dict[str, Any]) -> Any:
        raise NotImplementedError


class KernelDensity(_Density):
    """`KDE` as a density estimator: `bandwidth` is a selector's name, a matrix H or a number h.

    ``"auto"`` is the plug-in matrix for up to six columns, and each column's normal scale for more.

    Examples
    --------
    >>> KernelDensity(bandwidth=1.0).fit([[0.0], [10.0]]).score_samples([[0.0]]).round(4)
    array([-1.6121])
    """

    def __init__(self, bandwidth: str | ArrayLike = "auto") -> None:
        self.bandwidth = bandwidth

    def _estimate(self, rows: Floats, weighting: dict[str, Any]) -> KDE:
        sample, bandwidth = as_sample(rows, "X", **weighting), self.bandwidth
        if isinstance(bandwidth, str) and bandwidth == "auto":
            bandwidth = "plugin" if sample.dimension <= MOST_DIMENSIONS else _by_column(sample)
        return KDE(sample, bandwidth)


class DirectionalKernelDensity(_Density):
    """`DirectionalKDE` as a density estimator. Rows are scaled to unit length first."""

    _columns = 2

    def __init__(
        self, bandwidth: float | str = "scv", *, kernel: KernelLike = "vmf", axial: bool = False
    ) -> None:
        self.bandwidth = bandwidth
        self.kernel = kernel
        self.axial = axial

    def _rows(self, X: Floats) -> Directions:
        return Directions.from_vectors(X, axial=self.axial)

    def _estimate(self, rows: Directions, weighting: dict[str, Any]) -> DirectionalKDE:
        return DirectionalKDE(rows, self.bandwidth, kernel=self.kernel, **weighting)


def kernel_importance(
    X: ArrayLike, y: ArrayLike, *, n_resamples: int = 199, random_state: Any = 0
) -> tuple[Floats, Floats]:
    """The scores and p-values of `variable_importance` in column order, as a ``score_func``.

    The p-values already allow for the number of columns. A constant column scores lowest.
    """
    X = check_array(X, accept_sparse=True, ensure_min_samples=4)
    found = variable_importance(dense(X), y, n_resamples=n_resamples, rng=_seed(random_state))
    columns, count = found.columns[:, 0], found.sample.dimension
    scores, pvalues = np.full(count, min(found.scores.min(), 0) - 1), np.ones(count)
    scores[columns], pvalues[columns] = found.scores, found.pvalues
    return scores, pvalues


def _by_column(sample: Sample) -> Floats:
    """The normal-scale matrix for independent columns, which needs no more rows than columns."""
    variances = sample.shares @ (sample.points - sample.shares @ sample.points) ** 2
    return np.diag(normal_scale(sample.size, sample.dimension, 0) * variances)


def _seed(random_state: Any) -> int:
    return int(check_random_state(random_state).randint(2**31 - 1))
