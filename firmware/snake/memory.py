"""What is loaded and when, decided once from the memory that is really free.

Loaded code is heap. With memory to spare, every page is loaded behind the title and kept. Without,
only what a game needs is kept, and the rest is let go at each change of screen.
"""

import gc
import sys

from snake.board import CELL, COLS, ROWS, WIDTH
from snake.core.compat import const

_AMPLE_BYTES = const(208_000)  # a Pico has more, and a Pico W less
# Measured: the code, the tables of a computer player, a strip and the art, and room to compile.
_LEAST_BYTES = 130_000 + 30 * COLS * ROWS + 24 * WIDTH + 20 * CELL * CELL
_COMPILING_BYTES = const(6000)
_COLLECT_EVERY_BYTES = const(24_000)

# Each comes after those that it imports, as deep imports of source run out of stack.
_GAME = """
    core.scan core.lfsr core.chance core.events core.snake core.game core.match art
    ui.draw.painter ui.draw.ends ui.draw.field_view ui.draw.score_bar
    ui.screens.arena ui.screens.steering ui.screens.play ui.screens.ready
"""
# A page that is not named here is loaded when it is first opened.
_PAGES = """
    core.saves.paused core.saves.results core.saves.listing
    ui.screens.pause ui.screens.last_moment ui.screens.game_over
    ui.screens.adventure ui.screens.level_over ui.screens.records ui.screens.options
    ui.screens.self_test ui.screens.custom ui.screens.give_up ui.screens.watch
"""

gc.collect()
_FREE = gc.mem_free()
IS_SHORT = _FREE < _AMPLE_BYTES

_kept = {"snake." + name for name in _GAME.split()}
_to_load = (_GAME if IS_SHORT else _GAME + _PAGES).split()


def start() -> None:
    """If there is too little, it is better to say so now than in the middle of a game."""
    missing = _LEAST_BYTES + _COMPILING_BYTES * __file__.endswith(".py") - _FREE
    if missing > 0:
        raise MemoryError(f"free {missing // 1024 + 1} KB more")
    # Unless garbage goes early, what outlives it breaks the free memory into crumbs.
    gc.threshold(_COLLECT_EVERY_BYTES if IS_SHORT or _to_load else -1)


def keep_what_is_loaded() -> None:
    _kept.update(sys.modules)


def load_more() -> bool:
    """Import one more file. False if there are none left."""
    if not _to_load:
        return False
    __import__("snake." + _to_load.pop(0))
    if not (_to_load or IS_SHORT):
        gc.threshold(-1)
    return True


def load_game() -> None:
    while _to_load and "snake." + _to_load[0] in _kept:
        load_more()


def release() -> None:
    """Forget modules, which go once nothing uses them. Computer players always do."""
    for name in set(sys.modules) - _kept:
        if name.startswith("snake." if IS_SHORT else "snake.core.pilots"):
            del sys.modules[name]
            package, _, attribute = name.rpartition(".")
            if package in sys.modules:
                delattr(sys.modules[package], attribute)
    if IS_SHORT:
        gc.collect()
