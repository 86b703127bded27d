"""The figure of a density, an estimator or a result."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from dirwidgets.figures.draw import draw_scene
from dirwidgets.scenes.catalog import choose_view
from dirwidgets.scenes.model import (
    Panel,
    PlanePanel,
    PlaneWindow,
    Scene,
    SpherePanel,
    SphereWindow,
    Window,
)
from dirwidgets.scenes.view import View


def plot(thing: Any, ax: Axes | None = None, **options: Any) -> Figure:
    """Draw a Matplotlib figure of what :func:`explore` shows.

    Parameters
    ----------
    thing
        A density, an estimator or a result. ``Directions``, an array or a frame get the default
        estimate. A widget is drawn as it stands.
    ax : matplotlib.axes.Axes, optional
        Where to draw. A picture of several panels divides the space of these axes. By default
        there is a new figure, of which pyplot knows nothing.
    **options
        The traits of the widget for `thing`, such as ``bandwidth``, ``projection``, ``title``
        and ``colormap``.

    Returns
    -------
    matplotlib.figure.Figure
        Save it with ``savefig``, as PNG, SVG or PDF.

    Examples
    --------
    >>> import dirwidgets as dw
    >>> figure = dw.plot(dw.VonMisesFisher([0, 0, 1], 10), title="Around the pole")
    >>> figure.get_suptitle()
    'Around the pole'
    """
    if not isinstance(thing, View):
        view_class, estimate = choose_view(thing, options)
        view = view_class(estimate, **options)
        view.still = True
        return draw_scene(view.refined_scene(), ax)
    if options:
        raise TypeError(
            f"A widget is drawn as it stands, so {next(iter(options))!r} cannot be given here. "
            "Set that trait of the widget first, or plot its estimate."
        )
    scene = thing.refined_scene()
    rows = [[_as_seen(panel, scene, thing.windows) for panel in row] for row in scene.rows]
    return draw_scene(replace(scene, rows=rows), ax)


def _as_seen(panel: Panel, scene: Scene, windows: Mapping[str, Window]) -> Panel:
    """The panel, opening where the user has moved it or one that is linked to it."""
    linked = [each.key for row in scene.rows for each in row if each.link == panel.link != ""]
    window = next((windows[key] for key in (panel.key, *linked) if key in windows), None)
    if isinstance(panel, SpherePanel) and isinstance(window, SphereWindow):
        # The window reaches to the corners of the picture, and a panel's radius to its sides.
        radius = np.arcsin(np.sin(window.radius) / np.sqrt(2)) if window.radius < 1.5 else None
        return replace(panel, centre=np.array(window.centre), radius=radius)
    if isinstance(panel, PlanePanel) and isinstance(window, PlaneWindow):
        x = replace(panel.x, low=window.x[0], high=window.x[1])
        y = replace(panel.y, low=window.y[0], high=window.y[1]) if panel.zoom == "xy" else panel.y
        return replace(panel, x=x, y=y)
    return panel
