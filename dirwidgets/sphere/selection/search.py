"""The search for the bandwidth that minimises a criterion."""

import math
from collections.abc import Callable
from typing import NamedTuple

#: A kernel this wide is flat to within 4%, so searches go no further.
WIDEST = 5.0

_GOLDEN = (3 - math.sqrt(5)) / 2


class _Trial(NamedTuple):
    """Ordered by the criterion. `at` is log h."""

    value: float
    at: float
    h: float


def minimise(
    criterion: Callable[[float], float],
    low: float,
    high: float,
    *,
    per_octave: float = 3,
    tolerance: float = 1e-6,
) -> float:
    """The h in [low, high] with the least criterion, to a relative `tolerance`.

    A scan of `per_octave` values to each doubling finds the deepest dip, and Brent's method its
    bottom. An end of the range is returned exactly. The criterion may be infinite in places.
    """
    if low >= high:
        return low

    def trial(h: float) -> _Trial:
        return _Trial(min(float(criterion(h)), 1e300), math.log(h), h)

    steps = max(1 + int(per_octave * math.log2(high / low)), 2)
    scan = [trial(low * (high / low) ** (step / steps)) for step in range(steps)] + [trial(high)]
    best = scan.index(min(scan))
    return _descend(trial, scan[max(best - 1, 0) : best + 2], tolerance / 2).h


def _descend(trial: Callable[[float], _Trial], dip: list[_Trial], least: float) -> _Trial:
    """Brent's method, with steps of at least `least`, from two or three neighbours of a scan.

    SciPy's cannot start from known values, and takes longer to import than a default bandwidth.
    """
    left, right, lowest = dip[0].at, dip[-1].at, sorted(dip)
    step = before = 2 * (right - left)
    while max((here := lowest[0].at) - left, right - here) > 2 * least:
        wider = max(left - here, right - here, key=abs)
        vertex = _vertex(*lowest) if len(lowest) == 3 else math.inf
        if abs(vertex) < abs(before) / 2 and left + least < here + vertex < right - least:
            before, step = step, vertex
        else:
            before, step = wider, _GOLDEN * wider
        step = step if abs(step) > least else math.copysign(least, wider)
        new = trial(math.exp(here + step))
        better = new.value < lowest[0].value
        edge = here if better else new.at
        left, right = (edge, right) if better == (step > 0) else (left, edge)
        lowest = [new, *lowest[:2]] if better else [lowest[0], *sorted([new, *lowest[1:]])[:2]]
    return lowest[0]


def _vertex(best: _Trial, second: _Trial, third: _Trial) -> float:
    """The step from the best trial to the vertex of the parabola through all three."""
    one, other = second.at - best.at, third.at - best.at
    a, b = one * (third.value - best.value), other * (second.value - best.value)
    return (one * a - other * b) / (2 * (a - b)) if a != b else math.inf
