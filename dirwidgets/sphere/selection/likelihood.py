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
from dirwidgets.sphere.smoother import Smoother
from dirwidgets.sphere.vmf import concentration

_FIRST_ROWS, _MOST_ROWS = 2000, 20_000
_MOST_WORK = 2e9
#: Below this share of the peak, the estimate has too few digits for its logarithm.
_FAINT = 1e-4


def likelihood_bandwidth(untied: Untied, kernel: Kernel) -> tuple[float, float]:
    """The bandwidth, and the size of the part of the sample that it was chosen for."""
    sample = untied.sample
    most = min(_MOST_ROWS, int(math.sqrt(_MOST_WORK / sample.dimension)))
    high = WIDEST
    for rows in sorted({min(len(sample), most, each) for each in (_FIRST_ROWS, _MOST_ROWS)}):
        part = sample.thinned(rows)
        own = untied.own_shares if part is sample else part.shares
        smoother = Smoother(part)
        low = max(
            _narrowest(part, smoother.pairs, own, kernel), untied.floor / kernel.spread(part.q)
        )
        criterion = partial(_negative_likelihood, smoother, own, kernel)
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


def _negative_likelihood(smoother: Smoother, own: Floats, kernel: Kernel, h: float) -> float:
    sample, log_norm = smoother.sample, kernel.log_norm(smoother.sample.q, h)
    ends = np.array([1, -1] if sample.axial else [1])
    log_selves = kernel.log_profile((1 - ends) / h**2)
    logs, rows = np.full(len(sample), -np.inf), np.arange(len(sample))
    with np.errstate(divide="ignore"):
        if sample.q <= 2 and len(sample) > _FIRST_ROWS:
            # Take each row's own kernel from the estimate, where that leaves enough digits.
            sums = smoother.density(kernel, h, sample.points) * (len(ends) / math.exp(log_norm))
            others = sums - own * np.exp(log_selves).sum()
            clear = others > _FAINT * sums.max()
            logs[clear], rows = np.log(others[clear]), rows[~clear]
        for end, log_self in zip(ends, log_selves, strict=True):
            whole = end == 1 and len(rows) == len(sample)
            targets = sample.points if whole else end * sample.points[rows]
            if kernel == VMF:
                others = smoother.pairs.log_sums(targets, h, leave_out=rows)
            else:
                others = np.log(
                    smoother.pairs.sums(targets, h, kernel=kernel.profile, leave_out=rows)
                )
            tied = np.log(sample.shares[rows] - own[rows]) + log_self
            logs[rows] = np.logaddexp(logs[rows], np.logaddexp(others, tied))
    return -float(sample.shares @ logs) - log_norm
