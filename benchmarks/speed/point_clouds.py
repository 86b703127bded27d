"""Bandwidth matrices and densities in R^d, beside ks, SciPy, KDEpy, scikit-learn and NumPy."""

import itertools
from functools import partial

import numpy as np
from KDEpy import FFTKDE
from scipy.spatial.distance import cdist
from scipy.stats import gaussian_kde, multivariate_normal
from sklearn import neighbors

import dirwidgets as dw
from benchmarks.harness import Job
from benchmarks.r_peer import r_timer
from dirwidgets.sklearn import KernelDensity

DENSE = "dense NumPy"
#: Peers that sum over all pairs are timed on about this many, and scaled up.
PEER_PAIRS = 5_000_000


def cloud(n, d, shape="two clusters"):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(n, d))
    second = rng.random(n) < 0.4
    x[second] = 0.7 * x[second] + (1000 if shape == "tight clusters" else 3)
    if shape == "heavy tails":
        x /= abs(rng.normal(size=(n, 1)))
    elif shape == "rounded":
        x = np.round(4 * x) / 4
    elif shape == "one far outlier":
        x[0] = 1e6
    elif shape == "correlation 0.9999":
        x[:, 1:] = x[:, :1] + 0.025 * x[:, 1:]
    return x


def selector(name, x, call, target=2.0, headline=False, **options):
    warm_up = "ks::Hpi(matrix(rnorm(60), 30))"
    ours = partial(dw.bandwidth_matrix, x, **options)
    peer = r_timer(call, warm_up=warm_up, limit=60 if headline else 3, x=x)
    name = f"{name}, n = {len(x):,}, d = {x.shape[1]}"
    return Job(name, ours, f"ks::{call}", peer, target=target, headline=headline)


def at_points(method, x, m, H, note="", weights=None, spread=1.0, **options):
    """From the raw sample to values at m of its points; SciPy's cost is the same for any H."""
    points = x[:m] * spread
    some = points[: len(points) if options.get("headline") else max(PEER_PAIRS // len(x), 20)]
    scale = max(len(x) // 100_000, 1)
    few, few_weights = x[::scale], None if weights is None else weights[::scale]
    return Job(
        f"{method}, {len(x):,} × {len(points):,}, d = {x.shape[1]}{note}",
        lambda: getattr(dw.KDE(x, H, weights=weights), method)(points),
        "SciPy",
        lambda: getattr(gaussian_kde(few.T, weights=few_weights), method)(some.T),
        peer_scale=scale * len(points) / len(some),
        **options,
    )


def on_grid(x, size, h, note="", weights=None, **options):
    d = x.shape[1]
    return Job(
        f"Grid of {size}{' ²³'[d - 1].strip()}, n = {len(x):,}{note}",
        lambda: dw.KDE(x, h, weights=weights).grid(size),
        "KDEpy FFTKDE",
        lambda: FFTKDE(bw=h).fit(x, weights).evaluate(size),
        **options,
    )


def dragging(n):
    """One frame at a time, as the kernel turns and its width swings by a factor of four."""
    kde = dw.KDE(cloud(n, 2))
    frames = itertools.count()

    def redraw():
        phase = 0.3 * next(frames)
        turn = np.array([[np.cos(phase), -np.sin(phase)], [np.sin(phase), np.cos(phase)]])
        root = turn * [0.15, 0.25] * 2 ** np.sin(phase)
        kde.with_bandwidth(root @ root.T).grid(256, limits=[(-4, 6), (-4, 6)])

    return lambda: [redraw() for _ in range(21)]


def headlines():
    plane, head = cloud(10_397, 2), {"headline": True}
    yield selector("Plug-in", plane, "Hpi(x)", 50, **head)
    yield selector("Plug-in", cloud(10_397, 3), "Hpi(x)", 30, **head)
    hessian = "Hpi(x, deriv.order = 2)"
    yield selector("Plug-in for the Hessian", plane, hessian, 100, derivative=2, **head)
    yield selector("SCV", plane, "Hscv(x)", 100, method="scv", **head)
    yield selector("Plug-in", cloud(1000, 4), "Hpi(x)", 20, **head)
    million = cloud(10**6, 2)
    yield selector("Plug-in", million, "Hpi(x)", 3, **head)
    yield on_grid(million, 256, 0.09, **head)
    for d, target in (2, 50), (6, 10):
        x = cloud(10**4, d)
        yield at_points("pdf", x, 10**4, gaussian_kde(x.T).covariance, target=target, **head)
    name = "21 grids of 256² while H is dragged, n = 1,000,000"
    yield Job(
        name, dragging(10**6), "the same, n = 10,000", dragging(10**4), target=1 / 1.5, **head
    )


def dense_kernels(x, points, h):
    return np.exp(cdist(points, x, "sqeuclidean") * (-0.5 / h**2))


def dense_hessians(x, points, h):
    offsets = (points[:, np.newaxis] - x) / h
    kernels = np.exp(-0.5 * np.einsum("mnd,mnd->mn", offsets, offsets))
    outer = (offsets * kernels[..., np.newaxis]).transpose(0, 2, 1) @ offsets
    return outer - kernels.sum(axis=1)[:, np.newaxis, np.newaxis] * np.eye(x.shape[1])


def dense_fourth_order(x, points, h):
    u, v = ((points[:, [axis]] - x[:, axis]) / h for axis in range(2))
    kernels = np.exp(-0.5 * (u * u + v * v))
    hermite = [[1, z, z * z - 1, z * (z * z - 3), z * z * (z * z - 6) + 3] for z in (u, v)]
    return [(kernels * hermite[0][k] * hermite[1][4 - k]).sum() for k in range(5)]


def dense_mean_shift(x, points, h):
    for _ in range(400):
        kernels = dense_kernels(x, points, h)
        points, before = kernels @ x / kernels.sum(axis=1, keepdims=True), points
        if abs(points - before).max() < 1e-3 * h:
            break
    return points


def dense_level(x, points, h):
    return np.median(dense_kernels(x, points, h).mean(axis=1))


def beside_dense(name, ours, peer, x, h, m, pairs=PEER_PAIRS):
    some = x[: min(m, max(pairs // len(x), 1))]
    name = f"{name}, n = {len(x):,}, d = {x.shape[1]}"
    return Job(name, ours, DENSE, partial(peer, x, some, h), peer_scale=m / len(some))


def by_size(n):
    x, h, m = cloud(n, 2), 0.9 * n ** (-1 / 6), min(n, 10**5)
    yield at_points("pdf", x, m, h)
    yield at_points("logpdf", x, m, h, ", in the tails", spread=5.0)
    yield on_grid(x, 256, h)
    yield on_grid(x[:, :1], 1024, h)
    yield on_grid(cloud(n, 3), 64, 1.5 * h)
    yield beside_dense(
        "Hessians", lambda: dw.KDE(x, h).derivative(x[:m], 2), dense_hessians, x, h, m
    )
    yield beside_dense("ψ₄", partial(dw.density_functional, x, 4, h), dense_fourth_order, x, h, n)
    yield beside_dense("Modes", lambda: dw.KDE(x, h).modes(), dense_mean_shift, x, h, n, 200_000)
    yield beside_dense("Level", lambda: dw.KDE(x, h).level(0.5), dense_level, x, h, n)
    name = f"1,000,000 draws, n = {n:,}"
    yield Job(
        name,
        lambda: dw.KDE(x, h).sample(10**6),
        "SciPy",
        lambda: gaussian_kde(x.T).resample(10**6),
        target=1,
    )


def by_shape():
    n, shapes = (
        10**5,
        ("tight clusters", "heavy tails", "rounded", "one far outlier", "correlation 0.9999"),
    )
    for shape in shapes:
        x = cloud(n, 2, shape)
        yield selector(f"Plug-in, {shape}", x, "Hpi(x)")
        yield at_points("pdf", x, n, dw.bandwidth_matrix(x), f", {shape}")
    x = cloud(n, 2)
    yield at_points("pdf", x, n, 0.1, ", weighted", weights=np.random.default_rng(0).random(n))
    yield at_points("pdf", x, n, 1e-4, ", tiny H")
    yield at_points("pdf", x, n, 1e3, ", huge H")
    yield at_points("pdf", cloud(n, 3), n, 0.2)
    yield at_points("pdf", cloud(10**4, 20), 10**4, 0.7)
    yield on_grid(cloud(10**6, 2), 256, 1e-3, ", tiny H")
    yield on_grid(cloud(10**6, 2), 256, 1e3, ", huge H")
    yield selector("Plug-in", cloud(100, 2), "Hpi(x)")
    yield selector("Plug-in", cloud(1000, 6), "Hpi(x, nstage = 1)")
    yield selector("Diagonal plug-in", cloud(10**4, 2), "Hpi.diag(x)", diagonal=True)
    yield selector("LSCV", cloud(10**4, 2), "Hlscv(x)", method="lscv")


def known_densities():
    points, ours, theirs = cloud(10**6, 2), dw.Normal([0, 0]), multivariate_normal([0, 0])
    yield Job(
        "Normal.pdf at 1,000,000 points",
        partial(ours.pdf, points),
        "SciPy",
        partial(theirs.pdf, points),
    )
    yield Job(
        "Normal.sample, n = 1,000,000",
        partial(ours.sample, 10**6),
        "SciPy",
        partial(theirs.rvs, 10**6),
    )


def other_methods():
    x, H = cloud(10**4, 3), 0.1 * np.eye(3)
    yield Job(
        "marginal and its pdf, 10,000 × 1,000, d = 3",
        lambda: dw.KDE(x, H).marginal([0, 1]).pdf(x[:1000, :2]),
        "SciPy",
        lambda: gaussian_kde(x.T).marginal([0, 1]).pdf(x[:1000, :2].T),
    )
    peer = r_timer("Hpi(x)", warm_up="ks::Hpi(matrix(rnorm(60), 30))", x=x)
    yield Job(
        "estimated_error, n = 10,000, d = 3",
        lambda: dw.KDE(x, H).estimated_error(),
        "ks::Hpi(x)",
        peer,
    )
    yield beside_dense(
        "Modes", lambda: dw.KDE(x, H).modes(), dense_mean_shift, x, 0.1**0.5, len(x), 200_000
    )


def taylor():
    kde, points = dw.KDE(cloud(100, 2), 0.5), cloud(10**6, 2)

    def dense():
        powers, total = np.ones((len(points), 1)), 0.0
        for j in range(4):
            total += powers @ kde.derivative([0, 0], j)[0]
            powers = (powers[:, :, None] * points[:, None] / (j + 1)).reshape(len(points), -1)

    name = "Cubic Taylor polynomial at 1,000,000 points"
    return Job(name, lambda: dw.taylor_polynomial(kde, [0, 0], 3)(points), DENSE, dense)


def adapter():
    x = cloud(10**4, 2)
    ours, peer = (
        lambda kind=kind: kind(bandwidth=0.2).fit(x).score_samples(x)
        for kind in (KernelDensity, neighbors.KernelDensity)
    )
    return Job("sklearn.KernelDensity, 10,000 × 10,000, d = 2", ours, "scikit-learn", peer)


def jobs():
    yield from headlines()
    for n in 100, 10**4, 10**6:
        yield from by_size(n)
    yield from by_shape()
    yield from known_densities()
    yield from other_methods()
    yield taylor()
    yield adapter()
