"""Checks for single options. Each returns the value in its plain Python type."""

import math
import numbers
from collections.abc import Collection
from contextlib import AbstractContextManager
from typing import Any, TypeVar

import numpy as np

from dirwidgets.threads import MOST_THREADS, limited_threads

T = TypeVar("T")


def as_number(value: Any, name: str) -> float:
    """A finite real number."""
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be one number, but is {_brief(value)}.")
    if not math.isfinite(value):
        raise ValueError(f"{name} must be a finite number, but is {value}.")
    return float(value)


def as_positive(value: Any, name: str, *, zero: bool = False) -> float:
    """A finite number above zero, or with `zero` at least zero."""
    number = as_number(value, name)
    if number < 0 or (number == 0 and not zero):
        raise ValueError(
            f"{name} must be {'zero or ' * zero}positive, but is {number:g}. Give a larger value."
        )
    return number


def as_probability(value: Any, name: str) -> float:
    """A number strictly between 0 and 1."""
    number = as_number(value, name)
    if not 0 < number < 1:
        remedy = f" For {number:g}%, give {number / 100:g}." if 1 < number < 100 else ""
        raise ValueError(f"{name} must lie strictly between 0 and 1, but is {number:g}.{remedy}")
    return number


def as_count(value: Any, name: str, *, least: int = 1, most: int | None = None) -> int:
    """A whole number within limits. Whole floats such as 1e6 are accepted."""
    number = as_number(value, name)
    if number != int(number):
        raise ValueError(f"{name} must be a whole number, but is {number:g}.")
    if number < least:
        raise ValueError(f"{name} must be at least {least:,}, but is {int(number):,}.")
    if most is not None and number > most:
        raise ValueError(f"{name} is {int(number):,}, above the limit of {most:,}. Ask for less.")
    return int(number)


def as_choice(value: Any, name: str, choices: Collection[T]) -> T:
    """One of a few names or numbers. Names match in any case."""
    wanted = value.lower() if isinstance(value, str) else value
    if np.isscalar(wanted) or wanted is None:
        for choice in choices:
            if choice == wanted:
                return choice
    listed = ", ".join(map(repr, choices))
    raise ValueError(f"{name} must be one of {listed}, but is {_brief(value)}.")


def use_threads(count: int) -> AbstractContextManager[None]:
    """Within a ``with`` block, compute on `count` threads instead of one for each core."""
    return limited_threads(as_count(count, "count", most=MOST_THREADS))


def _brief(value: Any) -> str:
    text = repr(value)
    return text if len(text) <= 40 else f"a {type(value).__name__}"
