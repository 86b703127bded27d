"""Widgets and figures of directional densities: opening them, and following the slider."""

import io
import itertools
import time
from functools import cache, partial

import numpy as np
from matplotlib.figure import Figure

import dirwidgets as dw
from benchmarks.harness import Job, Seconds

PLAIN_FIGURE = "NumPy and Matplotlib"
#: The peer's grid has a quarter of the points of ours, or fewer.
LAT, LON = np.meshgrid(
    np.linspace(-1.55, 1.55, 128), np.linspace(-np.pi, np.pi, 256), indexing="ij"
)
NODES = np.stack([np.cos(LAT) * np.cos(LON), np.cos(LAT) * np.sin(LON), np.sin(LAT)], axis=-1)
ANGLES = np.linspace(0, 2 * np.pi, 720)


@cache
def clusters(n, q=2, kappa=20):
    means = np.eye(2, q + 1)
    mixture = dw.Mixture([dw.VonMisesFisher(means[0], kappa), dw.VonMisesFisher(means[1], 8)])
    return np.asarray(mixture.sample(n, rng=0))


@cache
def speck(n):
    """A cluster 0.1° wide."""
    return np.asarray(dw.VonMisesFisher([1, 2, 3], np.radians(0.025) ** -2).sample(n, rng=0))


@cache
def cities():
    table = dw.datasets.cities()
    return dw.Directions.from_lonlat(table["lon"], table["lat"])


def plain_density(x, h):
    """Kernel sums by blocks over at most 1000 rows, and the seconds that all rows would take."""
    x = np.asarray(x)
    circle = np.c_[np.cos(ANGLES), np.sin(ANGLES)]
    nodes = {2: circle, 3: NODES.reshape(-1, 3)}.get(x.shape[1], x[:1500])
    start, few = time.perf_counter(), x[:1000]
    blocks = np.array_split(nodes, len(nodes) // 128 + 1)
    sums = [np.exp(np.maximum((block @ few.T - 1) / h**2, -700)).sum(axis=1) for block in blocks]
    return np.concatenate(sums), (time.perf_counter() - start) * len(x) / len(few)


def plain_figure(x, h):
    """What one writes by hand: a map with contours, dots and a colour bar, or a pair of charts."""
    values, seconds = plain_density(x, h)
    start, few = time.perf_counter(), np.asarray(x)[:3000]
    figure, lon = Figure(figsize=(8, 5), layout="constrained"), np.arctan2(few[:, 1], few[:, 0])
    if few.shape[1] == 3:
        ax = figure.add_subplot(projection="mollweide")
        figure.colorbar(ax.pcolormesh(LON, LAT, values.reshape(LAT.shape)))
        ax.contour(LON, LAT, values.reshape(LAT.shape), 2)
        ax.scatter(lon, np.arcsin(few[:, 2]), s=2)
    elif few.shape[1] == 2:
        for place, projection in ((121, "polar"), (122, None)):
            ax = figure.add_subplot(place, projection=projection)
            ax.fill_between(ANGLES, values)
            ax.plot(lon % (2 * np.pi), 0 * lon, "|")
    else:
        figure.colorbar(figure.add_subplot().scatter(*few[: len(values), :2].T, c=values))
    figure.savefig(io.BytesIO())
    return Seconds(seconds + time.perf_counter() - start)


def plot(x, h, **options):
    dw.plot(dw.DirectionalKDE(x, h, **options)).savefig(io.BytesIO())


def explore(x, h, **options):
    dw.explore(dw.DirectionalKDE(x, h, **options)).close()


def slider(x, h, *, refine=False, **options):
    """Each call moves a live widget's bandwidth, which builds and encodes one frame."""
    steps = itertools.cycle(h * np.linspace(1.2, 1, 40))

    @cache
    def widget():
        return dw.explore(dw.DirectionalKDE(x, h, **options))

    def move():
        widget().bandwidth = next(steps)
        if refine:
            widget().refined_scene()

    return move


def cases():
    """A name, a sample, a bandwidth and the estimator's options."""
    for n, h in ((100, 0.2), (10**4, 0.08), (10**6, 0.04)):
        yield f"S², n = {n:,}", clusters(n), h, {}
        yield f"circle, n = {n:,}", clusters(n, 1), h, {}
    yield "the cities", cities(), 0.002, {}
    yield "a cluster 0.1° wide, n = 1,000,000", speck(10**6), 5e-5, {}
    yield "weighted axes", clusters(10**5), 0.05, {"axial": True, "weights": np.arange(10**5)}
    yield "Epanechnikov kernel", clusters(10**5), 0.1, {"kernel": "epanechnikov"}
    yield "a kernel in Python", clusters(10**5), 0.1, {"kernel": lambda r: np.exp(-(r**2))}
    yield "q = 10, n = 10,000", clusters(10**4, 10), 0.2, {}


def jobs():
    for name, q, h in (("S²", 2, 0.03), ("S²", 2, 0.1), ("circle", 1, 0.03)):
        large, small = (slider(clusters(n, q), h) for n in (10**6, 10**4))
        small()
        title = f"Redraw, {name}, h = {h}, n = 1,000,000"
        yield Job(title, large, "the same, n = 10,000", small, target=1 / 1.5, headline=True)
    for name, x, h, options in cases():
        figure = partial(plain_figure, x, h)
        yield Job(f"plot, {name}", partial(plot, x, h, **options), PLAIN_FIGURE, figure)
        yield Job(f"explore, {name}", partial(explore, x, h, **options), PLAIN_FIGURE, figure)
        # A slider made with ipywidgets.interact has the kernel draw the whole figure again.
        yield Job(f"Redraw, {name}", slider(x, h, **options), PLAIN_FIGURE, figure)
        if h < 0.03 or "kernel" in options:
            refine = slider(x, h, refine=True, **options)
            yield Job(f"Redraw and refine, {name}", refine, PLAIN_FIGURE, figure)
