"""What the selectors minimise, for the r-th derivative of a density.

Every criterion is made of derivatives of Gaussian-smoothed densities. By the heat equation,
∂φ_H/∂H = ½ D²φ_H, so its gradient and Hessian in H are the same derivatives two and four orders up.
Tensors are held by their distinct entries, as in :mod:`dirwidgets.engine.tensors`.
"""

from collections.abc import Callable, Sequence

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine.tensors import (
    central_derivatives,
    kronecker_places,
    laplacian,
    multiplicities,
    split,
)
from dirwidgets.euclidean.newton import Criterion, Expansion

#: ψ_s(G) for some orders s: the mean of D^s φ_G over differences between two draws.
Functionals = Callable[[Floats, Sequence[int]], list[Floats]]


def normal_scale(n: float, d: int, r: int) -> float:
    """The multiple of its covariance that minimises the AMISE of a normal sample."""
    return (4 / (n * (d + 2 * r + 2))) ** (2 / (d + 2 * r + 4))


def normal_pilot(n: float, d: int, order: int) -> float:
    """The multiple of its covariance with which to estimate ψ of this order for a normal sample."""
    return 2 * (2 / (n * (d + order))) ** (2 / (d + order + 2))


def roughness(
    psi: Functionals, r: int, H: Floats, times: int, added: Floats | float = 0
) -> Expansion:
    """(−1)^r Δ^r ψ_0(times · H + added), as a function of H."""
    d, orders = len(H), (2 * r, 2 * r + 2, 2 * r + 4)
    value, second, fourth = (
        (-1) ** r * (times / 2) ** k * _full(laplacian(tensor, d, orders[k], r), d, 2 * k)
        for k, tensor in enumerate(psi(times * H + added, orders))
    )
    return Expansion(float(value), second, fourth)


def variance(H: Floats, n: float, r: int) -> Expansion:
    """The leading term of the integrated variance."""
    return (1 / n) * roughness(central_derivatives, r, H, 2)


def bias_form(psi: Floats, d: int, r: int) -> Floats:
    """From ψ of order 2r + 4, the matrix Q with vec(H)' Q vec(H) the leading squared bias."""
    return (-1) ** r / 4 * _full(laplacian(psi, d, 2 * r + 4, r), d, 4).reshape(d * d, d * d)


def amise(form: Floats, n: float, r: int) -> Criterion:
    """The asymptotic mean integrated squared error, given its `bias_form`."""

    def criterion(H: Floats) -> Expansion:
        pull = form @ H.ravel()
        bias = Expansion(
            float(pull @ H.ravel()), 2 * pull.reshape(H.shape), 2 * form.reshape(H.shape * 2)
        )
        return variance(H, n, r) + bias

    return criterion


def smoothed_cross_validation(psi: Functionals, pilot: Floats, n: float, r: int) -> Criterion:
    """The variance, plus the exact squared bias for the sample smoothed by half of `pilot`.

    A term free of H is left out.
    """
    return lambda H: (
        variance(H, n, r) + roughness(psi, r, H, 2, pilot) + -2 * roughness(psi, r, H, 1, pilot)
    )


def least_squares_cross_validation(psi: Functionals, n: float, r: int) -> Criterion:
    """An unbiased estimate of the error, but for a term free of H."""

    def criterion(H: Floats) -> Expansion:
        others = roughness(psi, r, H, 1) + (-1 / n) * roughness(central_derivatives, r, H, 1)
        return roughness(psi, r, H, 2) + (-2 * n / (n - 1)) * others

    return criterion


def pilot_bias(higher: Floats, d: int, order: int, n: float) -> Criterion:
    """The squared leading bias of the estimate of ψ of this order, given ψ two orders higher."""
    counts, smoothing = multiplicities(d, order), split(higher, d, order + 2).reshape(d * d, -1) / 2

    def criterion(G: Floats) -> Expansion:
        own, second, fourth = central_derivatives(G, (order, order + 2, order + 4))
        bias = own / n + G.ravel() @ smoothing
        slopes = split(second, d, order + 2).reshape(d * d, -1) / (2 * n) + smoothing
        bends = split(split(fourth, d, order + 4), d, order + 2) @ (counts * bias) / (4 * n)
        hessian = ((slopes * counts) @ slopes.T).reshape(bends.shape) + bends
        return Expansion(
            float(counts @ bias**2), 2 * (slopes @ (counts * bias)).reshape(d, d), 2 * hessian
        )

    return criterion


def scalar_pilot(higher: Floats, d: int, order: int, n: float) -> Floats:
    """The multiple of the identity that minimises `pilot_bias`."""
    a, b = central_derivatives(np.eye(d), [order])[0], laplacian(higher, d, order + 2)
    aa, ab, bb = (multiplicities(d, order) @ product for product in (a * a, a * b, b * b))
    m = d + order
    power = ((m - 2) * ab + np.sqrt(((m - 2) * ab) ** 2 + 8 * m * aa * bb)) / (2 * bb * n)
    return power ** (2 / (m + 2)) * np.eye(d)


def _full(tensor: Floats, d: int, order: int) -> Floats:
    return tensor[kronecker_places(d, order)].reshape((d,) * order)
