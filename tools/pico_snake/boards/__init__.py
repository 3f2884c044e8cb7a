"""Board files: one TOML file says how a handheld is wired. docs/boards.md lists the keys."""

import re
import tomllib
from typing import Any

from pico_snake import paths
from pico_snake.boards.advice import toml_remedy, unsupported
from pico_snake.boards.model import DIRECTIONS, ROLES, Board, Button, Display, I2c, Spi
from pico_snake.boards.reader import read
from pico_snake.boards.screen import check_screen
from pico_snake.boards.table import BoardError, shown, suggestion
from pico_snake.boards.wiring import check_wiring
from pico_snake.build import text_file
from pico_snake.errors import UserError

__all__ = ["DIRECTIONS", "ROLES", "Board", "Button", "Display", "I2c", "Spi", "load", "names"]

MAX_BYTES = 8 * 1024


def names() -> list[str]:
    return sorted(path.stem for path in paths.BOARDS.glob("*.toml"))


def load(name_or_path: str) -> Board:
    """A built-in board by its name, or the user's own by its path."""
    return load_with_values(name_or_path)[0]


def load_with_values(name_or_path: str) -> tuple[Board, dict[str, Any]]:
    """With the tables of its file, as they are written there."""
    name = name_or_path.strip().lower()
    built_in = name in names()
    path = paths.BOARDS / f"{name}.toml" if built_in else paths.typed(name_or_path)
    if not built_in and not path.is_file():
        if name.endswith(".toml") or len(path.parts) > 1:
            raise UserError(f"{path}: no such board file; check the path")
        advice = unsupported(name) or suggestion(name, names())
        raise UserError(f"unknown board {shown(name_or_path)}; {advice}")
    text = text_file.read_at_most(path, MAX_BYTES, "a board file")
    try:
        values = _parse(text)
        return checked(path.stem, values, built_in), values
    except BoardError as error:
        raise UserError(f"{path}: {error}") from None
    except (ValueError, RecursionError):
        raise UserError(f"{path}: a value is too long or too deeply nested; remove it") from None


def checked(name: str, values: dict[str, Any], built_in: bool = False) -> Board:
    """The board that these tables describe. Raises BoardError."""
    board = read(name, values, built_in)
    check_screen(board.display)
    check_wiring(board)
    return board


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))  # As pasted from a web page.
    except tomllib.TOMLDecodeError as error:
        # Before Python 3.14 only the message holds the line, and not at the end of the text.
        found = re.search(r"\(at line (\d+), column \d+\)$", str(error))
        lines = text.split("\n")
        number = int(found[1]) if found else len(lines)
        line = lines[number - 1].strip()
        raise BoardError(f"line {number}, {shown(line)}", toml_remedy(line)) from None
