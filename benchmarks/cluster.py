"""``python -m benchmarks.cluster [points]``: default estimates of a Dask array on two workers."""

import resource
import sys
import time

import dask.array as da
import numpy as np
from distributed import Client, LocalCluster

import dirwidgets as dw

CHUNK = 2_000_000


def two_clusters(n, d, on_sphere):
    """Rows that exist only a chunk at a time: every pass over them makes them anew."""

    def make(block_id):
        rows = np.random.default_rng(block_id[0]).normal(0, 0.3, (CHUNK, d))
        rows[::3] -= 2
        rows += 1
        return rows / np.sqrt(np.einsum("ij,ij->i", rows, rows))[:, None] if on_sphere else rows

    return da.map_blocks(make, chunks=((CHUNK,) * (n // CHUNK), (d,)), meta=np.empty((0, d)))


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def main(n):
    print("| Estimate | Bandwidth | One pass | Fit | Widget | Peak of a worker | Of the client |")
    print("|---|---|--:|--:|--:|--:|--:|")
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    for estimator, d in [(dw.DirectionalKDE, 3), (dw.KDE, 2)]:
        with (
            LocalCluster(n_workers=2, memory_limit="1GB", **options) as cluster,
            Client(cluster) as client,
        ):
            x = two_clusters(n, d, estimator is dw.DirectionalKDE)
            times = [time.perf_counter()]
            x.sum().compute()
            times.append(time.perf_counter())
            estimate = estimator(x)
            times.append(time.perf_counter())
            dw.explore(estimate)
            times.append(time.perf_counter())
            worker = max(client.run(peak_megabytes).values())
        width = estimate.h if d == 3 else estimate.H[0, 0] ** 0.5
        spans = " | ".join(f"{span:.0f} s" for span in np.diff(times))
        name = f"`{estimator.__name__}`, {len(x):,} × {d}"
        print(
            f"| {name} | {width:.3g} | {spans} | {worker:.0f} MB | {peak_megabytes():.0f} MB |",
            flush=True,
        )


if __name__ == "__main__":
    main(int(float(sys.argv[1])) if len(sys.argv) > 1 else 10**8)
