"""A density of one to three columns on a grid over the part in sight, quickly or finely."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.euclidean.matrices import at_least
from dirwidgets.scenes.clouds.axes import Limits, spans
from dirwidgets.scenes.fields import (
    MASSES,
    first_highest,
    mass_contours,
    mass_levels,
)
from dirwidgets.scenes.model import ColourScale, PlaneField

#: By dimension, the steps along an axis: at least, at most in a draft, and at most when refined.
_STEPS = {1: (400, 2048, 8192), 2: (128, 224, 640), 3: (32, 40, 80)}
#: By dimension, the steps to a kernel's standard deviation at which a picture looks smooth.
_STEPS_PER_WIDTH = {1: 8, 2: 4, 3: 2.2}
#: A kernel narrower than this share of a step could fall between a grid's points.
_NARROWEST = 0.6


def grid_shape(limits: Limits, covariance: Floats, *, refined: bool) -> tuple[int, ...]:
    """The steps along each axis for a kernel of this covariance to look smooth, if allowed."""
    least, draft, fine = _STEPS[len(limits)]
    # A slanted kernel is narrower along a line than its shadow on that axis is.
    widths = np.diag(np.linalg.inv(covariance)) ** -0.5
    wanted = 8 * np.ceil(_STEPS_PER_WIDTH[len(limits)] * spans(limits) / widths / 8)
    return tuple(np.clip(wanted, least, fine if refined else draft).astype(int).tolist())


def grid_axes(limits: Limits, shape: Sequence[int]) -> list[Floats]:
    """The equally spaced places along each axis."""
    return [np.linspace(*ends, size) for ends, size in zip(limits, shape, strict=True)]


def grid_nodes(axes: Sequence[Floats]) -> Floats:
    """All points of a grid, one to a row, with the last axis running fastest."""
    return np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1).reshape(-1, len(axes))


def plane_scale(
    peak: float, *, log: bool = False, colormap: Any = None, floor: float = 0
) -> ColourScale:
    """The colours for a density in the plane. A log scale starts at `floor`, if one is given."""
    low = (floor or 1e-4 * peak) if log else 0.0
    colormap = "sequential" if colormap is None else colormap
    return ColourScale(low, peak, label="density", log=log, colormap=colormap)


@dataclass(frozen=True, eq=False)
class Painting:
    """Values on a grid over `limits`, with the density's peak and the heights of its contours."""

    values: Floats
    limits: Limits
    peak: float
    levels: Sequence[float]
    draft: bool

    @property
    def axes(self) -> list[Floats]:
        """The places of the values along each axis."""
        return grid_axes(self.limits, self.values.shape)

    def field(self, scale: ColourScale | None, **style: Any) -> PlaneField:
        """The layer for a plane panel, coloured on `scale`, with the probability contours."""
        x, y = self.limits
        chosen: dict[str, Any] = {"contours": mass_contours(self.levels)} | style
        return PlaneField(self.values, x, y, scale, **chosen)


class Canvas:
    """Draws one density, and keeps what it has worked out for the next frame.

    `density` is a KDE, or else has ``pdf`` and ``sample`` and features no narrower than a kernel
    of the given `covariance`. `home` is the opening view. The peak and the contours' heights belong
    to the whole density, so they hold still while the user pans.
    """

    def __init__(self, density: Any, home: Limits, covariance: Floats | None = None) -> None:
        self.density, self.home = density, home
        self._smooths = covariance is None
        self.covariance = density.H if covariance is None else covariance
        self._whole: Painting | None = None
        self._part: Painting | None = None

    def paint(self, limits: Limits | None = None, *, refined: bool = False) -> Painting:
        """The density over `limits`, or over the opening view."""
        if limits is None or limits == self.home:
            if self._whole is None or (refined and self._whole.draft):
                self._whole = self._paint_home(refined)
            return self._whole
        part = self._part
        if part is None or part.limits != limits or (refined and part.draft):
            whole = self.paint(refined=refined)
            values, coarse = self._values(limits, refined)
            levels, draft = whole.levels, coarse or whole.draft
            if self._blurred(self.home, whole.values.shape):
                levels, draft = (self._levels, False) if refined else (levels, True)
            peak = max(whole.peak, float(values.max()))
            part = self._part = Painting(values, limits, peak, levels, draft)
        return part

    def derivative(
        self,
        painting: Painting,
        order: int,
        limits: Limits | None = None,
        shape: Sequence[int] | None = None,
    ) -> Floats:
        """The derivatives of what a painting shows, along a last axis, on its grid or another."""
        density = self.sharpest(painting.limits, painting.values.shape)
        limits, shape = limits or painting.limits, shape or painting.values.shape
        if self._smooths:
            return density.grid(shape, limits=limits, derivative=order).values
        return density.derivative(grid_nodes(grid_axes(limits, shape)), order).reshape(*shape, -1)

    def summit(self) -> tuple[Floats, float]:
        """The place and height of the highest peak in the opening view."""
        painting = self.paint(refined=True)
        density, shape = self.sharpest(self.home, painting.values.shape), painting.values.shape
        index = np.unravel_index(first_highest(painting.values), shape)
        place = np.array([axis[at] for axis, at in zip(painting.axes, index, strict=True)])
        around = grid_nodes([np.linspace(-1, 1, 5)] * len(shape))
        for shrink in (1, 3, 9):
            places = place + around * spans(self.home) / np.subtract(shape, 1) / shrink
            heights = density.pdf(places)
            place = places[first_highest(heights)]
        return place, float(heights.max())

    def sharpest(self, limits: Limits, shape: Sequence[int]) -> Any:
        """The density, with its kernel widened as far as a grid of this shape needs to catch it."""
        if not self._blurred(limits, shape):
            return self.density
        return self.density.with_bandwidth(at_least(self.covariance, _finest(limits, shape)))

    def _blurred(self, limits: Limits, shape: Sequence[int]) -> bool:
        widths = np.sqrt(np.diag(_finest(limits, shape)))
        relative = self.covariance / widths / widths[:, np.newaxis]
        return self._smooths and bool(np.linalg.eigvalsh(relative)[0] < 1)

    def _values(self, limits: Limits, refined: bool) -> tuple[Floats, bool]:
        shape = grid_shape(limits, self.covariance, refined=refined)
        coarse = shape != grid_shape(limits, self.covariance, refined=True)
        if self._smooths:
            return self.sharpest(limits, shape).grid(shape, limits=limits).values, coarse
        return self.density.pdf(grid_nodes(grid_axes(limits, shape))).reshape(shape), coarse

    def _paint_home(self, refined: bool) -> Painting:
        values, draft = self._values(self.home, refined)
        masses = values * np.prod(spans(self.home) / np.subtract(values.shape, 1))
        peak = float(values.max())
        levels = [peak * level for level in mass_levels(values / peak, masses)]
        rim = max(np.take(values, [0, -1], axis).max() for axis in range(values.ndim))
        if (
            rim > min(levels, default=0) or masses.sum() < 0.98
        ):  # some of a contour may lie out of sight
            if not refined:
                draft = True
            elif not self._blurred(self.home, values.shape):
                levels = self._levels
        return Painting(values, self.home, peak, levels, draft)

    @cached_property
    def _levels(self) -> list[float]:
        if hasattr(self.density, "level"):
            return [self.density.level(mass) for mass in MASSES]
        heights = self.density.pdf(self.density.sample(20_000, rng=0))
        return np.quantile(heights, 1 - np.array(MASSES)).tolist()


def _finest(limits: Limits, shape: Sequence[int]) -> Floats:
    """The covariance of the narrowest kernel that a grid cannot miss."""
    return np.diag((_NARROWEST * spans(limits) / np.subtract(shape, 1)) ** 2)
