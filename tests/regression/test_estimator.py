import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.sparse import csr_array
from scipy.special import softmax

from dirwidgets import DirectionalRegression, Directions
from dirwidgets.engine.patches import Plan
from dirwidgets.sphere.grid import globe_points
from dirwidgets.sphere.regression import smoother
from dirwidgets.sphere.regression.crowded import Crowd
from dirwidgets.sphere.regression.estimator import surface_grid
from tests.reference import cases, data
from tests.regression import plain

REFERENCE = cases("sphere_regression")


def named(case):
    return f"{case['data']}-degree{case['degree']}-h{case['h']:.2g}"


def wavy(rng, x, noise=0.3):
    return np.sin(3 * x[:, 0]) + x[:, 1] + noise * rng.normal(size=len(x))


@pytest.fixture
def force(monkeypatch):
    """A function that leaves fits one quick path, or none but "pairs", and counts its uses."""
    choose, calls = smoother.Smoother._spectral_degree, []

    def counted(owner, name):
        function = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *a: calls.append(name) or function(*a))

    def only(path):
        monkeypatch.undo()
        monkeypatch.setattr(
            smoother.Smoother,
            "_spectral_degree",
            lambda self, _, *a: choose(self, 10**7, *a[:-1], np.inf) if path == "series" else 0,
        )
        if path != "patches":
            monkeypatch.setattr(smoother.Smoother, "_plan", lambda *_: Plan())
        if path != "crowd":
            monkeypatch.setattr(Crowd, "repays", lambda *_: False)
        counted(smoother, "kernel_series"), counted(smoother, "patch_series")
        counted(Crowd, "means")
        return calls

    return only


@pytest.mark.parametrize("case", [c for c in REFERENCE if c["kind"] == "fit"], ids=named)
def test_fits_match_r_or_fall_back_far_from_the_data(case):
    x, y, points = data(case["data"]), data(case["response"]), np.array(case["points"])
    fit = DirectionalRegression(x, y, case["h"], degree=case["degree"])
    count = np.exp((points @ x.T - 1) / case["h"] ** 2).sum(axis=1)
    supported = fit.supported(points)
    assert supported[count > 1].all()
    constant = plain.local_weights(x, points, case["h"], 0) @ y
    expected = np.where(supported | (case["degree"] == 0), case["value"], constant)
    assert_allclose(fit.predict(points), expected, rtol=0, atol=1e-9 * np.abs(expected).max())


@pytest.mark.parametrize("case", [c for c in REFERENCE if c["kind"] == "cv"], ids=named)
def test_cross_validated_bandwidth_matches_r(case):
    fit = DirectionalRegression(data(case["data"]), data(case["response"]), degree=case["degree"])
    assert_allclose(fit.h, case["h"], rtol=1e-5)


@pytest.mark.parametrize("sparse", [False, True])
@pytest.mark.parametrize(("q", "h"), [(1, 0.2), (2, 0.4), (3, 0.5), (10, 0.7), (60, 0.6)])
def test_weighted_plane_matches_least_squares(rng, q, h, sparse):
    x, points = plain.directions(rng, 500, q), plain.directions(rng, 5, q)
    y, weights, wrap = wavy(rng, x), rng.uniform(0.5, 2, 500), csr_array if sparse else np.asarray
    fit = DirectionalRegression(wrap(x), y, h, weights=weights)
    values, slopes = zip(*(plain.local_operator(x, p, h, 1, weights) for p in points), strict=True)
    assert fit.supported(points).all()
    assert_allclose(fit.predict(wrap(points)), np.array(values) @ y, atol=1e-9)
    assert_allclose(fit.gradient(points), np.array(slopes) @ y, atol=1e-8)
    assert_allclose(fit.local_weights(points[0]), values[0], atol=1e-10)


@pytest.mark.parametrize("q", [1, 2, 5, 60])
def test_gradient_of_a_constant_fit_is_its_derivative(rng, q):
    x, point = plain.directions(rng, 300, q), plain.directions(rng, 1, q)[0]
    fit = DirectionalRegression(x, wavy(rng, x), 0.5, degree=0)
    steps = 1e-5 * np.eye(q + 1)
    slopes = (
        fit.predict(plain.unit(point + steps)) - fit.predict(plain.unit(point - steps))
    ) / 2e-5
    assert_allclose(fit.gradient(point)[0], slopes, atol=1e-7)


@pytest.mark.parametrize("degree", [0, 1])
@pytest.mark.parametrize(("q", "h"), [(1, 0.01), (1, 0.3), (2, 0.1), (2, 0.5), (2, 50.0)])
def test_spectrum_agrees_with_pair_sums_at_poles_and_edges(rng, force, q, h, degree):
    x = plain.directions(rng, 6000, q, pull=4)[:, ::-1]  # a cap around the pole
    near_pole = plain.unit(np.eye(q + 1)[-1] + np.geomspace(1e-9, 0.1, 40)[:, np.newaxis])
    points = np.vstack([plain.directions(rng, 1500, q), np.eye(q + 1), near_pole])
    y = wavy(rng, x)
    fit = DirectionalRegression(x, y, h, degree=degree)

    def results(path):
        force(path)
        return fit.predict(points), fit.gradient(points), fit.supported(points), fit.surface(points)

    value, slope, supported, surface = results("series")
    assert fit._smoother._spectrum.degree > 0
    expected = results("pairs")
    assert_array_equal(supported, expected[2])
    assert_allclose(value[supported], expected[0][supported], rtol=0, atol=1e-6 * np.ptp(y))
    assert_allclose(value, expected[0], rtol=0, atol=1e-4 * np.ptp(y))
    assert_allclose(slope, expected[1], rtol=0, atol=1e-5 * np.ptp(y) / min(h, 1))
    for picture in (surface, expected[3]):
        assert_allclose(picture, np.where(supported, value, np.nan), atol=1e-3 * np.ptp(y))


@pytest.mark.parametrize("h", [0.003, 0.02, 0.05])
def test_series_keep_four_digits_far_from_heavily_weighted_rows(rng, force, h):
    x, y = plain.directions(rng, 40_000, 1, pull=30), rng.uniform(-1, 1, 40_000)
    weights = rng.lognormal(0, 4, len(x))
    angles = np.linspace(-1, 1, 400) * (0.13 + 10 * h)
    points = np.column_stack([np.cos(angles), np.sin(angles)])
    force("series")
    found = DirectionalRegression(x, y, h, degree=0, weights=weights).predict(points)
    expected = softmax(points @ x.T / h**2 + np.log(weights), axis=1) @ y
    assert_allclose(found, expected, rtol=0, atol=1e-4 * np.ptp(y))


@pytest.mark.parametrize("degree", [0, 1])
@pytest.mark.parametrize(("h", "rows"), [(0.08, 32), (0.4, 64)])  # more waves than nodes, and fewer
def test_a_grid_of_the_surface_has_the_predictions_at_its_nodes(rng, force, h, rows, degree):
    x = plain.directions(rng, 3000, 2, pull=1)
    y = x[:, 0] * x[:, 2] + x[:, 1] + rng.normal(size=len(x))
    fit, nodes = DirectionalRegression(x, y, h, degree=degree), globe_points(rows).reshape(-1, 3)
    force("series")
    grid = surface_grid(fit, rows).ravel()
    force("pairs")
    expected = np.where(fit.supported(nodes), fit.predict(nodes), np.nan)
    assert_allclose(grid, expected, atol=1e-3 * np.ptp(y))


@pytest.mark.parametrize("degree", [0, 1])
@pytest.mark.parametrize(
    ("path", "q", "spread", "h"),
    [
        ("crowd", 1, 3e-6, 1e-6),
        ("crowd", 2, 3e-6, 1e-6),
        ("crowd", 2, 3e-6, 1e-3),
        ("patches", 2, 3e-6, 1e-6),
        ("patches", 2, 0.02, 0.007),
        ("series", 1, 0.1, 0.03),
        ("series", 2, 0.1, 0.03),
    ],
)
def test_a_crowded_sample_is_fitted_as_the_plain_twin_fits(rng, force, path, q, spread, h, degree):
    place = rng.normal(size=(20_000, q + 1))
    x, y = plain.unit(1 + spread * place), np.sin(place[:, 0]) + rng.normal(size=len(place))
    calls, fit = force(path), DirectionalRegression(x, y, h, degree=degree)
    values, slopes, left_out = fit.predict(x), fit.gradient(x), fit.leave_one_out()
    assert len(calls) == 3
    rows = np.argsort(np.linalg.norm(place, axis=1))[[0, 10_000, -200]]
    for row in rows:
        others = np.arange(len(x)) != row
        value, slope = plain.centred_fit(x, y, x[row], h, degree)
        assert_allclose(values[row], value, rtol=0, atol=1e-6)
        if degree:
            assert_allclose(slopes[row], slope, rtol=0, atol=1e-5 / spread)
        alone = plain.centred_fit(x[others], y[others], x[row], h, degree)[0]
        assert_allclose(left_out[row], alone, rtol=0, atol=1e-6)


@pytest.mark.parametrize("axial", [False, True])
def test_patches_agree_with_pair_sums_on_towns_and_the_land_between(rng, force, axial):
    towns = np.array([[0, 0, 1], [3, 2, 1], [3, 2, 1.04]])[rng.integers(3, size=45_000)]
    x = plain.unit(plain.unit(towns) + 3e-4 * rng.standard_t(4, size=towns.shape))
    y, weights = np.sin(3000 * x[:, 0]) + rng.normal(size=len(x)), rng.lognormal(0, 2, len(x))
    fit = DirectionalRegression(Directions.from_vectors(x, axial=axial), y, 2e-4, weights=weights)
    points = np.vstack([plain.unit(x[:500] + 2e-3 * rng.normal(size=(500, 3))), x])
    calls = force("patches")
    found = fit.predict(points), fit.supported(points), fit.surface(points)
    assert len(calls) >= 9
    force("pairs")
    value, supported = fit.predict(points[:2500]), fit.supported(points[:2500])
    assert_array_equal(found[1][:2500], supported)
    assert (abs(found[0][:2500] - value) < np.where(supported, 1e-6, 1e-4) * np.ptp(y)).all()
    assert_allclose(found[2][:2500], np.where(supported, value, np.nan), atol=1e-3 * np.ptp(y))


@pytest.mark.parametrize("h", [1e-4, 0.02, 0.1, 0.3])
@pytest.mark.parametrize("q", [1, 2, 3])
def test_scarce_data_never_give_a_wild_number(rng, q, h):
    x, points = plain.directions(rng, 40, q, pull=2), plain.directions(rng, 2000, q)
    y = rng.uniform(-1, 1, 40)
    fit = DirectionalRegression(x, y, h)
    values, scarce = fit.predict(points), ~fit.supported(points)
    assert scarce.any()
    assert np.abs(values).max() < 5
    assert_allclose(values[scarce], fit.with_bandwidth(h, degree=0).predict(points)[scarce])
    assert not fit.gradient(points)[scarce].any()


def test_data_along_a_great_circle_support_no_plane(rng):
    x = np.column_stack([plain.directions(rng, 200, 1), np.zeros(200)])
    fit = DirectionalRegression(x, x[:, 0], 0.2)
    assert not fit.supported(x).any()
    assert_allclose(fit.predict(x), x[:, 0], atol=0.1)


@given(st.integers(0, 2**32 - 1), st.integers(1, 3), st.integers(0, 1), st.floats(0.2, 2))
def test_fit_follows_rotations_and_changes_of_unit(seed, q, degree, h):
    rng = np.random.default_rng(seed)
    x, points = plain.directions(rng, 60, q), plain.directions(rng, 20, q)
    y, turn = wavy(rng, x), np.linalg.qr(rng.normal(size=(q + 1, q + 1)))[0]
    fit = DirectionalRegression(x, y, h, degree=degree)
    moved = DirectionalRegression(x @ turn, 1e200 * (y + 3), h, degree=degree)
    assert_allclose(moved.predict(points @ turn) / 1e200 - 3, fit.predict(points), atol=1e-7)
    assert_allclose(moved.gradient(points @ turn) / 1e200, fit.gradient(points) @ turn, atol=1e-6)


def test_counts_are_repeated_rows(rng):
    x, counts = plain.directions(rng, 80, 2), rng.integers(1, 4, 80)
    y = wavy(rng, x)
    tallied = DirectionalRegression(x, y, counts=counts)
    repeated = DirectionalRegression(np.repeat(x, counts, axis=0), np.repeat(y, counts))
    assert_allclose(tallied.h, repeated.h, rtol=1e-4)
    assert_allclose(tallied.predict(x), repeated.predict(x), atol=1e-4)


@pytest.mark.parametrize("degree", [0, 1])
@pytest.mark.parametrize("q", [1, 2, 3])
def test_copied_rows_do_not_collapse_the_bandwidth(rng, q, degree):
    x = plain.directions(rng, 200, q)
    y = wavy(rng, x)
    once = DirectionalRegression(x, y, degree=degree)
    thrice = DirectionalRegression(np.tile(x, (3, 1)), np.tile(y, 3), degree=degree)
    assert_allclose(thrice.h, once.h, rtol=0.1)


@pytest.mark.parametrize("step", [10, 45])
def test_rounded_angles_give_a_smooth_fit_that_keeps_the_signal(rng, step):
    degrees = step * rng.integers(0, 360 // step + 1, 5000)
    y = np.cos(np.radians(2 * degrees)) + rng.normal(size=5000)
    fit = DirectionalRegression(Directions.from_compass(degrees), y)
    assert 0.5 * np.radians(step) < fit.h < max(0.7 * np.radians(step), 0.25)
    between = np.arange(360.0)
    fitted = fit.predict(Directions.from_compass(between))
    assert np.corrcoef(fitted, np.cos(np.radians(2 * between)))[0, 1] > 0.99


@pytest.mark.parametrize(("q", "noise"), [(1, 0.5), (2, 0.5), (2, 0.0), (3, 0.5)])
def test_large_samples_choose_a_bandwidth_near_the_best(rng, q, noise):
    x, points = plain.directions(rng, 25_000, q), plain.directions(rng, 500, q)
    fit = DirectionalRegression(x, wavy(rng, x, noise))
    errors = [
        np.std(fit.with_bandwidth(fit.h * factor).predict(points) - wavy(rng, points, 0))
        for factor in (1, 0.6, 1.6)
    ]
    assert errors[0] < 1.2 * min(errors)


def test_cross_validation_on_sparse_rows_in_high_dimension(rng):
    topic = rng.integers(0, 2, 300)
    counts = rng.poisson(0.02 + 0.3 * (np.arange(400) // 40 == topic[:, np.newaxis]))
    x = Directions.from_vectors(csr_array(counts))
    fit = DirectionalRegression(x[:250], topic[:250] + 0.2 * rng.normal(size=250), degree=0)
    assert np.abs(fit.predict(x[250:]) - topic[250:]).mean() < 0.1


def test_a_plane_in_very_high_dimension_is_refused_quickly(rng):
    with pytest.raises(ValueError, match="degree=0"):
        DirectionalRegression(plain.directions(rng, 100, 1507), rng.normal(size=100))


def test_axes_ignore_their_signs(rng):
    x, flips = plain.directions(rng, 150, 2), rng.choice([-1, 1], (150, 1))
    y = x[:, 0] ** 2 + 0.1 * rng.normal(size=150)
    one, other = (
        DirectionalRegression(Directions.from_vectors(v, axial=True), y) for v in (x, x * flips)
    )
    assert_allclose(one.predict(x), other.predict(-x), atol=1e-6)
    assert_allclose(one.local_weights(x[0]) @ y, one.predict(x[0])[0])


@pytest.mark.parametrize(("n", "distinct"), [(1, 1), (2, 2), (30, 1), (30, 30)])
def test_constant_response_is_predicted_everywhere(rng, n, distinct):
    x = np.resize(plain.directions(rng, distinct, 2), (n, 3))
    fit = DirectionalRegression(x, np.full(n, 7.0))
    assert_array_equal(fit.predict(plain.directions(rng, 9, 2)), 7.0)
    assert fit.predict(np.empty((0, 3))).shape == (0,)


def test_missing_responses_are_refused_or_omitted(rng):
    x = plain.directions(rng, 50, 2)
    y = np.append(np.nan, x[1:, 0])
    with pytest.raises(ValueError, match="y has missing values"):
        DirectionalRegression(x, y)
    fit = DirectionalRegression(x, y, 0.5, nan_policy="omit")
    assert_allclose(fit.predict(x), DirectionalRegression(x[1:], y[1:], 0.5).predict(x))
    assert fit.local_weights(x[0])[0] == 0


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"y": np.zeros(9)}, "y has 9 rows, but x has 10"),
        ({"y": np.full(10, np.inf)}, "y must be finite"),
        ({"y": np.zeros((10, 2))}, "one number for each row"),
        ({"bandwidth": 0}, "bandwidth"),
        ({"bandwidth": 1e-200}, "bandwidth"),
        ({"bandwidth": "scv"}, "'cv'"),
        ({"degree": 2}, "degree"),
    ],
)
def test_bad_input_is_named(rng, change, message):
    with pytest.raises(ValueError, match=message):
        DirectionalRegression(**{"x": plain.directions(rng, 10, 2), "y": np.arange(10.0)} | change)


def test_estimator_is_immutable_and_survives_pickling_and_threads(rng):
    x = plain.directions(rng, 3000, 2)
    y = wavy(rng, x)
    fit = DirectionalRegression(x, y, 0.3)
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(fit.predict, [x] * 3))
    y[:] = 0
    assert_allclose(results, [pickle.loads(pickle.dumps(fit)).predict(x)] * 3, atol=1e-9)
    with pytest.raises(AttributeError):
        fit.h = 1


def test_leave_one_out_is_a_fit_without_the_row(rng):
    x = plain.directions(rng, 100, 2)
    y = np.append(np.nan, wavy(rng, x[1:]))
    fit = DirectionalRegression(x, y, 0.5, nan_policy="omit")
    without = DirectionalRegression(x[1:-1], y[1:-1], 0.5)
    assert_allclose(fit.leave_one_out([99]), without.predict(x[-1]))
    assert len(fit.leave_one_out()) == 99
    with pytest.raises(ValueError, match="rows"):
        fit.leave_one_out([0])
