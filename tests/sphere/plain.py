"""Plain twins for the tests of densities on spheres. They share no code with the package."""

import numpy as np
from scipy.integrate import quad
from scipy.special import gammaln, logsumexp

PROFILES = {
    "vmf": lambda r: np.exp(-r),
    "epanechnikov": lambda r: np.maximum(1 - r, 0),
    "smooth": lambda r: (1 + r) * np.exp(-r),
    "box": lambda r: 1.0 * (r < 1),
}


def unit(vectors):
    vectors = np.asarray(vectors, dtype=float)
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def uniform(rng, n, q):
    return unit(rng.normal(size=(n, q + 1)))


def cluster(rng, n, centre, spread):
    return unit(unit(centre) + spread * rng.normal(size=(n, len(centre))))


def rotation(rng, q):
    return np.linalg.qr(rng.normal(size=(q + 1, q + 1))).Q


def kernel_option(name):
    """What to pass as ``kernel=``."""
    return name if name in ("vmf", "epanechnikov") else PROFILES[name]


def log_mass(kernel, q, h):
    support = 1 if kernel in ("epanechnikov", "box") else 80
    widest = 2 * np.arcsin(min(h * np.sqrt(support / 2), 1))

    def integrand(a):
        return PROFILES[kernel](2 * (np.sin(a / 2) / h) ** 2) * np.sin(a) ** (q - 1)

    ring = np.log(2) + q / 2 * np.log(np.pi) - gammaln(q / 2)
    return ring + np.log(quad(integrand, 0, widest, epsabs=0, epsrel=1e-12)[0])


def log_density(x, at, h, kernel="vmf", weights=None, axial=False):
    shares = np.ones(len(x)) if weights is None else np.asarray(weights, dtype=float)
    if axial:
        x, shares = np.vstack([x, -x]), np.tile(shares, 2)
    logs = []
    for point in np.asarray(at):
        r = ((x - point) ** 2).sum(axis=1) / (2 * h * h)
        with np.errstate(divide="ignore"):
            terms = -r if kernel == "vmf" else np.log(PROFILES[kernel](r))
        logs.append(logsumexp(terms + np.log(shares / shares.sum())))
    return np.array(logs) - log_mass(kernel, x.shape[1] - 1, h)


def density(*arguments, **options):
    return np.exp(log_density(*arguments, **options))


def assert_near_peak(actual, expected, tolerance, peak=0):
    np.testing.assert_allclose(actual, expected, rtol=0, atol=tolerance * max(expected.max(), peak))
