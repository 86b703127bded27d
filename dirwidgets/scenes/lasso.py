"""The user's rows inside a drawn loop."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from dirwidgets._types import Flags, Floats
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.inputs.sample import DirectionalSample, Sample
from dirwidgets.scenes.model import Note, Projection
from dirwidgets.scenes.sphere_grid import facing


def inside_loop(points: Floats, loop: Floats) -> Flags:
    """Which points of the plane lie inside a closed loop, by the even-odd rule."""
    inside = np.zeros(len(points), dtype=bool)
    if len(loop) < 3:
        return inside
    near = np.flatnonzero(((points >= loop.min(axis=0)) & (points <= loop.max(axis=0))).all(axis=1))
    # In order of height, the points level with an edge are one slice.
    near = near[np.argsort(points[near, 1])]
    x, y = points[near, 0], points[near, 1]
    odd = np.zeros(len(near), dtype=bool)
    for (x0, y0), (x1, y1) in zip(loop, np.roll(loop, 1, axis=0), strict=True):
        if y0 != y1:
            level = slice(*np.searchsorted(y, sorted((y0, y1))))
            odd[level] ^= x[level] < x0 + (y[level] - y0) * ((x1 - x0) / (y1 - y0))
    inside[near] = odd
    return inside


def inside_sphere_loop(
    points: Floats, loop: Floats, projection: Projection = "globe", axial: bool = False
) -> Flags:
    """Which unit vectors lie inside a loop drawn in this projection; for axes, by either end."""
    if len(loop) < 3:
        return np.zeros(len(points), dtype=bool)
    flatten = _flattening(loop, projection)
    inside = inside_loop(flatten(points), flatten(loop))
    return inside | inside_loop(flatten(-points), flatten(loop)) if axial else inside


def rows_where(sample: Sample, test: Callable[[Floats], Flags]) -> list[int]:
    """The user's row numbers of the points that pass `test`, which is given chunks of them."""
    passed = reduce_chunks(test, sample.points, combine=np.append)
    return sample.rows.numbers(np.flatnonzero(passed)).tolist()


def rows_on_sphere(sample: DirectionalSample, loop: Floats, projection: Projection) -> list[int]:
    """The user's row numbers inside a loop of unit vectors."""
    test = partial(inside_sphere_loop, loop=loop, projection=projection, axial=sample.axial)
    return rows_where(sample, test)


def selected(sample: Sample, selection: Sequence[int]) -> Flags:
    """Which of the sample's points are among these row numbers of the user's."""
    return np.isin(sample.rows.numbers(np.arange(len(sample))), selection)


def selection_note(sample: Sample, selection: Sequence[int]) -> Note:
    """Says how many rows are selected, and their share of the sample."""
    chosen = selected(sample, selection)
    text = f"Selected: {chosen.sum():,} of {len(sample):,} rows"
    if sample.weights is None:
        return Note(f"{text} ({chosen.mean():.1%}).")
    return Note(f"{text} ({float(sample.weights[chosen].sum()):.1%} of the weight).")


def _flattening(loop: Floats, projection: Projection) -> Callable[[Floats], Floats]:
    """A map to the plane that tears the sphere only where the loop cannot have reached."""
    if projection in ("world", "sky"):
        turn = 1.0 if projection == "world" else -1.0
        return lambda v: np.column_stack([np.arctan2(v[:, 1], turn * v[:, 0]), v[:, 2]])
    middle = loop.mean(axis=0)
    frame = facing(middle if projection == "globe" else [0.0, 0.0, np.copysign(1, middle[2])])

    def stereographic(vectors: Floats) -> Floats:
        local = vectors @ frame.T
        return local[:, :2] / np.where(local[:, 2:] > -0.999, 1 + local[:, 2:], np.nan)

    return stereographic
