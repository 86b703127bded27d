"""The parametric model under test: its residuals, and how much each row pulls its own fit."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from scipy.linalg import svd

from dirwidgets._types import Floats, Integers
from dirwidgets.inputs.options import as_choice
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.inputs.tables import as_column, as_table, is_sparse

#: Takes unit vectors and responses. Returns fitted values, or a function that predicts them.
Fitter: TypeAlias = Callable[[Any, Floats], Any]

#: Rows that determine this much of their own fit leave no residual to resample.
_FULL_LEVERAGE = 1 - 1e-8
_MOST_DESIGN_ENTRIES = 250_000_000
_LEVERAGE_PROBES = 64


@dataclass(frozen=True, eq=False)
class LinearNull:
    """Least squares on a design whose columns span those of the orthonormal `basis`."""

    basis: Floats

    @classmethod
    def on(cls, design: Any) -> "LinearNull":
        """For a dense or sparse design of any rank, whatever the units of its columns."""
        n, k = design.shape
        if k * (max(n, k) if is_sparse(design) else n) > _MOST_DESIGN_ENTRIES:
            raise ValueError(
                f"model has {k:,} columns for {n:,} rows, which is too large to refit. "
                "Pass a design matrix with fewer columns."
            )
        if is_sparse(design):
            from scipy.sparse import csr_array

            design = csr_array(design)
            largest = abs(design).max(axis=0).toarray()
            design = design * (1 / np.where(largest > 0, largest, 1))
            powers, axes = np.linalg.eigh((design.T @ design).toarray())
            spanning = powers > 1e-12 * powers[-1]
            basis = design @ (axes[:, spanning] / np.sqrt(powers[spanning]))
        else:
            largest = np.abs(design).max(axis=0)
            basis, sizes, _ = svd(design / np.where(largest > 0, largest, 1), full_matrices=False)
            basis = basis[:, sizes > 1e-13 * sizes[0]]
        if basis.shape[1] >= n:
            raise ValueError(
                f"model has as many free coefficients as there are rows ({n:,}), so it fits any "
                "response exactly. Choose a model with fewer coefficients."
            )
        return cls(np.ascontiguousarray(basis))

    def residuals(self, y: Floats) -> Floats:
        """What the fit leaves. A second pass removes the rounding error of the first."""
        for _ in range(2):
            y = y - self.basis @ (y @ self.basis)
        return y

    def inflated(self, residuals: Floats, groups: Integers) -> Floats:
        """(I − P_gg)^(−1/2) e_g for each group g, which restores the errors' variance.

        For a group of one that is e/√(1 − P_ii) (Bell & McCaffrey 2002).
        """
        sizes = np.bincount(groups)
        order = np.argsort(groups, kind="stable")
        inflated = residuals * _inflation(np.vecdot(self.basis, self.basis))
        for size in np.unique(sizes[sizes > 1]):
            rows = order[sizes[groups[order]] == size].reshape(-1, size)
            axes, pulls, _ = np.linalg.svd(self.basis[rows], full_matrices=False)
            extra = np.einsum("gik,gi->gk", axes, residuals[rows]) * (_inflation(pulls**2) - 1)
            inflated[rows] = residuals[rows] + np.einsum("gik,gk->gi", axes, extra)
        return inflated


@dataclass(frozen=True, eq=False)
class FittedNull:
    """A model that the user's function fits to the unit vectors `points`."""

    fitter: Fitter
    points: Any

    def residuals(self, y: Floats) -> Floats:
        """What the fit leaves."""
        fitted = self.fitter(self.points, y.copy())
        fitted = fitted(self.points) if callable(fitted) else fitted
        fitted = as_column(fitted, "model's result")
        if len(fitted) not in (1, len(y)):
            raise ValueError(
                f"model returned {len(fitted):,} values for {len(y):,} rows. "
                "Return the fitted value of each row, not the coefficients."
            )
        if not np.isfinite(fitted).all():
            raise ValueError(
                "model returned NaN or infinite fitted values, for the data or for a resample. "
                "Make it fit any real responses: resampled ones can leave the range of y."
            )
        return y - fitted

    def inflated(self, y: Floats, residuals: Floats, rng: np.random.Generator) -> Floats:
        """e/√(1 − P_ii), with each leverage measured as the share of noise that the fit absorbs."""
        fitted, size = y - residuals, np.abs(residuals).mean()
        if size == 0:
            return residuals
        absorbed, left = np.zeros((2, len(y)))
        for _ in range(_LEVERAGE_PROBES):
            noise = rng.choice([-1.0, 1.0], len(y))
            remainder = self.residuals(fitted + size * noise) / size
            absorbed += (noise - remainder) ** 2
            left += remainder**2
        return residuals * _inflation(absorbed / (absorbed + left))


def as_design(model: Any) -> Any:
    """A design matrix, dense or sparse; a single column may be one-dimensional."""
    design = model.tocsr().astype(np.float64) if is_sparse(model) else as_table(model, "model")[0]
    design = design.reshape(-1, 1) if design.ndim == 1 else design
    if design.ndim != 2 or design.shape[1] == 0:
        raise ValueError(
            "model must be 'constant', 'linear', a function, or a design matrix with a row for "
            f"each observation, but has shape {design.shape}."
        )
    return design


def null_model(model: Any, sample: DirectionalSample) -> LinearNull | FittedNull:
    """The model that a name or a function stands for, or that of the sample's design matrix."""
    points, ones = sample.points, np.ones((len(sample), 1))
    if callable(model):
        return FittedNull(model, points.copy() if is_sparse(points) else points)
    if not isinstance(model, str):
        return LinearNull.on(sample.companions["model"])
    if as_choice(model, "model", ("constant", "linear")) == "constant":
        return LinearNull(ones / np.sqrt(len(ones)))
    if sample.axial:
        raise ValueError(
            "model='linear' changes sign with x, but x holds axes, which have none. Pass a design "
            "matrix of even functions, such as the products of pairs of coordinates."
        )
    if not is_sparse(points):
        return LinearNull.on(np.hstack([ones, points]))
    from scipy.sparse import hstack

    return LinearNull.on(hstack([ones, points], format="csr"))


def describe_null(model: Any, null: LinearNull | FittedNull) -> str:
    """Words such as "constant model"."""
    if isinstance(model, str):
        return f"{model.lower()} model"
    if isinstance(null, FittedNull):
        return "user-fitted model"
    rank = null.basis.shape[1]
    return f"model with {rank:,} coefficient{'s' * (rank != 1)}"


def _inflation(leverage: Floats) -> Floats:
    return np.where(leverage < _FULL_LEVERAGE, 1 - leverage, np.inf) ** -0.5
