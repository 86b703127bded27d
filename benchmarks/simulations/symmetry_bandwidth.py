"""The mean ISE of the default RotasymmetricKDE bandwidth, over that of the best fixed one.

python -m benchmarks.simulations.symmetry_bandwidth [runs] [n]
"""

import sys

import numpy as np

import dirwidgets as dw
from benchmarks.simulations.symmetry_shapes import ANGLES, LINKS, draw, masses
from dirwidgets.engine.constants import bessel_ratios
from dirwidgets.engine.zonal import log_multiplicities, zonal_sums

DIMENSIONS = (1, 2, 3, 6, 10)
FIXED = np.geomspace(0.005, 0.3, 80)
DEGREE = 1000


def ratio(shape, q, n, runs):
    """About the true axis. Each integrated squared error is a sum over zonal harmonics."""
    rng, pole, errors = np.random.default_rng(0), np.eye(q + 1)[-1], []
    truth = zonal_sums(q, DEGREE, 1 - np.cos(ANGLES), masses(shape, q))
    truth[300:] = 0  # nothing but rounding is left there
    counts = np.exp(log_multiplicities(q, DEGREE))
    fixed = [bessel_ratios(q, h**-2, DEGREE) for h in FIXED]
    for _ in range(runs):
        x = draw(shape, q, n, rng)
        chosen = bessel_ratios(q, dw.RotasymmetricKDE(x, axis=pole).kappa, DEGREE)
        moments = zonal_sums(q, DEGREE, 1 - x[:, -1], np.full(n, 1 / n))
        errors.append((np.array([chosen, *fixed]) * moments - truth) ** 2 @ counts)
    own, *others = np.mean(errors, axis=0)
    return own / min(others)


def main(runs=200, n=2000):
    print("| Law | " + " | ".join(f"q = {q}" for q in DIMENSIONS) + " |")
    print("|---" * (len(DIMENSIONS) + 1) + "|")
    for shape in LINKS:
        cells = " | ".join(f"{ratio(shape, q, n, runs):.2f}" for q in DIMENSIONS)
        print(f"| {shape} | {cells} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
