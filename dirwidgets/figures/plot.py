"""The figure of a density, an estimator or a result."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from dirwidgets.figures.draw import draw_scene
from dirwidgets.scenes.catalog import choose_view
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
    return draw_scene(thing.refined_scene(), ax)
