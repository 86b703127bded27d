import numpy as np
import pytest
from numpy.testing import assert_allclose

import dirwidgets as dw
from dirwidgets.scenes.directions.known import KnownDensityView
from dirwidgets.scenes.directions.vmf import VmfView
from dirwidgets.scenes.model import Handles
from dirwidgets.scenes.sphere_grid import field_at


def handles(panel):
    return next(layer for layer in panel.layers if isinstance(layer, Handles))


def test_dragging_the_mean_and_sliding_kappa_move_the_density():
    view = VmfView(dw.VonMisesFisher(dw.Directions.from_lonlat(0, 0), 5))
    east = np.array([0.0, 1.0, 0.0])
    view.dragged(handles(view.scene().rows[0][0]).name, 0, east)
    view.kappa = 100
    panel = view.scene().rows[0][0]
    assert_allclose(handles(panel).positions, [east])
    assert_allclose(field_at(panel.layers[0], east[None]), 15.915494, rtol=0.01)
    assert repr(view.estimate) == "VonMisesFisher(on S², mean lon 90.0°, lat 0.0°, kappa 100)"
    assert "within 6.75° of the mean, and 95% within 14.1°" in view.scene().notes[0].text


@pytest.mark.parametrize(("column", "position"), [(0, [1.4, 0.0]), (1, [90.0, 0.3])])
def test_on_the_circle_either_chart_drags_the_mean(column, position):
    view = VmfView(dw.VonMisesFisher(dw.Directions.from_compass(10), 5))
    view.dragged(handles(view.scene().rows[0][column]).name, 0, np.array(position))
    assert view.mean.describe() == "bearing 90.0°"
    assert view.summary().endswith("at bearing 90.0°")


def test_the_globe_opens_on_a_mean_given_as_an_option():
    panel = VmfView(dw.VonMisesFisher([1, 0, 0], 5), mean=[0, 0, 2], kappa=1e8).scene().rows[0][0]
    assert_allclose(panel.centre, [0, 0, 1])
    assert panel.radius < 1e-3


def test_the_uniform_density_has_no_contours():
    field = VmfView(dw.VonMisesFisher([1, 0, 0], 0)).scene().rows[0][0].layers[0]
    assert_allclose(field.values, 1 / (4 * np.pi))
    assert not field.contours


def test_in_higher_dimensions_the_draws_follow_kappa():
    view = VmfView(dw.VonMisesFisher(np.ones(5), 100))
    wide = view.scene().rows[0][0].layers[0].positions.std(axis=0)
    view.kappa = 10_000
    assert_allclose(view.scene().rows[0][0].layers[0].positions.std(axis=0), wide / 10, rtol=0.1)


def test_the_contours_of_a_mixture_hold_their_share_of_its_draws():
    mixture = dw.Mixture([dw.VonMisesFisher([1, 0, 0], 200), dw.VonMisesFisher([0, 1, 0], 4)])
    view = KnownDensityView(mixture, draws=3000)
    field, dots = view.refined_scene().rows[0][0].layers
    heights = mixture.pdf(dots.positions)
    assert_allclose([(heights > c.level).mean() for c in field.contours], [0.5, 0.95], atol=0.02)
    assert view.estimate is mixture


@pytest.mark.parametrize(("name", "value"), [("kappa", -1), ("mean", [0, 0, 0]), ("mean", [1, 0])])
def test_bad_parameters_are_named(name, value):
    with pytest.raises(ValueError, match=name):
        setattr(VmfView(dw.VonMisesFisher([1, 0, 0], 5)), name, value)
