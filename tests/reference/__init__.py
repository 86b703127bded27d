"""Values computed by other software, and the synthetic inputs that they were computed on.

Each JSON file names its ``source`` and lists ``cases``. Inputs are CSV files in ``data/``.
"""

import json
from pathlib import Path

import numpy as np

_HERE = Path(__file__).parent


def cases(name):
    return json.loads((_HERE / f"{name}.json").read_text())["cases"]


def data(name):
    return np.loadtxt(_HERE / "data" / f"{name}.csv", delimiter=",")
