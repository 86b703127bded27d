"""A tile's worth of floats as one value in compiled code, and an exponential that suits it.

numba vectorises one loop at a time, through memory, and does not vectorise ``exp`` at all. Lanes
are an LLVM vector instead, so a whole tile stays in registers from distance to sum, on any
processor. ``+``, ``-`` and ``*`` work on lanes, also with a float on either side.
"""

import math
import operator
from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.polynomial.chebyshev import chebpts1
from numpy.polynomial.polynomial import polyfit

from dirwidgets._types import Floats

#: The number of lanes, and so of points to a tile. Twice as many would not fit AVX2's registers.
TILE = 32

_DOUBLE, _INDEX, _BITS = ir.DoubleType(), ir.IntType(32), ir.IntType(64)
_VECTOR = ir.VectorType(_DOUBLE, TILE)
_FITTED_AT = chebpts1(40) / 2
#: The coefficients of a polynomial that is 2^x on [−½, ½] to 2e-14, and exactly 1 at 0.
_EXP2_SERIES = [1.0, *polyfit(_FITTED_AT, np.exp2(_FITTED_AT) - 1, range(1, 10))[1:].tolist()]


class _LanesType(numba.types.Type):
    def __init__(self) -> None:
        super().__init__(name="lanes")


_LANES = _LanesType()


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


def empty_lanes(*shape: int) -> Floats:
    """An array of shape (*shape, TILE) that starts on a cache line, for quicker loads."""
    size = math.prod(shape) * TILE
    spare = np.empty(size + 8)
    start = -spare.__array_interface__["data"][0] % 64 // 8
    return spare[start : start + size].reshape(*shape, TILE)


@intrinsic
def load(_: Any, array: Any, index: Any) -> Any:
    """``array[*index]``, for a C-contiguous float64 array whose last axis has length TILE."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=8, typ=_VECTOR)

    return _LANES(array, index), generate


@intrinsic
def store(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    """``array[*index] = lanes``, for the same arrays as `load`."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=8)

    return numba.void(array, index, _LANES), generate


@intrinsic
def total(_: Any, lanes: Any) -> Any:
    """The sum of the lanes."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _call(builder, "vector.reduce.fadd", _DOUBLE, _DOUBLE(-0.0), arguments[0])

    return numba.float64(_LANES), generate


@intrinsic
def choose(_: Any, a: Any, b: Any, below: Any, otherwise: Any) -> Any:
    """``below if a < b else otherwise``, lane by lane."""
    return _lanewise(_choose, a, b, below, otherwise)


@intrinsic
def fast_exp(_: Any, x: Any) -> Any:
    """exp(x) of lanes or a float, for x ≤ 700, to 13 digits. Loops that call it vectorise."""
    return _lanewise(_exp, x)


def _choose(builder: Any, a: Any, b: Any, below: Any, otherwise: Any) -> Any:
    return builder.select(builder.fcmp_ordered("<", a, b), below, otherwise)


def _exp(builder: Any, x: Any) -> Any:
    """2^whole · 2^fraction: the first put together from its bits, the second by its series."""

    def constant(value: float, kind: Any = _DOUBLE) -> Any:
        return _spread(builder, kind(value)) if x.type == _VECTOR else kind(value)

    def multiply_add(a: Any, b: Any, c: Any) -> Any:
        return _call(builder, "fmuladd", x.type, a, b, c)

    binary, floor = builder.fmul(x, constant(1 / math.log(2))), constant(-1023.0)
    binary = _choose(builder, floor, binary, binary, floor)  # the bits of 2^−1023 read as zero
    whole = _call(builder, "rint", x.type, binary)
    fraction = builder.fsub(binary, whole)
    series = constant(_EXP2_SERIES[-1])
    for coefficient in reversed(_EXP2_SERIES[:-1]):
        series = multiply_add(series, fraction, constant(coefficient))
    shift = constant(52, _BITS)
    biased = builder.bitcast(builder.fadd(whole, constant(2.0**52 + 1023)), shift.type)
    return builder.fmul(series, builder.bitcast(builder.shl(biased, shift), x.type))


def _lanewise(emit: Callable[..., Any], *kinds: Any) -> tuple[Any, Callable[..., Any]]:
    """The signature and code of ``emit(builder, *operands)``, with floats spread to match lanes."""
    wide = _LANES in kinds

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        operands = (_spread(builder, a) if wide and a.type != _VECTOR else a for a in arguments)
        return emit(builder, *operands)

    taken = (kind if kind == _LANES else numba.float64 for kind in kinds)
    return (_LANES if wide else numba.float64)(*taken), generate


def _spread(builder: Any, value: Any) -> Any:
    one = builder.insert_element(ir.VectorType(value.type, TILE)(None), value, _INDEX(0))
    return builder.shuffle_vector(one, one, ir.VectorType(_INDEX, TILE)(None))


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    suffix = f"v{TILE}f64" if values[-1].type == _VECTOR else "f64"
    kind = ir.FunctionType(result, [value.type for value in values])
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.{suffix}")
    return builder.call(function, values, fastmath=("reassoc",) if "reduce" in name else ())


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind, index_kinds = signature.args[:2]
    array = context.make_array(kind)(context, builder, arguments[0])
    index = [
        context.cast(builder, value, given, numba.intp)
        for value, given in zip(
            cgutils.unpack_tuple(builder, arguments[1]), index_kinds, strict=True
        )
    ]
    first = cgutils.get_item_pointer(context, builder, kind, array, [*index, cgutils.intp_t(0)])
    return builder.bitcast(first, _VECTOR.as_pointer())


def _define(operation: Callable[[Any, Any], Any], instruction: str) -> None:
    def emit(builder: Any, a: Any, b: Any) -> Any:
        return getattr(builder, instruction)(a, b)

    pairs = [(_LANES, _LANES), (_LANES, numba.float64), (numba.float64, _LANES)]
    type_callable(operation)(lambda _: lambda a, b: _LANES if (a, b) in pairs else None)
    for pair in pairs:
        lower_builtin(operation, *pair)(_lanewise(emit, *pair)[1])


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
