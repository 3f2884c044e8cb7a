"""The title: what to play, and the way to every other page."""

from snake import icons
from snake.board import BANNER_HEIGHT
from snake.bots import BOTS
from snake.core.compat import const
from snake.core.modes import CUSTOM, MODES, SPEEDS
from snake.ui.draw.banners import has_room_for_both, logo_banner, maze_banner, scene_banner
from snake.ui.draw.palette import RIVAL
from snake.ui.draw.rows import Row
from snake.ui.screens.choices import (
    RIVALS,
    match_of,
    maze_of,
    mazes_for,
    mode_of,
    speed_name,
    speed_of,
    theme_of,
)
from snake.ui.screens.custom import Custom
from snake.ui.screens.items import Choice, Item
from snake.ui.screens.keys import hint
from snake.ui.screens.menu import Menu, Submenu
from snake.ui.screens.options import Options
from snake.ui.screens.page import heading
from snake.ui.screens.records import Records

_DEMO_AFTER_US = const(8_000_000)
_MODE_NAMES = [mode.name for mode in MODES] + [CUSTOM.name]
_SPEED_NAMES = [speed_name(speed) for speed in SPEEDS]
_MOVE_OR_OK = hint("{up}/{down}:MOVE  {ok}:OK")


class Title(Menu):
    def enter(self) -> None:
        self.flow.canvas.use(theme_of(self.settings))
        super().enter()

    def header(self) -> "list[Row]":
        mode, item = mode_of(self.settings), self.selected()
        choosing = item.attribute if isinstance(item, Choice) else ""
        maze = maze_of(self.settings, mode) if choosing == "maze" else None
        if maze:
            return [maze_banner(BANNER_HEIGHT, maze)]
        if has_room_for_both(BANNER_HEIGHT):
            return [logo_banner(BANNER_HEIGHT, mode)]
        if choosing == "mode":
            return [scene_banner(BANNER_HEIGHT, mode)]
        return [logo_banner(BANNER_HEIGHT)]

    def items(self) -> "list[Item]":
        flow, settings = self.flow, self.settings
        items = self._game_items()
        if self.saves.has_game:
            items.insert(0, Item("CONTINUE", icons.CONTINUE, flow.continue_saved, _MOVE_OR_OK))
        speed = speed_of(settings)
        pace = f"{speed} MS A MOVE" if speed else "FASTER AS YOU EAT"
        items += [
            Choice("", icons.SPEED, settings, "speed", SPEEDS, _SPEED_NAMES, pace),
            Item("ADVENTURE", icons.FLAG, flow.adventure, "LEVELS AND MEDALS"),
            Item("RECORDS", icons.CUP, self._records, "THE TOP FIVE", is_tile=True),
            Item("WATCH", icons.EYE, self._watch, "THE PICO PLAYS", is_tile=True),
            Item("OPTIONS", icons.GEAR, self._options, "LOOK AND STEERING", is_tile=True),
        ]
        if flow.device.can_quit:
            items.append(Item("QUIT", icons.STOP, flow.device.quit))
        return items

    def _game_items(self) -> "list[Item]":
        settings, mode = self.settings, mode_of(self.settings)
        items: list[Item] = [
            Item("PLAY", icons.PLAY, self._play, _MOVE_OR_OK),
            Choice("", icons.HEAD, settings, "mode", _MODE_NAMES, about=mode.about),
        ]
        if mode.name == CUSTOM.name:
            return items + [Item("RULES", icons.SLIDERS, self._rules, "CHOOSE YOUR MIX")]
        if mode.has_maze:
            names = [maze.name for maze in mazes_for(mode)]
            items.append(Choice("", icons.MAZE, settings, "maze", names, about="WHICH MAZE"))
        if mode.players == 2:
            items.append(Choice("VS", icons.HEAD, settings, "rival", RIVALS, icon_slot=RIVAL))
        return items

    def _play(self) -> None:
        self.flow.start(match_of(self.settings, self.flow.device.seed()))

    def _rules(self) -> None:
        self.flow.show(Custom(self))

    def _records(self) -> None:
        self.flow.show(Records(self))

    def _watch(self) -> None:
        self.flow.show(_WhoPlays(self)) if BOTS else self.flow.watch()

    def _options(self) -> None:
        self.flow.show(Options(self))

    def back(self) -> None:
        self.cursor = 0
        self.refresh()

    def tick(self, elapsed_us: int) -> None:
        super().tick(elapsed_us)
        if self.idle_us >= _DEMO_AFTER_US and not self.saves.notice:
            self.flow.demo()


class _WhoPlays(Submenu):
    def header(self) -> "list[Row]":
        return [heading("WATCH")]

    def items(self) -> "list[Item]":
        items = [Item(bot, icons.HEAD, lambda bot=bot: self._watch(bot)) for bot in BOTS]
        return items + [Item("AUTOPILOT", icons.EYE, lambda: self._watch(""))] + self.way_back()

    def _watch(self, bot: str) -> None:
        self.settings.watch = bot
        self.flow.watch()
