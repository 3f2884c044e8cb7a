"""What stays loaded, decided once from the memory that is really free.

Loaded code is heap. The rules, the drawing and the menus' parts are always kept, and so are as many
screens as there is room for. Any other module is imported when it is needed, and let go at the next
change of screen.
"""

import gc
import sys

from snake.board import CELL, COLS, ROWS, WIDTH
from snake.core.compat import const

# These load behind the title. Each comes after those that it imports, as deep imports of
# source run out of stack. The pages that are most worth keeping come first.
_GAME = """
    icons ui.screens.keys ui.screens.page ui.screens.items ui.screens.menu
    core.scan core.lfsr core.chance core.events core.snake core.game core.match art
    ui.draw.painter ui.draw.ends ui.draw.field_view ui.draw.score_bar ui.screens.arena
"""
_PAGES = """
    ui.screens.steering ui.screens.play ui.screens.ready
    ui.draw.banners ui.screens.title ui.screens.worlds ui.screens.adventure ui.screens.result
    core.saves.files core.saves.paused ui.screens.pause ui.draw.ending ui.screens.last_moment
    core.saves.results ui.screens.game_over ui.screens.level_over ui.screens.watch
    core.saves.listing ui.screens.records ui.screens.options ui.screens.give_up
    ui.screens.initials ui.screens.custom ui.screens.self_test ui.screens.demo
"""

# Measured: the code, the autopilot's tables, the strip and the art; and then room to compile.
_LEAST = 127_000 + 30 * COLS * ROWS + 26 * WIDTH + 20 * CELL * CELL
_LEAST += 6000 if __file__.endswith(".py") else 0
_MARGIN = const(15_000)  # that the pages leave: for bots, makers' code and what is not collected
_BYTES_A_PAGE = const(1800)

gc.collect()
_spare = gc.mem_free() - _LEAST
IS_SHORT = _spare < 55_000
_game, _pages = _GAME.split(), _PAGES.split()[: max(0, _spare - _MARGIN) // _BYTES_A_PAGE]
_kept: set[str] = set()


def start() -> None:
    """If there is too little, it is better to say so now than in the middle of a game."""
    if _spare < 0:
        raise MemoryError(f"free {1 - _spare // 1024} KB more")
    # Unless garbage goes early, what outlives it breaks the free memory into crumbs.
    gc.threshold(3000 + _spare // 2 if IS_SHORT or _game or _pages else -1)


def keep_what_is_loaded() -> None:
    _kept.update(sys.modules)


def load_more() -> None:
    """Import one more file, if any is left that is not loaded already."""
    loaded = len(sys.modules)
    while (_game or _pages) and len(sys.modules) == loaded:
        name = "snake." + (_game or _pages).pop(0)
        __import__(name)
        _kept.add(sys.modules[name].__name__)  # the interpreter's own copy of the text
        start()


def load_game() -> None:
    while _game:
        load_more()


def release() -> None:
    """Forget the modules that are not kept. They go once nothing uses them."""
    if len(sys.modules) > len(_kept):
        for name in set(sys.modules) - _kept:
            package, _, attribute = name.rpartition(".")
            if package.startswith("snake"):
                del sys.modules[name]
                if package in sys.modules:
                    delattr(sys.modules[package], attribute)
