"""How often `compare_samples` finds a difference that is not there, and one that is.

python -m benchmarks.simulations.two_sample_size [runs]
"""

import sys
from functools import partial

import numpy as np

import dirwidgets as dw
from benchmarks.simulations import population_shapes as shapes


def directions(rng, n, q, *, axial=False, kappa=5):
    vectors = dw.VonMisesFisher(np.eye(q + 1)[0], kappa).sample(n, rng=rng)
    return dw.Directions.from_vectors(np.asarray(vectors), axial=axial)


def same(draw, d):
    return (lambda rng, n: draw(rng, n, d),) * 2


SETTINGS = {
    "normal, d = 2": (*same(shapes.normal, 2), 500, 500),
    "normal, d = 2, unequal": (*same(shapes.normal, 2), 200, 5000),
    "exponential, d = 1": (*same(shapes.exponential, 1), 100, 100),
    "exponential, d = 1, unequal": (*same(shapes.exponential, 1), 20, 5000),
    "log-normal, d = 2, unequal": (*same(shapes.lognormal, 2), 50, 2500),
    "rounded, d = 2, unequal": (*same(shapes.rounded, 2), 100, 1000),
    "exponential, d = 3, unequal": (*same(shapes.exponential, 3), 50, 600),
    "circle, unequal": (*same(directions, 1), 30, 1000),
    "S², unequal": (*same(directions, 2), 50, 600),
    "axes on S²": (*same(partial(directions, axial=True), 2), 200, 200),
    "differ: 3% cluster in x alone, d = 2": (
        partial(shapes.small_cluster, d=2),
        partial(shapes.normal, d=2),
        1000,
        1000,
    ),
    "differ: κ = 5 and 10 on S²": (
        partial(directions, q=2),
        partial(directions, q=2, kappa=10),
        300,
        300,
    ),
}


def rates(first, second, n1, n2, runs):
    rng, found = np.random.default_rng([n1, n2]), np.zeros(2)
    for _ in range(runs):
        result = dw.compare_samples(first(rng, n1), second(rng, n2), n_resamples=99, rng=rng)
        found += result.pvalue <= 0.05, any(result.local.region_counts)
    return found / runs


def main(runs=1000):
    print("| Samples | Sizes | Runs | Global test rejects | Any region |\n|---|---|---|---|---|")
    for name, (first, second, n1, n2) in SETTINGS.items():
        count = runs // 5 if name.startswith("differ") else runs
        overall, local = rates(first, second, n1, n2, count)
        print(f"| {name} | {n1:,}, {n2:,} | {count:,} | {overall:.1%} | {local:.1%} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
