"""Run notebooks and store the text outputs that ``pytest --nbval`` compares.

Usage: python tests/refresh_tutorials.py tutorials/01-directions.ipynb [more notebooks]
"""

import argparse
import re
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
# nbval compares every other kind of output, so every other kind must be stored.
UNCOMPARED = {"application/vnd.jupyter.widget-view+json", "image/png", "image/jpeg"}


class Recorder(NotebookClient):
    """Records outputs as nbval sees them: none is cleared, updated or captured by a widget."""

    async def async_execute_cell(self, cell, cell_index, execution_count=None, store_history=True):
        # nbval keeps no history, and without one a final semicolon does not hide a result.
        return await super().async_execute_cell(cell, cell_index, execution_count, False)

    def process_message(self, msg, cell, cell_index):
        if msg["msg_type"].startswith(("comm", "clear_output", "update_display_data")):
            return None
        msg["content"].pop("transient", None)
        return super().process_message(msg, cell, cell_index)


def refresh(path):
    """Run the notebook in its own folder and rewrite it, unless a cell fails or warns."""
    notebook = nbformat.read(path, as_version=4)
    Recorder(
        notebook,
        kernel_name="python3",
        resources={"metadata": {"path": str(path.parent)}},
        timeout=600,
        record_timing=False,
        coalesce_streams=True,
    ).execute()

    notebook.metadata = nbformat.from_dict(METADATA)
    notebook.nbformat_minor = 5
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number:02}"
        cell.metadata.pop("execution", None)
        if cell.cell_type == "code":
            cell.outputs = list(text_outputs(cell))
    nbformat.write(notebook, path)


def text_outputs(cell):
    for output in cell.outputs:
        if output.get("name") == "stderr":
            raise ValueError(f"This cell wrote to stderr:\n{cell.source}\n\n{output.text}")
        if re.search(r" at 0x[0-9a-fA-F]+>", str(output)):
            raise ValueError(
                f"This cell shows a memory address, which changes on every run:\n{cell.source}\n\n"
                "Assign its result to a name: under nbval, a final semicolon does not hide it."
            )
        if "execution_count" in output:
            output.execution_count = cell.execution_count
        if "data" in output:
            output.data = {
                kind: text for kind, text in output.data.items() if kind not in UNCOMPARED
            }
            output.metadata = {}
            if not output.data:
                continue
        yield output


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="+", type=Path)
    for path in parser.parse_args().notebooks:
        start = time.perf_counter()
        try:
            refresh(path)
        except (CellExecutionError, ValueError) as error:
            raise SystemExit(f"{path} is unchanged. {error}") from None
        print(f"{path}: ran in {time.perf_counter() - start:.0f} s")


if __name__ == "__main__":
    main()
