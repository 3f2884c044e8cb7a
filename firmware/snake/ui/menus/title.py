"""The title and the pages that lead off it."""

from snake.board import BUZZER, DEMO_ROWS, MONOCHROME
from snake.core.compat import TYPE_CHECKING, const
from snake.core.modes import CLASSIC, MODES, SPEEDS
from snake.core.saves.kept import LOOK, MAZE, MODE, MUTE, OPPONENT, SPEED, STEERING, THEME
from snake.core.saves.records import PLACES, Table
from snake.mazes import MAZES
from snake.ui.keys import FOUR_BUTTONS, hint
from snake.ui.menus.match import new_game, use_theme
from snake.ui.menus.menu import Menu
from snake.ui.slots import BAR
from snake.ui.themes import THEMES

if TYPE_CHECKING:
    from snake.ui.menus.menu import Item
    from snake.ui.menus.page import Line
    from snake.ui.ports import Shell

_DEMO_AFTER_FRAMES = const(480)
_MODE_NAMES = [mode.name for mode in MODES]
_SPEED_NAMES = ["QUICKENING"] + [f"LEVEL {level}" for level in range(1, len(SPEEDS))]
_OPPONENTS = ("A FRIEND", "EASY CPU", "FAIR CPU", "HARD CPU")
_MOVE_OR_OK = hint("{up}/{down}:MOVE  {ok}:OK")


def watch(shell: "Shell") -> None:
    from snake.ui.watch import Watch

    mode = MODES[shell.kept.settings[MODE]]
    mode = mode if mode.players == 1 else CLASSIC
    use_theme(shell, mode)
    shell.show(Watch(shell, new_game(shell, mode)))


def self_test(shell: "Shell") -> None:
    from snake.ui.self_test import SelfTest

    shell.show(SelfTest(shell))


class _Chooser(Menu):
    def mode_and_speed(self) -> "list[Item]":
        speed = SPEEDS[self.settings[SPEED]]
        about = f"{speed} MS A MOVE" if speed else "FASTER AS YOU EAT"
        return [
            self.choice("MODE", MODE, _MODE_NAMES, MODES[self.settings[MODE]].about),
            self.choice("SPEED", SPEED, _SPEED_NAMES, about),
        ]

    def table(self) -> Table:
        return Table(self.shell.kept.records, self.settings[MODE], self.settings[SPEED])


class Title(_Chooser):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        use_theme(shell)

    def items(self) -> "list[Item]":
        shell = self.shell
        mode = MODES[self.settings[MODE]]
        items: list[Item] = [("PLAY", "", _MOVE_OR_OK, shell.menus().start)]
        items += self.mode_and_speed()
        if mode.has_maze:
            items.insert(2, self.choice("MAZE", MAZE, [maze[0] for maze in MAZES]))
        if mode.players == 2:
            about = "" if self.settings[OPPONENT] else "BOTH KEYS PAUSE"
            items.insert(2, self.choice("RIVAL", OPPONENT, _OPPONENTS, about))
        if shell.kept.game:
            items.insert(
                0, ("CONTINUE", "", _MOVE_OR_OK, lambda: shell.menus().start(shell.kept.game))
            )
        best = self.table().score(0)
        items.append(
            (
                "RECORDS",
                f"$ {best}" if best else "",
                "THE TOP FIVE",
                lambda: shell.show(Records(self)),
            )
        )
        items.append(("WATCH", "", "THE PICO PLAYS", lambda: watch(shell)))
        items.append(("OPTIONS", "", "", lambda: shell.show(Options(self))))
        return items

    def back(self) -> None:
        self.cursor = 0
        self.refresh()

    def wake(self) -> None:
        self.idle_frames = 0

    def tick(self) -> None:
        super().tick()
        if self.idle_frames == _DEMO_AFTER_FRAMES and not self.shell.kept.notice:
            from snake.ui.watch import Demo

            self.shell.show(Demo(self.shell, new_game(self.shell, CLASSIC, DEMO_ROWS)))


class _Branch(_Chooser):
    def __init__(self, title: Title) -> None:
        super().__init__(title.shell)
        self._title = title

    def back(self) -> None:
        self.shell.show(self._title)


class Records(_Branch):
    def __init__(self, title: Title) -> None:
        super().__init__(title)
        self.settings = bytearray(self.settings)  # browsing does not choose

    def heading(self) -> "Line":
        return BAR, "RECORDS", None

    def items(self) -> "list[Item]":
        table = self.table()
        items: list[Item] = [
            (label, value, "", step) for label, value, _, step in self.mode_and_speed()
        ]
        for place in range(PLACES):
            score = table.score(place)
            name = table.initials(place) if score else "---"
            items.append((f"{place + 1} {name}", str(score or ""), "", None))
        return items


class Options(_Branch):
    def heading(self) -> "Line":
        return BAR, "OPTIONS", None

    def items(self) -> "list[Item]":
        items = [self.choice("LOOK", LOOK, ("GLIDE", "BLOCKS"))]
        if not MONOCHROME:
            about = THEMES[self.settings[THEME] % len(THEMES)][1]
            items.append(self.choice("THEME", THEME, [theme[0] for theme in THEMES], about))
        if BUZZER is not None:
            items.append(self.choice("SOUND", MUTE, ("ON", "OFF")))
        ways = ("2 KEYS", "4 KEYS") if FOUR_BUTTONS else ("4 KEYS", "2 KEYS")
        relative = bool(self.settings[STEERING]) != FOUR_BUTTONS
        about = "TURN LEFT OR RIGHT" if relative else "A KEY FOR EACH WAY"
        if FOUR_BUTTONS and not relative:
            about = hint("{left}+{right} PAUSES")
        items.append(self.choice("STEER", STEERING, ways, about))
        items.append(("SELF-TEST", "", "SCREEN AND BUTTONS", lambda: self_test(self.shell)))
        return items

    def changed(self, setting: int) -> None:
        if setting == THEME:
            use_theme(self.shell)
            self.enter()
        else:
            super().changed(setting)
