import ipywidgets
import numpy as np
import pytest
from numpy.testing import assert_allclose

import dirwidgets as dw
from dirwidgets.scenes import model
from dirwidgets.scenes.view import View
from dirwidgets.widgets.pythreejs_scene import live_object


def of_type(holder, name):
    return [child for child in holder.children if type(child).__name__ == name]


def positions(item):
    return np.asarray(item.geometry.attributes["position"].array)


def shade_towards(holder, direction):
    """The grey level of the topmost sheet's texture, at its vertex nearest to a direction."""
    mesh = of_type(holder, "Mesh")[-1]
    vertex = np.argmax(positions(mesh).astype(float) @ direction)
    u, v = np.asarray(mesh.geometry.attributes["uv"].array)[vertex]
    texture = np.asarray(mesh.material.map.data)
    return texture[int(v * texture.shape[0]), int(u * texture.shape[1]), 0] / 255


def test_the_sphere_follows_the_widgets_traits():
    widget = dw.explore(dw.VonMisesFisher([0, 1, 0], 20), colormap="gray")
    (sphere,) = widget.to_pythreejs().children
    assert shade_towards(sphere, [0, 1, 0]) > 0.97
    assert shade_towards(sphere, [0.6, 0, 0.8]) == 0
    widget.mean = [0.6, 0, 0.8]
    assert shade_towards(sphere, [0, 1, 0]) == 0
    assert shade_towards(sphere, [0.6, 0, 0.8]) > 0.97


@pytest.mark.parametrize("kappa", [100, 1e5])
def test_the_contours_lie_at_their_radii(kappa):
    cap = dw.VonMisesFisher([1, -2, 2], kappa)
    (sphere,) = dw.explore(cap, graticule=False).to_pythreejs().children
    for mass, line in zip((0.5, 0.95), of_type(sphere, "LineSegments"), strict=True):
        ring = np.asarray(dw.Directions.from_vectors(positions(line)))
        assert_allclose(np.arccos(ring @ cap.mean_vector), cap.radius(mass), rtol=0.01)


def test_a_change_rebuilds_only_what_it_touches_and_leaves_nothing_behind():
    cap = dw.VonMisesFisher([0, 0, 1], 20)
    widget = dw.explore(dw.DirectionalKDE(cap.sample(50, rng=0), 0.2), truth=cap)
    before = len(ipywidgets.widgets.widget._instances)
    group = widget.to_pythreejs()
    estimate, truth = group.children
    assert estimate.position[0] == -truth.position[0] < -1
    kept, during = (
        (of_type(estimate, "Points"), truth.children),
        len(ipywidgets.widgets.widget._instances),
    )
    widget.bandwidth = 0.3
    assert (of_type(estimate, "Points"), truth.children) == kept
    assert len(ipywidgets.widgets.widget._instances) == during
    group.close()
    widget.bandwidth = 0.4
    assert len(ipywidgets.widgets.widget._instances) == before


class BoxView(View):
    def scene(self):
        corners = np.array([[0.0, 0, 10], [100, 0, 10], [0, 50, 20]])
        layers = [
            model.Surface(corners, np.array([[0, 1, 2]])),
            model.Points(corners),
            model.Lines(corners),
        ]
        x, y, z = model.Axis(0, 100), model.Axis(0, 50), model.Axis(10, 20)
        return model.Scene([[model.SpacePanel("box", layers, x=x, y=y, z=z, equal=True)]])


def test_a_box_is_centred_and_scaled_to_fit():
    (box,) = live_object(BoxView(None)).children
    assert [type(child).__name__ for child in box.children] == ["Mesh", "Points", "LineSegments"]
    placed = positions(box.children[0]) * box.scale + box.position
    assert_allclose(placed, [[-1, -0.5, -0.1], [1, -0.5, -0.1], [-1, 0.5, 0.1]])


def test_a_flat_picture_is_refused():
    with pytest.raises(ValueError, match="needs a picture on the sphere S² or in three dimensions"):
        dw.explore(dw.VonMisesFisher([1, 0], 2)).to_pythreejs()
