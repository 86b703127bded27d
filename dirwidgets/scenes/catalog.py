"""Which view shows which thing."""

from pkgutil import resolve_name
from typing import Any

from dirwidgets.inference.mixture import Mixture
from dirwidgets.scenes.defaults import (
    GAUSSIAN_KDE,
    SAMPLE_OPTIONS,
    VONMISES_FISHER,
    class_paths,
    default_estimate,
)
from dirwidgets.scenes.view import View

# Named by text, so that the first picture imports only the code that it needs.
_VIEWS = {
    "sphere.kde:DirectionalKDE": "directions.density:DensityView",
    "sphere.vmf:VonMisesFisher": "directions.vmf:VmfView",
    "inference.mixture:Mixture": "directions.known:KnownDensityView",
    "sphere.symmetry.density:RotasymmetricDensity": "symmetry.view:SymmetryView",
    "sphere.symmetry.significance:RotasymmetryTest": "symmetry.view:SymmetryView",
    "sphere.regression.estimator:DirectionalRegression": "regression.surface:RegressionView",
    "inference.goodness_of_fit:GoodnessOfFit": "regression.trace:TraceView",
    "euclidean.kde:KDE": "clouds.density:CloudView",
    "euclidean.normal:Normal": "clouds.known:KnownCloudView",
    "euclidean.modal_regions:ModalRegions": "populations.modal:ModalView",
    "inference.comparison:SampleComparison": "populations.comparison:ComparisonView",
    "inference.importance:VariableImportance": "populations.importance:ImportanceView",
}

#: Each class that has a picture of its own, as ``module:name``.
SHOWN_CLASSES = (*(f"dirwidgets.{path}" for path in _VIEWS), GAUSSIAN_KDE, VONMISES_FISHER)


def choose_view(thing: Any, options: dict[str, Any] | None = None) -> tuple[type[View], Any]:
    """The view class for `thing`, and the estimate to give it: the default one for raw data.

    The options that describe raw data are taken out of `options`.
    """
    if isinstance(thing, Mixture) and not thing.directional:
        paths = [_VIEWS["euclidean.normal:Normal"]]
    else:
        kinds = (path.removeprefix("dirwidgets.") for path in class_paths(thing))
        paths = [_VIEWS[kind] for kind in kinds if kind in _VIEWS]
    if not paths:
        given = {name: options.pop(name) for name in SAMPLE_OPTIONS if options and name in options}
        return choose_view(default_estimate(thing, **given))
    view: type[View] = resolve_name(f"dirwidgets.scenes.{paths[0]}")
    return view.suited_to(thing), thing
