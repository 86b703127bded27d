"""The bandwidth selectors, by name."""

import math
import warnings

import numpy as np

from dirwidgets.engine.constants import log_vmf_peak
from dirwidgets.engine.harmonics import Spectrum
from dirwidgets.inputs.options import as_choice
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.sphere.kernels import LEAST_BANDWIDTH, VMF, Kernel
from dirwidgets.sphere.selection.least_squares import least_squares_bandwidth
from dirwidgets.sphere.selection.likelihood import likelihood_bandwidth
from dirwidgets.sphere.selection.search import WIDEST
from dirwidgets.sphere.selection.ties import untie
from dirwidgets.sphere.summaries import folded
from dirwidgets.sphere.vmf import concentration, resultant

SELECTORS = ("scv", "lscv", "lcv", "rot")
#: In more dimensions, squared error hangs on the few closest pairs, and its series on rounding.
_MOST_SMOOTHED_Q = 15


def as_selector(name: str) -> str:
    """One of `SELECTORS`."""
    try:
        return as_choice(name, "bandwidth", SELECTORS)
    except ValueError as error:
        raise ValueError(f"{error} Or give a number, the kernel's width in radians.") from None


def select_bandwidth(
    sample: DirectionalSample,
    selector: str = "scv",
    kernel: Kernel = VMF,
    spectrum: Spectrum | None = None,
) -> float:
    """The bandwidth that a selector chooses. `spectrum` is the sample's own, to be shared."""
    q = sample.q
    if selector == "rot":
        return rule_of_thumb(sample) * kernel.equivalent(q)
    untied = untie(sample)
    if len(untied.sample) < 2 or untied.sample.size < 1 + 1e-6:
        raise _no_spread()
    if untied.tied and selector != "scv":
        warnings.warn(
            f"x has tied directions, on which plain {selector} would shrink to h = 0. They were "
            "allowed for, as repeats or as rounding.",
            stacklevel=4,
        )
    high = q > _MOST_SMOOTHED_Q
    if selector == "lcv" or (selector == "scv" and high):
        h, size = likelihood_bandwidth(untied, kernel)
    else:
        spectrum = None if untied.tied else spectrum
        h, size = least_squares_bandwidth(
            untied.sample,
            VMF if high else kernel,
            untied.floor,
            spectrum,
            smoothed=selector == "scv",
        )
        h *= kernel.equivalent(q) if high else 1
    if h < WIDEST:
        h *= (size / untied.size) ** (1 / (q + 4))
    return max(h, untied.floor / kernel.spread(q), LEAST_BANDWIDTH)


def rule_of_thumb(sample: DirectionalSample) -> float:
    """The best h for the vMF kernel if the data were vMF (García-Portugués 2013)."""
    q = sample.q
    gap = resultant(folded(sample) if sample.axial else sample)[1]
    if gap < 1e-30:
        raise _no_spread()
    kappa = max(concentration(q, gap), 1e-9)

    def log_bessel(extra: int, x: float) -> float:
        """log(I_(ν + extra)(x) e^−x)."""
        order = (q - 1) / 2 + extra
        return (
            order * math.log(x / (2 * np.pi)) - math.log(2 * np.pi) - log_vmf_peak(q + 2 * extra, x)
        )

    curvature = np.logaddexp(
        math.log(2 * q) + log_bessel(1, 2 * kappa),
        math.log((q + 2) * kappa) + log_bessel(2, 2 * kappa),
    )
    log_power = math.log(4 * math.sqrt(np.pi) / sample.size) + 2 * log_bessel(0, kappa)
    return min(math.exp((log_power - (q + 1) / 2 * math.log(kappa) - curvature) / (q + 4)), WIDEST)


def _no_spread() -> ValueError:
    return ValueError(
        "x holds only one distinct direction, or nearly all its weight is on one, so no bandwidth "
        "can be chosen from it. Give a number, such as bandwidth=0.1."
    )
