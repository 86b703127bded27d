"""Surfaces in space: where a function crosses a level, and ellipsoids."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.scenes.clouds.axes import Limits, spans
from dirwidgets.scenes.fields import MASSES
from dirwidgets.scenes.model import Surface


def isosurface(values: Floats, limits: Limits, level: float, **style: Any) -> Surface:
    """The surface around the values above `level`, on a grid that spans `limits`."""
    from skimage.measure import marching_cubes

    if not values.min() < level < values.max():
        return Surface(np.empty((0, 3)), np.empty((0, 3), dtype=np.int64), **style)
    # The tracer works in single precision, which densities in extreme units would leave.
    relative = (values - level) / (values.max() - level)
    corners, triangles, _, _ = marching_cubes(relative, 0.0, gradient_direction="ascent")
    steps = spans(limits) / np.subtract(values.shape, 1)
    return Surface(np.array(limits)[:, 0] + corners * steps, triangles.astype(np.int64), **style)


def mass_surfaces(
    values: Floats, limits: Limits, levels: Sequence[float], **style: Any
) -> list[Surface]:
    """The surfaces that enclose each of `MASSES`, the outer one fainter."""
    looks = ({"colour": "orange", "opacity": 0.75}, {"colour": "blue", "opacity": 0.16})
    return [
        isosurface(values, limits, level, legend=f"{mass:.0%} inside", **look | style)
        for mass, level, look in zip(MASSES, levels, looks, strict=False)
    ]


def ellipsoid(centre: Floats, arms: Floats, **style: Any) -> Surface:
    """The ellipsoid whose three semi-axes are the rows of `arms`."""
    corners, triangles = _ball()
    return Surface(centre + corners @ (arms * np.sign(np.linalg.det(arms))), triangles, **style)


@cache
def _ball(rings: int = 17, around: int = 32) -> tuple[Floats, Integers]:
    latitude, longitude = np.meshgrid(
        np.linspace(-np.pi / 2, np.pi / 2, rings),
        2 * np.pi * np.arange(around) / around,
        indexing="ij",
    )
    here = np.arange(rings * around).reshape(rings, around)
    east = np.roll(here, -1, axis=1)
    lower = np.stack([here[1:-1], east[1:-1], east[2:]], axis=-1)
    upper = np.stack([here[:-2], east[1:-1], here[1:-1]], axis=-1)
    triangles = np.concatenate([lower, upper]).reshape(-1, 3)
    return unit_vectors(longitude.ravel(), latitude.ravel()), triangles
