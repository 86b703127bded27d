"""An estimate's shape and peaks on the lattice around its sample."""

from dataclasses import dataclass
from functools import cached_property

from dirwidgets._types import Floats, Integers
from dirwidgets.euclidean.kde import KDE
from dirwidgets.euclidean.mean_shift import climb
from dirwidgets.euclidean.modal.curvature import Shape
from dirwidgets.euclidean.modal.lattice import Lattice
from dirwidgets.euclidean.modal.peaks import Peaks


@dataclass(frozen=True, eq=False)
class Survey:
    """All that depends on the bandwidth but not on the level, worked out when first needed."""

    kde: KDE

    @cached_property
    def lattice(self) -> Lattice:
        """The nodes."""
        return Lattice.around(self.kde.data, self.kde.sums.kernel)

    @cached_property
    def pairs(self) -> Integers:
        """The pairs of neighbouring nodes."""
        return self.lattice.neighbours()

    @cached_property
    def shape(self) -> Shape:
        """The local count and its derivatives at each node."""
        return Shape.at(self.kde, self.lattice.points())

    @cached_property
    def peaks(self) -> Peaks:
        """The local maxima among the nodes."""
        return Peaks.on(self.lattice, self.pairs, self.shape)

    def summits(self, nodes: Integers) -> Floats:
        """The estimate's own local maxima, reached by going uphill from these nodes."""
        ends, _, paths = climb(self.kde.sums, self.lattice.nodes[nodes], 1e-6)
        return self.lattice.kernel.restored(ends[paths])
