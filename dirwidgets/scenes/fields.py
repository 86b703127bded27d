"""A density on S² as a field: a quick draft, a finer grid, and a patch for the part in sight."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.scenes.model import ColourScale, Contour, Patch, SphereField, SphereWindow
from dirwidgets.scenes.sphere_grid import facing, patch_points
from dirwidgets.sphere.grid import globe_points
from dirwidgets.sphere.kernels import EPANECHNIKOV, VMF

MASSES = (0.5, 0.95)
#: Kernels narrower than this, in radians, need more rows than a drag has time for.
DRAFT_WIDTH = 0.03
_DRAFT_ROWS, _FINE_ROWS = 256, 640
DRAFT_PATCH, _FINE_PATCH = 128, 512
_DRAFT_DRAWS, _FINE_DRAWS = 1000, 30_000
#: A picture is smooth with this many steps to a kernel's width, and misses nothing with one.
_STEPS_PER_WIDTH = 4

#: Contours stay legible while they cross a row of the grid this many times on average.
_MOST_CROSSINGS = 20


def grid_rows(width: float, *, refined: bool = False) -> int:
    """The rows of a grid on which features `width` radians wide look smooth, as far as allowed."""
    wanted = 32 * np.ceil(_STEPS_PER_WIDTH * np.pi / width / 32)
    return int(np.clip(wanted, 128, _FINE_ROWS if refined and width < DRAFT_WIDTH else _DRAFT_ROWS))


def patch_size(window: SphereWindow, width: float, *, refined: bool) -> int:
    """The steps across a patch on which features `width` radians wide look smooth."""
    wanted = 2 * np.sin(window.radius) / width * 2 * _STEPS_PER_WIDTH
    return int(np.clip(wanted, 64, _FINE_PATCH if refined else DRAFT_PATCH))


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
        return getattr(density, "width", density.h)
    return max(density.kappa, 1.0) ** -0.5 if hasattr(density, "kappa") else DRAFT_WIDTH


def no_narrower(density: Any, step: float) -> Any:
    """An estimate with its kernel widened, if it could fall between points `step` radians apart."""
    width = feature_width(density)
    if step > width and hasattr(density, "with_bandwidth"):
        return density.with_bandwidth(density.h * step / width)
    return density


def quick_enough(density: Any, refined: bool) -> Any:
    """The density, or its quicker draft: during a drag, and always for a kernel in Python."""
    exact = refined and getattr(density, "kernel", VMF) in (VMF, EPANECHNIKOV)
    return density if exact or not hasattr(density, "draft") else density.draft()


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
    if values.min() >= 0.99 * values.max():
        return []
    # Neighbouring floats have neighbouring bits, so dropping some gives 128 bins to a doubling.
    bins = np.abs(values).astype(np.float32).ravel().view(np.int32) >> 16
    top = int(bins.max())
    held = np.bincount(top - bins, masses.ravel())
    filled = np.flatnonzero(held)
    middles = (((top - filled) << 16) + 2**15).astype(np.int32).view(np.float32)
    above = np.cumsum(held[filled]) - held[filled] / 2
    return np.interp(MASSES, above, middles).tolist()


def _spread(patch: Patch, size: int) -> Patch:
    """A density's patch on a finer grid, by a cubic spline through its square roots."""
    if size == len(patch.values):
        return patch
    from scipy.ndimage import zoom

    spline = zoom(np.eye(len(patch.values)), (size / len(patch.values), 1), mode="nearest")
    return replace(patch, values=(spline @ np.sqrt(patch.values) @ spline.T) ** 2)


@dataclass(frozen=True, eq=False)
class Sketch:
    """The values of a density to draw, with its highest value and the heights of its contours.

    `blur` is the width of the kernel that was drawn, if the density's own was too narrow, else 0.
    """

    values: Floats
    patch: Patch | None
    peak: float
    levels: Sequence[float]
    draft: bool
    blur: float

    @property
    def intricate(self) -> bool:
        """Whether contours would be so long that they hide the colours, as for towns on a map."""
        values = self.values if self.patch is None else self.patch.values
        crossings = sum(np.count_nonzero(np.diff(values > level)) for level in self.levels)
        return bool(crossings > _MOST_CROSSINGS * len(values))

    def field(self, scale: ColourScale | None, *, contours: bool = True) -> SphereField:
        """The layer, coloured on `scale`."""
        lines = mass_contours(self.levels) if contours else []
        return SphereField(self.values, scale, contours=lines, patch=self.patch)


class Sketcher:
    """Draws one density, and keeps what it has worked out for the next frame.

    `density` has ``pdf``. If it has a bandwidth `h`, it also has ``with_bandwidth`` and ``grid``;
    `width`, in radians, overrides its `feature_width`. Each grid is drawn with a kernel at least
    a step wide.
    """

    def __init__(self, density: Any, width: float | None = None) -> None:
        self.density = density
        self.width = width or feature_width(density)
        self._smooths = hasattr(density, "with_bandwidth")
        self._gaussian = getattr(density, "kernel", VMF) == VMF
        self._grids: dict[bool, Sketch] = {}
        self._drawn = np.empty(0)
        self._zoomed: tuple[SphereWindow, Sketch] | None = None

    def sketch(self, window: SphereWindow | None = None, *, refined: bool = False) -> Sketch:
        """The density as it looks in the window, or on the whole sphere."""
        if window is None or not needs_patch(
            window, self.width, grid_rows(self.width, refined=True)
        ):
            return self._whole(refined)
        if self._zoomed is None or self._zoomed[0] != window or (refined and self._zoomed[1].draft):
            self._zoomed = window, self._close_up(window, refined)
        return self._zoomed[1]

    def summit(self, window: SphereWindow | None = None) -> tuple[Floats, float]:
        """The place and height of the highest peak in the finished picture."""
        sketch = self.sketch(window, refined=True)
        if sketch.blur and hasattr(self.density, "modes"):
            mode = np.asarray(self.density.modes(1))
            return mode[0], float(self.density.pdf(mode)[0])
        row, column = np.unravel_index(first_highest(sketch.values), sketch.values.shape)
        reach = np.pi / len(sketch.values)
        place = unit_vectors(column * reach, np.pi / 2 - (row + 0.5) * reach)
        if (patch := sketch.patch) is not None and patch.values.max() >= sketch.values.max():
            size = len(patch.values)
            places = patch_points(patch.frame, patch.reach, size).reshape(-1, 3)
            place, reach = places[first_highest(patch.values)], 2 * patch.reach / size
        while True:
            places = patch_points(facing(place), reach, 11).reshape(-1, 3)
            heights = self._to_draw(reach / 5, True).pdf(places)
            place, reach = places[np.argmax(heights)], reach / 5
            if reach < min(self.width / 100, 1e-4):
                return place, float(heights.max())

    def _whole(self, refined: bool) -> Sketch:
        # Only the vMF kernel's series is short enough to be summed in full during a drag.
        refined |= True in self._grids or (self._gaussian and self.width >= DRAFT_WIDTH)
        if refined not in self._grids:
            rows = grid_rows(self.width, refined=refined)
            step = np.pi / rows
            density = self._to_draw(step, refined)
            if self._smooths:
                values = density.grid(rows).values
            else:
                values = density.pdf(globe_points(rows).reshape(-1, 3)).reshape(rows, -1)
            areas = np.sin(np.pi * (np.arange(rows) + 0.5) / rows) * step**2
            levels = mass_levels(values, values * areas[:, np.newaxis])
            blur = step * (self._smooths and step > self.width)
            peak = float(values.max())
            self._grids[refined] = Sketch(values, None, peak, levels, not refined, blur)
        return self._grids[refined]

    def _close_up(self, window: SphereWindow, refined: bool) -> Sketch:
        whole, size = self._whole(False), patch_size(window, self.width, refined=refined)
        step = 2 * np.sin(window.radius) / (size - 1)
        # Sums of vMF kernels are so smooth that a spline fills in between a few of them.
        stride = max(self.width / (2 if refined else 1) / step, 1) if self._gaussian else 1
        sums = max(round(size / stride), 32)
        patch = _spread(window_patch(self._to_draw(step, refined).pdf, window, sums), size)
        depth = patch_points(np.eye(3), patch.reach, size)[..., 2]
        masses = patch.values * step**2 / np.where(depth > 0.1, depth, np.inf)
        peak, levels = whole.peak, whole.levels
        if masses.sum() > 0.99:
            levels = mass_levels(patch.values, masses)
        elif self.width < DRAFT_WIDTH:
            # Neither grid holds both the detail and all the mass, but random draws do.
            heights = self._heights(refined)
            peak, levels = heights.max(), np.quantile(heights, 1 - np.array(MASSES)).tolist()
        peak = float(max(peak, patch.values.max()))
        blur = step * (self._smooths and step > self.width)
        return Sketch(whole.values, patch, peak, levels, not refined, blur)

    def _heights(self, refined: bool) -> Floats:
        count = _FINE_DRAWS if refined else _DRAFT_DRAWS
        if len(self._drawn) < count:
            draws = self.density.sample(count, rng=0)
            self._drawn = quick_enough(self.density, False).pdf(draws)
        return self._drawn

    def _to_draw(self, step: float, refined: bool) -> Any:
        return quick_enough(no_narrower(self.density, step), refined)
