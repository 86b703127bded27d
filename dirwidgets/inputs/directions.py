"""Unit vectors that remember how they were written."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin
from numpy.typing import ArrayLike, DTypeLike, NDArray

from dirwidgets._types import Floats
from dirwidgets.inputs import notation as notations
from dirwidgets.inputs.notation import Notation
from dirwidgets.inputs.options import as_positive
from dirwidgets.inputs.rows import NanPolicy, Rows, complete_rows, count_rows
from dirwidgets.inputs.tables import as_column, by_rows, dense, sized
from dirwidgets.inputs.vectors import as_vector_rows, frozen, scale_to_unit_length


@dataclass(frozen=True, eq=False, repr=False)
class Directions(NDArrayOperatorsMixin):
    """Directions on a circle or sphere, made by one of the ``from_…`` methods.

    ``np.asarray`` gives the unit vectors, one to a row, and `coordinates` gives them back in the
    notation that they came in. `axial` directions have no sign: x and −x are the same axis.
    With ``nan_policy="omit"``, incomplete rows are left out but remembered, so weights and
    responses may still be given for every row, and results refer to the original row numbers.

    Examples
    --------
    >>> poles = Directions.from_strike_dip([30, 200], [40, 85])
    >>> poles
    Directions(2 axes on S²: strike 30.0°, dip 40.0°; strike 200.0°, dip 85.0°)
    >>> np.asarray(poles).shape
    (2, 3)
    """

    vectors: Floats
    notation: Notation
    axial: bool
    rows: Rows

    def __new__(cls, *arguments: Any, **options: Any) -> "Directions":
        if 0 < len(arguments) + len(options) < len(cls.__dataclass_fields__):
            raise TypeError(
                "Say how the directions are written: use Directions.from_vectors(v), "
                ".from_lonlat(lon, lat), .from_angles(a, period=360) or another from_… method."
            )
        return super().__new__(cls)

    @classmethod
    def from_vectors(
        cls, v: ArrayLike, *, axial: bool = False, nan_policy: NanPolicy = "raise"
    ) -> "Directions":
        """Any non-zero vectors, dense or sparse, scaled to unit length."""
        vectors = as_vector_rows(v, "v")
        complete = complete_rows({"v": vectors}, nan_policy, caller="Directions.from_vectors")
        return _assemble(scale_to_unit_length(vectors, "v"), complete, notations.VECTORS, axial)

    @classmethod
    def from_angles(
        cls, a: ArrayLike, *, period: float, axial: bool = False, nan_policy: NanPolicy = "raise"
    ) -> "Directions":
        """Angles on the circle, of which `period` make a full turn: 360, 2π, or 24 for hours."""
        notation = notations.periodic(as_positive(period, "period"))
        directions = _from_written(notation, {"a": a}, axial, nan_policy)
        if notation.coordinates[0].unit == " rad" and (np.abs(as_column(a, "a")) > 8 * np.pi).any():
            warnings.warn(
                "a reaches beyond four turns for period=2π. If it is in degrees, pass period=360.",
                stacklevel=2,
            )
        return directions

    @classmethod
    def from_compass(
        cls, degrees: ArrayLike, *, axial: bool = False, nan_policy: NanPolicy = "raise"
    ) -> "Directions":
        """Bearings, clockwise from north. The vectors are (north, east)."""
        return _from_written(notations.COMPASS, {"degrees": degrees}, axial, nan_policy)

    @classmethod
    def from_lonlat(
        cls, lon: ArrayLike, lat: ArrayLike, *, axial: bool = False, nan_policy: NanPolicy = "raise"
    ) -> "Directions":
        """Longitude and latitude in degrees, as (cos lat cos lon, cos lat sin lon, sin lat)."""
        return _from_written(notations.LONLAT, {"lon": lon, "lat": lat}, axial, nan_policy)

    @classmethod
    def from_radec(
        cls, ra: ArrayLike, dec: ArrayLike, *, axial: bool = False, nan_policy: NanPolicy = "raise"
    ) -> "Directions":
        """Right ascension and declination, both in degrees. Multiply hours by 15."""
        return _from_written(notations.RADEC, {"ra": ra, "dec": dec}, axial, nan_policy)

    @classmethod
    def from_dec_inc(
        cls, dec: ArrayLike, inc: ArrayLike, *, axial: bool = False, nan_policy: NanPolicy = "raise"
    ) -> "Directions":
        """Magnetic declination and inclination in degrees. The vectors are (north, east, down)."""
        return _from_written(notations.DEC_INC, {"dec": dec, "inc": inc}, axial, nan_policy)

    @classmethod
    def from_trend_plunge(
        cls, trend: ArrayLike, plunge: ArrayLike, *, nan_policy: NanPolicy = "raise"
    ) -> "Directions":
        """Lines, in degrees; a negative plunge points upwards. Axial."""
        written = {"trend": trend, "plunge": plunge}
        return _from_written(notations.TREND_PLUNGE, written, True, nan_policy)

    @classmethod
    def from_strike_dip(
        cls, strike: ArrayLike, dip: ArrayLike, *, nan_policy: NanPolicy = "raise"
    ) -> "Directions":
        """The poles of planes that dip to the right of their strike, in degrees. Axial."""
        return _from_written(notations.STRIKE_DIP, {"strike": strike, "dip": dip}, True, nan_policy)

    @classmethod
    def from_dip_direction(
        cls, direction: ArrayLike, dip: ArrayLike, *, nan_policy: NanPolicy = "raise"
    ) -> "Directions":
        """The poles of planes given by dip direction and dip, in degrees. Axial."""
        written = {"direction": direction, "dip": dip}
        return _from_written(notations.DIP_DIRECTION, written, True, nan_policy)

    @property
    def shape(self) -> tuple[int, ...]:
        """(n, q + 1)."""
        return self.vectors.shape

    @property
    def T(self) -> Floats:
        """The plain array, transposed."""
        return np.asarray(self).T

    @property
    def q(self) -> int:
        """The dimension of the sphere: 1 for the circle, 2 for the globe."""
        return self.shape[1] - 1

    @property
    def coordinates(self) -> dict[str, Floats]:
        """Columns in the original notation, by name; ``x0``, ``x1``, … for plain vectors."""
        vectors = np.asarray(self)
        if not self.notation.coordinates:
            return {f"x{axis}": column for axis, column in enumerate(vectors.T)}
        return {each.name: by_rows(each.read, vectors) for each in self.notation.coordinates}

    def like(self, vectors: Floats) -> "Directions":
        """Other unit vectors, such as results, in this notation. They are not checked or copied."""
        vectors = vectors[np.newaxis] if vectors.ndim == 1 else vectors
        return Directions(frozen(vectors), self.notation, self.axial, Rows(vectors.shape[0]))

    def describe(self, row: int = 0, *, digits: int = 1) -> str:
        """One direction as text in this notation."""
        return self.notation.describe(np.asarray(self[row])[0], digits)

    def __len__(self) -> int:
        return self.shape[0]

    def __getitem__(self, index: Any) -> Any:
        """Rows, as `Directions`; with an index for the columns too, plain numbers."""
        if isinstance(index, tuple):
            return np.asarray(self)[index]
        if not isinstance(index, slice):
            index = np.atleast_1d(index) if np.size(index) else np.empty(0, dtype=int)
        return self.like(sized(self.vectors[index]))

    def __iter__(self) -> Iterator["Directions"]:
        return (self[row] for row in range(len(self)))

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(dense(self.vectors), dtype, copy=copy)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        """Arithmetic gives plain arrays. A lone direction is a vector in ``x @ axis``."""
        if any(isinstance(each, Directions) for each in options.get("out", ())):
            raise TypeError("Directions cannot be changed in place. Use np.array(d) for a copy.")
        arrays = [np.asarray(each) if isinstance(each, Directions) else each for each in inputs]
        if ufunc is np.matmul and isinstance(inputs[1], Directions) and len(inputs[1]) == 1:
            arrays[1] = arrays[1][0]
        return getattr(ufunc, method)(*arrays, **options)

    def __neg__(self) -> "Directions":
        return replace(self, vectors=frozen(-self.vectors))

    # Unlike arrays, these compare and hash by identity, as the estimators do.
    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__

    def __repr__(self) -> str:
        shown = [self.describe(row) for row in range(min(len(self), 3))] + ["…"] * (len(self) > 3)
        return f"Directions({count_directions(len(self), self.q, self.axial)}: {'; '.join(shown)})"


def count_directions(count: float, q: int, axial: bool) -> str:
    """Words such as "3 axes on S²"."""
    return f"{count:,.0f} {direction_noun(count, axial)} on {sphere_name(q)}"


def direction_noun(count: float, axial: bool) -> str:
    """What so many directions or axes are called."""
    return ("direction", "directions", "axis", "axes")[2 * axial + (count != 1)]


def sphere_name(q: int) -> str:
    """S¹, S², and so on."""
    return "S" + str(q).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))


def _from_written(
    notation: Notation, written: dict[str, ArrayLike], axial: bool, nan_policy: NanPolicy
) -> Directions:
    columns = {name: as_column(values, name) for name, values in written.items()}
    (azimuth_name, azimuth), *others = columns.items()
    for name, column in others:
        Rows(len(azimuth)).align(column, name, azimuth_name)
    complete = complete_rows(columns, nan_policy, caller=f"Directions.from_{notation.name}")
    for name, column in others:
        _check_elevation(column, name, azimuth_name)
    return _assemble(by_rows(notation.vectors, *columns.values()), complete, notation, axial)


def _check_elevation(column: Floats, name: str, partner: str) -> None:
    low = 0 if name == "dip" else -90
    outside = (column < low - 1e-9) | (column > 90 + 1e-9)
    if outside.any():
        raise ValueError(
            f"{name} must lie between {low} and 90 degrees, but does not in {count_rows(outside)}, "
            f"where it is {float(column[int(outside.argmax())]):g}. Did you swap {partner} and "
            f"{name}? The order is ({partner}, {name})."
        )


def _assemble(vectors: Floats, complete: Any, notation: Notation, axial: bool) -> Directions:
    rows = Rows(vectors.shape[0])
    if complete is not None:
        vectors, rows = sized(vectors[complete]), rows.narrow(complete)
    return Directions(frozen(vectors), notation, bool(axial), rows)
