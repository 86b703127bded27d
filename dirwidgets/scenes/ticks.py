"""Round numbers for axes and colour bars, and numbers as short plain text."""

import math

import numpy as np

from dirwidgets.scenes.model import Axis, ColourScale

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def number_text(value: float, digits: int = 3) -> str:
    """A number to `digits` significant figures, such as 0.0123, 34,000 or 2.5×10⁻⁶."""
    if value == 0 or not math.isfinite(value):
        return f"{value:zg}"
    mantissa, power = f"{value:.{digits - 1}e}".split("e")
    if -4 < int(power) < 6:
        text = f"{float(f'{mantissa}e{power}'):,.15g}"
    else:
        factor = f"{float(mantissa):.{digits}g}×"
        factor = {"1×": "", "-1×": "-"}.get(factor, factor)
        text = f"{factor}10{str(int(power)).translate(_RAISED)}"
    return text.replace("-", "−")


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
    """Texts for a row of ticks. Four digits need no comma, and may be years."""
    comma = "," * any(abs(value) >= 1e4 for value in values)
    return [number_text(value, 12).replace(",", comma) for value in values]


def _arcsinh_values(low: float, high: float, cofactor: float, count: int) -> list[float]:
    """Zero and powers of ten of either sign, but none so near zero that their texts collide."""
    least, most = cofactor * math.sinh(low), cofactor * math.sinh(high)
    if high - low < 4:
        return round_numbers(least, most, max(count - 2, 3))
    nearest = cofactor * math.sinh((high - low) / (2 * count))
    sizes = round_powers(nearest, max(-least, most, 10 * nearest), max(count - 2, 2))
    values = [*(-size for size in reversed(sizes)), 0.0, *sizes]
    return [value for value in values if least <= value <= most]
