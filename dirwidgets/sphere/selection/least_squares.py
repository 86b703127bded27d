"""Least-squares and smoothed cross-validation, on as much of the sample as is affordable."""

import math
from collections.abc import Callable
from functools import partial

from dirwidgets.engine.harmonics import MOST_DEGREE, Spectrum
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.inputs.tables import is_sparse
from dirwidgets.sphere.kernels import LEAST_BANDWIDTH, VMF, Kernel
from dirwidgets.sphere.selection.power import Distances, Power
from dirwidgets.sphere.selection.search import WIDEST, minimise

_ROUNDS = 8
#: A difference in LSCV of this many standard errors is not chance. On the circle, LSCV has far
#: more chance dips.
_SURE, _SURE_ON_CIRCLE = 2.2, 3.5
#: Samples up to the first size have all their pairs counted; larger ones start from the second.
_WHOLE_ROWS, _FIRST_ROWS = 2500, 1200
_MOST_PAIRS, _MOST_PAIRED_ROWS, _PAIR_SECONDS = 1.5e8, 2**19, 2e-9
#: A series of degree k serves the criteria down to h = this / k.
_RESOLVED = 4.5
_MOST_DEGREE = {1: min(2**16, MOST_DEGREE[1]), 2: 900}


def least_squares_bandwidth(
    sample: DirectionalSample,
    kernel: Kernel,
    floor: float,
    spectrum: Spectrum | None,
    *,
    smoothed: bool,
) -> tuple[float, float]:
    """The bandwidth, and the size of the part of the sample that it was chosen for.

    A small part shows the scale. The whole sample's spectrum is then used if it resolves that
    scale, and otherwise ever larger parts, counting only pairs near enough to matter.
    """
    q, n = sample.q, len(sample)
    finish = partial(_finish, kernel=kernel, floor=floor, smoothed=smoothed)
    if q not in _MOST_DEGREE or is_sparse(sample.points):
        spectrum = None
    elif spectrum is None:
        spectrum = Spectrum(sample.points, sample.weights)
    part, high = sample.thinned(n if n <= _WHOLE_ROWS else _FIRST_ROWS), WIDEST
    while True:
        distances = Distances(part, _reach(part, high))
        start = minimise(distances.lscv, max(distances.narrowest(), floor, LEAST_BANDWIDTH), high)
        h, own = finish(distances.power, start)
        if h > high < WIDEST or start == high < WIDEST:
            high = min(2 * high, WIDEST)
            continue
        if len(part) == n:
            return own, part.size
        high = min(1.25 * h, WIDEST)
        crowd = max(distances.share_within(_reach(sample, high)), 1e-9)
        if spectrum is not None:
            expected = min(start, h) * (part.size / sample.size) ** (1 / (q + 4))
            seconds = n * n * crowd * _PAIR_SECONDS + 1e-6 * n
            found = _from_spectrum(sample, spectrum, max(expected, floor), floor, seconds, finish)
            if found is not None:
                return found, sample.size
        affordable = math.sqrt(_MOST_PAIRS / crowd / (1 + q / 100))
        rows = int(min(affordable, 16 * len(part), _MOST_PAIRED_ROWS, n))
        if rows < min(2 * len(part), n):
            return own, part.size
        part = sample.thinned(rows)


def _reach(sample: DirectionalSample, h: float) -> float:
    """The distance beyond which pairs do not affect the criteria at bandwidths up to h."""
    return (4.3 + math.sqrt(sample.q)) * h * math.sqrt(2 + _pilot_ratio(sample) ** 2)


def _pilot_ratio(sample: DirectionalSample) -> float:
    """The pilot's width over h. At its asymptotic rate, but tuned so as to keep small spikes."""
    return max(sample.size / 4, 1) ** (1 / (sample.q + 4) - 1 / (sample.q + 6))


def _from_spectrum(
    sample: DirectionalSample,
    spectrum: Spectrum,
    expected: float,
    floor: float,
    seconds: float,
    finish: Callable[[Callable[[float], Power], float], tuple[float, float]],
) -> float | None:
    """The bandwidth, unless it is too fine for a spectrum that takes at most `seconds`."""
    most = _MOST_DEGREE[sample.q]
    if _RESOLVED / expected > most:
        return None
    degree = min(max(16 + int(1.5 * _RESOLVED / expected), spectrum.free_degree), most)
    while spectrum.seconds(degree) <= seconds:
        power = Power(sample, spectrum.harmonics(degree).power())
        low = max(_RESOLVED / degree, floor)
        start = minimise(power.lscv, low, WIDEST)
        if start > low or low == floor:
            break
        if degree == most:
            return None
        degree = min(2 * degree, most)
    else:
        return None
    return finish(lambda _: power, start)[1]


def _finish(
    power_near: Callable[[float], Power], h: float, *, kernel: Kernel, floor: float, smoothed: bool
) -> tuple[float, float]:
    """From LSCV's choice for the vMF kernel, the final choices for that kernel and for `kernel`."""
    if not smoothed and kernel == VMF:
        return h, h
    power = power_near(h)
    criterion = power.lscv
    if smoothed:
        h, criterion = _smoothed_rounds(power_near, h, floor)
    if kernel == VMF:
        return h, h
    guess = h * kernel.equivalent(power.sample.q)
    return h, minimise(partial(criterion, kernel=kernel), guess / 1.5, guess * 1.5, tolerance=1e-4)


def _smoothed_rounds(
    power_near: Callable[[float], Power], start: float, floor: float
) -> tuple[float, Callable[..., float]]:
    """The bandwidth that SCV settles on when each round's result sets the next round's pilot."""
    first = power_near(start)
    ratio, rounds = _pilot_ratio(first.sample), []
    # It is the pilot that must hide the rounding; a wider one would erase real detail too.
    h = floor / ratio if start == floor else start
    for _ in range(_ROUNDS):
        power = power_near(h)
        criterion = partial(power.scv, pilot=power.pilot(h * ratio))
        low, high = max(h / 2, floor / ratio), min(2 * ratio * h, WIDEST)
        h = minimise(criterion, low, high, per_octave=0, tolerance=1e-5)
        rounds.append((max(h, floor), criterion))
    return rounds[0 if _lost_a_spike(first, start, h) else -1]


def _lost_a_spike(power: Power, start: float, h: float) -> bool:
    """Whether the rounds, each blurring the last, have run away from detail that is surely there.

    A spike of a few dozen rows is enough for LSCV to be sure, but too few to hold the pilot back.
    Data with structure at every scale widen h just as far, and rightly so, but by then LSCV's
    objection is overwhelming: there it takes a fourfold widening to count.
    """
    if h < 1.8 * start:
        return False
    evidence = power.evidence(start, min(h, 3 * start))
    sure = _SURE_ON_CIRCLE if power.sample.q == 1 else _SURE
    return evidence > sure and (evidence < 4 * _SURE or h > 4 * start)
