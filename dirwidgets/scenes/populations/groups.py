"""Each group's density in one, two or three columns, in one panel."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.euclidean.kde import KDE
from dirwidgets.inputs.sample import Sample
from dirwidgets.scenes.clouds.axes import column_axis, limits_in_sight, plane_panel, space_panel
from dirwidgets.scenes.clouds.canvas import Canvas, Painting
from dirwidgets.scenes.clouds.curves import area_under, curve, line_panel, rug
from dirwidgets.scenes.clouds.solids import isosurface
from dirwidgets.scenes.dots import MOST_DOTS, sample_dots
from dirwidgets.scenes.model import Areas, Axis, Contour, Layer, Panel, Window
from dirwidgets.scenes.polylines import join_lines
from dirwidgets.scenes.populations.level import COLOURS, selected_dots, some_selected
from dirwidgets.scenes.populations.regions import outline

#: The same for curves and contours, so that a click does not make the page jump.
_ASPECT = 2.1


class GroupDensities:
    """A sample's largest groups, as many as there are colours, each with its own estimate."""

    def __init__(self, sample: Sample, codes: Integers, labels: Sequence[str]) -> None:
        self.sample = sample
        largest = np.sort(np.argsort(-np.bincount(codes), kind="stable")[: len(COLOURS)])
        self._groups = [sample.take(np.flatnonzero(codes == code)) for code in largest]
        self._styles: list[dict[str, Any]] = [
            {"colour": colour, "legend": labels[code]}
            for code, colour in zip(largest, COLOURS, strict=False)
        ]
        few = sample.thinned(20_000).points
        low, high = np.transpose(
            limits_in_sight([column_axis([sample], at) for at in range(sample.dimension)])
        )
        with np.errstate(over="ignore"):  # the estimate refuses such units, and says why
            spread = np.atleast_2d(np.cov(few.clip(low, high), rowvar=False))
        # The ridge gives a picture even of columns that add up to another.
        self._spread = 0.7 * spread + 0.02 * np.diag(np.diag(spread))

    def panel(self, key: str, window: Window | None, selection: list[int]) -> Panel:
        """Curves on the line; otherwise dots, and the densest half of each group."""
        axes = self._axes
        paintings = [
            each.paint(limits_in_sight(axes, window), refined=True) for each in self._canvases
        ]
        chosen = some_selected(self.sample, selection) if selection else None
        if len(axes) == 1:
            return self._curves(key, paintings, chosen)
        layers: list[Layer] = [*self._dots]
        for painting, style in zip(paintings, self._styles, strict=True):
            colour = style["colour"]
            if len(axes) == 2:
                half, most = painting.levels
                core = outline(painting.values / half - 1, painting.limits)
                contours = [Contour(half, colour=colour), Contour(most, colour=colour, dashed=True)]
                layers.insert(0, Areas(join_lines(core), colour=colour, opacity=0.14))
                layers.append(painting.field(None, contours=contours))
            else:
                solid = isosurface(painting.values, painting.limits, painting.levels[0])
                layers.append(replace(solid, colour=colour, opacity=0.3))
        layers += [] if chosen is None else [selected_dots(chosen)]
        if len(axes) == 3:
            return space_panel(key, layers, axes, title="Groups: the densest 50% of each")
        title = "Groups: the densest 50% (shaded) and 95% (dashed) of each"
        return plane_panel(key, layers, axes, title=title, lasso=True, equal=False, aspect=_ASPECT)

    def _curves(self, key: str, paintings: list[Painting], chosen: Floats | None) -> Panel:
        peak, layers = max(painting.peak for painting in paintings), list[Layer]()
        for painting, group, style in zip(paintings, self._groups, self._styles, strict=True):
            (x,), colour = painting.axes, style["colour"]
            layers.append(area_under(x, painting.values, colour=colour, opacity=0.15))
            layers.append(curve(x, painting.values, self._axes[0], **style))
            layers.append(
                rug(group.thinned(MOST_DOTS // len(paintings)).points[:, 0], peak, colour=colour)
            )
        if chosen is not None:
            layers.append(rug(chosen[:, 0], peak, colour="red", opacity=1.0, legend="selected"))
        return line_panel(
            key, layers, self._axes[0], peak, title="Groups", lasso=True, aspect=_ASPECT
        )

    def _bandwidth(self, n: int) -> Floats:
        d = self.sample.dimension
        return (4 / (n * (d + 2))) ** (2 / (d + 4)) * self._spread

    @cached_property
    def _axes(self) -> list[Axis]:
        widths = np.sqrt(np.diag(self._bandwidth(min(map(len, self._groups)))))
        return [column_axis([self.sample], at, width=width) for at, width in enumerate(widths)]

    @cached_property
    def _canvases(self) -> list[Canvas]:
        home = limits_in_sight(self._axes)
        return [Canvas(KDE(group, self._bandwidth(len(group))), home) for group in self._groups]

    @cached_property
    def _dots(self) -> list[Layer]:
        most = MOST_DOTS // len(self._groups)
        look = sample_dots(self.sample.thinned(MOST_DOTS).points)
        return [
            replace(look, positions=group.thinned(most).points, size=look.size + 1, **style)
            for group, style in zip(self._groups, self._styles, strict=True)
        ]
