"""The package works when installed outside the checkout, on a machine without Node.

These tests download the dependencies once, into a new virtual environment.
"""

import math
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.extended

CHECKOUT = Path(__file__).parents[2]


class Machine:
    """A new virtual environment, with git as the only program on the PATH."""

    def __init__(self, folder):
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        self.folder = folder
        (folder / "path").mkdir()
        (folder / "path" / "git").symlink_to(shutil.which("git"))
        # The other variables stay, since pip may need them to reach its index.
        ours = ("PYTHON", "PYTEST", "NUMBA", "JUPYTER", "MPL", "VIRTUAL_ENV")
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
        self.environment["PATH"] = str(folder / "path")

    def run(self, program, *arguments, cwd=None, **variables):
        done = subprocess.run(
            [self.folder / "bin" / program, *arguments],
            cwd=cwd or self.folder,
            env=self.environment | variables,
            capture_output=True,
            text=True,
            timeout=900,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("machine")
    yield Machine(folder)
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def wheel(machine):
    machine.run("pip", "wheel", "--no-deps", "--wheel-dir", "dist", CHECKOUT)
    (path,) = (machine.folder / "dist").iterdir()
    return path


@pytest.fixture(scope="module")
def dependencies(machine, wheel):
    """Only what the wheel declares, and nbval to check the tutorial's outputs."""
    machine.run("pip", "install", "--no-compile", f"{wheel}[lab]", "nbval")


def test_wheel_holds_the_bundle_data_notices_and_tutorials(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    for pattern in [
        "dirwidgets/py.typed",
        "dirwidgets/__init__.pyi",
        "dirwidgets/widgets/static/*",
        "dirwidgets/datasets/NOTICES.txt",
        "dirwidgets/datasets/tables/*",
    ]:
        expected = {path.relative_to(CHECKOUT).as_posix() for path in CHECKOUT.glob(pattern)}
        assert expected, pattern
        assert expected <= names
    tutorials = {f"dirwidgets/tutorials/{path.name}" for path in CHECKOUT.glob("tutorials/*.ipynb")}
    assert {name for name in names if name.endswith(".ipynb")} == tutorials
    assert wheel.stat().st_size < 6e6


COPY_TUTORIALS = """
import pathlib
from dirwidgets import cli

cli.copy_tutorials(cli.bundled_tutorials(), pathlib.Path())
print(cli.bundled_tutorials())
"""


@pytest.mark.usefixtures("dependencies")
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_package_runs_the_first_tutorial(machine, wheel, origin, tmp_path):
    # The git URL installs the last commit, whatever the state of the work tree.
    requirement = {"wheel": wheel, "git": f"git+{CHECKOUT.as_uri()}"}[origin]
    machine.run("pip", "uninstall", "--yes", "dirwidgets")
    machine.run("pip", "install", "--no-deps", requirement)

    assert "JupyterLab" in machine.run("dirwidgets", "lab", "--help")
    source = machine.run("python", "-c", COPY_TUTORIALS, cwd=tmp_path)
    assert Path(source.strip()).is_relative_to(machine.folder)
    machine.run("pytest", "--nbval", "--nbval-current-env", "01-directions.ipynb", cwd=tmp_path)


NEEDS_A_CACHE = "import numba\nnumba.njit(cache=True)(lambda: 0)\n"
COMPUTE = """
import numpy as np
import pytest
import dirwidgets as dw

with pytest.raises(RuntimeError, match="cannot cache"):
    import needs_a_cache  # Shows that numba really has nowhere to write.

on_sphere = dw.DirectionalKDE([[0, 0, 1]] * 50_000, bandwidth=0.1).pdf([[0, 0, 1]] * 1000)
in_space = dw.KDE(np.zeros((5, 4)), bandwidth=1).pdf(np.zeros((1, 4)))
print(dw.__file__, on_sphere[0], in_space[0], sep="\\n")
"""


@pytest.mark.usefixtures("dependencies")
def test_read_only_installation_still_computes(machine, wheel, tmp_path):
    site = tmp_path / "site"
    machine.run("pip", "install", "--no-deps", "--no-compile", "--target", site, wheel)
    (site / "needs_a_cache.py").write_text(NEEDS_A_CACHE)
    # Root ignores mode bits, but nobody can make a directory where a file stands.
    for folder, _, _ in os.walk(site):
        Path(folder, "__pycache__").touch()
    home = tmp_path / "home"
    home.touch()
    before = set(tmp_path.rglob("*"))

    variables = {"PYTHONPATH": str(site), "HOME": str(home), "XDG_CACHE_HOME": str(home)}
    module, on_sphere, in_space = machine.run("python", "-c", COMPUTE, **variables).splitlines()
    assert Path(module).is_relative_to(site)
    assert float(on_sphere) == pytest.approx(100 / (2 * math.pi))
    assert float(in_space) == pytest.approx((2 * math.pi) ** -2)
    assert set(tmp_path.rglob("*")) == before
