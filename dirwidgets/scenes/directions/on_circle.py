"""A density on the circle, drawn around it and unrolled over a rug."""

from typing import TYPE_CHECKING, Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.scenes.circle import (
    TURN,
    CircleChart,
    Dial,
    Strip,
    circle_angles,
    data_arc,
)
from dirwidgets.scenes.directions.portrait import Drawing, Portrait, Subject, estimate_from
from dirwidgets.scenes.dots import both_ends
from dirwidgets.scenes.fields import (
    MASSES,
    feature_width,
    first_highest,
    mass_levels,
    no_narrower,
    quick_enough,
)
from dirwidgets.scenes.lasso import rows_where
from dirwidgets.scenes.model import Handles, Layer, Lines, Panel, PlaneWindow
from dirwidgets.scenes.polylines import join_lines
from dirwidgets.scenes.ticks import number_text
from dirwidgets.sphere.kernels import VMF

if TYPE_CHECKING:
    from dirwidgets.scenes.directions.base import DirectionsView

AROUND, UNROLLED = "around", "unrolled"
_LABEL = "density per radian"
_STEPS_IN_SIGHT = 720


class CirclePortrait(Portrait):
    """Two charts of one curve, shaded where the densest 50% and 95% of the mass lie."""

    def __init__(self, view: "DirectionsView", sample: DirectionalSample, margin: float) -> None:
        self._view, self._notation, self._axial = view, sample.notation, sample.axial
        self._arc = data_arc(self._angles(sample.thinned(2000).points), margin)

    def panels(self, subject: Subject, refined: bool) -> Drawing:
        runs = self._runs(subject)
        exact = refined or getattr(subject.density, "kernel", VMF) == VMF
        angles, values = np.concatenate(runs), _heights(subject.density, runs, exact)
        truth = _heights(subject.truth, runs, exact) if subject.truth else None
        top = max(values.max(), 0 if truth is None else truth.max(), 1 / TURN)
        shading = {}
        if self._view.contours:
            levels = mass_levels(values, values * np.gradient(angles))
            shading = dict(zip(MASSES, levels, strict=False))
        panels: list[Panel] = []
        for key, chart in self._charts(top).items():
            layers: list[Layer] = [chart.band(angles, 0, values, opacity=0.08)]
            for mass, level in shading.items():
                region = np.where(values >= level, values, np.nan)
                style = {"opacity": 0.34 if mass == 0.5 else 0.14, "legend": f"{mass:.0%} inside"}
                layers.append(chart.band(angles, 0, region, **style))
            layers += self._marks(key, chart, subject)
            if truth is not None:
                layers.append(chart.curve(angles, truth, dashed=True, width=1.5, legend="truth"))
            legend = "estimate" if subject.truth else ""
            layers.append(chart.curve(angles, values, colour="blue", legend=legend))
            width = 1.0 if key == AROUND else 1.3
            panels.append(chart.panel(key, layers, width=width, lasso=subject.lasso))
        step = min(run[1] - run[0] for run in runs)
        blurred = no_narrower(subject.density, step) is not subject.density
        return Drawing(panels, not exact, step * blurred)

    def describe_peak(self, subject: Subject) -> str:
        runs = self._runs(subject)
        for _ in range(6):
            angles, values = np.concatenate(runs), _heights(subject.density, runs, True)
            index = first_highest(values)
            best, step = angles[index], np.gradient(angles)[index]
            runs = [best + np.linspace(-step, step, 41)]
        digits = 1 if feature_width(subject.density) > 0.002 else 2
        place = self._notation.describe(unit_vectors(best), digits)
        return f"peak {number_text(values.max())} at {place}"

    def rows_inside(self, sample: DirectionalSample, panel: str, loop: Floats) -> list[int]:
        """The rows within the angles that the loop spans, however high it was drawn."""
        if len(loop) < 3:
            return []
        spanned = self._charts(1.0)[panel].angle_at(loop)
        spanned = np.unwrap(spanned) if panel == AROUND else spanned
        start, length, period = spanned.min(), np.ptp(spanned), TURN / (1 + sample.axial)
        return rows_where(sample, lambda points: (circle_angles(points) - start) % period <= length)

    def direction_at(self, handle: str, position: Floats) -> Floats:
        return unit_vectors(self._charts(1.0)[handle].angle_at(position))

    def _charts(self, top: float) -> dict[str, CircleChart]:
        return {
            AROUND: Dial(self._notation, 0, top, _LABEL),
            UNROLLED: Strip(self._notation, 0, top, _LABEL, self._arc),
        }

    def _angles(self, vectors: Floats) -> Floats:
        return circle_angles(both_ends(vectors, self._axial))

    def _runs(self, subject: Subject) -> list[Floats]:
        """Rising runs of evenly spaced angles that make a turn, the finest in the part in sight."""
        width = min(feature_width(each) for each in (subject.density, subject.truth) if each)
        middle = np.mean(self._arc)
        count = int(np.clip(6 * TURN / width, _STEPS_IN_SIGHT, 8192))
        whole = np.linspace(middle - np.pi, middle + np.pi, count + 1)
        seen: Floats = np.array(self._arc)
        if isinstance(window := self._view.windows.get(UNROLLED), PlaneWindow):
            seen = self._charts(1.0)[UNROLLED].angle_at(np.array(window.x)[:, np.newaxis])
        start, stop = seen.clip(whole[0], whole[-1])
        if not 0 < stop - start < (_STEPS_IN_SIGHT - 1) * TURN / count:
            return [whole]
        runs = whole[whole < start], np.linspace(start, stop, _STEPS_IN_SIGHT), whole[whole > stop]
        return [run for run in runs if len(run) > 1]

    def _marks(self, key: str, chart: CircleChart, subject: Subject) -> list[Layer]:
        marks: list[Layer] = []
        if subject.kernels is not None:
            marks.append(_kernel_curves(chart, subject.density, subject.kernels))
        if subject.dots is not None:
            marks.append(chart.rug(self._angles(subject.dots), legend=subject.dots_legend))
        if subject.chosen is not None:
            style = {"colour": "orange", "opacity": 1.0, "legend": "selected"}
            marks.append(chart.rug(self._angles(subject.chosen), **style))
        if subject.handle is not None:
            place = chart.place(circle_angles(subject.handle[np.newaxis]), 0)
            marks.append(Handles(place, key, hint="Drag to move the mean"))
        return marks


def _heights(density: Any, runs: list[Floats], exact: bool) -> Floats:
    """The density along the runs. The coarser ones get a wider kernel only if they hold mass."""

    def along(run: Floats, step: float) -> Floats:
        return quick_enough(no_narrower(density, step), exact).pdf(unit_vectors(run))

    angles, steps = np.concatenate(runs), [run[1] - run[0] for run in runs]
    values = along(angles, min(steps))
    if len(runs) == 1 or abs(values @ np.gradient(angles) - 1) < 0.02:
        return values
    return np.concatenate(list(map(along, runs, steps)))


def _kernel_curves(chart: CircleChart, density: Any, sample: DirectionalSample) -> Lines:
    """Each observation's share of the estimate, so that the curves add up to it."""
    centres = circle_angles(sample.points)
    reach = np.pi if sample.axial else min(4 * density.width, np.pi)
    offsets = np.linspace(-reach, reach, 721 if sample.axial else 121)
    shape = estimate_from(density, [0]).pdf(unit_vectors(centres[0] + offsets))
    curves = chart.place(centres[:, np.newaxis] + offsets, sample.shares[:, np.newaxis] * shape)
    if isinstance(chart, Strip):
        curves[:, 1:][np.diff(curves[..., 0]) < 0] = np.nan
    return Lines(join_lines(curves), colour="orange", width=1.0, legend="kernels")
