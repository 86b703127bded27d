"""What all views of a test with regions share: its level, and the rows that a gesture selects."""

from dataclasses import replace
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.options import as_probability
from dirwidgets.inputs.sample import Sample
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.dots import MOST_DOTS, chosen_dots
from dirwidgets.scenes.lasso import inside_loop, rows_where, selected
from dirwidgets.scenes.model import SERIES, Mark, Points, Slider
from dirwidgets.scenes.ticks import number_text
from dirwidgets.scenes.view import View

#: The colours of groups and sub-populations. Red is kept for the selection.
COLOURS = tuple(colour for colour in SERIES if colour != "red")


class LevelView(View):
    """A view with a significance level. A subclass sets `alpha` before ``__init__`` here."""

    alpha = Checked("_check_alpha", help="The family-wise significance level.").tag(sync=True)

    def level_slider(self) -> Slider:
        """The slider for `alpha`."""
        low, high = min(1e-4, self.alpha), max(0.3, self.alpha)
        marks = [Mark(0.01, "1%"), Mark(0.05, "5%")]
        return Slider(
            "alpha", "Level", low, high, log=True, marks=marks, text=level_text(self.alpha)
        )

    def _check_alpha(self, value: Any) -> float:
        return as_probability(value, "alpha")


def level_text(alpha: float) -> str:
    """A significance level as a percentage."""
    return f"{number_text(100 * alpha, 2)}%"


def rows_in_loop(sample: Sample, loop: Floats) -> list[int]:
    """The user's rows inside a loop in the plane; on the line, those within its width."""
    if len(loop) < 3:
        return []
    if sample.dimension > 1:
        return rows_where(sample, lambda points: inside_loop(points, loop))
    low, high = loop[:, 0].min(), loop[:, 0].max()
    return rows_where(sample, lambda points: (points[:, 0] >= low) & (points[:, 0] <= high))


def some_selected(sample: Sample, selection: list[int]) -> Floats:
    """As many of the selected rows' points as can be drawn."""
    index = np.flatnonzero(selected(sample, selection))
    return np.asarray(sample.points[index[:: len(index) // MOST_DOTS + 1]])


def selected_dots(positions: Floats) -> Points:
    """Selected rows, in a colour that no region or group has."""
    dots = chosen_dots(positions)
    return replace(dots, colour="red", size=dots.size - 1.2, opacity=0.7)
