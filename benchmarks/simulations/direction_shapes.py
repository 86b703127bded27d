"""Known densities on S^q for the bandwidth simulations, and the exact error of an estimate."""

import numpy as np

import dirwidgets as dw
from dirwidgets.engine.constants import bessel_ratios, log_sphere_area
from dirwidgets.engine.zonal import log_multiplicities, zonal_polynomials, zonal_sums
from dirwidgets.inputs.sample import as_directional_sample
from dirwidgets.sphere.selection.power import Distances

_DEGREE = 1024


def shapes(q: int) -> dict[str, dw.Mixture]:
    """Mixtures of vMF densities. On the circle the girdle is a flat arc."""
    axes = np.eye(q + 1)
    pole, side = axes[-1], axes[0]
    turns = np.linspace(0, 2 * np.pi / (1 + (q == 1)), 30, endpoint=False)
    ring = np.outer(np.cos(turns), axes[0]) + np.outer(np.sin(turns), axes[1])
    scattered = np.random.default_rng(q).normal(size=(12, q + 1))
    if q == 1:
        scattered = np.column_stack([f(np.arange(6) * np.pi / 3) for f in (np.cos, np.sin)])

    def mixture(means, kappas, weights=None):
        kappas = np.broadcast_to(kappas, len(means))
        return dw.Mixture(map(dw.VonMisesFisher, means, kappas), weights)

    return {
        "broad cap": mixture([pole], 2),
        "tight cap": mixture([pole], 50),
        "opposite poles": mixture([pole, -pole], 15),
        "girdle": mixture(ring, 30),
        "spike": mixture([pole, pole + side], [2, 400], [0.75, 0.25]),
        "small spike": mixture([pole, side], [5, 500], [0.9, 0.1]),
        "many modes": mixture(scattered, 50),
    }


def squared_error(truth: dw.Mixture, x: np.ndarray):
    """The integrated squared error of the vMF kernel estimate, as a function of h ≥ 0.005."""
    n, q = len(x), x.shape[1] - 1
    counts = np.exp(log_multiplicities(q, _DEGREE) - log_sphere_area(q))
    pairs = Distances(as_directional_sample(x))
    power = zonal_sums(q, _DEGREE, pairs.gaps, pairs.shares) + 1 / n
    means = np.array([each.mean_vector for each in truth.components])
    ratios = np.array([bessel_ratios(q, each.kappa, _DEGREE) for each in truth.components])
    ratios *= truth.weights[:, np.newaxis]
    cross = sum(
        ratio * zonal_sums(q, _DEGREE, 1 - x @ mean, np.full(n, 1 / n))
        for ratio, mean in zip(ratios, means, strict=True)
    )
    own = np.einsum("ik,jk,kij->k", ratios, ratios, _zonal_table(q, means))

    def error(h: float) -> float:
        beta = bessel_ratios(q, h**-2, _DEGREE)
        return float(counts @ (beta**2 * power - 2 * beta * cross + own))

    return error


def _zonal_table(q: int, means: np.ndarray) -> np.ndarray:
    table = zonal_polynomials(q, _DEGREE, (1 - means @ means.T).ravel())
    return table.reshape(-1, len(means), len(means))
