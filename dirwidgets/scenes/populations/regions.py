"""Regions drawn from a function that is positive inside them, in one, two or three dimensions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.scenes.clouds.axes import Limits, spans
from dirwidgets.scenes.clouds.canvas import Painting
from dirwidgets.scenes.clouds.curves import area_under
from dirwidgets.scenes.clouds.solids import isosurface
from dirwidgets.scenes.model import Areas, Colour, Layer, Lines
from dirwidgets.scenes.polylines import join_lines

_NAME = "region "


@dataclass(frozen=True)
class Look:
    """How a region is drawn and named in the legend."""

    colour: Colour
    legend: str


@dataclass(frozen=True)
class RegionPainter:
    """Draws regions, given the one `near` each point and the look of each."""

    near: Callable[[Floats], Integers]
    looks: Sequence[Look]

    def layers(self, margin: Floats, painting: Painting) -> list[Layer]:
        """The places on the painting's grid where `margin` is positive.

        On the line they are shaded up to the painting's values. In space each region is a layer
        of its own, whose name `clicked_region` reads.
        """
        if not self.looks or not (margin > 0).any():
            return []
        if margin.ndim == 1:
            return self._intervals(margin, painting)
        return (self._outlines if margin.ndim == 2 else self._solids)(margin, painting.limits)

    def _intervals(self, margin: Floats, painting: Painting) -> list[Layer]:
        (x,) = painting.axes
        return [
            area_under(
                x, painting.values, where, colour=look.colour, legend=look.legend, opacity=0.45
            )
            for look, chosen in self._by_look(x[:, np.newaxis]).items()
            if (where := np.isin(range(len(x)), chosen) & (margin > 0)).any()
        ]

    def _outlines(self, margin: Floats, limits: Limits) -> list[Layer]:
        loops, layers = outline(margin, limits), list[Layer]()
        for look, chosen in self._by_look(np.array([loop[0] for loop in loops])).items():
            lines = join_lines(loops[at] for at in chosen)
            layers.append(Areas(lines, colour=look.colour, opacity=0.2, legend=look.legend))
            layers.append(Lines(lines, colour=look.colour, width=1.75))
        return layers

    def _solids(self, margin: Floats, limits: Limits) -> list[Layer]:
        whole, layers = isosurface(margin, limits, 0.0, opacity=0.7), list[Layer]()
        if not len(whole.triangles):
            return layers
        regions = self.near(whole.positions)[whole.triangles[:, 0]]
        for region in np.unique(regions).tolist():
            used, triangles = np.unique(whole.triangles[regions == region], return_inverse=True)
            part = replace(whole, positions=whole.positions[used], triangles=triangles)
            look = self.looks[region]
            layers.append(
                replace(part, colour=look.colour, legend=look.legend, name=f"{_NAME}{region}")
            )
        return layers

    def _by_look(self, points: Floats) -> dict[Look, list[int]]:
        """The numbers of the points that lie nearest to the regions of each look."""
        groups: dict[Look, list[int]] = {look: [] for look in self.looks}
        for number, region in enumerate(self.near(points).tolist()):
            groups[self.looks[region]].append(number)
        return {look: numbers for look, numbers in groups.items() if numbers}


def outline(margin: Floats, limits: Limits) -> list[Floats]:
    """Closed loops around the positive values of a grid that spans `limits` in the plane."""
    from skimage.measure import find_contours

    low, steps = np.array(limits)[:, 0], spans(limits) / np.subtract(margin.shape, 1)
    # A rim far below zero closes the loops along the edge of the grid.
    rimmed = np.pad(margin, 1, constant_values=-1e6)
    return [low + (loop - 1) * steps for loop in find_contours(rimmed, 0)]


def clicked_region(name: str) -> int | None:
    """The number of the region that a layer in space shows; None for any other layer."""
    return int(name.removeprefix(_NAME)) if name.startswith(_NAME) else None
