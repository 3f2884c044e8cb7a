"""Games with no screen, steered by a list of moves, by pilots or by bots."""

import sys
import traceback
from collections.abc import Iterable
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType

from pico_snake.build import bots, compiler
from pico_snake.headless.solver import Solver
from pico_snake.sim.watchdog import Watchdog
from snake.core import game as outcomes
from snake.core.game import PLAYING, WON, Game
from snake.core.level import FINISH_MEDAL, GEM_MEDAL, PAR_MEDAL
from snake.core.pilots import pilot_for, rival_for
from snake.core.pilots.bot import BotPilot
from snake.core.pilots.pilot import Pilot
from snake.core.pilots.view import GameView

_MIDDLE_RIVAL = 1
_OUTCOMES = {
    PLAYING: "playing",
    outcomes.HIT_WALL: "wall",
    outcomes.HIT_SELF: "self",
    outcomes.HIT_RIVAL: "rival",
    outcomes.HIT_PATROL: "patrol",
    outcomes.RESIGNED: "resigned",
    WON: "won",
}
_MEDALS = {"finish": FINISH_MEDAL, "gem": GEM_MEDAL, "par": PAR_MEDAL}
_watchdog = Watchdog()


class FileBot(BotPilot):
    """A bot straight from its file. `complaint` is its failure in one line, or empty."""

    def __init__(self, game: Game, player: int, path: Path, source: str) -> None:
        self.complaint = ""
        self._path = path
        self._source = source
        super().__init__(game, player, path.name, _watchdog)

    def file_of(self, name: str) -> str:
        return bots.file_name(self._path)

    def load(self) -> object:
        module = ModuleType(self.file)
        exec(compiler.for_cpython(f"snake/bots/{self.file}", self._source), vars(module))
        return module

    def traceback(self, error: BaseException) -> str:
        return "".join(traceback.format_tb(error.__traceback__))

    def report(self, complaint: str) -> None:
        self.complaint = f"{self._path}: {complaint}"


def _opponents(game: Game) -> list[Pilot]:
    return [rival_for(game, _MIDDLE_RIVAL)] if game.rival else []


def step(game: Game, pilots: Iterable[Pilot]) -> None:
    for pilot in pilots:
        pilot.steer()
    game.step()


def play_out(game: Game, *pilots: Pilot) -> Game:
    while game.outcome == PLAYING:
        step(game, pilots)
    return game


def best_pilot(game: Game) -> Pilot:
    return Solver(game) if game.goal else pilot_for(game)


def play_autopilot(game: Game) -> Game:
    return play_out(game, best_pilot(game), *_opponents(game))


def play_bot(game: Game, path: Path) -> str:
    """Returns how it failed, if it did. What it prints goes to standard error."""
    with redirect_stdout(sys.stderr):
        bot = FileBot(game, 0, path, bots.read(path))
        play_out(game, bot, *_opponents(game))
    return bot.complaint


def play_moves(game: Game, directions: Iterable[int]) -> Game:
    """One move a direction, until they or the game end. A reverse goes straight on."""
    opponents = _opponents(game)
    for direction in directions:
        if game.outcome != PLAYING:
            break
        game.snake.turn(direction)
        step(game, opponents)
    return game


def summary(game: Game) -> dict[str, object]:
    """How things stand for the first snake, which has won if only its rival crashed."""
    snake, view = game.snake, GameView(game, 0)
    state: dict[str, object] = {
        "moves": game.moves,
        "length": snake.length,
        "score": snake.score,
        "head": view.head,
        "food": view.food or view.head,  # with none left, the last that was eaten
        "outcome": _OUTCOMES[game.outcome and (snake.fate or WON)],
    }
    if game.level and game.goal:
        state["par"] = game.level.par
        state["medals"] = [name for name, medal in _MEDALS.items() if game.medals() & medal]
    return state
