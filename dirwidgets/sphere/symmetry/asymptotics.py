"""The leading terms of the bias and variance of the KDE and the RKDE, and their constants."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats
from dirwidgets.engine.constants import log_sphere_area
from dirwidgets.inputs.options import as_count, as_positive
from dirwidgets.inputs.points import as_direction, as_unit_vectors
from dirwidgets.sphere.kernels import KernelLike, as_kernel
from dirwidgets.sphere.symmetry.density import RotasymmetricDensity
from dirwidgets.sphere.symmetry.frame import colatitudes, compose
from dirwidgets.sphere.symmetry.profiles import log_parallel
from dirwidgets.sphere.symmetry.rings import meridian_roughness
from dirwidgets.sphere.symmetry.rotasymmetrizer import (
    is_vmf_mixture,
    rotasymmetrize,
    vmf_components,
)
from dirwidgets.sphere.tangents import tangent_frames
from dirwidgets.sphere.vmf import VonMisesFisher, exp_of_density, gaps_from
from dirwidgets.threads import slices

#: Beyond this q, the constants leave the range of floats.
_MOST_Q = 200
_ENTRIES_AT_ONCE = 2**16


def sphere_area(q: ArrayLike, *, log: bool = False) -> Any:
    """ω_q, the surface measure of S^q, for one q or an array of them; with `log`, its logarithm.

    Examples
    --------
    >>> sphere_area([0, 1, 2, 6]).round(4)
    array([ 2.    ,  6.2832, 12.5664, 33.0734])
    """
    one = np.vectorize(lambda each: log_sphere_area(as_count(each, "q", least=0)), otypes=[float])
    areas = one(q) if log else np.exp(one(q))
    return areas if np.ndim(q) else float(areas)


@dataclass(frozen=True, repr=False)
class KernelConstants:
    """What a kernel L contributes to the estimators' error on S^q, as h → 0.

    Attributes
    ----------
    mass
        λ_q: the integral of L((1 − x·y)/h²) over the sphere is about λ_q h^q.
    b
        The bias is about (b/q) h² Δf.
    v
        The KDE's variance is about v f/(n h^q).
    rho
        The RKDE's variance is about ρ f/(n h), divided by the size of the parallel.
    """

    mass: float
    b: float
    v: float
    rho: float

    def __repr__(self) -> str:
        return f"KernelConstants({', '.join(f'{k} = {v:.5g}' for k, v in vars(self).items())})"


def kernel_constants(q: int, kernel: KernelLike = "vmf") -> KernelConstants:
    """The constants of "vmf", "epanechnikov" or a function L.

    Examples
    --------
    >>> kernel_constants(2, "epanechnikov")
    KernelConstants(mass = 3.1416, b = 0.33333, v = 0.21221, rho = 0.46581)
    """
    q, kernel, h = as_count(q, "q", most=_MOST_Q), as_kernel(kernel), 1e-7
    return KernelConstants(
        math.exp(-kernel.log_norm(q, h) - q * math.log(h)),
        q * kernel.spread(q) ** 2 / 2,
        math.exp(kernel.log_roughness(q)),
        meridian_roughness(kernel, q),
    )


def asymptotic_bias(
    density: Any, points: Any, h: float, *, axis: Any = None, kernel: KernelLike = "vmf"
) -> Floats:
    """The KDE's bias at each point, (b/q) h² Δf, or with an `axis` that of the RKDE about it.

    `density` is anything that `rotasymmetrize` takes. Where it is not symmetric about the axis, the
    RKDE's bias includes R f − f, which no bandwidth removes.
    """
    points, pdf = _checked(density, points)
    q, h = points.shape[1] - 1, as_positive(h, "h")
    factor = (as_kernel(kernel).spread(q) * h) ** 2 / 2
    if axis is None and is_vmf_mixture(density):
        parts = zip(*vmf_components(density), strict=True)
        return reduce(np.add, (factor * w * _vmf_laplacian(part, points) for part, w in parts))
    smoothed = pdf if axis is None else rotasymmetrize(density, as_direction(axis, q, "axis")).pdf
    width = _about_any_axis(density, q).width
    values, laplacian = smoothed(points), np.empty(len(points))
    for at in slices(len(points), _ENTRIES_AT_ONCE // (q + 1) ** 2):
        laplacian[at] = _laplacian(smoothed, points[at], values[at], width / 20)
    destroyed = 0 if axis is None else values - pdf(points)
    return destroyed + factor * laplacian


def asymptotic_variance(
    density: Any, points: Any, h: float, n: int, *, axis: Any = None, kernel: KernelLike = "vmf"
) -> Floats:
    """The KDE's variance at each point, (C f − f²)/n, or with an `axis` that of the RKDE.

    For the KDE, C = v/h^q. For the RKDE, f is rotasymmetrized and C is ρ/h divided by the size of
    the parallel, but never more than the KDE's, which is its value at the poles.
    """
    points, pdf = _checked(density, points)
    q, h, kernel = points.shape[1] - 1, as_positive(h, "h"), as_kernel(kernel)
    logs = np.array([kernel.log_roughness(q) - q * math.log(h)])
    if axis is not None:
        pole = as_direction(axis, q, "axis")
        pdf, angles = rotasymmetrize(density, pole).pdf, colatitudes(points, pole)
        away = math.log(meridian_roughness(kernel, q) / h) - log_parallel(q, angles)
        logs = np.where(np.sin(angles) < 1e-12, logs, np.minimum(logs, away))
    values, n = pdf(points), as_count(n, "n")
    variances = np.maximum(exp_of_density(logs) - values, 0)
    variances *= values
    return np.divide(variances, n, out=variances)


def _checked(density: Any, points: Any) -> tuple[Floats, Callable[[Floats], Floats]]:
    """The points, and the density as a function of them."""
    first = getattr(density, "components", [density])[0]
    points = as_unit_vectors(points, getattr(first, "q", None))
    if is_vmf_mixture(density):
        return points, density.pdf
    return points, _about_any_axis(density, points.shape[1] - 1).source.pdf


def _about_any_axis(density: Any, q: int) -> RotasymmetricDensity:
    return rotasymmetrize(density, np.arange(1.0, q + 2))


def _vmf_laplacian(density: VonMisesFisher, points: Floats) -> Floats:
    gaps, kappa = gaps_from(density.mean_vector, points), density.kappa
    return density.pdf(points) * kappa * (kappa * gaps * (2 - gaps) - density.q * (1 - gaps))


def _laplacian(
    function: Callable[[Floats], Floats], points: Floats, values: Floats, step: float
) -> Floats:
    """The sum of five-point second differences along q perpendicular great circles."""
    m, d = points.shape
    tangents = np.ascontiguousarray(tangent_frames(points).transpose(0, 2, 1))
    angles = step * np.array([-2, -1, 1, 2]).reshape(4, 1, 1)
    around = function(compose(points, angles, tangents).reshape(-1, d))
    rises = around.reshape(4, d - 1, m).sum(axis=1) - (d - 1) * values
    return np.array([-1, 16, 16, -1]) @ rises / (12 * step**2)
