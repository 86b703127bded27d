"""What the views of a comparison share, for point clouds and for directions."""

from typing import Any

import numpy as np
import traitlets

from dirwidgets._types import Floats
from dirwidgets.inference.comparison import SampleComparison
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.lasso import selected
from dirwidgets.scenes.model import Note
from dirwidgets.scenes.populations.level import COLOURS, LevelView, level_text
from dirwidgets.scenes.populations.regions import Look

KEYS = ("x", "y")


class TwoSampleView(LevelView):
    """A gesture in either panel selects the rows of both samples that lie there."""

    selection_y = traitlets.List(traitlets.CInt(), help="Selected rows of y; `selection` is of x.")
    labels = Checked("_check_labels", help="What to call the two samples.")

    def summary(self) -> str:
        return f"{self._heading()}: {self._details()}"

    def _current(self) -> SampleComparison:
        raise NotImplementedError

    @traitlets.default("labels")
    def _usual_labels(self) -> tuple[str, str]:
        return KEYS

    def _check_labels(self, value: Any) -> tuple[str, ...]:
        if isinstance(value, str) or np.shape(value) != (2,):
            raise ValueError(
                f"labels must be two names, such as ('patient', 'control'), but is {value!r}."
            )
        return tuple(map(str, value))

    @property
    def _selections(self) -> tuple[list[int], list[int]]:
        return self.selection, self.selection_y

    def _select(self, x_rows: list[int], y_rows: list[int]) -> None:
        with self.hold_trait_notifications():
            self.selection, self.selection_y = x_rows, y_rows

    def _select_region(self, number: int) -> None:
        if number < 0:
            self._select([], [])
        else:
            region = self._current().regions[number]
            self._select(region.x_rows.tolist(), region.y_rows.tolist())

    def _select_region_at(self, place: Floats) -> None:
        self._select_region(int(self._current().local.regions_of(place[np.newaxis])[0]))

    def _look(self, which: int) -> Look:
        return Look(COLOURS[which], f"{self.labels[which]} denser")

    def _titles(self) -> list[str]:
        samples = zip(self.labels, self._current().samples, strict=True)
        return [f"{label} ({len(sample):,} rows)" for label, sample in samples]

    def _heading(self) -> str:
        return f"{self.labels[0]} against {self.labels[1]}"

    def _details(self) -> str:
        result = self._current()
        in_x, in_y = result.local.region_counts
        first, second = self.labels
        found = f"{first} is denser in {in_x} region{'s' * (in_x != 1)}, {second} in {in_y}"
        found = found if in_x or in_y else "no region differs"
        return f"global p = {result.pvalue:.3g}; at the {level_text(self.alpha)} level, {found}"

    def _selection_notes(self) -> list[Note]:
        if not any(self._selections):
            return []
        shares = []
        for label, sample, rows in zip(
            self.labels, self._current().samples, self._selections, strict=True
        ):
            chosen = selected(sample, rows)
            shares.append(f"{chosen.sum():,} rows of {label} ({chosen.mean():.1%})")
        return [Note(f"Selected: {' and '.join(shares)}.")]
