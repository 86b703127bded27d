"""Any table of numbers as a float64 array, with NaN for what is missing."""

import numbers
import sys
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

import narwhals.stable.v2 as nw
import numpy as np
from narwhals.dependencies import is_into_dataframe, is_into_series
from numpy.typing import NDArray

from dirwidgets._types import Floats, Integers
from dirwidgets.threads import slices, thread_map

_BLOCK = 2**15


def is_lazy(array: Any) -> bool:
    """Whether this is a Dask array. Dask is never imported for the sake of asking."""
    dask = sys.modules.get("dask.array")
    return dask is not None and isinstance(array, dask.Array)


def is_sparse(array: Any) -> bool:
    """Whether this is a SciPy sparse array or matrix."""
    sparse = sys.modules.get("scipy.sparse")
    return sparse is not None and sparse.issparse(array)


def dense(array: Any) -> Floats:
    """The array, filled out if it is sparse."""
    return array.toarray() if is_sparse(array) else array


def sized(array: Any) -> Any:
    """The array with a known shape, which a filtered Dask array lacks until it is counted."""
    return array.copy().compute_chunk_sizes() if np.isnan(array.shape).any() else array


def by_rows(function: Callable[..., Floats], *arrays: Any) -> Floats:
    """``function(*arrays)`` for a function that treats each row alone.

    Long NumPy arrays go through it on all threads, in blocks that stay in cache.
    """
    plain = all(isinstance(array, np.ndarray) for array in arrays)
    if not plain or arrays[0].size <= 2 * _BLOCK:
        return function(*arrays)
    length, first = len(arrays[0]), function(*(array[:1] for array in arrays))
    out = np.empty((length, *first.shape[1:]))

    def fill(rows: slice) -> None:
        out[rows] = function(*(array[rows] for array in arrays))

    thread_map(fill, slices(length, _BLOCK * length // arrays[0].size))
    return out


def as_table(table: Any, name: str) -> tuple[Floats, tuple[str, ...] | None]:
    """The numbers in an array, series, frame or mapping of columns, and the columns' names.

    The result has the input's shape and may share its memory. Dask arrays stay lazy.
    """
    if type(table) is np.ndarray or np.isscalar(table):  # asking narwhals would outlast a small job
        return _as_floats(np.asarray(table), name), None
    if is_lazy(table):
        return sized(table.astype(np.float64)), None
    if is_sparse(table):
        raise TypeError(f"{name} is sparse, which only directions may be. Pass {name}.toarray().")
    if is_into_dataframe(table):
        table = {column.name: column for column in nw.from_native(table).iter_columns()}
    if isinstance(table, Mapping):
        return _stack_columns(table, name), tuple(map(str, table))
    return _as_floats(_as_array(table, name), name), _labels_of(table)


def as_column(values: Any, name: str) -> Floats:
    """One number for each row."""
    column, _ = as_table(values, name)
    if column.ndim > 2 or (column.ndim == 2 and column.shape[1] != 1):
        raise ValueError(
            f"{name} must hold one number for each row, but has shape {column.shape}. "
            "Pass a single column."
        )
    return column.reshape(-1)


def as_labels(labels: Any, name: str) -> tuple[Integers, tuple[Any, ...]]:
    """Each row's group number, −1 where it is missing, and the groups' own labels, sorted."""
    array = _as_array(labels, name)
    if array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
    if array.ndim != 1:
        raise ValueError(
            f"{name} must hold one label for each row, but has shape {array.shape}. "
            "Pass a single column."
        )
    if array.dtype == object:
        present = np.array([not _is_missing(label) for label in array], dtype=bool)
    else:
        present = array == array
    try:
        distinct, numbers_present = np.unique(array[present], return_inverse=True)
    except TypeError:
        raise TypeError(f"{name} mixes text and numbers. Give labels of one kind.") from None
    codes = np.full(len(array), -1)
    codes[present] = numbers_present
    return codes, tuple(distinct.tolist())


def _stack_columns(table: Mapping[Any, Any], name: str) -> Floats:
    columns = [as_column(table[key], f"{name}[{key!r}]") for key in table]
    lengths = sorted({len(column) for column in columns})
    if len(lengths) != 1:
        found = f"columns of lengths {lengths}" if lengths else "no columns"
        raise ValueError(f"{name} must have columns of one length, but has {found}.")
    for key, column in zip(table, columns, strict=True):
        if len(column) > 1 and np.isnan(column[0]) and np.isnan(column).all():
            raise ValueError(f"{name}[{key!r}] is blank in every row. Leave that column out.")
    return np.stack(columns, axis=1)


def _as_array(values: Any, name: str) -> NDArray[Any]:
    if is_into_series(values) or isinstance(values, nw.Series):
        series = nw.from_native(values, series_only=True)
        if series.dtype.is_numeric():
            return series.cast(nw.Float64).to_numpy() if series.null_count() else series.to_numpy()
        return series.to_numpy()
    if np.ma.isMaskedArray(values):
        blank = np.nan if values.dtype.kind in "biuf" else np.array(None)
        return np.where(np.ma.getmaskarray(values), blank, values.data)
    try:
        return np.asarray(values)
    except ValueError:
        raise ValueError(
            f"{name} has rows of different lengths. Give every row the same number of values."
        ) from None


def _as_floats(array: NDArray[Any], name: str) -> Floats:
    if array.dtype.kind in "biuf":
        return array.astype(np.float64, copy=False)
    if array.dtype.kind not in "OUST":
        raise TypeError(
            f"{name} must hold real numbers, but holds {array.dtype}. Convert it to numbers first."
        )
    floats = np.empty(array.shape)
    for place, value in np.ndenumerate(array):
        if isinstance(value, numbers.Real | Decimal | np.bool_):
            floats[place] = float(value)
        elif _is_missing(value):
            floats[place] = np.nan
        else:
            raise TypeError(_not_numbers(array, place, name))
    return floats


def _not_numbers(array: NDArray[Any], first: tuple[int, ...], name: str) -> str:
    if not isinstance(array[first], str):
        return (
            f"{name} must hold numbers, but holds a {type(array[first]).__name__}. "
            "Pass an array, a list or a data frame of numbers."
        )
    # One stray word makes a whole column text, so point at a value that is no number at all.
    place = next((at for at, value in np.ndenumerate(array) if _is_word(value)), first)
    where = ", ".join(f"{axis} {at}" for axis, at in zip(("row", "column"), place, strict=False))
    return (
        f"{name} must hold numbers, but holds text: {str(array[place])[:40]!r}"
        f"{f' in {where}' if where else ''}. Leave the column out, or convert it; "
        "read decimal commas with read_csv(..., decimal=',')."
    )


def _is_word(value: Any) -> bool:
    try:
        float(value)
    except (TypeError, ValueError):
        return isinstance(value, str)
    return False


def _is_missing(value: Any) -> bool:
    pandas = sys.modules.get("pandas")
    if value is None or (pandas is not None and value is pandas.NA):
        return True
    return isinstance(value, numbers.Real) and value != value


def _labels_of(table: Any) -> tuple[str, ...] | None:
    """The name of a series, or the labels along the second axis of an xarray."""
    if getattr(table, "ndim", 1) == 2:
        labelled = hasattr(table, "dims") and table.dims[1] in table.coords
        return tuple(map(str, table[table.dims[1]].values)) if labelled else None
    name = getattr(table, "name", None)
    return (name,) if name and isinstance(name, str) else None
