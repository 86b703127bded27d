"""A box in space, on Matplotlib's three-dimensional axes."""

import numpy as np
from matplotlib.colors import to_rgba
from mpl_toolkits.mplot3d import Axes3D

from dirwidgets.figures.marks import draw_marks
from dirwidgets.figures.plane import label_axis
from dirwidgets.figures.surfaces import Surfaces
from dirwidgets.figures.theme import Theme
from dirwidgets.scenes.model import SpacePanel, Surface


def draw_space(ax: Axes3D, panel: SpacePanel, theme: Theme) -> None:
    """Draw the panel's layers, in the scene's coordinates."""
    axes = panel.x, panel.y, panel.z
    spans = np.array([abs(axis.high - axis.low) for axis in axes])
    shape = spans / spans.max() if panel.equal else np.ones(3)
    surfaces = [layer for layer in panel.layers if isinstance(layer, Surface)]
    ax.computed_zorder = False
    if any(len(surface.triangles) for surface in surfaces):
        ax.add_artist(Surfaces(surfaces, shape / spans, theme)).set_zorder(2.9)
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
