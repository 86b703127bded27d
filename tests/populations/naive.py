"""Plain twins of the routines for sub-populations, comparisons and importance."""

import numpy as np
from scipy.spatial.distance import cdist


def kernel_matrix(a, b, covariance):
    root = np.linalg.inv(np.linalg.cholesky(covariance)).T
    distances = cdist(a @ root, b @ root, "sqeuclidean")
    return np.exp(-distances / 2) / np.sqrt(np.linalg.det(2 * np.pi * np.asarray(covariance)))


def pair_covariance(x):
    n, d = x.shape
    return 2 * (2 / (n * d)) ** (2 / (d + 2)) * np.atleast_2d(np.cov(x.T))


def overlaps(kernel, groups):
    """ψ for each two groups, with no row paired with itself."""
    member = np.eye(groups.max() + 1)[groups]
    distinct = 1 - np.eye(len(groups))
    return member.T @ (kernel * distinct) @ member / (member.T @ distinct @ member)


def information(kernel, groups):
    shares, psi = np.bincount(groups) / len(groups), overlaps(kernel, groups)
    return sum(
        share**2 * (psi[j, j] - 2 * psi[j] @ shares + shares @ psi @ shares)
        for j, share in enumerate(shares)
    )


def squared_distance(kernel, groups):
    psi = overlaps(kernel, groups)
    return psi[0, 0] + psi[1, 1] - 2 * psi[0, 1]


def importance(x, groups):
    """Q and Q/ψ of all the columns together, after sphering."""
    x = x @ np.linalg.inv(np.linalg.cholesky(np.atleast_2d(np.cov(x.T)))).T
    kernel = kernel_matrix(x, x, pair_covariance(x))
    q = information(kernel, groups)
    return q, q / kernel[~np.eye(len(x), dtype=bool)].mean()


def hochberg(pvalues, alpha):
    order = np.argsort(pvalues)
    passing = [j for j, at in enumerate(order) if pvalues[at] <= alpha / (len(order) - j)]
    return np.sort(order[: max(passing, default=-1) + 1])
