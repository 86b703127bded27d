"""Real functions on the circle and on S² as harmonic series, and the series of a sample.

A sample's coefficients are taken once, by a non-uniform FFT. Smoothing then multiplies each degree
by a number, at a cost free of the sample's size. On S², every P_lm is a trigonometric polynomial in
colatitude, so the sample's 2-D Fourier coefficients can be traded exactly for weights on rings.
"""

import math
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from dirwidgets._types import Complexes, Floats
from dirwidgets.engine import gridding, legendre
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.engine.fourier import ROUNDING_PER_MODE, fourier_coefficients, fourier_values
from dirwidgets.engine.gridding import sphere_angles

#: The highest degree, by the dimension of the sphere.
MOST_DEGREE = {1: 2**20, 2: legendre.MOST_DEGREE}
_TOLERANCE = 3e-11


@dataclass(frozen=True, eq=False)
class Harmonics:
    """A density's series up to some degree, which runs along the last axis of `coefficients`.

    For masses w at points, they are Σ w exp(−ikφ) on the circle, and Σ w P_lm(θ) exp(−imφ) at
    [m, l] on S², with θ the colatitude from +z and φ the longitude.
    """

    coefficients: Complexes

    @property
    def q(self) -> int:
        """The dimension of the sphere."""
        return self.coefficients.ndim

    @property
    def degree(self) -> int:
        """The highest degree."""
        return len(self.coefficients) - 1

    def truncated(self, degree: int) -> "Harmonics":
        """The terms up to this degree."""
        return Harmonics(self.coefficients[(slice(degree + 1),) * self.q])

    def smoothed(self, multipliers: Floats) -> "Harmonics":
        """Each degree k times ``multipliers[k]``, as far as they go."""
        return Harmonics(self.truncated(len(multipliers) - 1).coefficients * multipliers)

    def power(self) -> Floats:
        """Σ_ij w_i w_j P_k(x_i·x_j) for each degree k, with i = j included."""
        return self._over_orders(self.coefficients.real**2 + self.coefficients.imag**2)

    def zonal_means(self, axis: Floats) -> Floats:
        """Σ_i w_i P_k(x_i·axis) for each degree k."""
        waves = np.exp(1j * math.atan2(axis[1], axis[0]) * np.arange(self.degree + 1))
        if self.q == 1:
            return (self.coefficients * waves).real
        table = legendre.legendre_table(self.degree, float(axis[2]), math.hypot(axis[0], axis[1]))
        return self._over_orders((self.coefficients * waves[:, np.newaxis]).real * table)

    def grid(self, shape: tuple[int, ...]) -> Floats:
        """The values at angles 2πj/b, or on S² at colatitudes π(i + ½)/a by longitudes 2πj/b."""
        if self.q == 1:
            return _around(self.coefficients / (2 * np.pi), shape[0])
        rings = legendre.synthesise(self.coefficients / (4 * np.pi), shape[0])
        return _around(rings.T, shape[1])

    def at(self, points: Floats) -> Floats:
        """The values at unit vectors."""
        if self.q == 1:
            return fourier_values(self.fourier(), sphere_angles(points), _TOLERANCE).real
        return gridding.sphere_values(self._fine_grid, points)

    def fourier(self) -> Complexes:
        """The function as `fourier_values` takes it, in the angles that `sphere_angles` gives."""
        waves = self._waves().T
        return np.concatenate([np.flip(waves[..., 1:]).conj(), waves], axis=-1)

    @cached_property
    def _fine_grid(self) -> Floats:
        return gridding.waves_to_grid(self._waves())

    def _waves(self) -> Complexes:
        """The Fourier coefficients of the orders m ≥ 0."""
        if self.q == 1:
            return self.coefficients / (2 * np.pi)
        rows = gridding.fast_length(self.degree + 1)
        rings = legendre.synthesise(self.coefficients, rows)
        k = np.arange(-self.degree, self.degree + 1)
        waves = np.empty((len(rings), len(k)), dtype=np.complex128)
        phases = np.exp(-0.5j * np.pi / rows * k) / (8 * np.pi * rows)

        def fill(m: slice) -> None:
            circles = np.hstack([rings[m], _beyond_pole(rings[m], m)])
            np.multiply(np.fft.fft(circles, out=circles).take(k, axis=1), phases, out=waves[m])

        gridding.in_strips(fill, len(rings), 2 * rows)
        return waves

    def _over_orders(self, terms: Floats) -> Floats:
        if self.q == 1:
            return terms
        return (2 * terms.sum(axis=0) - terms[0]) / (2 * np.arange(self.degree + 1) + 1)


class Spectrum:
    """The harmonics of a sample, taken when first needed and again only for a higher degree.

    `points` may be a Dask array. Channel 0 has the strengths `weights`, which are 1/n if not given;
    each column of `values` adds a channel with the weights times that column. `tolerance` is the
    error on the circle; on S² it is near 1e-12.
    """

    def __init__(
        self,
        points: Any,
        weights: Floats | None = None,
        values: Floats | None = None,
        *,
        tolerance: float = _TOLERANCE,
    ) -> None:
        self._columns, self._tolerance = (points, weights, values), tolerance
        self._n, self._q = points.shape[0], points.shape[1] - 1
        self._channels: list[Harmonics] = []

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_channels": []}

    @property
    def degree(self) -> int:
        """The highest degree at hand, or −1."""
        channels = self._channels
        return channels[0].degree if channels else -1

    def harmonics(self, degree: int, channel: int = 0) -> Harmonics:
        """A channel's series up to `degree`, which is at most ``MOST_DEGREE[q]``."""
        channels = self._channels
        if not channels or channels[0].degree < degree:
            channels = self._channels = self._transform(self._generous(degree))
        return channels[channel].truncated(degree)

    def seconds(self, degree: int) -> float:
        """Roughly the work that `harmonics` has left to do for this degree."""
        if degree > MOST_DEGREE.get(self._q, -1):
            return math.inf
        if degree <= self.degree:
            return 0.0
        return transform_seconds(self._q, self._generous(degree), self._n)

    @property
    def free_degree(self) -> int:
        """A degree that adds little to the cost of passing over the sample, so is always taken."""
        free = self._n // 64 if self._q == 1 else min(int(0.8 * self._n ** (5 / 12)), 512)
        accurate = int(self._tolerance / ROUNDING_PER_MODE) // 2
        return min(max(free, 16), accurate, MOST_DEGREE[self._q])

    def _generous(self, degree: int) -> int:
        return min(max(degree, self.free_degree, 3 * self.degree // 2), MOST_DEGREE[self._q])

    def _transform(self, degree: int) -> list[Harmonics]:
        on_chunk = partial(_chunk_waves, degree, 1 / self._n, self._tolerance)
        least_rows = max(2**14, degree**self._q)
        channels = reduce_chunks(on_chunk, *self._columns, least_rows=least_rows)
        return [Harmonics(each if self._q == 1 else _from_waves(each)) for each in channels]


def transform_seconds(q: int, degree: int, count: int) -> float:
    """Roughly the work of one transform between a series and `count` scattered points."""
    if q == 1:
        return 2e-4 + 6e-8 * degree + 4e-8 * count
    return 5e-4 + 5e-8 * degree**2 + 4e-8 * count


def _chunk_waves(
    degree: int,
    share: float,
    tolerance: float,
    points: Floats,
    weights: Floats | None,
    values: Floats | None,
) -> Complexes:
    """Each channel's Fourier coefficients for m ≥ 0."""
    weights = np.broadcast_to(share, len(points)) if weights is None else weights
    channels = [weights] if values is None else [weights, *(np.atleast_2d(values.T) * weights)]
    if points.shape[1] == 3:
        return np.stack([gridding.sphere_waves(points, each, degree) for each in channels])
    angles, shape = sphere_angles(points), (2 * degree + 1,)
    return fourier_coefficients(angles, np.stack(channels), shape, tolerance)[:, degree:]


def _from_waves(waves: Complexes) -> Complexes:
    degree = len(waves) - 1
    rows, k = gridding.fast_length(degree + 1), np.arange(-degree, degree + 1)
    rings = np.empty((degree + 1, rows), dtype=np.complex128)
    phases = np.exp(0.5j * np.pi / rows * k)

    def fill(m: slice) -> None:
        turned = waves[m] * phases
        gap = np.zeros((len(turned), 2 * rows - len(k)))
        circles = np.fft.ifft(np.hstack([turned[:, degree:], gap, turned[:, :degree]]))
        np.add(circles[:, :rows], _beyond_pole(circles[:, rows:], m), out=rings[m])

    gridding.in_strips(fill, len(rings), 2 * rows)
    return legendre.analyse(rings)


def _beyond_pole(rings: Complexes, m: slice) -> Complexes:
    """Rings of these orders at colatitudes 2π − θ, which are those at θ turned by half a circle."""
    return rings[:, ::-1] * (1.0 - 2 * (np.arange(m.start, m.stop) % 2))[:, np.newaxis]


def _around(orders: Complexes, count: int) -> Floats:
    """Σ_m orders[..., m] exp(imφ) and its conjugate, m = 0 once, at `count` equal steps."""
    size = orders.shape[-1]
    if 2 * size - 1 > count:  # on so few points, high orders look like low ones
        wrapped = np.zeros((*orders.shape[:-1], -(-size // count) * count), dtype=np.complex128)
        wrapped[..., :size] = orders
        wrapped[..., 0] /= 2
        wrapped = wrapped.reshape(*orders.shape[:-1], -1, count).sum(axis=-2)
        low = np.arange(count // 2 + 1)
        orders = wrapped[..., low] + wrapped[..., -low].conj()
    return np.fft.irfft(np.ascontiguousarray(orders), count, norm="forward")
