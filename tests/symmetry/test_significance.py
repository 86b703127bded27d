import numpy as np
import pytest
import scipy.sparse
from numpy.testing import assert_allclose
from scipy.stats import chi2

import dirwidgets as dw
from benchmarks.simulations.symmetry_shapes import draw
from benchmarks.simulations.symmetry_test import measure
from dirwidgets.sphere.symmetry.axis import AxisEstimate
from tests.reference import cases, data
from tests.symmetry import naive

METHODS = {"sc": "scatter", "loc": "location", "hyb": "hybrid"}


@pytest.mark.parametrize("case", cases("rotasym_tests"), ids=lambda case: case["data"])
def test_matches_rotasym(case):
    for expected in case["tests"]:
        axis = np.array(case[expected["axis"]], dtype=float)
        if expected["axis"] != "given":
            axis = AxisEstimate(axis, expected["axis"], 0.0)
        method = METHODS[expected["type"].removesuffix("_vMF")]
        test = dw.rotasymmetry_test(data(case["data"]), axis=axis, method=method)
        assert test.df == expected["df"]
        assert_allclose([test.statistic, test.pvalue], [expected["statistic"], expected["p"]], 1e-9)


def test_the_default_for_a_cap_is_rotasyms_hybrid_about_the_mean():
    (case,) = (case for case in cases("rotasym_tests") if case["data"] == "s10")
    (expected,) = (test for test in case["tests"] if test["type"] == "hyb_vMF")
    assert dw.rotasymmetry_test(data("s10")).statistic == pytest.approx(expected["statistic"])


@pytest.mark.parametrize(
    ("shape", "q", "folded"),
    [
        ("cap", 2, False),
        ("opposite caps", 2, False),
        ("girdle", 2, True),
        ("opposite caps", 1, False),
    ],
)
def test_the_level_holds(shape, q, folded):
    given, estimated, _ = measure(shape, q, 100, 1000, folded=folded)
    assert 3 <= given <= 7
    assert 3 <= estimated <= 7


@pytest.mark.filterwarnings("ignore:x has no clearly preferred axis")
@pytest.mark.parametrize(
    ("shape", "q", "n"), [("cone", 1, 30), ("girdle", 10, 100), ("opposite caps", 50, 200)]
)
def test_the_level_holds_where_the_axis_is_in_doubt(shape, q, n):
    assert measure(shape, q, n, 300)[1] <= 8  # the χ² law about one axis gives 22, 14 and 35%


def test_two_unequal_modes_get_one_pvalue_however_they_are_written(rng):
    angles = rng.normal(np.repeat([-40, 40], [3, 9]), 6)
    counts = rng.integers(1, 4, len(angles))
    tallied = dw.rotasymmetry_test(dw.Directions.from_compass(angles), counts=counts)
    repeated = rng.permutation(np.repeat(angles, counts)) + 100
    test = dw.rotasymmetry_test(dw.Directions.from_compass(repeated))
    assert tallied.pvalue == pytest.approx(test.pvalue)
    assert 0.05 > test.pvalue > 2 * chi2.sf(test.statistic, 1)


def test_the_axis_of_two_modes_on_the_circle_runs_between_them(rng):
    x = dw.Directions.from_compass(rng.normal(np.repeat([60, 140], [4, 9]), 3))
    assert_allclose(dw.rotasymmetry_test(x).axis.coordinates["bearing"], 100, atol=3)


def test_each_method_sees_its_own_kind_of_asymmetry(rng):
    stretched = naive.unit(rng.normal([0, 0, 1], [0.3, 0.15, 0], (300, 3)))
    leaning = naive.unit(
        np.column_stack([rng.gamma(2, 0.1, 2000), rng.normal(0, 0.14, 2000), np.ones(2000)])
    )
    assert dw.rotasymmetry_test(stretched, method="scatter").pvalue < 1e-6
    assert dw.rotasymmetry_test(stretched, method="location").pvalue > 0.01
    assert dw.rotasymmetry_test(leaning, method="location").pvalue < 1e-6


def test_on_the_circle_it_is_pewseys_test(rng):
    angles = rng.gamma(3, 0.2, 300)
    turns = angles - np.angle(np.exp(1j * angles).mean())
    r, a2, a3, a4 = (np.cos(k * turns).mean() for k in (1, 2, 3, 4))
    variance = (1 - a4) / 2 - 2 * a2 + 2 * a2 / r * (a3 + a2 * (1 - a2) / r)
    test = dw.rotasymmetry_test(dw.Directions.from_angles(angles, period=2 * np.pi))
    assert test.statistic == pytest.approx(300 * np.sin(2 * turns).mean() ** 2 / variance)
    assert (test.method, test.df) == ("reflection", 1)
    assert test.pvalue < 0.001


def test_on_the_circle_a_wrong_axis_is_rejected(rng):
    x = dw.Directions.from_compass(rng.normal(40, 0.01, 200))
    assert dw.rotasymmetry_test(x, axis=dw.Directions.from_compass(40)).pvalue > 0.05
    assert dw.rotasymmetry_test(x, axis=dw.Directions.from_compass(40.01)).pvalue < 1e-6


@pytest.mark.parametrize("q", [1, 2, 4])
def test_counts_weights_flips_and_sparse_rows(q, rng):
    x, counts = draw("cap", q, 200, rng), rng.integers(1, 4, 200)

    def statistic(x, **options):
        return pytest.approx(dw.rotasymmetry_test(x, **options).statistic, rel=1e-6)

    def plain(x, **options):
        return dw.rotasymmetry_test(x, **options).statistic

    assert plain(x, counts=counts) == statistic(np.repeat(x, counts, axis=0))
    assert plain(x, weights=np.full(200, 1e200)) == statistic(x)
    assert plain(x * rng.choice([-1, 1], (200, 1)), axial=True) == statistic(x, axial=True)
    assert plain(scipy.sparse.csr_array(x)) == statistic(x)


def test_rows_on_the_axis_are_left_out(rng):
    x = draw("cap", 2, 50, rng)
    with_poles = dw.rotasymmetry_test(np.vstack([x, [0, 0, 1], [0, 0, -1]]), axis=[0, 0, 1])
    assert with_poles.statistic == pytest.approx(dw.rotasymmetry_test(x, axis=[0, 0, 1]).statistic)


def test_the_axis_comes_back_in_the_users_notation(rng):
    joints = dw.Directions.from_strike_dip(rng.normal(30, 5, 200), rng.normal(40, 3, 200))
    test = dw.rotasymmetry_test(joints)
    assert test.method == "scatter"
    assert_allclose(list(test.axis.coordinates.values()), [[30], [40]], atol=1)


@pytest.mark.parametrize(
    ("x", "options", "message"),
    [
        (np.eye(3)[:2], {"axis": [0, 0, 1]}, "at least 3"),
        ([[0, 0, 1]] * 9, {}, "lies on the axis"),
        (np.eye(3), {"axis": [0, 0, 0]}, "not zero"),
        (np.eye(3), {"axis": [0, 1]}, "must lie on S²"),
        (np.eye(3), {"axis": [1, 1, 0], "method": "best"}, "method must be one of"),
        (
            np.eye(3),
            {"axis": [1, 1, 0], "method": "location", "axial": True},
            "Use method='scatter'",
        ),
        (np.vstack([np.eye(3), -np.eye(3)]), {}, "no preferred axis"),
        (scipy.sparse.eye_array(5000), {}, "limit is 4,096"),
    ],
)
def test_bad_input_is_explained(x, options, message):
    with pytest.raises(ValueError, match=message):
        dw.rotasymmetry_test(x, **options)
