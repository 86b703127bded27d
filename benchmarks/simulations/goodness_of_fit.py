"""How often the default overall p-value of `goodness_of_fit` is at most 0.05.

python -m benchmarks.simulations.goodness_of_fit [low] [text] [other]
"""

import sys

import numpy as np

import dirwidgets as dw
from benchmarks.simulations import regression_shapes as shapes
from dirwidgets.inference.misfit.bandwidths import default_bandwidths
from dirwidgets.inference.misfit.integral import integrate_table
from dirwidgets.inference.misfit.null_models import LinearNull
from dirwidgets.inference.misfit.wild_bootstrap import Signs, linear_resamples
from dirwidgets.inference.resampling import min_pvalue_calibrated
from dirwidgets.inputs.sample import as_directional_sample

RESAMPLES = 99
#: For the largest samples. A p-value of exactly 0.05 is still possible, so the level is the same.
FEW_RESAMPLES = 39


def pvalues(x, design, responses, rng):
    """The steps of `goodness_of_fit` for many responses at once, which share the local weights."""
    sample, null, rows = as_directional_sample(x), LinearNull.on(design), np.arange(x.shape[0])
    resamples = RESAMPLES if len(rows) < 5000 else FEW_RESAMPLES
    tables = [
        linear_resamples(null, null.residuals(y), 1.0, Signs(rows, resamples, rng))(rows)
        for y in responses
    ]
    table, degree = np.hstack(tables).__getitem__, int(sample.q <= 3)
    found = integrate_table(sample, table, default_bandwidths(sample), degree, None, rng)
    runs = np.split(found.statistics.T, len(responses))
    return [min_pvalue_calibrated(run[0], run[1:]) for run in runs]


def on_sphere(rng, n, q, model):
    """The directions, the design, a true mean, a departure from it, and the errors' level."""
    x = shapes.two_clusters(rng, n, q, pull=1.5)
    design = np.column_stack([np.ones(n), x])[:, : 1 if model == "constant" else None]
    return x, design, design.sum(axis=1), np.cos(3 * x[:, 0]) * x[:, 1], x[:, 0]


def on_text(rng, n):
    x, topic = shapes.documents(rng, n)
    design = np.column_stack([np.ones(n), x[:, rng.permutation(shapes.WORDS)[:77]].toarray()])
    level = 2 * topic / (shapes.TOPICS - 1) - 1
    return x, design, design @ rng.normal(size=78), 1.0 * (topic < 4), level


def table(settings, departures):
    """`settings` maps names to a generator and the number of samples of x for size and power."""
    heads = " | ".join(f"δ = {delta:g}" for delta in departures)
    print(f"\n| Setting | Runs | Size | {heads} |\n|---|--:|--:|{'--:|' * len(departures)}")
    for seed, (name, (draw, samples, runs, power_runs)) in enumerate(settings.items()):
        rng, found = np.random.default_rng(seed), {delta: [] for delta in (0, *departures)}
        for _ in range(samples):
            x, design, mean, departure, level = draw(rng)
            deltas = [0] * runs + list(departures) * power_runs
            ys = [mean + d * departure + shapes.skewed_errors(rng, level) for d in deltas]
            for delta, pvalue in zip(deltas, pvalues(x, design, ys, rng), strict=True):
                found[delta].append(pvalue <= 0.05)
        size, *powers = (np.mean(each) for each in found.values())
        cells = [f"{samples * runs:,}; {samples * power_runs:,}", f"{size:.1%}"]
        print(f"| {name} | {' | '.join(cells + [f'{p:.0%}' for p in powers])} |", flush=True)


def low():
    settings = {
        f"q = {q}, {model}, n = {n}": (lambda rng, s=(n, q, model): on_sphere(rng, *s), 100, 40, 3)
        for q in (1, 2, 3)
        for model in ("constant", "linear")
        for n in (100, 500)
    }
    table(settings, (0.5, 1, 2, 4, 8))


def text():
    settings = {
        "q = 1507, n = 1,000": (lambda rng: on_text(rng, 1000), 50, 60, 2),
        "q = 1507, n = 8,121": (lambda rng: on_text(rng, 8121), 20, 50, 2),
    }
    table(settings, (0.1, 0.2, 0.4, 0.8, 1.6))


def other(runs=1500):
    """Through the public function: dependent rows, and a model that is not linear."""

    def grouped(rng, declared):
        group = np.repeat(np.arange(40), 5)
        x = shapes.unit(shapes.uniform(rng, 40)[group] + 0.2 * rng.normal(size=(200, 3)))
        y = rng.normal(size=40)[group] + shapes.skewed_errors(rng, x[:, 0])
        return x, y, "linear", group if declared else None

    def fit_exponential(x, y):
        design, coefficients = np.column_stack([np.ones(len(x)), x[:, 0]]), np.ones(2)
        for _ in range(6):  # Gauss–Newton
            fitted = np.exp(design @ coefficients)
            slopes = design * fitted[:, np.newaxis]
            coefficients += np.linalg.solve(slopes.T @ slopes, (y - fitted) @ slopes)
        return np.exp(design @ coefficients)

    def exponential(rng):
        x = shapes.uniform(rng, 100)
        return x, np.exp(1 + x[:, 0]) + shapes.skewed_errors(rng, x[:, 0]), fit_exponential, None

    settings = {
        "40 groups of 5 dependent rows, with `groups`": lambda rng: grouped(rng, True),
        "The same, without `groups`": lambda rng: grouped(rng, False),
        "exp(a + b x₁) by a user's function, n = 100": exponential,
    }
    print("\n| Setting | Runs | Size |\n|---|--:|--:|")
    for name, draw in settings.items():
        rng, rejected = np.random.default_rng(0), 0
        for _ in range(runs):
            x, y, model, groups = draw(rng)
            test = dw.goodness_of_fit(x, y, model, groups=groups, n_resamples=RESAMPLES, rng=rng)
            rejected += test.pvalue <= 0.05
        print(f"| {name} | {runs:,} | {rejected / runs:.1%} |", flush=True)


if __name__ == "__main__":
    for part in (low, text, other):
        if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            part()
