"""A rotasymmetric density as a table along a meridian: quick to make, and good enough to draw."""

from functools import cached_property
from typing import Self

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.scenes.fields import DRAFT_WIDTH, mass_levels
from dirwidgets.sphere.symmetry.density import RotasymmetricDensity
from dirwidgets.sphere.symmetry.frame import colatitudes
from dirwidgets.sphere.symmetry.kde import RotasymmetricKDE
from dirwidgets.sphere.symmetry.profiles import Profile, RingSum, log_parallel
from dirwidgets.sphere.symmetry.rings import Ring
from dirwidgets.sphere.symmetry.zones import Zones, zones_about

#: The relative error of a table.
TOLERANCE = 1e-3

_STEPS_PER_WIDTH, _DRAFT_NODES, _MOST_NODES = 6, 640, 4000
_CELLS_PER_WIDTH = 3


class Outline:
    """The density at close colatitudes, and by interpolation anywhere."""

    hasty = False

    def __init__(self, density: RotasymmetricDensity) -> None:
        self.density, self.axis = density, density.axis_vector

    @cached_property
    def profile(self) -> Profile:
        """What the table is made from."""
        return self.density.profile

    @cached_property
    def angles(self) -> Floats:
        """Rising colatitudes from 0 to π."""
        return self.profile.nodes(_STEPS_PER_WIDTH, _DRAFT_NODES if self.hasty else _MOST_NODES)

    @cached_property
    def logs(self) -> Floats:
        """The log density at the `angles`."""
        return self.profile.log(self.angles, TOLERANCE)

    @cached_property
    def values(self) -> Floats:
        """The density at the `angles`."""
        return np.exp(self.logs)

    @cached_property
    def per_radian(self) -> Floats:
        """The density of the colatitude itself, at the `angles`."""
        return np.exp(self.logs + log_parallel(self.density.q, self.angles))

    @cached_property
    def masses(self) -> Floats:
        """The mass that each of the `angles` stands for."""
        return self.per_radian * np.gradient(self.angles)

    def pdf(self, points: Floats) -> Floats:
        """The density at unit vectors of any leading shape."""
        if self.profile.width > 1e-5:  # far above the error of an arc cosine, which is quickest
            angles = np.arccos(points.reshape(-1, len(self.axis)) @ (self.axis * (1 - 1e-15)))
        else:
            angles = colatitudes(points.reshape(-1, len(self.axis)), self.axis)
        return np.interp(angles, self.angles, self.values).reshape(points.shape[:-1])

    def levels(self) -> list[float]:
        """The heights of the contours."""
        return mass_levels(self.values, self.masses / self.masses.sum())

    def blurred(self, width: float) -> Self:
        """For an estimate, the outline with a kernel at least this wide."""
        return self


class _BinnedRings(RingSum):
    """The sum over the nearest cells of rows, which is good to about 1% of its peak."""

    def __init__(self, zones: Zones, ring: Ring) -> None:
        super().__init__(zones.binned(ring.width / _CELLS_PER_WIDTH)[0], ring)

    def log(self, angles: Floats, tolerance: float = TOLERANCE, power: int = 1) -> Floats:
        zones, angles = self.zones, self.ring.fold(angles)
        count = min(10 * _CELLS_PER_WIDTH, len(zones.angles))
        first = np.searchsorted(zones.angles, angles) - count // 2
        near = np.clip(first, 0, len(zones.angles) - count) + np.arange(count)[:, np.newaxis]
        logs = power * self.ring.log(angles, zones.angles[near])
        top = np.maximum(logs.max(axis=0), -1e300)
        return top + np.log((np.exp(logs - top) * zones.shares[near]).sum(axis=0) + 1e-300)


class EstimateOutline(Outline):
    """The outline of an estimate, some of whose rows are `few`.

    A `hasty` one costs the same for any n and h. It has fewer nodes, and if the rows are `partial`
    it comes from the spectrum, or else from them.
    """

    density: RotasymmetricKDE

    def __init__(self, density: RotasymmetricKDE, few: DirectionalSample, *, hasty: bool) -> None:
        super().__init__(density)
        self.few, self.hasty, self.partial = few, hasty, len(few) < density.n
        self._others: dict[float, Self] = {}

    @cached_property
    def profile(self) -> Profile:
        density = self.density
        if not self.hasty:
            return density.profile
        if self.partial and density.h > DRAFT_WIDTH / 2:
            series = density.with_bandwidth(max(density.h, DRAFT_WIDTH)).series
            if series is not None:
                return series
        return (_BinnedRings if density.q <= 2 else RingSum)(self.few_zones, density.ring)

    @cached_property
    def few_zones(self) -> Zones:
        """The colatitudes of the few rows."""
        return zones_about(self.few, self.axis) if self.partial else self.density.profile.zones

    def blurred(self, width: float) -> Self:
        if width <= self.density.width:
            return self
        if width not in self._others:
            wider = self.density.with_bandwidth(self.density.h * width / self.density.width)
            self._others[width] = type(self)(wider, self.few, hasty=self.hasty)
        return self._others[width]
