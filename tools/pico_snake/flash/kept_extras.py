"""The mazes, levels and bots on a Pico, which stay through every flash until they are removed."""

import os
import tempfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path, PurePosixPath

from pico_snake.boards import Board
from pico_snake.build.extras import Extras
from pico_snake.build.firmware import sources
from pico_snake.build.package import EXTRAS_FOLDER, extra_path, extras_files
from pico_snake.errors import UserError
from pico_snake.flash import version_1_mazes
from pico_snake.flash.installation import Installation


def merge(installation: Installation, given: Extras, remove: Collection[str]) -> dict[str, bytes]:
    """Device path -> text: what the Pico has, less `remove`, with `given` added or in its place."""
    new = extras_files(given)
    kept = installation.extras()
    kept |= _recovered(installation.version_1_mazes(), kept | new)
    for name in remove:
        if not (found := [path for path in kept if Path(name).name.casefold() in _names(path)]):
            names = ", ".join(PurePosixPath(path).name for path in kept) or "none"
            raise UserError(f"this Pico has no maze, level or bot called {name}; it has {names}")
        kept = {path: text for path, text in kept.items() if path not in found}
    replacements = {path.casefold(): path for path in new}
    kept = {replacements.get(path.casefold(), path): text for path, text in kept.items()}
    if names := [PurePosixPath(path).name for path in kept if path not in new]:
        print(f"Keeping your {', '.join(names)}; --remove NAME takes one off.")
    return kept | new


def _recovered(mazes: list[tuple[str, str]], known: Mapping[str, bytes]) -> dict[str, bytes]:
    """A file for each maze of version 1.0.0: one of `known` if it has that name, or a new one."""
    files: dict[str, bytes] = {}
    for number, (name, picture) in enumerate(mazes, 1):
        unused = (path for path in known if _kind(path) == "mazes" and path not in files)
        path = next((path for path in unused if version_1_mazes.maze_name(path) == name), None)
        path = path or extra_path("mazes", f"{name.lower().replace(' ', '_')}.txt", number, files)
        files[path] = known.get(path, picture.encode())
    return files


@contextmanager
def usable(board: Board, files: Mapping[str, bytes]) -> Iterator[Extras]:
    """Those of `files` that can be built for this board. The rest wait on the Pico for another."""
    with tempfile.TemporaryDirectory() as folder:
        paths: dict[str, Path] = {}
        for number, (path, text) in enumerate(files.items()):
            # A folder each, since names that differ only in case may be one name here.
            paths[path] = Path(folder, str(number), PurePosixPath(path).name)
            paths[path].parent.mkdir()
            paths[path].write_bytes(text)
        if paths and _refusal(board, paths):
            for path, file in list(paths.items()):
                if reason := _refusal(board, {path: file}):
                    print(f"Left out of the game, and kept on the Pico: {reason}")
                    del paths[path]
            if reason := _refusal(board, paths):
                raise UserError(f"{reason}; take one off the Pico with --remove NAME")
        yield _extras(paths)


def _refusal(board: Board, paths: Mapping[str, Path]) -> str:
    try:
        sources(board, _extras(paths))
    except UserError as error:
        reason = str(error)
        for file in paths.values():
            reason = reason.replace(f"{file.parent}{os.sep}", "")
        return reason
    return ""


def _extras(paths: Mapping[str, Path]) -> Extras:
    return Extras(
        *(
            tuple(paths[path] for path in paths if _kind(path) == kind.name)
            for kind in fields(Extras)
        )
    )


def _kind(path: str) -> str:
    return PurePosixPath(path).relative_to(EXTRAS_FOLDER).parts[0]


def _names(path: str) -> tuple[str, str]:
    file = PurePosixPath(path.casefold())
    return file.name, file.stem
