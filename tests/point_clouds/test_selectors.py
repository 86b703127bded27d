import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.optimize import minimize_scalar

import dirwidgets as dw
from dirwidgets.euclidean import mise, selectors
from tests.point_clouds import twins
from tests.point_clouds.twins import cloud, gap

OPTIONS = [{}, {"derivative": 2}, {"pilot": "scalar"}, {"method": "scv"}, {"method": "normal"}]


def affine_map(rng, d):
    """Rotations around a stretch, then units that differ by up to twelve orders of magnitude."""
    one, other = (np.linalg.qr(rng.normal(size=(d, d)))[0] for _ in range(2))
    units = 10.0 ** rng.uniform(-6, 6, (d, 1))
    return units * (one * rng.uniform(1, 30, d) @ other), 100 * units[:, 0]


@settings(max_examples=40)
@given(
    seed=st.integers(0, 999),
    d=st.integers(1, 3),
    n=st.sampled_from([40, 300, 5000]),
    shape=st.sampled_from(["clusters", "outlier", "heavy tails", "far apart"]),
    options=st.sampled_from(OPTIONS),
)
def test_the_choice_does_not_depend_on_units(seed, d, n, shape, options):
    x = cloud(shape, min(n, 300) if d == 3 else n, d, seed)
    A, b = affine_map(np.random.default_rng(seed), d)
    H, moved = dw.bandwidth_matrix(x, **options), dw.bandwidth_matrix(x @ A.T + b, **options)
    assert gap(moved, A @ H @ A.T) < 1e-4


@pytest.mark.parametrize("diagonal", [False, True])
def test_rounded_columns_may_be_shifted_scaled_and_reordered(diagonal):
    x = cloud("clusters", 3000, 3)
    x[:, 0], x[:, 2] = np.round(x[:, 0]), np.round(x[:, 2], 1)
    A = np.diag([-1e3, 0.1, 7])[[2, 0, 1]]
    H, moved = (dw.bandwidth_matrix(each, diagonal=diagonal) for each in (x, x @ A.T + 11))
    assert gap(moved, A @ H @ A.T) < 1e-4
    assert (H[0, 1] == 0) == diagonal


@pytest.mark.parametrize("method", ["plugin", "scv", "lscv"])
def test_spectra_and_pair_sums_choose_alike(method, monkeypatch):
    x = cloud("clusters", 2500, 2)
    by_spectra = dw.bandwidth_matrix(x, method, derivative=1)
    monkeypatch.setattr("dirwidgets.engine.summaries.MOST_SPECTRAL_DIMENSIONS", 0)
    assert gap(by_spectra, dw.bandwidth_matrix(x, method, derivative=1)) < 1e-5


@pytest.mark.parametrize("r", [1, 2])
def test_cross_validation_for_derivatives_minimises_the_plain_criterion(r):
    x, n = cloud("normal", 80, 1), 80

    def criterion(H):
        whole, near = (twins.derivative(x, x, [[G]], 2 * r).mean() for G in (2 * H, H))
        own = twins.derivative(x[:1], x[:1], [[H]], 2 * r).item()
        return (-1) ** r * (whole - 2 * (n * near - own) / (n - 1))

    H = dw.bandwidth_matrix(x, "lscv", derivative=r).item()
    found = minimize_scalar(criterion, bounds=(0.8 * H, 1.2 * H), options={"xatol": 1e-8})
    assert found.x == pytest.approx(H, rel=1e-5)


@pytest.mark.parametrize(("d", "r"), [(1, 2), (2, 0), (2, 1), (3, 0), (4, 0)])
@pytest.mark.parametrize("method", ["plugin", "scv"])
def test_normal_samples_get_a_nearly_optimal_matrix(method, d, r):
    n, truth = 2000 if d <= 3 else 800, dw.Normal(np.zeros(d))
    H = dw.bandwidth_matrix(cloud("normal", n, d), method, derivative=r)
    best = mise.optimal_bandwidth(truth, n, derivative=r)
    errors = [mise.mise(truth, each, n, derivative=r) for each in (H, best)]
    assert errors[0] / errors[1] < 1.15


@pytest.mark.parametrize(("d", "r"), [(4, 1), (5, 0), (6, 2)])
def test_higher_dimensions_converge_whatever_the_units(d, r, rng):
    x, (A, b) = cloud("clusters", 40, d), affine_map(rng, d)
    H, moved = (dw.bandwidth_matrix(each, derivative=r) for each in (x, x @ A.T + b))
    assert gap(moved, A @ H @ A.T) < 1e-4


@pytest.mark.parametrize("distance", [30, 1e3, 1e6, 1e200])
@pytest.mark.parametrize("d", [1, 2, 4])
def test_an_outlier_changes_little(d, distance):
    x = cloud("clusters", 2000, d)
    clean = dw.bandwidth_matrix(x)
    x[0] = distance
    assert gap(dw.bandwidth_matrix(x), clean) < 0.02


@pytest.mark.parametrize("d", [1, 2, 3])
def test_far_clusters_are_smoothed_as_each_would_be(d):
    H = dw.bandwidth_matrix(cloud("far apart", 2000, d))
    assert gap(H, dw.bandwidth_matrix(cloud("normal", 1000, d))) < 0.4


def test_a_huge_offset_is_not_mistaken_for_rounding():
    x = cloud("normal", 2000, 2)
    assert gap(dw.bandwidth_matrix(x + 1e13), dw.bandwidth_matrix(x)) < 0.01


def test_heavy_tails_do_not_oversmooth():
    h = np.sqrt(dw.bandwidth_matrix(cloud("heavy tails", 5000, 1)).item())
    best = (1 / (2 * np.sqrt(np.pi)) / (3 / (4 * np.pi)) / 5000) ** 0.2  # for the Cauchy density
    assert h == pytest.approx(best, rel=0.25)


@pytest.mark.parametrize("method", ["plugin", "scv"])
@pytest.mark.parametrize("step", [0.25, 1.0])
def test_rounding_never_shows_as_peaks(method, step):
    x = step * np.round(cloud("normal", 100_000, 2) / step)
    kde = dw.KDE(x, method)
    assert (
        np.diff(kde.pdf(np.column_stack([np.linspace(0.3, 2.5, 200), np.zeros(200)]))) < 0
    ).all()
    assert np.sqrt(kde.H.diagonal()).max() < 1.2 * max(step, 0.2)


@pytest.mark.parametrize("share", [0.05, 0.3, 0.9])
@pytest.mark.parametrize("columns", [[0], [0, 1]])
def test_a_spike_of_zeros_is_set_aside(share, columns):
    x = cloud("normal", 4000, 2)
    spike = int(share * len(x))
    x[:spike, columns] = 0
    assert gap(dw.bandwidth_matrix(x), dw.bandwidth_matrix(x[spike:])) < 1e-5


@pytest.mark.parametrize("method", ["plugin", "scv", "normal"])
def test_counts_choose_as_repeated_rows_do(method):
    x = np.round(cloud("clusters", 3000, 2), 1)
    x[:500] = 0
    rows, counts = np.unique(x, axis=0, return_counts=True)
    assert (
        gap(dw.bandwidth_matrix(rows, method, counts=counts), dw.bandwidth_matrix(x, method)) < 1e-5
    )


def test_weights_count_by_their_proportions(rng):
    x = cloud("clusters", 400, 2)
    weights = np.where(np.arange(400) % 2, 1e200, 1e188)
    assert gap(dw.bandwidth_matrix(x, weights=weights), dw.bandwidth_matrix(x[1::2])) < 1e-5


def test_repeated_rows_do_not_collapse_cross_validation():
    x = cloud("normal", 300, 2).repeat(3, axis=0)
    with pytest.warns(UserWarning, match="met ties.*plug-in matrix is used"):
        assert_allclose(dw.bandwidth_matrix(x, "lscv"), dw.bandwidth_matrix(x))


@pytest.mark.parametrize("method", ["plugin", "scv"])
def test_a_choice_from_some_rows_is_scaled_to_all(method, monkeypatch):
    x = cloud("normal", 1500, 4)
    monkeypatch.setattr(selectors, "_MOST_WORK", 2e8)
    best = mise.optimal_bandwidth(dw.Normal(np.zeros(4)), 1500)
    assert gap(dw.bandwidth_matrix(x, method), best) < 0.35


def test_the_estimated_error_is_least_at_the_default_and_near_the_truth():
    truth = dw.Normal([0, 0], [[4, 3], [3, 9]])
    kde = dw.KDE(truth.sample(20_000, rng=0))
    error = kde.with_bandwidth(1).estimated_error()
    assert error.ratio(kde.H) == pytest.approx(1)
    assert min(error.ratio(0.9 * kde.H), error.ratio(1.1 * kde.H), error.ratio(0.5)) > 1
    exact = mise.mise_parts(truth, kde.H, 20_000, asymptotic=True)
    assert error.variance(kde.H) == pytest.approx(exact.variance)
    assert error.squared_bias(kde.H) == pytest.approx(exact.squared_bias, rel=0.2)


def test_degenerate_columns_are_named():
    table = pd.DataFrame(cloud("normal", 50, 3), columns=["a", "b", "c"])
    with pytest.raises(ValueError, match="Columns 'a', 'c' and 'sum' of x are collinear"):
        dw.bandwidth_matrix(table.assign(sum=table.a + 1e3 * table.c))
    with pytest.raises(ValueError, match="Column 'b' of x is constant"):
        dw.KDE(table.assign(b=0.1))


def test_a_column_that_varies_in_one_row_of_many_is_not_constant():
    x = cloud("normal", 50_000, 2)
    x[:, 1], x[123, 1] = 5, 6
    assert np.linalg.eigvalsh(dw.bandwidth_matrix(x)).min() > 0


@pytest.mark.parametrize("method", ["plugin", "scv", "normal"])
@pytest.mark.parametrize("d", [1, 2, 4])
def test_the_smallest_samples(method, d):
    x = cloud("normal", d + 1, d)
    assert np.linalg.eigvalsh(dw.bandwidth_matrix(x, method)).min() > 0
    with pytest.raises(ValueError, match="too few rows"):
        dw.bandwidth_matrix(x[1:], method)


@pytest.mark.parametrize("d", [7, 130])
def test_above_six_dimensions_only_the_normal_scale_remains(d):
    x = cloud("normal", 500, d)
    with pytest.raises(ValueError, match=r"at most 6.*'normal'"):
        dw.KDE(x)
    assert_allclose(dw.KDE(x, "normal").H, (4 / (500 * (d + 2))) ** (2 / (d + 4)) * np.cov(x.T))


@pytest.mark.parametrize(
    "option", [{"derivative": 3}, {"stages": 0}, {"pilot": "samse"}, {"method": 1}]
)
def test_bad_options_are_refused(option):
    with pytest.raises(ValueError, match=f"{next(iter(option))} must be one of"):
        dw.bandwidth_matrix(cloud("normal", 20, 2), **option)
