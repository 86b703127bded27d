"""Logarithmic and arcsinh scales for the columns of a point cloud."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

import numpy as np

from dirwidgets._types import Floats
from dirwidgets.inputs.options import as_choice, as_positive
from dirwidgets.inputs.rows import count_rows
from dirwidgets.inputs.sample import Sample

Kind: TypeAlias = Literal["log", "arcsinh"] | None
#: One choice for all columns, one for each in order, or some by name or number.
TransformOption: TypeAlias = str | Sequence[str | None] | Mapping[Any, str | None] | None
CofactorOption: TypeAlias = float | Sequence[float | None] | Mapping[Any, float | None] | None

_KINDS: tuple[Kind, ...] = ("log", "arcsinh", None)


@dataclass(frozen=True)
class Scale:
    """The scale of one column: v itself, ``log(v)``, or ``arcsinh(v / cofactor)``."""

    transform: Kind = None
    cofactor: float = 1.0

    def forward(self, values: Floats) -> Floats:
        """The user's values as positions on this scale."""
        if self.transform == "arcsinh":
            return np.arcsinh(values / self.cofactor)
        return np.log(values) if self.transform == "log" else values

    def back(self, positions: Floats) -> Floats:
        """Positions on this scale in the user's units."""
        if self.transform == "arcsinh":
            return self.cofactor * np.sinh(positions)
        return np.exp(positions) if self.transform == "log" else positions


def as_scales(
    transform: TransformOption, cofactor: CofactorOption, samples: Mapping[str, Sample]
) -> tuple[Scale, ...]:
    """A scale for each column that the named samples share. Missing cofactors suit the data."""
    first = next(iter(samples.values()))
    kinds = [as_choice(k, "transform", _KINDS) for k in _by_column(transform, "transform", first)]
    if cofactor is not None and "arcsinh" not in kinds:
        raise ValueError("cofactor applies only to transform='arcsinh'. Give both, or neither.")
    scales = []
    for column, given in enumerate(_by_column(cofactor, "cofactor", first)):
        if kinds[column] == "log":
            for name, sample in samples.items():
                _check_positive(sample, column, name)
        if kinds[column] != "arcsinh":
            scales.append(Scale(kinds[column]))
        elif given is None:
            values = [sample.thinned(100_000).points[:, column] for sample in samples.values()]
            scales.append(Scale("arcsinh", _suitable_cofactor(np.concatenate(values))))
        else:
            scales.append(Scale("arcsinh", as_positive(given, "cofactor")))
    return tuple(scales)


def to_scales(points: Floats, scales: Sequence[Scale]) -> Floats:
    """Rows in the user's units, as positions on the scales."""
    if not any(scale.transform for scale in scales):
        return points
    return np.stack([scale.forward(points[:, at]) for at, scale in enumerate(scales)], axis=1)


def from_scales(positions: Floats, scales: Sequence[Scale]) -> Floats:
    """Rows of positions on the scales, in the user's units."""
    if not any(scale.transform for scale in scales):
        return positions
    return np.stack([scale.back(positions[:, at]) for at, scale in enumerate(scales)], axis=1)


def rescaled(sample: Sample, scales: Sequence[Scale]) -> Sample:
    """The sample as positions on the scales."""
    points = to_scales(sample.points, scales)
    return sample if points is sample.points else replace(sample, points=points)


def _suitable_cofactor(values: Floats) -> float:
    """A cofactor above the noise around zero, which a smaller one would split into two peaks."""
    sizes, negative = np.abs(values[values != 0]), -values[values < 0]
    if not len(sizes):
        return 1.0
    # For noise centred on zero, this is 2.7 standard deviations; the peak splits below one.
    noise = 4 * np.median(negative) if len(negative) else 0.0
    return float(f"{max(noise, np.quantile(sizes, 0.05)):.2g}")


def _by_column(option: Any, name: str, sample: Sample) -> list[Any]:
    count = sample.dimension
    if isinstance(option, Mapping):
        places = {
            key: at for keys in (range(count), sample.names or ()) for at, key in enumerate(keys)
        }
        if unknown := [key for key in option if key not in places]:
            raise ValueError(
                f"{name} names the column {unknown[0]!r}, which the data do not have. "
                f"Choose from {list(sample.names or range(count))}."
            )
        chosen = {places[key]: value for key, value in option.items()}
        return [chosen.get(at) for at in range(count)]
    if np.ndim(option) == 0:
        return [option] * count
    if len(option) != count:
        raise ValueError(
            f"{name} has {len(option)} entries, but the data have {count} columns. "
            "Give one for each column, one for all, or a dict by column name."
        )
    return list(option)


def _check_positive(sample: Sample, column: int, name: str) -> None:
    wrong = sample.points[:, column] <= 0
    if wrong.any():
        label = repr(sample.names[column]) if sample.names else column
        raise ValueError(
            f"transform='log' needs positive values, but column {label} of {name} is zero or "
            f"negative in {count_rows(sample.rows.spread(np.asarray(wrong), False))}. "
            "Use transform='arcsinh', which is linear near zero."
        )
