"""A widget's spheres and boxes as a pythreejs object, for scenes of the user's own."""

from collections.abc import Hashable
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np
import pythreejs

from dirwidgets.figures.graticule import GRATICULE
from dirwidgets.scenes.model import Layer, Scene, SpacePanel, SpherePanel
from dirwidgets.scenes.view import View
from dirwidgets.widgets.pythreejs_layers import build_layer, close_object

#: From the middle of one panel to the middle of the next, along x.
_SPACING = 2.4


def live_object(widget: View) -> pythreejs.Group:
    """A group that shows the widget's spheres and boxes, and follows its traits until closed.

    It has one child for each panel, side by side along x. A sphere is the unit sphere in the
    data's own coordinates; a box is scaled to reach from −1 to 1.
    """
    scene = widget.refined_scene()
    if not _solid_panels(scene):
        raise ValueError(
            "to_pythreejs needs a picture on the sphere S² or in three dimensions, but this one is "
            "flat. Use the widget as it is, or dw.plot for a figure."
        )
    follower = _Follower(widget)
    follower.show(scene)
    return follower.group


class _Follower:
    """Keeps a group in step with a view, building again only the layers that have changed."""

    def __init__(self, view: View) -> None:
        self.group = pythreejs.Group(name="dirwidgets")
        self._view = view
        self._holders: list[pythreejs.Group] = []
        # Each layer is kept beside its objects, so that the ids in its key stay its own.
        self._built: dict[Hashable, tuple[Layer, list[Any]]] = {}
        self._traits = [
            name
            for name, trait in view.traits().items()
            if not (name.startswith("_") or trait.read_only or name == "comm")
        ]
        view.observe(self._follow, self._traits)
        self.group.observe(self._stop, "comm")

    def show(self, scene: Scene) -> None:
        panels, old = _solid_panels(scene), self._built
        self._built = {}
        self._holders += [pythreejs.Group() for _ in panels[len(self._holders) :]]
        for index, (panel, holder) in enumerate(zip(panels, self._holders, strict=False)):
            children = []
            netted = isinstance(panel, SpherePanel) and panel.graticule
            for layer in [*panel.layers, *[GRATICULE] * netted]:
                key = index, _fingerprint(layer)
                if key not in self._built:
                    self._built[key] = (
                        old.pop(key) if key in old else (layer, build_layer(layer, panel))
                    )
                    children += self._built[key][1]
            scale, middle = _fit(panel)
            place = [_SPACING * (index - (len(panels) - 1) / 2), 0, 0] - scale * middle
            with holder.hold_sync():
                holder.name, holder.children = panel.key, children
                holder.scale, holder.position = tuple(scale.tolist()), tuple(place.tolist())
        self.group.children = self._holders[: len(panels)]
        for _, objects in old.values():
            for item in objects:
                close_object(item)

    def _follow(self, _: Any) -> None:
        self.show(self._view.refined_scene())

    def _stop(self, change: Any) -> None:
        if change.new is None:
            self._view.unobserve(self._follow, self._traits)
            for item in [
                *(i for _, objects in self._built.values() for i in objects),
                *self._holders,
            ]:
                close_object(item)


def _solid_panels(scene: Scene) -> list[SpherePanel | SpacePanel]:
    """The panels that have a shape in space. The upper of two stereonets repeats the lower."""
    panels = (panel for row in scene.rows for panel in row)
    solid = (panel for panel in panels if isinstance(panel, SpherePanel | SpacePanel))
    return [panel for panel in solid if not (isinstance(panel, SpherePanel) and panel.upper)]


def _fit(panel: SpherePanel | SpacePanel) -> tuple[Any, Any]:
    """The factors that bring a panel to a half-width of 1, and its middle."""
    if isinstance(panel, SpherePanel):
        return np.ones(3), np.zeros(3)
    ends = np.array([(axis.low, axis.high) for axis in (panel.x, panel.y, panel.z)])
    spans = ends[:, 1] - ends[:, 0]
    return 2 / (np.full(3, spans.max()) if panel.equal else spans), ends.mean(axis=1)


def _fingerprint(value: Any) -> Any:
    """Equal for layers that look the same: arrays never change, so each counts by its identity."""
    if is_dataclass(value):
        return type(value), *(_fingerprint(getattr(value, field.name)) for field in fields(value))
    if isinstance(value, list | tuple):
        return tuple(map(_fingerprint, value))
    return value if isinstance(value, str | float | int) else id(value)
