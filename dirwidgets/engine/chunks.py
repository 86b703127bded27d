"""Reductions over chunks of a sample: on threads for NumPy arrays, on workers for Dask arrays."""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any, TypeVar

from dirwidgets.inputs.tables import is_lazy
from dirwidgets.threads import limited_threads, slices, thread_count, thread_map

Result = TypeVar("Result")

_MOST_ROWS = 2**19


def reduce_chunks(
    function: Callable[..., Result],
    points: Any,
    *columns: Any,
    combine: Callable[[Result, Result], Result] = operator.add,
    least_rows: int = 2**14,
) -> Result:
    """Call ``function(points, *columns)`` on chunks of rows, and add or `combine` the results.

    The function receives NumPy arrays, never empty; a column that is None stays None. For Dask it
    must pickle without dragging the sample along. Rows are split among threads only if each gets
    `least_rows`: raise that for a function with a large fixed cost.
    """
    if is_lazy(points):
        return _reduce_lazily(function, combine, least_rows, points, columns)
    length, threads = points.shape[0], thread_count()
    most = max(min(_MOST_ROWS, -(-length // threads)), least_rows)
    parts = slices(length, most if length >= 2 * least_rows else length)

    def on(part: slice) -> Result:
        return function(points[part], *(None if each is None else each[part] for each in columns))

    # One round of chunks at a time, so that few results are held at once.
    rounds = (thread_map(on, parts[at : at + threads]) for at in range(0, len(parts), threads))
    return reduce(combine, (result for results in rounds for result in results))


def _reduce_lazily(
    function: Callable[..., Result],
    combine: Callable[[Result, Result], Result],
    least_rows: int,
    points: Any,
    columns: tuple[Any, ...],
) -> Result:
    import dask.array
    from dask.delayed import delayed

    lengths = points.chunks[0]

    def blocks(array: Any) -> Any:
        if array is None:
            return [None] * len(lengths)
        chunks = (lengths, *array.shape[1:])
        return dask.array.asarray(array).rechunk(chunks).to_delayed().ravel()

    def on(*arrays: Any) -> Result:
        with limited_threads(1):  # the scheduler already fills the cores
            return reduce_chunks(function, *arrays, combine=combine, least_rows=least_rows)

    rows = zip(lengths, *map(blocks, (points, *columns)), strict=True)
    tasks = [delayed(on)(*arrays) for length, *arrays in rows if length]
    while len(tasks) > 1:
        tasks = [delayed(reduce)(combine, tasks[at : at + 4]) for at in range(0, len(tasks), 4)]
    return tasks[0].compute()
