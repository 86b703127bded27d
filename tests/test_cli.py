import json
import os
import sys
import urllib.request
from pathlib import Path

import pytest
from jupyterlab.labapp import LabApp

from dirwidgets import cli
from tests.browser.servers import listening


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "installed"
    (folder / ".ipynb_checkpoints").mkdir(parents=True)
    for name in ("01-directions.ipynb", "02-next.ipynb"):
        (folder / name).write_text("original")
        (folder / name).chmod(0o444)
    return folder


@pytest.fixture
def launches(source, tmp_path, monkeypatch):
    """The arguments of each attempt to start JupyterLab."""
    calls = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "bundled_tutorials", lambda: source)
    monkeypatch.setattr(LabApp, "launch_instance", calls.append)
    return calls


def test_copies_are_writable_although_the_installation_is_not(source, tmp_path):
    folder = tmp_path / "a" / "b"
    assert cli.copy_tutorials(source, folder) == ["01-directions.ipynb", "02-next.ipynb"]
    assert all(path.stat().st_mode & 0o200 for path in folder.iterdir())


def test_edits_are_kept_and_deleted_tutorials_return(launches):
    cli.main(["lab", "mine"])
    Path("mine/01-directions.ipynb").write_text("edited")
    Path("mine/02-next.ipynb").unlink()
    cli.main(["lab", "mine"])
    assert Path("mine/01-directions.ipynb").read_text() == "edited"
    assert Path("mine/02-next.ipynb").read_text() == "original"


@pytest.mark.parametrize(
    ("given", "folder"), [([], "dirwidgets-tutorials"), (["my course"], "my course")]
)
def test_options_and_their_values_go_to_jupyterlab(launches, tmp_path, given, folder):
    cli.main(["lab", *given, "--port", "9000", "--no-browser"])
    (arguments,) = launches
    assert arguments[-3:] == ["--port", "9000", "--no-browser"]
    assert f"--ServerApp.root_dir={tmp_path / folder}" in arguments
    assert (tmp_path / folder / "01-directions.ipynb").exists()


@pytest.mark.parametrize("arguments", [[], ["lab", "--help"], ["lab", "a", "b"], ["notebook"]])
def test_help_and_mistakes_print_the_usage(launches, capsys, arguments):
    with pytest.raises(SystemExit):
        cli.main(arguments)
    assert "usage: dirwidgets" in "".join(capsys.readouterr())
    assert not launches


def test_a_file_in_the_way_is_explained(launches):
    Path("taken").touch()
    with pytest.raises(SystemExit, match="Name another folder"):
        cli.main(["lab", "taken"])


def test_missing_jupyterlab_is_explained(launches, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlab", None)
    with pytest.raises(SystemExit, match=r"pip install '\.\[lab\]'"):
        cli.main(["lab"])


def test_the_command_serves_the_first_tutorial_without_an_activated_environment(tmp_path):
    command = [str(Path(sys.executable).with_name("dirwidgets")), "lab", "--no-browser"]
    options = ["--ip", "127.0.0.1", "--port", "{port}", "--IdentityProvider.token={token}"]
    options += ["--ServerApp.port_retries=0", "--LabApp.extension_manager=readonly"]
    runtime = tmp_path / "runtime"
    environment = {"PATH": os.defpath, "HOME": str(tmp_path), "JUPYTER_RUNTIME_DIR": str(runtime)}
    with listening([*command, *options], tmp_path, environment) as server:
        headers = {"Authorization": f"token {server.token}"}
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(urllib.request.Request(server.url, headers=headers)) as page:
            assert "/lab/tree/01-directions.ipynb" in page.url
        settings = json.loads(next(runtime.glob("jpserver-*.json")).read_text())
        assert Path(settings["root_dir"]) == tmp_path / "dirwidgets-tutorials"
    assert sorted(os.listdir(tmp_path / "dirwidgets-tutorials")) == sorted(
        path.name for path in (Path(__file__).parents[1] / "tutorials").iterdir() if path.is_file()
    )
