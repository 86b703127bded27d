"""A view whose bandwidth is a matrix, with one slider for its overall width."""

import math
from typing import Any

import numpy as np
import traitlets

from dirwidgets._types import Floats
from dirwidgets.inputs.options import as_positive
from dirwidgets.inputs.vectors import frozen
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.clouds.columns import ColumnsView
from dirwidgets.scenes.model import Slider
from dirwidgets.scenes.sliders import bandwidth_slider
from dirwidgets.scenes.ticks import number_text


def overall_width(matrix: Floats) -> float:
    """The h for which h²I has the determinant of this matrix: a kernel of the same volume."""
    return math.exp(np.linalg.slogdet(matrix)[1] / (2 * len(matrix)))


class MatrixView(ColumnsView):
    """Keeps `bandwidth` and `width` in step. A subclass sets `bandwidth` before ``__init__`` here.

    It also defines `as_matrix`, and so says which values the bandwidth takes.
    """

    bandwidth = Checked(
        "_check_bandwidth", help="The matrix H. Takes a matrix, a number h for h²I, or a selector."
    ).tag(sync=True, to_json=lambda matrix, _: matrix.tolist())
    width = Checked(
        "_check_width", help="The overall width |H|^(1/2d). Setting it keeps the kernel's shape."
    ).tag(sync=True)

    def __init__(self, thing: Any, **options: Any) -> None:
        for name in ("bandwidth", "width"):
            if name in options:
                setattr(self, name, options.pop(name))
        super().__init__(thing, **options)

    def as_matrix(self, bandwidth: Any) -> Floats:
        """The matrix that the user's value stands for; raises if there is none."""
        raise NotImplementedError

    def width_slider(self, label: str, reference: Floats, *, spread: float = 10.0) -> Slider:
        """The slider for `width`, with a mark called `label` at the width of that matrix."""
        usual = overall_width(reference)
        text = f"{number_text(self.width / usual, 2)} × {label}"
        return bandwidth_slider(self.width, {label: usual}, text=text, spread=spread, trait="width")

    def _check_bandwidth(self, value: Any) -> Floats:
        return frozen(np.array(self.as_matrix(value)))

    def _check_width(self, value: Any) -> float:
        width = as_positive(value, "width")
        if not self._has_width(width):
            self.as_matrix(self._scaled_to(width))
        return width

    @traitlets.observe("bandwidth")
    def _follow_bandwidth(self, change: Any) -> None:
        if not (self.trait_has_value("width") and self._has_width(self.width)):
            self.width = overall_width(self.bandwidth)

    @traitlets.observe("width")
    def _follow_width(self, change: Any) -> None:
        if not self._has_width(self.width):
            self.bandwidth = self._scaled_to(self.width)

    def _has_width(self, width: float) -> bool:
        return math.isclose(width, overall_width(self.bandwidth), rel_tol=1e-9)

    def _scaled_to(self, width: float) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            return self.bandwidth * np.square(width / overall_width(self.bandwidth))
