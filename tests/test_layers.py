"""Imports run down the layers and never up, and nothing heavy happens at import."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import dirwidgets as dw

PACKAGE = Path(dw.__file__).parent
LAYERS = [
    {"cli", "extension", "sklearn", "theory"},
    {"widgets"},
    {"figures"},
    {"scenes"},
    {"inference"},
    {"sphere", "euclidean"},
    {"engine"},
    {"inputs"},
    {"datasets"},
    {"_types", "threads"},
]
DRAWING_LIBRARIES = {"anywidget", "ipywidgets", "matplotlib", "pythreejs", "traitlets"}


def depth(part):
    return next(place for place, layer in enumerate(LAYERS) if part in layer)


def imports(part):
    """Each (file, dotted name) that this part of the package imports, at any level of nesting."""
    for path in [*(PACKAGE / part).rglob("*.py"), *PACKAGE.glob(f"{part}.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path.name, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                yield from ((path.name, f"{node.module}.{alias.name}") for alias in node.names)


def modules_loaded_by(code):
    script = f"import sys, dirwidgets as dw\n{code}\nprint(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_every_part_has_a_layer():
    parts = {
        path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in PACKAGE.rglob("*.py")
    }
    assert parts - {"__init__"} == set().union(*LAYERS)


@pytest.mark.parametrize("part", sorted(set().union(*LAYERS)))
def test_imports_run_down(part):
    for file, name in imports(part):
        library, used = (name + ".").split(".")[:2]
        if library == "dirwidgets" and used != part:
            assert used, f"{file} imports the whole package"
            assert depth(used) > depth(part), f"{file} imports {name}"
        if depth(part) > depth("scenes"):
            assert library not in DRAWING_LIBRARIES, f"{file} imports {name}"


def test_importing_the_package_loads_nothing_heavy():
    assert not modules_loaded_by("") & {"numba", "scipy", *DRAWING_LIBRARIES}


def test_every_public_name_resolves_without_compiling_or_loading_extras():
    code = """
import gc, numba
[getattr(dw, name) for name in dw.__all__ if name != "sklearn"]
loops = [f for f in gc.get_objects() if type(f) is numba.core.registry.CPUDispatcher]
assert loops and not any(f.signatures for f in loops)
"""
    assert not modules_loaded_by(code) & {"dask", "pandas", "pythreejs", "scipy.stats", "sklearn"}
