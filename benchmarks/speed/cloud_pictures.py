"""Widgets and figures of point clouds: opening them, and following a drag of the kernel."""

import io
import itertools
import time
from functools import cache, partial

import numpy as np
from KDEpy import FFTKDE
from matplotlib.figure import Figure
from mpl_toolkits.mplot3d.art3d import Poly3DCollection
from skimage.measure import marching_cubes

import dirwidgets as dw
from benchmarks.harness import Job, Seconds
from dirwidgets.scenes.model import Handles, PlaneWindow

PLAIN_FIGURE = "KDEpy and Matplotlib"
FRAMES = 40


@cache
def sample(shape, n, d):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(n, d))
    if shape == "heavy tails":
        return x / np.sqrt(rng.chisquare(2, size=(n, 1)) / 2)
    if shape == "tight clusters":
        return 0.05 * x + rng.uniform(-5, 5, size=(12, d))[rng.integers(12, size=n)]
    x[: n // 3] = 0.6 * x[: n // 3] + 2.5
    if shape == "a far outlier":
        x[0] = 1e6
    return x.round(1) if shape == "rounded values" else x


def plain_figure(x, h):
    """What one writes by hand: a binned estimate with dots, as a curve, contours or surfaces."""
    x = x[:, :2] if x.shape[1] > 3 else x
    d, few = x.shape[1], x[:3000]
    size = {1: 1024, 2: 256, 3: 48}[d]
    nodes, values = FFTKDE(bw=h).fit(x).evaluate(size)
    figure, values = Figure(figsize=(7, 5), layout="constrained"), values.reshape([size] * d)
    ax = figure.add_subplot(projection="3d" if d == 3 else None)
    if d == 1:
        ax.fill_between(nodes, values)
        ax.plot(few[:, 0], np.zeros(len(few)), "|")
    elif d == 2:
        across, up = nodes[::size, 0], nodes[:size, 1]
        figure.colorbar(ax.pcolormesh(across, up, values.T))
        ax.contour(across, up, values.T, 2)
    else:
        for share in (0.3, 0.02):
            corners, triangles, _, _ = marching_cubes(values, share * values.max())
            corners = nodes[0] + corners * (nodes[-1] - nodes[0]) / (size - 1)
            ax.add_collection3d(Poly3DCollection(corners[triangles], alpha=0.3))
    if d > 1:
        ax.scatter(*few.T, s=2)
    figure.savefig(io.BytesIO())


def plot(x, h, **options):
    dw.plot(dw.KDE(x, h, **options)).savefig(io.BytesIO())


def explore(x, h, **options):
    dw.explore(dw.KDE(x, h, **options)).close()


def drag(x, h, *, zoom=False, **traits):
    """Each call turns a handle half round, out to twice its length and back, and times a frame."""

    @cache
    def opened():
        widget = dw.explore(dw.KDE(x, h), **traits)
        if zoom:
            widget.windows = {"density": PlaneWindow((-1, 1), (-1, 1))}
        layers = widget.scene().rows[0][0].layers
        outline = next(each for each in layers if getattr(each, "legend", "").startswith("kernel"))
        centre = outline.positions[:-1].mean(axis=0)
        tip = next(each for each in layers if isinstance(each, Handles)).positions[0]
        angles = np.linspace(0, np.pi, FRAMES)
        arms = complex(*(tip - centre)) * np.exp(1j * angles) * (1 + np.sin(angles))
        return widget, centre + np.column_stack([arms.real, arms.imag])

    def move():
        widget, path = opened()
        start = time.perf_counter()
        for position in path:
            widget.dragged("arms", 0, position)
        return Seconds((time.perf_counter() - start) / FRAMES)

    return move


def slide(x, h, **options):
    """Each call moves a live widget's slider, which builds and encodes one frame."""
    steps = itertools.cycle(h * np.linspace(1.2, 1, FRAMES))
    opened = cache(lambda: dw.explore(dw.KDE(x, h, **options)))
    return lambda: setattr(opened(), "width", next(steps))


def cases():
    """A name, a sample, a bandwidth and the estimator's options."""
    for d, n in itertools.product((1, 2, 3), (100, 10**4, 10**6)):
        yield f"{d}-D, n = {n:,}", sample("two clusters", n, d), n ** (-1 / (d + 4)), {}
    for shape, h in (
        ("heavy tails", 0.2),
        ("tight clusters", 0.02),
        ("rounded values", 0.15),
        ("a far outlier", 0.15),
    ):
        yield f"{shape}, n = 100,000", sample(shape, 10**5, 2), h, {}
    usual = sample("two clusters", 10**5, 2)
    yield "weights, n = 100,000", usual, 0.15, {"weights": np.arange(10**5)}
    yield "a tiny kernel, n = 100,000", usual, 0.002, {}
    yield "a huge kernel, n = 100,000", usual, 50, {}
    yield "two of 8 columns, n = 100,000", sample("two clusters", 10**5, 8), 0.15, {}


def jobs():
    for name, h, traits in (
        ("h = 0.1", 0.1, {}),
        ("h = 0.3", 0.3, {}),
        ("zoomed in", 0.1, {"zoom": True}),
        ("with arrows and curvature", 0.2, {"gradient": True, "curvature": True}),
    ):
        large, small = (drag(sample("two clusters", n, 2), h, **traits) for n in (10**6, 10**4))
        small()
        title = f"Redraw while dragging the ellipse, {name}, n = 1,000,000"
        yield Job(title, large, "the same, n = 10,000", small, target=1 / 1.5, headline=True)
    for name, x, h, options in cases():
        figure = partial(plain_figure, x, h)
        yield Job(f"plot, {name}", partial(plot, x, h, **options), PLAIN_FIGURE, figure)
        yield Job(f"explore, {name}", partial(explore, x, h, **options), PLAIN_FIGURE, figure)
        # A slider made with ipywidgets.interact has the kernel draw the whole figure again.
        yield Job(f"Redraw, {name}", slide(x, h, **options), PLAIN_FIGURE, figure)
