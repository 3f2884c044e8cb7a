"""Write snake/levels.py, which has only names, and the text file that it loads a level from."""

import json
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from pico_snake.build.levels import for_menus

_MODULE = """\
import json

from snake.core.level import Level

MAZES = {mazes!r}
SOLO_MAZES = {solo_mazes!r}
LEVELS = {levels!r}

# Where each line of levels.txt starts. It holds a Level's arguments, the mazes first.
_STARTS = {starts!r}


def load_maze(place):
    with open(__file__.rsplit(".", 1)[0] + ".txt", "rb") as file:
        file.seek(_STARTS[place])
        name, runs, *rest = json.loads(file.read(_STARTS[place + 1] - _STARTS[place]))
    return Level(name, bytes.fromhex(runs), *rest)


def load_level(place):
    return load_maze(len(MAZES) + place)
"""


def level_files(paths: Sequence[Path], cols: int, rows: int) -> dict[str, str]:
    mazes, levels = for_menus(paths, cols, rows)
    lines = [
        json.dumps(list(vars(level).values()), default=bytes.hex) + "\n" for level in mazes + levels
    ]
    module = _MODULE.format(
        mazes=tuple(maze.name for maze in mazes),
        solo_mazes=tuple(maze.name for maze in mazes if not maze.duel_starts),
        levels=tuple(level.name for level in levels),
        starts=tuple(accumulate(map(len, lines), initial=0)),
    )
    return {"snake/levels.py": module, "snake/levels.txt": "".join(lines)}
