"""Bandwidth matrices chosen from the data."""

import inspect
import traceback
import warnings
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats
from dirwidgets.euclidean import criteria
from dirwidgets.euclidean.matrices import at_least, greatest_ratio
from dirwidgets.euclidean.selectors import EstimatedError, Options, Problem, Reference
from dirwidgets.inputs.options import as_choice
from dirwidgets.inputs.rows import NanPolicy
from dirwidgets.inputs.sample import Sample, as_sample

METHODS = ("plugin", "scv", "lscv", "normal")
MOST_DIMENSIONS = 6

#: Cross-validation has collapsed if it falls below this share of the plug-in matrix.
_COLLAPSED, _COLLAPSED_UNDER_TIES = 1e-3, 0.1
#: Ties are worth a word if this share of the observations have an equal.
_MANY_TIES = 0.2


def bandwidth_matrix(
    x: Any,
    method: str = "plugin",
    *,
    derivative: int = 0,
    diagonal: bool = False,
    pilot: Literal["unconstrained", "scalar"] = "unconstrained",
    stages: int = 2,
    weights: ArrayLike | None = None,
    counts: ArrayLike | None = None,
    nan_policy: NanPolicy = "raise",
) -> Floats:
    """Choose the kernel's covariance matrix H for estimating a density or its derivatives.

    The choice does not depend on units: for the points Ax + b it is A H A'. Outliers and spikes of
    equal values are set aside, and H is never so narrow as to show rounding as peaks.

    Parameters
    ----------
    x : array_like or frame, shape (n, d)
        One observation to a row, with d ≤ 6 unless the method is "normal".
    method : {"plugin", "scv", "lscv", "normal"}
        The plug-in (Chacón and Duong, 2010) suits most data. Smoothed cross-validation is similar.
        Least-squares cross-validation is unbiased but erratic, and for derivatives mostly far
        too narrow. The normal scale is instant, but too wide for anything with several clusters.
    derivative : {0, 1, 2}
        What H is for: the density, its gradient or its Hessian.
    diagonal : bool
        Whether the kernel must lie along the axes.
    pilot : {"unconstrained", "scalar"}
        The form of the pilot matrices of "plugin" and "scv", once the data are sphered.
    stages : {2, 1}
        How many functionals those two estimate before they assume a normal density.
    weights, counts : array_like, shape (n,), optional
        The rows' relative importance, or how many times each was observed.
    nan_policy : {"raise", "omit"}
        What to do about rows with missing values.

    Returns
    -------
    ndarray, shape (d, d)

    Examples
    --------
    >>> x = np.random.default_rng(0).normal(size=(2000, 2)) * [1, 10]
    >>> np.sqrt(bandwidth_matrix(x).diagonal()).round(2)
    array([0.28, 2.75])
    """
    selection = Selection(as_sample(x, weights=weights, counts=counts, nan_policy=nan_policy))
    return selection.matrix(
        method, derivative=derivative, diagonal=diagonal, pilot=pilot, stages=stages
    )


class Selection:
    """The selectors of one sample. They share its scale and spectra, and each runs once."""

    def __init__(self, sample: Sample) -> None:
        self._reference = Reference(sample)
        self._problems: dict[Options, Problem] = {}

    @property
    def error(self) -> EstimatedError:
        """The default selector's criterion."""
        return self._problem("plugin", Options()).error

    def matrix(
        self,
        method: str = "plugin",
        *,
        derivative: int = 0,
        diagonal: bool = False,
        pilot: str = "unconstrained",
        stages: int = 2,
    ) -> Floats:
        """As `bandwidth_matrix`."""
        method = as_choice(method, "method", METHODS)
        options = Options(
            as_choice(derivative, "derivative", (0, 1, 2)),
            as_choice(diagonal, "diagonal", (False, True)),
            as_choice(pilot, "pilot", ("unconstrained", "scalar")) == "scalar",
            as_choice(stages, "stages", (1, 2)),
        )
        if method == "normal":
            chosen = self._normal_scale(options)
        elif method == "plugin":
            chosen = self._problem(method, options).plug_in
        elif method == "scv":
            chosen = self._problem(method, options).smoothed_cross_validation
        else:
            chosen = self._cross_validated(self._problem(method, options))
        chosen = at_least((chosen + chosen.T) / 2, self._reference.ties.floor)
        return np.diag(chosen.diagonal()) if options.diagonal else chosen

    def _problem(self, method: str, options: Options) -> Problem:
        if (d := self._reference.given.dimension) > MOST_DIMENSIONS:
            raise ValueError(
                f"x has {d} columns, but the {method} selector works in at most {MOST_DIMENSIONS}: "
                "beyond that, no sample is large enough to show a density's curvature. Use the "
                "selector 'normal', or keep fewer columns or principal components."
            )
        return self._problems.setdefault(options, Problem(self._reference, options))

    def _normal_scale(self, options: Options) -> Floats:
        sample, cov, _ = self._reference.spread
        chosen = criteria.normal_scale(sample.size, len(cov), options.r) * cov
        return np.diag(chosen.diagonal()) if options.diagonal else chosen

    def _cross_validated(self, problem: Problem) -> Floats:
        ties = self._reference.ties
        tied = ties.share > _MANY_TIES
        least = at_least(
            (_COLLAPSED_UNDER_TIES if tied else _COLLAPSED) * problem.plug_in, ties.floor
        )
        chosen = problem.least_squares_cross_validation(least)
        collapsed = greatest_ratio(least, chosen) > 1
        if tied or collapsed:
            cause = (
                "met ties or rounded values"
                if tied or ties.steps.any()
                else "met nearly equal values"
            )
            outcome = "may be too narrow; 'plugin' and 'scv' suffer less"
            if collapsed:
                outcome = "has no usable minimum, so the plug-in matrix is used instead"
            message = f"Least-squares cross-validation {cause} and {outcome}."
            warnings.warn(message, stacklevel=_first_frame_outside())
        return problem.plug_in if collapsed else chosen


def _first_frame_outside() -> int:
    """The stack level of the user's own call, which may be to `bandwidth_matrix` or to a `KDE`."""
    modules = (
        frame.f_globals.get("__name__", "")
        for frame, _ in traceback.walk_stack(inspect.currentframe())
    )
    return next((at for at, name in enumerate(modules) if not name.startswith("dirwidgets.")), 1)
