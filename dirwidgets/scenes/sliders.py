"""The sliders that several views share."""

import math
from collections.abc import Mapping

from dirwidgets.inputs.notation import VECTORS, Notation
from dirwidgets.scenes.model import Mark, Slider
from dirwidgets.scenes.ticks import number_text


def bandwidth_slider(
    value: float,
    marks: Mapping[str, float],
    *,
    text: str = "",
    spread: float = 10.0,
    least: float = 0.0,
    most: float = float("inf"),
    trait: str = "bandwidth",
) -> Slider:
    """A logarithmic slider that reaches `spread` times beyond its labelled marks.

    Its top lies between `least` and `most`. The range follows the marks and not the value, so the
    scale holds still during a drag.
    """
    low, high = min(marks.values()) / spread, max(marks.values())
    high = max(min(max(high * spread, least), most), high)
    labelled = [Mark(at, label) for label, at in marks.items()]
    return Slider(
        trait, "Bandwidth", min(low, value), max(high, value), log=True, marks=labelled, text=text
    )


def bandwidth_text(h: float, notation: Notation = VECTORS) -> str:
    """A bandwidth on a sphere, with the angle or time that it stands for while that is small."""
    return f"h = {number_text(h)}" + f" ({angle_text(h, notation)})" * (h < 1)


def angle_text(radians: float, notation: Notation) -> str:
    """A width in the units of a clock, if the notation is one, or else in degrees."""
    if not notation.clockwise:
        return f"{number_text(math.degrees(radians), 2)}°"
    coordinate = notation.coordinates[0]
    return number_text(coordinate.scale * math.degrees(radians), 2) + coordinate.unit


def build_up_stops(n: int) -> list[int]:
    """1, 2, 3, 5, 10, 20, 30, 50, 100, … 5000, and at last n."""
    steps = (factor * 10**power for power in range(4) for factor in (1, 2, 3, 5))
    return [*(step for step in steps if step < n), n]


def build_up_slider(count: int, n: int, trait: str = "kernels") -> Slider:
    """Adds the kernels of a sample of n one at a time, of which `count` are now shown."""
    text = f"all {n:,}" if count >= n else f"{count:,} of {n:,}"
    return Slider(trait, "Build it up", 1, n, stops=build_up_stops(n), text=text)
