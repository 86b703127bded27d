import pickle
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats

import dirwidgets as dw
from dirwidgets.engine.step_up import critical_chi_square
from dirwidgets.inference.global_difference import distance
from dirwidgets.inference.relabelling import Relabellings
from tests.populations import naive
from tests.reference import cases, data

GLOBAL = [case for case in cases("ks_two_sample") if case["test"] == "global"]
LOCAL = [case for case in cases("ks_two_sample") if case["test"] == "local"]


def labels_of(x, y):
    return np.repeat([0, 1], [len(x), len(y)])


def with_cluster(rng, n, d, share=0.1):
    x = rng.normal(size=(n, d))
    x[: round(share * n)] = 0.3 * x[: round(share * n)] + 3
    return x


def caps(rng, n, q, *, axial=False, extra=0):
    main = np.asarray(dw.VonMisesFisher(np.eye(q + 1)[0], 10).sample(n, rng=rng)).copy()
    if extra:
        main[:extra] = dw.VonMisesFisher(np.eye(q + 1)[1], 100).sample(extra, rng=rng)
    return dw.Directions.from_vectors(main, axial=axial)


@pytest.mark.parametrize(("d", "n"), [(1, 50), (2, 80), (4, 400), (2, 1200)])
def test_statistic_matches_the_plain_sum(rng, d, n):
    x, y = with_cluster(rng, n, d), rng.normal(size=(n + 30, d))
    pooled = np.vstack([x, y])
    kernel = naive.kernel_matrix(pooled, pooled, naive.pair_covariance(pooled))
    result = dw.compare_samples(x, y, n_resamples=1)
    assert result.statistic == pytest.approx(
        naive.squared_distance(kernel, labels_of(x, y)), abs=1e-9
    )


@pytest.mark.parametrize(("q", "axial"), [(1, False), (2, False), (2, True), (4, True)])
def test_statistic_for_directions_matches_the_plain_sum(rng, q, axial):
    x, y = caps(rng, 40, q, axial=axial, extra=10), caps(rng, 50, q, axial=axial)
    pooled = np.vstack([x, y])
    spread = (
        1 - np.linalg.eigvalsh(pooled.T @ pooled / 90)[-1] if axial else pooled.var(axis=0).sum()
    )
    kappa = q / (2 * (2 / (90 * q)) ** (2 / (q + 2)) * spread)
    ends = [pooled, -pooled][: 1 + axial]
    kernel = np.mean(
        [[stats.vonmises_fisher(row, kappa).pdf(end) for row in pooled] for end in ends], axis=0
    )
    expected = naive.squared_distance(kernel, labels_of(x, y))
    assert dw.compare_samples(x, y, n_resamples=1).statistic == pytest.approx(expected, rel=1e-7)


@pytest.mark.parametrize("case", GLOBAL, ids=lambda case: case["data"][0])
def test_overlaps_match_ks(case):
    x, y = map(data, case["data"])
    kernel = dw.compare_samples(x, y, bandwidth=case["H1"], n_resamples=1).local.kernel
    other = kernel.with_bandwidth(case["H2"])
    found = [
        each.counts(which, kernel.samples[at].points).mean()
        / len(kernel.samples[which])
        * np.exp(each.log_peak)
        for each, which, at in [(kernel, 0, 0), (other, 1, 1), (kernel, 0, 1), (other, 1, 0)]
    ]
    assert_allclose(found, [case[name] for name in ("psi1", "psi2", "psi12", "psi21")], rtol=1e-9)
    assert distance(kernel).separation > 0


@pytest.mark.parametrize("case", LOCAL, ids=lambda case: case["data"][0])
def test_step_up_matches_ks(case):
    statistics = np.array(case["chisq"])
    rejected = np.flatnonzero(statistics >= critical_chi_square(statistics, 1, 0.05))
    assert rejected.tolist() == case["significant_definition"]


@given(st.lists(st.floats(0, 20), max_size=12), st.integers(1, 6))
def test_step_up_matches_its_definition(statistics, degrees):
    statistics = np.array(statistics)
    rejected = np.flatnonzero(statistics >= critical_chi_square(statistics, degrees, 0.05))
    assert_array_equal(rejected, naive.hochberg(stats.chi2.sf(statistics, degrees), 0.05))


@pytest.mark.parametrize("rounded", [False, True])
def test_pvalue_matches_all_permutations_of_a_tiny_sample(rng, rounded):
    pooled = rng.normal(size=(9, 2)) + np.repeat([0, 1.5], [4, 5])[:, None]
    pooled = pooled.round() if rounded else pooled
    kernel = naive.kernel_matrix(pooled, pooled, naive.pair_covariance(pooled))
    every = [
        naive.squared_distance(kernel, ~np.isin(range(9), first) * 1)
        for first in combinations(range(9), 4)
    ]
    result = dw.compare_samples(pooled[:4], pooled[4:], n_resamples=40_000, rng=0)
    assert result.pvalue == pytest.approx(np.mean(np.array(every) >= every[0] - 1e-12), abs=0.008)


def test_pvalue_from_cells_is_close_to_that_from_rows(rng):
    x, y = rng.normal(size=(1500, 2)), rng.normal(0.1, 1, size=(700, 2))
    pooled = np.vstack([x, y])
    kernel = naive.kernel_matrix(pooled, pooled, naive.pair_covariance(pooled))
    np.fill_diagonal(kernel, 0)
    second = Relabellings(labels_of(x, y), 1000, 0).labels().astype(float)
    own, across = (
        (one * (kernel @ other)).sum(axis=0)
        for one, other in [(second, second), (second, 1 - second)]
    )
    values = (
        (kernel.sum() - own - 2 * across) / (1500 * 1499)
        + own / (700 * 699)
        - 2 * across / (1500 * 700)
    )
    expected = np.mean(values >= values[0])
    assert 0.02 < expected < 0.98
    assert dw.compare_samples(x, y, rng=0).pvalue == pytest.approx(expected, abs=0.06)


@pytest.mark.parametrize("axial", [None, False, True])
def test_local_scores_are_standardised_over_permutations(rng, axial):
    if axial is None:
        x, y = with_cluster(rng, 300, 2), rng.normal(size=(300, 2))
    else:
        x, y = caps(rng, 300, 2, axial=axial, extra=40), caps(rng, 300, 2, axial=axial)
    local = dw.compare_samples(x, y, bandwidth=0.8, n_resamples=1).local
    pooled = np.vstack([x, y])
    kernel = sum(
        naive.kernel_matrix(local.nodes, end, 0.64 * np.eye(pooled.shape[1]))
        for end in [pooled, -pooled][: 1 + bool(axial)]
    )
    difference = kernel[:, :300].mean(axis=1) - kernel[:, 300:].mean(axis=1)
    expected = difference / np.sqrt(kernel.var(axis=1, ddof=1) * 2 / 300)
    assert_allclose(local.node_scores, expected, rtol=1e-4, atol=1e-6)


@pytest.mark.parametrize("d", [1, 2, 3, 4, 6])
def test_finds_the_rows_of_an_extra_cluster(rng, d):
    x, y = with_cluster(rng, 1500, d), rng.normal(size=(1000, d))
    result = dw.compare_samples(x, y, n_resamples=99, rng=0)
    region = result.regions[0]
    assert (result.pvalue, region.denser, result.local.region_counts[0]) == (0.01, "x", 1)
    assert_allclose(region.centre, 3, atol=0.7)
    assert np.isin(range(150), region.x_rows).mean() > 0.95
    assert region.x_share == pytest.approx(0.1, abs=0.04)
    assert result.sign([np.full(d, 3), np.full(d, -9)]).tolist() == [1, 0]
    assert dw.compare_samples(y, x, n_resamples=1).regions[0].denser == "y"


def test_finds_a_cluster_in_the_much_smaller_sample(rng):
    result = dw.compare_samples(
        with_cluster(rng, 200, 2), rng.normal(size=(5000, 2)), n_resamples=1
    )
    assert result.sign([3, 3]).tolist() == [1]


@pytest.mark.parametrize(("q", "axial"), [(1, False), (1, True), (2, False), (2, True), (3, False)])
def test_finds_an_extra_cap_of_directions(rng, q, axial):
    x, y = caps(rng, 400, q, axial=axial, extra=80), caps(rng, 400, q, axial=axial)
    result = dw.compare_samples(x, y, n_resamples=99, rng=0)
    region = result.regions[0]
    assert (result.pvalue, region.denser, result.local.region_counts[0]) == (0.01, "x", 1)
    assert abs(np.asarray(region.centre)[0, 1]) > 0.95
    assert np.isin(range(80), region.x_rows).mean() > 0.95


def test_flipping_axes_changes_nothing(rng):
    x, y = caps(rng, 100, 2, axial=True, extra=8), caps(rng, 100, 2, axial=True)
    flipped = dw.Directions.from_vectors(np.asarray(x) * rng.choice([-1, 1], (100, 1)), axial=True)
    one, other = (dw.compare_samples(each, y, rng=0) for each in (x, flipped))
    assert (one.statistic, one.pvalue) == pytest.approx((other.statistic, other.pvalue))


def test_directions_in_a_thousand_dimensions_give_a_pvalue(rng):
    x, y = (dw.Directions.from_vectors(rng.normal(shift, 1, (30, 1000))) for shift in (0, 0.5))
    result = dw.compare_samples(x, y, n_resamples=99)
    assert result.pvalue == 0.01
    assert 0 < result.separation <= 1


def test_an_outlier_does_not_hide_a_difference(rng):
    x, y = with_cluster(rng, 2000, 2), rng.normal(size=(2000, 2))
    y[0] = 1e7, -3e6
    result = dw.compare_samples(x, y, n_resamples=99)
    assert result.pvalue == 0.01
    assert result.sign([3, 3]).tolist() == [1]


def test_units_change_only_the_statistic(rng):
    x, y = with_cluster(rng, 300, 2, 0.05), rng.normal(size=(200, 2))
    plain = dw.compare_samples(x, y, rng=0)
    other = dw.compare_samples(x * [1e6, 1e-3] + 5, y * [1e6, 1e-3] + 5, rng=0)
    assert other.statistic == pytest.approx(plain.statistic / 1e3)
    assert other.pvalue == pytest.approx(plain.pvalue, abs=0.03)
    assert_array_equal(other.labels[0], plain.labels[0])


def test_frames_are_matched_by_name_and_rows_are_the_users(rng):
    x = pd.DataFrame(np.exp(with_cluster(rng, 600, 2) * [1, 2]), columns=["a", "b"])
    y = pd.DataFrame(np.exp(rng.normal(size=(600, 2)) * [2, 1]), columns=["b", "a"])
    x.loc[:4, "a"] = np.nan
    result = dw.compare_samples(x, y, transform="log", nan_policy="omit", n_resamples=9)
    result = pickle.loads(pickle.dumps(result))
    assert len(result.regions) == 1
    assert_allclose(np.log(result.regions[0].centre), [3, 6], atol=1)
    assert result.labels[0][:60].tolist() == [-1] * 5 + [0] * 55
    assert result.sign([np.exp([3, 6]), [-1, 1]]).tolist() == [1, 0]


def test_two_series_may_have_different_names(rng):
    frame = pd.DataFrame({"before": rng.normal(size=99), "after": rng.normal(2, 1, size=99)})
    assert dw.compare_samples(frame["before"], frame["after"]).pvalue == 0.001


def test_a_constant_column_passes_with_a_given_bandwidth(rng):
    x, y = (np.column_stack([rng.normal(mean, 1, 80), np.ones(80)]) for mean in (0, 2))
    assert dw.compare_samples(x, y, bandwidth=0.5).pvalue == 0.001


def test_a_sample_against_itself_shows_nothing(rng):
    x = rng.normal(size=(200, 2))
    result = dw.compare_samples(x, x)
    assert (result.pvalue, result.regions) == (1.0, ())
    assert "x is denser in 0 regions, y in 0" in repr(result)


CLOUD = np.random.default_rng(0).normal(size=(20, 2))
CIRCLE = dw.Directions.from_vectors(CLOUD)


@pytest.mark.parametrize(
    ("x", "y", "options", "message"),
    [
        (CLOUD, CLOUD[:, :1], {}, "x has 2 and y has 1"),
        ({"a": [1, 2]}, {"b": [1, 2]}, {}, r"x has \['a'\] and y has \['b'\]"),
        (CLOUD, CLOUD[:1], {}, "y has only one row"),
        (CLOUD[:0], CLOUD, {}, "x is empty"),
        (CLOUD, CLOUD * np.inf, {}, "y must be finite"),
        (np.ones(5), np.ones(5), {}, "constant"),
        (CLOUD, CLOUD, {"alpha": 5}, "give 0.05"),
        (CLOUD, CLOUD, {"n_resamples": 0}, "n_resamples"),
        (CLOUD, CLOUD, {"transform": "log"}, "arcsinh"),
        (CIRCLE, CIRCLE, {"transform": "log"}, "not to Directions"),
        (CIRCLE, CLOUD, {}, "y must hold unit vectors"),
        (CIRCLE, dw.Directions.from_vectors(CLOUD, axial=True), {}, "axes"),
        (CIRCLE, dw.Directions.from_lonlat([0, 1], [2, 3]), {}, "same sphere"),
        (np.ones((200_000, 5)), np.ones((200_000, 5)), {}, "400,000 rows in 5 dimensions"),
    ],
)
def test_bad_input_is_named(x, y, options, message):
    with pytest.raises(ValueError, match=message):
        dw.compare_samples(x, y, **options)
