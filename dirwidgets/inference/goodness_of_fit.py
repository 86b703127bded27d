"""Does a parametric model describe the mean of a response over directions?"""

import warnings
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats, Integers, Seed
from dirwidgets.inference.misfit.asymptotics import limit_moments
from dirwidgets.inference.misfit.bandwidths import as_bandwidths, default_bandwidths
from dirwidgets.inference.misfit.integral import integrate_table
from dirwidgets.inference.misfit.nodes import Weight
from dirwidgets.inference.misfit.null_models import (
    FittedNull,
    Fitter,
    as_design,
    describe_null,
    null_model,
)
from dirwidgets.inference.misfit.wild_bootstrap import (
    Signs,
    linear_resamples,
    refitted_resamples,
)
from dirwidgets.inference.resampling import min_pvalue_calibrated, resampling_pvalues
from dirwidgets.inputs.directions import Directions, sphere_name
from dirwidgets.inputs.options import as_choice, as_count
from dirwidgets.inputs.rows import NanPolicy
from dirwidgets.inputs.sample import DirectionalSample, as_directional_sample
from dirwidgets.inputs.tables import as_column, as_labels
from dirwidgets.inputs.vectors import frozen
from dirwidgets.sphere.regression.direct import MOST_DENSE_DIMENSIONS
from dirwidgets.sphere.regression.estimator import DEGREE_NAMES, response_name
from dirwidgets.sphere.regression.smoother import in_memory, one_sided

_MOST_RESAMPLES = 100_000
#: Limits on rows × resamples: where residuals are held whole, and where only their signs are.
_MOST_HELD, _MOST_STREAMED = 300_000_000, 16_000_000_000
#: Sums in single precision give a statistic two digits down to this share of its usual size.
_RESOLUTION = 1e-8


@dataclass(frozen=True, eq=False, repr=False)
class GoodnessOfFit:
    """The outcome of `goodness_of_fit`.

    Attributes
    ----------
    pvalue
        The overall p-value, which allows for having looked at every bandwidth. Report this one.
    bandwidths, statistics, pvalues : shape (k,)
        The significance trace. The smallest of `pvalues` is not itself a p-value.
    resampled : shape (n_resamples, k)
        The statistics of the bootstrap resamples.
    neighbours : shape (k,)
        The effective number of observations in a typical local fit.
    residuals
        What the null model leaves of each of the user's rows; NaN for omitted rows.
    """

    pvalue: float
    bandwidths: Floats
    statistics: Floats
    pvalues: Floats
    resampled: Floats
    neighbours: Floats
    residuals: Floats
    degree: int
    model: str
    n_groups: int
    response_name: str
    data: DirectionalSample
    weight: Weight | None

    def asymptotic_moments(self) -> tuple[Floats, Floats]:
        """The centring and variance of the statistic's normal limit, at each bandwidth.

        They are for teaching: the limit sets in too slowly to give p-values, and it takes rows to
        be independent and the data to cover the sphere.
        """
        residuals = self.residuals[self.data.rows.numbers()]
        return limit_moments(self.data, residuals, self.weight, self.bandwidths)

    def __repr__(self) -> str:
        n, (first, *others) = len(self.data), self.bandwidths
        grouped = f" in {self.n_groups:,} groups" if self.n_groups < n else ""
        span = f"{first:.2g}" + (f" to {others[-1]:.2g}" if others else "")
        return (
            f"GoodnessOfFit({self.model}: p = {self.pvalue:.2g}; {n:,} rows{grouped} on "
            f"{sphere_name(self.data.q)}, {DEGREE_NAMES[self.degree]}, h = {span})"
        )


def goodness_of_fit(
    x: Directions | ArrayLike,
    y: ArrayLike,
    model: str | ArrayLike | Fitter = "constant",
    *,
    bandwidth: ArrayLike | None = None,
    degree: int | None = None,
    weight: Weight | None = None,
    groups: ArrayLike | None = None,
    n_resamples: int = 1000,
    nan_policy: NanPolicy = "raise",
    rng: Seed = None,
) -> GoodnessOfFit:
    """Test a parametric model for the mean of `y` against every smooth alternative.

    The statistic is the integral of the squared, locally smoothed residuals, weighted by the
    density of `x` (García-Portugués, Van Keilegom, Crujeiras & González-Manteiga 2016). A wild
    bootstrap that refits the model calibrates it, so errors may be skewed and of unequal variance.

    Parameters
    ----------
    x : Directions or array_like, shape (n, q + 1)
        Unit vectors, dense or sparse.
    y : array_like, shape (n,)
    model : "constant", "linear", array_like of shape (n, k), or callable
        "linear" is c + β·x. A design matrix is fitted by least squares as it is, so include a
        column of ones for an intercept. A function ``model(x, y)`` is given unit vectors and
        responses, and returns the fitted values or a function of x that predicts them.
    bandwidth : float or array_like, optional
        One or several. By default, ten that suit the dimension and the spread of `x`.
    degree : {0, 1}, optional
        Of the local fit. By default 1 up to q = 3, and 0 beyond.
    weight : callable, optional
        Takes unit vectors, shape (m, q + 1), and returns how much each place counts.
    groups : array_like, shape (n,), optional
        Labels of rows that are not independent. Each group is resampled whole.
    n_resamples : int
        No p-value is below 1/(n_resamples + 1).

    Examples
    --------
    >>> rng = np.random.default_rng(0)
    >>> angles = rng.uniform(0, 2 * np.pi, 200)
    >>> y = np.cos(2 * angles) + rng.normal(size=200)
    >>> x = Directions.from_angles(angles, period=2 * np.pi)
    >>> round(goodness_of_fit(x, y, "linear", rng=0).pvalue, 3)
    0.001
    """
    n_resamples = as_count(n_resamples, "n_resamples", most=_MOST_RESAMPLES)
    if weight is not None and not callable(weight):
        raise TypeError(
            "weight must be a function of unit vectors, such as lambda x: x[:, 2] > 0, but is a "
            f"{type(weight).__name__}. It weights places on the sphere, not rows."
        )
    sample, labels = _read_rows(x, y, model, groups, nan_policy)
    degree = _read_degree(degree, sample)
    held = callable(model) or sample.dimension > MOST_DENSE_DIMENSIONS
    as_count(
        n_resamples, "n_resamples", most=(_MOST_HELD if held else _MOST_STREAMED) // len(sample)
    )
    bandwidths = default_bandwidths(sample) if bandwidth is None else as_bandwidths(bandwidth)
    null, response = null_model(model, sample), sample.companions["y"]
    flips, probes, draws = map(
        np.random.default_rng, np.random.default_rng(rng).integers(2**63, size=3)
    )

    residuals = null.residuals(response)
    if np.abs(residuals).max() <= 1e-14 * np.abs(response).max():
        residuals = np.zeros_like(residuals)  # an exact fit, but for rounding
    scale, signs = float(np.abs(residuals).max()) or 1.0, Signs(labels, n_resamples, flips)
    if isinstance(null, FittedNull):
        table = refitted_resamples(null, response, residuals, scale, signs, probes)
    else:
        table = linear_resamples(null, residuals, scale, signs)
    integrals = integrate_table(sample, table, bandwidths, degree, weight, draws)
    # A rich model leaves a wide kernel nothing but rounding errors, which must not be ranked.
    unresolved = _RESOLUTION * np.mean((residuals / scale) ** 2) * integrals.chance
    statistics = np.maximum(integrals.statistics, unresolved[:, np.newaxis])
    neighbours = integrals.neighbours
    if sample.q > 10 and neighbours.max() < min(20, len(sample) / 5):
        warnings.warn(
            f"bandwidth is so small that a local fit sees about {neighbours.max():.2g} "
            "observations, and the test has little power. Leave bandwidth out, or raise it.",
            stacklevel=2,
        )

    observed, resampled = statistics[:, 0], statistics[:, 1:].T
    # G groups have only 2^(G−1) distinct patterns of signs, of which the data's own is one.
    n_groups = int(labels.max()) + 1
    least = 0.5 ** (n_groups - 1)
    return GoodnessOfFit(
        pvalue=max(min_pvalue_calibrated(observed, resampled), least),
        bandwidths=frozen(bandwidths),
        statistics=frozen(observed * scale * scale),
        pvalues=frozen(np.maximum(resampling_pvalues(observed, resampled), least)),
        resampled=frozen(resampled * scale * scale),
        neighbours=frozen(neighbours),
        residuals=frozen(sample.rows.spread(residuals, np.nan)),
        degree=degree,
        model=describe_null(model, null),
        n_groups=n_groups,
        response_name=response_name(y),
        data=replace(sample, companions={"y": response}),
        weight=weight,
    )


def _read_rows(
    x: Any, y: Any, model: Any, groups: Any, nan_policy: NanPolicy
) -> tuple[DirectionalSample, Integers]:
    """The complete rows, and each one's group, numbered from 0."""
    columns = {"y": as_column(y, "y")}
    if not isinstance(model, str) and not callable(model):
        columns["model"] = as_design(model)
    if groups is not None:
        codes = as_labels(groups, "groups")[0]
        columns["groups"] = np.where(codes < 0, np.nan, codes)
    sample = in_memory(as_directional_sample(x, nan_policy=nan_policy, companions=columns))
    if sample.axial:
        sample = replace(sample, points=one_sided(sample.points))
    labels = np.arange(len(sample))
    if groups is not None:
        labels = np.unique(sample.companions["groups"], return_inverse=True)[1]
    if not labels.any():
        name, unit = ("x", "row") if len(sample) == 1 else ("groups", "group")
        raise ValueError(
            f"{name} has only one {unit}, which leaves nothing to resample. "
            f"Give at least six independent {unit}s to reach a p-value below 0.05."
        )
    return sample, labels


def _read_degree(degree: int | None, sample: DirectionalSample) -> int:
    degree = as_choice(int(sample.q <= 3) if degree is None else degree, "degree", DEGREE_NAMES)
    if degree and sample.dimension > MOST_DENSE_DIMENSIONS:
        raise ValueError(
            f"degree=1 fits a plane at every node, which is limited to {MOST_DENSE_DIMENSIONS} "
            f"coordinates, but x has {sample.dimension:,}. Pass degree=0."
        )
    return degree
