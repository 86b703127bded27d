"""The kernel's ellipse: its arms, its outline, and the matrix that a drag of an arm asks for."""

from itertools import combinations, product

import numpy as np
from scipy.special import chdtri

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.scenes.clouds.axes import Limits, spans
from dirwidgets.scenes.polylines import join_lines

#: The share of a kernel's mass that its drawn outline holds.
KERNEL_MASS = 0.95
#: A drag cannot make one arm longer than this many times the other.
_MOST_STRETCH = 100.0


def outline_radius(dimension: int) -> float:
    """The standard deviations from a kernel's centre to its outline."""
    return float(np.sqrt(chdtri(dimension, 1 - KERNEL_MASS)))


def half_extents(matrix: Floats) -> Floats:
    """How far the outline reaches from its centre along each axis."""
    return outline_radius(len(matrix)) * np.sqrt(np.diag(matrix))


def rings(centres: Floats, arms: Floats, steps: int = 72) -> Floats:
    """About each centre, the ellipse through every pair of arms, as the positions of lines."""
    circle = unit_vectors(np.linspace(0, 2 * np.pi, steps + 1))
    shapes = [circle @ np.array(pair) for pair in combinations(arms, 2)]
    return join_lines((centre + shape for centre in centres for shape in shapes), len(arms))


def emptiest_corner(points: Floats, matrix: Floats, limits: Limits) -> Floats:
    """A place for the kernel that hides few points, as a fraction of each axis."""
    inset = np.clip(half_extents(matrix) / spans(limits) + 0.04, 0.12, 0.5)
    corners = np.array(list(product(*((1 - each, each) for each in inset))))
    corners = corners[1:] if len(inset) == 2 else corners[::-1]  # buttons cover the top right
    places = (points - np.array(limits)[:, 0]) / spans(limits)
    hidden = [(np.abs(places - corner) < 1.3 * inset).all(axis=1).sum() for corner in corners]
    return corners[np.argmin(hidden)]


def with_block(matrix: Floats, columns: list[int], block: Floats) -> Floats:
    """The matrix after the linear map of these columns that turns their block into `block`.

    Merely writing the block in could leave a matrix that is not positive definite.
    """
    inside = np.ix_(columns, columns)
    change = np.eye(len(matrix))
    change[inside] = np.linalg.cholesky(block) @ np.linalg.inv(np.linalg.cholesky(matrix[inside]))
    changed = change @ matrix @ change.T
    return (changed + changed.T) / 2


class Grip:
    """Holds a kernel by arms that are at right angles on the screen, whose scale `units` gives.

    It remembers which way they pointed, so that they neither swap nor flip under the pointer when
    the ellipse passes through a circle. At first they point along the signs of `facing`.
    """

    def __init__(self, units: Floats, facing: Floats) -> None:
        self.units = units
        self._directions = np.diag(np.where(facing < 0, -1.0, 1.0))

    def arms(self, matrix: Floats) -> Floats:
        """The semi-axes of the kernel's outline, one to a row."""
        turned = self._turned(matrix)
        sizes = np.sqrt(np.diag(turned))
        if not np.allclose(turned / np.outer(sizes, sizes), np.eye(len(matrix)), rtol=0, atol=1e-7):
            turn = np.linalg.eigh(turned)[1].T
            if len(turn) == 2 and abs(turn[0, 0]) < abs(turn[0, 1]):
                turn = turn[::-1]
            self._directions = np.copysign(1, np.diag(turn))[:, None] * turn @ self._directions
            sizes = np.sqrt(np.abs(np.diag(self._turned(matrix))))
        return outline_radius(len(matrix)) * sizes[:, None] * self._directions * self.units

    def pulled(self, matrix: Floats, index: int, offset: Floats, shortest: float) -> Floats:
        """The matrix whose arm `index` ends at `offset`; the other arm turns and keeps its length.

        `shortest` is the least length of an arm, in `units`.
        """
        lengths = np.linalg.norm(self.arms(matrix) / self.units, axis=1)
        arm = offset / self.units
        length = float(np.linalg.norm(arm))
        if len(matrix) == 2:
            if length > 0:
                along = arm / length
                across = np.array([-along[1], along[0]]) * np.sign(np.linalg.det(self._directions))
                self._directions = np.array([along, across] if index == 0 else [-across, along])
            other = lengths[1 - index]
            length = float(np.clip(length, other / _MOST_STRETCH, other * _MOST_STRETCH))
        lengths[index] = max(length, shortest)
        arms = lengths[:, None] * self._directions * self.units / outline_radius(len(matrix))
        return arms.T @ arms

    def _turned(self, matrix: Floats) -> Floats:
        directions = self._directions / self.units
        return directions @ matrix @ directions.T
