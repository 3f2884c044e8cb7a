"""Compile the firmware for a board into a folder.

The folder then holds exactly the files that go on the Pico, with main.py at its root.
"""

import argparse
import shutil
from pathlib import Path

from pico_snake.commands import DEFAULT_BOARD, add_board_option, add_extras_options, extras_of
from pico_snake.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_option(parser, DEFAULT_BOARD)
    add_extras_options(parser)
    parser.add_argument(
        "--out",
        metavar="DIR",
        type=Path,
        default=Path("build/device"),
        help="a new or empty folder, or an earlier build (default: %(default)s)",
    )


def _is_ours(path: Path, folder: Path, main: bytes) -> bool:
    if path == folder / "main.py":
        return path.read_bytes().splitlines()[:1] == main.splitlines()[:1]
    return path.is_relative_to(folder / "snake") and path.suffix == ".mpy"


def run(arguments: argparse.Namespace) -> None:
    from pico_snake import boards
    from pico_snake.build.firmware import compiled

    board = boards.load(arguments.board)
    files = compiled(board, extras_of(arguments))
    folder: Path = arguments.out
    for path in folder.rglob("*"):
        if path.is_file() and not _is_ours(path, folder, files["main.py"]):
            raise UserError(f"{path} is not from an earlier build: give --out an empty folder")
    if (folder / "snake").exists():
        shutil.rmtree(folder / "snake")
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)
    print(f"{len(files)} files for {board.name} in {folder}")
