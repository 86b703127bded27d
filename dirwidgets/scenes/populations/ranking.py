"""The two charts of variable importance: ranked bars, and a heat map of pairs.

In both, the item of rank r lies at height −r.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.inference.importance import VariableImportance
from dirwidgets.inference.markers import Markers
from dirwidgets.inference.relabelling import Relabellings
from dirwidgets.inference.tuple_search import search
from dirwidgets.scenes.model import (
    Areas,
    Axis,
    Colour,
    ColourScale,
    Labels,
    Layer,
    Lines,
    PlaneField,
    PlanePanel,
)
from dirwidgets.scenes.polylines import join_lines

RANKING, PAIRS = "ranking", "pairs"
#: Names do not fit side by side, so the heat map's columns are lettered like its rows.
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcd"
_MOST_ROWS = 20_000
_LONGEST_NAME = 20
_ALPHA = 0.05


def ranking_panel(result: VariableImportance, top: int, marked: int | None) -> PlanePanel:
    """A bar for each of the `top` tuples, with an outline around that of rank `marked`."""
    scores, significant = result.scores[:top], result.pvalues[:top] <= _ALPHA
    heights = -np.arange(len(scores), dtype=float)
    bars = np.array([_box(0, x, y - 0.4, y + 0.4) for x, y in zip(scores, heights, strict=True)])
    kinds: list[tuple[Any, Colour, str]] = [(slice(None), "teal", "")]
    if result.n_resamples:
        kinds = [(significant, "teal", f"p ≤ {_ALPHA}"), (~significant, "muted", "not significant")]
    layers: list[Layer] = [
        Areas(join_lines(bars[chosen]), colour=colour, opacity=0.3, legend=legend)
        for chosen, colour, legend in kinds
        if len(bars[chosen])
    ]
    if marked is not None and marked < len(bars):
        layers.append(Lines(bars[marked], width=1.5))
    names = [" + ".join(_short(result.names[at]) for at in each) for each in result.columns[:top]]
    starts = np.column_stack([np.zeros_like(heights), heights])
    layers.append(Labels(starts, names, anchor="start", offset=(6, 0)))
    x = Axis(min(scores.min(), 0), 1.04 * max(scores[0], 1e-3), "score, Q/ψ")
    y = Axis(heights[-1] - 0.6, 0.6, ticks=[(at, f"{1 - at:.0f}") for at in heights.tolist()])
    return PlanePanel(RANKING, layers, x=x, y=y, title="Ranking", aspect=1.1, clickable=True)


def pairs_panel(
    scores: Floats, names: Sequence[str], marked: Sequence[str], colormap: Any
) -> PlanePanel:
    """The heat map of `pair_scores`, with an outline around the cell of the `marked` names."""
    last, highest = len(names) - 1, max(np.nanmax(scores), 1e-3)
    scale = ColourScale(0, highest, label="score", colormap=colormap or "sequential")
    cells = PlaneField(scores[:, ::-1].copy(), (0, last), (-last, 0), scale, cells=True)
    layers: list[Layer] = [cells]
    if len(marked) <= 2 and set(marked) <= set(names):
        across, up = names.index(marked[0]), -names.index(marked[-1])
        layers.append(Lines(_box(across - 0.5, across + 0.5, up - 0.5, up + 0.5), width=2.0))
    rows = [(-at, f"{_short(name)} · {LETTERS[at]}") for at, name in enumerate(names)]
    x = Axis(-0.5, last + 0.5, ticks=list(enumerate(LETTERS[: last + 1])))
    y = Axis(-last - 0.5, 0.5, ticks=rows)
    title = "Pairs, and singles on the diagonal"
    return PlanePanel(PAIRS, layers, x=x, y=y, title=title, aspect=1.1, clickable=True)


def pair_scores(result: VariableImportance, columns: Integers) -> Floats:
    """The scores of these columns in pairs, and alone on the diagonal; NaN for a repeated column.

    Those that the result does not hold are computed, from a part of the rows if there are many.
    """
    count, rows = len(columns), _some_rows(result.codes)
    markers = Markers.of(
        result.sample.points[np.ix_(rows, columns)], normal_scores=result.normal_scores
    )
    scores = np.full((count, count), np.nan)
    for tuples in (np.arange(count)[:, np.newaxis], np.transpose(np.triu_indices(count, 1))):
        if tuples.shape[1] == result.size:
            places = np.full(len(result.names), -1)
            places[columns] = range(count)
            listed = (places[result.columns] >= 0).all(axis=1)
            tuples, values = places[result.columns[listed]], result.scores[listed]
        elif len(tuples := tuples[markers.regular(tuples)]):
            values = search(markers, tuples, Relabellings(result.codes[rows], 0, 0)).scores
        else:
            continue
        first, second = tuples[:, 0], tuples[:, -1]
        scores[first, second] = scores[second, first] = values
    return scores


def _some_rows(codes: Integers) -> Integers:
    """A random part of the rows, the same every time, in which no group dies out."""
    if len(codes) <= _MOST_ROWS:
        return np.arange(len(codes))
    chances = np.maximum(_MOST_ROWS / len(codes), 50 / np.bincount(codes))
    return np.flatnonzero(np.random.default_rng(_MOST_ROWS).random(len(codes)) < chances[codes])


def _box(left: float, right: float, bottom: float, top: float) -> Floats:
    return np.array([(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)])


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
