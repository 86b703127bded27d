"""The functions for courses, beside their formulas in SciPy, and ks."""

from functools import partial

import numpy as np
from scipy.integrate import quad
from scipy.optimize import minimize_scalar
from scipy.special import eval_legendre, gamma, ive
from scipy.stats import vonmises_fisher

import dirwidgets as dw
from benchmarks.harness import Job
from benchmarks.r_peer import r_timer
from dirwidgets import theory

FORMULA = "the formula in SciPy"
KAPPA, POLE, DEGREES = 5.0, np.array([0.0, 0.0, 1.0]), np.arange(80)
CAP, PLAIN_CAP = dw.VonMisesFisher(POLE, KAPPA), vonmises_fisher(POLE, KAPPA)


def means(kappa):
    return ive(DEGREES + 0.5, kappa) / ive(0.5, kappa)


def series(terms):
    return (2 * DEGREES + 1) @ terms / (4 * np.pi)


def plain_mise(h, n=100):
    kept, power = means(h**-2), means(KAPPA) ** 2
    return series((1 - kept) ** 2 * power + kept**2 * (1 - power) / n)


def plain_optimum_about_mean(n, runs):
    x = PLAIN_CAP.rvs((runs, n), random_state=0)
    axes = x.sum(axis=1) / np.linalg.norm(x.sum(axis=1), axis=1, keepdims=True)
    moments = np.polynomial.legendre.legvander(np.vecdot(x, axes[:, None]), DEGREES[-1]).mean(1)
    truth = means(KAPPA)
    squares = (moments**2).mean(axis=0)
    products = (moments * eval_legendre(DEGREES, axes[:, 2:])).mean(axis=0) * truth

    def error(h):
        return series(means(h**-2) ** 2 * squares - 2 * means(h**-2) * products + truth**2)

    return minimize_scalar(error, bounds=(0.05, 1))


def plain_bias(points, h, step=0.02):
    """By second differences along two great circles, as for a density with no closed form."""
    east = np.cross(POLE, points)
    east /= np.linalg.norm(east, axis=1, keepdims=True)
    tangents = east, -east, np.cross(points, east), np.cross(east, points)
    around = sum(PLAIN_CAP.pdf(np.cos(step) * points + np.sin(step) * each) for each in tangents)
    return h**2 / 2 * (around - 4 * PLAIN_CAP.pdf(points)) / step**2


def plain_variance(points, h, n):
    values = PLAIN_CAP.pdf(points)
    return (values / (4 * np.pi * h**2) - values**2) / n


def plain_constants():
    """Of L(r) = exp(−r) on S², by quadrature."""
    parts = (lambda r: np.exp(-r), lambda r: r * np.exp(-r), lambda r: np.exp(-2 * r))
    return [quad(each, 0, np.inf) for each in parts]


def ise(truth, x, H):
    return theory.ise(truth, dw.KDE(x, H))


def jobs():
    q, h = np.arange(1, 101), np.geomspace(0.1, 1, 50)
    pairs = {
        "sphere_area, 100 dimensions": (
            partial(theory.sphere_area, q),
            lambda: 2 * np.pi ** ((q + 1) / 2) / gamma((q + 1) / 2),
        ),
        "kernel_constants": (partial(theory.kernel_constants, 2), plain_constants),
        "sphere_mise, 50 bandwidths": (
            partial(theory.sphere_mise, CAP, h, 100),
            lambda: [plain_mise(each) for each in h],
        ),
        "sphere_optimum": (
            partial(theory.sphere_optimum, CAP, 100),
            partial(minimize_scalar, plain_mise, bounds=(0.05, 1)),
        ),
        "sphere_optimum_about_mean, 2,000 samples of 100": (
            partial(theory.sphere_optimum_about_mean, CAP, 100, runs=2000),
            partial(plain_optimum_about_mean, 100, 2000),
        ),
    }
    for m in 100, 10**4, 10**6:
        points = np.asarray(CAP.sample(m, rng=0))
        pairs[f"asymptotic_bias at {m:,} points"] = (
            partial(theory.asymptotic_bias, CAP, points, 0.1),
            partial(plain_bias, points, 0.1),
        )
        pairs[f"asymptotic_variance at {m:,} points"] = (
            partial(theory.asymptotic_variance, CAP, points, 0.1, 1000),
            partial(plain_variance, points, 0.1, 1000),
        )
    for name, (ours, peer) in pairs.items():
        yield Job(name, ours, FORMULA, peer)

    truth, H = dw.Mixture([dw.Normal([0, 0]), dw.Normal([3, 3], 0.5)], [0.6, 0.4]), 0.1 * np.eye(2)
    x = truth.sample(1000, rng=0)
    given = (
        "mus = rbind(c(0, 0), c(3, 3)), Sigmas = rbind(diag(2), diag(2) / 2), props = c(0.6, 0.4)"
    )
    for function, arguments, call in [
        (theory.mise, (H, 1000), f"mise.mixt(H, {given}, samp = 1000)"),
        (theory.mise_parts, (H, 1000), f"mise.mixt(H, {given}, samp = 1000)"),
        (theory.amise, (H, 1000), f"amise.mixt(H, {given}, samp = 1000)"),
        (ise, (x, H), f"ise.mixt(x, H, {given})"),
        (theory.optimal_bandwidth, (1000,), f"Hmise.mixt({given}, samp = 1000)"),
    ]:
        ours = partial(function, truth, *arguments)
        yield Job(function.__name__, ours, "ks", r_timer(call, warm_up=call, x=x, H=H))
