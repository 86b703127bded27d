"""Residuals of the null model refitted to responses whose errors have had their signs flipped.

They form a table with a row for each observation. Column 0 holds the data's own residuals, and each
further column those of one resample. It is in single precision and in units of `scale`.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.progress import progress
from dirwidgets.inference.misfit.null_models import FittedNull, LinearNull
from dirwidgets.threads import serial_blas, slices, thread_map

Singles: TypeAlias = NDArray[np.float32]
#: Gives these rows of the table.
ResidualRows: TypeAlias = Callable[[Integers], Singles]

_ENTRIES_AT_ONCE = 2**19


class Signs:
    """A fair ±1 for each group and column, held as bits."""

    def __init__(self, groups: Integers, resamples: int, rng: np.random.Generator) -> None:
        self.groups, self.columns = groups, resamples + 1
        shape = (int(groups.max()) + 1, -(-self.columns // 8))
        self._bits = np.frombuffer(rng.bytes(shape[0] * shape[1]), np.uint8).reshape(shape)

    def times(self, values: Floats, rows: Integers | slice) -> Singles:
        """These rows of the values, with each column's signs."""
        signs = np.unpackbits(self._bits[self.groups[rows]], axis=1, count=self.columns)
        signs += signs
        signs -= 1
        return np.multiply(signs.view(np.int8), values[rows, np.newaxis], dtype=np.float32)

    def column(self, index: int) -> Floats:
        """One column's sign for every row."""
        return (self._bits[:, index // 8] >> (7 - index % 8) & 1)[self.groups] * 2.0 - 1


def linear_resamples(
    null: LinearNull, residuals: Floats, scale: float, signs: Signs
) -> ResidualRows:
    """(I − P)(ẽ∘V). Rows are made when asked for, so the table need never be held whole."""
    observed = residuals / scale
    inflated, basis = null.inflated(observed, signs.groups), null.basis.astype(np.float32)
    most = max(_ENTRIES_AT_ONCE // signs.columns, basis.shape[1])

    def project(part: slice) -> Singles:
        return basis[part].T @ signs.times(inflated, part)

    with serial_blas():
        parts = thread_map(project, slices(len(basis), max(most, 16 * basis.shape[1])))
    coefficients = np.sum(parts, axis=0, dtype=np.float64).astype(np.float32)

    def rows(index: Integers) -> Singles:
        table = np.empty((len(index), signs.columns), dtype=np.float32)

        def fill(part: slice) -> None:
            refitted = np.dot(basis[index[part]], coefficients)
            np.subtract(signs.times(inflated, index[part]), refitted, out=table[part])

        with serial_blas():
            thread_map(fill, slices(len(index), most))
        table[:, 0] = observed[index]
        return table

    return rows


def refitted_resamples(
    null: FittedNull,
    y: Floats,
    residuals: Floats,
    scale: float,
    signs: Signs,
    rng: np.random.Generator,
) -> ResidualRows:
    """One call of the user's function for each resample, all on the calling thread."""
    fitted, inflated = y - residuals, null.inflated(y, residuals, rng)
    table = np.empty((signs.columns, len(y)), dtype=np.float32)
    table[0] = residuals / scale
    with progress("Refitting the model", signs.columns) as advance:
        for column in range(1, signs.columns):
            table[column] = null.residuals(fitted + inflated * signs.column(column)) / scale
            advance(1)
    return np.ascontiguousarray(table.T).__getitem__
