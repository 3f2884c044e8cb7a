"""Describes a board's glass for the panel model. glass.toml explains the keys."""

import tomllib
from pathlib import Path
from typing import Any

from pico_snake.boards import Board, Display, Spi
from pico_snake.boards.controllers import CONTROLLERS

_PLAIN = {
    "column": 0,
    "row": 0,
    "bgr": False,
    "inverted": False,
    "needs_reference": False,
    "address": 0x3C,
}


def described() -> dict[str, dict[str, Any]]:
    """The glass of the built-in boards, by name."""
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def glass_of(board: Board) -> dict[str, Any]:
    """Plain JSON values for `make_panel`."""
    display = board.display
    controller = CONTROLLERS[display.controller]
    lacks_cs = isinstance(display.bus, Spi) and display.bus.cs is None
    known = described().get(board.name) if board.built_in else None
    return {
        "controller": display.controller,
        "model": controller.model,
        "inset": display.inset,
        "memory": [controller.columns, controller.rows],
        "fastest_hz": round(controller.fastest_mhz * 1_000_000),
        "spi_modes": [3] if lacks_cs and controller.needs_mode_3_without_cs else [0, 3],
        **_PLAIN,
        **(known or _implied_by(display)),
    }


def _implied_by(display: Display) -> dict[str, Any]:
    """The glass on which these settings would be right."""
    across, down = CONTROLLERS[display.controller].memory(display.swap_axes)
    if display.monochrome:
        down = display.height  # It scans, and mirrors, only the rows in use.
    x = (display.width, display.x_offset, "left")
    y = (display.height, display.y_offset, "top")
    if display.mirror_x:
        x = (display.width, across - display.width - display.x_offset, "right")
    if display.mirror_y:
        y = (display.height, down - display.height - display.y_offset, "bottom")
    columns, rows = (y, x) if display.swap_axes else (x, y)
    return {
        **dict(zip(("columns", "column", "first_column"), columns, strict=True)),
        **dict(zip(("rows", "row", "first_row"), rows, strict=True)),
        "bgr": display.bgr,
        "inverted": display.invert,
    }
