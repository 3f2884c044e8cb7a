"""Which screen follows which, and what is saved on the way.

Screens are imported where they are opened, so that the title need not wait for them all.
"""

import gc

from snake.board import COLS, DEMO_ROWS, ROWS
from snake.bots import BOTS
from snake.core.compat import TYPE_CHECKING, const
from snake.core.modes import ADVENTURE, CLASSIC
from snake.core.rules import CPU_RIVALS, Mode
from snake.core.saves import UNSIGNED
from snake.levels import MAZES, load_level, load_maze
from snake.ui.draw.rows import Stack
from snake.ui.draw.themes import CALCULATOR
from snake.ui.screens import choices
from snake.ui.screens.screen import Screen
from snake.ui.screens.title import Title

if TYPE_CHECKING:
    from snake.core.game import Game
    from snake.core.level import Level
    from snake.core.match import Match
    from snake.core.pilots.pilot import Pilot
    from snake.ui.screens.arena import Arena
    from snake.ui.screens.ports import Device

# Loaded while the title is on show. What a file needs comes before it, because a Pico that is
# compiling source runs out of stack if imports nest deeply.
_FOR_A_GAME = """
    core.chance core.game core.match art ui.draw.painter ui.draw.ends ui.draw.field_view
    ui.draw.score_bar ui.screens.arena ui.screens.steering ui.screens.play ui.screens.ready
"""
_THE_REST = """
    core.saves.paused core.pilots ui.screens.watch ui.screens.pause ui.draw.ending
    ui.screens.adventure ui.screens.initials ui.screens.results
    ui.screens.records ui.screens.options ui.screens.custom
"""

# A Pico W is left with less than this, and the others with more.
_ENOUGH_BYTES = const(45_000)


class Flow:
    def __init__(self, device: "Device") -> None:
        self.device = device
        self.canvas = device.canvas
        self.saves = device.saves
        self.stack = Stack(device.canvas)  # one for all pages, so that those left keep no rows
        self.screen = Screen()
        self._to_load = (_FOR_A_GAME + _THE_REST).split()
        self._is_cramped = False

    def load_more(self) -> bool:
        """Import one more file. False if there are none left."""
        if not self._to_load:
            return False
        __import__("snake." + self._to_load.pop(0))
        if not self._to_load:
            gc.collect()
            self._is_cramped = gc.mem_free() < _ENOUGH_BYTES
            # Unless garbage goes early, what outlives it breaks up the little memory that is
            # free, and leaves no piece in which to open a file.
            gc.threshold(gc.mem_free() // 4 if self._is_cramped else -1)
        return True

    def load_game_code(self) -> None:
        while self._to_load and self._to_load[0] in _FOR_A_GAME:
            self.load_more()

    def show(self, screen: Screen) -> None:
        self.screen = screen
        self.stack.forget()
        screen.enter()

    # The menus

    def home(self) -> None:
        if self._is_cramped:  # it can hold any one computer player, but not all of them
            from snake.core.pilots import forget

            forget()
        self.show(Title(self))

    def _run_out_of_memory(self) -> None:
        self.saves.notice = "OUT OF MEMORY"
        self.home()

    def adventure(self) -> None:
        from snake.ui.screens.adventure import Adventure

        self.show(Adventure(self))

    def custom(self) -> None:
        from snake.ui.screens.custom import Custom

        self.show(Custom(self, self.screen))

    def records(self) -> None:
        from snake.ui.screens.records import Records

        try:
            self.show(Records(self, self.screen))
        except MemoryError:  # a Pico W cannot list hundreds of tables
            self._run_out_of_memory()

    def options(self) -> None:
        from snake.ui.screens.options import Options

        self.show(Options(self, self.screen))

    def self_test(self) -> None:
        from snake.ui.screens.self_test import SelfTest

        self.show(SelfTest(self))

    def choose_player(self) -> None:
        from snake.ui.screens.watch import WhoPlays

        if BOTS:
            self.show(WhoPlays(self, self.screen))
        else:
            self.watch()

    # Into a game

    def _match(self, mode: Mode, level: "Level | None", speed: int, rows: int = ROWS) -> "Match":
        """A level always has the same seed, so that what the tests prove of it holds in play."""
        from snake.core.game import Game
        from snake.core.match import Match

        seed = 0 if level and level.goal else self.device.seed()
        return Match(Game(mode, COLS, rows, seed, level), speed)

    def _chosen_match(self, mode: Mode) -> "Match":
        settings = self.saves.settings
        maze = choices.maze_of(settings, mode)
        level = load_maze(MAZES.index(maze)) if maze else None
        match = self._match(mode, level, choices.speed_of(settings))
        match.rival = choices.rival_of(settings, mode)
        return match

    def rematch(self, old: "Match") -> "Match":
        """The same mode, maze, speed and rival, whatever the title now shows."""
        match = self._match(old.game.mode, old.game.level, old.speed)
        match.rival, match.wins = old.rival, old.wins_to_carry()
        return match

    def play(self) -> None:
        self._start(self._chosen_match(choices.mode_of(self.saves.settings)))

    def play_level(self, place: int) -> None:
        level = load_level(place)
        self.saves.settings.level = level.name
        self._start(self._match(ADVENTURE, level, level.pace_ms))

    def _start(self, match: "Match") -> None:
        self.saves.forget_game_if_taken()
        paused = self.saves.load_game()
        if paused:
            from snake.ui.screens.pause import GiveUp

            self.show(GiveUp(self, paused, match))
        else:
            self.begin(match)

    def continue_saved(self) -> None:
        self.saves.forget_game_if_taken()
        match = self.saves.load_game()
        if not match:
            self.home()
            return
        if match.rival and match.rival not in choices.RIVALS:
            match.rival = CPU_RIVALS[1]  # its bot has gone, or this board has too few keys
        self.begin(match)

    def begin(self, match: "Match") -> None:
        from snake.ui.screens.ready import Ready

        self.show(Ready(self, self._arena(match, False)))

    def _arena(self, match: "Match", watched: bool) -> "Arena":
        from snake.ui.screens.arena import Arena

        settings, game = self.saves.settings, match.game
        theme = choices.theme_of(settings, game.level.world if game.level else 0)
        self.canvas.use(CALCULATOR if game.mode.retro else theme)
        scores = [] if watched or game.goal else self.saves.scores(match.table)
        best = scores[0][0] if scores else 0
        return Arena(self.canvas, match, settings.blocks or game.mode.retro, best, watched)

    def add_pilot(self, arena: "Arena", name: str) -> None:
        """A rival or a bot by its name, or with none the autopilot."""
        self.saves.unload()
        gc.collect()
        try:
            arena.pilot = self._pilot(arena.game, name)
        except MemoryError:
            self._run_out_of_memory()

    def _pilot(self, game: "Game", name: str) -> "Pilot":
        from snake.core.pilots import pilot_for, rival_for

        if name not in BOTS:
            return rival_for(game, CPU_RIVALS.index(name)) if name else pilot_for(game)
        from snake.core.pilots.bot import BotPilot

        return BotPilot(game, len(game.snakes) - 1, name, self.device.watchdog())

    def watch(self) -> None:
        from snake.ui.screens.watch import WATCH_PACE_MS, Watch

        settings = self.saves.settings
        mode = choices.mode_of(settings)
        match = self._chosen_match(mode if mode.players == 1 else CLASSIC)
        match.speed = WATCH_PACE_MS
        arena = self._arena(match, True)
        self._run(Watch(self, arena), arena, settings.watch if settings.watch in BOTS else "")

    def demo(self) -> None:
        from snake.ui.screens.watch import DEMO_PACE_MS, Demo

        arena = self._arena(self._match(CLASSIC, None, DEMO_PACE_MS, DEMO_ROWS), True)
        arena.has_logo = True
        self._run(Demo(self, arena), arena, "")

    def _run(self, screen: Screen, arena: "Arena", player: str) -> None:
        self.show(screen)
        self.canvas.display.flush()
        self.add_pilot(arena, player)

    # Out of one. A Ctrl-C must wait: it could lose the game, or count its score twice.

    def pause(self, arena: "Arena") -> None:
        self.device.uninterrupted(self._pause, arena)

    def finish(self, arena: "Arena") -> None:
        self.device.uninterrupted(self._finish, arena)

    def _pause(self, arena: "Arena") -> None:
        from snake.ui.screens.pause import Pause

        arena.rest()
        pause = Pause(self, arena)
        self.show(pause)
        if not (arena.watched or arena.match.is_new()):
            self.device.before_saving()
            self.saves.save_game(arena.match)
            pause.refresh()  # in case there is a notice

    def _finish(self, arena: "Arena") -> None:
        """The result is stored at once, so that switching off in disgust does not lose it."""
        from snake.ui.screens.results import LastMoment

        last_moment = LastMoment(self, arena)
        self.show(last_moment)
        if not arena.watched:
            last_moment.place = self.conclude(arena.match)
            if arena.match.wins_to_carry() != (0, 0):
                self.saves.save_game(self.rematch(arena.match))

    def conclude(self, match: "Match") -> "int | None":
        """Count its score or its medals, and only then forget it. Returns its place, if any."""
        game = match.game
        self.device.before_saving()
        place = self.saves.add_score(match.table, match.score(), UNSIGNED)
        if game.level and game.goal:
            self.saves.add_result(game.level.name, game.medals(), game.moves)
        self.saves.drop_game()
        return place
