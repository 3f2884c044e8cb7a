"""What the pages after a game share: a title, pictures, some lines, and what to do next."""

from snake import icons
from snake.board import LINE_HEIGHT, SCALE, WIDTH
from snake.core.compat import const
from snake.core.field import DOOR, GATE, KIND
from snake.core.game import HIT_PATROL, HIT_RIVAL, HIT_SELF, HIT_WALL, RESIGNED
from snake.core.snake import Snake
from snake.ui.draw.palette import ALERT, DEAD, GOLD, GROUND, INK, SNAKE
from snake.ui.draw.rows import Row, line
from snake.ui.screens.flow import Flow
from snake.ui.screens.menu import Menu
from snake.ui.screens.page import BODY_HEIGHT, heading

MOST_LINES = (BODY_HEIGHT - heading("").height) // LINE_HEIGHT - 1  # leaving one for an item
_DEAF_US = const(400_000)  # so that a press meant for the snake cannot dismiss the page
_PICTURE_SIZE = const(18)
_FATES = {
    HIT_WALL: "HIT A WALL",
    HIT_SELF: "GOT TANGLED",
    HIT_RIVAL: "HIT THE RIVAL",
    HIT_PATROL: "HIT A PATROL",
    RESIGNED: "STOPPED",
}
_BARRIERS = {GATE: "THE GATE WAS SHUT", DOOR: "DOORS NEED A KEY"}


def cause(who: str, snake: Snake) -> str:
    if snake.fate == HIT_WALL and snake.found & KIND in _BARRIERS:
        return _BARRIERS[snake.found & KIND]
    return f"{who} {_FATES[snake.fate]}" if snake.fate else "THE FIELD IS FULL"


class Result(Menu):
    def __init__(self, flow: Flow, lines: "list[str]") -> None:
        super().__init__(flow)
        self.lines = lines
        self.mourn("GAME OVER")
        self._deaf_us = _DEAF_US

    def mourn(self, title: str) -> None:
        self.title, self.tune, self.pictures = title, "GAME_OVER", [(icons.SNAKE, DEAD)]
        self._slot = ALERT

    def celebrate(self, title: str, tune: str = "FANFARE") -> None:
        self.title, self.tune, self.pictures = title, tune, [(icons.TROPHY, SNAKE)]
        self._slot = GOLD

    def header(self) -> "list[Row]":
        """With the pictures, if all else has its room."""
        rows = [heading(self.title, self._slot)]
        rows += [line(text, INK, LINE_HEIGHT) for text in self.lines[:MOST_LINES]]
        room = BODY_HEIGHT - sum([row.height for row in rows]) - len(self.listed) * LINE_HEIGHT
        scale = min(2 * SCALE, room // _PICTURE_SIZE, WIDTH // (3 * _PICTURE_SIZE))
        if scale > 0:
            row = Row(_PICTURE_SIZE * scale, GROUND)
            x = (WIDTH - row.height * (len(self.pictures) - 1)) // 2
            for picture, slot in self.pictures:
                row.sprite(picture, x, row.height // 2, slot, scale)
                x += row.height
            rows.insert(1, row)
        return rows

    def tick(self, elapsed_us: int) -> None:
        self._deaf_us = max(0, self._deaf_us - elapsed_us)
        super().tick(elapsed_us)

    def press(self, key: int) -> None:
        if not self._deaf_us:
            super().press(key)
