import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn import neighbors
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import GridSearchCV
from sklearn.utils.estimator_checks import parametrize_with_checks

import dirwidgets as dw
from dirwidgets.sklearn import DirectionalKernelDensity, KernelDensity, kernel_importance


@parametrize_with_checks(
    [
        KernelDensity(),
        KernelDensity(0.5),
        DirectionalKernelDensity(),
        SelectKBest(kernel_importance, k=1),
    ],
    expected_failed_checks=lambda estimator: (
        {"check_estimators_dtypes": "its integer data have a row of zeros, which has no direction"}
        if isinstance(estimator, DirectionalKernelDensity)
        else {}
    ),
)
def test_estimator_checks(estimator, check):
    check(estimator)


def test_a_scalar_bandwidth_means_what_it_does_in_scikit_learn(rng):
    x, weights = rng.normal(size=(100, 3)), rng.random(100)
    ours = KernelDensity(0.4).fit(x, sample_weight=weights)
    theirs = neighbors.KernelDensity(bandwidth=0.4).fit(x, sample_weight=weights)
    assert_allclose(ours.score_samples(x), theirs.score_samples(x), atol=1e-6)
    assert_allclose(ours.sample(5, random_state=1), ours.sample(5, random_state=1))


@pytest.mark.parametrize("estimator", [KernelDensity(), DirectionalKernelDensity()])
def test_grid_search_finds_the_sensible_bandwidth(estimator):
    x = np.asarray(dw.VonMisesFisher([0, 0, 1], 20).sample(300, rng=0))
    search = GridSearchCV(estimator, {"bandwidth": [0.001, 0.08, 3.0]}).fit(x)
    assert search.best_params_ == {"bandwidth": 0.08}


def test_select_k_best_keeps_a_column_that_differs_only_in_spread(rng):
    y = np.arange(400) % 2
    frame = pd.DataFrame({"flat": 1.0, "noise": rng.normal(size=400)})
    frame["spread"] = rng.normal(size=400) * (1 + 2 * y)
    selector = SelectKBest(kernel_importance, k=1).fit(frame, y)
    assert selector.get_feature_names_out().tolist() == ["spread"]
    assert selector.scores_.argmin() == 0
    assert (selector.pvalues_ < 0.05).tolist() == [False, False, True]
