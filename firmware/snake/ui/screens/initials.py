"""Three letters for a record. Nothing changes until the third is confirmed."""

from snake.board import SCALE, WIDTH
from snake.core.compat import TYPE_CHECKING
from snake.core.field import EAST, NORTH, SOUTH
from snake.core.saves import FIRST_INITIALS, LETTERS, UNSIGNED
from snake.lettering import DOWN_SIGN, UP_SIGN
from snake.ui.draw.palette import ACCENT, INK, ON_ACCENT, PANEL
from snake.ui.draw.rows import Row
from snake.ui.draw.text import ADVANCE, TEXT_HEIGHT
from snake.ui.screens.flow import Flow
from snake.ui.screens.keys import CONFIRM, hint
from snake.ui.screens.page import BODY_HEIGHT, Page, heading

if TYPE_CHECKING:
    from collections.abc import Callable


class Initials(Page):
    repeats = True

    def __init__(self, flow: Flow, old: str, sign: "Callable[[str], None]") -> None:
        """`sign` shows the page that this came from, and only then stores the letters."""
        super().__init__(flow)
        self.letters = list(FIRST_INITIALS if old == UNSIGNED else old)
        self.cursor = 0
        self._sign = sign

    def rows(self) -> "list[Row]":
        top = heading("YOUR INITIALS")
        row = Row(BODY_HEIGHT - top.height)
        y, width, height = row.height // 2, 3 * ADVANCE, 2 * TEXT_HEIGHT + 4 * SCALE
        for place in range(3):
            x, selected = WIDTH // 2 + (place - 1) * 4 * ADVANCE, place == self.cursor
            row.card(x - width // 2, y - height // 2, width, height, ACCENT if selected else PANEL)
            row.label(self.letters[place], x, y, ON_ACCENT if selected else INK, 2 * SCALE)
            if selected:
                row.label(UP_SIGN, x, y - (height + TEXT_HEIGHT) // 2 - SCALE, ACCENT)
                row.label(DOWN_SIGN, x, y + (height + TEXT_HEIGHT) // 2 + SCALE, ACCENT)
        return [top, row]

    def footer(self) -> str:
        return hint("{up}/{down}:ABC {ok}:" + ("DONE" if self.cursor == 2 else "NEXT"))

    def act(self, meaning: int) -> None:
        if meaning == NORTH or meaning == SOUTH:
            at = LETTERS.index(self.letters[self.cursor]) + (1 if meaning == SOUTH else -1)
            self.letters[self.cursor] = LETTERS[at % len(LETTERS)]
        else:
            self.cursor += 1 if meaning == CONFIRM or meaning == EAST else -1
        if self.cursor == len(self.letters):
            initials = "".join(self.letters)
            if initials != UNSIGNED:
                self.settings.initials = initials
            self._sign(initials)
            self.saves.save_settings()
        elif self.cursor < 0:
            self.back()
        else:
            self.refresh()
