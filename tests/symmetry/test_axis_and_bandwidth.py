import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from scipy.special import logsumexp

import dirwidgets as dw
from benchmarks.simulations.symmetry_bandwidth import ratio
from benchmarks.simulations.symmetry_shapes import draw
from tests.symmetry import naive

NORTH = [0, 0, 1]


@pytest.mark.parametrize("shape", ["cap", "opposite caps", "unequal caps", "girdle", "cone"])
def test_the_default_axis_suits_every_shape(shape, rng):
    axes = [dw.RotasymmetricKDE(draw(shape, 2, 100, rng), 0.1).axis_vector for _ in range(60)]
    errors = np.degrees(np.arccos(np.abs(axes)[:, 2]))
    assert np.median(errors) < 5
    assert errors.max() < 15


def test_the_stated_error_of_the_axis_is_its_true_one(rng):
    found = [dw.rotasymmetry_test(draw("girdle", 2, 300, rng)).axis_estimate for _ in range(200)]
    actual = np.sqrt(np.mean([1 - each.vector[2] ** 2 for each in found]))
    assert np.mean([each.error for each in found]) == pytest.approx(actual, rel=0.12)


def test_a_stretched_cap_is_not_taken_for_a_girdle(rng):
    x = naive.unit(rng.normal(NORTH, [0.5, 0.1, 0], (2000, 3)))
    assert dw.RotasymmetricKDE(x, 0.1).axis_vector[2] > 0.999


def test_data_with_no_preferred_axis_say_so(rng):
    with pytest.raises(ValueError, match="no preferred axis"):
        dw.RotasymmetricKDE(np.vstack([np.eye(3), -np.eye(3)]))
    with pytest.warns(UserWarning, match="no clearly preferred axis"):
        flat = dw.RotasymmetricKDE(naive.unit(rng.normal(size=(500, 3))))
    assert flat.link([-1, 0, 1]) == pytest.approx([1 / (4 * np.pi)] * 3, rel=0.35)


@pytest.mark.parametrize(("shape", "q"), [("girdle", 1), ("cap and halo", 2), ("tight cap", 6)])
def test_the_default_bandwidth_is_nearly_the_best(shape, q):
    assert ratio(shape, q, 2000, runs=20) < 1.3


@pytest.mark.parametrize("selector", ["scv", "rot"])
@pytest.mark.parametrize(("q", "kappa"), [(1, 5), (2, 5), (2, 300), (5, 20)])
def test_selectors_come_close_to_the_exact_optimum_for_a_cap(selector, q, kappa):
    cap = dw.VonMisesFisher(naive.pole(q), kappa)
    best = dw.theory.sphere_optimum(cap, 5000, axis=cap.mean).h
    chosen = dw.RotasymmetricKDE(cap.sample(5000, rng=0), selector).h
    assert chosen == pytest.approx(best, rel=0.2 if selector == "scv" else 0.04)


@pytest.mark.parametrize("selector", ["lscv", "lcv"])
def test_cross_validation_minimises_its_plain_definition(selector, rng):
    angles = np.append(rng.normal(1, 0.2, 150), 2.2)
    steps = np.pi * (np.arange(400) + 0.5) / 400

    def criterion(h):
        logs = naive.log_rings(2, h, angles, angles) - np.diag(np.full(len(angles), np.inf))
        left_out = logsumexp(logs, axis=1) - np.log(len(angles) - 1)
        if selector == "lcv":
            return -left_out.mean()
        squares = np.exp(2 * naive.log_estimate(2, h, steps, angles)) @ np.sin(steps)
        return squares * 2 * np.pi**2 / 400 - 2 * np.exp(left_out).mean()

    chosen = dw.RotasymmetricKDE(naive.around_pole(2, angles, rng), selector, axis=NORTH).h
    dip = min(np.geomspace(0.02, 0.3, 16), key=criterion)
    best = minimize_scalar(criterion, bounds=(dip / 1.2, dip * 1.2), options={"xatol": 1e-6}).x
    assert chosen == pytest.approx(best, rel=2e-3)


def test_the_bandwidth_follows_the_scale_down_to_microradians(rng):
    offsets = rng.normal(size=(1000, 2))
    wide, tight = (
        dw.RotasymmetricKDE(naive.unit(np.column_stack([scale * offsets, np.ones(1000)]))).h
        for scale in (1e-2, 1e-7)
    )
    assert tight == pytest.approx(1e-5 * wide, rel=0.01)


@pytest.mark.parametrize("scale", [1e-4, 1e-6, 1e-9])
def test_one_outlier_does_not_make_a_needle_look_tied(scale, rng):
    x = naive.around_pole(2, np.append(rng.rayleigh(scale, 3000), 1.5), rng)
    assert 0.05 * scale < dw.RotasymmetricKDE(x, axis=NORTH).h < 0.5 * scale


def test_a_sharp_peak_in_a_broad_background_is_resolved(rng):
    angles = np.append(rng.rayleigh(1e-3, 400), np.arccos(rng.uniform(-1, 1, 9600)))
    assert dw.RotasymmetricKDE(naive.around_pole(2, angles, rng), axis=NORTH).h < 1e-3


@pytest.mark.parametrize("kappa", [5, 200])
def test_in_a_hundred_dimensions_the_projected_density_fits(kappa):
    cap, t = dw.VonMisesFisher(naive.pole(100), kappa), np.linspace(-1, 1, 2001)
    fitted = dw.RotasymmetricKDE(cap.sample(2000, rng=0), axis=cap.mean).projected_pdf(t)
    truth = dw.rotasymmetrize(cap, cap.mean).projected_pdf(t)
    assert np.trapezoid(np.abs(fitted - truth), t) < 0.15


def test_other_kernels_are_smoothed_as_much(rng):
    x = draw("cap", 2, 500, rng)
    plain, compact = dw.RotasymmetricKDE(x), dw.RotasymmetricKDE(x, kernel="epanechnikov")
    assert compact.width == pytest.approx(plain.width, rel=0.05)


@pytest.mark.parametrize("axis", [None, NORTH])
@pytest.mark.parametrize("rounded", ["both", "latitude", "latitude in float32"])
def test_rounding_does_not_show_as_ridges(rounded, axis):
    place = dw.VonMisesFisher(dw.Directions.from_lonlat(0, 90), 8).sample(20_000, rng=0).coordinates
    lon = place["lon"].round(-1) if rounded == "both" else place["lon"]
    x = np.asarray(dw.Directions.from_lonlat(lon, place["lat"].round(-1)))
    rkde = dw.RotasymmetricKDE(x.astype(np.float32) if "32" in rounded else x, axis=axis)
    assert 0.08 < rkde.h < 0.2
    assert (np.diff(rkde.link(np.linspace(0.5, 0.99, 200))) > 0).all()


def test_rounded_wind_and_repeated_rows(rng):
    wind = dw.Directions.from_compass(dw.datasets.wind()["direction"])
    assert len(dw.RotasymmetricKDE(wind).modes()) <= 5
    with pytest.warns(UserWarning, match="tied"):
        assert dw.RotasymmetricKDE(wind, "lscv").h > 0.09
    x = draw("cap", 2, 300, rng)
    assert dw.RotasymmetricKDE(np.tile(x, (10, 1))).h == pytest.approx(
        dw.RotasymmetricKDE(x).h, rel=0.1
    )


@pytest.mark.parametrize("selector", ["scv", "lscv", "lcv", "rot"])
@pytest.mark.parametrize("n", [2, 3, 50])
def test_a_few_rows_or_a_single_parallel_get_a_usable_bandwidth(selector, n, rng):
    angles = np.full(n, 0.3) if n == 50 else rng.rayleigh(0.3, n)
    rkde = dw.RotasymmetricKDE(naive.around_pole(2, angles, rng), selector, axis=NORTH)
    assert rkde.h > 0.01
    assert naive.mass(rkde, 2) == pytest.approx(1, abs=1e-4)
