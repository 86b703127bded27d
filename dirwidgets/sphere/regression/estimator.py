"""The mean of a response as a smooth function of direction."""

import copy
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Flags, Floats
from dirwidgets.inputs.directions import Directions, sphere_name
from dirwidgets.inputs.options import as_choice
from dirwidgets.inputs.points import as_direction, as_unit_vectors
from dirwidgets.inputs.rows import NanPolicy
from dirwidgets.inputs.sample import DirectionalSample, as_directional_sample
from dirwidgets.inputs.tables import as_column, as_table
from dirwidgets.sphere.grid import globe_points
from dirwidgets.sphere.kernels import as_bandwidth
from dirwidgets.sphere.regression.cross_validation import cross_validated
from dirwidgets.sphere.regression.local_fit import LocalFit, least_count
from dirwidgets.sphere.regression.smoother import Smoother, in_memory
from dirwidgets.sphere.vmf import gaps_from

DEGREE_NAMES = {0: "local constant", 1: "local linear"}
_MOST_SLOPES = 2000


@dataclass(frozen=True, init=False, eq=False, repr=False)
class DirectionalRegression:
    """Local constant or local linear regression of `y` on directions in any dimension.

    At each direction, a constant or a tangent plane is fitted by least squares with von
    Mises–Fisher weights (García-Portugués, Van Keilegom, Crujeiras & González-Manteiga 2016).
    Where the data are too scarce for a plane the constant is used, and `supported` is false.

    Parameters
    ----------
    x : Directions or array_like, shape (n, q + 1)
        Unit vectors, dense or sparse. For axes, the fit is the same at x and −x.
    y : array_like, shape (n,)
    bandwidth : float or "cv"
        The kernel's width h, roughly in radians; by default chosen by cross-validation.
    degree : {1, 0}
        A plane has less bias at the edge of the data. A constant needs far fewer data, and is the
        choice beyond a few dimensions.
    weights, counts : array_like, shape (n,), optional
        Each row's importance, or the number of times that it was observed.
    nan_policy : {"raise", "omit"}

    Examples
    --------
    >>> hours = np.arange(240) / 10
    >>> x = Directions.from_angles(hours, period=24)
    >>> fit = DirectionalRegression(x, np.abs(hours - 12), bandwidth=0.2)
    >>> fit.predict(Directions.from_angles([6, 21], period=24)).round(2)
    array([6., 9.])
    """

    h: float
    degree: int
    #: "cv" if cross-validation chose `h`, otherwise None.
    selector: str | None
    #: The rows in use, with their responses in ``companions["y"]``.
    data: DirectionalSample
    response_name: str
    _smoother: Smoother
    #: The smoother's responses are (y − centre)/scale.
    _centre: float
    _scale: float

    def __init__(
        self,
        x: Directions | ArrayLike | DirectionalSample,
        y: ArrayLike,
        bandwidth: float | str = "cv",
        *,
        degree: int = 1,
        weights: ArrayLike | None = None,
        counts: ArrayLike | None = None,
        nan_policy: NanPolicy = "raise",
    ) -> None:
        response = as_column(y, "y")
        if isinstance(x, DirectionalSample):
            data = replace(x, companions={"y": response})
        else:
            data = as_directional_sample(
                x, weights=weights, counts=counts, nan_policy=nan_policy, companions={"y": response}
            )
        data = in_memory(data)
        response = np.asarray(data.companions["y"])
        low, high = float(response.min()), float(response.max())
        centre, scale = low / 2 + high / 2, high / 2 - low / 2 or 1.0
        scaled = (response - centre) / scale
        vars(self).update(
            data=data,
            response_name=response_name(y),
            _smoother=Smoother(data.points, data.shares, scaled, data.size, axial=data.axial),
            _centre=centre,
            _scale=scale,
        )
        self._settle(bandwidth, degree)

    @property
    def q(self) -> int:
        """The dimension of the sphere."""
        return self.data.q

    @property
    def kappa(self) -> float:
        """The kernel's concentration, 1/h²."""
        return self.h**-2

    def with_bandwidth(self, bandwidth: float | str, *, degree: int | None = None) -> Self:
        """The fit to the same data with another bandwidth or degree, sharing the work done."""
        other = copy.copy(self)
        other._settle(bandwidth, self.degree if degree is None else degree)
        return other

    def predict(self, points: Directions | ArrayLike) -> Floats:
        """The fitted mean at each direction, shape (m,)."""
        return self._centre + self._scale * self._fit(points, 2 * self.degree).value

    def gradient(self, points: Directions | ArrayLike) -> Floats:
        """Tangent vectors up the slope, in units of y per radian, shape (m, q + 1).

        For degree 1 this is the local plane's slope, and for degree 0 the derivative of `predict`.
        It is zero where the fit is not supported.
        """
        return self._scale * self._fit(points, self.degree + 1).gradient.T

    def supported(self, points: Directions | ArrayLike) -> Flags:
        """Whether there are enough data near each direction for a fit of this degree."""
        return self._fit(points, 2 * self.degree).supported

    def surface(self, points: Directions | ArrayLike) -> Floats:
        """`predict` for pictures: NaN where it is not supported, and good to three digits."""
        return self._surface(as_unit_vectors(points, self.q))

    def local_weights(self, point: Directions | ArrayLike) -> Floats:
        """The weight of each of the user's rows in the prediction at one direction.

        They sum to 1. A plane's can be negative, and omitted rows have none.
        """
        here, smoother = as_direction(point, self.q, "point"), self._smoother
        fit = self._fit(here, 2 * self.degree)
        logs = np.log(smoother.shares) - gaps_from(here, smoother.points) * self.kappa
        weights = np.exp(logs - logs.max())
        weights /= weights.sum()
        if self.degree:
            weights *= fit.lift[0] - smoother.points @ fit.tilt[:, 0]
        return self.data.rows.spread(weights.reshape(-1, len(self.data)).sum(axis=0), 0.0)

    def leave_one_out(self, rows: ArrayLike | None = None) -> Floats:
        """The prediction for each of the user's rows in use, or these, from all the other rows."""
        numbers, smoother = self.data.rows.numbers(), self._smoother
        wanted = numbers if rows is None else as_column(rows, "rows")
        index = np.minimum(np.searchsorted(numbers, wanted), len(numbers) - 1)
        if len(numbers) < 2 or (numbers[index] != wanted).any():
            raise ValueError(
                "rows must be numbers of rows that the fit uses, and it must use at least two. "
                "Leave out rows that were omitted or have no weight."
            )
        fit = smoother.fit(smoother.points[index], self.h, 2 * self.degree, leave_out=index)
        return self._centre + self._scale * fit.value

    def _fit(self, points: Directions | ArrayLike, order: int) -> LocalFit:
        return self._smoother.fit(as_unit_vectors(points, self.q), self.h, order)

    def _surface(self, targets: Floats, grid_rows: int = 0) -> Floats:
        order, floor = 2 * self.degree, least_count(self.q)
        fit = self._smoother.fit(targets, self.h, order, floor=floor, grid_rows=grid_rows)
        return np.where(fit.supported, self._centre + self._scale * fit.value, np.nan)

    def _settle(self, bandwidth: float | str, degree: int) -> None:
        degree, selector = as_choice(degree, "degree", DEGREE_NAMES), None
        if degree and self.q > _MOST_SLOPES:
            raise ValueError(
                f"degree=1 is limited to {_MOST_SLOPES:,} dimensions, but x has {self.q:,}. "
                "Pass degree=0."
            )
        if isinstance(bandwidth, str):
            selector = as_choice(bandwidth, "bandwidth", ("cv",))
            scaled = {"y": self._smoother.response[: len(self.data)]}
            bandwidth = cross_validated(replace(self.data, companions=scaled), degree)
        vars(self).update(h=as_bandwidth(bandwidth), degree=degree, selector=selector)

    def __repr__(self) -> str:
        chosen = " by cross-validation" if self.selector else ""
        return (
            f"DirectionalRegression({len(self.data):,} rows on {sphere_name(self.q)}, "
            f"{DEGREE_NAMES[self.degree]}, h = {self.h:.2g}{chosen})"
        )


def surface_grid(fit: DirectionalRegression, rows: int) -> Floats:
    """`surface` on S², at the nodes of a grid of shape (rows, 2 * rows)."""
    return fit._surface(globe_points(rows).reshape(-1, 3), rows).reshape(rows, -1)


def response_name(y: ArrayLike) -> str:
    """The name of a series or of a frame's one column, for labels."""
    return (as_table(y, "y")[1] or ("response",))[0]
