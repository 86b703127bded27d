"""Whichever path computes a sum, it agrees with the plain one."""

import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

import dirwidgets as dw
from dirwidgets.engine import gaussian_sums, layout, pair_totals
from dirwidgets.engine.offset_moments import offset_moments
from dirwidgets.engine.spreading import Lattice
from dirwidgets.engine.tensors import entries, powers
from tests.point_clouds import twins
from tests.point_clouds.twins import cloud

SHAPES = ["clusters", "outlier", "heavy tails", "far apart", "correlated"]


@pytest.fixture(params=["spectra", "direct"])
def path(request, monkeypatch):
    """Tilt the costs, so that small samples take the paths of large ones, or never do."""
    choose = layout.lay_out

    def tilted(survey, whole, n, job, tolerance):
        if request.param == "direct":
            return layout.Layout((), 0.0, 1.0)
        crowding = layout.neighbours(survey, survey, 2.0)
        dear = layout.Job(lambda _: 1e5 * (crowding > 12), job.per_mode)
        return choose(survey, whole, n, dear, tolerance)

    monkeypatch.setattr("dirwidgets.engine.summaries.lay_out", tilted)
    for module in gaussian_sums, pair_totals:
        monkeypatch.setattr(module, "CALL_COST", 0)
    return request.param


def tilted_kernel(d, h=0.5):
    return h**2 * (0.6 * np.eye(d) + 0.4) * np.outer(*[1 + 0.2 * np.arange(d)] * 2)


def nodes_of(grid):
    return np.stack(np.meshgrid(*grid.axes, indexing="ij"), axis=-1).reshape(-1, len(grid.axes))


def assert_within(actual, expected, tolerance):
    assert_allclose(actual, expected, rtol=0, atol=tolerance * abs(expected).max())


@pytest.mark.parametrize("d", [1, 2, 3])
@pytest.mark.parametrize("shape", SHAPES)
def test_values_at_points(path, shape, d, rng):
    x, H, weights = cloud(shape, 600, d), tilted_kernel(d), rng.random(600)
    points = np.vstack([x[::9] + 0.1, x[7], 6 * x[-20:]])
    kde = dw.KDE(x, H, weights=weights)
    for order in 2, 1, 0:
        assert_within(
            kde.derivative(points, order), twins.derivative(x, points, H, order, weights), 1e-9
        )
    assert bool(kde.sums.summaries._kept) == (path == "spectra")
    expected = twins.logpdf(x, points, H)
    assert_allclose(dw.KDE(x, H).logpdf(points), expected, rtol=1e-12, atol=1e-6)


@pytest.mark.parametrize("d", [1, 2, 3])
@pytest.mark.parametrize("shape", SHAPES)
def test_grids_over_any_window(path, shape, d):
    x, H = cloud(shape, 400, d), tilted_kernel(d)
    kde, size = dw.KDE(x, H), [(60,), (13, 11), (7, 6, 5)][d - 1]
    for order, (low, high) in (0, (-25, 25)), (0, (0.1, 0.3)), (1, (-3, 8)), (2, (-4, 4)):
        grid = kde.grid(size, limits=[(low, high)] * d, derivative=order)
        assert grid.values.shape == (*size, d**order)[: d + bool(order)]
        expected = twins.derivative(x, nodes_of(grid), H, order)
        peak = abs(twins.derivative(x, x[-40:], H, order)).max()
        assert_allclose(grid.values.reshape(expected.shape), expected, rtol=0, atol=1e-6 * peak)
    assert bool(kde.sums.summaries._kept) == (path == "spectra")


@pytest.mark.parametrize("d", [1, 2, 3])
@pytest.mark.parametrize("shape", SHAPES)
def test_functionals(path, shape, d, rng):
    x, G, weights = cloud(shape, 200, d), tilted_kernel(d), rng.random(200)
    order = 4 if d < 3 else 2
    expected = np.average(twins.derivative(x, x, G, order, weights), axis=0, weights=weights)
    assert_within(dw.density_functional(x, order, G, weights=weights), expected, 1e-9)


@pytest.mark.parametrize("d", [1, 2, 3])
def test_one_tight_cluster_is_the_hardest_case_for_a_grid(path, d):
    x, H = 1e-3 * cloud("normal", 100, d), tilted_kernel(d)
    grid = dw.KDE(x, H).grid(9, limits=[(-1, 1)] * d)
    assert_within(grid.values.ravel(), twins.derivative(x, nodes_of(grid), H)[:, 0], 1e-6)


@pytest.mark.parametrize("h", [1e-7, 1e-2, 0.3, 1e3, 1e9])
def test_any_bandwidth_on_a_large_sample(h):
    x, H = cloud("outlier", 40_000, 2) + 1e5, tilted_kernel(2, h)
    kde, points = dw.KDE(x, H), x[:3000]
    assert_within(kde.pdf(points)[:20], twins.derivative(x, points[:20], H)[:, 0], 1e-9)
    grid = kde.grid(5, limits=x[0][:, np.newaxis] + [-2 * h, 2 * h])
    expected = twins.derivative(x, nodes_of(grid), H)[:, 0]
    # At 1e5 from the origin, floats place the nodes only to 1e-11.
    assert_within(grid.values.ravel(), expected, max(1e-6, 1e-10 / h))


def test_copies_share_a_spectrum_while_the_kernel_turns():
    x = cloud("clusters", 50_000, 2)
    kde, used = dw.KDE(x, 0.3), set()
    for angle in np.linspace(0, np.pi, 12):
        root = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]]) * [
            0.2,
            0.4,
        ]
        grid = kde.with_bandwidth(root @ root.T).grid(200)
        used |= set(kde.sums.summaries._kept)
        expected = twins.derivative(x, nodes_of(grid)[::4100], root @ root.T)[:, 0]
        assert_allclose(
            grid.values.ravel()[::4100], expected, rtol=0, atol=1e-6 * grid.values.max()
        )
    assert 1 <= len(used) <= 3


@pytest.mark.parametrize(("d", "order"), [(4, 3), (7, 2), (60, 1)])
def test_higher_dimensions(d, order):
    x, H = cloud("clusters", 150, d), tilted_kernel(d, 1.0)
    kde = dw.KDE(x, H)
    assert_within(
        kde.derivative(x[:9] + 0.2, order), twins.derivative(x, x[:9] + 0.2, H, order), 1e-9
    )
    assert_allclose(kde.logpdf(30 * x[:9]), twins.logpdf(x, 30 * x[:9], H), rtol=1e-12, atol=1e-6)


@pytest.mark.parametrize(("d", "order"), [(4, 6), (4, 10), (6, 4)])
def test_expanded_moments_equal_those_of_the_offsets(d, order, rng):
    x, weights = cloud("clusters", 210, d), rng.random(210)
    exponents = powers(d, order)[::5]
    u = x - x[:, np.newaxis]
    kernels = np.outer(weights, weights) * np.exp(-0.5 * (u**2).sum(axis=-1))
    expected = [
        (kernels * math.prod(u[..., k] for k in np.repeat(range(d), each))).sum()
        for each in exponents
    ]
    found = offset_moments(x, weights, order, 1e-6)[-entries(d, order) :: 5]
    assert_within(found, np.array(expected), 1e-8)


def test_a_grid_in_four_dimensions():
    x, H = cloud("clusters", 100, 4), tilted_kernel(4, 1.0)
    grid = dw.KDE(x, H).grid((5, 4, 3, 4), derivative=2)
    assert_within(grid.values.reshape(-1, 16), twins.derivative(x, nodes_of(grid), H, 2), 1e-6)


@pytest.mark.parametrize("tolerance", [1e-7, 1e-11])
@pytest.mark.parametrize("highest", [[40], [12, 30], [30, 31, 32]])
def test_a_lattice_reads_a_smooth_series_up_to_its_edges(highest, tolerance, rng):
    d, highest = len(highest), np.array(highest)
    centre, steps = rng.normal(size=d), rng.uniform(0.5, 2, d)
    angles = np.hstack([np.pi * rng.choice([-1, 1], (d, 4)), rng.uniform(-3, 3, (d, 20))])
    k = np.array(np.meshgrid(*(np.arange(-top, top + 1) for top in highest), indexing="ij"))
    k = k[..., highest[-1] :]
    terms = tolerance ** ((k.T / highest) ** 2).sum(axis=-1).T * np.exp(
        1j * rng.normal(size=k[0].shape)
    )
    expected = (terms.ravel() @ np.exp(1j * k.reshape(d, -1).T @ angles)).real
    columns = (centre + angles.T / steps).T
    found = Lattice(centre, steps, highest, tolerance).values([terms, -terms], columns)
    assert_allclose(found, [expected, -expected], rtol=0, atol=tolerance * abs(terms).sum())


def test_spreading_wraps_around_the_period():
    u, weights, k = np.array([[-np.pi, -3.1, 0.3, np.pi]]), np.arange(1.0, 5), np.arange(21)
    found = Lattice(np.zeros(1), np.ones(1), np.array([40]), 1e-7).coefficients(u, weights)
    assert_allclose(found[:21], np.exp(-1j * np.outer(k, u)) @ weights, rtol=0, atol=2e-6)
