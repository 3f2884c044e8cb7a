"""Which of the mazes, levels and bots that a Pico keeps can be built for its present board."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path, PurePosixPath

from pico_snake.boards import Board
from pico_snake.build.extras import Extras
from pico_snake.build.firmware import sources
from pico_snake.build.package import extra_kind
from pico_snake.errors import UserError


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
            tuple(paths[path] for path in paths if extra_kind(path) == kind.name)
            for kind in fields(Extras)
        )
    )
