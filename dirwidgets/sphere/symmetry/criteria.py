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
#: Enough for squared error, in which rows that are nearly alone count for nothing.
_TOLERANCE = 1e-7
_NEIGHBOURS = np.delete(np.arange(-16, 17), 16)


def condensed(zones: Zones, own: Floats, width: float) -> tuple[Zones, Floats]:
    """Rows within each cell of this width, merged at their mean. A sparse sample stays as it is."""
    cells, starts = zones.binned(width)
    if 3 * len(starts) > len(own):
        return zones, own
    return cells, np.add.reduceat(zones.shares * own, starts) / cells.shares


def squared_error(zones: Zones, own: Floats, q: int, axial: bool, h: float) -> float:
    """LSCV: ∫f̂² less twice the mean of the estimates that leave their own point out."""
    profile = RingSum(zones, Ring(VMF, q, h, axial))
    edges, (places, weights) = profile.nodes(1, 2**13), gauss_legendre(5)
    widths = np.diff(edges)[:, np.newaxis]
    angles = (edges[:-1, np.newaxis] + widths * places).ravel()
    logs = profile.log(np.append(angles, zones.angles), _TOLERANCE)
    logs, at_rows = np.split(logs, [len(angles)])
    left_out, sizes = _log_left_out(profile, own, at_rows), log_parallel(q, angles)
    if q > MOST_SPHERICAL_Q:
        left_out, sizes = left_out + log_parallel(q, zones.angles), 2 * sizes
    squares = np.exp(2 * logs + sizes) @ (widths * weights).ravel()
    return float(squares - 2 * zones.shares @ np.exp(left_out))


def negative_likelihood(zones: Zones, own: Floats, q: int, axial: bool, h: float) -> float:
    """LCV: minus the mean log of the estimates that leave their own point out."""
    profile = RingSum(zones, Ring(VMF, q, h, axial))
    return -float(zones.shares @ _log_left_out(profile, own, profile.log(zones.angles)))


def _log_left_out(profile: RingSum, own: Floats, logs: Floats) -> Floats:
    """The log estimates at the rows, given as `logs`, with each row's own ring taken out."""
    zones, ring, angles = profile.zones, profile.ring, profile.zones.angles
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
