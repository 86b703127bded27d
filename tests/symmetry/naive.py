"""Plain twins of the rotasymmetric estimator. They share no code with the package."""

import numpy as np
from scipy.integrate import quad
from scipy.special import gammaln, hyp0f1, ive, logsumexp


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def pole(q):
    return np.eye(q + 1)[-1]


def on_meridian(q, angles):
    """Unit vectors at these angles from `pole`."""
    return np.outer(np.sin(angles), np.eye(q + 1)[0]) + np.outer(np.cos(angles), pole(q))


def around_pole(q, angles, rng):
    """Unit vectors at these angles from `pole`, spread evenly around it."""
    signs = unit(rng.normal(size=(len(angles), q)))
    return np.column_stack([np.sin(angles)[:, None] * signs, np.cos(angles)])


def log_area(q):
    return np.log(2) + (q + 1) / 2 * np.log(np.pi) - gammaln((q + 1) / 2)


def log_peak(q, kappa):
    nu, large = (q - 1) / 2, np.maximum(kappa, 1.0)
    by_series = kappa - log_area(q) - np.log(hyp0f1(nu + 1, np.minimum(kappa, 1.0) ** 2 / 4))
    by_bessel = nu * np.log(large) - (nu + 1) * np.log(2 * np.pi) - np.log(ive(nu, large))
    return np.where(kappa < 1, by_series, by_bessel)


def log_rings(q, h, a, b):
    """The vMF ring at colatitudes a (rows) for centres b (columns)."""
    a, kappa = a[:, None], h**-2
    crest = log_peak(q, kappa) - log_peak(q - 1, kappa * np.sin(a) * np.sin(b)) - log_area(q - 1)
    return crest - 2 * kappa * np.sin((a - b) / 2) ** 2


def log_estimate(q, h, a, b, weights=None):
    weights = np.ones(len(b)) if weights is None else weights
    return logsumexp(log_rings(q, h, a, b), b=weights / weights.sum(), axis=1)


def ring_by_quadrature(profile, support, q, h, a, b):
    """One ring of any kernel, for q ≥ 2."""

    def integral(function, end):
        return quad(function, 0, end, epsabs=0, epsrel=1e-12, limit=200)[0]

    def along(s):
        return profile((1 - np.cos(s)) / h**2) * np.sin(s) ** (q - 1)

    def around(u):
        gap = 1 - np.cos(a) * np.cos(b) - np.sin(a) * np.sin(b) * np.cos(u)
        return profile(gap / h**2) * np.sin(u) ** (q - 2)

    edge = max(1 - support * h**2, -1)
    last = (edge - np.cos(a) * np.cos(b)) / (np.sin(a) * np.sin(b))
    if last >= 1:
        return 0.0
    mean = integral(around, np.arccos(max(last, -1))) / integral(along, np.arccos(edge))
    return mean * np.exp(log_area(q - 2) - 2 * log_area(q - 1))


def mass(density, q, power=1, count=4000):
    """The integral of a power of a density that is symmetric about its own axis."""
    angles = np.pi * (np.arange(count) + 0.5) / count
    sizes = np.exp(log_area(q - 1)) * np.sin(angles) ** (q - 1)
    return density.link(np.cos(angles)) ** power @ sizes * np.pi / count
