"""Notebook servers on 127.0.0.1, with throw-away settings."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.browser.chromium import PATIENCE

_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false"},
    "notebook-extension/tracker": {"windowingMode": "none"},
}

_OPTIONS = {
    "lab": [
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ],
    "notebook": ["--JupyterNotebookApp.expose_app_in_browser=True"],
}


@dataclass(frozen=True)
class Server:
    url: str
    folder: Path
    token: str


def serve(arguments, folder):
    """Run ``python -m`` with the arguments, as `listening` does."""
    return listening([sys.executable, "-m", *arguments], folder, _environment(folder))


@contextmanager
def listening(command, folder, environment):
    """Run a command, in which {port} and {token} are filled in, and wait until its port answers."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token = secrets.token_hex()
    words = [word.format(port=port, token=token) for word in command]
    log = folder / "server.log"
    with log.open("w") as output:
        process = subprocess.Popen(words, cwd=folder, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + PATIENCE / 1000
        while not _answers(port):
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield Server(f"http://127.0.0.1:{port}", folder, token)
    finally:
        process.terminate()
        process.wait(PATIENCE / 1000)


def jupyter(application, folder):
    """JupyterLab for "lab", and Notebook 7 for "notebook"."""
    for plugin, settings in _SETTINGS.items():
        path = (
            folder / ".home/config/lab/user-settings/@jupyterlab" / f"{plugin}.jupyterlab-settings"
        )
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(settings))
    arguments = [
        {"lab": "jupyterlab"}.get(application, application),
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port={port}"),
        *("--ServerApp.port_retries=0", "--IdentityProvider.token={token}"),
        *_OPTIONS[application],
    ]
    return serve(arguments, folder)


def _environment(folder):
    home = folder / ".home"
    return os.environ | {
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "IPYTHONDIR": str(home / "ipython"),
        "MARIMO_SKIP_UPDATE_CHECK": "1",
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "PYTHONPATH": str(
            Path(__file__).parents[2]
        ),  # so that kernels can import these tests' views
    }


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
