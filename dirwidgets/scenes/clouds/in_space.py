"""A density of three columns, as nested surfaces in a box."""

from dirwidgets.scenes.clouds.axes import space_panel
from dirwidgets.scenes.clouds.canvas import Painting
from dirwidgets.scenes.clouds.chart import KEY, TITLES, Chart, Rows, Subject
from dirwidgets.scenes.clouds.grip import rings
from dirwidgets.scenes.clouds.solids import mass_surfaces
from dirwidgets.scenes.model import Layer, Lines, Panel, Surface


class SpaceChart(Chart):
    """The truth stands beside the estimate, and turns with it."""

    _traced: dict[Painting, list[Surface]] | None = None

    def rows(self, subject: Subject, refined: bool) -> tuple[Rows, bool]:
        paintings = self.paintings(subject, refined)
        known = self._traced or {}
        self._traced = {
            each: known.get(each) or mass_surfaces(each.values, each.limits, each.levels)
            for each in paintings.values()
        }
        panels: list[Panel] = []
        for key, painting in paintings.items():
            layers: list[Layer] = [*self._traced[painting]] if self.view.contours else []
            layers += self._marks(subject) if key == KEY else []
            title = TITLES[key] * (len(paintings) > 1)
            panels.append(space_panel(key, layers, self.axes, title=title, link=KEY))
        panels += subject.kernel.close_ups() if subject.kernel else []
        return [panels], any(each.draft for each in paintings.values())

    def _marks(self, subject: Subject) -> list[Layer]:
        marks, kernel = subject.dot_layers(), subject.kernel
        if kernel is None:
            return marks
        if subject.outlined is not None:
            outlines = rings(subject.outlined.points, kernel.stand.grip.arms(kernel.matrix), 32)
            marks.append(Lines(outlines, colour="green", width=1.0, opacity=0.5))
        return [*marks, *kernel.layers(self.limits)]
