"""Covariance and bandwidth matrices, and the sizes of what is computed from them."""

from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.options import as_count, as_positive
from dirwidgets.inputs.tables import as_table
from dirwidgets.inputs.vectors import frozen

#: The most numbers that one result may hold: 1 GB.
MOST_NUMBERS = 2**27
#: Below this eigenvalue, a correlation matrix is singular as far as floats can tell.
SINGULAR = 1e-12

_MOST_ORDER = 32
_LEAST_VARIANCE, _GREATEST_VARIANCE = 1e-300, 1e300


def as_bandwidth(value: Any, d: int, name: str = "bandwidth") -> Floats:
    """A read-only d × d matrix H, from a matrix or from a number h that stands for h²I."""
    if value is None or np.isscalar(value) or getattr(value, "ndim", None) == 0:
        h = as_positive(value, name)
        if not _LEAST_VARIANCE <= h * h <= _GREATEST_VARIANCE:
            raise ValueError(
                f"{name} must lie between 1e-150 and 1e150, but is {h:g}. "
                "Rescale data of extreme size."
            )
        return frozen(h * h * np.eye(d))
    return as_covariance(value, d, name)


def as_covariance(value: Any, d: int, name: str) -> Floats:
    """A read-only copy of a symmetric positive definite d × d matrix."""
    matrix = np.asarray(as_table(value, name)[0])
    if matrix.shape != (d, d):
        remedy = "Give one row and one column for each coordinate."
        if matrix.shape == (d,):
            remedy = "For a standard deviation h along each axis, pass np.diag(h**2)."
        raise ValueError(
            f"{name} must be a {d} × {d} matrix, but has shape {matrix.shape}. {remedy}"
        )
    variances = matrix.diagonal()
    if not np.isfinite(matrix).all():
        raise ValueError(f"{name} must be finite, but holds NaN or infinity. Check its entries.")
    if variances.min() < _LEAST_VARIANCE or variances.max() > _GREATEST_VARIANCE:
        raise ValueError(
            f"{name} must be positive definite, with a diagonal between 1e-300 and 1e300, but its "
            f"diagonal is {variances}. Give positive variances, and rescale data of extreme size."
        )
    scaled = correlations(matrix)
    skew = abs(scaled - scaled.T)
    if skew.max() > 1e-6:
        i, j = np.unravel_index(skew.argmax(), skew.shape)
        raise ValueError(
            f"{name} must be symmetric, but has {matrix[i, j]:g} at [{i}, {j}] and "
            f"{matrix[j, i]:g} at [{j}, {i}]. Give a covariance matrix, not a square root of one."
        )
    if (least := np.linalg.eigvalsh(scaled)[0]) < SINGULAR / 100:
        raise ValueError(
            f"{name} must be positive definite, but the correlations that it implies have the "
            f"eigenvalue {least:.3g}. Make the entries off its diagonal smaller in size."
        )
    return frozen((matrix + matrix.T) / 2)


def as_order(value: Any, name: str, d: int, places: int = 1) -> int:
    """An order of derivatives, whose d**order values at so many places fit in memory."""
    order = as_count(value, name, least=0, most=_MOST_ORDER)
    if order and max(places, 1) * d**order > MOST_NUMBERS:
        raise ValueError(
            f"{name} is {order}, which makes {d**order:,} derivatives at each of {places:,} "
            f"points, above the limit of {MOST_NUMBERS:,} numbers. Ask for a lower order or "
            "fewer points."
        )
    return order


def as_columns(columns: Any, d: int, names: tuple[str, ...] | None = None) -> list[int]:
    """The numbers of some different columns, from one or several numbers or names."""
    listed = [columns] if np.isscalar(columns) else list(columns)
    known: dict[Any, int] = {key: at for at, key in [*enumerate(range(d)), *enumerate(names or ())]}
    chosen = [known.get(column, -1) for column in listed]
    if not chosen or min(chosen) < 0 or len(set(chosen)) < len(chosen):
        choices = f"numbers below {d}" + (f" or names from {list(names)}" if names else "")
        raise ValueError(f"columns must be different {choices}, but is {listed}.")
    return chosen


def lower_root(cov: Floats) -> Floats:
    """The lower triangular L with L L' = cov."""
    return np.asarray(np.linalg.cholesky(cov), dtype=np.float64)


def correlations(cov: Floats) -> Floats:
    """The matrix scaled to a unit diagonal."""
    spreads = np.sqrt(cov.diagonal())
    return cov / spreads / spreads[:, np.newaxis]


def greatest_ratio(cov: Floats, other: Floats) -> float:
    """The most by which the variance under `cov` exceeds that under `other`, in any direction."""
    spreads = np.sqrt(other.diagonal())
    scaled = cov / spreads / spreads[:, np.newaxis]
    return float(np.linalg.eigvals(np.linalg.solve(correlations(other), scaled)).real.max())


def at_least(cov: Floats, floor: Floats) -> Floats:
    """`cov`, widened in just those directions in which it is narrower than `floor`."""
    if not floor.any():
        return cov
    root = np.linalg.cholesky(cov)
    ratios, turn = np.linalg.eigh(np.linalg.solve(root, np.linalg.solve(root, floor).T))
    added = root @ turn * np.sqrt(np.maximum(ratios - 1, 0))
    return cov + added @ added.T


def from_log(values: Floats, log_factor: float) -> Floats:
    """values · exp(log_factor), unless that is too large for a float."""
    with np.errstate(over="ignore", invalid="ignore"):
        half = np.exp(log_factor / 2)
        scaled = values * half**2 if abs(log_factor) < 700 else values * half * half
    if log_factor > 0 and not np.isfinite(scaled).all():
        raise OverflowError(
            f"The kernel's peak is exp({log_factor:.0f}), so the result is beyond the range of "
            "floats. Use logpdf, or rescale the data."
        )
    return scaled


def matrix_text(matrix: Floats) -> str:
    """A small matrix in one line, to three digits; of a larger one, its size."""
    if len(matrix) > 3:
        return f"{len(matrix)} × {len(matrix)} matrix"
    return f"[{', '.join(map(vector_text, matrix))}]"


def vector_text(vector: Floats) -> str:
    """The first few entries, to three digits or to the nearest whole number."""
    shown = [f"{x:.0f}" if 100 <= abs(x) < 1e6 else f"{x + 0.0:.3g}" for x in vector[:6]]
    shown += ["…"] * (len(vector) > 6)
    return f"[{', '.join(shown)}]"
