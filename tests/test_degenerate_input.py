"""Every public function meets degenerate input with finite numbers or an error of its own."""

import signal
import traceback
import warnings
from pathlib import Path

import numpy as np
import psutil
import pytest

import dirwidgets as dw

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.extended

MOST_SECONDS, MOST_BYTES = 60, 4 * 2**30
GOOD = np.random.default_rng(0).normal(size=(60, 3)) + np.array([0, 0, 1])


def with_entry(value):
    changed = GOOD.copy()
    changed[7, 1] = value
    return changed


SAMPLES = {
    "empty": np.empty((0, 3)),
    "no columns": np.empty((5, 0)),
    "one row": GOOD[:1],
    "two rows": GOOD[:2],
    "four rows": GOOD[:4],
    "constant": np.ones((60, 3)),
    "two values": np.tile([[0.0, 0, 1], [0, 0, -1]], (30, 1)),
    "flat": GOOD * [1, 1, 0],
    "nearly constant": 1 + 1e-13 * GOOD,
    "huge": GOOD * 1e200,
    "tiny": GOOD * 1e-200,
    "far offset": GOOD + 1e9,
    "one huge value": with_entry(1e300),
    "infinite": with_entry(np.inf),
    "missing": with_entry(np.nan),
    "transposed": GOOD.T,
    "three axes": GOOD.reshape(20, 3, 3),
    "scalar": 1.0,
    "text": "north",
    "none": None,
}
NUMBERS = [0, -1, np.nan, np.inf, 1e-300, 1e-12, 1e12, 1e300, "wide", None, [1, 2], 1j]


def unit(x):
    return dw.Directions.from_vectors(x)


def response(x):
    return np.sin(np.arange(np.shape(x)[0] if np.ndim(x) else 1))


def density(estimate, points):
    return estimate.pdf(points), estimate.level(0.5), estimate.sample(3, rng=0), shown(estimate)


def shown(thing):
    text = repr(dw.explore(thing))
    assert "nan" not in text.split()
    return len(text)


def outcome(result, *fields):
    return *(getattr(result, field) for field in fields), shown(result)


def regression(*arguments):
    fit = dw.DirectionalRegression(*arguments)
    return fit.predict(np.eye(fit.q + 1)), fit.gradient(np.eye(fit.q + 1)), shown(fit)


def on_itself(kde):
    return density(kde, kde.data.points), kde.logpdf(kde.data.points), kde.modes()


FAST = {"n_resamples": 19, "rng": 0}
ON_SAMPLES = {
    "DirectionalKDE": lambda x: on_itself(dw.DirectionalKDE(unit(x))),
    "DirectionalKDE, fixed": lambda x: on_itself(dw.DirectionalKDE(unit(x), 0.2)),
    "DirectionalKDE, lcv": lambda x: dw.DirectionalKDE(unit(x), "lcv").h,
    "DirectionalKDE, rot": lambda x: dw.DirectionalKDE(unit(x), "rot").h,
    "VonMisesFisher.fit": lambda x: density(dw.VonMisesFisher.fit(unit(x)), unit(x)),
    "mean_direction": lambda x: dw.mean_direction(unit(x)).direction,
    "principal_axes": lambda x: dw.principal_axes(unit(x)).axes,
    "tangent_normal": lambda x: len(repr(dw.tangent_normal(unit(x), [0, 0, 1]))),
    "RotasymmetricKDE": lambda x: density(dw.RotasymmetricKDE(unit(x)), unit(x)),
    "rotasymmetry_test": lambda x: outcome(dw.rotasymmetry_test(unit(x)), "pvalue"),
    "DirectionalRegression": lambda x: regression(unit(x), response(x)),
    "response": lambda y: regression(unit(GOOD), y[..., 1] if np.ndim(y) and np.size(y) else y),
    "goodness_of_fit": lambda x: outcome(
        dw.goodness_of_fit(unit(x), response(x), **FAST), "pvalue"
    ),
    "design": lambda x: dw.goodness_of_fit(unit(GOOD), response(GOOD), x, **FAST).pvalue,
    "pseudo_angles": lambda x: dw.pseudo_angles(x).directions,
    "KDE": lambda x: on_itself(dw.KDE(x)),
    "KDE, fixed": lambda x: on_itself(dw.KDE(x, 1.0)),
    "KDE.pdf": lambda x: dw.KDE(GOOD).pdf(x),
    "KDE.derivative": lambda x: dw.KDE(GOOD).derivative(x, 2),
    "scv": lambda x: dw.bandwidth_matrix(x, "scv"),
    "lscv": lambda x: dw.bandwidth_matrix(x, "lscv"),
    "density_functional": lambda x: dw.density_functional(x, 4, np.eye(3)),
    "modal_regions": lambda x: outcome(dw.modal_regions(x), "modes"),
    "compare_samples": lambda x: outcome(dw.compare_samples(x, GOOD, **FAST), "pvalue"),
    "compare with itself": lambda x: dw.compare_samples(x, x, **FAST).pvalue,
    "compare directions": lambda x: outcome(
        dw.compare_samples(unit(x), unit(GOOD), **FAST), "pvalue"
    ),
    "variable_importance": lambda x: outcome(
        dw.variable_importance(x, response(x) > 0, **FAST), "scores"
    ),
    "plot": lambda x: len(dw.plot(x).axes),
}
ON_NUMBERS = {
    "DirectionalKDE": lambda h: on_itself(dw.DirectionalKDE(unit(GOOD), h)),
    "circle": lambda h: on_itself(dw.DirectionalKDE(unit(GOOD[:, :2]), h, kernel="epanechnikov")),
    "VonMisesFisher": lambda kappa: density(dw.VonMisesFisher([0, 0, 1], kappa), np.eye(3)),
    "RotasymmetricKDE": lambda h: density(dw.RotasymmetricKDE(unit(GOOD), h), np.eye(3)),
    "DirectionalRegression": lambda h: regression(unit(GOOD), response(GOOD), h),
    "goodness_of_fit": lambda h: dw.goodness_of_fit(unit(GOOD), response(GOOD), bandwidth=h).pvalue,
    "resamples": lambda b: dw.goodness_of_fit(unit(GOOD), response(GOOD), n_resamples=b).pvalue,
    "KDE": lambda h: on_itself(dw.KDE(GOOD[:, :2], h)),
    "Normal": lambda v: density(dw.Normal([0], [[v]]), [0]),
    "modal_regions": lambda h: outcome(dw.modal_regions(GOOD[:, :2], bandwidth=h), "modes"),
    "sphere grid": lambda size: dw.DirectionalKDE(unit(GOOD), 0.3).grid(size).values,
    "cloud grid": lambda size: dw.KDE(GOOD, 0.3).grid(size).values,
    "draws": lambda n: (dw.KDE(GOOD, 0.3).sample(n), dw.DirectionalKDE(unit(GOOD), 0.3).sample(n)),
    "order": lambda order: dw.KDE(GOOD, 0.3).derivative(GOOD, order),
    "tuple size": lambda size: dw.variable_importance(GOOD, response(GOOD) > 0, size=size).scores,
    "widget": lambda h: len(repr(dw.explore(unit(GOOD), bandwidth=h))),
}


@pytest.fixture(autouse=True)
def capped():
    """Fail a call that takes too long, and make one that takes too much memory raise."""
    limits = resource.getrlimit(resource.RLIMIT_AS)
    allowed = psutil.Process().memory_info().vms + MOST_BYTES
    resource.setrlimit(resource.RLIMIT_AS, (allowed, limits[1]))
    handler = signal.signal(signal.SIGALRM, lambda *_: pytest.fail("ran out of time"))
    signal.alarm(MOST_SECONDS)
    yield
    signal.alarm(0)
    signal.signal(signal.SIGALRM, handler)
    resource.setrlimit(resource.RLIMIT_AS, limits)


def all_finite(values):
    if isinstance(values, tuple):
        return all(map(all_finite, values))
    return np.isfinite(np.asarray(values, dtype=float)).all()


def is_our_own(error):
    """Whether the package raised this on purpose, rather than a library beneath it."""
    last = traceback.extract_tb(error.__traceback__)[-1]
    return Path(last.filename).is_relative_to(Path(dw.__file__).parent) and "raise " in last.line


def check(call, given):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)
        try:
            values = call(given)
        except (ValueError, TypeError, OverflowError) as error:
            if not is_our_own(error):
                raise
        else:
            assert all_finite(values)


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize("function", ON_SAMPLES)
def test_degenerate_samples(function, sample):
    check(ON_SAMPLES[function], SAMPLES[sample])


@pytest.mark.parametrize("number", NUMBERS, ids=str)
@pytest.mark.parametrize("function", ON_NUMBERS)
def test_extreme_options(function, number):
    check(ON_NUMBERS[function], number)
