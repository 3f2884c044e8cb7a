"""What a bot sees: the `game` of its `steer(game)`. docs/bots.md describes it."""

from snake.core.field import EXIT, NOWHERE, WALL, Field
from snake.core.game import Game
from snake.core.scan import find

COMPASS = ("N", "E", "S", "W")  # by direction


def _place(field: Field, cell: int) -> "tuple[int, int] | None":
    return (field.x(cell), field.y(cell)) if cell else None


class SnakeView:
    def __init__(self, game: Game, player: int) -> None:
        self._game = game
        self._field = game.field
        self._snake = game.snakes[player]
        self._body = ()
        self._body_move = -1

    @property
    def head(self) -> "tuple[int, int] | None":
        return _place(self._field, self._snake.head)

    @property
    def heading(self) -> str:
        return COMPASS[self._snake.heading]

    @property
    def body(self) -> "tuple[tuple[int, int] | None, ...]":
        """Head first. Made once a move, as a bot may well ask for it inside a loop."""
        if self._body_move != self._game.moves:
            self._body = tuple(_place(self._field, cell) for cell in reversed(self._snake.body()))
            self._body_move = self._game.moves
        return self._body

    @property
    def score(self) -> int:
        return self._snake.score


class GameView(SnakeView):
    def __init__(self, game: Game, player: int) -> None:
        super().__init__(game, player)
        self._rival = SnakeView(game, 1 - player) if game.rival else None

    @property
    def cols(self) -> int:
        return self._field.cols

    @property
    def rows(self) -> int:
        return self._field.rows

    @property
    def wraps(self) -> bool:
        return self._game.wraps

    @property
    def rival(self) -> "SnakeView | None":
        return self._rival

    @property
    def food(self) -> "tuple[int, int] | None":
        """Once a level's gate has opened, that."""
        cells = self._field.cells
        return _place(self._field, self._game.food or find(cells, len(cells), EXIT, NOWHERE))

    @property
    def twin(self) -> "tuple[int, int] | None":
        return _place(self._field, self._game.twin)

    @property
    def bonus(self) -> "tuple[int, int] | None":
        return _place(self._field, self._game.bonus)

    def is_free(self, x: int, y: int) -> bool:
        field = self._field
        if self._game.wraps:
            x %= field.cols
            y %= field.rows
        return 0 <= x < field.cols and 0 <= y < field.rows and field.cells[field.at(x, y)] < WALL
