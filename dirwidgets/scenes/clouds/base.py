"""What the views of estimated and of known densities in R^d share."""

from collections.abc import Sequence
from typing import Any

import traitlets

from dirwidgets.scenes.clouds.chart import Chart, Subject
from dirwidgets.scenes.clouds.columns import ColumnsView
from dirwidgets.scenes.clouds.in_plane import PlaneChart
from dirwidgets.scenes.clouds.in_space import SpaceChart
from dirwidgets.scenes.clouds.on_line import LineChart
from dirwidgets.scenes.model import Axis, Control, Note, Scene, Toggle

_CHARTS = {1: LineChart, 2: PlaneChart, 3: SpaceChart}
_BLURRED = Note("The finest features are too narrow for this view, and are drawn wider.")


class ChartView(ColumnsView):
    """A density of the chosen columns. Subclasses say which density, and what it is."""

    contours = traitlets.Bool(True, help="Whether to mark 50% and 95% of the mass.").tag(sync=True)
    log_scale = traitlets.Bool(help="Whether colours follow the log density.").tag(sync=True)
    gradient = traitlets.Bool(help="Whether to show the first derivative.").tag(sync=True)
    curvature = traitlets.Bool(help="Whether to show the second derivative.").tag(sync=True)

    _charted: tuple[tuple[str, ...], Chart] | None = None
    _cut: tuple[Any, tuple[str, ...], Any] | None = None

    def scene(self) -> Scene:
        return self._compose(refined=False)

    def refined_scene(self) -> Scene:
        return self._compose(refined=True)

    def summary(self) -> str:
        name, details = self._heading()
        peak = self._chart.describe_peak(self._subject().density)
        return f"{name} in {len(self.names)}-D: {details}; {peak}"

    def _axis(self, column: int) -> Axis:
        raise NotImplementedError

    def _subject(self) -> Subject:
        """What the present traits show. Its densities are the same objects until those change."""
        raise NotImplementedError

    def _heading(self) -> tuple[str, str]:
        """What the density is, and its particulars."""
        raise NotImplementedError

    def _controls(self) -> Sequence[Control]:
        return ()

    def _notes(self) -> Sequence[Note]:
        return ()

    @traitlets.default("log_scale")
    def _suits_logarithms(self) -> bool:
        """Whether half the mass would be lost in the palest eighth of a linear scale."""
        if len(self.columns) != 2:
            return False
        painting = self._chart.canvas(self._subject().density).paint(refined=True)
        return bool(painting.levels) and painting.peak > 8 * painting.levels[0]

    def _marginal(self, known: Any) -> Any:
        """A known density of all columns, in those shown: the same object until they change."""
        if self._cut is None or self._cut[0] is not known or self._cut[1] != self.columns:
            self._cut = known, self.columns, known.marginal(self.shown)
        return self._cut[2]

    @property
    def _chart(self) -> Chart:
        if self._charted is None or self._charted[0] != self.columns:
            kind: Any = _CHARTS[len(self.columns)]
            self._charted = self.columns, kind(self, [self._axis(each) for each in self.shown])
        return self._charted[1]

    def _compose(self, refined: bool) -> Scene:
        chart, subject = self._chart, self._subject()
        rows, draft = chart.rows(subject, refined)
        blurred = chart.canvas(subject.density).blurs(chart.limits)
        name, details = self._heading()
        if len(self.columns) < len(self.names):
            details += f"; {len(self.columns)} of {len(self.names)} columns"
        controls = [] if self.still else list(self._controls())
        if len(self.columns) < 3:
            controls += [Toggle("gradient", "Gradient"), Toggle("curvature", "Curvature")]
        controls += [Toggle("log_scale", "Log scale")] * (len(self.columns) == 2)
        return Scene(
            rows,
            title=self.title or name,
            subtitle=details,
            notes=[*self._notes(), *[_BLURRED] * blurred],
            controls=[*controls, *self.column_choices()],
            draft=draft,
        )
