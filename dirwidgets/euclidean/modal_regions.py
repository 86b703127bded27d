"""The sub-populations of a sample, and the regions where its density is significantly peaked."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.cells import components
from dirwidgets.engine.step_up import critical_chi_square
from dirwidgets.euclidean.kde import KDE
from dirwidgets.euclidean.matrices import vector_text
from dirwidgets.euclidean.modal.curvature import Shape
from dirwidgets.euclidean.modal.rounding import Smoothable
from dirwidgets.euclidean.modal.survey import Survey
from dirwidgets.inputs.options import as_probability
from dirwidgets.inputs.rows import NanPolicy
from dirwidgets.inputs.sample import Sample, as_sample
from dirwidgets.inputs.transforms import (
    CofactorOption,
    Scale,
    TransformOption,
    as_scales,
    from_scales,
)
from dirwidgets.inputs.vectors import frozen

_MOST_DIMENSIONS = 4


@dataclass(frozen=True, eq=False, repr=False)
class Region:
    """A connected place where the density curves significantly downwards in every direction.

    `centre` is its highest place, in the data's units, and `nodes` are the places in it that were
    tested. `population` is the row of `modes` that it belongs to.
    """

    centre: Floats
    nodes: Floats
    population: int

    def __repr__(self) -> str:
        return f"Region(at {vector_text(self.centre)}, in population {self.population})"


@dataclass(frozen=True, eq=False, repr=False)
class ModalRegions:
    """Sub-populations and modal regions. Places are in the data's units, rows are the user's.

    The regions are no count of sub-populations, since edges and ridges curve significantly too.
    Count the `modes`.

    Attributes
    ----------
    alpha
        The family-wise level of the test of curvature, and about that of the count of modes.
    selected
        Whether the bandwidth is the default one.
    """

    alpha: float
    selected: bool
    source: Smoothable
    survey: Survey

    @property
    def sample(self) -> Sample:
        """The rows that were used, in their own units."""
        return self.source.sample

    @property
    def scales(self) -> tuple[Scale, ...]:
        """Each column's transform."""
        return self.source.scales

    @property
    def density(self) -> KDE:
        """The estimate that was tested, on the transformed scale."""
        return self.survey.kde

    @property
    def bandwidth(self) -> Floats:
        """The bandwidth matrix, on the transformed scale."""
        return self.density.H

    @cached_property
    def modes(self) -> Floats:
        """One row for each sub-population, highest first: peaks set apart by a significant dip."""
        peaks = self.survey.peaks
        return frozen(
            from_scales(self.survey.summits(peaks.nodes[peaks.distinct(self.alpha)]), self.scales)
        )

    @cached_property
    def labels(self) -> Integers:
        """Each row's sub-population, as a row of `modes`: the one reached by going uphill."""
        populations = self.survey.peaks.populations(self.alpha)
        nodes, _ = self.survey.lattice.nearest(self._positions, np.flatnonzero(populations >= 0))
        return frozen(self.sample.rows.spread(populations[nodes], -1))

    @cached_property
    def shares(self) -> Floats:
        """The share of the sample in each sub-population."""
        labels = self.sample.rows.align(self.labels, "labels", "x")
        return frozen(np.bincount(labels, np.asarray(self.sample.shares), len(self.modes)))

    def masses(self) -> Floats:
        """The estimate's mass in each sub-population: near `shares`, and quicker for many rows."""
        populations = self.survey.peaks.populations(self.alpha) + 1
        masses = np.bincount(populations, self.survey.shape.counts)[1:]
        return masses / masses.sum()

    @cached_property
    def regions(self) -> tuple[Region, ...]:
        """The regions of significant curvature, highest first."""
        lattice, numbers = self.survey.lattice, self.node_regions
        found = np.flatnonzero(numbers >= 0)
        found = found[np.lexsort([-self.survey.shape.counts[found], numbers[found]])]
        places = frozen(from_scales(lattice.points(found), self.scales))
        starts = np.flatnonzero(np.diff(numbers[found], prepend=-1))
        populations = self.survey.peaks.populations(self.alpha)[found[starts]]
        parts = zip(np.split(places, starts)[1:], populations.tolist(), strict=True)
        return tuple(Region(nodes[0], nodes, population) for nodes, population in parts)

    @cached_property
    def region_labels(self) -> Integers:
        """Each row's place in `regions`; −1 if it lies in none."""
        return frozen(self.sample.rows.spread(self.regions_of(self._positions), -1))

    def regions_of(self, positions: Floats) -> Integers:
        """The region that each position on the transformed scale lies in, or −1."""
        found = np.flatnonzero(self.node_regions >= 0)
        labels = np.full(len(positions), -1)
        if len(found):
            nodes, steps = self.survey.lattice.nearest(positions, found)
            near = np.flatnonzero(steps <= 1 + self.sample.dimension**0.5)
            inside = near[Shape.at(self.density, positions[near]).margin(self.critical) > 0]
            labels[inside] = self.node_regions[nodes[inside]]
        return labels

    def region_near(self, positions: Floats) -> Integers:
        """The region nearest to each position on the transformed scale. There must be one."""
        found = np.flatnonzero(self.node_regions >= 0)
        return self.node_regions[self.survey.lattice.nearest(positions, found)[0]]

    @cached_property
    def critical(self) -> float:
        """The value that the Wald statistic must reach, after Hochberg's step over the nodes."""
        shape = self.survey.shape
        return critical_chi_square(shape.wald()[shape.tested], shape.degrees, self.alpha)

    @cached_property
    def node_regions(self) -> Integers:
        """For each node of the survey, its place in `regions`, or −1."""
        shape = self.survey.shape
        found = np.flatnonzero(shape.margin(self.critical) > 0)
        found = found[np.argsort(-shape.counts[found], kind="stable")]
        numbers = np.full(len(shape.counts), -1)
        numbers[found] = np.arange(len(found))
        pairs = numbers[self.survey.pairs]
        numbers[found] = components(len(found), pairs[(pairs >= 0).all(axis=1)])
        return numbers

    def with_bandwidth(self, bandwidth: Any) -> "ModalRegions":
        """The same sample at another bandwidth."""
        return replace(
            self, selected=bandwidth is None, survey=Survey(self.source.estimate(bandwidth))
        )

    def with_alpha(self, alpha: float) -> "ModalRegions":
        """The same estimate, tested at another level."""
        return replace(self, alpha=as_probability(alpha, "alpha"))

    @cached_property
    def _positions(self) -> Floats:
        return np.asarray(self.source.scaled.points)

    def __repr__(self) -> str:
        count, regions = len(self.modes), len(self.regions)
        head = (
            f"{len(self.sample):,} rows, {count} sub-population{'s' * (count != 1)}, "
            f"{regions} region{'s' * (regions != 1)} of significant curvature"
        )
        shown = zip(self.shares[:8], self.modes, strict=False)
        lines = [f"  {share:6.1%} at {vector_text(mode)}" for share, mode in shown]
        return "\n".join([f"ModalRegions({head})", *lines, *["  …"] * (count > 8)])


def modal_regions(
    x: Any,
    *,
    bandwidth: Any = None,
    alpha: float = 0.05,
    transform: TransformOption = None,
    cofactor: CofactorOption = None,
    weights: ArrayLike | None = None,
    counts: ArrayLike | None = None,
    nan_policy: NanPolicy = "raise",
) -> ModalRegions:
    """Find the sub-populations of a sample in one to four dimensions, and its modal regions.

    Parameters
    ----------
    x : array or frame, shape (n,) or (n, d)
        Rounded values are spread over their intervals where the kernel would show the rounding.
    bandwidth : optional
        H, h or a selector's name, as for `KDE`, on the transformed scale. By default, the plug-in
        matrix for the second derivative, widened by up to √2, which makes the tests stronger.
    alpha : float
        The chance of a false region, and roughly that of a false sub-population.
    transform : "log" or "arcsinh", optional
        The scale to smooth on; a list or dict gives one for each column.
    cofactor : float, optional
        The c of arcsinh(v / c). By default, a little above the noise around zero.

    Examples
    --------
    >>> rng = np.random.default_rng(0)
    >>> x = np.vstack([rng.normal(0, 1, (1500, 2)), rng.normal(6, 1, (500, 2))])
    >>> found = modal_regions(x)
    >>> abs(found.modes.round()).tolist(), found.shares.round(2).tolist()
    ([[0.0, 0.0], [6.0, 6.0]], [0.75, 0.25])
    """
    alpha = as_probability(alpha, "alpha")
    sample = as_sample(x, weights=weights, counts=counts, nan_policy=nan_policy)
    if sample.dimension > _MOST_DIMENSIONS:
        raise ValueError(
            f"x has {sample.dimension:,} columns, but modal regions can be found in at most "
            f"{_MOST_DIMENSIONS}. Select the columns that matter most."
        )
    source = Smoothable(sample, as_scales(transform, cofactor, {"x": sample}))
    found = ModalRegions(alpha, bandwidth is None, source, Survey(source.estimate(bandwidth)))
    _ = found.modes, found.regions  # so that the wait, and any error, come here
    return found
