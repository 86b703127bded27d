"""The rotasymmetrizer, which spreads a density's mass evenly along the parallels of an axis."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.directions import Directions
from dirwidgets.inputs.points import as_direction
from dirwidgets.sphere.kde import DirectionalKDE
from dirwidgets.sphere.kernels import VMF
from dirwidgets.sphere.symmetry.averaging import Averaged, FunctionDensity
from dirwidgets.sphere.symmetry.density import RotasymmetricDensity
from dirwidgets.sphere.symmetry.frame import ON_AXIS, colatitudes
from dirwidgets.sphere.symmetry.kde import RotasymmetricKDE
from dirwidgets.sphere.symmetry.profiles import Blend, Profile, RingSum
from dirwidgets.sphere.symmetry.rings import Ring
from dirwidgets.sphere.symmetry.zones import Zones
from dirwidgets.sphere.vmf import VonMisesFisher


def rotasymmetrize(density: Any, axis: Any) -> RotasymmetricDensity:
    """Replace a density at each point by its mean over the parallel through that point.

    The result is a density, and equals the original exactly when that is symmetric about the axis.
    On the circle it is the mean of the density and its mirror image.

    Parameters
    ----------
    density
        A `VonMisesFisher`, a `Mixture` or a `DirectionalKDE`, which are done exactly; a KDE gives
        the `RotasymmetricKDE` of the same bandwidth. Or any function that takes rows of unit
        vectors and returns one value for each, which is averaged by quadrature.
    axis : Directions or vector
        Its sign and its length do not matter.

    Examples
    --------
    >>> tilted = VonMisesFisher(Directions.from_lonlat(0, 30), 50)
    >>> ring = rotasymmetrize(tilted, Directions.from_lonlat(0, 90))
    >>> ring
    RotasymmetricDensity(VonMisesFisher on S², axis lon 0.0°, lat 90.0°)
    >>> ring.pdf(Directions.from_lonlat([0, 120, 240], [30, 30, 30])).round(4)
    array([0.5202, 0.5202, 0.5202])
    """
    if isinstance(density, DirectionalKDE):
        return RotasymmetricKDE.of(density, as_direction(axis, density.q, "axis"))
    if isinstance(density, RotasymmetricDensity):
        pole = as_direction(axis, density.q, "axis")
        if np.sin(colatitudes(pole[np.newaxis], density.axis_vector)[0]) < ON_AXIS:
            return rotasymmetrize(density.source, axis)
        like = density.axis
        profile: Profile = Averaged(density.pdf, pole, density.width)
    elif is_vmf_mixture(density):
        parts, shares = vmf_components(density)
        pole, like = as_direction(axis, parts[0].q, "axis"), parts[0].mean
        profile = _vmf_profile(parts, shares, pole)
    else:
        density, pole = _as_function(density), as_direction(axis, None, "axis")
        like, profile = Directions.from_vectors(pole), Averaged(density.pdf, pole)
    if isinstance(axis, Directions) and not like.notation.coordinates:
        like = axis
    return RotasymmetricDensity(density, like.like(pole), profile)


def is_vmf_mixture(density: Any) -> bool:
    """Whether this is a vMF density, or a mixture of them."""
    return isinstance(density, VonMisesFisher) or getattr(density, "directional", False)


def vmf_components(density: Any) -> tuple[Sequence[VonMisesFisher], Floats]:
    """The components and weights of a vMF density or of a mixture of them."""
    if isinstance(density, VonMisesFisher):
        return [density], np.ones(1)
    if not is_vmf_mixture(density):
        raise TypeError(
            "density must be a VonMisesFisher or a Mixture of them, but is a "
            f"{type(density).__name__}. The exact series is known for those alone."
        )
    return density.components, density.weights


def _vmf_profile(parts: Sequence[VonMisesFisher], shares: Floats, axis: Floats) -> Profile:
    """Components of equal concentration are rings of one kernel, so they share one sum."""
    angles = colatitudes(np.array([part.mean_vector for part in parts]), axis)
    kappas = np.array([max(part.kappa, 1e-30) for part in parts])
    groups = [(kappas == kappa) & (shares > 0) for kappa in np.unique(kappas[shares > 0])]
    sums = [
        RingSum(
            Zones(angles[group], shares[group] / shares[group].sum()),
            Ring(VMF, len(axis) - 1, float(kappas[group][0]) ** -0.5),
        )
        for group in groups
    ]
    return Blend(sums, np.array([shares[group].sum() for group in groups]))


def _as_function(density: Any) -> FunctionDensity:
    if isinstance(density, FunctionDensity):
        return density
    function = getattr(density, "pdf", density)
    if not callable(function) or type(density).__module__.startswith("dirwidgets"):
        raise TypeError(
            "density must be a density on a sphere or a function of unit vectors, but is a "
            f"{type(density).__name__}. For a sample of directions, use RotasymmetricKDE(x)."
        )
    return FunctionDensity(function)
