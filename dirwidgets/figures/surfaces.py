"""Translucent surfaces on three-dimensional axes, smoothly shaded, as one image.

Matplotlib's own collections make a Python object of each triangle, and shade it flat.
"""

from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.colors import to_rgb
from mpl_toolkits.mplot3d import proj3d
from numpy.typing import NDArray

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.compiled import compiled
from dirwidgets.figures.theme import Theme
from dirwidgets.scenes.model import Surface

_LIGHT = np.array([0.1, -0.7, 0.7])
#: In an image with fewer pixels than this, each is the mean of four samples, to soften outlines.
_FINE_ENOUGH = 2_000_000


class Surfaces(Artist):
    """All the surfaces of a box, so that their triangles are sorted by depth together.

    `stretch` turns the scene's coordinates into those of the box, in which light falls.
    """

    def __init__(self, surfaces: list[Surface], stretch: Floats, theme: Theme) -> None:
        super().__init__()
        starts = np.cumsum([0, *(len(each.positions) for each in surfaces)])[:-1]
        self._corners = np.concatenate([each.positions for each in surfaces])
        self._triangles = np.concatenate(
            [each.triangles + start for each, start in zip(surfaces, starts, strict=True)]
        )
        self._colours = np.concatenate([_lit(each, stretch, theme) for each in surfaces])

    def draw(self, renderer: Any) -> None:
        """Project the surfaces as the axes now stand, at the renderer's resolution."""
        ax: Any = self.axes
        x, y, depth = proj3d.proj_transform(*self._corners.T, ax.get_proj())
        scale = renderer.get_image_magnification()
        places = scale * ax.transData.transform(np.column_stack([x, y]))
        limits = scale * ax.bbox.get_points()
        low, high = np.clip([places.min(axis=0), places.max(axis=0)], *limits)
        low = np.floor(low)
        width, height = np.ceil(high - low).astype(int)
        if not (self.get_visible() and width and height):
            return
        far_first = self._triangles[np.argsort(-depth[self._triangles].sum(axis=1))]
        fineness = 2 if width * height < _FINE_ENOUGH else 1
        samples = np.zeros((fineness * height, fineness * width, 4), dtype=np.float32)
        _paint(fineness * (places - low) - 0.5, self._colours, far_first, samples)
        context = renderer.new_gc()
        renderer.draw_image(context, *(low / scale), _pixels(samples, fineness))
        context.restore()


def _lit(surface: Surface, stretch: Floats, theme: Theme) -> Floats:
    """The colour and opacity of each corner, the colour already multiplied by the opacity."""
    first, second, third = (surface.positions * stretch)[surface.triangles.T]
    faces, corners = np.cross(second - first, third - first), surface.triangles.ravel()
    count = len(surface.positions)
    normals = np.array([np.bincount(corners, each.repeat(3), count) for each in faces.T])
    facing = np.abs(_LIGHT @ normals) / np.maximum(np.linalg.norm(normals, axis=0), 1e-300)
    shaded = np.outer(0.65 + 0.45 * facing, to_rgb(theme.colour(surface.colour))).clip(0, 1)
    return surface.opacity * np.column_stack([shaded, np.ones(count)])


def _pixels(samples: NDArray[np.float32], fineness: int) -> NDArray[np.uint8]:
    steps = range(fineness)
    sums: Any = sum(samples[i::fineness, j::fineness] for i in steps for j in steps)
    opacity = sums[..., 3].copy()
    sums *= 255 / np.maximum(opacity, 1e-9)[..., np.newaxis]
    sums[..., 3] = opacity * (255 / fineness**2)
    return np.rint(sums).astype(np.uint8)


@compiled
def _paint(
    places: Floats, colours: Floats, triangles: Integers, samples: NDArray[np.float32]
) -> None:
    """Lay each triangle over the samples at whole coordinates within it."""
    for a, b, c in triangles:
        x, y = places[a]
        bx, by, cx, cy = places[b, 0] - x, places[b, 1] - y, places[c, 0] - x, places[c, 1] - y
        area = bx * cy - by * cx
        left, right = x + min(0.0, bx, cx), min(x + max(0.0, bx, cx), samples.shape[1] - 1.0)
        below, above = y + min(0.0, by, cy), min(y + max(0.0, by, cy), samples.shape[0] - 1.0)
        for i in range(int(np.ceil(max(below, 0.0))), int(np.floor(above)) + 1):
            for j in range(int(np.ceil(max(left, 0.0))), int(np.floor(right)) + 1):
                u = ((j - x) * cy - (i - y) * cx) / area
                v = ((i - y) * bx - (j - x) * by) / area
                if u >= 0 and v >= 0 and u + v <= 1:
                    for k in range(4):
                        added = (1 - u - v) * colours[a, k] + u * colours[b, k] + v * colours[c, k]
                        samples[i, j, k] = added + (1 - colours[a, 3]) * samples[i, j, k]
