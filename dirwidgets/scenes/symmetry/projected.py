"""The density along the axis, with its kernels and its interval."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.scenes.clouds.curves import area_under, curve, line_panel, rug
from dirwidgets.scenes.model import Areas, Axis, Layer, Lines, PlanePanel
from dirwidgets.scenes.polylines import join_lines
from dirwidgets.scenes.symmetry.outline import TOLERANCE, EstimateOutline, Outline
from dirwidgets.scenes.symmetry.state import PROJECTED, Comparison
from dirwidgets.sphere.symmetry.frame import colatitudes
from dirwidgets.sphere.symmetry.intervals import relative_margins
from dirwidgets.sphere.symmetry.profiles import log_parallel, log_projection

_MOST_KERNELS, _MOST_STROKES = 20, 500
_LABELS = {"cosine": "t, the cosine of the angle from the axis", "angle": "angle from the axis (°)"}


@dataclass(frozen=True)
class Ruler:
    """Lays colatitudes out by their "cosine", or as the "angle" in degrees."""

    by: str
    q: int

    def place(self, angles: Floats) -> Floats:
        """Where these colatitudes lie along the chart."""
        return np.cos(angles) if self.by == "cosine" else np.degrees(angles)

    def angle_at(self, x: float) -> float:
        """The colatitude at a place on the chart."""
        angle = np.arccos(np.clip(x, -1, 1)) if self.by == "cosine" else np.radians(x)
        return float(np.clip(angle, 0, np.pi))

    def density(self, angles: Floats, logs: Floats) -> Floats:
        """The density of that place, from the log density on the sphere."""
        if self.by == "angle":
            return np.exp(logs + log_parallel(self.q, angles)) * (np.pi / 180)
        # On the circle it is infinite at both ends, which the chart leaves at its top.
        return np.exp(logs + log_projection(self.q, np.maximum(np.sin(angles), 1e-9)))


def projected_panel(shown: Comparison, ruler: Ruler, level: float, **options: Any) -> PlanePanel:
    """The chart; for an estimate, with a pointwise interval of this confidence `level`."""
    outline, angles = shown.after, shown.after.angles
    x, values = ruler.place(angles), ruler.density(angles, outline.logs)
    axis, typical = _range(outline, ruler), np.ones(len(angles), dtype=bool)
    if ruler.q == 1 and ruler.by == "cosine":
        typical = np.sin(angles) >= min(outline.profile.width, 0.2)
    peak = float(values[typical].max(initial=1e-300))
    values = np.minimum(values, 3 * peak)
    layers: list[Layer] = []
    if isinstance(outline, EstimateOutline) and shown.kernel is None:
        if outline.density.data.size >= 2 and not (outline.hasty and outline.partial):
            margins = _margins(outline, level)
            upper = np.minimum(values * (1 + margins), 3 * peak)
            lower = values * np.maximum(1 - margins, 0)
            peak = min(float(upper[typical].max()), 1.5 * peak)
            edge = np.column_stack([np.append(x, x[::-1]), np.append(upper, lower[::-1])])
            layers.append(Areas(edge, legend=f"{level:.0%} interval for the estimate's mean"))
        layers.append(_kernels(outline, ruler, 3 * peak))
    else:
        layers.append(area_under(x, values, opacity=0.15))
    for points, style in ((shown.dots, {}), (shown.chosen, {"colour": "orange", "opacity": 1.0})):
        if points is not None and points.shape[0]:
            marks = colatitudes(points[:: points.shape[0] // _MOST_STROKES + 1], outline.axis)
            marks = np.append(marks, np.pi - marks) if outline.density.axial else marks
            layers.append(rug(ruler.place(marks), peak, **style))
    if shown.parallel is not None:
        at = float(ruler.place(np.array(shown.parallel)))
        layers.append(Lines(np.array([[at, 0], [at, 1.08 * peak]]), colour="green", width=2.0))
    layers.append(curve(x, values, axis, legend="projected density"))
    panel = line_panel(PROJECTED, layers, axis, peak, **options)
    return replace(
        panel, y=replace(panel.y, label="density" + " per degree" * (ruler.by == "angle"))
    )


def _margins(outline: EstimateOutline, level: float) -> Floats:
    """The interval's half-length as a share of the estimate, which varies slowly."""
    estimate, angles, logs = outline.density, outline.angles[::3], outline.logs[::3]
    margins = relative_margins(estimate.profile, angles, logs, estimate.data.size, level, TOLERANCE)
    return np.interp(outline.angles, angles, margins)


def _range(outline: Outline, ruler: Ruler) -> Axis:
    """The whole chart, or the part with the mass if that is under a fifth of it."""
    whole = np.sort(ruler.place(np.array([0, np.pi])))
    below = np.cumsum(outline.masses)
    bulk = np.sort(ruler.place(np.interp([0.005, 0.995], below / below[-1], outline.angles)))
    if 0 < np.ptp(bulk) < np.ptp(whole) / 5:
        step = 2 ** np.floor(np.log2(np.ptp(bulk) / 2))  # so that a drag seldom moves the scale
        whole = np.clip(step * (np.round(bulk / step) + np.array([-1, 1])), *whole)
    ticks = None
    if ruler.by == "angle" and np.ptp(whole) == 180:
        ticks = [(float(at), str(at)) for at in range(0, 181, 30)]
    return Axis(float(whole[0]), float(whole[1]), _LABELS[ruler.by], ticks=ticks)


def _kernels(outline: EstimateOutline, ruler: Ruler, ceiling: float) -> Lines:
    """Every kernel at its own weight, or some at even quantiles that stand for the rest."""
    estimate = outline.density
    sample, ring = outline.few, estimate.ring
    if len(sample) <= _MOST_KERNELS:
        centres, shares = ring.fold(colatitudes(sample.points, outline.axis)), sample.shares
        legend = "kernels"
    else:
        shares = np.full(_MOST_KERNELS, 1 / _MOST_KERNELS)
        centres = outline.few_zones.quantiles(np.cumsum(shares) - shares / 2)
        legend = f"{_MOST_KERNELS} of the kernels, enlarged"
    reach = 4 * min(ring.width, estimate.q**-0.5) * np.linspace(-1, 1, 61)
    angles = np.clip(ring.centres(centres)[:, np.newaxis] + reach, 0, np.pi)
    logs = ring.log(ring.fold(angles), centres[:, np.newaxis]) + np.log(shares)[:, np.newaxis]
    if sample.axial:
        angles, logs = np.vstack([angles, np.pi - angles]), np.vstack([logs, logs])
    heights = ruler.density(angles, logs)
    if len(sample) > _MOST_KERNELS:  # a narrow kernel would tower over the estimate
        heights *= min(1, 0.06 * ceiling / np.median(heights[:, 30] + 1e-300))
    lines = np.stack([ruler.place(angles), np.minimum(heights, ceiling)], axis=-1)
    return Lines(join_lines(lines), colour="orange", width=0.9, opacity=0.6, legend=legend)
