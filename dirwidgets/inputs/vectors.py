"""Rows of numbers as unit vectors: dense, sparse or lazy."""

from functools import partial
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.rows import count_rows
from dirwidgets.inputs.tables import as_table, by_rows, dense, is_sparse

_ROUNDING = 2e-15


def as_vector_rows(vectors: Any, name: str) -> Floats:
    """An (n, q+1) array with q ≥ 1; a lone vector is one row. Sparse input becomes CSR."""
    if is_sparse(vectors):
        from scipy.sparse import csr_array

        array = csr_array(vectors.reshape(-1, vectors.shape[-1]), dtype=np.float64, copy=True)
        array.sum_duplicates()
    else:
        array, _ = as_table(vectors, name)
    if 0 in array.shape and array.ndim == 1:
        raise ValueError(f"{name} is empty. Give at least one direction.")
    if array.ndim == 1:
        array = array[np.newaxis]
    if array.ndim != 2 or array.shape[1] < 2:
        remedy = "For angles, use Directions.from_angles(angles, period=360)"
        if array.ndim > 2:
            remedy = f"Use {name}.reshape(-1, {array.shape[-1]})"
        raise ValueError(
            f"{name} must have a row of two or more coordinates for each direction, but has shape "
            f"{array.shape}. {remedy}."
        )
    return array


def exactly_unit(vectors: Any) -> bool:
    """Whether this NumPy array's rows are finite, and as near to unit length as floats allow."""
    if not isinstance(vectors, np.ndarray):
        return False
    # In blocks that stay in cache, so that the usual case costs one pass over memory.
    rows, ones = max(2**15 // vectors.shape[1], 1), np.ones(vectors.shape[1])
    with np.errstate(over="ignore"):
        for start in range(0, len(vectors), rows):
            squares = np.square(vectors[start : start + rows]) @ ones
            if not 1 - _ROUNDING < squares.min() <= squares.max() < 1 + _ROUNDING:
                return False
    return True


def check_unit_length(vectors: Floats, name: str) -> Floats:
    """Vectors that are of unit length but for rounding, as a new array without the rounding."""
    if exactly_unit(vectors):
        return np.array(vectors, order="C")
    lengths = _lengths(vectors)
    # Wide enough for coordinates printed to four decimals, in any dimension.
    slack = max(1e-3, 1e-4 * vectors.shape[1] ** 0.5)
    wrong = (lengths < 1 - slack) | (lengths > 1 + slack)
    if wrong.any():
        first = int(wrong.argmax())
        raise ValueError(
            f"{name} must hold unit vectors, but {int(wrong.sum()):,} of {len(wrong):,} rows do "
            f"not (row {first} has length {float(lengths[first]):.4g}). To scale them, use "
            "Directions.from_vectors; if they are angles, Directions.from_lonlat or .from_angles."
        )
    return _divide_rows(vectors, lengths)


def scale_to_unit_length(vectors: Floats, name: str) -> Floats:
    """Any non-zero vectors, scaled to unit length. Rows of NaN stay so."""
    lengths = _lengths(vectors)
    if ((lengths < 1e-150) | (lengths > 1e150)).any():
        # Squares of such entries leave the range of floats, so shrink each row first.
        largest = dense(abs(vectors).max(axis=1))
        if (largest == 0).any():
            raise ValueError(
                f"{name} has zero length, and so no direction, in {count_rows(largest == 0)}. "
                "Remove those rows."
            )
        vectors = _divide_rows(vectors, largest)
        lengths = _lengths(vectors)
    return _divide_rows(vectors, lengths)


def _lengths(vectors: Any) -> Floats:
    with np.errstate(over="ignore"):
        if is_sparse(vectors):
            return np.sqrt((vectors * vectors).sum(axis=1))
        return by_rows(lambda rows: np.sqrt(np.einsum("ij,ij->i", rows, rows)), vectors)


def _divide_rows(vectors: Any, divisors: Floats) -> Floats:
    if is_sparse(vectors):
        scaled = vectors.copy()
        scaled.data /= np.repeat(divisors, np.diff(vectors.indptr))
        return scaled
    if isinstance(vectors, np.ndarray):
        return by_rows(partial(np.divide, order="C"), vectors, divisors[:, np.newaxis])
    return vectors / divisors[:, np.newaxis]


def frozen(array: Any) -> Any:
    """The array, made read-only if it is a NumPy array."""
    if isinstance(array, np.ndarray):
        array.flags.writeable = False
    return array
