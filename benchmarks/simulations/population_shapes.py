"""The densities on which the tests for sub-populations and differences are simulated."""

import numpy as np


def normal(rng, n, d):
    return rng.normal(size=(n, d))


def uniform(rng, n, d):
    return rng.uniform(size=(n, d))


def banana(rng, n, d):
    x = normal(rng, n, d)
    x[:, 1] = 0.5 * x[:, 1] + 0.5 * x[:, 0] ** 2
    return x


def ring(rng, n, d):
    """A thin circle, equally dense all the way round."""
    x, angles = 0.02 * normal(rng, n, d), rng.uniform(0, 2 * np.pi, n)
    x[:, :2] += np.column_stack([np.cos(angles), np.sin(angles)])
    return x


def exponential(rng, n, d):
    return rng.exponential(size=(n, d))


def lognormal(rng, n, d):
    return rng.lognormal(size=(n, d))


def heavy_tailed(rng, n, d):
    """Student's t with three degrees of freedom."""
    return normal(rng, n, d) / np.sqrt(rng.chisquare(3, size=(n, 1)) / 3)


def rounded(rng, n, d):
    """A normal rounded to whole standard deviations."""
    return normal(rng, n, d).round()


def two_normals(rng, n, d):
    """Equal halves, four standard deviations apart."""
    x = normal(rng, n, d)
    x[:, 0] += 4 * (rng.random(n) < 0.5)
    return x


def small_cluster(rng, n, d):
    """3% of the rows, half as widely spread as the rest, five standard deviations away."""
    x, apart = normal(rng, n, d), rng.random(n) < 0.03
    x[apart] = 0.5 * x[apart] + 5 / d**0.5
    return x


def small_wide_cluster(rng, n, d):
    """3% of the rows, as widely spread as the rest, six standard deviations away."""
    x = normal(rng, n, d)
    x[rng.random(n) < 0.03] += 6 / d**0.5
    return x
