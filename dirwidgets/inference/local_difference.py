"""Where one sample is significantly denser than the other (after Duong 2013)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.cells import close_pairs, components, gather_at_most
from dirwidgets.engine.pairs import PairSums
from dirwidgets.engine.step_up import critical_chi_square
from dirwidgets.euclidean.bandwidth import bandwidth_matrix
from dirwidgets.euclidean.modal.curvature import LEAST_COUNT, widening_for_tests
from dirwidgets.euclidean.scale import DegenerateError
from dirwidgets.inference.shared_kernel import SharedKernel, freedom, is_axial
from dirwidgets.inputs.sample import DirectionalSample, Sample
from dirwidgets.sphere.kde import DirectionalKDE

_MOST_NODES = 20_000
_MOST_PLUGIN_DIMENSIONS = 4


def shared_bandwidth(x: Sample, y: Sample, pooled: Sample, selector: Any) -> Any:
    """The pooled rows' bandwidth, widened to suit n₁n₂/(n₁ + n₂), which sets the noise.

    It is then widened further: the samples' biases cancel, so a test gains from more smoothing.
    `selector` is a selector's name or None; any other value is itself the bandwidth.
    """
    if selector is not None and not isinstance(selector, str):
        return selector
    d = freedom(pooled)
    widening = widening_for_tests(d) * (len(pooled) ** 2 / (len(x) * len(y))) ** (1 / (d + 4))
    if isinstance(pooled, DirectionalSample):
        return DirectionalKDE(pooled, selector or "scv").h * widening
    method = selector or ("plugin" if d <= _MOST_PLUGIN_DIMENSIONS else "normal")
    try:
        # Beyond three dimensions a second stage costs more than all the rest, and changes little.
        return bandwidth_matrix(pooled, method, stages=2 if d <= 3 else 1) * widening**2
    except DegenerateError as error:
        raise ValueError(f"With the rows of y added to x: {error}") from None


@dataclass(frozen=True, eq=False)
class LocalDifference:
    """The local test at one bandwidth and family-wise level. Points are on the samples' scale.

    It is run at the mean of each occupied cell of a fine lattice, so it follows the data in any
    dimension and on any sphere. Significant nodes of one sign that lie close form a region.
    """

    kernel: SharedKernel
    alpha: float

    def scores(self, points: Floats) -> Floats:
        """The signed root of the χ² statistic: positive where x is denser."""
        return self._standardise(self._counts(points))

    def scores_of(self, densities: Sequence[Floats]) -> Floats:
        """`scores`, from the values of both estimates of each of the `kernels` at some places."""
        factors = [len(s) * math.exp(-k.log_peak) for k in self.kernels for s in k.samples]
        return self._standardise([f * values for f, values in zip(factors, densities, strict=True)])

    @cached_property
    def kernels(self) -> tuple[SharedKernel, SharedKernel]:
        """The kernel, and its square."""
        return self.kernel, self.kernel.scaled(0.5**0.5)

    @property
    def nodes(self) -> Floats:
        """The places that were tested."""
        return self._tests[0]

    @property
    def node_scores(self) -> Floats:
        """The score at each node."""
        return self._tests[1]

    @cached_property
    def critical(self) -> float:
        """The size that a score must reach; infinite if none at the nodes does."""
        critical = math.sqrt(critical_chi_square(self.node_scores**2, 1, self.alpha))
        return critical if (np.abs(self.node_scores) >= critical).any() else math.inf

    @cached_property
    def node_regions(self) -> Integers:
        """Each node's region, numbered from the most significant; −1 if it is in none."""
        found = np.flatnonzero(np.abs(self.node_scores) >= self.critical)
        found = found[np.argsort(-np.abs(self.node_scores[found]), kind="stable")]
        regions = np.full(len(self.nodes), -1)
        if len(found):
            ends = self.kernel.both_ends(self.kernel.positions(self.nodes[found]))
            pairs = close_pairs(ends, self._tests[2]) % len(found)
            signs = self.node_scores[found] > 0
            # Groups are numbered in the order of their first, and so most significant, nodes.
            regions[found] = components(len(found), pairs[signs[pairs[:, 0]] == signs[pairs[:, 1]]])
        return regions

    @cached_property
    def strongest(self) -> Integers:
        """For each region, its most significant node."""
        order = np.argsort(-np.abs(self.node_scores), kind="stable")
        numbers, first = np.unique(self.node_regions[order], return_index=True)
        return order[first[numbers >= 0]]

    @property
    def region_counts(self) -> tuple[int, int]:
        """The number of regions where x is denser, and where y is."""
        scores = self.node_scores[self.strongest]
        return int((scores > 0).sum()), int((scores < 0).sum())

    def regions_of(self, points: Floats) -> Integers:
        """Each point's region, or −1 if the difference there is not significant."""
        regions = np.full(len(points), -1)
        scores = self.scores(points) if len(self.strongest) else np.zeros(len(points))
        for sign, count in zip((1, -1), self.region_counts, strict=True):
            if count and (inside := sign * scores >= self.critical).any():
                regions[inside] = self.region_near(points[inside], sign)
        return regions

    def region_near(self, points: Floats, sign: int) -> Integers:
        """The region nearest to each point, among those whose scores have this sign."""
        nodes = np.flatnonzero(sign * self.node_scores >= self.critical)
        ends = self.kernel.both_ends(self.kernel.positions(self.nodes[nodes]))
        nearest = PairSums(ends).nearest(self.kernel.positions(points))[1]
        return self.node_regions[nodes[nearest % len(nodes)]]

    def with_alpha(self, alpha: float) -> "LocalDifference":
        """The same scores, judged at another level."""
        other = LocalDifference(self.kernel, alpha)
        other.__dict__.update(_tests=self._tests, kernels=self.kernels)
        return other

    @cached_property
    def _tests(self) -> tuple[Floats, Floats, float]:
        """The tested nodes, their scores, and the distance within which nodes are neighbours."""
        pooled = self.kernel.pooled
        positions, dimension = self.kernel.positions(pooled.points), freedom(pooled)
        cells, side = gather_at_most(positions, {1: 0.25, 2: 0.5}.get(dimension, 1.0), _MOST_NODES)
        nodes = self.kernel.points(cells.means(positions))
        counts = self._counts(nodes)
        scores, tested = self._standardise(counts), counts[0] + counts[1] >= LEAST_COUNT
        return nodes[tested], scores[tested], max(1.0, side) * max(1.5, dimension**0.5)

    def _counts(self, points: Floats) -> list[Floats]:
        return [each.counts(which, points, 1e-7) for each in self.kernels for which in (0, 1)]

    def _standardise(self, counts: Sequence[Floats]) -> Floats:
        """Scores from the local counts of x and y under the kernel, then under its square."""
        n, share = len(self.kernel.pooled), len(self.kernel.samples[0]) / len(self.kernel.pooled)
        total, squares = counts[0] + counts[1], counts[2] + counts[3]
        if is_axial(self.kernel.pooled):  # the square of both ends' kernels has a cross term
            far = math.exp(-2 / self.kernel.bandwidth**2)
            squares = (squares * (1 + far**2) + 2 * far * n) / (1 + far) ** 2
        excess = counts[0] - share * total
        # The variance over permutations of the labels. The constants outweigh rounding errors.
        spread = np.maximum(squares - total**2 / n, 1e-7 * squares + 0.1)
        variance = share * (1 - share) * spread * n / (n - 1)
        # A few rows of the smaller sample make a long tail, which Bennett's bound allows for.
        skew = np.maximum((1 - 2 * share) * excess / variance, 1e-4)
        shrinkage = 2 * ((1 + skew) * np.log1p(skew) - skew) / skew**2
        # Scores fade out with the data, so that no region ends in a cliff or reaches into a void.
        most = np.maximum(total - 1, 0)
        return np.clip(excess * np.sqrt(shrinkage / variance), -most, most)
