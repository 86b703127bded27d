"""The mean integrated squared error (MISE) of the vMF kernel's estimators, by zonal series."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats, Seed
from dirwidgets.engine.constants import bessel_ratios, log_sphere_area
from dirwidgets.engine.zonal import log_multiplicities, zonal_polynomials
from dirwidgets.inputs.options import as_count, as_positive
from dirwidgets.inputs.points import as_direction
from dirwidgets.sphere.kernels import vmf_degree
from dirwidgets.sphere.radial import gap_of_angle
from dirwidgets.sphere.selection.search import minimise
from dirwidgets.sphere.symmetry.profiles import log_parallel
from dirwidgets.sphere.symmetry.rings import gauss_legendre
from dirwidgets.sphere.symmetry.rotasymmetrizer import rotasymmetrize, vmf_components
from dirwidgets.sphere.vmf import VonMisesFisher, gaps_from
from dirwidgets.threads import slices

_MOST_DEGREE = 3000
_MOST_Q = 200
_WIDEST = 30.0


@dataclass(frozen=True, repr=False)
class Optimum:
    """The bandwidth `h` with the least MISE, and that `mise`."""

    h: float
    mise: float

    def __repr__(self) -> str:
        return f"Optimum(h = {self.h:.4g}, mise = {self.mise:.4g})"


def sphere_mise(density: Any, h: ArrayLike, n: int, *, axis: Any = None) -> Any:
    """The MISE of the KDE of n draws from `density`, or with an `axis` that of the RKDE about it.

    `density` is a `VonMisesFisher` or a `Mixture` of them, and need not be symmetric: the error
    then includes what rotasymmetrizing destroys. `h` is one bandwidth or an array of them.

    Examples
    --------
    >>> cap = VonMisesFisher([0, 0, 1], 5)
    >>> round(sphere_mise(cap, 0.2270, 100), 6)
    0.020924
    >>> round(sphere_mise(cap, 0.1533, 100, axis=cap.mean), 6)
    0.006787
    """
    bandwidths = np.vectorize(as_positive, otypes=[float], excluded={1})(h, "h")
    error = _exact_error(density, as_count(n, "n"), axis, bandwidths.min(initial=_WIDEST))
    return (
        np.vectorize(error, otypes=[float])(bandwidths) if np.ndim(h) else error(bandwidths.item())
    )


def sphere_optimum(density: Any, n: int, *, axis: Any = None) -> Optimum:
    """The minimum of `sphere_mise` over the bandwidth."""
    n = as_count(n, "n")
    narrowest = _narrowest(density, n)
    return _minimum(_exact_error(density, n, axis, narrowest), narrowest)


def sphere_optimum_about_mean(
    density: VonMisesFisher, n: int, *, runs: int = 10_000, rng: Seed = None
) -> Optimum:
    """As `sphere_optimum`, for the RKDE about each sample's own mean direction, by simulation.

    Each of the `runs` samples has its integrated squared error computed exactly.
    """
    if not isinstance(density, VonMisesFisher):
        raise TypeError(f"density must be a VonMisesFisher, but is a {type(density).__name__}.")
    n, runs = as_count(n, "n", most=10**5), as_count(runs, "runs", most=10**6)
    q, rng, narrowest = density.q, np.random.default_rng(rng), _narrowest(density, n)
    degree = _degree([density], narrowest)
    truth, squares, products = bessel_ratios(q, density.kappa, degree), 0.0, 0.0
    for part in slices(runs, 2**19 // (n * max(degree, q))):
        x = np.asarray(density.sample(n * (part.stop - part.start), rng=rng)).reshape(-1, n, q + 1)
        axes = x.sum(axis=1)
        axes /= np.linalg.norm(axes, axis=1, keepdims=True)
        gaps = 1 - (x @ axes[:, :, np.newaxis]).ravel()
        moments = zonal_polynomials(q, degree, gaps).reshape(degree + 1, -1, n).mean(axis=2)
        tilts = zonal_polynomials(q, degree, gaps_from(density.mean_vector, axes))
        squares += (moments**2).sum(axis=1) / runs
        products += (moments * tilts).sum(axis=1) * truth / runs

    def error(h: float) -> float:
        kept = bessel_ratios(q, h**-2, degree)
        return _series(q, kept**2 * squares - 2 * kept * products + truth**2)

    return _minimum(error, narrowest)


def _exact_error(density: Any, n: int, axis: Any, narrowest: float) -> Callable[[float], float]:
    parts, shares = vmf_components(density)
    q, degree = parts[0].q, _degree(parts, narrowest)
    means = np.array([part.mean_vector for part in parts])
    strengths = np.array([bessel_ratios(q, part.kappa, degree) for part in parts]).T * shares

    def moments(about: Floats) -> Floats:
        """The mean of P_k(X·about)."""
        return (strengths * zonal_polynomials(q, degree, gaps_from(about, means))).sum(axis=1)

    power = sum(strengths[:, j] * moments(mean) for j, mean in enumerate(means))
    seen, second_moments = power, np.ones(degree + 1)
    if axis is not None:
        pole = as_direction(axis, q, "axis")
        angles, masses = _colatitude_rule(q, degree)
        masses *= np.exp(
            rotasymmetrize(density, pole).profile.log(angles) + log_parallel(q, angles)
        )
        seen = moments(pole) ** 2
        second_moments = np.zeros(degree + 1)
        for at in slices(len(angles), 1024):
            second_moments += (
                zonal_polynomials(q, degree, gap_of_angle(angles[at])) ** 2 @ masses[at]
            )

    # The square roots of the terms' weights stay within the range of floats.
    roots = np.exp((log_multiplicities(q, degree) - log_sphere_area(q)) / 2)
    destroyed = _series(q, np.maximum(power - seen, 0))
    signal, noise = roots * np.sqrt(np.array([seen, (second_moments - seen) / n]).clip(0))

    def error(h: float) -> float:
        kept = bessel_ratios(q, h**-2, degree)
        bias, deviation = (1 - kept) * signal, kept * noise
        return destroyed + float(bias @ bias + deviation @ deviation)

    return error


def _colatitude_rule(q: int, degree: int) -> tuple[Floats, Floats]:
    """Gauss panels on [0, π], close enough for the density times the square of a P_k."""
    places, weights = gauss_legendre(16)
    count = (3 * degree + q) // 4 + 1
    angles = np.pi / count * (np.arange(count)[:, np.newaxis] + places)
    return angles.ravel(), np.tile(weights * np.pi / count, count)


def _series(q: int, terms: Floats) -> float:
    """Σ d_k terms[k] / ω_q."""
    with np.errstate(divide="ignore"):
        logs = log_multiplicities(q, len(terms) - 1) - log_sphere_area(q) + np.log(np.abs(terms))
    return float(np.sign(terms) @ np.exp(logs))


def _degree(parts: Any, h: float) -> int:
    """Where the series may stop. Its terms are squares, so they fall as a wider kernel's do."""
    kappa, q = max(h**-2, *(part.kappa for part in parts)), parts[0].q
    if q > _MOST_Q:
        raise ValueError(f"density has q = {q:,}, but a MISE fits in a float only up to {_MOST_Q}.")
    if (7 + math.sqrt(q)) * math.sqrt(kappa / 2) > _MOST_DEGREE:
        raise ValueError(
            f"A kappa or 1/h² of {kappa:.3g} needs more than {_MOST_DEGREE:,} terms of the series. "
            "Use a wider density, a larger h or a smaller n."
        )
    return vmf_degree(q, math.sqrt(2 / kappa), 1e-12) + 8


def _narrowest(density: Any, n: int) -> float:
    """A bandwidth safely below the best one."""
    parts, _ = vmf_components(density)
    return 0.5 * n**-0.2 / math.sqrt(max(part.kappa for part in parts) + parts[0].q)


def _minimum(error: Callable[[float], float], narrowest: float) -> Optimum:
    h = minimise(error, narrowest, _WIDEST)
    return Optimum(h, error(h))
