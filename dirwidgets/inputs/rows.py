"""Missing values, and which of the user's rows remain without them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dirwidgets._types import Flags, Integers
from dirwidgets.inputs.options import as_choice
from dirwidgets.inputs.tables import is_sparse, sized

NanPolicy: TypeAlias = Literal["raise", "omit"]


@dataclass(frozen=True, eq=False)
class Rows:
    """Which of the `total` rows that the user gave are in use. `kept` is None if all are."""

    total: int
    kept: Integers | None = None

    def __len__(self) -> int:
        return self.total if self.kept is None else len(self.kept)

    def numbers(self, index: Any = slice(None)) -> Integers:
        """The user's row numbers of the rows in use, or of those that `index` picks among them."""
        if self.kept is not None:
            return np.asarray(self.kept[index])
        if isinstance(index, np.ndarray) and index.dtype.kind == "i":
            return index
        return np.arange(self.total)[index]

    def narrow(self, keep: Flags) -> "Rows":
        """These rows, less those where `keep` is false."""
        return Rows(
            self.total, sized(np.flatnonzero(keep) if self.kept is None else self.kept[keep])
        )

    def align(self, values: Any, name: str, beside: str) -> Any:
        """Of values given for each of the user's rows, those of the rows in use."""
        if values.shape[0] == len(self):
            return values
        if values.shape[0] != self.total:
            raise ValueError(
                f"{name} has {values.shape[0]:,} rows, but {beside} has {self.total:,}. "
                f"Give one entry of {name} for each row of {beside}."
            )
        return values[self.kept]

    def spread(self, values: NDArray[Any], fill: Any) -> NDArray[Any]:
        """Values for the rows in use, laid out over the user's rows with `fill` in the gaps."""
        if self.kept is None:
            return values
        spread = np.full((self.total, *values.shape[1:]), fill, dtype=values.dtype)
        spread[self.kept] = values
        return spread


def complete_rows(
    arrays: Mapping[str, Any], nan_policy: NanPolicy | None, *, caller: str = ""
) -> Flags | None:
    """Which rows have no NaN in any of the named arrays; None if all are complete.

    Infinite values are always refused, and NaN unless the policy is "omit". A policy of None is
    for arguments that have no such option. `caller` names the function that takes the option.
    """
    omit = (
        nan_policy is not None and as_choice(nan_policy, "nan_policy", ("raise", "omit")) == "omit"
    )
    complete = None
    for name, array in arrays.items():
        with np.errstate(over="ignore", invalid="ignore"):
            if np.isfinite(array.sum()):
                continue
        infinite = _rows_where(np.isinf, array)
        if infinite.any():
            raise ValueError(
                f"{name} must be finite, but is infinite in {count_rows(infinite)}. "
                "Remove those rows, or check for a division by zero or a logarithm of zero."
            )
        missing = _rows_where(np.isnan, array)
        if not missing.any():
            continue
        if missing.all():
            raise ValueError(
                f"{name} has a missing value (NaN) in every row, so none is left to use."
            )
        if not omit:
            option = f", or pass nan_policy='omit'{f' to {caller}' if caller else ''}"
            raise ValueError(
                f"{name} has missing values (NaN) in {count_rows(missing)}. "
                f"Remove those rows{option if nan_policy else ''}."
            )
        complete = ~missing if complete is None else complete & ~missing
    if complete is not None and not complete.any():
        raise ValueError(f"Every row of {' and '.join(arrays)} has a NaN, so none is left to use.")
    return complete


def as_row_numbers(rows: Any, name: str) -> list[int]:
    """Positions in the user's table, from whole numbers or from a mask with a flag for each row."""
    array = np.asarray(sorted(rows) if isinstance(rows, set) else rows)
    if array.ndim == 1 and array.dtype == bool:
        return np.flatnonzero(array).tolist()
    if array.ndim != 1 or (array.size and (array.dtype.kind not in "iu" or array.min() < 0)):
        raise ValueError(
            f"{name} must be a list of row numbers, counted from 0, or a mask with one flag for "
            f"each row, but is {rows!r:.40}. To select nothing, give []."
        )
    return array.tolist()


def count_rows(flags: Flags) -> str:
    """Words such as "2 of 500 rows (first: row 3)"."""
    return f"{int(flags.sum()):,} of {len(flags):,} rows (first: row {int(flags.argmax())})"


def _rows_where(test: np.ufunc, array: Any) -> Flags:
    if is_sparse(array):
        entries = array.tocoo()
        return np.bincount(entries.row[test(entries.data)], minlength=array.shape[0]) > 0
    return test(array) if array.ndim == 1 else test(array).any(axis=1)
