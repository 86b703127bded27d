"""Newton's method over positive definite matrices."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from dirwidgets._types import Floats

_MOST_STEPS = 100
_LONGEST_STEP = 1.5
#: After a step this short, quadratic convergence leaves an error near its square.
_LAST_STEP = 2e-5
#: A step this short may change the value by less than its rounding error, so it is just taken.
_TRUSTED_STEP = 3e-3


@dataclass(frozen=True)
class Expansion:
    """A function of a symmetric matrix, with its gradient (d, d) and Hessian (d, d, d, d)."""

    value: float
    gradient: Floats
    hessian: Floats

    def __add__(self, other: "Expansion") -> "Expansion":
        return Expansion(
            self.value + other.value, self.gradient + other.gradient, self.hessian + other.hessian
        )

    def __rmul__(self, factor: float) -> "Expansion":
        return Expansion(factor * self.value, factor * self.gradient, factor * self.hessian)


Criterion = Callable[[Floats], Expansion]


def minimise(
    criterion: Criterion,
    start: Floats,
    *,
    diagonal: bool = False,
    abandon: Callable[[Floats], bool] = lambda _: False,
) -> Floats:
    """The local minimum reached from `start`, or the first matrix at which to `abandon` it.

    Each step goes from R R' to R exp(M) R' with M symmetric. That keeps it positive definite
    and makes the path the same in any units, of the matrix and of the criterion.
    """
    basis = _symmetric_basis(len(start), diagonal)
    matrix = np.diag(start.diagonal()) if diagonal else start
    here = criterion(matrix)
    for _ in range(_MOST_STEPS):
        root = np.linalg.cholesky(matrix)
        moves = (root @ basis @ root.T).reshape(len(basis), -1)
        slopes = moves @ here.gradient.ravel()
        bending = (root.T @ here.gradient @ root @ basis).reshape(len(basis), -1)
        curvature = moves @ here.hessian.reshape(moves.shape[1], -1) @ moves.T
        curvatures, axes = np.linalg.eigh(curvature + bending @ basis.reshape(len(basis), -1).T)
        least = max(1e-8 * abs(curvatures).max(), 1e-300)
        step = -axes @ (slopes @ axes / np.maximum(abs(curvatures), least))
        logs, turn = np.linalg.eigh((step @ basis.reshape(len(basis), -1)).reshape(matrix.shape))
        logs *= _LONGEST_STEP / max(abs(logs).max(), _LONGEST_STEP)
        while True:
            moved = root @ turn * np.exp(logs / 2)
            matrix, length = moved @ moved.T, abs(logs).max()
            if length < _LAST_STEP or abandon(matrix):
                return matrix
            there = criterion(matrix)
            if there.value <= here.value or length < _TRUSTED_STEP:
                break
            logs /= 3
        here = there
    return matrix


@cache
def _symmetric_basis(d: int, diagonal: bool) -> Floats:
    """Orthonormal symmetric matrices, shape (count, d, d)."""
    rows, columns = np.diag_indices(d) if diagonal else np.triu_indices(d)
    basis, each = np.zeros((len(rows), d, d)), np.arange(len(rows))
    basis[each, rows, columns] = basis[each, columns, rows] = np.where(rows == columns, 1, 0.5**0.5)
    return basis
