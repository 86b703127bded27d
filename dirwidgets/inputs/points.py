"""The places at which an estimate is evaluated."""

from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.directions import Directions, sphere_name
from dirwidgets.inputs.rows import complete_rows
from dirwidgets.inputs.tables import as_table, is_lazy
from dirwidgets.inputs.vectors import (
    as_vector_rows,
    check_unit_length,
    exactly_unit,
    scale_to_unit_length,
)


def as_points(
    points: Any, dimension: int, name: str = "points", *, names: tuple[str, ...] | None = None
) -> Floats:
    """An (m, d) array, not to be written to. A 1-D array is one point, or m points if d is 1.

    From a frame that has all the columns `names`, those are taken, in that order.
    """
    if names and _has_columns(points, names):
        points = {column: points[column] for column in names}
    array = np.asarray(as_table(points, name)[0])
    if array.ndim < 2 and (dimension == 1 or array.size in (0, dimension)):
        array = array.reshape(-1, dimension)
    if array.ndim != 2 or array.shape[1] != dimension:
        raise ValueError(
            f"{name} must have shape (m, {dimension}), one point to a row, but has shape "
            f"{array.shape}. Reshape or transpose it."
        )
    complete_rows({name: array}, None)
    return np.ascontiguousarray(array)


def as_unit_vectors(points: Any, q: int | None, name: str = "points") -> Floats:
    """An (m, q+1) array, dense or sparse and not to be written to; any q if that is None."""
    if isinstance(points, Directions):
        vectors = points.vectors
        _check_sphere(vectors, q, name)
    else:
        vectors = as_vector_rows(points, name)
        _check_sphere(vectors, q, name)
        if exactly_unit(vectors):
            return np.ascontiguousarray(vectors)
        complete_rows({name: vectors}, None)
        vectors = check_unit_length(vectors, name)
    return np.asarray(vectors) if is_lazy(vectors) else vectors


def as_direction(direction: Any, q: int | None, name: str) -> Floats:
    """One direction, shape (q+1,), from `Directions` or any non-zero vector; any q if None."""
    vectors = as_vector_rows(
        np.asarray(direction) if isinstance(direction, Directions) else direction, name
    )
    if vectors.shape[0] != 1:
        raise ValueError(f"{name} must be one direction, but has {vectors.shape[0]:,} rows.")
    _check_sphere(vectors, q, name)
    if isinstance(direction, Directions):
        return vectors[0]
    if not np.isfinite(vectors).all() or not vectors.any():
        raise ValueError(
            f"{name} must be a finite vector that is not zero, but is {vectors[0]}. "
            "Give a vector that points somewhere."
        )
    return scale_to_unit_length(vectors, name)[0]


def _has_columns(table: Any, names: tuple[str, ...]) -> bool:
    columns = getattr(table, "columns", table if hasattr(table, "keys") else ())
    return getattr(table, "ndim", 2) == 2 and set(names) <= set(columns)


def _check_sphere(vectors: Floats, q: int | None, name: str) -> None:
    if q is not None and vectors.shape[1] != q + 1:
        raise ValueError(
            f"{name} must lie on {sphere_name(q)}, with {q + 1} coordinates to a direction, but "
            f"has {vectors.shape[1]}. Give unit vectors as rows, or Directions made from angles."
        )
