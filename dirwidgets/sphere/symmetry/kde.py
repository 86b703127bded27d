"""The kernel density estimator for directions that are symmetric about an axis."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats
from dirwidgets.inputs.directions import Directions
from dirwidgets.inputs.options import as_probability
from dirwidgets.inputs.rows import NanPolicy
from dirwidgets.inputs.sample import DirectionalSample, as_directional_sample
from dirwidgets.inputs.tables import is_sparse
from dirwidgets.sphere.kde import DirectionalKDE, particulars
from dirwidgets.sphere.kernels import VMF, Kernel, KernelLike
from dirwidgets.sphere.selection.selectors import as_selector
from dirwidgets.sphere.symmetry.axis import AxisEstimate, settle_axis
from dirwidgets.sphere.symmetry.bandwidth import rotasymmetric_bandwidth
from dirwidgets.sphere.symmetry.density import RotasymmetricDensity
from dirwidgets.sphere.symmetry.intervals import Interval, relative_margins, tilt_margins
from dirwidgets.sphere.symmetry.profiles import RingSum, ZonalSeries
from dirwidgets.sphere.symmetry.rings import Ring
from dirwidgets.sphere.symmetry.significance import RotasymmetryTest, symmetry_about
from dirwidgets.sphere.symmetry.zones import Zones, zones_about
from dirwidgets.sphere.vmf import exp_of_density

#: With more rows than this and a series no longer than that, the spectrum beats a pass over them.
FEW_ROWS, _MOST_DEGREE = 10_000, 400


class _Bearing:
    """A sample seen from one axis, which the estimates at all bandwidths share."""

    def __init__(
        self, sample: DirectionalSample, axis: Floats, estimate: AxisEstimate | None
    ) -> None:
        self.sample, self.axis, self.estimate = sample, axis, estimate

    def __reduce__(self) -> tuple[Any, ...]:
        return _Bearing, (self.sample, self.axis, self.estimate)

    @cached_property
    def zones(self) -> Zones:
        return zones_about(self.sample, self.axis)


@dataclass(frozen=True, init=False, eq=False, repr=False)
class RotasymmetricKDE(RotasymmetricDensity):
    """The kernel density estimate, averaged around an axis.

    If the data are symmetric about it, the error falls as n^(−4/5) on a sphere of any dimension.
    If they are not, the estimate hides that: look at `test` first.

    Parameters
    ----------
    x, kernel, axial, weights, counts, nan_policy
        As for `DirectionalKDE`.
    bandwidth : float or {"scv", "lscv", "lcv", "rot"}
        The kernel's width h, or how to choose it. Each rule is worked out for this estimator, and
        gives a narrower kernel than for the plain one.
    axis : Directions or vector, optional
        By default it is estimated, in a way that suits a cap, opposite caps, a girdle or a cone.

    Attributes
    ----------
    source : DirectionalKDE
        The plain estimate of the same bandwidth.
    axis : Directions
    selector : str or None
        The name of the rule that chose `h`, if one did.

    Examples
    --------
    >>> x = Directions.from_dec_inc([350, 5, 20, 0, 355], [55, 48, 60, 70, 62])
    >>> rkde = RotasymmetricKDE(x, bandwidth=0.1)
    >>> rkde
    RotasymmetricKDE(5 directions on S², h = 0.1, estimated axis dec 2.0°, inc 59.4°)
    >>> rkde.projected_pdf([0.9, 0.95]).round(2)
    array([0.28, 5.22])
    """

    source: DirectionalKDE
    selector: str | None
    _bearing: _Bearing
    _spectral: bool

    def __init__(
        self,
        x: Directions | ArrayLike | DirectionalSample,
        bandwidth: float | str = "scv",
        *,
        axis: Any = None,
        kernel: KernelLike = "vmf",
        axial: bool | None = None,
        weights: ArrayLike | None = None,
        counts: ArrayLike | None = None,
        nan_policy: NanPolicy = "raise",
    ) -> None:
        sample = as_directional_sample(
            x, axial=axial, weights=weights, counts=counts, nan_policy=nan_policy
        )
        plain = DirectionalKDE(sample, 1.0, kernel=kernel)
        self._settle(plain, _Bearing(sample, *settle_axis(sample, axis)), bandwidth, spectral=False)

    @classmethod
    def of(cls, plain: DirectionalKDE, axis: Any) -> Self:
        """A plain estimate, rotasymmetrized as it is. An `axis` of None is estimated."""
        made, bearing = object.__new__(cls), _Bearing(plain.data, *settle_axis(plain.data, axis))
        made._settle(plain, bearing, plain.h, spectral=True)
        return made

    @property
    def data(self) -> DirectionalSample:
        """The rows in use, with their `points`, `weights`, `rows` and `notation`."""
        return self.source.data

    @property
    def n(self) -> int:
        """The number of rows in use."""
        return self.source.n

    @property
    def axial(self) -> bool:
        """Whether the density is the same at x and −x."""
        return self.source.axial

    @property
    def h(self) -> float:
        """The bandwidth."""
        return self.source.h

    @property
    def kappa(self) -> float:
        """1/h², the concentration of the vMF kernel."""
        return self.source.kappa

    @property
    def kernel(self) -> Kernel:
        """The kernel, before it is rotasymmetrized."""
        return self.source.kernel

    @property
    def width(self) -> float:
        """The kernel's standard deviation along a meridian, in radians."""
        return self.source.width

    @property
    def axis_estimate(self) -> AxisEstimate | None:
        """Which estimator gave the axis, and its standard error; None if the axis was given."""
        return self._bearing.estimate

    @property
    def ring(self) -> Ring:
        """The kernel, rotasymmetrized."""
        return Ring(self.kernel, self.q, self.h, self.axial)

    @cached_property
    def profile(self) -> RingSum:
        """The estimate as a function of the colatitude."""
        return RingSum(self._bearing.zones, self.ring)

    @cached_property
    def series(self) -> ZonalSeries | None:
        """The same from the sample's spectrum, at a cost free of n, if that is short enough."""
        if self.q > 2 or self.kernel != VMF or is_sparse(self.data.points):
            return None
        degree = self.kernel.degree(self.q, self.h, 1e-11)
        if degree is None or degree > _MOST_DEGREE:
            return None
        means = self.source.spectrum.harmonics(degree).zonal_means(self.axis_vector)
        if self.axial:
            means[1::2] = 0
        return ZonalSeries(self.q, self.h, means * self.kernel.multipliers(self.q, self.h, degree))

    def with_bandwidth(self, bandwidth: float | str) -> Self:
        """The estimate with another h or selector. It reuses the work done on the sample."""
        other = object.__new__(type(self))
        other._settle(self.source, self._bearing, bandwidth, spectral=self._spectral)
        return other

    def with_axis(self, axis: Any) -> Self:
        """The estimate about another axis, or the estimated one if None, at the same bandwidth."""
        return self.of(self.source, axis)

    def test(self, method: str = "hybrid") -> RotasymmetryTest:
        """`rotasymmetry_test` of the data, about this axis or, if that is in doubt, a rival."""
        return symmetry_about(self.data, self.axis_vector, self.axis_estimate, method)

    def interval(self, points: Directions | ArrayLike, level: float = 0.95) -> Interval:
        """Pointwise limits for the estimator's mean, which is the density after smoothing.

        They allow for the error of an estimated axis. They leave out the bias of smoothing, and so
        the density itself may lie outside them.
        """
        level, size = as_probability(level, "level"), self.data.size
        if size < 2:
            raise ValueError(
                f"The data amount to {size:.3g} observations, but an interval needs at least 2."
            )
        angles = self._colatitudes(points)
        logs = self.profile.log(angles)
        margins = relative_margins(self.profile, angles, logs, size, level)
        if self.axis_estimate is not None:
            tilt = self.axis_estimate.error / self.q**0.5
            margins = np.hypot(margins, tilt_margins(self.profile, angles, logs, tilt, level))
        values = exp_of_density(logs)
        return Interval(values, values * np.maximum(1 - margins, 0), values * (1 + margins), level)

    def _values(self, angles: Floats) -> Floats:
        series = self.series if self._spectral and self.n > FEW_ROWS else None
        return (series or self.profile).values(angles)

    def _settle(
        self, plain: DirectionalKDE, bearing: _Bearing, bandwidth: Any, *, spectral: bool
    ) -> None:
        selector = as_selector(bandwidth) if isinstance(bandwidth, str) else None
        if selector is not None:
            bandwidth = rotasymmetric_bandwidth(
                bearing.sample, bearing.axis, bearing.zones, selector, plain.kernel
            )
        source = plain if bandwidth is plain.h else plain.with_bandwidth(bandwidth)
        axis = bearing.sample.written(bearing.axis)
        vars(self).update(
            source=source, axis=axis, selector=selector, _bearing=bearing, _spectral=spectral
        )

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "profile"}

    def __repr__(self) -> str:
        axis = "estimated " * (self.axis_estimate is not None) + f"axis {self.axis.describe()}"
        return f"RotasymmetricKDE({particulars(self.source, self.selector)}, {axis})"
