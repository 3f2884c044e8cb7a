"""Setting up games on the core alone, and simple ways to steer in them."""

from pico_snake.build import levels
from snake.core.field import EMPTY, FOOD, WALL
from snake.core.game import Game
from snake.core.modes import ADVENTURE, MODES

MODE_NAMED = {mode.name: mode for mode in MODES}
MODE_NAMES = list(MODE_NAMED)
LEVEL_NUMBERS = [int(level) for level in levels.LEVEL_IDS if level.isdigit()]  # not the secret ones


def new_game(mode, cols, rows, seed, maze=None):
    """If the mode has a maze, it is the one named, or else the first."""
    level = levels.choose_maze(maze, cols, rows) if mode.has_maze else None
    return Game(mode, cols, rows, seed, level)


def level_game(number_or_path, grid=(16, 8), seed=0):
    return Game(ADVENTURE, *grid, seed, levels.choose_level(number_or_path, *grid))


def move_food(game, cell):
    game.field.cells[game.food] = EMPTY
    game.food = cell
    game.field.cells[cell] = FOOD


def way_to_food(game, snake):
    """The safe direction that ends nearest the food, or None if there is none."""
    field = game.field

    def distance(way):
        beside = snake.head + field.offsets[way]
        cell = beside if field.cells[beside] < WALL else game.destination(snake.head, way)
        return field.distance(cell, game.food)

    safe = [way for way in range(4) if field.cells[game.destination(snake.head, way)] < WALL]
    return min(safe, key=distance, default=None)


def wander(game, snake, dice):
    """A safe direction if there is one: onto anything to pick up, or mostly towards the food."""
    field = game.field

    def dislike(way):
        cell = game.destination(snake.head, way)
        tile = field.cells[cell]
        return tile >= WALL, not tile, field.distance(cell, game.food) + 3 * dice.random()

    return min(range(4), key=dislike)
