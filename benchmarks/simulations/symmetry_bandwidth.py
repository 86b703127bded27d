"""The mean ISE of the default RotasymmetricKDE bandwidth, over that of the best fixed one.

python -m benchmarks.simulations.symmetry_bandwidth [runs] [n]
"""

import sys

import numpy as np

import dirwidgets as dw
from benchmarks.simulations.symmetry_shapes import ANGLES, LINKS, draw, masses

DIMENSIONS = (1, 2, 3, 6, 10)
FACTORS = np.geomspace(0.4, 2.5, 11)


def ratio(shape, q, n, runs):
    """About the true axis, with the fixed bandwidths spread around the first sample's choice."""
    rng, pole, t = np.random.default_rng(0), np.eye(q + 1)[-1], np.cos(ANGLES)
    areas = dw.theory.sphere_area(q - 1) * np.sin(ANGLES) ** (q - 1) * np.pi / len(ANGLES)
    truth, fixed, errors = masses(shape, q) / areas, None, []
    for _ in range(runs):
        chosen = dw.RotasymmetricKDE(draw(shape, q, n, rng), axis=pole)
        fixed = chosen.h * FACTORS if fixed is None else fixed
        estimates = [chosen, *(chosen.with_bandwidth(h) for h in fixed)]
        errors.append([(each.link(t) - truth) ** 2 @ areas for each in estimates])
    own, *others = np.mean(errors, axis=0)
    return own / min(others)


def main(runs=50, n=2000):
    print("| Law | " + " | ".join(f"q = {q}" for q in DIMENSIONS) + " |")
    print("|---" * (len(DIMENSIONS) + 1) + "|")
    for shape in LINKS:
        cells = " | ".join(f"{ratio(shape, q, n, runs):.2f}" for q in DIMENSIONS)
        print(f"| {shape} | {cells} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
