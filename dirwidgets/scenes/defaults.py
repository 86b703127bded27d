"""The estimate that stands for raw data, or for one of SciPy's densities, in a picture."""

from typing import Any

import numpy as np

from dirwidgets.inputs.directions import Directions
from dirwidgets.inputs.sample import as_sample
from dirwidgets.inputs.tables import is_sparse

#: The options of ``explore`` and ``plot`` that describe raw data, and so go to the estimator.
SAMPLE_OPTIONS = ("weights", "counts", "nan_policy")

#: The module and name of each SciPy class that `default_estimate` converts.
SCIPY_DENSITIES = (
    ("scipy.stats._kde", "gaussian_kde"),
    ("scipy.stats._multivariate", "vonmises_fisher_frozen"),
)


def default_estimate(thing: Any, **sample_options: Any) -> Any:
    """A KDE of raw data, directional if they are unit vectors; or our twin of SciPy's density."""
    from dirwidgets.euclidean.kde import KDE
    from dirwidgets.sphere.kde import DirectionalKDE
    from dirwidgets.sphere.vmf import VonMisesFisher

    kinds = {(kind.__module__, kind.__name__) for kind in type(thing).__mro__}
    if SCIPY_DENSITIES[0] in kinds:
        return KDE(thing.dataset.T, thing.covariance, weights=thing.weights)
    if SCIPY_DENSITIES[1] in kinds:
        return VonMisesFisher(thing.mu, thing.kappa)
    if isinstance(thing, Directions) or is_sparse(thing):
        return DirectionalKDE(thing, **sample_options)
    sample = as_sample(thing, "thing", **sample_options)
    lengths = np.linalg.norm(sample.thinned(1000).points, axis=1)
    if sample.dimension > 1 and np.allclose(lengths, 1, rtol=0, atol=1e-3):
        return DirectionalKDE(thing, **sample_options)
    return KDE(sample)
