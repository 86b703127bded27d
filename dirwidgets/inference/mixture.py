"""Finite mixtures of known densities, on a sphere or in R^d."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats, Seed
from dirwidgets.euclidean.normal import Normal
from dirwidgets.inputs.directions import sphere_name
from dirwidgets.inputs.options import as_count, as_probability
from dirwidgets.inputs.points import as_points, as_unit_vectors
from dirwidgets.inputs.tables import as_column
from dirwidgets.inputs.vectors import frozen
from dirwidgets.sphere.vmf import MOST_DRAWN_NUMBERS, VonMisesFisher, exp_of_density

_LEVEL_DRAWS = 2**17


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Mixture:
    """A weighted sum of `VonMisesFisher` densities, or of `Normal` densities.

    Parameters
    ----------
    components : sequence
        Densities of one kind and dimension.
    weights : array_like, optional
        One for each component; only their proportions matter. Equal by default.

    Examples
    --------
    >>> poles = Mixture([VonMisesFisher([0, 0, 1], 20), VonMisesFisher([0, 0, -1], 20)], [3, 1])
    >>> poles
    Mixture(2 von Mises–Fisher densities on S², weights 0.75, 0.25)
    >>> poles.pdf([[0, 0, 1], [0, 0, -1]]).round(3)
    array([2.387, 0.796])
    """

    components: tuple[Any, ...]
    weights: Floats

    def __init__(self, components: Iterable[Any], weights: ArrayLike | None = None) -> None:
        components = _as_components(components)
        object.__setattr__(self, "components", components)
        object.__setattr__(self, "weights", frozen(_as_shares(weights, len(components))))

    @property
    def directional(self) -> bool:
        """Whether the mixture lies on a sphere."""
        return isinstance(self.components[0], VonMisesFisher)

    @property
    def dimension(self) -> int:
        """The number of coordinates: d in R^d, and q + 1 on S^q."""
        return self.components[0].dimension

    def logpdf(self, points: Any) -> Floats:
        """The log density at each point, shape (m,)."""
        points, parts = self._checked(points), zip(self.components, self.weights, strict=True)
        logs = (each.logpdf(points) + np.log(weight) for each, weight in parts if weight)
        return reduce(np.logaddexp, logs)

    def pdf(self, points: Any) -> Floats:
        """The density at each point, shape (m,)."""
        points, parts = self._checked(points), zip(self.components, self.weights, strict=True)
        return reduce(np.add, (weight * each.pdf(points) for each, weight in parts if weight))

    def derivative(self, points: Any, order: int) -> Floats:
        """In R^d, all partial derivatives of this order at each point, shape (m, d**order)."""
        parts = zip(self._normals("derivative"), self.weights, strict=True)
        return reduce(np.add, (weight * each.derivative(points, order) for each, weight in parts))

    def marginal(self, columns: Any) -> "Mixture":
        """In R^d, the density of these coordinates alone."""
        return Mixture([each.marginal(columns) for each in self._normals("marginal")], self.weights)

    def sample(self, n: int, *, rng: Seed = None) -> Any:
        """`n` random points in random order: `Directions` on a sphere, else shape (n, d)."""
        n = as_count(n, "n", least=0, most=MOST_DRAWN_NUMBERS // self.dimension)
        rng = np.random.default_rng(rng)
        labels = rng.choice(len(self.weights), n, p=self.weights)
        points = np.empty((n, self.dimension))
        for label, component in enumerate(self.components):
            if len(rows := np.flatnonzero(labels == label)):
                points[rows] = np.asarray(component.sample(len(rows), rng=rng))
        return self.components[0].mean.like(points) if self.directional else points

    def level(self, mass: float) -> float:
        """The height above which the density holds this share of its mass, to about ±0.002."""
        log_level = np.quantile(self._log_heights, [1 - as_probability(mass, "mass")])
        return float(exp_of_density(log_level)[0])

    def _checked(self, points: Any) -> Any:
        """The points in a form that each component takes without converting them again."""
        if not self.directional:
            return as_points(points, self.dimension)
        return self.components[0].mean.like(as_unit_vectors(points, self.dimension - 1)[:])

    def _normals(self, method: str) -> tuple[Any, ...]:
        if self.directional:
            raise TypeError(f"{method} is for mixtures of Normal densities, not on a sphere.")
        return self.components

    @cached_property
    def _log_heights(self) -> Floats:
        return self.logpdf(self.sample(min(_LEVEL_DRAWS, 2**24 // self.dimension), rng=0))

    def __repr__(self) -> str:
        count = len(self.components)
        kind, space = "normal", f"in {self.dimension}-D"
        if self.directional:
            kind, space = "von Mises–Fisher", f"on {sphere_name(self.dimension - 1)}"
        shown = ", ".join([f"{weight:.3g}" for weight in self.weights[:6]] + ["…"] * (count > 6))
        noun = "density" if count == 1 else "densities"
        return f"Mixture({count} {kind} {noun} {space}, weights {shown})"


def _as_components(components: Any) -> tuple[Any, ...]:
    listed = tuple(components) if isinstance(components, Iterable) else ()
    if not listed:
        raise ValueError("components must be a list of at least one VonMisesFisher or Normal.")
    for each in listed:
        if not isinstance(each, VonMisesFisher | Normal):
            raise TypeError(
                "components must be VonMisesFisher or Normal densities, but one is a "
                f"{type(each).__name__}. Build each from its mean and its kappa or covariance."
            )
    kinds = sorted({f"{type(each).__name__} of {each.dimension} coordinates" for each in listed})
    if len(kinds) > 1:
        raise ValueError(
            f"components must be of one kind and dimension, but hold a {' and a '.join(kinds)}. "
            "Make a mixture of each kind."
        )
    return listed


def _as_shares(weights: ArrayLike | None, count: int) -> Floats:
    shares = np.ones(count) if weights is None else as_column(weights, "weights")
    if len(shares) != count:
        raise ValueError(
            f"weights has {len(shares)} entries for {count} components. Give one for each."
        )
    if not np.isfinite(shares).all() or shares.min() < 0 or shares.max() == 0:
        raise ValueError(
            f"weights must be finite, not negative and not all zero, but are {shares}. "
            "Give each component's share."
        )
    shares = shares / shares.max()
    return shares / shares.sum()
