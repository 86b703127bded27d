"""The angle between a kernel's centre and a draw from it, and moves through such angles."""

import math
from collections.abc import Callable

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.engine.constants import log_sphere_area
from dirwidgets.engine.zonal import zonal_sums
from dirwidgets.threads import slices, thread_map

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(8)
_NODES, _WEIGHTS = (_NODES + 1) / 2, _WEIGHTS / 2
#: A second rule with nodes at the very ends, which sees a jump that Gauss's nodes all miss.
_CLOSED_NODES = (1 - (1 - 1e-11) * np.cos(np.pi * np.arange(13) / 12)) / 2
_CLOSED_WEIGHTS = np.linalg.solve(
    np.polynomial.legendre.legvander(2 * _CLOSED_NODES - 1, 12).T, np.eye(13)[0]
)
_PANELS = 128
_MOST_PANELS = 20_000


class RadialLaw:
    """The law with density ∝ L((1 − cos a)/h²) sin^(q−1) a, by adaptive Gauss quadrature.

    `log_profile` is log L, and L counts as zero beyond `support`.

    Attributes
    ----------
    log_norm
        log c, where c L((1 − x·y)/h²) has mass 1 on S^q.
    """

    def __init__(
        self, log_profile: Callable[[Floats], Floats], support: float, q: int, h: float
    ) -> None:
        self._log_profile, self._q, self._h = log_profile, q, h
        widest = angle_of_gap(min(support * h * h, 2.0))
        # Geometric steps resolve the core of a kernel whose tails are long.
        core = np.geomspace(min(h, widest) / 8, widest, 2 + int(4 * math.log1p(widest / h)))
        edges = np.union1d(np.linspace(0, widest, _PANELS + 1), core)
        self._shift = float(self._log_density((edges[:-1] + edges[1:]) / 2).max())
        self._edges = self._refined(edges)
        cumulative = np.cumsum(self._mass(self._edges[:-1], self._edges[1:]))
        self._total = float(cumulative[-1])
        self._below = np.concatenate([[0.0], cumulative])
        self.log_norm = -(math.log(self._total) + self._shift + log_sphere_area(q - 1))

    def quantiles(self, shares: Floats) -> Floats:
        """The angles within which these shares of the mass lie."""
        wanted = shares * self._total
        panel = np.clip(np.searchsorted(self._below, wanted) - 1, 0, len(self._edges) - 2)
        low, high = self._edges[panel], self._edges[panel + 1]
        angles, wanted = np.interp(wanted, self._below, self._edges), wanted - self._below[panel]
        for _ in range(3):
            slope = np.maximum(self._density(angles), 1e-300)
            angles = np.clip(angles - (self._mass(low, angles) - wanted) / slope, low, high)
        return angles

    def multipliers(self, degree: int) -> Floats:
        """The mean of P_k(cos a) for k = 0, …, degree."""
        waves = np.linspace(0, self._edges[-1], 2 + int(degree * self._edges[-1] / 3))
        edges = np.union1d(self._edges, waves)
        widths = np.diff(edges)[:, np.newaxis]
        angles = edges[:-1, np.newaxis] + widths * _NODES
        masses = (self._density(angles) * widths * _WEIGHTS).ravel()
        return zonal_sums(self._q, degree, gap_of_angle(angles.ravel()), masses / masses.sum())

    def _refined(self, edges: Floats) -> Floats:
        """Halve the panels that hold a kink or a jump until that changes nothing."""
        found, low, high = [edges], edges[:-1], edges[1:]
        slack = 1e-13 * self._mass(low, high).sum()
        while len(low) and sum(map(len, found)) < _MOST_PANELS:
            middle = (low + high) / 2
            closed = self._mass(low, high, _CLOSED_NODES, _CLOSED_WEIGHTS)
            rough = np.abs(closed - self._mass(low, high)) > slack
            found.append(middle[rough])
            low, high = np.append(low[rough], middle[rough]), np.append(middle[rough], high[rough])
        return np.unique(np.concatenate(found))

    def _mass(
        self, low: Floats, high: Floats, nodes: Floats = _NODES, weights: Floats = _WEIGHTS
    ) -> Floats:
        widths = high - low
        return self._density(low[:, np.newaxis] + np.outer(widths, nodes)) @ weights * widths

    def _density(self, angles: Floats) -> Floats:
        return np.exp(self._log_density(angles) - self._shift)

    def _log_density(self, angles: Floats) -> Floats:
        with np.errstate(divide="ignore"):
            logs = self._log_profile(gap_of_angle(angles) / self._h**2)
            return logs + (self._q - 1) * np.log(np.sin(angles)) if self._q > 1 else logs


def gap_of_angle(angles: Floats) -> Floats:
    """1 − cos a, without cancellation."""
    return 2 * np.sin(angles / 2) ** 2


def angle_of_gap(gap: float) -> float:
    """The angle a with 1 − cos a = gap."""
    return 2 * math.asin(math.sqrt(gap / 2))


def moved(centres: Floats, gaps: Floats, headings: Floats) -> Floats:
    """The points y with 1 − y·centre = gap, towards the tangent part of each heading.

    `centres` is one unit vector, or one for each row. `headings` is overwritten.
    """
    centres, gaps = read_only(np.atleast_2d(centres)), read_only(gaps)

    def move(rows: slice) -> None:
        _move(centres[rows] if len(centres) > 1 else centres, gaps[rows], headings[rows])

    thread_map(move, slices(len(gaps), 2**15))
    return headings


@compiled
def _move(centres: Floats, gaps: Floats, headings: Floats) -> None:
    for i in range(len(headings)):
        row, length = i if len(centres) > 1 else 0, 0.0
        for _ in range(2):  # a heading close to its centre keeps some of it after one pass
            along, length = 0.0, 1e-300
            for k in range(headings.shape[1]):
                along += headings[i, k] * centres[row, k]
            for k in range(headings.shape[1]):
                headings[i, k] -= along * centres[row, k]
                length += headings[i, k] * headings[i, k]
            if length > 0.01 * along * along:
                break
        scale = math.sqrt(abs(gaps[i] * (2 - gaps[i])) / length)
        for k in range(headings.shape[1]):
            headings[i, k] = scale * headings[i, k] + (1 - gaps[i]) * centres[row, k]
