"""The view of a goodness-of-fit test: the significance trace, and what lies behind each point."""

from dataclasses import replace
from typing import Any

import numpy as np
import traitlets

from dirwidgets._types import Floats
from dirwidgets.inference.goodness_of_fit import GoodnessOfFit
from dirwidgets.inputs.directions import sphere_name
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.inputs.options import as_positive
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.circle import Strip, circle_angles
from dirwidgets.scenes.model import (
    Areas,
    Axis,
    ColourScale,
    Contour,
    Control,
    Layer,
    Lines,
    Note,
    Panel,
    PlanePanel,
    Points,
    Readout,
    Scene,
    Slider,
    Toggle,
)
from dirwidgets.scenes.polylines import join_lines
from dirwidgets.scenes.regression.base import FIT, FitView, padded_range
from dirwidgets.scenes.regression.misfit import LABEL, Misfits
from dirwidgets.scenes.sliders import bandwidth_text
from dirwidgets.scenes.ticks import axis_ticks, number_text
from dirwidgets.sphere.regression.estimator import DEGREE_NAMES, DirectionalRegression

TRACE, MISFIT = "trace", "misfit"
_LEVEL = 0.05
_BARS = 40


class TraceView(FitView):
    """`estimate` is the regression at the chosen `bandwidth`, which is one of the test's."""

    bandwidth = Checked("_check_bandwidth", help="h; it moves to the nearest one tested.").tag(
        sync=True
    )

    def __init__(self, thing: GoodnessOfFit, **options: Any) -> None:
        self._result, self._misfits = thing, Misfits(thing)
        self._order = np.argsort(thing.bandwidths)
        # Open where the data stand out most; among equal p-values, on the middle one.
        lowest = self._order[thing.pvalues[self._order] == thing.pvalues.min()]
        h = float(thing.bandwidths[lowest[(len(lowest) - 1) // 2]])
        responses: Any = {thing.response_name: thing.data.companions["y"]}
        fit = DirectionalRegression(thing.data, responses, h, degree=thing.degree)
        super().__init__(thing, fit, **options)
        self._show(self.bandwidth, thing.degree)

    def picked(self, name: str, index: int) -> None:
        if name == TRACE:
            self.bandwidth = self._result.bandwidths[self._order[index]]
        else:
            super().picked(name, index)

    def clicked(self, panel: str, position: Floats) -> None:
        self.bandwidth = np.exp(position[0])

    def summary(self) -> str:
        name, details = self._heading()
        chosen = f"at h = {self.bandwidth:.2g}, p = {self._result.pvalues[self._index]:.2g}"
        return f"{name}: {details}; overall p = {self._result.pvalue:.2g}; {chosen}"

    @traitlets.default("bandwidth")
    def _opening_bandwidth(self) -> float:
        return self._given.h

    def _check_bandwidth(self, value: Any) -> float:
        tested = self._result.bandwidths
        return float(tested[np.abs(np.log(tested / as_positive(value, "bandwidth"))).argmin()])

    @traitlets.observe("bandwidth")
    def _keep_estimate(self, _: Any) -> None:
        self._show(self.bandwidth, self._result.degree)

    @property
    def _index(self) -> int:
        return int(np.argmax(self._result.bandwidths == self.bandwidth))

    def _heading(self) -> tuple[str, str]:
        result = self._result
        groups = f" in {result.n_groups:,} groups" * (result.n_groups < len(self._sample))
        rows = f"{len(self._sample):,} rows{groups} on {sphere_name(self._sample.q)}"
        details = f"{rows}, {DEGREE_NAMES[result.degree]}, {len(result.resampled):,} resamples"
        return f"Test of the {result.model}", details

    def _compose(self, refined: bool) -> Scene:
        result, q, draft = self._result, self._sample.q, False
        lower: list[Panel]
        if q == 1:
            lower = self._on_circle()
        elif q == 2:
            lower, draft = self._on_sphere(refined)
        else:
            smooth = self._misfits.smooth.with_bandwidth(self.bandwidth)
            labels = "smoothed residual of the other rows", "residual"
            lower = [self._agreement(MISFIT, smooth, labels, "Do neighbours miss the same way?")]
        stops = np.unique(result.bandwidths).tolist()
        text = bandwidth_text(self.bandwidth, self._sample.notation)
        slider = Slider("bandwidth", "Bandwidth", stops[0], stops[-1], stops=stops, text=text)
        controls: list[Control] = [slider] * (len(stops) > 1)
        controls += [Toggle("points", "Points")] * (q <= 2)
        controls += [self.projection_choice()] * (q == 2)
        name, details = self._heading()
        return Scene(
            [[self._trace(), self._bootstrap()], lower],
            title=self.title or name,
            subtitle=details,
            notes=[self._verdict(), *self._selection_notes()],
            controls=controls,
            draft=draft,
        )

    def _verdict(self) -> Note:
        result = self._result
        overall = f"Overall p = {result.pvalue:.2g}"
        if len(result.bandwidths) > 1:
            overall += f", allowing for all {len(result.bandwidths)} bandwidths"
        if result.pvalue <= _LEVEL:
            return Note(f"{overall}: the {result.model} is rejected at 5%.", "warning")
        return Note(f"{overall}: no evidence at 5% against the {result.model}.")

    def _trace(self) -> PlanePanel:
        result = self._result
        positions = np.log(np.column_stack([result.bandwidths, result.pvalues]))
        span, ordered = padded_range(positions[:, 0], 0.07), positions[self._order]
        readouts = [
            Readout("h", result.bandwidths[self._order]),
            Readout("p", result.pvalues[self._order]),
            Readout("neighbours", result.neighbours[self._order]),
        ]
        level = np.column_stack([span, np.log([_LEVEL] * 2)])
        layers: list[Layer] = [
            Lines(level, colour="muted", dashed=True, legend="5% level"),
            Lines(ordered, colour="blue", width=2.0, readouts=readouts),
            Points(ordered, colour="blue", size=7, name=TRACE),
            Points(positions[[self._index]], colour="red", size=15, marker="ring"),
        ]
        heights = padded_range(np.log([min(1 / (len(result.resampled) + 1), _LEVEL), 1]), 0.07)
        return PlanePanel(
            TRACE,
            layers,
            x=Axis(*span, "bandwidth h", transform="log"),
            y=Axis(*heights, "p-value", transform="log"),
            title="Significance trace",
            aspect=1.8,
            clickable=True,
        )

    def _bootstrap(self) -> PlanePanel:
        """A histogram, on a log scale if the observed statistic would crush it against the edge."""
        index = self._index
        values = np.append(self._result.resampled[:, index], self._result.statistics[index])
        log = bool(values.min() > 0 and values[-1] > 1.5 * values[:-1].max())
        values = np.log(values) if log else values
        counts, edges = np.histogram(values[:-1], _BARS, padded_range(values[:-1], 0))
        sides = np.column_stack([edges[:-1], edges[:-1], edges[1:], edges[1:]])
        bars = np.stack([sides, counts[:, np.newaxis] * [0, 1, 1, 0]], axis=-1)[counts > 0]
        axis = Axis(*padded_range(values), "statistic T", transform="log" if log else None)
        top = 1.08 * counts.max()
        observed = np.array([[values[-1], 0], [values[-1], top]])
        layers: list[Layer] = [
            Areas(join_lines(bars), opacity=0.55, legend="resamples of the model"),
            Lines(observed, colour="red", width=2.5, legend="the data"),
        ]
        return PlanePanel(
            "bootstrap",
            layers,
            x=replace(axis, ticks=axis_ticks(axis, 5)) if log else axis,
            y=Axis(0, top, "resamples"),
            title=f"At h = {number_text(self.bandwidth)}, p = {self._result.pvalues[index]:.2g}",
            aspect=1.8,
        )

    def _on_sphere(self, refined: bool) -> tuple[list[Panel], bool]:
        window, (surface, extent) = self.sphere_window(FIT, MISFIT), self._misfits.at(self._index)
        layers, draft = self._sphere_layers(window, refined)
        scale = ColourScale(-extent, extent, label=LABEL, colormap="diverging")
        contours = [
            Contour(3, legend="3 above the model"),
            Contour(-3, legend="3 below", dashed=True),
        ]
        field, rough = surface.field(scale, window, refined, contours=contours)
        shared: dict[str, Any] = {"link": FIT, "lasso": True}
        return [
            *self.sphere_panels(FIT, layers, title="Local fit", **shared),
            *self.sphere_panels(MISFIT, [field], title="Where the model fails", **shared),
        ], draft or rough

    def _on_circle(self) -> list[Panel]:
        strip, angles, (directions, responses) = self._strip, self._angles(), self._dots
        points, (surface, extent) = unit_vectors(angles), self._misfits.at(self._index)
        fitted = self._fit.surface(points)
        null = fitted - self._misfits.smooth.with_bandwidth(self.bandwidth).surface(points)
        layers = self._coloured_dots(strip.place(circle_angles(directions), responses))
        layers += [
            strip.curve(angles, null, colour="red", dashed=True, legend="model, smoothed alike"),
            strip.curve(angles, fitted, width=2.5, legend="local fit"),
        ]
        chart, misfit = (
            Strip(strip.notation, -extent, extent, LABEL, strip.arc),
            surface.function(points),
        )
        shapes: list[Layer] = [
            chart.band(angles, -2, np.full(len(angles), 2), colour="muted", legend="within chance"),
            chart.curve(angles, misfit, colour="orange"),
        ]
        return [
            strip.panel(FIT, layers, title="Local fit", aspect=1.8),
            chart.panel(MISFIT, shapes, title="Where the model fails", aspect=1.8),
        ]
