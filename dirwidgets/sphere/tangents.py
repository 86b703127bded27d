"""Orthonormal bases of the sphere's tangent spaces."""

import numpy as np

from dirwidgets._types import Floats


def tangent_frames(points: Floats) -> Floats:
    """A basis at each of m unit vectors, with shape (q, q + 1, m).

    It is the image of all axes but the last under the reflection that takes the last to ∓x.
    """
    mirror = points.T.copy()
    mirror[-1] += np.copysign(1, mirror[-1])
    axes = np.eye(len(mirror) - 1, len(mirror))[..., np.newaxis]
    return axes - (mirror[:-1] / np.abs(mirror[-1]))[:, np.newaxis] * mirror


def tangent_basis(point: Floats) -> Floats:
    """The basis at one unit vector, as columns."""
    return np.ascontiguousarray(tangent_frames(point[np.newaxis])[..., 0].T)
