"""What is drawn of a density, and what the charts of one, two and three columns share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from dirwidgets._types import Flags, Floats
from dirwidgets.inputs.sample import Sample
from dirwidgets.inputs.transforms import Scale
from dirwidgets.scenes.clouds.axes import Limits, limits_in_sight, within
from dirwidgets.scenes.clouds.canvas import Canvas, Painting
from dirwidgets.scenes.dots import chosen_dots, sample_dots
from dirwidgets.scenes.lasso import inside_loop
from dirwidgets.scenes.model import Axis, Layer, Panel
from dirwidgets.scenes.ticks import number_text

if TYPE_CHECKING:
    from dirwidgets.scenes.clouds.base import ChartView
    from dirwidgets.scenes.clouds.kernel import Kernel

KEY, TRUTH_KEY = "density", "truth"
TITLES = {KEY: "Estimate", TRUTH_KEY: "Truth"}

Rows: TypeAlias = list[list[Panel]]


@dataclass(frozen=True, eq=False)
class Subject:
    """A density and what goes with it, all cut down to the columns shown.

    `chosen` are selected observations, and `outlined` is the sample whose kernels are drawn one by
    one. `kernel` is the bandwidth, to be drawn where the user can hold it.
    """

    density: Any
    truth: Any = None
    dots: Floats | None = None
    dots_legend: str = ""
    chosen: Floats | None = None
    outlined: Sample | None = None
    kernel: "Kernel | None" = None

    def dot_layers(self) -> list[Layer]:
        """The observations, with the selected ones on top."""
        layers: list[Layer] = []
        if self.dots is not None:
            layers.append(sample_dots(self.dots, legend=self.dots_legend))
        return layers if self.chosen is None else [*layers, chosen_dots(self.chosen)]


class Chart(ABC):
    """Draws densities on fixed axes, in the way that the view's traits ask for."""

    def __init__(self, view: "ChartView", axes: Sequence[Axis]) -> None:
        self.view, self.axes = view, axes
        self.home = limits_in_sight(axes)
        self._canvases: dict[str, Canvas] = {}

    @abstractmethod
    def rows(self, subject: Subject, refined: bool) -> tuple[Rows, bool]:
        """The rows of panels for a subject, and whether they are only a draft."""

    @property
    def limits(self) -> Limits:
        """The part in sight."""
        windows = self.view.windows
        return limits_in_sight(self.axes, next((windows[k] for k in TITLES if k in windows), None))

    def canvas(self, density: Any, key: str = KEY) -> Canvas:
        """The canvas for a panel's density: the same one until the density changes."""
        if key not in self._canvases or self._canvases[key].density is not density:
            self._canvases[key] = Canvas(density, self.home)
        return self._canvases[key]

    def paintings(self, subject: Subject, refined: bool) -> dict[str, Painting]:
        """The density and, if there is one, the truth, by the key of their panels."""
        densities = {KEY: subject.density, TRUTH_KEY: subject.truth}
        return {
            key: self.canvas(density, key).paint(self.limits, refined=refined)
            for key, density in densities.items()
            if density is not None
        }

    def describe_peak(self, density: Any) -> str:
        """The highest value in the opening view, and its place in the user's units."""
        place, height = self.canvas(density).summit()
        texts = []
        for at, axis in zip(place, self.axes, strict=True):
            rounded = round(float(at), 2 - int(np.floor(np.log10(axis.high - axis.low))))
            written = Scale(axis.transform, axis.cofactor).back(np.array(rounded))
            texts.append(
                f"{axis.label} = {number_text(float(written), 3 if axis.transform else 9)}"
            )
        drawn = "drawn " * self.canvas(density).blurs(self.home)
        return f"{drawn}peak {number_text(height)} at {', '.join(texts)}"


def inside_lasso(points: Floats, columns: list[int], loop: Floats) -> Flags:
    """Which rows a loop picks on a chart of these columns; on the line, those that it spans."""
    if len(columns) == 2:
        return inside_loop(points[:, columns], loop)
    return within(points[:, columns], ((loop[:, 0].min(), loop[:, 0].max()),))
