"""The binned estimates that large samples and drafts are drawn from."""

import gc
import weakref

import dask.array
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import dirwidgets as dw
from dirwidgets.inputs.sample import as_sample
from dirwidgets.scenes.clouds.canvas import Canvas, grid_axes, grid_nodes
from dirwidgets.scenes.clouds.raster import period_for, raster_of
from dirwidgets.scenes.model import PlaneField
from tests.clouds.looking import layer, plain_pdf, view_of


@given(seed=st.integers(0, 99), d=st.integers(1, 2), width=st.floats(0.03, 2))
def test_a_raster_matches_the_plain_sum_with_points_in_and_out_of_sight(seed, d, width):
    rng = np.random.default_rng(seed)
    x = np.vstack([rng.standard_t(2, size=(20, d)), np.zeros(d), np.full(d, 1e9)])
    H = width**2 * np.array([[1, 0.5], [0.5, 1]])[:d, :d]
    limits, shape = ((-1.0, 1.0), (-0.5, 1.5))[:d], (129, 97)[:d]
    values = raster_of(as_sample(x), limits, period_for(limits, H)).values(H, shape)
    expected = plain_pdf(x, H, grid_nodes(grid_axes(limits, shape))).reshape(shape)
    assert_allclose(values, expected, rtol=0, atol=0.005 * expected.max())


@pytest.mark.parametrize(("d", "order"), [(1, 1), (1, 2), (2, 1), (2, 2), (3, 0)])
def test_a_draft_matches_the_estimator_with_weights(rng, d, order):
    H = 0.05 * (np.eye(d) + 0.5)
    kde = dw.KDE(rng.normal(size=(3000, d)), H, weights=rng.random(3000))
    canvas = Canvas(kde, ((-4.0, 4.0),) * d)
    draft = canvas.paint()
    values = canvas.derivative(draft, order)
    expected = kde.grid(draft.values.shape, limits=draft.limits, derivative=order).values
    assert draft.draft
    assert_allclose(values, expected, rtol=0, atol=0.005 * abs(expected).max())
    assert canvas.paint(refined=True).period is None


def test_a_spike_makes_no_ripples_that_reach_a_contour(rng):
    x = np.vstack([np.zeros((30_000, 2)), rng.normal(size=(30_000, 2)) + np.array([6, 0])])
    painting = Canvas(dw.KDE(x, 1e-3), ((-4.01, 10.0), (-4.0, 4.02))).paint(refined=True)
    across, up = painting.axes
    empty = (across[:, None] < 0.5) & (np.hypot(across[:, None], up) > 0.3)
    assert painting.values[empty].max() < painting.levels[1]


def test_a_drag_of_a_large_sample_needs_no_exact_grid(rng, monkeypatch):
    x = rng.normal(size=(60_000, 2))
    expected = layer(view_of(dw.KDE(x, 0.2)).refined_scene(), PlaneField).values
    view = view_of(dw.KDE(dask.array.from_array(x, chunks=25_000), 0.2))
    monkeypatch.delattr(dw.KDE, "grid")
    assert_allclose(layer(view.refined_scene(), PlaneField).values, expected, atol=1e-6)
    for view.width in (0.02, 2):
        assert layer(view.scene(), PlaneField).values.max() > 0.02


def test_a_raster_goes_with_its_sample():
    sample = as_sample([0.0, 1.0])
    raster = weakref.ref(raster_of(sample, ((0.0, 1.0),), 1.5))
    assert raster() is raster_of(sample, ((0.0, 1.0),), 1.5)
    del sample
    gc.collect()
    assert raster() is None
