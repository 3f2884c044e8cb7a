"""Zip files on this computer, which hold what could not stay where it was on a Pico."""

import time
import zipfile
from collections.abc import Mapping
from pathlib import Path

from pico_snake import paths


def path_of(name: str) -> Path:
    return paths.data_folder() / "rescued" / f"{name}.zip"


def new_path(name: str) -> Path:
    """One that starts with the time, and that no archive has."""
    name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{name}"
    while path_of(name).exists():
        name += "+"
    return path_of(name)


def save(archive: Path, files: Mapping[str, bytes]) -> Path:
    archive.parent.mkdir(parents=True, exist_ok=True)
    draft = archive.with_suffix(".tmp")
    with zipfile.ZipFile(draft, "w") as saved:
        for path, data in files.items():
            saved.writestr(path, data)
    return draft.replace(archive)


def load(archive: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(archive) as saved:
        return {path: saved.read(path) for path in saved.namelist()}
