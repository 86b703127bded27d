"""Whether, and where, two samples differ."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np

from dirwidgets._types import Floats, Integers, Seed
from dirwidgets.inference import global_difference
from dirwidgets.inference.local_difference import LocalDifference, shared_bandwidth
from dirwidgets.inference.relabelling import MOST_RESAMPLES
from dirwidgets.inference.shared_kernel import SharedKernel, freedom, pool
from dirwidgets.inputs.directions import Directions, sphere_name
from dirwidgets.inputs.options import as_count, as_probability
from dirwidgets.inputs.points import as_points, as_unit_vectors
from dirwidgets.inputs.rows import NanPolicy
from dirwidgets.inputs.sample import DirectionalSample, Sample, as_directional_sample, as_sample
from dirwidgets.inputs.tables import dense, is_sparse
from dirwidgets.inputs.transforms import (
    CofactorOption,
    Scale,
    TransformOption,
    as_scales,
    from_scales,
    rescaled,
    to_scales,
)
from dirwidgets.inputs.vectors import frozen

_MOST_UNGATHERED_ROWS = 300_000
_MOST_DENSE_ENTRIES = 50_000_000


@dataclass(frozen=True, eq=False, repr=False)
class Difference:
    """A region where one sample is significantly denser, and the rows of both that lie in it.

    `centre` is its most significant place, in the data's units or notation, and `score` the size
    of the standardised difference there.
    """

    denser: Literal["x", "y"]
    centre: Any
    score: float
    x_rows: Integers
    y_rows: Integers
    x_share: float
    y_share: float

    def __repr__(self) -> str:
        return f"Difference({self.denser} denser: {self.x_share:.1%} of x, {self.y_share:.1%} of y)"


@dataclass(frozen=True, eq=False, repr=False)
class SampleComparison:
    """The global test of two samples, and the regions where they differ.

    Attributes
    ----------
    statistic
        The estimate of ∫(f_x − f_y)², on the transformed scale. By chance it can be negative.
    separation
        The statistic over ∫f_x² + ∫f_y²: 0 for equal densities, 1 for ones that do not overlap.
    pvalue
        From `n_resamples` permutations of the labels.
    samples
        Both samples, in their own units.
    selected
        Whether the local test's bandwidth is the default one.
    """

    statistic: float
    separation: float
    pvalue: float
    n_resamples: int
    samples: tuple[Sample, Sample]
    scales: tuple[Scale, ...]
    local: LocalDifference
    selected: bool

    @property
    def bandwidth(self) -> Any:
        """The local test's bandwidth: H on the transformed scale, or h for directions."""
        return self.local.kernel.bandwidth

    @property
    def alpha(self) -> float:
        """The family-wise level of the local test."""
        return self.local.alpha

    @cached_property
    def regions(self) -> tuple[Difference, ...]:
        """Where the samples differ, the most significant region first."""
        regions = []
        for number, node in enumerate(self.local.strongest):
            score = float(self.local.node_scores[node])
            x_rows, y_rows = (np.flatnonzero(labels == number) for labels in self.labels)
            shares = len(x_rows) / len(self.samples[0]), len(y_rows) / len(self.samples[1])
            centre = self._written(self.local.nodes[[node]])[0]
            denser: Literal["x", "y"] = "x" if score > 0 else "y"
            regions.append(Difference(denser, centre, abs(score), x_rows, y_rows, *shares))
        return tuple(regions)

    @cached_property
    def labels(self) -> tuple[Integers, Integers]:
        """For each row of x, and of y, its place in `regions`; −1 if it lies in none."""
        x, y = (
            frozen(sample.rows.spread(self.local.regions_of(sample.points), -1))
            for sample in self.local.kernel.samples
        )
        return x, y

    def sign(self, points: Any) -> Integers:
        """At each point, 1 if x is significantly denser, −1 if y is, and otherwise 0."""
        x = self.samples[0]
        if isinstance(x, DirectionalSample):
            places = dense(as_unit_vectors(points, x.q))
        else:
            with np.errstate(invalid="ignore", divide="ignore"):  # a logarithm's scale ends at zero
                places = to_scales(as_points(points, x.dimension, names=x.names), self.scales)
        scores, possible = np.zeros(len(places)), np.isfinite(places).all(axis=1)
        scores[possible] = self.local.scores(places[possible])
        return np.sign(scores).astype(np.int64) * (np.abs(scores) >= self.local.critical)

    def with_bandwidth(self, bandwidth: Any) -> "SampleComparison":
        """The same global test, with the local one at another bandwidth."""
        kernel = self.local.kernel
        kernel = kernel.with_bandwidth(shared_bandwidth(*kernel.samples, kernel.pooled, bandwidth))
        return replace(self, local=LocalDifference(kernel, self.alpha), selected=bandwidth is None)

    def with_alpha(self, alpha: float) -> "SampleComparison":
        """The same global test, with the local one at another family-wise level."""
        return replace(self, local=self.local.with_alpha(as_probability(alpha, "alpha")))

    def _written(self, positions: Floats) -> Any:
        x = self.samples[0]
        if isinstance(x, DirectionalSample):
            return x.written(positions)
        return from_scales(positions, self.scales)

    def __repr__(self) -> str:
        in_x, in_y = self.local.region_counts
        return (
            f"SampleComparison({len(self.samples[0]):,} and {len(self.samples[1]):,} rows, "
            f"separation {self.separation:z.3f}, p = {self.pvalue:.3g}; "
            f"x is denser in {in_x} region{'s' * (in_x != 1)}, y in {in_y})"
        )


def compare_samples(
    x: Any,
    y: Any,
    *,
    bandwidth: Any = None,
    alpha: float = 0.05,
    n_resamples: int = 999,
    transform: TransformOption = None,
    cofactor: CofactorOption = None,
    nan_policy: NanPolicy = "raise",
    rng: Seed = None,
) -> SampleComparison:
    """Test whether two samples have the same density, and find where each is denser.

    Parameters
    ----------
    x, y : arrays or frames with the same columns, or Directions
        Plain arrays are point clouds; for directions, pass `Directions`.
    bandwidth : optional
        For the local test: H or h, as `KDE` or `DirectionalKDE` takes it, on the transformed
        scale. By default it is chosen from the pooled rows. The global test has its own.
    alpha : float
        The chance of finding any region when the densities are the same.
    transform : "log" or "arcsinh", optional
        The scale to smooth on; a list or dict gives one for each column.
    cofactor : float, optional
        The c of arcsinh(v / c). By default, a little above the noise around zero.

    Examples
    --------
    >>> rng = np.random.default_rng(0)
    >>> control, patient = rng.normal(size=(2, 1000, 2))
    >>> patient[:100] = rng.normal([3, 3], 0.3, size=(100, 2))
    >>> result = compare_samples(patient, control, rng=0)
    >>> result.pvalue, result.regions[0].denser, result.regions[0].centre.round()
    (0.001, 'x', array([3., 3.]))
    """
    alpha = as_probability(alpha, "alpha")
    n_resamples = as_count(n_resamples, "n_resamples", most=MOST_RESAMPLES)
    if isinstance(x, Directions | DirectionalSample) or isinstance(y, Directions):
        if transform is not None or cofactor is not None:
            raise ValueError("transform and cofactor apply to point clouds, not to Directions.")
        samples = _directional_samples(x, y, nan_policy)
    else:
        samples = _cloud_samples(x, y, nan_policy)
    _check_sizes(*samples)
    scales = as_scales(transform, cofactor, dict(zip("xy", samples, strict=True)))
    first, second = (rescaled(sample, scales) for sample in samples)
    pooled = pool(first, second)
    kernel = SharedKernel.of(
        first, second, pooled, shared_bandwidth(first, second, pooled, bandwidth)
    )
    narrow = kernel.with_bandwidth(global_difference.pair_bandwidth(kernel))
    return SampleComparison(
        *global_difference.distance(narrow),
        pvalue=global_difference.permutation_pvalue(narrow, n_resamples, rng),
        n_resamples=n_resamples,
        samples=samples,
        scales=scales,
        local=LocalDifference(kernel, alpha),
        selected=bandwidth is None,
    )


def _cloud_samples(x: Any, y: Any, nan_policy: NanPolicy) -> tuple[Sample, Sample]:
    """Both samples in memory, with the columns of `y` in the order of those of `x`."""
    first, second = (
        as_sample(x, "x", nan_policy=nan_policy),
        as_sample(y, "y", nan_policy=nan_policy),
    )
    first, second = first.thinned(len(first)), second.thinned(len(second))
    # Two series, such as "before" and "after", hold one variable under different names.
    named = all(len(getattr(given, "shape", (0, 0))) == 2 for given in (x, y))
    if named and first.names and second.names and first.names != second.names:
        if sorted(first.names) != sorted(second.names):
            raise ValueError(
                f"x and y must have the same columns, but x has {list(first.names)} and y has "
                f"{list(second.names)}. Select or rename the columns so that they match."
            )
        order = [second.names.index(name) for name in first.names]
        second = replace(second, points=np.ascontiguousarray(second.points[:, order]))
    if first.dimension != second.dimension:
        raise ValueError(
            f"x and y must have the same columns, but x has {first.dimension} and y has "
            f"{second.dimension}. Select the same columns from both."
        )
    names = first.names or second.names
    if not named and first.names and second.names and first.names != second.names:
        names = None
    return replace(first, names=names), replace(second, names=names)


def _directional_samples(x: Any, y: Any, nan_policy: NanPolicy) -> tuple[Sample, Sample]:
    """Both samples, dense and in memory. Plain unit vectors take the other's notation."""
    written = [given for given in (x, y) if isinstance(given, Directions | DirectionalSample)]
    if written[0].axial != written[-1].axial:
        raise ValueError(
            "One of x and y holds axes and the other directions. Make both axial, or neither."
        )
    samples = []
    for name, given in (("x", x), ("y", y)):
        sample = as_directional_sample(given, name, axial=written[0].axial, nan_policy=nan_policy)
        points: Any = sample.points
        if is_sparse(points) and len(sample) * sample.dimension > _MOST_DENSE_ENTRIES:
            raise ValueError(
                f"{name} has {len(sample):,} × {sample.dimension:,} entries, above the limit of "
                f"{_MOST_DENSE_ENTRIES:,} for a comparison. Pass fewer rows or columns."
            )
        points = np.asarray(dense(points))
        samples.append(replace(sample, points=points, notation=written[0].notation))
    first, second = samples
    if first.q != second.q:
        raise ValueError(
            f"x and y must lie on the same sphere, but x is on {sphere_name(first.q)} and y on "
            f"{sphere_name(second.q)}."
        )
    return first, second


def _check_sizes(x: Sample, y: Sample) -> None:
    for name, sample in (("x", x), ("y", y)):
        if len(sample) < 2:
            raise ValueError(
                f"{name} has only one row, but each sample needs at least two. For the density of "
                "one sample at a point, use its estimate's pdf."
            )
    most = global_difference.MOST_GATHERED_DIMENSIONS
    if freedom(x) > most and len(x) + len(y) > _MOST_UNGATHERED_ROWS:
        raise ValueError(
            f"x and y have {len(x) + len(y):,} rows in {freedom(x)} dimensions, above the limit of "
            f"{_MOST_UNGATHERED_ROWS:,} for more than {most}. Pass fewer rows or columns."
        )
