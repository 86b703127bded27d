"""How often `modal_regions` counts the sub-populations right, with default settings.

python -m benchmarks.simulations.mode_counts [runs]
"""

import sys

import numpy as np

import dirwidgets as dw
from benchmarks.simulations import population_shapes as shapes

TRUTHS = {
    "normal": (shapes.normal, 1),
    "uniform": (shapes.uniform, 1),
    "banana": (shapes.banana, 1),
    "ring": (shapes.ring, 1),
    "exponential": (shapes.exponential, 1),
    "Student's t₃": (shapes.heavy_tailed, 1),
    "normal, rounded to 1 sd": (shapes.rounded, 1),
    "two normals 4 sd apart": (shapes.two_normals, 2),
    "3% cluster, narrow": (shapes.small_cluster, 2),
    "3% cluster, wide": (shapes.small_wide_cluster, 2),
}
#: Dimension, rows, and the share of the runs: the larger settings are slower.
SETTINGS = [
    (1, 2000, 1),
    (1, 10_000, 1),
    (2, 2000, 1),
    (2, 10_000, 1),
    (3, 2000, 0.4),
    (4, 1000, 0.3),
]


def cell(draw, truth, d, n, runs):
    if draw in (shapes.banana, shapes.ring) and d == 1:
        return "–"
    rng = np.random.default_rng([d, n])
    counts = np.array([len(dw.modal_regions(draw(rng, n, d)).modes) for _ in range(runs)])
    return f"{np.mean(counts == truth):.0%} / {np.mean(counts > truth):.0%}"


def main(runs=100):
    heads = [f"d = {d}, n = {n:,} ({round(runs * share)} runs)" for d, n, share in SETTINGS]
    print("| Right / too many |", " | ".join(heads), "|")
    print("|---" * (len(heads) + 1) + "|")
    for name, (draw, truth) in TRUTHS.items():
        cells = [cell(draw, truth, d, n, round(runs * share)) for d, n, share in SETTINGS]
        print(f"| {name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
