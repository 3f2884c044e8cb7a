"""The end of a game, acted out on its field: a crash or a celebration."""

from snake import art
from snake.board import BORDER, CELL, FIELD_LEFT
from snake.core.compat import const
from snake.core.events import CRASHED
from snake.core.field import EDGE, FOOD
from snake.core.game import WON
from snake.ui.draw.field_view import FieldView
from snake.ui.draw.palette import ALERT, CHECKER, DEAD, GROUND

_CRASH_FRAMES = const(30)
_SHAKE = (1, -1, 1, -1, 0)  # to the right or the left, for two frames each

_WIN_FRAMES = const(60)
_SPARKLES_A_FRAME = const(2)
_SPARKLE_STEP = const(4)  # frames for each of its pictures


class Ending:
    """Make one when the game has an outcome, and call `tick` on every frame until it is over."""

    def __init__(self, view: FieldView) -> None:
        self._view = view
        self._painter = view.painter
        self._won = view.game.outcome == WON
        self._frame = 0
        self._frames = _WIN_FRAMES if self._won else _CRASH_FRAMES
        view.rest()
        if self._won:
            for head in view.heads:
                head.eat(FOOD)  # which opens its mouth in a cheer
                head.show(CELL)
        else:
            self._wreck()

    def tick(self) -> bool:
        """Show the next frame. False once there are no more."""
        if self._frame == self._frames:
            return False
        if self._won:
            self._sparkle()
        elif self._frame:
            self._shake()
        else:
            self._flash()
        self._frame += 1
        return True

    def _wreck(self) -> None:
        painter, events = self._painter, self._view.game.events
        for end in self._view.ends:
            if end.snake.fate:
                end.slot = painter.slots[end.snake.player] = DEAD
        for event in events.items[: events.count]:
            if event.kind == CRASHED:
                head = self._view.heads[event.player]
                head.crash()
                painter.effects[event.cell] = art.BURST
                if event.tile == EDGE:  # that cell is never drawn, so sparks fly sideways
                    for side in (1, 3):
                        cell = head.origin + painter.field.offsets[head.way ^ side]
                        painter.effects[cell] = art.PUFFS[1]

    def _flash(self) -> None:
        palette = self._painter.canvas.palette
        ground, checker = palette[GROUND], palette[CHECKER]
        palette[GROUND] = palette[CHECKER] = palette[ALERT]
        self._view.draw()
        palette[GROUND], palette[CHECKER] = ground, checker

    def _shake(self) -> None:
        if self._frame <= 2 * len(_SHAKE) and not self._frame & 1:
            reach = min(FIELD_LEFT, BORDER + 1)
            self._painter.left = FIELD_LEFT + _SHAKE[self._frame // 2 - 1] * reach
            self._view.draw()

    def _sparkle(self) -> None:
        """Sparkles start all over the field, and each goes through its pictures."""
        last_start = _WIN_FRAMES - 1 - len(art.PUFFS) * _SPARKLE_STEP
        for age, puff in enumerate(art.PUFFS + (0,)):
            start = self._frame - age * _SPARKLE_STEP
            if 0 <= start <= last_start:
                for count in range(start * _SPARKLES_A_FRAME, (start + 1) * _SPARKLES_A_FRAME):
                    self._painter.show_effect(self._painter.scattered(count), puff)
