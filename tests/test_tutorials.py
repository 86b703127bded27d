"""The stored tutorials are in a state in which nbval guards them.

nbval passes a cell that was never run, and ignores pictures and widget state.
"""

import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tests.refresh_tutorials import METADATA, refresh

TUTORIALS = sorted((Path(__file__).parents[1] / "tutorials").glob("*.ipynb"))
each_tutorial = pytest.mark.parametrize("path", TUTORIALS, ids=lambda path: path.stem)


def code_cells(path):
    return [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code"]


def test_the_first_tutorial_exists():
    assert "01-directions.ipynb" in [path.name for path in TUTORIALS]


@each_tutorial
def test_every_cell_has_run_in_order(path):
    counts = [cell.execution_count for cell in code_cells(path)]
    assert counts == list(range(1, len(counts) + 1))


@each_tutorial
def test_no_cell_opts_out_of_comparison(path):
    for cell in code_cells(path):
        assert "nbval_" not in cell.source.lower()
        assert not [tag for tag in cell.metadata.get("tags", []) if tag.startswith("nbval")]


@each_tutorial
def test_outputs_are_text_without_errors_or_warnings(path):
    for cell in code_cells(path):
        for output in cell.outputs:
            assert output.output_type != "error"
            assert output.get("name") != "stderr"
            assert all(kind.startswith("text/") for kind in output.get("data", {}))


@each_tutorial
def test_file_is_valid_small_and_free_of_widget_state(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert notebook.metadata == METADATA
    assert path.stat().st_size < 60_000


SET_UP = """
import os
import ipywidgets
from IPython.display import clear_output, display

def reading(name):
    return os.environ.get(name, "1")
"""
CELLS = {
    "WIDGET": 'ipywidgets.IntSlider(int(reading("WIDGET")))',
    "PRINTED": 'print("peak", end=" ", flush=True)\nprint(reading("PRINTED"))',
    "PICTURE": 'display({"image/png": "AAAA", "text/plain": reading("PICTURE")}, raw=True)',
    "SEMICOLON": 'reading("SEMICOLON");',
    "CLEARED": 'print(reading("CLEARED"))\nclear_output()',
    "CAPTURED": 'with ipywidgets.Output():\n    print(reading("CAPTURED"))',
}


def write_notebook(path, sources):
    nbformat.write(new_notebook(cells=[new_code_cell(source) for source in sources]), path)
    return path


def test_nbval_fails_exactly_the_refreshed_cells_whose_output_changes(tmp_path, monkeypatch):
    steady = [source.replace(name, "STEADY") for name, source in CELLS.items()]
    path = write_notebook(tmp_path / "probe.ipynb", [SET_UP, *steady, *CELLS.values()])
    refresh(path)
    test_every_cell_has_run_in_order(path)
    outputs = [output for cell in code_cells(path) for output in cell.outputs]
    assert {kind for output in outputs for kind in output.get("data", {})} == {"text/plain"}

    for name in CELLS:
        monkeypatch.setenv(name, "2")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-q", path.name]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert report.split()[0] == "." + "." * len(CELLS) + "F" * len(CELLS), report


@pytest.mark.parametrize(
    ("source", "complaint"),
    [("import warnings; warnings.warn('careful')", "stderr"), ("object();", "memory address")],
)
def test_output_that_varies_between_machines_is_not_stored(tmp_path, source, complaint):
    path = write_notebook(tmp_path / "unsteady.ipynb", [source])
    before = path.read_bytes()
    with pytest.raises(ValueError, match=complaint):
        refresh(path)
    assert path.read_bytes() == before
