"""The view of modal regions: sub-populations over their density, with the sparse rows as dots."""

from typing import Any

import numpy as np
import traitlets

from dirwidgets._types import Floats
from dirwidgets.euclidean.modal.curvature import LEAST_COUNT, Shape, count_factor
from dirwidgets.euclidean.modal_regions import ModalRegions, modal_regions
from dirwidgets.inputs.sample import Sample
from dirwidgets.inputs.transforms import to_scales
from dirwidgets.scenes.clouds.axes import limits_in_sight, spans, within
from dirwidgets.scenes.clouds.canvas import Canvas, Painting
from dirwidgets.scenes.clouds.curves import rug
from dirwidgets.scenes.dots import MOST_DOTS, sample_dots
from dirwidgets.scenes.lasso import selection_note
from dirwidgets.scenes.model import Labels, Layer, Note, Points, Scene, Toggle
from dirwidgets.scenes.populations.base import RegionsView
from dirwidgets.scenes.populations.level import COLOURS, level_text, rows_in_loop
from dirwidgets.scenes.populations.regions import Look, RegionPainter, clicked_region
from dirwidgets.scenes.ticks import number_text

KEY = "density"
_MOST_LABELS = 12
_MOST_SIFTED, _MOST_SIFTED_IN_HASTE = 2_000_000, 100_000


class ModalView(RegionsView):
    """A click selects the rows of a region, or of a mode's whole sub-population."""

    points = traitlets.Bool(True, help="Whether to draw rows too sparse to test.").tag(sync=True)

    def __init__(self, thing: ModalRegions, **options: Any) -> None:
        super().__init__(thing, {"x": thing.sample}, **options)

    def summary(self) -> str:
        result = self._current()
        places = (
            f"{share:.0%} at ({', '.join(number_text(value, 2) for value in mode)})"
            for share, mode in zip(result.shares[:4], result.modes, strict=False)
        )
        more = ", …" * (len(result.modes) > 4)
        heading = f"{self._heading()} in {', '.join(self.columns)}"
        return f"{heading}: {', '.join(places)}{more}; {self._details()}"

    def clicked(self, panel: str, position: Floats) -> None:
        result = self._current()
        self._select_region(int(result.regions_of(position[np.newaxis, : len(self.columns)])[0]))

    def picked(self, name: str, index: int) -> None:
        if (region := clicked_region(name)) is not None:
            self._select_region(region)
        else:
            result = self._given if name == "all modes" else self._current()
            self.selection = np.flatnonzero(result.labels == index).tolist()

    def lassoed(self, panel: str, loop: Floats) -> None:
        self.selection = rows_in_loop(self._current().source.scaled, loop)

    def _select_region(self, region: int) -> None:
        labels = self._current().region_labels if region >= 0 else np.empty(0)
        self.selection = np.flatnonzero(labels == region).tolist()

    def _analyse(self, samples: list[Sample], **scales: Any) -> ModalRegions:
        return modal_regions(samples[0], **scales)

    def _scaled_samples(self, result: ModalRegions) -> list[Sample]:
        return [result.source.scaled]

    def _heading(self) -> str:
        count = len(self._current().modes)
        return f"{count} sub-population{'s' * (count != 1)}"

    def _details(self) -> str:
        regions = len(self._current().regions)
        return (
            f"{len(self._given.sample):,} rows, {regions} region{'s' * (regions != 1)} of "
            f"significant curvature at the {level_text(self.alpha)} level"
        )

    def _compose(self, refined: bool) -> Scene:
        result: ModalRegions = self._current()
        home = limits_in_sight(self._axes())
        canvas = self._remember("canvas", result.density, lambda: Canvas(result.density, home))
        hasty = not refined and len(result.sample) > _MOST_SIFTED_IN_HASTE
        painting = canvas.paint(self._limits(KEY), refined=refined)
        layers = list(
            self._remember("regions", (result, painting), lambda: self._regions(painting))
        )
        if self.points:
            layers += self._remember(
                "sparse", (painting, hasty), lambda: self._sparse(painting, hasty)
            )
        layers += self._chosen(result.source.scaled, self.selection, "chosen", painting.peak)
        layers += self._remember("modes", (result, hasty), lambda: self._modes(hasty))
        return Scene(
            [[self._panel(KEY, painting, painting.peak, layers)]],
            title=self.title or self._heading(),
            subtitle=self._details(),
            notes=self._notes(),
            controls=[*self._controls(), Toggle("points", "Sparse points")],
            draft=painting.draft or hasty,
        )

    def _regions(self, painting: Painting) -> list[Layer]:
        result = self._current()
        # Somewhat below the least count, the outline's own function still varies smoothly.
        near = painting.values * count_factor(result.density) > LEAST_COUNT / 3
        shape = self._remember(
            "shape", painting, lambda: Shape.on_grid(result.density, painting.axes, near)
        )
        margin = np.full(near.shape, -2.0)
        margin[near] = shape.margin(result.critical)
        looks = [_look(region.population) for region in result.regions]
        return RegionPainter(result.region_near, looks).layers(margin, painting)

    def _sparse(self, painting: Painting, hasty: bool) -> list[Layer]:
        result, most = self._current(), _MOST_SIFTED_IN_HASTE if hasty else _MOST_SIFTED
        source = result.source
        points = self._remember(f"{most} rows", source, lambda: source.scaled.thinned(most).points)
        points = points[within(points, painting.limits)]
        steps = spans(painting.limits) / np.subtract(painting.values.shape, 1)
        cells = np.rint((points - np.array(painting.limits)[:, 0]) / steps).astype(np.int64)
        sparse = points[painting.values[*cells.T] * count_factor(result.density) < LEAST_COUNT]
        drawn = sparse[:: len(sparse) // MOST_DOTS + 1]
        legend = "sparse points" + f" (1 in {len(sparse) // MOST_DOTS + 1})" * (
            len(drawn) < len(sparse)
        )
        if not len(drawn):
            return []
        if drawn.shape[1] == 1:
            return [rug(drawn[:, 0], painting.peak, legend=legend)]
        return [sample_dots(drawn, legend=legend, size=2.6, opacity=0.55)]

    def _modes(self, hasty: bool) -> list[Layer]:
        result = self._current()
        places = self._placed(to_scales(result.modes, result.scales))
        texts = [
            f"{number + 1}: {_share_text(share)}"
            for number, share in enumerate(result.masses() if hasty else result.shares)
        ]
        layers: list[Layer] = [
            Points(places, size=9.0, name="modes", legend="modes"),
            Labels(places[:_MOST_LABELS], texts[:_MOST_LABELS], offset=(0, 17)),
        ]
        if self._partial:
            whole = self._placed(to_scales(self._given.modes[:, self.shown], result.scales))
            legend = f"modes in all {len(self.names)} columns"
            layers.append(Points(whole, size=17.0, marker="ring", name="all modes", legend=legend))
        return layers

    def _placed(self, places: Floats) -> Floats:
        """Positions in the panel; on the line, on top of the curve."""
        if places.shape[1] > 1:
            return places
        return np.column_stack([places, self._current().density.pdf(places)])

    def _notes(self) -> list[Note]:
        notes = []
        if self._partial:
            count = len(self._given.modes)
            text = f"Tested in the columns shown. All {len(self.names)} together give {count}"
            notes.append(Note(f"{text} sub-population{'s' * (count != 1)}."))
        if self.selection:
            sample = self._given.sample
            notes.append(
                self._remember(
                    "note", self.selection, lambda: selection_note(sample, self.selection)
                )
            )
        return notes


def _look(population: int) -> Look:
    if not 0 <= population < len(COLOURS):
        return Look("muted", "other regions")
    return Look(COLOURS[population], f"regions in sub-population {population + 1}")


def _share_text(share: float) -> str:
    return f"{number_text(100 * share, 2)}%"
