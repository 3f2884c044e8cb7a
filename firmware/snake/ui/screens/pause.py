"""The pause menu, which asks before it gives a game up."""

from snake import icons
from snake.board import BORDER, CELL, LINE_HEIGHT
from snake.lettering import DOWN_SIGN
from snake.ui.draw.palette import ACCENT, ALERT, FRAME, ON_ACCENT
from snake.ui.draw.rows import Row, line
from snake.ui.draw.score_bar import BAR_HEIGHT
from snake.ui.screens.arena import Arena
from snake.ui.screens.flow import Flow
from snake.ui.screens.items import Item
from snake.ui.screens.menu import Menu
from snake.ui.screens.page import heading


class Pause(Menu):
    """A box over rows of the field that no head is in, or else one line in the score bar."""

    ends_something = True

    def __init__(self, flow: Flow, arena: Arena) -> None:
        super().__init__(flow)
        self.arena = arena
        self._question = ""
        self._is_saved = False
        arena.rest()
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
        game = self.arena.game
        if self._question:
            return [Item("NO", icons.PLAY, self.back), Item("YES", icons.STOP, self._give_up)]
        items = [Item("RESUME", icons.PLAY, self.resume)]
        if game.goal:
            items.append(Item("MAP", icons.FLAG, self.flow.to_map))
            items.append(Item("RESTART", icons.AGAIN, self._ask))
            return items + self.way_back()
        items.append(Item("MAIN MENU", icons.HOME, self.back))
        if not (self.arena.watched or game.rival):
            items.append(Item("END GAME", icons.STOP, self._ask))
        return items

    def resume(self) -> None:
        if self.arena.watched:
            self.flow.open("watch.Watch", self.arena)
        else:
            self.flow.open("ready.Ready", self.arena, self.covered)

    def back(self) -> None:
        if self._question:
            self._put("")
        else:
            super().back()

    def _ask(self) -> None:
        game = self.arena.game
        if game.eaten or (game.goal and game.moves):
            self._put(self.selected().label + "?")
        else:
            self._give_up()  # there is nothing to lose

    def _put(self, question: str) -> None:
        self._question, self.cursor = question, 0
        self.list_items()
        self.refresh()

    def _give_up(self) -> None:
        arena = self.arena
        if arena.game.goal:
            self.saves.drop_game()
            self.flow.begin(self.flow.rematch(arena.match))
        else:
            arena.bar.draw()
            arena.game.resign(arena.game.snake)
            self.flow.finish(arena)

    def enter(self) -> None:
        self._put("")
        self.suspend()
        self.refresh()  # in case there is a notice

    def suspend(self) -> None:
        """A Ctrl-C must wait, or it could lose the game."""
        if not (self._is_saved or self.arena.watched or self.arena.match.is_new()):
            self.flow.device.uninterrupted(self.saves.save_game, self.arena.match)
            self._is_saved = True

    def refresh(self) -> None:
        notice, top = self.saves.notice, self.covered[0]
        if top:
            edge = Row(BORDER, FRAME)
            title = heading(notice, ALERT) if notice else heading(self._question or "PAUSED")
            rows = [edge, title] + self.item_rows(self._room) + [edge]
        elif notice:
            rows = [line(notice, ALERT, BAR_HEIGHT)]
        else:
            text = (self._question or "PAUSED:") + f" {self.selected().label}{DOWN_SIGN}"
            rows = [line(text, ON_ACCENT, BAR_HEIGHT, ACCENT)]
        self.stack.show(rows, top)
