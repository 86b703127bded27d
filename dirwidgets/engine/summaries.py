"""A point cloud summarised by spectra, built when they pay and kept for later kernels."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from dirwidgets._types import Complexes, Floats
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.engine.layout import (
    CALL_COST,
    Job,
    Layout,
    lay_out,
    mode_cost,
    point_cost,
    with_headroom,
)
from dirwidgets.engine.spectra import Box, Window
from dirwidgets.engine.whitening import Whitening, reach
from dirwidgets.inputs.sample import Sample
from dirwidgets.threads import thread_map

MOST_SPECTRAL_DIMENSIONS = 3

_SURVEYED = 2048
_READ_AT_ONCE = 30_000
_KEPT_SUMMARIES = 3
#: The most rows of a Dask array that are brought into memory for lying outside every box.
_MOST_FETCHED = 4e6


@dataclass(frozen=True, eq=False)
class Summary:
    """The coefficients of the points in each box, and the other points as they are.

    `halos`, if asked for, hold the coefficients of the points near each box but outside it: once
    if they are in another box, twice if they are in none.
    """

    frame: Whitening
    boxes: tuple[Box, ...]
    tolerance: float
    coefficients: list[Complexes]
    halos: list[Complexes]
    rest: Floats
    rest_weights: Floats

    def __add__(self, other: "Summary") -> "Summary":
        return replace(
            self,
            coefficients=list(map(np.add, self.coefficients, other.coefficients)),
            halos=list(map(np.add, self.halos, other.halos)),
            rest=np.concatenate([self.rest, other.rest]),
            rest_weights=np.concatenate([self.rest_weights, other.rest_weights]),
        )

    def windows(self, kernel: Whitening, radius: float, *, sides: int = 2) -> list[Window]:
        """What a kernel needs of each box; nothing if it is too wide or too narrow for them."""
        relative = self.frame.inverse @ kernel.root
        band = radius * np.linalg.norm(kernel.inverse @ self.frame.root, axis=0)
        pad = sides * radius * np.linalg.norm(relative, axis=1).max()
        if max(band.max() / self.boxes[0].band, pad / self.boxes[0].pad) > 1 + 1e-6:
            return []
        return [Window(box, relative, band) for box in self.boxes]


Served = tuple[Summary, list[Window]]


class Summaries:
    """The spectra of one sample. Threads may share it: at worst, two of them build the same one.

    With `paired`, spectra serve sums over pairs of the sample's own points instead of sums at
    other places.
    """

    def __init__(self, sample: Sample, *, paired: bool = False) -> None:
        self.sample, self._paired = sample, paired
        self._kept: tuple[Summary, ...] = ()
        self._last_root: Floats | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Summaries, paired=self._paired), (self.sample,)

    @cached_property
    def survey(self) -> Floats:
        """A few of the points, in memory."""
        return self.sample.thinned(_SURVEYED).points

    @cached_property
    def origin(self) -> Floats:
        """A point amid the sample, from which offsets lose no digits."""
        return np.sort(self.survey, axis=0)[len(self.survey) // 2]

    def serving(self, kernel: Whitening, order: int, tolerance: float, job: Job) -> Served | None:
        """A summary for this job, and this kernel's windows; None if direct sums are cheaper."""
        n, d = len(self.sample), self.sample.dimension
        if d > MOST_SPECTRAL_DIMENSIONS:
            return None
        radius, spreading = reach(d, order, tolerance), n * point_cost(d, tolerance)
        # A kernel that has changed once will change again, as when it is dragged.
        changed = self._last_root is not None and self._last_root is not kernel.root
        self._last_root = kernel.root
        job = replace(job, repeats=max(job.repeats, 3.0 if changed else 1.0))
        kept, cost = self._cheapest_kept(kernel, radius, tolerance, job)
        if cost < spreading / 2 + 3 * CALL_COST * job.repeats:
            return kept
        layout = self._lay_out(kernel, radius, tolerance, job, cost)
        if layout.cost >= cost:
            return kept
        # Sums over pairs have no other way to scale, so for them the rest is always fetched.
        fetched = layout.outside * n if self.sample.lazy and not self._paired else 0
        if not layout.boxes or fetched > _MOST_FETCHED:
            return None
        if layout.complete and self._paired:
            layout = replace(layout, boxes=(replace(layout.boxes[0], pad=radius),))
        budget = max(spreading * (1.0 if changed else 0.1), CALL_COST * job.repeats)
        summary = self._build(kernel, with_headroom(layout, budget), tolerance)
        self._kept = (summary, *self._kept)[:_KEPT_SUMMARIES]
        return summary, summary.windows(kernel, radius, sides=self._sides(summary))

    def _cheapest_kept(
        self, kernel: Whitening, radius: float, tolerance: float, job: Job
    ) -> tuple[Served | None, float]:
        found, least = None, math.inf
        for summary in self._kept:
            if summary.tolerance > tolerance:
                continue
            if windows := summary.windows(kernel, radius, sides=self._sides(summary)):
                cost = job.repeats * (_cost_of_using(summary, windows, kernel, job) - job.saving)
                if cost < least:
                    found, least = (summary, windows), cost
        return found, least

    def _lay_out(
        self, kernel: Whitening, radius: float, tolerance: float, job: Job, to_beat: float
    ) -> Layout:
        """The best layout. The rows are read for their extent only if spectra look worthwhile."""
        n, survey = len(self.sample), kernel.columns(self.survey)
        if self.sample.lazy:  # every direct sum has to read the rows again
            direct = job.direct
            job = replace(job, direct=lambda points: direct(points) + 300)

        def within(ends: Floats) -> Layout:
            whole = Box(-ends[0] - 1e-6, ends[1] + 1e-6, pad=2 * radius, band=radius)
            return lay_out(survey, whole, n, job, tolerance)

        if n > _READ_AT_ONCE:
            guess = within(_ends(kernel, self.survey))
            if not guess.boxes or guess.cost >= to_beat:
                return guess
        return within(reduce_chunks(partial(_ends, kernel), self.sample.points, combine=np.maximum))

    def _sides(self, summary: Summary) -> int:
        """How many kernel reaches must separate a box from its copy."""
        return 1 if self._paired and not summary.halos else 2

    def _build(self, frame: Whitening, layout: Layout, tolerance: float) -> Summary:
        sample, d = self.sample, self.sample.dimension
        transforms = sum(box.modes() for box in layout.boxes) * mode_cost(d)
        summarise = partial(_summarise, frame, layout, self._paired, tolerance, 1 / len(sample))
        least_rows = max(2**14, int(transforms / point_cost(d, tolerance)))
        return reduce_chunks(summarise, sample.points, sample.weights, least_rows=least_rows)


def _cost_of_using(summary: Summary, windows: list[Window], kernel: Whitening, job: Job) -> float:
    cost = job.per_mode * sum(window.box.modes(window.band) for window in windows)
    if count := len(summary.rest):
        cost += count * job.direct(kernel.columns(summary.rest[:: -(-count // 256)])).mean()
    return cost


def _ends(frame: Whitening, points: Floats) -> Floats:
    """Minus the least and plus the greatest of each coordinate, in blocks that stay in cache."""
    blocks = (frame.columns(points[at : at + 2**14]) for at in range(0, len(points), 2**14))
    return np.max([(-block.min(axis=1), block.max(axis=1)) for block in blocks], axis=0)


def _summarise(
    frame: Whitening,
    layout: Layout,
    paired: bool,
    tolerance: float,
    share: float,
    points: Floats,
    weights: Floats | None,
) -> Summary:
    columns, boxes = frame.columns(points), layout.boxes
    weights = np.broadcast_to(share, len(points)) if weights is None else weights
    if layout.complete:
        everything = [boxes[0].transform(columns, weights, tolerance)]
        return Summary(frame, boxes, tolerance, everything, [], points[:0].copy(), np.empty(0))
    loose = np.ones(len(points), dtype=bool)

    def inside(box: Box) -> Complexes:
        rows = np.flatnonzero(box.holds(columns))
        loose[rows] = False
        return box.transform(columns.take(rows, axis=1), weights[rows], tolerance)

    def around(box: Box) -> Complexes:
        rows = np.flatnonzero(box.holds(columns, box.pad / 2) & ~box.holds(columns))
        return box.transform(columns[:, rows], weights[rows] * (1 + loose[rows]), tolerance)

    coefficients = thread_map(inside, boxes)
    halos = thread_map(around, boxes if paired else ())
    return Summary(frame, boxes, tolerance, coefficients, halos, points[loose], weights[loose])
