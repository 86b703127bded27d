"""A rotasymmetric density as a function of the colatitude alone."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property, partial, reduce

import numpy as np
from scipy.optimize import brentq
from scipy.special import xlogy

from dirwidgets._types import Flags, Floats
from dirwidgets.engine.constants import log_sphere_area
from dirwidgets.engine.zonal import log_multiplicities, zonal_series
from dirwidgets.sphere.kernels import VMF
from dirwidgets.sphere.radial import gap_of_angle
from dirwidgets.sphere.symmetry.chebyshev import interpolated
from dirwidgets.sphere.symmetry.rings import Ring
from dirwidgets.sphere.symmetry.zones import EXACT, Zones
from dirwidgets.sphere.vmf import exp_of_density

_BACKGROUND = np.linspace(0, np.pi, 129)
#: A ring's mass lies within this many widths of its centre.
_REACH = 7


class Profile(ABC):
    """A density on S^q at each colatitude. `width` is that of its narrowest features."""

    q: int
    width: float

    @abstractmethod
    def log(self, angles: Floats, tolerance: float = EXACT) -> Floats:
        """The log density at these colatitudes."""

    def values(self, angles: Floats, tolerance: float = EXACT) -> Floats:
        """The density at these colatitudes."""
        return exp_of_density(self.log(angles, tolerance))

    def nodes(self, steps: int, most: int) -> Floats:
        """About `most` rising colatitudes at most, with `steps` to a width where there is mass."""
        return np.linspace(0, np.pi, min(math.ceil(steps * np.pi / self.width), most) + 1)

    def log_level(self, mass: float) -> float:
        """The log of the height above which this share of the mass lies."""
        _, logs, masses = self._table
        low, high = np.minimum(logs[:-1], logs[1:]), np.maximum(logs[:-1], logs[1:])
        rises = np.maximum(high - low, 1e-300)

        def excess(level: float) -> float:
            return float(masses @ (np.clip(high - level, 0, rises) / rises) - mass * masses.sum())

        return brentq(excess, low.min() - 1, high.max(), xtol=1e-12)

    def quantiles(self, shares: Floats) -> Floats:
        """The colatitudes within which these shares of the mass lie."""
        angles, _, masses = self._table
        below = np.append(0, np.cumsum(masses))
        return np.interp(shares * below[-1], below, angles)

    def ridges(self) -> Floats:
        """The colatitudes at which the density has a local maximum, highest first."""
        angles, logs, _ = self._table
        before, after = np.append(logs[1], logs[:-1]), np.append(logs[1:], logs[-2])
        rise = logs - np.minimum(before, after)
        peaks = np.flatnonzero((logs > before) & (logs >= after) & (rise > 1e-11))
        peaks = peaks if len(peaks) else np.zeros(1, dtype=np.int64)  # a flat density
        low, high = angles[np.maximum(peaks - 1, 0)], angles[np.minimum(peaks + 1, len(angles) - 1)]
        for _ in range(4):
            tried = np.linspace(low, high, 9, axis=1)
            heights = self.log(tried.ravel()).reshape(tried.shape)
            best = tried[np.arange(len(peaks)), heights.argmax(axis=1)]
            step = (high - low) / 8
            low, high = np.maximum(best - step, 0), np.minimum(best + step, np.pi)
        return best[np.argsort(-heights.max(axis=1).round(9), kind="stable")]

    @cached_property
    def _table(self) -> tuple[Floats, Floats, Floats]:
        """Close colatitudes, the log density at each, and the mass between each and the next."""
        angles = self.nodes(64, 2**17)
        logs = self.log(angles)
        masses = zone_masses(angles, np.exp(logs + log_parallel(self.q, angles)))
        return angles, np.maximum(logs, logs[np.isfinite(logs)].min(initial=0) - 1), masses


class RingSum(Profile):
    """A weighted mean of rings, one for each of the colatitudes in `zones`, folded if axial."""

    def __init__(self, zones: Zones, ring: Ring) -> None:
        self.zones, self.ring = zones, ring
        self.q, self.width = ring.q, min(ring.width, ring.q**-0.5)

    def log(self, angles: Floats, tolerance: float = EXACT, power: int = 1) -> Floats:
        """With a `power`, the log of the mean of that power of the rings."""
        sums = partial(self.zones.log_sums, self.ring, tolerance=tolerance, power=power)
        slack = tolerance + 1e-15 / self.ring.width
        angles, logs = self.ring.fold(angles), np.full(len(angles), -np.inf)
        near = slice(None) if self.ring.kernel == VMF else self._within_support(angles)
        logs[near] = interpolated(sums, angles[near], self._may_span, lambda _: slack)
        return logs

    def nodes(self, steps: int, most: int) -> Floats:
        angles, cell = self.zones.angles, self.width
        distinct = np.append(np.flatnonzero(np.diff(np.floor(angles * (4 / cell)))), -1)
        centres = self.ring.centres(angles[distinct])
        if self.ring.axial:
            centres = np.append(centres, np.pi - centres[::-1])
        # Stretches with mass are laid end to end, stepped through evenly, and moved back.
        breaks = np.flatnonzero(np.diff(centres) > 2 * _REACH * cell)
        starts = np.maximum(centres[np.append(0, breaks + 1)] - _REACH * cell, 0)
        stops = np.minimum(centres[np.append(breaks, -1)] + _REACH * cell, np.pi)
        ends = np.cumsum(stops - starts)
        along = np.linspace(0, ends[-1], min(math.ceil(steps * ends[-1] / cell), most) + 1)
        stretch = np.searchsorted(ends, along)
        close = np.clip(stops[stretch] - (ends[stretch] - along), 0, np.pi)
        inside = np.searchsorted(starts, _BACKGROUND, "right") > np.searchsorted(stops, _BACKGROUND)
        return np.unique(np.concatenate([close, _BACKGROUND[~inside], [0, np.pi]]))

    def _within_support(self, angles: Floats) -> Flags:
        """Which colatitudes a ring of bounded support reaches. It is zero at the others."""
        reach, centres = self.ring.reach(np.zeros(1), np.zeros(1)) + 1e-15, self.zones.angles
        return np.searchsorted(centres, angles - reach) < np.searchsorted(centres, angles + reach)

    def _may_span(self, low: Floats, high: Floats) -> Flags:
        short = high - low <= 3 * self.ring.width
        if self.ring.kernel != VMF:
            return short
        angles = self.zones.angles
        return short | (np.searchsorted(angles, low) == np.searchsorted(angles, high))


class Blend(Profile):
    """A mixture of profiles."""

    def __init__(self, parts: Sequence[Profile], shares: Floats) -> None:
        self._parts = [(part, math.log(w)) for part, w in zip(parts, shares, strict=True) if w]
        self.q, self.width = parts[0].q, min(part.width for part, _ in self._parts)

    def log(self, angles: Floats, tolerance: float = EXACT) -> Floats:
        return reduce(np.logaddexp, (part.log(angles, tolerance) + w for part, w in self._parts))

    def nodes(self, steps: int, most: int) -> Floats:
        share = max(most // len(self._parts), 16)
        return reduce(np.union1d, (part.nodes(steps, share) for part, _ in self._parts))


class ZonalSeries(Profile):
    """Σ_k (d_k/ω_q) moments[k] P_k(cos a). Its error is relative to its peak, not to each value."""

    def __init__(self, q: int, width: float, moments: Floats) -> None:
        self.q, self.width = q, min(width, 1.0)
        scales = np.exp(log_multiplicities(q, len(moments) - 1) - log_sphere_area(q))
        self._coefficients = moments * scales

    def values(self, angles: Floats, tolerance: float = EXACT) -> Floats:
        return np.maximum(zonal_series(self.q, self._coefficients, gap_of_angle(angles)), 0)

    def log(self, angles: Floats, tolerance: float = EXACT) -> Floats:
        return np.log(self.values(angles) + 1e-300)


def log_projection(q: int, sines: Floats) -> Floats:
    """The log of the sphere's area per unit of cos a, given sin a: ω_(q−1) sin^(q−2) a."""
    return log_sphere_area(q - 1) + xlogy(q - 2, sines)


def log_parallel(q: int, angles: Floats) -> Floats:
    """The log of the size of the parallel at each colatitude: ω_(q−1) sin^(q−1) a."""
    return log_sphere_area(q - 1) + xlogy(q - 1, np.sin(angles))


def zone_masses(angles: Floats, per_radian: Floats) -> Floats:
    """The mass between each of these rising colatitudes and the next."""
    return (per_radian[:-1] + per_radian[1:]) / 2 * np.diff(angles)
