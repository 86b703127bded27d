"""The sphere as a globe, a map or a stereonet."""

from dataclasses import replace

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Ellipse

from dirwidgets.figures.graticule import FRAMED_REACH, graticule_lines, label_map
from dirwidgets.figures.marks import draw_contours, draw_image, draw_marks
from dirwidgets.figures.projections import Map, map_of
from dirwidgets.figures.theme import Theme, inches
from dirwidgets.scenes.model import Labels, Lines, Points, SphereField, SpherePanel
from dirwidgets.scenes.sphere_grid import field_at


def draw_sphere(ax: Axes, panel: SpherePanel, theme: Theme) -> None:
    """Draw the panel's layers on a map whose outline has a half-height of 1."""
    chart = map_of(panel)
    ax.set_autoscale_on(False)
    ax.set_aspect("equal")
    muted = theme.colour("muted")
    outline = Ellipse((0, 0), 2 * chart.width, 2, fill=False, ec=muted, lw=0.8, zorder=1.5)
    ax.add_artist(outline)
    # On a small sphere, dots of the full size would bury the field.
    shrink = float(np.clip(min(inches(ax)) / 3.2, 0.5, 1))
    # The graticule lies over the fields and under all else.
    layers = sorted(
        [*([graticule_lines(panel, chart)] if panel.graticule else []), *panel.layers],
        key=lambda layer: not isinstance(layer, SphereField),
    )
    for index, layer in enumerate(layers):
        order = index / len(layers)
        if isinstance(layer, SphereField):
            _draw_field(ax, layer, chart, theme, order)
        elif isinstance(layer, Lines):
            draw_marks(ax, replace(layer, positions=chart.trace(layer.positions)), theme, order)
        elif isinstance(layer, Points | Labels):
            if isinstance(layer, Points) and layer.marker == "dot":
                layer = replace(layer, size=shrink * layer.size)
            places = chart.project(layer.positions)
            places[np.abs(places[:, :2]).max(axis=1) > chart.width * chart.reach] = np.nan
            draw_marks(ax, replace(layer, positions=places), theme, order)
    if panel.projection == "globe" and chart.reach >= FRAMED_REACH:
        _shade(ax, theme)
    for image in ax.images:
        if chart.reach >= FRAMED_REACH:
            image.set_clip_path(outline)
    label_map(ax, panel, chart, theme)
    if chart.reach < FRAMED_REACH:
        ax.spines[:].set(color=muted, linewidth=0.8)
    else:
        ax.set_axis_off()
    edge = chart.reach * (1.01 if chart.reach >= FRAMED_REACH else 1)
    ax.set(xlim=(-edge * chart.width, edge * chart.width), ylim=(-edge, edge))


def map_margins(panel: SpherePanel) -> tuple[float, float, float, float]:
    """The inches that labels take to the left of the panel, below, to the right and above."""
    if panel.projection == "stereonet":
        return 0.2, 0.2, 0.2, 0.2
    if panel.projection != "globe":
        return 0.3, 0.0, 0.0, 0.0
    return (0.8, 0.45, 0.0, 0.0) if map_of(panel).reach < FRAMED_REACH else (0.0, 0.0, 0.0, 0.0)


def _draw_field(ax: Axes, field: SphereField, chart: Map, theme: Theme, order: float) -> None:
    # Three or four pixels to a step of the field's grid show all that it holds.
    steps = len(field.values) if field.patch is None else len(field.patch.values)
    size = int(np.clip(2 * steps, 360, 800) / np.sqrt(chart.width))
    x = np.linspace(-1, 1, int(size * chart.width)) * chart.width * chart.reach
    y = np.linspace(-1, 1, size) * chart.reach
    values = field_at(field, chart.unproject(x, y[:, None]))
    if field.scale is not None:
        draw_image(ax, values, x, y, field.scale, theme, interpolation="bilinear", zorder=order)
    values = np.where((x / chart.width) ** 2 + y[:, None] ** 2 <= 1, values, np.nan)
    draw_contours(ax, values, x, y, field.contours, theme, 0.999)


def _shade(ax: Axes, theme: Theme) -> None:
    """Tint the limb, most on the side away from the light, so that the disc reads as a ball."""
    steps = np.linspace(-1, 1, 96)
    x, y = steps, steps[:, None]
    slant = 1 - np.sqrt(np.maximum(1 - x**2 - y**2, 0))
    tint = np.empty((96, 96, 4), dtype=np.uint8)
    tint[..., :3] = (0, 0, 0) if theme.dark else (40, 62, 110)
    tint[..., 3] = (90 if theme.dark else 48) * slant**2 * (1 + 0.4 * (x - y))
    ax.imshow(tint, extent=(-1, 1, -1, 1), origin="lower", interpolation="bilinear", zorder=0.001)
