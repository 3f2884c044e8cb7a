"""Everything that goes on a Pico: the firmware, the text of the user's extras, and the record."""

from collections.abc import Collection
from dataclasses import asdict
from itertools import chain, count
from pathlib import PurePosixPath

from pico_snake import paths
from pico_snake.boards import Board
from pico_snake.build import compiler
from pico_snake.build.extras import Extras
from pico_snake.build.firmware import compiled, sources
from pico_snake.build.record import PACKAGE, RECORD_FILE, Record

# The game never reads these. A later flash builds them in again, perhaps for another grid.
EXTRAS_FOLDER = f"{PACKAGE}/extras"


def must_be_source(*, asked: bool) -> bool:
    if asked or compiler.has_mpy_cross():
        return asked
    print("This computer has no mpy-cross, so the game goes as source, which starts more slowly.")
    return True


def firmware(
    board: Board, extras: Extras, *, source: bool, arch: str | None = "armv6m"
) -> dict[str, bytes]:
    if source:
        return {path: text.encode() for path, text in sources(board, extras).items()}
    return compiled(board, extras, arch)


def extra_path(kind: str, name: str, taken: Collection[str]) -> str:
    """The game names it after its file, so a second of that name gets a folder and no new name."""
    taken = {path.casefold() for path in taken}
    folders = chain([""], (f"{number}/" for number in count(2)))
    places = (f"{EXTRAS_FOLDER}/{kind}/{folder}{name}" for folder in folders)
    return next(path for path in places if path.casefold() not in taken)


def extra_kind(path: str) -> str:
    return PurePosixPath(path).relative_to(EXTRAS_FOLDER).parts[0]


def extras_files(extras: Extras) -> dict[str, bytes]:
    """As snake/extras/mazes/yard.txt, in the order given."""
    files: dict[str, bytes] = {}
    for kind, given in asdict(extras).items():
        for path in given:
            files[extra_path(kind, path.name, files)] = path.read_bytes()
    return files


def name_to_record(board: Board, given: str) -> str:
    """What finds the board again from any folder."""
    return board.name if board.built_in else str(paths.typed(given).resolve())


def package(board: Board, given_name: str, extras: Extras, *, source: bool) -> dict[str, bytes]:
    """Device path -> contents, for a Pico that has nothing yet."""
    files = firmware(board, extras, source=must_be_source(asked=source)) | extras_files(extras)
    return with_record(Record(name_to_record(board, given_name), source), files)


def with_record(options: Record, files: dict[str, bytes]) -> dict[str, bytes]:
    return {RECORD_FILE: options.listing(files).encode()} | files
