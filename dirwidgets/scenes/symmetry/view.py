"""The view of a density before and after it is rotasymmetrized."""

import math
from functools import cached_property
from typing import Any

import numpy as np
import traitlets

from dirwidgets._types import Floats
from dirwidgets.inputs.directions import Directions
from dirwidgets.inputs.options import as_choice, as_number, as_probability
from dirwidgets.inputs.points import as_direction
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.dots import dots_legend
from dirwidgets.scenes.lasso import rows_on_sphere, selection_note
from dirwidgets.scenes.model import Button, Choice, Control, Panel, Scene, Slider, Toggle
from dirwidgets.scenes.sliders import bandwidth_slider, bandwidth_text
from dirwidgets.scenes.sphere_view import Outlook, SphereView
from dirwidgets.scenes.symmetry.on_circle import circle_pair, direction_on_dial
from dirwidgets.scenes.symmetry.on_sphere import SpherePair
from dirwidgets.scenes.symmetry.projected import Ruler, projected_panel
from dirwidgets.scenes.symmetry.state import AXIS, KERNEL, PROJECTED, Comparison
from dirwidgets.scenes.symmetry.subjects import Estimated, Known, subject_of
from dirwidgets.scenes.ticks import number_text
from dirwidgets.sphere.symmetry.density import RotasymmetricDensity
from dirwidgets.sphere.symmetry.frame import colatitudes

_SHOWS = {"density": "Density", "difference": "Difference", "kernel": "One kernel"}
_RULERS = {"cosine": "Cosine", "angle": "Angle"}


class SymmetryView(SphereView):
    """`estimate` is the rotasymmetric density at the present `axis` and `bandwidth`."""

    bandwidth = Checked("_check_bandwidth", help="h, or a selector's name.").tag(sync=True)
    axis = Checked("_check_axis", help="The axis, as Directions; None snaps it to the estimate.")
    morph = Checked("_check_morph", help="From 0, before, to 1, after.", default=1.0).tag(sync=True)
    show = Checked("_check_show", help="density, difference or kernel.", default="density").tag(
        sync=True
    )
    kernel_at = Checked(
        "_check_kernel_at", help="Where the single kernel is centred.", default=None
    )
    parallel = Checked(
        "_check_parallel", help="A parallel to mark, in degrees from the axis.", default=None
    )
    along = Checked("_check_along", help="cosine or angle, for the projected panel.").tag(sync=True)
    confidence = Checked(
        "_check_confidence", help="The level of the pointwise interval.", default=0.95
    )
    log_scale = traitlets.Bool(help="Whether colours follow the log density.").tag(sync=True)
    points = traitlets.Bool(True, help="Whether to draw the observations.").tag(sync=True)

    def __init__(self, thing: Any, **options: Any) -> None:
        self._subject: Estimated | Known = subject_of(thing)
        self._given = self._subject.given
        self._q, self._pair = self._given.q, SpherePair(self)
        self.outlook = Outlook(self._given.axis.notation, self._given.axial, np.eye(3)[0])
        if self._q == 2:
            self.outlook = self._subject.outlook()
        super().__init__(thing, **options)
        self._keep_estimate()
        # These defaults suit the opening picture, and must not follow later changes.
        self.along, self.log_scale = self.along, self.log_scale

    def scene(self) -> Scene:
        return self._compose(refined=False)

    def refined_scene(self) -> Scene:
        return self._compose(refined=True)

    def summary(self) -> str:
        estimate = self._estimate()
        ridge = estimate.modes(1)
        angle = math.degrees(colatitudes(ridge.vectors, estimate.axis_vector)[0])
        log_peak = estimate.logpdf(ridge)[0]
        height = number_text(math.exp(log_peak)) if log_peak < 700 else f"exp({log_peak:.0f})"
        peak = f"peak {height} at {angle:.{0 if estimate.width > 0.1 else 1}f}° from the axis"
        verdict = self._subject.verdict(hasty=False).text
        return f"{self._subject.name}: {self._subject.details()}; {peak}. {verdict}"

    def dragged(self, name: str, index: int, position: Floats) -> None:
        direction = self._direction_at(position)
        if name == AXIS:
            self.axis = -direction if index else direction
        elif name == KERNEL:
            self.kernel_at = direction

    def clicked(self, panel: str, position: Floats) -> None:
        if panel == PROJECTED:
            angle = Ruler(self.along, self._q).angle_at(position[0])
        else:
            place = self._direction_at(position)[np.newaxis]
            angle = colatitudes(place, self._estimate().axis_vector)[0]
        self.parallel = math.degrees(angle)

    def lassoed(self, panel: str, loop: Floats) -> None:
        if isinstance(self._subject, Estimated):
            self.selection = rows_on_sphere(self._subject.given.data, loop, self.projection)

    def pressed(self, action: str) -> None:
        if action == "unpin":
            self.parallel = None
        elif action == "snap":
            self.axis = None

    @traitlets.default("bandwidth")
    def _given_bandwidth(self) -> float | None:
        return getattr(self._given, "h", None)

    @traitlets.default("axis")
    def _given_axis(self) -> Directions:
        return self._given.axis

    @traitlets.default("along")
    def _readable_ruler(self) -> str:
        outline = self._subject.outline(self._estimate(), hasty=self._subject.slow)
        at_the_ends = outline.masses @ (np.abs(np.cos(outline.angles)) > 0.9)
        return "angle" if at_the_ends > 0.6 * outline.masses.sum() else "cosine"

    @traitlets.default("projection")
    def _usual_projection(self) -> str:
        """Directions with a sign would need four stereonets, so they open on two globes."""
        usual = "globe" if self.radius is not None else self.outlook.projection
        return "globe" if usual == "stereonet" and not self.outlook.axial else usual

    @traitlets.default("log_scale")
    def _suits_logarithms(self) -> bool:
        if self._q != 2 or self.show != "density":
            return False
        return self._pair.after_is_faint(self._comparison(self._subject.slow))

    def _check_bandwidth(self, value: Any) -> float | None:
        return self._subject.as_bandwidth(value, self.axis)

    def _check_axis(self, value: Any) -> Directions:
        if value is None:
            return self._subject.snap()
        # These two keep their identity, which says that they were estimated.
        if isinstance(value, Directions) and value in (self._given.axis, self._subject.snapped):
            return value
        return self._given.axis.like(as_direction(value, self._q, "axis"))

    def _check_kernel_at(self, value: Any) -> Directions | None:
        if value is None:
            return None
        return self._given.axis.like(as_direction(value, self._q, "kernel_at"))

    def _check_morph(self, value: Any) -> float:
        return _within(value, "morph", 1)

    def _check_parallel(self, value: Any) -> float | None:
        return None if value is None else _within(value, "parallel", 180)

    def _check_show(self, value: Any) -> str:
        return as_choice(value, "show", self._shows)

    def _check_along(self, value: Any) -> str:
        return as_choice(value, "along", _RULERS)

    def _check_confidence(self, value: Any) -> float:
        return as_probability(value, "confidence")

    @cached_property
    def _shows(self) -> list[str]:
        kernel = isinstance(self._subject, Estimated)
        return ["density", *["difference"] * (self._q <= 2), *["kernel"] * kernel]

    @traitlets.observe("bandwidth", "axis")
    def _keep_estimate(self, _: Any = None) -> None:
        self.set_trait("estimate", self._estimate())

    def _estimate(self) -> RotasymmetricDensity:
        return self._subject.estimate(self.axis, self.bandwidth)

    def _direction_at(self, position: Floats) -> Floats:
        return direction_on_dial(self.outlook.notation, position) if self._q == 1 else position

    def _comparison(self, hasty: bool) -> Comparison:
        subject, estimate, kernel = self._subject, self._estimate(), None
        if self.show == "kernel" and isinstance(subject, Estimated):
            kernel = subject.typical_row if self.kernel_at is None else self.kernel_at.vectors[0]
            after = subject.one_kernel(kernel)
        else:
            after = subject.outline(estimate, hasty=hasty)
        dots = subject.dots if self.points and kernel is None else None
        chosen = None
        if self.selection and isinstance(subject, Estimated) and kernel is None:
            chosen = subject.chosen(self.selection)
        return Comparison(
            before=after.density.source,
            after=after,
            morph=self.morph,
            difference=self.show == "difference",
            dots=dots,
            dots_legend="" if dots is None else dots_legend(dots.shape[0], self.estimate.n),
            chosen=chosen,
            kernel=kernel,
            parallel=None if self.parallel is None else math.radians(self.parallel),
        )

    def _compose(self, refined: bool) -> Scene:
        subject = self._subject
        hasty = subject.slow and not refined
        shown, draft = self._comparison(hasty), hasty
        rows: list[list[Panel]] = []
        if self._q == 1:
            rows = [circle_pair(shown, self.outlook.notation, self.outlook.axial)]
        elif self._q == 2:
            pair, coarse = self._pair.panels(shown, log=self.log_scale, refined=refined)
            rows = [pair] if len(pair) == 2 else [pair[::2], pair[1::2]]
            draft = draft or coarse
        shape = {"aspect": 4.2 if rows else 2.2, "clickable": bool(rows)}
        rows.append([projected_panel(shown, Ruler(self.along, self._q), self.confidence, **shape)])
        notes = [subject.verdict(hasty=hasty)]
        if self.selection and isinstance(subject, Estimated):
            notes.append(selection_note(subject.given.data, self.selection))
        return Scene(
            rows,
            title=self.title or subject.name,
            subtitle=self._subject.details(),
            notes=notes,
            controls=self._controls(),
            draft=draft,
        )

    def _controls(self) -> list[Control]:
        controls: list[Control] = []
        if isinstance(self._subject, Estimated):
            text = bandwidth_text(self.bandwidth, self.outlook.notation)
            controls.append(
                bandwidth_slider(self.bandwidth, self._subject.marks, text=text, most=2)
            )
        if self._q <= 2 and self.show != "difference":
            controls.append(Slider("morph", "Before to after", 0, 1, text=f"{self.morph:.0%}"))
        if len(self._shows) > 1:
            controls.append(Choice("show", "Show", [(name, _SHOWS[name]) for name in self._shows]))
        controls.append(Choice("along", "Along the axis", list(_RULERS.items())))
        if self._q == 2:
            controls.append(self.projection_choice())
            controls += [Toggle("log_scale", "Log scale")] * (self.show != "kernel")
        if self._subject.snapped is not None:
            controls.append(Button("snap", "Snap the axis"))
        if self.parallel is not None:
            controls.append(Button("unpin", "Unpin the parallel"))
        return controls


def _within(value: Any, name: str, most: float) -> float:
    number = as_number(value, name)
    if not 0 <= number <= most:
        raise ValueError(f"{name} must lie between 0 and {most:g}, but is {number:g}.")
    return number
