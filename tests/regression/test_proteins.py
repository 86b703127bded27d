import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from dirwidgets import pseudo_angles


def helix(count, hand=1):
    turn = hand * np.radians(100) * np.arange(count)
    return np.column_stack([2.3 * np.cos(turn), 2.3 * np.sin(turn), 1.5 * np.arange(count)])


@pytest.mark.parametrize("hand", [1, -1])
def test_alpha_helix_has_its_textbook_angles(hand):
    angles = pseudo_angles(helix(9, hand))
    assert len(angles) == 6
    assert_allclose(angles.theta, 90.37, atol=0.005)
    assert_allclose(angles.tau, hand * 50.04, atol=0.005)
    assert_allclose(angles.length, 3.830, atol=0.0005)
    written = angles.directions.coordinates
    assert_allclose([written["τ"], written["θ"]], [angles.tau, angles.theta])


def test_angle_and_length_belong_to_the_third_atom():
    angles = pseudo_angles([[0, 1, -1], [0, 0, 0], [0, 0, 3], [2, 0, 3]])
    assert_allclose([*angles.theta, *angles.tau, *angles.length, *angles.rows], [90, -90, 2, 2])


def test_no_angle_spans_a_break():
    atoms, later = helix(10), np.arange(10) >= 5
    for angles in (
        pseudo_angles(atoms + 5 * later[:, np.newaxis]),
        pseudo_angles(atoms, chain=np.where(later, "B", "A")),
        pseudo_angles(atoms, residue=np.arange(10) + later),
    ):
        assert_array_equal(angles.rows, [2, 3, 7, 8])
    atoms[4] = np.nan
    assert_array_equal(pseudo_angles(atoms, longest_bond=9, nan_policy="omit").rows, [2, 7, 8])


@pytest.mark.parametrize("atoms", [helix(3), 10 * helix(9), np.zeros((9, 3)), helix(9)[:, :2]])
def test_atoms_without_an_angle_are_refused(atoms):
    with pytest.raises(ValueError, match="atoms"):
        pseudo_angles(atoms)
