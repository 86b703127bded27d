"""What the views of directional densities share, in any dimension."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import traitlets

from dirwidgets.inputs.directions import sphere_name
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.scenes.directions.beyond import SlicePortrait
from dirwidgets.scenes.directions.on_circle import CirclePortrait
from dirwidgets.scenes.directions.on_sphere import SpherePortrait
from dirwidgets.scenes.directions.portrait import Portrait, Subject
from dirwidgets.scenes.fields import Sketch
from dirwidgets.scenes.model import Control, Note, Scene, Toggle
from dirwidgets.scenes.sliders import angle_text
from dirwidgets.scenes.sphere_view import Outlook, SphereView

_ONLY_ON_S2 = ("projection", "log_scale", "graticule", "coastlines", "centre", "radius")


class DirectionsView(SphereView):
    """A density on the circle, on S² or beyond. Subclasses say which density, and what it is."""

    log_scale = traitlets.Bool(help="Whether colours follow the log density.").tag(sync=True)
    contours = traitlets.Bool(help="Whether to mark 50% and 95% of the mass.").tag(sync=True)

    _portrait: Portrait

    def __init__(
        self, thing: Any, sample: DirectionalSample, margin: float, **options: Any
    ) -> None:
        """The picture opens on `sample`, with `margin` radians to spare."""
        self._q = sample.q
        if self._q != 2 and (unsuited := [name for name in _ONLY_ON_S2 if name in options]):
            raise ValueError(
                f"{unsuited[0]} applies to pictures of S², but this density lies on "
                f"{sphere_name(self._q)}. Leave it out."
            )
        self.outlook = Outlook(sample.notation, sample.axial, np.eye(3)[0])
        if self._q == 1:
            self._portrait = CirclePortrait(self, sample, margin)
        elif self._q == 2:
            self.outlook, self._portrait = Outlook.on(sample, margin), SpherePortrait(self)
        else:
            self._portrait = SlicePortrait(self, sample)
        super().__init__(thing, **options)
        self.set_trait("estimate", self._density())

    def scene(self) -> Scene:
        return self._compose(refined=False)

    def refined_scene(self) -> Scene:
        return self._compose(refined=True)

    def summary(self) -> str:
        name, details = self._heading()
        peak = self._portrait.describe_peak(self._subject())
        return f"{name} on {sphere_name(self._q)}: {details}; {peak}"

    def _density(self) -> Any:
        """The density for the present traits: the same object until they change."""
        raise NotImplementedError

    def _subject(self) -> Subject:
        return Subject(self._density())

    def _heading(self) -> tuple[str, str]:
        """What the density is, and its particulars."""
        raise NotImplementedError

    def _controls(self) -> Sequence[Control]:
        return ()

    def _notes(self) -> Sequence[Note]:
        return ()

    def _opening_sketch(self) -> Sketch | None:
        portrait = self._portrait
        return portrait.finished(self._density()) if isinstance(portrait, SpherePortrait) else None

    @traitlets.default("log_scale")
    def _suits_logarithms(self) -> bool:
        """Whether half the mass would be lost in the palest sixth of a linear scale."""
        sketch = self._opening_sketch()
        return sketch is not None and bool(sketch.levels) and sketch.peak > 6 * sketch.levels[0]

    @traitlets.default("contours")
    def _has_room_for_ink(self) -> bool:
        sketch = self._opening_sketch()
        return sketch is None or not sketch.intricate

    def _compose(self, refined: bool) -> Scene:
        panels, draft, blur = self._portrait.panels(self._subject(), refined)
        controls = list(self._controls())
        if self._q <= 2:
            controls.append(Toggle("contours", "Contours" if self._q == 2 else "Shading"))
        if self._q == 2:
            controls += [Toggle("log_scale", "Log scale"), self.projection_choice()]
        name, details = self._heading()
        if blur:
            details += f"; drawn {angle_text(blur, self.outlook.notation)} wide at this scale"
        # Maps are wide, and stereonets come in pairs, so each density then has its own row.
        stacked = self._q == 2 and self.projection in ("world", "sky")
        across = 1 if stacked else 2
        return Scene(
            [panels[at : at + across] for at in range(0, len(panels), across)],
            title=self.title or name,
            subtitle=details,
            notes=self._notes(),
            controls=controls,
            draft=draft,
        )
