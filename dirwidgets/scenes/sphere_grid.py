"""Where the values of a sphere's field lie, and reading the field between them."""

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.scenes.model import SphereField


def facing(centre: ArrayLike) -> Floats:
    """The rows right, up and centre of a view of `centre` from outside, with +z upwards."""
    x, y, z = np.asarray(centre, dtype=float)
    azimuth, elevation = np.arctan2(y, x), np.arctan2(z, np.hypot(x, y))
    return unit_vectors(
        [azimuth + np.pi / 2, azimuth, azimuth], [0.0, elevation + np.pi / 2, elevation]
    )


def patch_points(frame: Floats, reach: float, size: int) -> Floats:
    """The places of a patch's values, with shape (size, size, 3). Corners fold onto the rim."""
    steps = np.linspace(-reach, reach, size)
    right, up = np.meshgrid(steps, steps, indexing="ij")
    square = right**2 + up**2
    local = np.stack([right, up, np.sqrt(np.maximum(1 - square, 0))], axis=-1)
    return local / np.sqrt(np.maximum(square, 1))[..., None] @ frame


def field_at(field: SphereField, points: Floats) -> Floats:
    """The field at unit vectors of any leading shape, from its patch where that reaches."""
    log = field.scale is not None and field.scale.log
    values = np.empty(points.shape[:-1])
    coarse = np.ones(values.shape, dtype=bool)
    if (patch := field.patch) is not None:
        right, up, depth = np.moveaxis(points @ patch.frame.T, -1, 0)
        fine = (depth > 0) & (np.maximum(np.abs(right), np.abs(up)) <= patch.reach)
        per_unit = (len(patch.values) - 1) / (2 * patch.reach)
        row, column = ((part[fine] + patch.reach) * per_unit for part in (right, up))
        values[fine] = _interpolate(patch.values, row, column, log)
        coarse = ~fine
    # Single precision is far finer than any grid, and makes the angles several times quicker.
    x, y, z = (points[..., axis][coarse].astype(np.float32) for axis in range(3))
    rows, columns = field.values.shape
    row = np.arctan2(np.sqrt(x * x + y * y), z) * (rows / np.pi) + 0.5
    column = np.arctan2(y, x) * (columns / (2 * np.pi))
    column[column < 0] += columns
    values[coarse] = _interpolate(_closed(field.values), row, column, log)
    return values


def _closed(values: Floats) -> Floats:
    """A grid continued by a row over each pole and a column over the seam."""
    beyond = np.roll(values[[0, -1]], values.shape[1] // 2, axis=1)
    padded = np.vstack([beyond[:1], values, beyond[1:]])
    return np.hstack([padded, padded[:, :1]])


def _interpolate(table: Floats, row: Floats, column: Floats, log: bool) -> Floats:
    """Bilinear interpolation; of logarithms on a log scale, which keeps a kernel's tail round."""
    height, width = table.shape
    flat = (np.log(np.maximum(table, 1e-300)) if log else table).ravel()
    i = np.minimum(row.astype(np.intp), height - 2)
    j = np.minimum(column.astype(np.intp), width - 2)
    down, along, corner = row - i, column - j, i * width + j
    first, second = flat.take(corner), flat[width:].take(corner)
    first += along * (flat[1:].take(corner) - first)
    second += along * (flat[width + 1 :].take(corner) - second)
    first += down * (second - first)
    return np.exp(first) if log else first
