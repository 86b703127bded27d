"""The ``dirwidgets`` command, which opens working copies of the tutorials in JupyterLab."""

import argparse
import importlib.util
import sys
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

FIRST_TUTORIAL = "01-directions.ipynb"


def main(arguments: Sequence[str] | None = None) -> None:
    """Run ``dirwidgets lab [folder] [JupyterLab options]``."""
    folder, jupyter_options = _parse(list(sys.argv[1:] if arguments is None else arguments))
    if importlib.util.find_spec("jupyterlab") is None:
        sys.exit("JupyterLab is not installed. In the dirwidgets checkout: pip install '.[lab]'")
    try:
        copied = copy_tutorials(bundled_tutorials(), folder)
    except OSError as error:
        sys.exit(f"Cannot copy the tutorials ({error}). Name another folder: dirwidgets lab FOLDER")
    print(f"Tutorials are in {folder} ({len(copied)} new; existing files are kept).", flush=True)

    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{FIRST_TUTORIAL}",
            "--allow-root",  # Containers and CI jobs often have no other user.
            *jupyter_options,
        ]
    )


def bundled_tutorials() -> Path:
    """Return the tutorials' folder: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    inside = package / "tutorials"
    return inside if inside.is_dir() else package.parent / "tutorials"


def copy_tutorials(source: Path, folder: Path) -> list[str]:
    """Copy the files of `source` that `folder` lacks, and return their names."""
    folder.mkdir(parents=True, exist_ok=True)
    missing = [
        path
        for path in sorted(source.iterdir())
        if path.is_file() and not (folder / path.name).exists()
    ]
    for path in missing:
        # Contents only: the copies must be writable even if the installation is not.
        (folder / path.name).write_bytes(path.read_bytes())
    return [path.name for path in missing]


def _parse(arguments: list[str]) -> tuple[Path, list[str]]:
    parser = argparse.ArgumentParser(prog="dirwidgets")
    lab = parser.add_subparsers(dest="command", required=True).add_parser(
        "lab",
        usage="dirwidgets lab [folder] [JupyterLab options]",
        help="open the tutorials in JupyterLab",
        description="Copy the tutorials to a folder, keeping any that are there, and open the "
        "first in JupyterLab. Options after the folder, such as --port 9000, go to JupyterLab.",
    )
    lab.add_argument(
        "folder", nargs="?", type=Path, default="dirwidgets-tutorials", help="default: %(default)s"
    )
    # Split by hand, or argparse would take the 9000 of "--port 9000" for the folder.
    ours = list(takewhile(lambda word: word in ("-h", "--help") or word[:1] != "-", arguments))
    return parser.parse_args(ours).folder.expanduser().resolve(), arguments[len(ours) :]
