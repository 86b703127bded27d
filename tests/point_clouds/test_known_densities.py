"""Normal densities, their exact errors, and Taylor polynomials."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import multivariate_normal

import dirwidgets as dw
from dirwidgets.euclidean import mise
from tests.point_clouds import twins

COV = np.array([[2, -0.6, 0.1], [-0.6, 1, 0.3], [0.1, 0.3, 0.5]])
MEAN = np.array([1.0, -2, 0.5])
PAIR = dw.Mixture([dw.Normal([0, 0], COV[:2, :2]), dw.Normal([2, 1], 0.3)], [2, 1])


def test_the_normal_density_and_its_derivatives(rng):
    normal, points = dw.Normal(MEAN, COV), MEAN + rng.normal(size=(9, 3))
    assert_allclose(normal.logpdf(40 * points), multivariate_normal(MEAN, COV).logpdf(40 * points))
    assert_allclose(normal.pdf(points), multivariate_normal(MEAN, COV).pdf(points))
    for order in range(5):
        expected = twins.derivative(MEAN[np.newaxis], points, COV, order)
        assert_allclose(normal.derivative(points, order), expected, atol=1e-12)


def test_normal_draws_levels_and_marginals():
    normal = dw.Normal(MEAN, COV)
    draws = normal.sample(100_000, rng=0)
    assert (normal.pdf(draws) > normal.level(0.8)).mean() == pytest.approx(0.8, abs=0.005)
    assert_allclose(np.cov(draws[:, [2, 0]].T), normal.marginal([2, 0]).cov, atol=0.03)
    assert repr(dw.Normal(3, 4)) == "Normal(mean=[3], cov=[[4]])"


@pytest.mark.parametrize(("mean", "cov"), [([0, np.nan], 1), ([], 1), ([0, 0], -1), ([0, 0], COV)])
def test_bad_normal_densities_are_refused(mean, cov):
    with pytest.raises(ValueError, match=r"(mean|cov) must"):
        dw.Normal(mean, cov)


@pytest.mark.parametrize("r", [0, 1, 2])
def test_ise_is_the_integral_of_the_squared_error(r, rng):
    x, H, weights = PAIR.sample(20, rng=0), np.array([[0.5, 0.1], [0.1, 0.3]]), rng.random(20)
    nodes = np.mgrid[-9:9:0.25, -9:9:0.25].reshape(2, -1).T
    errors = twins.derivative(x, nodes, H, r, weights)
    for part, share in zip(PAIR.components, PAIR.weights, strict=True):
        errors -= share * twins.derivative(part.mean[np.newaxis], nodes, part.cov, r)
    found = mise.ise(PAIR, dw.KDE(x, H, weights=weights), derivative=r)
    assert found == pytest.approx((errors**2).sum() / 16, rel=1e-8)


def test_mise_is_the_mean_of_ise():
    errors = [mise.ise(PAIR, dw.KDE(PAIR.sample(50, rng=seed), 0.5)) for seed in range(150)]
    assert np.mean(errors) == pytest.approx(mise.mise(PAIR, 0.5, 50), abs=3 * np.std(errors) / 12)


@pytest.mark.parametrize("r", [0, 1, 2])
def test_the_asymptotic_optimum_for_a_normal_density_is_the_normal_scale(r):
    H = mise.optimal_bandwidth(dw.Normal(MEAN, COV), 500, criterion="amise", derivative=r)
    assert_allclose(H, (4 / (500 * (5 + 2 * r))) ** (2 / (7 + 2 * r)) * COV, rtol=1e-8)


def test_a_diagonal_optimum_is_no_better_than_the_full_one():
    full, diagonal = (mise.optimal_bandwidth(PAIR, 200, diagonal=each) for each in (False, True))
    assert diagonal[0, 1] == 0
    errors = [mise.mise(PAIR, H, 200) for H in (full, diagonal, diagonal * [1.02, 0.98])]
    assert errors == sorted(errors)


def test_exact_errors_need_a_normal_truth():
    with pytest.raises(TypeError, match="Normal or a Mixture"):
        mise.mise(dw.VonMisesFisher([1, 0], 2), 0.3, 10)


@pytest.mark.parametrize("density", [PAIR, dw.KDE(twins.cloud("normal", 30, 2), 0.8)], ids=repr)
@pytest.mark.parametrize("order", [0, 1, 2, 4])
def test_the_taylor_remainder_shrinks_at_the_next_order(density, order):
    centre = np.array([0.6, -0.3])
    points = centre + np.outer([0.02, 0.01], [1, 0.4])
    remainders = density.pdf(points) - dw.taylor_polynomial(density, centre, order)(points)
    assert np.log2(remainders[0] / remainders[1]) == pytest.approx(order + 1, abs=0.15)


def test_the_taylor_polynomial_of_a_quadratic_vector_function_is_itself(rng):
    # (xy, x² + 3y) about (1, 2), stacked component by component.
    polynomial = dw.taylor_polynomial([[2, 7], [2, 1, 2, 3], [0, 1, 1, 0, 2, 0, 0, 0]], [1, 2])
    x, y = rng.normal(size=(2, 6))
    assert_allclose(polynomial(np.column_stack([x, y])), np.column_stack([x * y, x * x + 3 * y]))


def test_derivatives_of_the_wrong_length_are_refused():
    with pytest.raises(ValueError, match="order 2 must be 4 finite numbers"):
        dw.taylor_polynomial([1, [1, 2], [1, 2, 4]], [0, 0])
