"""A box in space, on Matplotlib's three-dimensional axes."""

import numpy as np
from matplotlib.colors import to_rgb, to_rgba
from mpl_toolkits.mplot3d import Axes3D
from mpl_toolkits.mplot3d.art3d import Poly3DCollection

from dirwidgets._types import Floats
from dirwidgets.figures.marks import draw_marks
from dirwidgets.figures.plane import label_axis
from dirwidgets.figures.theme import Theme
from dirwidgets.scenes.model import SpacePanel, Surface

_LIGHT = np.array([0.1, -0.7, 0.7])


def draw_space(ax: Axes3D, panel: SpacePanel, theme: Theme) -> None:
    """Draw the panel's layers, in the scene's coordinates."""
    axes = panel.x, panel.y, panel.z
    spans = np.array([abs(axis.high - axis.low) for axis in axes])
    shape = spans / spans.max() if panel.equal else np.ones(3)
    surfaces = [layer for layer in panel.layers if isinstance(layer, Surface)]
    ax.computed_zorder = False
    if any(len(surface.triangles) for surface in surfaces):
        _draw_surfaces(ax, surfaces, shape / spans, theme)
    for index, layer in enumerate(panel.layers):
        draw_marks(ax, layer, theme, 3 + index / len(panel.layers))
    for target, axis in zip((ax.xaxis, ax.yaxis, ax.zaxis), axes, strict=True):
        label_axis(target, axis, theme)
        target.set_tick_params(pad=0)
        target.set_pane_color(to_rgba(theme.colour("muted"), 0.1))
        target.line.set(color=theme.colour("muted"), linewidth=0.6)
        target.labelpad = 2
    x, y, z = ((axis.low, axis.high) for axis in axes)
    ax.set(xlim=x, ylim=y, zlim=z, facecolor="none")
    ax.grid(False)
    ax.set_box_aspect(shape, zoom=0.98)
    ax.view_init(elev=22, azim=-58)


def _draw_surfaces(ax: Axes3D, surfaces: list[Surface], stretch: Floats, theme: Theme) -> None:
    """All surfaces as one collection, so that their triangles are sorted by depth together."""
    corners = [surface.positions[surface.triangles] for surface in surfaces]
    colours = []
    for surface, triangles in zip(surfaces, corners, strict=True):
        edges = (triangles[:, 1:] - triangles[:, :1]) * stretch
        normals = np.cross(edges[:, 0], edges[:, 1])
        lit = np.abs(normals @ _LIGHT) / np.maximum(np.linalg.norm(normals, axis=1), 1e-300)
        shaded = (0.65 + 0.45 * lit[:, None]) * to_rgb(theme.colour(surface.colour))
        colours.append(np.column_stack([shaded.clip(0, 1), np.full(len(lit), surface.opacity)]))
    mesh = Poly3DCollection(
        np.concatenate(corners),
        facecolors=np.concatenate(colours),
        linewidths=0,
        rasterized=True,
        zorder=2.9,
    )
    ax.add_collection3d(mesh)
