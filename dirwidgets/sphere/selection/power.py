"""All pairs of a sample, summed up once for criteria at many bandwidths.

Least-squares criteria depend on the sample only through the distribution of x·y over its pairs.
That is held as a fine histogram of distances, or by its moments, which the spectrum gives.
"""

import math
import threading
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.engine.constants import log_sphere_area, log_vmf_peak
from dirwidgets.engine.pairs import PairSums
from dirwidgets.engine.zonal import log_multiplicities, zonal_sums
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.sphere.kernels import VMF, Kernel, vmf_degree

#: The leading bits of a squared distance name its bin: 256 to a doubling, from 2^−96 to 8.
_DROPPED_BITS = 44
_FIRST_BIN, _BINS = (1023 - 96) << 8, 99 << 8
#: A finite squared reach, so that pairs left out at an infinite distance fall in no bin.
_BEYOND_ANY_PAIR = 5.0
#: The sphere is flat to a kernel this narrow, so narrower ones are magnified to it.
_FLAT = 0.02


@dataclass(frozen=True, eq=False)
class Power:
    """The mean of P_k(x·y) over all pairs, for k from 0, after magnifying distances by `zoom`.

    Beyond the last degree the sample counts as noise. Criteria are in arbitrary units, and LSCV
    omits a constant.
    """

    sample: DirectionalSample
    means: Floats
    zoom: float = 1.0

    def lscv(self, h: float, kernel: Kernel = VMF) -> float:
        """Least-squares cross-validation."""
        beta, counts, means = self._terms(h, kernel)
        own = 1 / self.sample.size
        return float(counts @ (beta * (beta * means - 2 * (means - own) / (1 - own))))

    def scv(self, h: float, pilot: Floats, kernel: Kernel = VMF) -> float:
        """Smoothed cross-validation, given the multipliers that `pilot` returns."""
        beta, counts, means = self._terms(h, kernel, least=len(pilot))
        signal = np.zeros(len(beta))
        signal[: len(pilot)] = pilot * means[: len(pilot)]
        # Expanding the square would leave a minimum so shallow that rounding moves it.
        squared_bias, variance = (1 - beta) ** 2 * signal, beta**2 * (1 - signal) / self.sample.size
        return float(counts @ (squared_bias + variance))

    def evidence(self, h: float, wider: float) -> float:
        """By how many of its standard errors LSCV prefers h to a wider bandwidth."""
        q, (beta, counts, means) = self.sample.q, self._terms(h, VMF)
        other = VMF.multipliers(q, wider * self.zoom, len(beta))[1:]
        contrast = other * (other - 2) - beta * (beta - 2)
        # Pairs fall near each other in proportion to ∫f², here taken at the wider bandwidth.
        crowding = 1 + counts @ (other**2 * means)
        error = math.sqrt(2 * crowding * (counts @ contrast**2)) / self.sample.size
        return (self.lscv(wider) - self.lscv(h)) / error

    def pilot(self, g: float) -> Floats:
        """The multipliers of a vMF pilot estimate."""
        q, g = self.sample.q, g * self.zoom
        return VMF.multipliers(q, g, vmf_degree(q, g, 1e-8))[1:]

    def _terms(self, h: float, kernel: Kernel, least: int = 0) -> tuple[Floats, Floats, Floats]:
        """β_k, d_k and the means, from degree 1 to where the kernel has died out, or to `least`."""
        q, h = self.sample.q, h * self.zoom
        degree = 16 + int((5.5 + math.sqrt(q) if kernel == VMF else 30 / kernel.spread(q)) / h)
        degree = max(degree, least)
        counts, means = self._padded(2 ** math.ceil(math.log2(degree)))
        return kernel.multipliers(q, h, degree)[1:], counts[:degree], means[:degree]

    def _padded(self, degree: int) -> tuple[Floats, Floats]:
        if degree not in self._tables:
            counts = np.exp(log_multiplicities(self.sample.q, degree))
            if self.sample.axial and self.zoom == 1:
                counts[1::2] = 0
            means = np.full(degree + 1, 1 / self.sample.size)
            means[: len(self.means)] = self.means[: degree + 1]
            self._tables[degree] = counts[1:], means[1:]
        return self._tables[degree]

    @cached_property
    def _tables(self) -> dict[int, tuple[Floats, Floats]]:
        return {}


class Distances:
    """The pairs of different observations within a distance `reach`, in narrow bins.

    `gaps` holds each bin's mean of 1 − x·y, in rising order, and `shares` its weight. Of two axes,
    both the near and the far ends count, with the full weight.
    """

    def __init__(self, sample: DirectionalSample, reach: float = math.inf) -> None:
        self.sample, self._powers = sample, dict[tuple[float, int], Power]()
        self._ends = np.array([0.0, 2.0] if sample.axial else [0.0])
        shares, gaps = _histogram(sample, reach**2)
        tied = float(sample.shares @ sample.shares) - 1 / sample.size
        if tied * sample.size > 1e-9:
            shares, gaps = np.append(shares, [tied] * len(self._ends)), np.append(gaps, self._ends)
        order = np.argsort(gaps)
        self.gaps, self.shares = gaps[order], shares[order]

    def share_within(self, distance: float) -> float:
        """The weight of the pairs that are at most this far apart."""
        return float(self.shares[self.gaps <= distance**2 / 2].sum())

    def narrowest(self) -> float:
        """A bandwidth below which the kernels overlap too little to beat any wider one."""
        q = self.sample.q
        enough = np.searchsorted(np.cumsum(self.shares), 2 ** (-q / 2 - 2) / self.sample.size)
        gap = self.gaps[min(int(enough), len(self.gaps) - 1)] if len(self.gaps) else 0.0
        return math.sqrt(gap / (q + 4))

    def lscv(self, h: float) -> float:
        """A rising function of least-squares cross-validation for the vMF kernel, in any q."""
        q, kappa, own = self.sample.q, h**-2, 1 / self.sample.size
        near = np.searchsorted(self.gaps, (2 * q + 80) * h * h)
        gaps = np.concatenate([self._ends, self.gaps[:near]])
        shares = np.concatenate([np.full(len(self._ends), own), self.shares[:near]])
        peak, length = log_vmf_peak(q, kappa), np.sqrt(4 - 2 * gaps)
        # The integral of the product of two kernels, and one kernel at the other's centre.
        overlaps = peak - log_vmf_peak(q, kappa * length) - kappa * 2 * gaps / (2 + length)
        heights = -kappa * gaps[len(self._ends) :]
        shift = max(overlaps[0], heights.max(initial=-np.inf))
        value = shares @ np.exp(overlaps - shift)
        value -= 2 / (1 - own) * (shares[len(self._ends) :] @ np.exp(heights - shift))
        size = math.log(max(abs(value), 1e-300)) + shift + peak + log_sphere_area(q)
        return math.copysign(np.logaddexp(0, size), value)

    def power(self, h: float) -> Power:
        """The power that criteria need at bandwidths from h/2 to 4h."""
        zoom = 2.0 ** max(math.ceil(math.log2(_FLAT / h)), 0)
        degree = 2 ** math.ceil(math.log2(16 + 2 * (4 + math.sqrt(self.sample.q)) / (h * zoom)))
        if (zoom, degree) not in self._powers:
            # Even degrees take far ends for near ones, so of axes only the near ends count.
            widest = 1.0 if self.sample.axial and zoom == 1 else 2 / zoom**2
            near = np.searchsorted(self.gaps, widest * (1 + 1e-12))
            gaps, shares = self.gaps[:near], self.shares[:near]
            if widest == 1:
                shares = np.where(gaps > 1 - 1e-12, shares / 2, shares)
            means = zonal_sums(self.sample.q, degree, gaps * zoom**2, shares)
            self._powers[zoom, degree] = Power(self.sample, means + 1 / self.sample.size, zoom)
        return self._powers[zoom, degree]


def _histogram(sample: DirectionalSample, reach: float) -> tuple[Floats, Floats]:
    pairs, weights = PairSums(sample.points), read_only(sample.shares)
    tables: dict[int, Floats] = {}
    reach = min(reach, _BEYOND_ANY_PAIR)

    def count(times: float, rows: Integers, columns: Integers, distances: Floats) -> None:
        thread = threading.get_ident()
        if thread not in tables:
            tables[thread] = np.zeros((_BINS, 2))
        if not distances.flags.c_contiguous and distances.flags.f_contiguous:
            rows, columns, distances = columns, rows, distances.T
        distances = np.ascontiguousarray(distances)
        blocks = read_only(rows), read_only(columns), distances, distances.view(np.int64)
        _count_block(*blocks, times * weights[columns], weights, reach, tables[thread])

    pairs.for_blocks(partial(count, 2.0), sample.points, reach=reach, once=True)
    if sample.axial:
        pairs.for_blocks(partial(count, 1.0), -sample.points, reach=reach)
    shares, moments = sum(tables.values(), np.zeros((_BINS, 2))).T
    filled = shares > 0
    return shares[filled], np.minimum(moments[filled] / shares[filled] / 2, 2)


@compiled
def _count_block(
    rows: Integers,
    columns: Integers,
    distances: Floats,
    bits: Integers,
    column_weights: Floats,
    weights: Floats,
    reach: float,
    table: Floats,
) -> None:
    """Add each pair's weight, and its weight times its squared distance, to its bin."""
    for i in range(len(rows)):
        row, share = rows[i], weights[rows[i]]
        for j in range(len(columns)):
            if distances[i, j] <= reach and columns[j] != row:
                place = (bits[i, j] >> _DROPPED_BITS) - _FIRST_BIN
                place = np.uint64(place if place > 0 else 0)
                weight = share * column_weights[j]
                table[place, 0] += weight
                table[place, 1] += weight * distances[i, j]
