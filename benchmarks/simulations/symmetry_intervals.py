"""How often the 95% pointwise intervals cover the estimator's mean, and the density itself.

python -m benchmarks.simulations.symmetry_intervals [runs]
"""

import sys

import numpy as np

import dirwidgets as dw

DEGREES = np.array([0, 15, 30, 60, 90])
KAPPA, N, H = 5, 500, 0.2


def coverage(runs, *, known_axis):
    """Percentages at each of `DEGREES` from the true axis, for the mean and for the density."""
    cap, rng = dw.VonMisesFisher([0, 0, 1], KAPPA), np.random.default_rng(0)
    points = dw.Directions.from_lonlat(0 * DEGREES, 90 - DEGREES)
    grid = dw.DirectionalKDE(points, H).grid(64)
    nodes = grid.points.reshape(-1, 3)
    mean = dw.DirectionalKDE(nodes, H, weights=cap.pdf(nodes) * grid.areas.ravel()).pdf(points)
    targets, covered = np.array([mean, cap.pdf(points)]), 0
    for _ in range(runs):
        rkde = dw.RotasymmetricKDE(cap.sample(N, rng=rng), H, axis=cap.mean if known_axis else None)
        interval = rkde.interval(points)
        covered += (interval.lower <= targets) & (targets <= interval.upper)
    return 100 * covered / runs


def main(runs=1000):
    print("| Axis | Covers | " + " | ".join(f"{angle}°" for angle in DEGREES) + " |")
    print("|---" * (len(DEGREES) + 2) + "|")
    for axis in ("known", "estimated"):
        rows = coverage(runs, known_axis=axis == "known")
        for target, row in zip(("the estimator's mean", "the density"), rows, strict=True):
            print(f"| {axis} | {target} | " + " | ".join(f"{cell:.0f}%" for cell in row) + " |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
