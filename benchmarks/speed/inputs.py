"""Directions into and out of each notation, beside the same formulas in NumPy."""

from functools import partial

import numpy as np
import pandas as pd

import dirwidgets as dw
from benchmarks.harness import Job

UNCHECKED = "NumPy, with no checks"
ON_SPHERE = ("lonlat", "radec", "dec_inc", "trend_plunge", "strike_dip", "dip_direction")


def plain_vectors(azimuth, elevation):
    around, up = np.radians(azimuth), np.radians(elevation)
    across = np.cos(up)
    return np.column_stack([across * np.cos(around), across * np.sin(around), np.sin(up)])


def plain_circle(degrees):
    angles = np.radians(degrees)
    return np.column_stack([np.cos(angles), np.sin(angles)])


def plain_unit(v):
    return v / np.linalg.norm(v, axis=1, keepdims=True)


def plain_angles(v):
    return np.degrees(np.arctan2(v[:, 1], v[:, 0])) % 360, np.degrees(np.arcsin(v[:, 2]))


def by_size(n):
    rng, make = np.random.default_rng(0), dw.Directions
    a, b, v = rng.uniform(0, 360, n), rng.uniform(0, 90, n), rng.normal(size=(n, 3))
    frame, sky = pd.DataFrame({"a": a, "b": b}, dtype="Float32"), make.from_radec(a, b)
    pairs = {
        f"from_{name}": (partial(getattr(make, f"from_{name}"), a, b), partial(plain_vectors, a, b))
        for name in (ON_SPHERE if n == 10**6 else ON_SPHERE[:1])
    }
    pairs |= {
        "from_angles": (partial(make.from_angles, a, period=360), partial(plain_circle, a)),
        "from_compass": (partial(make.from_compass, a), partial(plain_circle, a)),
        "from_vectors": (partial(make.from_vectors, v), partial(plain_unit, v)),
        "from_lonlat, nullable columns": (
            lambda: make.from_lonlat(frame["a"], frame["b"]),
            lambda: plain_vectors(frame["a"].to_numpy(float), frame["b"].to_numpy(float)),
        ),
        "coordinates": (lambda: sky.coordinates, partial(plain_angles, sky.vectors)),
    }
    for name, (ours, peer) in pairs.items():
        yield Job(f"Directions.{name}, n = {n:,}", ours, UNCHECKED, peer)


def jobs():
    for n in 100, 10**4, 10**6:
        yield from by_size(n)
