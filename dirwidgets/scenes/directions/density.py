"""The view of a kernel density estimate of directions."""

from functools import cached_property
from typing import Any

import numpy as np
import traitlets

from dirwidgets._types import Floats
from dirwidgets.inputs.directions import direction_noun, sphere_name
from dirwidgets.inputs.options import as_count
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.directions.base import DirectionsView
from dirwidgets.scenes.directions.portrait import Subject, estimate_from
from dirwidgets.scenes.dots import MOST_DOTS, dots_legend
from dirwidgets.scenes.lasso import selected, selection_note
from dirwidgets.scenes.model import Control, Note, Toggle
from dirwidgets.scenes.sliders import bandwidth_slider, bandwidth_text, build_up_slider
from dirwidgets.sphere.kde import DirectionalKDE

#: Up to this many kernels are drawn one by one while the estimate is built up.
_MOST_KERNELS_DRAWN = 50


class DensityView(DirectionsView):
    """`estimate` is the KDE of the first `kernels` rows, at the present `bandwidth`."""

    bandwidth = Checked(
        "_check_bandwidth", help="h; a selector's name sets it to that choice."
    ).tag(sync=True)
    kernels = Checked("_check_kernels", help="How many of the first rows are in the estimate.").tag(
        sync=True
    )
    points = traitlets.Bool(help="Whether to draw the observations.").tag(sync=True)
    truth = Checked("_check_truth", default=None, help="A density to show beside the estimate.")

    def __init__(self, thing: DirectionalKDE, **options: Any) -> None:
        self._given, self._sample = thing, thing.data
        self._part = self._shown = thing
        self._dots: tuple[Any, Floats] | None = None
        self._chosen: tuple[list[int], Floats, Note] | None = None
        super().__init__(thing, self._sample, 3 * thing.width, **options)

    def lassoed(self, panel: str, loop: Floats) -> None:
        self.selection = self._portrait.rows_inside(self._density().data, panel, loop)

    @traitlets.default("bandwidth")
    def _given_bandwidth(self) -> float:
        return self._given.h

    @traitlets.default("points")
    def _has_room_for_dots(self) -> bool:
        return self._has_room_for_ink()

    @traitlets.default("kernels")
    def _all_kernels(self) -> int:
        return len(self._sample)

    def _check_bandwidth(self, value: Any) -> float:
        return self._given.with_bandwidth(value).h

    def _check_kernels(self, value: Any) -> int:
        return as_count(value, "kernels", most=len(self._sample))

    def _check_truth(self, truth: Any) -> Any:
        if truth is not None:
            if not hasattr(truth, "logpdf"):
                raise TypeError(
                    "truth must be a density, such as a VonMisesFisher or a Mixture, "
                    f"but is a {type(truth).__name__}."
                )
            q = truth.q if hasattr(truth, "q") else truth.dimension - 1
            if q != self._q:
                raise ValueError(
                    f"truth lies on {sphere_name(q)}, but the data on {sphere_name(self._q)}. "
                    "Give the density that the data were drawn from."
                )
        return truth

    @traitlets.observe("bandwidth", "kernels")
    def _keep_estimate(self, _: Any) -> None:
        self.set_trait("estimate", self._density())

    def _density(self) -> DirectionalKDE:
        if self.kernels != len(self._part.data):
            whole = self.kernels == len(self._sample)
            self._part = self._given if whole else estimate_from(self._given, range(self.kernels))
            self._shown = self._part
        if self._shown.h != self.bandwidth:
            self._shown = self._part.with_bandwidth(self.bandwidth)
        return self._shown

    def _subject(self) -> Subject:
        density = self._density()
        sample = density.data
        if self._dots is None or self._dots[0] is not self._part:
            self._dots = self._part, sample.thinned(MOST_DOTS).points
        dots = self._dots[1]
        building = len(sample) < len(self._sample) and len(sample) <= _MOST_KERNELS_DRAWN
        return Subject(
            density,
            truth=self.truth,
            dots=dots if self.points else None,
            dots_legend=dots_legend(dots.shape[0], len(sample)),
            chosen=self._selected()[0] if self.selection else None,
            kernels=sample if building else None,
            lasso=True,
        )

    def _selected(self) -> tuple[Floats, Note]:
        """Some of the selected points, to draw, and the note on their share."""
        if self._chosen is None or self._chosen[0] is not self.selection:
            index = np.flatnonzero(selected(self._sample, self.selection))
            few = index[:: len(index) // MOST_DOTS + 1]
            points = self._sample.take(few).points if len(few) else np.empty((0, self._q + 1))
            self._chosen = self.selection, points, selection_note(self._sample, self.selection)
        return self._chosen[1:]

    def _heading(self) -> tuple[str, str]:
        sample = self._density().data
        count = round(sample.size) if sample.tallied else len(sample)
        noun = direction_noun(count, sample.axial)
        weighted = "weighted " * (sample.weights is not None and not sample.tallied)
        details = (
            f"{count:,} {weighted}{noun}, {bandwidth_text(self.bandwidth, self._sample.notation)}"
        )
        return "Kernel density estimate", details

    def _notes(self) -> list[Note]:
        return [self._selected()[1]] if self.selection else []

    @cached_property
    def _marks(self) -> dict[str, float]:
        given = self._given
        if given.selector is not None:
            return {given.selector.upper(): given.h}
        if self.still:
            return {"given": given.h}
        try:
            return {"SCV": given.with_bandwidth("scv").h, "given": given.h}
        except ValueError:  # too few distinct directions to choose from
            return {"given": given.h}

    def _controls(self) -> list[Control]:
        text = bandwidth_text(self.bandwidth, self._sample.notation)
        controls: list[Control] = [
            bandwidth_slider(
                self.bandwidth, self._marks, text=text, least=self.outlook.radius or 0.5, most=2
            )
        ]
        if self._q <= 2:
            controls += [build_up_slider(self.kernels, len(self._sample))] * (len(self._sample) > 1)
            controls.append(Toggle("points", "Points"))
        return controls
