"""Small views with known pictures, which keep a record of the gestures that reach them."""

import numpy as np
import traitlets

from dirwidgets.inputs.notation import LONLAT, unit_vectors
from dirwidgets.scenes.model import (
    Areas,
    Axis,
    Button,
    Choice,
    ColourScale,
    Contour,
    Gauge,
    Handles,
    Labels,
    Lines,
    Mark,
    MatrixEditor,
    Note,
    PlaneField,
    PlanePanel,
    Points,
    Readout,
    Scene,
    Slider,
    SpacePanel,
    SphereField,
    SpherePanel,
    Surface,
    Toggle,
)
from dirwidgets.scenes.view import View
from dirwidgets.sphere.grid import globe_points
from dirwidgets.widgets.explore import widget_of

#: The bump on the sphere is at longitude 40°, latitude 25°.
PEAK = unit_vectors(np.radians(40.0), np.radians(25.0))
SCALE = ColourScale(0, 1, label="height")


class Recorder(View):
    """A bump of height 1 and width `bandwidth`. Its scenes are drafts; 0.123 makes it fail."""

    bandwidth = traitlets.Float(0.3).tag(sync=True)

    def __init__(self, thing, **options):
        self.gestures, self.drawn = [], []
        super().__init__(thing, **options)

    @classmethod
    def widget(cls, **options):
        return widget_of(cls, None, **options)

    def scene(self):
        return self._scene(draft=True)

    def refined_scene(self):
        return self._scene(draft=False)

    def _scene(self, draft):
        if self.bandwidth == 0.123:
            raise ValueError("no picture for 0.123")
        self.drawn.append((self.bandwidth, draft))
        marks = [Mark(0.3, "usual"), Mark(0.31, "close to it"), Mark(0.123, "broken")]
        slider = Slider("bandwidth", "Bandwidth", 0.01, 1, log=True, marks=marks)
        return Scene(
            [self.panels()],
            title=self.title,
            subtitle=self.title,
            notes=[Note(self.title)] if self.title else [],
            controls=[slider, *self.controls()],
            draft=draft,
        )

    def controls(self):
        return []

    def summary(self):
        return f"A bump of width {self.bandwidth}"

    def dragged(self, name, index, position):
        self.gestures.append(("dragged", name, index, position.tolist()))

    def picked(self, name, index):
        self.gestures.append(("picked", name, index))

    def clicked(self, panel, position):
        self.gestures.append(("clicked", panel, position.tolist()))

    def lassoed(self, panel, loop):
        self.gestures.append(("lassoed", panel, loop.tolist()))

    def pressed(self, action):
        self.gestures.append(("pressed", action))


class Ball(Recorder):
    """`count` linked spheres, with a green dot on the peak."""

    projection = traitlets.Unicode("globe")
    count = traitlets.Int(1)
    dots = PEAK[None]

    def panels(self):
        values = np.exp((globe_points(64) @ PEAK - 1) / self.bandwidth**2).reshape(64, -1)
        layers = [
            SphereField(values, SCALE, contours=[Contour(0.5, legend="half")]),
            Points(self.dots, colour="green", size=9, name="peak"),
        ]
        shared = {"link": "all", "lasso": True, "clickable": True, "projection": self.projection}
        shared |= {"centre": np.array([1.0, 0, 0]), "parallel_axis": np.array([0, 0, 1.0])}
        return [
            SpherePanel(f"ball{i}", layers, coordinates=LONLAT.coordinates, **shared)
            for i in range(self.count)
        ]


class Chart(Recorder):
    """The unit square, moved right by `shift`, with one of each layer and of each control."""

    shift = traitlets.Float(0)
    knob = traitlets.List([0.8, 0.8])
    switch = traitlets.Bool(False)
    choice = traitlets.Any("a")
    matrix = traitlets.Any(np.eye(2))

    def panels(self):
        x, text = np.linspace(0, 1, 101), self.title

        def moved(*rows):
            return np.array(rows) + np.array([self.shift, 0])

        values = np.exp(-((x[:, None] - 0.3) ** 2 + (x - 0.6) ** 2) / (2 * self.bandwidth**2))
        ends = (self.shift, self.shift + 1)
        square = np.array([[0, 0], [0.1, 0], [0.1, 0.1], [0, 0.1], [np.nan, np.nan]])
        scale = ColourScale(0, 1, label=text or "height")
        layers = [
            PlaneField(values, ends, (0, 1), scale, contours=[Contour(0.3, dashed=True)]),
            Areas(moved(*square + 0.1, *square + np.array([0.5, 0.1])), name="squares"),
            Lines(moved(*np.c_[x, 0.4 + 0 * x]), readouts=[Readout("twice", 2 * x)], name="level"),
            Points(moved(*np.c_[x, 0.9 + 0 * x]), colour="green", name="dots", legend=text),
            Labels(moved([0.7, 0.6]), [text]),
            Handles(np.array([self.knob]), "knob", hint=text),
        ]
        axes = {"x": Axis(*ends, text), "y": Axis(0, 1, text)}
        return [
            PlanePanel("chart", layers, title=text, zoom="xy", lasso=True, clickable=True, **axes)
        ]

    def controls(self):
        return [
            Toggle("switch", self.title or "Switch"),
            Choice("choice", "Choice", [("a", "First"), (2, "Second")]),
            MatrixEditor("matrix", "Matrix"),
            Button("go", self.title or "Go"),
            Gauge("Gauge", self.bandwidth, self.title),
        ]

    def dragged(self, name, index, position):
        self.knob = position.tolist()


class Solid(Recorder):
    """An octahedron in a box."""

    def panels(self):
        corners = 3 * self.bandwidth * np.vstack([np.eye(3), -np.eye(3)])
        faces = np.array([[i, j, k] for i in (0, 3) for j in (1, 4) for k in (2, 5)])
        layers = [Surface(corners, faces, name="solid", legend="solid"), Points(corners, size=6)]
        return [SpacePanel("box", layers, **{name: Axis(-1, 1, name) for name in "xyz"})]
