"""A density on the line: its curve, the areas beneath it, and a rug."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.transforms import Scale
from dirwidgets.scenes.fields import MASSES
from dirwidgets.scenes.model import Areas, Axis, Layer, Lines, PlanePanel, Readout
from dirwidgets.scenes.polylines import join_lines

#: The depths of a rug's strokes below zero, and of the panel's floor, as shares of the peak.
_RUG, _FLOOR = (0.015, 0.06), 0.075


def curve(x: Floats, values: Floats, axis: Axis, label: str = "density", **style: Any) -> Lines:
    """A line through values along the axis, which hovering reads out in the user's units."""
    written = Scale(axis.transform, axis.cofactor).back(x)
    readouts = [Readout(axis.label, written), Readout(style.get("legend") or label, values)]
    chosen: dict[str, Any] = {"width": 2.0, "colour": "blue", "readouts": readouts} | style
    return Lines(np.column_stack([x, values]), **chosen)


def area_under(x: Floats, values: Floats, where: Any = True, **style: Any) -> Areas:
    """The areas between a curve and zero, one for each run of places at which `where` holds."""
    edges = np.diff(np.broadcast_to(where, x.shape), prepend=False, append=False)
    top = np.column_stack([x, values])
    runs = np.flatnonzero(edges).reshape(-1, 2)
    areas = (np.vstack([[x[start], 0], top[start:stop], [x[stop - 1], 0]]) for start, stop in runs)
    return Areas(join_lines(areas), **style)


def mass_areas(x: Floats, values: Floats, levels: Sequence[float], **style: Any) -> list[Areas]:
    """The areas that hold each of `MASSES`, the smaller the darker."""
    return [
        area_under(
            x, values, values >= level, opacity=opacity, legend=f"{mass:.0%} inside", **style
        )
        for mass, level, opacity in zip(MASSES, levels, (0.36, 0.14), strict=False)
    ]


def rug(values: Floats, peak: float, **style: Any) -> Lines:
    """A short stroke below zero at each value, in a `line_panel` with this peak."""
    strokes = np.full((len(values), 3, 2), np.nan)
    strokes[:, :2, 0], strokes[:, :2, 1] = values[:, np.newaxis], -peak * np.array(_RUG)
    opacity = float(np.interp(np.log10(max(len(values), 1)), [1, 3.5], [0.9, 0.12]))
    usual: dict[str, Any] = {"width": 1.0, "opacity": opacity}
    return Lines(strokes.reshape(-1, 2), **usual | style)


def line_panel(
    key: str, layers: Sequence[Layer], axis: Axis, peak: float, **options: Any
) -> PlanePanel:
    """A chart of densities up to `peak`, with room for a rug, that zooms along the axis."""
    height = Axis(-_FLOOR * peak, 1.08 * peak, "density")
    usual: dict[str, Any] = {"zoom": "x", "aspect": 2.0}
    return PlanePanel(key, layers, x=axis, y=height, **usual | options)
