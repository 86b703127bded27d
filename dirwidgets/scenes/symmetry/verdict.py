"""Whether symmetry is a fair assumption, in a sentence."""

from typing import Any

import numpy as np

from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.scenes.model import Note
from dirwidgets.scenes.symmetry.outline import Outline
from dirwidgets.sphere.radial import gap_of_angle, moved
from dirwidgets.sphere.symmetry.kde import RotasymmetricKDE
from dirwidgets.sphere.symmetry.profiles import zone_masses
from dirwidgets.sphere.symmetry.significance import pvalue_text, symmetry_about

_ALPHA = 0.05
_DRAWS = 2048


def verdict(estimate: RotasymmetricKDE, method: str, few: DirectionalSample | None = None) -> Note:
    """The outcome of the test about the estimate's axis; of `few` rows, for a first look."""
    sample, estimated = few or estimate.data, estimate.axis_estimate
    try:
        test = symmetry_about(sample, estimate.axis_vector, estimated, method)
    except ValueError as error:
        return Note(f"Symmetry is not tested. {error}")
    where = "the estimated axis" if estimated else "this axis"
    if estimated and estimated.rivals:
        where = "any plausible axis" if test.pvalue < _ALPHA else "some axis"
    details = f"{test.method} test, {pvalue_text(test.pvalue)}"
    if few is not None:
        details += f", a first look at {len(few):,} rows"
    if test.pvalue < _ALPHA:
        text = f"Not symmetric about {where} ({details}): rotasymmetrizing hides real structure."
        return Note(text, "warning")
    text = f"No evidence against symmetry about {where} ({details})."
    if estimated and estimated.by_chance:
        return Note(f"{text} The data have no clearly preferred axis.")
    return Note(text, "good")


def mass_moved(before: Any, after: Outline) -> Note:
    """For a known density, its total variation distance from the rotasymmetrized one."""
    below = np.append(0, np.cumsum(zone_masses(after.angles, after.per_radian)))
    count = min(_DRAWS, 2**20 // len(after.axis))
    wanted = (np.arange(count) + 0.5) / count * below[-1]
    # Draws fall on the table's own colatitudes, where its values need no interpolation.
    rows = np.interp(wanted, below, np.arange(len(below))).round().astype(int)
    rows = rows[np.isfinite(after.logs[rows])]
    headings = np.random.default_rng(0).normal(size=(len(rows), len(after.axis)))
    rows, headings = np.tile(rows, 2), np.vstack([headings, -headings])
    points = moved(after.axis, gap_of_angle(after.angles[rows]), headings)
    share = np.mean(-np.expm1(np.minimum(before.logpdf(points) - after.logs[rows], 0)))
    if share < 0.005:
        return Note("This density is symmetric about the axis: nothing moves.", "good")
    return Note(f"Not symmetric about this axis: about {share:.0%} of the mass moves.", "warning")
