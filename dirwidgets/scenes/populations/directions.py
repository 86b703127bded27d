"""Two samples of directions side by side, with the regions where each is denser."""

from functools import cached_property
from typing import Any, cast

import numpy as np
import traitlets

from dirwidgets._types import Floats
from dirwidgets.inference.comparison import SampleComparison
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.circle import TURN, Dial, circle_angles
from dirwidgets.scenes.dots import MOST_DOTS, both_ends, sample_dots
from dirwidgets.scenes.fields import (
    Sketcher,
    density_scale,
    grid_rows,
    needs_patch,
    patch_size,
    window_patch,
)
from dirwidgets.scenes.lasso import inside_loop, rows_on_sphere, rows_where
from dirwidgets.scenes.model import (
    Axis,
    Contour,
    Control,
    Layer,
    Panel,
    PlanePanel,
    Scene,
    SphereField,
)
from dirwidgets.scenes.populations.level import selected_dots, some_selected
from dirwidgets.scenes.populations.two_samples import KEYS, TwoSampleView
from dirwidgets.scenes.sliders import bandwidth_slider, bandwidth_text
from dirwidgets.scenes.sphere_view import Outlook, SphereView

_LINK = "samples"


class DirectionalComparisonView(SphereView, TwoSampleView):
    """Dials for the circle and globes or maps for S². Beyond, rows on two principal axes."""

    bandwidth = Checked("_check_bandwidth", help="The local test's h.").tag(sync=True)

    def __init__(self, thing: SampleComparison, **options: Any) -> None:
        self._given = self._shown = thing
        self._pooled = cast(DirectionalSample, thing.local.kernel.pooled)
        self._sketchers: list[Sketcher] = []
        self.outlook = Outlook(self._pooled.notation, self._pooled.axial, np.eye(3)[0])
        if self._pooled.q == 2:
            self.outlook = Outlook.on(self._pooled, 3 * thing.bandwidth)
        self.alpha, self.bandwidth = thing.alpha, thing.bandwidth
        super().__init__(thing, **options)
        self._keep_estimate()

    def scene(self) -> Scene:
        return self._compose(refined=False)

    def refined_scene(self) -> Scene:
        return self._compose(refined=True)

    def clicked(self, panel: str, position: Floats) -> None:
        on_circle = self._pooled.q == 1
        self._select_region_at(
            unit_vectors(self._dial(1).angle_at(position)) if on_circle else position
        )

    def lassoed(self, panel: str, loop: Floats) -> None:
        self._select(*(self._rows_inside(sample, loop) for sample in self._given.samples))

    def _rows_inside(self, sample: Any, loop: Floats) -> list[int]:
        if sample.q == 2 or len(loop) < 3:
            return rows_on_sphere(sample, loop, self.projection)
        if sample.q > 2:
            return rows_where(sample, lambda points: inside_loop(self._flattened(points), loop))
        spanned, period = np.unwrap(self._dial(1).angle_at(loop)), TURN / (1 + sample.axial)
        start, length = spanned.min(), np.ptp(spanned)
        return rows_where(sample, lambda points: (circle_angles(points) - start) % period <= length)

    def _check_bandwidth(self, value: Any) -> float:
        return self._given.with_bandwidth(value).bandwidth

    @traitlets.observe("bandwidth", "alpha")
    def _keep_estimate(self, _: Any = None) -> None:
        if self.trait_has_value("bandwidth"):
            self.set_trait("estimate", self._current())

    def _current(self) -> SampleComparison:
        if self._shown.bandwidth != self.bandwidth:
            self._shown, self._sketchers = self._shown.with_bandwidth(self.bandwidth), []
        if self._shown.alpha != self.alpha:
            self._shown = self._shown.with_alpha(self.alpha)
        return self._shown

    def _compose(self, refined: bool) -> Scene:
        marks = {"default" if self._given.selected else "given": self._given.bandwidth}
        slider = bandwidth_slider(
            self.bandwidth,
            marks,
            text=bandwidth_text(self.bandwidth, self._pooled.notation),
            spread=4,
            most=2,
        )
        controls: list[Control] = [slider, self.level_slider()]
        if self._pooled.q == 2:
            panels, draft = self._spheres(refined)
            controls.append(self.projection_choice())
        else:
            panels, draft = self._dials() if self._pooled.q == 1 else self._shadows(), False
        across = 1 if self._pooled.q == 2 and self.projection in ("world", "sky") else 2
        return Scene(
            [panels[at : at + across] for at in range(0, len(panels), across)],
            title=self.title or self._heading(),
            subtitle=self._details(),
            notes=self._selection_notes(),
            controls=controls,
            draft=draft,
        )

    def _chosen(self, which: int) -> Floats:
        points = some_selected(self._given.samples[which], self._selections[which])
        return both_ends(points, self._pooled.axial and self._pooled.q <= 2)

    def _spheres(self, refined: bool) -> tuple[list[Panel], bool]:
        window = self.sphere_window(*KEYS)
        estimates = self._current().local.kernel.estimates
        self._sketchers = self._sketchers or [Sketcher(estimate) for estimate in estimates]
        sketches = [sketcher.sketch(window, refined=refined) for sketcher in self._sketchers]
        scale = density_scale(
            max(each.peak for each in sketches), colormap=self.colormap or "neutral"
        )
        outlines = self._outlines(refined)
        panels: list[Panel] = []
        for which, (key, title) in enumerate(zip(KEYS, self._titles(), strict=True)):
            layers: list[Layer] = [sketches[which].field(scale, contours=False), *outlines]
            if self._selections[which]:
                layers.append(selected_dots(self._chosen(which)))
            panels += self.sphere_panels(
                key, layers, title=title, link=_LINK, clickable=True, lasso=True
            )
        return panels, any(sketch.draft for sketch in sketches)

    def _outlines(self, refined: bool) -> list[Layer]:
        local, window = self._current().local, self.sphere_window(*KEYS)
        if not len(local.strongest):
            return []
        rows, patch = grid_rows(self.bandwidth, refined=refined), None
        estimates = (estimate for kernel in local.kernels for estimate in kernel.estimates)
        scores = local.scores_of([estimate.grid(rows).values for estimate in estimates])
        if window is not None and needs_patch(window, self.bandwidth, rows):
            patch = window_patch(
                local.scores, window, patch_size(window, self.bandwidth, refined=refined)
            )
        contours = [
            Contour(sign * local.critical, legend=look.legend, colour=look.colour)
            for sign, look, count in zip(
                (1, -1), map(self._look, (0, 1)), local.region_counts, strict=True
            )
            if count
        ]
        return [SphereField(scores, None, contours=contours, patch=patch)]

    def _dial(self, peak: float) -> Dial:
        return Dial(self._pooled.notation, 0, peak, "density per radian")

    def _dials(self) -> list[Panel]:
        local = self._current().local
        angles = np.linspace(0, TURN, int(np.clip(6 * TURN / self.bandwidth, 720, 8192)) + 1)
        densities = [estimate.pdf(unit_vectors(angles)) for estimate in local.kernel.estimates]
        scores, dial = local.scores(unit_vectors(angles)), self._dial(np.max(densities))
        panels: list[Panel] = []
        for which, (key, title) in enumerate(zip(KEYS, self._titles(), strict=True)):
            layers: list[Layer] = [
                dial.band(angles, 0, densities[which], colour="muted", opacity=0.12)
            ]
            for sign, look in zip((1, -1), map(self._look, (0, 1)), strict=True):
                if (inside := sign * scores >= local.critical).any():
                    style = {"colour": look.colour, "legend": look.legend, "opacity": 0.45}
                    layers.append(
                        dial.band(angles, 0, np.where(inside, densities[which], np.nan), **style)
                    )
            if self._selections[which]:
                layers.append(
                    dial.rug(circle_angles(self._chosen(which)), colour="red", legend="selected")
                )
            layers.append(dial.curve(angles, densities[which], width=1.5))
            panels.append(dial.panel(key, layers, title=title, clickable=True, lasso=True))
        return panels

    def _shadows(self) -> list[Panel]:
        local = self._current().local
        few = [sample.thinned(MOST_DOTS).points for sample in self._given.samples]
        places = self._flattened(np.vstack(few))
        ends = zip(
            places.min(axis=0) - 0.05, places.max(axis=0) + 0.05, ("first", "second"), strict=True
        )
        x, y = (Axis(low, high, f"{name} principal axis") for low, high, name in ends)
        panels: list[Panel] = []
        for which, (key, title) in enumerate(zip(KEYS, self._titles(), strict=True)):
            flat, scores = self._flattened(few[which]), local.scores(few[which])
            layers: list[Layer] = [
                sample_dots(flat, len(self._given.samples[which]), colour="muted")
            ]
            for sign, look in zip((1, -1), map(self._look, (0, 1)), strict=True):
                if (inside := sign * scores >= local.critical).any():
                    layers.append(sample_dots(flat[inside], colour=look.colour, legend=look.legend))
            if self._selections[which]:
                layers.append(selected_dots(self._flattened(self._chosen(which))))
            panels.append(
                PlanePanel(
                    key,
                    layers,
                    x=x,
                    y=y,
                    equal=True,
                    title=title,
                    link=_LINK,
                    zoom="xy",
                    lasso=True,
                )
            )
        return panels

    def _flattened(self, points: Floats) -> Floats:
        """Places on the two principal axes of the pooled rows. Axial data fold onto one side."""
        places = points @ self._principal.T
        return places * np.where(places[:, :1] < 0, -1, 1) if self._pooled.axial else places

    @cached_property
    def _principal(self) -> Floats:
        points = self._pooled.thinned(1000).points
        centred = points if self._pooled.axial else points - points.mean(axis=0)
        return np.linalg.svd(centred, full_matrices=False)[2][:2]
