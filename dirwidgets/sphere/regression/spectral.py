"""Local means on the circle and S² from the sample's spectrum, at a cost free of its size.

With S the kernel sum, the mean of u is h∇S/S and the mean of u u' is h²∇²S/S + I mean(x·X). So two
series, of the weights and of the weighted responses, and their derivatives give a local plane.
"""

import math
from typing import NamedTuple

import numpy as np

from dirwidgets._types import Complexes, Floats
from dirwidgets.engine.constants import bessel_ratios, log_vmf_peak
from dirwidgets.engine.fourier import ROUNDING_PER_MODE, fourier_values, lattice_values
from dirwidgets.engine.gridding import sphere_angles
from dirwidgets.engine.harmonics import Spectrum
from dirwidgets.sphere.regression.local_fit import LocalMeans
from dirwidgets.threads import thread_map


class Series(NamedTuple):
    """Fourier series of the kernel sums, two real ones to each complex channel.

    Values read from it are within `noise` of the sums, plus a share `accuracy` of them.
    """

    channels: list[Complexes]
    h: float
    order: int
    accuracy: float
    noise: float

    def at(self, targets: Floats) -> Complexes:
        """Each channel at the targets."""
        angles = sphere_angles(targets)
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

    def means(self, values: Complexes, targets: Floats) -> tuple[LocalMeans, Floats, Floats]:
        """The means from the channels' values, with bounds on the errors of order 0 and beyond."""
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
        cosine = 1 - self.h**2 * remoteness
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
    waves = 1j * h * np.arange(-degree, degree + 1)
    slopes = [waves] if q == 1 else [waves[:, np.newaxis], waves]
    channels = [both] + [both * slope for slope in slopes if order]
    if order == 2:
        # The kernel times x·X has the mean of the two neighbouring degrees' multipliers.
        k = np.arange(degree + 1)
        upward = 0.5 if q == 1 else (k + 1) / (2 * k + 1)
        tilted = upward * multipliers[k + 1] + (1 - upward) * multipliers[abs(k - 1)]
        remote = weights.smoothed((multipliers[:-1] - tilted) / min(h, 1) ** 2).fourier()
        if q == 2:
            channels.append(mass * (slopes[0] * (slopes[0] + 1j * waves)))
        channels.append(mass * waves**2 + 1j * remote)
    accuracy = max(accuracy, 2 * spectrum.degree * ROUNDING_PER_MODE)
    return Series(channels, h, order, accuracy, accuracy * float(np.abs(mass).sum()))
