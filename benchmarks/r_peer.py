"""Run and time R code on NumPy arrays. Rscript must be on the PATH, with jsonlite and the peers."""

import json
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.harness import Seconds


def r_value(code: str, *, packages: tuple[str, ...] = ("ks",), **matrices: Any) -> Any:
    """The value of R code, in which each keyword is a matrix. A data frame becomes a dict."""
    return _run(code, packages, matrices, None)


def r_timer(
    code: str,
    *,
    warm_up: str = "NULL",
    limit: float | None = None,
    packages: tuple[str, ...] = ("ks",),
    **matrices: Any,
) -> Callable[[], Seconds]:
    """A peer for a `Job`: the time of `code` alone, after R has started and run `warm_up`.

    R is stopped after about `limit` seconds, which then count as its time.
    """
    timed = f"""
        invisible({{{warm_up}}}); invisible(gc())
        start <- Sys.time()
        invisible({{{code}}})
        as.numeric(Sys.time() - start, units = "secs")
    """
    allowance = 5  # for starting R and warming up, so that the limit never flatters us

    def peer() -> Seconds:
        try:
            return Seconds(_run(timed, packages, matrices, limit and limit + allowance))
        except subprocess.TimeoutExpired as stopped:
            return Seconds(stopped.timeout - allowance)

    return peer


def _run(
    code: str, packages: tuple[str, ...], matrices: dict[str, Any], limit: float | None
) -> Any:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        lines = [f"suppressPackageStartupMessages(library({package}))" for package in packages]
        for key, values in matrices.items():
            array = np.asarray(values, dtype=np.float64)
            array.T.tofile(folder / key)
            lines.append(f'{key} <- matrix(readBin("{key}", "double", {array.size}), {len(array)})')
        lines.append(
            f'jsonlite::write_json({{{code}}}, "value.json", digits = NA, auto_unbox = TRUE, '
            'dataframe = "columns")'
        )
        (folder / "peer.R").write_text("\n".join(lines))
        command = ["Rscript", "--vanilla", "peer.R"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=limit)
        if done.returncode:
            raise RuntimeError(f"R failed:\n{done.stderr}")
        return json.loads((folder / "value.json").read_text())
