"""Bandwidths for the rotasymmetric estimator, which sees nothing but the colatitudes."""

import math
import warnings
from dataclasses import replace
from functools import cache, partial

import numpy as np
from scipy.optimize import brentq

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.inputs.sample import DirectionalSample, as_directional_sample
from dirwidgets.sphere.kernels import LEAST_BANDWIDTH, VMF, Kernel
from dirwidgets.sphere.radial import gap_of_angle
from dirwidgets.sphere.selection.search import WIDEST, minimise
from dirwidgets.sphere.selection.selectors import select_bandwidth
from dirwidgets.sphere.selection.ties import Untied, untie
from dirwidgets.sphere.symmetry.criteria import condensed, negative_likelihood, squared_error
from dirwidgets.sphere.symmetry.diffusion import Mesh
from dirwidgets.sphere.symmetry.rings import meridian_roughness
from dirwidgets.sphere.symmetry.zones import Zones, zones_about
from dirwidgets.sphere.vmf import concentration

_KNOTS = 200
_ROOT_TWO = math.sqrt(2)
#: The bandwidth of smoothing twice with the widest kernel, roughly.
_FLATTEST = 2 * WIDEST**2
_ROWS_FOR_ROUNDING = 4000
#: From this size on, the leave-one-out criteria have no narrow dips to search for.
_SMOOTH_FROM = 10_000
#: Angles this close are tied, in double and in single precision; and the share that matters.
_SAME, _SINGLE_PRECISION, _MANY = 2e-14, 3e-7, 0.05


def rotasymmetric_bandwidth(
    sample: DirectionalSample, axis: Floats, zones: Zones, selector: str, kernel: Kernel
) -> float:
    """The bandwidth that a selector chooses, given the sample's `zones` about the axis."""
    q = sample.q
    if zones.angles[-1] - zones.angles[0] < 1e-12:
        # One parallel has no spread to go by; the spread around it has.
        return select_bandwidth(sample, "scv", kernel)
    if selector == "rot":
        return _rule_of_thumb(zones, q, sample.size) * _equivalent(kernel, q)

    untied, zones = _without_ties(sample, axis, zones)
    size = untied.sample.size
    if size < 1.5:
        return select_bandwidth(sample, "scv", kernel)
    h = _smoothed_cross_validation(zones, q, sample.axial, size, untied.floor)
    if selector != "scv":
        if untied.tied:
            warnings.warn(
                f"x has tied angles from the axis, on which plain {selector} would shrink to "
                "h = 0. They were allowed for, as repeats or as rounding.",
                stacklevel=4,
            )
        own = np.minimum(zones.shares, 1 / size) if untied.tied else zones.shares
        criterion = squared_error if selector == "lscv" else negative_likelihood
        low, high = max(h / 4, untied.floor), min(8 * h, WIDEST)
        criterion = partial(criterion, *condensed(zones, own, low / 4), q, sample.axial)
        per_octave, tolerance = (2, 1e-3) if size < _SMOOTH_FROM else (1, 1e-2)
        h = minimise(criterion, low, high, per_octave=per_octave, tolerance=tolerance)
    if h < WIDEST:
        h *= (size / untied.size) ** 0.2
    return max(h * _equivalent(kernel, q), untied.floor / kernel.spread(q), LEAST_BANDWIDTH)


def _equivalent(kernel: Kernel, q: int) -> float:
    """The ratio of this kernel's best bandwidth to the vMF kernel's, in large samples."""
    if kernel == VMF:
        return 1.0
    return (2 * math.sqrt(math.pi) * meridian_roughness(kernel, q) / kernel.spread(q) ** 4) ** 0.2


def _without_ties(sample: DirectionalSample, axis: Floats, zones: Zones) -> tuple[Untied, Zones]:
    """Allow for tied rows, and then for distinct rows that are tied in colatitude."""
    untied = untie(sample)
    if untied.tied:
        zones = zones_about(untied.sample, axis)
    floor, distinct = untied.floor, untied.sample
    if sample.q == 2:
        floor = max(floor, _latitude_floor(distinct.thinned(_ROWS_FOR_ROUNDING)))
    if not floor and (np.diff(zones.angles) < _SAME).mean() > _MANY:
        again = _untie_angles(zones.angles, zones.shares, distinct.size)
        cosines, sines = again.sample.points.T
        zones = Zones(np.arctan2(sines, cosines), again.sample.weights)
        return replace(again, size=again.size * untied.size / distinct.size), zones
    return replace(untied, floor=floor), zones


def _latitude_floor(few: DirectionalSample) -> float:
    """The least h that hides rounded latitudes, which make a comb about any axis near the pole."""
    zones = zones_about(few, np.eye(3)[2])
    first = np.flatnonzero(np.diff(zones.angles, prepend=-1) > _SINGLE_PRECISION)
    counts = np.diff(first, append=len(few))
    tied = (counts > 1) & (
        zones.angles[first + counts - 1] - zones.angles[first] < _SINGLE_PRECISION
    )
    if tied.sum() < 4 or counts[tied].sum() < len(few) / 2:
        return 0.0
    return _untie_angles(np.repeat(zones.angles[first], counts), zones.shares, few.size).floor


def _untie_angles(angles: Floats, shares: Floats, size: float) -> Untied:
    points = unit_vectors(angles)
    return untie(replace(as_directional_sample(points, weights=shares), size=size))


def _smoothed_cross_validation(
    zones: Zones, q: int, axial: bool, size: float, floor: float
) -> float:
    """The h that minimises the exact error for a pilot estimate, whose width follows from h.

    Such an h is sought from below the scale of the sample's densest part, not to miss a sharp peak.
    """
    knots = np.unique(zones.quantiles(np.linspace(0, 1, _KNOTS + 1)))
    start = min(max(_densest_spread(zones, size) * size**-0.2 / 3, floor, LEAST_BANDWIDTH), WIDEST)
    least = max(floor, start / 300, LEAST_BANDWIDTH)
    mesh = Mesh(knots, least / 4, q, axial)
    masses, ratio = zones.masses(mesh.edges), size ** (1 / 5 - 1 / 7)

    @cache
    def slope(log_twice: float) -> float:
        twice = math.exp(log_twice)
        pilot = mesh.diffused(masses, mesh.time(twice) * ratio**2 / 4)
        above, below = (mesh.mise(pilot, twice * factor, size) for factor in (1.01, 1 / 1.01))
        return (above - below) / (abs(above) + abs(below) + 1e-300)

    here, *ends = np.log([_ROOT_TWO * start, _ROOT_TWO * least, _FLATTEST]).tolist()
    rising = slope(here) > 0
    while here != ends[not rising]:
        last, here = here, min(max(here + (-0.4 if rising else 0.4), ends[0]), ends[1])
        if (slope(here) > 0) != rising:
            twice = math.exp(brentq(slope, last, here, xtol=1e-4))
            return min(mesh.bandwidth(mesh.time(twice) / 2), WIDEST)
    return least if rising else WIDEST


def _densest_spread(zones: Zones, size: float) -> float:
    """The standard deviation of a normal law that is as dense as the sample's densest part."""
    share = min(max(0.05, 40 / size), 0.8)
    starts = np.linspace(0, 1 - share, 200)
    widths = zones.quantiles(starts + share) - zones.quantiles(starts)
    return float(widths.min()) / (2.5 * share)


def _rule_of_thumb(zones: Zones, q: int, size: float) -> float:
    """The best bandwidth if the data were vMF about the axis."""
    gap = float(zones.shares @ gap_of_angle(zones.angles))
    gap = min(gap, float(zones.shares @ gap_of_angle(np.pi - zones.angles)))
    scale = max(concentration(q, gap), 1e-9) ** -0.5
    least = min(scale, q**-0.5) * size**-0.2 / 10
    knots = VMF.radial_law(q, scale).quantiles(np.linspace(1e-4, 1 - 1e-4, _KNOTS))
    mesh = Mesh(knots, least / 4, q, axial=False)
    masses = mesh.masses_of(-gap_of_angle(mesh.centres) / scale**2)
    twice = minimise(
        partial(mesh.mise, masses, size=size), least, _FLATTEST, per_octave=1, tolerance=1e-3
    )
    return min(mesh.bandwidth(mesh.time(twice) / 2), WIDEST)
