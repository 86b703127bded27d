"""The mean and variance of the test statistic's normal limit."""

import math

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine.constants import log_sphere_area
from dirwidgets.inference.misfit.nodes import Weight, lattice, weight_at
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.sphere.regression.estimator import DirectionalRegression

_MOST_DIMENSIONS = 20


def limit_moments(
    sample: DirectionalSample, residuals: Floats, weight: Weight | None, bandwidths: Floats
) -> tuple[Floats, Floats]:
    """(4π)^(−q/2) ∫σ²w / (n h^q) and 2 (8π)^(−q/2) ∫σ⁴w² / (n² h^q), for each bandwidth.

    σ² is a local constant fit to the squared residuals.
    """
    n, q = len(sample), sample.q
    if q > _MOST_DIMENSIONS:
        raise ValueError(
            f"The normal limit needs n h^q to be large, which no sample on a sphere of {q:,} "
            "dimensions allows. Use the mean and variance of `resampled` instead."
        )
    if q <= 2:
        nodes, areas = lattice(np.eye(q + 1), 0.1, None)
    else:
        nodes = np.random.default_rng(0).normal(size=(4000, q + 1))
        nodes /= np.linalg.norm(nodes, axis=1, keepdims=True)
        areas = np.full(len(nodes), math.exp(log_sphere_area(q)) / len(nodes))
    variances = DirectionalRegression(sample, residuals**2, degree=0).predict(nodes)
    weights = weight_at(weight, nodes)
    if sample.axial:  # each axis counts at both ends, each of which has half the density
        weights, areas = (weights + weight_at(weight, -nodes)) / 2, areas / 2
    noise, volumes = variances * weights, bandwidths**q
    centre = (4 * math.pi) ** (-q / 2) * (areas @ noise) / (n * volumes)
    return centre, 2 * (8 * math.pi) ** (-q / 2) * (areas @ noise**2) / (n * n * volumes)
