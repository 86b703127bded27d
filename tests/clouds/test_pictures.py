"""What the pictures of point clouds draw."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.stats import chi2

import dirwidgets as dw
from dirwidgets.scenes.clouds.axes import opening_range
from dirwidgets.scenes.model import (
    Areas,
    Choice,
    Lines,
    PlaneField,
    PlaneWindow,
    Points,
    SpacePanel,
    Surface,
)
from dirwidgets.scenes.polylines import split_lines
from tests.clouds.looking import distances, layer, layers, nodes_of, panels, plain_pdf, view_of

H = np.array([[0.3, 0.1], [0.1, 0.15]])
PAIR = dw.Mixture([dw.Normal([0, 0], H), dw.Normal([3, 1], np.eye(2))], [1, 2])


def test_the_field_holds_the_estimate(rng):
    x = rng.normal(size=(40, 2))
    field = layer(view_of(dw.KDE(x, H)).scene(), PlaneField)
    expected = plain_pdf(x, H, nodes_of(field))
    assert_allclose(field.values, expected, atol=1e-6 * expected.max())
    assert field.scale.high == pytest.approx(expected.max())


def test_contours_of_one_kernel_have_the_known_radii():
    field = layer(view_of(dw.KDE([[0, 0]], 1)).refined_scene(), PlaneField)
    assert [contour.legend for contour in field.contours] == ["50% inside", "95% inside"]
    radii = [np.sqrt(-2 * np.log(2 * np.pi * contour.level)) for contour in field.contours]
    assert_allclose(radii, [1.177410, 2.447747], rtol=0.005)


def test_zooming_sharpens_the_field_and_keeps_its_contours(rng):
    x = rng.normal(size=(60, 2))
    view = view_of(dw.KDE(x, 0.1))
    whole = layer(view.refined_scene(), PlaneField)
    view.windows = {"density": PlaneWindow((0.0, 0.4), (-0.1, 0.2))}
    part = layer(view.refined_scene(), PlaneField)
    assert (part.x, part.y) == ((0.0, 0.4), (-0.1, 0.2))
    assert part.contours == whole.contours
    assert_allclose(part.values, plain_pdf(x, 0.01 * np.eye(2), nodes_of(part)), atol=1e-6)


def test_zooming_brings_out_every_point(rng):
    x = rng.normal(size=(20_000, 2))
    view = view_of(dw.KDE(x, 0.3))
    assert layer(view.scene(), Points).legend == "3,000 of 20,000 observations"
    view.windows = {"density": PlaneWindow((0.0, 0.4), (0.0, 0.4))}
    assert_allclose(layer(view.scene(), Points).positions, x[(abs(x - 0.2) <= 0.2).all(axis=1)])


def test_a_kernel_finer_than_the_grid_loses_no_mass_and_is_true_up_close(rng):
    x = rng.normal(size=(20, 2))
    view = view_of(dw.KDE(x, 1e-4))
    assert view.scene().draft
    assert "drawn wider" in view.scene().notes[0].text
    field = layer(view.refined_scene(), PlaneField)
    cell = np.ptp(field.x) * np.ptp(field.y) / np.prod(np.subtract(field.values.shape, 1))
    assert field.values.sum() * cell == pytest.approx(1, abs=0.01)
    view.windows = {"density": PlaneWindow(*((at - 1e-3, at + 1e-3) for at in x[0]))}
    scene = view.refined_scene()
    field, peak = layer(scene, PlaneField), 1 / (20 * 2 * np.pi * 1e-8)
    assert not scene.draft
    assert not scene.notes
    assert field.values.max() == pytest.approx(peak, rel=0.01)
    assert field.contours[0].level == pytest.approx(peak / 2, rel=0.05)


@pytest.mark.parametrize("n", [12, 2000])
def test_a_far_outlier_does_not_squash_the_picture(rng, n):
    x = rng.normal(size=(n, 2))
    x[3] = 1e6
    scene = view_of(dw.KDE(x, 0.3)).scene()
    assert 1 < panels(scene)["density"].x.high < 6
    assert "outside the opening view" in scene.notes[0].text


def test_the_opening_range_keeps_a_small_cluster_and_the_rest_beside_a_spike(rng):
    assert opening_range(np.r_[rng.normal(size=980), rng.normal(50, 1, 20)])[1] > 50
    assert opening_range(np.r_[np.zeros(999), 7.0]) == (0, 7)


def test_axes_are_named_and_equal_only_if_the_columns_are_alike(rng):
    frame = pd.DataFrame(rng.normal(size=(50, 2)), columns=["mass", "<b>age"])
    panel = panels(view_of(frame).scene())["density"]
    assert (panel.x.label, panel.y.label, panel.equal, panel.zoom) == ("mass", "<b>age", True, "xy")
    assert not panels(view_of(frame * [1, 100]).scene())["density"].equal


@pytest.mark.parametrize(
    ("names", "equal"), [(["X_nm", "y (nm)", "z"], True), (list("abc"), False)]
)
def test_a_slab_in_space_keeps_its_shape(rng, names, equal):
    frame = pd.DataFrame(rng.random((50, 3)) * [4, 4, 1], columns=names)
    assert panels(view_of(dw.KDE(frame, 0.1)).scene())["density"].equal == equal


def test_a_transform_smooths_on_that_scale(rng):
    x = rng.lognormal(size=(200, 2))
    view = view_of(x, transform="log")
    assert panels(view.scene())["density"].x.transform == "log"
    assert_allclose(view.bandwidth, dw.KDE(np.log(x)).H)


@pytest.mark.parametrize("stretch", [1, 50])
def test_arrows_point_uphill_across_the_contours_on_screen(stretch):
    view = view_of(dw.KDE([[0, 0]], np.diag([1.0, stretch**2])), gradient=True)
    scene = view.scene()
    panel = panels(scene)["density"]
    screen = 1 if panel.equal else np.array([panel.aspect / panel.x.high, 1 / panel.y.high])
    tails, tips = np.transpose(split_lines(layer(scene, Lines, arrows=True).positions), (1, 0, 2))
    uphill = -(tails + tips) / [1, stretch**2] / screen
    drawn = (tips - tails) * screen
    cosines = (uphill * drawn).sum(axis=1) / np.hypot(*uphill.T) / np.hypot(*drawn.T)
    assert len(cosines) > 100
    assert np.degrees(np.arccos(cosines.min())) < 0.5  # they come from differences on the grid


def test_one_kernel_is_concave_within_one_standard_deviation():
    scene = view_of(dw.KDE([[0, 0]], H), curvature=True).scene()
    colours, caps, _ = layers(scene, PlaneField)
    radii = distances(nodes_of(colours), H)
    height = plain_pdf(np.zeros((1, 2)), H, nodes_of(colours))
    assert_allclose(colours.values, (radii**2 - 2) * height, atol=1e-5)
    concave = caps.values > caps.contours[0].level
    assert radii[concave].max() < 1
    assert concave[radii < 0.99].all()


def test_on_the_line_the_kernels_add_up_to_the_curve_over_a_rug():
    x, weights = np.array([0.0, 1.0, 3.0]), [1, 2, 1]
    scene = view_of(dw.KDE(x, 1, weights=weights)).scene()
    at, values = next(line for line in layers(scene, Lines) if line.readouts).positions.T
    assert np.interp(0, at, values) == pytest.approx(0.221829, abs=1e-4)
    bumps = split_lines(layer(scene, Lines, legend="kernels").positions)
    assert_allclose(sum(np.interp(at, *bump.T) for bump in bumps), values, atol=1e-3)
    strokes = split_lines(layer(scene, Lines, legend="observations").positions)
    assert [stroke[0, 0] for stroke in strokes] == [0, 1, 3]
    for mass in (0.5, 0.95):
        areas = split_lines(layer(scene, Areas, legend=f"{mass:.0%} inside").positions)
        assert sum(np.trapezoid(*area.T[::-1]) for area in areas) == pytest.approx(mass, abs=0.01)


def test_on_the_line_derivatives_get_panels():
    scene = view_of(dw.Normal([0.0], [[1.0]]), gradient=True, curvature=True).scene()
    x, slope = layer(scene, Lines, "gradient").positions.T
    bell = np.exp(-(x**2) / 2) / np.sqrt(2 * np.pi)
    assert_allclose(slope, -x * bell, atol=1e-9)
    assert_allclose(layer(scene, Lines, "curvature").positions[:, 1], (x**2 - 1) * bell, atol=1e-9)


def test_in_space_surfaces_and_ellipsoid_enclose_their_mass():
    H3 = np.array([[1, 0.5, 0], [0.5, 2, 0.3], [0, 0.3, 0.5]])
    scene = view_of(dw.KDE([[1, 2, 3]], H3)).refined_scene()
    assert isinstance(panels(scene)["density"], SpacePanel)
    for mass in (0.5, 0.95):
        corners = layer(scene, Surface, legend=f"{mass:.0%} inside").positions
        assert_allclose(chi2.cdf(distances(corners - [1, 2, 3], H3) ** 2, 3), mass, atol=0.02)
    corners = layer(scene, Surface, legend="kernel, 95% inside").positions
    centre = (corners.min(axis=0) + corners.max(axis=0)) / 2
    assert_allclose(chi2.cdf(distances(corners - centre, H3) ** 2, 3), 0.95)


def test_of_many_columns_the_chosen_marginal_is_shown(rng):
    frame = pd.DataFrame(rng.normal(size=(30, 5)), columns=list("abcde"))
    view = view_of(dw.KDE(frame, np.diag([1, 2, 3, 4, 5]) / 10), columns=["d", 1])
    scene = view.scene()
    field = layer(scene, PlaneField)
    expected = plain_pdf(frame[["d", "b"]].to_numpy(), np.diag([0.4, 0.2]), nodes_of(field))
    assert_allclose(field.values, expected, atol=1e-7)
    assert view.estimate.dimension == 5
    assert sum(isinstance(each, Choice) for each in scene.controls) == 3


def test_menus_swap_add_and_drop_columns(rng):
    view = view_of(dw.KDE(pd.DataFrame(rng.normal(size=(9, 4)), columns=list("abcd")), 1))
    view.x_column = 1
    assert view.columns == ("b", "a")
    view.z_column = 3
    assert panels(view.scene())["density"].z.label == "d"
    view.y_column = -1
    assert (view.columns, view.y_column, view.z_column) == (("b", "d"), 3, -1)
    view.columns = "c"
    assert panels(view.scene())["density"].y.label == "density"


@pytest.mark.parametrize("columns", [["q"], [0, 0], [0, 1, 2, 3], [], 9])
def test_wrong_columns_are_refused(rng, columns):
    with pytest.raises(ValueError, match="columns"):
        view_of(dw.KDE(rng.normal(size=(9, 4)), 1), columns=columns)


def test_a_mixture_is_drawn_with_its_draws():
    view = view_of(PAIR, draws=50)
    scene = view.refined_scene()
    field = layer(scene, PlaneField)
    at = nodes_of(field)
    expected = plain_pdf(np.zeros((1, 2)), H, at) + 2 * plain_pdf([[3, 1]], np.eye(2), at)
    assert_allclose(field.values, expected / 3, atol=1e-12)
    assert len(layer(scene, Points).positions) == 50
    assert view.estimate is PAIR


def test_a_needle_in_a_mixture_is_not_lost():
    view = view_of(dw.Mixture([dw.Normal([0, 0]), dw.Normal([1, 1], 1e-10 * np.eye(2))]))
    scene = view.refined_scene()
    field = layer(scene, PlaneField)
    cell = np.ptp(field.x) * np.ptp(field.y) / np.prod(np.subtract(field.values.shape, 1))
    assert field.values.sum() * cell == pytest.approx(1, abs=0.01)
    assert "drawn wider" in scene.notes[0].text
    assert "drawn peak" in view.summary()


def test_summaries_state_the_peak_and_its_place():
    assert view_of(dw.Normal([1, -2], np.eye(2))).summary() == (
        "Normal density in 2-D: mean [1, -2]; peak 0.159 at x = 1, y = −2"
    )
    assert view_of(dw.KDE([0, 10], 1)).summary() == (
        "Kernel density estimate in 1-D: 2 points, h = 1; peak 0.199 at x = 0"
    )


@pytest.mark.parametrize("unit", [1e-30, 1e30])
@pytest.mark.parametrize("d", [1, 2, 3])
def test_units_do_not_change_the_picture(rng, d, unit):
    x = rng.normal(size=(30, d))
    usual, scaled = (view_of(dw.KDE(x * u, 0.5 * u)).refined_scene() for u in (1, unit))
    for a, b in zip(panels(usual)["density"].layers, panels(scaled)["density"].layers, strict=True):
        if isinstance(a, PlaneField):
            assert_allclose(b.values * unit**2, a.values, atol=1e-6)
        else:
            spread = [np.nanmax(each.positions[:, 0]) for each in (a, b)]
            assert spread[1] / unit == pytest.approx(spread[0], abs=0.03)


@pytest.mark.parametrize("d", [1, 2, 3])
def test_a_figure_goes_on_the_users_axes(rng, d):
    from matplotlib.figure import Figure

    ax = Figure().add_subplot(projection="3d" if d == 3 else None)
    dw.plot(dw.KDE(rng.normal(size=(40, d)), 0.5), ax=ax)
    assert ax.get_xlabel() == "x"
    assert ax.lines or ax.collections
