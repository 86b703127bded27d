"""Kernels on the sphere: c L((1 − x·y)/h²), with c such that the mass is 1."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, TypeAlias

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine import radial_kernels
from dirwidgets.engine.constants import bessel_ratios, log_vmf_peak
from dirwidgets.engine.zonal import log_multiplicities
from dirwidgets.inputs.options import as_choice, as_positive
from dirwidgets.sphere.radial import RadialLaw, gap_of_angle

LEAST_BANDWIDTH = 1e-14

#: A user's L is examined at these r.
_PROBES = np.concatenate([[0.0], np.geomspace(1e-6, 1e30, 2000)])
#: Its series is examined up to this many radians of phase across its spread.
_MOST_WAVES, _MOST_TESTED_DEGREE = 40, 20_000


@dataclass(frozen=True)
class Kernel:
    """A profile L ≥ 0 and what follows from it on S^q at bandwidth h.

    `profile` is what :class:`~dirwidgets.engine.pairs.PairSums` takes as its kernel.
    """

    name: str
    profile: radial_kernels.Profile

    def __repr__(self) -> str:
        return f"Kernel({self.name})"

    def log_profile(self, r: Floats) -> Floats:
        """log L(r), which is −inf outside the support."""
        inside = r < self.profile.support
        with np.errstate(divide="ignore"):
            return np.where(inside, np.log(self.profile.function(np.where(inside, r, 0))), -np.inf)

    def reach(self, q: int) -> float:
        """The r beyond which the kernel has no mass worth counting."""
        return self.profile.support

    def radial_law(self, q: int, h: float) -> RadialLaw:
        """The law of the angle from the centre."""
        return _radial_law(self, q, h)

    def log_norm(self, q: int, h: float) -> float:
        """log c."""
        return self.radial_law(q, h).log_norm

    def multipliers(self, q: int, h: float, degree: int) -> Floats:
        """β_k for k = 0, …, degree: smoothing multiplies the harmonics of degree k by β_k."""
        return self.radial_law(q, h).multipliers(degree)

    def degree(self, q: int, h: float, tolerance: float) -> int | None:
        """The degree beyond which the series holds under `tolerance` of the peak.

        None if the kernel is too rough for that to happen soon.
        """
        most = 16 + int(_MOST_WAVES / (h * self.spread(q)))
        if most > _MOST_TESTED_DEGREE or self == EPANECHNIKOV:
            return None
        terms = np.abs(self.multipliers(q, h, most)) * np.exp(log_multiplicities(q, most))
        degree = _last_needed(terms, tolerance)
        return degree if degree < 0.8 * most else None

    def draw_gaps(self, q: int, h: float, count: int, rng: np.random.Generator) -> Floats:
        """1 − x·y for random draws x from the kernel around y."""
        return gap_of_angle(self.radial_law(q, h).quantiles(rng.random(count)))

    def spread(self, q: int) -> float:
        """The standard deviation along one axis, in units of a small h: √(2b_q/q)."""
        return _flat_constants(self, q)[0]

    def log_roughness(self, q: int) -> float:
        """log v_q: for small h the estimate's variance is v_q f/(n h^q)."""
        return _flat_constants(self, q)[1]

    def equivalent(self, q: int) -> float:
        """The ratio of this kernel's best bandwidth to the vMF kernel's, in large samples."""
        log_ratio = self.log_roughness(q) - VMF.log_roughness(q) - 4 * math.log(self.spread(q))
        return math.exp(log_ratio / (q + 4))


class _VonMisesFisherKernel(Kernel):
    """L(r) = exp(−r), for which everything has a closed form."""

    def log_profile(self, r: Floats) -> Floats:
        return -r

    def reach(self, q: int) -> float:
        return q / 2 + 7 * math.sqrt(q) + 40

    def log_norm(self, q: int, h: float) -> float:
        return log_vmf_peak(q, h**-2)

    def multipliers(self, q: int, h: float, degree: int) -> Floats:
        return bessel_ratios(q, h**-2, degree)

    def degree(self, q: int, h: float, tolerance: float) -> int:
        return vmf_degree(q, h, tolerance)

    def draw_gaps(self, q: int, h: float, count: int, rng: np.random.Generator) -> Floats:
        """Wood's (1994) rejection method, written in 1 − x·y so that nothing cancels."""
        kappa = h**-2
        if q == 2:  # the gap is then a truncated exponential
            return np.log1p(rng.random(count) * math.expm1(-2 * kappa)) / -kappa
        b = q / (2 * kappa + math.hypot(2 * kappa, q))
        typical, gaps = 2 * b / (1 + b), np.empty(0)
        while (missing := count - len(gaps)) > 0:
            one, other = rng.standard_gamma(q / 2, (2, int(1.5 * missing) + 8))
            tried = 2 * b * one / (other + b * one)
            ratio = (typical + tried * (1 - typical)) / (typical * (2 - typical))
            log_chance = kappa * (typical - tried) + q * np.log(ratio)
            kept = tried[rng.standard_exponential(len(tried)) >= -log_chance]
            gaps = np.concatenate([gaps, kept[:missing]])
        return gaps

    def spread(self, q: int) -> float:
        return 1.0

    def log_roughness(self, q: int) -> float:
        return -q / 2 * math.log(4 * math.pi)


VMF: Kernel = _VonMisesFisherKernel("vmf", radial_kernels.GAUSSIAN)
EPANECHNIKOV = Kernel("epanechnikov", radial_kernels.EPANECHNIKOV)

KernelLike: TypeAlias = str | Kernel | Callable[[Floats], Floats]


def as_kernel(kernel: KernelLike) -> Kernel:
    """A kernel from its name, or from a function L of r = (1 − x·y)/h²."""
    if isinstance(kernel, Kernel):
        return kernel
    if not callable(kernel):
        named = {each.name: each for each in (VMF, EPANECHNIKOV)}
        return named[as_choice(kernel, "kernel", named)]
    try:
        _evaluate(kernel, _PROBES)
    except (TypeError, ValueError):  # written for one number at a time
        function = partial(_evaluate_each, kernel)
    else:
        function = partial(_evaluate, kernel)
    values = function(_PROBES)
    # Products such as r**9 * exp(-r) overflow to NaN long after they have reached zero.
    values = values[: np.flatnonzero(values > 0).max(initial=0) + 2]
    _check_profile(values)
    last = len(values) - 1
    support = (
        math.inf if values[last] else _end_of_support(function, _PROBES[last - 1], _PROBES[last])
    )
    return Kernel(getattr(kernel, "__name__", "custom"), radial_kernels.Profile(function, support))


def as_bandwidth(bandwidth: Any) -> float:
    """A number h that unit vectors in floating point can resolve."""
    h = as_positive(bandwidth, "bandwidth")
    if not LEAST_BANDWIDTH <= h <= 1 / LEAST_BANDWIDTH:
        raise ValueError(
            f"bandwidth must lie between {LEAST_BANDWIDTH:g} and {1 / LEAST_BANDWIDTH:g}, but is "
            f"{h:g}. It is the kernel's width in radians, 1/√kappa."
        )
    return h


def vmf_degree(q: int, h: float, tolerance: float) -> int:
    """The degree beyond which the vMF kernel's series holds under `tolerance` of its peak."""
    bound = (math.sqrt(-2 * math.log(tolerance)) + math.sqrt(q) - 1) / h
    if q <= 2 and h < 0.02:
        return math.ceil(bound) + 2
    degree = math.ceil(bound) + 16
    with np.errstate(divide="ignore"):
        logs = np.log(bessel_ratios(q, h**-2, degree)) + log_multiplicities(q, degree)
    return _last_needed(np.exp(logs - logs.max()), tolerance)


def _last_needed(terms: Floats, tolerance: float) -> int:
    tails = np.cumsum(terms[::-1])
    return max(int((tails > tolerance * tails[-1]).sum()) - 1, 2)


@lru_cache(maxsize=64)
def _radial_law(kernel: Kernel, q: int, h: float) -> RadialLaw:
    return RadialLaw(kernel.log_profile, kernel.reach(q), q, h)


@lru_cache(maxsize=64)
def _flat_constants(kernel: Kernel, q: int) -> tuple[float, float]:
    """The spread and log roughness, from a bandwidth so small that the sphere is flat."""
    h, reach = 1e-7, min(kernel.reach(q), 1e6)
    law = RadialLaw(kernel.log_profile, reach, q, h)
    squared = RadialLaw(lambda r: 2 * kernel.log_profile(r), reach, q, h)
    # Two more dimensions multiply the integrand by a², and the constant in front by 2π/q.
    wider = RadialLaw(kernel.log_profile, reach, q + 2, h)
    variance = math.exp(law.log_norm - wider.log_norm) / (2 * math.pi)
    return math.sqrt(variance) / h, 2 * law.log_norm - squared.log_norm + q * math.log(h)


def _evaluate(function: Callable[[Floats], Any], r: Floats) -> Floats:
    with np.errstate(all="ignore"):
        return np.broadcast_to(np.asarray(function(r), dtype=np.float64), r.shape)


def _evaluate_each(function: Callable[[Any], Any], r: Floats) -> Floats:
    return _evaluate(np.vectorize(function, otypes=[np.float64]), r)


def _check_profile(values: Floats) -> None:
    wrong = ~np.isfinite(values) | (values < 0)
    if wrong.any():
        raise ValueError(
            f"kernel must be finite and never negative, but is {values[wrong][0]:g} at "
            f"r = {_PROBES[wrong.argmax()]:g}. Clip it, as in np.maximum(1 - r, 0)."
        )
    if not values[1:].any() or values[-1] > 1e-20 * values.max():
        raise ValueError(
            "kernel must be positive somewhere and fall towards zero as r grows, but does not. "
            "Give a function of r = (1 - x·y)/h² such as np.exp(-r)."
        )


def _end_of_support(function: Callable[[Floats], Floats], inside: float, outside: float) -> float:
    while inside < (middle := (inside + outside) / 2) < outside:
        inside, outside = (middle, outside) if function(np.array([middle]))[0] else (inside, middle)
    return float(outside)
