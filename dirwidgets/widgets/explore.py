"""The way in: a live widget for any density, estimator, result or sample."""

from functools import cache
from typing import Any

from dirwidgets.scenes.catalog import choose_view
from dirwidgets.scenes.view import View
from dirwidgets.widgets.widget import SceneWidget


def explore(thing: Any, **options: Any) -> SceneWidget:
    """Show a density, an estimator or a result as a live widget.

    Parameters
    ----------
    thing
        Any density, estimator or result of this package. Raw data, as `Directions`, an array or a
        frame, get the default estimate.
    **options
        Opening values of the widget's traits, such as `bandwidth`, `title` or `colormap`. A
        misspelt one raises an error that lists them all.

    Returns
    -------
    SceneWidget
        An ipywidget. Its traits follow the controls and can be set; `estimate` is what is on
        screen, and `selection` holds the chosen rows. ``to_html(path)`` saves it as a page.
    """
    view, thing = choose_view(thing, options)
    return widget_of(view, thing, **options)


def widget_of(view: type[View], thing: Any, **options: Any) -> SceneWidget:
    """The live widget for `thing` as a given class of view shows it."""
    widget = _widget_class(view)(thing, **options)
    widget.go_live()
    return widget


@cache
def _widget_class(view: type[View]) -> type[SceneWidget]:
    name = view.__name__.removesuffix("View") + "Widget"
    members = {"__doc__": view.__doc__, "__module__": __name__}
    return type(name, (view, SceneWidget), members)
