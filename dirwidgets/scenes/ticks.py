"""Round numbers for axes and colour bars, and numbers as short plain text."""

import math
from decimal import Context, Decimal

import numpy as np

from dirwidgets.scenes.model import Axis, ColourScale

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
#: The user's own decimal context may hold fewer digits.
_EXACT = Context(prec=28)


def number_text(value: float, digits: int = 3) -> str:
    """A number to `digits` significant figures, such as 0.0123, 34,000 or 2.5×10⁻⁶."""
    if value == 0 or not math.isfinite(value):
        return f"{value:zg}"
    rounded = _rounded(value, digits)
    return (_plain_text if _is_plain(rounded) else _power_text)(rounded)


def round_numbers(low: float, high: float, count: int = 6) -> list[float]:
    """About `count` equally spaced round numbers from `low` to `high`."""
    if not high > low:
        return [low]
    rough = (high - low) / count
    unit = 10.0 ** math.floor(math.log10(rough))
    step = unit * min((1, 2, 5, 10), key=lambda factor: abs(math.log(factor * unit / rough)))
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    return [index * step for index in range(first, last + 1)]


def round_powers(low: float, high: float, count: int = 6) -> list[float]:
    """Round numbers between two positive ones, evenly spread on a logarithmic scale."""
    first, last = math.log10(low), math.log10(high)
    if last - first < 1:
        return round_numbers(low, high, max(count - 2, 3))
    factors = (1, 2, 5) if last - first < count / 2.5 else (1,)
    stride = math.ceil((last - first) / (count + 1))
    powers = range(stride * math.floor(first / stride), math.floor(last + 1e-9) + 1, stride)
    values = (factor * 10.0**power for power in powers for factor in factors)
    return [value for value in values if low * (1 - 1e-9) <= value <= high * (1 + 1e-9)]


def axis_ticks(axis: Axis, count: int = 6) -> list[tuple[float, str]]:
    """The positions and texts of an axis's ticks; on a transformed axis, in the user's units."""
    if axis.ticks is not None:
        return list(axis.ticks)
    low, high = sorted((axis.low, axis.high))
    if axis.transform == "log":
        values = round_powers(math.exp(low), math.exp(high), count)
        positions = np.log(values).tolist()
    elif axis.transform == "arcsinh":
        values = _arcsinh_values(low, high, axis.cofactor, count)
        positions = np.arcsinh(np.array(values) / axis.cofactor).tolist()
    else:
        values = positions = round_numbers(low, high, count)
    return list(zip(positions, _texts(values), strict=True))


def scale_ticks(scale: ColourScale) -> list[tuple[float, str]]:
    """The values and texts of a colour bar's ticks."""
    values = (round_powers if scale.log else round_numbers)(scale.low, scale.high, 5)
    return list(zip(values, _texts(values), strict=True))


def _texts(values: list[float]) -> list[str]:
    """Texts for a row of ticks, in one notation. Four digits need no comma, and may be years."""
    comma = "," * any(abs(value) >= 1e4 for value in values)
    numbers = [_rounded(value, 12) for value in values]
    plain = [_is_plain(number) for number in numbers if number]
    decades = all(_mantissa(number) in (-1, 0, 1) for number in numbers)
    if all(plain) or (any(plain) and not decades):
        return [_plain_text(number).replace(",", comma) for number in numbers]
    return [(_power_text if number.adjusted() else _plain_text)(number) for number in numbers]


def _rounded(value: float, digits: int) -> Decimal:
    return Decimal(f"{value:z.{digits - 1}e}").normalize(_EXACT)


def _is_plain(number: Decimal) -> bool:
    return -4 < number.adjusted() < 6


def _mantissa(number: Decimal) -> Decimal:
    return number.scaleb(-number.adjusted(), _EXACT)


def _plain_text(number: Decimal) -> str:
    return f"{number:,f}".replace("-", "−")


def _power_text(number: Decimal) -> str:
    factor = {"1×": "", "-1×": "-"}.get(text := f"{_mantissa(number)}×", text)
    return f"{factor}10{str(number.adjusted()).translate(_RAISED)}".replace("-", "−")


def _arcsinh_values(low: float, high: float, cofactor: float, count: int) -> list[float]:
    """Zero and powers of ten of either sign, but none so near zero that their texts collide."""
    least, most = cofactor * math.sinh(low), cofactor * math.sinh(high)
    if high - low < 4:
        return round_numbers(least, most, max(count - 2, 3))
    nearest = cofactor * math.sinh((high - low) / (2 * count))
    sizes = round_powers(nearest, max(-least, most, 10 * nearest), max(count - 2, 2))
    values = [*(-size for size in reversed(sizes)), 0.0, *sizes]
    return [value for value in values if least <= value <= most]
