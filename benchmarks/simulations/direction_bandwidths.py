"""How the default bandwidth's squared error compares with the best that any bandwidth gives.

python -m benchmarks.simulations.direction_bandwidths [runs [q …]]
"""

import sys

import numpy as np

import dirwidgets as dw
from benchmarks.simulations.direction_shapes import shapes, squared_error

BANDWIDTHS = np.geomspace(0.006, 2, 120)
SIZES = (200, 2000)


def ratios(truth: dw.Mixture, n: int, runs: int) -> str:
    """The mean error over that of each sample's best h, and over that of the best fixed h."""
    rng, chosen, curves = np.random.default_rng(n), [], []
    for _ in range(runs):
        x = np.asarray(truth.sample(n, rng=rng))
        error = squared_error(truth, x)
        chosen.append(error(dw.DirectionalKDE(x).h))
        curves.append([error(h) for h in BANDWIDTHS])
    each, fixed = np.min(curves, axis=1).mean(), np.mean(curves, axis=0).min()
    return f"{np.mean(chosen) / each:.2f} / {np.mean(chosen) / fixed:.2f}"


def main(runs: int = 200, *dimensions: int) -> None:
    names = list(shapes(2))
    print(f"| q | n | {' | '.join(names)} |\n|--:|--:|{'--:|' * len(names)}")
    for q in dimensions or (1, 2, 3):
        for n in SIZES:
            repeats = runs if n == SIZES[0] else runs // 4
            cells = [ratios(truth, n, repeats) for truth in shapes(q).values()]
            print(f"| {q} | {n} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
