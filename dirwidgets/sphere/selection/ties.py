"""Tied observations, which would otherwise drive cross-validation to h = 0.

Ties have two causes. Repeats (copied rows, a resample) say nothing new, so each value counts as
one weighted observation. Rounding ties independent observations, which all count, but the estimate
must be wide enough to hide the lattice. Only distances are used, so rotations change nothing.
"""

import math
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from scipy.special import chdtri

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.pairs import PairSums
from dirwidgets.engine.radial_kernels import Profile
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.inputs.tables import is_sparse

#: A vMF kernel this many rounding steps wide leaves a ripple of 0.2%.
_STEPS_TO_HIDE = 0.6
_SAME = 2e-14
_LEAST_CELLS = 50
#: Counting too many observations is the dangerous error, so their number is cut by this much more.
_MARGIN = 1.4
_MOST_ROWS, _MOST_EXAMINED, _NEIGHBOURS, _MOST_LATTICE_Q = 2**20, 2000, 48, 5


@dataclass(frozen=True, eq=False)
class Untied:
    """A sample made fit for cross-validation.

    Attributes
    ----------
    sample
        Distinct rows. An observation's pairs with itself weigh ``1 / sample.size``, and any more
        weight at distance zero belongs to different observations.
    floor
        The least bandwidth at which a vMF kernel hides the rounding, or 0.
    size
        The sample size to choose a bandwidth for. It is ``sample.size`` unless only part of a
        huge sample was examined.
    tied
        Whether there were ties enough to matter.
    """

    sample: DirectionalSample
    floor: float
    size: float
    tied: bool

    @property
    def own_shares(self) -> Floats:
        """The weight that leaving one observation out takes from each row."""
        shares = self.sample.shares
        rounded = shares @ shares * self.sample.size > 1 + 1e-9
        return np.minimum(shares, 1 / self.sample.size) if rounded else shares


def distinct_rows(points: Any, axial: bool = False) -> tuple[Integers, Integers]:
    """The first row of each distinct direction, in order, and each row's place among those."""
    key, check = _keys(points, axial, 2).T
    order = np.argsort(key)
    new = np.ones(len(order), dtype=bool)
    new[1:] = (np.diff(key[order]) > _SAME) | (np.abs(np.diff(check[order])) > _SAME)
    leaders = np.empty_like(order)
    leaders[order] = np.minimum.reduceat(order, np.flatnonzero(new))[np.cumsum(new) - 1]
    leads = leaders == np.arange(len(order))
    return np.flatnonzero(leads), (np.cumsum(leads) - 1)[leaders]


def untie(sample: DirectionalSample) -> Untied:
    """Merge tied rows, and work out how many observations they stand for."""
    part = sample.thinned(_MOST_ROWS)
    if not _may_be_tied(part):
        return Untied(sample, 0.0, sample.size, False)
    first, places = distinct_rows(part.points, part.axial)
    shares = np.bincount(places, part.shares).astype(np.float64)
    crowding = float(shares @ shares) * part.size
    if crowding < 1 + 1e-9:
        return Untied(sample, 0.0, sample.size, False)

    merged = replace(part.take(first), weights=shares, tallied=False)
    own = shares / part.size if part.tallied else np.bincount(places, part.shares**2)
    counts = np.rint(np.minimum(shares * part.size, 2**53)) if part.tallied else np.bincount(places)
    copies = np.gcd.reduce(counts.astype(np.int64))  # of the whole sample
    untied, floor = _allow_for_ties(merged, own * copies)
    size = untied.size
    if len(part) < len(sample):
        # Tied pairs keep their share of all pairs as a sample grows; pairs with oneself do not.
        size = 1 / (max(1 / size - 1 / part.size, 0) + 1 / sample.size)
    return Untied(untied, floor, size, True)


def _allow_for_ties(merged: DirectionalSample, own: Floats) -> tuple[DirectionalSample, float]:
    """The distinct rows at their effective size, and the floor. `own` is each row's Σw²."""
    shares, size = merged.shares, 1 / float(own.sum())
    counts = shares**2 / np.maximum(own, 1e-300)
    # A few rows repeated very often would make all the others look like a tiny sample.
    kept = np.minimum(1, 3 * np.quantile(counts, 0.95) / np.maximum(counts, 1))
    kept /= kept @ shares
    capped = kept * shares
    repeats = replace(merged, weights=capped, size=1 / float(capped @ capped))
    crowding = float(shares @ shares) * size
    if crowding < 1.1 or len(merged) < 2 or merged.q > _MOST_LATTICE_Q or is_sparse(merged.points):
        return repeats, 0.0
    step, typical, regular = _spacing(merged)
    independent = float(kept**2 @ own) * repeats.size
    noise = _noise_share(repeats, step)
    if noise > 0.5 and (not regular or typical > 1.01 * step):
        # The cells of rounded coordinates are uneven, and look even only from further away.
        wider = [typical * k for k in (1, 2, 4, 8) if crowding > 3 and len(merged) > 5 * k]
        noises = [max(_noise_share(repeats, each), independent) for each in wider]
        if min(noises, default=1.0) < 0.35:
            # Once the unevenness is all but gone, a wider step would only hide real detail.
            best = int(np.argmin(np.maximum(noises, 0.1)))
            noise, step = noises[best], wider[best]
        elif not regular:
            return repeats, _STEPS_TO_HIDE * step
    # Rounded rows may have been repeated too, which a lattice of few cells cannot show.
    copies = noise / independent if len(merged) >= _LEAST_CELLS and step < 0.15 else 1.0
    if copies > _MARGIN and regular:
        copies = min(copies, _typical_copies(merged, own, step))
    size /= min(_MARGIN * copies, crowding) if copies > _MARGIN else 1
    return replace(merged, size=size), _STEPS_TO_HIDE * step


def _keys(points: Any, axial: bool, count: int) -> Floats:
    """Projections on arbitrary fixed directions, which distinct rows almost never share."""
    directions = np.random.default_rng(1).normal(size=(points.shape[1], count))
    keys = points @ (directions / np.linalg.norm(directions, axis=0))
    return np.abs(keys) if axial else keys


def _may_be_tied(sample: DirectionalSample) -> bool:
    """False if one quick sort shows that there are too few ties to sway a criterion."""
    if sample.tallied:
        return True
    steps = np.diff(np.sort(_keys(sample.points, sample.axial, 1)[:, 0]))
    same = np.count_nonzero(steps <= _SAME)
    # In a tight cluster keys also meet by chance, as often as they just miss.
    chance = (np.count_nonzero(steps <= 9 * _SAME) - same) / 8
    harmless = 0.0 if sample.weights is not None else 0.01 * len(sample) * 2 ** (-sample.q / 2)
    return bool(same > chance + 4 * math.sqrt(chance) + math.sqrt(harmless))


def _spacing(sample: DirectionalSample) -> tuple[float, float, bool]:
    """The distinct rows' spacing where they are densest, its median, and whether distances recur.

    Longitudes crowd together near a pole while latitudes do not, so the spacing is measured
    across the line to the nearest neighbour.
    """
    from scipy.spatial import KDTree

    points = np.vstack([sample.points, -sample.points]) if sample.axial else sample.points
    rows = np.argsort(-sample.shares, kind="stable")[:_MOST_EXAMINED]
    ranks = np.arange(2, min(len(points), 3 if sample.q == 1 else _NEIGHBOURS) + 1)
    distances, near = KDTree(points, balanced_tree=False).query(points[rows], ranks)
    headings = (points[near] - points[rows, np.newaxis]) / distances[..., np.newaxis]
    across = np.abs(np.einsum("ikd,id->ik", headings, headings[:, 0])) < 0.64
    across &= distances < 1  # even a great circle bends across itself in the end
    found = across.any(axis=1) if sample.q > 1 else np.zeros(len(rows), dtype=bool)
    steps, shares = distances[:, 0], sample.shares[rows]
    if found.mean() > 0.1:
        steps, shares = distances[found, across[found].argmax(axis=1)], shares[found]
    order = np.argsort(steps)
    running = np.cumsum((shares * (steps.min() / steps) ** (2 * sample.q))[order])
    step = steps[order[np.searchsorted(running, running[-1] / 2)]]

    ends = np.sort([np.repeat(rows, len(ranks[:2])), near[:, :2].ravel() % len(sample)], axis=0)
    lengths = np.sort(distances[:, :2].ravel()[np.unique(ends, axis=1, return_index=True)[1]])
    recurring = np.count_nonzero(np.diff(lengths) < 1e-13)
    regular = bool(recurring > 0.15 * len(lengths) or len(sample) < 4)
    return 2 * math.asin(min(step / 2, 1)), float(np.median(steps)), regular


def _noise_share(sample: DirectionalSample, step: float) -> float:
    """The sample's power at wavelengths near two steps, as a share of Σw².

    No density shows at that scale, and a lattice's comb is finer still. What remains is sampling
    noise: all of Σw² for repeats, and 1/n for rounded data.
    """
    rows, found = _filtered(sample, sample.shares, step, 1)
    return float(sample.shares[rows] @ found / (sample.shares[rows] ** 2).sum())


def _typical_copies(sample: DirectionalSample, own: Floats, step: float) -> float:
    """That noise over independent rows' noise, by a median, which one sharp peak does not sway."""
    found, variances = (
        _filtered(sample, sample.shares, step, 1)[1],
        _filtered(sample, own, step, 2)[1],
    )
    return float(np.median(found**2 / np.maximum(variances, 1e-300)) / chdtri(1, 0.5))


def _filtered(
    sample: DirectionalSample, weights: Floats, step: float, power: int
) -> tuple[Integers, Floats]:
    """Some rows, and the weighted sum at each of a power of the band-pass kernel."""
    rows = np.arange(0, len(sample), -(-len(sample) // _MOST_EXAMINED))
    band = Profile(partial(_band_pass, sample.q, power), 40.0)
    sums = partial(PairSums(sample.points, weights).sums, bandwidth=1.27 * step, kernel=band)
    return rows, sums(sample.points[rows]) + (sums(-sample.points[rows]) if sample.axial else 0)


def _band_pass(q: int, power: int, r: Floats) -> Floats:
    """A power of the kernel, 1 at the centre, whose spectrum goes as k¹⁶ exp(−k²h²/2)."""
    values = np.ones(r.shape)
    for k in range(8, 0, -1):  # Laguerre's polynomial of degree 8, by Horner's rule
        values *= r
        values *= (k - 9) / (k * (k + q / 2 - 1))
        values += 1
    values *= np.exp(-r)
    return values**power
