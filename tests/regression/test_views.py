import matplotlib.pyplot as plt
import numpy as np
import pytest
import traitlets
from numpy.testing import assert_allclose, assert_array_equal

import dirwidgets as dw
from dirwidgets.scenes.model import Areas, Lines, Points, SphereField, Surface
from dirwidgets.scenes.regression.surface import RegressionView
from dirwidgets.scenes.regression.trace import TraceView
from dirwidgets.scenes.sphere_grid import field_at
from dirwidgets.sphere.grid import globe_points
from tests.regression import plain

BUMP = np.array([0.8, 0.6, 0.0])


def layers(scene, key, kind):
    panel = next(panel for row in scene.rows for panel in row if panel.key == key)
    return [layer for layer in panel.layers if isinstance(layer, kind)]


@pytest.fixture(scope="module")
def bumpy():
    rng = np.random.default_rng(0)
    x = plain.directions(rng, 600, 2, pull=2)
    return x, x[:, 2] + np.exp(20 * (x @ BUMP - 1)) + 0.2 * rng.normal(size=600)


@pytest.fixture(scope="module")
def result(bumpy):
    return dw.goodness_of_fit(*bumpy, "linear", bandwidth=[0.4, 0.1, 0.2], n_resamples=99, rng=0)


def test_surface_follows_the_controls_and_is_masked_where_unsupported(bumpy):
    view = RegressionView(dw.DirectionalRegression(*bumpy, 0.3))
    for h, degree in [(0.3, 1), (0.15, 1), (0.15, 0)]:
        view.bandwidth, view.degree = h, degree
        assert (view.estimate.h, view.estimate.degree) == (h, degree)
        (field,) = layers(view.scene(), "fit", SphereField)
        points = globe_points(len(field.values)).reshape(-1, 3)[::37]
        fit = dw.DirectionalRegression(*bumpy, h, degree=degree)
        expected = np.where(fit.supported(points), fit.predict(points), np.nan)
        assert np.isnan(expected).any()
        assert_allclose(field.values.ravel()[::37], expected, atol=2e-3)
    dots = layers(view.scene(), "fit", Points)[-1]
    assert_array_equal(dots.values, bumpy[1])
    assert dots.scale == field.scale


def test_cross_validation_uses_the_chosen_degree(bumpy):
    view = RegressionView(dw.DirectionalRegression(*bumpy, 1.0), bandwidth="cv", degree=0)
    assert view.bandwidth == dw.DirectionalRegression(*bumpy, degree=0).h


def test_a_click_shows_the_local_plane_and_its_weights(bumpy):
    view = RegressionView(dw.DirectionalRegression(*bumpy, 0.2))
    view.clicked("fit", np.array([1.0, 0.0, 0.0]))
    weights, slopes = plain.local_operator(bumpy[0], np.array([1.0, 0, 0]), 0.2, 1)
    (plane,) = layers(view.scene(), "close-up", Surface)
    across, heights = np.radians(plane.positions[:, :2]), plane.positions[:, 2]
    assert_allclose(heights, (weights + across @ slopes[1:]) @ bumpy[1], atol=1e-6)
    dots = layers(view.scene(), "close-up", Points)[0]
    rows = [np.flatnonzero(bumpy[1] == height)[0] for height in dots.positions[:, 2]]
    assert_allclose(dots.size**2 / weights[rows], dots.size[0] ** 2 / weights[rows[0]])
    view.pressed("close")
    assert len(view.scene().rows[0]) == 1


def test_a_click_far_from_the_data_says_so(bumpy):
    view = RegressionView(dw.DirectionalRegression(*bumpy, 0.01), probe=[-1, 0, 0])
    assert "too scarce" in view.scene().notes[0].text


def test_a_click_on_the_circle_is_read_in_the_users_units(rng):
    hours = rng.uniform(0, 24, 200)
    fit = dw.DirectionalRegression(dw.Directions.from_angles(hours, period=24), hours, 0.2)
    view = RegressionView(fit)
    view.clicked("fit", np.array([6.0, 3.0]))
    line = next(each for each in layers(view.scene(), "fit", Lines) if each.legend == "local line")
    assert_allclose(line.positions[:, 1], line.positions[:, 0], atol=0.1)
    assert view.summary() == RegressionView(fit, probe=6).summary()


def test_zooming_in_adds_a_finer_patch(rng):
    x = plain.directions(rng, 500, 2, pull=300)
    view = RegressionView(dw.DirectionalRegression(x, 300 * x[:, 1], 0.002))
    (field,) = layers(view.refined_scene(), "fit", SphereField)
    assert_allclose(field_at(field, plain.unit(np.array([[300, 0.5, 0]]))), 0.5, atol=0.01)


def test_lasso_selects_the_users_rows(bumpy):
    x, y = bumpy[0], np.append(np.nan, bumpy[1][1:])
    view = RegressionView(dw.DirectionalRegression(x, y, 0.3, nan_policy="omit"))
    view.lassoed("fit", plain.unit(np.array([[1, 0, 0], [1, 1, 0], [1, 1, 1], [1, 0, 1.0]])))
    assert len(view.selection) > 20
    assert (x[view.selection] > 0).all()


def test_choosing_on_the_trace_moves_every_panel(result):
    view = TraceView(result)
    view.picked("trace", 2)
    assert view.bandwidth == view.estimate.h == 0.4
    view.clicked("trace", np.log([0.11, 0.5]))
    assert view.bandwidth == 0.1
    scene = view.scene()
    trace = np.exp(layers(scene, "trace", Points)[0].positions)
    assert_allclose(trace, np.column_stack([result.bandwidths, result.pvalues])[[1, 2, 0]])
    (bars,), (observed,) = (layers(scene, "bootstrap", kind) for kind in (Areas, Lines))
    assert np.nansum(bars.positions[:, 1]) == 2 * 99
    assert observed.positions[0, 0] in (result.statistics[1], np.log(result.statistics[1]))


def test_misfit_peaks_where_the_model_is_wrong(result):
    (field,) = layers(TraceView(result, bandwidth=0.2).scene(), "misfit", SphereField)
    places = globe_points(len(field.values)).reshape(-1, 3)
    assert places[np.nanargmax(field.values)] @ BUMP > 0.98
    assert np.nanmax(field.values) > 5


def test_misfit_of_a_true_model_is_about_one_standard_unit(rng):
    test = dw.goodness_of_fit(plain.directions(rng, 2000, 2), rng.normal(size=2000), bandwidth=0.1)
    (field,) = layers(TraceView(test).scene(), "misfit", SphereField)
    assert_allclose(np.nanstd(field.values), 1, rtol=0.2)


def test_trace_and_surface_can_share_a_bandwidth(bumpy, result):
    trace, surface = TraceView(result), RegressionView(dw.DirectionalRegression(*bumpy, 0.3))
    traitlets.link((trace, "bandwidth"), (surface, "bandwidth"))
    trace.picked("trace", 0)
    assert surface.estimate.h == 0.1
    surface.bandwidth = 0.37
    assert trace.bandwidth == 0.4


@pytest.mark.parametrize(
    ("q", "axial", "noise"),
    [(1, False, 0), (1, True, 1), (2, True, 1), (2, False, 0), (60, False, 1)],
)
def test_both_pictures_draw_in_any_dimension(rng, q, axial, noise):
    x = dw.Directions.from_vectors(rng.normal(size=(60, q + 1)), axial=axial)
    y = 5 + noise * rng.normal(size=60)
    fit, test = dw.DirectionalRegression(x, y, degree=0), dw.goodness_of_fit(x, y, n_resamples=19)
    for thing, name in [(fit, "Local constant fit"), (test, "Test of the constant model")]:
        widget = dw.explore(thing, selection=[3])
        assert name in repr(widget)
        widget.close()
        figure = dw.plot(thing, title="Ours").figure
        assert "Ours" in [text.get_text() for text in figure.findobj(plt.Text)]
        plt.close(figure)


@pytest.mark.parametrize("option", [{"bandwidth": -1}, {"degree": 2}, {"probe": [0, 0, 0]}])
def test_bad_options_are_named(bumpy, option):
    with pytest.raises(ValueError, match=next(iter(option))):
        RegressionView(dw.DirectionalRegression(*bumpy, 0.3), **option)
