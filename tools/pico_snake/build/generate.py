"""The firmware modules that are written for one board. Their .pyi files explain each name."""

from collections.abc import Mapping
from dataclasses import asdict

from pico_snake.boards import Board
from pico_snake.boards.layout import layout_for
from pico_snake.build import board_constants
from pico_snake.build.art.lettering import icons, lettering
from pico_snake.build.art.sheet import sheet
from pico_snake.build.extras import Extras
from pico_snake.build.levels.generate import level_files


def _module(constants: Mapping[str, object]) -> str:
    return "".join(f"{name.upper()} = {value!r}\n" for name, value in constants.items())


def generated(board: Board, extras: Extras) -> dict[str, str]:
    layout = layout_for(board)
    return {
        "snake/board.py": _module(board_constants.constants(board) | asdict(layout)),
        "snake/lettering.py": _module(lettering(layout.glyph_width, layout.glyph_height)),
        "snake/icons.py": _module(icons()),
        "snake/art.py": _module(sheet(layout.cell)),
    } | level_files(extras.mazes, layout.cols, layout.rows)
