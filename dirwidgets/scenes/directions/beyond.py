"""A density on a sphere of more than two dimensions, which can only be seen in part."""

from typing import TYPE_CHECKING, Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import VECTORS, unit_vectors
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.scenes.circle import Strip, circle_angles
from dirwidgets.scenes.directions.portrait import Drawing, Portrait, Subject
from dirwidgets.scenes.dots import dots_legend
from dirwidgets.scenes.fields import feature_width
from dirwidgets.scenes.lasso import inside_loop, rows_where
from dirwidgets.scenes.model import Axis, ColourScale, Layer, PlanePanel, Points
from dirwidgets.scenes.ticks import number_text

if TYPE_CHECKING:
    from dirwidgets.scenes.directions.base import DirectionsView

_LABEL = "log density"
#: The slice is cut off this far below its top, where the density has fallen by a factor of 10⁸.
_DEPTH = 18.0


class SlicePortrait(Portrait):
    """Points in their principal plane, coloured by the density, and a great circle through them.

    Both show exact values, as logarithms, because densities overflow in high dimensions.
    """

    def __init__(self, view: "DirectionsView", sample: DirectionalSample) -> None:
        self._view = view
        # Each dot costs a sum over the whole sample.
        most = np.clip(2e9 / (len(sample) * sample.dimension), 200, 1500)
        self._points: Any = sample.thinned(int(min(most, 5e6 / sample.dimension + 2))).points
        self._total = len(sample)
        mean = np.asarray(self._points.mean(axis=0)).ravel()
        self._plane = _leading_axes(self._points, mean * (not sample.axial))
        self._circle = _leading_axes(self._points, 0 * mean)
        self._places = self._points @ self._plane
        self._heights: tuple[Any, Floats] | None = None

    def panels(self, subject: Subject, refined: bool) -> Drawing:
        return Drawing([self._scatter(subject), self._slice(subject)])

    def describe_peak(self, subject: Subject) -> str:
        highest = self._log_densities(subject.density).max()
        return f"log density up to {number_text(highest, 4)}"

    def rows_inside(self, sample: DirectionalSample, panel: str, loop: Floats) -> list[int]:
        plane = self._plane
        return rows_where(sample, lambda points: inside_loop(points @ plane, loop))

    def _log_densities(self, density: Any) -> Floats:
        if self._heights is None or self._heights[0] is not density:
            self._heights = density, density.logpdf(self._points)
        return self._heights[1]

    def _scatter(self, subject: Subject) -> PlanePanel:
        heights = self._log_densities(subject.density)
        high = heights.max()
        low = min(heights[np.isfinite(heights)].min(), high - 1)
        colormap = self._view.colormap or "sequential"
        scale = ColourScale(low, high, label=_LABEL, colormap=colormap)
        legend = dots_legend(len(heights), self._total) if subject.lasso else "random draws"
        values = np.maximum(heights, low)
        layers = [Points(self._places, values=values, scale=scale, size=6.0, legend=legend)]
        if subject.chosen is not None:
            places = subject.chosen @ self._plane
            layers.append(Points(places, colour="blue", marker="ring", size=7.0, legend="selected"))
        middle = (self._places.min(axis=0) + self._places.max(axis=0)) / 2
        half = 0.55 * np.ptp(self._places, axis=0).max() or 1.0
        x, y = (
            Axis(at - half, at + half, f"principal component {number}")
            for number, at in enumerate(middle.tolist(), start=1)
        )
        style: dict[str, Any] = {"equal": True, "zoom": "xy", "lasso": subject.lasso}
        return PlanePanel("plane", layers, x=x, y=y, title="The plane of most spread", **style)

    def _slice(self, subject: Subject) -> PlanePanel:
        along = circle_angles(self._points @ self._circle)
        steps = np.linspace(-np.pi, np.pi, 181)
        close = min(12 * feature_width(subject.density), np.pi)
        angles = np.union1d(steps, steps[::2] * close / np.pi)
        places = unit_vectors(angles) @ self._circle.T
        named = {"estimate": subject.density, "truth": subject.truth}
        curves = {name: each.logpdf(places) for name, each in named.items() if each}
        heights = np.concatenate(list(curves.values()))
        heights = heights[np.isfinite(heights)] if np.isfinite(heights).any() else np.zeros(1)
        high = heights.max()
        low = min(max(heights.min(), high - _DEPTH * len(self._circle) ** 0.5 / 2), high - 1)
        strip = Strip(VECTORS, low, high, _LABEL, (-np.pi, np.pi))
        layers: list[Layer] = [strip.rug(along)]
        for name, values in curves.items():
            style: dict[str, Any] = {"dashed": True} if name == "truth" else {"colour": "blue"}
            shown = np.where(values >= low, values, np.nan)
            layers.append(strip.curve(angles, shown, legend=name * (len(curves) > 1), **style))
        return strip.panel("circle", layers, title="Along the nearest great circle")


def _leading_axes(points: Any, origin: Floats) -> Floats:
    """The two axes along which points spread most about `origin`, by subspace iteration."""
    axes = np.random.default_rng(0).normal(size=(len(origin), 2))
    for _ in range(40):
        scores = points @ axes - origin @ axes
        axes = np.linalg.qr(points.T @ scores - np.outer(origin, scores.sum(axis=0))).Q
    return axes * np.where((points @ axes).sum(axis=0) < 0, -1, 1)
