"""Two point clouds side by side on linked axes, with the regions where each is denser."""

from dataclasses import replace
from functools import partial
from typing import Any

from dirwidgets._types import Floats
from dirwidgets.inference.comparison import SampleComparison, compare_samples
from dirwidgets.inputs.sample import Sample
from dirwidgets.scenes.clouds.axes import limits_in_sight
from dirwidgets.scenes.clouds.canvas import Canvas, Painting
from dirwidgets.scenes.model import Layer, Note, Scene
from dirwidgets.scenes.populations.base import RegionsView
from dirwidgets.scenes.populations.level import rows_in_loop
from dirwidgets.scenes.populations.regions import RegionPainter, clicked_region
from dirwidgets.scenes.populations.two_samples import KEYS, TwoSampleView
from dirwidgets.scenes.view import View


class ComparisonView(RegionsView, TwoSampleView):
    """Both panels show every region, so that the eye can compare what lies in it."""

    def __init__(self, thing: SampleComparison, **options: Any) -> None:
        super().__init__(thing, dict(zip(KEYS, thing.samples, strict=True)), **options)

    @classmethod
    def suited_to(cls, thing: SampleComparison) -> type[View]:
        if not thing.local.kernel.on_sphere:
            return cls
        from dirwidgets.scenes.populations.directions import DirectionalComparisonView

        return DirectionalComparisonView

    def summary(self) -> str:
        return f"{self._heading()} in {', '.join(self.columns)}: {self._details()}"

    def clicked(self, panel: str, position: Floats) -> None:
        self._select_region_at(position[: len(self.columns)])

    def picked(self, name: str, index: int) -> None:
        if (region := clicked_region(name)) is not None:
            self._select_region(region)

    def lassoed(self, panel: str, loop: Floats) -> None:
        self._select(*(rows_in_loop(each, loop) for each in self._scaled_samples(self._current())))

    def _analyse(self, samples: list[Sample], **scales: Any) -> SampleComparison:
        return compare_samples(*samples, n_resamples=self._given.n_resamples, rng=0, **scales)

    def _scaled_samples(self, result: SampleComparison) -> list[Sample]:
        return list(result.local.kernel.samples)

    def _compose(self, refined: bool) -> Scene:
        result: SampleComparison = self._current()
        kernel, home = result.local.kernel, limits_in_sight(self._axes())
        canvases = self._remember(
            "canvas", kernel, lambda: [Canvas(e, home) for e in kernel.estimates]
        )
        paintings = [canvas.paint(self._limits(*KEYS), refined=refined) for canvas in canvases]
        if paintings[0].values.shape != paintings[1].values.shape:  # only one was a draft
            paintings = [canvas.paint(self._limits(*KEYS), refined=True) for canvas in canvases]
        peak = max(painting.peak for painting in paintings)
        regions = self._remember(
            "regions", (result, self.labels, *paintings), lambda: self._regions(paintings)
        )
        panels = []
        for which, (key, title) in enumerate(zip(KEYS, self._titles(), strict=True)):
            chosen = self._chosen(kernel.samples[which], self._selections[which], key, peak)
            layers = [*regions[which], *chosen]
            panel = self._panel(key, paintings[which], peak, layers, title=title, link="samples")
            panels.append(replace(panel, aspect=1.4) if len(self.columns) == 1 else panel)
        notes = self._remember("notes", (self.labels, *self._selections), self._selection_notes)
        if self._partial:
            text = f"Tested in the columns shown. In all {len(self.names)} together"
            notes = [Note(f"{text}, global p = {self._given.pvalue:.3g}."), *notes]
        return Scene(
            [panels],
            title=self.title or self._heading(),
            subtitle=self._details(),
            notes=notes,
            controls=self._controls(),
            draft=any(painting.draft for painting in paintings),
        )

    def _regions(self, paintings: list[Painting]) -> list[list[Layer]]:
        """The layers of regions for each panel."""
        local = self._current().local
        if not len(local.strongest):
            return [[], []]
        shape, limits = paintings[0].values.shape, paintings[0].limits

        def scores() -> Floats:
            estimates = (estimate for kernel in local.kernels for estimate in kernel.estimates)
            return local.scores_of([each.grid(shape, limits=limits).values for each in estimates])

        values = self._remember("scores", (local.kernel, shape, limits), scores)
        looks = [self._look(int(score < 0)) for score in local.node_scores[local.strongest]]

        def layers(painting: Painting) -> list[Layer]:
            drawn: list[Layer] = []
            for sign, count in zip((1, -1), local.region_counts, strict=True):
                painter = RegionPainter(
                    partial(local.region_near, sign=sign), looks if count else []
                )
                drawn += painter.layers(sign * values - local.critical, painting)
            return drawn

        # Only on the line does a region's shape follow the density above it.
        return [*map(layers, paintings)] if len(shape) == 1 else [layers(paintings[0])] * 2
