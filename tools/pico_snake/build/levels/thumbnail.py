"""The small picture of a maze or a level that the menus show."""

from functools import cache

import numpy as np

from pico_snake.build.art.pictures import CLEAR, pack
from snake.core.field import DOOR, EMPTY, GATE, KEY, KIND, PATROL, TUNNEL, VARIANT, WALL
from snake.core.snake import START_LENGTH
from snake.ui.draw import palette

_SLOTS = {EMPTY: CLEAR, WALL: palette.WALL, GATE: palette.WOOD, PATROL: palette.HAZARD}


def _slot_of(tile: int) -> int:
    if tile & KIND in (KEY, DOOR, TUNNEL):
        return palette.PAIR_1 + (tile & VARIANT)
    return _SLOTS.get(tile & KIND, palette.GEM)


@cache
def thumbnail(runs: bytes, start: int, cols: int) -> bytes:
    """A sprite with a pixel for each cell, from a Level's `runs` and `start`."""
    slots = np.array([_slot_of(tile) for tile in runs[1::3]], np.int8)
    picture = slots.repeat(list(runs[::3])).reshape(-1, cols)
    y, x = divmod(start, cols + 2)  # counting the edge
    picture[y - 1, x - START_LENGTH : x] = palette.SNAKE
    return pack(picture)
