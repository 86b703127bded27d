"""Regions drawn from a function that is positive inside them, in one, two or three dimensions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.scenes.clouds.axes import spans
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


def region_layers(
    margin: Floats,
    painting: Painting,
    region_near: Callable[[Floats], Integers],
    looks: Sequence[Look],
) -> list[Layer]:
    """The places on the painting's grid where `margin` is positive, each in its region's look.

    On the line they are shaded up to the painting's values. In space each region is a layer of its
    own, whose name `clicked_region` reads.
    """
    if not looks or not (margin > 0).any():
        return []
    draw = (_intervals, _outlines, _solids)[margin.ndim - 1]
    return draw(margin, painting, region_near, looks)


def clicked_region(name: str) -> int | None:
    """The number of the region that a layer in space shows; None for any other layer."""
    return int(name.removeprefix(_NAME)) if name.startswith(_NAME) else None


def _intervals(
    margin: Floats,
    painting: Painting,
    region_near: Callable[[Floats], Integers],
    looks: Sequence[Look],
) -> list[Layer]:
    (x,) = painting.axes
    regions = np.where(margin > 0, region_near(x[:, np.newaxis]), -1)
    layers: list[Layer] = []
    for look in dict.fromkeys(looks):
        where = np.isin(regions, [at for at, each in enumerate(looks) if each == look])
        if where.any():
            style = {"colour": look.colour, "legend": look.legend, "opacity": 0.45}
            layers.append(area_under(x, painting.values, where, **style))
    return layers


def _outlines(
    margin: Floats,
    painting: Painting,
    region_near: Callable[[Floats], Integers],
    looks: Sequence[Look],
) -> list[Layer]:
    from skimage.measure import find_contours

    low, steps = (
        np.array(painting.limits)[:, 0],
        spans(painting.limits) / np.subtract(margin.shape, 1),
    )
    # A rim far below zero closes the loops along the edge of the grid.
    loops = [
        low + (loop - 1) * steps
        for loop in find_contours(np.pad(margin, 1, constant_values=-1e6), 0)
    ]
    regions = region_near(np.array([loop[0] for loop in loops]))
    layers: list[Layer] = []
    for look in dict.fromkeys(looks[region] for region in np.sort(regions)):
        lines = join_lines(
            loop for loop, at in zip(loops, regions, strict=True) if looks[at] == look
        )
        layers.append(Areas(lines, colour=look.colour, opacity=0.3, legend=look.legend))
        layers.append(Lines(lines, colour=look.colour, width=1.75))
    return layers


def _solids(
    margin: Floats,
    painting: Painting,
    region_near: Callable[[Floats], Integers],
    looks: Sequence[Look],
) -> list[Layer]:
    whole = isosurface(margin, painting.limits, 0.0, opacity=0.7)
    regions = region_near(whole.positions)[whole.triangles[:, 0]] if len(whole.triangles) else []
    layers: list[Layer] = []
    for region in np.unique(regions).tolist():
        used, triangles = np.unique(whole.triangles[np.equal(regions, region)], return_inverse=True)
        look = looks[region]
        style = {"colour": look.colour, "legend": look.legend, "name": f"{_NAME}{region}"}
        layers.append(replace(whole, positions=whole.positions[used], triangles=triangles, **style))
    return layers
