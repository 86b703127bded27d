"""A density of one column, as a curve over its kernels and a rug."""

from dataclasses import replace
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.sample import Sample
from dirwidgets.scenes.clouds.canvas import Painting
from dirwidgets.scenes.clouds.chart import KEY, TRUTH_KEY, Chart, Rows, Subject
from dirwidgets.scenes.clouds.curves import area_under, curve, line_panel, mass_areas, rug
from dirwidgets.scenes.model import Axis, Layer, Lines, Panel, PlanePanel
from dirwidgets.scenes.polylines import join_lines

#: The traits that add a derivative's panel, with its order and its label.
_DERIVATIVES = {"gradient": (1, "slope"), "curvature": (2, "curvature")}


class LineChart(Chart):
    """The truth is dashed in the same panel; derivatives have panels of their own."""

    _ceiling = 0.0

    def rows(self, subject: Subject, refined: bool) -> tuple[Rows, bool]:
        paintings = self.paintings(subject, refined)
        painting, axis = paintings[KEY], self.axes[0]
        x, top = painting.axes[0], self._steady(max(each.peak for each in paintings.values()))
        layers: list[Layer] = []
        if self.view.contours:
            layers += mass_areas(x, painting.values, painting.levels)
        if subject.outlined is not None:
            layers.append(_kernels(subject.outlined, subject.density.H))
        if truth := paintings.get(TRUTH_KEY):
            style: dict[str, Any] = {
                "colour": "ink",
                "width": 1.2,
                "dashed": True,
                "legend": "truth",
            }
            layers.append(curve(truth.axes[0], truth.values, axis, **style))
        layers.append(curve(x, painting.values, axis, legend="estimate" if truth else ""))
        if subject.dots is not None:
            layers.append(rug(subject.dots[:, 0], top, legend=subject.dots_legend))
        if subject.chosen is not None:
            layers.append(rug(subject.chosen[:, 0], top, colour="red", legend="selected"))
        if subject.kernel is not None:
            layers += subject.kernel.bumps(self.limits, 0.86 * top, 0.16 * top)
        held = subject.kernel is not None
        panels: list[Panel] = [line_panel(KEY, layers, axis, top, link=KEY, lasso=held)]
        for trait in _DERIVATIVES:
            panels += (
                [self._derivative(subject, painting, trait)] if getattr(self.view, trait) else []
            )
        if len(panels) > 1:
            panels[0] = replace(panels[0], aspect=2.8)
        return [[panel] for panel in panels], any(each.draft for each in paintings.values())

    def _steady(self, peak: float) -> float:
        """The top of the chart. It moves only when it must, so the curve is seen to flatten."""
        if not peak <= self._ceiling <= 3 * peak:
            self._ceiling = 1.12 * peak
        return self._ceiling

    def _derivative(self, subject: Subject, painting: Painting, trait: str) -> PlanePanel:
        order, label = _DERIVATIVES[trait]
        x, axis = painting.axes[0], self.axes[0]
        values = self.canvas(subject.density).derivative(painting, order)[:, 0]
        layers: list[Layer] = [
            area_under(x, values, values > 0, colour="orange"),
            area_under(x, values, values < 0, colour="blue"),
            curve(x, values, axis, label, colour="ink", width=1.2),
        ]
        reach = 1.08 * float(np.abs(values).max()) or 1.0
        height = Axis(-reach, reach, label)
        return PlanePanel(trait, layers, x=axis, y=height, zoom="x", aspect=5.0, link=KEY)


def _kernels(sample: Sample, matrix: Floats) -> Lines:
    """Each observation's share of the estimate."""
    z, h = np.linspace(-3.5, 3.5, 57), np.sqrt(matrix[0, 0])
    heights = np.outer(sample.shares, np.exp(-0.5 * z**2) / (np.sqrt(2 * np.pi) * h))
    bumps = np.stack([sample.points + h * z, heights], axis=-1)
    return Lines(join_lines(bumps), colour="orange", width=1.0, legend="kernels")
