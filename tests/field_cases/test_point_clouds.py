"""Faults that people have reported in other density estimators for point clouds."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import dirwidgets as dw
from tests.point_clouds import twins


def six_places(value):
    return pytest.approx(value, abs=5e-7)


def test_collinear_data_name_their_columns_and_work_with_a_given_bandwidth():
    x = {"east": [0, 1, 2, 3], "north": [0, 2, 4, 6]}
    with pytest.raises(ValueError, match=r"'east' and 'north' of x are collinear.*Drop one"):
        dw.KDE(x)
    assert dw.KDE(x, np.eye(2)).pdf([1, 2])[0] == six_places(0.046323)


@pytest.mark.parametrize("method", ["plugin", "scv", "normal"])
def test_a_zero_interquartile_range_does_not_give_a_zero_bandwidth(method):
    assert 0.1 < dw.KDE([5] * 9 + [7], method).H[0, 0] < 4
    with pytest.raises(ValueError, match="constant"):
        dw.KDE([5] * 10, method)


def test_rounded_values_collapse_neither_the_default_nor_cross_validation():
    x = np.round(2 * np.random.default_rng(0).standard_normal(200)) / 2
    with pytest.warns(UserWarning, match="met ties"):
        cross_validated = dw.KDE(x, "lscv")
    for kde in dw.KDE(x), cross_validated:
        assert 0.3 < np.sqrt(kde.H[0, 0]) < 0.55
        assert len(kde.modes()) == 1


def test_a_narrow_kernel_on_a_coarse_grid_gives_no_negative_density():
    kde = dw.KDE([0, 0, 0, 1], 0.02)
    grid = kde.grid(32)
    assert grid.values.min() >= 0
    assert_allclose(grid.values, kde.pdf(grid.axes[0]), rtol=0, atol=1e-6 * kde.pdf(0)[0])
    fine = np.linspace(-0.2, 1.2, 1401)
    assert np.trapezoid(kde.pdf(fine), fine) == pytest.approx(1)


def test_spectra_give_no_negative_density():
    x = twins.cloud("normal", 20_000, 2)
    kde = dw.KDE(x, 0.2)
    assert min(kde.grid().values.min(), kde.pdf(2 * x).min()) >= 0


def test_weights_may_be_integers_of_any_scale_and_are_left_untouched():
    weights = np.array([1, 2, 1])
    for kde in (
        dw.KDE([0, 1, 3], 1, weights=weights),
        dw.KDE([0, 1, 3], 1, weights=weights * 1e200),
        dw.KDE([0, 1, 1, 3], 1),
    ):
        assert kde.pdf(0)[0] == six_places(0.221829)
    assert_array_equal(weights, [1, 2, 1])
    assert weights.flags.writeable


@pytest.mark.parametrize(
    ("weights", "message"), [([1, -2, 1], "negative"), ([0, 0, 0], "all zero")]
)
def test_negative_or_all_zero_weights_are_errors(weights, message):
    with pytest.raises(ValueError, match=message):
        dw.KDE([0, 1, 3], 1, weights=weights)


def test_missing_values_are_counted_or_omitted_with_their_weights():
    x = [0, 1, np.nan, 3]
    with pytest.raises(ValueError, match="1 of 4 rows"):
        dw.KDE(x, 1)
    assert dw.KDE(x, 1, nan_policy="omit").pdf(0)[0] == six_places(0.215115)
    assert dw.KDE(x, 1, weights=[1, 2, 9, 1], nan_policy="omit").pdf(0)[0] == six_places(0.221829)


def test_a_number_is_a_standard_deviation_and_a_matrix_a_variance():
    assert dw.KDE([0, 10], bandwidth=1).pdf(0)[0] == six_places(0.199471)
    assert_array_equal(dw.KDE([0, 10], 2).H, dw.KDE([0, 10], [[4]]).H)


def test_the_density_at_each_of_a_million_18_bit_events():
    x = np.clip(np.rint(30_000 * twins.cloud("clusters", 10**6, 2) + 90_000), 0, 2**18 - 1)
    kde = dw.KDE(x)
    values, some = kde.pdf(x), slice(None, None, 200_000)
    expected = twins.derivative(x, x[some], kde.H)[:, 0]
    assert_allclose(values[some], expected, rtol=0, atol=1e-9 * values.max())


def test_a_huge_grid_is_refused_before_it_is_allocated():
    with pytest.raises(ValueError, match="too large to hold"):
        dw.KDE(np.eye(4), 1).grid(500)


@pytest.mark.parametrize(("mass", "radius"), [(0.5, 1.177410), (0.95, 2.447747)])
def test_a_contour_holds_its_mass_inside(mass, radius):
    level = dw.KDE([[0, 0]], np.eye(2)).level(mass)
    assert np.sqrt(-2 * np.log(2 * np.pi * level)) == pytest.approx(radius, abs=1e-6)
