"""The von Mises–Fisher density, with a mean to drag and a concentration to slide."""

from dataclasses import replace
from typing import Any

import numpy as np
import traitlets

from dirwidgets._types import Floats
from dirwidgets.inputs.directions import Directions
from dirwidgets.inputs.options import as_positive
from dirwidgets.inputs.points import as_direction
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.directions.beyond import SlicePortrait
from dirwidgets.scenes.directions.known import KnownDensityView, typical_sample
from dirwidgets.scenes.directions.portrait import Subject
from dirwidgets.scenes.fields import MASSES
from dirwidgets.scenes.model import Control, Note, Slider
from dirwidgets.scenes.ticks import number_text
from dirwidgets.sphere.vmf import VonMisesFisher


class VmfView(KnownDensityView):
    """`estimate` is the density for the present `mean` and `kappa`."""

    mean = Checked(
        "_check_mean", help="The mean: set it as a vector or Directions; it reads as Directions."
    )
    kappa = Checked("_check_kappa", help="The concentration.").tag(sync=True)

    def __init__(self, thing: VonMisesFisher, **options: Any) -> None:
        mean = as_direction(options.pop("mean", thing.mean), thing.q, "mean")
        thing = VonMisesFisher(thing.mean.like(mean), options.pop("kappa", thing.kappa))
        self._shown = thing, thing.mean
        super().__init__(thing, **options)
        self.outlook = replace(self.outlook, centre=mean)

    def dragged(self, name: str, index: int, position: Floats) -> None:
        self.mean = self._portrait.direction_at(name, position)

    @traitlets.default("mean")
    def _given_mean(self) -> Directions:
        return self._given.mean

    @traitlets.default("kappa")
    def _given_kappa(self) -> float:
        return self._given.kappa

    def _check_mean(self, value: Any) -> Directions:
        return self._given.mean.like(as_direction(value, self._q, "mean"))

    def _check_kappa(self, value: Any) -> float:
        return as_positive(value, "kappa", zero=True)

    @traitlets.observe("mean", "kappa")
    def _keep_estimate(self, _: Any) -> None:
        if self._q > 2:  # there the random draws are the picture
            self._portrait = SlicePortrait(self, typical_sample(self._density()))
        self.set_trait("estimate", self._density())

    def _density(self) -> VonMisesFisher:
        density, mean = self._shown
        if mean is not self.mean or density.kappa != self.kappa:
            self._shown = VonMisesFisher(self.mean, self.kappa), self.mean
        return self._shown[0]

    def _subject(self) -> Subject:
        return replace(super()._subject(), handle=self._density().mean_vector)

    def _heading(self) -> tuple[str, str]:
        details = f"mean {self.mean.describe()}, κ = {number_text(self.kappa)}"
        return "Von Mises–Fisher density", details

    def _notes(self) -> list[Note]:
        half, most = (number_text(np.degrees(self._density().radius(mass))) for mass in MASSES)
        return [Note(f"50% of the mass lies within {half}° of the mean, and 95% within {most}°.")]

    def _controls(self) -> list[Control]:
        high = max(500.0 * self._q, 10 * self._given.kappa, self.kappa)
        low = min(max(0.1, high / 1e4), self.kappa or 0.1)
        text = f"κ = {number_text(self.kappa)}"
        slider = Slider("kappa", "Concentration", low, high, log=True, text=text)
        return [slider, *super()._controls()]
