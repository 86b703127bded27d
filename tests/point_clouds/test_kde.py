import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.stats import chi2

import dirwidgets as dw
from dirwidgets.euclidean.relief import Relief
from tests.point_clouds import twins
from tests.point_clouds.twins import cloud


@given(seed=st.integers(0, 999), d=st.integers(1, 4))
def test_affine_maps_carry_the_estimate_along(seed, d):
    rng = np.random.default_rng(seed)
    x, A = (
        rng.normal(size=(30, d)),
        np.linalg.qr(rng.normal(size=(d, d)))[0] * rng.uniform(0.1, 9, d),
    )
    kde, moved = dw.KDE(x, 0.7), dw.KDE(x @ A.T + 5, 0.49 * A @ A.T)
    volume = abs(np.linalg.det(A))
    assert_allclose(moved.pdf(x @ A.T + 5) * volume, kde.pdf(x), rtol=1e-8)
    assert_allclose(moved.derivative(x @ A.T + 5, 1) @ A * volume, kde.derivative(x, 1), atol=1e-9)


@given(seed=st.integers(0, 999), d=st.integers(1, 3))
def test_counts_are_repeated_rows(seed, d):
    rng = np.random.default_rng(seed)
    x, counts = rng.normal(size=(12, d)), rng.integers(1, 5, 12)
    repeated = dw.KDE(x.repeat(counts, axis=0), 0.5)
    assert_allclose(dw.KDE(x, 0.5, counts=counts).logpdf(3 * x), repeated.logpdf(3 * x), atol=1e-6)


@pytest.mark.parametrize("d", [1, 2, 3])
@pytest.mark.parametrize("shape", ["clusters", "outlier"])
def test_the_default_grid_holds_the_mass_but_no_far_outlier(shape, d):
    grid = dw.KDE(cloud(shape, 1000, d)).grid()
    expected = 0.999 if shape == "outlier" else 1
    assert grid.values.sum() * grid.cell_volume == pytest.approx(expected, abs=1e-5)
    assert grid.values.min() >= 0


@pytest.mark.parametrize(("d", "tolerance"), [(1, 1e-6), (2, 1e-5), (3, 1e-3), (5, 1e-3)])
@pytest.mark.parametrize("mass", [0.1, 0.5, 0.95])
def test_levels_of_a_single_kernel(d, tolerance, mass):
    kde = dw.KDE(np.ones((1, d)), 0.5 * np.eye(d) + 0.2)
    squared_radius = 2 * np.log(kde.pdf(np.ones(d))[0] / kde.level(mass))
    assert chi2.cdf(squared_radius, d) == pytest.approx(mass, abs=tolerance)


@pytest.mark.parametrize(
    ("shape", "d"), [("clusters", 2), ("heavy tails", 2), ("far apart", 1), ("clusters", 4)]
)
def test_levels_hold_their_mass(shape, d, rng):
    kde = dw.KDE(cloud(shape, 300, d), 0.4, weights=rng.random(300))
    heights = kde.pdf(kde.sample(100_000, rng=rng))
    for mass in 0.5, 0.95:
        assert (heights > kde.level(mass)).mean() == pytest.approx(mass, abs=0.007)


@pytest.mark.parametrize("mass", [1e-9, 1 - 1e-9])
def test_extreme_levels_lie_between_zero_and_the_peak(mass):
    kde = dw.KDE(cloud("clusters", 200, 2))
    assert 0 < kde.level(mass) <= kde.modes().heights[0] * 1.001


def test_draws_have_the_moments_of_the_estimate(rng):
    x, H, weights = cloud("clusters", 50, 2), np.array([[1, -0.7], [-0.7, 2]]), rng.random(50)
    kde = dw.KDE(x, H, weights=weights)
    draws = kde.sample(200_000, rng=1)
    assert_allclose(np.cov(draws.T), np.cov(x.T, aweights=weights, ddof=0) + H, atol=0.04)
    assert_array_equal(kde.sample(5, rng=2), kde.sample(5, rng=2))
    assert kde.sample(0).shape == (0, 2)


def test_labels_follow_the_users_rows():
    x = np.array([0.0, np.nan, 10.2, 0.1, 10.0, 50.0, 9.9])
    modes = dw.KDE(x, 1, weights=[1, 1, 1, 1, 1, 0, 1], nan_policy="omit").modes()
    assert_array_equal(modes.labels, [1, -1, 0, 1, 0, -1, 0])
    assert_allclose(np.asarray(modes)[:, 0], [10.033, 0.05], atol=1e-3)
    assert_allclose(modes.shares, [0.6, 0.4])


def test_a_row_on_a_saddle_does_not_stay_there():
    modes = dw.KDE([[-2.0, 0], [0, 0], [2, 0]], 1, weights=[100, 1, 100]).modes()
    assert_allclose(abs(modes.points), [[2, 0], [2, 0]], atol=0.01)


def test_paths_end_on_a_level_ridge(monkeypatch):
    angles = np.linspace(0, 2 * np.pi, 300, endpoint=False)
    kde, rounds = dw.KDE(np.column_stack([np.cos(angles), np.sin(angles)]), 0.1), []
    evaluate = kde.sums.scaled_at
    monkeypatch.setattr(
        kde.sums, "scaled_at", lambda *a, **k: rounds.append(1) or evaluate(*a, **k)
    )
    assert_allclose(np.linalg.norm(kde.modes().points, axis=1), 0.995, atol=0.002)
    assert len(rounds) < 50


def test_labels_of_a_large_sample_agree_with_plain_mean_shift():
    x, H = cloud("clusters", 30_000, 2), 0.16 * np.eye(2)
    modes, rows = dw.KDE(x, H).modes(), np.argsort(abs(x.sum(axis=1) - 3.8))[:1200:100]
    ends = twins.mean_shift(x, x[rows], H, 70)
    assert len(set(modes.labels[rows])) == 2
    assert_allclose(modes.points[modes.labels[rows]], ends, atol=0.05)


@pytest.mark.parametrize("d", [1, 2, 3])
def test_the_relief_has_three_digits_and_leaves_out_far_places(d):
    x = cloud("clusters", 300, d)
    x[::2] += 100
    sums = dw.KDE(x, 1).sums
    places = np.vstack([x, np.full(d, 1e3)]) - sums.kernel.origin
    relief = Relief.of(sums, places, 1e6)
    assert len(relief.lattices) == 2
    found = relief.at(places) / (2 * np.pi) ** (d / 2)
    heights = twins.derivative(x, x, np.eye(d))
    gradients, hessians = (twins.derivative(x, x, np.eye(d), order) for order in (1, 2))
    hessians = hessians.reshape(-1, d, d)[:, *np.triu_indices(d)]
    errors = abs(found[:-1] - np.hstack([heights, gradients, hessians])) / heights
    assert errors[:, 0].max() < 2e-3
    assert errors[:, 1 : d + 1].max() < 5e-3
    assert errors[:, d + 1 :].max() < 0.1
    assert not found[-1].any()


@pytest.mark.parametrize("d", [1, 2, 3])
def test_modes_reached_across_the_relief_are_those_of_plain_mean_shift(d):
    x, H = cloud("clusters", 1000, d), 0.3 * np.eye(d) + 0.1
    x[0] = 1e5
    sums = dw.KDE(x, H).sums
    assert Relief.of(sums, sums.kernel.rows(x), 2e5) is not None
    modes = dw.KDE(x, H).modes()
    assert_allclose(twins.mean_shift(x, modes.points, H, 1), modes.points, rtol=0, atol=1e-4)
    assert_allclose(modes.heights, twins.derivative(x, modes.points, H)[:, 0], rtol=1e-4)
    ends = twins.mean_shift(x, x[::25], H, 300)
    assert_allclose(modes.points[modes.labels[::25]], ends, rtol=0, atol=0.01)


def test_marginals_integrate_the_other_columns_out():
    kde = dw.KDE(pd.DataFrame(cloud("clusters", 100, 2), columns=["a", "b"]))
    grid, marginal = kde.grid(200), kde.marginal("b")
    step = grid.axes[0][1] - grid.axes[0][0]
    assert_allclose(marginal.pdf(grid.axes[1]), grid.values.sum(axis=0) * step, atol=1e-5)
    assert marginal.data.names == ("b",)


def test_points_are_matched_by_column_name():
    table = pd.DataFrame(cloud("clusters", 50, 2) * [1, 5], columns=["a", "b"])
    kde = dw.KDE(table)
    assert_array_equal(kde.pdf(table[["b", "a"]]), kde.pdf(table.to_numpy()))


def test_estimates_are_immutable_and_pickle():
    x = cloud("clusters", 5000, 2)
    kde = dw.KDE(x)
    points, before = x.copy(), kde.pdf(x)
    x[:] = 0
    with pytest.raises(FrozenInstanceError):
        kde.H = np.eye(2)
    with pytest.raises(ValueError, match="read-only"):
        kde.H[0, 0] = 1
    kde.select()[0, 0] = 99
    copy = pickle.loads(pickle.dumps(kde))
    assert repr(copy) == repr(kde) == repr(kde.with_bandwidth("plugin"))
    assert_allclose(copy.pdf(points), before, rtol=0, atol=1e-10)
    assert len(pickle.dumps(kde)) < 1.2 * x.nbytes


def test_threads_may_share_an_estimate():
    x, widths = cloud("clusters", 20_000, 2), [0.1, 0.2, 3, 0.15, 0.02, 0.7]
    kde = dw.KDE(x)
    with ThreadPoolExecutor(3) as pool:
        grids = list(pool.map(lambda h: kde.with_bandwidth(h).grid(64).values, widths))
    for h, values in zip(widths, grids, strict=True):
        assert_allclose(values, dw.KDE(x, h).grid(64).values, rtol=0, atol=1e-6 * values.max())


def test_extreme_values_give_numbers_or_clear_errors():
    kde = dw.KDE([[0, 0], [1, 1], [1e300, -1e300]], 1)
    assert kde.pdf([[1e300, 1e300], [1e300, -1e300]]) == pytest.approx([0, 1 / (6 * np.pi)])
    assert kde.logpdf([1e100, 0])[0] == pytest.approx(-5e199)
    assert kde.pdf(np.empty((0, 2))).shape == kde.logpdf(np.empty((0, 2))).shape == (0,)
    assert kde.derivative(np.empty((0, 2)), 2).shape == (0, 4)
    sharp = dw.KDE(np.zeros((1, 200)), 1e-3)
    assert sharp.logpdf(np.zeros(200))[0] == pytest.approx(-100 * np.log(2e-6 * np.pi))
    with pytest.raises(OverflowError, match="logpdf"):
        sharp.pdf(np.zeros(200))


@pytest.mark.parametrize(
    ("bandwidth", "message"),
    [
        ([[1, 2], [2, 1]], "positive definite"),
        ([[1, 1], [1, 1]], "positive definite"),
        ([[1, 0], [0, -1]], "positive definite"),
        ([[1, 0.5], [0, 1]], r"symmetric, but has 0.5 at \[0, 1\]"),
        ([[1, 0], [0, np.nan]], "finite"),
        (np.eye(3), "2 × 2"),
        ([1, 2], "np.diag"),
        (0, "positive"),
        (1e200, "between 1e-150 and 1e150"),
        ("silverman", "'plugin', 'scv'"),
    ],
)
def test_bad_bandwidths_are_refused(bandwidth, message):
    with pytest.raises(ValueError, match=message):
        dw.KDE(cloud("normal", 9, 2), bandwidth)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda kde: kde.grid(10**6), "too large"),
        (lambda kde: kde.grid(1), "at least 2"),
        (lambda kde: kde.grid((4, 4, 4)), "one for each axis"),
        (lambda kde: kde.grid(limits=[(0, 1), (1, 0)]), "rising"),
        (lambda kde: kde.derivative([0, 0], 30), "above the limit"),
        (lambda kde: kde.pdf(np.zeros((3, 3))), r"shape \(m, 2\)"),
        (lambda kde: kde.level(95), "give 0.95"),
        (lambda kde: kde.sample(1e12), "above the limit"),
        (lambda kde: kde.marginal([0, 0]), "different"),
    ],
)
def test_bad_requests_are_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call(dw.KDE(cloud("normal", 9, 2), 1))


@pytest.mark.parametrize(("shape", "d"), [("clusters", 1), ("outlier", 2), ("clusters", 3)])
def test_dask_arrays_give_the_same_estimate(shape, d):
    array = pytest.importorskip("dask.array")
    x = cloud(shape, 3000, d)
    x[-200:, 0] = 0
    kde, lazy = dw.KDE(x), dw.KDE(array.from_array(x, chunks=(1100, 1)))
    assert twins.gap(lazy.H, kde.H) < 1e-5
    lazy = lazy.with_bandwidth(kde.H)
    assert_allclose(lazy.grid(20).values, kde.grid(20).values, atol=1e-7)
    assert_allclose(lazy.logpdf(9 * x[:5]), kde.logpdf(9 * x[:5]), atol=1e-6)
    assert_allclose(lazy.sample(4, rng=0), kde.sample(4, rng=0))
    if d == 1:
        assert_allclose(lazy.modes().points, kde.modes().points, atol=1e-3)
        assert lazy.level(0.5) == pytest.approx(kde.level(0.5), rel=1e-5)
