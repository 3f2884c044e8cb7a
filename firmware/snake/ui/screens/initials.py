"""Three letters for a record. However the page is left, the record has the letters on it."""

from snake.board import SCALE, WIDTH
from snake.core.compat import TYPE_CHECKING
from snake.core.field import EAST, NORTH, SOUTH
from snake.core.saves import FIRST_INITIALS, LETTERS, UNSIGNED
from snake.lettering import DOWN_SIGN, UP_SIGN
from snake.ui.draw.palette import ACCENT, INK, ON_ACCENT, PANEL
from snake.ui.draw.rows import Row
from snake.ui.draw.text import ADVANCE, TEXT_HEIGHT
from snake.ui.screens.keys import CONFIRM, hint
from snake.ui.screens.page import BODY_HEIGHT, Page, heading

if TYPE_CHECKING:
    from collections.abc import Callable


class Initials(Page):
    repeats = True

    def __init__(self, parent: Page, letters: str, sign: "Callable[[str], None]") -> None:
        super().__init__(parent.flow)
        self.letters = list(FIRST_INITIALS if letters == UNSIGNED else letters)
        self.cursor = 0
        self._parent = parent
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
            cursor = self.cursor + (1 if meaning == CONFIRM or meaning == EAST else -1)
            if not 0 <= cursor < len(self.letters):
                self._sign("".join(self.letters))
                self.flow.show(self._parent)
                self._parent.save()
                return
            self.cursor = cursor
        self.refresh()

    def suspend(self) -> None:
        self._sign("".join(self.letters))
        self._parent.save()
