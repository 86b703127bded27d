"""Dask arrays give the results of arrays in memory, on threads and on a real cluster."""

import os
import signal
from contextlib import suppress

import dask.array as da
import numpy as np
import pytest
from distributed import Client, LocalCluster
from numpy.testing import assert_allclose

import dirwidgets as dw

CASES = {
    "circle": (dw.DirectionalKDE, 2),
    "sphere": (dw.DirectionalKDE, 3),
    "line": (dw.KDE, 1),
    "plane": (dw.KDE, 2),
    "space": (dw.KDE, 3),
}


def two_clusters(case, n):
    estimator, d = CASES[case]
    rng = np.random.default_rng(1)
    x = rng.normal(0, 0.3, (n, d)) + np.where(rng.random((n, 1)) < 0.3, -1, np.arange(d) + 1)
    return x if estimator is dw.KDE else x / np.linalg.norm(x, axis=1, keepdims=True)


def assert_same(lazy, held, points):
    assert lazy.data.lazy
    bandwidth = "H" if isinstance(held, dw.KDE) else "h"
    assert_allclose(getattr(lazy, bandwidth), getattr(held, bandwidth), rtol=1e-6)
    lazy = lazy.with_bandwidth(getattr(held, bandwidth))
    expected = held.pdf(points)
    assert_allclose(lazy.pdf(points), expected, rtol=0, atol=2e-9 * expected.max())
    assert_allclose(lazy.logpdf(-points), held.logpdf(-points), rtol=0, atol=2e-6)
    expected = held.grid(24).values
    assert_allclose(lazy.grid(24).values, expected, rtol=0, atol=2e-6 * expected.max())


@pytest.mark.parametrize("case", ["sphere", "plane"])
def test_weights_and_missing_rows_on_threads(case):
    x = two_clusters(case, 3000)
    x[5], weights = np.nan, np.arange(3000) % 3
    estimator = CASES[case][0]
    lazy = estimator(da.from_array(x, 1100), weights=da.from_array(weights, 700), nan_policy="omit")
    assert_same(lazy, estimator(x, weights=weights, nan_policy="omit"), x[10:60])


@pytest.fixture(scope="module")
def client():
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, processes=True, **options) as cluster, Client(cluster) as client:
        yield client


@pytest.mark.extended
@pytest.mark.parametrize("case", CASES)
def test_a_cluster_gives_the_same_estimate_and_widget(client, case):
    x, estimator = two_clusters(case, 120_000), CASES[case][0]
    lazy, held = estimator(da.from_array(x, (25_000, -1))), estimator(x)
    assert_same(lazy, held, x[:50])
    assert repr(dw.explore(lazy)) == repr(dw.explore(held))


@pytest.mark.extended
@pytest.mark.parametrize("case", ["sphere", "plane"])
def test_a_worker_killed_in_the_middle_of_a_sum_changes_nothing(client, case, tmp_path):
    x, estimator = two_clusters(case, 120_000), CASES[case][0]
    client.wait_for_workers(2)
    workers = set(client.run(os.getpid).values())
    fuse = tmp_path / "fuse"

    def perilous(block):
        if os.getpid() in workers:
            with suppress(FileNotFoundError):  # only the worker that removes the fuse dies
                fuse.unlink()
                os.kill(os.getpid(), signal.SIGKILL)
        return block

    rows = da.from_array(x, (25_000, -1)).map_blocks(perilous, meta=x[:0])
    checked = estimator(rows, 0.1)
    fuse.touch()
    assert_same(checked.with_bandwidth(estimator(x).selector), estimator(x), x[:50])
    assert not fuse.exists()
    client.wait_for_workers(2)
    assert set(client.run(os.getpid).values()) != workers
