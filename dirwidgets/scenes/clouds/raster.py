"""A sample binned around the part in sight, so that any kernel is an FFT away, whatever n.

The estimator's own grids are exact, but take a new pass over the sample when the kernel changes
much, which would interrupt a drag. These are as good as a picture: within 0.5% of the peak if there
are four bins to a standard deviation, and far closer for a large sample.
"""

import math
from collections.abc import Sequence
from functools import partial, reduce
from itertools import product
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from scipy import fft

from dirwidgets._types import Floats
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.inputs.sample import Sample
from dirwidgets.scenes.clouds.axes import Limits, spans

#: By dimension, the bins along each axis of a raster.
BINS = {1: 12288, 2: 960, 3: 120}
#: By dimension, the lengths that a raster can have, as multiples of the part in sight.
_PERIODS = {1: (1.5, 3, 6, 12), 2: (1.5, 3, 6, 12), 3: (1.5, 3, 6)}
#: Points and frequencies beyond this many of the kernel's standard deviations are left out.
_REACH, _BAND = 4.0, 5.0
_KEPT = 4

_rasters: WeakKeyDictionary[Sample, dict[tuple[Limits, float], "Raster"]] = WeakKeyDictionary()


def period_for(limits: Limits, matrix: Floats) -> float | None:
    """The shortest period that holds all points whose kernels reach into the limits, if any."""
    needed = 1 + 2 * _REACH * (np.sqrt(np.diag(matrix)) / spans(limits)).max()
    return next((period for period in _PERIODS[len(limits)] if period >= needed), None)


def raster_of(sample: Sample, limits: Limits, period: float) -> "Raster":
    """The sample's raster. The last few are kept for as long as the sample is."""
    kept = dict(_rasters.get(sample, {}))
    raster = kept.pop((limits, period), None) or Raster(sample, limits, period)
    _rasters[sample] = dict([*kept.items(), ((limits, period), raster)][-_KEPT:])
    return raster


class Raster:
    """The spectrum of the points in a box `period` times as long as the limits in its middle."""

    def __init__(self, sample: Sample, limits: Limits, period: float) -> None:
        self._period, self._lengths = period, period * spans(limits)
        bins = BINS[len(limits)]
        binned = partial(_binned, np.array(limits)[:, 0], bins / self._lengths, bins, period)
        masses = reduce_chunks(binned, sample.points, sample.weights, least_rows=2**18)
        masses /= len(sample) if sample.weights is None else 1
        self._spectrum = fft.fftn(masses.astype(np.float32))

    def values(self, matrix: Floats, shape: Sequence[int], order: int = 0) -> Floats:
        """The estimate on a grid over the limits; its derivatives along a last axis, if any.

        The steps along each axis must be even in number, and no longer than the kernel is narrow.
        """
        d, bins = len(shape), BINS[len(shape)]
        sizes = [round(self._period * (nodes - 1)) for nodes in shape]
        # Linear binning has already spread each point with a variance of a sixth of a bin squared.
        relative = matrix / self._lengths / self._lengths[:, None] - np.eye(d) / (6 * bins**2)
        bands = _BAND * np.sqrt(np.diag(np.linalg.inv(relative))) / (2 * np.pi)
        tops = [min(int(band), size - 1) for band, size in zip(bands, sizes, strict=True)]
        modes = np.ix_(*(np.arange(-top, top + 1) for top in tops[:-1]), np.arange(tops[-1] + 1))
        waves = [np.float32(2 * np.pi) * each.astype(np.float32) for each in modes]
        exponent = sum(
            float(-relative[i, j] / 2) * waves[i] * waves[j] for i, j in product(range(d), repeat=2)
        )
        smoothed = self._spectrum[modes] * np.exp(np.maximum(exponent, -40))

        def derivative(axes: tuple[int, ...]) -> Floats:
            terms = reduce(np.multiply, (1j * waves[axis] for axis in axes), smoothed)
            return _on_grid(terms, sizes, shape) / math.prod(self._lengths[[*range(d), *axes]])

        if not order:
            return np.maximum(derivative(()), 0)
        entries = [tuple(sorted(axes)) for axes in product(range(d), repeat=order)]
        distinct = {axes: derivative(axes) for axes in set(entries)}
        return np.stack([distinct[axes] for axes in entries], axis=-1)


def _on_grid(terms: Any, sizes: Sequence[int], shape: Sequence[int]) -> Floats:
    """A real Fourier series at the first `shape` of `sizes` nodes along each axis.

    Frequencies too high for the nodes are folded down: dropping them would ring around any spike.
    """
    for axis, (size, nodes) in enumerate(zip(sizes[:-1], shape, strict=False)):
        terms, top = np.moveaxis(terms, axis, 0), terms.shape[axis] // 2
        folded = np.zeros((size, *terms.shape[1:]), dtype=terms.dtype)
        folded[: top + 1] = terms[top:]
        folded[size - top :] += terms[:top]
        terms = np.moveaxis(fft.ifft(folded, axis=0, norm="forward")[:nodes], 0, axis)
    size, top = sizes[-1], terms.shape[-1] - 1
    if 2 * top >= size:
        terms[..., size - top : size // 2 + 1] += terms[..., : (size - 1) // 2 : -1].conj()
    return fft.irfft(terms, size, norm="forward")[..., : shape[-1]].astype(np.float64)


def _binned(
    origin: Floats, rates: Floats, bins: int, period: float, points: Floats, weights: Floats | None
) -> Floats:
    masses = np.zeros((bins,) * len(origin))
    margin = round(bins * (period - 1) / (2 * period))
    weights = np.ones(1) if weights is None else weights
    _spread(
        read_only(points), read_only(weights), origin.copy(), rates, margin, bins, masses.ravel()
    )
    return masses


@compiled
def _spread(
    points: Floats,
    weights: Floats,
    origin: Floats,
    rates: Floats,
    margin: int,
    bins: int,
    masses: Floats,
) -> None:
    """Share each weight among the nearest nodes. Those below `origin` wrap round to the far end."""
    count, d = points.shape
    places, shares = np.empty(8, np.int64), np.empty(8)
    for row in range(count):
        places[0], shares[0], corners = 0, weights[min(row, len(weights) - 1)], 1
        for axis in range(d):
            at = (points[row, axis] - origin[axis]) * rates[axis] + margin
            if not 0 <= at < bins - 1:
                corners = 0
                break
            node = int(at)
            above = at - node
            low = node - margin + (bins if node < margin else 0)
            high = low + 1 if low + 1 < bins else 0
            for corner in range(corners):
                places[corners + corner] = places[corner] * bins + high
                places[corner] = places[corner] * bins + low
                shares[corners + corner] = shares[corner] * above
                shares[corner] *= 1 - above
            corners *= 2
        for corner in range(corners):
            masses[places[corner]] += shares[corner]
