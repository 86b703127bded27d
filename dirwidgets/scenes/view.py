"""The state of one picture, and how gestures change it."""

from typing import Any

import traitlets

from dirwidgets._types import Floats
from dirwidgets.inputs.rows import as_row_numbers
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.model import Scene, Window


class View(traitlets.HasTraits):
    """Base of every picture. A subclass declares traits and builds a scene from them.

    ``plot`` draws a view's scene once. ``explore`` mixes the view's class with a widget, which
    draws the scene again whenever a trait changes and passes gestures to the methods below. The
    options of both functions are therefore the view's constructor arguments and traits. Tag a
    trait ``sync=True`` if a control shows it.
    """

    estimate = traitlets.Any(read_only=True, help="What is on screen, as an object to keep.")
    selection = Checked("_check_selection", help="Selected row numbers of the user's data.")
    title = traitlets.Unicode(help="Replaces the picture's own title.")
    colormap = traitlets.Any(None, help="A Matplotlib colormap or its name.")
    windows: "traitlets.Dict[str, Window]" = traitlets.Dict(
        help="For each panel that the user has moved, the part in sight."
    )
    #: Set for a figure, which has no controls, so that a view may skip the work behind them.
    still = False

    def __init__(self, thing: Any, **options: Any) -> None:
        if unknown := sorted(set(options) - set(self.trait_names())):
            # A widget adds traits of its own, such as its connection, which are no options.
            known = sorted(
                name
                for name, trait in self.traits().items()
                if issubclass(trait.this_class or object, View)
                and not (trait.read_only or name.startswith("_"))
            )
            raise TypeError(
                f"{unknown[0]!r} is not an option for a picture of {type(thing).__name__}. "
                f"Choose from: {', '.join(known)}."
            )
        super().__init__(**options)

    @traitlets.default("selection")
    def _nothing_selected(self) -> list[int]:
        return []

    def _check_selection(self, rows: Any) -> list[int]:
        return as_row_numbers(rows, "selection")

    @classmethod
    def suited_to(cls, thing: Any) -> "type[View]":
        """The class that shows `thing`; a family of views chooses here, say by dimension."""
        return cls

    def scene(self) -> Scene:
        """The picture for the present traits, quickly enough to follow a drag."""
        raise NotImplementedError

    def refined_scene(self) -> Scene:
        """The finished picture. Views whose ``scene()`` can be a draft override this."""
        return self.scene()

    def summary(self) -> str:
        """What the picture shows, in rounded figures that are the same on every machine."""
        raise NotImplementedError

    def dragged(self, name: str, index: int, position: Floats) -> None:
        """Handle `index` of the layer `name` was moved to `position`."""

    def picked(self, name: str, index: int) -> None:
        """Item `index` of the layer `name` was clicked."""

    def clicked(self, panel: str, position: Floats) -> None:
        """A clickable panel was clicked at `position`."""

    def lassoed(self, panel: str, loop: Floats) -> None:
        """A closed loop of positions was drawn on a panel."""

    def pressed(self, action: str) -> None:
        """A button was pressed."""
