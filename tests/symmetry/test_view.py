import numpy as np
import pytest
from matplotlib.text import Text
from numpy.testing import assert_allclose

import dirwidgets as dw
from dirwidgets.scenes.catalog import choose_view
from dirwidgets.scenes.model import Areas, Handles, Lines, SphereField
from dirwidgets.scenes.sphere_grid import field_at
from dirwidgets.scenes.symmetry.outline import EstimateOutline
from dirwidgets.scenes.symmetry.view import SymmetryView
from dirwidgets.sphere.grid import globe_points
from tests.symmetry import naive

CAP = dw.VonMisesFisher(dw.Directions.from_lonlat(20, 50), 6)
TWO = dw.Mixture([dw.VonMisesFisher([1, 0, 1], 20), dw.VonMisesFisher([0, 1, 0], 30)])


@pytest.fixture(scope="module")
def rkde():
    return dw.RotasymmetricKDE(CAP.sample(400, rng=0))


def layers(panel, kind):
    return [layer for layer in panel.layers if isinstance(layer, kind)]


def fields(scene):
    return [layers(panel, SphereField)[0] for panel in scene.rows[0]]


def projected(scene):
    return scene.rows[-1][0].layers[-1].positions


def test_all_three_kinds_of_thing_open_this_view(rkde):
    for thing in (rkde, rkde.test("scatter"), dw.rotasymmetrize(TWO, [0, 0, 1])):
        assert choose_view(thing)[0] is SymmetryView
    assert "estimated axis (scatter test" in SymmetryView(rkde.test("scatter")).summary()


def test_before_and_after_share_a_camera_and_a_scale(rkde):
    scene = SymmetryView(rkde).scene()
    (left, right), (before, after) = scene.rows[0], fields(scene)
    assert left.link == right.link != ""
    assert before.scale == after.scale
    assert_allclose(right.parallel_axis, rkde.axis_vector)
    rows = len(after.values)
    assert_allclose(before.values, rkde.source.grid(rows).values, atol=0.01)
    assert_allclose(after.values, rkde.grid(rows).values, atol=0.002)
    assert scene.controls[0].trait == "bandwidth"


def test_dragging_moves_the_estimate_and_the_verdict_and_snapping_brings_them_back(rkde):
    view = SymmetryView(rkde)
    first = view.scene()
    assert first.notes[0].tone == "good"
    view.dragged("axis", 1, np.array([0.0, 0.0, -1.0]))
    moved = view.scene()
    assert view.estimate.axis.coordinates["lat"] == pytest.approx([90])
    assert moved.notes[0].tone == "warning"
    assert "this axis" in moved.notes[0].text
    assert np.ptp(fields(moved)[1].values, axis=1).max() < 1e-9
    assert fields(moved)[0].values is fields(first)[0].values
    view.pressed("snap")
    assert view.scene().notes == first.notes
    assert_allclose(view.estimate.axis_vector, rkde.axis_vector)


def test_snapping_from_a_given_axis_tests_as_for_an_estimated_one(rkde):
    view = SymmetryView(rkde.with_axis([1, 0, 0]), axis=None, bandwidth="scv")
    assert view.estimate.test().pvalue == pytest.approx(rkde.test().pvalue)
    assert view.bandwidth == pytest.approx(rkde.h)


def test_the_bandwidth_changes_both_panels(rkde):
    view = SymmetryView(rkde)
    view.bandwidth = 0.4
    assert view.estimate.h == 0.4
    for field, density in zip(
        fields(view.scene()), (view.estimate.source, view.estimate), strict=True
    ):
        assert_allclose(field.values, density.grid(len(field.values)).values, atol=0.004)


def test_the_morph_spreads_mass_along_the_parallels():
    view = SymmetryView(dw.rotasymmetrize(TWO, [0, 0, 1]), morph=0)
    before, start = fields(view.scene())
    assert_allclose(start.values, before.values)
    peaks = [before.values.max()]
    for view.morph in (0.2, 0.6, 0.99, 1):
        values = fields(view.scene())[1].values
        assert_allclose(values.mean(axis=1), before.values.mean(axis=1), atol=0.004)
        peaks.append(values.max())
    assert (np.diff(peaks) < 0).all()


def test_two_polarities_open_on_two_globes_and_are_charted_by_angle(rkde):
    core = dw.datasets.palaeomagnetism()
    view = SymmetryView(dw.RotasymmetricKDE(dw.Directions.from_dec_inc(core["dec"], core["inc"])))
    assert (view.projection, view.along, SymmetryView(rkde).along) == ("globe", "angle", "cosine")
    view.projection = "stereonet"
    assert [[panel.upper for panel in row] for row in view.scene().rows[:2]] == [[0, 0], [1, 1]]


def test_a_thinly_spread_density_opens_on_a_log_scale(rkde):
    assert SymmetryView(dw.rotasymmetrize(TWO, [0, 0, 1])).log_scale
    assert not SymmetryView(rkde).log_scale


def test_the_difference_is_before_minus_after():
    density = dw.rotasymmetrize(TWO, [1, 2, 3])
    field = fields(SymmetryView(density, show="difference").scene())[1]
    points = globe_points(len(field.values)).reshape(-1, 3)
    assert_allclose(field.values.ravel(), TWO.pdf(points) - density.pdf(points), atol=0.003)
    assert field.scale.low == -field.scale.high


def test_one_kernel_can_be_dragged_and_its_twin_follows(rkde):
    view = SymmetryView(rkde, show="kernel", axis=[0, 0, 1], bandwidth=0.3)
    view.dragged("kernel", 0, naive.on_meridian(2, [1.2])[0])
    kernel, twin = fields(view.scene())
    assert kernel.values.max() == pytest.approx(1 / (2 * np.pi * 0.09), rel=0.01)
    assert field_at(twin, naive.on_meridian(2, [1.0])) == pytest.approx([0.19446], rel=0.003)
    assert view.estimate.n == 400


@pytest.mark.parametrize("q", [1, 2, 3, 100])
def test_the_projected_panel_shows_the_density_and_its_interval(q):
    estimate = dw.RotasymmetricKDE(dw.VonMisesFisher(naive.pole(q), 4 * q).sample(200, rng=0))
    scene = SymmetryView(estimate, along="cosine").refined_scene()
    assert [len(row) for row in scene.rows] == ([2, 1] if q <= 2 else [1])
    t, values = projected(scene).T
    inner = (np.abs(t) < 0.98) & (values > 1e-3)
    assert_allclose(values[inner], estimate.projected_pdf(t[inner]), rtol=1e-3)
    (band,) = layers(scene.rows[-1][0], Areas)
    along = dw.tangent_normal([estimate.axis_vector], estimate.axis).basis[:, 0]
    points = np.outer(t, estimate.axis_vector) + np.outer(np.sqrt(1 - t**2), along)
    inner &= np.arange(len(t)) % 3 == 0
    interval = estimate.with_axis(estimate.axis).interval(points[inner])
    assert_allclose(
        band.positions[: len(t), 1][inner] / values[inner],
        interval.upper / interval.estimate,
        rtol=3e-3,
    )


@pytest.mark.parametrize("axial", [False, True])
def test_the_kernels_of_a_small_sample_make_up_its_mass(axial):
    estimate = dw.RotasymmetricKDE(CAP.sample(5, rng=0), 0.08, axis=[0, 0, 1], axial=axial)
    scene = SymmetryView(estimate, along="angle").scene()
    (kernels,) = (line for line in layers(scene.rows[-1][0], Lines) if line.legend == "kernels")
    for x, y in (kernels.positions.T, projected(scene).T):
        assert np.nansum(np.abs(np.diff(x)) * (y[1:] + y[:-1]) / 2) == pytest.approx(1, abs=0.01)


def test_on_the_circle_the_axis_is_dragged_around_the_dial(rng):
    view = SymmetryView(dw.RotasymmetricKDE(dw.Directions.from_compass(rng.gamma(4, 15, 200))))
    view.dragged("axis", 0, np.array([1.5, 0.0]))
    assert view.axis.coordinates["bearing"] == pytest.approx([90])
    after = view.scene().rows[0][1]
    assert layers(after, Handles)[0].positions[0, 1] == pytest.approx(0)
    (line,) = (line for line in layers(after, Lines) if line.readouts)
    bearings, *_, mean = (readout.values for readout in line.readouts)
    assert_allclose(mean, view.estimate.pdf(dw.Directions.from_compass(bearings)), atol=1e-8)


def test_a_click_pins_a_parallel_on_every_panel(rkde):
    view = SymmetryView(rkde)
    view.clicked("projected", np.array([0.5, 1.0]))
    assert view.parallel == pytest.approx(60)
    for panel in view.scene().rows[0]:
        (ring,) = (line for line in layers(panel, Lines) if line.legend == "pinned parallel")
        assert_allclose(ring.positions @ rkde.axis_vector, 0.5)
    view.pressed("unpin")
    assert view.parallel is None


def test_a_lasso_selects_the_users_rows(rkde):
    view, turns = SymmetryView(rkde), np.arange(360)
    view.lassoed("before", np.asarray(dw.Directions.from_lonlat(turns, 0 * turns + 60)))
    assert view.selection == np.flatnonzero(rkde.data.points[:, 2] > np.sin(np.pi / 3)).tolist()
    assert view.scene().notes[1].text.startswith(f"Selected: {len(view.selection)} of 400")


@pytest.mark.parametrize(("kappa", "q"), [(6, 2), (1e6, 2), (6, 1), (20, 5)])
def test_a_large_sample_is_drafted_without_a_pass_over_it(kappa, q):
    estimate = dw.RotasymmetricKDE(dw.VonMisesFisher(naive.pole(q), kappa).sample(30_000, rng=0))
    view = SymmetryView(estimate, along="angle")
    view.axis = naive.on_meridian(q, [0.3 / np.sqrt(kappa)])[0]
    draft = view.scene()
    assert draft.draft
    assert "first look" in draft.notes[0].text
    assert "zones" not in vars(view.estimate._bearing)
    finished = view.refined_scene()
    assert not finished.draft
    assert "first look" not in finished.notes[0].text
    x, exact = projected(finished).T
    assert_allclose(np.interp(x, *projected(draft).T), exact, atol=0.1 * exact.max())


@pytest.mark.parametrize("options", [{}, {"axial": True}, {"kernel": "epanechnikov"}])
@pytest.mark.parametrize("q", [1, 2])
def test_the_draft_of_a_narrow_kernel_is_close_to_the_estimate(q, options, rng):
    x = dw.VonMisesFisher(naive.on_meridian(q, [1.4])[0], 30).sample(3000, rng=rng)
    estimate = dw.RotasymmetricKDE(x, 0.01, axis=naive.pole(q), weights=rng.random(3000), **options)
    outline = EstimateOutline(estimate, estimate.data, hasty=True)
    exact = estimate.link(np.cos(outline.angles))
    assert_allclose(outline.values, exact, atol=0.02 * exact.max())


def test_a_needle_is_drawn_as_a_patch():
    estimate = dw.RotasymmetricKDE(dw.VonMisesFisher([1, 2, 3], 1e8).sample(500, rng=0))
    after = fields(SymmetryView(estimate).refined_scene())[1]
    points = estimate.data.points[:50]
    assert_allclose(
        field_at(after, points), estimate.pdf(points), atol=0.02 * after.patch.values.max()
    )


def test_known_densities_say_how_much_mass_moves():
    view = SymmetryView(dw.rotasymmetrize(dw.VonMisesFisher([0, 1], 200), [1, 0]))
    assert "about 50% of the mass moves" in view.summary()
    view.pressed("snap")
    assert "nothing moves" in view.summary()
    girdle = SymmetryView(
        dw.rotasymmetrize(lambda x: np.exp(-9 * x[:, 0] ** 2), [0, 0, 1]), axis=None
    )
    assert abs(girdle.estimate.axis_vector[0]) > 0.9999


def test_samples_too_small_or_too_even_still_draw():
    single = SymmetryView(dw.RotasymmetricKDE([[0.6, 0, 0.8]], 0.2, axis=[0, 0, 1]))
    assert "not tested" in single.scene().notes[0].text
    even = SymmetryView(
        dw.RotasymmetricKDE(np.vstack([np.eye(3), -np.eye(3)]), 0.3, axis=[1, 1, 0])
    )
    assert "snap" not in [getattr(control, "action", "") for control in even.scene().controls]
    with pytest.raises(ValueError, match="no preferred axis"):
        even.axis = None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"axis": [0, 0, 0]}, "not zero"),
        ({"axis": [0, 1]}, "must lie on S²"),
        ({"morph": 2}, "between 0 and 1"),
        ({"show": "both"}, "show must be one of"),
        ({"bandwidth": -1}, "bandwidth must be positive"),
    ],
)
def test_bad_options_are_explained(rkde, options, message):
    with pytest.raises(ValueError, match=message):
        SymmetryView(rkde, **options)


def test_the_figure_and_the_pythreejs_pair(rkde):
    texts = [text.get_text() for text in dw.plot(rkde).figure.findobj(Text)]
    assert {"Before", "After"} <= set(texts)
    assert len(dw.explore(rkde).to_pythreejs().children) == 2
