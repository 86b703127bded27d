import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import scipy.sparse
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.special import i0e

import dirwidgets as dw
from benchmarks.simulations.symmetry_intervals import coverage
from tests.reference import cases, data
from tests.symmetry import naive


def estimate(q, angles, h, rng, **options):
    return dw.RotasymmetricKDE(naive.around_pole(q, angles, rng), h, axis=naive.pole(q), **options)


@pytest.mark.parametrize("case", cases("rotasymmetric_kde"), ids=lambda case: case["data"])
def test_matches_the_mean_of_dirstats_over_parallels(case):
    rkde = dw.RotasymmetricKDE(data(case["data"]), case["h"], axis=case["axis"])
    assert_allclose(rkde.link(case["t"]), case["value"], rtol=1e-9)


@pytest.mark.parametrize("q", [1, 2, 3, 10, 60])
@pytest.mark.parametrize("h", [1e-3, 0.05, 3.0])
def test_logarithms_match_the_plain_sum_in_clusters_ties_and_tails(q, h, rng):
    angles = np.concatenate(
        [rng.normal(0.6, 0.05, 1500), rng.normal(2, 1e-4, 300), np.full(200, 1.0)]
    )
    weights = rng.lognormal(0, 3, len(angles))
    at = np.concatenate([rng.uniform(0.01, 3.13, 3000), rng.normal(2, h, 500).clip(0.01, 3.13)])
    actual = estimate(q, angles, h, rng, weights=weights).logpdf(naive.on_meridian(q, at))
    expected = naive.log_estimate(q, h, at[::70], angles, weights)
    assert_allclose(actual[::70], expected, atol=2e-9, rtol=1e-12)


def test_a_needle_at_the_pole_keeps_its_digits(rng):
    angles, at = rng.rayleigh(1e-7, 3000), np.linspace(0, 6e-7, 400)
    rkde = estimate(2, angles, 2e-8, rng)
    a, b = at[::20, None] / 2e-8, angles / 2e-8  # at this scale the sphere is a plane
    expected = np.mean(np.exp(-((a - b) ** 2) / 2) * i0e(a * b), axis=1) / (2 * np.pi * 4e-16)
    assert_allclose(rkde.pdf(naive.on_meridian(2, at))[::20], expected, rtol=1e-9)


def test_hundreds_of_dimensions_dense_or_sparse(rng):
    x = scipy.sparse.random_array((80, 1508), density=0.02, rng=rng).tolil()
    x[:, 0] = 1
    x = dw.Directions.from_vectors(x.tocsr())
    rkde = dw.RotasymmetricKDE(x, 0.005, axis=np.eye(1508)[0])
    dense = dw.RotasymmetricKDE(np.asarray(x), 0.005, axis=np.eye(1508)[0])
    assert_allclose(rkde.logpdf(x), dense.logpdf(np.asarray(x)), rtol=1e-12)
    t = np.linspace(-1, 1, 4001)
    assert np.trapezoid(rkde.projected_pdf(t), t) == pytest.approx(1, abs=1e-8)
    with pytest.raises(OverflowError, match="logpdf"):
        rkde.pdf(x)


def heavy(r):
    return (1 + r) ** -9.0


@pytest.mark.parametrize("q", [2, 3, 12])
@pytest.mark.parametrize(
    ("kernel", "profile", "support"),
    [
        ("epanechnikov", lambda r: max(1 - r, 0), 1),
        (lambda r: np.maximum(2 - r, 0) ** 2, lambda r: max(2 - r, 0) ** 2, 2),
        (heavy, heavy, np.inf),
    ],
    ids=["epanechnikov", "biweight", "heavy"],
)
def test_other_kernels_match_quadrature(q, kernel, profile, support, rng):
    centres, at, h = np.array([0.1, 1.0, 1.2]), np.array([0.05, 0.3, 0.9, 1.3, 2.5]), 0.3
    rings = [[naive.ring_by_quadrature(profile, support, q, h, a, b) for b in centres] for a in at]
    actual = estimate(q, centres, h, rng, kernel=kernel).link(np.cos(at))
    assert_allclose(actual, np.mean(rings, axis=1), rtol=1e-8)


@pytest.mark.parametrize("axial", [False, True])
@pytest.mark.parametrize("kernel", ["vmf", "epanechnikov"])
def test_on_the_circle_it_is_the_kde_of_the_sample_and_its_mirror_image(kernel, axial, rng):
    angles, at = rng.normal(70, 30, 3000), dw.Directions.from_compass(rng.uniform(0, 360, 2000))
    options = {"kernel": kernel, "axial": axial}
    rkde = dw.RotasymmetricKDE(dw.Directions.from_compass(angles), 0.1, axis=[1, 0], **options)
    both = dw.DirectionalKDE(dw.Directions.from_compass([*angles, *-angles]), 0.1, **options)
    assert_allclose(rkde.pdf(at), both.pdf(at), atol=1e-9)


def test_a_compact_kernel_has_no_density_beyond_its_support(rng):
    rkde = estimate(2, rng.uniform(1, 1.1, 500), 0.1, rng, kernel="epanechnikov")
    angles = np.linspace(0, np.pi, 1000)
    outside = np.abs(angles - 1.05) > 0.05 + 0.1416
    assert (rkde.logpdf(naive.on_meridian(2, angles))[outside] == -np.inf).all()
    assert naive.mass(rkde, 2) == pytest.approx(1, abs=1e-6)
    assert not rkde.interval(naive.on_meridian(2, angles)).upper[outside].any()


@given(st.sampled_from([1, 2, 4]), st.integers(0, 1000))
def test_rotations_flips_and_counts_change_nothing_for_axes(q, seed):
    rng = np.random.default_rng(seed)
    x = naive.unit(rng.normal(size=(40, q + 1)) + 4 * naive.pole(q))
    counts, turn = rng.integers(1, 4, 40), np.linalg.qr(rng.normal(size=(q + 1, q + 1))).Q
    tallied = dw.RotasymmetricKDE(x, axial=True, counts=counts)
    repeated = np.repeat(x, counts, axis=0) * rng.choice([-1, 1], (counts.sum(), 1)) @ turn
    other = dw.RotasymmetricKDE(repeated, axial=True)
    assert other.h == pytest.approx(tallied.h, rel=2e-3)
    assert_allclose(other.with_bandwidth(tallied.h).pdf(-x @ turn), tallied.pdf(x), rtol=1e-8)
    assert naive.mass(tallied, q) == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize("axial", [False, True])
@pytest.mark.parametrize("q", [1, 2])
def test_moving_the_axis_through_the_spectrum_is_as_accurate(q, axial, rng):
    x, axis = naive.unit(rng.normal(size=(12_000, q + 1)) + 2), rng.normal(size=q + 1)
    options = {"axial": axial, "weights": rng.random(len(x))}
    moved = dw.rotasymmetrize(dw.DirectionalKDE(x, 0.03, **options), axis)
    direct = dw.RotasymmetricKDE(x, 0.03, axis=axis, **options).grid(64).values
    assert_allclose(moved.grid(64).values, direct, atol=1e-9 * direct.max(), rtol=0)
    assert moved.series is not None
    assert "profile" not in vars(moved)


def test_intervals_come_from_the_spread_of_the_rings(rng):
    angles, at = rng.rayleigh(0.4, 700), np.array([1e-9, 0.1, 0.6, 1.5])
    interval = estimate(2, angles, 0.1, rng).interval(naive.on_meridian(2, at), 0.9)
    rings = np.exp(naive.log_rings(2, 0.1, at, angles))
    margins = 1.6448536269514722 * rings.std(axis=1, ddof=1) / np.sqrt(700)
    assert_allclose(interval.upper, rings.mean(axis=1) + margins, rtol=1e-8)
    assert_allclose(interval.lower, np.maximum(rings.mean(axis=1) - margins, 0), rtol=1e-7)
    assert "not the density itself" in repr(interval)


def test_intervals_allow_for_an_estimated_axis():
    covers_mean, covers_density = coverage(200, known_axis=False)
    assert (covers_mean > 88).all()
    assert covers_density[0] < 50


def test_modes_are_the_ridges_in_the_users_notation(rng):
    lat = np.concatenate([rng.normal(60, 2, 2000), rng.normal(-10, 2, 1000)])
    x = dw.Directions.from_lonlat(rng.uniform(0, 360, 3000), lat)
    rkde = dw.RotasymmetricKDE(x, 0.05, axis=[0, 0, 1])
    assert_allclose(rkde.modes().coordinates["lat"], [60, -10], atol=0.5)
    assert len(rkde.modes(1)) == 1


def test_it_is_immutable_pickles_and_is_safe_under_threads(rng):
    rkde = dw.RotasymmetricKDE(naive.unit(rng.normal(size=(3000, 3)) + 1))
    copy, t = pickle.loads(pickle.dumps(rkde)), np.linspace(-1, 1, 500)
    with ThreadPoolExecutor(4) as pool:
        for values in pool.map(copy.link, [t] * 4):
            assert_allclose(values, rkde.link(t), rtol=1e-12)
    assert repr(copy) == repr(rkde)
    with pytest.raises(AttributeError):
        rkde.selector = None


def test_dask_arrays_give_the_same_estimate(rng):
    import dask.array

    x = naive.unit(rng.normal(size=(500, 3)) + 1)
    lazy, eager = dw.RotasymmetricKDE(dask.array.from_array(x, (200, 3))), dw.RotasymmetricKDE(x)
    assert_allclose(lazy.pdf(x[:5]), eager.pdf(x[:5]), rtol=1e-6)
    assert lazy.test().statistic == pytest.approx(eager.test().statistic)


def test_tiny_and_empty_input():
    single = dw.RotasymmetricKDE([[0, 0, 1]], 0.1)
    assert single.pdf([0, 0, 1]) == pytest.approx([15.915494])
    assert single.pdf(np.empty((0, 3))).shape == single.projected_pdf([]).shape == (0,)
    with pytest.raises(ValueError, match="at least 2"):
        single.interval([0, 0, 1])
    with pytest.raises(ValueError, match="only one distinct direction"):
        dw.RotasymmetricKDE([[0, 0, 1]] * 20)
    with pytest.raises(ValueError, match="axis must lie on S²"):
        dw.RotasymmetricKDE([[0, 0, 1]], 0.1, axis=[1, 0])
    with pytest.raises(ValueError, match="not zero"):
        single.with_axis([0, 0, 0])
