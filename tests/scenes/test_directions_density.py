import numpy as np
import pytest
import scipy.sparse
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import i0e

import dirwidgets as dw
from dirwidgets.scenes.directions.density import DensityView
from dirwidgets.scenes.model import Areas, Lines, Points, SphereWindow
from dirwidgets.scenes.polylines import split_lines
from dirwidgets.scenes.sphere_grid import field_at
from dirwidgets.sphere.grid import globe_points

D = dw.Directions
TRUTH = dw.Mixture([dw.VonMisesFisher([1, 0, 0], 30), dw.VonMisesFisher([0, 1, 1], 10)])


def plain_kde(data, at, h):
    kappa = h**-2
    peak = kappa / (2 * np.pi * (1 - np.exp(-2 * kappa)))
    squares = ((at[:, None] - np.asarray(data)) ** 2).sum(axis=2)
    return peak * np.exp(-kappa * squares / 2).mean(axis=1)


def view_of(data, h=0.2, **options):
    return DensityView(dw.DirectionalKDE(data, h), **options)


def panels(scene):
    return [panel for row in scene.rows for panel in row]


def field(scene):
    return scene.rows[0][0].layers[0]


def layer(panel, kind, legend):
    (found,) = (x for x in panel.layers if isinstance(x, kind) and x.legend.endswith(legend))
    return found


@pytest.fixture(scope="module")
def data():
    return TRUTH.sample(200, rng=0)


def test_the_field_and_the_estimate_follow_the_bandwidth(data):
    view = view_of(data)
    view.bandwidth = 0.35
    values = field(view.scene()).values
    at = globe_points(len(values))[::9, ::9].reshape(-1, 3)
    assert_allclose(values[::9, ::9].ravel(), plain_kde(data, at, 0.35), atol=1e-6)
    assert view.estimate.h == 0.35


def test_the_slider_comes_first_and_keeps_its_mark_at_the_datas_choice(data):
    chosen = dw.DirectionalKDE(data)
    for view in DensityView(chosen, bandwidth=0.5), view_of(data, 0.5):
        slider = view.scene().controls[0]
        assert (slider.trait, slider.log) == ("bandwidth", True)
        assert slider.marks[0].value == pytest.approx(chosen.h)
        view.bandwidth = "scv"
        assert view.bandwidth == pytest.approx(chosen.h)


def test_the_contours_of_one_kernel_have_the_known_radii():
    shown = field(view_of(D.from_lonlat(120, 30), 0.1).refined_scene())
    drops = [np.log(100 / (2 * np.pi) / contour.level) for contour in shown.contours]
    assert_allclose(np.degrees(np.arccos(1 - np.array(drops) / 100)), [6.75, 14.0598], rtol=3e-3)
    assert [contour.legend for contour in shown.contours] == ["50% inside", "95% inside"]
    assert shown.scale.label == "density per steradian"


def test_a_cluster_a_tenth_of_a_degree_wide_opens_close_and_sharp():
    mean = D.from_lonlat(2.35, 48.85)
    cluster = dw.VonMisesFisher(mean, np.radians(0.03) ** -2).sample(300, rng=1)
    view = view_of(cluster, 2e-4)
    scene = view.refined_scene()
    assert not scene.draft
    assert np.radians(0.05) < scene.rows[0][0].radius < np.radians(0.2)
    expected = plain_kde(cluster, np.asarray(cluster), 2e-4)
    assert_allclose(field_at(field(scene), np.asarray(cluster)), expected, rtol=0.02)
    draws = np.asarray(view.estimate.sample(4000, rng=0))
    for contour, mass in zip(field(scene).contours, (0.5, 0.95), strict=True):
        assert (field_at(field(scene), draws) > contour.level).mean() == pytest.approx(
            mass, abs=0.02
        )
    assert "lon 2.3" in view.summary()


def test_zooming_into_scattered_data_resolves_a_narrow_kernel(data):
    view = view_of(data)
    assert not view.scene().draft
    view.bandwidth = 0.001
    assert view.scene().draft
    point = np.asarray(data)[:1]
    view.windows = {"density": SphereWindow(tuple(point[0]), 0.02)}
    shown = field(view.refined_scene())
    assert_allclose(field_at(shown, point), plain_kde(data, point, 0.001), rtol=0.01)
    assert shown.contours[0].level == pytest.approx(view.estimate.level(0.5), rel=0.05)


def test_no_kernel_falls_between_the_points_of_the_whole_sphere(data):
    values = field(view_of(data, 1e-4).refined_scene()).values
    areas = (
        np.sin(np.pi * (np.arange(len(values)) + 0.5) / len(values)) * (np.pi / len(values)) ** 2
    )
    assert areas @ values.sum(axis=1) == pytest.approx(1, abs=0.01)


def test_the_scale_is_logarithmic_only_where_a_linear_one_would_hide_half_the_mass(data):
    assert not field(view_of(data).scene()).scale.log
    spike = dw.Mixture([dw.VonMisesFisher([1, 0, 0], 400), dw.VonMisesFisher([1, 1, 0], 2)], [1, 3])
    view = view_of(spike.sample(2000, rng=0), 0.06)
    scale = field(view.scene()).scale
    assert scale.log
    assert 0 < scale.low < field(view.scene()).contours[1].level
    view.log_scale = False
    assert (field(view.scene()).scale.log, field(view.scene()).scale.low) == (False, 0)


def test_the_cities_open_as_plain_colours_that_say_how_fine_they_are():
    cities = dw.datasets.cities()
    places = D.from_lonlat(cities["lon"], cities["lat"])
    view = view_of(places, 0.002)
    assert (view.log_scale, view.contours, view.points) == (True, False, False)
    assert view.refined_scene().subtitle.endswith("drawn 0.28° wide at this scale")
    assert field(view_of(places, 0.05).scene()).contours


def test_many_points_are_thinned_once():
    view = view_of(TRUTH.sample(20_000, rng=0))
    dots = layer(view.scene().rows[0][0], Points, "of 20,000 observations")
    view.bandwidth = 0.3
    assert layer(view.scene().rows[0][0], Points, "observations").positions is dots.positions
    view.points = False
    assert not any(isinstance(x, Points) for x in view.scene().rows[0][0].layers)


@pytest.mark.parametrize(
    ("make", "projections"),
    [
        (D.from_lonlat, ["globe"]),
        (D.from_radec, ["sky"]),
        (D.from_strike_dip, ["stereonet"]),
        (D.from_trend_plunge, ["stereonet"]),
        (D.from_dec_inc, ["stereonet", "stereonet"]),
    ],
)
def test_the_notation_picks_the_projection(make, projections):
    view = view_of(make([10, 100, 250], [20, 70, 40]))
    shown = panels(view.scene())
    assert [panel.projection for panel in shown] == projections
    assert [panel.upper for panel in shown] == [False, True][: len(shown)]
    assert any(isinstance(x, Lines) for x in shown[0].layers) == (make == D.from_lonlat)
    view.projection = "world"
    assert [panel.projection for panel in panels(view.scene())] == ["world"]


def test_the_globe_opens_where_it_is_told_to():
    panel = view_of(D.from_lonlat([0], [0]), centre=(90, 0), radius=10).scene().rows[0][0]
    assert_allclose([*panel.centre, panel.radius], [0, 1, 0, np.radians(10)], atol=1e-12)


def test_building_up_uses_the_first_rows_beside_the_truth(data):
    view = view_of(data, truth=TRUTH, kernels=3)
    estimate, truth = panels(view.scene())
    at = np.asarray(data)[:10]
    assert_allclose(view.estimate.pdf(at), plain_kde(at[:3], at, 0.2), atol=1e-8)
    assert len(split_lines(layer(estimate, Lines, "radius h").positions)) == 3
    assert_allclose(field_at(truth.layers[0], at), TRUTH.pdf(at), rtol=0.01)
    assert estimate.layers[0].scale == truth.layers[0].scale
    assert estimate.link == truth.link != ""
    view.kernels = 200
    assert_allclose(view.estimate.pdf(at), plain_kde(data, at, 0.2), atol=1e-8)


def test_a_lasso_gives_the_users_rows_and_their_share():
    places = D.from_lonlat([0, np.nan, 50, 2, 180], [0, 0, 0, 3, 0], nan_policy="omit")
    view = DensityView(dw.DirectionalKDE(places, 0.2, weights=[1, 9, 1, 5, 1]))
    view.lassoed("density", np.asarray(D.from_lonlat([-9, 9, 9, -9], [-9, -9, 9, 9])))
    assert view.selection == [0, 3]
    scene = view.scene()
    assert scene.notes[0].text == "Selected: 2 of 4 rows (75.0% of the weight)."
    chosen = layer(scene.rows[0][0], Points, "selected")
    assert_array_equal(chosen.positions, np.asarray(places)[[0, 2]])


def test_the_summary_gives_the_peak_in_the_users_notation():
    assert view_of(D.from_lonlat(120, 30), 0.1).summary() == (
        "Kernel density estimate on S²: 1 direction, h = 0.1 (5.7°); "
        "peak 15.9 at lon 120.0°, lat 30.0°"
    )


def test_on_the_circle_the_kernels_add_up_to_the_curve():
    view = view_of(D.from_compass([100, 130, 200, 300]), 0.2, kernels=3)
    unrolled = view.scene().rows[0][1]
    x, y = unrolled.layers[-1].positions.T
    offsets = np.radians(x[:, None] - [100, 130, 200])
    assert_allclose(
        y, np.exp(25 * (np.cos(offsets) - 1)).mean(axis=1) / (2 * np.pi * i0e(25)), atol=1e-8
    )
    kernels = split_lines(layer(unrolled, Lines, "kernels").positions)
    assert_allclose(sum(np.interp(x, *each.T, left=0, right=0) for each in kernels), y, atol=2e-3)
    assert [text for _, text in unrolled.x.ticks][:3] == ["N", "NE", "E"]
    for mass in (0.5, 0.95):
        shaded = split_lines(layer(unrolled, Areas, f"{mass:.0%} inside").positions)
        area = sum(np.trapezoid(each[:, 1], np.radians(each[:, 0])) for each in shaded)
        assert area == pytest.approx(mass, abs=0.015)


def test_a_lasso_on_the_circle_takes_the_angles_that_it_spans():
    view = view_of(D.from_angles([1, 6, 12, 23], period=24))
    assert view.scene().subtitle == "4 directions, h = 0.2 (0.76 h)"
    view.lassoed("around", np.array([[-0.8, 1.2], [0.8, 1.2], [0, 1.8]]))
    assert view.selection == [0, 3]
    view.lassoed("unrolled", np.array([[5, 0.1], [13, 0.1], [9, 0.5]]))
    assert view.selection == [1, 2]


def test_no_kernel_falls_between_the_angles_of_the_circle():
    view = view_of(D.from_compass([10.01, 10.01, 130.02, 250.03]), 1e-6)
    scene = view.scene()
    x, y = scene.rows[0][1].layers[-1].positions.T
    assert np.trapezoid(y, np.radians(x)) == pytest.approx(1, abs=1e-3)
    assert scene.subtitle.endswith("drawn 0.044° wide at this scale")
    assert view.summary().endswith("peak 199,000 at bearing 10.01°")


def test_a_narrow_cluster_on_the_circle_opens_close_and_sharp():
    unrolled = view_of(D.from_compass([359.99, 0.01]), 1e-4).scene().rows[0][1]
    assert -0.1 < unrolled.x.low < -0.01 < 0.01 < unrolled.x.high < 0.1
    x, y = unrolled.layers[-1].positions.T
    assert np.trapezoid(y, np.radians(x)) == pytest.approx(1, abs=0.02)


@pytest.mark.parametrize("form", [np.asarray, scipy.sparse.csr_array])
def test_in_high_dimensions_two_groups_come_apart_and_can_be_lassoed(form):
    groups = [dw.VonMisesFisher(mean, 5000).sample(30, rng=0) for mean in np.eye(2, 600)]
    view = view_of(form(np.vstack(groups)), 0.05)
    scatter, circle = panels(view.scene())
    dots = scatter.layers[0]
    assert_allclose(dots.values, view.estimate.logpdf(np.vstack(groups)))
    assert np.isfinite([circle.y.low, circle.y.high]).all()
    view.lassoed("plane", dots.positions[0] + 0.4 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]))
    assert view.selection == list(range(30))
    assert len(layer(view.scene().rows[0][0], Points, "selected").positions) == 30


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("bandwidth", 0, "bandwidth must be positive"),
        ("bandwidth", float("nan"), "bandwidth must be a finite"),
        ("kernels", 0, "kernels must be at least 1"),
        ("kernels", 201, "above the limit of 200"),
        ("projection", "mercator", "projection must be one of 'globe'"),
        ("centre", (1, 2, 3, 4), "centre"),
        ("truth", "normal", "truth must be a density"),
        ("truth", dw.VonMisesFisher([1, 0], 1), "truth lies on S¹"),
    ],
)
def test_a_bad_value_is_refused_and_leaves_the_view_as_it_was(data, name, value, message):
    view = view_of(data)
    before = view.summary()
    with pytest.raises((ValueError, TypeError), match=message):
        setattr(view, name, value)
    assert view.summary() == before


def test_options_for_the_sphere_are_refused_on_the_circle():
    with pytest.raises(ValueError, match="projection applies to pictures of S²"):
        view_of(D.from_compass([1, 2]), projection="sky")


def test_coasts_are_left_out_of_a_town_until_the_view_widens(rng):
    view = view_of(D.from_lonlat(*rng.normal([[-74], [40.7]], 0.05, (2, 200))), 2e-4)

    def lines():
        return sum(isinstance(each, Lines) for each in panels(view.scene())[0].layers)

    assert lines() == 0
    view.windows = {panels(view.scene())[0].key: SphereWindow((1.0, 0.0, 0.0), 0.3)}
    assert lines() == 1
