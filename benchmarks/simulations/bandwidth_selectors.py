"""The exact MISE at each selector's matrix, over the least possible: medians of 20 runs.

Run with ``python -m benchmarks.simulations.bandwidth_selectors``.
"""

import warnings

import numpy as np

import dirwidgets as dw
from dirwidgets.euclidean.mise import mise, optimal_bandwidth

METHODS = "plugin", "scv", "lscv", "normal"
SIZE, RUNS = 1000, 20


def truths(d):
    zero, one = np.zeros(d), np.ones(d)
    return {
        "normal": dw.Normal(zero),
        "two clusters": dw.Mixture([dw.Normal(zero), dw.Normal(3 * one, 0.5)], [3, 2]),
        "far clusters": dw.Mixture([dw.Normal(zero), dw.Normal(1000 * one)]),
        "heavy tails": dw.Mixture(
            [dw.Normal(zero, 9.0**k) for k in range(6)], [3.0**-k for k in range(6)]
        ),
    }


def row(name, d, r):
    truth, ratios = truths(d)[name], []
    least = mise(truth, optimal_bandwidth(truth, SIZE, derivative=r), SIZE, derivative=r)
    for seed in range(RUNS):
        kde = dw.KDE(truth.sample(SIZE, rng=seed), "normal")
        matrices = [kde.select(method, derivative=r) for method in METHODS]
        ratios.append([mise(truth, H, SIZE, derivative=r) / least for H in matrices])
    cells = [
        f"{ratio:.2f}" if ratio < 10 else f"{ratio:.0f}" for ratio in np.median(ratios, axis=0)
    ]
    return f"| {name} | {d} | {r} | {' | '.join(cells)} |"


if __name__ == "__main__":
    warnings.filterwarnings("ignore", "Least-squares cross-validation")
    print(f"| Density | d | Derivative | {' | '.join(METHODS)} |\n|---|{'--:|' * 6}")
    rows = [(name, d, 0) for d in (1, 2, 3) for name in truths(d)]
    for each in [*rows, ("two clusters", 2, 1), ("two clusters", 2, 2), ("two clusters", 3, 2)]:
        print(row(*each), flush=True)
