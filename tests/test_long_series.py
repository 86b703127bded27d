"""Series so long that rounding, and not the tolerance asked of FINUFFT, sets their accuracy."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import i0e

import dirwidgets as dw
from tests.regression.plain import local_weights


@pytest.fixture(scope="module")
def angles():
    return np.random.default_rng(0).uniform(0, 2 * np.pi, 2_000_000)


@pytest.fixture(scope="module")
def circle(angles):
    return np.column_stack([np.cos(angles), np.sin(angles)])


def test_a_narrow_kernel_on_the_line(angles):
    h = 1e-4
    sums = [np.exp(-0.5 * ((angles - at) / h) ** 2).mean() for at in angles[:3]]
    assert_allclose(dw.KDE(angles, h).pdf(angles)[:3] * h * np.sqrt(2 * np.pi), sums, rtol=1e-9)


def test_a_narrow_kernel_on_the_circle(circle):
    h = 3e-5
    sums = [np.exp(-0.5 * ((circle - at) ** 2).sum(axis=1) / h**2).mean() for at in circle[:3]]
    found = dw.DirectionalKDE(circle, h).pdf(circle)[:3]
    assert_allclose(found * 2 * np.pi * i0e(h**-2), sums, rtol=1e-9)


@pytest.mark.parametrize("h", [0.1, 5e-4])
def test_regression_on_the_circle(rng, circle, h):
    x = circle[:500_000]
    y = x[:, 0] + rng.normal(size=len(x))
    found = dw.DirectionalRegression(x, y, h).predict(x)[:3]
    assert_allclose(found, local_weights(x, x[:3], h, 1) @ y, rtol=0, atol=1e-6)
