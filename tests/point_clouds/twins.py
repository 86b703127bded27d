"""Plain versions of the estimators, which share no code with the package, and awkward clouds."""

from itertools import product

import numpy as np
from scipy.linalg import eigh
from scipy.special import eval_hermitenorm, logsumexp


def _whitened_offsets(x, points, H):
    root = np.linalg.cholesky(H)
    offsets = np.asarray(points)[:, np.newaxis] - x
    log_norm = np.log(np.sqrt(2 * np.pi) * np.diag(root)).sum()
    return offsets @ np.linalg.inv(root).T, np.linalg.inv(root), log_norm


def derivative(x, points, H, order=0, weights=None):
    z, inverse, log_norm = _whitened_offsets(x, points, H)
    kernels, d = np.exp(-0.5 * (z**2).sum(axis=-1) - log_norm), len(H)
    columns, power = [], np.ones((1, 1))
    for axes in product(range(d), repeat=order):
        terms = kernels * (-1) ** order
        for axis in set(axes):
            terms = terms * eval_hermitenorm(axes.count(axis), z[..., axis])
        columns.append(np.average(terms, axis=1, weights=weights))
    for _ in range(order):
        power = np.kron(power, inverse)
    return np.stack(columns, axis=1) @ power


def logpdf(x, points, H):
    z, _, log_norm = _whitened_offsets(x, points, H)
    return logsumexp(-0.5 * (z**2).sum(axis=-1), axis=1) - log_norm - np.log(len(x))


def mean_shift(x, places, H, steps):
    for _ in range(steps):
        kernels = np.exp(-0.5 * (_whitened_offsets(x, places, H)[0] ** 2).sum(axis=-1))
        places = kernels @ x / kernels.sum(axis=1, keepdims=True)
    return places


def gap(A, B):
    """The greatest relative difference between two matrices' variances, in any direction."""
    return abs(eigh(np.array(A), np.array(B), eigvals_only=True) - 1).max()


def cloud(shape, n, d, seed=0):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(n, d))
    if shape == "clusters":
        x[: n // 3] = 0.5 * x[: n // 3] + 3
    elif shape == "outlier":
        x[7] = 1e6
    elif shape == "heavy tails":
        x /= abs(rng.normal(size=(n, 1)))
    elif shape == "far apart":
        x[: n // 2] += 1e4 * np.arange(1, d + 1)
    elif shape == "correlated":
        x[:, 1:] = x[:, :1] + 0.01 * x[:, 1:]
    else:
        assert shape == "normal"
    return x
