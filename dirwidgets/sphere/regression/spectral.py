"""Local means on the circle and S² from the sample's spectrum, at a cost free of its size.

With S the kernel sum, the mean of u is h∇S/S and the mean of u u' is h²∇²S/S + I mean(x·X). So two
series, of the weights and of the weighted responses, and their derivatives give a local plane.
"""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from dirwidgets._types import Complexes, Floats
from dirwidgets.engine.constants import bessel_ratios, log_vmf_peak
from dirwidgets.engine.fourier import ROUNDING_PER_MODE, fourier_values, lattice_values
from dirwidgets.engine.gridding import sphere_angles
from dirwidgets.engine.harmonics import Spectrum
from dirwidgets.engine.patches import PATCH_ACCURACY, PATCH_LEAK, Patch
from dirwidgets.sphere.regression.local_fit import LocalMeans
from dirwidgets.threads import thread_map


class Series(NamedTuple):
    """Fourier series of the kernel sums, two real ones to each complex channel.

    Values read from it are within `noise` of the sums, plus a share `accuracy` of them. The series
    covers the whole sphere, or else one `patch` of it.
    """

    channels: list[Complexes]
    h: float
    order: int
    accuracy: float
    noise: float
    patch: Patch | None = None

    def at(self, targets: Floats) -> Complexes:
        """Each channel at the targets."""
        patch = self.patch
        angles = patch.places(patch.turned(targets)) if patch else sphere_angles(targets)
        if len(self.channels) == 1:
            return fourier_values(self.channels[0], angles, self.accuracy)[np.newaxis]
        return np.array(
            thread_map(lambda c: fourier_values(c, angles, self.accuracy), self.channels)
        )

    def on_grid(self, rows: int) -> Complexes:
        """Each channel at the rows of ``grid_points((rows, 2 * rows))``, on S²."""
        top = len(self.channels[0]) // 2
        half_step = np.exp(0.5j * np.pi / rows * np.arange(-top, top + 1))[:, np.newaxis]
        grids = thread_map(lambda c: lattice_values(c * half_step, 2 * rows), self.channels)
        return np.array([grid[:rows] for grid in grids]).reshape(len(grids), -1)

    def means(
        self, values: Complexes, targets: Floats, own: Complexes | None
    ) -> tuple[LocalMeans, Floats, Floats]:
        """The means from the channels' values, with bounds on the errors of order 0 and beyond.

        `own` is the weight times 1 + i·response of a row at each target, to be left out.
        """
        if own is not None:
            values[0] -= own
        lost = 0.0 if own is None else own.real
        if self.patch is None:
            return self._means(values, targets, lost)
        means, error, slope_error = self._means(values, self.patch.turned(targets), lost)
        if means.frame is not None:
            means = replace(means, frame=np.einsum("adm,de->aem", means.frame, self.patch.turn))
        return means, error, slope_error

    def _means(
        self, values: Complexes, targets: Floats, lost: Floats | float
    ) -> tuple[LocalMeans, Floats, Floats]:
        # The floor is well under the noise, lest empty places seem to hold a share of a row.
        mass = np.maximum(values[0].real, self.noise / 100)
        log_mass, error = np.log(mass), self.accuracy + self.noise / mass
        plain, paired = values.real / mass, values.imag / mass
        if self.order == 0:
            return LocalMeans(log_mass, paired[0]), error, error
        x, y, *height = np.ascontiguousarray(targets.T)
        if not height:
            frame, offset, cross, polar = np.array([[-y, x]]), plain[1:2], paired[1:2], error
        else:
            # Derivatives by longitude are divided by the distance from the axis, once or twice.
            z, sine = height[0], np.maximum(np.sqrt(x * x + y * y), 1e-12)
            east, polar = np.array([-y / sine, x / sine, 0 * z]), error / sine**self.order
            frame = np.array([[z * east[1], -z * east[0], -sine], east])
            offset, cross = (np.array([each[1], each[2] / sine]) for each in (plain, paired))
        if self.order == 1:
            return LocalMeans(log_mass, paired[0], offset, cross, frame=frame), error, polar
        remoteness = paired[-1] / max(self.h, 1) ** 2
        # A row that is left out still bends the series, by its weight in every direction.
        cosine = 1 - self.h**2 * remoteness + lost / mass
        if not height:
            second = (plain[2] + cosine).reshape(1, 1, -1)
        else:
            bend = self.h * z / sine
            mixed = paired[3] / sine - bend * offset[1]
            around = plain[4] / sine**2 + bend * offset[0]
            second = np.array([[plain[3] + cosine, mixed], [mixed, around + cosine]])
        means = LocalMeans(log_mass, paired[0], offset, cross, second, remoteness, frame)
        return means, error, polar


def kernel_series(
    spectrum: Spectrum, q: int, h: float, order: int, degree: int, accuracy: float
) -> Series:
    """The sums that means of this order need, from the spectrum's terms up to `degree`."""
    weights, responses = (spectrum.harmonics(degree, channel) for channel in (0, 1))
    multipliers = bessel_ratios(q, h**-2, degree + 1) * math.exp(-log_vmf_peak(q, h**-2))
    mass = weights.smoothed(multipliers[:-1]).fourier()
    both = mass + 1j * responses.smoothed(multipliers[:-1]).fourier()
    waves = h * np.arange(-degree, degree + 1, dtype=np.float64)
    channels = _channels(mass, both, [waves] * q, order)
    if order == 2:
        # The kernel times x·X has the mean of the two neighbouring degrees' multipliers.
        k = np.arange(degree + 1)
        upward = 0.5 if q == 1 else (k + 1) / (2 * k + 1)
        tilted = upward * multipliers[k + 1] + (1 - upward) * multipliers[abs(k - 1)]
        remote = weights.smoothed((multipliers[:-1] - tilted) / min(h, 1) ** 2).fourier()
        channels[-1] += 1j * remote
    accuracy = max(accuracy, 2 * spectrum.degree * ROUNDING_PER_MODE)
    return Series(channels, h, order, accuracy, accuracy * float(np.abs(mass).sum()))


def patch_series(patch: Patch, h: float, order: int) -> Series:
    """The same sums on a patch whose strengths are the weights times 1 + i·response."""
    both = patch.series(h)
    mass = _real_part(both)
    channels = _channels(mass, both, [h * each for each in patch.frequencies(h)], order)
    if order == 2:
        channels[-1] += 1j * _real_part(patch.series(h, power=1))
    noise = PATCH_ACCURACY * float(np.abs(mass).sum()) + PATCH_LEAK
    return Series(channels, h, order, PATCH_ACCURACY, noise, patch)


def _channels(
    mass: Complexes, both: Complexes, frequencies: list[Floats], order: int
) -> list[Complexes]:
    """The sums and their derivatives. At order 2, the last has room for the remoteness."""
    *down, around = slopes = [1j * each for each in np.ix_(*frequencies)]
    channels = [both] + [both * slope for slope in slopes if order]
    if order == 2:
        channels += [mass * (slope * (slope + 1j * around)) for slope in down]
        channels.append(mass * around**2)
    return channels


def _real_part(series: Complexes) -> Complexes:
    return (series + np.flip(series).conj()) / 2
