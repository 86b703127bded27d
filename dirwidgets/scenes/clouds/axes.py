"""Axes for the columns of a point cloud, and the panels that they span."""

import re
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from dirwidgets._types import Flags, Floats
from dirwidgets.inputs.sample import Sample
from dirwidgets.inputs.transforms import Scale
from dirwidgets.scenes.model import Axis, Layer, PlanePanel, PlaneWindow, SpacePanel, Window

#: The lowest and the highest value in sight, for each axis.
Limits: TypeAlias = tuple[tuple[float, float], ...]

#: The width over the height of a plane panel whose axes have different units.
ASPECT = 1.4
#: Axes whose ranges are this much alike are drawn to the same scale; x, y and z are likelier to
#: share a unit than other columns are.
_ALIKE, _ALIKE_IN_SPACE = 1.8, 6.0
_MOST_ROWS = 20_000


def column_names(names: Sequence[str] | None, dimension: int) -> tuple[str, ...]:
    """The user's names for the columns, or x, y and z, or their numbers."""
    if names:
        return tuple(names)
    if dimension <= 3:
        return tuple("xyz"[:dimension])
    return tuple(f"column {number}" for number in range(dimension))


def opening_range(values: Floats, weights: Floats | None = None) -> tuple[float, float]:
    """The range of the values, less any few that lie far from the rest."""
    count = len(values)
    if count < 5:
        return float(values.min()), float(values.max())
    tail = max(0.01, 1.5 / count)
    low, high = np.quantile(values, [tail, 1 - tail], weights=weights, method="inverted_cdf")
    # The fewer the values, the further an ordinary one can lie from the others.
    reach = (high - low) * np.interp(np.log10(count), [0.7, 2, 3], [10, 1.5, 0.35])
    kept = values[(values >= low - reach) & (values <= high + reach)] if reach else values
    return float(kept.min()), float(kept.max())


def column_axis(
    samples: Sequence[Sample], column: int, *, width: float = 0.0, scale: Scale | None = None
) -> Axis:
    """An axis that opens on all the samples, with room for kernels of standard deviation `width`.

    The samples are already on the `scale`; the ticks show the user's units.
    """
    few = [sample.thinned(_MOST_ROWS) for sample in samples]
    ranges = np.array([opening_range(each.points[:, column], each.weights) for each in few])
    low, high = ranges.min(), ranges.max()
    widths = np.interp(np.log10(min(map(len, few))), [1, 3], [3, 1.5])
    margin = max(widths * width, 0.03 * (high - low)) or 0.5
    name = column_names(samples[0].names, samples[0].dimension)[column]
    if high - low > 1e150:
        raise ValueError(f"{name} spans {high - low:.3g}, which is too wide to draw. Rescale it.")
    scale = scale or Scale()
    return Axis(
        float(low - margin),
        float(high + margin),
        name,
        transform=scale.transform,
        cofactor=scale.cofactor,
    )


def limits_in_sight(axes: Sequence[Axis], window: Window | None = None) -> Limits:
    """What a panel shows along these axes: the user's window, or else their opening ranges."""
    if isinstance(window, PlaneWindow):
        return tuple((low, high) for low, high in (window.x, window.y)[: len(axes)])
    return tuple((axis.low, axis.high) for axis in axes)


def spans(limits: Limits) -> Floats:
    """The length of each range."""
    return np.diff(limits).ravel()


def same_scale(axes: Sequence[Axis]) -> bool:
    """Whether a unit is drawn as long on all these axes, so that round clusters look round."""
    lengths = spans(limits_in_sight(axes))
    letters = {re.split(r"[\W_]", axis.label.lower())[0] for axis in axes}
    spatial = "z" in letters and letters <= set("xyz") and len(letters) == len(axes)
    return bool(lengths.max() < (_ALIKE_IN_SPACE if spatial else _ALIKE) * lengths.min())


def screen_units(axes: Sequence[Axis]) -> Floats:
    """For each axis, the difference in value that the same length on the screen stands for."""
    lengths = spans(limits_in_sight(axes))
    if same_scale(axes):
        return np.full(len(axes), lengths[-1])
    return lengths / [ASPECT, 1] if len(axes) == 2 else lengths


def plane_panel(
    key: str, layers: Sequence[Layer], axes: Sequence[Axis], *, zoom: Any = "xy", **options: Any
) -> PlanePanel:
    """A chart of two columns that pans and zooms; `options` are those of `PlanePanel`."""
    shape: dict[str, Any] = {"equal": True} if same_scale(axes) else {"aspect": ASPECT}
    return PlanePanel(key, layers, x=axes[0], y=axes[1], zoom=zoom, **shape | options)


def space_panel(
    key: str, layers: Sequence[Layer], axes: Sequence[Axis], **options: Any
) -> SpacePanel:
    """A rotatable box of three columns; `options` are those of `SpacePanel`."""
    x, y, z = axes
    return SpacePanel(key, layers, x=x, y=y, z=z, equal=same_scale(axes), **options)


def within(points: Floats, limits: Limits) -> Flags:
    """Which points lie inside the limits."""
    inside = np.ones(len(points), dtype=bool)
    for values, (low, high) in zip(points.T, limits, strict=True):
        inside &= (values >= low) & (values <= high)
    return inside
