"""Which parts of a point cloud are worth a spectrum, and which are cheaper pair by pair.

A compact cloud gets one box. Far clusters get one each, and sparse tails and outliers get none,
so that they cost neither accuracy nor memory. Costs are rough nanoseconds on one core; a wrong
estimate can slow a call, but cannot change its result.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine.spectra import Box
from dirwidgets.engine.spreading import NARROW_TOLERANCE

#: The cost of any step that goes through Python and NumPy.
CALL_COST = 3e5

_MOST_MODES = 2**25
#: As many as keep a transform's lattice within about 500 MB.
_MOST_MODES_IN_BOX = 2**23
_MOST_BOXES = 128
#: A survey misses the extremes, so a box is grown by this share of its width at each end.
_MARGIN = 0.2


def point_cost(d: int, tolerance: float) -> float:
    """The cost of one point in a non-uniform transform."""
    return ((15.0, 25.0, 90.0) if tolerance >= NARROW_TOLERANCE else (20.0, 45.0, 250.0))[d - 1]


def mode_cost(d: int) -> float:
    """The cost of one mode in a non-uniform transform."""
    return (20.0, 12.0, 24.0)[d - 1]


def pair_cost(moments: int) -> float:
    """The cost of one pair in a direct sum."""
    return 0.5 + 0.1 * moments


@dataclass(frozen=True)
class Job:
    """What is to be computed, as far as its cost goes.

    Attributes
    ----------
    direct
        The cost without a spectrum of each of some (d, k) points, in the kernel's coordinates.
    per_mode
        The cost of using one mode of a spectrum.
    saving
        What spectra save besides, say in sorting the targets.
    repeats
        How many such jobs to expect.
    """

    direct: Callable[[Floats], Floats]
    per_mode: float
    saving: float = 0.0
    repeats: float = 1.0


@dataclass(frozen=True)
class Layout:
    """Disjoint boxes, the cost of building and using them, and the share of points left out."""

    boxes: tuple[Box, ...]
    cost: float
    outside: float = 0.0
    #: Whether one box is known to hold every point.
    complete: bool = False


def neighbours(points: Floats, among: Floats, radius: float) -> Floats:
    """Roughly how many of `among` are within reach of each of the (d, k) points."""
    mixer = np.pi ** (3 * np.arange(len(points)))
    keys, others = (mixer @ np.floor(each / (2 * radius)) for each in (points, among))
    others.sort()
    return np.searchsorted(others, keys, "right") - np.searchsorted(others, keys) + 0.0


def lay_out(survey: Floats, whole: Box, n: int, job: Job, tolerance: float) -> Layout:
    """The cheapest layout for n points within the box `whole`, from a (d, k) survey of them."""
    d, k = survey.shape
    direct = job.direct(survey) * (job.repeats * n / k)
    per_mode = mode_cost(d) + job.repeats * job.per_mode
    spreading = n * point_cost(d, tolerance) - job.repeats * job.saving
    layouts = [Layout((), direct.sum(), 1.0)]
    if whole.modes() <= _MOST_MODES_IN_BOX:
        cost = spreading + CALL_COST + whole.modes() * per_mode
        layouts.append(Layout((whole,), cost, complete=True))
    best = min(layouts, key=lambda layout: layout.cost)
    if best.cost < 1.5 * max(spreading, 0) + 10 * CALL_COST * job.repeats:
        return best

    # Try lattices of ever smaller cells, each time with a box for every cell that repays one.
    pad, band = whole.pad, whole.band
    side = min(
        (_MOST_MODES_IN_BOX ** (1 / d) - 2) * np.pi / band - pad,
        (whole.high - whole.low).max(),
    )
    middle = np.median(survey, axis=1)
    for _ in range(4):
        cells = np.rint((survey.T - middle) / side)
        order = np.lexsort(cells.T)
        starts = np.flatnonzero(np.r_[True, np.diff(cells[order], axis=0).any(axis=1)])
        cells, members = cells[order[starts]], survey.T[order]
        low, high = np.minimum.reduceat(members, starts), np.maximum.reduceat(members, starts)
        margin = 1.0 + (_MARGIN * (high - low) if k < n else 0.0)
        low = np.maximum(np.maximum(low - margin, middle + (cells - 0.5) * side), whole.low)
        high = np.minimum(np.minimum(high + margin, middle + (cells + 0.5) * side), whole.high)
        modes = (np.maximum(high - low + pad, 0) * (band / np.pi) + 1).prod(axis=1)
        gains = np.add.reduceat(direct[order], starts) - modes * per_mode
        gains -= CALL_COST * (1 + job.repeats) + 2.0 * n
        gains[abs(low).max(axis=1) > 1e12] = 0  # floats are too coarse there to place a box
        chosen = np.argsort(-gains)[:_MOST_BOXES]
        chosen = chosen[(gains[chosen] > 0) & (np.cumsum(modes[chosen]) <= _MOST_MODES)]
        if len(chosen):
            boxes = tuple(Box(low[at], high[at], pad, band) for at in chosen)
            outside = 1 - np.diff(starts, append=k)[chosen].sum() / k
            cost = spreading + 10.0 * n + direct.sum() - gains[chosen].sum()
            layouts.append(Layout(boxes, cost, outside))
        side /= (8, 2.5, 1.8)[d - 1]
    return min(layouts, key=lambda layout: layout.cost)


def with_headroom(layout: Layout, budget: float) -> Layout:
    """The layout with as much more band and padding, for other kernels, as this cost buys."""
    for factor in (4.0, 2.8, 2.0, 1.4, 1.1):
        boxes = [replace(box, pad=box.pad * factor, band=box.band * factor) for box in layout.boxes]
        added = sum(new.modes() - old.modes() for new, old in zip(boxes, layout.boxes, strict=True))
        fits = all(box.modes() <= _MOST_MODES_IN_BOX for box in boxes)
        if fits and added * mode_cost(len(boxes[0].low)) <= budget:
            return replace(layout, boxes=tuple(boxes))
    return layout
