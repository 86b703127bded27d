import dataclasses
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy import sparse

import dirwidgets as dw
from tests.reference import cases, data
from tests.sphere import plain
from tests.sphere.plain import PROFILES, assert_near_peak, cluster, kernel_option, uniform, unit


def test_density_agrees_with_dirstats():
    for case in cases("dirstats_kde"):
        kernel = {"vmf": "vmf", "epa": "epanechnikov"}[case["kernel"]]
        kde = dw.DirectionalKDE(data(case["data"]), case["h"], kernel=kernel)
        assert_near_peak(kde.pdf(case["points"]), np.array(case["value"]), 1e-9)


@pytest.mark.parametrize("kernel", PROFILES)
@pytest.mark.parametrize("q", [1, 2, 3, 60])
@pytest.mark.parametrize(("h", "axial"), [(1e-3, False), (0.2, True), (4, False)])
def test_few_points_match_the_plain_sum(kernel, q, h, axial, rng):
    x, weights = cluster(rng, 70, np.ones(q + 1), 2 * h / q), rng.random(70)
    at = np.vstack([x[:3], -x[:3], cluster(rng, 5, x[0], h / q), uniform(rng, 3, q)])
    kde = dw.DirectionalKDE(x, h, kernel=kernel_option(kernel), weights=weights, axial=axial)
    expected = plain.log_density(x, at, h, kernel, weights, axial)
    assert_near_peak(kde.pdf(at), np.exp(expected), 1e-9)
    assert_allclose(kde.logpdf(at), expected, rtol=1e-12, atol=1e-6)


#: Sizes at which the series, the condensed sample, the cap sums or the pair sums are quickest.
CROWDED = [
    ("vmf", 1, 0.3, 0.01),
    ("vmf", 2, 0.3, 0.05),
    ("vmf", 2, 3e-4, 2e-4),
    ("vmf", 2, 0.3, 1e-3),
    ("smooth", 2, 0.3, 0.1),
    ("epanechnikov", 1, 0.3, 0.3),
    ("epanechnikov", 2, 0.3, 0.5),
]


@pytest.mark.parametrize(("kernel", "q", "spread", "h"), CROWDED)
@pytest.mark.parametrize("axial", [False, True])
def test_many_points_match_the_plain_sum(kernel, q, spread, h, axial, rng):
    centre = np.arange(1.0, q + 2)
    x = np.vstack([cluster(rng, 40_000, centre, spread), uniform(rng, 3, q)])
    at = np.vstack([x[-3:], cluster(rng, 17, centre, 4 * spread), x[:8000]])
    kde = dw.DirectionalKDE(x, h, kernel=kernel_option(kernel), axial=axial)
    expected = plain.log_density(x, at[:30], h, kernel, axial=axial)
    values = kde.pdf(at)
    assert values.min() >= 0
    assert_near_peak(values[:30], np.exp(expected), 1e-9)
    assert_allclose(kde.logpdf(at)[:30], expected, rtol=1e-12, atol=1e-6)
    assert_near_peak(kde.draft().pdf(at), values, 0.02)


@pytest.mark.parametrize(("spread", "h"), [(1e-4, 0.01), (3e-3, 0.05), (0.05, 0.3)])
@pytest.mark.parametrize("centre", [[-1, 2], [3, 2, 1]])
def test_far_tails_of_a_crowded_sample(spread, h, centre, rng):
    x, at = cluster(rng, 30_000, centre, spread), uniform(rng, 8000, len(centre) - 1)
    x[0] = -x[0]
    weights = np.append(1e-30, rng.random(29_999))
    actual = dw.DirectionalKDE(x, h, weights=weights).logpdf(at)[:60]
    assert_allclose(
        actual, plain.log_density(x, at[:60], h, weights=weights), rtol=1e-12, atol=1e-6
    )


@pytest.mark.parametrize("kernel", ["vmf", "epanechnikov"])
@pytest.mark.parametrize(("q", "size"), [(1, 7), (1, 200), (2, 5), (2, 12)])
@pytest.mark.parametrize("h", [0.002, 0.08, 2])
@pytest.mark.parametrize("axial", [False, True])
def test_grids_hold_point_values(kernel, q, size, h, axial, rng):
    x = uniform(rng, 3000, q)
    kde = dw.DirectionalKDE(x, h, kernel=kernel, axial=axial)
    grid = kde.grid(size)
    expected = plain.density(x, grid.points.reshape(-1, q + 1)[::3], h, kernel, axial=axial)
    assert grid.values.min() >= 0
    assert_near_peak(grid.values.ravel()[::3], expected, 1e-6, peak=kde.pdf(x[:1])[0])


def test_a_fine_grid_of_narrow_axial_kernels_holds_point_values(rng):
    x, weights = uniform(rng, 300, 2), rng.random(300)
    grid = dw.DirectionalKDE(x, 0.004, weights=weights, axial=True).grid(201)
    nodes = np.argsort(grid.values.ravel())[:-3000:-20]
    at = grid.points.reshape(-1, 3)[nodes]
    expected = plain.density(x, at, 0.004, weights=weights, axial=True)
    assert_near_peak(grid.values.ravel()[nodes], expected, 1e-6)


def test_grid_layout():
    grid = dw.DirectionalKDE(dw.Directions.from_lonlat(90, 45), 0.1).grid(6)
    row, column = np.unravel_index(grid.values.argmax(), (6, 12))
    assert_allclose(np.degrees([grid.axes[0][row], grid.axes[1][column]]), [45, 90])
    assert grid.areas.sum() == pytest.approx(4 * np.pi, rel=1e-14)


@given(st.integers(0, 999), st.sampled_from([1, 2]), st.floats(0.04, 3), st.booleans())
def test_mass_rotation_and_repeated_rows(seed, q, h, axial):
    rng = np.random.default_rng(seed)
    x, counts, turn = uniform(rng, 25, q), rng.integers(1, 4, 25), plain.rotation(rng, q)
    kde = dw.DirectionalKDE(x, h, weights=counts, axial=axial)
    grid = kde.grid(128 * (3 - q))
    assert (grid.values * grid.areas).sum() == pytest.approx(1, abs=1e-7)
    turned = dw.DirectionalKDE(np.repeat(x, counts, axis=0) @ turn, h, axial=axial)
    assert_near_peak(turned.pdf(grid.points.reshape(-1, q + 1) @ turn), grid.values.ravel(), 1e-6)


@pytest.mark.parametrize(
    ("kernel", "q", "h", "axial"),
    [
        ("vmf", 1, 0.1, False),
        ("vmf", 2, 0.1, True),
        ("vmf", 2, 1e-3, False),
        ("vmf", 4, 0.2, False),
        ("epanechnikov", 2, 0.3, True),
        ("smooth", 1, 0.1, False),
    ],
)
def test_levels_hold_their_share_of_the_draws(kernel, q, h, axial, rng):
    x, weights = cluster(rng, 60, np.eye(q + 1)[-1], 3 * h), rng.random(60)
    kde = dw.DirectionalKDE(x, h, kernel=kernel_option(kernel), weights=weights, axial=axial)
    heights = kde.pdf(kde.sample(60_000, rng=rng))
    for mass in (0.1, 0.5, 0.95):
        assert np.mean(heights >= kde.level(mass)) == pytest.approx(mass, abs=0.008)


@pytest.mark.parametrize("h", [1e-4, 0.03, 0.5])
def test_level_of_one_kernel_at_the_pole(h):
    kde, floor = dw.DirectionalKDE([0, 0, 1], h), np.exp(-2 / h**2)
    peak = kde.pdf([0, 0, 1])[0]
    for mass in (0.05, 0.5, 0.99):
        assert (1 - kde.level(mass) / peak) / (1 - floor) == pytest.approx(mass, abs=5e-4)


def test_a_flat_estimate_has_a_level_and_a_mode():
    kde = dw.DirectionalKDE(dw.Directions.from_compass(np.arange(36) * 10), 2.0)
    assert kde.level(0.5) == pytest.approx(1 / (2 * np.pi))
    assert len(kde.modes()) >= 1


@pytest.mark.parametrize("n", [40, 700, 60_000])
def test_modes_on_the_circle_are_the_peaks_of_a_fine_grid(n, rng):
    kde = dw.DirectionalKDE(uniform(rng, n, 1), 0.1)
    grid = kde.grid(2**15)
    peaks = (grid.values > np.roll(grid.values, 1)) & (grid.values > np.roll(grid.values, -1))
    expected = grid.points[peaks][np.argsort(-grid.values[peaks])]
    assert_allclose(kde.modes(), expected, atol=2e-4)
    assert_allclose(kde.modes(2), expected[:2], atol=2e-4)


@pytest.mark.parametrize("kernel", ["vmf", "epanechnikov", "smooth"])
@pytest.mark.parametrize(
    ("q", "spread", "axial"), [(2, 0.05, True), (2, 1e-4, False), (20, 0.02, False)]
)
def test_modes_are_local_maxima_at_the_clusters(kernel, q, spread, axial, rng):
    centres = np.eye(q + 1)[:2]
    x = np.vstack(
        [cluster(rng, n, centre, spread) for n, centre in zip((400, 200), centres, strict=True)]
    )
    x *= rng.choice([-1, 1], (600, 1)) if axial else 1
    h = spread * (2 if kernel != "epanechnikov" else 2 * np.sqrt(q + 4))
    kde = dw.DirectionalKDE(x, h, kernel=kernel_option(kernel), axial=axial)
    modes = np.asarray(kde.modes())
    assert_allclose(np.abs(modes), centres, atol=spread / 2)
    for mode in modes:
        assert (kde.logpdf(cluster(rng, 20, mode, 1e-3 * spread)) < kde.logpdf(mode)).all()


def test_a_saddle_between_two_modes_is_not_one():
    x = dw.Directions.from_lonlat([-10, -10, -10, 0, 10, 10, 10], np.zeros(7))
    assert len(dw.DirectionalKDE(x, np.radians(5.5)).modes()) == 2


def test_sparse_rows_in_high_dimension(rng):
    x = sparse.random_array((80, 1508), density=0.02, rng=rng, format="csr")
    words, rows = dw.Directions.from_vectors(x), unit(x.toarray())
    kde, twin = dw.DirectionalKDE(words), dw.DirectionalKDE(rows)
    assert kde.h == pytest.approx(twin.h, rel=1e-5)
    assert_allclose(kde.logpdf(words[:5]), twin.with_bandwidth(kde.h).logpdf(rows[:5]), rtol=1e-10)
    assert kde.sample(3, rng=0).shape == (3, 1508)
    assert len(kde.modes()) == len(twin.modes())
    with pytest.raises(OverflowError, match="Use logpdf"):
        kde.pdf(words[:5])


@pytest.mark.parametrize("q", [1, 2])
def test_dask_arrays_give_the_same_estimate(q, rng):
    import dask.array

    x, weights = cluster(rng, 6000, np.ones(q + 1), 0.3), rng.random(6000)
    here = dw.DirectionalKDE(x, weights=weights)
    lazy = dw.DirectionalKDE(dask.array.from_array(x, chunks=(2500, -1)), weights=weights)
    assert lazy.h == pytest.approx(here.h, rel=1e-4)
    for h in (here.h, 1e-4):
        one, other = lazy.with_bandwidth(h), here.with_bandwidth(h)
        assert_allclose(
            one.logpdf(np.vstack([x[:9], -x[:2]])),
            other.logpdf(np.vstack([x[:9], -x[:2]])),
            atol=1e-6,
        )
        assert_near_peak(one.draft().pdf(x[:50]), other.pdf(x[:50]), 0.02)
    lazy = lazy.with_bandwidth(here.h)
    assert lazy.level(0.5) == pytest.approx(here.level(0.5))
    assert_allclose(lazy.modes(1), here.modes(1), atol=1e-6)
    assert_allclose(lazy.sample(5, rng=0), here.sample(5, rng=0))


def test_immutable_pickled_and_shared_between_threads(rng):
    x = uniform(rng, 3000, 2)
    kde = dw.DirectionalKDE(x, 0.3)
    with pytest.raises(dataclasses.FrozenInstanceError):
        kde.h = 1
    bandwidths = [0.3, 0.02, 0.1, 0.04, 0.003, 0.05] * 2
    with ThreadPoolExecutor(4) as pool:
        grids = list(pool.map(lambda h: kde.with_bandwidth(h).grid(32).values, bandwidths))
    kde.level(0.5)
    stored = pickle.dumps(kde)
    assert len(stored) < 1.5 * x.nbytes
    for h, values in zip(bandwidths, grids, strict=True):
        assert_near_peak(pickle.loads(stored).with_bandwidth(h).grid(32).values, values, 1e-6)


@pytest.mark.parametrize("q", [1, 2, 3])
def test_no_points_and_no_draws(q):
    kde = dw.DirectionalKDE(np.eye(q + 1), 0.3)
    none = kde.sample(0)
    assert kde.pdf(none).shape == kde.logpdf(none).shape == (0,)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda kde: kde.with_bandwidth(0), "bandwidth must be positive"),
        (lambda kde: kde.with_bandwidth(np.nan), "bandwidth must be a finite"),
        (lambda kde: kde.with_bandwidth(1e-200), "bandwidth must lie between"),
        (lambda kde: kde.with_bandwidth("silverman"), "'scv', 'lscv', 'lcv', 'rot'.*give a number"),
        (lambda kde: kde.with_bandwidth([0.1, 0.2]), "must be one number"),
        (lambda kde: kde.pdf([[1, 0]]), "must lie on S²"),
        (lambda kde: kde.pdf([[1, 1, 1]]), "unit vectors"),
        (lambda kde: kde.grid(10**6), "above the limit"),
        (lambda kde: kde.level(95), "give 0.95"),
        (lambda kde: dw.DirectionalKDE(np.eye(4), 1).grid(), "only the circle or S²"),
        (lambda kde: dw.DirectionalKDE(np.empty((0, 3))), "empty"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call(dw.DirectionalKDE(np.eye(3), 0.5))
