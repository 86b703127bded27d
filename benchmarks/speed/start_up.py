"""What a user waits for before the first picture. Each job is a new Python process.

Python must be free to keep its bytecode: unset PYTHONDONTWRITEBYTECODE.
"""

import os
import subprocess
import sys
import tempfile
import timeit

from benchmarks.harness import Job, Seconds

FIRST_GLOBE = """
import dirwidgets as dw
cities = dw.datasets.cities()
places = dw.Directions.from_lonlat(cities["lon"], cities["lat"])
dw.explore(dw.DirectionalKDE(places))._repr_mimebundle_()
"""
SMALL_GLOBE = """
import dirwidgets as dw
dw.explore(dw.VonMisesFisher([1, 0, 0], 10).sample(500, rng=0))._repr_mimebundle_()
"""
LIBRARIES = "import numba, anywidget, matplotlib.pyplot"


def python(code, **environment):
    return lambda: subprocess.run(
        [sys.executable, "-c", code], check=True, env=os.environ | environment
    )


def compiling(code):
    """How much longer the code takes with an empty cache than with the one that it leaves."""

    def run():
        with tempfile.TemporaryDirectory() as cache:
            cold, warm = timeit.repeat(python(code, NUMBA_CACHE_DIR=cache), repeat=2, number=1)
        return Seconds(cold - warm)

    return run


def jobs():
    libraries = "importing numba, anywidget, Matplotlib", python(LIBRARIES)
    scipy = "import scipy.stats", python("import scipy.stats")
    yield Job("import dirwidgets", python("import dirwidgets"), *scipy, target=1, headline=True)
    for name, code in [("500 points", SMALL_GLOBE), ("the cities, default h", FIRST_GLOBE)]:
        yield Job(f"First globe of {name}", python(code), *libraries, target=0.5, headline=True)
        budget = "a budget of 5 s", lambda: Seconds(5.0)
        yield Job(f"Compiling for {name}", compiling(code), *budget, target=1, headline=True)
