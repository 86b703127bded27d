"""Before and after on S², with one camera and one colour scale."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.scenes.circle import TURN
from dirwidgets.scenes.dots import both_ends, chosen_dots, sample_dots
from dirwidgets.scenes.fields import DRAFT_PATCH, Sketch, Sketcher, density_scale, grid_rows
from dirwidgets.scenes.model import (
    ColourScale,
    Handles,
    Layer,
    Lines,
    Panel,
    Points,
    SphereField,
)
from dirwidgets.scenes.sphere_grid import facing, field_at, patch_points
from dirwidgets.scenes.sphere_view import SphereView
from dirwidgets.scenes.symmetry import state
from dirwidgets.scenes.symmetry.outline import EstimateOutline, Outline
from dirwidgets.scenes.symmetry.state import AFTER, BEFORE, Comparison
from dirwidgets.sphere.grid import globe_points
from dirwidgets.sphere.symmetry.frame import colatitudes, compose

_SPIN_ROWS, _SPIN_COLUMNS = 192, 384


class SpherePair:
    """Makes the two sphere panels, and keeps what a drag of the axis leaves as it was."""

    def __init__(self, view: SphereView) -> None:
        self._view = view
        self._sketcher: Sketcher | None = None
        self._dots: tuple[Floats, Floats] | None = None

    def panels(self, shown: Comparison, *, log: bool, refined: bool) -> tuple[list[Panel], bool]:
        """The panels, and whether they are only a draft."""
        view, axis = self._view, shown.after.axis
        before = self._before(shown, refined)
        layout, rows = before, grid_rows(shown.after.density.width)
        if shown.after.hasty and shown.morph == 1 and not shown.difference:
            # The first panel may be finished already, on a grid too fine to follow a drag.
            patch, blur = before.patch, np.pi / rows
            if patch is not None:
                size = min(len(patch.values), DRAFT_PATCH)
                patch, blur = replace(patch, values=np.empty((size, size))), 2 * patch.reach / size
            layout = replace(before, values=np.empty((rows, 2 * rows)), patch=patch, blur=blur)
        after = _sketch_like(layout, shown.after)
        floor = min(after.levels, default=0) / 5
        if isinstance(shown.after, EstimateOutline) and shown.kernel is None:
            # At a bandwidth this narrow, the outer contour would circle every stray point.
            before, after = (replace(each, levels=each.levels[:1]) for each in (before, after))
        # One kernel's twin is so much lower than the kernel that only a log scale shows both.
        scale = density_scale(
            before.peak,
            log=log or shown.kernel is not None,
            colormap=view.colormap,
            floor=floor,
        )
        if shown.difference:
            second = _difference(before, after)
        elif shown.morph < 1:
            second = _part_way(before, after, axis, shown.morph, scale)
        else:
            second = after.field(scale, contours=not after.intricate)
        marks = self._marks(shown)
        first = before.field(scale, contours=not before.intricate)
        layers = [first, *self._observations(shown), *marks], [second, *marks]
        panels: list[Panel] = []
        for key, title, drawn in zip((BEFORE, AFTER), shown.titles, layers, strict=True):
            lasso = key == BEFORE and shown.dots is not None
            options = {"title": title, "link": BEFORE, "parallel_axis": axis, "lasso": lasso}
            panels += view.sphere_panels(key, drawn, clickable=True, **options)
        return panels, before.draft

    def after_is_faint(self, shown: Comparison) -> bool:
        """Whether the mass is spread so thin that a linear colour scale would hardly show it."""
        before = self._before(shown, refined=False)
        return bool(before.peak > 4 * shown.after.blurred(before.blur).values.max())

    def _before(self, shown: Comparison, refined: bool) -> Sketch:
        if self._sketcher is None or self._sketcher.density is not shown.before:
            self._sketcher = Sketcher(shown.before, shown.after.density.width)
        return self._sketcher.sketch(self._view.sphere_window(BEFORE, AFTER), refined=refined)

    def _observations(self, shown: Comparison) -> list[Layer]:
        axial = self._view.outlook.axial
        layers: list[Layer] = []
        if shown.dots is not None:
            if self._dots is None or self._dots[0] is not shown.dots:
                self._dots = shown.dots, both_ends(shown.dots, axial)
            dots = sample_dots(self._dots[1], legend=shown.dots_legend)
            # A narrow kernel already shows where each point is, so the dots can stand back.
            layers.append(replace(dots, size=0.8 * dots.size, opacity=0.6 * dots.opacity))
        if shown.chosen is not None:
            layers.append(chosen_dots(both_ends(shown.chosen, axial)))
        if shown.kernel is not None:
            place = shown.kernel[np.newaxis]
            layers.append(Handles(place, state.KERNEL, colour="green", hint=state.KERNEL_HINT))
        return layers

    def _marks(self, shown: Comparison) -> list[Layer]:
        axis = shown.after.axis
        ends = np.array([axis, -axis])
        marks: list[Layer] = [
            Points(ends, colour="ink", marker="ring", size=8.0, legend="axis"),
            Handles(ends, state.AXIS, colour="blue", hint=state.AXIS_HINT),
        ]
        if shown.parallel is not None:
            ring = compose(axis, np.array(shown.parallel), _around(axis, 181, closed=True))
            marks.insert(0, Lines(ring, colour="green", width=2.0, legend="pinned parallel"))
        return marks


def _around(axis: Floats, count: int, *, closed: bool = False) -> Floats:
    return unit_vectors(np.linspace(0, TURN, count, endpoint=closed)) @ facing(axis)[:2]


@lru_cache(maxsize=2)
def _patch_points(frame: bytes, reach: float, size: int) -> Floats:
    return patch_points(np.frombuffer(frame).reshape(3, 3), reach, size)


def _changed(sketch: Sketch, change: Callable[[Floats, Floats], Floats]) -> Sketch:
    """The sketch with ``change(points, values)`` in place of its values, on the grid and patch."""
    values, patch = change(globe_points(len(sketch.values)), sketch.values), sketch.patch
    if patch is not None:
        points = _patch_points(patch.frame.tobytes(), patch.reach, len(patch.values))
        patch = replace(patch, values=change(points, patch.values))
    return replace(sketch, values=values, patch=patch)


def _sketch_like(before: Sketch, outline: Outline) -> Sketch:
    """The rotasymmetrized density at the same places as `before`, and blurred as much."""
    finest = outline.blurred(before.blur)

    def evaluate(points: Floats, values: Floats) -> Floats:
        coarse = before.patch is not None and values is before.values
        return (outline.blurred(np.pi / len(values)) if coarse else finest).pdf(points)

    return replace(_changed(before, evaluate), levels=finest.levels())


def _difference(before: Sketch, after: Sketch) -> SphereField:
    """What rotasymmetrizing takes away, on a scale that keeps small changes pale."""
    finest = values = before.values - after.values
    patch = before.patch
    if patch is not None and after.patch is not None:
        finest = patch.values - after.patch.values
        patch = replace(patch, values=finest)
    limit = max(float(np.abs(finest).max()), before.peak / 4)
    scale = ColourScale(-limit, limit, label="before − after", colormap="diverging")
    return SphereField(values, scale, patch=patch)


def _part_way(
    before: Sketch, after: Sketch, axis: Floats, morph: float, scale: ColourScale
) -> SphereField:
    """The density turned about the axis by a random angle, whose spread grows with `morph`."""
    from scipy.ndimage import map_coordinates

    if morph == 0:
        return before.field(scale, contours=False)
    original, frame = before.field(None), facing(axis)
    # Each wave around the axis fades as it would under diffusion along the parallels.
    fading = (1 - morph**2) ** (np.arange(_SPIN_COLUMNS // 2 + 1) ** 2)
    fading[0] = 0

    def spin(points: Floats, values: Floats) -> Floats:
        points = points.reshape(-1, 3)
        angles = colatitudes(points, axis)
        low, span = angles.min(), np.ptp(angles)
        rows = np.linspace(low, low + span, _SPIN_ROWS)[:, np.newaxis]
        table = field_at(original, compose(axis, rows, _around(axis, _SPIN_COLUMNS)))
        waves = np.fft.irfft(np.fft.rfft(table) * fading)
        turns = np.arctan2(points @ frame[1], points @ frame[0]) / TURN
        places = [(angles - low) * ((_SPIN_ROWS - 1) / span), turns * _SPIN_COLUMNS]
        rest = map_coordinates(waves, places, order=1, mode="grid-wrap")
        return np.maximum(values + rest.reshape(values.shape), 0)

    return _changed(after, spin).field(scale, contours=False)
