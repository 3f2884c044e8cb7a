"""The top five of each mode, maze and speed that has been played."""

from snake import icons
from snake.board import LINE_HEIGHT
from snake.core.compat import TYPE_CHECKING
from snake.core.match import MIX_LETTERS, table_of
from snake.core.modes import CUSTOM
from snake.core.saves import PLACES
from snake.lettering import BLOCK_SIGN, PORTAL_SIGN, RIVAL_SIGN, STAR_SIGN, WRAP_SIGN
from snake.ui.draw.palette import INK
from snake.ui.draw.rows import Row, line
from snake.ui.draw.text import wrap
from snake.ui.screens.choices import maze_of, mode_of, speed_name, speed_of
from snake.ui.screens.items import Choice, Item
from snake.ui.screens.menu import Menu
from snake.ui.screens.page import IS_ROOMY, heading

if TYPE_CHECKING:
    from snake.ui.screens.ports import Flow
    from snake.ui.screens.screen import Screen

_MIX_SIGNS = dict(zip(MIX_LETTERS, (WRAP_SIGN, STAR_SIGN, BLOCK_SIGN, PORTAL_SIGN, RIVAL_SIGN)))


def _variant_name(mode: str, variant: str) -> str:
    if mode == CUSTOM.name and ":" in variant:
        letters, maze = variant.split(":", 1)
        return ("".join([_MIX_SIGNS.get(letter, "") for letter in letters]) + " " + maze).strip()
    return variant


class Records(Menu):
    def __init__(self, flow: "Flow", parent: "Screen") -> None:
        super().__init__(flow, parent)
        mode = mode_of(self.settings)
        self.table = table_of(mode, maze_of(self.settings, mode), speed_of(self.settings))
        self._tables = sorted(set(self.saves.tables() + [self.table]))
        self._modes = [table[0] for table in self._tables]

    def header(self) -> "list[Row]":
        mode, variant, speed = self.table
        variant = _variant_name(mode, variant)
        rows = [heading("RECORDS")] if IS_ROOMY else []
        texts = wrap(variant) + [speed_name(speed)]
        return rows + [line(text, INK, LINE_HEIGHT) for text in texts if text]

    def items(self) -> "list[Item]":
        about = f"TABLE {self._tables.index(self.table) + 1} OF {len(self._tables)}"
        items: list[Item] = [Choice("", icons.CUP, self, "table", self._tables, self._modes, about)]
        scores = self.saves.scores(self.table)
        for place in range(PLACES):
            score, initials = scores[place] if place < len(scores) else ("", "")
            items.append(Item(f"{place + 1} {initials}", value=str(score)))
        return items + self.way_back()
