"""How hard a level is: its par beside the solver's moves, and how often a model person wins it."""

from collections.abc import Iterable
from typing import NamedTuple

from pico_snake import boards
from pico_snake.boards.layout import layout_for
from pico_snake.headless import person
from pico_snake.headless.solver import winning_moves
from snake.core.game import WON, Game
from snake.core.level import Level
from snake.core.modes import ADVENTURE

# Par as a multiple of the solver's moves.
LEAST_SLACK, USUAL_SLACK, MOST_SLACK = 1.15, 1.3, 1.5

Grid = tuple[int, int]


class Rating(NamedTuple):
    par: int
    moves: int  # the solver's, or 0 if it finds no way to win
    wins: float  # the share of the model person's attempts

    @property
    def par_is_fair(self) -> bool:
        return LEAST_SLACK * self.moves <= self.par <= MOST_SLACK * self.moves


def grids_of(board_names: Iterable[str]) -> list[Grid]:
    layouts = (layout_for(boards.load(name)) for name in board_names)
    return sorted({(layout.cols, layout.rows) for layout in layouts})


def share_won(level: Level, grid: Grid, attempts: int) -> float:
    return sum(game.outcome == WON for game in person.attempts(level, *grid, attempts)) / attempts


def rate(level: Level, grid: Grid, attempts: int) -> Rating:
    moves = winning_moves(Game(ADVENTURE, *grid, 0, level))
    return Rating(level.par, len(moves), share_won(level, grid, attempts))


def par_line(solved_in: dict[Grid, int]) -> str:
    """A level file's setting, from the solver's moves on each grid."""
    pars = ((*grid, 5 * round(moves * USUAL_SLACK / 5)) for grid, moves in solved_in.items())
    return "par: " + " ".join(f"{cols}x{rows}={max(5, par)}" for cols, rows, par in pars)
