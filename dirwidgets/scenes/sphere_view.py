"""What all pictures of S² share: the projection, the opening view and the map's furniture."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Self, get_args

import numpy as np
import traitlets

from dirwidgets._types import Floats
from dirwidgets.datasets.loaders import coastlines
from dirwidgets.inputs import notation as notations
from dirwidgets.inputs.notation import Notation, unit_vectors
from dirwidgets.inputs.options import as_choice, as_positive
from dirwidgets.inputs.sample import DirectionalSample, as_directional_sample, as_sample
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.model import (
    Choice,
    Layer,
    Lines,
    Projection,
    SphereField,
    SpherePanel,
    SphereWindow,
)
from dirwidgets.scenes.view import View

_GEOLOGICAL = (
    notations.DEC_INC,
    notations.TREND_PLUNGE,
    notations.STRIKE_DIP,
    notations.DIP_DIRECTION,
)
_UPPER = " (upper)"
#: Data that spread further than this, in radians, are shown on the whole sphere.
_WIDEST_ZOOM = 0.7
#: In a narrower window, in radians, the coasts are a few straight lines in the wrong places.
_CLOSEST_COASTS = 0.02


@dataclass(frozen=True, eq=False)
class Outlook:
    """How directions are written, and where they lie: within `radius` of `centre`, if not None."""

    notation: Notation
    axial: bool
    centre: Floats
    radius: float | None = None

    @classmethod
    def on(cls, sample: DirectionalSample, margin: float = 0.0) -> Self:
        """Faces the fullest hemisphere, and closes in on a cluster, leaving `margin` radians."""
        few = sample.thinned(2000)
        points, shares = few.points, few.shares
        fold = np.abs if sample.axial else lambda cosines: np.maximum(cosines, 0)
        candidates = points[:: -(-len(points) // 60)]
        centre = candidates[np.argmax(fold(candidates @ points.T) ** 2 @ shares)]
        for _ in range(3):
            near = points * np.copysign(1, points @ centre)[:, None] if sample.axial else points
            distances = np.linalg.norm(near - centre, axis=1)
            furthest = np.quantile(distances, 0.98, weights=shares, method="inverted_cdf")
            centre = (shares * (distances <= min(furthest, np.sqrt(2)))) @ near
            centre /= np.linalg.norm(centre)
        radius = float(1.2 * furthest + margin)
        return cls(
            sample.notation, sample.axial, centre, radius if 0 < radius < _WIDEST_ZOOM else None
        )

    @property
    def projection(self) -> Projection:
        """The projection that people who write directions this way expect."""
        if self.notation in _GEOLOGICAL and (self.radius or 1) > 0.05:
            return "stereonet"
        return "sky" if self.notation == notations.RADEC and self.radius is None else "globe"


class SphereView(View):
    """A view with sphere panels. A subclass sets `outlook` before it calls ``__init__`` here."""

    projection = Checked("_check_projection", help="globe, world, sky or stereonet.").tag(sync=True)
    graticule = traitlets.Bool(True, help="Whether to draw meridians and parallels.")
    coastlines = traitlets.Bool(help="Whether to draw the Earth's coasts; by default for lon/lat.")
    centre = Checked("_check_centre", default=None, help="The direction that the globe opens on.")
    radius = Checked(
        "_check_radius", default=None, help="The degrees around the centre that the globe opens on."
    )

    outlook: Outlook

    @traitlets.default("projection")
    def _usual_projection(self) -> str:
        return "globe" if self.radius is not None else self.outlook.projection

    @traitlets.default("coastlines")
    def _on_earth(self) -> bool:
        return self.outlook.notation == notations.LONLAT

    def _check_projection(self, value: Any) -> str:
        return as_choice(value, "projection", get_args(Projection))

    def _check_radius(self, value: Any) -> float | None:
        return None if value is None else as_positive(value, "radius")

    def _check_centre(self, value: Any) -> Any:
        self._read_centre(value)
        return value

    def sphere_panels(self, key: str, layers: Sequence[Layer], **options: Any) -> list[SpherePanel]:
        """The panel for these layers; on a stereonet, directions with a sign need two."""
        window = self.sphere_window(key, *self.windows)
        if self.coastlines and (window is None or window.radius > _CLOSEST_COASTS):
            over = sum(isinstance(layer, SphereField) for layer in layers)
            layers = [*layers[:over], _coasts(), *layers[over:]]
        centre, radius = self._opening()
        shared: dict[str, Any] = {
            "projection": self.projection,
            "centre": centre,
            "radius": radius,
            "coordinates": self.outlook.notation.coordinates,
            "graticule": self.graticule,
            "inside": self.outlook.notation == notations.RADEC,
        }
        if self.projection != "stereonet" or self.outlook.axial:
            return [SpherePanel(key, layers, **shared | options)]
        title = options.pop("title", "")
        named = self.outlook.notation in _GEOLOGICAL
        halves = ("lower hemisphere", "upper hemisphere") if named else ("z ≥ 0", "z ≤ 0")
        return [
            SpherePanel(
                key + _UPPER * upper,
                layers,
                title=f"{title}, {half}" if title else half,
                upper=upper,
                **shared | options,
            )
            for upper, half in zip((False, True), halves, strict=True)
        ]

    def sphere_window(self, *keys: str) -> SphereWindow | None:
        """The cap that these linked panels show, or None if that is most of the sphere."""
        window = next((self.windows[key] for key in keys if key in self.windows), None)
        centre, radius = self._opening()
        if not isinstance(window, SphereWindow) and radius and self.projection == "globe":
            window = SphereWindow(tuple(centre.tolist()), 1.5 * radius)
        return window if isinstance(window, SphereWindow) and window.radius < 1.3 else None

    def projection_choice(self) -> Choice:
        """The control for the `projection` trait."""
        names = ("Globe", "World map", "Sky map", "Stereonet")
        return Choice(
            "projection", "Projection", list(zip(get_args(Projection), names, strict=True))
        )

    def _opening(self) -> tuple[Floats, float | None]:
        radius = self.outlook.radius if self.radius is None else np.radians(min(self.radius, 90))
        return self._read_centre(self.centre), radius

    def _read_centre(self, given: Any) -> Floats:
        """A centre given as `Directions`, as a vector, or as two angles in the data's notation."""
        if given is None:
            return self.outlook.centre
        coordinates = self.outlook.notation.coordinates
        if coordinates and np.shape(given) == (2,):
            angles = as_sample(given, "centre").points[:, 0]
            return self.outlook.notation.vectors(*angles)
        if np.size(np.asarray(given)) != 3:
            pair = f", or ({', '.join(c.name for c in coordinates)})" if coordinates else ""
            raise ValueError(f"centre must be one direction on S²{pair}, but is {given!r}.")
        return as_directional_sample(np.asarray(given).reshape(1, 3), "centre").points[0]


@cache
def _coasts() -> Lines:
    table = coastlines()
    positions = unit_vectors(np.radians(table["lon"]), np.radians(table["lat"]))
    return Lines(positions, width=0.7, opacity=0.55)
