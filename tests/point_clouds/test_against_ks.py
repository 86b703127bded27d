"""The values of the R package ks, unbinned and with its optimisers run to convergence."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import dirwidgets as dw
from dirwidgets.engine.pair_totals import PairTotals
from dirwidgets.euclidean import criteria, mise
from dirwidgets.euclidean.newton import minimise
from dirwidgets.inputs.sample import as_sample
from tests.point_clouds.twins import gap
from tests.reference import cases, data


def each_case(name, keep=lambda case: True):
    def label(case):
        keys = "data", "selector", "pilot", "r", "order", "nstage", "weights"
        return "-".join(str(case[key]) for key in keys if key in case)

    return pytest.mark.parametrize("case", [c for c in cases(name) if keep(c)], ids=label)


def assert_close_to_largest(actual, expected, tolerance=1e-9):
    assert_allclose(actual, expected, rtol=0, atol=tolerance * np.abs(expected).max())


@each_case("ks_kde")
def test_densities_and_derivatives(case):
    weights = data(case["weights"]) if "weights" in case else None
    kde = dw.KDE(data(case["data"]), case["H"], weights=weights)
    assert_close_to_largest(kde.derivative(case["points"], case["r"]), case["value"])


@each_case("ks_kfe")
def test_functionals(case):
    d, order = len(case["G"]), case["order"]
    psi = dw.density_functional(data(case["data"]), order, case["G"]).reshape((d,) * order)
    picked = [psi[tuple(np.repeat(range(d), counts))] for counts in case["multi_index"]]
    assert_close_to_largest(picked, case["psi"])


@each_case("ks_bandwidth_closed")
def test_normal_scale_and_plug_in_on_the_line(case):
    method = {"ns": "normal", "pi1d": "plugin"}[case["selector"]]
    H = dw.bandwidth_matrix(data(case["data"]), method, derivative=case["r"])
    assert gap(H, case["H"]) < (1e-7 if (method, case["r"]) == ("plugin", 0) else 1e-9)


def is_our_selector(case):
    """For derivatives ks does not sphere, and its scalar pilots have other constants."""
    return case["r"] == 0 and case.get("pilot", "unconstr").endswith("unconstr")


@each_case("ks_bandwidth", is_our_selector)
def test_selectors(case):
    method = {"Hpi": "plugin", "Hscv": "scv", "Hlscv": "lscv"}[case["selector"]]
    H = dw.bandwidth_matrix(data(case["data"]), method, stages=case.get("nstage", 2))
    assert gap(H, case.get("H_definition") or case["H"]) < 1e-5


@each_case("ks_bandwidth", lambda case: case["selector"].startswith("Hpi"))
def test_last_step_of_the_plug_in_for_a_given_pilot(case):
    x, r = data(case["data"]), case["r"]
    (n, d), S = x.shape, np.cov(x.T)
    root = {"sphere": np.linalg.cholesky(S), "scale": np.diag(np.diag(S) ** 0.5), "none": np.eye(d)}
    root = root[case["pre"]]
    inverse = np.linalg.inv(root)
    pilot = np.linalg.cholesky(inverse @ case["G"] @ inverse.T)
    (psi,) = PairTotals(as_sample(x), 1e-11)(pilot, [2 * r + 4], root)
    amise = criteria.amise(criteria.bias_form(psi, d, r), n, r)
    H = minimise(amise, inverse @ S @ inverse.T / 5, diagonal=case["selector"] == "Hpi.diag")
    assert gap(root @ H @ root.T, case.get("H_given_G") or case["H"]) < 1e-5


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, (0.03862, 0.2995, 9.103)),
        ({"derivative": 1}, (0.06479, 0.5425, 14.03)),
        ({"derivative": 2}, (0.09638, 0.8515, 19.42)),
        ({"stages": 1}, (0.07161, 0.6764, 12.76)),
        ({"stages": 1, "pilot": "scalar"}, (0.07161, 0.6764, 12.76)),
        ({"method": "scv"}, (0.03729, 0.2716, 9.481)),
        # ks has no such pilot; these come from a separate evaluation of the formula.
        ({"pilot": "scalar"}, (0.05104, 0.5051, 8.761)),
        ({"pilot": "scalar", "derivative": 1}, (0.08368, 0.8523, 13.54)),
        ({"pilot": "scalar", "derivative": 2}, (0.1215, 1.256, 18.98)),
    ],
    ids=str,
)
def test_old_faithful(options, expected):
    H = dw.bandwidth_matrix(data("faithful"), **options)
    assert_allclose(H[np.triu_indices(2)], expected, rtol=1e-3)


@each_case("ks_kms")
def test_mean_shift(case):
    x = data(case["data"])
    modes = dw.KDE(x, case["H"]).modes()
    assert len(modes) == len(case["modes"])
    reached = np.array(case["modes"])[case["labels"]]
    assert abs((modes.points[modes.labels] - reached) / x.std(axis=0)).max() < 1e-6
    assert_array_equal(np.argsort(-modes.heights), range(len(modes)))


@each_case("ks_mise")
def test_errors_of_normal_mixtures(case):
    parts = map(dw.Normal, case["means"], case["covariances"])
    truth, n, r = dw.Mixture(parts, case["proportions"]), case["n"], case["r"]
    assert mise.mise(truth, case["H"], n, derivative=r) == pytest.approx(case["mise"], rel=1e-8)
    assert mise.amise(truth, case["H"], n, derivative=r) == pytest.approx(case["amise"], rel=1e-8)
    if "H_mise" in case:
        assert gap(mise.optimal_bandwidth(truth, n, derivative=r), case["H_mise"]) < 1e-5
