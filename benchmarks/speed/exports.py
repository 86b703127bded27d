"""What leaves a widget: its fallback picture, a saved page and a pythreejs object."""

import tempfile
from functools import partial
from pathlib import Path

import ipywidgets

import dirwidgets as dw
from benchmarks.harness import Job
from benchmarks.speed import cloud_pictures, pictures

#: A page's slider has at least this many frames.
FRAMES = 7


def using(action, estimator, x, h):
    action(dw.explore(estimator(x, h)))
    ipywidgets.Widget.close_all()


def save(widget):
    with tempfile.TemporaryDirectory() as folder:
        widget.to_html(Path(folder) / "page.html")


def jobs():
    for n in 100, 10**4, 10**6:
        for name, estimator, x, plain in [
            ("S²", dw.DirectionalKDE, pictures.clusters(n), pictures),
            ("2-D", dw.KDE, cloud_pictures.sample("two clusters", n, 2), cloud_pictures),
            ("3-D", dw.KDE, cloud_pictures.sample("two clusters", n, 3), cloud_pictures),
        ]:
            h = n ** (-1 / 6) * (0.4 if name == "S²" else 1)
            ours = partial(using, estimator=estimator, x=x, h=h)
            peer = plain.PLAIN_FIGURE, partial(plain.plain_figure, x, h)
            shown = partial(ours, lambda widget: widget._repr_mimebundle_())
            yield Job(f"explore with its fallback picture, {name}, n = {n:,}", shown, *peer)
            yield Job(
                f"to_html, {name}, n = {n:,}",
                partial(ours, save),
                f"{peer[0]}, {FRAMES} figures",
                peer[1],
                peer_scale=FRAMES,
            )
            if name != "2-D":
                solid = partial(ours, lambda widget: widget.to_pythreejs())
                yield Job(f"to_pythreejs, {name}, n = {n:,}", solid, *peer)
