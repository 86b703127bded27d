import pickle

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_array_equal

from dirwidgets.datasets import Table

COLUMNS = {"name": ["a", "b", "c", "d"], "x": [0.5, 1.5, 2.5, 3.5], "k": [4, 3, 2, 1]}


@pytest.fixture
def table():
    return Table(COLUMNS, credit="Source: a test.")


def test_picked_columns_come_in_the_order_asked(table):
    picked = table[["k", "x"]]
    assert list(picked) == ["k", "x"]
    assert picked.credit == table.credit
    assert_array_equal(np.asarray(picked), [[4, 0.5], [3, 1.5], [2, 2.5], [1, 3.5]])


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        (np.array([True, False, False, True]), "ad"),
        ([False, True, False, False], "b"),
        (slice(1, 3), "bc"),
        ([3, 0], "da"),
        ([], ""),
    ],
)
def test_picked_rows(table, rows, names):
    picked = table[rows]
    assert "".join(picked["name"]) == names
    assert picked.n_rows == len(picked["x"]) == len(names)
    assert picked.credit == table.credit


def test_frames_are_built_column_by_column(table):
    assert pd.DataFrame(table).to_dict("list") == COLUMNS
    assert pl.DataFrame(table).to_dict(as_series=False) == COLUMNS


def test_pickling_keeps_columns_and_credit(table):
    assert repr(pickle.loads(pickle.dumps(table))) == repr(table)


def test_repr_shows_size_first_rows_and_credit(table):
    assert repr(table).splitlines() == [
        "Table: 4 rows, 3 columns",
        "name    x  k",
        "   a  0.5  4",
        "   b  1.5  3",
        "   c  2.5  2",
        "…",
        "Source: a test.",
    ]


def test_mistakes_are_explained(table):
    with pytest.raises(KeyError, match=r"no column 'nmae'.*'name'"):
        table[["x", "nmae"]]
    with pytest.raises(TypeError, match=r"table\[\[row\]\]"):
        table[0]
    with pytest.raises(ValueError, match="equally long"):
        Table({"a": [1], "b": [1, 2]})
