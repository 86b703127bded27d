import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import eval_gegenbauer, ive

from dirwidgets.engine.constants import bessel_ratios, log_sphere_area, log_vmf_peak, mean_gap
from dirwidgets.engine.zonal import log_multiplicities, zonal_polynomials, zonal_series, zonal_sums
from tests.reference import cases


def test_log_peak_matches_seventy_digit_values():
    for case in cases("log_vmf_constant"):
        q, kappa, expected = case["q"], case["kappa"], case["log_C_plus_kappa"]
        actual = [log_vmf_peak(q, kappa), log_vmf_peak(q, np.array([[kappa]]))[0, 0]]
        assert_allclose(actual, expected, rtol=1e-13, atol=1e-13)


@pytest.mark.parametrize("q", [1, 2, 5, 40, 64, 66])
def test_log_peak_is_exact_where_its_two_formulas_meet(q):
    kappas, order = np.linspace(0.5, 40, 80), (q - 1) / 2
    expected = order * np.log(kappas / (2 * np.pi)) - np.log(2 * np.pi * ive(order, kappas))
    assert_allclose(log_vmf_peak(q, kappas), expected, rtol=0, atol=1e-12)


def test_two_points_and_areas():
    assert log_vmf_peak(0, 1.5) == pytest.approx(1.5 - np.log(2 * np.cosh(1.5)))
    assert_allclose(np.exp([log_sphere_area(q) for q in range(3)]), [2, 2 * np.pi, 4 * np.pi])


@pytest.mark.parametrize("q", [1, 2, 7])
@pytest.mark.parametrize("kappa", [0.1, 30, 1e4, 1e8])
def test_bessel_ratios(q, kappa):
    expected = ive((q - 1) / 2 + np.arange(301), kappa)
    assert_allclose(bessel_ratios(q, kappa, 300), expected / expected[0], rtol=0, atol=1e-11)


@pytest.mark.parametrize("q", [1, 3, 10])
@pytest.mark.parametrize("kappa", [2, 1900, 7000, 3e4, 1e15])
def test_mean_gap_keeps_its_relative_accuracy(q, kappa):
    with mpmath.workdps(40):
        expected = 1 - mpmath.besseli((q + 1) / 2, kappa) / mpmath.besseli((q - 1) / 2, kappa)
    assert mean_gap(q, kappa) == pytest.approx(float(expected), rel=1e-9, abs=0)


@pytest.mark.parametrize("q", [1, 2, 6])
def test_zonal_polynomials_sums_and_series(q, rng):
    t, k = rng.uniform(-1, 1, 700), np.arange(31)[:, np.newaxis]
    table = np.cos(k * np.arccos(t))
    if q > 1:
        table = eval_gegenbauer(k, (q - 1) / 2, t) / eval_gegenbauer(k, (q - 1) / 2, 1.0)
    weights, coefficients = rng.normal(size=700), rng.normal(size=31)
    assert_allclose(zonal_polynomials(q, 30, 1 - t), table, atol=1e-12)
    assert_allclose(zonal_sums(q, 30, 1 - t, weights), table @ weights, atol=1e-11)
    assert_allclose(zonal_series(q, coefficients, 1 - t), coefficients @ table, atol=1e-11)


def test_multiplicities():
    counts = [np.exp(log_multiplicities(q, 3)) for q in (1, 2, 3)]
    assert_allclose(counts, [[1, 2, 2, 2], [1, 3, 5, 7], [1, 4, 9, 16]])
