"""Directions, documents and errors for the regression benchmarks."""

import numpy as np
from scipy.sparse import csr_array

import dirwidgets as dw

WORDS, TOPICS = 1508, 20


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def uniform(rng, n, q=2):
    return unit(rng.normal(size=(n, q + 1)))


def two_clusters(rng, n, q=2, pull=2.0):
    """Two caps a quarter turn apart, each about 1/pull radians wide."""
    return unit(rng.normal(size=(n, q + 1)) + pull * np.eye(q + 1)[rng.integers(0, 2, n)])


def documents(rng, n):
    """Sparse unit vectors of about 80 words each, with Zipf frequencies; and each one's topic."""
    rates = rng.gamma(0.5, size=(TOPICS, WORDS)) / (np.arange(WORDS) + 20)
    topic = rng.integers(0, TOPICS, n)
    counts = rng.poisson(80 * (rates / rates.sum(axis=1, keepdims=True))[topic])
    return dw.Directions.from_vectors(csr_array(counts)).vectors, topic


def skewed_errors(rng, level):
    """Centred exponential errors, whose spread runs from ½ to 1½ as `level` does from −1 to 1."""
    return (1 + level / 2) * (rng.exponential(size=len(level)) - 1)
