"""The view of a known density, such as a mixture."""

from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.options import as_count
from dirwidgets.inputs.sample import DirectionalSample, as_directional_sample
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.directions.base import DirectionsView
from dirwidgets.scenes.directions.portrait import Subject
from dirwidgets.scenes.dots import MOST_DOTS
from dirwidgets.scenes.fields import feature_width
from dirwidgets.scenes.model import Control, Slider
from dirwidgets.scenes.sliders import build_up_stops


def typical_sample(density: Any) -> DirectionalSample:
    """Enough draws to show where a density lies, the same every time."""
    return as_directional_sample(density.sample(600, rng=0))


class KnownDensityView(DirectionsView):
    """A density that needs no estimating, with random draws from it on request."""

    draws = Checked("_check_draws", default=0, help="How many random draws to show.").tag(sync=True)

    def __init__(self, thing: Any, **options: Any) -> None:
        self._given = thing
        self._drawn: tuple[Any, Floats] | None = None
        # A density that is not needle-thin is shown on the whole sphere, where its size means more.
        width = feature_width(thing)
        super().__init__(
            thing, typical_sample(thing), np.pi if width > 0.03 else 2 * width, **options
        )

    def _check_draws(self, value: Any) -> int:
        return as_count(value, "draws", least=0, most=MOST_DOTS)

    def _density(self) -> Any:
        return self._given

    def _subject(self) -> Subject:
        density = self._density()
        if not self.draws:
            return Subject(density)
        if self._drawn is None or self._drawn[0] is not density:
            self._drawn = density, np.asarray(density.sample(MOST_DOTS, rng=0))
        return Subject(density, dots=self._drawn[1][: self.draws], dots_legend="random draws")

    def _heading(self) -> tuple[str, str]:
        count = len(self._given.components)
        return "Mixture", f"{count} von Mises–Fisher {'density' if count == 1 else 'densities'}"

    def _controls(self) -> list[Control]:
        stops = [0, *build_up_stops(MOST_DOTS)]
        return [Slider("draws", "Random draws", 0, MOST_DOTS, stops=stops)] * (self._q <= 2)
