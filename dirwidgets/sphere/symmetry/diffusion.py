"""Smoothing of colatitudes as diffusion on a graded mesh, for the error of a bandwidth.

Smoothing with the vMF kernel is very nearly diffusion on the sphere, for the time that shrinks the
mean as much. On a mesh that follows the sample's quantiles it costs the same for any n, q and h.
"""

import math

import numpy as np
from scipy.linalg.lapack import dgttrf, dgttrs
from scipy.special import exprel, softmax

from dirwidgets._types import Floats
from dirwidgets.engine.constants import mean_gap
from dirwidgets.sphere.kernels import VMF
from dirwidgets.sphere.symmetry.profiles import log_parallel
from dirwidgets.sphere.symmetry.rings import Ring
from dirwidgets.sphere.vmf import concentration

#: Above this q, the squared error on the sphere comes from places near the poles that hold no data,
#: so the error of the colatitude's own density takes its place.
MOST_SPHERICAL_Q = 10

_STEPS = 8
_GRADING = 0.08


class Mesh:
    """Cells of colatitude, narrow where the rising `knots` crowd but no narrower than `finest`.

    For axial data they end at the equator, which reflects.
    """

    def __init__(self, knots: Floats, finest: float, q: int, axial: bool) -> None:
        self._q, self._axial = q, axial
        self.edges = _graded_edges(knots, finest, np.pi / 2 if axial else np.pi)
        self.centres, widths = (self.edges[:-1] + self.edges[1:]) / 2, np.diff(self.edges)
        sizes = log_parallel(q, self.centres)
        self._volumes = widths * (np.exp(sizes) * (1 + axial) if q <= MOST_SPHERICAL_Q else 1)
        # Scharfetter and Gummel's rates stay positive however strong the drift to the equator.
        drift, gaps = np.diff(sizes), np.diff(self.centres)
        self._onwards = 1 / (exprel(-drift) * gaps * widths[:-1])
        self._back = 1 / (exprel(drift) * gaps * widths[1:])
        self._leaving = np.append(self._onwards, 0) + np.append(0, self._back)

    def masses_of(self, log_density: Floats) -> Floats:
        """The cells' masses for a log density at their centres, which need not be normalised."""
        logs = log_density + log_parallel(self._q, self.centres)
        return softmax(logs + np.log(np.diff(self.edges)))

    def time(self, h: float) -> float:
        """How long diffusion takes to smooth as much as the bandwidth h."""
        return -math.log1p(-mean_gap(self._q, h**-2)) / self._q

    def diffused(self, masses: Floats, time: float) -> Floats:
        """The cells' masses after this time, by a few implicit steps."""
        step = time / _STEPS
        *factors, _ = dgttrf(-step * self._onwards, 1 + step * self._leaving, -step * self._back)
        for _ in range(_STEPS):
            masses, _ = dgttrs(*factors, masses)
        return masses

    def bandwidth(self, time: float) -> float:
        """The inverse of `time`."""
        return max(concentration(self._q, -math.expm1(-self._q * time)), 1e-300) ** -0.5

    def mise(self, masses: Floats, twice: float, size: float) -> float:
        """The mean integrated squared error of smoothing `size` draws from these masses.

        The smoothing is that which, done two times over, has the bandwidth `twice`.
        """
        time, q = self.time(twice) / 2, self._q
        smoothed = self.diffused(masses, time)
        if q <= MOST_SPHERICAL_Q:
            # The integral of a ring's square is the crest of the ring that is smoothed twice.
            ring = Ring(VMF, q, twice, self._axial)
            roughness = float(masses @ np.exp(ring.log(self.centres, self.centres)))
        else:
            roughness = math.sqrt(q / (-4 * math.pi * math.expm1(-2 * q * time)))
        variance = (roughness - (smoothed**2 / self._volumes).sum()) / size
        return float(((smoothed - masses) ** 2 / self._volumes).sum() + variance)


def _graded_edges(knots: Floats, finest: float, end: float) -> Floats:
    """Halve cells until each is narrower than the spacing of the knots nearby allows."""
    knots = np.concatenate([[0.0], knots, [end]])
    gaps = np.diff(knots)
    sizes = np.clip(np.minimum(np.append(gaps, end), np.append(end, gaps)), finest, np.pi / 200)
    rising = np.minimum.accumulate(sizes - _GRADING * knots)
    falling = np.minimum.accumulate((sizes + _GRADING * knots)[::-1])[::-1]
    width, starts, edges = end / 64, np.arange(64) * (end / 64), [np.array([end])]
    while len(starts):
        middles = starts + width / 2
        after = np.searchsorted(knots, middles)
        allowed = np.minimum(
            rising[after - 1] + _GRADING * middles, falling[after] - _GRADING * middles
        )
        wide = width > np.minimum(allowed, np.pi / 200)
        edges.append(starts[~wide])
        width, starts = width / 2, np.append(starts[wide], middles[wide])
    return np.sort(np.concatenate(edges))
