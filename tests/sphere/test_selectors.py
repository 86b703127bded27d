import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import minimize_scalar
from scipy.sparse import csr_array
from scipy.special import eval_legendre, ive

import dirwidgets as dw
from dirwidgets.sphere.selection.search import WIDEST, minimise
from dirwidgets.sphere.selection.ties import distinct_rows
from tests.reference import cases, data
from tests.sphere import plain
from tests.sphere.plain import cluster, uniform


def chosen(x, *arguments, **options):
    return dw.DirectionalKDE(x, *arguments, **options).h


def two_clusters(rng, n, q):
    axes = np.eye(q + 1)
    return rng.permutation(
        np.vstack([cluster(rng, n // 2, axes[0], 0.3), cluster(rng, n // 2, axes[1], 0.15)])
    )


def rounded(x, degrees):
    def snap(angles):
        return np.round(np.degrees(angles) / degrees) * degrees

    around = snap(np.arctan2(x[:, 1], x[:, 0]))
    if x.shape[1] == 2:
        return dw.Directions.from_compass(around)
    return dw.Directions.from_lonlat(around, snap(np.arcsin(x[:, 2])))


@pytest.mark.parametrize("case", cases("dirstats_bandwidth"), ids=lambda case: case["data"])
@pytest.mark.parametrize(("selector", "tolerance"), [("rot", 1e-9), ("lcv", 1e-5), ("lscv", 1e-5)])
def test_selectors_agree_with_dirstats(case, selector, tolerance):
    assert chosen(data(case["data"]), selector) == pytest.approx(case[selector], rel=tolerance)


@pytest.mark.parametrize("axial", [False, True])
def test_scv_matches_its_plain_series(axial, rng):
    x, weights, k = two_clusters(rng, 60, 2), rng.uniform(0.5, 1, 60), np.arange(1, 120)
    shares = weights / weights.sum()
    n, counts = 1 / (shares @ shares), (2 * k + 1) * (k % 2 == 0 if axial else 1)
    power = counts * (eval_legendre(k[:, None, None], (x @ x.T).clip(-1, 1)) @ shares @ shares)

    def beta(h):
        return ive(k + 0.5, h**-2) / ive(0.5, h**-2)

    def scv(h, signal):
        return np.sum((1 - beta(h)) ** 2 * signal + beta(h) ** 2 * (counts - signal) / n)

    h = chosen(x, "lscv", weights=weights, axial=axial)
    for _ in range(8):
        signal = beta(h * (n / 4) ** (1 / 24)) * power
        h = minimize_scalar(scv, args=(signal,), bounds=(h / 2, 2 * h), options={"xatol": 1e-8}).x
    assert chosen(x, weights=weights, axial=axial) == pytest.approx(h, rel=2e-4)


@pytest.mark.parametrize("kernel", ["vmf", "epanechnikov"])
@pytest.mark.parametrize("axial", [False, True])
def test_cross_validation_minimises_the_plain_criteria(kernel, axial, rng):
    x, shares = two_clusters(rng, 30, 1), rng.dirichlet(np.full(30, 20))
    circle = plain.unit(
        np.column_stack([f(np.arange(4000) * np.pi / 2000) for f in (np.cos, np.sin)])
    )

    def kernels(at, h):
        ends = (1, -1) if axial else (1,)
        terms = [plain.PROFILES[kernel]((1 - end * at @ x.T) / h**2) for end in ends]
        return np.mean(terms, axis=0) * np.exp(-plain.log_mass(kernel, 1, h))

    def left_out(h):
        return kernels(x, h) * (1 - np.eye(30)) @ shares

    criteria = {
        "lcv": lambda h: -shares @ np.log(left_out(h) + 1e-300),
        "lscv": lambda h: (
            2 * np.pi * np.mean((kernels(circle, h) @ shares) ** 2)
            - 2 * shares @ left_out(h) / (1 - shares @ shares)
        ),
    }
    for selector, criterion in criteria.items():
        h = chosen(x, selector, kernel=kernel, weights=shares, axial=axial)
        rivals = [criterion(h * factor) for factor in (0.7, 0.9, 0.98, 1.02, 1.1, 1.4)]
        assert criterion(h) <= min(rivals) + (kernel != "vmf") * 2e-3


@settings(max_examples=10)
@given(st.integers(0, 999), st.integers(1, 3), st.sampled_from(["scv", "lscv", "lcv", "rot"]))
def test_rotations_and_signs_of_axes_change_nothing(seed, q, selector):
    rng = np.random.default_rng(seed)
    x, turn, signs = two_clusters(rng, 80, q), plain.rotation(rng, q), rng.choice([-1, 1], (80, 1))
    assert chosen(x @ turn, selector) == pytest.approx(chosen(x, selector), rel=1e-4)
    flipped = chosen(signs * x @ turn, selector, axial=True)
    assert flipped == pytest.approx(chosen(x, selector, axial=True), rel=1e-4)


@pytest.mark.parametrize(("q", "n"), [(1, 300), (2, 300), (1, 40_000), (2, 40_000), (3, 3000)])
@pytest.mark.parametrize("spread", [0.1, np.radians(0.1), 1e-8])
def test_default_is_near_the_optimum_for_a_cluster_of_any_width(q, n, spread, rng):
    best = spread * (4 / (n * (q + 2))) ** (1 / (q + 4))
    samples = (cluster(rng, n, np.ones(q + 1), spread) for _ in range(7 if n < 1000 else 1))
    assert 0.85 < np.median([chosen(x) for x in samples]) / best < 1.25


def test_the_spectrum_and_the_pairs_choose_alike(rng):
    x = two_clusters(rng, 4000, 2)
    # Sparse rows have no spectrum.
    for options in ({}, {"bandwidth": "lscv"}, {"axial": True}):
        assert chosen(x, **options) == pytest.approx(chosen(csr_array(x), **options), rel=1e-3)


@pytest.mark.parametrize("q", [1, 2, 3])
def test_uniform_samples_are_smoothed_flat(q, rng):
    assert np.median([chosen(uniform(rng, 400, q)) for _ in range(5)]) > 0.5


def test_faint_ripples_are_found_in_a_large_sample(rng):
    angles = rng.uniform(0, 2 * np.pi, 200_000)
    angles = angles[rng.random(200_000) < 0.95 + 0.05 * np.cos(40 * angles)]
    assert chosen(dw.Directions.from_angles(angles, period=2 * np.pi)) < 0.04


def test_a_small_spike_is_kept(rng):
    for _ in range(5):
        x = np.vstack([cluster(rng, 175, [0, 0, 1], 0.45), cluster(rng, 25, [1, 0, 0], 0.03)])
        assert chosen(x) < 0.07


@pytest.mark.parametrize("q", [1, 2, 30])
def test_other_kernels_get_an_equivalent_width(q, rng):
    x = two_clusters(rng, 400, q)
    width = dw.DirectionalKDE(x).width
    for kernel in ("epanechnikov", plain.PROFILES["smooth"]):
        assert 0.8 < dw.DirectionalKDE(x, kernel=kernel).width / width < 1.4


@pytest.mark.parametrize("q", [1, 2, 3, 60])
def test_repeated_rows_leave_the_bandwidth(q, rng):
    x = two_clusters(rng, 200, q)
    clean, counts = chosen(x), rng.integers(1, 9, 200)
    assert chosen(np.tile(x, (7, 1))) == pytest.approx(clean, rel=1e-4)
    assert chosen(x, counts=counts) == pytest.approx(chosen(np.repeat(x, counts, axis=0)), rel=1e-4)
    for repeated in (rng.choice(x, 200), np.vstack([x, np.tile(x[0], (150, 1))])):
        assert 0.7 < chosen(repeated) / clean < 1.6


@pytest.mark.parametrize(("q", "n"), [(1, 200), (1, 20_000), (2, 200), (2, 20_000)])
@pytest.mark.parametrize("degrees", [1, 5, 20])
def test_rounding_is_hidden_but_not_oversmoothed(q, n, degrees, rng):
    x = cluster(rng, n, np.eye(q + 1)[-1], 0.15)  # on S², where the parallels crowd together
    wanted, coarse = max(chosen(x), 0.6 * np.radians(degrees)), rounded(x, degrees)
    kde = dw.DirectionalKDE(coarse)
    assert 0.7 < kde.h / wanted < 1.6
    heights = kde.pdf(kde.modes())
    assert np.sum(heights > 0.2 * heights[0]) <= 2
    assert chosen(coarse @ plain.rotation(rng, q)) == pytest.approx(kde.h, rel=1e-3)
    assert chosen(np.tile(coarse, (3, 1))) == pytest.approx(kde.h, rel=1e-3)


@pytest.mark.parametrize("q", [1, 2])
def test_rounded_coordinates(q, rng):
    x = two_clusters(rng, 5000, q)
    assert 0.8 < chosen(dw.Directions.from_vectors(x.round(2))) / chosen(x) < 1.3


def test_coordinates_with_one_decimal_are_not_oversmoothed(rng):
    for _ in range(10):
        x = np.vstack([cluster(rng, 1000, [end, 0], 0.26) for end in (1, -1)])
        x = x @ plain.rotation(rng, 1)
        assert 0.5 < chosen(dw.Directions.from_vectors(x.round(1))) / chosen(x) < 2


def test_rounded_longitudes_on_the_equator(rng):
    x = dw.Directions.from_lonlat(10 * rng.integers(36, size=500), np.zeros(500))
    assert chosen(x) == pytest.approx(np.radians(6))


@pytest.mark.parametrize("selector", ["scv", "lscv", "lcv", "rot"])
def test_tiny_samples(selector):
    assert 0.01 < chosen(dw.Directions.from_lonlat([0, 10], [0, 0]), selector) < 0.5
    assert 0.5 < chosen([[1, 0], [-1, 0]], selector) <= WIDEST
    for x, axial in (([[0, 0, 1]], False), ([[0.6, 0.8]] * 5, False), ([[0, 1], [0, -1]], True)):
        with pytest.raises(ValueError, match="only one distinct direction"):
            chosen(x, selector, axial=axial)


def test_distinct_rows_see_through_the_seam_the_pole_and_signs():
    x = np.asarray(dw.Directions.from_lonlat([0, 5, 360, 10, 70, 185], [0, 0, 0, 90, 90, 0]))
    assert [list(each) for each in distinct_rows(x)] == [[0, 1, 3, 5], [0, 1, 0, 2, 2, 3]]
    assert list(distinct_rows(x, axial=True)[1]) == [0, 1, 0, 2, 2, 1]


def test_the_search_finds_the_deeper_dip_and_the_ends():
    def dips(h):
        return -np.exp(-(np.log(h / 0.02) ** 2) * 4) - 0.8 * np.exp(-(np.log(h) ** 2) * 4)

    assert minimise(dips, 1e-3, 5) == pytest.approx(0.02, rel=1e-5)
    assert minimise(lambda h: h, 0.1, 5) == 0.1
    assert minimise(lambda h: np.inf if h < 1 else h, 0.1, 5) == pytest.approx(1, rel=1e-4)


def test_rounding_errors_do_not_move_the_default_for_a_large_sample(rng):
    x = np.asarray(dw.VonMisesFisher([1, 0], 30).sample(120_000, rng=rng))
    chosen = [dw.DirectionalKDE(rng.permutation(x)).h for _ in range(8)]
    assert np.ptp(chosen) < 1e-9 * chosen[0]


@pytest.mark.parametrize(("q", "axial"), [(1, False), (2, True)])
def test_likelihood_of_a_large_sample_is_greatest_at_the_chosen_bandwidth(rng, q, axial):
    x = np.vstack([cluster(rng, 2500, np.eye(q + 1)[0], 0.2), np.eye(q + 1)[-1]])
    cosines = x @ x.T

    def likelihood(h):
        kernels = sum(np.exp((end * cosines - 1) / h**2) for end in (1, -1)[: 1 + axial])
        np.fill_diagonal(kernels, 0)
        return np.log(kernels.sum(axis=1)).mean() - plain.log_mass("vmf", q, h)

    h = chosen(x, "lcv", axial=axial)
    assert likelihood(h) > max(likelihood(h * 1.001), likelihood(h / 1.001))
