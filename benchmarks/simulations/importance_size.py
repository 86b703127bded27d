"""How often `variable_importance` reports noise, and how often it finds an exclusive-or.

python -m benchmarks.simulations.importance_size [runs]
"""

import sys

import numpy as np

import dirwidgets as dw


def mixed(rng, n, p):
    """Normal, log-normal, binary, rare binary and floored columns in turn."""
    x = rng.normal(size=(n, p))
    x[:, 1::5], x[:, 2::5], x[:, 3::5] = np.exp(x[:, 1::5]), x[:, 2::5] > 0, x[:, 3::5] > 1.6
    x[:, 4::5] = np.maximum(x[:, 4::5], 0)
    return x


def noise(rng, n, p, size, shares):
    groups = np.repeat(range(len(shares)), np.multiply(shares, n).round().astype(int))
    result = dw.variable_importance(mixed(rng, n, p), groups, size=size, n_resamples=99, rng=rng)
    return result.pvalues[0] <= 0.05


def exclusive_or(rng, n):
    x = mixed(rng, n, 52)
    result = dw.variable_importance(
        x, (x[:, 0] > 0) ^ (x[:, 5] > 0), size=2, n_resamples=99, rng=rng
    )
    return result.variables[0] == (0, 5) and result.pvalues[0] <= 0.05


def tied_column_wins(rng, n):
    x = mixed(rng, n, 50)
    return dw.variable_importance(x, np.arange(n) % 2, n_resamples=0).variables[0][0] % 5 >= 2


def main(runs=2000):
    trials = {
        "Noise: any p ≤ 0.05 among 50 singles, n = 100": (noise, (100, 50, 1, [0.5, 0.5]), runs),
        "Noise: among 190 pairs, groups of 10 and 90": (noise, (100, 20, 2, [0.1, 0.9]), runs),
        "Noise: among 120 triples, three groups of 30": (noise, (90, 10, 3, [1 / 3] * 3), runs),
        "Noise: among 10 singles, groups of 150 and 2,850": (
            noise,
            (3000, 10, 1, [0.05, 0.95]),
            runs,
        ),
        "Noise: a tied column (60% of all) ranks first, n = 300": (tied_column_wins, (300,), runs),
        "Exclusive-or among 50 noise columns is first, with p ≤ 0.05, n = 100": (
            exclusive_or,
            (100,),
            runs // 10,
        ),
        "The same, n = 200": (exclusive_or, (200,), runs // 10),
    }
    print("| Event | Runs | Rate |\n|---|---|---|")
    for seed, (name, (trial, arguments, count)) in enumerate(trials.items()):
        rng = np.random.default_rng(seed)
        rate = np.mean([trial(rng, *arguments) for _ in range(count)])
        print(f"| {name} | {count:,} | {rate:.1%} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
