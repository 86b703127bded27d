"""One thread pool for compiled loops and NumPy's own, which release the GIL.

numba's own ``parallel=True`` is not used: its back ends do not survive both forks and threads.
"""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_THREADS = 256
_limit: ContextVar[int | None] = ContextVar("threads", default=None)


@contextmanager
def limited_threads(count: int) -> Iterator[None]:
    """Make `thread_count` this, for the calling code."""
    token = _limit.set(count)
    try:
        yield
    finally:
        _limit.reset(token)


def thread_count() -> int:
    """How many threads the calling code may use; 1 inside `thread_map`."""
    return _limit.get() or _cores()


def thread_map(function: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """``[function(item) for item in items]``, on all threads.

    The calling thread works too, so an interrupt takes effect after the items in hand: keep each
    well under a second.
    """
    pending = deque(enumerate(items))
    results: list[Any] = [None] * len(pending)
    helpers = min(thread_count(), len(pending)) - 1
    if helpers < 1:
        return [function(item) for _, item in pending]

    def drain() -> None:
        token = _limit.set(1)
        try:
            while True:
                try:
                    place, item = pending.popleft()
                except IndexError:
                    return
                results[place] = function(item)
        finally:
            pending.clear()  # after an error or an interrupt, the other threads stop too
            _limit.reset(token)

    futures = [_pool().submit(drain) for _ in range(helpers)]
    try:
        drain()
    finally:
        started = [future for future in futures if not future.cancel()]
        for future in started:
            future.result()
    return results


def slices(length: int, most: int) -> list[slice]:
    """``range(length)`` in near-equal slices of at most `most`, to be shared among threads."""
    count = -(-length // max(most, 1))
    if count > 1:
        count = min(length, count + -count % thread_count())
    return [slice(length * part // count, length * (part + 1) // count) for part in range(count)]


@contextmanager
def serial_blas() -> Iterator[None]:
    """Keep matrix products on their own thread, for use around a `thread_map` that makes them.

    The setting is the process's, so the last of any concurrent users puts it back.
    """
    blas = _blas()
    with blas["lock"]:
        if not blas["users"]:
            blas["limits"] = blas["controller"].limit(limits=1, user_api="blas")
        blas["users"] += 1
    try:
        yield
    finally:
        with blas["lock"]:
            blas["users"] -= 1
            if not blas["users"]:
                blas["limits"].restore_original_limits()


@cache
def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(MOST_THREADS, thread_name_prefix="dirwidgets")


@cache
def _blas() -> dict[str, Any]:
    from threadpoolctl import ThreadpoolController

    return {"controller": ThreadpoolController(), "lock": threading.Lock(), "users": 0}


if hasattr(os, "register_at_fork"):  # a forked child inherits the pool, but none of its threads
    os.register_at_fork(after_in_child=_pool.cache_clear)
    os.register_at_fork(after_in_child=_blas.cache_clear)
