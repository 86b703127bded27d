"""The view of a regression on directions."""

from typing import Any

import numpy as np
import traitlets

from dirwidgets._types import Floats
from dirwidgets.inputs.directions import sphere_name
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.inputs.options import as_choice
from dirwidgets.inputs.points import as_direction
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.circle import CircleChart, Dial, circle_angles
from dirwidgets.scenes.model import Button, Choice, Control, Note, Panel, Scene, Toggle
from dirwidgets.scenes.regression.base import FIT, FitView
from dirwidgets.scenes.regression.probe import Probe
from dirwidgets.scenes.sliders import bandwidth_slider, bandwidth_text
from dirwidgets.scenes.ticks import number_text
from dirwidgets.sphere.regression.estimator import DEGREE_NAMES, DirectionalRegression

AROUND = "around"


class RegressionView(FitView):
    """The fitted surface. A click sets `probe`, which opens up the local fit at that place."""

    bandwidth = Checked("_check_bandwidth", help="h; 'cv' sets it by cross-validation.").tag(
        sync=True
    )
    degree = Checked("_check_degree", help="0 for a local constant, 1 for a plane.").tag(sync=True)
    probe = Checked("_check_probe", default=None, help="The direction whose local fit is shown.")

    def __init__(self, thing: DirectionalRegression, **options: Any) -> None:
        self._probe: Probe | None = None
        # The degree goes first, since cross-validation depends on it.
        super().__init__(thing, thing, **{"degree": thing.degree, "bandwidth": thing.h} | options)
        self._show(self.bandwidth, self.degree)
        if thing.q == 2 and self.probe is not None and self.centre is None:
            self.centre = self.probe

    def clicked(self, panel: str, position: Floats) -> None:
        on_circle = self._sample.q == 1
        self.probe = (
            unit_vectors(self._charts()[panel].angle_at(position)) if on_circle else position
        )

    def pressed(self, action: str) -> None:
        self.probe = None

    def summary(self) -> str:
        name, details = self._heading()
        if self._sample.q > 2:
            return f"{name}: {details}"
        fitted = self._fit.predict(self._few.points)
        span = f"from {number_text(fitted.min())} to {number_text(fitted.max())}"
        probe = self._current_probe()
        return f"{name}: {details}; fitted {span}" + (f". {probe.note().text}" if probe else "")

    @traitlets.default("bandwidth")
    def _given_bandwidth(self) -> float:
        return self._given.h

    @traitlets.default("degree")
    def _given_degree(self) -> int:
        return self._given.degree

    def _check_bandwidth(self, value: Any) -> float:
        return self._given.with_bandwidth(value, degree=self.degree).h

    def _check_degree(self, value: Any) -> int:
        return as_choice(value, "degree", DEGREE_NAMES)

    def _check_probe(self, value: Any) -> Any:
        """A unit vector, from `Directions`, a vector, or angles in the data's notation."""
        q = self._sample.q
        if value is None:
            return None
        if q > 2:
            raise ValueError(f"probe needs the circle or S², but the data lie on {sphere_name(q)}.")
        if q == 1 and np.ndim(value) == 0:
            value = unit_vectors(self._strip.coordinate.radians(np.asarray(value, dtype=float)))
        elif q == 2 and np.shape(value) == (2,) and self._sample.notation.coordinates:
            value = self._read_centre(value)
        return tuple(as_direction(value, q, "probe").tolist())

    @traitlets.observe("bandwidth", "degree")
    def _keep_estimate(self, _: Any) -> None:
        self._show(self.bandwidth, self.degree)

    def _current_probe(self) -> Probe | None:
        if self.probe is None:
            return None
        known = self._probe
        if known is None or known.fit is not self._fit or tuple(known.place) != self.probe:
            self._probe = Probe.at(self._fit, np.array(self.probe))
        return self._probe

    def _heading(self) -> tuple[str, str]:
        name = f"{DEGREE_NAMES[self.degree].capitalize()} fit of {self._given.response_name}"
        rows = f"{len(self._sample):,} rows on {sphere_name(self._sample.q)}"
        return name, f"{rows}, {bandwidth_text(self.bandwidth, self._sample.notation)}"

    def _charts(self) -> dict[str, CircleChart]:
        strip = self._strip
        return {AROUND: Dial(strip.notation, strip.low, strip.high, strip.label), FIT: strip}

    def _on_circle(self, probe: Probe | None) -> tuple[list[list[Panel]], bool]:
        angles, (directions, responses) = self._angles(), self._dots
        fitted = self._fit.surface(unit_vectors(angles))
        panels: list[Panel] = []
        for key, chart in self._charts().items():
            dots, curve = (
                np.where((values >= chart.low) & (values <= chart.high), values, np.nan)
                for values in (responses, fitted)
            )
            layers = self._coloured_dots(chart.place(circle_angles(directions), dots))
            layers.append(chart.curve(angles, curve, width=2.5, legend="fit"))
            layers += probe.on_chart(chart) if probe and key == FIT else []
            panels.append(chart.panel(key, layers, width=1.5 if key == FIT else 1, clickable=True))
        return [panels] + ([[probe.weights_panel()]] if probe else []), bool(np.isnan(fitted).any())

    def _compose(self, refined: bool) -> Scene:
        q, probe = self._sample.q, self._current_probe()
        rows: list[list[Panel]]
        draft = masked = False
        if q == 1:
            rows, masked = self._on_circle(probe)
        elif q == 2:
            layers, draft = self._sphere_layers(self.sphere_window(FIT), refined)
            layers += probe.on_sphere() if probe else []
            rows = [[*self.sphere_panels(FIT, layers, clickable=True, lasso=True)]]
            masked = bool(np.isnan(self._surface.grid()).any())
            if probe:
                rows[0].append(probe.close_up())
        else:
            labels = "predicted from the other rows", self._given.response_name
            rows = [[self._agreement(FIT, self._fit, labels)]]
        notes = [probe.note()] if probe else []
        notes += [Note("The fit is left out where the data are too scarce for it.")] * masked
        name, details = self._heading()
        return Scene(
            rows,
            title=self.title or name,
            subtitle=details,
            notes=notes + self._selection_notes(),
            controls=self._controls(),
            draft=draft,
        )

    def _controls(self) -> list[Control]:
        given, q = self._given, self._sample.q
        marks, text = (
            {"CV" if given.selector else "given": given.h},
            bandwidth_text(self.bandwidth, self._sample.notation),
        )
        controls: list[Control] = [bandwidth_slider(self.bandwidth, marks, text=text, most=2)]
        if q <= 10 or given.degree:  # a plane in high dimension takes too long to follow a click
            controls.append(Choice("degree", "Local fit", [(0, "Constant"), (1, "Linear")]))
        controls += [Toggle("points", "Points")] * (q <= 2) + [self.projection_choice()] * (q == 2)
        if self.probe is not None:
            controls.append(Button("close", "Close the local fit"))
        return controls
