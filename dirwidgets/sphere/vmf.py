"""The von Mises–Fisher distribution: the sphere's counterpart of an isotropic normal."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats, Seed
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.engine.constants import log_vmf_peak, mean_gap
from dirwidgets.inputs.directions import Directions, sphere_name
from dirwidgets.inputs.options import as_count, as_positive, as_probability
from dirwidgets.inputs.points import as_direction, as_unit_vectors
from dirwidgets.inputs.rows import NanPolicy
from dirwidgets.inputs.sample import DirectionalSample, as_directional_sample
from dirwidgets.inputs.tables import is_sparse
from dirwidgets.sphere.kernels import VMF
from dirwidgets.sphere.radial import gap_of_angle, moved

#: The most numbers that a random sample may hold: 4 GB.
MOST_DRAWN_NUMBERS = 500_000_000


@dataclass(frozen=True, init=False, eq=False, repr=False)
class VonMisesFisher:
    """The density C exp(κ x·μ) with respect to surface area, on a sphere of any dimension.

    Parameters
    ----------
    mean : Directions or array_like, shape (q + 1,)
        The direction μ; a vector is scaled to unit length. Draws keep its notation.
    kappa : float
        The concentration. Zero is uniform; for large κ the spread is 1/√κ radians along each axis.

    Examples
    --------
    >>> cap = VonMisesFisher(Directions.from_lonlat(120, 30), 100)
    >>> cap
    VonMisesFisher(on S², mean lon 120.0°, lat 30.0°, kappa 100)
    >>> cap.pdf(cap.mean).round(4)
    array([15.9155])
    """

    mean: Directions
    kappa: float

    def __init__(self, mean: Directions | ArrayLike, kappa: float) -> None:
        vector = as_direction(mean, None, "mean")
        written = mean if isinstance(mean, Directions) else Directions.from_vectors(vector)
        object.__setattr__(self, "mean", written.like(vector))
        object.__setattr__(self, "kappa", as_positive(kappa, "kappa", zero=True))

    @classmethod
    def fit(
        cls,
        x: Directions | ArrayLike | DirectionalSample,
        *,
        weights: ArrayLike | None = None,
        counts: ArrayLike | None = None,
        nan_policy: NanPolicy = "raise",
    ) -> "VonMisesFisher":
        """The maximum-likelihood fit to a sample of directions."""
        sample = as_directional_sample(x, weights=weights, counts=counts, nan_policy=nan_policy)
        if sample.axial:
            raise ValueError(
                "x holds axes, whose vector mean depends on their arbitrary signs. "
                "Use principal_axes or DirectionalKDE, which respect that."
            )
        mean, gap = resultant(sample)
        if gap < 1e-30:
            raise ValueError(
                "x holds only one distinct direction, so kappa would be infinite. "
                "Give at least two different directions."
            )
        return cls(sample.written(mean), concentration(sample.q, gap))

    @property
    def q(self) -> int:
        """The dimension of the sphere."""
        return self.mean.q

    @property
    def dimension(self) -> int:
        """The number of coordinates, q + 1."""
        return self.q + 1

    @property
    def mean_vector(self) -> Floats:
        """μ, shape (q + 1,)."""
        return self.mean.vectors[0]

    def logpdf(self, points: Directions | ArrayLike) -> Floats:
        """The log density at each direction, shape (m,)."""
        gaps = gaps_from(self.mean_vector, as_unit_vectors(points, self.q))
        gaps *= self.kappa
        return np.subtract(log_vmf_peak(self.q, self.kappa), gaps, out=gaps)

    def pdf(self, points: Directions | ArrayLike) -> Floats:
        """The density at each direction, shape (m,). In hundreds of dimensions, use `logpdf`."""
        return exp_of_density(self.logpdf(points))

    def sample(self, n: int, *, rng: Seed = None) -> Directions:
        """`n` random directions, in the notation of the mean."""
        n = as_count(n, "n", least=0, most=MOST_DRAWN_NUMBERS // self.dimension)
        rng = np.random.default_rng(rng)
        gaps = VMF.draw_gaps(self.q, self._h, n, rng)
        return self.mean.like(
            moved(self.mean_vector, gaps, rng.standard_normal((n, self.dimension)))
        )

    def radius(self, mass: float) -> float:
        """The angle from the mean, in radians, within which this share of the mass lies."""
        share = np.array([as_probability(mass, "mass")])
        return float(VMF.radial_law(self.q, self._h).quantiles(share)[0])

    def level(self, mass: float) -> float:
        """The height above which the density holds this share of its mass."""
        drop = self.kappa * gap_of_angle(np.array([self.radius(mass)]))
        return float(exp_of_density(log_vmf_peak(self.q, self.kappa) - drop)[0])

    @property
    def _h(self) -> float:
        return max(self.kappa, 1e-300) ** -0.5

    def __repr__(self) -> str:
        where = f"on {sphere_name(self.q)}, mean {self.mean.describe()}"
        return f"VonMisesFisher({where}, kappa {self.kappa:.4g})"


def exp_of_density(log_density: Floats) -> Floats:
    """The density from its logarithm, unless it is too large for a float."""
    if log_density.size and log_density.max() > 709:
        raise OverflowError(
            f"The density reaches exp({log_density.max():.0f}), beyond the range of floats, as is "
            "usual in hundreds of dimensions. Use logpdf."
        )
    return np.exp(log_density)


def gaps_from(centre: Floats, points: Any) -> Floats:
    """1 − x·centre for each row x; for dense rows it stays accurate at tiny angles."""
    if is_sparse(points):
        return np.maximum(1 - points @ centre, 0)
    gaps = np.empty(len(points))
    _fill_gaps(read_only(centre), read_only(points), gaps)
    return gaps


@compiled
def _fill_gaps(centre: Floats, points: Floats, gaps: Floats) -> None:
    for i in range(len(points)):
        squares = 0.0
        for k in range(len(centre)):
            squares += (points[i, k] - centre[k]) ** 2
        gaps[i] = squares / 2


def resultant(sample: DirectionalSample) -> tuple[Floats, float]:
    """The mean direction, and 1 − R for the mean resultant length R.

    If the vectors cancel exactly, the direction is that of the first axis.
    """
    share = 1 / len(sample)

    def shares(points: Floats, weights: Floats | None) -> Floats:
        return np.full(points.shape[0], share) if weights is None else weights

    total = reduce_chunks(lambda x, w: shares(x, w) @ x, sample.points, sample.weights)
    length = math.hypot(*total)
    mean = total / length if length else np.eye(1, len(total))[0]
    if length < 0.99:
        return mean, 1 - length
    gap = reduce_chunks(
        lambda x, w: shares(x, w) @ gaps_from(mean, x), sample.points, sample.weights
    )
    return mean, float(gap)


def concentration(q: int, gap: float) -> float:
    """The κ at which the mean of 1 − x·μ is `gap`."""
    length = 1 - gap
    if length < 1e-6:
        return (q + 1) * max(length, 0.0)
    kappa = length * (q + 1 - length**2) / (gap * (1 + length))  # Banerjee et al. (2005)
    # The odds R/(1 − R) are nearly proportional to κ, so secants close in within a few steps.
    last, last_miss = 0.0, -length / gap
    for _ in range(8):
        miss = 1 / mean_gap(q, kappa) - 1 / gap
        if abs(miss) * gap < 1e-15 or abs(miss) >= abs(last_miss):
            break
        last, last_miss, kappa = kappa, miss, kappa - miss * (kappa - last) / (miss - last_miss)
    return kappa
