"""Directions as seen from an axis: how far from it they lie, and which way."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.engine.compiled import compiled, read_only
from dirwidgets.inputs.directions import sphere_name
from dirwidgets.inputs.points import as_direction
from dirwidgets.inputs.rows import NanPolicy
from dirwidgets.inputs.sample import as_directional_sample
from dirwidgets.inputs.tables import dense, is_sparse
from dirwidgets.sphere.tangents import tangent_basis
from dirwidgets.threads import serial_blas, slices, thread_map

#: A direction nearer to the axis than this, in radians, lies on it but for rounding.
ON_AXIS = 1e-14
#: The most coordinates for which a square matrix of them is formed.
MOST_COORDINATES = 4096
_ROWS_AT_ONCE = 2**14


@dataclass(frozen=True, eq=False, repr=False)
class TangentNormal:
    """Directions written as ``x = t * axis + sqrt(1 - t**2) * basis @ sign``.

    Attributes
    ----------
    t : shape (n,)
        The cosine of each direction's angle to the axis.
    colatitude : shape (n,)
        That angle in radians, which keeps the digits that `t` loses near the poles.
    signs : shape (n, q)
        Unit vectors that say which way from the axis each direction lies. At the poles, where any
        would do, it is the first column of the basis.
    axis : shape (q + 1,)
    basis : shape (q + 1, q)
        Orthonormal columns, at right angles to the axis.
    """

    t: Floats
    colatitude: Floats
    signs: Floats
    axis: Floats
    basis: Floats

    def __repr__(self) -> str:
        n, q = self.signs.shape
        return (
            f"TangentNormal(n = {n:,} on {sphere_name(q)}, "
            f"t from {self.t.min():z.3f} to {self.t.max():z.3f})"
        )


def tangent_normal(x: Any, axis: Any, *, nan_policy: NanPolicy = "raise") -> TangentNormal:
    """Split directions into their height along an axis and their way around it.

    Under rotational symmetry the signs are uniform, and independent of the heights.

    Examples
    --------
    >>> parts = tangent_normal([[0.6, 0.0, 0.8]], axis=[0, 0, 1])
    >>> parts.t, parts.signs
    (array([0.8]), array([[1., 0.]]))
    """
    sample = as_directional_sample(x, nan_policy=nan_policy)
    check_coordinates(sample.dimension, "A basis")
    pole = as_direction(axis, sample.q, "axis")
    basis = tangent_basis(pole)
    points, n = sample.thinned(len(sample)).points, len(sample)
    parts = TangentNormal(np.empty(n), np.empty(n), np.empty((n, sample.q)), pole, basis)

    def fill(rows: slice) -> None:
        along, across, signs = split(points[rows], pole)
        np.clip(along, -1, 1, out=parts.t[rows])
        np.arctan2(across, along, out=parts.colatitude[rows])
        np.matmul(signs, basis, out=parts.signs[rows])
        parts.signs[rows][across < ON_AXIS, 0] = 1.0

    with serial_blas():
        thread_map(fill, slices(n, _ROWS_AT_ONCE))
    return parts


def check_coordinates(dimension: int, need: str, remedy: str = "") -> None:
    """Refuse a dimension in which `need`, a square matrix, would be too large."""
    if dimension > MOST_COORDINATES:
        raise ValueError(
            f"x has {dimension:,} coordinates. {need} takes a square matrix of them, and the limit "
            f"is {MOST_COORDINATES:,}. Use fewer coordinates{remedy}."
        )


def meridian(axis: Floats) -> Floats:
    """One unit vector at right angles to the axis."""
    flattest = int(np.abs(axis).argmin())
    away = -axis[flattest] * axis
    away[flattest] += 1
    return away / np.linalg.norm(away)


def compose(axis: Floats, angles: Floats, signs: Floats) -> Floats:
    """The unit vectors at `angles` from the axis, towards `signs` at right angles to it."""
    return np.cos(angles)[..., np.newaxis] * axis + np.sin(angles)[..., np.newaxis] * signs


def colatitudes(points: Any, axis: Floats) -> Floats:
    """The angle from the axis to each row, which may be sparse or lazy."""
    if points.shape[0] == 0:
        return np.empty(0)
    return reduce_chunks(partial(_colatitudes, axis=axis), points, combine=np.append)


def folded(angles: Floats, axial: bool) -> Floats:
    """Colatitudes as they are, or for axes from the nearer pole."""
    return np.minimum(angles, np.pi - angles) if axial else angles


def _colatitudes(points: Any, axis: Floats) -> Floats:
    if is_sparse(points):
        return np.arccos(np.clip(points @ axis, -1, 1))
    along, across = np.empty((2, len(points)))
    _split(read_only(points), read_only(axis), along, across, np.empty((0, 0)))
    return np.arctan2(across, along)


def split(points: Any, axis: Floats) -> tuple[Floats, Floats, Floats]:
    """The cosine and sine of each row's colatitude, and the unit vector from the axis towards it.

    That vector has q + 1 coordinates, and is zero for a row on the axis.
    """
    points = dense(points)
    along, across = np.empty((2, len(points)))
    signs = np.empty(points.shape)
    _split(read_only(points), read_only(axis), along, across, signs)
    return along, across, signs


@compiled
def _split(points: Floats, axis: Floats, along: Floats, across: Floats, signs: Floats) -> None:
    """Fill `along`, `across` and, unless it is empty, `signs`."""
    for i in range(len(points)):
        cosine = 0.0
        for k in range(len(axis)):
            cosine += points[i, k] * axis[k]
        # The length of what is left keeps its digits near the poles; 1 − cosine² does not.
        square = 0.0
        for k in range(len(axis)):
            rest = points[i, k] - cosine * axis[k]
            square += rest * rest
        sine = np.sqrt(square)
        along[i], across[i] = cosine, sine
        if len(signs):
            stretch = 1.0 / sine if sine >= ON_AXIS else 0.0
            for k in range(len(axis)):
                signs[i, k] = (points[i, k] - cosine * axis[k]) * stretch
