"""A ranking of variables, a heat map of their pairs, and the groups' densities in some."""

from dataclasses import replace
from typing import Any

import numpy as np
import traitlets

from dirwidgets._types import Floats
from dirwidgets.inference.importance import VariableImportance
from dirwidgets.inputs.options import as_count
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.clouds.columns import ColumnsView
from dirwidgets.scenes.lasso import selection_note
from dirwidgets.scenes.model import Note, PlanePanel, Scene, Slider
from dirwidgets.scenes.populations.groups import GroupDensities
from dirwidgets.scenes.populations.level import rows_in_loop
from dirwidgets.scenes.populations.ranking import (
    LETTERS,
    PAIRS,
    RANKING,
    pair_scores,
    pairs_panel,
    ranking_panel,
)

GROUPS = "groups"
_MOST_TOP = len(LETTERS)


class ImportanceView(ColumnsView):
    """A click on a bar or a cell sets `columns`, whose densities the last panel shows."""

    top = Checked("_check_top", help="How many tuples and variables to list.").tag(sync=True)

    def __init__(self, thing: VariableImportance, **options: Any) -> None:
        self._result, self.names = thing, thing.names
        self._densities: GroupDensities | None = None
        self._pair_scores = np.empty((0, 0))
        # The columns in the order in which the ranking first names them.
        numbers, first = np.unique(thing.columns, return_index=True)
        self._leading = numbers[np.argsort(first)][:_MOST_TOP]
        self.top = min(12, max(len(thing.variables), len(self._leading)))
        super().__init__(thing, **{"columns": thing.columns[0, :3].tolist()} | options)
        self.set_trait("estimate", thing)

    def scene(self) -> Scene:
        groups = self._groups().panel(GROUPS, self.windows.get(GROUPS), self.selection)
        charts = [ranking_panel(self._result, self.top, self._rank())]
        charts += [self._heat_map()] if len(self._leading) > 1 else []
        most = min(_MOST_TOP, max(len(self._result.variables), len(self._leading)))
        notes = [selection_note(self._result.sample, self.selection)] if self.selection else []
        return Scene(
            [charts, [groups]],
            title=self.title or "Which variables tell the groups apart",
            subtitle=self._result.describe(),
            notes=[Note(self._verdict()), *notes],
            controls=[Slider("top", "Listed", 1, most, stops=range(1, most + 1))] * (most > 5),
        )

    def summary(self) -> str:
        return f"Variable importance: {self._result.describe()}. {self._verdict()}"

    def clicked(self, panel: str, position: Floats) -> None:
        across, down = int(np.rint(position[0])), int(np.rint(-position[1]))
        leading = self._leading[: self.top]
        if panel == RANKING and 0 <= down < min(self.top, len(self._result.variables)):
            self.columns = self._result.columns[down, :3].tolist()
        elif panel == PAIRS and 0 <= down < len(leading) and 0 <= across < len(leading):
            self.columns = list(dict.fromkeys(leading[[across, down]].tolist()))

    def lassoed(self, panel: str, loop: Floats) -> None:
        self.selection = rows_in_loop(self._groups().sample, loop)

    def _check_top(self, value: Any) -> int:
        return as_count(value, "top", most=_MOST_TOP)

    @traitlets.observe("columns")
    def _forget_densities(self, _: Any) -> None:
        self._densities = None

    def _check_columns(self, value: Any) -> tuple[str, ...]:
        names = super()._check_columns(value)
        for name in names:
            if not np.ptp(self._result.sample.points[:, self.names.index(name)]):
                raise ValueError(f"columns has {name!r}, which is constant and so has no density.")
        return names

    def _groups(self) -> GroupDensities:
        if self._densities is None:
            result = self._result
            points = np.ascontiguousarray(result.sample.points[:, self.shown])
            sample = replace(result.sample, points=points, names=self.columns)
            self._densities = GroupDensities(sample, result.codes, list(map(str, result.groups)))
        return self._densities

    def _rank(self) -> int | None:
        """The shown columns' place in the ranking. Of longer tuples, the first three count."""
        listed = self._result.columns[:, :3]
        if listed.shape[1] != len(self.columns):
            return None
        matches = np.flatnonzero((listed == sorted(self.shown)).all(axis=1))
        return int(matches[0]) if len(matches) else None

    def _verdict(self) -> str:
        result, rank = self._result, self._rank()
        if rank is None:
            return f"Showing {' + '.join(self.columns)}."
        text = f"{result.name(rank)} ranks {rank + 1:,} of {len(result.variables):,}"
        text += f", with score {result.scores[rank]:z.3f}"
        return text + (f" and p = {result.pvalues[rank]:.3g}." if result.n_resamples else ".")

    def _heat_map(self) -> PlanePanel:
        leading = self._leading[: max(self.top, 2)]
        count = len(leading)
        if len(self._pair_scores) < count:
            self._pair_scores = pair_scores(self._result, leading)
        names = [self.names[column] for column in leading]
        return pairs_panel(self._pair_scores[:count, :count], names, self.columns, self.colormap)
