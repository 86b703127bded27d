"""A small table of named columns, which needs no data-frame library."""

import difflib
import textwrap
from collections.abc import Mapping
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

_SHOWN_ROWS = 3
_SHOWN_COLUMNS = 7
_CELL_WIDTH = 24


# A dict rather than any Mapping, because pandas.DataFrame reads columns only from a dict.
class Table(dict[str, NDArray[Any]]):
    """A dictionary of equally long NumPy columns, with the credit for the data.

    ``table["a"]`` is a column, ``table[["a", "b"]]`` a table of those columns, and
    ``table[rows]`` a table of the rows picked by a mask, a slice or row numbers. As in any
    dictionary, ``len(table)`` counts the columns; ``table.n_rows`` counts the rows.

    Examples
    --------
    >>> table = Table({"name": ["Oslo", "Lima"], "lat": [59.9, -12.0]})
    >>> table[table["lat"] < 0]
    Table: 1 row, 2 columns
    name  lat
    Lima  -12
    """

    def __init__(self, columns: Mapping[str, ArrayLike], *, credit: str = "") -> None:
        self.credit = credit
        super().__init__({name: _as_column(values) for name, values in columns.items()})
        shapes = {name: column.shape for name, column in self.items()}
        if len(set(shapes.values())) > 1 or any(len(shape) != 1 for shape in shapes.values()):
            raise ValueError(f"columns must be 1-D and equally long, but have shapes {shapes}.")

    @property
    def n_rows(self) -> int:
        """The number of rows."""
        return len(next(iter(self.values()), ()))

    @overload
    def __getitem__(self, key: str) -> NDArray[Any]: ...

    @overload
    def __getitem__(self, key: list[str] | list[int] | slice | NDArray[Any]) -> "Table": ...

    def __getitem__(self, key: Any) -> "NDArray[Any] | Table":
        if isinstance(key, str):
            return super().__getitem__(key)
        if not isinstance(key, slice):
            if np.ndim(key) != 1:
                raise TypeError(
                    "A table takes a column name, a list of names, a mask, a slice or a list of "
                    f"row numbers, not {key!r}. For one row, write table[[row]]."
                )
            if len(key) and all(isinstance(name, str) for name in key):
                return Table({str(name): self[name] for name in key}, credit=self.credit)
        return Table({name: column[key] for name, column in self.items()}, credit=self.credit)

    def __missing__(self, name: str) -> NDArray[Any]:
        choices = difflib.get_close_matches(name, list(self)) or list(self)[:_SHOWN_COLUMNS]
        raise KeyError(f"There is no column {name!r}. Did you mean one of {choices}?")

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        """Stack the columns side by side, one row for each observation."""
        return np.asarray(np.column_stack(list(self.values())), dtype=dtype)

    def __repr__(self) -> str:
        lines = [f"Table: {_count(self.n_rows, 'row')}, {_count(len(self), 'column')}"]
        shown = [
            _justify([name, *map(_cell, self[name][:_SHOWN_ROWS])])
            for name in list(self)[:_SHOWN_COLUMNS]
        ]
        more = "  …" if len(self) > _SHOWN_COLUMNS else ""
        lines += ["  ".join(row) + more for row in zip(*shown, strict=True)]
        if self.n_rows > _SHOWN_ROWS:
            lines.append("…")
        return "\n".join(lines + textwrap.wrap(self.credit, 88))


def _as_column(values: ArrayLike) -> NDArray[Any]:
    # Text is kept as Python strings: a fixed-width array pads every entry to the longest.
    is_text = isinstance(values, list) and any(isinstance(value, str) for value in values[:1])
    return np.asarray(values, dtype=object if is_text else None)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _cell(value: object) -> str:
    text = f"{value:.6g}" if isinstance(value, float) else str(value)
    return text if len(text) <= _CELL_WIDTH else text[: _CELL_WIDTH - 1] + "…"


def _justify(cells: list[str]) -> list[str]:
    width = max(map(len, cells))
    return [cell.rjust(width) for cell in cells]
