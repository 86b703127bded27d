"""Tests of rotational symmetry, and of reflective symmetry on the circle."""

from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import chdtrc

from dirwidgets._types import Floats
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.inputs.directions import Directions
from dirwidgets.inputs.options import as_choice
from dirwidgets.inputs.rows import NanPolicy
from dirwidgets.inputs.sample import DirectionalSample, as_directional_sample
from dirwidgets.sphere.symmetry.axis import AxisEstimate, settle_axis
from dirwidgets.sphere.symmetry.frame import ON_AXIS, check_coordinates, split
from dirwidgets.sphere.symmetry.reflection import reflection_test
from dirwidgets.threads import serial_blas, slices

_ENTRIES_PER_BLOCK = 2**16


@dataclass(frozen=True, eq=False, repr=False)
class RotasymmetryTest:
    """The outcome of `rotasymmetry_test`. A small `pvalue` is evidence against symmetry.

    In large symmetric samples `statistic` is χ² with `df` degrees of freedom. `method` is the test
    that was run. `axis_estimate` says how `axis` came from the `sample`; None if it was given.
    """

    statistic: float
    pvalue: float
    df: int
    method: str
    axis: Directions
    axis_estimate: AxisEstimate | None
    sample: DirectionalSample

    def __repr__(self) -> str:
        axis = f"{'estimated' if self.axis_estimate else 'given'} axis {self.axis.describe()}"
        outcome = f"statistic {self.statistic:.2f} on {self.df:,} df, {pvalue_text(self.pvalue)}"
        return f"RotasymmetryTest({self.method}, {axis}: {outcome})"


def pvalue_text(pvalue: float) -> str:
    """A p-value to no more digits than a large-sample law can vouch for."""
    return "p < 0.0001" if pvalue < 1e-4 else f"p = {pvalue:#.2g}"


def rotasymmetry_test(
    x: Any,
    *,
    axis: Any = None,
    method: str = "hybrid",
    axial: bool | None = None,
    weights: ArrayLike | None = None,
    counts: ArrayLike | None = None,
    nan_policy: NanPolicy = "raise",
) -> RotasymmetryTest:
    """Test whether directions are spread evenly around an axis.

    Parameters
    ----------
    x : Directions or array_like, shape (n, q + 1)
    axis : Directions or vector, optional
        The axis under test. Without it, the hypothesis is symmetry about some axis, which is
        estimated as `RotasymmetricKDE` does. If the sample leaves it in doubt, the other plausible
        axes are tried too, and the result is about the one that suits best.
    method : {"hybrid", "scatter", "location"}
        "scatter" detects stretching across the axis, "location" a lean to one side, and "hybrid"
        both. Axes have no side, so for them "hybrid" is "scatter". On the circle, each name gives
        the test of reflective symmetry.
    axial : bool, optional
        Whether x and −x are the same observation; by default as the `Directions` say.

    References
    ----------
    García-Portugués, Paindaveine and Verdebout (2020); on the circle, Pewsey (2002).

    Examples
    --------
    >>> stretched = np.random.default_rng(0).normal([0, 0, 1], [0.3, 0.1, 0], (200, 3))
    >>> rotasymmetry_test(Directions.from_vectors(stretched)).pvalue < 0.001
    True
    """
    sample = as_directional_sample(
        x, axial=axial, weights=weights, counts=counts, nan_policy=nan_policy
    )
    return symmetry_about(sample, *settle_axis(sample, axis), method)


def symmetry_about(
    sample: DirectionalSample, axis: Floats, estimate: AxisEstimate | None, method: str
) -> RotasymmetryTest:
    """The test of a checked sample, about an axis that is given or comes from `estimate`."""
    method = as_choice(method, "method", ("hybrid", "scatter", "location"))
    if sample.size < 3:
        raise ValueError(
            f"x amounts to {sample.size:.3g} observations, but a test needs at least 3. Give more."
        )
    if sample.q == 1:
        statistic, df, pvalue = reflection_test(sample, axis, estimate is not None)
        written = sample.written(axis)
        return RotasymmetryTest(statistic, pvalue, df, "reflection", written, estimate, sample)
    if sample.axial and method == "location":
        raise ValueError(
            "method='location' depends on the sign of each row, which axial data do not have. "
            "Use method='scatter'."
        )
    check_coordinates(sample.dimension, "The test")
    method = "scatter" if sample.axial else method
    # Symmetry about some axis is rejected only if it is about each that the sample allows.
    tests = [_test(sample, axis, estimate, method)]
    tests += [_test(sample, each.vector, each, method) for each in getattr(estimate, "rivals", ())]
    return min(tests, key=lambda test: test.statistic)


def _test(
    sample: DirectionalSample, axis: Floats, estimate: AxisEstimate | None, method: str
) -> RotasymmetryTest:
    sums = _sign_sums(sample, axis)
    parts = [_scatter(sums, sample.q)] if method != "location" else []
    parts += [_location(sums, sample.q, estimate is not None)] if method != "scatter" else []
    statistic, df = sum(value for value, _ in parts), sum(count for _, count in parts)
    pvalue = float(chdtrc(df, statistic))
    return RotasymmetryTest(statistic, pvalue, df, method, sample.written(axis), estimate, sample)


class _Sums(NamedTuple):
    """Sums over the rows off the axis, of weight w, cosine t, sine s and sign u.

    `noise` has the weight v in place of w, for the variance of the sums: 1/n² for equal weights.
    """

    products: Floats  # w u u'
    leans: Floats  # w u, and w s u
    heights: Floats  # w t, and w t / s
    noise: Floats  # v, v s and v s²


def _sign_sums(sample: DirectionalSample, axis: Floats) -> _Sums:
    on_chunk = partial(_chunk_sums, axis=axis, tallied=sample.tallied)
    with serial_blas():
        sums = reduce_chunks(on_chunk, sample.points, sample.weights, combine=_add_sums)
    if sums.noise[0] == 0:
        raise ValueError("Every row of x lies on the axis, so there is no spread to test.")
    return sums._replace(noise=sums.noise / sample.size) if sample.tallied else sums


def _chunk_sums(points: Any, weights: Floats | None, axis: Floats, tallied: bool) -> _Sums:
    total = None
    for block in slices(points.shape[0], max(_ENTRIES_PER_BLOCK // len(axis), len(axis))):
        cosines, sines, signs = split(points[block], axis)
        w = (sines >= ON_AXIS) * (1.0 if weights is None else weights[block])
        v = w if tallied else w * w
        sums = _Sums(
            (signs if weights is None else signs * w[:, np.newaxis]).T @ signs,
            np.array([w @ signs, (w * sines) @ signs]),
            np.array([w @ cosines, w @ (cosines / np.maximum(sines, ON_AXIS))]),
            np.array([v.sum(), v @ sines, (v * sines) @ sines]),
        )
        total = sums if total is None else _add_sums(total, sums)
    assert total is not None
    return total


def _add_sums(one: _Sums, other: _Sums) -> _Sums:
    return _Sums(*map(np.add, one, other))


def _scatter(sums: _Sums, q: int) -> tuple[float, int]:
    """How far the signs' second moments are from equal."""
    excess = max((sums.products**2).sum() - np.trace(sums.products) ** 2 / q, 0.0)
    return float(q * (q + 2) / 2 * excess / sums.noise[0]), (q - 1) * (q + 2) // 2


def _location(sums: _Sums, q: int, estimated: bool) -> tuple[float, int]:
    """How far the mean sign is from zero.

    For an estimated axis each sign has the factor a + b s, chosen so that a slight tilt of the
    axis leaves the mean as it is.
    """
    a, b = q * sums.heights[0], (1 - q) * sums.heights[1]
    if not estimated or a == b == 0:
        a, b = 1.0, 0.0
    lean = np.array([a, b]) @ sums.leans
    return float(q * (lean @ lean) / (sums.noise @ [a * a, 2 * a * b, b * b])), q
