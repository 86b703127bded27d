"""A sample as every estimator takes it: clean rows, their weights, and where they came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats, Integers
from dirwidgets.inputs.directions import Directions
from dirwidgets.inputs.notation import VECTORS, Notation
from dirwidgets.inputs.rows import NanPolicy, Rows, complete_rows, count_rows
from dirwidgets.inputs.tables import as_column, as_table, is_lazy, sized
from dirwidgets.inputs.vectors import as_vector_rows, check_unit_length, frozen


@dataclass(frozen=True, eq=False, kw_only=True)
class Sample:
    """Finite rows with positive weights, safe from later changes to the user's arrays.

    Attributes
    ----------
    points : shape (n, d)
        Read-only and C-contiguous, unless it is a sparse or Dask array.
    weights : shape (n,) or None
        Shares that sum to 1; None if they are equal.
    size
        The sample size for selectors and tests: the number of rows, the sum of the counts, or
        (Σw)²/Σw². Pairs of an observation with itself make up ``1 / size`` of all pairs' weight.
    tallied
        Whether the weights are counts, so that one row stands for several tied observations.
    rows
        The user's row numbers.
    companions
        Other columns, such as responses, cut to the same rows.
    """

    points: Floats
    weights: Floats | None = None
    size: float
    tallied: bool = False
    rows: Rows
    names: tuple[str, ...] | None = None
    companions: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for array in (self.points, self.weights, *self.companions.values()):
            frozen(array)

    def __len__(self) -> int:
        return self.points.shape[0]

    @property
    def dimension(self) -> int:
        """The number of columns."""
        return self.points.shape[1]

    @property
    def lazy(self) -> bool:
        """Whether the rows are a Dask array, to be reached only by chunks or by `take`."""
        return is_lazy(self.points)

    @cached_property
    def shares(self) -> Floats:
        """The weights, also when they are equal."""
        return frozen(np.full(len(self), 1 / len(self))) if self.weights is None else self.weights

    def take(self, index: Integers) -> Self:
        """The sample of these rows alone, in memory."""

        def pick(array: Any) -> Any:
            return array[index].compute() if is_lazy(array) else array[index]

        weights, size = None, float(len(index))
        if self.weights is not None:
            weights = pick(self.weights)
            share = weights.sum()
            weights = weights / share
            size = self.size * share if self.tallied else 1 / (weights @ weights)
        return replace(
            self,
            points=pick(self.points),
            weights=weights,
            size=float(size),
            rows=Rows(self.rows.total, self.rows.numbers(index)),
            companions={name: pick(values) for name, values in self.companions.items()},
        )

    def thinned(self, most: int) -> Self:
        """At most `most` rows, in memory and in order: a random choice, the same every time."""
        if len(self) <= most:
            return self.take(np.arange(len(self))) if self.lazy else self
        rng = np.random.default_rng(0x7417)  # not a seed that the user's own simulation will share
        chosen = rng.choice(len(self), most, replace=False, shuffle=False)
        return self.take(np.sort(chosen))


@dataclass(frozen=True, eq=False, kw_only=True)
class DirectionalSample(Sample):
    """A sample of unit vectors."""

    notation: Notation = VECTORS
    axial: bool = False

    @property
    def q(self) -> int:
        """The dimension of the sphere."""
        return self.dimension - 1

    def written(self, vectors: Floats) -> Directions:
        """Unit vectors, such as modes or an axis, in the user's notation."""
        return Directions(self.points, self.notation, self.axial, self.rows).like(vectors)


def as_sample(
    x: Any,
    name: str = "x",
    *,
    weights: ArrayLike | None = None,
    counts: ArrayLike | None = None,
    nan_policy: NanPolicy = "raise",
    companions: Mapping[str, Any] | None = None,
) -> Sample:
    """A point cloud; a 1-D array is n values on the line. A `Sample` is returned as it is.

    `companions` are float arrays with a row for each row of `x`; their NaNs count too.
    """
    if isinstance(x, Sample):
        return x
    points, names = as_table(x, name)
    if points.ndim == 1:
        points = points[:, np.newaxis]
    if points.ndim != 2 or points.shape[1] == 0:
        raise ValueError(
            f"{name} must have one row for each observation and one column for each variable, "
            f"but has shape {points.shape}. Reshape it to (n, d)."
        )
    points = points if is_lazy(points) else np.array(points, order="C")
    fields = _clean(points, Rows(len(points)), name, weights, counts, nan_policy, companions)
    return Sample(names=names, **fields)


def as_directional_sample(
    x: Any,
    name: str = "x",
    *,
    axial: bool | None = None,
    weights: ArrayLike | None = None,
    counts: ArrayLike | None = None,
    nan_policy: NanPolicy = "raise",
    companions: Mapping[str, Any] | None = None,
) -> DirectionalSample:
    """`Directions` or unit vectors, as `as_sample` takes points. `axial` overrides theirs."""
    if isinstance(x, DirectionalSample):
        return x if axial is None else replace(x, axial=bool(axial))
    if isinstance(x, Directions):
        fields = _clean(x.vectors, x.rows, name, weights, counts, nan_policy, companions)
        return DirectionalSample(
            notation=x.notation, axial=x.axial if axial is None else bool(axial), **fields
        )
    vectors = as_vector_rows(x, name)
    fields = _clean(vectors, Rows(vectors.shape[0]), name, weights, counts, nan_policy, companions)
    fields["points"] = check_unit_length(fields["points"], name)
    return DirectionalSample(axial=bool(axial), **fields)


def _clean(
    points: Any,
    rows: Rows,
    name: str,
    weights: ArrayLike | None,
    counts: ArrayLike | None,
    nan_policy: NanPolicy,
    companions: Mapping[str, Any] | None,
) -> dict[str, Any]:
    """The fields of a sample, without rows that are incomplete or have no weight."""
    if points.shape[0] == 0:
        raise ValueError(f"{name} is empty. Give at least one observation.")
    if weights is not None and counts is not None:
        raise ValueError("Give weights or counts, not both. Counts stand for repeated rows.")
    tallied = counts is not None
    weight_name, given = ("counts", counts) if tallied else ("weights", weights)
    columns = dict(companions or {})
    if given is not None:
        columns[weight_name] = as_column(given, weight_name)
    columns = {key: rows.align(values, key, name) for key, values in columns.items()}

    keep = complete_rows({name: points, **columns}, nan_policy)
    if given is not None:
        _check_weights(columns[weight_name], weight_name)
        if (columns[weight_name] == 0).any():
            keep = (columns[weight_name] > 0) & (True if keep is None else keep)
            if not keep.any():
                raise ValueError(f"{weight_name} are all zero. Give some row a positive weight.")
    if keep is not None:
        points, rows = sized(points[keep]), rows.narrow(keep)
        columns = {key: sized(values[keep]) for key, values in columns.items()}

    shares, size = None, float(points.shape[0])
    if given is not None:
        shares, size = _shares_and_size(columns.pop(weight_name), tallied)
    return {
        "points": points,
        "weights": shares,
        "size": size,
        "tallied": tallied,
        "rows": rows,
        "companions": {key: values.copy() for key, values in columns.items()},
    }


def _check_weights(weights: Floats, name: str) -> None:
    if (weights < 0).any():
        raise ValueError(
            f"{name} must not be negative, but are in {count_rows(weights < 0)}. "
            "Remove those rows, or correct their values."
        )
    if name == "counts" and (fractional := weights - np.floor(weights) > 0).any():
        raise ValueError(
            f"counts must be whole numbers, but are not in {count_rows(fractional)}. "
            "For proportions, pass weights instead."
        )


def _shares_and_size(weights: Floats, tallied: bool) -> tuple[Floats, float]:
    largest = float(weights.max())
    relative = weights / largest  # so that neither sums nor squares overflow
    total = float(relative.sum())
    size = round(total * largest) if tallied else total**2 / float((relative**2).sum())
    return relative / total, float(size)
