import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

import dirwidgets as dw
from dirwidgets import theory
from tests.symmetry import naive


def test_the_sphere_is_largest_in_six_dimensions():
    assert theory.sphere_area(np.arange(20)).argmax() == 6
    assert theory.sphere_area(2) == pytest.approx(4 * np.pi)
    assert theory.sphere_area(1507, log=True) == pytest.approx(-3375.3327172378)


@pytest.mark.parametrize(("q", "rho"), [(1, 0.6 / 2**0.5), (2, 0.46581), (3, 0.50508)])
def test_kernel_constants_match_their_closed_forms(q, rho):
    vmf, compact = theory.kernel_constants(q), theory.kernel_constants(q, "epanechnikov")
    expected = (2 * np.pi) ** (q / 2), q / 2, (4 * np.pi) ** (-q / 2), 1 / (2 * np.sqrt(np.pi))
    assert_allclose([vmf.mass, vmf.b, vmf.v, vmf.rho], expected, rtol=1e-8)
    expected = (2 * np.pi) ** (q / 2) / math.gamma(q / 2 + 2), q / (q + 4), rho
    assert_allclose([compact.mass, compact.b, compact.rho], expected, rtol=2e-5)


def test_the_table_of_gains_with_a_known_axis():
    caps = [dw.VonMisesFisher(naive.pole(q), 5) for q in range(1, 7)]
    plain = [theory.sphere_optimum(cap, 100) for cap in caps]
    symmetric = [theory.sphere_optimum(cap, 100, axis=cap.mean) for cap in caps]
    gains = [round(one.mise / other.mise, 3) for one, other in zip(plain, symmetric, strict=True)]
    assert gains == [1.811, 3.083, 4.145, 4.968, 5.563, 5.974]
    assert_allclose([plain[1].h, symmetric[1].h], [0.2270, 0.1533], atol=5e-5)


def test_the_gain_about_the_mean_direction():
    cap = dw.VonMisesFisher([0, 0, 1], 5)
    about_mean = theory.sphere_optimum_about_mean(cap, 100, runs=3000, rng=0)
    assert theory.sphere_optimum(cap, 100).mise / about_mean.mise == pytest.approx(2.02, abs=0.08)


@pytest.mark.parametrize("axis", [None, [0, 0, 1], [0, 1, 3]])
def test_the_sphere_mise_is_the_mean_of_simulated_errors(axis, rng):
    truth = dw.Mixture([dw.VonMisesFisher([0, 0, 1], 6), dw.VonMisesFisher([1, 0, 4], 3)])
    errors = []
    for _ in range(150):
        kde = dw.DirectionalKDE(truth.sample(60, rng=rng), 0.25)
        grid = (kde if axis is None else dw.rotasymmetrize(kde, axis)).grid(24)
        misses = grid.values.ravel() - truth.pdf(grid.points.reshape(-1, 3))
        errors.append(misses**2 @ grid.areas.ravel())
    noise = np.std(errors) / np.sqrt(len(errors))
    assert theory.sphere_mise(truth, 0.25, 60, axis=axis) == pytest.approx(
        np.mean(errors), abs=3 * noise
    )


@pytest.mark.parametrize("kernel", ["vmf", "epanechnikov"])
@pytest.mark.parametrize("symmetric", [False, True])
@pytest.mark.parametrize("q", [1, 2, 3])
def test_asymptotic_bias_and_variance_match_simulation(q, symmetric, kernel, rng):
    cap, n, h = dw.VonMisesFisher(naive.pole(q), 3), 150_000, 0.1 if kernel == "vmf" else 0.2
    points, axis = naive.on_meridian(q, [0, 0.9]), naive.pole(q) if symmetric else None
    x = np.asarray(cap.sample(n, rng=rng))

    def terms(point):
        """Each observation's own estimate at the point. Kernels are symmetric in the two."""
        single = dw.DirectionalKDE([point], h, kernel=kernel)
        return (dw.rotasymmetrize(single, axis) if symmetric else single).pdf(x)

    draws = np.array([terms(point) for point in points])
    options = {"axis": axis, "kernel": kernel}
    assert_allclose(
        theory.asymptotic_variance(cap, points, h, 1, **options), draws.var(axis=1), rtol=0.12
    )
    bias = theory.asymptotic_bias(cap, points, h, **options)
    noise = draws.std(axis=1) / np.sqrt(n)
    assert (
        np.abs(draws.mean(axis=1) - cap.pdf(points) - bias) < 3.5 * noise + 0.05 * np.abs(bias)
    ).all()


def test_the_bias_of_a_cap_has_its_closed_form_and_asymmetry_adds_to_it():
    cap, t = dw.VonMisesFisher([0, 0, 0, 1], 20), np.cos([0.0, 0.3, 0.8])
    points = naive.on_meridian(3, np.arccos(t))
    laplacian = cap.pdf(points) * (400 * (1 - t**2) - 60 * t)
    for density in cap, dw.Mixture([cap, cap], [0.3, 0.7]), cap.pdf:
        assert_allclose(theory.asymptotic_bias(density, points, 0.1), 0.005 * laplacian, rtol=1e-5)
    lost = dw.rotasymmetrize(cap, [0, 1, 0, 1]).pdf(points) - cap.pdf(points)
    assert_allclose(theory.asymptotic_bias(cap, points, 1e-6, axis=[0, 1, 0, 1]), lost, rtol=1e-6)


def test_bad_input_is_explained():
    cap = dw.VonMisesFisher([0, 0, 1], 5)
    with pytest.raises(ValueError, match="h must be positive"):
        theory.sphere_mise(cap, [0.1, 0], 10)
    with pytest.raises(ValueError, match="terms of the series"):
        theory.sphere_mise(cap, 1e-6, 10)
    with pytest.raises(TypeError, match="VonMisesFisher or a Mixture"):
        theory.sphere_mise(cap.pdf, 0.1, 10)
    with pytest.raises(ValueError, match="points must lie on S²"):
        theory.asymptotic_bias(cap, [[1, 0]], 0.1)
    with pytest.raises(ValueError, match="q must be at least 0"):
        theory.sphere_area(-1)
