"""What one frame of the picture shows."""

from dataclasses import dataclass
from typing import Any

from dirwidgets._types import Floats
from dirwidgets.scenes.symmetry.outline import Outline

BEFORE, AFTER, PROJECTED = "before", "after", "projected"
AXIS, KERNEL = "axis", "kernel"
AXIS_HINT, KERNEL_HINT = "Drag to move the axis", "Drag to move the kernel"


@dataclass(frozen=True, eq=False)
class Comparison:
    """A density `before` and `after` rotasymmetrizing, and how to show the two.

    `morph` runs from 0, where the second panel repeats the first, to 1. `dots` are observations
    and `chosen` the selected ones. `kernel` is the centre of the one kernel shown, if only one is,
    and `parallel` a pinned colatitude.
    """

    before: Any
    after: Outline
    morph: float
    difference: bool
    dots: Floats | None
    dots_legend: str
    chosen: Floats | None
    kernel: Floats | None
    parallel: float | None

    @property
    def titles(self) -> tuple[str, str]:
        """The titles of the two panels."""
        if self.difference:
            return "Before", "Difference"
        first, second = ("Before", "After") if self.kernel is None else ("One kernel", "Its twin")
        return first, second if self.morph == 1 else f"{self.morph:.0%} of the way"
