"""A test on point clouds, shown in one to three of their columns and redone when those change."""

from dataclasses import replace
from typing import Any

import numpy as np
import traitlets

from dirwidgets._types import Floats
from dirwidgets.inputs.sample import Sample
from dirwidgets.inputs.transforms import Scale, as_scales
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.clouds.axes import (
    Limits,
    column_axis,
    column_names,
    limits_in_sight,
    plane_panel,
    space_panel,
)
from dirwidgets.scenes.clouds.canvas import Painting, plane_scale
from dirwidgets.scenes.clouds.curves import curve, line_panel, rug
from dirwidgets.scenes.clouds.matrix_view import MatrixView
from dirwidgets.scenes.clouds.solids import isosurface
from dirwidgets.scenes.model import Axis, Control, Layer, Panel, Scene
from dirwidgets.scenes.populations.level import LevelView, selected_dots, some_selected


class RegionsView(MatrixView, LevelView):
    """`estimate` is the test of the shown columns, on the present scales, bandwidth and level.

    Another choice of columns or scales starts again from its own default bandwidth.
    """

    transform = Checked("_check_transform", help='"log", "arcsinh", None, or one for each column.')
    cofactor = Checked(
        "_check_cofactor", help="The c of arcsinh(v / c); None suits it to the data."
    )

    def __init__(self, thing: Any, samples: dict[str, Sample], **options: Any) -> None:
        self._given, self._samples, self._scales = thing, samples, thing.scales
        first = next(iter(samples.values()))
        self.names = column_names(first.names, first.dimension)
        self._basis: tuple[Any, Any] = (None, None)
        self._made: dict[str, tuple[Any, Any]] = {}
        self._ready = False
        self.alpha = thing.alpha
        self.columns = options.get("columns", range(first.dimension if first.dimension <= 3 else 2))
        self.transform = options.pop("transform", [scale.transform for scale in thing.scales])
        self.cofactor = options.pop("cofactor", None)
        self._ready = True
        self._keep_estimate()
        super().__init__(thing, **options)

    def scene(self) -> Scene:
        return self._compose(refined=False)

    def refined_scene(self) -> Scene:
        return self._compose(refined=True)

    def as_matrix(self, bandwidth: Any) -> Floats:
        return self._basis[1].with_bandwidth(bandwidth).bandwidth

    def _compose(self, refined: bool) -> Scene:
        raise NotImplementedError

    def _analyse(self, samples: list[Sample], **scales: Any) -> Any:
        """The test of these samples, with `transform` and `cofactor`, at its default bandwidth."""
        raise NotImplementedError

    def _scaled_samples(self, result: Any) -> list[Sample]:
        """The samples that a result tested, on their scales."""
        raise NotImplementedError

    @property
    def _partial(self) -> bool:
        """Whether some of the data's columns are out of sight."""
        return len(self.columns) < len(self.names)

    def _remember(self, name: str, key: Any, make: Any) -> Any:
        """What `make` returned, until it is asked for under this name with another key."""
        if name not in self._made or self._made[name][0] != key:
            self._made[name] = key, make()
        return self._made[name][1]

    def _current(self) -> Any:
        """The result for the present traits: the same object until they change."""
        key = self.columns, tuple(self._scales[column] for column in self.shown)
        if key != self._basis[0]:
            self._basis = key, self._start(key[1])
            self.windows, self.bandwidth = {}, self._basis[1].bandwidth
        basis = self._basis[1]
        smoothed = self._remember(
            "smoothed",
            (basis, self.bandwidth.tobytes()),
            lambda: (
                basis
                if np.array_equal(basis.bandwidth, self.bandwidth)
                else basis.with_bandwidth(self.bandwidth)
            ),
        )
        return self._remember(
            "tested",
            (smoothed, self.alpha),
            lambda: smoothed if smoothed.alpha == self.alpha else smoothed.with_alpha(self.alpha),
        )

    def _start(self, scales: tuple[Scale, ...]) -> Any:
        if self.columns == self.names and scales == self._given.scales:
            return self._given
        samples = [
            replace(sample, points=_contiguous(sample.points[:, self.shown]), names=self.columns)
            for sample in self._samples.values()
        ]
        cofactors = [scale.cofactor for scale in scales]
        uses_them = any(scale.transform == "arcsinh" for scale in scales)
        transforms = [scale.transform for scale in scales]
        return self._analyse(
            samples, transform=transforms, cofactor=cofactors if uses_them else None
        )

    def _check_transform(self, value: Any) -> Any:
        self._scales = self._scales_for(value, self.cofactor if self._ready else None)
        return value

    def _check_cofactor(self, value: Any) -> Any:
        as_scales(self.transform, value, self._samples)  # refuses one that nothing would use
        self._scales = self._scales_for(self.transform, value)
        return value

    def _scales_for(self, transform: Any, cofactor: Any) -> tuple[Scale, ...]:
        """With no `cofactor`, a column that stays on its given kind of scale keeps all of it."""
        scales = as_scales(transform, None, self._samples)
        if cofactor is not None and any(scale.transform == "arcsinh" for scale in scales):
            return as_scales(transform, cofactor, self._samples)
        pairs = zip(scales, self._given.scales, strict=True)
        return tuple(given if given.transform == new.transform else new for new, given in pairs)

    @traitlets.observe("columns", "transform", "cofactor", "bandwidth", "alpha")
    def _keep_estimate(self, _: Any = None) -> None:
        if self._ready:
            self.set_trait("estimate", self._current())

    def _axes(self) -> list[Axis]:
        self._current()
        basis = self._basis[1]
        samples, widths = self._scaled_samples(basis), np.sqrt(np.diag(basis.bandwidth))
        return self._remember(
            "axes",
            basis,
            lambda: [
                replace(column_axis(samples, at, width=widths[at], scale=scale), label=name)
                for at, (name, scale) in enumerate(zip(self.columns, basis.scales, strict=True))
            ],
        )

    def _limits(self, *keys: str) -> Limits:
        window = next((self.windows[key] for key in keys if key in self.windows), None)
        return limits_in_sight(self._axes(), window)

    def _controls(self) -> list[Control]:
        mark = "given" if self._basis[1] is self._given and not self._given.selected else "default"
        slider = self.width_slider(mark, self._basis[1].bandwidth, spread=4)
        return [slider, self.level_slider(), *self.column_choices()]

    def _chosen(self, sample: Sample, selection: list[int], name: str, peak: float) -> list[Layer]:
        """The selected rows of a sample, as dots or a rug."""
        if not selection:
            return []
        points = self._remember(name, (sample, selection), lambda: some_selected(sample, selection))
        if sample.dimension == 1:
            return [rug(points[:, 0], peak, colour="red", opacity=0.8, legend="selected")]
        return [selected_dots(points)]

    def _panel(
        self, key: str, painting: Painting, peak: float, layers: list[Layer], **options: Any
    ) -> Panel:
        """A panel with the density beneath these layers, on a scale that ends at `peak`."""
        axes = self._axes()
        if len(axes) == 3:
            style = {"colour": "muted", "opacity": 0.12, "legend": "95% inside"}
            shell = isosurface(painting.values, painting.limits, painting.levels[-1], **style)
            return space_panel(key, [*layers, shell], axes, **options)
        options |= {"clickable": True, "lasso": True}
        if len(axes) == 1:
            line = curve(painting.axes[0], painting.values, axes[0], colour="ink", width=1.5)
            return line_panel(key, [*layers, line], axes[0], 1.06 * peak, **options)
        scale = plane_scale(peak, colormap=self.colormap or "neutral")
        contours = [replace(each, colour="muted") for each in painting.field(None).contours[1:]]
        return plane_panel(
            key, [painting.field(scale, contours=contours), *layers], axes, **options
        )


def _contiguous(points: Any) -> Any:
    return np.ascontiguousarray(points) if isinstance(points, np.ndarray) else points
