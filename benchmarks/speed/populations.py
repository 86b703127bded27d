"""Sub-populations, two-sample tests and variable importance, with their widgets and figures."""

import io
import itertools
import time
from functools import cache, partial

import numpy as np
from matplotlib.figure import Figure
from scipy.spatial.distance import cdist

import dirwidgets as dw
from benchmarks.harness import Job, Seconds
from benchmarks.r_peer import r_timer
from benchmarks.simulations import population_shapes as shapes

PERMUTATIONS = 999
SIZES = (100, 10_000, 1_000_000)
AWKWARD = ("heavy_tailed", "lognormal", "rounded", "ring")
HEADLINE = {"headline": True, "most_megabytes": 2000}
#: The plain versions are timed on at most this many rows, or tuples, and scaled up.
FEW_ROWS, FEW_TUPLES = 2000, 150


@cache
def cloud(n, d=2, shape="two_normals", seed=0):
    return getattr(shapes, shape)(np.random.default_rng(seed), n, d)


def two_clouds(n, d=2, shape="two_normals"):
    return cloud(n, d, shape), 1.05 * cloud(n, d, shape, seed=1)


def two_caps(n):
    return [dw.VonMisesFisher([0, 0, 1], kappa).sample(n, rng=kappa) for kappa in (10, 12)]


@cache
def markers(n, p):
    groups = np.arange(n) % 11 < 3
    return np.random.default_rng(0).normal(size=(n, p)) + np.outer(
        groups, 1 / np.arange(1, p + 1)
    ), groups


def sphered(x):
    return (x - x.mean(axis=0)) @ np.linalg.inv(np.linalg.cholesky(np.atleast_2d(np.cov(x.T)))).T


def plain_curvature(x):
    """The Wald statistic on the grid that ks uses, at the normal-scale bandwidth."""
    (n, d), z = x.shape, sphered(x)
    z /= (4 / (n * (d + 6))) ** (1 / (d + 8))
    axes = np.linspace(z.min(axis=0) - 3, z.max(axis=0) + 3, {1: 401, 2: 151, 3: 51, 4: 21}[d]).T
    nodes = np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, d)
    powers = np.column_stack([np.ones(n), z, (z[:, :, None] * z[:, None]).reshape(n, -1)])
    parts = np.array_split(nodes, len(nodes) // 200 + 1)
    sums = np.vstack([np.exp(-0.5 * cdist(part, z, "sqeuclidean")) @ powers for part in parts])
    count, cross = sums[:, :1, None], nodes[:, :, None] * sums[:, None, 1 : d + 1]
    m = sums[:, d + 1 :].reshape(-1, d, d) - cross - cross.transpose(0, 2, 1)
    m += count * (nodes[:, :, None] * nodes[:, None] - np.eye(d))
    return ((m**2).sum(axis=(1, 2)) - np.einsum("aii->a", m) ** 2 / (d + 2)) / (
        count[:, 0, 0] + 1e-9
    )


def plain_search(x, groups, tuples, permutations):
    """Q/ψ from one kernel matrix for each tuple, with all labellings in one matrix product."""
    rng, n = np.random.default_rng(0), len(x)
    labels = np.column_stack([groups, rng.permuted(np.tile(groups, (permutations, 1)), axis=1).T])
    contrasts, scores = labels - groups.mean(), []
    for columns in tuples:
        z = (
            sphered(x[:, columns])
            / (2 * (2 / (n * len(columns))) ** (2 / (len(columns) + 2))) ** 0.5
        )
        kernel = cdist(z, z, "sqeuclidean")
        kernel *= -0.5
        np.exp(kernel, out=kernel)
        np.fill_diagonal(kernel, 0)
        scores.append(2 * np.einsum("ab,ab->b", contrasts, kernel @ contrasts) / kernel.sum())
    return np.array(scores)


def plain_test(x, y):
    pooled = np.vstack([x, y])
    return plain_search(
        pooled, np.arange(len(pooled)) < len(x), [range(pooled.shape[1])], PERMUTATIONS
    )


def plain_figure(*samples):
    """A histogram and the dots of each sample."""
    figure = Figure(figsize=(7, 5), layout="constrained")
    for ax, x in zip(figure.subplots(1, len(samples), squeeze=False)[0], samples, strict=True):
        figure.colorbar(ax.hist2d(*x.T[:2], bins=100)[3])
        ax.scatter(*x.T[:2], s=2)
    figure.savefig(io.BytesIO())


def find_populations(x, **options):
    found = dw.modal_regions(x, **options)
    return found.labels, found


def compare(x, y):
    result = dw.compare_samples(x, y, n_resamples=PERMUTATIONS)
    return result.local.region_counts, result


def explore(analyse):
    dw.explore(analyse()).close()


def plot(analyse):
    dw.plot(analyse()).savefig(io.BytesIO())


def headlines():
    for d, target in ((2, 100), (3, 30)):
        x = cloud(10_397, d)
        name = "ks::kfs" if d == 2 else "ks::kfs, stopped after 40 s"
        peer = r_timer("kfs(x)", limit=None if d == 2 else 40, x=x)
        ours = partial(find_populations, x)
        yield Job(
            f"Modal regions with bandwidth, n = 10,397, d = {d}",
            ours,
            name,
            peer,
            target=target,
            **HEADLINE,
        )

    x, y = two_clouds(10_000)
    name, peer = (
        "Two samples of 10⁴, d = 2, 999 permutations",
        r_timer("kde.test(x, y)", limit=5, x=x, y=y),
    )
    yield Job(name, partial(compare, x, y), "ks::kde.test, stopped after 5 s", peer, **HEADLINE)

    x, groups = markers(333, 130)
    pairs = list(itertools.combinations(range(130), 2))
    for name, permutations, target in (("Scores", 0, 10), ("Scores and p-values", PERMUTATIONS, 3)):
        few = FEW_TUPLES * (2 if permutations else 6)
        yield Job(
            f"{name} of all 8,385 pairs, 333 × 130",
            partial(dw.variable_importance, x, groups, size=2, n_resamples=permutations),
            "NumPy loop over pairs",
            partial(plain_search, x, groups, pairs[:few], permutations),
            peer_scale=len(pairs) / few,
            target=target,
            **HEADLINE,
        )


def modal_job(name, x, **options):
    few = x[: FEW_ROWS // 4 ** max(x.shape[1] - 2, 0)]
    ours, peer = partial(find_populations, x, **options), partial(plain_curvature, few)
    return Job(
        f"modal_regions, {name}", ours, "NumPy grid sums", peer, peer_scale=len(x) / len(few)
    )


def comparison_job(name, x, y):
    few = [np.asarray(each[: FEW_ROWS // 2]) for each in (x, y)]
    scale = (len(x) / len(few[0])) ** 2
    peer = partial(plain_test, *few)
    return Job(
        f"compare_samples, {name}",
        partial(compare, x, y),
        "NumPy, global test only",
        peer,
        peer_scale=scale,
    )


def importance_job(n, p, size):
    x, groups = markers(n, p)
    tuples = list(itertools.combinations(range(p), size))
    rows, few = min(n, FEW_ROWS), tuples[: FEW_TUPLES if n < FEW_ROWS else 1]
    return Job(
        f"variable_importance, {n:,} × {p}, size {size}",
        partial(dw.variable_importance, x, groups, size=size),
        "NumPy loop over tuples",
        partial(plain_search, x[:rows], groups[:rows], few, PERMUTATIONS),
        peer_scale=(n / rows) ** 2 * len(tuples) / len(few),
    )


def picture_jobs(n):
    """From raw arrays to a drawn picture, beside the plain analysis and a Matplotlib figure."""
    (x, y), (table, groups), rows = two_clouds(n), markers(n, 6), min(n, FEW_ROWS // 2)
    singles = [[column] for column in range(6)]

    def plain_ranking(few):
        return plain_search(few, groups[:rows], singles, PERMUTATIONS)

    kinds = {
        "modal regions": (partial(dw.modal_regions, x), plain_curvature, [x], 1),
        "two samples": (partial(dw.compare_samples, x, y), plain_test, [x, y], 2),
        "importance": (partial(dw.variable_importance, table, groups), plain_ranking, [table], 2),
    }
    for name, (analyse, plain, samples, growth) in kinds.items():
        peer = scaled_figure(plain, [each[:rows] for each in samples], (n / rows) ** growth)
        for draw in (explore, plot):
            ours = partial(draw, analyse)
            yield Job(f"{draw.__name__}, {name}, n = {n:,}", ours, "NumPy and Matplotlib", peer)


def scaled_figure(analyse, samples, scale):
    """Only the analysis is scaled up to the full sample, not the drawing."""

    def peer():
        start = time.perf_counter()
        analyse(*samples)
        analysed = time.perf_counter()
        plain_figure(*samples)
        return Seconds((analysed - start) * scale + time.perf_counter() - analysed)

    return peer


def jobs():
    yield from headlines()
    for n in SIZES:
        yield modal_job(f"n = {n:,}", cloud(n))
        yield comparison_job(f"n = {n:,} each", *two_clouds(n))
        yield importance_job(n, 20 if n < 10**6 else 4, 1)
        if n < 10**6:
            yield comparison_job(f"S², n = {n:,} each", *two_caps(n))
            yield importance_job(n, 20 if n < FEW_ROWS else 6, 2)
        yield from picture_jobs(n)
    for shape in AWKWARD:
        yield modal_job(f"n = 10,000, {shape.replace('_', '-')}", cloud(10_000, 2, shape))
        yield comparison_job(
            f"n = 10,000 each, {shape.replace('_', '-')}", *two_clouds(10_000, 2, shape)
        )
    for d in (1, 4):
        yield modal_job(f"n = 10,000, d = {d}", cloud(10_000, d))
        yield comparison_job(f"n = 10,000 each, d = {d}", *two_clouds(10_000, d))
    yield modal_job(
        "n = 10,000, weights", cloud(10_000), weights=cloud(10_000, 1, "lognormal")[:, 0]
    )
    for h in (0.03, 30):
        yield modal_job(f"n = 10,000, h = {h}", cloud(10_000), bandwidth=h)
    yield importance_job(333, 20, 3)
