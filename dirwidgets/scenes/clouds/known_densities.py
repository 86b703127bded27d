"""What a picture needs to know of a `Normal` or a mixture of them."""

from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.euclidean.matrices import at_least
from dirwidgets.euclidean.normal import Normal
from dirwidgets.inference.mixture import Mixture
from dirwidgets.scenes.clouds.grip import outline_radius
from dirwidgets.scenes.model import Axis


def components(density: Any) -> list[Any]:
    """The normal densities that have some weight in a mixture; a `Normal` is its own."""
    if not hasattr(density, "components"):
        return [density]
    return [each for each, share in zip(density.components, density.weights, strict=True) if share]


def as_truth(truth: Any, dimension: int) -> Any:
    """A `Normal` or a mixture of them, in this dimension."""
    if not isinstance(components(truth)[0], Normal):
        raise TypeError(
            f"truth must be a Normal or a Mixture of them, but is a {type(truth).__name__}."
        )
    if truth.dimension != dimension:
        raise ValueError(
            f"truth is a density in {truth.dimension}-D, but the data have {dimension} columns. "
            "Give the density that they were drawn from."
        )
    return truth


def narrowest_covariance(density: Any) -> Floats:
    """A covariance that is no wider than any component along a line parallel to an axis."""
    precisions = [np.diag(np.linalg.inv(each.cov)) for each in components(density)]
    return np.diag(1 / np.max(precisions, axis=0))


def no_narrower(density: Any, floor: Floats) -> Any:
    """The density with each component widened to at least this covariance."""
    if not hasattr(density, "components"):
        return Normal(density.mean, at_least(density.cov, floor))
    return Mixture([no_narrower(each, floor) for each in density.components], density.weights)


def known_axis(density: Any, column: int, name: str) -> Axis:
    """An axis that holds nearly all of every component."""
    means, variances = np.transpose(
        [(each.mean[column], each.cov[column, column]) for each in components(density)]
    )
    reach = 1.25 * outline_radius(3) * np.sqrt(variances)
    return Axis(float((means - reach).min()), float((means + reach).max()), name)
