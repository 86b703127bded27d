"""The level of the default test of symmetry, and the error of the default axis.

python -m benchmarks.simulations.symmetry_test [runs]
"""

import sys
import warnings

import numpy as np

import dirwidgets as dw
from benchmarks.simulations.symmetry_shapes import draw

SHAPES = ("cap", "tight cap", "opposite caps", "unequal caps", "girdle", "cone")
SETTINGS = ((1, 20), (1, 100), (2, 100), (2, 1000), (3, 100), (10, 100), (10, 500), (50, 200))


def measure(shape, q, n, runs, *, folded=False):
    """The percentages rejected with a given and an estimated axis, and the median axis error."""
    rng, pole, outcomes = np.random.default_rng(0), np.eye(q + 1)[-1], []
    for _ in range(runs):
        x = draw(shape, q, n, rng)
        if folded:
            x *= np.sign(x[:, :1] + x[:, -1:])
        given = dw.rotasymmetry_test(x, axis=pole, axial=folded)
        estimated = dw.rotasymmetry_test(x, axial=folded)
        cosine = abs(np.asarray(estimated.axis)[0, -1])
        outcomes.append((given.pvalue, estimated.pvalue, np.degrees(np.arccos(min(cosine, 1)))))
    outcomes = np.array(outcomes)
    return *(100 * (outcomes[:, :2] < 0.05).mean(axis=0)), np.median(outcomes[:, 2])


def main(runs):
    print("| Law | " + " | ".join(f"q = {q}, n = {n}" for q, n in SETTINGS) + " |")
    print("|---" * (len(SETTINGS) + 1) + "|")
    rows = [(shape, False) for shape in SHAPES] + [("opposite caps", True), ("girdle", True)]
    for shape, folded in rows:
        cells = (measure(shape, q, n, runs, folded=folded) for q, n in SETTINGS)
        texts = " | ".join("{:.1f} / {:.1f} / {:.1f}°".format(*cell) for cell in cells)
        print(f"| {shape}{', axial and folded' * folded} | {texts} |", flush=True)


if __name__ == "__main__":
    warnings.filterwarnings("ignore", "x has no clearly preferred axis")
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 2000)
