"""The firmware modules that are written for one board. Their .pyi files explain each name."""

from collections.abc import Mapping
from dataclasses import asdict

from pico_snake.boards import Board, controllers
from pico_snake.boards.layout import layout_for
from pico_snake.boards.model import ROLES
from pico_snake.build import levels
from pico_snake.build.art.sheet import sheet
from pico_snake.build.extras import Extras


def _module(constants: Mapping[str, object]) -> str:
    return "".join(f"{name.upper()} = {value!r}\n" for name, value in constants.items())


def _wiring(board: Board) -> dict[str, object]:
    display = board.display
    keys = [board.buttons.get(role) for role in ROLES]
    same_names = ("spi", "spi_mode", "baudrate", "sck", "mosi", "dc", "cs", "reset", "backlight")
    return {name: getattr(display, name) for name in (*same_names, "x_offset", "y_offset")} | {
        "monochrome": display.controller == "ssd1306",
        "setup": controllers.setup_commands(display),
        "reset_ms": controllers.reset_wait_ms(display),
        "wake_ms": controllers.wake_wait_ms(display),
        "buzzer": board.buzzer,
        "held_high": board.held_high,
        "held_low": board.held_low,
        "key_pins": tuple(key and key.pin for key in keys),
        "key_labels": tuple(key.label if key else "" for key in keys),
        "four_buttons": "a" not in board.buttons,
        "duel_keys": tuple(map(ROLES.index, board.duel)),
    }


def generated(board: Board, extras: Extras) -> dict[str, str]:
    layout = layout_for(board)
    return {
        "snake/board.py": _module(_wiring(board) | asdict(layout)),
        "snake/art.py": _module(sheet(layout)),
        "snake/levels.py": levels.module(extras.mazes, layout.cols, layout.rows),
    }
