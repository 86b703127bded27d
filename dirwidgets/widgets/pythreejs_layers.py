"""Each kind of layer as pythreejs objects, in the colours for a light page."""

from typing import Any

import contourpy
import numpy as np
import pythreejs

from dirwidgets._types import Floats, Integers
from dirwidgets.inputs.notation import unit_vectors
from dirwidgets.scenes.colormaps import resolve_colormap, scale_norm
from dirwidgets.scenes.model import (
    PALETTE,
    ColourScale,
    Contour,
    Handles,
    Layer,
    Lines,
    Panel,
    Patch,
    Points,
    SphereField,
    SpherePanel,
    Surface,
)
from dirwidgets.scenes.polylines import join_lines
from dirwidgets.scenes.sphere_grid import patch_points

_MESH_STEPS = 64
_LIGHT = np.array([0.36, -0.48, 0.8])


def build_layer(layer: Layer, panel: Panel) -> list[Any]:
    """The objects that draw a layer. Labels have none."""
    # Marks float above a sphere's surface, by less the closer it is seen.
    lift = 1 + 0.003 * (panel.radius or 1) if isinstance(panel, SpherePanel) else 1.0
    if isinstance(layer, SphereField):
        return _field(layer, lift)
    if isinstance(layer, Handles):
        layer = Points(layer.positions, colour=layer.colour, size=10.0)
    if not isinstance(layer, Points | Lines | Surface) or not len(layer.positions):
        return []
    if isinstance(layer, Surface):
        return [_surface(layer)] if len(layer.triangles) else []
    return [_points(layer, lift)] if isinstance(layer, Points) else _lines(layer, lift)


def close_object(item: Any) -> None:
    """Free an object, with the geometry, material and texture that are its alone."""
    geometry, material = getattr(item, "geometry", None), getattr(item, "material", None)
    attributes = geometry.attributes.values() if geometry else ()
    for part in (item, geometry, material, getattr(material, "map", None), *attributes):
        if part is not None:
            part.close()


def _geometry(triangles: Integers | None = None, **columns: Floats) -> pythreejs.BufferGeometry:
    arrays: dict[str, Any] = {name: each.astype(np.float32) for name, each in columns.items()}
    if triangles is not None:
        arrays["index"] = triangles.astype(np.uint32).ravel()
    attributes = {
        name: pythreejs.BufferAttribute(np.ascontiguousarray(array), normalized=False)
        for name, array in arrays.items()
    }
    return pythreejs.BufferGeometry(attributes=attributes)


def _paint(layer: Points | Lines | Surface) -> dict[str, Any]:
    colour = PALETTE[layer.colour][0]
    return {"color": colour, "opacity": layer.opacity, "transparent": layer.opacity < 1}


def _colours(values: Floats, scale: ColourScale) -> Any:
    """Red, green, blue and alpha bytes; grey where a value is masked."""
    places = scale_norm(scale)(np.maximum(values, scale.low).ravel()).reshape(values.shape)
    return resolve_colormap(scale.colormap).with_extremes(bad="0.85")(places, bytes=True)


def _points(points: Points, lift: float) -> pythreejs.Points:
    columns, paint = {"position": lift * points.positions}, _paint(points)
    if points.values is not None and points.scale is not None:
        columns["color"] = _colours(points.values, points.scale)[:, :3] / 255
        paint |= {"color": "#ffffff", "vertexColors": "VertexColors"}
    size = float(np.mean(points.size))
    material = pythreejs.PointsMaterial(size=size, sizeAttenuation=False, **paint)
    return pythreejs.Points(_geometry(None, **columns), material)


def _lines(lines: Lines, lift: float) -> list[pythreejs.LineSegments]:
    segments = np.stack([lines.positions[:-1], lines.positions[1:]], axis=1)
    ends = segments[np.isfinite(segments).all(axis=(1, 2))].reshape(-1, 3)
    if not len(ends):
        return []
    material = pythreejs.LineBasicMaterial(linewidth=lines.width, **_paint(lines))
    return [pythreejs.LineSegments(_geometry(position=lift * ends), material)]


def _surface(surface: Surface) -> pythreejs.Mesh:
    corners = surface.positions[surface.triangles]
    faces = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    normals = np.zeros(surface.positions.shape)
    np.add.at(normals, surface.triangles, faces[:, np.newaxis])
    normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-300)
    # The shading is painted on, so that the shape shows in a scene with no lights.
    shades = np.repeat(0.6 + 0.4 * np.abs(normals @ _LIGHT)[:, np.newaxis], 3, axis=1)
    paint = _paint(surface)
    material = pythreejs.MeshBasicMaterial(
        vertexColors="VertexColors", side="DoubleSide", depthWrite=not paint["transparent"], **paint
    )
    geometry = _geometry(surface.triangles, position=surface.positions, color=shades)
    return pythreejs.Mesh(geometry, material)


def _field(field: SphereField, lift: float) -> list[Any]:
    values, patch = np.hstack([field.values, field.values[:, :1]]), field.patch
    objects = []
    if field.scale is not None:
        steps = np.linspace(0, np.pi, _MESH_STEPS + 1)
        ball = unit_vectors(
            np.linspace(0, 2 * np.pi, 2 * _MESH_STEPS + 1), np.pi / 2 - steps[:, None]
        )
        objects.append(_textured(ball * (1 if patch is None else 2 - lift), values, field.scale))
        if patch is not None:
            sheet = patch_points(patch.frame, patch.reach, _MESH_STEPS)
            objects.append(_textured(sheet, patch.values, field.scale))
    for contour in field.contours:
        places = _contour_on_grid(values, contour)
        if patch is not None:
            local = places @ patch.frame.T
            places[(local[:, 2] > 0) & (np.abs(local[:, :2]).max(axis=1) < patch.reach)] = np.nan
            places = join_lines([places, _contour_on_patch(patch, contour)], 3)
        opacity = 0.5 if contour.dashed else 1.0
        objects += _lines(Lines(places, colour=contour.colour, opacity=opacity), lift)
    return objects


def _textured(points: Floats, values: Floats, scale: ColourScale) -> pythreejs.Mesh:
    """A sheet through a grid of points, coloured by a finer grid with the same corners."""
    rows, columns = points.shape[:2]
    corner = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1)
    triangles = corner + np.array([0, columns, 1, 1, columns, columns + 1])
    down, across = (
        np.linspace(0.5, size - 0.5, count) / size
        for size, count in zip(values.shape, (rows, columns), strict=True)
    )
    uv = np.stack(np.meshgrid(across, down), axis=-1)
    texture = pythreejs.DataTexture(
        _colours(values, scale), magFilter="LinearFilter", minFilter="LinearFilter"
    )
    geometry = _geometry(triangles, position=points.reshape(-1, 3), uv=uv.reshape(-1, 2))
    return pythreejs.Mesh(geometry, pythreejs.MeshBasicMaterial(map=texture))


def _traced(values: Floats, contour: Contour) -> Floats:
    """A level line, as rows of (column, row)."""
    lines: Any = contourpy.contour_generator(z=values, line_type="Separate").lines(contour.level)
    return join_lines(lines)


def _contour_on_grid(values: Floats, contour: Contour) -> Floats:
    column, row = _traced(values, contour).T
    rows, columns = values.shape
    return unit_vectors(2 * np.pi * column / (columns - 1), np.pi * (0.5 - (row + 0.5) / rows))


def _contour_on_patch(patch: Patch, contour: Contour) -> Floats:
    up, right = patch.reach * (2 * _traced(patch.values, contour).T / (len(patch.values) - 1) - 1)
    square = right**2 + up**2
    depth = np.sqrt(np.where(square < 1, 1 - square, np.nan))
    return np.column_stack([right, up, depth]) @ patch.frame
