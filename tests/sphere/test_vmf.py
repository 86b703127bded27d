import dataclasses
import math
import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse, stats
from scipy.special import eval_legendre

import dirwidgets as dw
from dirwidgets.sphere.kernels import EPANECHNIKOV, VMF, as_kernel
from tests.reference import cases, data
from tests.sphere.plain import PROFILES, cluster, kernel_option, log_mass, uniform


@pytest.mark.parametrize("q", [1, 2, 9])
@pytest.mark.parametrize("kappa", [0.3, 20, 5000])
def test_density_and_draws_agree_with_scipy(q, kappa, rng):
    mean, at = uniform(rng, 1, q)[0], uniform(rng, 20, q)
    ours, theirs = dw.VonMisesFisher(3 * mean, kappa), stats.vonmises_fisher(mean, kappa)
    assert_allclose(ours.logpdf(at), theirs.logpdf(at), rtol=1e-11, atol=1e-11)
    assert_allclose(ours.logpdf(sparse.csr_array(at)), theirs.logpdf(at), rtol=1e-11, atol=1e-11)
    drawn, expected = np.asarray(ours.sample(4000, rng=rng)), theirs.rvs(4000, random_state=rng)
    assert_allclose(np.linalg.norm(drawn, axis=1), 1, atol=1e-14)
    for axis in (mean, at[0]):
        assert stats.ks_2samp(drawn @ axis, expected @ axis).pvalue > 1e-3
    inside = np.mean(theirs.pdf(expected) > ours.level(0.8))
    assert inside == pytest.approx(0.8, abs=0.025)


@pytest.mark.parametrize("case", cases("dirstats_bandwidth"), ids=lambda case: case["data"])
def test_fit_agrees_with_dirstats(case):
    fitted = dw.VonMisesFisher.fit(data(case["data"]))
    assert fitted.kappa == pytest.approx(case["kappa"], rel=1e-9)
    assert_allclose(fitted.mean_vector, case["mu"], atol=1e-12)


@pytest.mark.parametrize(("q", "kappa"), [(1507, 1e4), (1507, 1e12), (2, 1e18), (1, 1e18)])
def test_fit_recovers_extreme_concentrations(q, kappa):
    drawn = dw.VonMisesFisher(np.ones(q + 1), kappa).sample(200 if q > 2 else 20_000, rng=0)
    assert dw.VonMisesFisher.fit(drawn).kappa == pytest.approx(kappa, rel=0.03)


def test_zero_concentration_is_uniform():
    flat = dw.VonMisesFisher([0, 0, 1], 0)
    assert_allclose([*flat.pdf([[1, 0, 0]]), flat.level(0.3)], 1 / (4 * np.pi))
    assert stats.kstest(flat.sample(2000, rng=0)[:, 2], "uniform", (-1, 2)).pvalue > 0.01
    assert dw.VonMisesFisher.fit([[1, 0], [-1, 0]]).kappa == 0


def test_notation_weights_and_pickling():
    cap = dw.VonMisesFisher(dw.Directions.from_radec(200, -30), 1e6)
    assert_allclose(cap.sample(5, rng=0).coordinates["RA"], 200, atol=0.5)
    assert repr(pickle.loads(pickle.dumps(cap))) == repr(cap)
    with pytest.raises(dataclasses.FrozenInstanceError):
        cap.kappa = 2
    weighted = dw.VonMisesFisher.fit(dw.Directions.from_compass([0, 40]), weights=[1, 2])
    repeated = dw.VonMisesFisher.fit(dw.Directions.from_compass([0, 40, 40]))
    assert repr(weighted) == repr(repeated)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: dw.VonMisesFisher([0, 0, 0], 1), ValueError, "mean must be a finite vector"),
        (lambda: dw.VonMisesFisher([0, 1], -1), ValueError, "kappa must be zero or positive"),
        (lambda: dw.VonMisesFisher([0, 1], 1).pdf([[0, 0, 1]]), ValueError, "must lie on S¹"),
        (lambda: dw.VonMisesFisher([0, 1], 1).sample(10**12), ValueError, "above the limit"),
        (lambda: dw.VonMisesFisher.fit([[0.6, 0.8]] * 3), ValueError, "only one distinct"),
        (
            lambda: dw.VonMisesFisher.fit(dw.Directions.from_strike_dip([0, 9], [5, 5])),
            ValueError,
            "axes",
        ),
        (lambda: dw.VonMisesFisher(np.ones(999), 1).level(0.5), OverflowError, "Use logpdf"),
        (lambda: as_kernel("gaussian"), ValueError, "'vmf', 'epanechnikov'"),
        (lambda: as_kernel(lambda r: 1 - r), ValueError, "never negative"),
        (lambda: as_kernel(lambda r: 1 + r), ValueError, "fall towards zero"),
        (lambda: as_kernel(lambda r: 0 * r), ValueError, "positive somewhere"),
    ],
)
def test_bad_input_is_explained(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize(
    "case", cases("dirstats_constants"), ids=lambda c: f"{c['kernel']}{c['q']}"
)
def test_kernel_constants_agree_with_dirstats(case):
    named, q = VMF if case["kernel"] == "vmf" else EPANECHNIKOV, case["q"]
    for kernel in (named, as_kernel(PROFILES[named.name])):
        assert_allclose([np.exp(kernel.log_norm(q, h)) for h in case["h"]], case["c_h"], rtol=1e-9)
        assert kernel.spread(q) ** 2 * q / 2 == pytest.approx(case["b"], rel=1e-9)
        assert np.exp(kernel.log_roughness(q)) == pytest.approx(
            case["d"] / case["lambda"], rel=1e-9
        )


@pytest.mark.parametrize("name", PROFILES)
def test_multipliers_are_the_means_of_legendre_polynomials_over_draws(name, rng):
    kernel = as_kernel(kernel_option(name))
    t = 1 - kernel.draw_gaps(2, 0.4, 40_000, rng)
    means = eval_legendre(np.arange(13)[:, np.newaxis], t).mean(axis=1)
    assert_allclose(kernel.multipliers(2, 0.4, 12), means, atol=0.01)
    assert kernel.log_norm(5, 0.4) == pytest.approx(-log_mass(name, 5, 0.4), abs=1e-10)


def test_kernels_with_steps_long_tails_or_scalar_code():
    stairs = as_kernel(lambda r: 1.0 * (r < 0.3) + (r < 1))
    assert np.exp(-stairs.log_norm(2, 0.1)) == pytest.approx(2 * np.pi * 0.013, rel=1e-10)
    heavy = as_kernel(lambda r: (1 + r) ** -3)
    assert np.exp(-heavy.log_norm(2, 1e-4)) == pytest.approx(np.pi * 1e-8, rel=1e-10)
    scalar = as_kernel(lambda r: math.exp(-r) if r < 700 else 0)
    assert scalar.log_norm(3, 0.2) == pytest.approx(VMF.log_norm(3, 0.2), abs=1e-10)


def test_mixture_of_caps(rng):
    caps = [dw.VonMisesFisher(dw.Directions.from_lonlat(0, 90 * z), 30) for z in (1, -1, 0)]
    mixture, at = dw.Mixture(caps, [3, 1, 0]), cluster(rng, 9, [0, 0, 1], 1)
    assert_allclose(mixture.pdf(at), 0.75 * caps[0].pdf(at) + 0.25 * caps[1].pdf(at))
    drawn = mixture.sample(8000, rng=rng)
    assert np.mean(drawn.coordinates["lat"][:2000] > 0) == pytest.approx(0.75, abs=0.03)
    assert np.mean(mixture.pdf(drawn) > mixture.level(0.6)) == pytest.approx(0.6, abs=0.02)


def test_mixture_of_normals(rng):
    parts, at = (
        [dw.Normal([0, 1], np.eye(2)), dw.Normal([3, 0], 4 * np.eye(2))],
        rng.normal(size=(5, 2)),
    )
    mixture = dw.Mixture(parts)
    first = (stats.norm.pdf(at[:, 0]) + stats.norm.pdf(at[:, 0], 3, 2)) / 2
    assert_allclose(mixture.marginal([0]).pdf(at[:, :1]), first)
    slope = (mixture.pdf(at + np.array([1e-6, 0])) - mixture.pdf(at)) / 1e-6
    assert_allclose(mixture.derivative(at, 1)[:, 0], slope, atol=1e-6)
    assert_allclose(mixture.sample(20_000, rng=rng).mean(axis=0), [1.5, 0.5], atol=0.05)


@pytest.mark.parametrize(
    ("components", "weights", "message"),
    [
        ([], None, "at least one"),
        ([stats.norm()], None, "must be VonMisesFisher or Normal"),
        ([dw.VonMisesFisher([0, 1], 1), dw.Normal([0, 1], 1)], None, "one kind and dimension"),
        ([dw.VonMisesFisher([0, 1], 1)], [1, 2], "2 entries for 1"),
        ([dw.VonMisesFisher([0, 1], 1)], [-1], "not negative"),
    ],
)
def test_bad_mixtures_are_explained(components, weights, message):
    with pytest.raises((TypeError, ValueError), match=message):
        dw.Mixture(components, weights)
