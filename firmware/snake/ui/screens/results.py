"""The end of a game: acted out on its field, and then told on a page."""

from snake import icons
from snake.board import LINE_HEIGHT, SCALE, WIDTH
from snake.core.compat import TYPE_CHECKING, const
from snake.core.game import HIT_PATROL, HIT_RIVAL, HIT_SELF, HIT_WALL, RESIGNED, WON
from snake.core.match import DRAW, ROUNDS_TO_WIN
from snake.core.rules import FRAME_US
from snake.core.saves import FIRST_INITIALS, UNSIGNED
from snake.lettering import PLAYER_SIGN, RIVAL_SIGN
from snake.levels import LEVELS
from snake.ui.draw.ending import Ending
from snake.ui.draw.palette import ALERT, DEAD, FAINT, GOLD, GROUND, INK, RIVAL, SNAKE
from snake.ui.draw.rows import Row, line
from snake.ui.draw.text import wrap
from snake.ui.screens import tunes
from snake.ui.screens.adventure import BUILT_IN_LEVELS, MEDAL_SIGNS
from snake.ui.screens.initials import Initials
from snake.ui.screens.items import Item
from snake.ui.screens.menu import Menu
from snake.ui.screens.page import BODY_HEIGHT, heading
from snake.ui.screens.screen import Screen

if TYPE_CHECKING:
    from snake.ui.screens.arena import Arena
    from snake.ui.screens.ports import Flow

_DEAF_US = const(400_000)  # so that a press meant for the snake cannot dismiss the page
_MEALS_WORTH_SIGNING = const(5)
_PICTURE_SIZE = const(18)
_RANKS = ("SCORE", "2ND BEST", "3RD BEST", "4TH BEST", "5TH BEST")
_FATES = {
    HIT_WALL: "HIT A WALL",
    HIT_SELF: "GOT TANGLED",
    HIT_RIVAL: "HIT THE RIVAL",
    HIT_PATROL: "HIT A PATROL",
    RESIGNED: "STOPPED",
}


def _cause(who: str, fate: int) -> str:
    return f"{who} {_FATES[fate]}" if fate else "THE FIELD IS FULL"


class LastMoment(Screen):
    """The crash or the celebration, during which no key is heard."""

    def __init__(self, flow: "Flow", arena: "Arena") -> None:
        super().__init__()
        self.flow = flow
        self.arena = arena
        self.place: int | None = None  # in the records
        self.tick_us = FRAME_US
        self._ending = Ending(arena.view)
        self._tune = () if arena.watched else tunes.THUD if arena.game.snake.fate else tunes.CHIME

    def draw(self) -> None:
        self.arena.draw()

    def enter(self) -> None:
        self.arena.update_bar()
        self._ending.tick()

    def tick(self, elapsed_us: int) -> None:
        flow, arena = self.flow, self.arena
        if self._tune:  # only now, since saving the result silences the buzzer
            flow.device.sound(self._tune)
            self._tune = ()
        if self._ending.tick():
            return
        if arena.has_logo:
            flow.home()
        elif arena.watched:
            flow.show(Watched(flow, arena))
        elif arena.game.goal:
            flow.show(LevelOver(flow, arena))
        else:
            flow.show((RoundOver if arena.game.rival else GameOver)(flow, arena, self.place))


class _Result(Menu):
    """A title, pictures if there is room for them, some lines, and what to do next."""

    def __init__(self, flow: "Flow", arena: "Arena") -> None:
        super().__init__(flow)
        self.match = arena.match
        self.game = game = arena.game
        self.title = "GAME OVER"
        self.lines = [_cause("YOU", game.snake.fate)]
        self.pictures = [(icons.SNAKE, DEAD)]
        self.tune = tunes.GAME_OVER
        self.failure = arena.pilot and arena.pilot.failure  # a bot's, which outranks the lines
        self._deaf_us = _DEAF_US
        if game.outcome == WON:
            self.celebrate("YOU WIN!")

    def celebrate(self, title: str, tune: "tuple[int, ...]" = tunes.FANFARE) -> None:
        self.title, self.tune, self.pictures = title, tune, [(icons.TROPHY, SNAKE)]

    def header(self) -> "list[Row]":
        rows = [heading(self.title, ALERT if self.tune is tunes.GAME_OVER else GOLD)]
        lines = self.lines
        if self.failure:
            lines = wrap(self.failure[0]) + wrap(self.failure[1])
        room = BODY_HEIGHT - rows[0].height
        rows += [line(text, INK, LINE_HEIGHT) for text in lines[: room // LINE_HEIGHT - 1]]
        room -= (len(rows) - 1 + len(self.listed)) * LINE_HEIGHT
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
        if self._deaf_us == _DEAF_US:
            self.flow.device.sound(self.tune)
        self._deaf_us = max(0, self._deaf_us - elapsed_us)
        super().tick(elapsed_us)

    def press(self, key: int) -> None:
        if not self._deaf_us:
            super().press(key)

    def again(self) -> None:
        self.flow.begin(self.flow.rematch(self.match))


class GameOver(_Result):
    """A place in the records is stored unsigned. Signing it is up to the player."""

    def __init__(self, flow: "Flow", arena: "Arena", place: "int | None") -> None:
        super().__init__(flow, arena)
        self.again_label = "PLAY AGAIN"
        self.initials = self._stored = "" if place is None else UNSIGNED
        self.lines.insert(0, f"{_RANKS[place or 0]}: {self.game.snake.score}")
        if place == 0 and not self.game.rival:
            self.celebrate("NEW BEST!", tunes.NEW_BEST)
            self.cursor = int(self.game.eaten >= _MEALS_WORTH_SIGNING)

    def items(self) -> "list[Item]":
        items, last = [Item(self.again_label, icons.AGAIN, self.again)], self.settings.initials
        if self.initials == UNSIGNED and last != FIRST_INITIALS:
            items.append(Item("SIGN AS " + last, icons.PEN, self._sign_as_last))
        if self.initials:  # even once it is signed, which may have been a slip
            is_first = self.initials == UNSIGNED and last == FIRST_INITIALS
            label = "ADD INITIALS" if is_first else "OTHER INITIALS"
            items.append(Item(label, icons.PEN, self._ask_for_initials))
        return items + [Item("MAIN MENU", icons.HOME, self.back)]

    def sign(self, initials: str) -> None:
        self.settings.initials = self.initials = initials
        self.cursor = 0

    def save(self) -> None:
        super().save()
        if self.initials != self._stored:
            self.saves.sign(self.match.table, self.match.score(), self._stored, self.initials)
            self._stored = self.initials

    def _ask_for_initials(self) -> None:
        self.flow.show(Initials(self, self.initials, self.sign))

    def _sign_as_last(self) -> None:
        self.sign(self.settings.initials)
        self.enter()
        self.save()

    def footer(self) -> str:
        return "SIGNED " + self.initials if self.initials.strip("-") else super().footer()


class RoundOver(GameOver):
    def __init__(self, flow: "Flow", arena: "Arena", place: "int | None") -> None:
        super().__init__(flow, arena, place)
        winner, tally = self.match.winner(), self.match.tally()
        what = "MATCH" if max(tally) >= ROUNDS_TO_WIN else "ROUND"
        self.again_label = "REMATCH" if what == "MATCH" else "NEXT ROUND"
        if winner == DRAW:
            self.title = "A DRAW"
        elif self.match.two_people:
            self.celebrate(f"P{winner + 1} WINS THE {what}")
        elif winner:
            self.title, self.tune = "YOU LOSE THE " + what, tunes.GAME_OVER
        else:
            self.celebrate("YOU WIN THE " + what)
        if winner != DRAW and (what == "ROUND" or self.tune is tunes.GAME_OVER):
            self.pictures = [(icons.SNAKE, RIVAL if winner else SNAKE)]

        loser = int(not winner)
        who = f"P{loser + 1}" if self.match.two_people else "IT" if loser else "YOU"
        both = self.game.snake.fate and self.game.snakes[1].fate
        self.lines = [
            f"{PLAYER_SIGN} {tally[0]} : {tally[1]} {RIVAL_SIGN}",
            "BOTH CRASHED" if both else _cause(who, self.game.snakes[loser].fate),
        ]


class LevelOver(_Result):
    def __init__(self, flow: "Flow", arena: "Arena") -> None:
        super().__init__(flow, arena)
        game, level = self.game, self.game.level
        assert level
        self._next = LEVELS.index(level.name) + 1 if level.name in LEVELS else len(LEVELS)
        if game.outcome != WON:
            self.title = "OUCH!"
            self.lines.append(f"ATE {game.eaten} OF {game.goal}")
        elif self._next == BUILT_IN_LEVELS:
            self.celebrate("THE END!", tunes.NEW_BEST)
            won = sum([bin(self.saves.medals(name)).count("1") for name in LEVELS[: self._next]])
            self.lines = ["ALL WORLDS CROSSED", f"MEDALS {won} OF {3 * BUILT_IN_LEVELS}"]
        else:
            self.celebrate("WELL DONE!")
            self.pictures, signs = [], ""
            for at, picture in enumerate((icons.FINISH_MEDAL, icons.GEM_MEDAL, icons.PAR_MEDAL)):
                is_won = game.medals() >> at & 1
                self.pictures.append((picture, GOLD) if is_won else (icons.NO_MEDAL, FAINT))
                signs += " " + (MEDAL_SIGNS[at] if is_won else "-")
            self.lines = ["MEDALS" + signs, f"MOVES {game.moves}/{level.par}"]
        if game.outcome != WON or self._next in (BUILT_IN_LEVELS, len(LEVELS)):
            self._next = 0
        else:
            self.settings.level = LEVELS[self._next]

    def items(self) -> "list[Item]":
        items = [Item("TRY AGAIN", icons.AGAIN, self.again), Item("MAP", icons.FLAG, self.back)]
        if self._next:
            items.insert(
                0, Item("NEXT LEVEL", icons.PLAY, lambda: self.flow.play_level(self._next))
            )
        return items

    def back(self) -> None:
        self.flow.adventure()


class Watched(_Result):
    def __init__(self, flow: "Flow", arena: "Arena") -> None:
        super().__init__(flow, arena)
        self.title = "THE FIELD IS FULL" if self.game.outcome == WON else "THE RUN IS OVER"
        self.lines = [f"SCORE: {self.game.snake.score}", f"MOVES: {self.game.moves}"]

    def items(self) -> "list[Item]":
        again = Item("WATCH AGAIN", icons.AGAIN, self.flow.watch)
        return [again, Item("MAIN MENU", icons.HOME, self.back)]
