"""The statistic T = ∫ (Σ W_i e_i)² f̂ w, for every bandwidth and every column of residuals."""

from typing import NamedTuple

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inference.misfit.blockwise import integrate_blocks
from dirwidgets.inference.misfit.nodes import Weight
from dirwidgets.inference.misfit.softmax import integrate_softmax
from dirwidgets.inference.misfit.wild_bootstrap import ResidualRows
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.sphere.regression.direct import MOST_DENSE_DIMENSIONS
from dirwidgets.sphere.regression.smoother import Smoother


class Integrals(NamedTuple):
    """T with a row for each bandwidth, and the median over f̂w of the neighbours 1/Σ W_i².

    `chance` is the mean of T for independent residuals of variance 1.
    """

    statistics: Floats
    neighbours: Floats
    chance: Floats


def integrate_table(
    sample: DirectionalSample,
    table: ResidualRows,
    bandwidths: Floats,
    degree: int,
    weight: Weight | None,
    rng: np.random.Generator,
) -> Integrals:
    """By the method that suits the dimension."""
    n = len(sample)
    smoother = Smoother(sample.points, sample.shares, np.zeros(n), n, axial=sample.axial)
    rows = np.arange(len(smoother.shares)) % n
    if sample.dimension > MOST_DENSE_DIMENSIONS:
        terms = integrate_softmax(smoother.points, rows, table, bandwidths, weight, rng)
    else:
        terms = integrate_blocks(smoother, rows, table, bandwidths, degree, weight, rng)
    if not all(masses.any() for _, masses in terms.nodes):
        raise ValueError(
            "weight is zero everywhere near the data, so there is nothing to test. "
            "It is given unit vectors, one to a row; return a positive value for some of them."
        )
    medians = [np.quantile(v, 0.5, weights=m, method="inverted_cdf") for v, m in terms.nodes]
    chance = [(masses / neighbours).sum() for neighbours, masses in terms.nodes]
    return Integrals(terms.statistics, np.array(medians), np.array(chance))
