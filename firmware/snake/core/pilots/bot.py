"""Plays a user's bot, and keeps whatever goes wrong in it from reaching the rest of the game."""

import sys
from io import StringIO

from snake.core.compat import TYPE_CHECKING, const
from snake.core.game import Game
from snake.core.pilots import bot_random
from snake.core.pilots.pilot import Pilot
from snake.core.pilots.view import COMPASS, GameView

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from snake.core.ports import Watchdog

_PATIENCE = const(4)  # fields' worth of moves that it may go without scoring
_LONGEST_REASON = const(100)


class BotError(Exception):
    """A bot has broken a rule of ours, not of Python's."""


class BotPilot(Pilot):
    """`name` is one of snake.bots.BOTS. Its file is run afresh, so a game starts from nothing."""

    def __init__(self, game: Game, player: int, name: str, watchdog: "Watchdog") -> None:
        super().__init__(game, player)
        self.file = self.file_of(name)
        self._watchdog = watchdog
        self._view = GameView(game, player)
        self._globals: dict[str, Any] = {}
        self._score = self.snake.score
        self._scored_at = game.moves
        bot_random.seed(game.chance.state)
        self._guard(self._start)

    def work(self, part: int) -> None:
        if part == 0 and not self.failure:
            self._guard(self._ask)

    def steer(self) -> None:
        super().steer()
        if self.failure and not self.snake.fate:
            self.game.resign(self.snake)

    def _start(self) -> None:
        self._globals = self.load().__dict__
        if "steer" not in self._globals:
            raise BotError("it has no steer(game)")

    def _ask(self) -> None:
        moves = self.game.moves
        if self._score != self.snake.score:
            self._score = self.snake.score
            self._scored_at = moves
        if moves - self._scored_at >= _PATIENCE * len(self.snake.ring):
            raise BotError(f"no food in {moves - self._scored_at} moves")
        answer = self._globals["steer"](self._view)
        if answer not in COMPASS:
            raise BotError("steer returned " + repr(answer)[:20] + ", not N, E, S or W")
        self.choice = COMPASS.index(answer)

    def _guard(self, work: "Callable[[], None]") -> None:
        usual_random = sys.modules.get("random")
        sys.modules["random"] = bot_random
        try:
            self._watchdog.call(work)
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and not self._watchdog.expired:
                raise  # a real Ctrl-C
            # First, as it may hold all the memory. A stale pointer could keep a dropped dict.
            self._globals.clear()
            self._fail(error)
        finally:
            sys.modules.pop("random")
            if usual_random:
                sys.modules["random"] = usual_random

    def _fail(self, error: BaseException) -> None:
        if self._watchdog.expired:
            reason = f"no answer in {self._watchdog.seconds} seconds"
        elif isinstance(error, BotError):
            reason = str(error)
        else:
            reason = (type(error).__name__ + ": " + str(error)).rstrip(": ")
        reason = " ".join(reason[:_LONGEST_REASON].split())

        # The innermost call that is in the bot's own file.
        calls = self.traceback(error).replace("\\", "/").split("bots/" + self.file + '", ')
        line = calls[-1].split("\n")[0].split(",")[0] if len(calls) > 1 else ""
        # The place comes first, as a small screen has room for little.
        self.failure = (_in_font(self.file + " " + line).rstrip(), _in_font(reason))
        self.report(line + ": " + reason if line else reason)

    # How a handheld does these four. `pico-snake run` has its own.

    def file_of(self, name: str) -> str:
        from snake.bots import BOTS, FILES

        return FILES[BOTS.index(name)]

    def load(self) -> object:
        stem = self.file[: -len(".py")]
        name = "snake.bots." + stem
        try:
            return __import__(name, None, None, ("steer",))
        finally:
            sys.modules.pop(name, None)
            if hasattr(sys.modules["snake.bots"], stem):
                delattr(sys.modules["snake.bots"], stem)

    def traceback(self, error: BaseException) -> str:
        report: Any = StringIO()  # the stubs lack its methods
        sys.print_exception(error, report)  # pyright: ignore[reportAttributeAccessIssue]
        return report.getvalue()

    def report(self, complaint: str) -> None:
        print(self.file + ": " + complaint)


def _in_font(text: str) -> str:
    return "".join(letter if " " <= letter <= "_" else "?" for letter in text.upper())
