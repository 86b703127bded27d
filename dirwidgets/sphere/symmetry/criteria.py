"""Leave-one-out criteria of the rotasymmetric estimate with the vMF kernel.

`own` is the weight that leaving one observation out takes from each of the zones' rows.
"""

import numpy as np
from scipy.special import logsumexp

from dirwidgets._types import Floats
from dirwidgets.sphere.kernels import VMF
from dirwidgets.sphere.symmetry.diffusion import MOST_SPHERICAL_Q
from dirwidgets.sphere.symmetry.profiles import RingSum, log_parallel
from dirwidgets.sphere.symmetry.rings import Ring, gauss_legendre
from dirwidgets.sphere.symmetry.zones import Zones

_LONELY = 1e-6
_NEIGHBOURS = np.delete(np.arange(-16, 17), 16)


def squared_error(zones: Zones, own: Floats, q: int, axial: bool, h: float) -> float:
    """LSCV: ∫f̂² less twice the mean of the estimates that leave their own point out."""
    profile = RingSum(zones, Ring(VMF, q, h, axial))
    edges, (places, weights) = profile.nodes(1, 2**13), gauss_legendre(8)
    widths = np.diff(edges)[:, np.newaxis]
    angles = (edges[:-1, np.newaxis] + widths * places).ravel()
    left_out, sizes = _log_left_out(profile, own), log_parallel(q, angles)
    if q > MOST_SPHERICAL_Q:
        left_out, sizes = left_out + log_parallel(q, zones.angles), 2 * sizes
    squares = np.exp(2 * profile.log(angles) + sizes) @ (widths * weights).ravel()
    return float(squares - 2 * zones.shares @ np.exp(left_out))


def negative_likelihood(zones: Zones, own: Floats, q: int, axial: bool, h: float) -> float:
    """LCV: minus the mean log of the estimates that leave their own point out."""
    return -float(zones.shares @ _log_left_out(RingSum(zones, Ring(VMF, q, h, axial)), own))


def _log_left_out(profile: RingSum, own: Floats) -> Floats:
    zones, ring = profile.zones, profile.ring
    angles, logs = zones.angles, profile.log(zones.angles)
    others = 1 - own * np.exp(ring.log(angles, angles) - logs)
    logs += np.log(np.maximum(others, _LONELY))
    # Where a point is nearly all of its own estimate, the difference has no digits left.
    if len(lonely := np.flatnonzero(others < _LONELY)):
        near = lonely[:, np.newaxis] + _NEIGHBOURS
        exists = (near >= 0) & (near < len(angles))
        near = np.where(exists, near, 0)
        terms = ring.log(angles[lonely, np.newaxis], angles[near])
        logs[lonely] = logsumexp(terms, b=exists * zones.shares[near], axis=1)
    return logs - np.log1p(-own)
