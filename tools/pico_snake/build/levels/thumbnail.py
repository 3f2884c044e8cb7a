"""The small picture of a maze or a level that the menus show."""

import numpy as np

from pico_snake.build.art.pictures import CLEAR, pack
from snake.core.field import DOOR, EMPTY, GATE, KEY, KIND, PATROL, TUNNEL, VARIANT, WALL, Field
from snake.core.level import Level
from snake.core.snake import START_LENGTH
from snake.ui.draw import palette

_SLOTS = {EMPTY: CLEAR, WALL: palette.WALL, GATE: palette.WOOD, PATROL: palette.HAZARD}


def _slot_of(tile: int) -> int:
    if tile & KIND in (KEY, DOOR, TUNNEL):
        return palette.PAIR_1 + (tile & VARIANT)
    return _SLOTS.get(tile & KIND, palette.GEM)


def thumbnail(level: Level, cols: int, rows: int) -> bytes:
    """A sprite with a pixel for each cell."""
    field = Field(cols, rows)
    level.lay_out(field)
    slots = np.array([_slot_of(tile) for tile in field.cells], np.int8)
    slots[level.start + 1 - START_LENGTH : level.start + 1] = palette.SNAKE
    return pack(slots.reshape(-1, field.stride)[1:-1, 1:-1])  # without the edge
