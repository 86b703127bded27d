"""The view of a `Normal` density or a mixture of them."""

from functools import cached_property
from typing import Any

from dirwidgets._types import Floats
from dirwidgets.euclidean.matrices import vector_text
from dirwidgets.inputs.options import as_count
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.clouds.axes import column_names
from dirwidgets.scenes.clouds.base import ChartView
from dirwidgets.scenes.clouds.chart import Subject
from dirwidgets.scenes.clouds.known_densities import components, known_axis
from dirwidgets.scenes.dots import MOST_DOTS
from dirwidgets.scenes.model import Axis, Control, Slider
from dirwidgets.scenes.sliders import build_up_stops


class KnownCloudView(ChartView):
    """A density that needs no estimating, with random draws from it on request."""

    draws = Checked("_check_draws", help="How many random draws to show.", default=0).tag(sync=True)

    def __init__(self, thing: Any, **options: Any) -> None:
        self.names = column_names(None, thing.dimension)
        self.set_trait("estimate", thing)
        super().__init__(thing, **options)

    def _check_draws(self, value: Any) -> int:
        return as_count(value, "draws", least=0, most=MOST_DOTS)

    @cached_property
    def _drawn(self) -> Floats:
        return self.estimate.sample(MOST_DOTS, rng=0)

    def _axis(self, column: int) -> Axis:
        return known_axis(self.estimate, column, self.names[column])

    def _subject(self) -> Subject:
        dots = self._drawn[: self.draws, self.shown] if self.draws else None
        return Subject(self._marginal(self.estimate), dots=dots, dots_legend="random draws")

    def _heading(self) -> tuple[str, str]:
        parts = components(self.estimate)
        if len(parts) > 1:
            return "Mixture", f"{len(parts)} normal densities"
        return "Normal density", f"mean {vector_text(parts[0].mean)}"

    def _controls(self) -> list[Control]:
        stops = [0, *build_up_stops(MOST_DOTS)]
        return [Slider("draws", "Random draws", 0, MOST_DOTS, stops=stops)]
