"""A density on S², as colours and contours."""

from typing import TYPE_CHECKING, Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.scenes.directions.portrait import Drawing, Portrait, Subject
from dirwidgets.scenes.dots import both_ends, chosen_dots, sample_dots
from dirwidgets.scenes.fields import Sketch, Sketcher, density_scale
from dirwidgets.scenes.lasso import rows_on_sphere
from dirwidgets.scenes.model import Handles, Layer, Lines, Panel
from dirwidgets.scenes.polylines import join_lines
from dirwidgets.scenes.sphere_grid import facing
from dirwidgets.scenes.ticks import number_text

if TYPE_CHECKING:
    from dirwidgets.scenes.directions.base import DirectionsView

KEY, TRUTH_KEY = "density", "truth"


class SpherePortrait(Portrait):
    """The density on a globe or map, with the true one beside it on the same colour scale."""

    def __init__(self, view: "DirectionsView") -> None:
        self._view = view
        self._sketchers: dict[str, Sketcher] = {}
        self._dots: tuple[Floats, Floats] | None = None

    def panels(self, subject: Subject, refined: bool) -> Drawing:
        view = self._view
        densities = {KEY: subject.density} | ({TRUTH_KEY: subject.truth} if subject.truth else {})
        window = view.sphere_window(*densities)
        sketches = {
            key: self._sketcher(key, density).sketch(window, refined=refined)
            for key, density in densities.items()
        }
        peak = max(sketch.peak for sketch in sketches.values())
        floor = min(min(sketch.levels, default=0) for sketch in sketches.values()) / 10
        scale = density_scale(peak, log=view.log_scale, colormap=view.colormap, floor=floor)
        panels: list[Panel] = []
        for key, sketch in sketches.items():
            layers: list[Layer] = [sketch.field(scale, contours=view.contours)]
            layers += self._marks(subject) if key == KEY else []
            title = {KEY: "Estimate", TRUTH_KEY: "Truth"}[key] if subject.truth else ""
            panels += view.sphere_panels(key, layers, title=title, link=KEY, lasso=subject.lasso)
        return Drawing(panels, any(each.draft for each in sketches.values()), sketches[KEY].blur)

    def finished(self, density: Any) -> Sketch:
        """The density as the finished picture shows it."""
        return self._sketcher(KEY, density).sketch(self._view.sphere_window(KEY), refined=True)

    def describe_peak(self, subject: Subject) -> str:
        sketcher = self._sketcher(KEY, subject.density)
        place, height = sketcher.summit(self._view.sphere_window(KEY))
        digits = 0 if sketcher.width > 0.1 else 1 if sketcher.width > 0.002 else 2
        return (
            f"peak {number_text(height)} at {self._view.outlook.notation.describe(place, digits)}"
        )

    def rows_inside(self, sample: DirectionalSample, panel: str, loop: Floats) -> list[int]:
        projection: Any = self._view.projection
        return rows_on_sphere(sample, loop, projection)

    def _sketcher(self, key: str, density: Any) -> Sketcher:
        if key not in self._sketchers or self._sketchers[key].density is not density:
            self._sketchers[key] = Sketcher(density)
        return self._sketchers[key]

    def _marks(self, subject: Subject) -> list[Layer]:
        axial = self._view.outlook.axial
        marks: list[Layer] = []
        if subject.kernels is not None:
            rings = _rings(both_ends(subject.kernels.points, axial), subject.density.h)
            marks.append(Lines(rings, colour="blue", width=1.0, legend="kernels, to radius h"))
        if subject.dots is not None:
            if self._dots is None or self._dots[0] is not subject.dots:
                self._dots = subject.dots, both_ends(subject.dots, axial)
            marks.append(sample_dots(self._dots[1], legend=subject.dots_legend))
        if subject.chosen is not None:
            marks.append(chosen_dots(both_ends(subject.chosen, axial)))
        if subject.handle is not None:
            hint = "Drag to move the mean"
            marks.append(Handles(subject.handle[np.newaxis], "mean", colour="blue", hint=hint))
        return marks


def _rings(centres: Floats, radius: float) -> Floats:
    rim = np.sin(radius) * unit_vectors(np.linspace(0, 2 * np.pi, 49))
    ring = np.column_stack([rim, np.full(len(rim), np.cos(radius))])
    return join_lines((ring @ facing(centre) for centre in centres), 3)
