"""Taylor polynomials from derivatives in Kronecker order."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats
from dirwidgets.euclidean.matrices import as_order, vector_text
from dirwidgets.inputs.points import as_points
from dirwidgets.inputs.tables import as_table
from dirwidgets.inputs.vectors import frozen
from dirwidgets.threads import slices

_MOST_NUMBERS_AT_ONCE = 2**18


@dataclass(frozen=True, eq=False, repr=False)
class TaylorPolynomial:
    """Σ_j (u ⊗ … ⊗ u)' D^j f / j!, with u = x − `centre`. Call it on points of shape (m, d).

    ``derivatives[j]`` has shape (d**j,) for a scalar function, whose values have shape (m,); and
    shape (p, d**j) for a function with p components, whose values have shape (m, p).
    """

    centre: Floats
    derivatives: tuple[Floats, ...]

    @property
    def order(self) -> int:
        return len(self.derivatives) - 1

    def __call__(self, points: Any) -> Floats:
        offsets = as_points(points, len(self.centre)) - self.centre
        values = np.empty((len(offsets), *self.derivatives[0].shape[:-1]))
        for part in slices(len(offsets), _MOST_NUMBERS_AT_ONCE // self.derivatives[-1].size):
            # Horner's scheme, one index at a time, with the points along the last axis.
            u, terms = np.ascontiguousarray(offsets[part].T), self.derivatives[-1].reshape(-1, 1)
            for j in range(self.order, 0, -1):
                terms = (terms.reshape(-1, len(u), terms.shape[1]) * (u / j)).sum(axis=1)
                terms += self.derivatives[j - 1].reshape(-1, 1)
            values[part] = terms.T.reshape(-1, *values.shape[1:])
        return values

    def __repr__(self) -> str:
        return f"TaylorPolynomial(order {self.order} about {vector_text(self.centre)})"


def taylor_polynomial(
    function: Any, centre: ArrayLike, order: int | None = None
) -> TaylorPolynomial:
    """The Taylor polynomial of a scalar or vector function about a point.

    Parameters
    ----------
    function : density, callable or sequence of arrays
        A `KDE`, a `Normal` or a mixture of them; or ``function(points, j)``, which returns the
        derivatives of order j; or the derivatives themselves at `centre`, from order 0 up. Each
        order is in Kronecker order, and those of a vector function go component by component.
    centre : array_like, shape (d,)
    order : int, optional
        By default 2, or that of the last of the given derivatives.

    Examples
    --------
    exp(x + 2y) about the origin:

    >>> quadratic = taylor_polynomial([1, [1, 2], [1, 2, 2, 4]], [0, 0])
    >>> quadratic([[0.1, 0.1]])
    array([1.345])
    """
    point = np.ravel(as_table(centre, "centre")[0])
    if not len(point):
        raise ValueError("centre is empty. Give the point about which to expand.")
    d, at = len(point), as_points(point, len(point), "centre")
    derive = _differentiator(function)
    if derive is not None:
        highest = as_order(2 if order is None else order, "order", d)
        given = [derive(at, j) for j in range(highest + 1)]
    elif isinstance(function, Iterable) and (given := list(function)):
        if order is not None and as_order(order, "order", d) >= len(given):
            raise ValueError(
                f"order is {order}, but function holds derivatives only up to {len(given) - 1}."
            )
        given = given if order is None else given[: int(order) + 1]
    else:
        raise TypeError(
            "function must be a density with derivatives, a function of (points, order), or a list "
            f"of derivatives from order 0 up, but is {function!r:.60}."
        )
    arrays = [np.array(as_table(each, "function")[0]).ravel() for each in given]
    p = len(arrays[0])
    for j, array in enumerate(arrays):
        if not p or len(array) != p * d**j or not np.isfinite(array).all():
            raise ValueError(
                f"The derivatives of order {j} must be {d**j} finite numbers for each component, "
                f"but are {vector_text(array)}. List them all, in Kronecker order."
            )
    shape = (-1,) if p == 1 else (p, -1)
    return TaylorPolynomial(frozen(point.copy()), tuple(frozen(a.reshape(shape)) for a in arrays))


def _differentiator(function: Any) -> Callable[[Floats, int], Any] | None:
    if all(hasattr(each, "derivative") for each in getattr(function, "components", [None])):
        parts = list(zip(function.components, function.weights, strict=True))
        return lambda at, j: sum(share * each.derivative(at, j) for each, share in parts)
    return getattr(function, "derivative", function if callable(function) else None)
