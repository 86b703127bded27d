"""Plain twins of the local fit and the test statistic, sharing no code with the package."""

import numpy as np
from scipy.linalg import null_space
from scipy.special import ive, softmax


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def directions(rng, n, q, pull=0.0):
    """Uniform on the sphere, or pulled towards the first axis."""
    return unit(rng.normal(size=(n, q + 1)) + pull * np.eye(q + 1)[0])


def local_operator(x, point, h, degree, weights=1.0):
    """The rows that turn responses into the fitted value and, for a plane, the gradient."""
    root = np.sqrt(softmax(x @ point / h**2 + np.log(weights)))
    basis = null_space(point[np.newaxis])[:, : degree * len(point)]
    design = np.column_stack([np.ones(len(x)), x @ basis])
    operator = np.linalg.pinv(design * root[:, np.newaxis]) * root
    return operator[0], basis @ operator[1:]


def centred_fit(x, y, point, h, degree):
    """The fitted value and slope from offsets to the point, which keep their digits at tiny h."""
    offsets, basis = x - point, null_space(point[np.newaxis])[:, : degree * len(point)]
    root = np.exp(-(offsets**2).sum(axis=1) / (4 * h * h))
    design = np.column_stack([np.ones(len(x)), offsets @ basis / h])
    value, *slope = np.linalg.lstsq(design * root[:, np.newaxis], y * root)[0]
    return value, basis @ slope / h


def local_weights(x, points, h, degree, weights=1.0):
    return np.array([local_operator(x, point, h, degree, weights)[0] for point in points])


def quadrature(q, count):
    """Equal steps on the circle; on S², Gauss–Legendre in height by equal steps."""
    turn = 2 * np.pi * np.arange(2 * count) / (2 * count)
    if q == 1:
        return np.column_stack([np.cos(turn), np.sin(turn)]), np.full(len(turn), np.pi / count)
    heights, areas = np.polynomial.legendre.leggauss(count)
    z, turn = (each.ravel() for each in np.meshgrid(heights, turn, indexing="ij"))
    across = np.sqrt(1 - z * z)
    nodes = np.column_stack([across * np.cos(turn), across * np.sin(turn), z])
    return nodes, np.repeat(areas, 2 * count) * np.pi / count


def density(x, points, h):
    order, kappa = x.shape[1] / 2 - 1, h**-2
    peak = kappa**order / ((2 * np.pi) ** (order + 1) * ive(order, kappa))
    return peak * np.exp(kappa * (points @ x.T - 1)).mean(axis=1)


def statistic(x, residuals, h, degree, nodes, areas):
    smoothed = local_weights(x, nodes, h, degree) @ residuals
    return (areas * density(x, nodes, h)) @ smoothed**2
