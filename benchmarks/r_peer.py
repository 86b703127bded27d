"""Run and time R code on NumPy arrays. Rscript must be on the PATH, with jsonlite and the peers."""

import json
import subprocess
import tempfile
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.harness import Seconds


def r_value(code: str, *, packages: tuple[str, ...] = ("ks",), **matrices: Any) -> Any:
    """The value of R code, in which each keyword is a matrix. A data frame becomes a dict."""
    return _run(code, "NULL", packages, matrices, None)


def r_timer(
    code: str,
    *,
    warm_up: str = "NULL",
    limit: float | None = None,
    packages: tuple[str, ...] = ("ks",),
    **matrices: Any,
) -> Callable[[], Seconds]:
    """A peer for a `Job`: the time of `code` alone, after R has started and run `warm_up`.

    R is stopped once `code` has run for `limit` seconds, which then count as its time.
    """
    timed = f"""
        start <- Sys.time()
        invisible({{{code}}})
        as.numeric(Sys.time() - start, units = "secs")
    """

    def peer() -> Seconds:
        try:
            return Seconds(_run(timed, warm_up, packages, matrices, limit))
        except subprocess.TimeoutExpired:
            return Seconds(limit)

    return peer


def _run(
    code: str, warm_up: str, packages: tuple[str, ...], matrices: dict, limit: float | None
) -> Any:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        lines = [f"suppressPackageStartupMessages(library({package}))" for package in packages]
        for key, values in matrices.items():
            array = np.asarray(values, dtype=np.float64)
            array.T.tofile(folder / key)
            lines.append(f'{key} <- matrix(readBin("{key}", "double", {array.size}), {len(array)})')
        lines.append(
            f'invisible({{{warm_up}}}); invisible(gc()); cat("\\nREADY\\n"); flush(stdout())'
        )
        lines.append(
            f'jsonlite::write_json({{{code}}}, "value.json", digits = NA, auto_unbox = TRUE, '
            'dataframe = "columns")'
        )
        (folder / "peer.R").write_text("\n".join(lines))
        command, pipe = ["Rscript", "--vanilla", "peer.R"], subprocess.PIPE
        with subprocess.Popen(command, cwd=folder, stdout=pipe, stderr=subprocess.STDOUT) as r:
            try:
                said = b"".join(takewhile(lambda line: line.strip() != b"READY", r.stdout))
                said += r.communicate(timeout=limit)[0]
            finally:
                r.kill()
        if r.returncode:
            raise RuntimeError(f"R failed:\n{said.decode()}")
        return json.loads((folder / "value.json").read_text())
