from decimal import Decimal

import dask.array as da
import numpy as np
import pandas as pd
import polars as pl
import pytest
import xarray as xr
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

from dirwidgets.inputs.points import as_points
from dirwidgets.inputs.sample import as_directional_sample, as_sample
from dirwidgets.inputs.tables import as_labels

CLEAN = np.array([[1.0, 2], [3, 4], [5, 7]])
COLUMNS = {"a": [1, 3, 5], "b": [2, 4, 7]}
GAPPY = {"a": [1, None, 3, 5], "b": [2, 0, 4, 7]}


@pytest.mark.parametrize(
    ("table", "names"),
    [
        (CLEAN.tolist(), None),
        (CLEAN.astype("float32"), None),
        (CLEAN.astype("uint8"), None),
        (CLEAN.astype(">f8"), None),
        (CLEAN.astype(object), None),
        (np.asfortranarray(CLEAN), None),
        (np.repeat(CLEAN, 2, axis=0)[::2], None),
        (np.broadcast_to(CLEAN, (3, 2)), None),
        ([[Decimal(1), 2], [3, 4], [5, 7]], None),
        (COLUMNS, ("a", "b")),
        (pd.DataFrame(COLUMNS, index=["z", "z", "a"]), ("a", "b")),
        (pd.DataFrame(COLUMNS, dtype="Int64"), ("a", "b")),
        (pd.DataFrame(COLUMNS, dtype=object), ("a", "b")),
        (pd.DataFrame(CLEAN), ("0", "1")),
        (pl.DataFrame(COLUMNS), ("a", "b")),
        (xr.DataArray(CLEAN, dims=("row", "part"), coords={"part": ["a", "b"]}), ("a", "b")),
        (xr.Dataset({key: ("row", values) for key, values in COLUMNS.items()}), ("a", "b")),
    ],
)
def test_every_kind_of_table_gives_the_clean_array(table, names):
    sample = as_sample(table)
    assert_array_equal(sample.points, CLEAN, strict=True)
    assert sample.points.flags.c_contiguous
    assert sample.names == names


@pytest.mark.parametrize(
    "table",
    [
        GAPPY,
        pd.DataFrame(GAPPY),
        pd.DataFrame(GAPPY, dtype="Int64"),
        pd.DataFrame(GAPPY, dtype="Float32").to_numpy(),
        pl.DataFrame(GAPPY),
        np.ma.masked_equal([[1, 2], [-9, 0], [3, 4], [5, 7]], -9),
        da.from_array(pd.DataFrame(GAPPY).to_numpy(), 2),
    ],
)
def test_missing_values_are_counted_or_omitted_in_step(table):
    with pytest.raises(ValueError, match=r"x has missing .* 1 of 4 rows \(first: row 1\).*'omit'"):
        as_sample(table)
    sample = as_sample(table, weights=[1, 9, 1, 2], nan_policy="omit").thinned(10)
    assert_array_equal(sample.points, CLEAN)
    assert_allclose(sample.weights, [0.25, 0.25, 0.5])
    assert sample.rows.numbers().tolist() == [0, 2, 3]


def test_results_spread_back_over_the_users_rows():
    response = np.array([1, 2, np.nan, 4])
    sample = as_sample([0, np.nan, 2, 3], nan_policy="omit", companions={"y": response})
    assert sample.companions["y"].tolist() == [1, 4]
    assert sample.rows.spread(np.array([7, 8]), -1).tolist() == [7, -1, -1, 8]


def test_later_changes_to_the_input_do_not_reach_the_sample():
    points, weights = CLEAN.copy(), np.ones(3)
    sample = as_sample(points, weights=weights)
    points[0] = weights[0] = 99
    assert_array_equal(sample.points, CLEAN)
    assert_allclose(sample.weights, 1 / 3)
    assert not sample.points.flags.writeable


def test_weights_are_proportions_and_counts_are_rows():
    assert as_sample(CLEAN, weights=np.array([1, 2, 1]) * 1e300).size == pytest.approx(16 / 6)
    tally = as_sample(CLEAN, counts=[4, 0, 6])
    assert (tally.size, tally.tallied, tally.rows.numbers().tolist()) == (10, True, [0, 2])


@pytest.mark.parametrize(
    ("x", "options", "message"),
    [
        ([], {}, "x is empty"),
        ([[1, 2], [3]], {}, "rows of different lengths"),
        (np.zeros((2, 2, 2)), {}, r"shape \(2, 2, 2\)"),
        (3.0, {}, r"shape \(\)"),
        ([1, np.inf], {"nan_policy": "omit"}, "infinite in 1 of 2 rows"),
        ([np.nan], {"nan_policy": "omit"}, "none is left"),
        ([1, 2], {"nan_policy": "drop"}, "nan_policy must be one of"),
        ([1, 2], {"weights": [1, -1]}, "weights must not be negative"),
        ([1, 2], {"weights": [0, 0]}, "weights are all zero"),
        ([1, 2], {"weights": [1, 2, 3]}, "weights has 3 rows, but x has 2"),
        ([1, 2], {"counts": [1, 0.5]}, "counts must be whole"),
        ([1, 2], {"counts": [1, 1], "weights": [1, 1]}, "not both"),
        ({"a": [1, 2], "b": [None, None]}, {"nan_policy": "omit"}, r"x\['b'\] is blank"),
        ([1, np.nan], {"weights": [np.nan, 1], "nan_policy": "omit"}, "x and weights has a NaN"),
        ([1j, 2], {}, "real numbers"),
        (pd.DataFrame({"a": [1, 2], "dip": ["3", "4,5"]}), {}, r"x\['dip'\].*'4,5' in row 1"),
        (pl.DataFrame({"a": [1, 2], "dip": ["3", "n/a"]}), {}, r"x\['dip'\].*'n/a' in row 1"),
        (pd.DataFrame({"day": pd.to_datetime(["2020-01-01"])}), {}, r"x\['day'\].*datetime"),
    ],
)
def test_bad_samples_name_the_cause(x, options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        as_sample(x, **options)


@pytest.mark.parametrize("dimension", [2, 3, 1508])
@pytest.mark.parametrize("rounded", [np.float32, lambda v: v.round(4), sparse.csr_matrix])
def test_rounded_unit_vectors_are_accepted_and_mended(rng, dimension, rounded):
    vectors = rng.normal(size=(50, dimension))
    points = as_directional_sample(
        rounded(vectors / np.linalg.norm(vectors, axis=1)[:, None])
    ).points
    assert_allclose((points * points).sum(axis=1), 1, rtol=1e-14)


def test_other_lengths_are_refused():
    with pytest.raises(ValueError, match=r"1 of 2 rows do not \(row 1 has length 30\)"):
        as_directional_sample([[1, 0, 0], [0, 30, 0]])


def test_a_frame_of_points_is_matched_by_column_name():
    frame = pd.DataFrame({"note": ["x"], "b": [2], "a": [1]})
    assert as_points(frame, 2, names=("a", "b")).tolist() == [[1, 2]]


@pytest.mark.parametrize(
    "labels",
    [
        ["b", None, "a"],
        pd.Series(["b", None, "a"], dtype="category"),
        pd.Series(["b", pd.NA, "a"], dtype="string"),
        pl.Series(["b", None, "a"]),
        np.ma.masked_equal(["b", "?", "a"], "?"),
    ],
)
def test_labels_with_gaps(labels):
    codes, distinct = as_labels(labels, "groups")
    assert (codes.tolist(), distinct) == ([1, -1, 0], ("a", "b"))
