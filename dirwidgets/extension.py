"""``%load_ext dirwidgets``: estimates and results display as live widgets."""

from pkgutil import resolve_name
from typing import Any

from dirwidgets.scenes.catalog import SHOWN_CLASSES
from dirwidgets.widgets.explore import explore


def load_ipython_extension(shell: Any) -> None:
    """Display our densities, estimators and results, and two of SciPy's, through `explore`."""
    for path in SHOWN_CLASSES:
        shell.display_formatter.mimebundle_formatter.for_type_by_name(*path.split(":"), _as_widget)


def unload_ipython_extension(shell: Any) -> None:
    """Display them as text again."""
    for path in SHOWN_CLASSES:
        shell.display_formatter.mimebundle_formatter.pop(resolve_name(path), None)


def _as_widget(thing: Any) -> Any:
    return explore(thing)._repr_mimebundle_()
