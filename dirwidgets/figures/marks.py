"""Dots, lines, text and fields, drawn at positions in the axes' own coordinates."""

from collections.abc import Sequence
from typing import Any

import contourpy
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import to_rgba
from matplotlib.image import AxesImage
from matplotlib.transforms import offset_copy

from dirwidgets._types import Floats
from dirwidgets.figures.theme import DASHES, PIXEL, SMALL, Theme
from dirwidgets.scenes.model import ColourScale, Contour, Labels, Layer, Lines, Points
from dirwidgets.scenes.polylines import join_lines, split_lines

# Beyond this many dots, a vector file is slow to open and no sharper to the eye.
_MOST_VECTOR_DOTS = 10_000
_COATS = 16
_ALIGNMENTS = {"start": "left", "middle": "center", "end": "right"}


def draw_marks(ax: Axes, layer: Layer, theme: Theme, order: float) -> None:
    """Draw a layer of points, lines or labels. Handles are for dragging, and are left out."""
    if isinstance(layer, Points):
        _draw_points(ax, layer, theme, order)
    elif isinstance(layer, Lines):
        _draw_lines(ax, layer, theme, order)
    elif isinstance(layer, Labels):
        _draw_labels(ax, layer, theme, order)


def line_style(line: Lines | Contour, theme: Theme) -> dict[str, Any]:
    """Arguments for a line, in the panel and in the legend."""
    width, opacity = (line.width, line.opacity) if isinstance(line, Lines) else (1.1, 0.9)
    return {
        "color": theme.colour(line.colour),
        "linewidth": width * PIXEL,
        "linestyle": DASHES if line.dashed else "-",
        "alpha": opacity,
    }


def draw_image(
    ax: Axes, values: Floats, x: Floats, y: Floats, scale: ColourScale, theme: Theme, **style: Any
) -> AxesImage:
    """Colour ``values[i, j]`` around (x[j], y[i]), where x and y are equally spaced."""
    half_x, half_y = (np.diff(steps[:2]).sum() / 2 or 0.5 for steps in (x, y))
    return ax.imshow(
        np.maximum(values, scale.low) if scale.log else values,
        extent=(x[0] - half_x, x[-1] + half_x, y[0] - half_y, y[-1] + half_y),
        origin="lower",
        aspect=ax.get_aspect(),
        **theme.mapping(scale),
        **style,
    )


def draw_contours(
    ax: Axes,
    values: Floats,
    x: Floats,
    y: Floats,
    contours: Sequence[Contour],
    theme: Theme,
    order: float,
) -> None:
    """Trace level lines through ``values[i, j]`` at (x[j], y[i])."""
    if not contours or min(values.shape) < 2:
        return
    tracer = contourpy.contour_generator(x, y, values, line_type="Separate")
    for contour in contours:
        lines: Any = tracer.lines(contour.level)
        ax.plot(*join_lines(lines).T, zorder=order, **line_style(contour, theme))


def _draw_points(ax: Axes, points: Points, theme: Theme, order: float) -> None:
    style: dict[str, Any] = {"color": theme.colour(points.colour), "linewidths": 0}
    if points.values is not None and points.scale is not None:
        # A dot the colour of the field beneath it shows only by its rim.
        rim = {"edgecolors": to_rgba(theme.colour("ink"), 0.5), "linewidths": 0.25}
        style = {"c": points.values, **theme.mapping(points.scale), **rim}
    if points.marker == "cross":
        style |= {"marker": "+", "linewidths": 1.2, "edgecolors": None}
    elif points.marker == "ring":
        style |= {"marker": "o", "linewidths": 1.0}
    if ax.name == "3d":
        style["depthshade"] = False
    style["s"] = np.square(points.size * PIXEL)
    dots = ax.scatter(
        *points.positions.T,
        alpha=points.opacity,
        zorder=order,
        rasterized=len(points.positions) > _MOST_VECTOR_DOTS,
        **style,
    )
    if points.marker == "ring":
        dots.set(facecolor="none", edgecolor=style.get("color"))


def _draw_lines(ax: Axes, lines: Lines, theme: Theme, order: float) -> None:
    if lines.opacity < 1 and ax.name != "3d":
        # Dealt into several coats, translucent strokes darken where they pile up, as in a rug.
        coat = np.cumsum(np.isnan(lines.positions[:, 0])) % _COATS
        coats = [lines.positions[coat == index] for index in np.unique(coat)]
        strokes = LineCollection(coats, **line_style(lines, theme))
        ax.add_collection(strokes, autolim=False).set_zorder(order)
    else:
        ax.plot(*lines.positions.T, zorder=order, **line_style(lines, theme))
    if not lines.arrows:
        return
    ends = np.array([line[-2:] for line in split_lines(lines.positions) if len(line) > 1])
    if not len(ends):
        return
    tails, tips = ends[:, 0], ends[:, 1]
    style: dict[str, Any] = {
        "color": theme.colour(lines.colour),
        "alpha": lines.opacity,
        "zorder": order,
    }
    if ax.name == "3d":
        ax.quiver(*tails.T, *(tips - tails).T, linewidth=lines.width * PIXEL, **style)
        return
    lengths = np.hypot(*(tips - tails).T)
    heading = (tips - tails)[lengths > 0] / lengths[lengths > 0, None]
    # Each arrow is as long as its head, five times the width of a shaft that the line supplies.
    width = (0.5 + 0.5 * lines.width) * PIXEL / 72
    head: dict[str, Any] = {"headwidth": 4, "headlength": 5, "headaxislength": 4.5, "width": width}
    head |= {"units": "inches", "scale_units": "inches", "scale": 1 / (5 * width)}
    ax.quiver(*tips[lengths > 0].T, *heading.T, angles="xy", pivot="tip", **head, **style)


def _draw_labels(ax: Axes, labels: Labels, theme: Theme, order: float) -> None:
    right, up = (shift * PIXEL for shift in labels.offset)
    moved = offset_copy(ax.transData, ax.get_figure(root=True), right, up, units="points")
    write: Any = ax.text  # takes two coordinates or three, as the axes do
    for position, text in zip(labels.positions, labels.texts, strict=True):
        if np.isfinite(position).all():
            write(
                *position,
                text,
                transform=moved,
                ha=_ALIGNMENTS[labels.anchor],
                va="center",
                zorder=order,
                path_effects=theme.halo(2.5),
                snap=False,  # or the strokes of an outlined E collapse
                **theme.text(SMALL, labels.colour),
            )
