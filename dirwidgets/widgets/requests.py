"""What the browser asks of a view; ``js/src/hosts/requests.ts`` lists the same requests."""

from typing import Any

import numpy as np

from dirwidgets.scenes.model import PlaneWindow, SphereWindow, Window
from dirwidgets.scenes.view import View


def perform(view: View, request: dict[str, Any]) -> None:
    """Set the trait, or call the gesture's method."""
    match request:
        case {"kind": "set", "trait": trait, "value": value}:
            setattr(view, trait, value)
        case {"kind": "drag", "name": name, "index": index, "position": position}:
            view.dragged(name, index, np.array(position, dtype=float))
        case {"kind": "pick", "name": name, "index": index}:
            view.picked(name, index)
        case {"kind": "click", "panel": panel, "position": position}:
            view.clicked(panel, np.array(position, dtype=float))
        case {"kind": "lasso", "panel": panel, "loop": loop}:
            view.lassoed(panel, np.array(loop, dtype=float))
        case {"kind": "press", "action": action}:
            view.pressed(action)
        case {"kind": "windows", "windows": windows}:
            view.windows = {key: _window(fields) for key, fields in windows.items()}


def _window(fields: dict[str, Any]) -> Window:
    if "centre" in fields:
        x, y, z = map(float, fields["centre"])
        return SphereWindow((x, y, z), float(fields["radius"]))
    left, right, bottom, top = map(float, [*fields["x"], *fields["y"]])
    return PlaneWindow((left, right), (bottom, top))
