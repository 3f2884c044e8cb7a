"""Finding a class's bots among its files. Nothing is passed over without a word."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pico_snake.build import bots
from pico_snake.errors import UserError

_MOST_BOTS = 100
_MOST_FILES = 2000
_MOST_NAMED = 40
_ENDINGS = (".py", ".py.txt")  # Notepad adds the .txt, and Explorer hides it
_LITTER = {"__pycache__", "__macosx", "thumbs.db", "desktop.ini"}


class Entry(NamedTuple):
    path: str
    name: str  # for pages, such as "amy" for class/amy.py and "bob/bot" for class/bob/bot.py
    source: str


def _is_litter(path: Path) -> bool:
    if path.name.startswith(".") or path.name.lower() in _LITTER:
        return True
    return os.path.exists(path / "pyvenv.cfg")  # noqa: PTH110 - pathlib's raises if it is locked


def _contents(folder: Path) -> Iterator[Path]:
    """Its files at any depth, and the folders that have nothing in them."""
    paths = [path for path in sorted(folder.iterdir()) if not _is_litter(path)]
    if not paths:
        yield folder
    for path in paths:
        if path.is_dir() and not path.is_symlink():
            yield from _contents(path)
        else:
            yield path


def _is_bot(path: Path) -> bool:
    return path.name.lower().endswith(_ENDINGS) and not path.is_dir()


def _search(path: Path, notes: list[str]) -> list[Path]:
    found = [path] if path.exists() else []
    if path.is_dir():
        contents = list(islice(_contents(path), _MOST_FILES + 1))
        if len(contents) > _MOST_FILES:
            raise UserError(f"{path}: over {_MOST_FILES} files; give a folder of bots alone")
        found = list(filter(_is_bot, contents))
        if others := [str(other.relative_to(path)) for other in contents if not _is_bot(other)]:
            more = f" and {len(others) - _MOST_NAMED} more" * (len(others) > _MOST_NAMED)
            notes.append(
                f"{path}: not .py files: {', '.join(others[:_MOST_NAMED])}{more} (left out)"
            )
    if not found:
        raise UserError(f"{path}: no bot there; give .py files, or a folder that holds some")
    return found


def _name(file: Path, given: Path) -> str:
    name = file.name if file == given else file.relative_to(given).as_posix()
    return re.sub(r"(?i)\.py(\.txt)?$", "", name)


def read(paths: Sequence[Path]) -> tuple[list[Entry], list[str]]:
    """The bots, and lines that say what was left out."""
    notes: list[str] = []
    files: dict[Path, tuple[Path, str]] = {}
    for path in paths:
        for file in _search(path, notes):
            files.setdefault(file.resolve(), (file, _name(file, path)))
    if len(files) > _MOST_BOTS:
        raise UserError(f"{len(files)} bots are too many for a tournament: {_MOST_BOTS} at most")
    entries, names = [], [name for _, name in files.values()]
    for file, name in files.values():
        try:
            own_name = name if names.count(name) == 1 else str(file)
            entries.append(Entry(str(file), own_name, bots.read(file)))
        except (UserError, OSError) as error:
            notes.append(f"{error} (left out)")
    return entries, notes
