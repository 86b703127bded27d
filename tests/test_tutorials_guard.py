"""The first tutorial guards the product: each kind of fault makes nbval fail it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

TUTORIAL = Path(__file__).parents[1] / "tutorials" / "01-directions.ipynb"

# Each runs as the kernel starts, before any other module has imported the name that it replaces.
FAULTS = {
    "a normalising constant": """
from dirwidgets.engine import constants
right = constants.log_vmf_peak
constants.log_vmf_peak = lambda q, kappa: right(q, kappa) + 0.02
""",
    "a selector": """
from dirwidgets.sphere.selection import selectors
right = selectors.select_bandwidth
selectors.select_bandwidth = lambda *arguments: 1.05 * right(*arguments)
""",
    "a widget's data": """
from dataclasses import replace
from dirwidgets.scenes.fields import Sketch
right = Sketch.field
Sketch.field = lambda self, *a, **k: replace(right(self, *a, **k), values=1.1 * self.values)
""",
}


@pytest.mark.extended
@pytest.mark.parametrize("fault", FAULTS)
def test_nbval_fails_on(fault, tmp_path):
    startup = tmp_path / "profile_default" / "startup"
    startup.mkdir(parents=True)
    (startup / "fault.py").write_text(FAULTS[fault])
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-x", TUTORIAL]
    environment = os.environ | {"IPYTHONDIR": str(tmp_path)}
    report = subprocess.run(command, env=environment, capture_output=True, text=True).stdout
    assert re.search(r"\b1 failed", report), report
    assert "Cell outputs differ" in report, report
