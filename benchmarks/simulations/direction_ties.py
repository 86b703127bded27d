"""How the default bandwidth moves when rows are repeated or rounded.

Each cell gives the 5th and 95th percentiles of h over the clean sample's h, or over 0.6 rounding
steps if that is larger, across all shapes, both as they are and turned away from the pole.

python -m benchmarks.simulations.direction_ties [runs]
"""

import sys

import numpy as np

import dirwidgets as dw
from benchmarks.simulations.direction_shapes import shapes


def rounded(x: np.ndarray, degrees: float) -> np.ndarray:
    """Each angle of a direction, rounded to a multiple of `degrees`."""

    def snap(angles: np.ndarray) -> np.ndarray:
        return np.round(np.degrees(angles) / degrees) * degrees

    around = snap(np.arctan2(x[:, 1], x[:, 0]))
    if x.shape[1] == 2:
        return np.asarray(dw.Directions.from_angles(around, period=360))
    return np.asarray(dw.Directions.from_lonlat(around, snap(np.arcsin(x[:, 2]))))


#: What is done to a sample, and the rounding step in degrees.
DAMAGE = {
    "each row twice": (lambda x, rng: np.repeat(x, 2, axis=0), 0),
    "each row 20 times": (lambda x, rng: np.repeat(x, 20, axis=0), 0),
    "resampled": (lambda x, rng: rng.choice(x, len(x)), 0),
    "one row n/4 times": (lambda x, rng: np.vstack([x, np.repeat(x[:1], len(x) // 4, axis=0)]), 0),
    "rounded to 1°": (lambda x, rng: rounded(x, 1), 1),
    "rounded to 5°": (lambda x, rng: rounded(x, 5), 5),
    "rounded to 10°": (lambda x, rng: rounded(x, 10), 10),
    "rounded to 22.5°": (lambda x, rng: rounded(x, 22.5), 22.5),
    "rounded to 1°, each row 5 times": (lambda x, rng: np.repeat(rounded(x, 1), 5, axis=0), 1),
    "coordinates rounded to 0.01": (lambda x, rng: dw.Directions.from_vectors(x.round(2)), 0.573),
    "coordinates rounded to 0.1": (lambda x, rng: dw.Directions.from_vectors(x.round(1)), 5.73),
}
SETTINGS = [(q, n) for q in (1, 2) for n in (200, 2000)]


def ratios(q: int, n: int, runs: int) -> dict[str, list[float]]:
    rng, found = np.random.default_rng(n), {name: [] for name in DAMAGE}
    for truth in shapes(q).values():
        for run in range(runs):
            x = np.asarray(truth.sample(n, rng=rng))
            x = x @ np.linalg.qr(rng.normal(size=(q + 1, q + 1))).Q if run % 2 else x
            clean = dw.DirectionalKDE(x).h
            for name, (damage, step) in DAMAGE.items():
                wanted = max(clean, 0.6 * np.radians(step))
                found[name].append(dw.DirectionalKDE(damage(x, rng)).h / wanted)
    return found


def main(runs: int = 10) -> None:
    columns = [ratios(q, n, runs) for q, n in SETTINGS]
    heads = " | ".join(f"q = {q}, n = {n}" for q, n in SETTINGS)
    print(f"| Rows | {heads} |\n|---|{'--:|' * len(SETTINGS)}")
    for name in DAMAGE:
        cells = [
            "{:.2f}–{:.2f}".format(*np.percentile(column[name], [5, 95])) for column in columns
        ]
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
