"""Where a sample of directions or axes points, and how sure that is."""

import math
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import fdtri

from dirwidgets._types import Floats
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.inputs.directions import Directions
from dirwidgets.inputs.options import as_probability
from dirwidgets.inputs.rows import NanPolicy
from dirwidgets.inputs.sample import DirectionalSample, as_directional_sample
from dirwidgets.inputs.tables import dense, is_sparse
from dirwidgets.inputs.vectors import frozen
from dirwidgets.sphere.vmf import concentration, resultant

_MOST_COORDINATES = 4096
_ROUNDING = 1e-13


@dataclass(frozen=True, eq=False, repr=False)
class MeanDirection:
    """A sample's mean direction or mean axis.

    Attributes
    ----------
    direction : Directions
        The mean, in the data's notation.
    cone : float
        The half-angle, in degrees, of the cone around it that holds the true mean with probability
        `confidence`. It is 180 for directions, or 90 for axes, if the data rule nothing out.
    resultant_length, kappa : float
        The length of the mean vector, and the vMF concentration fitted by maximum likelihood.
        Axes count by the end that is nearer to the mean.
    n : float
        The number of observations; with weights, (Σw)²/Σw².
    """

    direction: Directions
    cone: float
    confidence: float
    resultant_length: float
    kappa: float
    n: float

    def __repr__(self) -> str:
        return (
            f"MeanDirection({self.direction.describe()}; {100 * self.confidence:g}% cone "
            f"{self.cone:.3g}°, kappa {self.kappa:.4g}, n = {self.n:,.0f})"
        )


@dataclass(frozen=True, eq=False, repr=False)
class PrincipalAxes:
    """The eigenvectors of the orientation tensor, the mean of x x′.

    Attributes
    ----------
    axes : Directions
        In the data's notation, from the largest eigenvalue down. The first is the centre of a
        cluster; the last is the pole of a girdle.
    eigenvalues : ndarray, shape (q + 1,)
        They sum to 1.
    """

    axes: Directions
    eigenvalues: Floats

    def __repr__(self) -> str:
        listed = enumerate(self.eigenvalues[:3])
        shown = [f"{value:.3f} at {self.axes.describe(row)}" for row, value in listed]
        return f"PrincipalAxes({'; '.join(shown + ['…'] * (len(self.axes) > 3))})"


def mean_direction(
    x: Directions | ArrayLike | DirectionalSample,
    *,
    confidence: float = 0.95,
    axial: bool | None = None,
    weights: ArrayLike | None = None,
    counts: ArrayLike | None = None,
    nan_policy: NanPolicy = "raise",
) -> MeanDirection:
    """The mean direction with its confidence cone; for axes, the first principal axis.

    The cone is that of a vMF sample: for a cluster on S² it is Fisher's α95. For axes it comes from
    the large-sample variance of the eigenvector.

    Examples
    --------
    >>> mean_direction(Directions.from_dec_inc([350, 10, 0, 0], [50, 50, 44, 56]))
    MeanDirection(dec 0.0°, inc 50.2°; 95% cone 8.16°, kappa 170.3, n = 4)
    """
    confidence = as_probability(confidence, "confidence")
    sample = as_directional_sample(
        x, axial=axial, weights=weights, counts=counts, nan_policy=nan_policy
    )
    q, n = sample.q, sample.size
    if sample.axial:
        values, axes = _eigen(sample)
        mean, gap = axes[0], resultant(folded(sample, axes[0]))[1]
        clear = values[0] - values[1] > _ROUNDING
    else:
        mean, gap = resultant(sample)
        clear = gap < 1 - _ROUNDING
    if not clear:
        raise ValueError(
            "x has no mean direction, since it is perfectly balanced. "
            "For opposite clusters or a girdle, use principal_axes."
        )
    kappa = concentration(q, gap) if gap > 1e-30 else math.inf
    # The squared angle, in units of its variance along one axis, that the cone must reach.
    critical = q * float(fdtri(q, q * (n - 1), confidence)) / (n - 1) if n >= 1.1 else math.inf
    if critical == math.inf:
        cone = np.pi / (1 + sample.axial)
    elif sample.axial:
        cone = math.asin(min(math.sqrt(critical * _axis_variance(sample, values, axes)), 1))
    else:
        cone = 2 * math.asin(min(math.sqrt(critical / (kappa * (1 - gap))) / 2, 1))
    return MeanDirection(sample.written(mean), math.degrees(cone), confidence, 1 - gap, kappa, n)


def principal_axes(
    x: Directions | ArrayLike | DirectionalSample,
    *,
    weights: ArrayLike | None = None,
    counts: ArrayLike | None = None,
    nan_policy: NanPolicy = "raise",
) -> PrincipalAxes:
    """The axes along which a sample is most and least concentrated. Signs of rows do not matter.

    Examples
    --------
    >>> limbs = Directions.from_strike_dip([0, 180, 0], [40, 40, 0])
    >>> principal_axes(limbs).eigenvalues.round(3)
    array([0.725, 0.275, 0.   ])
    """
    sample = as_directional_sample(x, weights=weights, counts=counts, nan_policy=nan_policy)
    values, axes = _eigen(sample)
    return PrincipalAxes(replace(sample.written(axes), axial=True), frozen(values))


def folded(sample: DirectionalSample, axis: Floats | None = None) -> DirectionalSample:
    """Axes as directions, each by its end nearer to `axis`, or to the first principal axis."""
    axis = _eigen(sample)[1][0] if axis is None else axis
    points: Any = sample.points * (1 - 2 * (sample.points @ axis < 0))[:, np.newaxis]
    return replace(sample, points=points.tocsr() if is_sparse(points) else points, axial=False)


def _eigen(sample: DirectionalSample) -> tuple[Floats, Floats]:
    """Falling eigenvalues, and eigenvectors as rows whose last sizeable entry is positive."""
    if sample.dimension > _MOST_COORDINATES:
        raise ValueError(
            f"x has {sample.dimension:,} coordinates, above the limit of {_MOST_COORDINATES:,} for "
            "principal axes. Reduce its dimension first."
        )
    tensor = reduce_chunks(_scatter, sample.points, sample.weights)
    values, columns = np.linalg.eigh(tensor / np.trace(tensor))
    axes = columns.T[::-1]
    last = axes.shape[1] - 1 - (np.abs(axes[:, ::-1]) > 1e-9).argmax(axis=1)
    return np.maximum(values[::-1], 0), axes * np.sign(axes[np.arange(len(axes)), last])[:, None]


def _scatter(points: Any, weights: Floats | None) -> Floats:
    return dense(points.T @ (points if weights is None else points * weights[:, np.newaxis]))


def _axis_variance(sample: DirectionalSample, values: Floats, axes: Floats) -> float:
    """n times the variance of the first axis towards each of the others, on average."""
    moments = partial(_fourth_moments, axes, 1 / len(sample))
    spreads = reduce_chunks(moments, sample.points, sample.weights)
    return float(np.mean(spreads[1:] / (values[0] - values[1:]) ** 2))


def _fourth_moments(axes: Floats, share: float, points: Floats, weights: Floats | None) -> Floats:
    squares = (points @ axes.T) ** 2
    return (squares[:, 0] * (share if weights is None else weights)) @ squares
