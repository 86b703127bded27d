"""Finding things in scenes, and a plain KDE to hold them against."""

import numpy as np

from dirwidgets.scenes.catalog import choose_view


def view_of(thing, **options):
    view, thing = choose_view(thing, options)
    return view(thing, **options)


def panels(scene):
    return {panel.key: panel for row in scene.rows for panel in row}


def layers(scene, kind, key="density", **fields):
    return [
        layer
        for layer in panels(scene)[key].layers
        if isinstance(layer, kind) and all(getattr(layer, f) == v for f, v in fields.items())
    ]


def layer(scene, kind, key="density", **fields):
    (found,) = layers(scene, kind, key, **fields)
    return found


def control(scene, kind):
    return next((each for each in scene.controls if isinstance(each, kind)), None)


def nodes_of(field):
    axes = [
        np.linspace(*ends, n)
        for ends, n in zip((field.x, field.y), field.values.shape, strict=True)
    ]
    return np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1)


def distances(offsets, H):
    """Mahalanobis lengths along the last axis."""
    return np.sqrt(np.einsum("...i,ij,...j", offsets, np.linalg.inv(H), offsets))


def plain_pdf(x, H, at):
    kernels = np.exp(-0.5 * distances(at[..., None, :] - x, H) ** 2)
    return kernels.mean(axis=-1) / np.sqrt(np.linalg.det(2 * np.pi * H))
