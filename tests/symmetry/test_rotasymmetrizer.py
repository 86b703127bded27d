import pickle

import numpy as np
import pytest
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import dirwidgets as dw
from tests.symmetry import naive

seeds = st.integers(0, 2**32 - 1)
dimensions = st.sampled_from([1, 2, 3, 4])


def random_case(q, seed):
    """A mixture, an axis, some points and a generator."""
    rng = np.random.default_rng(seed)
    parts = [dw.VonMisesFisher(rng.normal(size=q + 1), rng.uniform(1, 12)) for _ in range(2)]
    points = naive.unit(rng.normal(size=(6, q + 1)))
    return dw.Mixture(parts, [2, 1]), naive.unit(rng.normal(size=q + 1)), points, rng


def turn_about(axis, rng):
    basis = dw.tangent_normal([axis], axis).basis
    spin = np.linalg.qr(rng.normal(size=(len(axis) - 1,) * 2)).Q
    return np.outer(axis, axis) + basis @ spin @ basis.T


@given(dimensions, seeds)
def test_the_basis_around_the_axis_does_not_matter(q, seed):
    mixture, axis, points, rng = random_case(q, seed)
    turn = turn_about(axis, rng)
    plain = dw.rotasymmetrize(mixture.pdf, axis).pdf(points)
    turned = dw.rotasymmetrize(lambda x: mixture.pdf(x @ turn), -3 * axis).pdf(points)
    assert_allclose(turned, plain, atol=1e-9)


@given(dimensions, seeds)
def test_it_is_linear(q, seed):
    mixture, axis, points, _ = random_case(q, seed)
    one, other = mixture.components
    combined = dw.rotasymmetrize(lambda x: 2 * one.pdf(x) - 3 * other.pdf(x), axis).pdf(points)
    parts = [dw.rotasymmetrize(each, axis).pdf(points) for each in (one, other)]
    assert_allclose(combined, 2 * parts[0] - 3 * parts[1], atol=1e-8)


@given(st.sampled_from([1, 2, 3, 10, 50]), seeds)
def test_a_density_stays_a_density(q, seed):
    mixture, axis, points, _ = random_case(q, seed)
    result = dw.rotasymmetrize(mixture, axis)
    assert naive.mass(result, q) == pytest.approx(1, abs=1e-6)
    assert (result.pdf(points) > 0).all()


@given(dimensions, seeds)
def test_symmetric_densities_and_no_others_are_unchanged(q, seed):
    mixture, axis, points, rng = random_case(q, seed)
    symmetric = dw.Mixture([dw.VonMisesFisher(axis, 7), dw.VonMisesFisher(-axis, 2)])
    assert_allclose(dw.rotasymmetrize(symmetric, axis).pdf(points), symmetric.pdf(points))
    once = dw.rotasymmetrize(mixture, axis)
    assert_allclose(dw.rotasymmetrize(once, -axis).pdf(points), once.pdf(points))
    assert_allclose(once.pdf(points @ turn_about(axis, rng)), once.pdf(points))
    assert not np.allclose(once.pdf(points), mixture.pdf(points), rtol=1e-6)


@given(dimensions, seeds)
def test_the_closed_form_is_the_mean_over_the_parallel(q, seed):
    mixture, axis, points, _ = random_case(q, seed)
    exact = dw.rotasymmetrize(mixture, axis).pdf(points)
    assert_allclose(dw.rotasymmetrize(mixture.pdf, axis).pdf(points), exact, atol=1e-9)


@pytest.mark.parametrize(("q", "value"), [(1, 0.5265508515), (2, 0.1944571202), (3, 0.1120194010)])
def test_known_values(q, value):
    cap = dw.VonMisesFisher(naive.on_meridian(q, [1.2])[0], 0.3**-2)
    assert dw.rotasymmetrize(cap, naive.pole(q)).link(np.cos(1)) == pytest.approx(
        [value], abs=1e-10
    )


@pytest.mark.parametrize(("q", "tolerance"), [(6, 1e-6), (12, 5e-3)])
def test_a_function_in_many_dimensions(q, tolerance, rng):
    cap, t = dw.VonMisesFisher(rng.normal(size=q + 1), 3), [-0.9, 0.0, 0.5, 1.0]
    exact = dw.rotasymmetrize(cap, naive.pole(q)).link(t)
    assert_allclose(dw.rotasymmetrize(cap.pdf, naive.pole(q)).link(t), exact, rtol=tolerance)


def test_on_the_circle_it_averages_with_the_mirror_image():
    cap = dw.VonMisesFisher(dw.Directions.from_compass(40), 9)
    result = dw.rotasymmetrize(cap, dw.Directions.from_compass(10))
    at, mirrored = dw.Directions.from_compass([25, 200]), dw.Directions.from_compass([355, 180])
    assert_allclose(result.pdf(at), (cap.pdf(at) + cap.pdf(mirrored)) / 2)
    assert_allclose(np.sort(result.modes().coordinates["bearing"]), [39.4, 340.6], atol=0.5)


def test_twice_about_different_axes_and_scipy_densities():
    cap, points = scipy.stats.vonmises_fisher([0.6, 0, 0.8], 8), naive.on_meridian(2, [0.3, 2.0])
    first = dw.rotasymmetrize(dw.VonMisesFisher(cap.mu, 8), [0, 0, 1])
    assert_allclose(dw.rotasymmetrize(cap, [0, 0, 1]).pdf(points), first.pdf(points))
    twice = dw.rotasymmetrize(first, [1, 1, 0])
    assert naive.mass(twice, 2, count=200) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("q", [1, 2, 3, 10])
def test_the_projected_density_and_the_draws_agree(q):
    cap = dw.VonMisesFisher(np.ones(q + 1), 6)
    result = dw.rotasymmetrize(cap, naive.pole(q))
    angles = np.pi * (np.arange(2000) + 0.5) / 2000
    masses = result.projected_pdf(np.cos(angles)) * np.sin(angles) * np.pi / 2000
    assert masses.sum() == pytest.approx(1, abs=1e-6)
    draws = np.asarray(result.sample(20_000, rng=0))
    assert_allclose(draws.mean(axis=0), naive.pole(q) * (masses @ np.cos(angles)), atol=0.02)
    assert (result.pdf(draws) > result.level(0.7)).mean() == pytest.approx(0.7, abs=0.012)


def test_the_projected_density_at_the_ends():
    ends = [
        dw.rotasymmetrize(dw.VonMisesFisher(naive.pole(q), 0), naive.pole(q)).projected_pdf([-1, 1])
        for q in (1, 2, 3)
    ]
    assert_allclose(ends, [[np.inf] * 2, [0.5] * 2, [0] * 2])


def test_levels_enclose_the_known_caps():
    result = dw.rotasymmetrize(dw.VonMisesFisher([0, 0, 1], 100), [0, 0, 1])
    heights = result.link(np.cos(np.radians([6.7500, 14.0598])))
    assert_allclose([result.level(0.5), result.level(0.95)], heights, rtol=3e-4)


def test_a_function_has_a_grid_a_ridge_and_draws():
    girdle = dw.rotasymmetrize(lambda x: 3 / (4 * np.pi) * x[:, 0] ** 2, [0, 0, 1])
    grid = girdle.grid(32)
    assert (grid.values * grid.areas).sum() == pytest.approx(1)
    assert np.asarray(girdle.modes())[:, 2] == pytest.approx([0], abs=1e-4)
    assert (np.asarray(girdle.sample(5000, rng=0))[:, 2] ** 2).mean() == pytest.approx(
        0.2, abs=0.01
    )


def test_results_keep_the_notation_and_pickle():
    cap = dw.VonMisesFisher(dw.Directions.from_radec(10, 20), 30)
    result = pickle.loads(pickle.dumps(dw.rotasymmetrize(cap, [0, 0, 2])))
    assert result.axis.coordinates["Dec"] == pytest.approx([90])
    assert set(result.sample(1, rng=0).coordinates) == {"RA", "Dec"}
    with pytest.raises(AttributeError):
        result.axis = None


@given(st.sampled_from([1, 2, 5]), seeds)
def test_the_tangent_normal_parts_rebuild_the_directions(q, seed):
    _, axis, points, _ = random_case(q, seed)
    points = np.vstack([points, axis, -axis])
    parts = dw.tangent_normal(points, 2 * axis)
    across = np.sin(parts.colatitude)[:, None] * parts.signs @ parts.basis.T
    assert_allclose(np.outer(parts.t, axis) + across, points, atol=1e-14)
    assert_allclose(parts.basis @ parts.basis.T, np.eye(q + 1) - np.outer(axis, axis), atol=1e-14)
    assert_allclose(np.linalg.norm(parts.signs, axis=1), 1)


@pytest.mark.parametrize(
    ("density", "axis", "message"),
    [
        (
            dw.VonMisesFisher([0, 0, 1], 1),
            [0, 0, 0],
            "axis must be a finite vector that is not zero",
        ),
        (dw.VonMisesFisher([0, 0, 1], 1), [0, 1], "axis must lie on S²"),
        (dw.Directions.from_compass([1, 2]), [0, 1], "use RotasymmetricKDE"),
        (np.eye(3), [0, 0, 1], "use RotasymmetricKDE"),
        (lambda x: x, [0, 0, 1], "one number for each row"),
        (lambda x: np.full(len(x), np.nan), [0, 0, 1], "must be finite"),
    ],
)
def test_bad_input_is_explained(density, axis, message):
    with pytest.raises((TypeError, ValueError), match=message):
        dw.rotasymmetrize(density, axis)


def test_bad_evaluations_are_explained():
    signed = dw.rotasymmetrize(lambda x: x[:, 2], [0, 0, 1])
    with pytest.raises(ValueError, match="no logarithm"):
        signed.logpdf([[0, 0, -1]])
    with pytest.raises(ValueError, match="t must lie between -1 and 1"):
        signed.link([0, 30])
