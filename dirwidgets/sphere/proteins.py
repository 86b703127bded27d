"""The backbone of a protein as directions: pseudo-angles of its Cα atoms."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Flags, Floats, Integers
from dirwidgets.inputs.directions import Directions
from dirwidgets.inputs.notation import Coordinate, Notation
from dirwidgets.inputs.options import as_positive
from dirwidgets.inputs.rows import NanPolicy, Rows
from dirwidgets.inputs.sample import as_sample
from dirwidgets.inputs.tables import as_column, as_labels
from dirwidgets.inputs.vectors import frozen
from dirwidgets.threads import slices, thread_map

_RUNS_AT_ONCE = 2**14

PSEUDO_ANGLES = Notation(
    "pseudo_angles",
    (
        Coordinate("τ", "azimuth", start=-180, period=360),
        Coordinate("θ", "elevation", scale=-1, offset=90),
    ),
)


@dataclass(frozen=True, eq=False, repr=False)
class PseudoAngles:
    """One entry for each run of four bonded Cα atoms.

    Attributes
    ----------
    directions
        (sin θ cos τ, sin θ sin τ, cos θ), in the notation (τ, θ).
    theta, tau
        The angle at the third atom, and the torsion about the middle bond, in degrees.
    length
        The length of the third bond.
    rows
        The row of the third atom. Index other columns with it to match them to the angles.
    """

    directions: Directions
    theta: Floats
    tau: Floats
    length: Floats
    rows: Integers

    def __len__(self) -> int:
        return len(self.rows)

    def __repr__(self) -> str:
        return f"PseudoAngles({len(self):,} angles, median length {np.median(self.length):.3f})"


def pseudo_angles(
    atoms: ArrayLike,
    *,
    chain: ArrayLike | None = None,
    residue: ArrayLike | None = None,
    longest_bond: float = 4.3,
    nan_policy: NanPolicy = "raise",
) -> PseudoAngles:
    """Find the pseudo-angles and pseudo-bond lengths along Cα traces, skipping chain breaks.

    Parameters
    ----------
    atoms : array_like, shape (n, 3)
        Coordinates in Å, in the order of the chain.
    chain, residue : array_like, shape (n,), optional
        Each atom's chain label and residue number. A new label, or a number that does not rise by
        one, is a break.
    longest_bond : float
        Atoms further apart are not bonded. Trans bonds measure 3.8 Å and cis bonds 2.9 Å.
    nan_policy : {"raise", "omit"}
        An omitted atom leaves a break.

    Examples
    --------
    >>> turn = np.radians(100) * np.arange(4)
    >>> helix = np.column_stack([2.3 * np.cos(turn), 2.3 * np.sin(turn), 1.5 * np.arange(4)])
    >>> pseudo_angles(helix).directions
    Directions(1 direction on S²: τ 50.0°, θ 90.4°)
    """
    longest_bond = as_positive(longest_bond, "longest_bond")
    columns: dict[str, Any] = {}
    if chain is not None:
        codes = as_labels(chain, "chain")[0]
        columns["chain"] = np.where(codes < 0, np.nan, codes)
    if residue is not None:
        columns["residue"] = as_column(residue, "residue")
    sample = as_sample(atoms, "atoms", nan_policy=nan_policy, companions=columns)
    if sample.dimension != 3:
        raise ValueError(
            f"atoms must have the three columns x, y and z, but has {sample.dimension}. "
            "Give one row for each Cα atom."
        )
    rows, bonds = sample.rows.numbers(), np.diff(np.ascontiguousarray(sample.points.T))
    lengths = np.sqrt(_dot(bonds, bonds))
    bonded: Flags = (np.diff(rows) == 1) & (lengths > 0) & (lengths <= longest_bond)
    for name, values in sample.companions.items():
        bonded &= np.diff(values) == (name == "residue")
    first = np.flatnonzero(bonded[:-2] & bonded[1:-1] & bonded[2:])
    if not len(first):
        raise ValueError(
            f"atoms has no run of four atoms with bonds of at most {longest_bond:g} Å. Give Cα "
            "atoms in the order of the chain and in Å, or change longest_bond."
        )
    vectors, angles = np.empty((len(first), 3)), np.empty((2, len(first)))

    def fill(part: slice) -> None:
        runs = first[part] + np.arange(3)[:, np.newaxis]
        units = (bonds.take(at, axis=1) / lengths[at] for at in runs)
        vectors[part], angles[:, part] = _turns(*units)

    thread_map(fill, slices(len(first), _RUNS_AT_ONCE))
    directions = Directions(frozen(vectors), PSEUDO_ANGLES, False, Rows(len(vectors)))
    return PseudoAngles(directions, *map(frozen, (*angles, lengths[first + 2], rows[first + 2])))


def _turns(first: Floats, middle: Floats, last: Floats) -> tuple[Floats, Floats]:
    """The directions, and (θ, τ) in degrees, for unit bonds given as columns."""
    before, after = _cross(first, middle), _cross(middle, last)
    sine, cosine = np.sqrt(_dot(after, after)), -_dot(middle, last)
    theta, tau = np.arctan2(sine, cosine), np.arctan2(_dot(first, after), _dot(before, after))
    vectors = np.column_stack([sine * np.cos(tau), sine * np.sin(tau), cosine])
    return vectors, np.degrees([theta, tau])


def _cross(one: Floats, other: Floats) -> Floats:
    return np.array([one[j] * other[k] - one[k] * other[j] for j, k in ((1, 2), (2, 0), (0, 1))])


def _dot(one: Floats, other: Floats) -> Floats:
    return np.einsum("ij,ij->j", one, other)
