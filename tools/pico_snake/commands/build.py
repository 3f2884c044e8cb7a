"""Build the game for a board into a folder.

The folder then holds exactly the files that go on the Pico, with main.py at its root. An earlier
build there is replaced; a folder with any other file, or an edited one, is left as it is.
"""

import argparse
import shutil
from collections.abc import Mapping
from pathlib import Path

from pico_snake.build import version_1
from pico_snake.build.record import MAIN, PACKAGE, RECORD_FILE, Record, sha256
from pico_snake.commands import DEFAULT_BOARD, add_board_option, add_extras_options, extras_of
from pico_snake.commands._flash_options import add_source_option
from pico_snake.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_option(parser, DEFAULT_BOARD)
    add_extras_options(parser)
    add_source_option(parser)
    parser.add_argument(
        "--out",
        metavar="DIR",
        type=Path,
        default=Path("build/device"),
        help="a new or empty folder, or an earlier build (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> None:
    from pico_snake import boards
    from pico_snake.build.package import package

    board = boards.load(arguments.board)
    files = package(board, arguments.board, extras_of(arguments), source=arguments.source)
    folder: Path = arguments.out
    _check_nothing_is_lost(folder, files)
    (folder / MAIN).unlink(missing_ok=True)
    if (folder / PACKAGE).exists():
        shutil.rmtree(folder / PACKAGE)
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)
    print(f"{len(files)} files for {board.name} in {folder}")


def _check_nothing_is_lost(folder: Path, files: Mapping[str, bytes]) -> None:
    record_file = folder / RECORD_FILE
    record = Record.decode(record_file.read_bytes()) if record_file.is_file() else None
    listed = record.digests if record else {}

    def is_ours(path: Path, name: str) -> bool:
        if not (name in files or name in listed or version_1.could_be_ours(name)):
            return False
        data = path.read_bytes()
        if record and (name == RECORD_FILE or record.owns(name, sha256(data))):
            return True
        return data == files.get(name) or version_1.is_ours(name, data)

    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if path.is_symlink() or not (path.is_dir() or is_ours(path, name)):
            cause = "was edited" if name in listed else "is not from an earlier build"
            raise UserError(f"{path} {cause}: move it away, or give --out an empty folder")
