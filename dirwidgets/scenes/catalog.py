"""Which view shows which thing."""

from pkgutil import resolve_name
from typing import Any

import dirwidgets as dw
from dirwidgets.scenes.view import View

# Named by text, so that the first picture imports only the code that it needs.
_VIEWS = {
    "DirectionalKDE": "directions.density:DensityView",
    "VonMisesFisher": "directions.vmf:VmfView",
    "RotasymmetricKDE": "symmetry.view:SymmetryView",
    "RotasymmetricDensity": "symmetry.view:SymmetryView",
    "RotasymmetryTest": "symmetry.view:SymmetryView",
    "DirectionalRegression": "regression.surface:RegressionView",
    "GoodnessOfFit": "regression.trace:TraceView",
    "KDE": "clouds.density:CloudView",
    "Normal": "clouds.known:KnownCloudView",
    "ModalRegions": "populations.modal:ModalView",
    "SampleComparison": "populations.comparison:ComparisonView",
    "VariableImportance": "populations.importance:ImportanceView",
}


def choose_view(thing: Any) -> tuple[type[View], Any]:
    """The view class for `thing`, and the estimate to give it: the default one for raw data."""
    if isinstance(thing, dw.Directions):
        thing = dw.DirectionalKDE(thing)
    path = _view_path(thing)
    if path is None:
        return choose_view(dw.KDE(thing))
    view: type[View] = resolve_name(f"dirwidgets.scenes.{path}")
    return view.suited_to(thing), thing


def _view_path(thing: Any) -> str | None:
    if type(thing).__name__ == "Mixture":
        on_sphere = not _view_path(thing.components[0]).startswith("clouds")
        return "directions.known:KnownDensityView" if on_sphere else _VIEWS["Normal"]
    ours = (kind.__name__ for kind in type(thing).__mro__ if kind.__module__.startswith("dirwidgets"))
    return next((_VIEWS[name] for name in ours if name in _VIEWS), None)
