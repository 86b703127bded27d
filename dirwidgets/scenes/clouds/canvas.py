"""A density of one to three columns on a grid over the part in sight, quickly or finely."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.euclidean.kde import KDE
from dirwidgets.euclidean.matrices import at_least
from dirwidgets.scenes.clouds.axes import Limits, spans
from dirwidgets.scenes.clouds.known_densities import narrowest_covariance, no_narrower
from dirwidgets.scenes.clouds.raster import BINS, period_for, raster_of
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
_STEPS_PER_WIDTH = {1: 8, 2: 4, 3: 2}
#: A kernel narrower than this many steps could fall between nodes, or ripple in a raster.
_NARROWEST, _NARROWEST_BINNED = 0.75, 1.1
#: Samples with more rows are drawn from a raster: in a draft, and in a finished picture.
_MOST_EXACT_IN_DRAFT, _MOST_EXACT = 1000, 50_000


def grid_shape(limits: Limits, covariance: Floats, *, refined: bool) -> tuple[int, ...]:
    """The nodes along each axis for a kernel of this covariance to look smooth, if allowed."""
    least, draft, fine = _STEPS[len(limits)]
    # A slanted kernel is narrower along a line than its shadow on that axis is.
    widths = np.diag(np.linalg.inv(covariance)) ** -0.5
    wanted = 8 * np.ceil(_STEPS_PER_WIDTH[len(limits)] * spans(limits) / widths / 8)
    return tuple((np.clip(wanted, least, fine if refined else draft).astype(int) + 1).tolist())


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
    #: That of the raster that the values come from; None if they are exact.
    period: float | None = None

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

    `density` is a KDE, a `Normal` or a mixture of normals, and `home` is the opening view. The peak
    and the contours' heights belong to the whole density, so they hold still while the user pans.
    """

    def __init__(self, density: Any, home: Limits) -> None:
        self.density, self.home = density, home
        self._smooths = isinstance(density, KDE)
        self.covariance = density.H if self._smooths else narrowest_covariance(density)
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
            whole, part = self.paint(refined=refined), self._bare(limits, refined)
            levels, draft = whole.levels, part.draft or whole.draft
            if self.blurs(self.home):
                levels, draft = (self._levels, False) if refined else (levels, True)
            peak = max(whole.peak, part.peak)
            part = self._part = replace(part, peak=peak, levels=levels, draft=draft)
        return part

    def derivative(self, painting: Painting, order: int) -> Floats:
        """The derivatives of what a painting shows, along a last axis."""
        return self._values(painting.limits, painting.values.shape, painting.period, order)

    def summit(self) -> tuple[Floats, float]:
        """The place and height of the highest peak in the opening view."""
        values = self.paint(refined=True).values
        d, steps = values.ndim, spans(self.home) / np.subtract(values.shape, 1)
        index = np.array(np.unravel_index(first_highest(values), values.shape))
        offset, height = np.zeros(d), float(values.max())
        around = values[tuple(slice(max(at - 1, 0), at + 2) for at in index)]
        if around.shape == (3,) * d and around.min() > 0:
            # Near its top, the logarithm of a peak is all but quadratic.
            offsets = grid_nodes([np.arange(-1.0, 2)] * d)
            squares = (offsets[:, :, None] * offsets[:, None]).reshape(-1, d * d)
            design = np.column_stack([np.ones(len(offsets)), offsets, squares / 2])
            fit = np.linalg.lstsq(design, np.log(around.ravel() / height))[0]
            slope, bend = fit[1 : d + 1], fit[d + 1 :].reshape(d, d)
            offset = np.clip(-np.linalg.pinv(bend) @ slope, -1, 1)
            height *= float(np.exp(max(slope @ offset + offset @ bend @ offset / 2, 0)))
        return np.array(self.home)[:, 0] + (index + offset) * steps, height

    def blurs(self, limits: Limits) -> bool:
        """Whether even the finished picture within these limits must show a wider kernel."""
        return self._floor(limits, *self._plan(limits, refined=True)) is not None

    def _plan(self, limits: Limits, *, refined: bool) -> tuple[tuple[int, ...], float | None]:
        """The shape of a grid, and the period of the raster to fill it from, if any."""
        shape = grid_shape(limits, self.covariance, refined=refined)
        most = _MOST_EXACT if refined else _MOST_EXACT_IN_DRAFT
        binned = self._smooths and len(self.density.data) > most
        period = period_for(limits, self.covariance) if binned else None
        if period is not None:
            shape = tuple(min(nodes, round(BINS[len(shape)] / period) + 1) for nodes in shape)
        return shape, period

    def _floor(self, limits: Limits, shape: Sequence[int], period: float | None) -> Floats | None:
        """The narrowest covariance that this grid can show, if the density has a narrower one."""
        narrowest = _NARROWEST if period is None else _NARROWEST_BINNED
        widths = narrowest * spans(limits) / np.subtract(shape, 1)
        relative = self.covariance / widths / widths[:, np.newaxis]
        return np.diag(widths**2) if np.linalg.eigvalsh(relative)[0] < 1 else None

    def _bare(self, limits: Limits, refined: bool) -> Painting:
        """A painting without contours."""
        shape, period = self._plan(limits, refined=refined)
        draft = (shape, period) != self._plan(limits, refined=True)
        values = self._values(limits, shape, period)
        return Painting(values, limits, float(values.max()), (), draft, period)

    def _values(
        self, limits: Limits, shape: Sequence[int], period: float | None, order: int = 0
    ) -> Floats:
        density, floor = self.density, self._floor(limits, shape, period)
        if not self._smooths:
            density = density if floor is None else no_narrower(density, floor)
            values = density.derivative(grid_nodes(grid_axes(limits, shape)), order)
            return values.reshape((*shape, -1) if order else shape)
        matrix = self.covariance if floor is None else at_least(self.covariance, floor)
        if period is not None:
            return raster_of(density.data, limits, period).values(matrix, shape, order)
        density = density if floor is None else density.with_bandwidth(matrix)
        return density.grid(shape, limits=limits, derivative=order).values

    def _paint_home(self, refined: bool) -> Painting:
        painting = self._bare(self.home, refined)
        values, peak = painting.values, painting.peak
        masses = values * np.prod(spans(self.home) / np.subtract(values.shape, 1))
        levels = [peak * level for level in mass_levels(values / peak, masses)]
        rim = max(np.take(values, [0, -1], axis).max() for axis in range(values.ndim))
        in_sight = rim <= min(levels, default=0) and masses.sum() > 0.98
        if refined and not in_sight and not self.blurs(self.home):
            levels = self._levels
        return replace(painting, levels=levels, draft=painting.draft or not (refined or in_sight))

    @cached_property
    def _levels(self) -> list[float]:
        return [self.density.level(mass) for mass in MASSES]
