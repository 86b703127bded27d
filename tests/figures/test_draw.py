import io
import subprocess
import sys

import matplotlib
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.text import Text
from mpl_toolkits.mplot3d.art3d import Poly3DCollection
from numpy.testing import assert_allclose

import dirwidgets as dw
from dirwidgets.figures.draw import draw_scene
from dirwidgets.scenes import model
from dirwidgets.scenes.colormaps import resolve_colormap
from dirwidgets.scenes.model import Axis, ColourScale, PlanePanel, Scene, SpherePanel
from dirwidgets.scenes.polylines import join_lines
from dirwidgets.sphere.grid import globe_points

UNIT = Axis(0, 1)
GREY = ColourScale(0, 1, label="height", colormap="gray")


def chart(*layers, x=UNIT, y=UNIT, **options):
    return PlanePanel("chart", layers, x=x, y=y, **options)


def colour_at(ax, *positions):
    canvas = FigureCanvasAgg(ax.get_figure(root=True))
    canvas.draw()
    x, y = ax.transData.transform(positions).astype(int).T
    return np.asarray(canvas.buffer_rgba())[::-1][y, x, :3] / 255


def texts(figure):
    return {text.get_text() for text in figure.findobj(Text)}


@pytest.fixture
def everything(rng):
    """One scene with every kind of panel and layer."""
    flat, solid = rng.random((6, 2)), rng.random((6, 3))
    contours = [model.Contour(0.5, legend="half")]
    plane = chart(
        model.PlaneField(rng.random((5, 4)), (0, 1), (0, 1), GREY, contours=contours),
        model.Areas(flat, legend="area"),
        model.Lines(flat, arrows=True, dashed=True, legend="line"),
        model.Points(flat, values=flat[:, 0], scale=GREY, size=9 * flat[:, 1]),
        model.Points(flat, marker="ring", legend="rings"),
        model.Points(flat, marker="cross"),
        model.Labels(flat[:1], ["label"]),
        model.Handles(flat, "handle"),
        title="plane",
    )
    field = model.SphereField(globe_points(16)[..., 2], GREY, contours=contours)
    sphere = SpherePanel("sphere", [field, model.Lines(np.eye(3), arrows=True)])
    surface = model.Surface(solid, np.array([[0, 1, 2], [3, 4, 5]]), legend="surface")
    layers = [surface, model.Lines(solid, arrows=True), model.Labels(solid[:1], ["in space"])]
    space = model.SpacePanel("space", layers, x=UNIT, y=UNIT, z=Axis(0, 1, "depth"))
    notes = [model.Note("note", "warning")]
    return Scene([[plane, sphere], [space]], title="title", subtitle="subtitle", notes=notes)


@pytest.mark.parametrize(
    ("kind", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")]
)
def test_every_kind_of_panel_and_layer_is_saved(everything, kind, start):
    figure, file = draw_scene(everything), io.BytesIO()
    figure.savefig(file, format=kind)
    assert file.getvalue().startswith(start)
    assert len(figure.axes) == 4  # the two panels on one scale share a colour bar
    named = "title subtitle note plane half area line rings surface label height depth"
    assert texts(figure) >= set(named.split())


def test_several_panels_stay_within_the_users_axes(everything):
    figure = Figure(figsize=(14, 7))
    left, right = figure.subplots(1, 2)
    room, other = left.get_position().frozen(), right.get_position().bounds
    assert draw_scene(everything, left) is figure
    FigureCanvasAgg(figure).draw()
    assert len(left.child_axes) == 4
    for inset in left.child_axes:
        assert all(room.contains(*corner) for corner in inset.get_position().corners())
    assert right.get_position().bounds == other


def test_one_panel_is_drawn_on_the_users_axes_in_its_own_coordinates():
    ax = Figure().subplots()
    draw_scene(Scene([[chart(model.Lines(np.eye(2)), x=Axis(-2, 3, "length"))]], title="Mine"), ax)
    assert (ax.get_xlim(), ax.get_xlabel(), ax.get_title()) == ((-2, 3), "length", "Mine")
    assert_allclose(ax.lines[0].get_xydata(), np.eye(2))


def test_an_array_of_axes_is_refused():
    with pytest.raises(TypeError, match="ax must be one Matplotlib Axes"):
        draw_scene(Scene([[chart()]]), Figure().subplots(2))


def test_a_plane_field_has_x_along_its_first_axis():
    field = model.PlaneField(np.array([[0, 0.25], [0.75, 1]]), (0, 1), (0, 1), GREY, cells=True)
    ax = draw_scene(Scene([[chart(field)]])).axes[0]
    shades = colour_at(ax, (0.2, 0.2), (0.2, 0.8), (0.8, 0.2))[:, 0]
    assert_allclose(shades, [0, 0.25, 0.75], atol=0.01)


@pytest.mark.parametrize(
    ("projection", "place", "vector"),
    [
        ("globe", (0.3, 0.0), (0.954, 0.3, 0)),
        ("world", (0.5, 0.0), (0.707, 0.707, 0)),
        ("sky", (0.5, 0.0), (-0.707, 0.707, 0)),
        ("stereonet", (0.5, 0.0), (0, 0.661, 0.75)),
    ],
)
def test_a_sphere_field_shows_its_value_at_the_right_place(projection, place, vector):
    slope = np.array([0.1, 0.4, 0.2])
    field = model.SphereField(0.5 + globe_points(32) @ slope, GREY)
    panel = SpherePanel("s", [field], projection=projection, centre=np.eye(3)[0], graticule=False)
    ax = draw_scene(Scene([[panel]])).axes[0]
    assert_allclose(colour_at(ax, place), 0.5 + slope @ vector, atol=0.015)


@pytest.mark.parametrize("winding", [1, -1])
def test_a_polygon_inside_another_is_a_hole(winding):
    square = np.array([[-1.0, -1], [1, -1], [1, 1], [-1, 1]])
    rings = [0.5 + 0.4 * square, 0.5 + 0.25 * square[::winding], 0.5 + 0.1 * square]
    ax = draw_scene(Scene([[chart(model.Areas(join_lines(rings), opacity=1))]])).axes[0]
    blue = to_rgb(model.PALETTE["blue"][0])
    assert_allclose(colour_at(ax, (0.15, 0.5), (0.3, 0.5), (0.5, 0.5)), [blue, (1, 1, 1), blue])


def test_empty_layers_draw_nothing():
    flat, solid = np.empty((0, 2)), np.empty((0, 3))
    plane = chart(model.Points(flat), model.Lines(flat, arrows=True), model.Areas(flat))
    sphere = SpherePanel("sphere", [model.Points(solid), model.Lines(solid)])
    surface = model.Surface(solid, np.empty((0, 3), dtype=int))
    space = model.SpacePanel("space", [surface, model.Points(solid)], x=UNIT, y=UNIT, z=UNIT)
    ax = draw_scene(Scene([[plane, sphere, space]])).axes[0]
    assert_allclose(colour_at(ax, (0.5, 0.5)), 1)


@pytest.mark.parametrize("azimuth", [-58, 122])
def test_surfaces_hide_each_other_as_matplotlibs_own_do(rng, azimuth):
    corners, roles = rng.random((3, 3, 3)), ("blue", "orange", "green")
    layers = [
        model.Surface(each, np.array([[0, 1, 2]]), colour=role, opacity=0.8)
        for each, role in zip(corners, roles, strict=True)
    ]

    def pixels(layers, *collections):
        figure = draw_scene(Scene([[model.SpacePanel("space", layers, x=UNIT, y=UNIT, z=UNIT)]]))
        figure.axes[0].view_init(azim=azimuth)
        for collection in collections:
            figure.axes[0].add_collection3d(collection, autolim=False).set_zorder(3)
        canvas = FigureCanvasAgg(figure)
        canvas.draw()
        return np.asarray(canvas.buffer_rgba())[..., :3].astype(float)

    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    light = 0.65 + 0.45 * abs(normals @ [0.1, -0.7, 0.7]) / np.linalg.norm(normals, axis=1)
    colours = (light[:, None] * [to_rgb(model.PALETTE[role][0]) for role in roles]).clip(0, 1)
    expected = pixels([], Poly3DCollection(corners, facecolors=colours, alpha=0.8, linewidths=0))
    covered = (expected != pixels([])).any(axis=2).sum()
    differing = (abs(pixels(layers) - expected) > 25).any(axis=2).sum()
    assert differing < 0.05 * covered  # along the outlines


def test_users_text_is_never_read_as_mathematics():
    text = r"_$\nonsense{$"
    axis = Axis(0, 1, text, ticks=[(0.5, text)])
    scale = ColourScale(0, 1, label=text)
    dots = model.Points(np.eye(2), values=np.ones(2), scale=scale, legend=text)
    panel = chart(dots, model.Labels(np.eye(2)[:1], [text]), x=axis, y=axis, title=text)
    scene = Scene([[panel]], title=text, subtitle=text, notes=[model.Note(text)])
    for figure in draw_scene(scene), draw_scene(scene, Figure().subplots()):
        figure.savefig(io.BytesIO())
        shown = [item for item in figure.findobj(Text) if item.get_visible()]
        assert sum(item.get_text() == text for item in shown) == 11


def test_a_dark_style_gets_light_ink_and_no_setting_changes():
    scene = Scene([[chart(model.Lines(np.eye(2)))]])
    before = dict(matplotlib.rcParams)
    with matplotlib.rc_context({"figure.facecolor": "black"}):
        assert draw_scene(scene).axes[0].lines[0].get_color() == model.PALETTE["ink"][1]
    assert draw_scene(scene).axes[0].lines[0].get_color() == model.PALETTE["ink"][0]
    assert dict(matplotlib.rcParams) == before


def test_a_notebook_gets_a_picture_without_pyplot():
    code = (
        "import sys, dirwidgets as dw;"
        "assert dw.plot(dw.VonMisesFisher([1, 0], 3))._repr_png_()[1:4] == b'PNG';"
        "assert 'matplotlib.pyplot' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_plot_takes_any_colormap_and_names_a_wrong_one():
    cap = dw.VonMisesFisher([0, 0, 1], 10)
    assert dw.plot(cap, colormap="magma").axes[0].images[0].get_cmap().name == "magma"
    own = matplotlib.colormaps["bone"].resampled(5)
    assert dw.plot(cap, colormap=own).axes[0].images[0].get_cmap() is own
    with pytest.raises(ValueError, match=r"colormap must be.*'vridis'"):
        dw.plot(cap, colormap="vridis")


def test_a_widget_is_drawn_as_the_user_has_moved_it():
    widget = dw.explore(dw.VonMisesFisher([1, 0, 0], 10), colormap="gray", graticule=False)
    widget.mean = [0, 1, 0]
    widget.windows = {"density": model.SphereWindow((0.0, 1.0, 0.0), 0.3)}
    ax = dw.plot(widget).axes[0]
    assert ax.get_xlim()[1] == pytest.approx(np.sin(0.3) / np.sqrt(2))
    assert_allclose(colour_at(ax, (0, 0)), 1, atol=0.01)
    with pytest.raises(TypeError, match="drawn as it stands"):
        dw.plot(widget, kappa=3)


def luminance(colours):
    rgb = np.asarray(colours)[..., :3]
    linear = np.where(rgb < 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("dark", [False, True])
def test_the_default_colormap_moves_steadily_from_the_paper_towards_the_ink(dark):
    steps = luminance(resolve_colormap("sequential", dark=dark)(np.linspace(0, 1, 33)))
    assert (np.diff(steps if dark else -steps) > 0).all()
    ink = luminance(to_rgb(model.PALETTE["ink"][dark]))
    contrast = (np.maximum(steps, ink) + 0.05) / (np.minimum(steps, ink) + 0.05)
    assert contrast[:17].min() > 4.5
    assert contrast.min() > 1.4
