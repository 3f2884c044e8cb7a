"""A saved game with a snake of any length."""

from itertools import pairwise

from pico_snake import boards
from pico_snake.boards.layout import layout_for
from snake.core.field import FOOD, Field
from snake.core.game import Game
from snake.core.match import Match
from snake.core.modes import CLASSIC
from snake.core.snake import START_LENGTH
from support.samples import files_with


def coiled_game(board, length, speed):
    """It winds to and fro from the bottom left corner, towards food in the very last cell."""
    layout = layout_for(boards.load(board))
    cols, rows = layout.cols, layout.rows
    game = Game(CLASSIC, cols, rows)
    field, snake = game.field, game.snake
    field.cells[:] = Field(cols, rows).cells
    path = [
        field.at(cols - 1 - x if y % 2 else x, rows - 1 - y)
        for y in range(rows)
        for x in range(cols)
    ]
    ways_in = [field.offsets.index(b - a) for a, b in pairwise([path[0] - 1, *path[:length]])]
    for at, (way_in, way_out) in enumerate(pairwise([*ways_in, ways_in[-1]])):
        field.cells[path[at]] = snake.tile | way_in << 2 | way_out
    snake.lay(path[:length])
    game.food = path[-1]
    field.cells[game.food] = FOOD
    game.moves = game.eaten = snake.score = length - START_LENGTH
    return files_with(Match(game, speed))
