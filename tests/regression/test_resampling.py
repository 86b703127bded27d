import numpy as np
import pytest
from numpy.testing import assert_allclose

from dirwidgets.inference.resampling import (
    max_statistic_pvalues,
    min_pvalue_calibrated,
    resampling_pvalues,
)


def test_the_observed_statistic_counts_as_a_resample():
    assert resampling_pvalues(10.0, np.arange(9.0)) == 0.1


@pytest.mark.parametrize("value", [-0.3, 0.0, 0.3])
def test_ties_up_to_rounding_count_against_the_data(value):
    assert resampling_pvalues(value, np.full(9, value - abs(value) * 1e-15)) == 1


@pytest.mark.parametrize(
    "method", [resampling_pvalues, max_statistic_pvalues, min_pvalue_calibrated]
)
def test_nan_never_gives_a_small_pvalue(method):
    resampled = np.random.default_rng(0).random((99, 2))
    assert_allclose(method([np.nan, np.nan], resampled), 1)
    assert_allclose(method([5.0, 5.0], resampled * np.nan), 1)


def test_each_statistic_meets_the_largest_of_each_resample():
    resampled = [[1.0, 4.0], [3.0, 0.0], [0.0, 1.0]]
    assert_allclose(max_statistic_pvalues([3.5, 2.0], resampled), [0.5, 0.75])


def test_calibrated_pvalue_is_uniform_over_exchangeable_rows():
    rng = np.random.default_rng(0)
    rows = (rng.normal(size=(40, 1)) + rng.normal(size=(40, 6))) * 10.0 ** np.arange(6)
    pvalues = [min_pvalue_calibrated(rows[i], np.delete(rows, i, axis=0)) for i in range(40)]
    assert_allclose(np.sort(pvalues), np.arange(1, 41) / 40)
