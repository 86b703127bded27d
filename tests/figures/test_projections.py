import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import dirwidgets as dw
from dirwidgets.figures.projections import Mollweide, Orthographic, Stereonet


def lonlat(lon, lat):
    return np.asarray(dw.Directions.from_lonlat(lon, lat))


MAPS = {
    "globe": Orthographic(lonlat(40, 25)[0], np.pi / 2, inside=False),
    "globe from inside": Orthographic(lonlat(200, -70)[0], np.pi / 2, inside=True),
    "world": Mollweide(sky=False),
    "sky": Mollweide(sky=True),
    "lower net": Stereonet(upper=False),
    "upper net": Stereonet(upper=True),
}


@pytest.mark.parametrize("chart", MAPS.values(), ids=MAPS)
@given(radius=st.floats(0, 0.98), angle=st.floats(0, 7))
def test_a_place_on_the_page_survives_a_round_trip(chart, radius, angle):
    x, y = np.array([chart.width * radius * np.cos(angle)]), np.array([radius * np.sin(angle)])
    vectors = chart.unproject(x, y)
    assert_allclose(np.linalg.norm(vectors), 1)
    assert_allclose(chart.project(vectors), np.c_[x, y], atol=1e-5)


@pytest.mark.parametrize("name", ["world", "sky", "lower net", "upper net"])
def test_maps_keep_areas(name, rng):
    chart = MAPS[name]
    x, y = rng.uniform(-0.6, 0.6, (2, 50))
    here = chart.unproject(x, y)
    sides = chart.unproject(x + 1e-6, y) - here, chart.unproject(x, y + 1e-6) - here
    # A disc of area π holds a hemisphere, and an ellipse of area 2π the sphere.
    assert_allclose(np.linalg.norm(np.cross(*sides), axis=1), 2e-12, rtol=1e-4)


def test_east_is_to_the_right_on_earth_and_to_the_left_on_the_sky():
    assert_allclose(MAPS["world"].project(lonlat([90, 0], [0, 90])), [[1, 0], [0, 1]], atol=1e-9)
    assert_allclose(MAPS["sky"].project(lonlat([270, 180], [0, 0])), [[-1, 0], [0, 0]], atol=1e-9)
    assert MAPS["globe"].project(lonlat(50, 25))[0, 0] > 0
    assert MAPS["globe from inside"].project(lonlat(210, -70))[0, 0] < 0


def test_a_pole_plots_opposite_the_dip_at_lamberts_radius():
    pole = np.asarray(dw.Directions.from_dip_direction(120, 40))
    radius, trend = np.sqrt(2) * np.sin(np.radians(20)), np.radians(300)
    expected = [[radius * np.sin(trend), radius * np.cos(trend)]]
    assert_allclose(MAPS["lower net"].project(pole), expected)
    assert np.isnan(MAPS["upper net"].project(pole)).all()


def test_a_line_breaks_at_the_seam_and_behind_the_globe():
    across = MAPS["world"].trace(lonlat([170, -170], [0, 0]))
    assert np.isnan(across[:, 0]).sum() == 1
    assert np.nanmin(np.abs(across[:, 0])) > 1.8
    behind = MAPS["globe"].trace(lonlat([40, 180], [0, 0]))
    assert np.isnan(behind[-1]).all()
    assert np.nanmax(np.hypot(*behind.T)) == pytest.approx(1, abs=1e-3)
