import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats

import dirwidgets as dw
from benchmarks.simulations import population_shapes as shapes
from dirwidgets.engine.cells import gather
from dirwidgets.engine.step_up import critical_chi_square
from dirwidgets.euclidean.modal.curvature import Shape, count_factor
from tests.populations import naive
from tests.reference import cases, data


def clusters(rng, sizes, d, gap=7.0):
    truth = np.repeat(range(len(sizes)), sizes)
    return rng.normal(size=(len(truth), d)) + gap * truth[:, None] / d**0.5, truth


@pytest.mark.parametrize("case", cases("ks_kfs"), ids=lambda case: case["data"])
def test_wald_statistic_and_significant_nodes_match_ks(case):
    axes = map(np.linspace, case["xmin"], case["xmax"], case["gridsize"])
    nodes = np.column_stack([each.ravel("F") for each in np.meshgrid(*axes, indexing="ij")])
    kde, density = dw.KDE(data(case["data"]), case["H"]), np.array(case["density"])
    shape, dense = Shape.at(kde, nodes, 1e-11), density > case["ks_density_floor"]
    assert shape.degrees == case["df"]
    assert_allclose(shape.counts / count_factor(kde), density, atol=1e-9 * density.max())
    wald = np.array(case["wald"], dtype=float)[dense]
    assert_allclose(shape.wald()[dense], wald, rtol=0, atol=1e-9 * wald.max())
    concave = np.flatnonzero(dense & (np.linalg.eigvalsh(shape.hessians)[:, -1] < 0))
    assert concave.tolist() == case["negdef_definition"]
    critical = critical_chi_square(shape.wald()[concave], shape.degrees, 0.05)
    assert concave[shape.wald()[concave] >= critical].tolist() == case["significant_definition"]


def test_regions_are_the_concave_nodes_that_hochbergs_step_rejects(rng):
    x, _ = clusters(rng, [600, 400], 2)
    found = dw.modal_regions(x, bandwidth=[[0.4, 0.1], [0.1, 0.3]])
    lattice, h = found.survey.lattice, found.bandwidth
    nodes = lattice.points()
    kernel = naive.kernel_matrix(nodes, x, h) * 2 * np.pi * np.linalg.det(h) ** 0.5
    u = (nodes[:, None] - x) @ np.linalg.inv(np.linalg.cholesky(h)).T
    counts = kernel.sum(axis=1)
    m = np.einsum("ab,abi,abj->aij", kernel, u, u) - counts[:, None, None] * np.eye(2)
    vech, covariance = m[:, [0, 1, 1], [0, 0, 1]], np.array([[3, 0, 1], [0, 1, 0], [1, 0, 3]]) / 8
    wald = np.einsum("ai,ij,aj->a", vech, np.linalg.inv(covariance), vech) / counts
    tested = np.flatnonzero(counts >= 5)
    rejected = tested[naive.hochberg(stats.chi2.sf(wald[tested], 3), 0.05)]
    expected = rejected[np.linalg.eigvalsh(m[rejected])[:, -1] < 0]
    assert len(expected) > 20
    assert_array_equal(np.flatnonzero(found.node_regions >= 0), expected)
    assert sum(len(region.nodes) for region in found.regions) == len(expected)


@pytest.mark.parametrize("d", [1, 2, 3, 4])
def test_finds_separate_populations_and_their_rows(rng, d):
    x, truth = clusters(rng, [1200, 600, 300], d)
    found = dw.modal_regions(x)
    assert_allclose(found.modes, np.outer([0, 7, 14], np.ones(d)) / d**0.5, atol=0.6)
    assert np.mean(found.labels == truth) > 0.99
    assert_allclose(found.shares, np.bincount(truth) / 2100, atol=0.01)
    gradient = found.density.derivative(found.modes, 1)
    assert np.abs(gradient).max() < 1e-4 * found.density.pdf(found.modes).max()
    inside = found.region_labels >= 0
    populations = np.array([region.population for region in found.regions])
    assert inside.mean() > 0.05
    assert_array_equal(populations[found.region_labels[inside]], truth[inside])


@pytest.mark.parametrize("n", [2000, 10_000])
@pytest.mark.parametrize(
    ("draw", "count"),
    [
        (shapes.normal, 1),
        (shapes.uniform, 1),
        (shapes.banana, 1),
        (shapes.heavy_tailed, 1),
        (shapes.two_normals, 2),
        (shapes.small_cluster, 2),
    ],
)
def test_counts_only_distinct_peaks(rng, draw, count, n):
    assert len(dw.modal_regions(draw(rng, n, 2)).modes) == count


def test_two_uniform_squares_are_two_populations_whatever_their_regions(rng):
    x = rng.uniform(size=(10_000, 2)) + np.repeat([[0, 0], [2, 0]], 5000, axis=0)
    found = dw.modal_regions(x)
    assert len(found.modes) == 2 < len(found.regions)


def test_the_many_peaks_of_noise_on_a_ring_are_seldom_counted(rng):
    counts = [len(dw.modal_regions(shapes.ring(rng, 30_000, 2)).modes) for _ in range(20)]
    assert counts.count(1) >= 18


def test_a_thin_ring_is_not_cut_up_by_the_lattice(rng):
    angles = np.linspace(0, 2 * np.pi, 400_000, endpoint=False)
    ring = np.column_stack([np.cos(angles), np.sin(angles)])
    assert len(dw.modal_regions(ring, bandwidth=0.1).modes) == 1


@pytest.mark.parametrize("bandwidth", [None, 0.25])
@pytest.mark.parametrize(("d", "step"), [(1, 0.5), (1, 1.0), (2, 0.5), (2, 1.0), (3, 1.0)])
def test_rounding_makes_no_false_populations(rng, d, step, bandwidth):
    x, _ = clusters(rng, [4000, 2000], d)
    assert len(dw.modal_regions((x / step).round() * step, bandwidth=bandwidth).modes) == 2


def test_small_whole_numbers_on_a_log_scale_make_no_false_populations(rng):
    x = np.ceil(rng.lognormal(2, 1, size=20_000))
    assert len(dw.modal_regions(x, transform="log").modes) == 1
    assert len(dw.modal_regions(np.log(x)).modes) == 1


def test_a_preference_for_round_numbers_makes_no_false_populations(rng):
    ages = rng.normal(40, 10, 20_000)
    assert (
        len(
            dw.modal_regions(
                np.where(rng.random(20_000) < 0.4, 5 * (ages / 5).round(), ages.round())
            ).modes
        )
        == 1
    )


def test_evenly_spaced_clusters_of_whole_numbers_are_not_taken_for_such_heaps(rng):
    values = (rng.normal(size=20_000) + 6 * rng.integers(5, size=20_000)).round()
    assert len(dw.modal_regions(values).modes) == 5


def test_counts_stand_for_repeated_rows(rng):
    values, counts = np.unique(clusters(rng, [3000, 1000], 1)[0].round(), return_counts=True)
    found = dw.modal_regions(values, counts=counts)
    assert_allclose(found.modes[:, 0], [0, 7], atol=0.5)
    assert_allclose(found.shares, [0.75, 0.25], atol=0.01)
    assert found.labels.tolist() == (values > 3.5).tolist()


def test_weights_decide_which_population_is_highest(rng):
    x, truth = clusters(rng, [1000, 500], 2)
    found = dw.modal_regions(x, weights=np.where(truth, 6, 1))
    assert_allclose(found.shares, [0.75, 0.25], atol=0.01)
    assert found.modes[0, 0] > 4


def test_a_far_outlier_costs_no_resolution(rng):
    x, truth = clusters(rng, [1000, 500], 2)
    x[-1] = 1e9, 3e8
    found = dw.modal_regions(x)
    assert len(found.modes) == 2
    assert np.mean(found.labels == truth) > 0.99


def test_units_change_nothing(rng):
    x, _ = clusters(rng, [700, 300], 2)
    plain, other = dw.modal_regions(x), dw.modal_regions(x * [1e8, 1e-6] + [3e9, 0])
    assert_allclose((other.modes - [3e9, 0]) / [1e8, 1e-6], plain.modes, atol=0.01)
    assert np.mean(other.labels == plain.labels) > 0.995


def test_arcsinh_does_not_split_the_noise_around_zero(rng):
    dark, bright = rng.normal(0, 400, 6000), rng.lognormal(10, 0.5, 3000)
    found = dw.modal_regions(np.append(dark, bright), transform="arcsinh")
    assert_allclose(np.sort(found.modes[:, 0]), [0, np.exp(10)], atol=200, rtol=0.15)
    assert len(dw.modal_regions(dark, transform="arcsinh", cofactor=50).modes) == 2


def test_rows_are_the_users_and_results_pickle(rng):
    frame = pd.DataFrame(clusters(rng, [700, 300], 2)[0], columns=["a", "b"], index=range(5, 1005))
    frame["b"] = np.exp(frame["b"])
    frame.iloc[1, 0] = np.nan
    found = pickle.loads(
        pickle.dumps(dw.modal_regions(frame, transform={"b": "log"}, nan_policy="omit"))
    )
    assert found.labels[[0, 1, 2, -1]].tolist() == [0, -1, 0, 1]
    assert len(found.region_labels) == 1000
    assert np.log(found.modes[1, 1]) == pytest.approx(7 / 2**0.5, abs=0.5)
    assert repr(found).startswith("ModalRegions(999 rows, 2 sub-populations")


@pytest.mark.parametrize(
    ("x", "bandwidth"), [([1.0, 2.0, 4.0], None), ([[1.0, 2.0]], 1.0), (np.arange(500.0), 1e-6)]
)
def test_too_few_data_give_one_population_and_no_region(x, bandwidth):
    found = dw.modal_regions(x, bandwidth=bandwidth)
    assert (len(found.modes), found.regions, found.shares.round(9).tolist()) == (1, (), [1])
    assert (found.region_labels == -1).all()


@pytest.mark.parametrize("scale", [1.0, 1e7, 1e200])
def test_cells_hold_the_rows_that_round_alike(rng, scale):
    points = rng.integers(3, size=(200, 5)) * scale + rng.uniform(-0.4, 0.4, (200, 5))
    cells = gather(points, 1.0)
    _, index, counts = np.unique(points.round(), axis=0, return_inverse=True, return_counts=True)
    assert_array_equal(cells.index, index)
    assert_array_equal(cells.counts, counts)


@pytest.mark.parametrize(
    ("x", "options", "message"),
    [
        (np.eye(5), {}, "at most 4"),
        (np.ones(10), {}, "constant"),
        ([], {}, "empty"),
        ([1, 2, np.inf], {}, "finite"),
        ([1, 2, 3], {"alpha": 0}, "alpha"),
        ([1, 2, 3], {"bandwidth": -1}, "bandwidth"),
        ([1, 0, 3], {"transform": "log"}, r"first: row 1\)\. Use transform='arcsinh'"),
        ([1, 2, 3], {"transform": "logicle"}, "'log', 'arcsinh', None"),
        ([1, 2, 3], {"transform": ["log", "log"]}, "2 entries"),
        ({"a": [1, 2, 3]}, {"transform": {"b": "log"}}, r"column 'b'.*\['a'\]"),
        ([1, 2, 3], {"cofactor": 5}, "only to transform='arcsinh'"),
        ([1, 2, 3], {"transform": "arcsinh", "cofactor": 0}, "cofactor must be positive"),
    ],
)
def test_bad_input_is_named(x, options, message):
    with pytest.raises(ValueError, match=message):
        dw.modal_regions(x, **options)
