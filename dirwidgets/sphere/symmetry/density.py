"""A density that depends only on the angle from an axis."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats, Seed
from dirwidgets.inputs.directions import Directions, sphere_name
from dirwidgets.inputs.options import as_count, as_probability
from dirwidgets.inputs.points import as_points, as_unit_vectors
from dirwidgets.inputs.rows import count_rows
from dirwidgets.sphere.grid import SphereGrid, grid_points, grid_shape
from dirwidgets.sphere.radial import gap_of_angle, moved
from dirwidgets.sphere.symmetry.frame import colatitudes, compose, meridian
from dirwidgets.sphere.symmetry.profiles import Profile, log_projection
from dirwidgets.sphere.vmf import MOST_DRAWN_NUMBERS, exp_of_density


@dataclass(frozen=True, eq=False, repr=False)
class RotasymmetricDensity:
    """What `rotasymmetrize` returns: f(x) = g(x·axis), for a function g that is called the link.

    Attributes
    ----------
    source
        The density before it was rotasymmetrized.
    axis : Directions
    """

    source: Any
    axis: Directions
    _profile: Profile

    @property
    def profile(self) -> Profile:
        """The density as a function of the colatitude."""
        return self._profile

    @property
    def q(self) -> int:
        """The dimension of the sphere."""
        return self.axis.q

    @property
    def axis_vector(self) -> Floats:
        """The axis, shape (q + 1,)."""
        return self.axis.vectors[0]

    @property
    def axial(self) -> bool:
        """Whether x and −x are the same observation."""
        return False

    @property
    def width(self) -> float:
        """How narrow the density's features may be, in radians."""
        return self.profile.width

    def pdf(self, points: Directions | ArrayLike) -> Floats:
        """The density at each direction, shape (m,). In hundreds of dimensions, use `logpdf`."""
        return self._values(self._colatitudes(points))

    def logpdf(self, points: Directions | ArrayLike) -> Floats:
        """The log density, accurate even where the density underflows or overflows."""
        return self.profile.log(self._colatitudes(points))

    def link(self, t: ArrayLike) -> Floats:
        """g(t): the density on the sphere at the directions whose cosine to the axis is t."""
        return self._values(np.arccos(_as_cosines(t))).reshape(np.shape(t) or 1)

    def projected_pdf(self, t: ArrayLike) -> Floats:
        """The density of T = X·axis on [−1, 1], which is ω_(q−1) g(t) (1 − t²)^(q/2 − 1).

        At t = ±1 it is infinite on the circle, finite on S², and zero beyond.
        """
        cosines = _as_cosines(t)
        logs = self.profile.log(np.arccos(cosines))
        some = logs > -np.inf
        logs[some] += log_projection(self.q, np.sqrt((1 - cosines) * (1 + cosines))[some])
        return np.exp(logs).reshape(np.shape(t) or 1)

    def grid(self, size: int | None = None) -> SphereGrid:
        """The density at `size` angles on the circle, or on `size` by 2 `size` points over S²."""
        shape = grid_shape(self.q, size, self.width)
        points = grid_points(shape).reshape(-1, self.q + 1)
        return SphereGrid(self._values(colatitudes(points, self.axis_vector)).reshape(shape))

    def sample(self, n: int, *, rng: Seed = None) -> Directions:
        """`n` random directions, in the notation of the axis."""
        n = as_count(n, "n", least=0, most=MOST_DRAWN_NUMBERS // (self.q + 1))
        rng = np.random.default_rng(rng)
        if hasattr(self.source, "sample"):
            angles = colatitudes(self.source.sample(n, rng=rng).vectors, self.axis_vector)
        else:
            angles = self.profile.quantiles(rng.random(n))
        headings = rng.normal(size=(n, self.q + 1))
        return self.axis.like(moved(self.axis_vector, gap_of_angle(angles), headings))

    def level(self, mass: float) -> float:
        """The height above which the density holds this share of its mass."""
        log_level = self.profile.log_level(as_probability(mass, "mass"))
        return float(exp_of_density(np.array([log_level]))[0])

    def modes(self, most: int | None = None) -> Directions:
        """One direction on each parallel where the density peaks, highest first.

        Away from the poles the whole parallel is a ridge. On the circle, both its points are given.
        """
        most = None if most is None else as_count(most, "most")
        angles = self._ridges
        if self.axial:
            angles = angles[angles <= np.pi / 2 + 1e-3 * self.width]
        if self.q == 1:
            apart = np.sin(angles * (1 + self.axial)) > 2e-3 * self.width
            angles = np.column_stack([angles, -angles])[np.column_stack([angles >= 0, apart])]
        return self.axis.like(compose(self.axis_vector, angles[:most], meridian(self.axis_vector)))

    @cached_property
    def _ridges(self) -> Floats:
        return self.profile.ridges()

    def _values(self, angles: Floats) -> Floats:
        return self.profile.values(angles)

    def _colatitudes(self, points: Directions | ArrayLike) -> Floats:
        return colatitudes(as_unit_vectors(points, self.q), self.axis_vector)

    def __repr__(self) -> str:
        kind = getattr(self.source, "name", type(self.source).__name__)
        return f"RotasymmetricDensity({kind} on {sphere_name(self.q)}, axis {self.axis.describe()})"


def _as_cosines(t: ArrayLike) -> Floats:
    cosines = as_points(np.ravel(t), 1, "t")[:, 0]
    if (outside := np.abs(cosines) > 1 + 1e-9).any():
        raise ValueError(
            f"t must lie between -1 and 1, but does not in {count_rows(outside)}. "
            "It is the cosine of the angle from the axis."
        )
    return np.clip(cosines, -1, 1)
