"""A still screen made of rows, with a line of help or a notice at its foot."""

import gc

from snake import memory
from snake.board import HEIGHT, LINE_HEIGHT, MENU_KEYS, SCALE, WIDTH
from snake.core.compat import const
from snake.core.debounce import NO_KEY
from snake.core.field import WEST
from snake.ui.draw.palette import ACCENT, ALERT, FAINT, PANEL
from snake.ui.draw.rows import Row, line
from snake.ui.draw.text import text_width
from snake.ui.screens.flow import Flow
from snake.ui.screens.screen import Screen

HAS_FOOTER = HEIGHT >= 6 * LINE_HEIGHT
IS_ROOMY = HEIGHT >= 12 * LINE_HEIGHT
BODY_HEIGHT = HEIGHT - LINE_HEIGHT * HAS_FOOTER  # of all that is above the footer

_SAVE_AFTER_US = const(1_500_000)
_REPEAT_AFTER_US = const(400_000)


def heading(text: str, slot: int = ACCENT) -> Row:
    row = line(text, slot, LINE_HEIGHT + 4 * SCALE * IS_ROOMY, PANEL)
    rule = (WIDTH - text_width(text)) // 2 - 6 * SCALE  # on each side
    row.box(2 * SCALE, (row.height - 1) // 2, rule, SCALE, slot)
    row.box(WIDTH - 2 * SCALE - rule, (row.height - 1) // 2, rule, SCALE, slot)
    return row


class Page(Screen):
    repeats = False  # whether a direction that is held counts again and again

    def __init__(self, flow: Flow) -> None:
        super().__init__()
        self.flow = flow
        self.parent = flow.screen  # where back leads, if that is a page
        self.saves = flow.saves
        self.settings = flow.saves.settings
        self.idle_us = 0  # since the last press
        self.stack = flow.stack
        self.tune: str | None = None  # for the next tick, when any save is over
        self._held_key = NO_KEY
        self._repeat_at_us = 0

    def rows(self) -> "list[Row]":
        """BODY_HEIGHT's worth."""
        raise NotImplementedError

    def footer(self) -> str:
        return ""

    def act(self, meaning: int) -> None:
        """Answer a direction, CONFIRM or BACK. Unless a page has a use for them, all lead back."""
        self.back()

    def back(self) -> None:
        if isinstance(self.parent, Page):
            self.flow.show(self.parent)
        else:
            self.flow.home()

    def refresh(self) -> None:
        """Send the rows that have changed."""
        rows, notice = self.rows(), self.saves.notice
        if HAS_FOOTER:
            rows.append(line(notice or self.footer(), ALERT if notice else FAINT, LINE_HEIGHT))
        elif notice:
            rows[0] = line(notice, ALERT, rows[0].height)
        self.stack.show(rows)

    def enter(self) -> None:
        self.idle_us = 0
        self._held_key = NO_KEY
        self.refresh()

    def wake(self) -> None:
        self.idle_us = 0

    def press(self, key: int) -> None:
        self.idle_us = 0
        self._held_key = key if self.repeats and MENU_KEYS[key] <= WEST else NO_KEY
        self._repeat_at_us = _REPEAT_AFTER_US
        self.saves.notice = ""
        self.flow.device.sound("CLICK")
        self.act(MENU_KEYS[key])

    def tick(self, elapsed_us: int) -> None:
        if self.tune:
            self.flow.device.sound(self.tune)
            self.tune = None
        before = self.idle_us
        self.idle_us += elapsed_us
        if self._held_key != NO_KEY and self.idle_us >= self._repeat_at_us:
            self._repeat()
        elif not before:
            gc.collect()  # just after a press, so that it does not fall in the next one's drawing
        elif before < _SAVE_AFTER_US <= self.idle_us:
            self.suspend()
        else:
            memory.load_more()

    def _repeat(self) -> None:
        if self.flow.device.inputs.held >> self._held_key & 1:
            self.press(self._held_key)
            self._repeat_at_us = _REPEAT_AFTER_US // 4
        else:
            self._held_key = NO_KEY

    def suspend(self) -> None:
        notice = self.saves.notice
        self.saves.save_settings()
        if self.saves.notice != notice:
            self.refresh()
