"""The packages that hold the original data, each fetched by its ordinary client and unpacked."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

WHEEL = (sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:")
SDIST = (sys.executable, "-m", "pip", "download", "--no-deps", "--no-binary={name}")
NPM = ("npm", "pack", "--ignore-scripts")
DEBIAN = ("apt-get", "download")


@dataclass(frozen=True)
class Package:
    """One pinned release, and the command that downloads it."""

    client: tuple[str, ...]
    name: str
    version: str

    def unpack(self, cache: Path) -> Path:
        """Return the folder of the package's files, downloading it unless `cache` has it."""
        folder = cache / f"{self.name.replace('/', '-')}-{self.version}"
        contents = folder / "contents"
        if contents.exists():
            return contents
        folder.mkdir(parents=True, exist_ok=True)
        pin = {NPM: "@", DEBIAN: "="}.get(self.client, "==")
        command = [word.format(name=self.name) for word in self.client]
        subprocess.run([*command, f"{self.name}{pin}{self.version}"], cwd=folder, check=True)
        (archive,) = (path for path in folder.iterdir() if path.is_file())
        partial = folder / "partial"
        if self.client == DEBIAN:
            subprocess.run(["dpkg-deb", "--extract", archive, partial], check=True)
        elif self.client == WHEEL:
            shutil.unpack_archive(archive, partial, "zip")
        else:
            shutil.unpack_archive(archive, partial, filter="data")
        return partial.rename(contents)


def find(folder: Path, pattern: str) -> Path:
    """Return the one file at any depth under `folder` that matches `pattern`."""
    (path,) = folder.rglob(pattern)
    return path
