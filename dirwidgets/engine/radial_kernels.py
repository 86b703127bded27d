"""The kernels L(r) that pair sums take: three that are compiled, and any written in Python."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from dirwidgets._types import Floats


@dataclass(frozen=True)
class Profile:
    """A kernel L(r), given arrays of r, that counts as zero beyond r = `support`."""

    function: Callable[[Floats], Floats]
    support: float = math.inf


def _gaussian(r: Floats) -> Floats:
    return np.exp(-r)


def _epanechnikov(r: Floats) -> Floats:
    return np.maximum(1 - r, 0)


def _flat(r: Floats) -> Floats:
    return (r < 1).astype(np.float64)


GAUSSIAN = Profile(_gaussian)
EPANECHNIKOV = Profile(_epanechnikov, 1.0)
FLAT = Profile(_flat, 1.0)


def within_support(kernel: Profile, r: Floats) -> Floats:
    """L(r), without asking a user's kernel about a negative or infinite r."""
    if kernel == GAUSSIAN:
        return np.exp(np.negative(r, out=r), out=r)
    inside = r < kernel.support
    return np.where(inside, kernel.function(np.where(inside, r, 0.0)), 0.0)
