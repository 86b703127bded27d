"""The estimate that stands for raw data, or for one of SciPy's densities, in a picture."""

from dataclasses import is_dataclass
from typing import Any

import numpy as np

from dirwidgets.inputs.directions import Directions
from dirwidgets.inputs.sample import as_sample
from dirwidgets.inputs.tables import is_sparse
from dirwidgets.sphere.kde import DirectionalKDE
from dirwidgets.sphere.vmf import VonMisesFisher

#: The options of ``explore`` and ``plot`` that describe raw data, and so go to the estimator.
SAMPLE_OPTIONS = ("weights", "counts", "nan_policy")

# SciPy's classes, by module and name: importing scipy.stats would double the start-up time.
GAUSSIAN_KDE = "scipy.stats._kde:gaussian_kde"
VONMISES_FISHER = "scipy.stats._multivariate:vonmises_fisher_frozen"


def class_paths(thing: Any) -> list[str]:
    """The class of `thing` and its bases, each as ``module:name``."""
    return [f"{kind.__module__}:{kind.__name__}" for kind in type(thing).__mro__]


def default_estimate(thing: Any, **sample_options: Any) -> Any:
    """A KDE of raw data, directional if they are unit vectors; or our twin of SciPy's density."""
    if isinstance(thing, Directions) or is_sparse(thing):
        return DirectionalKDE(thing, **sample_options)
    if is_dataclass(thing):
        raise TypeError(
            f"thing is a {type(thing).__name__}, which has no picture. Give a density, an "
            "estimator, the result of a test, or the data themselves."
        )
    # Imported here, since a first globe has no need of them.
    from dirwidgets.euclidean.bandwidth import MOST_DIMENSIONS
    from dirwidgets.euclidean.kde import KDE

    if GAUSSIAN_KDE in class_paths(thing):
        return KDE(thing.dataset.T, thing.covariance, weights=thing.weights)
    if VONMISES_FISHER in class_paths(thing):
        return VonMisesFisher(thing.mu, thing.kappa)
    sample = as_sample(thing, "thing", **sample_options)
    lengths = np.hypot.reduce(sample.thinned(1000).points, axis=1)
    if sample.dimension > 1 and np.allclose(lengths, 1, rtol=0, atol=1e-3):
        return DirectionalKDE(thing, **sample_options)
    return KDE(sample, "plugin" if sample.dimension <= MOST_DIMENSIONS else "normal")
