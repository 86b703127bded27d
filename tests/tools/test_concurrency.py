"""Estimators and results pickle, stay as they are, and work from threads and forked children."""

import copy
import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_allclose

import dirwidgets as dw

CLOUD = np.random.default_rng(0).normal(size=(20_000, 3)) * [1, 1, 0.5] + [0, 0, 1]
UNIT = CLOUD / np.linalg.norm(CLOUD, axis=1, keepdims=True)
ESTIMATORS = {
    "directional": lambda: dw.DirectionalKDE(UNIT),
    "epanechnikov": lambda: dw.DirectionalKDE(UNIT, 0.2, kernel="epanechnikov"),
    "symmetric": lambda: dw.RotasymmetricKDE(UNIT),
    "regression": lambda: dw.DirectionalRegression(UNIT, CLOUD[:, 0], 0.2),
    "cloud": lambda: dw.KDE(CLOUD),
}
RESULTS = {
    "symmetry": lambda: dw.rotasymmetry_test(UNIT[:200]),
    "symmetrised": lambda: dw.rotasymmetrize(dw.VonMisesFisher([1, 0, 1], 5), [0, 0, 1]),
    "fit": lambda: dw.goodness_of_fit(UNIT[:99], CLOUD[:99, 0], n_resamples=19, rng=0),
    "modes": lambda: dw.modal_regions(CLOUD[:500, :2]),
    "samples": lambda: dw.compare_samples(CLOUD[:99, :2], CLOUD[99:200, :2], rng=0),
    "importance": lambda: dw.variable_importance(CLOUD[:99], CLOUD[:99, 0] > 0, rng=0),
}


def values_of(estimator):
    return (getattr(estimator, "pdf", None) or estimator.predict)(UNIT[:3000])


def assert_close(actual, expected):
    assert_allclose(actual, expected, rtol=0, atol=1e-6 * np.abs(expected).max())


@pytest.mark.parametrize("make", ESTIMATORS.values(), ids=ESTIMATORS)
def test_a_used_estimator_pickles_small_and_cannot_be_changed(make):
    estimator = make()
    expected, stored = values_of(estimator), pickle.dumps(estimator)
    assert len(stored) < 3 * CLOUD.nbytes
    assert_close(values_of(pickle.loads(stored)), expected)
    assert_close(values_of(copy.deepcopy(estimator)), expected)
    with pytest.raises(AttributeError):
        estimator.h = 1.0


@pytest.mark.parametrize("make", RESULTS.values(), ids=RESULTS)
def test_results_pickle(make):
    result = make()
    assert repr(pickle.loads(pickle.dumps(result))) == repr(result)


@pytest.mark.parametrize("make", ESTIMATORS.values(), ids=ESTIMATORS)
def test_threads_may_share_a_fresh_estimator(make):
    with dw.use_threads(1):
        expected = values_of(make())
    with ThreadPoolExecutor(6) as pool:
        for values in pool.map(values_of, [make()] * 6):
            assert_close(values, expected)


def fit_and_evaluate(name):
    return values_of(ESTIMATORS[name]())


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_child_forked_after_threaded_work_can_compute():
    expected = [fit_and_evaluate(name) for name in ESTIMATORS]
    with multiprocessing.get_context("fork").Pool(1) as pool:
        actual = pool.map_async(fit_and_evaluate, ESTIMATORS).get(timeout=120)
    for values, wanted in zip(actual, expected, strict=True):
        assert_close(values, wanted)
