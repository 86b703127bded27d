"""Likelihood cross-validation: the bandwidth at which each row is best foreseen by the others."""

import math
from functools import partial

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.engine.pairs import PairSums
from dirwidgets.inputs.sample import DirectionalSample
from dirwidgets.sphere.kernels import LEAST_BANDWIDTH, VMF, Kernel
from dirwidgets.sphere.selection.search import WIDEST, minimise
from dirwidgets.sphere.selection.ties import Untied
from dirwidgets.sphere.vmf import concentration

_FIRST_ROWS, _MOST_ROWS = 2000, 20_000
_MOST_WORK = 2e9


def likelihood_bandwidth(untied: Untied, kernel: Kernel) -> tuple[float, float]:
    """The bandwidth, and the size of the part of the sample that it was chosen for."""
    sample = untied.sample
    most = min(_MOST_ROWS, int(math.sqrt(_MOST_WORK / sample.dimension)))
    high = WIDEST
    for rows in sorted({min(len(sample), most, each) for each in (_FIRST_ROWS, _MOST_ROWS)}):
        part = sample.thinned(rows)
        own = untied.own_shares if part is sample else part.shares
        pairs = PairSums(part.points, part.shares)
        low = max(_narrowest(part, pairs, own, kernel), untied.floor / kernel.spread(part.q))
        criterion = partial(_negative_likelihood, part, pairs, own, kernel)
        if part.q > 48:
            high = min(high, 4 * low)
        h = minimise(criterion, max(low, LEAST_BANDWIDTH), high, per_octave=2)
        high = min(2 * h, WIDEST)
    return h, part.size


def _narrowest(sample: DirectionalSample, pairs: PairSums, own: Floats, kernel: Kernel) -> float:
    """The best bandwidth if each row saw only its nearest neighbour; the true one is wider."""
    rows = np.arange(len(sample))
    squares = pairs.nearest(sample.points, leave_out=rows)[0]
    if sample.axial:
        squares = np.minimum(squares, pairs.nearest(-sample.points, leave_out=rows)[0])
    gaps = np.where(own < sample.shares, 0, squares / 2)
    kappa = concentration(sample.q, max(float(sample.shares @ gaps), 1e-28))
    h = min(max(kappa, 1e-9) ** -0.5, WIDEST) / (
        1 if kernel == VMF else 2 * kernel.spread(sample.q)
    )
    return max(h, math.sqrt(gaps.max() / kernel.profile.support))


def _negative_likelihood(
    sample: DirectionalSample, pairs: PairSums, own: Floats, kernel: Kernel, h: float
) -> float:
    rows, ends = np.arange(len(sample)), (1, -1) if sample.axial else (1,)
    logs = np.full(len(sample), -np.inf)
    with np.errstate(divide="ignore"):
        for end in ends:
            targets = sample.points if end == 1 else -sample.points
            if kernel == VMF:
                others = pairs.log_sums(targets, h, leave_out=rows)
            else:
                others = np.log(pairs.sums(targets, h, kernel=kernel.profile, leave_out=rows))
            tied = np.log(sample.shares - own) + kernel.log_profile(np.array([(1 - end) / h**2]))
            logs = np.logaddexp(logs, np.logaddexp(others, tied))
    return -float(sample.shares @ logs) - kernel.log_norm(sample.q, h)
