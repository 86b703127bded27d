"""Flat pictures of the sphere: from unit vectors to the page, and back."""

from abc import ABC, abstractmethod

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.scenes.model import SpherePanel
from dirwidgets.scenes.sphere_grid import facing


class Map(ABC):
    """Shows the sphere in an ellipse, `width` by 1 in its half-axes, out to `reach` of them."""

    width = 1.0
    reach = 1.0

    @abstractmethod
    def project(self, vectors: Floats) -> Floats:
        """The (x, y) of each unit vector; NaN where it is out of sight."""

    @abstractmethod
    def unproject(self, x: Floats, y: Floats) -> Floats:
        """The unit vectors at places on the page; beyond the outline, those on it."""

    def trace(self, vectors: Floats) -> Floats:
        """Project a polyline, following great circles and breaking where it leaves the map."""
        places = self.project(_subdivided(vectors, 0.02))
        jumps = np.flatnonzero(np.hypot(*np.diff(places, axis=0).T) > 0.2)
        return np.insert(places, jumps + 1, np.nan, axis=0)


class Orthographic(Map):
    """A globe seen from far away, or from its centre."""

    def __init__(self, centre: Floats, radius: float, inside: bool) -> None:
        self.frame = facing(centre) * np.array([[-1.0 if inside else 1.0], [1.0], [1.0]])
        self.reach = float(np.sin(min(radius, np.pi / 2)))

    def project(self, vectors: Floats) -> Floats:
        local = vectors @ self.frame.T
        return np.where(local[:, 2:] >= 0, local[:, :2], np.nan)

    def unproject(self, x: Floats, y: Floats) -> Floats:
        x, y, square = _onto_disc(x, y)
        return np.stack([x, y, np.sqrt(1 - square)], axis=-1) @ self.frame


class Mollweide(Map):
    """The whole sphere with true areas. The sky is centred on 180° and runs leftwards."""

    width = 2.0
    # The auxiliary angle has no closed form, but its inverse has, so a table serves.
    _ANGLES = np.linspace(-np.pi / 2, np.pi / 2, 2001)
    _HEIGHTS = (2 * _ANGLES + np.sin(2 * _ANGLES)) / np.pi

    def __init__(self, sky: bool) -> None:
        self.mirror = np.array([-1.0 if sky else 1.0, 1.0, 1.0])

    def project(self, vectors: Floats) -> Floats:
        x, y, z = (vectors * self.mirror).T
        angle = np.interp(z, self._HEIGHTS, self._ANGLES)
        return np.column_stack([2 / np.pi * np.arctan2(y, x) * np.cos(angle), np.sin(angle)])

    def unproject(self, x: Floats, y: Floats) -> Floats:
        angle = np.arcsin(np.clip(y, -1, 1))
        azimuth = np.clip(np.pi / 2 * x / np.cos(angle), -np.pi, np.pi)
        elevation = np.arcsin(np.clip((2 * angle + np.sin(2 * angle)) / np.pi, -1, 1))
        return unit_vectors(azimuth, elevation) * self.mirror


class Stereonet(Map):
    """Lambert's equal-area net of one hemisphere, with +x up and +y to the right."""

    def __init__(self, upper: bool) -> None:
        self.sign = -1.0 if upper else 1.0

    def project(self, vectors: Floats) -> Floats:
        depth = self.sign * vectors[:, 2:]
        return vectors[:, 1::-1] / np.sqrt(1 + np.where(depth >= -1e-12, depth, np.nan))

    def unproject(self, x: Floats, y: Floats) -> Floats:
        x, y, square = _onto_disc(x, y)
        stretch = np.sqrt(2 - square)
        return np.stack([y * stretch, x * stretch, self.sign * (1 - square)], axis=-1)


def map_of(panel: SpherePanel) -> Map:
    """The map that a panel opens on."""
    if panel.projection == "stereonet":
        return Stereonet(panel.upper)
    if panel.projection != "globe":
        return Mollweide(sky=panel.projection == "sky")
    centre = unit_vectors(0.5, 0.4) if panel.centre is None else panel.centre
    return Orthographic(centre, panel.radius or np.pi / 2, panel.inside)


def _onto_disc(x: Floats, y: Floats) -> tuple[Floats, Floats, Floats]:
    square = x * x + y * y
    shrink = 1 / np.sqrt(np.maximum(square, 1))
    return x * shrink, y * shrink, np.minimum(square, 1)


def _subdivided(vectors: Floats, step: float) -> Floats:
    """A polyline with further unit vectors, so that none is much over `step` from the next."""
    if len(vectors) < 2:
        return vectors
    chords = np.diff(vectors, axis=0)
    pieces = np.fmax(np.ceil(np.linalg.norm(chords, axis=1) / step), 1).astype(int)
    start = np.repeat(np.arange(len(chords)), pieces)
    share = (np.arange(len(start)) - (np.cumsum(pieces) - pieces)[start]) / pieces[start]
    points = vectors[start] + share[:, None] * np.nan_to_num(chords)[start]
    points = np.vstack([points, vectors[-1:]])
    return points / np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1e-300)
