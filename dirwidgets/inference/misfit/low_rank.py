"""A short cut for nodes whose weights are a polynomial across a block of observations.

Such a node needs only a few moments of the block's residuals, instead of all their rows. Whether
a node is such is measured, not assumed.
"""

import numpy as np

from dirwidgets._types import Flags, Floats
from dirwidgets.engine.monomials import monomial_recipe
from dirwidgets.inference.misfit.wild_bootstrap import Singles

#: The polynomials' degree on the circle and on S². Beyond, blocks are too wide for them.
DEGREES = {1: 9, 2: 6}


def polynomial_basis(points: Floats) -> Singles:
    """Orthonormal columns that span the polynomials in the tangent plane of these unit vectors."""
    q, offsets = points.shape[1] - 1, points - points.mean(axis=0)
    places = np.linalg.eigh(offsets.T @ offsets)[1].T[1:] @ offsets.T
    places /= np.maximum(abs(places).max(axis=1, keepdims=True), 1e-300)
    parents, axes = monomial_recipe(q, DEGREES[q])
    powers = np.ones((len(parents), len(points)))
    for row in range(1, len(parents)):
        powers[row] = powers[parents[row]] * places[axes[row]]
    return np.linalg.qr(powers.T)[0].astype(np.float32)


def project(weights: Singles, basis: Singles, slack: Floats) -> tuple[Singles, Flags]:
    """Each row's coefficients, and whether they give it back to a root mean square of `slack`."""
    coefficients = weights @ basis
    errors = weights - coefficients @ basis.T
    return coefficients, np.vecdot(errors, errors) <= len(basis) * slack**2
