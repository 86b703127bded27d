"""The two kinds of thing that the picture can be of: an estimate, or a known density."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.directions import Directions, count_directions, sphere_name
from dirwidgets.inputs.sample import DirectionalSample, as_directional_sample
from dirwidgets.inputs.tables import dense
from dirwidgets.scenes.dots import MOST_DOTS
from dirwidgets.scenes.fields import DRAFT_WIDTH
from dirwidgets.scenes.lasso import selected
from dirwidgets.scenes.model import Note
from dirwidgets.scenes.sliders import bandwidth_text
from dirwidgets.scenes.sphere_view import Outlook
from dirwidgets.scenes.symmetry.outline import EstimateOutline, Outline
from dirwidgets.scenes.symmetry.verdict import mass_moved, verdict
from dirwidgets.sphere.symmetry.axis import AxisEstimate, estimate_axis, find_axis
from dirwidgets.sphere.symmetry.density import RotasymmetricDensity
from dirwidgets.sphere.symmetry.frame import colatitudes
from dirwidgets.sphere.symmetry.kde import FEW_ROWS, RotasymmetricKDE
from dirwidgets.sphere.symmetry.rotasymmetrizer import rotasymmetrize
from dirwidgets.sphere.symmetry.significance import RotasymmetryTest
from dirwidgets.sphere.vmf import VonMisesFisher

#: Features narrower than this, in radians, need more digits than usual.
_NEEDLE = 0.002
_DRAWN_NUMBERS = 300_000


def subject_of(thing: RotasymmetricDensity | RotasymmetryTest) -> "Estimated | Known":
    """For a test, the estimate about the axis that it tested."""
    if isinstance(thing, RotasymmetryTest):
        axis = thing.axis_estimate or thing.axis
        return Estimated(RotasymmetricKDE(thing.sample, axis=axis), thing.method)
    return Estimated(thing) if isinstance(thing, RotasymmetricKDE) else Known(thing)


def _written(density: RotasymmetricDensity) -> str:
    return density.axis.describe(digits=1 if density.width > _NEEDLE else 3)


class Estimated:
    """A sample's estimate. Each method keeps its last result, which most frames ask for again."""

    name = "Rotasymmetric estimate"

    def __init__(self, given: RotasymmetricKDE, method: str = "hybrid") -> None:
        self.given, self._method = given, "hybrid" if given.q == 1 else method
        self.few = given.data.thinned(FEW_ROWS)
        self.dots = self.few.thinned(MOST_DOTS).points
        self.marks = {"given" if given.selector is None else given.selector.upper(): given.h}
        self._about, self._shown = (given.axis, given), given
        self._outlines: dict[bool, EstimateOutline] = {}
        self._verdicts: dict[bool, Note] = {}
        self._kernel: tuple[RotasymmetricKDE, Floats, Outline] | None = None
        self._chosen: tuple[Sequence[int], Floats] | None = None

    def outlook(self) -> Outlook:
        """Where the picture opens."""
        return Outlook.on(self.few, 3 * self.given.width)

    @cached_property
    def snapped(self) -> Directions | None:
        """The estimated axis, if the data have one."""
        if self.given.axis_estimate is not None:
            return self.given.axis
        return None if self._found is None else self.given.axis.like(self._found.vector)

    def snap(self) -> Directions:
        """The estimated axis, or the error that says why there is none."""
        return self.snapped or self.given.axis.like(estimate_axis(self.given.data).vector)

    def as_bandwidth(self, value: Any, axis: Directions) -> float:
        """A number, or a selector's choice about this axis."""
        return self._at_axis(axis).with_bandwidth(value).h

    def estimate(self, axis: Directions, h: Any) -> RotasymmetricKDE:
        """The same object until the axis or the bandwidth changes."""
        about = self._at_axis(axis)
        if self._shown.h != h:
            self._shown = about if about.h == h else about.with_bandwidth(h)
        return self._shown

    @property
    def slow(self) -> bool:
        """Whether the sample is too large, or the kernel too narrow, to follow a drag in full."""
        return len(self.few) < self.given.n or self._shown.width < DRAFT_WIDTH

    def outline(self, estimate: Any, *, hasty: bool) -> Outline:
        """The estimate, ready to draw."""
        if hasty not in self._outlines or self._outlines[hasty].density is not estimate:
            self._outlines[hasty] = EstimateOutline(estimate, self.few, hasty=hasty)
        return self._outlines[hasty]

    def verdict(self, *, hasty: bool) -> Note:
        """The test about the present axis; of a few rows, if the full one is not at hand."""
        hasty = hasty and len(self.few) < self.given.n and False not in self._verdicts
        if hasty not in self._verdicts:
            self._verdicts[hasty] = verdict(self._shown, self._method, self.few if hasty else None)
        return self._verdicts[hasty]

    def details(self) -> str:
        """The sample, the bandwidth and the axis in words."""
        shown = self._shown
        axis = f"{'estimated ' * (shown.axis_estimate is not None)}axis {_written(shown)}"
        bandwidth = bandwidth_text(shown.h, shown.axis.notation)
        return f"{count_directions(shown.n, shown.q, shown.axial)}, {bandwidth}, {axis}"

    @cached_property
    def typical_row(self) -> Floats:
        """An observation well away from the first axis."""
        angles = colatitudes(self.dots, self.given.axis_vector)
        return dense(self.dots[[np.argsort(np.sin(angles))[len(angles) * 4 // 5]]])[0]

    def one_kernel(self, centre: Floats) -> Outline:
        """The estimate from a single observation at `centre`."""
        shown, kept = self._shown, self._kernel
        if kept is None or kept[0] is not shown or (kept[1] != centre).any():
            options: dict[str, Any] = {"kernel": shown.kernel, "axial": shown.axial}
            single = RotasymmetricKDE(centre, shown.h, axis=shown.axis_vector, **options)
            kept = self._kernel = shown, centre, EstimateOutline(single, single.data, hasty=False)
        return kept[2]

    def chosen(self, selection: Sequence[int]) -> Floats:
        """Some of the selected observations, to draw."""
        if self._chosen is None or self._chosen[0] is not selection:
            sample = self.given.data
            rows = np.flatnonzero(selected(sample, selection))
            rows = rows[:: len(rows) // MOST_DOTS + 1]
            self._chosen = selection, sample.take(rows).points if len(rows) else self.dots[:0]
        return self._chosen[1]

    @cached_property
    def _found(self) -> AxisEstimate | None:
        return find_axis(self.given.data)

    def _at_axis(self, axis: Directions) -> RotasymmetricKDE:
        if axis is not self._about[0]:
            # The plain estimate is passed on, so that its picture need not be made again.
            estimated = self._found if axis is self.snapped else None
            self._shown = self._shown.with_axis(estimated or axis)
            self._about, self._verdicts = (axis, self._shown), {}
        return self._about[1]


class Known:
    """A density that needs no estimating. It has the methods of `Estimated` that apply."""

    name = "Rotasymmetrized density"
    slow, dots = False, None

    def __init__(self, given: RotasymmetricDensity) -> None:
        self.given = given
        self._axis, self._outline = given.axis, Outline(given)
        self._verdict: Note | None = None

    def outlook(self) -> Outlook:
        """The whole sphere, unless both the density and its average are needle-thin."""
        around = np.asarray(self.given.sample(300, rng=0))
        both = self.given.axis.like(np.vstack([self._draws.thinned(300).points, around]))
        margin = np.pi if self.given.width >= 0.03 else 2 * self.given.width
        return Outlook.on(as_directional_sample(both), margin)

    @cached_property
    def snapped(self) -> Directions | None:
        """The density's own axis, or the one that many draws from it suggest."""
        source = self.given.source
        if isinstance(source, VonMisesFisher | RotasymmetricDensity):
            own = source.mean if isinstance(source, VonMisesFisher) else source.axis
            return self.given.axis.like(own.vectors)
        found = find_axis(self._draws)
        return None if found is None else self.given.axis.like(found.vector)

    def snap(self) -> Directions:
        """That axis, or the error that says why there is none."""
        return self.snapped or self.given.axis.like(estimate_axis(self._draws).vector)

    def as_bandwidth(self, value: Any, axis: Directions) -> None:
        """Refuses any but None."""
        if value is not None:
            raise ValueError(
                "bandwidth applies to estimates, but this density is known. Leave it out."
            )

    def estimate(self, axis: Directions, h: None) -> RotasymmetricDensity:
        """The same object until the axis changes."""
        if axis is not self._axis:
            self._axis, self._verdict = axis, None
            self._outline = Outline(rotasymmetrize(self.given.source, axis))
        return self._outline.density

    def outline(self, estimate: Any, *, hasty: bool) -> Outline:
        """The density, ready to draw."""
        return self._outline

    def verdict(self, *, hasty: bool) -> Note:
        """How much mass the rotasymmetrizer moves."""
        self._verdict = self._verdict or mass_moved(self.given.source, self._outline)
        return self._verdict

    def details(self) -> str:
        """The axis in words."""
        return f"on {sphere_name(self.given.q)}, axis {_written(self._outline.density)}"

    @cached_property
    def _draws(self) -> DirectionalSample:
        """A sample of the density; for a plain function, uniform draws with it as their weights."""
        source, d = self.given.source, self.given.q + 1
        if hasattr(source, "sample"):
            return as_directional_sample(source.sample(_DRAWN_NUMBERS // d, rng=0))
        uniform = VonMisesFisher(np.ones(d), 0).sample(_DRAWN_NUMBERS // d, rng=0)
        return as_directional_sample(uniform, weights=np.maximum(source.pdf(uniform.vectors), 0))
