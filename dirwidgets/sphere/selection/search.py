"""The search for the bandwidth that minimises a criterion."""

import math
from collections.abc import Callable

import numpy as np
from scipy.optimize import minimize_scalar

#: A kernel this wide is flat to within 4%, so searches go no further.
WIDEST = 5.0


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
    scanned = np.geomspace(low, high, 2 + int(per_octave * math.log2(high / low)))
    values = [criterion(h) for h in scanned.tolist()]
    best = int(np.argmin(values))
    centre = float(scanned[best])
    bounds = np.log(scanned[[max(best - 1, 0), min(best + 1, len(values) - 1)]] / centre)
    found = minimize_scalar(
        lambda step: min(criterion(centre * math.exp(step)), 1e300),
        bounds=bounds,
        method="bounded",
        options={"xatol": tolerance},
    )
    return centre * math.exp(found.x) if found.fun < values[best] else centre
