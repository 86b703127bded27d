"""Tests of reflective symmetry on the circle, by sine moments against their own variance."""

from typing import Any

import numpy as np
from scipy.special import chdtrc, chdtri

from dirwidgets._types import Complexes, Floats
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.sphere.symmetry.frame import ON_AXIS, meridian

_MOST_MIRRORED_ROWS, _MIRRORINGS = 500, 1000
#: Chance alone seldom puts the 95% point of so many mirrorings this far above that of χ².
_EXCESS = 1.2


def reflection_test(
    sample: DirectionalSample, axis: Floats, estimated: bool
) -> tuple[float, int, float]:
    """The statistic, its degrees of freedom and its p-value."""
    sample = sample.thinned(len(sample))
    shares = sample.shares
    noise = shares / sample.size if sample.tallied else shares**2
    turns: Any = sample.points @ (axis - 1j * meridian(axis))
    turns = turns * turns if sample.axial else turns
    if not estimated:
        statistic = float(_about_zero(turns, shares, noise))
        return statistic, 2, float(chdtrc(2, statistic))
    statistic = float(_about_mean(turns, shares, noise, sample.axial))
    return statistic, 1, float(chdtrc(1, statistic / _inflation(turns, sample)))


def _about_zero(turns: Complexes, shares: Floats, noise: Floats) -> Any:
    """The joint test of the first two sine moments, for each row of unit complex numbers."""
    # These span sin φ and sin 2φ, but stay apart in a tight cluster.
    first = turns.imag
    second = first * (turns.real - (turns.real @ shares)[..., np.newaxis])
    spread = first**2 @ noise
    overlap = (first * second) @ noise / np.maximum(spread, ON_AXIS**4)
    rest = second - overlap[..., np.newaxis] * first
    apart = rest**2 @ noise > 1e-12 * (second**2 @ noise)
    return _studentised(first, shares, noise) + apart * _studentised(rest, shares, noise)


def _about_mean(turns: Complexes, shares: Floats, noise: Floats, axial: bool) -> Any:
    """Pewsey's test, about the mean direction: of doubled angles, if that is the better defined."""
    if not axial:
        doubled = turns * turns
        better = abs(doubled @ shares) > abs(turns @ shares)
        turns = np.where(better[..., np.newaxis], doubled, turns)
    mean = (turns @ shares)[..., np.newaxis]
    turns = turns * np.exp(-1j * np.angle(mean))
    tilt = ((turns * turns) @ shares).real[..., np.newaxis] / np.maximum(abs(mean), ON_AXIS)
    return _studentised(turns.imag * (turns.real - tilt), shares, noise)


def _studentised(scores: Floats, shares: Floats, noise: Floats) -> Any:
    variance = scores**2 @ noise
    return (scores @ shares) ** 2 / np.where(variance < ON_AXIS**4, np.inf, variance)


def _inflation(turns: Complexes, sample: DirectionalSample) -> float:
    """By what factor Pewsey's statistic exceeds χ² in symmetric samples like this one, if it does.

    When a small sample has two modes, chance puts more rows in one, and the mean direction follows.
    So rows are mirrored at random about the axis that suits the sample best, not about its mean.
    """
    if (sample.size if sample.tallied else len(sample)) > _MOST_MIRRORED_ROWS:
        return 1.0
    shares = sample.shares
    if sample.tallied:
        turns = np.repeat(turns, np.rint(shares * sample.size).astype(np.int64))
        shares = np.full(len(turns), 1 / len(turns))
    turns = turns * np.exp(-1j * np.angle(turns @ shares))
    near = np.sqrt(turns.imag**2 @ shares) * np.linspace(-1.5, 1.5, 61)
    tried = np.exp(1j * np.append(near, np.pi * np.linspace(-0.5, 0.5, 181)))
    turns = turns / tried[_about_zero(turns / tried[:, np.newaxis], shares, shares**2).argmin()]
    order = np.argsort(turns.real)  # so that the order of the rows does not matter
    turns, shares = turns[order], shares[order]
    sides = np.random.default_rng(0).integers(2, size=(_MIRRORINGS, len(turns)), dtype=bool)
    upper = turns.real + 1j * abs(turns.imag)
    mirrored = _about_mean(np.where(sides, upper, upper.conj()), shares, shares**2, sample.axial)
    factor = float(np.quantile(mirrored, 0.95) / chdtri(1, 0.05))
    return factor if factor > _EXCESS else 1.0
