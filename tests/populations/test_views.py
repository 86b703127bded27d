from functools import cache

import numpy as np
import pandas as pd
import pytest
from matplotlib import pyplot as plt
from numpy.testing import assert_allclose, assert_array_equal

import dirwidgets as dw
from dirwidgets.scenes.catalog import choose_view
from dirwidgets.scenes.lasso import inside_loop
from dirwidgets.scenes.model import Areas, PlaneField, PlaneWindow, Points, SphereField, Surface
from dirwidgets.scenes.polylines import split_lines

BOX = np.array([[3.0, 3.0], [9.0, 3.0], [9.0, 9.0], [3.0, 9.0]])


def view_of(thing, **options):
    kind, thing = choose_view(thing, options)
    return kind(thing, **options)


def layers(view, kind, panel=0, row=0):
    return [each for each in view.refined_scene().rows[row][panel].layers if isinstance(each, kind)]


def outlined(view):
    """Which rows of `cells(2)` lie inside the regions as they are drawn."""
    loops = [loop for area in layers(view, Areas) for loop in split_lines(area.positions)]
    return sum(inside_loop(cells(2).to_numpy(), loop) for loop in loops) % 2 == 1


def cells(d, apart=300, seed=0):
    """1,000 rows, of which the first `apart` lie around (6, …, 6)."""
    x = np.random.default_rng(seed).normal(size=(1000, d))
    x[:apart] += 6
    return pd.DataFrame(x, columns=list("abcdef"[:d]))


@cache
def modal(d):
    return dw.modal_regions(cells(d))


@cache
def comparison(d):
    return dw.compare_samples(cells(d), cells(d, 20, seed=1), n_resamples=99, rng=0)


@cache
def directional(q, axial=False):
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(2, 400, q + 1)) * 0.3 + np.eye(q + 1)[0]
    x[:100] = rng.normal(size=(100, q + 1)) * 0.1 + np.eye(q + 1)[1]
    x, y = (dw.Directions.from_vectors(each, axial=axial) for each in (x, y))
    return dw.compare_samples(x, y, n_resamples=99, rng=0)


@cache
def importance(size):
    frame = cells(6, 0).iloc[:300]
    groups = np.where(frame["b"] * frame["e"] > 0, "ill", "well")
    return dw.variable_importance(frame, groups, size=size, n_resamples=99, rng=0)


@pytest.mark.parametrize("d", [1, 2])
def test_a_click_selects_a_regions_rows_and_shows_their_share(d):
    view, result = view_of(modal(d)), modal(d)
    assert view.estimate is result
    view.clicked("density", np.array([6.0, 6.0]))
    assert view.selection == np.flatnonzero(result.region_labels == 1).tolist()
    assert 50 < len(view.selection) < max(view.selection) < 300
    assert f"({len(view.selection) / 1000:.1%})" in view.scene().notes[-1].text
    view.clicked("density", np.array([3.0, 3.0]))
    assert view.selection == []


def test_outlines_enclose_the_rows_of_the_regions():
    drawn = outlined(view_of(modal(2)))
    assert np.mean(drawn == (modal(2).region_labels >= 0)) > 0.995


def test_a_click_on_a_solid_region_or_a_mode_selects_its_rows():
    view = view_of(modal(3))
    (solid,) = (each for each in layers(view, Surface) if each.name and each.positions.mean() > 3)
    view.picked(solid.name, 0)
    assert 20 < len(view.selection) < max(view.selection) < 300
    view.picked("modes", 1)
    assert view.selection == list(range(300))


def test_sparse_points_are_those_with_a_local_count_below_five():
    result, points = modal(2), cells(2).to_numpy()
    counts = 1000 * result.density.pdf(points) * np.linalg.det(2 * np.pi * result.bandwidth) ** 0.5
    view = view_of(result)
    (dots,) = (each for each in layers(view, Points) if each.legend == "sparse points")
    drawn = np.isin(points[:, 0], dots.positions[:, 0])
    assert drawn[counts < 4].all()
    assert not drawn[counts > 6].any()
    view.points = False
    assert [each.legend for each in layers(view, Points)] == ["modes"]


@pytest.mark.parametrize("result", [modal, comparison])
def test_sliders_redo_the_test(result):
    view = view_of(result(2))
    assert [control.trait for control in view.scene().controls[:2]] == ["width", "alpha"]
    before = np.sum(outlined(view))
    view.alpha = 1e-9
    assert view.estimate.alpha == 1e-9
    assert np.sum(outlined(view)) < before
    view.width *= 2
    assert_allclose(view.estimate.bandwidth, 4 * result(2).bandwidth)
    with pytest.raises(ValueError, match="alpha"):
        view.alpha = 5


def test_a_wide_kernel_merges_the_populations():
    assert view_of(modal(2)).summary().startswith("2 sub-populations in a, b: 70% at (")
    assert view_of(modal(2), bandwidth=6).summary().startswith("1 sub-population in a, b: 100%")


def test_two_of_many_columns_select_the_users_rows():
    frame = cells(4)
    frame.iloc[0, 0] = np.nan
    view = view_of(dw.modal_regions(frame, nan_policy="omit"), columns=["d", "b"])
    assert view.estimate.sample.names == ("d", "b")
    view.lassoed("density", BOX)
    inside = frame[["d", "b"]].apply(lambda column: column.between(3, 9)).all(axis=1)
    assert view.selection == np.flatnonzero(inside)[1:].tolist()
    view.picked("all modes", 1)
    assert view.selection == list(range(1, 300))
    view.z_column = 0
    assert view.estimate.bandwidth.shape == view.bandwidth.shape == (3, 3)
    assert view.scene().rows[0][0].z.label == "a"


def test_a_transform_smooths_on_that_scale_with_ticks_in_the_original_units():
    view = view_of(dw.modal_regions(np.exp(cells(2)), bandwidth=50), transform="log")
    assert_allclose(np.log(view.estimate.modes), modal(2).modes, atol=1e-3)
    axis = view.scene().rows[0][0].x
    assert (axis.transform, axis.label) == ("log", "a")
    view.lassoed("density", BOX)
    assert 290 < len(view.selection) <= 302
    view.transform = "arcsinh"
    view.cofactor = 5
    axis = view.scene().rows[0][0].y
    assert (axis.transform, axis.cofactor) == ("arcsinh", 5)
    with pytest.raises(ValueError, match="positive"):
        view_of(modal(2), transform="log")


def test_zooming_redraws_the_window():
    view = view_of(modal(2))
    view.windows = {"density": PlaneWindow((5.0, 7.0), (4.0, 8.0))}
    (field,) = layers(view, PlaneField)
    assert (field.x, field.y) == ((5, 7), (4, 8))
    assert field.values[0, 0] == pytest.approx(modal(2).density.pdf([5, 4])[0], abs=1e-6)


@pytest.mark.parametrize("d", [1, 2, 5])
def test_samples_stand_side_by_side_and_a_gesture_selects_in_both(d):
    view = view_of(comparison(d), labels=("patient", "control"))
    left, right = view.scene().rows[0]
    assert (left.x, left.y, left.link) == (right.x, right.y, right.link)
    assert right.title == "control (1,000 rows)"
    assert [each.legend for each in layers(view, Areas, 1)] == ["patient denser", "control denser"]
    view.clicked("y", np.array([6.0, 6.0]))
    (region,) = (each for each in view.estimate.regions if each.denser == "x")
    assert (view.selection, view.selection_y) == (region.x_rows.tolist(), region.y_rows.tolist())
    assert np.isin(range(300), view.selection).mean() > 0.9
    assert np.mean(np.less(view.selection, 300)) > 0.98
    view.lassoed("x", BOX)
    assert np.isin(range(20), view.selection_y).all()
    assert "rows of control (2." in view.scene().notes[-1].text


def test_solid_differences_can_be_picked():
    view = view_of(comparison(3))
    view.picked(next(each.name for each in layers(view, Surface) if each.legend == "x denser"), 0)
    assert_array_equal(view.selection, comparison(3).regions[0].x_rows)


@pytest.mark.parametrize("axial", [False, True])
@pytest.mark.parametrize(("q", "place"), [(1, [0.0, 1.3]), (2, [0.0, 1.0, 0.0])])
def test_a_click_selects_a_cap_of_directions(q, place, axial):
    view = view_of(directional(q, axial))
    view.clicked("x", np.array(place))
    assert np.isin(range(100), view.selection).mean() > 0.95
    view.bandwidth = 0.4
    assert view.estimate.bandwidth == 0.4
    assert "Selected" in view.scene().notes[0].text


def test_regions_on_the_sphere_are_outlined_at_the_critical_score():
    _, outline = layers(view_of(directional(2)), SphereField)
    assert outline.contours[0].level == directional(2).local.critical < outline.values.max()


@pytest.mark.parametrize("q", [1, 2, 3])
def test_a_lasso_selects_directions(q):
    view, turn = view_of(directional(q)), np.linspace(0, 2 * np.pi, 40)
    ring = np.column_stack([np.cos(turn), np.sin(turn)])
    if q == 3:
        (dots,) = (each for each in layers(view, Points) if each.legend == "x denser")
        loop = np.median(dots.positions, axis=0) + 0.4 * ring
    else:
        loop = [0, 1.3] + 0.6 * ring if q == 1 else np.insert(0.5 * ring, 1, 0.75**0.5, axis=1)
    view.lassoed("x", loop)
    assert np.isin(range(100), view.selection).all()
    assert len(view.selection_y) < 20


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_the_heat_map_holds_the_scores_of_pairs_and_singles(size):
    view = view_of(importance(size))
    panel = view.scene().rows[0][1]
    names, scores = [text.split()[0] for _, text in panel.y.ticks], panel.layers[0].values[:, ::-1]
    for result in (importance(1), importance(2)):
        for variables, score in zip(result.variables, result.scores, strict=True):
            assert scores[names.index(variables[0]), names.index(variables[-1])] == pytest.approx(
                score, abs=1e-6
            )
    view.clicked("pairs", np.array([names.index("b"), -names.index("e")]) + 0.3)
    assert view.columns == ("b", "e")


def test_a_click_on_the_ranking_shows_the_groups_densities():
    view = view_of(importance(2))
    assert view.columns == ("b", "e")
    assert "b + e ranks 1 of 15" in view.summary()
    ill, well = layers(view, PlaneField, row=1)
    upper_right = tuple(round(0.65 * size) for size in ill.values.shape)
    assert ill.values[upper_right] > 5 * well.values[upper_right]
    view.clicked("ranking", np.array([0.01, -2.2]))
    assert view.columns == importance(2).variables[2]
    view.clicked("pairs", np.array([0.0, 0.0]))
    view.lassoed("groups", BOX - 2)
    assert view.selection == np.flatnonzero(cells(6, 0)["b"][:300] >= 1).tolist()


def test_a_lone_variable_and_repeated_ones_can_be_shown():
    x, groups = cells(1)["a"], np.arange(1000) < 300
    assert len(view_of(dw.variable_importance(x, groups)).scene().rows[0]) == 1
    (field,) = layers(view_of(dw.variable_importance(np.c_[x, 2 * x], groups)), PlaneField, 1)
    assert np.isnan(field.values).sum() == 2


@pytest.mark.parametrize(
    ("result", "argument"),
    [(result, at) for result in (modal, comparison, directional, importance) for at in (1, 2, 3)],
)
def test_every_view_is_a_figure_and_a_widget(result, argument):
    figure = dw.plot(result(argument), title="Mine", colormap="viridis")
    assert "Mine" in [text.get_text() for text in figure.findobj(plt.Text)]
    plt.close("all")
    widget = dw.explore(result(argument))
    assert widget.estimate is result(argument)
    assert widget.summary() in repr(widget)
    widget.close()
