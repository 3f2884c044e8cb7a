"""What the computer players share: a budget of three slices of work a move, and their tables."""

from array import array

from snake.core.compat import const, micropython, ptr8, ptr16
from snake.core.field import BODY, WALL, Field
from snake.core.game import Game

SLICES = const(3)  # a move at top speed lasts three frames
NEVER = const(0xFFFF)  # in a timetable


class Pilot:
    """Made for one game and one of its snakes."""

    failure: "tuple[str, ...] | None" = None  # why a bot resigned, as lines for the screen

    def __init__(self, game: Game, player: int = 0) -> None:
        self.game = game
        self.snake = game.snakes[player]
        self.choice = 0  # the direction to take, settled by the last slice
        self._move = -1
        self._done = 0

    def work(self, part: int) -> None:
        """Do this move's slice 0, 1 or 2."""

    def think(self, spare_frames: int = 0) -> None:
        """Work on the coming move, but leave a slice for each spare frame that comes before it."""
        game = self.game
        if self._move != game.moves:
            self._move = game.moves
            self._done = 0
        while self._done + spare_frames < SLICES and not game.outcome:
            self.work(self._done)
            self._done += 1

    def steer(self) -> None:
        """Queue the turn, if any, for the coming move. Call it before each `Game.step`."""
        self.think()
        self.snake.drop_turns()  # a restored game may hold a turn made before it was saved
        self.snake.turn(self.choice)


def table(count: int) -> "array[int]":
    """Of 0, 1, 2 and so on. Made from bytes, it would need twice the memory for a moment."""
    return array("H", range(count))


def landings(field: Field, wraps: bool) -> "array[int]":
    """For each cell, where a move onto it ends: there, or across the field from a wrapping edge."""
    lands = table(len(field.cells))
    if wraps:
        for way in range(4):
            for along in range(field.rows if way & 1 else field.cols):
                x = (along, field.cols, along, -1)[way]
                y = (-1, along, field.rows, along)[way]
                lands[field.at(x, y)] = field.wrapped(field.at(x, y), way)
    return lands


# A timetable, `opens`, holds for every cell the first move on which the head may enter it.


@micropython.viper
def clear(opens: ptr16, cells: ptr8, size: int):  # noqa: ANN201
    wall = int(WALL)
    body = int(BODY)
    for cell in range(size):
        opens[cell] = NEVER if wall <= cells[cell] < body else 0


@micropython.viper
def book(opens: ptr16, ring: ptr16, size: int, slot: int, count: int, move: int):  # noqa: ANN201
    """The ring's cell at `slot` opens on `move`, and each of the others a move after the last."""
    for _ in range(count):
        opens[ring[slot]] = move if move > 0 else 0
        move += 1
        slot = slot + 1 if slot + 1 < size else 0
