"""The pages after an endless game: of one player, of a round of two, and of the computer."""

from snake import icons
from snake.core.game import WON, Game
from snake.core.match import DRAW, ROUNDS_TO_WIN, Match
from snake.core.saves import FIRST_INITIALS, UNSIGNED
from snake.lettering import PLAYER_SIGN, RIVAL_SIGN
from snake.ui.draw.palette import RIVAL, SNAKE
from snake.ui.draw.text import wrap
from snake.ui.screens.flow import Flow
from snake.ui.screens.items import Item
from snake.ui.screens.result import MOST_LINES, Result, cause

_RANKS = ("BEST", "2ND BEST", "3RD BEST", "4TH BEST", "5TH BEST")


def _told(failure: "tuple[str, ...] | None") -> "list[str]":
    """Where and why a bot resigned, if one did. The end of an error is the useful part."""
    return [failure[0]] + wrap(failure[1])[1 - MOST_LINES :] if failure else []


class GameOver(Result):
    """A place in the records is stored unsigned. Signing it is up to the player."""

    def __init__(self, flow: Flow, match: Match, place: "int | None") -> None:
        snake = match.game.snake
        rank = _RANKS[place] if place else "SCORE"
        super().__init__(flow, [f"{rank}: {snake.score}", cause("YOU", snake)])
        self.match = match
        self.again_label = "PLAY AGAIN"
        self._place = place
        self._initials = "" if place is None else UNSIGNED
        if place == 0:
            self.celebrate("NEW BEST!", "NEW_BEST")
        elif match.game.outcome == WON:
            self.celebrate("YOU WIN!")

    def items(self) -> "list[Item]":
        items, last = [Item(self.again_label, icons.AGAIN, self._again)], self.settings.initials
        if self._initials == UNSIGNED and last != FIRST_INITIALS:
            items.append(Item("SIGN AS " + last, icons.PEN, lambda: self._sign(last)))
        if self._initials:  # even once it is signed, which may have been a slip
            is_first = self._initials == UNSIGNED and last == FIRST_INITIALS
            label = "ADD INITIALS" if is_first else "OTHER INITIALS"
            items.append(Item(label, icons.PEN, self._ask_for_initials))
        return items + [Item("MAIN MENU", icons.HOME, self.back)]

    def footer(self) -> str:
        return "SIGNED " + self._initials if self._initials.strip("-") else super().footer()

    def _again(self) -> None:
        self.flow.begin(self.flow.rematch(self.match))

    def _ask_for_initials(self) -> None:
        self.flow.visit("initials.Initials", self._initials, self._sign)

    def _sign(self, initials: str) -> None:
        self._initials, self.cursor = initials, 0
        self.flow.show(self)
        self.saves.sign(self.match.table, self._place or 0, initials)
        self.refresh()  # in case there is a notice


class RoundOver(GameOver):
    def __init__(
        self, flow: Flow, match: Match, place: "int | None", failure: "tuple[str, ...] | None"
    ) -> None:
        super().__init__(flow, match, place)
        winner, tally, snakes = match.winner(), match.tally(), match.game.snakes
        what = "MATCH" if max(tally) >= ROUNDS_TO_WIN else "ROUND"
        self.again_label = "REMATCH" if what == "MATCH" else "NEXT ROUND"
        has_lost = winner and not match.two_people
        if winner == DRAW:
            self.mourn("A DRAW")
        elif has_lost:
            self.mourn("YOU LOSE THE " + what)
        else:
            who = f"P{winner + 1} WINS" if match.two_people else "YOU WIN"
            self.celebrate(f"{who} THE {what}")
        if winner != DRAW and (what == "ROUND" or has_lost):
            self.pictures = [(icons.SNAKE, RIVAL if winner else SNAKE)]

        loser = int(not winner)
        who = f"P{loser + 1}" if match.two_people else "IT" if loser else "YOU"
        self.lines = _told(failure) or [
            f"{PLAYER_SIGN} {tally[0]} : {tally[1]} {RIVAL_SIGN}",
            "BOTH CRASHED" if snakes[0].fate and snakes[1].fate else cause(who, snakes[loser]),
        ]
        if place is not None:
            self.lines.insert(1, f"P{winner + 1}'S {_RANKS[place]}: {match.score()}")


class Watched(Result):
    def __init__(self, flow: Flow, game: Game, failure: "tuple[str, ...] | None") -> None:
        why = _told(failure) or [cause("IT", game.snake)]
        super().__init__(flow, why + [f"SCORE: {game.snake.score}", f"MOVES: {game.moves}"])
        if game.outcome == WON:
            self.celebrate("IT WINS!")
        else:
            self.mourn("THE RUN IS OVER")

    def items(self) -> "list[Item]":
        again = Item("WATCH AGAIN", icons.AGAIN, lambda: self.flow.open("watch.Watch"))
        return [again, Item("MAIN MENU", icons.HOME, self.back)]
