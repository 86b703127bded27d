import subprocess
import sys

import nbformat
from nbclient import NotebookClient

SLOW_JOB = """
from dirwidgets.engine import progress
progress._QUIET_SECONDS = 0
with progress.progress("Resampling <b>", 2) as advance:
    advance(1)
print("done")
"""


def notebook_of(source):
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])


def test_a_bar_is_shown_as_text_and_then_removed():
    shown = []

    class Client(NotebookClient):
        def process_message(self, message, *arguments):
            shown.append(message["content"].get("data", {}).get("text/html", ""))
            return super().process_message(message, *arguments)

    outputs = Client(notebook_of(SLOW_JOB)).execute().cells[0].outputs
    assert any("Resampling &lt;b&gt;  50%" in line for line in shown)
    assert [output.get("text") or output.data for output in outputs] == [{}, "done\n"]


def test_nbval_does_not_see_a_bar(tmp_path):
    notebook = notebook_of(SLOW_JOB)
    notebook.cells[0].execution_count = 1
    notebook.cells[0].outputs = [nbformat.v4.new_output("stream", name="stdout", text="done\n")]
    nbformat.write(notebook, tmp_path / "slow.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "slow.ipynb"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "1 passed" in run.stdout
