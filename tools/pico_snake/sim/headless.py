"""Games with no screen, steered by a list of moves or by pilots."""

from collections.abc import Iterable

from snake.core.game import HIT_RIVAL, HIT_SELF, HIT_WALL, PLAYING, WON, Game
from snake.core.pilot import pilot_for, rival_for
from snake.core.ports import Pilot

_MIDDLE_RIVAL = 1
_OUTCOMES = {PLAYING: "playing", HIT_WALL: "wall", HIT_SELF: "self", HIT_RIVAL: "rival", WON: "won"}


def _opponents(game: Game) -> list[Pilot]:
    return [rival_for(game, _MIDDLE_RIVAL)] if game.mode.players == 2 else []


def _step(game: Game, pilots: Iterable[Pilot]) -> None:
    for pilot in pilots:
        pilot.steer()
    game.step()


def play_out(game: Game, *pilots: Pilot) -> Game:
    while game.outcome == PLAYING:
        _step(game, pilots)
    return game


def play_autopilot(game: Game) -> Game:
    return play_out(game, pilot_for(game), *_opponents(game))


def play_moves(game: Game, directions: Iterable[int]) -> Game:
    """One move a direction, until they or the game end. A reverse goes straight on."""
    opponents = _opponents(game)
    for direction in directions:
        if game.outcome != PLAYING:
            break
        game.snake.turn(direction)
        _step(game, opponents)
    return game


def summary(game: Game) -> dict[str, object]:
    """How things stand for the first snake, which has won if only its rival crashed."""
    field, snake = game.field, game.snake
    return {
        "moves": game.moves,
        "length": snake.length,
        "score": snake.score,
        "head": [field.x(snake.head), field.y(snake.head)],
        "food": [field.x(game.food), field.y(game.food)],
        "outcome": _OUTCOMES[game.outcome and (snake.fate or WON)],
    }
