"""A level's floor as the computer's players see it, with no snake or patrol in the way."""

import re

from snake.core.field import EXIT, PATROL, WALL
from snake.core.game import Game

Floor = dict[int, list[int]]  # where a move leads from each cell, by direction, solid or not


def floor_of(game: Game) -> Floor:
    """It holds until a door or the gate opens."""
    return {
        cell: [game.destination(cell, way) for way in range(4)]
        for cell, tile in enumerate(game.field.cells)
        if not WALL <= tile < PATROL
    }


def food_or_gate(game: Game) -> list[int]:
    if game.eaten < game.goal:
        return [game.food] if game.food else []
    return [found.start() for found in re.finditer(re.escape(bytes([EXIT])), game.field.cells)]
