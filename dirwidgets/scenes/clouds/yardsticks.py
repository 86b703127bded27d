"""What a bandwidth is judged against: the selectors' choices, and the error at the best one."""

import math
import warnings
from functools import cached_property
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.euclidean.kde import KDE
from dirwidgets.euclidean.mise import mise, optimal_bandwidth
from dirwidgets.scenes.clouds.matrix_view import overall_width
from dirwidgets.scenes.model import Colour, Gauge, Note
from dirwidgets.scenes.ticks import number_text

#: The label and colour of each matrix that can stand beside the user's.
LOOKS: dict[str, tuple[str, Colour]] = {
    "plugin": ("plug-in", "green"),
    "scv": ("SCV", "purple"),
    "lscv": ("LSCV", "red"),
    "normal": ("normal scale", "muted"),
    "mise": ("optimum", "gold"),
    "given": ("given", "muted"),
}
#: The label of each preset, and its width as a multiple of the best.
PRESETS = {
    "under": ("Undersmooth", 1 / 3),
    "well": ("Best", 1.0),
    "over": ("Oversmooth", 3.0),
}

_GAUGES = {"mise": "Exact error", "plugin": "Estimated error"}
_SELECTORS = ("plugin", "scv", "lscv", "normal")
#: Above three dimensions the plug-in visits all pairs, and so runs unasked on few rows only.
_MOST_ROWS_UNASKED = 2000
_NEAR_BEST, _FAR_FROM_BEST = 1.1, 1.5


class Yardsticks:
    """Works each out when it is first wanted. With a `truth`, errors are exact."""

    def __init__(self, kde: KDE, truth: Any = None) -> None:
        self._kde, self._truth = kde, truth
        self._n = max(round(kde.data.size), 1)
        self._found: dict[str, Floats | None] = {"given": kde.H}
        #: What the selectors that have run had to say, and why some gave no matrix.
        self.remarks: dict[str, Note] = {}

    def matrix(self, name: str) -> Floats | None:
        """The matrix of one of `LOOKS`, or None if these data do not allow it."""
        if name not in self._found:
            with warnings.catch_warnings(record=True) as heard:
                warnings.simplefilter("always", UserWarning)
                try:
                    self._found[name] = self._select(name)
                    said = [str(warning.message) for warning in heard]
                except ValueError as refusal:
                    self._found[name], said = None, [str(refusal)]
            self.remarks |= {text: Note(text, "warning") for text in said}
        return self._found[name]

    def name_of(self, matrix: Floats) -> str | None:
        """The selector, among those that have run, that chose this matrix."""
        known: dict[Any, Any] = {self._kde.selector: self._kde.H} | self._found
        chosen = (name for name, found in known.items() if np.array_equal(found, matrix))
        return next((name for name in chosen if name not in (None, "given")), None)

    def rivals(self) -> dict[str, Floats]:
        """Every selector's matrix, the slow ones included."""
        names = _SELECTORS if self._truth is None else (*_SELECTORS, "mise")
        return {name: found for name in names if (found := self.matrix(name)) is not None}

    @cached_property
    def best(self) -> tuple[str, Floats]:
        """The name and value of the best matrix that can be had quickly."""
        kde = self._kde
        quick = (
            kde.dimension <= 3 or len(kde.data) <= _MOST_ROWS_UNASKED or kde.selector == "plugin"
        )
        names = ["mise"] * (self._truth is not None) + ["plugin"] * quick + ["normal"]
        found = ((name, self.matrix(name)) for name in names)
        return next(((n, matrix) for n, matrix in found if matrix is not None), ("given", kde.H))

    def gauge(self, matrix: Floats) -> Gauge | None:
        """The error with this matrix against that with the best, if there is a way to tell."""
        name, best = self.best
        if name not in _GAUGES:
            return None
        ratio = self._ratio(matrix)
        text = f"{ratio:.2f}" if ratio < 10 else number_text(ratio, 2)
        text, fraction = f"{text} × best", 1 - 4 / (ratio + 4)
        if ratio < _NEAR_BEST:
            return Gauge(_GAUGES[name], fraction, text, "good")
        width = overall_width(matrix) / overall_width(best)
        cause = "too narrow" if width < 1 else "too wide"
        if self._ratio(best * width**2) < math.sqrt(ratio):  # the width alone explains little
            cause = "wrong shape"
        tone: Any = "warning" if ratio > _FAR_FROM_BEST else "plain"
        return Gauge(_GAUGES[name], fraction, f"{text}, {cause}", tone)

    def _ratio(self, matrix: Floats) -> float:
        if self.best[0] == "mise":
            return mise(self._truth, matrix, self._n) / self._least
        with np.errstate(over="ignore", invalid="ignore"):  # an absurd width has no finite error
            ratio = self._kde.estimated_error().ratio(matrix)
        return math.inf if math.isnan(ratio) else ratio

    @cached_property
    def _least(self) -> float:
        return mise(self._truth, self.best[1], self._n)

    def _select(self, name: str) -> Floats:
        return optimal_bandwidth(self._truth, self._n) if name == "mise" else self._kde.select(name)
