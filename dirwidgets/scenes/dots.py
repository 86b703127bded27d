"""Observations as dots, light enough to leave the estimate beneath them readable."""

from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.scenes.model import Points

#: Views draw ``sample.thinned(MOST_DOTS)``, and keep it, so that it is sent only once.
MOST_DOTS = 3000


def sample_dots(positions: Floats, total: int | None = None, **style: Any) -> Points:
    """Dots that are smaller and fainter the more there are; the legend owns up to thinning."""
    count = len(positions)
    crowding = np.log10(max(count, 1))
    chosen: dict[str, Any] = {
        "size": float(np.interp(crowding, [1, 2, 3, 3.5], [5.5, 3.8, 2.4, 1.7])),
        "opacity": float(np.interp(crowding, [1, 2, 3, 3.5], [0.9, 0.7, 0.5, 0.4])),
        "legend": dots_legend(count, total or count),
    }
    return Points(positions, **chosen | style)


def chosen_dots(positions: Floats) -> Points:
    """Selected observations, drawn to stand out from the rest."""
    size = sample_dots(positions).size + 1.5
    return Points(positions, colour="blue", size=size, legend="selected")


def dots_legend(count: int, total: int) -> str:
    """Says how many of the observations are drawn."""
    return "observations" if count >= total else f"{count:,} of {total:,} observations"


def both_ends(vectors: Floats, axial: bool) -> Floats:
    """Unit vectors to draw: for axes, each with its opposite."""
    return np.concatenate([vectors, -vectors]) if axial else vectors
