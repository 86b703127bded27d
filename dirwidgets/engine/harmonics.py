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
from dirwidgets.engine import legendre
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.engine.fourier import fourier_coefficients, fourier_values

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

    def at(self, points: Floats, tolerance: float = _TOLERANCE) -> Floats:
        """The values at unit vectors."""
        angles, degree = sphere_angles(points), self.degree
        shift = _longitude_shift(self.q, degree, len(points))
        if not shift:
            return fourier_values(self.fourier(), angles, tolerance).real
        orders = np.zeros((*self._one_sided.shape[:-1], 2 * (degree - shift) + 1), np.complex128)
        orders[..., -degree - 1 :] = 2 * self._one_sided
        orders[..., -degree - 1] /= 2
        return (fourier_values(orders, angles, tolerance) * np.exp(1j * shift * angles[-1])).real

    def fourier(self) -> Complexes:
        """The function as `fourier_values` takes it, in the angles that `sphere_angles` gives."""
        mirrored = np.flip(self._one_sided[..., 1:]).conj()
        return np.concatenate([mirrored, self._one_sided], axis=-1)

    @cached_property
    def _one_sided(self) -> Complexes:
        """The Fourier coefficients of the orders m ≥ 0."""
        if self.q == 1:
            return self.coefficients / (2 * np.pi)
        rows = _ring_count(self.degree)
        rings = legendre.synthesise(self.coefficients / (8 * np.pi * rows), rows)
        waves = np.fft.fft(np.hstack([rings, _beyond_pole(rings)]))
        k = np.arange(-self.degree, self.degree + 1)
        return (waves[:, k] * np.exp(-0.5j * np.pi / rows * k)).T

    def _over_orders(self, terms: Floats) -> Floats:
        if self.q == 1:
            return terms
        return (2 * terms.sum(axis=0) - terms[0]) / (2 * np.arange(self.degree + 1) + 1)


class Spectrum:
    """The harmonics of a sample, taken when first needed and again only for a higher degree.

    `points` may be a Dask array. Channel 0 has the strengths `weights`, which are 1/n if not given;
    each column of `values` adds a channel with the weights times that column.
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

    def _generous(self, degree: int) -> int:
        """A degree that saves later passes, for little more than the pass itself costs."""
        free = self._n // 64 if self._q == 1 else min(int(0.8 * self._n ** (5 / 12)), 512)
        return min(max(degree, free, 3 * self.degree // 2, 16), MOST_DEGREE[self._q])

    def _transform(self, degree: int) -> list[Harmonics]:
        on_chunk = partial(_fourier_chunk, degree, 1 / self._n, self._tolerance)
        least_rows = max(2**14, 2 * degree**self._q)
        channels = reduce_chunks(on_chunk, *self._columns, least_rows=least_rows)
        return [Harmonics(each if self._q == 1 else _from_fourier(each)) for each in channels]


def sphere_angles(points: Floats) -> list[Floats]:
    """[angle] of unit vectors on the circle, or [colatitude, longitude] on S²."""
    x, y, *z = np.ascontiguousarray(points.T)
    around = np.arctan2(y, x)
    return [np.arctan2(np.sqrt(x * x + y * y), z[0]), around] if z else [around]


def transform_seconds(q: int, degree: int, count: int) -> float:
    """Roughly the work of one transform between a series and `count` scattered points."""
    if q == 1:
        return 2e-4 + 6e-8 * degree + 4e-8 * count
    return 5e-4 + 1.1e-7 * degree**2 + 1.3e-7 * count


def _longitude_shift(q: int, degree: int, count: int) -> int:
    """Real functions need only m ≥ 0. Centring those halves the FFT, but costs a phase a point."""
    return degree // 2 if count < 2 * degree**q else 0


def _fourier_chunk(
    degree: int,
    share: float,
    tolerance: float,
    points: Floats,
    weights: Floats | None,
    values: Floats | None,
) -> Complexes:
    """Fourier coefficients, indexed [channel, m] or [channel, k + degree, m], for m ≥ 0."""
    angles = sphere_angles(points)
    strengths = np.full((1, len(points)), share if weights is None else weights, np.complex128)
    if values is not None:
        strengths = strengths * np.column_stack([np.ones(len(points)), values]).T
    if shift := _longitude_shift(len(angles), degree, len(points)):
        strengths *= np.exp(-1j * shift * angles[-1])
    shape = (2 * degree + 1,) * (len(angles) - 1) + (2 * (degree - shift) + 1,)
    return fourier_coefficients(angles, strengths, shape, tolerance)[..., -degree - 1 :]


def _from_fourier(fourier: Complexes) -> Complexes:
    degree = fourier.shape[1] - 1
    rows, k = _ring_count(degree), np.arange(-degree, degree + 1)
    waves = np.zeros((degree + 1, 2 * rows), dtype=np.complex128)
    waves[:, k] = fourier.T * np.exp(0.5j * np.pi / rows * k)
    rings = np.fft.ifft(waves, out=waves)
    return legendre.analyse(rings[:, :rows] + _beyond_pole(rings[:, rows:]))


def _ring_count(degree: int) -> int:
    """More rings than the degree, in a number that suits the FFT."""
    sizes = (factor << shift for factor in (4, 5, 6, 7) for shift in range(12))
    return min(size for size in sizes if size > degree)


def _beyond_pole(rings: Complexes) -> Complexes:
    """Rings [m, i] at colatitudes 2π − θ, which are those at θ turned by half a circle."""
    return rings[:, ::-1] * (1 - 2 * (np.arange(len(rings)) % 2))[:, np.newaxis]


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
