"""The pause menu, and the question that stands between a paused game and a new one."""

from snake import icons
from snake.board import BORDER, CELL, LINE_HEIGHT
from snake.core.compat import TYPE_CHECKING
from snake.core.match import Match
from snake.lettering import DOWN_SIGN
from snake.ui.draw.palette import ACCENT, ALERT, FRAME, INK, ON_ACCENT
from snake.ui.draw.rows import Row, line
from snake.ui.draw.score_bar import BAR_HEIGHT
from snake.ui.screens.arena import Arena
from snake.ui.screens.items import Item
from snake.ui.screens.menu import Menu
from snake.ui.screens.page import heading
from snake.ui.screens.ready import Ready
from snake.ui.screens.watch import Watch

if TYPE_CHECKING:
    from snake.ui.screens.ports import Flow


class Pause(Menu):
    """A box over rows of the field that no head is in, or else one line in the score bar."""

    def __init__(self, flow: "Flow", arena: Arena) -> None:
        super().__init__(flow)
        self.arena = arena
        self._room = len(self.items()) * LINE_HEIGHT
        height = self._room + heading("").height + 2 * BORDER
        top = self._place_for(height)
        self.covered = (top, top + height) if top else (0, BAR_HEIGHT)

    def _place_for(self, height: int) -> int:
        view, game = self.arena.view, self.arena.game
        heads = [view.top + game.field.y(snake.head) * CELL for snake in game.snakes]
        lowest = view.top + game.field.rows * CELL - height
        for top in ((view.top + lowest) // 2, view.top, lowest):
            is_clear = all([y + 2 * CELL <= top or y - CELL >= top + height for y in heads])
            if is_clear and view.top <= top <= lowest:
                return top
        return 0

    def items(self) -> "list[Item]":
        items = [
            Item("RESUME", icons.PLAY, self.resume),
            Item("MAIN MENU", icons.HOME, self.flow.home),
        ]
        game = self.arena.game
        if game.goal:
            items.append(Item("RESTART", icons.AGAIN, self._restart))
        elif not (self.arena.watched or game.rival):
            items.append(Item("END GAME", icons.STOP, self._end))
        return items

    def resume(self) -> None:
        flow, arena = self.flow, self.arena
        flow.show(Watch(flow, arena) if arena.watched else Ready(flow, arena, self.covered))

    def _restart(self) -> None:
        self.flow.begin(self.flow.rematch(self.arena.match))
        self.saves.drop_game()

    def _end(self) -> None:
        self.arena.bar.draw()
        self.arena.game.resign(self.arena.game.snake)
        self.flow.finish(self.arena)

    def enter(self) -> None:
        self.list_items()
        self.refresh()

    def draw(self) -> None:
        self.arena.draw()
        self.stack.forget()
        self.refresh()

    def refresh(self) -> None:
        notice, top = self.saves.notice, self.covered[0]
        if top:
            edge = Row(BORDER, FRAME)
            title = heading(notice, ALERT) if notice else heading("PAUSED")
            rows = [edge, title] + self.item_rows(self._room) + [edge]
        elif notice:
            rows = [line(notice, ALERT, BAR_HEIGHT)]
        else:
            text = f"PAUSED:{self.selected().label}{DOWN_SIGN}"
            rows = [line(text, ON_ACCENT, BAR_HEIGHT, ACCENT)]
        self.stack.show(rows, top)


class GiveUp(Menu):
    """There is one paused game for each grid, so starting `match` would end it."""

    def __init__(self, flow: "Flow", paused: Match, match: Match) -> None:
        super().__init__(flow)
        self._paused = paused
        self._match = match

    def header(self) -> "list[Row]":
        game = self._paused.game
        name = game.level.name if game.level and game.goal else game.mode.name
        one, two = self._paused.wins
        state = f"ROUNDS {one} : {two}" if game.rival else f"SCORE {game.snake.score}"
        return [heading("A GAME IS PAUSED")] + [
            line(text, INK, LINE_HEIGHT) for text in (name, state)
        ]

    def items(self) -> "list[Item]":
        about = "ITS SCORE COUNTS" if self._paused.score() else "AND START ANEW"
        return [
            Item("CONTINUE IT", icons.CONTINUE, self.flow.continue_saved),
            Item("END IT, PLAY", icons.STOP, self._give_up, about),
        ] + self.way_back()

    def _give_up(self) -> None:
        self.flow.device.uninterrupted(self.flow.conclude, self._paused)
        self.flow.begin(self._match)
