"""Bandwidths for the rotasymmetric estimator, which sees nothing but the colatitudes."""

import math
import warnings
from dataclasses import replace
from functools import partial

import numpy as np
from scipy.optimize import brentq

from dirwidgets._types import Floats
from dirwidgets.inputs.sample import DirectionalSample, as_directional_sample
from dirwidgets.sphere.kernels import LEAST_BANDWIDTH, VMF, Kernel
from dirwidgets.sphere.radial import gap_of_angle
from dirwidgets.sphere.selection.search import WIDEST, minimise
from dirwidgets.sphere.selection.selectors import select_bandwidth
from dirwidgets.sphere.selection.ties import Untied, untie
from dirwidgets.sphere.symmetry.criteria import negative_likelihood, squared_error
from dirwidgets.sphere.symmetry.diffusion import Mesh
from dirwidgets.sphere.symmetry.rings import meridian_roughness
from dirwidgets.sphere.symmetry.zones import Zones, zones_about
from dirwidgets.sphere.vmf import concentration

_KNOTS = 200
_ROWS_FOR_ROUNDING = 4000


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
    if size < 1 + 1e-6:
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
        criterion = partial(criterion, zones, own, q, sample.axial)
        h = minimise(criterion, low, high, per_octave=2, tolerance=1e-4)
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
        # Rounded latitudes make a comb about every axis near the pole, with or without exact ties.
        few = distinct.thinned(_ROWS_FOR_ROUNDING)
        latitudes = _untie_angles(zones_about(few, np.eye(3)[2]), few.size)
        floor = max(floor, latitudes.floor if latitudes else 0)
    if not floor and (again := _untie_angles(zones, distinct.size)):
        cosines, sines = again.sample.points.T
        zones = Zones(np.arctan2(sines, cosines), again.sample.weights)
        return replace(again, size=again.size * untied.size / distinct.size), zones
    return replace(untied, floor=floor), zones


def _untie_angles(zones: Zones, size: float) -> Untied | None:
    """The angles as a sample on the circle, untied; None if few are tied."""
    angles = zones.angles
    # Ties that passed through single precision are still far closer than neighbours are by chance.
    apart = np.diff(angles) > min(3e-7, 1e-3 * (angles[-1] - angles[0]) / len(angles))
    if not apart.any() or apart.mean() > 0.95:
        return None
    runs = np.append(0, np.cumsum(apart))
    snapped = angles[np.append(True, apart)][runs]
    points = np.column_stack([np.cos(snapped), np.sin(snapped)])
    return untie(replace(as_directional_sample(points, weights=zones.shares), size=size))


def _smoothed_cross_validation(
    zones: Zones, q: int, axial: bool, size: float, floor: float
) -> float:
    """The h that minimises the exact error for a pilot estimate, whose width follows from h.

    Such an h is sought from the scale of the sample's densest part, so a sharp peak is not missed.
    """
    knots = np.unique(zones.quantiles(np.linspace(0, 1, _KNOTS + 1)))
    start = min(max(_densest_spread(zones, size) * size**-0.2, floor), WIDEST)
    least = max(floor, start / 300, LEAST_BANDWIDTH)
    mesh = Mesh(knots, least / 4, q, axial)
    masses, ratio = zones.masses(mesh.edges), size ** (1 / 5 - 1 / 7)

    def slope(log_h: float) -> float:
        time = mesh.time(math.exp(log_h))
        pilot = mesh.diffused(masses, time * ratio**2 / 2)
        above, below = (mesh.mise(pilot, time * factor, size) for factor in (1.02, 1 / 1.02))
        return (above - below) / (abs(above) + abs(below) + 1e-300)

    here, ends = math.log(max(start, least)), (math.log(least), math.log(WIDEST))
    rising = slope(here) > 0
    while here != ends[not rising]:
        last, here = here, float(np.clip(here + (-0.4 if rising else 0.4), *ends))
        if (slope(here) > 0) != rising:
            return math.exp(brentq(slope, last, here, xtol=1e-4))
    return least if rising else WIDEST


def _densest_spread(zones: Zones, size: float) -> float:
    """The standard deviation of a normal law that is as dense as the sample's densest part."""
    share = min(max(0.05, 40 / size), 0.8)
    starts = np.linspace(0, 1 - share, 200)
    widths = zones.quantiles(starts + share) - zones.quantiles(starts)
    return max(float(widths.min()), 1e-6 * float(np.ptp(zones.angles))) / (2.5 * share)


def _rule_of_thumb(zones: Zones, q: int, size: float) -> float:
    """The best bandwidth if the data were vMF about the axis."""
    gap = float(zones.shares @ gap_of_angle(zones.angles))
    gap = min(gap, float(zones.shares @ gap_of_angle(np.pi - zones.angles)))
    scale = max(concentration(q, gap), 1e-9) ** -0.5
    least = min(scale, q**-0.5) * size**-0.2 / 10
    knots = VMF.radial_law(q, scale).quantiles(np.linspace(1e-4, 1 - 1e-4, _KNOTS))
    mesh = Mesh(knots, least / 4, q, axial=False)
    masses = mesh.masses_of(-gap_of_angle(mesh.centres) / scale**2)
    return minimise(lambda h: mesh.mise(masses, mesh.time(h), size), least, WIDEST, per_octave=1)
