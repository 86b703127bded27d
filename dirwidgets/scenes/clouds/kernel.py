"""The kernel as something to see and hold, with the selectors' choices around it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.scenes.clouds.axes import Limits, plane_panel, screen_units, space_panel, spans
from dirwidgets.scenes.clouds.grip import KERNEL_MASS, Grip, emptiest_corner, half_extents, rings
from dirwidgets.scenes.clouds.solids import ellipsoid
from dirwidgets.scenes.clouds.yardsticks import LOOKS
from dirwidgets.scenes.model import Areas, Axis, Handles, Layer, Lines, Panel
from dirwidgets.scenes.ticks import number_text, round_numbers

#: The names of the handles on the chart and in the close-up, which is also its panel's key.
ARMS, CLOSE_UP = "arms", "close-up"
LEGEND = f"kernel, {KERNEL_MASS:.0%} inside"

#: A drag cannot make an arm shorter than this share of the part in sight.
_SHORTEST = 0.002


class Stand:
    """Where the kernel stands on a chart, and how it is held. It stays in sight during a pan."""

    def __init__(self, axes: Sequence[Axis], home: Limits, points: Floats, matrix: Floats) -> None:
        self.axes = axes
        self.place = emptiest_corner(points, matrix, home)
        self.grip = Grip(screen_units(axes), 0.5 - self.place)
        self._close_up: tuple[Floats, float] | None = None

    def centre(self, limits: Limits) -> Floats:
        """The kernel's place when these limits are in sight."""
        return np.array(limits)[:, 0] + self.place * spans(limits)

    def move_to(self, position: Floats, limits: Limits) -> None:
        """Stand at this position."""
        self.place = np.clip((position - np.array(limits)[:, 0]) / spans(limits), 0, 1)

    def pulled(
        self, matrix: Floats, name: str, index: int, position: Floats, limits: Limits
    ) -> Floats:
        """The matrix after a handle of the layer `name` is dragged to `position`."""
        if name == CLOSE_UP:
            reach = self.reach([matrix])
            pulled = self.grip.pulled(
                matrix, index, position * self.grip.units, 2 * reach * _SHORTEST
            )
            self._close_up = pulled, reach  # its scale must not change under the pointer
            return pulled
        shortest = _SHORTEST * (spans(limits) / self.grip.units)[-1]
        offset = position[: len(limits)] - self.centre(limits)
        return self.grip.pulled(matrix, index, offset, shortest)

    def reach(self, matrices: Sequence[Floats]) -> float:
        """Half the side of the close-up of these kernels, of which the first is the user's."""
        if self._close_up is None or not np.allclose(self._close_up[0], matrices[0], 1e-6, 0):
            needed = max((half_extents(each) / self.grip.units).max() for each in matrices)
            self._close_up = (
                matrices[0],
                float(1.25 ** np.ceil(np.log(needed) / np.log(1.25) + 0.5)),
            )
        return self._close_up[1]


@dataclass(frozen=True, eq=False)
class Kernel:
    """The user's `matrix` and the selectors' `rivals`, by name. A click on a rival reports that.

    They are `drawn` on the chart, and shown `close` in a panel of their own.
    """

    stand: Stand
    matrix: Floats
    rivals: Mapping[str, Floats]
    drawn: bool
    close: bool

    def layers(self, limits: Limits) -> list[Layer]:
        """The ellipse or ellipsoid on its chart."""
        return self._around(self.stand.centre(limits), ARMS, 1.2) if self.drawn else []

    def bumps(self, limits: Limits, foot: float, height: float) -> list[Layer]:
        """On the line: the kernel's shape, `height` tall, standing at the level `foot`."""
        if not self.drawn:
            return []
        centre, z = self.stand.centre(limits), np.linspace(-3.2, 3.2, 81)

        def bump(matrix: Floats, z: Floats) -> Floats:
            x = centre + z * np.sqrt(matrix[0, 0])
            return np.column_stack([x, foot + height * np.exp(-0.5 * z**2)])

        arm = self.stand.grip.arms(self.matrix)[0] / np.sqrt(self.matrix[0, 0])
        return [
            Areas(bump(self.matrix, z), colour="orange", opacity=0.2),
            *(_rival(name, bump(matrix, z), 1.2) for name, matrix in self.rivals.items()),
            Lines(bump(self.matrix, z), colour="orange", legend="kernel's shape"),
            Handles(bump(self.matrix, arm), ARMS, hint="Drag to widen the kernel"),
        ]

    def close_ups(self) -> list[Panel]:
        """A panel that magnifies the kernels, if it is wanted."""
        if not self.close:
            return []
        stand, units = self.stand, self.stand.grip.units
        reach = stand.reach([self.matrix, *self.rivals.values()])
        axes = [_magnified(*each, reach) for each in zip(stand.axes, units.tolist(), strict=True)]
        # Positions are in screen units, so that the shapes are those on the chart.
        layers: list[Any] = self._around(np.zeros(len(axes)), CLOSE_UP, 2.0)
        layers = [replace(layer, positions=layer.positions / units) for layer in layers]
        panel = space_panel if len(axes) == 3 else partial(plane_panel, zoom=None)
        return [panel(CLOSE_UP, layers, axes, title="Kernels, magnified", width=0.7)]

    def _around(self, centre: Floats, handles: str, width: float) -> list[Layer]:
        grip, centres = self.stand.grip, centre[np.newaxis]
        arms = grip.arms(self.matrix)
        rivals = [
            _rival(name, rings(centres, Grip(grip.units, grip.units).arms(matrix)), width)
            for name, matrix in self.rivals.items()
        ]
        if len(centre) == 3:
            return [ellipsoid(centre, arms, colour="green", opacity=0.6, legend=LEGEND), *rivals]
        outline = rings(centres, arms)
        spokes = np.array([centre + arms[0], centre, centre + arms[1]])
        hint = "Drag to stretch and turn the kernel"
        return [
            Areas(outline, colour="blue", opacity=0.14),
            Lines(spokes, colour="blue", width=1.0, opacity=0.5),
            Lines(outline, colour="blue", width=2.0, legend=LEGEND),
            *rivals,
            Handles(centre + arms, handles, colour="blue", hint=hint),
        ]


def _magnified(axis: Axis, unit: float, reach: float) -> Axis:
    offsets = round_numbers(-reach * unit, reach * unit, 4)
    return Axis(-reach, reach, axis.label, ticks=[(at / unit, number_text(at)) for at in offsets])


def _rival(name: str, positions: Floats, width: float) -> Lines:
    label, colour = LOOKS[name]
    return Lines(positions, colour=colour, width=width, dashed=True, legend=label, name=name)
