"""Which variables, or combinations of variables, tell groups apart."""

import math
from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, combinations
from typing import Any

import numpy as np

from dirwidgets._types import Floats, Integers, Seed
from dirwidgets.inference.markers import Markers
from dirwidgets.inference.relabelling import MOST_RESAMPLES, Relabellings
from dirwidgets.inference.resampling import max_statistic_pvalues
from dirwidgets.inference.tuple_search import search, seconds_needed
from dirwidgets.inputs.options import as_count
from dirwidgets.inputs.rows import NanPolicy
from dirwidgets.inputs.sample import Sample, as_sample
from dirwidgets.inputs.tables import as_labels
from dirwidgets.inputs.vectors import frozen

Variables = tuple[str | int, ...]

_MOST_TUPLES = 5_000_000
_MOST_SECONDS = 2400
_MOST_GROUPS = 200
#: Scores closer than this differ only by rounding.
_TIE = 1e-6


@dataclass(frozen=True, eq=False, repr=False)
class VariableImportance:
    """Variables or tuples of them, best first.

    Attributes
    ----------
    variables
        Tuples of column names, or of column numbers if the columns have no names.
    scores
        Q/ψ: about 0 for a tuple that says nothing about the group, and at most about 0.5 for two
        groups of equal size. Scores of tuples of different sizes can be compared.
    pvalues
        How often the best of all the tuples scores as much when the labels are permuted, so they
        allow for the search. All are 1 if no permutations were asked for.
    raw_scores
        Q itself, for the sphered tuple. It shrinks as tuples grow.
    skipped
        Tuples left out because a column is constant or repeats the others.
    groups
        The groups' labels, sorted.
    """

    variables: list[Variables]
    scores: Floats
    pvalues: Floats
    raw_scores: Floats
    skipped: list[Variables]
    groups: tuple[Any, ...]
    n_resamples: int
    normal_scores: bool
    columns: Integers
    sample: Sample

    @property
    def size(self) -> int:
        """The number of variables in each tuple."""
        return self.columns.shape[1]

    @property
    def codes(self) -> Integers:
        """For each row of `sample`, the place of its label in `groups`."""
        return self.sample.companions["groups"]

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The names of all the columns, or x0, x1, … if they have none."""
        return self.sample.names or tuple(f"x{at}" for at in range(self.sample.dimension))

    def name(self, rank: int) -> str:
        """The tuple at this rank, counted from 0, as text."""
        return " + ".join(self.names[column] for column in self.columns[rank])

    def table(self) -> dict[str, Any]:
        """The ranking as columns, for ``pandas.DataFrame`` and its like."""
        names = [self.name(rank) for rank in range(len(self.variables))]
        return {"variables": names, "score": self.scores, "pvalue": self.pvalues}

    def describe(self) -> str:
        """What was searched and how much was found, in a few words."""
        count = len(self.variables)
        kind = {1: "variable", 2: "pair", 3: "triple"}.get(self.size, f"{self.size}-tuple")
        head = f"{count:,} {kind}{'s' * (count != 1)}, {len(self.groups)} groups"
        if self.n_resamples:
            head += f", {int((self.pvalues <= 0.05).sum()):,} with p ≤ 0.05"
        if self.skipped:
            head += f", {len(self.skipped):,} skipped as constant or repeated"
        return head

    def __repr__(self) -> str:
        count = len(self.variables)
        names = [self.name(rank) for rank in range(min(count, 5))]
        lines = [
            f"  {name:<{max(map(len, names))}}  score {score:z.3f}"
            + f"  p = {pvalue:.3g}" * (self.n_resamples > 0)
            for name, score, pvalue in zip(names, self.scores, self.pvalues, strict=False)
        ]
        return "\n".join([f"VariableImportance({self.describe()})", *lines, *["  …"] * (count > 5)])


def variable_importance(
    x: Any,
    groups: Any,
    *,
    size: int = 1,
    n_resamples: int = 999,
    normal_scores: bool = True,
    nan_policy: NanPolicy = "raise",
    rng: Seed = None,
) -> VariableImportance:
    """Rank every tuple of `size` columns by how much its density differs between groups.

    The measure is the quadratic mutual information Q = Σ π_j² ∫(f_j − f)², divided by ψ = ∫f².
    It sees any kind of difference: in location, in spread, or only in how variables go together.

    Parameters
    ----------
    x : array or frame, shape (n, p)
        One column for each variable.
    groups : shape (n,)
        Each row's label. There must be two or more groups, each of two or more rows.
    size : int
        1 for single variables, 2 for pairs, and so on. Every tuple is tried.
    n_resamples : int
        Permutations for the p-values. With 0, only the scores are computed, much faster.
    normal_scores : bool
        Whether to replace each column by the normal scores of its ranks. Skewness, outliers and
        taking logarithms then change nothing. Without it, only linear changes of units do not.

    Examples
    --------
    >>> x = np.random.default_rng(0).normal(size=(300, 6))
    >>> result = variable_importance(x, x[:, 1] * x[:, 4] > 0, size=2, rng=0)
    >>> result.variables[0], float(result.pvalues[0])
    ((1, 4), 0.001)
    """
    n_resamples = as_count(n_resamples, "n_resamples", least=0, most=MOST_RESAMPLES)
    sample, labels = _grouped_sample(x, groups, nan_policy)
    size = as_count(size, "size", most=sample.dimension)
    _check_work(sample, size, len(labels), n_resamples)
    every = chain.from_iterable(combinations(range(sample.dimension), size))
    tuples = np.fromiter(every, dtype=np.int64).reshape(-1, size)

    markers = Markers.of(sample.points, normal_scores=bool(normal_scores))
    regular = markers.regular(tuples)
    if not regular.any():
        raise ValueError(
            f"Every tuple of {size} from x has a column that is constant or that repeats the "
            "others, so none can be scored. Give columns that vary, and more rows than size."
        )
    codes = sample.companions["groups"]
    found = search(markers, tuples[regular], Relabellings(codes, n_resamples, rng))
    order = np.argsort(-found.scores, kind="stable")
    scores, columns = found.scores[order], tuples[regular][order]
    pvalues = np.ones(len(scores))
    if n_resamples:
        pvalues = max_statistic_pvalues(scores - _TIE / len(sample) ** 0.5, found.maxima)
    names = np.array(sample.names or range(sample.dimension), dtype=object)
    return VariableImportance(
        variables=list(zip(*names[columns.T], strict=True)),
        scores=frozen(scores),
        pvalues=frozen(pvalues),
        raw_scores=frozen(found.raw[order]),
        skipped=list(zip(*names[tuples[~regular].T], strict=True)),
        groups=labels,
        n_resamples=n_resamples,
        normal_scores=bool(normal_scores),
        columns=frozen(columns),
        sample=sample,
    )


def _grouped_sample(x: Any, groups: Any, nan_policy: NanPolicy) -> tuple[Sample, tuple[Any, ...]]:
    """The sample, with each row's group number as a companion, and the groups that have rows."""
    codes, labels = as_labels(groups, "groups")
    companions = {"groups": np.where(codes < 0, np.nan, codes)}
    sample = as_sample(x, nan_policy=nan_policy, companions=companions)
    sample = sample.thinned(len(sample))
    present, codes, sizes = np.unique(
        sample.companions["groups"], return_inverse=True, return_counts=True
    )
    labels = tuple(labels[int(code)] for code in present)
    if len(labels) < 2:
        raise ValueError(
            f"groups must hold at least two groups to tell apart, but every row is {labels[0]!r}."
        )
    remedy = "If groups is a measurement, cut it into a few classes first."
    if sizes.min() < 2:
        raise ValueError(
            f"Each group needs at least two rows, but {labels[int(sizes.argmin())]!r} has only "
            f"one. Leave it out, or merge it with another. {remedy}"
        )
    if len(labels) > _MOST_GROUPS:
        raise ValueError(
            f"groups has {len(labels):,} groups, above the limit of {_MOST_GROUPS}. {remedy}"
        )
    return replace(sample, companions={"groups": codes}), labels


def _check_work(sample: Sample, size: int, groups: int, n_resamples: int) -> None:
    def feasible(columns: int, resamples: int = n_resamples) -> bool:
        count = math.comb(columns, size)
        seconds = seconds_needed(min(count, _MOST_TUPLES), size, len(sample), groups, resamples)
        return count <= _MOST_TUPLES and seconds <= _MOST_SECONDS

    if feasible(sample.dimension):
        return
    most = (
        size - 1 + bisect_left(range(size, sample.dimension), True, key=lambda p: not feasible(p))
    )
    remedy = "Use a random subset of the rows, or a smaller size"
    if most > size:
        remedy = (
            f"Screen first, with a smaller size on separate rows, and pass at most {most:,} columns"
        )
    if feasible(sample.dimension, 0):
        remedy += "; or give n_resamples=0 for scores without p-values"
    count = math.comb(sample.dimension, size)
    written = f"{count:,}" if count < 10**18 else f"about 10^{math.log10(count):.0f}"
    raise ValueError(
        f"size={size} means {written} tuples of the {sample.dimension:,} columns of x, each on "
        f"{len(sample):,} rows, which is too large a search to finish. {remedy}."
    )
