"""A whole picture."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from dirwidgets.scenes.model.controls import Control
from dirwidgets.scenes.model.panels import Panel


@dataclass(frozen=True)
class Note:
    """A sentence under the panels, such as a test's verdict."""

    text: str
    tone: Literal["plain", "good", "warning"] = "plain"


@dataclass(frozen=True, eq=False)
class Scene:
    """Rows of panels, with notes and controls. All text is plain text, never markup.

    A `draft` was made in haste; the view's ``refined_scene()`` is the finished picture.
    """

    rows: Sequence[Sequence[Panel]]
    _: KW_ONLY
    title: str = ""
    subtitle: str = ""
    notes: Sequence[Note] = ()
    controls: Sequence[Control] = ()
    draft: bool = False
