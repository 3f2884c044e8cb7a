"""Which screen follows which, and what is saved on the way."""

import gc

from snake.board import COLS, DEMO_ROWS, ROWS
from snake.bots import BOTS
from snake.core.compat import TYPE_CHECKING
from snake.core.game import WON, Game
from snake.core.level import Level
from snake.core.match import CPU_RIVALS, Match
from snake.core.modes import ADVENTURE, CLASSIC
from snake.core.saves import UNSIGNED
from snake.ui.draw.score_bar import ScoreBar
from snake.ui.screens import tunes
from snake.ui.screens.adventure import Adventure
from snake.ui.screens.arena import Arena
from snake.ui.screens.choices import RIVALS, maze_of, mode_of, theme_of
from snake.ui.screens.pause import GiveUp, Pause
from snake.ui.screens.ready import Ready
from snake.ui.screens.results import GameOver, LastMoment, LevelOver, RoundOver, Watched
from snake.ui.screens.screen import Screen
from snake.ui.screens.title import Title
from snake.ui.screens.watch import DEMO_PACE_MS, WATCH_PACE_MS, Demo, Watch

if TYPE_CHECKING:
    from snake.ui.screens.ports import Device


class Flow:
    def __init__(self, device: "Device") -> None:
        self.device = device
        self.canvas = device.canvas
        self.saves = device.saves
        self.screen = Screen()

    def show(self, screen: Screen) -> None:
        self.screen = screen
        screen.enter()

    def home(self) -> None:
        self.show(Title(self))

    def adventure(self) -> None:
        self.show(Adventure(self))

    def self_test(self) -> None:
        from snake.ui.screens.self_test import SelfTest

        self.show(SelfTest(self))

    # Into a game

    def start(self, match: Match) -> None:
        paused = self.saves.load_game()
        if paused:
            self.show(GiveUp(self, paused, match))
        else:
            self.begin(match)

    def start_level(self, level: Level) -> None:
        """Always with the same seed, so that what the tests prove of a level holds in play."""
        self.saves.settings.level = level.name
        self.start(Match(Game(ADVENTURE, COLS, ROWS, 0, level), level.pace_ms))

    def restart(self, match: Match, wins: "tuple[int, int]" = (0, 0)) -> None:
        """The same mode, maze, speed and rival, whatever the title now shows."""
        game = match.game
        seed = 0 if game.goal else self.device.seed()
        game = Game(game.mode, COLS, ROWS, seed, game.level)
        self.begin(Match(game, match.speed, match.rival, wins))
        self.saves.drop_game()

    def continue_saved(self) -> None:
        match = self.saves.load_game()
        if match:
            if match.rival and match.rival not in RIVALS:
                match.rival = CPU_RIVALS[1]  # its bot has gone, or this board has too few keys
            self.begin(match)

    def begin(self, match: Match) -> None:
        self.show(Ready(self, self._arena(match)))

    def _arena(self, match: Match, watched: bool = False, has_bar: bool = True) -> Arena:
        settings, game = self.saves.settings, match.game
        self.canvas.use(theme_of(settings, game.level, game.mode.retro))
        scores = [] if watched or game.goal else self.saves.scores(match.table)
        bar = ScoreBar(self.canvas, match, scores[0][0] if scores else 0) if has_bar else None
        return Arena(self.canvas, match, settings.blocks or game.mode.retro, bar, watched)

    def add_pilot(self, arena: Arena, name: str) -> None:
        """A rival or a bot by its name, or with none the autopilot. Only then is it loaded."""
        if name in BOTS:
            from snake.core.pilots.bot import BotPilot

            player = 0 if arena.watched else 1
            arena.pilot = BotPilot(arena.game, player, name, self.device.watchdog())
        else:
            from snake.core.pilots import pilot_for, rival_for

            game = arena.game
            arena.pilot = rival_for(game, CPU_RIVALS.index(name)) if name else pilot_for(game)

    def watch(self) -> None:
        settings = self.saves.settings
        mode = mode_of(settings)
        mode = mode if mode.players == 1 else CLASSIC
        game = Game(mode, COLS, ROWS, self.device.seed(), maze_of(settings, mode))
        arena = self._arena(Match(game, WATCH_PACE_MS), watched=True)
        self._run_unsteered(Watch(self, arena), settings.watch if settings.watch in BOTS else "")

    def demo(self) -> None:
        match = Match(Game(CLASSIC, COLS, DEMO_ROWS, self.device.seed()), DEMO_PACE_MS)
        self._run_unsteered(Demo(self, self._arena(match, watched=True, has_bar=False)), "")

    def _run_unsteered(self, screen: "Watch | Demo", bot: str) -> None:
        self.show(screen)
        self.canvas.display.flush()
        self.add_pilot(screen.arena, bot)
        gc.collect()

    # Out of one

    def pause(self, arena: Arena) -> None:
        if arena.bar and not arena.watched:
            arena.bar.message = None
        arena.rest()
        pause = Pause(self, arena)
        self.show(pause)
        if not (arena.watched or arena.match.is_new()):
            self.device.before_saving()
            self.saves.save_game(arena.match)
            pause.refresh()  # in case there is a notice

    def resume(self, arena: Arena, covered: "tuple[int, int]") -> None:
        self.show(Watch(self, arena) if arena.watched else Ready(self, arena, covered))

    def finish(self, arena: Arena) -> None:
        """The result is stored at once, so that switching off in disgust does not lose it."""
        match = arena.match
        place = None

        def show_result() -> None:
            if not arena.bar:
                self.home()
            elif arena.watched:
                self.show(Watched(self, arena))
            elif match.game.goal:
                self.show(LevelOver(self, arena))
            else:
                self.show((RoundOver if match.rival else GameOver)(self, arena, place))

        self.show(LastMoment(arena, show_result))
        if not arena.watched:
            place = self.conclude(match)
            self.device.sound(tunes.CHIME if match.game.outcome == WON else tunes.THUD)

    def conclude(self, match: Match) -> "int | None":
        """Count its score or its medals, and only then forget it. Returns its place, if any."""
        game = match.game
        self.device.before_saving()
        place = self.saves.add_score(match.table, match.score(), UNSIGNED)
        if game.level and game.goal:
            self.saves.add_result(game.level.name, game.medals(), game.moves)
        self.saves.drop_game()
        return place
