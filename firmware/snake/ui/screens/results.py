"""The end of a game: acted out on its field, and then told on a page."""

from snake import icons
from snake.board import LINE_HEIGHT, SCALE, WIDTH
from snake.core.compat import TYPE_CHECKING, const
from snake.core.game import HIT_PATROL, HIT_RIVAL, HIT_SELF, HIT_WALL, RESIGNED, WON
from snake.core.match import DRAW, ROUNDS_TO_WIN
from snake.core.rules import FRAME_US
from snake.core.saves import UNSIGNED
from snake.lettering import CLOCK_SIGN, FOOD_SIGN, GEM_SIGN, PLAYER_SIGN, RIVAL_SIGN
from snake.levels import LEVELS
from snake.ui.draw.canvas import height_of
from snake.ui.draw.ending import Ending
from snake.ui.draw.palette import ALERT, DEAD, FAINT, GOLD, GROUND, INK, RIVAL, SNAKE
from snake.ui.draw.rows import Row, line
from snake.ui.draw.splash import wrap
from snake.ui.screens import tunes
from snake.ui.screens.adventure import MEDALS, YOUR_WORLD
from snake.ui.screens.arena import Arena
from snake.ui.screens.choices import place_of
from snake.ui.screens.initials import FIRST_INITIALS, Initials, Signature
from snake.ui.screens.items import Item
from snake.ui.screens.menu import Menu
from snake.ui.screens.page import BODY_HEIGHT, heading
from snake.ui.screens.screen import Screen

if TYPE_CHECKING:
    from collections.abc import Callable

    from snake.ui.screens.ports import Flow

_DEAF_US = const(300_000)  # so that a press meant for the snake cannot dismiss the page
_MEALS_WORTH_SIGNING = const(5)
_RANKS = ("SCORE", "2ND BEST", "3RD BEST", "4TH BEST", "5TH BEST")
_FATES = {
    HIT_WALL: "HIT A WALL",
    HIT_SELF: "GOT TANGLED",
    HIT_RIVAL: "HIT THE RIVAL",
    HIT_PATROL: "HIT A PATROL",
    RESIGNED: "STOPPED",
}


class LastMoment(Screen):
    """The crash or the celebration, during which no key is heard."""

    def __init__(self, arena: Arena, then: "Callable[[], None]") -> None:
        super().__init__()
        self.tick_us = FRAME_US
        self.arena = arena
        self._then = then
        self._ending = Ending(arena.view)

    def draw(self) -> None:
        self.arena.draw()

    def enter(self) -> None:
        self.arena.update_bar()
        self._ending.tick()

    def tick(self, elapsed_us: int) -> None:
        if not self._ending.tick():
            self._then()


class Result(Menu):
    """A title, a picture if there is room for it, some lines, and what to do next."""

    def __init__(self, flow: "Flow", arena: Arena) -> None:
        super().__init__(flow)
        self.match = arena.match
        self.game = arena.game
        self.is_triumph = self.game.outcome == WON
        self.tune = ()
        # A bot that has failed says why.
        self._failure = arena.pilot.failure if arena.pilot else None
        self._deaf_us = _DEAF_US

    def title(self) -> str:
        raise NotImplementedError

    def lines(self) -> "list[str]":
        raise NotImplementedError

    def cause(self, who: str = "YOU", player: int = 0) -> str:
        fate = self.game.snakes[player].fate
        return f"{who} {_FATES[fate]}" if fate else "THE FIELD IS FULL"

    def add_picture(self, row: Row, scale: int) -> None:
        if self.is_triumph:
            row.sprite(icons.TROPHY, WIDTH // 2, row.height // 2, SNAKE, scale)
        else:
            row.sprite(icons.SNAKE, WIDTH // 2, row.height // 2, DEAD, min(scale, WIDTH // 40))

    def header(self) -> "list[Row]":
        rows = [heading(self.title(), GOLD if self.is_triumph else ALERT)]
        lines = self.lines()
        if self._failure:
            lines = [part for text in self._failure for part in wrap(text)]
        room = BODY_HEIGHT - rows[0].height
        rows += [line(text, INK, LINE_HEIGHT) for text in lines[: room // LINE_HEIGHT - 1]]
        room -= (len(rows) - 1 + len(self._items)) * LINE_HEIGHT
        scale = min(2 * SCALE, (room - 2) // height_of(icons.MEDAL))
        if scale > 0:
            rows.insert(1, Row(min(room, 20 * scale), GROUND))
            self.add_picture(rows[1], scale)
        return rows

    def enter(self) -> None:
        super().enter()
        if self._deaf_us > 0:
            usual = tunes.FANFARE if self.is_triumph else tunes.GAME_OVER
            self.flow.device.sound(self.tune or usual)

    def tick(self, elapsed_us: int) -> None:
        super().tick(elapsed_us)
        self._deaf_us = max(0, self._deaf_us - elapsed_us)

    def press(self, key: int) -> None:
        if not self._deaf_us:
            super().press(key)

    def again(self) -> None:
        self.flow.restart(self.match)


class GameOver(Result):
    """A place in the records is stored unsigned. Signing it is up to the player."""

    def __init__(self, flow: "Flow", arena: Arena, place: "int | None") -> None:
        super().__init__(flow, arena)
        self.place = place
        self._signature = Signature(flow, self.match)
        self._is_best = place == 0 and not self.game.rival
        if self._is_best:
            self.is_triumph, self.tune = True, tunes.NEW_BEST
            self.cursor = int(self.game.eaten >= _MEALS_WORTH_SIGNING)

    def title(self) -> str:
        return "NEW BEST!" if self._is_best else "YOU WIN!" if self.is_triumph else "GAME OVER"

    def lines(self) -> "list[str]":
        rank = _RANKS[self.place or 0]
        initials = self._signature.initials
        score = f"{rank}: {self.game.snake.score}" + ("" if initials == UNSIGNED else " " + initials)
        return [score, self.cause()]

    def next_item(self) -> Item:
        return Item("PLAY AGAIN", icons.AGAIN, self.again)

    def items(self) -> "list[Item]":
        items, last = [self.next_item()], self.settings.initials
        if self.place is not None and self._signature.initials == UNSIGNED:
            if last != FIRST_INITIALS:
                items.append(Item("SIGN AS " + last, icons.PEN, lambda: self._sign_as(last)))
            label = "ADD INITIALS" if last == FIRST_INITIALS else "OTHER INITIALS"
            items.append(Item(label, icons.PEN, self._ask_initials))
        return items + [Item("MAIN MENU", icons.HOME, self.back)]

    def _sign_as(self, initials: str) -> None:
        self._signature.sign(initials)
        self.cursor = 0
        self.enter()

    def _ask_initials(self) -> None:
        self.cursor = 0
        self.flow.show(Initials(self, self._signature))


class RoundOver(GameOver):
    def __init__(self, flow: "Flow", arena: Arena, place: "int | None") -> None:
        super().__init__(flow, arena, place)
        self._winner = self.match.winner()
        self._tally = self.match.tally()
        self._is_last = max(self._tally) >= ROUNDS_TO_WIN
        self.is_triumph = self._winner == 0 or (self._winner == 1 and self.match.two_people)

    def _name(self, player: int) -> str:
        return f"P{player + 1}" if self.match.two_people else "IT" if player else "YOU"

    def title(self) -> str:
        if self._winner == DRAW:
            return "A DRAW"
        what = "MATCH" if self._is_last else "ROUND"
        if self.match.two_people:
            return f"P{self._winner + 1} WINS THE {what}"
        return f"YOU {'LOSE' if self._winner else 'WIN'} THE {what}"

    def lines(self) -> "list[str]":
        tally = f"{PLAYER_SIGN} {self._tally[0]} : {self._tally[1]} {RIVAL_SIGN}"
        if self._winner == DRAW and self.game.outcome != WON:
            return [tally, "BOTH CRASHED"]
        loser = int(not self._winner)
        return [tally, self.cause(self._name(loser), loser)]

    def add_picture(self, row: Row, scale: int) -> None:
        if self._winner == DRAW or (self._is_last and self.is_triumph):
            super().add_picture(row, scale)
        else:
            slot = RIVAL if self._winner else SNAKE
            row.sprite(icons.SNAKE, WIDTH // 2, row.height // 2, slot, min(scale, WIDTH // 40))

    def next_item(self) -> Item:
        if self._is_last:
            return Item("REMATCH", icons.AGAIN, self.again)
        return Item("NEXT ROUND", icons.PLAY, lambda: self.flow.restart(self.match, self._tally))


class LevelOver(Result):
    def __init__(self, flow: "Flow", arena: Arena) -> None:
        super().__init__(flow, arena)
        self._medals = self.game.medals()
        place = place_of(self.game.level.name if self.game.level else "", LEVELS)
        self._next = LEVELS[place + 1] if place + 1 < len(LEVELS) else None
        self._is_the_end = self.is_triumph and LEVELS[place].world < YOUR_WORLD
        self._is_the_end &= not self._next or self._next.world == YOUR_WORLD
        if self._is_the_end:
            self._next, self.tune = None, tunes.NEW_BEST
        elif self._next and self.is_triumph:
            self.settings.level = self._next.name

    def title(self) -> str:
        return "THE END!" if self._is_the_end else "WELL DONE!" if self.is_triumph else "OUCH!"

    def lines(self) -> "list[str]":
        game = self.game
        if not self.is_triumph:
            return [self.cause(), f"ATE {game.eaten} OF {game.goal}"]
        if self._is_the_end:
            levels = [level for level in LEVELS if level.world < YOUR_WORLD]
            won = sum([bin(self.saves.medals(level.name)).count("1") for level in levels])
            return ["ALL WORLDS CROSSED", f"MEDALS {won} OF {len(MEDALS) * len(levels)}"]
        signs = zip((FOOD_SIGN, GEM_SIGN, CLOCK_SIGN), MEDALS)
        medals = " ".join([sign if self._medals & medal else "-" for sign, medal in signs])
        return ["MEDALS " + medals, f"MOVES {game.moves}/{game.level.par if game.level else 0}"]

    def add_picture(self, row: Row, scale: int) -> None:
        if self._is_the_end or not self.is_triumph:
            super().add_picture(row, scale)
            return
        x, y = WIDTH // 2 - 18 * scale, row.height // 2
        for icon, medal in zip((icons.FLAG, icons.GEM, icons.CLOCK), MEDALS):
            row.sprite(icons.MEDAL, x, y, GOLD if self._medals & medal else FAINT, scale)
            if self._medals & medal:
                row.sprite(icon, x, y + 3 * scale // 2, SNAKE, scale)
            x += 18 * scale

    def items(self) -> "list[Item]":
        items = [Item("TRY AGAIN", icons.AGAIN, self.again), Item("MAP", icons.FLAG, self.back)]
        level = self._next
        if self.is_triumph and level:
            items.insert(0, Item("NEXT LEVEL", icons.PLAY, lambda: self.flow.start_level(level)))
        return items

    def back(self) -> None:
        self.flow.adventure()


class Watched(Result):
    def title(self) -> str:
        return "THE FIELD IS FULL" if self.is_triumph else "THE RUN IS OVER"

    def lines(self) -> "list[str]":
        return [f"SCORE {self.game.snake.score}", f"MOVES {self.game.moves}"]

    def items(self) -> "list[Item]":
        return [
            Item("WATCH AGAIN", icons.AGAIN, self.flow.watch),
            Item("MAIN MENU", icons.HOME, self.back),
        ]
