import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.linalg import sqrtm
from scipy.sparse import csr_array, csr_matrix
from scipy.special import softmax
from scipy.stats import vonmises_fisher

from dirwidgets import Directions, goodness_of_fit, use_threads
from dirwidgets.inference.misfit import blockwise, nodes
from dirwidgets.inference.misfit.low_rank import project
from dirwidgets.inference.misfit.null_models import LinearNull
from dirwidgets.inference.misfit.wild_bootstrap import Signs, linear_resamples
from dirwidgets.widgets.explore import explore
from tests.regression import plain


def documents(rng, n=400, words=300):
    topic = rng.integers(0, 4, n)
    counts = rng.poisson(0.03 + 0.4 * (np.arange(words) // 30 == topic[:, np.newaxis]))
    return csr_array(plain.unit(counts)), topic


@pytest.fixture
def x(rng):
    return plain.directions(rng, 120, 2)


@pytest.fixture
def y(rng, x):
    return 1 + x[:, 0] + rng.normal(size=len(x))


@pytest.mark.parametrize("degree", [0, 1])
@pytest.mark.parametrize(("q", "h"), [(1, 0.1), (1, 1.0), (2, 0.25), (2, 1.0)])
def test_statistic_matches_quadrature(rng, q, h, degree):
    x = plain.directions(rng, 300, q, pull=0.5)
    y = x[:, 0] ** 2 + rng.normal(size=300)
    result = goodness_of_fit(x, y, bandwidth=h, degree=degree, n_resamples=9)
    expected = plain.statistic(x, y - y.mean(), h, degree, *plain.quadrature(q, 100 // q**2))
    assert_allclose(result.statistics, expected, rtol=3e-3)


@pytest.mark.parametrize("h", [0.3, 1.0])
def test_weight_with_a_jump_restricts_the_integral(x, y, h):
    points, areas = plain.quadrature(2, 16)
    z = 0.3 + 0.35 * (points[:, 2:] + 1)  # the rule, moved to the cap z > 0.3
    cap = np.hstack([plain.unit(points[:, :2]) * np.sqrt(1 - z * z), z])
    result = goodness_of_fit(x, y, bandwidth=h, degree=0, weight=lambda v: 2.0 * (v[:, 2] > 0.3))
    expected = plain.statistic(x, y - y.mean(), h, 0, cap, 0.7 * areas)
    assert_allclose(result.statistics, expected, rtol=0.02)


@pytest.mark.parametrize("centre", [[0, 0, 1], [1, 0, 0], [0.02, 0.01, -1], [1, 0], [-1, 1]])
@pytest.mark.parametrize("h", [1e-6, 1e-4, 0.02])
def test_lattice_holds_all_the_mass_of_narrow_kernels(rng, centre, h):
    x = plain.unit(centre + 4 * h * rng.normal(size=(20, len(centre))))
    points, areas = nodes.lattice(x, h, None)
    squares = ((points[:, np.newaxis] - x) ** 2).sum(axis=2)
    mass = areas @ np.exp(-squares / (2 * h * h)) / (2 * np.pi * h * h) ** ((len(centre) - 1) / 2)
    assert_allclose(mass, 1, rtol=5e-3)


@pytest.mark.parametrize(("q", "h", "degree"), [(3, 0.5, 1), (10, 0.4, 0), (80, 0.3, 0)])
def test_drawn_nodes_match_a_plain_monte_carlo_integral(rng, q, h, degree):
    x = plain.directions(rng, 150, q)
    y = 4 * x[:, 0] + rng.normal(size=150)
    points = np.vstack([vonmises_fisher(mu, h**-2).rvs(20, random_state=rng) for mu in x])
    weights = plain.local_weights(x, points, h, 1) if degree else softmax(points @ x.T / h**2, 1)
    terms = (weights @ (y - y.mean())) ** 2 * (1 + points[:, 1])
    result = goodness_of_fit(x, y, bandwidth=h, weight=lambda v: 1 + v[:, 1], rng=0)
    assert result.degree == degree
    assert_allclose(result.statistics, terms.mean(), atol=4 * terms.std() / np.sqrt(750))
    assert_allclose(result.neighbours, np.median(1 / (weights**2).sum(axis=1)), rtol=0.15)


def test_resamples_flip_whole_groups_of_rescaled_residuals_and_refit(rng):
    design, groups = rng.normal(size=(30, 4)), np.unique(rng.integers(0, 16, 30), True, True)[2]
    leftover = np.eye(30) - design @ np.linalg.pinv(design)
    residuals, signs = leftover @ rng.normal(size=30), Signs(groups, 20, rng)
    inflated = np.linalg.solve(sqrtm(leftover * (groups == groups[:, np.newaxis])), residuals)
    flips = np.column_stack([signs.column(index) for index in range(1, 21)])
    assert_array_equal(flips, flips[np.unique(groups, True)[1]][groups])
    table = linear_resamples(LinearNull.on(design), residuals, 1.0, signs)(np.arange(30))
    assert_allclose(table[:, 0], residuals, atol=1e-6)
    assert_allclose(table[:, 1:], leftover @ (inflated[:, np.newaxis] * flips), atol=1e-5)


def test_true_model_stands_and_false_model_falls(x, y):
    assert goodness_of_fit(x, y, "linear", rng=0).pvalue > 0.05
    assert goodness_of_fit(x, y + x[:, 0], rng=0).pvalue == 1 / 1001


def test_pvalues_are_about_uniform_with_skewed_unequal_errors(rng):
    pvalues = []
    for _ in range(150):
        x = plain.directions(rng, 60, 1)
        y = x[:, 1] + (1.3 + x[:, 0]) * (rng.exponential(size=60) - 1)
        test = goodness_of_fit(x, y, "linear", bandwidth=[0.3, 0.8], n_resamples=39, rng=rng)
        pvalues.append(test.pvalue)
    assert_allclose(np.quantile(pvalues, [0.1, 0.5, 0.9]), [0.1, 0.5, 0.9], atol=0.12)


def test_groups_keep_copies_from_counting_as_evidence(rng, x):
    noise, copies = rng.normal(size=len(x)), np.repeat(np.arange(len(x)), 8)
    options = {"bandwidth": [0.3, 0.6], "degree": 0, "rng": 0}
    assert goodness_of_fit(x[copies], noise[copies], **options).pvalue < 0.01
    grouped = goodness_of_fit(x[copies], noise[copies], groups=copies.astype(str), **options)
    assert_allclose(grouped.pvalue, goodness_of_fit(x, noise, **options).pvalue, atol=0.07)


def test_few_groups_cannot_give_a_small_pvalue(x, y):
    assert goodness_of_fit(x, y + 9 * x[:, 0], groups=np.arange(120) % 3).pvalue >= 0.25


def test_every_way_to_give_a_model_agrees(x, y):
    design = np.column_stack([np.ones(len(x)), x])
    deficient = np.column_stack([design * [1e-9, 1, 1e9, 1], x @ [1, 2, 3], np.zeros(len(x))])
    named = goodness_of_fit(x, y, "linear", rng=0)
    for model in (design, deficient, csr_matrix(deficient)):
        result = goodness_of_fit(x, y, model, rng=0)
        assert result.model == "model with 4 coefficients"
        assert_allclose(result.resampled, named.resampled, rtol=1e-3)

    def fit(_, y):
        return design @ np.linalg.lstsq(design, y)[0]

    for model in (fit, lambda x, y: lambda _: fit(x, y)):
        result = goodness_of_fit(x, y, model, rng=0)
        assert_allclose(result.statistics, named.statistics, rtol=1e-4)
        assert_allclose(result.pvalues, named.pvalues, atol=0.01)


def test_sparse_documents_agree_with_dense_ones_and_reveal_their_topics(rng):
    x, topic = documents(rng)
    y = (topic == 0) + rng.normal(size=400)
    sparse, dense = (goodness_of_fit(v, y, n_resamples=99, rng=0) for v in (x, x.toarray()))
    assert_allclose(sparse.statistics, dense.statistics, rtol=1e-4)
    assert (sparse.degree, sparse.pvalue) == (0, 0.01)
    assert_allclose(sparse.neighbours[[0, -1]], [20, 300], rtol=0.3)
    with pytest.warns(UserWarning, match="little power"):
        goodness_of_fit(x, y, bandwidth=0.02, n_resamples=9)
    with pytest.raises(ValueError, match="degree=0"):
        goodness_of_fit(x, y, degree=1)


def test_a_word_in_one_document_does_not_give_a_small_pvalue(rng):
    x, _ = documents(rng)
    design = np.column_stack([np.ones(400), np.eye(400, 5), x[:, :10].toarray()])
    result = goodness_of_fit(x, rng.normal(size=400), design, n_resamples=99, rng=0)
    assert np.isfinite(result.resampled).all()
    assert result.pvalue > 0.05


def test_an_empty_document_is_named():
    with pytest.raises(ValueError, match="row 1 has length 0"):
        goodness_of_fit(csr_array([[1.0, 0], [0, 0], [0, 1]]), [1, 2, 3])


@pytest.mark.parametrize("model", ["constant", "linear", lambda x, y: y.mean()])
@pytest.mark.parametrize("level", [0.0, 0.1, 1e12])
def test_constant_response_fits_exactly(x, model, level):
    result = goodness_of_fit(x, np.full(len(x), level), model, bandwidth=0.5, n_resamples=19)
    assert result.pvalue == 1
    assert not result.statistics.any()


@pytest.mark.parametrize(("scale", "shift"), [(1e-150, 0), (1e150, 0), (1, 1e9)])
def test_units_of_the_response_do_not_matter(x, y, scale, shift):
    one, other = (goodness_of_fit(x, v, "linear", rng=0) for v in (y, scale * y + shift))
    assert_allclose(other.statistics, scale**2 * one.statistics, rtol=1e-3)
    assert_allclose(other.pvalues, one.pvalues, atol=0.002)


def test_default_grid_follows_the_spread_and_stays_above_the_rounding(rng):
    wide, tight = (plain.directions(rng, 500, 2, pull) for pull in (20, 20_000))
    grids = [goodness_of_fit(x, x[:, 1], n_resamples=9).bandwidths for x in (wide, tight)]
    assert_allclose(grids[0], 1000 * grids[1], rtol=0.3)
    rounded = Directions.from_compass(10 * rng.integers(0, 36, 5000))
    assert goodness_of_fit(rounded, rng.normal(size=5000), n_resamples=9).bandwidths[0] > 0.085


def test_axes_ignore_their_signs(rng, x, y):
    axes = [Directions.from_vectors(v, axial=True) for v in (x, x * rng.choice([-1, 1], (120, 1)))]
    one, other = (goodness_of_fit(v, y, rng=0) for v in axes)
    assert_array_equal(one.bandwidths, other.bandwidths)
    assert_allclose(one.resampled, other.resampled, rtol=1e-3)
    with pytest.raises(ValueError, match="axes"):
        goodness_of_fit(axes[0], y, "linear")


@pytest.mark.parametrize(("q", "decimals"), [(1, 15), (2, 15), (2, 1)])
def test_polynomials_across_blocks_change_only_the_rounding(rng, monkeypatch, q, decimals):
    x = plain.unit(plain.directions(rng, 6000, q, pull=4).round(decimals))
    y, options = x[:, 0] ** 2 + rng.normal(size=6000), {"bandwidth": [0.05, 0.2, 0.4], "rng": 0}
    projections = []
    monkeypatch.setattr(
        blockwise, "project", lambda *a: projections.append(project(*a)) or projections[-1]
    )
    quick = goodness_of_fit(x, y, "linear", n_resamples=250, **options)
    assert 0.05 < np.concatenate([fits for _, fits in projections]).mean() < 1
    monkeypatch.setattr(blockwise, "DEGREES", {})
    full = goodness_of_fit(x, y, "linear", n_resamples=250, **options)
    assert_allclose(quick.statistics, full.statistics, rtol=2e-5)
    assert_allclose(quick.resampled, full.resampled, rtol=2e-5)


def test_threads_and_streaming_change_only_the_rounding(rng, monkeypatch):
    x, y = plain.directions(rng, 1000, 2), rng.normal(size=1000)
    with use_threads(1):
        held = goodness_of_fit(x, y, "linear", n_resamples=50, rng=0)
    monkeypatch.setattr(blockwise, "_MOST_ENTRIES_HELD", 0)
    with use_threads(3):
        streamed = goodness_of_fit(x, y, "linear", n_resamples=50, rng=0)
    assert_allclose(streamed.resampled, held.resampled, rtol=1e-4)


def test_an_interrupt_ends_the_run_and_leaves_the_next_one_sound(x, y, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    before = goodness_of_fit(x, y, rng=0)
    with monkeypatch.context() as patch:
        patch.setattr(blockwise, "_add_rows", interrupt)
        with pytest.raises(KeyboardInterrupt):
            goodness_of_fit(x, y, rng=0)
    assert_array_equal(goodness_of_fit(x, y, rng=0).resampled, before.resampled)


@pytest.mark.parametrize(("q", "h", "axial"), [(1, 0.05, False), (2, 0.15, False), (2, 0.1, True)])
def test_asymptotic_moments_match_the_bootstrap_in_a_large_sample(rng, q, h, axial):
    x = plain.directions(rng, 5000, q)
    y = np.sqrt(1 + x[:, 0] ** 2) * rng.choice([-1, 1], 5000)
    result = goodness_of_fit(Directions.from_vectors(x, axial=axial), y, bandwidth=h, rng=0)
    centre, variance = result.asymptotic_moments()
    assert_allclose(centre, result.resampled.mean(), rtol=0.08)
    assert_allclose(variance, result.resampled.var(), rtol=0.2)


def test_omitted_rows_leave_the_design_and_groups_in_step(x, y):
    design, groups = np.column_stack([np.ones(120), x[:, 0]]), np.arange(120) // 2
    expected = goodness_of_fit(x[2:], y[2:], design[2:], groups=groups[2:], rng=0)
    y[0] = design[1, 1] = np.nan
    result = goodness_of_fit(x, y, design, groups=groups, nan_policy="omit", rng=0)
    assert_array_equal(result.resampled, expected.resampled)
    assert_array_equal(result.residuals, [np.nan, np.nan, *expected.residuals])
    assert repr(pickle.loads(pickle.dumps(result))) == repr(expected)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"y": np.zeros(5)}, "y has 5 rows"),
        ({"y": np.append(np.nan, np.ones(119))}, "y has missing values"),
        ({"x": [[0, 0, 1]], "y": [1]}, "only one row"),
        ({"model": "quadratic"}, "model must be one of"),
        ({"model": np.ones((7, 1))}, "model has 7 rows"),
        ({"model": np.eye(120)}, "fits any response"),
        ({"model": lambda x, y: y * np.nan}, "model returned NaN"),
        ({"model": lambda x, y: [1, 2]}, "not the coefficients"),
        ({"weight": np.ones(120)}, "weight must be a function"),
        ({"weight": lambda v: v[:, 0]}, "negative"),
        ({"weight": lambda v: v[:, 0] * np.nan}, "NaN"),
        ({"weight": lambda v: 0 * v[:, 0]}, "zero everywhere"),
        ({"groups": np.zeros(120)}, "only one group"),
        ({"bandwidth": []}, "number of bandwidths"),
        ({"bandwidth": [0.1, np.nan]}, "bandwidth must be a finite"),
        ({"bandwidth": 100}, "1/√κ"),
        ({"bandwidth": "cv"}, "leave it out"),
        ({"n_resamples": 0}, "n_resamples"),
        ({"n_resamples": 1e9}, "above the limit"),
    ],
)
def test_bad_input_is_named(x, y, change, message):
    with pytest.raises((ValueError, TypeError), match=message):
        goodness_of_fit(**{"x": x, "y": y} | change)


def test_kernels_too_narrow_to_overlap_give_the_mean_square_and_no_evidence(rng):
    x, y = plain.directions(rng, 4000, 2), rng.normal(size=4000)
    result = goodness_of_fit(x, y + x[:, 0], bandwidth=1e-6, n_resamples=39, rng=0)
    assert_allclose(result.statistics, np.var(y + x[:, 0]), rtol=1e-4)
    assert result.pvalue > 0.05


def test_rounding_errors_under_a_rich_model_are_not_ranked(rng):
    angles = rng.uniform(0, 2 * np.pi, 500)
    turns = np.outer(angles, np.arange(1, 9))
    design = np.column_stack([np.ones(500), np.cos(turns), np.sin(turns)])
    x, y = Directions.from_angles(angles, period=2 * np.pi), rng.normal(size=500)
    alone, beside = (goodness_of_fit(x, y, design, bandwidth=h, rng=0) for h in (0.1, [0.1, 3]))
    assert beside.pvalues[1] == 1
    assert beside.pvalue == alone.pvalue < 1
    assert "at h = 3, p = 1" in repr(explore(beside, bandwidth=3))
