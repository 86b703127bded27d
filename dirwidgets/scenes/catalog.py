"""Which view shows which thing."""

from pkgutil import resolve_name
from typing import Any

from dirwidgets.scenes.defaults import SAMPLE_OPTIONS, default_estimate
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


def choose_view(thing: Any, options: dict[str, Any] | None = None) -> tuple[type[View], Any]:
    """The view class for `thing`, and the estimate to give it: the default one for raw data.

    The options that describe raw data are taken out of `options`.
    """
    path = _view_path(thing)
    if path is None:
        given = {name: options.pop(name) for name in SAMPLE_OPTIONS if options and name in options}
        return choose_view(default_estimate(thing, **given))
    view: type[View] = resolve_name(f"dirwidgets.scenes.{path}")
    return view.suited_to(thing), thing


def _view_path(thing: Any) -> str | None:
    ours = [
        kind.__name__ for kind in type(thing).__mro__ if kind.__module__.startswith("dirwidgets")
    ]
    if "Mixture" in ours:
        in_space = _view_path(thing.components[0]) in (_VIEWS["Normal"], _VIEWS["KDE"])
        return _VIEWS["Normal"] if in_space else "directions.known:KnownDensityView"
    return next((_VIEWS[name] for name in ours if name in _VIEWS), None)
