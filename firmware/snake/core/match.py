"""A game as someone plays it: at a speed, perhaps against a rival, perhaps one round of several."""

from snake.core.compat import const
from snake.core.game import WON, Game
from snake.core.modes import CUSTOM

FRIEND = "A FRIEND"
CPU_RIVALS = ("EASY CPU", "FAIR CPU", "HARD CPU")  # by strength; any other rival is a bot
ROUNDS_TO_WIN = const(3)
DRAW = const(-1)

# A custom game's records are filed under a letter for each of these rules that it has.
MIX_LETTERS = (
    ("wraps", "W"),
    ("bonus_every", "S"),
    ("adds_blocks", "B"),
    ("portals", "P"),
)


class Match:
    def __init__(
        self, game: Game, speed: int, rival: str = "", wins: "tuple[int, int]" = (0, 0)
    ) -> None:
        self.game = game
        self.speed = speed  # ms a move, or QUICKENING
        self.rival = rival  # empty in a game for one
        self.wins = wins  # of the rounds before this one, by player

    @property
    def two_people(self) -> bool:
        return self.rival == FRIEND

    @property
    def table(self) -> "tuple[str, str, int]":
        """Which records it belongs in: the mode, its variant and the speed."""
        mode, level = self.game.mode, self.game.level
        variant = level.name if level else ""
        if mode.name == CUSTOM.name:
            letters = "".join([letter for rule, letter in MIX_LETTERS if getattr(mode, rule)])
            variant = letters + ("2:" if self.rival else ":") + variant
        return mode.name, variant, self.speed

    def winner(self) -> int:
        """Of this round: the last alive, or else the higher score. 0, 1 or DRAW."""
        one, two = self.game.snake, self.game.rival
        if not two:
            return 0
        lead = bool(two.fate) - bool(one.fate)
        if self.game.outcome == WON or not self.game.outcome:
            lead = one.score - two.score
        return 0 if lead > 0 else 1 if lead < 0 else DRAW

    def tally(self) -> "tuple[int, int]":
        """The rounds that each has won, this one included if it is over."""
        winner = self.winner() if self.game.outcome else DRAW
        return self.wins[0] + (winner == 0), self.wins[1] + (winner == 1)

    def score(self) -> int:
        """What goes in the records as things stand, or 0. Only people's endless games do."""
        game = self.game
        if not game.eaten or game.goal or (self.rival and not self.two_people):
            return 0
        return game.snakes[max(0, self.winner())].score
