"""A kernel averaged around an axis, which makes of it a ring.

k(a, b) is the ring's density at colatitude a, for a kernel centred at colatitude b.
"""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine.constants import log_sphere_area, log_vmf_peak
from dirwidgets.sphere.kernels import EPANECHNIKOV, VMF, Kernel
from dirwidgets.sphere.radial import gap_of_angle
from dirwidgets.sphere.symmetry import chebyshev
from dirwidgets.sphere.symmetry.frame import folded

_PANELS_PER_UNIT, _TABLE_ORDER = 8, 8
_ENTRIES_PER_BLOCK = 2**15


@dataclass(frozen=True)
class Ring:
    """The rotasymmetrized kernel of bandwidth `h` on S^q.

    An `axial` ring is the mean of the rings at b and π − b. It takes angles up to π/2: `fold` them.
    """

    kernel: Kernel
    q: int
    h: float
    axial: bool = False

    @cached_property
    def width(self) -> float:
        """The kernel's standard deviation along a meridian, in radians, but at most 1."""
        return min(self.h * self.kernel.spread(self.q), 1.0)

    def fold(self, angles: Floats) -> Floats:
        """Colatitudes from the nearer pole, if the ring is axial."""
        return folded(angles, self.axial)

    def log(self, a: Floats, b: Floats) -> Floats:
        """log k(a, b), for arrays that broadcast."""
        sines = np.sin(a) * np.sin(b)
        gaps = [gap_of_angle(a - b)]
        if self.axial:
            gaps.append(gap_of_angle(np.pi - a - b))
        if self.kernel == VMF:
            logs = self._log_crest(sines) - gaps[0] / self.h**2
            if self.axial:
                logs += np.log(0.5 + 0.5 * np.exp(np.minimum(gaps[0] - gaps[1], 0) / self.h**2))
            return logs
        parts = [self._log_by_quadrature(each, sines) for each in gaps]
        return np.logaddexp(*parts) - math.log(2) if self.axial else parts[0]

    def reach(self, a: Floats, floor: Floats) -> Floats:
        """An angle from `a` beyond which log k(a, b) is below `floor`."""
        if self.kernel != VMF:
            return _angles_of(np.full(len(a), self.kernel.profile.support * self.h**2))
        reach = np.full(len(a), np.pi)
        for _ in range(2):  # the crest is highest for the b nearest to a pole
            to_pole = np.maximum(np.minimum(a, np.pi - a) - reach, 0)
            reach = _angles_of((self._log_crest(np.sin(a) * np.sin(to_pole)) - floor) * self.h**2)
        return reach

    def centres(self, b: Floats) -> Floats:
        """Where each ring's mass lies: towards the equator from b, and far so if q is large."""
        shrink = self.q * self.width**2 / 2
        if shrink > 1e-3:
            shrink = 1 - self.kernel.multipliers(self.q, self.h, 1)[1]
        return _angles_of(gap_of_angle(b) + shrink * np.cos(b))

    @cached_property
    def _log_norm(self) -> float:
        return self.kernel.log_norm(self.q, self.h)

    def _log_crest(self, sines: Floats) -> Floats:
        """The vMF kernel's log k(a, b), but for its fall with a − b. `sines` is sin a sin b."""
        kappa = self.h**-2
        table = _log_peak_table(self.q - 1, 32 * int(math.log1p(kappa) / 32 + 1))
        around = chebyshev.evaluate(table, _PANELS_PER_UNIT * np.log(1 + kappa * np.abs(sines)))
        return self._log_norm - log_sphere_area(self.q - 1) - around

    def _log_by_quadrature(self, gaps: Floats, sines: Floats) -> Floats:
        """The mean of the kernel over the angle u around the axis, where it is not zero."""
        nearest, stretch = gaps / self.h**2, 2 * np.abs(sines) / self.h**2
        if self.q == 1:
            sides = (self.kernel.log_profile(r) for r in (nearest, nearest + stretch))
            return np.logaddexp(*sides) + self._log_norm - math.log(2)
        ratio = log_sphere_area(self.q - 2) - log_sphere_area(self.q - 1)
        if self.kernel == EPANECHNIKOV:
            return _log_parabola(self.q, nearest, stretch) + (self._log_norm + ratio)
        logs = np.full(nearest.size, -np.inf)
        inside = np.flatnonzero(nearest < self.kernel.profile.support)
        step = max(_ENTRIES_PER_BLOCK // len(self._rule[0]), 1)
        for start in range(0, len(inside), step):
            block = inside[start : start + step]
            logs[block] = self._log_integral(nearest.take(block), stretch.take(block))
        return logs.reshape(nearest.shape) + (self._log_norm + ratio)

    def _log_integral(self, nearest: Floats, stretch: Floats) -> Floats:
        """log ∫ L(nearest + stretch sin²(u/2)) sin^(q−2) u du, from 0 to π."""
        profile, (places, weights) = self.kernel.profile, self._rule
        stretch = np.maximum(stretch, 1e-200)
        ends = _angles_of(2 * np.minimum(profile.support - nearest, stretch) / stretch)
        if profile.support > 1e3:  # long tails: crowd the nodes into the core
            cores = 4 * self.kernel.spread(self.q) / np.sqrt(stretch)
            spans = np.arcsinh(ends / cores)
            steps = np.outer(places, spans)
            u, factors, ends = cores * np.sinh(steps), np.cosh(steps), cores * spans
        else:
            u, factors = np.outer(places, ends), np.ones(1)
        halves = np.sin(u / 2) ** 2
        values = profile.function(nearest + stretch * halves) * factors
        with np.errstate(divide="ignore"):
            if self.q == 2:
                return np.log(weights @ values * ends)
            logs = np.log(values) + (self.q / 2 - 1) * np.log(4 * halves * (1 - halves))
            top = np.maximum(logs.max(axis=0), -1e300)
            return np.log(weights @ np.exp(logs - top) * ends) + top

    @cached_property
    def _rule(self) -> tuple[Floats, Floats]:
        reach = math.sqrt(2 * self.kernel.profile.support)
        return gauss_legendre(int(12 + 2.4 * min(reach, 50) + 6 * math.sqrt(self.q)))


@lru_cache(maxsize=32)
def meridian_roughness(kernel: Kernel, q: int) -> float:
    """ρ_q, the integral of the square of the kernel's one-dimensional marginal."""
    ring = Ring(kernel, q, 1e-6)
    end = min(math.sqrt(2 * kernel.profile.support), 12 * kernel.spread(q))
    places, weights = gauss_legendre(200)
    logs = ring.log(np.pi / 2 + ring.h * end * places, np.array([np.pi / 2]))
    marginal = np.exp(logs + log_sphere_area(q - 1)) * ring.h
    return float(2 * end * weights @ marginal**2)


def _log_parabola(q: int, nearest: Floats, stretch: Floats) -> Floats:
    """The integral around the axis for L(r) = 1 − r, from a table by the angle where L ends."""
    height = np.maximum(1 - nearest, 1e-300)
    ends = _angles_of(2 * height / np.maximum(stretch, height))
    table = _parabola_table(q)
    logs = chebyshev.evaluate(table, ends * (len(table) / np.pi * (1 - 1e-15)))
    # Where L stays positive all the way round, its mean is its value half way down.
    logs += (q - 1) * np.log(ends) + np.log(np.maximum(height, 2 * height - stretch))
    return np.where(nearest < 1, logs, -np.inf)


@lru_cache(maxsize=32)
def _parabola_table(q: int) -> Floats:
    count = int(8 + 4 * math.sqrt(q))
    ends = np.maximum(np.pi / count * (np.arange(count)[:, np.newaxis] + chebyshev.nodes()), 1e-9)
    stretch = np.sin(ends.ravel() / 2) ** -2
    logs = Ring(EPANECHNIKOV, q, 1.0)._log_integral(0 * stretch, stretch).reshape(ends.shape)
    return (logs - (q - 1) * np.log(ends)) @ chebyshev.analysis()


def _angles_of(gaps: Floats) -> Floats:
    return 2 * np.arcsin(np.sqrt(np.clip(gaps / 2, 0, 1)))


@lru_cache(maxsize=32)
def gauss_legendre(count: int) -> tuple[Floats, Floats]:
    """The nodes and weights of Gauss's rule on [0, 1]."""
    places, weights = np.polynomial.legendre.leggauss(count)
    return (places + 1) / 2, weights / 2


@lru_cache(maxsize=32)
def _log_peak_table(q: int, end: int) -> Floats:
    """ℓ_q(κ) on equal panels of log(1 + κ), which is several times quicker than its series."""
    places = np.arange(end * _PANELS_PER_UNIT)[:, np.newaxis] + chebyshev.nodes(_TABLE_ORDER)
    return log_vmf_peak(q, np.expm1(places / _PANELS_PER_UNIT)) @ chebyshev.analysis(_TABLE_ORDER)
