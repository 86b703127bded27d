"""Pointwise intervals for the rotasymmetric estimate."""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from dirwidgets._types import Floats
from dirwidgets.sphere.symmetry.profiles import RingSum
from dirwidgets.sphere.symmetry.zones import EXACT


@dataclass(frozen=True, eq=False, repr=False)
class Interval:
    """The `estimate` at some points, each with a `lower` and an `upper` limit.

    Each pair of limits covers the estimator's mean with probability `level`. That mean is the true
    density after smoothing and rotasymmetrizing: lower at the peaks, and higher in the tails.
    """

    estimate: Floats
    lower: Floats
    upper: Floats
    level: float

    @property
    def covers(self) -> str:
        """What the limits are for, in words."""
        return "the smoothed density (the estimator's mean), not the density itself"

    def __repr__(self) -> str:
        limits = zip(self.lower[:3], self.upper[:3], strict=True)
        shown = [f"{low:.3g} to {high:.3g}" for low, high in limits] + ["…"] * (len(self.lower) > 3)
        return f"Interval({100 * self.level:g}% pointwise, for {self.covers}: {'; '.join(shown)})"


def relative_margins(
    profile: RingSum,
    angles: Floats,
    logs: Floats,
    size: float,
    level: float,
    tolerance: float = EXACT,
) -> Floats:
    """Half of each interval's length, as a share of the estimate, whose log is given.

    The estimate is a mean of rings, so its standard error comes from their spread. Unlike the
    asymptotic variance, that holds at and near the poles too.
    """
    some = logs > -np.inf
    spreads = np.zeros(len(angles))
    squares = profile.log(angles[some], tolerance, power=2)
    spreads[some] = np.expm1(np.clip(squares - 2 * logs[some], 0, 700))
    return ndtri((1 + level) / 2) * np.sqrt(spreads / (size - 1))


def tilt_margins(
    profile: RingSum, angles: Floats, logs: Floats, tilt: float, level: float
) -> Floats:
    """The same for the axis's error alone, which moves each colatitude by about `tilt`.

    Under symmetry that error is uncorrelated with the sample's colatitudes.
    """
    some, margins = logs > -np.inf, np.zeros(len(angles))
    shifted = (
        np.abs((angles[some] + step + np.pi) % (2 * np.pi) - np.pi) for step in (tilt, -tilt)
    )
    above, below = (np.exp(np.minimum(profile.log(at) - logs[some], 350)) for at in shifted)
    margins[some] = ndtri((1 + level) / 2) * np.abs(above - below) / 2
    return margins
