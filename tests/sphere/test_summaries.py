import numpy as np
import pytest
from numpy.testing import assert_allclose

import dirwidgets as dw
from tests.sphere.plain import cluster, unit


def test_the_cone_is_fishers(rng):
    x = cluster(rng, 12, [1, 2, 3], 0.15)
    length = np.linalg.norm(x.sum(axis=0))
    alpha95 = np.degrees(np.arccos(1 - (12 - length) / length * (20 ** (1 / 11) - 1)))
    mean = dw.mean_direction(x)
    assert_allclose([mean.cone, mean.resultant_length], [alpha95, length / 12])
    assert_allclose(mean.direction, [unit(x.sum(axis=0))])


@pytest.mark.parametrize(
    ("q", "kappa", "n", "axial"),
    [(1, 1, 60, False), (2, 30, 5, False), (4, 3, 40, False), (2, 10, 40, True), (1, 4, 40, True)],
)
def test_the_cone_covers_the_true_mean(q, kappa, n, axial):
    pole = np.eye(q + 1)[0]
    samples = np.asarray(dw.VonMisesFisher(pole, kappa).sample(500 * n, rng=0)).reshape(500, n, -1)
    means = [dw.mean_direction(x, axial=axial, confidence=0.9) for x in samples]
    cosines = np.array([mean.direction[0, 0] for mean in means])
    covered = (np.abs(cosines) if axial else cosines) > np.cos(np.radians([m.cone for m in means]))
    assert covered.mean() == pytest.approx(0.9, abs=0.04)


def test_counts_are_repeated_rows_and_results_keep_the_notation():
    tallied = dw.mean_direction(dw.Directions.from_angles([23, 1], period=24), counts=[3, 3])
    repeated = dw.mean_direction(dw.Directions.from_angles([23, 1] * 3, period=24))
    assert repr(tallied) == repr(repeated)
    assert repr(tallied).startswith("MeanDirection(time 0.00 h;")


def test_samples_that_say_nothing_or_everything():
    assert dw.mean_direction([[0, 1]]).cone == 180
    assert dw.mean_direction([[0, 1]], axial=True).cone == 90
    assert dw.mean_direction([[0, 1]] * 4).cone == 0
    with pytest.raises(ValueError, match="perfectly balanced"):
        dw.mean_direction([[0, 1], [0, -1]])


def test_the_last_axis_of_folded_beds_is_the_hinge(rng):
    beds = dw.Directions.from_dip_direction([90, 90, 270, 270], [20, 50, 20, 50])
    found = dw.principal_axes(beds)
    assert_allclose(np.abs(found.axes), [[0, 0, 1], [0, 1, 0], [1, 0, 0]], atol=1e-12)
    assert found.axes.notation == beds.notation
    x, weights = cluster(rng, 30, [1, 2, 3], 0.5), rng.random(30)
    values, vectors = np.linalg.eigh(np.einsum("i,ij,ik", weights / weights.sum(), x, x))
    flipped = dw.principal_axes(x * rng.choice([-1, 1], (30, 1)), weights=weights)
    assert_allclose(flipped.eigenvalues, values[::-1])
    assert_allclose(np.abs(flipped.axes @ vectors), np.eye(3)[::-1], atol=1e-12)
