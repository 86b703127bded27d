"""Threads, chunks, transforms and the vectorised exponential."""

import time

import dask.array as da
import numba
import numpy as np
import pytest
from numpy.testing import assert_allclose
from threadpoolctl import threadpool_info

from dirwidgets import use_threads
from dirwidgets.engine.chunks import reduce_chunks
from dirwidgets.engine.fourier import fourier_coefficients, fourier_values
from dirwidgets.engine.lanes import fast_exp
from dirwidgets.threads import serial_blas, slices, thread_count, thread_map


def test_fast_exp_has_thirteen_digits_and_underflows_to_zero():
    exp = numba.njit(lambda x: fast_exp(x))
    x = np.linspace(-700, 700, 2001)
    assert_allclose([exp(each) for each in x], np.exp(x), rtol=2e-13)
    assert [exp(-710.0), exp(-1e300), exp(-np.inf), exp(0.0)] == [0, 0, 0, 1]


def test_thread_map_keeps_order_and_does_not_nest():
    with use_threads(3):
        assert thread_map(lambda i: (i, thread_count()), range(50)) == [(i, 1) for i in range(50)]
        assert thread_count() == 3


def test_an_interrupt_stops_the_remaining_items():
    done = []

    def work(item):
        if item == 3:
            raise KeyboardInterrupt
        time.sleep(0.01)
        done.append(item)

    with use_threads(2), pytest.raises(KeyboardInterrupt):
        thread_map(work, range(1000))
    assert len(done) < 500


@pytest.mark.parametrize(("length", "most"), [(0, 5), (1, 0), (7, 3), (100, 100), (101, 10)])
def test_slices_cover_the_range_once(length, most):
    parts = [range(length)[part] for part in slices(length, most)]
    assert [i for part in parts for i in part] == list(range(length))
    assert all(0 < len(part) <= max(most, 1) for part in parts)


def test_serial_blas_puts_the_setting_back():
    before = threadpool_info()
    with serial_blas(), serial_blas():
        assert any(pool["num_threads"] == 1 for pool in threadpool_info())
    assert threadpool_info() == before


@pytest.mark.parametrize("wrap", [np.asarray, lambda a: da.from_array(a, 130)])
def test_chunks_add_up_to_the_whole(rng, wrap):
    points, weights = rng.normal(size=(1000, 3)), rng.random(1000)
    total = reduce_chunks(lambda p, w, _: w @ p, wrap(points), weights, None, least_rows=10)
    assert_allclose(total, weights @ points)


def test_transforms_match_their_sums(rng):
    angles, strengths = rng.uniform(-np.pi, np.pi, (2, 50)), rng.normal(size=(2, 50))
    k = np.stack(np.meshgrid(np.arange(-4, 4), np.arange(-2, 3), indexing="ij"), axis=-1)
    waves = np.exp(1j * k @ angles)
    coefficients = fourier_coefficients(angles, strengths, (8, 5), 1e-12)
    assert_allclose(coefficients, np.einsum("cj,abj->cab", strengths, waves.conj()), atol=1e-10)
    values = fourier_values(coefficients[0], angles, 1e-12)
    assert_allclose(values, np.einsum("ab,abj->j", coefficients[0], waves), atol=1e-9)
