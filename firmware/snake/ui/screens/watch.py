"""Games that the computer plays: the demo behind the title, and Watch."""

from snake import icons
from snake.board import MENU_KEYS
from snake.bots import BOTS
from snake.core.compat import TYPE_CHECKING, const
from snake.core.field import EAST, NORTH
from snake.ui.screens.arena import Arena
from snake.ui.screens.items import Item
from snake.ui.screens.keys import BACK, CONFIRM
from snake.ui.screens.menu import Menu
from snake.ui.screens.page import heading
from snake.ui.screens.screen import Screen

if TYPE_CHECKING:
    from snake.ui.draw.rows import Row
    from snake.ui.screens.ports import Flow

DEMO_PACE_MS = const(50)
WATCH_PACE_MS = const(70)
_PACES_MS = (140, WATCH_PACE_MS, 50, 16, 1)  # at the last, the chip never rests
_PACE_NAMES = (b"  X1  ", b"  X2  ", b"  X3  ", b"  X9  ", b" MAX  ")


class _Unsteered(Screen):
    def __init__(self, flow: "Flow", arena: Arena) -> None:
        super().__init__()
        self.flow = flow
        self.arena = arena
        self.tick_us = arena.tick_us

    def draw(self) -> None:
        self.arena.draw()

    def tick(self, elapsed_us: int) -> None:
        arena = self.arena
        due = arena.advance(elapsed_us)
        while due and arena.pilot:
            arena.pilot.steer()
            if arena.game.step():
                arena.show_move()
            if arena.game.outcome:
                self.flow.finish(arena)
                return
            # More may be due in this frame, but a slow bot must not keep a press waiting for them.
            due = arena.phase_us >= arena.pace_us and self._is_unpressed() and arena.advance(0)
        if arena.pace_us <= arena.tick_us:
            arena.view.rest()
            arena.update_bar()  # every frame moves, so none is left over for this

    def _is_unpressed(self) -> bool:
        inputs = self.flow.device.inputs
        return inputs.read == inputs.written


class Demo(_Unsteered):
    def press(self, key: int) -> None:
        self.flow.home()

    def wake(self) -> None:
        self.flow.home()


class Watch(_Unsteered):
    def __init__(self, flow: "Flow", arena: Arena) -> None:
        super().__init__(flow, arena)
        self.in_play = True
        self._change_pace(0)

    def press(self, key: int) -> None:
        meaning = MENU_KEYS[key]
        if meaning == BACK:
            self.flow.home()
        elif meaning == CONFIRM:
            self.suspend()
        else:
            self._change_pace(1 if meaning == NORTH or meaning == EAST else -1)
            self.arena.update_bar()

    def suspend(self) -> None:
        self.flow.pause(self.arena)

    def _change_pace(self, steps: int) -> None:
        arena = self.arena
        place = max(0, min(len(_PACES_MS) - 1, _PACES_MS.index(arena.match.speed) + steps))
        arena.match.speed = _PACES_MS[place]
        arena.set_pace()
        arena.phase_us = min(arena.phase_us, arena.pace_us - 1)
        self.tick_us = arena.tick_us
        arena.bar.message = _PACE_NAMES[place]


class WhoPlays(Menu):
    """Shown before Watch if there are bots."""

    def header(self) -> "list[Row]":
        return [heading("WATCH")]

    def items(self) -> "list[Item]":
        return [
            Item(bot or "AUTOPILOT", icons.HEAD, lambda bot=bot: self._watch(bot))
            for bot in BOTS + ("",)
        ] + self.way_back()

    def _watch(self, bot: str) -> None:
        self.settings.watch = bot
        self.flow.watch()
