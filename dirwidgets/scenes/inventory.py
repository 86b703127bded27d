"""A scene's arrays in one line of rounded figures, so that nbval notices if they change."""

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.scenes.model import Areas, Lines, PlaneField, Points, Scene, SphereField, Surface


def inventory(scene: Scene) -> str:
    """What is drawn, with the spread (standard deviation) of each kind of array."""
    layers = [layer for row in scene.rows for panel in row for layer in panel.layers]
    fields = [layer.values for layer in layers if isinstance(layer, PlaneField | SphereField)]
    parts = [f"{'fields' if len(fields) > 1 else 'field'} {_spreads(fields)}"] * bool(fields)
    for name, kind in (("lines", Lines), ("areas", Areas), ("surfaces", Surface)):
        # The last coordinate is a curve's height.
        if heights := [layer.positions[:, -1] for layer in layers if isinstance(layer, kind)]:
            parts.append(f"{name} {_spreads([np.concatenate(heights)])}")
    if dots := sum(len(layer.positions) for layer in layers if isinstance(layer, Points)):
        parts.append(f"{dots:,} dot{'s' * (dots != 1)}")
    return f"Drawn: {'; '.join(parts)}"


def _spreads(arrays: list[Floats]) -> str:
    return "of sd " + ", ".join(f"{_spread(array):.2g}" for array in arrays)


def _spread(values: Floats) -> float:
    """The standard deviation of the finite values, or 0 if it is only rounding."""
    values = values[np.isfinite(values)]
    largest = float(np.abs(values).max(initial=0))
    relative = float(np.std(values / largest)) if largest else 0.0
    return largest * relative * (relative > 1e-7)
