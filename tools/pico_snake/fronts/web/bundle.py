"""What MicroPython for WebAssembly needs in order to be a virtual board."""

import dataclasses
from typing import Any

from pico_snake import paths
from pico_snake.boards import Board
from pico_snake.build.extras import NO_EXTRAS, Extras
from pico_snake.build.firmware import compiled
from pico_snake.panels.glass import glass_of

INTERPRETER = paths.NODE_MODULES / "@micropython" / "micropython-webassembly-pyscript"

_PORTABLE_MODULES = (
    "sim/buses",
    "sim/circuit",
    "sim/clock",
    "sim/files",
    "sim/machine",
    "sim/modules",
    "sim/stepping",
    "panels/__init__",
    "panels/base",
    "panels/colour",
    "panels/paged",
    "panels/oled",
    "sim/wasm_board",
    "sim/wasm_watchdog",
    "fronts/keyboard",
    "fronts/session",
    "fronts/shared_saves",
    "fronts/web/page",
)


def files(board: Board, extras: Extras = NO_EXTRAS) -> dict[str, bytes]:
    """The firmware and the virtual board, by import path.

    MicroPython needs no __init__.py, and ours are for CPython.
    """
    virtual_board = {
        f"pico_snake/{name}.py": (paths.PACKAGE / f"{name}.py").read_bytes()
        for name in (*_PORTABLE_MODULES, f"panels/{glass_of(board)['model']}")
    }
    return virtual_board | compiled(board, extras, arch=None)


def describe(board: Board) -> dict[str, Any]:
    """The board in a form that can travel as JSON, for `sim.wasm_board.install`."""
    return {"wiring": dataclasses.asdict(board), "glass": glass_of(board)}
