"""A ranking of variables, a heat map of their pairs, and the groups' densities in the chosen ones."""

from dataclasses import replace
from typing import Any

import numpy as np
import traitlets

from dirwidgets._types import Floats
from dirwidgets.inference.importance import VariableImportance, variable_importance
from dirwidgets.inputs.options import as_count
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.clouds.columns import ColumnsView
from dirwidgets.scenes.lasso import selection_note
from dirwidgets.scenes.model import (
    Areas,
    Axis,
    ColourScale,
    Labels,
    Layer,
    Lines,
    Note,
    PlaneField,
    PlanePanel,
    Scene,
    Slider,
)
from dirwidgets.scenes.polylines import join_lines
from dirwidgets.scenes.populations.groups import GroupDensities
from dirwidgets.scenes.populations.level import rows_in_loop

RANKING, PAIRS, GROUPS = "ranking", "pairs", "groups"
_MOST_TOP = 30
_MOST_ROWS = 20_000
_LONGEST_NAME = 20
_ALPHA = 0.05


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
        self.top = 12
        super().__init__(thing, **{"columns": thing.columns[0, :3].tolist()} | options)
        self.set_trait("estimate", thing)

    def scene(self) -> Scene:
        groups = self._groups().panel(GROUPS, self.windows.get(GROUPS), self.selection)
        rows = [[self._ranking(), self._heat_map()], [groups]]
        most = min(_MOST_TOP, max(len(self._result.variables), len(self._leading)))
        notes = [selection_note(self._result.sample, self.selection)] if self.selection else []
        return Scene(
            rows if len(self._leading) > 1 else [rows[0][:1], rows[1]],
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
        """The place in the ranking of the shown columns; of longer tuples, the first three count."""
        listed = self._result.columns[:, :3]
        if listed.shape[1] != len(self.columns):
            return None
        matches = np.flatnonzero((listed == sorted(self.shown)).all(axis=1))
        return int(matches[0]) if len(matches) else None

    def _verdict(self) -> str:
        result, rank = self._result, self._rank()
        if rank is None:
            return f"Showing {' + '.join(self.columns)}."
        text = f"{result.name(rank)} ranks {rank + 1:,} of {len(result.variables):,}, with score {result.scores[rank]:z.3f}"
        return text + (f" and p = {result.pvalues[rank]:.3g}." if result.n_resamples else ".")

    def _ranking(self) -> PlanePanel:
        result = self._result
        scores, pvalues = result.scores[: self.top], result.pvalues[: self.top]
        ranks, high = np.arange(len(scores)), max(scores[0], 1e-3)
        bars = np.array(
            [_box(0, score, -rank - 0.4, -rank + 0.4) for rank, score in enumerate(scores)]
        )
        layers: list[Layer] = []
        kinds = {f"p ≤ {_ALPHA}": pvalues <= _ALPHA, "not significant": pvalues > _ALPHA}
        for colour, (legend, chosen) in zip(("teal", "muted"), kinds.items(), strict=True):
            if chosen.any():
                style: dict[str, Any] = (
                    {"colour": colour, "legend": legend}
                    if result.n_resamples
                    else {"colour": "teal"}
                )
                layers.append(Areas(join_lines(bars[chosen]), opacity=0.3, **style))
        if (rank := self._rank()) is not None and rank < len(scores):
            layers.append(Lines(bars[rank], width=1.5))
        names = [
            " + ".join(_short(self.names[column]) for column in result.columns[at]) for at in ranks
        ]
        layers.append(
            Labels(np.column_stack([0 * ranks, -ranks]), names, anchor="start", offset=(6, 0))
        )
        x = Axis(min(scores.min(), 0), 1.04 * high, "score, Q/ψ")
        y = Axis(0.4 - len(scores), 0.6, ticks=[(-float(at), str(at + 1)) for at in ranks])
        return PlanePanel(RANKING, layers, x=x, y=y, title="Ranking", aspect=1.1, clickable=True)

    def _heat_map(self) -> PlanePanel:
        scores = self._scores_of_pairs()
        count = len(scores)
        colormap = self.colormap or "sequential"
        scale = ColourScale(0, max(np.nanmax(scores), 1e-3), label="score", colormap=colormap)
        layers: list[Layer] = [
            PlaneField(scores[:, ::-1].copy(), (0, count - 1), (1 - count, 0), scale, cells=True)
        ]
        leading = self._leading[:count].tolist()
        if len(self.columns) <= 2 and set(self.shown) <= set(leading):
            across, down = leading.index(self.shown[0]), leading.index(self.shown[-1])
            layers.append(
                Lines(_box(across - 0.5, across + 0.5, -down - 0.5, -down + 0.5), width=2.0)
            )
        # Names do not fit side by side, so the columns are lettered like the rows.
        letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcd"
        x = Axis(-0.5, count - 0.5, ticks=[(float(at), letters[at]) for at in range(count)])
        names = [
            f"{_short(self.names[column])}  {letters[at]}" for at, column in enumerate(leading)
        ]
        y = Axis(0.5 - count, 0.5, ticks=[(-float(at), name) for at, name in enumerate(names)])
        title = "Pairs, and singles on the diagonal"
        return PlanePanel(PAIRS, layers, x=x, y=y, title=title, aspect=1.1, clickable=True)

    def _scores_of_pairs(self) -> Floats:
        """The scores of the leading columns, alone and in pairs; NaN where one repeats the other."""
        leading, result = self._leading[: max(self.top, 2)], self._result
        if len(self._pair_scores) < len(leading):
            rows = np.arange(len(result.sample))
            if len(rows) > _MOST_ROWS:  # an equal share of each group, so that none dies out
                rows = np.concatenate(
                    [
                        _some(rows[result.codes == code], len(rows))
                        for code in range(len(result.groups))
                    ]
                )
            points, scores = (
                result.sample.points[np.ix_(rows, leading)],
                np.full((len(leading),) * 2, np.nan),
            )
            for size in (1, 2)[: len(leading)]:
                if size == result.size:
                    places = np.full(len(self.names), -1)
                    places[leading] = range(len(leading))
                    columns = places[result.columns]
                    columns, values = (
                        columns[(listed := (columns >= 0).all(axis=1))],
                        result.scores[listed],
                    )
                else:
                    columns, values = _scores(
                        points, result.codes[rows], size, result.normal_scores
                    )
                scores[columns[:, 0], columns[:, -1]] = scores[columns[:, -1], columns[:, 0]] = (
                    values
                )
            self._pair_scores = scores
        return self._pair_scores[: len(leading), : len(leading)]


def _scores(points: Floats, codes: Any, size: int, normal_scores: bool) -> tuple[Any, Floats]:
    try:
        found = variable_importance(
            points, codes, size=size, n_resamples=0, normal_scores=normal_scores
        )
    except ValueError:  # every column repeats the others
        return np.empty((0, size), dtype=np.int64), np.empty(0)
    return found.columns, found.scores


def _some(rows: Any, total: int) -> Any:
    count = max(min(len(rows), 50), len(rows) * _MOST_ROWS // total)
    return np.random.default_rng(0).choice(rows, count, replace=False)


def _box(left: float, right: float, bottom: float, top: float) -> Floats:
    return np.array([(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)])


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
