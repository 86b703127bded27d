"""Local means where thousands of rows lie under the kernel, but a series will not serve.

That is so for a small arc of the circle, under a kernel far wider than the sample, and near the
poles of the series' coordinates. Both the rows and the targets give way to Chebyshev nodes.
"""

import math
from functools import cached_property

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.condensed import condensed, condensed_count, interpolated, share_within
from dirwidgets.engine.pairs import PairSums
from dirwidgets.sphere.regression.direct import moment_means
from dirwidgets.sphere.regression.local_fit import LocalMeans

#: The error of the sums, as a share of the largest.
_ACCURACY = 1e-10
#: Direct sums stop at about this r, and are quicker with up to this many rows within it.
_REACH, _NEIGHBOURS = 22.0, 5000
#: Condensing a row takes as long as this many pairs.
_PAIRS_TO_A_ROW = 300


class Crowd:
    """Unit vectors on the circle or S², with their shares, responses and standard deviation."""

    def __init__(self, points: Floats, shares: Floats, response: Floats, spread: float) -> None:
        self._points, self._shares, self._response, self._spread = points, shares, response, spread
        self._kept: tuple[float, PairSums, PairSums] | None = None

    def repays(self, targets: Floats, h: float) -> bool:
        """Whether `means` would be quicker than direct sums."""
        n = len(self._points)
        if n < _NEIGHBOURS:
            return False
        neighbours = n * share_within(_REACH * h * h, targets, self._probes)
        return len(targets) * (neighbours - _NEIGHBOURS) > _PAIRS_TO_A_ROW * n

    def seconds(self, m: int, h: float) -> float:
        """Roughly what `means` takes for m targets, if the sample is one cluster."""
        n, q = len(self._points), self._points.shape[1] - 1
        if n < _NEIGHBOURS:
            return math.inf
        nodes = condensed_count(q, 8 * self._spread, h)
        return 1e-6 * (n + m) + 3e-9 * min(m, nodes) * min(nodes, 2 * _NEIGHBOURS)

    def means(
        self, targets: Floats, h: float, order: int, leave_out: Integers | None
    ) -> tuple[LocalMeans, Floats, Floats]:
        """The means at each target, with bounds on the errors of order 0 and beyond."""
        # Under a kernel far wider than the sample, offsets are small. In small cells, so are their
        # errors, which a plane would otherwise magnify.
        width = min(h, 3 * self._spread)
        rows, responses = self._condensed(width)

        def sums(at: Floats) -> Floats:
            plain = rows.moments(at, h, order=order, tolerance=_ACCURACY)
            paired = responses.moments(at, h, order=min(order, 1), tolerance=_ACCURACY)
            unused = (0, plain.shape[2] - paired.shape[2])
            return np.hstack([plain, np.pad(paired, [(0, 0), (0, 0), unused])])

        moments = interpolated(sums, targets, width)
        noise = _ACCURACY * max(rows.sums(self._probes, h).max(), moments[:, 0, 0].max())
        if leave_out is not None:
            moments[:, 0, 0] -= self._shares[leave_out]
            moments[:, 1, 0] -= self._shares[leave_out] * self._response[leave_out]
        moments[:, 0, 0] = np.maximum(moments[:, 0, 0], noise)
        error, offsets = noise / moments[:, 0, 0], min(7 * width / h, 1) if order == 2 else 1
        return moment_means(moments, 0.0, targets, order), error, error * offsets**2

    def _condensed(self, h: float) -> tuple[PairSums, PairSums]:
        """The shares, and the shares times the responses, for kernels from about h up."""
        least, kept = 2 ** (math.floor(2 * math.log2(min(h, 1))) / 2), self._kept
        if kept is None or kept[0] != least:
            both = np.stack([self._shares, self._shares * self._response])
            nodes, (shares, responses) = condensed(self._points, both, least)
            kept = self._kept = least, PairSums(nodes, shares), PairSums(nodes, responses)
        return kept[1:]

    @cached_property
    def _probes(self) -> Floats:
        """Some typical rows, and the heaviest, which may be where the sums are largest."""
        rows = np.random.default_rng(0).integers(len(self._points), size=128)
        return self._points[np.append(rows, self._shares.argmax())]
