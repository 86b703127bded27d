import pickle

import dask.array as da
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import sparse

from dirwidgets import Directions
from dirwidgets.inputs.sample import as_directional_sample

PAIRS = [
    Directions.from_lonlat,
    Directions.from_radec,
    Directions.from_dec_inc,
    Directions.from_trend_plunge,
    Directions.from_strike_dip,
    Directions.from_dip_direction,
]


@pytest.mark.parametrize("make", PAIRS)
def test_coordinates_come_back_as_written(rng, make):
    azimuth, elevation = rng.uniform(0, 180, 40), rng.uniform(1, 89, 40)
    directions = pickle.loads(pickle.dumps(make(azimuth + 720, elevation)))
    assert_allclose(list(directions.coordinates.values()), [azimuth, elevation])


@pytest.mark.parametrize("period", [360, 24, 2 * np.pi, 365.25])
def test_angles_give_cosine_and_sine(period):
    directions = Directions.from_angles([0, period / 4, -period / 4], period=period)
    assert_allclose(directions, [[1, 0], [0, 1], [0, -1]], atol=1e-15)
    assert_allclose(*directions.coordinates.values(), np.array([0, 0.25, 0.75]) * period)


def test_lonlat_follows_the_usual_formula():
    assert_allclose(Directions.from_lonlat(120, 30), [[-(3**0.5) / 4, 0.75, 0.5]])


def test_notations_for_planes_and_lines_agree():
    pole = Directions.from_trend_plunge(300, 50)
    assert_allclose(Directions.from_strike_dip(30, 40), pole)
    assert_allclose(Directions.from_dip_direction(120, 40), pole)
    assert Directions.from_trend_plunge(90, -10).describe() == "trend 270.0°, plunge 10.0°"


def test_text_does_not_show_the_end_of_a_range():
    assert Directions.from_compass(359.99).describe() == "bearing 0.0°"
    assert Directions.from_angles(13.5, period=24).describe() == "time 13.50 h"


@pytest.mark.parametrize("wrap", [np.array, sparse.csr_array])
def test_vectors_of_any_length_are_scaled(wrap):
    directions = Directions.from_vectors(wrap([[2e-200, 0], [3e200, 4e200]]))
    assert_allclose(directions, [[1, 0], [0.6, 0.8]])
    with pytest.raises(ValueError, match=r"zero length.*row 1"):
        Directions.from_vectors(wrap([[1.0, 0], [0, 0]]))


def test_omitted_rows_are_remembered():
    lon = pd.Series([10, None, 30], index=[7, 3, 5], dtype="Int64")
    with pytest.raises(ValueError, match=r"nan_policy='omit' to Directions\.from_lonlat"):
        Directions.from_lonlat(lon, [0, 0, 0])
    directions = Directions.from_lonlat(lon, [0, 0, 0], nan_policy="omit")
    sample = as_directional_sample(directions, weights=[1, 50, 3])
    assert (sample.rows.numbers().tolist(), sample.weights.tolist()) == ([0, 2], [0.25, 0.75])


def test_dask_columns_stay_lazy(rng):
    lon, lat = rng.uniform(-80, 80, (2, 100))
    sample = as_directional_sample(
        Directions.from_lonlat(da.from_array(lon, 30), da.from_array(lat, 30))
    )
    assert sample.lazy
    assert_allclose(sample.thinned(100).points, Directions.from_lonlat(lon, lat))


def test_rows_can_be_picked():
    directions = Directions.from_compass([10, 20, 30])
    assert_allclose(directions[[2, 0]].coordinates["bearing"], [30, 10])
    assert [each.describe(digits=0) for each in directions[1:]] == ["bearing 20°", "bearing 30°"]
    assert len(directions[[]]) == 0


def test_bad_angles_name_the_cause():
    with pytest.raises(ValueError, match=r"lat must lie between -90 and 90.*120.*swap"):
        Directions.from_lonlat(30, 120)
    with pytest.raises(ValueError, match="lat has 1 rows, but lon has 2"):
        Directions.from_lonlat([1, 2], [3])
    with pytest.warns(UserWarning, match="period=360"):
        Directions.from_angles([10, 200], period=2 * np.pi)


def test_arithmetic_gives_plain_arrays():
    directions, east = Directions.from_compass([0, 60]), Directions.from_compass(90)
    vectors = np.array(directions)
    assert_allclose(directions @ east, [0, 3**0.5 / 2], atol=1e-15)
    assert_allclose(vectors @ east, directions @ [0, 1], atol=1e-15)
    assert_allclose(vectors + 2 * directions, 3 * directions.T.T)
    assert (-east).describe() == "bearing 270.0°"
    assert directions != east
    with pytest.raises(TypeError, match="in place"):
        directions *= 2


def test_the_bare_constructor_points_to_the_others():
    with pytest.raises(TypeError, match="from_vectors"):
        Directions([[0, 1]])


@pytest.mark.parametrize("rounded_up", [False, True])
def test_a_level_plane_keeps_its_strike_however_tangents_are_rounded(monkeypatch, rounded_up):
    if rounded_up:
        monkeypatch.setattr(np, "tan", lambda x, tan=np.tan: tan(x).round(15))
    level = Directions.from_strike_dip([30, 200], [0, 0]).coordinates
    assert_allclose([level["strike"], level["dip"]], [[30, 200], [0, 0]], atol=1e-9)
