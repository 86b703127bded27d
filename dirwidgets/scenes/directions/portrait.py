"""What is drawn of a density, and the interface of the three ways to draw it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.scenes.model import Panel
from dirwidgets.sphere.kde import DirectionalKDE


@dataclass(frozen=True, eq=False)
class Subject:
    """A density and what goes with it. Every array holds unit vectors.

    `dots` are observations or draws, and `chosen` are selected ones. `kernels` is the
    sample whose kernels are drawn one by one, and `handle` a direction that the user may drag.
    """

    density: Any
    truth: Any = None
    dots: Floats | None = None
    dots_legend: str = ""
    chosen: Floats | None = None
    kernels: DirectionalSample | None = None
    handle: Floats | None = None
    lasso: bool = False


class Drawing(NamedTuple):
    """Panels, whether they are only a draft, and the kernel's width if it had to be widened."""

    panels: list[Panel]
    draft: bool = False
    blur: float = 0.0


class Portrait(ABC):
    """Draws densities on the sphere of one dimension."""

    @abstractmethod
    def panels(self, subject: Subject, refined: bool) -> Drawing:
        """The panels for a subject."""

    @abstractmethod
    def describe_peak(self, subject: Subject) -> str:
        """The density's highest value and its place, in rounded figures."""

    @abstractmethod
    def rows_inside(self, sample: DirectionalSample, panel: str, loop: Floats) -> list[int]:
        """The user's row numbers that a lasso on a panel picks."""

    def direction_at(self, handle: str, position: Floats) -> Floats:
        """The unit vector that a handle was dragged to."""
        return position


def estimate_from(estimate: DirectionalKDE, rows: Sequence[int]) -> DirectionalKDE:
    """A KDE with the same kernel and bandwidth, from these of its rows alone."""
    part = estimate.data.take(np.asarray(rows))
    return DirectionalKDE(part, estimate.h, kernel=estimate.kernel)
