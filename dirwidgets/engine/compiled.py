"""numba's options, in one place, and an exponential that it can vectorise.

Functions compile when first called, never at import. numba's cache notices changes only to a
function's own file: after editing a function that another file calls, delete ``__pycache__``.
"""

import math
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numba.extending import intrinsic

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


@intrinsic
def _power_of_two(_: Any, exponent: Any) -> Any:
    """2**exponent for an int32 in the range of normal floats, put together from its bits."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        int64 = context.get_value_type(numba.int64)
        biased = builder.add(builder.sext(arguments[0], int64), int64(1023))
        return builder.bitcast(
            builder.shl(biased, int64(52)), context.get_value_type(numba.float64)
        )

    return numba.float64(numba.int32), generate


_C = tuple(math.log(2) ** k / math.factorial(k) for k in range(12))


@inlined
def fast_exp(x: float) -> float:
    """exp(x) for x ≤ 700, to about 14 digits; 0 below −700. Loops that call it vectorise."""
    binary = (x if x > -700.0 else -700.0) * 1.4426950408889634
    whole = np.rint(binary)
    f = binary - whole
    high = _C[6] + f * (_C[7] + f * (_C[8] + f * (_C[9] + f * (_C[10] + f * _C[11]))))
    series = _C[0] + f * (_C[1] + f * (_C[2] + f * (_C[3] + f * (_C[4] + f * (_C[5] + f * high)))))
    value = series * _power_of_two(np.int32(whole))
    return value if x > -700.0 else 0.0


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
