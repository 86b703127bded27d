"""A density of two columns, as colours and contours, with its slope and curvature as layers."""

from dataclasses import replace
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.scenes.clouds.axes import plane_panel, screen_units, spans
from dirwidgets.scenes.clouds.canvas import Painting, grid_axes, grid_nodes, plane_scale
from dirwidgets.scenes.clouds.chart import KEY, TITLES, Chart, Rows, Subject
from dirwidgets.scenes.clouds.grip import rings
from dirwidgets.scenes.model import ColourScale, Contour, Layer, Lines, Panel, PlaneField
from dirwidgets.scenes.polylines import join_lines

#: The arrows along the side of a square panel.
_ARROWS = 18


class PlaneChart(Chart):
    """The truth stands beside the estimate, on the same colour scale."""

    def rows(self, subject: Subject, refined: bool) -> tuple[Rows, bool]:
        view, paintings = self.view, self.paintings(subject, refined)
        peak = max(each.peak for each in paintings.values())
        floor = min(min(each.levels, default=0) for each in paintings.values()) / 4
        scale = plane_scale(peak, log=view.log_scale, colormap=view.colormap, floor=floor)
        panels: list[Panel] = []
        bends = self._curvature(subject, paintings) if view.curvature else {}
        for key, painting in paintings.items():
            field = painting.field(None if view.curvature else scale)
            field = field if view.contours else replace(field, contours=())
            layers: list[Layer] = [*bends.get(key, ()), field]
            layers += self._sample_layers(subject) if key == KEY else []
            layers += [self._arrows(painting)] if view.gradient else []
            options: dict[str, Any] = {"title": TITLES[key] * (len(paintings) > 1), "link": KEY}
            if key == KEY and subject.kernel is not None:
                layers += subject.kernel.layers(self.limits)
                options |= {"lasso": True, "clickable": True}
            panels.append(plane_panel(key, layers, self.axes, **options))
        panels += subject.kernel.close_ups() if subject.kernel else []
        return [panels], any(each.draft for each in paintings.values())

    def _sample_layers(self, subject: Subject) -> list[Layer]:
        if subject.outlined is None or subject.kernel is None:
            return subject.dot_layers()
        arms = subject.kernel.stand.grip.arms(subject.kernel.matrix)
        opacity = float(np.interp(len(subject.outlined), [10, 100], [0.8, 0.35]))
        outlines = rings(subject.outlined.points, arms, steps=40)
        return [Lines(outlines, colour="blue", width=1.0, opacity=opacity), *subject.dot_layers()]

    def _curvature(
        self, subject: Subject, paintings: dict[str, Painting]
    ) -> dict[str, list[Layer]]:
        """For each panel, colours for the mean bend, and a line round where all bends are down."""
        matrix, bends = self.canvas(subject.density).covariance, {}
        for key, painting in paintings.items():
            canvas = self.canvas(subject.density if key == KEY else subject.truth, key)
            bends[key] = _bends(canvas.derivative(painting, 2), matrix)
        reach = max(float(np.abs(trace).max()) for trace, _ in bends.values()) or 1.0
        scale = ColourScale(-reach, reach, label="curvature", colormap="diverging")
        caps, (x, y) = [Contour(1e-3, legend="concave", colour="green")], paintings[KEY].limits
        return {
            key: [
                PlaneField(trace, x, y, scale),
                PlaneField(-most / reach, x, y, None, contours=caps),
            ]
            for key, (trace, most) in bends.items()
        }

    def _arrows(self, painting: Painting) -> Lines:
        """Arrows uphill, at right angles to the contours as they are drawn."""
        units = screen_units(self.axes)
        sides = spans(painting.limits) / units
        step = np.sqrt(sides.prod()) / _ARROWS
        shape = np.maximum(np.rint(sides / step), 2).astype(int).tolist()
        inset = np.outer(spans(painting.limits) / shape, [0.5, -0.5])
        places = grid_nodes(grid_axes(tuple(map(tuple, painting.limits + inset)), shape))
        slopes = _slopes(painting, places) * units
        sizes = np.hypot(*slopes.T)
        steep = sizes > 0.04 * max(sizes.max(), painting.peak)
        # Lengths follow the square root of the slope, so that gentle ones still show a direction.
        halves = 0.48 * step * slopes[steep] / np.sqrt(sizes[steep] * sizes.max())[:, None] * units
        arrows = np.stack([places[steep] - halves, places[steep] + halves], axis=1)
        return Lines(join_lines(arrows), width=1.1, opacity=0.85, arrows=True, legend="gradient")


def _slopes(painting: Painting, places: Floats) -> Floats:
    """The gradient of what is drawn, by differences across the nodes nearest to each place."""
    values = painting.values
    steps = spans(painting.limits) / np.subtract(values.shape, 1)
    at = (places - np.array(painting.limits)[:, 0]) / steps

    def read(shift: Floats) -> Floats:
        corner = np.clip((at + shift).astype(int), 0, np.subtract(values.shape, 2))
        (i, j), (u, v) = corner.T, (at + shift - corner).T
        near, far = ((1 - v) * values[row, j] + v * values[row, j + 1] for row in (i, i + 1))
        return (1 - u) * near + u * far

    return np.column_stack([read(shift) - read(-shift) for shift in np.eye(2) / 2]) / steps


def _bends(hessians: Floats, matrix: Floats) -> tuple[Floats, Floats]:
    """The sum and the larger of each Hessian's eigenvalues, in units of the kernel."""
    trace = hessians @ matrix.ravel()
    scaled = np.sqrt(np.abs(np.linalg.det(matrix))) * hessians
    product = scaled[..., 0] * scaled[..., 3] - scaled[..., 1] ** 2
    return trace, trace / 2 + np.sqrt(np.maximum(trace**2 / 4 - product, 0))
