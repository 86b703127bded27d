"""The view of a kernel density estimate in R^d."""

from functools import partial
from typing import Any

import numpy as np
import traitlets

from dirwidgets._types import Floats
from dirwidgets.euclidean.kde import KDE
from dirwidgets.euclidean.matrices import matrix_text
from dirwidgets.inputs.options import as_count
from dirwidgets.inputs.transforms import as_scales, rescaled
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.clouds.axes import column_axis, column_names
from dirwidgets.scenes.clouds.base import ChartView
from dirwidgets.scenes.clouds.chart import Subject, inside_lasso
from dirwidgets.scenes.clouds.facet import MOST_OUTLINED, Facet
from dirwidgets.scenes.clouds.grip import with_block
from dirwidgets.scenes.clouds.kernel import Kernel
from dirwidgets.scenes.clouds.known_densities import as_truth
from dirwidgets.scenes.clouds.matrix_view import MatrixView, overall_width
from dirwidgets.scenes.clouds.yardsticks import LOOKS, PRESETS, Yardsticks
from dirwidgets.scenes.dots import dots_legend
from dirwidgets.scenes.lasso import rows_where
from dirwidgets.scenes.model import Axis, Button, Control, MatrixEditor, Note, Toggle
from dirwidgets.scenes.sliders import build_up_slider
from dirwidgets.scenes.ticks import number_text

#: Samples up to this size open with their kernels drawn.
_FEW = 30
_LARGEST_EDITOR = 6


class CloudView(ChartView, MatrixView):
    """`estimate` is the KDE of the first `kernels` rows, at the present `bandwidth`."""

    kernels = Checked("_check_kernels", help="How many of the first rows are in the estimate.").tag(
        sync=True
    )
    points = traitlets.Bool(True, help="Whether to draw the observations.").tag(sync=True)
    outlines = traitlets.Bool(help="Whether to draw kernels on the observations.").tag(sync=True)
    ellipse = traitlets.Bool(True, help="Whether to draw the kernel by itself.").tag(sync=True)
    selectors = traitlets.Bool(help="Whether to run and draw all the selectors.").tag(sync=True)
    truth = Checked(
        "_check_truth", help="The true density, to judge the estimate by.", default=None
    )
    transform = traitlets.Any(read_only=True, help="'log' or 'arcsinh': the scale to smooth on.")
    cofactor = traitlets.Any(read_only=True, help="The width of arcsinh's linear part.")

    def __init__(self, thing: KDE, **options: Any) -> None:
        for name in ("transform", "cofactor"):
            self.set_trait(name, options.pop(name, None))
        self._scales = as_scales(self.transform, self.cofactor, {"the sample": thing.data})
        if any(scale.transform for scale in self._scales):
            bandwidth = options.get("bandwidth", thing.selector or "plugin")
            thing = KDE(rescaled(thing.data, self._scales), bandwidth)
        self._given = self._part = thing
        self.names = column_names(thing.data.names, thing.dimension)
        self._judge = Yardsticks(thing)
        self._facet: Facet | None = None
        self.kernels = len(thing.data)
        self.bandwidth = thing.H
        super().__init__(thing, **options)
        self._opening = self.bandwidth

    def as_matrix(self, bandwidth: Any) -> Floats:
        return self._given.with_bandwidth(bandwidth).H

    def dragged(self, name: str, index: int, position: Floats) -> None:
        stand, limits = self._shown_facet().stand, self._chart.limits
        block = stand.pulled(self._block(self.bandwidth), name, index, position, limits)
        self.bandwidth = with_block(self.bandwidth, self.shown, block)

    def clicked(self, panel: str, position: Floats) -> None:
        self._shown_facet().stand.move_to(position, self._chart.limits)

    def picked(self, name: str, index: int) -> None:
        if (matrix := self._judge.matrix(name)) is not None:
            self.bandwidth = matrix

    def pressed(self, action: str) -> None:
        if action in PRESETS:
            self.bandwidth = self._judge.best[1] * PRESETS[action][1] ** 2
        elif action == "clear":
            self.selection = []
        else:
            self.picked(action, 0)

    def lassoed(self, panel: str, loop: Floats) -> None:
        inside = partial(inside_lasso, columns=self.shown, loop=loop)
        self.selection = rows_where(self._part.data, inside) if len(loop) > 2 else []

    @traitlets.default("outlines")
    def _has_few_rows(self) -> bool:
        return len(self._given.data) <= _FEW

    def _check_kernels(self, value: Any) -> int:
        return as_count(value, "kernels", most=len(self._given.data))

    def _check_truth(self, truth: Any) -> Any:
        return None if truth is None else as_truth(truth, len(self.names))

    @traitlets.observe("truth")
    def _follow_truth(self, change: Any) -> None:
        self._judge = Yardsticks(self._given, self.truth)

    @traitlets.observe("bandwidth", "kernels")
    def _keep_estimate(self, change: Any) -> None:
        given = self._given
        if self.kernels != len(self._part.data):
            whole = self.kernels == len(given.data)
            self._part = given if whole else KDE(given.data.take(np.arange(self.kernels)), given.H)
        if self.trait_has_value("bandwidth"):
            same = np.array_equal(self.bandwidth, self._part.H)
            self.set_trait(
                "estimate", self._part if same else self._part.with_bandwidth(self.bandwidth)
            )

    def _block(self, matrix: Floats) -> Floats:
        return matrix[np.ix_(self.shown, self.shown)]

    def _axis(self, column: int) -> Axis:
        width = float(np.sqrt(self._opening[column, column]))
        return column_axis([self._given.data], column, width=width, scale=self._scales[column])

    def _shown_facet(self) -> Facet:
        facet, chart = self._facet, self._chart
        if facet is None or facet.chart is not chart:
            facet = self._facet = Facet(chart, self.shown, self._given, self._block(self._opening))
        return facet

    def _subject(self) -> Subject:
        facet = self._shown_facet()
        density, rows = facet.of(self._part, self.estimate)
        dots = rows.dots(self._chart.limits)
        crowded = self.selectors and len(self.columns) > 1  # the close-up takes the truth's place
        # On the line, the lone kernel is there to be dragged, and would only puzzle in a figure.
        drawn = self.ellipse and (len(self.columns) > 1 or self.selectors or not self.still)
        building = self.kernels < len(self._given.data) and self.kernels <= MOST_OUTLINED
        rivals = {name: self._block(matrix) for name, matrix in self._rivals().items()}
        return Subject(
            density,
            truth=None if self.truth is None or crowded else self._marginal(self.truth),
            dots=dots if self.points else None,
            dots_legend=dots_legend(len(dots), len(self._part.data)),
            chosen=rows.chosen(self.selection)[0] if self.selection else None,
            outlined=rows.outlined if self.outlines or building else None,
            kernel=Kernel(facet.stand, density.H, rivals, drawn, self.selectors),
        )

    def _rivals(self) -> dict[str, Floats]:
        """All selectors if they are asked for; else the best, once the user has left it behind."""
        if self.selectors:
            return self._judge.rivals()
        if np.allclose(self.bandwidth, self._opening, 1e-9, 0):
            return {}
        name, best = self._judge.best
        return {} if np.allclose(self.bandwidth, best, 1e-9, 0) else {name: best}

    def _heading(self) -> tuple[str, str]:
        sample, matrix = self._part.data, self.bandwidth
        count = round(sample.size) if sample.tallied else len(sample)
        weighted = "weighted " * (sample.weights is not None and not sample.tallied)
        first = "first " * (self._part is not self._given)
        details = f"{first}{count:,} {weighted}point{'s' * (count != 1)}, {_size_text(matrix)}"
        chooser = self._judge.name_of(matrix)
        return "Kernel density estimate", f"{details} ({LOOKS[chooser][0]})" if chooser else details

    def _notes(self) -> list[Note]:
        rows = self._shown_facet().of(self._part, self.estimate)[1]
        notes = [rows.chosen(self.selection)[1]] if self.selection else []
        notes += rows.stray_notes
        return [*notes, *self._judge.remarks.values()] if self.selectors else notes

    def _controls(self) -> list[Control]:
        name, best = self._judge.best
        count, gauge = len(self._given.data), self._judge.gauge(self.bandwidth)
        spread = 5 if len(self.names) > 2 else 10
        controls: list[Control] = [self.width_slider(LOOKS[name][0], best, spread=spread)]
        controls += [build_up_slider(self.kernels, count)] * (count > 1)
        controls += [gauge] if gauge else []
        controls += [MatrixEditor("bandwidth", "H")] * (1 < len(self.names) <= _LARGEST_EDITOR)
        if name != "given":
            controls += [Button(action, label) for action, (label, _) in PRESETS.items()]
        if self.selectors:
            others = (other for other in self._rivals() if other != name)
            controls += [Button(other, f"Use {LOOKS[other][0]}") for other in others]
        controls += [Button("clear", "Clear selection")] * bool(self.selection)
        toggles = {"selectors": "Selectors", "points": "Points", "outlines": "Kernels"}
        return controls + [Toggle(*toggle) for toggle in toggles.items()]


def _size_text(matrix: Floats) -> str:
    """A bandwidth, briefly enough for a subtitle."""
    if len(matrix) == 2:
        return f"H = {matrix_text(matrix)}"
    return f"{'h =' if len(matrix) == 1 else 'overall width'} {number_text(overall_width(matrix))}"
