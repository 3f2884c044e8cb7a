"""The line above the field. It sends only the letters that change, and allocates nothing."""

from snake.board import BORDER, FIELD_TOP, MARGIN, SCALE, WIDTH
from snake.core.compat import const
from snake.core.match import Match
from snake.lettering import (
    CLOCK_SIGN,
    CROWN_SIGN,
    FOOD_SIGN,
    GEM_SIGN,
    PLAYER_SIGN,
    RIVAL_SIGN,
    STAR_SIGN,
)
from snake.ui.draw.canvas import Canvas, Surface
from snake.ui.draw.palette import ACCENT, FAINT, GEM, GOLD, INK, PAPER
from snake.ui.draw.rows import Row
from snake.ui.draw.text import ADVANCE, TEXT_HEIGHT, draw_text

BAR_HEIGHT = FIELD_TOP - BORDER
_LETTERS = const(6)  # in each of the bar's three parts
_SPACE = const(32)
_ZERO = const(48)

# In a pattern, the zeros stand for the digits of a number.
_SCORE = f"{FOOD_SIGN}0000 ".encode()
_BEST = f" {CROWN_SIGN}0000".encode()
_BONUS = f" {STAR_SIGN}00  ".encode()
_MEALS_TO_GO = f"{FOOD_SIGN}00   ".encode()
_GEM = f"  {GEM_SIGN}   ".encode()
_MOVES_TO_PAR = f" {CLOCK_SIGN}0000".encode()
_PLAYER = f"{PLAYER_SIGN}000  ".encode()
_RIVAL = f"  {RIVAL_SIGN}000".encode()
_BLANK = b"      "

_one_letter = bytearray(1)


class _Part:
    def __init__(self, letter: Surface, x: int) -> None:
        self.x = x
        self.letters = bytearray(_BLANK)
        self.slot = INK
        self._letter = letter
        self._pattern = _BLANK
        self._number = 0

    def put(self, pattern: bytes, slot: int, number: int = 0) -> None:
        if number != self._number or pattern is not self._pattern or slot != self.slot:
            self._number = number
            self._pattern = pattern
            self._spell(slot)

    def _spell(self, slot: int) -> None:
        recoloured = slot != self.slot
        self.slot = slot
        number = self._number
        for place in range(_LETTERS - 1, -1, -1):
            code = self._pattern[place]
            if code == _ZERO:
                code += number % 10
                number //= 10
            if code != self.letters[place] or (recoloured and code != _SPACE):
                self.letters[place] = code
                self._send(place)

    def _send(self, place: int) -> None:
        self._letter.clear(PAPER)
        _one_letter[0] = self.letters[place]
        draw_text(self._letter, _one_letter, 0, 0, self.slot, SCALE)
        self._letter.send(self.x + place * ADVANCE, (BAR_HEIGHT - TEXT_HEIGHT) // 2)


class ScoreBar:
    def __init__(self, canvas: Canvas, match: Match, best: int) -> None:
        self.best = best
        self.message: bytes | None = None  # six letters for the middle
        self._canvas = canvas
        self._game = match.game
        level = match.game.level if match.game.goal else None
        self._has_gem = level and level.has_gem
        self._par = level.par if level and not match.is_gentle else 0
        self._tally = f" {match.wins[0]}:{match.wins[1]}  ".encode()
        letter = Surface(canvas, ADVANCE - SCALE, TEXT_HEIGHT)
        pitch = (WIDTH + SCALE - 2 * MARGIN - _LETTERS * ADVANCE) // 2
        self._parts = [_Part(letter, MARGIN + part * pitch) for part in range(3)]

    def draw(self) -> None:
        row = Row(BAR_HEIGHT)
        for part in self._parts:
            row.text(bytes(part.letters).decode(), part.x, part.slot)
        row.paint(self._canvas, 0)
        self.update()

    def update(self) -> None:
        left, middle, right = self._parts
        game = self._game
        if game.goal:
            self._put_progress(left, right)
        elif game.rival:
            left.put(_PLAYER, INK, game.snake.score)
            right.put(_RIVAL, GOLD, game.rival.score)
        else:
            left.put(_SCORE, INK, game.snake.score)
            right.put(_BEST, GOLD, self.best if self.best > game.snake.score else game.snake.score)

        if self.message:
            middle.put(self.message, ACCENT)
        elif game.bonus:
            middle.put(_BONUS, GOLD, game.bonus_worth())
        elif self._has_gem and not game.gem_is_left():
            middle.put(_GEM, GEM)
        else:
            middle.put(self._tally if game.rival else _BLANK, ACCENT)

    def _put_progress(self, left: _Part, right: _Part) -> None:
        to_go = self._game.goal - self._game.eaten
        if to_go or self._game.outcome:
            left.put(_MEALS_TO_GO, INK, to_go)
        else:
            left.put(b"GATE  ", ACCENT)
        if self._par:
            spare = self._par - self._game.moves
            right.put(_MOVES_TO_PAR, GOLD if spare >= 0 else FAINT, max(0, spare))
