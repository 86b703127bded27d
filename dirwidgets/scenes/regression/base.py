"""What the two regression views share: a fit and its observations, in any dimension."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
import traitlets
from matplotlib.colors import LinearSegmentedColormap

from dirwidgets._types import Floats
from dirwidgets.scenes.circle import TURN, Strip, circle_angles, data_arc
from dirwidgets.scenes.dots import MOST_DOTS, both_ends, chosen_dots, dots_legend, sample_dots
from dirwidgets.scenes.fields import (
    DRAFT_WIDTH,
    grid_rows,
    needs_patch,
    patch_size,
    window_patch,
)
from dirwidgets.scenes.lasso import rows_on_sphere, selected, selection_note
from dirwidgets.scenes.model import (
    Axis,
    ColourScale,
    Layer,
    Lines,
    Note,
    PlanePanel,
    Points,
    Scene,
    SphereField,
    SphereWindow,
)
from dirwidgets.scenes.sphere_view import Outlook, SphereView
from dirwidgets.sphere.grid import globe_points
from dirwidgets.sphere.regression.estimator import DirectionalRegression, surface_grid

Function: TypeAlias = Callable[[Floats], Floats]

FIT = "fit"
_DRAFT_ROWS, _FINE_ROWS = 128, 256
_MOST_LEFT_OUT = 500
#: Of middling lightness throughout, for dots that lie directly on a light or a dark page.
_DOT_COLOURS = LinearSegmentedColormap.from_list("response", ["#3a86e0", "#a06cc8", "#f08028"])


class Surface:
    """A function of unit vectors with features `width` radians wide, drawn only when it changes.

    `on_grid`, if given, is a quicker way to its values on a grid of so many rows.
    """

    def __init__(
        self, function: Function, width: float, on_grid: Callable[[int], Floats] | None = None
    ) -> None:
        self.function, self._width, self._on_grid = function, width, on_grid or self._at_nodes
        self._grids: dict[int, Floats] = {}

    def grid(self, rows: int = _DRAFT_ROWS) -> Floats:
        """The values of a field on S²."""
        if rows not in self._grids:
            self._grids[rows] = self._on_grid(rows)
        return self._grids[rows]

    def field(
        self, scale: ColourScale, window: SphereWindow | None, refined: bool, **style: Any
    ) -> tuple[SphereField, bool]:
        """The field, and whether it is a draft. The edge of a mask needs the finest grid."""
        masked = bool(np.isnan(self.grid()).any())
        fine = _FINE_ROWS if masked else min(grid_rows(self._width, refined=True), _FINE_ROWS)
        rows, patch = fine if refined or fine in self._grids else _DRAFT_ROWS, None
        if window is not None and needs_patch(window, 0 if masked else self._width, rows):
            size = patch_size(window, self._width / (1 + 3 * masked), refined=refined)
            patch = window_patch(self.function, window, size)
        draft = not refined and (rows < fine or patch is not None)
        return SphereField(self.grid(rows), scale, patch=patch, **style), draft

    def _at_nodes(self, rows: int) -> Floats:
        return self.function(globe_points(rows).reshape(-1, 3)).reshape(rows, -1)


class FitView(SphereView):
    """Subclasses keep `estimate`, a `DirectionalRegression`, current through `_show`."""

    points = traitlets.Bool(True, help="Whether to draw the observations.").tag(sync=True)

    def __init__(self, thing: Any, fit: DirectionalRegression, **options: Any) -> None:
        self._given, self._sample = fit, fit.data
        self._few = fit.data.thinned(MOST_DOTS if fit.q <= 2 else _MOST_LEFT_OUT)
        self._fit, self._surface = fit, _surface_of(fit)
        self.outlook = Outlook(fit.data.notation, fit.data.axial, np.eye(3)[0])
        if fit.q == 2:
            self.outlook = Outlook.on(fit.data, 2 * fit.h)
        super().__init__(thing, **options)

    def scene(self) -> Scene:
        return self._compose(refined=False)

    def refined_scene(self) -> Scene:
        return self._compose(refined=True)

    def lassoed(self, panel: str, loop: Floats) -> None:
        projection: Any = self.projection
        self.selection = rows_on_sphere(self._sample, loop, projection)

    def picked(self, name: str, index: int) -> None:
        self.selection = self._few.rows.numbers(np.array([index])).tolist()

    def _compose(self, refined: bool) -> Scene:
        raise NotImplementedError

    def _show(self, h: float, degree: int) -> None:
        if (h, degree) != (self._fit.h, self._fit.degree):
            self._fit = self._given.with_bandwidth(h, degree=degree)
            self._surface = _surface_of(self._fit)
        self.set_trait("estimate", self._fit)

    @cached_property
    def _dots(self) -> tuple[Floats, Floats]:
        """The directions to draw, at both ends if they are axes, and their responses."""
        axial = self._sample.axial
        return both_ends(self._few.points, axial), np.tile(self._few.companions["y"], 1 + axial)

    @cached_property
    def _range(self) -> tuple[float, float]:
        """Most of the opening fit, and the middle of the responses. It holds still in a drag."""
        values = np.quantile(self._dots[1], [0.15, 0.85])
        if self._sample.q <= 2:
            fitted = self._given.predict(self._dots[0])
            values = np.append(values, np.quantile(fitted, [0.005, 0.995]))
        return padded_range(values, 0)

    def _scale(self) -> ColourScale:
        if self._sample.q == 1:  # the response has an axis, so it needs no colour bar
            colormap = _DOT_COLOURS if self.colormap is None else self.colormap
            return ColourScale(*self._range, colormap=colormap)
        colormap = "viridis" if self.colormap is None else self.colormap
        return ColourScale(*self._range, label=self._given.response_name, colormap=colormap)

    def _coloured_dots(self, positions: Floats) -> list[Layer]:
        """The observations, coloured by response, and those that are selected."""
        legend, layers = dots_legend(len(self._few), len(self._sample)), list[Layer]()
        if self.points:
            dots = sample_dots(positions, values=self._dots[1], scale=self._scale(), legend=legend)
            if self._sample.q == 2:  # opaque, or the surface would tint their colours
                layers.append(replace(dots, opacity=1.0))
            else:
                layers.append(replace(dots, size=dots.size + 0.9))
        if self.selection:
            chosen = np.resize(selected(self._few, self.selection), len(positions))
            layers.append(chosen_dots(positions[chosen]))
        return layers

    def _sphere_layers(
        self, window: SphereWindow | None, refined: bool
    ) -> tuple[list[Layer], bool]:
        field, draft = self._surface.field(self._scale(), window, refined)
        return [field, *self._coloured_dots(self._dots[0])], draft

    @cached_property
    def _strip(self) -> Strip:
        """The circle laid flat, tall enough for all but the outlying responses."""
        directions, responses = self._dots
        low, high = padded_range(np.append(np.quantile(responses, [0.002, 0.998]), self._range))
        arc = data_arc(circle_angles(directions), 3 * self._given.h)
        return Strip(self._sample.notation, low, high, self._given.response_name, arc)

    def _angles(self) -> Floats:
        """Angles over one turn that resolve the fit, and the data's arc if that is short."""
        arc, count = self._strip.arc, int(np.clip(6 * TURN / self._fit.h, 720, 8192))
        whole = np.mean(arc) + np.linspace(-np.pi, np.pi, count + 1)
        return whole if arc == (0.0, TURN) else np.union1d(whole, np.linspace(*arc, 800))

    def _agreement(
        self, key: str, fit: DirectionalRegression, labels: Sequence[str], title: str = ""
    ) -> PlanePanel:
        """Beyond S²: each row's response against what the other rows predict for it."""
        rows = self._few.rows.numbers()
        observed = fit.data.companions["y"][np.searchsorted(fit.data.rows.numbers(), rows)]
        predicted = fit.leave_one_out(rows) if len(rows) > 1 else observed
        positions, span = np.column_stack([predicted, observed]), padded_range(predicted)
        legend = dots_legend(len(rows), len(self._sample))
        layers: list[Layer] = [
            Points(positions, colour="blue", size=4, opacity=0.5, legend=legend, name=key),
            Lines(np.column_stack([span, span]), dashed=True, legend="equality"),
        ]
        if self.selection:
            layers.append(chosen_dots(positions[selected(self._few, self.selection)]))
        x, y = Axis(*span, labels[0]), Axis(*padded_range(observed), labels[1])
        return PlanePanel(key, layers, x=x, y=y, title=title)

    def _selection_notes(self) -> list[Note]:
        return [selection_note(self._sample, self.selection)] if self.selection else []


def _surface_of(fit: DirectionalRegression) -> Surface:
    """In a large sample a very narrow kernel is slow, so a wider one follows the drag."""
    slow = fit.h < DRAFT_WIDTH and len(fit.data) > 50_000
    draft = fit.with_bandwidth(DRAFT_WIDTH) if slow else fit
    return Surface(
        fit.surface, fit.h, lambda rows: surface_grid(draft if rows == _DRAFT_ROWS else fit, rows)
    )


def padded_range(values: Floats, margin: float = 0.05) -> tuple[float, float]:
    """The range of the finite values with a margin; of some length even if they are all equal."""
    finite = values[np.isfinite(values)]
    low, high = (float(finite.min()), float(finite.max())) if len(finite) else (0.0, 0.0)
    pad = margin * (high - low) if high > low else abs(high) / 10 or 1.0
    return low - pad, high + pad
