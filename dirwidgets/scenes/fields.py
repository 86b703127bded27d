"""A density on S² as a field: a quick draft, a finer grid, and a patch for the part in sight."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.scenes.model import ColourScale, Contour, Patch, SphereField, SphereWindow
from dirwidgets.scenes.sphere_grid import facing, grid_points, patch_points, unit_vectors

MASSES = (0.5, 0.95)
#: The narrowest kernel that a draft of the whole sphere shows as it is, in radians.
DRAFT_WIDTH = 0.03
_DRAFT_ROWS, _FINE_ROWS = 256, 640
_DRAFT_PATCH, _FINE_PATCH = 96, 400
#: A picture is smooth with this many steps to a kernel's width, and misses nothing with one.
_STEPS_PER_WIDTH = 4

_grid_points = lru_cache(maxsize=2)(grid_points)


def grid_rows(width: float, *, refined: bool = False) -> int:
    """The rows of a grid on which features `width` radians wide look smooth, as far as allowed."""
    wanted = 32 * np.ceil(_STEPS_PER_WIDTH * np.pi / width / 32)
    return int(np.clip(wanted, 128, _FINE_ROWS if refined and width < DRAFT_WIDTH else _DRAFT_ROWS))


def patch_size(window: SphereWindow, width: float, *, refined: bool) -> int:
    """The steps across a patch on which features `width` radians wide look smooth."""
    wanted = 2 * np.sin(window.radius) / width * 2 * _STEPS_PER_WIDTH
    return int(np.clip(wanted, 64, _FINE_PATCH if refined else _DRAFT_PATCH))


def needs_patch(window: SphereWindow, width: float, rows: int) -> bool:
    """Whether a grid of `rows` would look coarse in the window."""
    step = np.pi / rows
    return bool(step > width / (2 * _STEPS_PER_WIDTH) and step > window.radius / 100)


def window_patch(function: Callable[[Floats], Floats], window: SphereWindow, size: int) -> Patch:
    """A function of unit vectors, evaluated over the window."""
    frame, reach = facing(window.centre), float(np.sin(min(window.radius, np.pi / 2)))
    values = function(patch_points(frame, reach, size).reshape(-1, 3))
    return Patch(values.reshape(size, size), frame, reach)


def feature_width(density: Any) -> float:
    """How narrow a density's features may be, in radians."""
    if hasattr(density, "components"):
        return min(map(feature_width, density.components))
    if hasattr(density, "h"):
        return density.h
    return max(density.kappa, 1.0) ** -0.5 if hasattr(density, "kappa") else DRAFT_WIDTH


def first_highest(values: Floats) -> int:
    """The flat index of the highest value; of the first, if rounding alone tells several apart."""
    return int(np.argmax(values >= values.max() * (1 - 1e-6)))


def density_scale(
    peak: float, *, log: bool = False, colormap: Any = None, floor: float = 0
) -> ColourScale:
    """The colours for a density. A log scale starts at `floor`, or four powers of ten down."""
    peak = max(peak, 2 / (4 * np.pi))  # so that a flat density is not all in the strongest colour
    low = (floor if 0 < floor < peak else 1e-4 * peak) if log else 0.0
    colormap = "sequential" if colormap is None else colormap
    return ColourScale(low, peak, label="density per steradian", log=log, colormap=colormap)


def mass_contours(levels: Sequence[float]) -> list[Contour]:
    """The contours at the heights that enclose each of `MASSES`."""
    return [
        Contour(level, legend=f"{mass:.0%} inside", dashed=mass > 0.5)
        for mass, level in zip(MASSES, levels, strict=False)
    ]


def mass_levels(values: Floats, masses: Floats) -> list[float]:
    """The heights above which lie each of `MASSES`, given the mass of each value's cell.

    A flat density has none.
    """
    if values.min() > 0.99 * values.max():
        return []
    # Neighbouring floats have neighbouring bits, so dropping some gives 128 bins to a doubling.
    bins = np.abs(values).astype(np.float32).ravel().view(np.int32) >> 16
    top = int(bins.max())
    above = np.cumsum(np.bincount(top - bins, masses.ravel()))
    edges = (np.arange(top, top - len(above), -1, dtype=np.int32) << 16).view(np.float32)
    return np.interp(MASSES, above, edges).tolist()


@dataclass(frozen=True, eq=False)
class Sketch:
    """The values of a density to draw, with its highest value and the heights of its contours."""

    values: Floats
    patch: Patch | None
    peak: float
    levels: Sequence[float]
    draft: bool

    def field(self, scale: ColourScale | None, *, contours: bool = True) -> SphereField:
        """The layer, coloured on `scale`."""
        lines = mass_contours(self.levels) if contours else []
        return SphereField(self.values, scale, contours=lines, patch=self.patch)


class Sketcher:
    """Draws one density, and keeps what it has worked out for the next frame.

    `density` has ``pdf``. If it has a bandwidth `h`, it also has ``with_bandwidth`` and ``grid``;
    `width`, in radians, overrides its `feature_width`. A kernel narrower than a grid's
    step could fall between the points, so each grid is drawn with a kernel at least a step wide.
    """

    def __init__(self, density: Any, width: float | None = None) -> None:
        self.density = density
        self._smooths = hasattr(density, "with_bandwidth")
        self.width = width or feature_width(density)
        self._grids: dict[int, Sketch] = {}
        self._zoomed: tuple[SphereWindow, Sketch] | None = None

    def sketch(self, window: SphereWindow | None = None, *, refined: bool = False) -> Sketch:
        """The density as it looks in the window, or on the whole sphere."""
        if window is not None and self._zoomed is not None:
            seen, sketch = self._zoomed
            if seen == window and not (refined and sketch.draft):
                return sketch
        fine = grid_rows(self.width, refined=True)
        if window is None or not needs_patch(window, self.width, fine):
            return self._grid(fine if refined or fine in self._grids else grid_rows(self.width))
        whole = self._grid(fine if fine in self._grids else grid_rows(self.width))
        self._zoomed = window, self._close_up(whole, window, refined)
        return self._zoomed[1]

    def summit(self, window: SphereWindow | None = None) -> tuple[Floats, float]:
        """The place and height of the highest peak in the finished picture."""
        sketch = self.sketch(window, refined=True)
        row, column = np.unravel_index(first_highest(sketch.values), sketch.values.shape)
        reach = np.pi / len(sketch.values)
        place = unit_vectors(column * reach, np.pi / 2 - (row + 0.5) * reach)
        if (patch := sketch.patch) is not None and patch.values.max() >= sketch.values.max():
            size = len(patch.values)
            places = patch_points(patch.frame, patch.reach, size).reshape(-1, 3)
            place, reach = places[first_highest(patch.values)], 2 * patch.reach / size
        while True:
            places = patch_points(facing(place), reach, 7).reshape(-1, 3)
            heights = self._no_narrower(reach / 3).pdf(places)
            place, reach = places[np.argmax(heights)], reach / 3
            if reach < min(self.width / 300, 1e-4):
                return place, float(heights.max())

    def _grid(self, rows: int) -> Sketch:
        if rows not in self._grids:
            draft = rows < grid_rows(self.width, refined=True)
            if self._smooths:
                values = self._no_narrower(DRAFT_WIDTH if draft else np.pi / rows).grid(rows).values
            else:
                values = self.density.pdf(_grid_points(rows).reshape(-1, 3)).reshape(rows, -1)
            areas = np.sin(np.pi * (np.arange(rows) + 0.5) / rows) * (np.pi / rows) ** 2
            levels = mass_levels(values, values * areas[:, np.newaxis])
            self._grids[rows] = Sketch(values, None, float(values.max()), levels, draft)
        return self._grids[rows]

    def _close_up(self, whole: Sketch, window: SphereWindow, refined: bool) -> Sketch:
        size = patch_size(window, self.width, refined=refined)
        draft = size < patch_size(window, self.width, refined=True)
        step = 2 * np.sin(window.radius) / (size - 1)
        patch = window_patch(self._no_narrower(step).pdf, window, size)
        peak = max(whole.peak, float(patch.values.max()))
        if self.width >= DRAFT_WIDTH:
            return Sketch(whole.values, patch, peak, whole.levels, draft)
        depth = patch_points(np.eye(3), patch.reach, size)[..., 2]
        masses = patch.values * step**2 / np.where(depth > 0.1, depth, np.inf)
        if masses.sum() > 0.99:
            levels = mass_levels(patch.values, masses)
        else:
            levels, draft = (self._levels, False) if refined else (whole.levels, True)
        return Sketch(whole.values, patch, peak, levels, draft)

    @cached_property
    def _levels(self) -> Sequence[float]:
        if hasattr(self.density, "level"):
            return [self.density.level(mass) for mass in MASSES]
        heights = self.density.pdf(self.density.sample(20_000, rng=0))
        return np.quantile(heights, 1 - np.array(MASSES)).tolist()

    def _no_narrower(self, width: float) -> Any:
        widen = self._smooths and width > self.width
        return self.density.with_bandwidth(width) if widen else self.density
