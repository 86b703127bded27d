import decimal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.path import Path
from numpy.testing import assert_allclose, assert_array_equal

import dirwidgets as dw
from dirwidgets.inputs import notation
from dirwidgets.inputs.sample import as_directional_sample
from dirwidgets.scenes.circle import Dial, Strip, data_arc
from dirwidgets.scenes.fields import Sketcher, mass_levels, window_patch
from dirwidgets.scenes.lasso import inside_loop, inside_sphere_loop
from dirwidgets.scenes.model import Axis, SphereField, SphereWindow
from dirwidgets.scenes.polylines import join_lines, split_lines
from dirwidgets.scenes.sliders import bandwidth_slider, build_up_stops
from dirwidgets.scenes.sphere_grid import field_at
from dirwidgets.scenes.sphere_view import Outlook
from dirwidgets.scenes.ticks import axis_ticks, number_text
from dirwidgets.sphere.grid import globe_points


def lonlat(lon, lat):
    return np.asarray(dw.Directions.from_lonlat(lon, lat))


def uniform(rng, n):
    return np.asarray(dw.Directions.from_vectors(rng.normal(size=(n, 3))))


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (-0.0, "0"),
        (0.1 + 0.2, "0.3"),
        (-12.345, "−12.3"),
        (34006, "34,000"),
        (0.00099999, "0.001"),
        (1e-4, "10⁻⁴"),
        (2.5e6, "2.5×10⁶"),
    ],
)
def test_numbers_are_short(value, text):
    assert number_text(value) == text


@given(low=st.floats(-1e6, 1e6), span=st.floats(1e-3, 1e6))
def test_plain_ticks_are_few_distinct_and_in_range(low, span):
    positions, texts = zip(*axis_ticks(Axis(low, low + span)), strict=True)
    assert 3 <= len(set(texts)) == len(texts) <= 10
    assert low - 1e-6 * span <= min(positions) <= max(positions) <= low + span * (1 + 1e-6)


@pytest.mark.parametrize(
    ("axis", "expected"),
    [
        (Axis(0, 1.5e6), "0 500,000 1,000,000 1,500,000"),
        (Axis(0, 1.5e-3), "0 0.0005 0.001 0.0015"),
        (Axis(0, 1.5e8), "0 5×10⁷ 10⁸ 1.5×10⁸"),
        (Axis(-12, -3, transform="log"), "10⁻⁵ 10⁻⁴ 10⁻³ 10⁻²"),
    ],
)
def test_a_row_of_ticks_keeps_to_one_notation(axis, expected):
    assert " ".join(text for _, text in axis_ticks(axis, 3)) == expected


def test_numbers_keep_their_digits_under_the_users_decimal_context():
    with decimal.localcontext(prec=2):
        assert axis_ticks(Axis(1985, 2015))[0][1] == "1985"
        assert number_text(1.25e-7) == "1.25×10⁻⁷"


def test_ticks_of_transformed_axes_show_the_users_values():
    logs = axis_ticks(Axis(-3, 7, transform="log"))
    assert [text for _, text in logs] == ["0.1", "1", "10", "100", "1000"]
    assert_allclose(np.exp([at for at, _ in logs]), [0.1, 1, 10, 100, 1000])
    ticks = axis_ticks(Axis(-3, 7.5, transform="arcsinh", cofactor=200))
    assert [text for _, text in ticks] == ["−1,000", "0", "1,000", "10,000", "100,000"]
    assert_allclose(200 * np.sinh([at for at, _ in ticks]), [-1e3, 0, 1e3, 1e4, 1e5])


def test_years_have_no_comma():
    assert axis_ticks(Axis(1980, 2020))[0] == (1980, "1980")
    assert axis_ticks(Axis(5000, 20_000), 3)[0] == (5000, "5,000")


def test_lines_split_as_they_were_joined(rng):
    lines = [rng.random((length, 2)) for length in (3, 1, 4)]
    for back, line in zip(split_lines(join_lines(lines)), lines, strict=True):
        assert_array_equal(back, line)


def test_a_field_is_read_between_its_points_over_poles_and_seam(rng):
    slope = np.array([0.3, -0.5, 0.8])
    points = np.vstack([uniform(rng, 500), np.eye(3), -np.eye(3), lonlat(-1e-9, 10)])
    read = field_at(SphereField(globe_points(64) @ slope, None), points)
    assert_allclose(read, points @ slope, atol=1e-3)


def test_a_patch_takes_over_where_it_reaches():
    window = SphereWindow(tuple(lonlat(20, 30)[0]), 0.1)
    field = SphereField(
        np.full((8, 16), -1.0), None, patch=window_patch(lambda x: x[:, 1], window, 40)
    )
    near, far = lonlat([22, 18], [31, 27]), lonlat([40, 200], [30, -30])
    assert_allclose(field_at(field, near), near[:, 1], atol=1e-5)
    assert_array_equal(field_at(field, far), -1)


def test_mass_levels_of_a_standard_normal():
    x = np.linspace(-6, 6, 401)
    values = np.exp(-(x[:, None] ** 2 + x**2) / 2) / (2 * np.pi)
    levels = mass_levels(values, values * 0.03**2)
    assert_allclose(
        np.sqrt(-2 * np.log(2 * np.pi * np.array(levels))), [1.17741, 2.44775], rtol=2e-3
    )


def test_a_sketch_is_kept_for_the_next_frame():
    sketcher = Sketcher(dw.VonMisesFisher([0, 1, 0], 1e5))
    window = SphereWindow((0.0, 1.0, 0.0), 0.05)
    assert sketcher.sketch(window).draft
    finished = sketcher.sketch(window, refined=True)
    assert not finished.draft
    assert sketcher.sketch(window) is finished


@given(seed=st.integers(0, 1000))
def test_the_lasso_agrees_with_matplotlib_on_star_shaped_loops(seed):
    rng = np.random.default_rng(seed)
    angles = np.sort(rng.uniform(0, 2 * np.pi, 30))
    loop = rng.uniform(0.2, 2, (30, 1)) * np.c_[np.cos(angles), np.sin(angles)]
    points = rng.normal(size=(500, 2))
    assert_array_equal(inside_loop(points, loop), Path(loop).contains_points(points))


@pytest.mark.parametrize("projection", ["globe", "stereonet"])
@pytest.mark.parametrize("winding", [1, -1])
def test_a_lasso_around_the_pole_takes_its_cap(rng, projection, winding):
    points = uniform(rng, 1000)
    loop = lonlat(np.arange(0, 360, 0.5)[::winding], np.full(720, 30))
    assert_array_equal(inside_sphere_loop(points, loop, projection), points[:, 2] > 0.5)
    either_end = inside_sphere_loop(points, loop, projection, axial=True)
    assert_array_equal(either_end, np.abs(points[:, 2]) > 0.5)


@pytest.mark.parametrize(("projection", "middle"), [("world", 0), ("sky", 180)])
def test_a_lasso_on_a_map_may_take_most_of_the_sphere(rng, projection, middle):
    lon, lat = rng.uniform(-180, 180, 500), rng.uniform(-90, 90, 500)
    loop = lonlat(middle + np.array([-170, 170, 170, -170]), [-70, -70, 70, 70])
    inside = inside_sphere_loop(lonlat(middle + lon, lat), loop, projection)
    assert_array_equal(inside, (np.abs(lon) < 170) & (np.abs(lat) < 70))


def test_a_compass_runs_clockwise_from_the_top_and_plain_angles_do_not():
    quarter = np.array([0, np.pi / 2])
    assert_allclose(Dial(notation.COMPASS, 0, 1).place(quarter, 0), [[0, 1], [1, 0]], atol=1e-12)
    assert_allclose(Dial(notation.VECTORS, 0, 1).place(quarter, 0), [[1, 0], [0, 1]], atol=1e-12)
    assert_allclose(Strip(notation.periodic(24), 0, 1).place(quarter, 2), [[0, 2], [6, 2]])


@pytest.mark.parametrize("kind", [Dial, Strip])
@pytest.mark.parametrize("written", [notation.VECTORS, notation.COMPASS, notation.periodic(7)])
def test_a_circle_chart_reads_back_its_angles(kind, written):
    chart, angles = kind(written, 0, 1), np.array([0.1, 3.0, 6.0])
    assert_allclose(chart.angle_at(chart.place(angles, 0.5)), angles)


def test_the_arc_of_a_cluster_may_cross_zero():
    assert_allclose(np.degrees(data_arc(np.radians([359, 1]), np.radians(2))), [-3, 3])
    assert data_arc(np.radians([0, 100, 200]), 0) == (0, 2 * np.pi)


def test_the_outlook_closes_in_on_a_cluster_despite_a_stray_row():
    mean = lonlat(100, -40)[0]
    cluster = np.asarray(dw.VonMisesFisher(mean, 1e6).sample(300, rng=0))
    outlook = Outlook.on(as_directional_sample(np.vstack([cluster, lonlat(60, 0)])))
    assert np.linalg.norm(outlook.centre - mean) < 3e-4
    assert 0.002 < outlook.radius < 0.005


def test_the_outlook_on_scattered_data_is_the_whole_sphere(rng):
    assert Outlook.on(as_directional_sample(uniform(rng, 200))).radius is None


def test_sliders():
    assert build_up_stops(40) == [1, 2, 3, 5, 10, 20, 30, 40]
    assert build_up_stops(10**6)[-2:] == [5000, 10**6]
    slider = bandwidth_slider(0.2, {"SCV": 0.5}, most=2)
    assert (slider.low, slider.high, slider.marks[0].label) == (0.05, 2, "SCV")
    assert bandwidth_slider(0.001, {"SCV": 0.5}).low == 0.001
