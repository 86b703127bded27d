"""The rotasymmetric estimator, its test and its picture.

No other software has this estimator, so the peers are its formulas written plainly in SciPy.
"""

import io
import time
from functools import cache, partial

import numpy as np
from matplotlib.figure import Figure
from scipy.linalg import null_space
from scipy.optimize import minimize_scalar
from scipy.special import gammaln, i0e, ive

import dirwidgets as dw
from benchmarks.harness import Job, Seconds
from dirwidgets.sphere.grid import grid_points

CLOSED_FORM = "closed form in SciPy"
FRAMES = 20


def unit(x):
    return x / np.linalg.norm(x, axis=-1, keepdims=True)


@cache
def sample(shape, n, q):
    """Directions that are symmetric about (1, …, 1)."""
    rng, axis = np.random.default_rng(0), unit(np.ones(q + 1))
    noise = rng.normal(size=(n, q + 1)) / np.sqrt(2 * q + 2)
    if shape == "uniform":
        return unit(noise)
    if shape == "heavy tails":
        noise *= 0.1 / np.sqrt(rng.chisquare(1, (n, 1)))
    x = unit(axis + noise * (1e-4 if shape == "a needle" else 1))
    if shape == "rounded to 2°":
        lon, lat = np.degrees([np.arctan2(x[:, 1], x[:, 0]), np.arcsin(x[:, 2])])
        return np.asarray(dw.Directions.from_lonlat(2 * np.round(lon / 2), 2 * np.round(lat / 2)))
    return x


def closed_form(x, points, h):
    q, kappa, axis = x.shape[1] - 1, h**-2, unit(np.ones(x.shape[1]))
    a, b = np.arccos(points @ axis)[:, None], np.arccos(x @ axis)
    z, nu = kappa * np.sin(a) * np.sin(b), q / 2 - 1
    around = i0e(z) if q == 2 else ive(nu, z) * np.exp(gammaln(nu + 1) + nu * np.log(2 / z))
    peak = kappa ** (nu + 0.5) / ((2 * np.pi) ** (nu + 1.5) * ive(nu + 0.5, kappa))
    return peak * (np.exp(kappa * (np.cos(a - b) - 1)) * around).mean(axis=1)


def scaled(function, *arrays, most):
    """The time of a function of arrays, from a call on at most so many rows of each."""
    parts = [array[:rows] for array, rows in zip(arrays, most, strict=True)]
    start = time.perf_counter()
    function(*parts)
    factor = np.prod([len(array) / len(part) for array, part in zip(arrays, parts, strict=True)])
    return Seconds((time.perf_counter() - start) * factor)


def plain_values(x, points, h):
    return scaled(partial(closed_form, h=h), x, points, most=(2000, 100))


def plain_fit(x):
    """Least-squares cross-validation by 150 Legendre moments, about each of three axes."""
    k, n = np.arange(150), len(x)
    for axis in (unit(x.mean(axis=0)), *np.linalg.eigh(x.T @ x).eigenvectors.T[[0, -1]]):
        table = np.polynomial.legendre.legvander(x @ axis, k[-1])
        squares = table.mean(axis=0) ** 2
        pairs = (n * squares - (table**2).mean(axis=0)) / (n - 1)

        def criterion(h, squares=squares, pairs=pairs):
            kept = ive(k + 0.5, h**-2) / ive(0.5, h**-2)
            return (2 * k + 1) @ (kept**2 * squares - 2 * kept * pairs)

        minimize_scalar(criterion, bounds=(0.02, 1))


def plain_parts(x):
    x, axis = unit(x), unit(np.ones(x.shape[1]))
    t = x @ axis
    return t, np.arccos(t), unit(x @ null_space(axis[None]))


def plain_test(x):
    signs = plain_parts(x)[2]
    n, q = signs.shape
    scatter = n * q * (q + 2) / 2 * (((signs.T @ signs / n) ** 2).sum() - 1 / q)
    return scatter + n * q * (signs.mean(axis=0) ** 2).sum()


def plain_picture(x, h):
    """Direct sums on a 64 by 128 grid and along a meridian, drawn as two maps and a curve."""
    points, t = grid_points((64, 128)).reshape(-1, 3), np.linspace(-1, 1, 200)
    some = sample("uniform", 200, x.shape[1] - 1)
    sums = plain_values(x, some, h).value
    if x.shape[1] == 3:
        direct = scaled(
            lambda x, at: np.exp((at @ x.T - 1) / h**2).mean(1), x, points, most=(1000, 500)
        )
        sums += direct.value
    start = time.perf_counter()
    figure = Figure(figsize=(8, 6), layout="constrained")
    for place in (1, 2) if x.shape[1] <= 3 else ():
        ax, values = figure.add_subplot(2, 2, place), points[:, place].reshape(64, 128)
        figure.colorbar(ax.pcolormesh(values))
        ax.contour(values, 2)
        ax.scatter(*x[:3000, :2].T, s=2)
    figure.add_subplot(2, 1, 2).fill_between(t, t, t + 1)
    figure.savefig(io.BytesIO())
    return Seconds(sums + time.perf_counter() - start)


def path(q):
    """Axes for a drag of about 40°."""
    return unit(np.ones(q + 1) + np.outer(np.linspace(0.01, 2, FRAMES), np.eye(q + 1)[0]))


def each_axis(make, move, q=2):
    """A function that times one move of the axis, on a thing that is made once."""
    thing = cache(make)

    def timed():
        moving, start = thing(), time.perf_counter()
        for axis in path(q):
            move(moving, axis)
        return Seconds((time.perf_counter() - start) / FRAMES)

    return timed


def drag(x, h, **options):
    """One frame of a live widget, built and encoded."""

    def opened():
        return dw.explore(dw.RotasymmetricKDE(x, h, **options))

    return each_axis(opened, lambda widget, axis: setattr(widget, "axis", axis), x.shape[1] - 1)


def regrid(x, h):
    return each_axis(
        lambda: dw.RotasymmetricKDE(x, h), lambda rkde, axis: rkde.with_axis(axis).grid(128)
    )


def evaluate(x, points, h, method="pdf", **options):
    getattr(dw.RotasymmetricKDE(x, h, axis=np.ones(x.shape[1]), **options), method)(points)


def headlines():
    same, within = "the same, n = 10,000", {"target": 1 / 1.5, "headline": True}
    for shape, h in (("a cap", 0.1), ("a cap", 0.03), ("a cap", 0.005), ("a needle", 3e-6)):
        large, small = (drag(sample(shape, n, 2), h) for n in (10**6, 10**4))
        small()
        yield Job(f"Drag the axis, {shape}, h = {h}, n = 1,000,000", large, same, small, **within)
    large, small = (regrid(sample("a cap", n, 2), 0.05) for n in (10**6, 10**4))
    yield Job("with_axis and grid, n = 1,000,000", large, same, small, **within)
    for shape, q in (
        ("a cap", 2),
        ("a needle", 2),
        ("heavy tails", 2),
        ("a cap", 1),
        ("a cap", 10),
    ):
        x = sample(shape, 10**6, q)
        ours, peer = partial(dw.RotasymmetricKDE, x), partial(dw.DirectionalKDE, x)
        name = f"Default axis and bandwidth, {shape}, q = {q}, n = 1,000,000"
        yield Job(name, ours, "default DirectionalKDE", peer, target=1 / 3, headline=True)
    for q in (2, 10):
        x, points = sample("a cap", 10**5, q), sample("uniform", 10**4, q)
        ours, peer = partial(evaluate, x, points, 0.04), partial(plain_values, x, points, 0.04)
        name = f"pdf at 10,000 points, q = {q}, n = 100,000"
        yield Job(name, ours, CLOSED_FORM, peer, target=100, headline=True)


def cases():
    """A name, a sample, a bandwidth and the estimator's options."""
    for n in (100, 10**4, 10**6):
        yield f"n = {n:,}", sample("a cap", n, 2), 0.4 * n**-0.2, {}
    n = 10**5
    for shape, h in (("a needle", 4e-6), ("heavy tails", 0.005), ("rounded to 2°", 0.04)):
        yield f"{shape}, n = 100,000", sample(shape, n, 2), h, {}
    for q in (1, 10, 100):
        yield f"q = {q}, n = 100,000", sample("a cap", n, q), 0.04 / q**0.5, {}
    for name, h, options in (
        ("weights", 0.04, {"weights": np.arange(n)}),
        ("axial", 0.04, {"axial": True}),
        ("Epanechnikov", 0.08, {"kernel": "epanechnikov"}),
        ("a tiny kernel", 1e-4, {}),
        ("a huge kernel", 5, {}),
    ):
        yield f"{name}, n = 100,000", sample("a cap", n, 2), h, options


def sweep():
    for name, x, h, options in cases():
        points, fitted = (
            sample("uniform", 10**4, x.shape[1] - 1),
            partial(dw.RotasymmetricKDE, x, **options),
        )
        values = cache(partial(plain_values, x, points, h))
        picture = cache(partial(plain_picture, x, h))
        for method in ("logpdf", "interval") if name.startswith("n = ") else ("logpdf",):
            ours = partial(evaluate, x, points, h, method, **options)
            yield Job(f"{method} at 10,000 points, {name}", ours, CLOSED_FORM, values)
        if "kernel," not in name:
            series = partial(scaled, plain_fit, x, most=[10**4])
            yield Job(
                f"Default axis and bandwidth, {name}", fitted, "LSCV by series in NumPy", series
            )
        by_hand = "NumPy and Matplotlib"
        yield Job(
            f"explore, {name}", lambda f=fitted, h=h: dw.explore(f(h)).close(), by_hand, picture
        )
        yield Job(f"Drag the axis, {name}", drag(x, h, **options), by_hand, picture)
        if name.startswith(("n = ", "a needle")):
            figure = lambda f=fitted, h=h: dw.plot(f(h)).savefig(io.BytesIO())  # noqa: E731
            yield Job(f"plot, {name}", figure, by_hand, picture)


def others():
    for n, q in ((10**4, 2), (10**6, 2), (10**5, 100)):
        x, axis = sample("a cap", n, q), np.ones(q + 1)
        ours, peer = partial(dw.rotasymmetry_test, x, axis=axis), partial(plain_test, x)
        yield Job(f"rotasymmetry_test, given axis, q = {q}, n = {n:,}", ours, "NumPy", peer)
        ours, peer = partial(dw.rotasymmetry_test, x), partial(scaled, plain_fit, x, most=[10**4])
        yield Job(f"rotasymmetry_test, q = {q}, n = {n:,}", ours, "the axis by LSCV in NumPy", peer)
        if q == 2:
            ours, peer = partial(dw.tangent_normal, x, axis), partial(plain_parts, x)
            yield Job(f"tangent_normal, n = {n:,}", ours, "NumPy", peer)
    x = sample("a cap", 10**5, 2)
    for selector in ("lscv", "lcv", "rot"):
        ours, peer = (
            partial(dw.RotasymmetricKDE, x, selector),
            partial(scaled, plain_fit, x, most=[10**4]),
        )
        yield Job(f"Bandwidth by {selector}, n = 100,000", ours, "LSCV by series in NumPy", peer)

    heights = np.linspace(-1, 1, 10**4)
    values = partial(plain_values, x, sample("uniform", 10**4, 2), 0.04)
    for method, arguments in (
        ("link", [heights]),
        ("projected_pdf", [heights]),
        ("level", [0.5]),
        ("modes", []),
    ):
        ours = lambda m=method, a=arguments: getattr(dw.RotasymmetricKDE(x, 0.04), m)(*a)  # noqa: E731
        yield Job(f"{method}, n = 100,000", ours, f"{CLOSED_FORM}, 10,000 points", values)

    cap, points, axis = dw.VonMisesFisher([1, 0, 1], 30), sample("uniform", 10**4, 2), np.ones(3)
    turns = np.linspace(0, 2 * np.pi, 256, endpoint=False)[:, None]
    around = np.cos(turns) * unit(np.array([1, -1, 0])) + np.sin(turns) * unit(np.array([1, 1, -2]))

    def by_steps():
        t = (points @ unit(axis))[:, None, None]
        cap.pdf((t * unit(axis) + np.sqrt(1 - t**2) * around).reshape(-1, 3)).reshape(
            len(t), -1
        ).mean(1)

    for name, density in (("a vMF", cap), ("a function", cap.pdf)):
        ours = lambda density=density: dw.rotasymmetrize(density, axis).pdf(points)  # noqa: E731
        yield Job(f"rotasymmetrize {name}, 10,000 points", ours, "256 steps around each", by_steps)


def jobs():
    yield from headlines()
    yield from sweep()
    yield from others()
