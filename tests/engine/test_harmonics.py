import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import eval_legendre, sph_harm_y

from dirwidgets.engine.caps import CapSums
from dirwidgets.engine.condensed import binned, condensed, interpolated
from dirwidgets.engine.fourier import fourier_values
from dirwidgets.engine.harmonics import MOST_DEGREE, Spectrum, sphere_angles
from dirwidgets.engine.patches import Patches
from dirwidgets.engine.ring_stamping import stamp_rings
from tests.sphere.plain import assert_near_peak, cluster, uniform, unit

POLES_AND_SEAM = unit([[0, 0, 1], [0, 0, -1], [-1, 0, 0], [1, -1e-17, 0], [-1, -1e-17, 0.5]])


def zonal(q, degree, t):
    k = np.arange(degree + 1).reshape(-1, *[1] * t.ndim)
    return np.cos(k * np.arccos(t.clip(-1, 1))) if q == 1 else eval_legendre(k, t.clip(-1, 1))


def test_coefficients_are_sums_of_spherical_harmonics(rng):
    x, weights = np.vstack([POLES_AND_SEAM, uniform(rng, 20, 2)]), rng.normal(size=25)
    m, degree = np.ogrid[:21, :21]
    down, around = np.arccos(x[:, 2]), np.arctan2(x[:, 1], x[:, 0])
    harmonics = sph_harm_y(degree[..., None], m[..., None], down, around).conj()
    expected = np.sqrt(4 * np.pi) * (-1) ** m * (harmonics @ weights)
    assert_allclose(Spectrum(x, weights).harmonics(20).coefficients, expected, atol=1e-11)


@pytest.mark.parametrize(("q", "degree"), [(1, 300), (2, 3), (2, 150), (2, MOST_DEGREE[2])])
def test_power_and_zonal_means(q, degree, rng):
    x, weights, axis = uniform(rng, 6, q), rng.dirichlet(np.ones(6)), uniform(rng, 1, q)[0]
    series = Spectrum(x, weights).harmonics(degree)
    products = 1 - ((x[:, None] - x) ** 2).sum(axis=2) / 2
    assert_allclose(series.power(), zonal(q, degree, products) @ weights @ weights, atol=1e-10)
    for each in (axis, np.eye(q + 1)[-1]):
        assert_allclose(series.zonal_means(each), zonal(q, degree, x @ each) @ weights, atol=1e-10)


@pytest.mark.parametrize("q", [1, 2])
def test_each_channel_is_smoothed_and_evaluated(q, rng):
    x, values, multipliers = uniform(rng, 30, q), rng.normal(size=(30, 2)), rng.random(41)
    at = np.vstack([uniform(rng, 20, q), POLES_AND_SEAM[: 5 * (q - 1), : q + 1]])
    counts = 2 * np.arange(41) + 1 if q == 2 else np.where(np.arange(41), 2, 1)
    kernel = np.tensordot(multipliers * counts, zonal(q, 40, at @ x.T), 1) / (2 * q * np.pi)
    spectrum = Spectrum(x, None, values)
    for channel, strengths in enumerate([np.ones(30), *values.T]):
        series = spectrum.harmonics(40, channel).smoothed(multipliers)
        assert_allclose(series.at(at), kernel @ strengths / 30, atol=1e-9)
        general = fourier_values(series.fourier(), sphere_angles(at), 1e-12)
        assert_allclose(general, kernel @ strengths / 30, atol=1e-9)


def test_a_spectrum_grows_only_when_it_must(rng):
    spectrum = Spectrum(uniform(rng, 50, 2))
    low = spectrum.harmonics(10).coefficients
    assert spectrum.seconds(10) == 0 < spectrum.seconds(90) < spectrum.seconds(10**5) == np.inf
    assert_allclose(spectrum.harmonics(90).truncated(10).coefficients, low, atol=1e-12)
    assert spectrum.degree >= 90


def gaussian_sums(points, weights, at, h):
    return np.array([weights @ np.exp(-((points - t) ** 2).sum(axis=1) / (2 * h * h)) for t in at])


@pytest.mark.parametrize("centre", [[0, 0, -1], [1, 1, 1], [-3, 1, 0.2], [1, -1]])
def test_stand_ins_keep_the_sums_of_a_crowded_sample(centre, rng):
    h, weights = 1e-3, rng.random(30_000)
    x = np.vstack([cluster(rng, 29_900, centre, 1.5 * h), uniform(rng, 100, len(centre) - 1)])
    at = np.vstack([cluster(rng, 30, centre, 3 * h), x[-3:]])
    expected, exact, rough = (
        gaussian_sums(x, weights, at, h),
        condensed(x, weights, h),
        binned(x, weights, h / 4),
    )
    assert max(len(exact[0]), len(rough[0])) < len(x) / 2
    assert_near_peak(gaussian_sums(*exact, at, h), expected, 1e-10)
    assert_near_peak(gaussian_sums(*rough, at, h), expected, 1e-2)


@pytest.mark.parametrize(("h", "rows"), [(0.002, 101), (0.03, 40), (0.2, 7), (3, 2)])
def test_stamps_reach_over_the_poles_and_the_seam(h, rows, rng):
    down, around = np.pi / rows * (np.mgrid[:rows, : 2 * rows] + np.array([[[0.5]], [[0]]]))
    nodes = np.dstack([np.sin(down) * np.cos(around), np.sin(down) * np.sin(around), np.cos(down)])
    edges = [*np.eye(3), *-np.eye(3), nodes[0, 0], nodes[-1, -1], nodes[rows // 2, -1]]
    x = np.vstack([edges, *(cluster(rng, 5, edge, 2 * h) for edge in edges), uniform(rng, 50, 2)])
    weights = rng.random(len(x))
    expected = gaussian_sums(x, weights, nodes.reshape(-1, 3), h)
    assert_near_peak(stamp_rings(x, weights, h, rows).ravel(), expected, 1e-7)


@pytest.mark.parametrize("centre", [[0, 0, -1], [1, 1, 1], [-3, 1, 0.2]])
@pytest.mark.parametrize(("spread", "h"), [(1e-9, 1e-10), (1e-4, 5e-3), (0.1, 0.0078)])
def test_patches_keep_the_sums_in_and_around_a_crowd(centre, spread, h, rng):
    x, weights = cluster(rng, 5000, centre, spread), rng.normal(size=5000)
    at, patches = np.vstack([x[:200], cluster(rng, 100, centre, 20 * h)]), Patches(x, weights)
    for width in h, 0.8 * h:  # the second may use the patches of the first
        served = list(patches.serving(patches.plan(at, width, 1.0, transforms=1), at))
        found = np.concatenate([patch.sums(at[rows], width).real for patch, rows in served])
        expected = gaussian_sums(x, weights, np.vstack([at[rows] for _, rows in served]), width)
        assert len(found) > 200
        assert_near_peak(found, expected, 1e-11, peak=gaussian_sums(x, abs(weights), at, h).max())


@pytest.mark.parametrize("q", [1, 2])
@pytest.mark.parametrize("h", [1e-3, 0.1, 2])
def test_crowded_targets_are_interpolated(q, h, rng):
    # Around a corner of the cube, where cells of several faces meet.
    at = unit(1 + min(h, 0.1) * rng.normal(size=(20_000, q + 1)))
    asked = []

    def kernels(targets):
        asked.append(len(targets))
        return np.exp(-((targets[:, None] - at[:3]) ** 2).sum(axis=2) / (2 * h * h))

    assert_allclose(interpolated(kernels, at, h), kernels(at), rtol=0, atol=1e-10)
    assert asked[0] < len(at) / 3


@pytest.mark.parametrize("q", [1, 2, 4])
@pytest.mark.parametrize("h", [0.02, 0.7, 3])
def test_cap_sums(q, h, rng):
    x, weights = uniform(rng, 3000, q), rng.random(3000)
    expected = np.maximum(1 - ((x[:40, None] - x) ** 2).sum(axis=2) / (2 * h * h), 0) @ weights
    assert_allclose(CapSums(x, weights).sums(x[:40], h), expected, rtol=1e-11)
