import pickle
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats

import dirwidgets as dw
from dirwidgets.inference.relabelling import Relabellings
from tests.populations import naive


def shifted(rng, n, columns=3, groups=2):
    labels = rng.permutation(np.arange(n) % (groups + 1) % groups)
    x = rng.normal(size=(n, columns)) @ (np.eye(columns) + 0.3)
    x[:, 0] += labels
    return x, labels


def by_variable(result):
    return dict(zip(result.variables, result.scores, strict=True))


@pytest.mark.parametrize("n_resamples", [0, 9])  # many tuples at once, or one by one
@pytest.mark.parametrize(("n", "size", "groups"), [(60, 1, 2), (61, 2, 3), (80, 3, 2), (90, 4, 7)])
def test_scores_match_the_definition(rng, n, size, groups, n_resamples):
    x, labels = shifted(rng, n, 5, groups)
    result = dw.variable_importance(
        x, labels, size=size, n_resamples=n_resamples, normal_scores=False
    )
    expected = np.array([naive.importance(x[:, each], labels) for each in result.variables])
    assert_allclose(result.raw_scores, expected[:, 0], rtol=0, atol=1e-7)
    assert_allclose(result.scores, expected[:, 1], rtol=0, atol=1e-6)
    assert (np.diff(result.scores) <= 0).all()


def test_by_default_columns_become_normal_scores(rng):
    x, labels = shifted(rng, 70, 2)
    scores = stats.norm.ppf((stats.rankdata(x, axis=0) - 0.5) / 70)
    result = dw.variable_importance(np.exp(3 * x), labels, size=2)
    assert result.scores[0] == pytest.approx(naive.importance(scores, labels)[1], abs=1e-6)


@pytest.mark.parametrize(("columns", "groups"), [(4, 2), (10, 2), (4, 3), (10, 3)])
def test_pvalues_compare_with_the_best_tuple_of_each_permutation(rng, columns, groups):
    x, labels = shifted(rng, 30, columns, groups)
    result = dw.variable_importance(x, labels, size=2, n_resamples=19, normal_scores=False, rng=3)
    permuted = Relabellings(labels, 19, 3).labels().T[1:]
    kernels = [
        naive.kernel_matrix(z, z, naive.pair_covariance(z))
        for z in (x[:, v] for v in result.variables)
    ]
    scaled = [kernel / kernel[~np.eye(30, dtype=bool)].mean() for kernel in kernels]
    maxima = np.array([max(naive.information(k, each) for k in scaled) for each in permuted])
    assert_allclose(result.pvalues, (1 + (maxima >= result.scores[:, None]).sum(axis=1)) / 20)


def test_every_arrangement_of_the_labels_is_equally_likely():
    labels = np.array([0, 2, 1, 0, 2, 1])
    dealt = Relabellings(labels, 30_000, 0).labels().T
    assert_array_equal(dealt[0], labels)
    tally = Counter(map(tuple, dealt[1:].tolist()))
    assert {tuple(sorted(each)) for each in tally} == {(0, 0, 1, 1, 2, 2)}
    assert len(tally) == 90
    assert stats.chisquare(list(tally.values())).pvalue > 0.001


@pytest.mark.parametrize("size", [1, 2, 3])
def test_large_samples_score_as_the_plain_sum_does(rng, size):
    x, labels = shifted(rng, 2600, size)
    result = dw.variable_importance(x, labels, size=size, n_resamples=19, normal_scores=False)
    assert result.scores[0] == pytest.approx(naive.importance(x, labels)[1], rel=0.06)
    assert result.pvalues[0] == 0.05


@pytest.mark.parametrize("normal_scores", [True, False])
def test_two_normals_one_apart_have_the_known_score(rng, normal_scores):
    labels = np.arange(200_000) % 2
    x = rng.normal(size=200_000) + labels
    result = dw.variable_importance(x, labels, n_resamples=0, normal_scores=normal_scores)
    assert result.scores[0] == pytest.approx(0.062177, rel=0.03)
    assert result.raw_scores[0] == pytest.approx(0.015600 * 1.25**0.5, rel=0.03)


@given(
    factors=st.lists(st.sampled_from([1e-150, -3.0, 10.0, 1e150]), min_size=4, max_size=4),
    normal_scores=st.booleans(),
)
def test_units_and_the_order_of_rows_change_nothing(factors, normal_scores):
    rng = np.random.default_rng(1)
    x, labels = shifted(rng, 50, 4)
    x[:, 1] = x[:, 1].round()
    order = rng.permutation(50)
    options = {"size": 2, "n_resamples": 0, "normal_scores": normal_scores}
    plain = dw.variable_importance(x, labels, **options)
    changed = dw.variable_importance(((x + 7) * factors)[order], labels[order], **options)
    assert changed.variables == plain.variables
    assert_allclose(changed.scores, plain.scores, rtol=0, atol=1e-6)


@pytest.mark.parametrize("binary", [False, True])
def test_finds_an_exclusive_or_among_fifty_noise_variables(rng, binary):
    x = rng.normal(size=(200, 52))
    labels = (x[:, 7] > 0) ^ (x[:, 40] > 0)
    if binary:
        x[:, [7, 40]] = x[:, [7, 40]] > 0
    pairs = dw.variable_importance(x, labels, size=2, n_resamples=99, rng=0)
    assert (pairs.variables[0], pairs.pvalues[0]) == ((7, 40), 0.01)
    singles = by_variable(dw.variable_importance(x, labels, n_resamples=0))
    assert pairs.scores[0] > 2 * pairs.scores[1] > 4 * max(singles[7,], singles[40,])


@pytest.mark.parametrize("normal_scores", [True, False])
@pytest.mark.parametrize("n", [2000, 20_000])
def test_a_coarser_copy_of_a_marker_does_not_beat_it(rng, n, normal_scores):
    labels = np.arange(n) % 2
    marker = rng.normal(size=n) + labels
    copies = {"exact": marker, "binary": marker > 0.5, "rounded": marker.round()}
    copies |= {"floored": np.maximum(marker, 0.5), "rare": marker > 2.5}
    result = dw.variable_importance(copies, labels, n_resamples=0, normal_scores=normal_scores)
    assert result.variables[0] == ("exact",)


def test_an_outlier_does_not_hide_a_marker(rng):
    x, labels = shifted(rng, 300)
    clean = dw.variable_importance(x, labels, n_resamples=0)
    x[0, 0] = 1e9
    result = dw.variable_importance(x, labels, n_resamples=0)
    assert result.variables[0] == (0,)
    assert result.scores[0] == pytest.approx(clean.scores[0], rel=0.1)


def test_constant_and_repeated_columns_are_skipped(rng):
    x, labels = shifted(rng, 60, 2)
    frame = pd.DataFrame({"a": x[:, 0], "b": x[:, 1], "flat": 3.0, "again": 1 - 2 * x[:, 0]})
    singles = dw.variable_importance(frame, labels)
    assert singles.skipped == [("flat",)]
    assert by_variable(singles)["a",] == pytest.approx(by_variable(singles)["again",], abs=1e-7)
    pairs = dw.variable_importance(frame, labels, size=2)
    assert set(pairs.variables) == {("a", "b"), ("b", "again")}
    assert "4 skipped" in repr(pairs)


def test_missing_values_and_labels_are_omitted_on_request(rng):
    x, labels = shifted(rng, 60)
    names = np.array(["well", "ill"], dtype=object)[labels]
    x[0, 1], names[0], names[1] = np.nan, "unsure", None
    with pytest.raises(ValueError, match="nan_policy"):
        dw.variable_importance(x, names)
    result = dw.variable_importance(x, names, nan_policy="omit")
    assert result.groups == ("ill", "well")
    assert_allclose(result.scores, dw.variable_importance(x[2:], labels[2:]).scores, atol=1e-7)


def test_results_repeat_pickle_and_ignore_the_thread_count(rng):
    x, labels = shifted(rng, 60, 10)
    result = pickle.loads(pickle.dumps(dw.variable_importance(x, labels, size=2, rng=5)))
    with dw.use_threads(1):
        again = dw.variable_importance(x, labels, size=2, rng=5)
    assert_array_equal(result.pvalues, again.pvalues)
    assert list(pd.DataFrame(result.table())) == ["variables", "score", "pvalue"]


def test_labellings_that_tie_with_the_observed_one_count_against_it():
    result = dw.variable_importance([0.0, 0.1, 5.0, 5.1], list("aabb"), n_resamples=3000, rng=0)
    assert result.pvalues[0] == pytest.approx(1 / 3, abs=0.03)


@pytest.mark.parametrize(
    ("shape", "groups", "options", "message"),
    [
        ((6, 2), "aaaaaa", {}, "at least two groups"),
        ((6, 2), "aaaaab", {}, "'b' has only one"),
        ((6, 2), "aabb", {}, "groups has 4 rows, but x has 6"),
        ((6, 2), "aaabbb", {"size": 3}, "size is 3"),
        ((6, 2), "aaabbb", {"n_resamples": -1}, "n_resamples"),
        ((4, 6), "aabb", {"size": 5}, "none can be scored"),
        ((333, 130), "abb" * 111, {"size": 5}, r"286,243,776 tuples.*at most \d+ columns"),
        ((6, 5000), "aaabbb", {"size": 2500}, r"about 10\^1503 tuples"),
    ],
)
def test_bad_input_is_named(rng, shape, groups, options, message):
    with pytest.raises(ValueError, match=message):
        dw.variable_importance(rng.normal(size=shape), list(groups), **options)
