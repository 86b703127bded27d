"""Local means by sums over the observations: exact at any distance from the data."""

from typing import Any

import numpy as np

from dirwidgets._types import Floats, Integers
from dirwidgets.engine.compiled import compiled
from dirwidgets.engine.lanes import fast_exp
from dirwidgets.engine.pairs import PairSums
from dirwidgets.inputs.tables import dense, is_sparse
from dirwidgets.sphere.regression.local_fit import LocalMeans
from dirwidgets.sphere.tangents import tangent_frames
from dirwidgets.threads import slices

#: Up to this dimension, sparse rows are as well held densely.
MOST_DENSE_DIMENSIONS = 48


def pair_means(
    pairs: PairSums,
    response: Floats,
    targets: Floats,
    h: float,
    order: int,
    leave_out: Integers | None,
) -> LocalMeans:
    """By the engine's moments, whose number grows with the square of the dimension."""
    moments, log_scale = pairs.scaled_moments(
        targets, h, order=order, values=response[:, np.newaxis], leave_out=leave_out
    )
    return moment_means(moments, log_scale, targets, order)


def moment_means(
    moments: Floats, log_scale: Floats | float, targets: Floats, order: int
) -> LocalMeans:
    """From sums with the response as their one column of values, as `PairSums` gives them."""
    mass = moments[:, 0, 0]
    log_mass = np.log(mass) + log_scale
    plain, weighted = np.divide(moments.transpose(1, 2, 0), mass, order="C")
    if order == 0:
        return LocalMeans(log_mass, weighted[0])
    d, frame = targets.shape[1], tangent_frames(targets)
    offset, cross = (np.einsum("adm,dm->am", frame, each[1 : d + 1]) for each in (plain, weighted))
    if order == 1:
        return LocalMeans(log_mass, weighted[0], offset, cross, frame=frame)
    ambient, (rows, columns) = np.empty((d, d, len(mass))), np.triu_indices(d)
    ambient[rows, columns] = ambient[columns, rows] = plain[d + 1 :]
    second = np.einsum("adm,bdm->abm", frame, np.einsum("bem,dem->bdm", frame, ambient))
    return LocalMeans(log_mass, weighted[0], offset, cross, second, np.trace(ambient) / 2, frame)


def product_means(
    points: Any,
    shares: Floats,
    response: Floats,
    targets: Any,
    h: float,
    order: int,
    leave_out: Integers | None,
) -> LocalMeans:
    """Of order 1 or 2, by products with the whole matrix of weights: for high dimension."""
    here = dense(targets)
    weights = np.ascontiguousarray(here / h**2 @ points.T)
    if leave_out is not None:
        weights[np.arange(len(here)), leave_out] = -np.inf
    largest, mass = np.empty((2, len(here)))
    _exponentiate(weights, np.log(shares), largest, mass)
    log_mass, paired = np.log(mass) + largest - h**-2, points * response[:, None]
    if is_sparse(points):
        sums = np.column_stack([weights @ each for each in (response, points, paired)])
    else:  # one pass over the weights
        sums = weights @ np.column_stack([response, points, paired])
    mean, (centre, cross) = sums[:, 0] / mass, np.hsplit(sums[:, 1:] / mass[:, None], 2)
    if order == 1:
        offset, cross = ((v - np.vecdot(v, here)[:, None] * here).T / h for v in (centre, cross))
        return LocalMeans(log_mass, mean, offset, cross)
    frame = tangent_frames(here)
    offset, cross = (np.einsum("adm,md->am", frame, each) / h for each in (centre, cross))
    bases = np.ascontiguousarray(frame.transpose(2, 0, 1))
    second = (bases @ _scatters(points, weights) @ bases.mT).transpose(1, 2, 0) / (mass * h**2)
    remoteness = (1 - np.vecdot(centre, here)) / h**2
    return LocalMeans(log_mass, mean, offset, cross, second, remoteness, frame)


@compiled
def _exponentiate(logs: Floats, added: Floats, largest: Floats, sums: Floats) -> None:
    """Replace each row by exp(row + added − largest), and note its `largest` and its sum."""
    for i in range(len(logs)):
        row, shift, total = logs[i], -np.inf, 0.0
        for j in range(len(row)):
            row[j] += added[j]
            shift = row[j] if row[j] > shift else shift
        for j in range(len(row)):
            row[j] = fast_exp(row[j] - shift)
            total += row[j]
        largest[i], sums[i] = shift, total


def _scatters(points: Any, weights: Floats) -> Floats:
    """Σ_i weights[j, i] X_i X_i' for each row j of the weights."""
    n, d = points.shape
    if d > MOST_DENSE_DIMENSIONS:
        return np.array([dense((points.T * row) @ points) for row in weights])
    scatters, columns = np.empty((len(weights), d, d)), np.ascontiguousarray(points.T)
    first, other = np.triu_indices(d)
    parts = slices(n, 2**17 // len(first))
    sums = sum(weights[:, at] @ (columns[first, at] * columns[other, at]).T for at in parts)
    scatters[:, first, other] = scatters[:, other, first] = sums
    return scatters
