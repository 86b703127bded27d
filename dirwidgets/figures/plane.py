"""A chart with two axes."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis as MatplotlibAxis
from matplotlib.patches import PathPatch
from matplotlib.path import Path

from dirwidgets._types import Floats
from dirwidgets.figures.marks import draw_contours, draw_image, draw_marks
from dirwidgets.figures.theme import SMALL, Theme, inches, text_width
from dirwidgets.scenes.model import Areas, Axis, PlaneField, PlanePanel
from dirwidgets.scenes.polylines import split_lines
from dirwidgets.scenes.ticks import axis_ticks


def draw_plane(ax: Axes, panel: PlanePanel, theme: Theme) -> None:
    """Draw the panel's layers, in the scene's coordinates."""
    ax.set_autoscale_on(False)
    ax.set_aspect("equal" if panel.equal else "auto")
    for index, layer in enumerate(panel.layers):
        order = index / len(panel.layers)
        if isinstance(layer, PlaneField):
            _draw_field(ax, layer, theme, order)
        elif isinstance(layer, Areas):
            colour = theme.colour(layer.colour)
            outline = _even_odd_path(split_lines(layer.positions))
            ax.add_artist(PathPatch(outline, fc=colour, lw=0, alpha=layer.opacity, zorder=order))
        else:
            draw_marks(ax, layer, theme, order)
    if panel.bare:
        ax.set_axis_off()
    else:
        _draw_frame(ax, panel, theme)
    ax.set(xlim=(panel.x.low, panel.x.high), ylim=(panel.y.low, panel.y.high))


def axis_margins(panel: PlanePanel) -> tuple[float, float]:
    """The inches that ticks and labels take to the left of the panel, and below it."""
    if panel.bare:
        return 0.0, 0.0
    below = 0.15 + 0.75 * _widest_tick(panel.x) if _crowded(panel.x) else 0.25
    left = 0.12 + _widest_tick(panel.y)
    return left + 0.22 * bool(panel.y.label), below + 0.2 * bool(panel.x.label)


def label_axis(
    target: MatplotlibAxis, axis: Axis, theme: Theme, room: float = 4, **style: Any
) -> None:
    """Give an axis its label and about as many ticks as there is `room` for."""
    target.set_label_text(axis.label, **theme.text())
    target.set_tick_params(
        color=theme.colour("muted"), labelcolor=theme.colour("ink"), labelsize=SMALL, width=0.6
    )
    ticks = axis_ticks(axis, int(np.clip(room, 3, 6)))
    texts = [text for _, text in ticks]
    target.set_ticks([at for at, _ in ticks], texts, **theme.text(SMALL), **style)


def _draw_frame(ax: Axes, panel: PlanePanel, theme: Theme) -> None:
    slanted = {"rotation": 45, "ha": "right", "rotation_mode": "anchor"}
    width, height = inches(ax)
    label_axis(
        ax.xaxis,
        panel.x,
        theme,
        width / (_widest_tick(panel.x) + 0.45),
        **(slanted if _crowded(panel.x) else {}),
    )
    label_axis(ax.yaxis, panel.y, theme, height / 0.45)
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[:].set(color=theme.colour("muted"), linewidth=0.6)


def _widest_tick(axis: Axis) -> float:
    return max((text_width(text) for _, text in axis_ticks(axis)), default=0.0)


def _crowded(axis: Axis) -> bool:
    return axis.ticks is not None and _widest_tick(axis) * len(axis_ticks(axis)) > 4


def _draw_field(ax: Axes, field: PlaneField, theme: Theme, order: float) -> None:
    x = np.linspace(*field.x, field.values.shape[0])
    y = np.linspace(*field.y, field.values.shape[1])
    if field.scale is not None:
        style = {"alpha": field.opacity, "zorder": order}
        smoothing = "nearest" if field.cells else "bilinear"
        draw_image(ax, field.values.T, x, y, field.scale, theme, interpolation=smoothing, **style)
    draw_contours(ax, field.values.T, x, y, field.contours, theme, order)


def _even_odd_path(polygons: list[Floats]) -> Path:
    """One path in which nested polygons wind in turn one way and the other, so as to cut holes."""
    polygons = [polygon for polygon in polygons if len(polygon) > 2]
    lows = np.array([polygon.min(axis=0) for polygon in polygons])
    highs = np.array([polygon.max(axis=0) for polygon in polygons])
    paths = []
    for polygon, low, high in zip(polygons, lows, highs, strict=True):
        around = np.flatnonzero(((lows < low) & (highs > high)).all(axis=1))
        depth = sum(Path(polygons[other]).contains_point(polygon[0]) for other in around)
        x, y = (polygon - low).T
        anticlockwise = x @ np.roll(y, -1) > y @ np.roll(x, -1)
        ring = polygon if anticlockwise == (depth % 2 == 0) else polygon[::-1]
        paths.append(Path(np.vstack([ring, ring[:1]]), closed=True))
    return Path.make_compound_path(*paths)
