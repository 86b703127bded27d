"""Non-uniform Fourier transforms of complex strengths and series, by FINUFFT.

Along an axis of N modes, frequencies run from −(N // 2) up to (N − 1) // 2. FINUFFT is held to one
thread, since its OpenMP does not survive a fork; the callers' chunks supply the parallelism.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dirwidgets._types import Complexes, Floats
from dirwidgets.threads import slices, thread_count, thread_map

#: Rounding of the angles adds up to this error for each mode along an axis. FINUFFT refuses a
#: tolerance that is below about 0.8 of the total.
ROUNDING_PER_MODE = 1e-16


def fourier_coefficients(
    angles: Sequence[Floats],
    strengths: Floats | Complexes,
    shape: tuple[int, ...],
    tolerance: float,
) -> Complexes:
    """Σ_j strengths[..., j] exp(−i k·x_j) for each frequency k, with one array of angles per axis.

    `strengths` may have a leading axis, which the result keeps. Call it in ``reduce_chunks``.
    """
    strengths = np.ascontiguousarray(strengths, dtype=np.complex128)
    plan = _plan(1, shape, strengths.shape[:-1], angles, tolerance)
    return plan.execute(strengths).reshape(*strengths.shape[:-1], *shape)


def fourier_values(
    coefficients: Complexes, angles: Sequence[Floats], tolerance: float
) -> Complexes:
    """Σ_k coefficients[..., k] exp(i k·x_j) at each point x_j, on all threads.

    `coefficients` may have a leading axis, which the result keeps.
    """
    coefficients = np.ascontiguousarray(coefficients, dtype=np.complex128)
    leading, shape = coefficients.shape[: -len(angles)], coefficients.shape[-len(angles) :]
    count = len(angles[0])
    values = np.empty((*leading, count), dtype=np.complex128)

    def fill(part: slice) -> None:
        plan = _plan(2, shape, leading, [axis[part] for axis in angles], tolerance)
        values[..., part] = plan.execute(coefficients)

    # Every part repeats the FFT, so points are split only when they outweigh it.
    share = min(-(-count // thread_count()), 2**20)
    thread_map(fill, slices(count, max(share, 4096, int(np.prod(shape)) // 2)))
    return values


def lattice_values(coefficients: Complexes, size: int) -> Complexes:
    """`fourier_values` at the angles 2πj/size along every axis, by one plain FFT."""
    for _ in range(coefficients.ndim):
        folded = np.zeros((size, *coefficients.shape[1:]), dtype=np.complex128)
        places = (np.arange(len(coefficients)) - len(coefficients) // 2) % size
        for start in range(0, len(places), size):
            folded[places[start : start + size]] += coefficients[start : start + size]
        coefficients = np.moveaxis(np.fft.ifft(folded, axis=0, norm="forward"), 0, -1)
    return coefficients


def _plan(
    kind: int,
    shape: tuple[int, ...],
    leading: tuple[int, ...],
    angles: Sequence[Floats],
    tolerance: float,
) -> Any:
    import finufft

    sign = -1 if kind == 1 else 1
    transforms, tolerance = int(np.prod(leading)), max(tolerance, ROUNDING_PER_MODE * max(shape))
    plan = finufft.Plan(kind, tuple(shape), transforms, eps=tolerance, isign=sign, nthreads=1)
    plan.setpts(*(np.ascontiguousarray(axis, dtype=np.float64) for axis in angles))
    return plan
