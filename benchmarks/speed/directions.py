"""Densities of directions, beside scikit-learn, ducc0, SciPy and plain NumPy."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import cycle

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import ive, logsumexp
from scipy.stats import vonmises_fisher

import dirwidgets as dw
from benchmarks.harness import Job
from dirwidgets.sphere.grid import grid_points
from dirwidgets.threads import thread_count

NUMPY = "blocked NumPy"
SIZES = {"100": 100, "10⁴": 10**4, "10⁶": 10**6}
#: Peers that take every pair are timed on this many, and scaled up.
PEER_PAIRS = 4 * 10**6


@cache
def directions(n: int, q: int = 2, kappas: tuple[float, ...] = (10, 40)) -> np.ndarray:
    """Clusters around the coordinate axes, one for each concentration."""
    clusters = map(dw.VonMisesFisher, cycle(np.eye(q + 1)), kappas)
    return np.asarray(dw.Mixture(clusters).sample(n, rng=0))


def numpy_sums(x: np.ndarray, at: np.ndarray, h: float, kernel: str = "vmf") -> np.ndarray:
    sums = np.zeros(len(at))
    for start in range(0, len(at), 128):
        for first in range(0, len(x), 1024):
            block = (at[start : start + 128] / h**2) @ x[first : first + 1024].T
            block -= h**-2
            if kernel == "log":
                sums[start : start + 128] += logsumexp(block, axis=1)
            else:
                terms = np.exp(block, out=block) if kernel == "vmf" else np.maximum(block + 1, 0)
                sums[start : start + 128] += terms.sum(axis=1)
    return sums


def numpy_bandwidth(x: np.ndarray, selector: str = "lscv") -> float:
    """Cross-validation from the matrix of inner products, by Brent's method."""
    n, order, products = len(x), x.shape[1] / 2 - 1, x @ x.T
    lengths = np.sqrt(2 + 2 * products).clip(1e-9)

    def peak(kappa):
        return (kappa / (2 * np.pi)) ** order / (2 * np.pi * ive(order, kappa))

    def criterion(log_h: float) -> float:
        kappa = np.exp(-2 * log_h)
        left_out = peak(kappa) * (np.exp(kappa * (products - 1)).sum(axis=1) - 1) / (n - 1)
        if selector == "lcv":
            return -np.log(left_out.clip(1e-300)).sum()
        overlaps = peak(kappa) ** 2 / peak(kappa * lengths) * np.exp(kappa * (lengths - 2))
        return overlaps.mean() - 2 * left_out.mean()

    return np.exp(minimize_scalar(criterion, bounds=(-9, 1), method="bounded").x)


def numpy_modes(x: np.ndarray, h: float) -> np.ndarray:
    """Mean shift from every row."""
    before, points = 0 * x, x
    while np.abs(points - before).max() > 1e-6 * h:
        before, points = points, np.exp((points @ x.T - 1) / h**2) @ x
        points /= np.linalg.norm(points, axis=1, keepdims=True)
    return np.unique(points.round(3), axis=0)


def numpy_draws(x: np.ndarray, h: float, count: int) -> np.ndarray:
    """Draws around the pole, each reflected to a random row."""
    draws, rows = vonmises_fisher([0, 0, 1], h**-2).rvs(count), np.random.default_rng(0)
    mirrors = x[rows.integers(len(x), size=count)] - [0, 0, 1]
    return draws - 2 * mirrors * (np.vecdot(draws, mirrors) / np.vecdot(mirrors, mirrors))[:, None]


def against_quadratic(name: str, ours, x: np.ndarray, peer, *arguments) -> Job:
    """A job whose baseline takes time n², and is timed on 100 rows."""
    return Job(
        name,
        ours,
        "plain NumPy",
        partial(peer, x[:100], *arguments),
        peer_scale=(len(x) / 100) ** 2,
    )


def against_pairs(name: str, ours, x: np.ndarray, m: int, kernel: str = "vmf") -> Job:
    """A job whose baseline is the kernel sum from every row of x at m points."""
    sources = x[:20_000]
    at = np.resize(x, (min(m, PEER_PAIRS // len(sources)), x.shape[1]))
    scale = len(x) * m / (len(sources) * len(at))
    return Job(name, ours, NUMPY, partial(numpy_sums, sources, at, 0.2, kernel), peer_scale=scale)


def ducc_pipeline(x: np.ndarray, at: np.ndarray, h: float) -> np.ndarray:
    from ducc0.sht import adjoint_synthesis_general, synthesis_general

    def angles(points: np.ndarray) -> np.ndarray:
        around = np.arctan2(points[:, 1], points[:, 0])
        return np.column_stack([np.arccos(points[:, 2]), around + 2 * np.pi * (around < 0)])

    degree = int(6.5 / h)
    options = {"spin": 0, "lmax": degree, "epsilon": 1e-10, "nthreads": thread_count()}
    masses = np.full((1, len(x)), 1 / len(x))
    series = adjoint_synthesis_general(map=masses, loc=angles(x), **options)
    beta = ive(np.arange(degree + 1) + 0.5, h**-2) / ive(0.5, h**-2)
    series *= np.concatenate([beta[order:] for order in range(degree + 1)])
    return synthesis_general(alm=series, loc=angles(at), **options)[0]


def haversine_tree(x: np.ndarray, at: np.ndarray, h: float) -> np.ndarray:
    from sklearn.neighbors import KernelDensity

    def angles(points: np.ndarray) -> np.ndarray:
        return np.column_stack([np.arcsin(points[:, 2]), np.arctan2(points[:, 1], points[:, 0])])

    return KernelDensity(bandwidth=h, metric="haversine").fit(angles(x)).score_samples(angles(at))


def evaluate(x, at, h: float, method: str = "pdf", **options) -> np.ndarray:
    return getattr(dw.DirectionalKDE(x, h, **options), method)(at)


def redraws(x: np.ndarray):
    kde, bandwidths = dw.DirectionalKDE(x, 0.03), cycle([0.03, 0.031])
    kde.grid(256)
    return lambda: kde.with_bandwidth(next(bandwidths)).grid(256)


def headlines() -> Iterator[Job]:
    job, at = partial(Job, headline=True), grid_points((128, 256)).reshape(-1, 3)
    x, some = directions(10**5), at[::65]
    yield job(
        "Fit and evaluate on S², n = 10⁵, 32,768 points, h = 0.05",
        partial(evaluate, x, at, 0.05),
        "scikit-learn, haversine",
        partial(haversine_tree, x, some, 0.05),
        peer_scale=len(at) / len(some),
        target=500,
    )
    x = directions(10**6)
    ours, peer = partial(evaluate, x, at, 0.05), partial(ducc_pipeline, x, at, 0.05)
    np.testing.assert_allclose(ours(), peer(), rtol=0, atol=1e-7)
    yield job("Fit and evaluate on S², n = 10⁶", ours, "ducc0", peer, target=1 / 2)
    choose = partial(dw.DirectionalKDE, x)
    yield job("Default bandwidth, n = 10⁶", choose, "our fit and evaluation", ours, target=1 / 3)
    small = redraws(directions(10**4))
    name = "New bandwidth and 256 × 512 grid, n = 10⁶, h = 0.03"
    yield job(name, redraws(x), "the same at n = 10⁴", small, target=1 / 1.5)
    x = directions(10**4, 10)
    ours, peer = partial(evaluate, x, x, 0.3), partial(numpy_sums, x, x, 0.3)
    yield job("Pair sums, q = 10, 10⁴ × 10⁴", ours, NUMPY, peer, target=3)
    x = np.asarray(dw.VonMisesFisher([1, 0, 0], 10).sample(10**7, rng=0))
    yield job(
        "Default bandwidth and evaluation, n = 10⁷ (input 240 MB)",
        lambda: dw.DirectionalKDE(x).pdf(at),
        "ducc0, bandwidth given",
        partial(ducc_pipeline, x, at, 0.02),
        target=1 / 2,
        most_megabytes=2 * x.nbytes / 1e6,
    )


def estimator_jobs(label: str, x: np.ndarray) -> Iterator[Job]:
    at, h = directions(10**4), 0.3 * len(x) ** (-1 / 6)

    def call(method: str, *arguments):
        return lambda: getattr(dw.DirectionalKDE(x, h), method)(*arguments)

    for selector in ("scv", "lscv", "lcv"):
        choose = partial(dw.DirectionalKDE, x, selector)
        yield against_quadratic(
            f"Bandwidth by {selector}, n = {label}", choose, x, numpy_bandwidth, selector
        )
    yield against_pairs(f"pdf at 10⁴ points, n = {label}", call("pdf", at), x, len(at))
    yield against_pairs(f"logpdf in the tails, n = {label}", call("logpdf", -at), x, len(at), "log")
    yield against_pairs(f"grid(256), n = {label}", call("grid", 256), x, 256 * 512)
    yield against_pairs(f"level, n = {label}", call("level", 0.5), x, 512 * 1024)
    draws = partial(numpy_draws, x, h, 10**5)
    yield Job(f"10⁵ draws, n = {label}", call("sample", 10**5), "SciPy and NumPy", draws)
    yield against_quadratic(f"modes, n = {label}", call("modes"), x, numpy_modes, 0.14)


def distribution_jobs(label: str, x: np.ndarray) -> Iterator[Job]:
    n, ours, theirs = len(x), dw.VonMisesFisher([0, 0, 1], 10), vonmises_fisher([0, 0, 1], 10)
    fit = partial(vonmises_fisher.fit, x)
    pairs = {
        "VonMisesFisher.logpdf": (partial(ours.logpdf, x), partial(theirs.logpdf, x)),
        "VonMisesFisher.sample": (partial(ours.sample, n), partial(theirs.rvs, n)),
        "VonMisesFisher.fit": (partial(ours.fit, x), fit),
        "mean_direction": (partial(dw.mean_direction, x), fit),
        "principal_axes": (partial(dw.principal_axes, x), fit),
        "Bandwidth by rot": (partial(dw.DirectionalKDE, x, "rot"), fit),
    }
    other = vonmises_fisher([1, 0, 0], 40)
    mixture = dw.Mixture([ours, dw.VonMisesFisher(other.mu, other.kappa)])
    pairs["Mixture.pdf"] = partial(mixture.pdf, x), lambda: (theirs.pdf(x) + other.pdf(x)) / 2
    for name, (job, peer) in pairs.items():
        yield Job(f"{name}, n = {label}", job, "SciPy's vonmises_fisher", peer)


def awkward_jobs() -> Iterator[Job]:
    x, weights = directions(10**6), np.random.default_rng(0).lognormal(size=10**6)
    angles = np.degrees([np.arctan2(x[:, 1], x[:, 0]), np.arcsin(x[:, 2])])
    cities = dw.datasets.cities()
    cases = {
        "a 0.1° cluster": (directions(10**6, 2, (3e5,)), {}),
        "heavy tails": (directions(10**6, 2, (1, 1e2, 1e4, 1e6)), {}),
        "whole degrees": (np.asarray(dw.Directions.from_lonlat(*angles.round())), {}),
        "weights": (x, {"weights": weights}),
        "axes": (x, {"axial": True}),
        "Epanechnikov": (x, {"kernel": "epanechnikov"}),
        "own kernel": (x, {"kernel": lambda r: np.exp(-r * r)}),
        "the circle": (directions(10**6, 1), {}),
        "S³": (directions(10**5, 3), {}),
        "the cities": (np.asarray(dw.Directions.from_lonlat(cities["lon"], cities["lat"])), {}),
    }
    for name, (points, options) in cases.items():
        choose, at = partial(dw.DirectionalKDE, points, **options), points[: 2**15]
        label = f"{name}, n = {len(points):,}"
        yield against_quadratic(f"Default bandwidth: {label}", choose, points, numpy_bandwidth)
        ours = partial(evaluate, points, at, choose().h, **options)
        yield against_pairs(f"pdf at 32,768 rows: {label}", ours, points, len(at))
    for kernel in ("vmf", "epanechnikov"):
        for h in (1e-5, 3.0):
            ours = partial(evaluate, x, x[: 2**15], h, kernel=kernel)
            yield against_pairs(f"pdf at 32,768 rows: {kernel}, h = {h:g}", ours, x, 2**15, kernel)


def jobs() -> Iterator[Job]:
    yield from headlines()
    for label, n in SIZES.items():
        yield from estimator_jobs(label, directions(n))
        yield from distribution_jobs(label, directions(n))
    yield from awkward_jobs()
