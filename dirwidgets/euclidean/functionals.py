"""Integrals of a density against its own derivatives, the ingredients of plug-in selectors."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats
from dirwidgets.engine.gaussian_sums import POINT_TOLERANCE
from dirwidgets.engine.pair_totals import PairTotals
from dirwidgets.engine.tensors import to_kronecker
from dirwidgets.engine.whitening import Whitening
from dirwidgets.euclidean.matrices import as_bandwidth, as_order, from_log, lower_root
from dirwidgets.inputs.rows import NanPolicy
from dirwidgets.inputs.sample import as_sample


def density_functional(
    x: Any,
    order: int,
    pilot: ArrayLike,
    *,
    weights: ArrayLike | None = None,
    counts: ArrayLike | None = None,
    nan_policy: NanPolicy = "raise",
) -> Floats:
    """Estimate ψ = ∫ f D^order f by the mean of D^order φ_G(x_i − x_j) over all i and j.

    Parameters
    ----------
    x : array_like or frame, shape (n, d)
    order : int
        Odd orders give zeros.
    pilot : array_like, shape (d, d), or float
        The kernel's covariance matrix G, or a number g that stands for g²I.
    weights, counts, nan_policy
        As for `KDE`.

    Returns
    -------
    ndarray, shape (d**order,)
        In Kronecker order.

    Examples
    --------
    >>> density_functional([0.0, 1.0], 2, pilot=1).round(4)
    array([-0.1995])
    """
    sample = as_sample(x, weights=weights, counts=counts, nan_policy=nan_policy)
    d = sample.dimension
    order, root = as_order(order, "order", d), lower_root(as_bandwidth(pilot, d, "pilot"))
    if order % 2:
        return np.zeros(d**order)
    (whitened,) = PairTotals(sample, POINT_TOLERANCE)(np.eye(d), [order], root)
    inverse = Whitening(np.zeros(d), root).inverse
    return from_log(to_kronecker(whitened, order, inverse), -float(np.log(root.diagonal()).sum()))
