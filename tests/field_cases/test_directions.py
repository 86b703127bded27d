"""Faults that users have met in other software for directions, and the right results."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import dirwidgets as dw
from dirwidgets import DirectionalKDE, Directions


def degrees(values, **options):
    return Directions.from_angles(values, period=360, **options)


def test_degrees_and_radians_give_one_density_per_radian():
    radians = Directions.from_angles(np.radians([10, 20, 30]), period=2 * np.pi)
    for x in (degrees([10, 20, 30]), radians):
        assert DirectionalKDE(x, 0.2).pdf(degrees(20)) == pytest.approx(1.566468, abs=1e-6)
    with pytest.raises(TypeError, match="period"):
        Directions.from_angles([10, 20, 30])
    with pytest.warns(UserWarning, match="degrees"):
        Directions.from_angles([10, 20, 300], period=2 * np.pi)


def test_swapped_longitude_and_latitude():
    place = Directions.from_lonlat(120, 30)
    kde = DirectionalKDE(place, 0.1)
    assert kde.pdf(place) == pytest.approx(15.915494, abs=1e-6)
    assert kde.modes().describe() == "lon 120.0°, lat 30.0°"
    with pytest.raises(ValueError, match="swap"):
        Directions.from_lonlat(30, 120)


def test_the_seam():
    kde = DirectionalKDE(degrees([359, 1]), 0.1)
    assert_allclose(kde.modes(), [[1, 0]], atol=1e-7)
    assert kde.modes().describe() == "angle 0.0°"
    assert_allclose(kde.pdf(degrees([0, 360, -720])), 3.924189, atol=1e-6)


def test_a_wide_kernel_has_mass_one():
    kde = DirectionalKDE([0, 0, 1], 1.0)
    grid = kde.grid()
    assert (grid.values * grid.areas).sum() == pytest.approx(1, abs=1e-9)
    assert kde.pdf([0, 0, 1]) == pytest.approx(0.184065, abs=1e-6)


def test_poles_of_steep_planes_on_both_sides_of_the_net():
    poles = Directions.from_strike_dip([0, 180], [85, 85])
    kde = DirectionalKDE(poles, 0.2)
    for axis in (kde.modes(), dw.mean_direction(poles).direction, dw.principal_axes(poles).axes[0]):
        assert_allclose(np.abs(axis), [[0, 1, 0]], atol=1e-6)
    at = np.asarray(kde.sample(20, rng=0))
    flipped = DirectionalKDE(np.asarray(poles) * [[1], [-1]], 0.2, axial=True)
    assert_allclose([kde.pdf(-at), flipped.pdf(at)], [kde.pdf(at)] * 2)


def test_strike_dip_direction_and_upward_lines():
    pole = Directions.from_trend_plunge(300, 50)
    for plane in (Directions.from_strike_dip(30, 40), Directions.from_dip_direction(120, 40)):
        assert_allclose(plane, pole, atol=1e-12)
    upward = DirectionalKDE(Directions.from_trend_plunge(90, -10), 0.1)
    assert upward.modes().describe() == "trend 270.0°, plunge 10.0°"


def test_length_is_never_a_silent_weight():
    vectors = [[2, 0, 0], [0, 30, 0]]
    mean = dw.mean_direction(Directions.from_vectors(vectors))
    assert_allclose(mean.direction, [[0.5**0.5, 0.5**0.5, 0]])
    assert mean.cone > 45
    with pytest.raises(ValueError, match="unit vectors"):
        dw.mean_direction(vectors)
    with pytest.raises(ValueError, match="row 2"):
        Directions.from_vectors([*vectors, [0, 0, 0]])


@pytest.mark.parametrize(("kappa", "peak"), [(800, 11.282028), (1e8, 3989.4228)])
def test_large_concentration(kappa, peak):
    for density in (DirectionalKDE([1, 0], kappa**-0.5), dw.VonMisesFisher([1, 0], kappa)):
        assert density.pdf([1, 0]) == pytest.approx(peak, rel=1e-7)


@pytest.mark.parametrize("mean", [[1, 0], [1, 0, 0]])
def test_draws_at_huge_concentration_have_no_gaps(mean):
    for density in (DirectionalKDE(mean, 1e15**-0.5), dw.VonMisesFisher(mean, 1e15)):
        offsets = np.sort(density.sample(20_000, rng=0)[:, 1]) * 1e15**0.5
        assert offsets.std() == pytest.approx(1, abs=0.02)
        assert np.diff(offsets[np.abs(offsets) < 1]).max() < 0.005


def test_high_dimension():
    x = np.eye(1, 1508)
    for density in (DirectionalKDE(x, 0.1), dw.VonMisesFisher(x, 100)):
        assert density.logpdf(x) == pytest.approx(3472.024306, abs=1e-6)


def test_ties_with_no_spread():
    assert 0 < DirectionalKDE(degrees([5] * 9 + [7])).h < np.radians(4)
    with pytest.raises(ValueError, match="only one distinct direction"):
        DirectionalKDE(degrees([5] * 10))


def test_wind_rounded_to_ten_degrees():
    wind = Directions.from_compass(dw.datasets.wind()["direction"])
    estimates = [DirectionalKDE(wind)]
    for selector in ("lscv", "lcv"):
        with pytest.warns(UserWarning, match="tied directions"):
            estimates.append(DirectionalKDE(wind, selector))
    for kde in estimates:
        assert np.radians(5.9) < kde.h < np.radians(12)
        assert len(kde.modes()) <= 6


@pytest.mark.parametrize("x", [degrees([0, 0, 0, 57]), Directions.from_lonlat(0, 2.8125)])
def test_narrow_kernels_are_never_negative(x):
    kde = DirectionalKDE(x, 0.02)
    coarse, fine = kde.grid(32), kde.grid(512)
    assert min(coarse.values.min(), fine.values.min()) >= 0
    values = kde.pdf(coarse.points.reshape(-1, x.q + 1))
    assert values.min() >= 0
    assert_allclose(coarse.values.ravel(), values, atol=1e-6 * values.max())
    assert (fine.values * fine.areas).sum() == pytest.approx(1, abs=1e-6)


def test_weights():
    x, weights = degrees([0, 10, 30]), np.array([1, 2, 1])
    expected = DirectionalKDE(degrees([0, 10, 10, 30]), 0.2).pdf(x)
    for options in ({"weights": weights}, {"weights": weights * 1e200}, {"counts": weights}):
        assert_allclose(DirectionalKDE(x, 0.2, **options).pdf(x), expected)
    assert_array_equal(weights, [1, 2, 1])
    for wrong in ([1, -2, 1], [0, 0, 0]):
        with pytest.raises(ValueError, match="weights"):
            DirectionalKDE(x, 0.2, weights=wrong)


def test_missing_values():
    with pytest.raises(ValueError, match="1 of 4 rows"):
        degrees([0, 10, np.nan, 30])
    gappy, whole = degrees([0, 10, np.nan, 30], nan_policy="omit"), degrees([0, 10, 30])
    expected = DirectionalKDE(whole, 0.2, weights=[1, 2, 4]).pdf(whole)
    assert_allclose(DirectionalKDE(gappy, 0.2, weights=[1, 2, 3, 4]).pdf(whole), expected)


def test_bandwidth_and_concentration_have_their_own_names():
    kde = DirectionalKDE(degrees([0, 180]), bandwidth=0.1)
    assert (kde.h, kde.kappa) == pytest.approx((0.1, 100))
    assert kde.pdf([1, 0]) == pytest.approx(dw.VonMisesFisher([1, 0], 100).pdf([1, 0]) / 2)


def test_the_density_at_each_of_a_million_rows_but_no_huge_grid():
    truth = dw.VonMisesFisher([0, 0, 1], 10)
    x = np.asarray(truth.sample(10**6, rng=0))
    kde = DirectionalKDE(x, 0.05)
    direct = 400 / (2 * np.pi) * np.exp(400 * (x[:5] @ x.T - 1)).mean(axis=1)
    assert_allclose(kde.pdf(x)[:5], direct, atol=1e-9)
    with pytest.raises(ValueError, match="above the limit"):
        kde.grid(500**2)


@pytest.mark.parametrize(("mass", "radius"), [(0.5, 6.7500), (0.95, 14.0598)])
def test_contours_by_probability(mass, radius):
    for density in (DirectionalKDE([0, 0, 1], 0.1), dw.VonMisesFisher([0, 0, 1], 100)):
        drop = np.log(density.pdf([0, 0, 1])[0] / density.level(mass))
        assert np.degrees(np.arccos(1 - drop / 100)) == pytest.approx(radius, abs=1e-3)
