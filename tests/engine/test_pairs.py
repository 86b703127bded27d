import pickle

import dask.array as da
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from scipy.spatial.distance import cdist
from scipy.special import logsumexp

from dirwidgets import use_threads
from dirwidgets.engine.pairs import PairSums
from dirwidgets.engine.radial_kernels import EPANECHNIKOV, FLAT, GAUSSIAN, Profile

KERNELS = {
    "gaussian": (GAUSSIAN, lambda r: np.exp(-r)),
    "epanechnikov": (EPANECHNIKOV, lambda r: np.clip(1 - r, 0, None)),
    "flat": (FLAT, lambda r: 1.0 * (r < 1)),
    "user": (Profile(lambda r: (2 - r) ** 2, 2.0), lambda r: np.clip(2 - r, 0, None) ** 2),
}


def plain_r(targets, points, h):
    return cdist(targets, points, "sqeuclidean") / (2 * h**2)


@given(
    n=st.integers(1, 700),
    m=st.integers(1, 300),
    d=st.sampled_from([1, 2, 3, 7, 60]),
    h=st.sampled_from([0.03, 0.5, 20.0]),
    kernel=st.sampled_from(sorted(KERNELS)),
)
def test_sums_match_the_full_matrix(n, m, d, h, kernel):
    rng = np.random.default_rng(n + m)
    points, weights = rng.standard_t(3, (n, d)) / d**0.5, rng.uniform(0.1, 1, n)
    targets = points[rng.integers(n, size=m)] + rng.normal(0, h / d**0.5 / 2, (m, d))
    profile, plain = KERNELS[kernel]
    expected = plain(plain_r(targets, points, h)) @ weights
    actual = PairSums(points, weights).sums(targets, h, kernel=profile)
    assert_allclose(actual, expected, rtol=0, atol=1e-10 * weights.max() + 1e-10 * expected.max())


@pytest.mark.parametrize(("n", "d"), [(5, 2), (150, 3), (2500, 3), (1300, 60)])
def test_blocks_can_hold_each_close_pair_once(rng, n, d):
    points, met = rng.normal(size=(n, d)), []

    def visit(rows, columns, distances):
        i, j = np.nonzero(distances < 2 * d)
        met.append(np.sort([rows[i], columns[j]], axis=0).T @ [n, 1])

    PairSums(points).for_blocks(visit, points, reach=2 * d, once=True)
    close = np.triu(cdist(points, points, "sqeuclidean") < 2 * d, 1)
    assert_array_equal(np.sort(np.concatenate(met)), np.flatnonzero(close))


@pytest.mark.parametrize("kernel", KERNELS)
def test_moments_of_several_channels(rng, kernel):
    points, targets, values = (
        rng.normal(size=(500, 2)),
        rng.normal(size=(250, 2)),
        rng.random((500, 2)),
    )
    profile, plain = KERNELS[kernel]
    u, v = np.moveaxis((points - targets[:, None]) / 0.4, -1, 0)
    terms = plain(plain_r(targets, points, 0.4)) * np.array([u**0, u, v, u * u, u * v, v * v])
    expected = np.einsum("amn,nc->mca", terms, np.column_stack([np.ones(500), values])) / 500
    expected[:, 1:, 3:] = 0
    actual = PairSums(points).moments(targets, 0.4, order=2, values=values, kernel=profile)
    assert_allclose(actual, expected, rtol=0, atol=1e-12)


@pytest.mark.parametrize("d", [1, 3, 60])
@pytest.mark.parametrize("h", [1e-3, 0.2, 5.0])
def test_log_sums_hold_in_the_far_tail_with_uneven_weights(rng, d, h):
    points, weights = rng.normal(size=(900, d)), np.exp(rng.uniform(-200, 0, 900))
    targets = rng.normal(size=(300, d)) * np.geomspace(0.1, 1e3, 300)[:, None]
    expected = logsumexp(-plain_r(targets, points, h), b=weights, axis=1)
    assert_allclose(PairSums(points, weights).log_sums(targets, h), expected, rtol=1e-12, atol=1e-8)


@pytest.mark.parametrize("d", [1, 3])
def test_log_sums_hold_in_and_around_a_crowd(rng, d):
    points, weights = rng.standard_t(3, (12_000, d)), rng.lognormal(0, 3, 12_000)
    r = plain_r(points[:300], points, 0.2)
    np.fill_diagonal(r, np.inf)
    actual = PairSums(points, weights).log_sums(points[:300], 0.2, leave_out=np.arange(300))
    assert_allclose(actual, logsumexp(-r, axis=1, b=weights), rtol=1e-12, atol=1e-9)


@pytest.mark.parametrize("d", [2, 60])
@pytest.mark.parametrize("n", [2, 65, 400])
def test_leaving_out_a_row_is_exact_for_isolated_points(rng, n, d):
    points = rng.standard_cauchy((n, d)).clip(-50, 50)
    r = plain_r(points, points, 0.05)
    np.fill_diagonal(r, np.inf)
    pairs = PairSums(points)
    actual = pairs.log_sums(points, 0.05, leave_out=np.arange(n))
    assert_allclose(actual, logsumexp(-r, axis=1) - np.log(n), rtol=1e-11, atol=1e-8)
    assert_array_equal(pairs.nearest(points, leave_out=np.arange(n))[1], r.argmin(axis=1))


def test_sparse_points_give_the_dense_result(rng):
    points = sparse.random_array((1500, 200), density=0.05, format="csr", rng=rng)
    expected = logsumexp(-plain_r(points[:150].toarray(), points.toarray(), 0.3), axis=1)
    assert_allclose(
        PairSums(points).log_sums(points[:150], 0.3) + np.log(1500), expected, atol=1e-10
    )


def test_dask_points_give_the_result_in_memory(rng):
    points, weights, targets = rng.normal(size=(900, 2)), rng.random(900), rng.normal(0, 9, (40, 2))
    lazy = PairSums(da.from_array(points, (200, 1)), da.from_array(weights, 350))
    r = plain_r(targets, points, 0.1)
    assert_allclose(lazy.sums(targets, 0.1), np.exp(-r) @ weights, atol=1e-10)
    assert_allclose(lazy.log_sums(targets, 0.1), logsumexp(-r, b=weights, axis=1), atol=1e-8)


def test_result_does_not_depend_on_threads_ties_or_pickling(rng):
    points, targets = rng.normal(size=(30_000, 2)).round(), rng.normal(size=(600, 2))
    pairs = PairSums(points)
    with use_threads(1):
        alone = pairs.sums(targets, 0.3)
    with use_threads(5):
        assert_allclose(pickle.loads(pickle.dumps(pairs)).sums(targets, 0.3), alone, rtol=1e-13)
    assert_allclose(
        alone[:20], np.exp(-plain_r(targets[:20], points, 0.3)).mean(axis=1), atol=1e-12
    )


def test_no_targets_give_an_empty_result(rng):
    assert PairSums(rng.normal(size=(5, 2))).log_sums(np.empty((0, 2)), 1.0).shape == (0,)
