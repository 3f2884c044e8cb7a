"""Mazes, built in or the player's own, in the form that the core reads."""

from collections.abc import Sequence
from pathlib import Path

from pico_snake.build.levels.built_in import DESIGNS
from pico_snake.build.levels.picture import Point, read_picture
from pico_snake.errors import UserError
from snake.core.field import Field
from snake.core.ports import Maze

MAX_OWN_MAZES = 8
_NAME_LENGTH = 9


def _maze(name: str, start: Point, walls: set[Point], cols: int, rows: int) -> Maze:
    field = Field(cols, rows)
    cells = sorted(field.at(x, y) for x, y in walls)
    return name, field.at(*start), b"".join(cell.to_bytes(2, "big") for cell in cells)


def built_in(name: str, cols: int, rows: int) -> Maze:
    return _maze(name, (cols // 2, rows // 2), DESIGNS[name](cols, rows), cols, rows)


def own(path: Path, cols: int, rows: int) -> Maze:
    """Named after its file, in the letters that the font has."""
    name = "".join(c if c.isascii() and c.isalnum() else " " for c in path.stem.upper())
    start, walls = read_picture(path, cols, rows)
    return _maze(name.strip()[:_NAME_LENGTH].strip() or "MINE", start, walls, cols, rows)


def for_menu(paths: Sequence[Path], cols: int, rows: int) -> tuple[Maze, ...]:
    if len(paths) > MAX_OWN_MAZES:
        raise UserError(f"{len(paths)} mazes are too many for a Pico: give {MAX_OWN_MAZES} at most")
    yours = (own(path, cols, rows) for path in paths)
    return (*yours, *(built_in(name, cols, rows) for name in DESIGNS))


def choose(name_or_path: str | Path | None, cols: int, rows: int) -> Maze:
    name = str(name_or_path or next(iter(DESIGNS)))
    if name.upper() in DESIGNS:
        return built_in(name.upper(), cols, rows)
    if not Path(name).exists():
        raise UserError(f"{name} is neither a file nor one of {', '.join(DESIGNS).lower()}")
    return own(Path(name), cols, rows)
