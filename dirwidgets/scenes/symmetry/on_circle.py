"""Before and after on the circle, where the rotasymmetrizer averages with the mirror image."""

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import Notation, unit_vectors
from dirwidgets.scenes.circle import Dial, circle_angles
from dirwidgets.scenes.dots import both_ends
from dirwidgets.scenes.model import Handles, Layer, Lines, Panel, Readout
from dirwidgets.scenes.symmetry import state
from dirwidgets.scenes.symmetry.state import AFTER, BEFORE, Comparison

_LABEL = "density per radian"
_STEPS = np.linspace(0, np.pi, 241)


def direction_on_dial(notation: Notation, position: Floats) -> Floats:
    """The unit vector that a place on either dial stands for."""
    return unit_vectors(Dial(notation, 0, 1).angle_at(position))


def circle_pair(shown: Comparison, notation: Notation, axial: bool) -> list[Panel]:
    """Two dials on one scale. Hovering reads out both ends of a parallel, and their mean."""
    axis, offsets = float(circle_angles(shown.after.axis)), np.union1d(shown.after.angles, _STEPS)
    angles = axis + np.append(-offsets[::-1], offsets)
    before = shown.before.pdf(unit_vectors(angles))
    mirrored = before[::-1]
    after = before + shown.morph * (mirrored - before) / 2
    dial = Dial(notation, 0, before.max(), _LABEL)
    readouts = [
        dial.curve(angles, before).readouts[0],
        Readout("before", before),
        Readout("at the mirror image", mirrored),
        Readout("after", (before + mirrored) / 2),
    ]

    def filled(values: Floats) -> list[Layer]:
        line = dial.curve(angles, values, colour="blue", readouts=readouts)
        return [dial.band(angles, 0, values, opacity=0.2), line]

    ghost = {"colour": "muted", "dashed": True, "width": 1.2, "readouts": ()}
    first = [dial.curve(angles, mirrored, legend="mirror image", **ghost), *filled(before)]
    second = filled(after)
    if shown.difference:
        mean = (before + mirrored) / 2
        second = [
            dial.band(
                angles,
                mean,
                np.maximum(before, mean),
                colour="red",
                opacity=0.5,
                legend="taken away",
            ),
            dial.band(angles, np.minimum(before, mean), mean, opacity=0.5, legend="added"),
            dial.curve(angles, mean, width=1.2, readouts=readouts),
        ]
    if shown.dots is not None:
        first.append(
            dial.rug(circle_angles(both_ends(shown.dots, axial)), legend=shown.dots_legend)
        )
    if shown.chosen is not None:
        chosen = circle_angles(both_ends(shown.chosen, axial))
        first.append(dial.rug(chosen, colour="orange", opacity=1.0, legend="selected"))
    if shown.kernel is not None:
        place = dial.place(circle_angles(shown.kernel[np.newaxis]), 0)
        first.append(Handles(place, state.KERNEL, colour="green", hint=state.KERNEL_HINT))

    ends = dial.place(np.array([axis, axis + np.pi]), 0.9 * dial.high)
    marks: list[Layer] = [Lines(ends, colour="orange", width=1.2, legend="axis")]
    if shown.parallel is not None:
        pair = axis + shown.parallel * np.array([1, 1, -1, -1])
        heights = np.interp(pair, angles, before) * [1, 0, 0, 1]
        marks.append(Lines(dial.place(pair, heights), colour="green", legend="pinned parallel"))
    marks.append(Handles(ends, state.AXIS, hint=state.AXIS_HINT))
    return [
        dial.panel(key, [*layers, *marks], title=title, clickable=True)
        for key, title, layers in zip((BEFORE, AFTER), shown.titles, (first, second), strict=True)
    ]
