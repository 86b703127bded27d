"""Regression on directions and its test, beside dense NumPy: weights times residuals."""

import itertools
from functools import partial

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import softmax

import dirwidgets as dw
from benchmarks.harness import Job
from benchmarks.simulations import regression_shapes as shapes
from dirwidgets.scenes.regression.surface import RegressionView
from dirwidgets.sphere.grid import globe_points

DENSE = "dense NumPy"
RESAMPLES = 1000


def blocks(points, n):
    return np.array_split(points, -(-len(points) * n // 2**22))


def kernel(x, points, h):
    weights = points @ x.T
    weights -= weights.max(axis=1, keepdims=True)
    weights *= h**-2
    return np.exp(weights, out=weights)


def dense_planes(x, points, h):
    """For blocks of points: the kernel, and (c, b) such that the weights are kernel × (c + b·X)."""
    design = np.column_stack([np.ones(len(x)), x])
    products = (design[:, :, None] * design[:, None]).reshape(len(x), -1)
    for block in blocks(points, len(x)):
        weights, size = kernel(x, block, h), design.shape[1]
        moments = (weights @ products).reshape(-1, size, size)
        tangent = np.tile(np.eye(size), (len(block), 1, 1))
        tangent[:, 1:, 1:] -= block[:, :, None] * block[:, None]
        normal = tangent @ moments @ tangent + (1 + 1e-9) * np.eye(size) - tangent
        yield block, weights, design, (tangent @ np.linalg.inv(normal)[:, :, :1])[..., 0]


def dense_fit(x, y, points, h):
    planes = dense_planes(x, points, h)
    return np.concatenate([np.vecdot(k @ (d * y[:, None]), c) for _, k, d, c in planes])


def dense_weights(x, points, h):
    return [k * (c @ d.T) for _, k, d, c in dense_planes(x, points, h)]


def dense_cross_validation(x, y, rows):
    """The leave-one-out error of the first `rows` at 15 bandwidths."""
    for h in np.geomspace(0.05, 2, 15):
        dense_fit(x, y, x[:rows], h)


def dense_residuals(y, design):
    basis, rng = np.linalg.qr(design)[0], np.random.default_rng(0)
    residuals = y - basis @ (y @ basis)
    table = rng.choice([-1.0, 1.0], (len(y), RESAMPLES + 1))
    table *= (residuals / np.sqrt(1 - np.vecdot(basis, basis)))[:, None]
    table -= basis @ (basis.T @ table)
    table[:, 0] = residuals
    return table


def nodes_apart(q, h):
    if q == 1:
        angles = np.arange(0, 2 * np.pi, h)
        return np.column_stack([np.cos(angles), np.sin(angles)])
    return globe_points(int(np.ceil(np.pi / h))).reshape(-1, 3)


def dense_trace(x, y, bandwidths):
    """On the circle and S², nodes h apart; beyond, one drawn node for each row."""
    table, q, rng = (
        dense_residuals(y, np.ones((len(y), 1))),
        x.shape[1] - 1,
        np.random.default_rng(0),
    )
    for h in bandwidths:
        nodes = nodes_apart(q, h) if q <= 2 else shapes.unit(x + h * rng.normal(size=x.shape))
        statistics = np.zeros(RESAMPLES + 1)
        for block, weights, design, plane in dense_planes(x, nodes, h):
            mass = weights.mean(axis=1) * np.hypot(block[:, 0], block[:, 1])
            weights *= plane @ design.T
            statistics += mass @ (weights @ table) ** 2


def dense_text_trace(x, y, design, bandwidths):
    """One drawn node for each row. The dense product beats SciPy's sparse one, so it is used."""
    table, rows, rng = dense_residuals(y, design), x.toarray(), np.random.default_rng(0)
    for h in bandwidths:
        statistics = np.zeros(RESAMPLES + 1)
        for block in blocks(rows, len(y)):
            nodes = shapes.unit(block + h * rng.normal(size=block.shape))
            statistics += ((softmax(nodes @ rows.T / h**2, axis=1) @ table) ** 2).sum(axis=0)


def response(rng, x, noise=0.5):
    return np.sin(3 * x[:, 0]) + x[:, 1] + noise * rng.normal(size=len(x))


def fit(x, y, points, h, **options):
    return dw.DirectionalRegression(x, y, h, **options).predict(points)


def call(method, x, y, *arguments):
    return getattr(dw.DirectionalRegression(x, y, 0.2), method)(*arguments)


def redraws(x, y):
    view = RegressionView(dw.DirectionalRegression(x, y, 0.1))

    def sweep(shift=itertools.count()):  # noqa: B008
        for h in (0.03, 0.06, 0.12, 0.25, 0.5):
            view.bandwidth = h + 1e-6 * next(shift)
            view.scene()

    sweep()
    return sweep


def headlines(rng):
    x = shapes.two_clusters(rng, 18_030)
    y, bandwidths = response(rng, x), np.geomspace(0.05, 1, 10)
    yield Job(
        "Trace on S², n = 18,030, 10 bandwidths, 1000 resamples, local linear",
        partial(dw.goodness_of_fit, x, y, bandwidth=bandwidths, degree=1, rng=0),
        DENSE,
        partial(dense_trace, x, y, bandwidths),
        target=4,
        most_megabytes=2000,
        headline=True,
    )
    x, design, y = shapes.documents(rng, 8121)[0], np.ones((8121, 78)), rng.normal(size=8121)
    design[:, 1:], bandwidths = x[:, :77].toarray(), np.geomspace(0.1, 0.5, 10)
    yield Job(
        "Trace at q = 1507, n = 8,121, sparse, 10 bandwidths, 1000 resamples",
        partial(dw.goodness_of_fit, x, y, design, bandwidth=bandwidths, rng=0),
        f"{DENSE}, 2 bandwidths × 5",
        partial(dense_text_trace, x, y, design, bandwidths[2::5]),
        peer_scale=5,
        most_megabytes=2000,
        headline=True,
    )
    points = globe_points(128).reshape(-1, 3)
    x = shapes.two_clusters(rng, 100_000)
    y = response(rng, x)
    yield Job(
        "Local linear fit on S², n = 10⁵, 32,768 points, h = 0.1",
        partial(fit, x, y, points, 0.1),
        f"{DENSE}, 1/16 of the points",
        partial(dense_fit, x, y, points[::16], 0.1),
        target=100,
        peer_scale=16,
        headline=True,
    )
    large, small = (shapes.two_clusters(rng, n) for n in (10**6, 10**4))
    yield Job(
        "Five redraws of a regression at n = 10⁶, h = 0.03 to 0.5",
        redraws(large, response(rng, large)),
        "the same at n = 10⁴",
        redraws(small, response(rng, small)),
        target=1 / 1.5,
        headline=True,
    )


def scaled_fit(x, y, points, h):
    """The dense fit on at most 10⁴ rows and 10⁷ pairs, and the factor for the whole job."""
    rows = min(len(x), 10**4)
    some = points[:: max(rows * len(points) // 10**7, 1)]
    return partial(dense_fit, x[:rows], y[:rows], some, h), len(x) / rows * len(points) / len(some)


def fit_job(name, x, y, points, h, **options):
    peer, scale = scaled_fit(x, y, points, h)
    return Job(name, partial(fit, x, y, points, h, **options), DENSE, peer, peer_scale=scale)


def draw(thing):
    dw.plot(thing).figure.canvas.draw()
    plt.close("all")


def dense_picture(x, y, points):
    figure, axes = plt.subplots(subplot_kw={"projection": "mollweide"})
    values = np.resize(dense_fit(x, y, points, 0.2), (128, 256))
    edges = np.linspace(-np.pi, np.pi, 257), np.linspace(-np.pi / 2, np.pi / 2, 129)
    figure.colorbar(axes.pcolormesh(*edges, values))
    axes.scatter(*x[:3000, :2].T, c=y[:3000], s=3)
    figure.canvas.draw()
    plt.close(figure)


def sizes(rng, points):
    for n, label in ((100, "100"), (10**4, "10⁴"), (10**6, "10⁶")):
        x = shapes.two_clusters(rng, n)
        y, rows, few = response(rng, x), min(n, 400), min(n, 10**4)
        yield fit_job(f"Local linear fit on S², n = {label}", x, y, points, 0.2)
        yield Job(
            f"Cross-validated bandwidth on S², n = {label}",
            partial(dw.DirectionalRegression, x, y),
            f"{DENSE}, 15 bandwidths",
            partial(dense_cross_validation, x[:few], y[:few], rows),
            peer_scale=n / rows * n / few,
        )
        estimate, (peer, scale) = dw.DirectionalRegression(x, y, 0.2), scaled_fit(x, y, points, 0.2)
        yield Job(
            f"explore of a regression, n = {label}",
            lambda x=x, y=y: dw.explore(dw.DirectionalRegression(x, y, 0.2)).close(),
            f"{DENSE}, the values alone",
            peer,
            peer_scale=scale,
        )
        if n < 10**6:
            yield Job(
                f"plot of a regression, n = {label}",
                partial(draw, estimate),
                f"{DENSE} and pcolormesh",
                partial(dense_picture, x, y, points),
            )
        many, few = min(n, 10**5), min(n, 3000)  # at 10⁶ rows the test takes most of a minute
        grid = dw.goodness_of_fit(x[:many], y[:many], n_resamples=1).bandwidths
        yield Job(
            f"Default test on S², n = {many:,}",
            partial(dw.goodness_of_fit, x[:many], y[:many], rng=0),
            DENSE,
            partial(dense_trace, x[:few], y[:few], grid),
            peer_scale=many / few,
        )


def awkward(rng, points):
    n = 100_000
    wide, tight = shapes.two_clusters(rng, n), shapes.two_clusters(rng, n, pull=30)
    y, rounded = response(rng, wide), shapes.unit(np.round(5 * wide))
    yield fit_job("Fit, n = 10⁵, tight clusters, h = 0.02", tight, y, points, 0.02)
    yield fit_job("Fit, n = 10⁵, tight clusters, h = 0.1", tight, y, points, 0.1)
    yield fit_job("Fit, n = 10⁵, h = 0.003", wide, y, points, 0.003)
    yield fit_job("Fit, n = 10⁵, h = 50", wide, y, points, 50)
    yield fit_job("Fit, n = 10⁵, rounded and weighted", rounded, y, points, 0.1, weights=y * y)
    town = shapes.unit(1 + 1e-3 * rng.normal(size=(n, 3)))
    yield fit_job("Fit at every row, n = 10⁵, one town, h = 10⁻⁴", town, y, town, 1e-4)
    yield Job(
        "Cross-validated bandwidth, n = 10⁵, one town",
        partial(dw.DirectionalRegression, town, np.sin(2000 * town[:, 0]) + y),
        f"{DENSE}, 15 bandwidths",
        partial(dense_cross_validation, wide[: 10**4], y[: 10**4], 400),
        peer_scale=n / 400 * n / 10**4,
    )
    for q, h, size in ((1, 0.05, n), (3, 0.3, 10**4), (10, 0.5, 10**4)):
        x = shapes.two_clusters(rng, size, q)
        yield fit_job(f"Fit, q = {q}, n = {size:,}", x, response(rng, x), x[:4000], h)
    for q, size in ((1, 20_000), (3, 2000)):
        x = shapes.two_clusters(rng, size, q)
        y = response(rng, x)
        peer = partial(dense_trace, x, y, dw.goodness_of_fit(x, y, n_resamples=1).bandwidths)
        ours = partial(dw.goodness_of_fit, x, y, rng=0)
        yield Job(f"Default test, q = {q}, n = {size:,}", ours, DENSE, peer)


def plain_pseudo_angles(atoms):
    bonds = np.diff(atoms, axis=0)
    lengths = np.linalg.norm(bonds, axis=1)
    u = bonds / lengths[:, None]
    theta, normal = np.arccos(-np.vecdot(u[1:-1], u[2:])), np.cross(u[1:-1], u[2:])
    tau = np.arctan2(np.vecdot(u[:-2], normal), np.vecdot(np.cross(u[:-2], u[1:-1]), normal))
    x = np.column_stack([np.sin(theta) * np.cos(tau), np.sin(theta) * np.sin(tau), np.cos(theta)])
    bonded = (lengths[:-2] < 4.3) & (lengths[1:-1] < 4.3) & (lengths[2:] < 4.3)
    return x[bonded], theta[bonded], tau[bonded], lengths[2:][bonded]


def others(rng, points):
    atoms = np.cumsum(3.8 * shapes.uniform(rng, 10**6), axis=0)
    ours, peer = partial(dw.pseudo_angles, atoms), partial(plain_pseudo_angles, atoms)
    yield Job("Pseudo-angles of 10⁶ atoms", ours, "plain NumPy", peer)
    x = shapes.two_clusters(rng, 10**4)
    y = response(rng, x)
    peer, scale = scaled_fit(x, y, x, 0.2)
    for method, arguments in (
        ("gradient", [x]),
        ("supported", [x]),
        ("surface", [x]),
        ("leave_one_out", []),
    ):
        ours = partial(call, method, x, y, *arguments)
        yield Job(f"{method} at the rows, n = 10⁴", ours, DENSE, peer, peer_scale=scale)
    ours, peer = partial(call, "local_weights", x, y, x[0]), partial(dense_weights, x, x[:1], 0.2)
    yield Job("local_weights, n = 10⁴", ours, DENSE, peer)
    result = dw.goodness_of_fit(x, y, rng=0)
    yield Job(
        "explore of a test, n = 10⁴",
        lambda: dw.explore(result).close(),
        f"{DENSE}, the two surfaces alone",
        partial(dense_fit, x, y, points[::50], 0.2),
        peer_scale=100,
    )


def jobs():
    rng, points = np.random.default_rng(0), globe_points(128).reshape(-1, 3)
    yield from headlines(rng)
    yield from sizes(rng, points)
    yield from awkward(rng, points)
    yield from others(rng, points)
