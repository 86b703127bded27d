"""An estimate and its rows in the columns shown, kept so that no frame needs a pass over them."""

from collections.abc import Sequence
from functools import cached_property, partial

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.euclidean.kde import KDE
from dirwidgets.inputs.sample import Sample
from dirwidgets.scenes.clouds.axes import Limits, within
from dirwidgets.scenes.clouds.chart import Chart
from dirwidgets.scenes.clouds.kernel import Stand
from dirwidgets.scenes.dots import MOST_DOTS
from dirwidgets.scenes.lasso import selected, selection_note
from dirwidgets.scenes.model import Note

#: Up to this many kernels are drawn one by one.
MOST_OUTLINED = 100
#: The rows among which dots are found for a part that the user has zoomed to.
_MOST_SEARCHED = 200_000


class Observations:
    """The rows that a picture draws: as dots, as selected, and as single kernels."""

    def __init__(self, sample: Sample, home: Limits) -> None:
        self.sample, self._home = sample, home
        self._dots = home, sample.thinned(MOST_DOTS).points
        self._selection: tuple[Sequence[int], Floats, Note] | None = None

    def dots(self, limits: Limits) -> Floats:
        """The points to draw when these limits are in sight: zooming in brings out more."""
        if limits != self._dots[0] and len(self.sample) > MOST_DOTS:
            if limits == self._home:
                self._dots = limits, self.sample.thinned(MOST_DOTS).points
            else:
                index = np.flatnonzero(within(self._searched.points, limits))
                self._dots = limits, _some(self._searched, index)
        return self._dots[1]

    @cached_property
    def _searched(self) -> Sample:
        return self.sample.thinned(_MOST_SEARCHED)

    @cached_property
    def outlined(self) -> Sample:
        """The rows whose kernels are drawn."""
        return self.sample.thinned(MOST_OUTLINED)

    @cached_property
    def stray_notes(self) -> list[Note]:
        """A note on the rows that lie outside the opening view, if any do."""
        count = reduce_chunks(partial(_count_outside, limits=self._home), self.sample.points)
        lie = "point lies" if count == 1 else "points lie"
        return [Note(f"{count:,} far {lie} outside the opening view.")] * (count > 0)

    def chosen(self, selection: Sequence[int]) -> tuple[Floats, Note]:
        """Some of the selected points, to draw, and the note on their share."""
        if self._selection is None or self._selection[0] is not selection:
            points = _some(self.sample, np.flatnonzero(selected(self.sample, selection)))
            self._selection = selection, points, selection_note(self.sample, selection)
        return self._selection[1:]


class Facet:
    """What belongs to one choice of columns. `matrix` is the opening bandwidth in those."""

    def __init__(self, chart: Chart, columns: list[int], whole: KDE, matrix: Floats) -> None:
        self.chart, self._columns = chart, columns
        dots = whole.data.thinned(MOST_DOTS).points[:, columns]
        self.stand = Stand(chart.axes, chart.home, dots, matrix)
        self._cut: tuple[KDE, KDE, Observations] | None = None
        self._last: tuple[KDE, KDE] | None = None

    def of(self, base: KDE, estimate: KDE) -> tuple[KDE, Observations]:
        """The estimate's marginal and its rows. `base` is its sample at some fixed bandwidth."""
        complete = self._columns == list(range(base.dimension))
        if self._cut is None or self._cut[0] is not base:
            marginal = base if complete else base.marginal(self._columns)
            self._cut = base, marginal, Observations(marginal.data, self.chart.home)
        _, marginal, rows = self._cut
        if self._last is None or self._last[0] is not estimate:
            block = estimate.H[np.ix_(self._columns, self._columns)]
            self._last = estimate, estimate if complete else marginal.with_bandwidth(block)
        return self._last[1], rows


def _some(sample: Sample, index: Integers) -> Floats:
    """As many of these rows as can be drawn."""
    few = index[:: len(index) // MOST_DOTS + 1]
    return sample.take(few).points if len(few) else np.empty((0, sample.dimension))


def _count_outside(points: Floats, limits: Limits) -> int:
    return len(points) - int(np.count_nonzero(within(points, limits)))
