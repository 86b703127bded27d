"""Scenes made fit for a saved page: nothing that needs Python, and no digit that cannot show."""

from dataclasses import replace

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.scenes.model import (
    Areas,
    ColourScale,
    Gauge,
    Handles,
    Layer,
    Lines,
    PlaneField,
    Points,
    Scene,
    Slider,
    SphereField,
    Surface,
)


def first_slider(scene: Scene) -> Slider | None:
    """The one control that goes on working in a saved page."""
    return next((control for control in scene.controls if isinstance(control, Slider)), None)


def frozen(scene: Scene) -> Scene:
    """The scene without its gestures, and with numbers rounded so that they compress well."""
    rows = [
        [
            replace(
                panel,
                layers=[_frozen(layer) for layer in panel.layers if not isinstance(layer, Handles)],
                clickable=False,
                lasso=False,
            )
            for panel in row
        ]
        for row in scene.rows
    ]
    slider = first_slider(scene)
    controls = [item for item in scene.controls if item is slider or isinstance(item, Gauge)]
    return replace(scene, rows=rows, controls=controls, draft=False)


def _frozen(layer: Layer) -> Layer:
    if isinstance(layer, PlaneField | SphereField):
        layer = replace(layer, values=_rounded_values(layer.values, layer.scale))
    if isinstance(layer, SphereField) and layer.patch is not None:
        values = _rounded_values(layer.patch.values, layer.scale)
        layer = replace(layer, patch=replace(layer.patch, values=values))
    if isinstance(layer, Lines | Areas | Surface):
        steps = 2**10 if isinstance(layer, Surface) else 2**12
        layer = replace(layer, positions=_rounded_positions(layer.positions, steps), name="")
    return replace(layer, name="") if isinstance(layer, Points) else layer


def _rounded_values(values: Floats, scale: ColourScale | None) -> Floats:
    """Values to the three or four digits that colours, contours and hover text can show."""
    finite = values[np.isfinite(values)]
    if finite.size == 0 or np.ptp(finite) == 0:
        return values
    spread = np.ptp(finite)
    steps = 2.0 ** (11 + np.round(np.log2(np.abs(finite).max() / spread)))
    negligible = 1e-3 * scale.low if scale is not None and scale.log else 1e-6 * spread
    mantissas, exponents = np.frexp(np.where(np.abs(values) < negligible, 0.0, values))
    return np.ldexp(np.round(mantissas * steps) / steps, exponents)


def _rounded_positions(positions: Floats, steps: int) -> Floats:
    """Positions on a lattice with at least so many steps across the bulk of each column."""
    finite = positions[np.isfinite(positions).all(axis=1)]
    if len(finite) < 100:
        return positions
    low, high = np.quantile(finite, [0.1, 0.9], axis=0)
    step = np.ldexp(0.5, np.frexp((high - low) / steps)[1])
    return np.where(high > low, np.round(positions / step) * step, positions)
