"""numba's options, in one place.

Functions compile when first called, never at import. numba's cache notices changes only to a
function's own file: after editing a function that another file calls, delete ``__pycache__``.
"""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

from dirwidgets.engine.progress import notice

Function = TypeVar("Function", bound=Callable[..., Any])

# Sums may be reordered, which vectorises them; NaN and infinity keep their meaning.
_OPTIONS = {
    "nogil": True,
    "error_model": "numpy",
    "fastmath": {"reassoc", "contract", "nsz", "arcp"},
    "no_cfunc_wrapper": True,
}


def compiled(function: Function) -> Function:
    """Compile a loop that Python calls. It releases the GIL and is cached on disk.

    Read-only and writable arrays are different types to numba, and each mix compiles anew: pass
    arrays that may be either through `read_only`.
    """
    dispatcher = numba.njit(**_OPTIONS)(function)
    with suppress(RuntimeError):  # raised if no folder is writable
        dispatcher.enable_caching()
    return cast(Function, dispatcher)


def inlined(function: Function) -> Function:
    """Compile a helper that only compiled loops call, to be merged into them."""
    return cast(
        Function, numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)
    )


def read_only(array: Any) -> Any:
    """A C-contiguous, read-only view, so that one compiled signature serves every caller."""
    view = np.ascontiguousarray(array).view()
    view.flags.writeable = False
    return view


class _CompileNotice(event.Listener):
    """Says why a first call pauses. numba compiles one function at a time, under a lock."""

    def __init__(self) -> None:
        self._open: list[ExitStack] = []

    def on_start(self, started: Any) -> None:
        function = started.data["dispatcher"].py_func
        self._open.append(ExitStack())
        if len(self._open) == 1 and function.__module__.startswith("dirwidgets"):
            show = self._open[0].enter_context(notice())
            show(f"dirwidgets is compiling {function.__name__.strip('_')}, once for this machine…")

    def on_end(self, ended: Any) -> None:
        if self._open:
            self._open.pop().close()


event.register("numba:compile", _CompileNotice())
