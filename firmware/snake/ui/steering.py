"""What a key means in play, on a board with a pad and A and B, or with only four buttons."""

from snake.board import DUEL_KEYS, POINTS
from snake.core.compat import const
from snake.core.debounce import NO_KEY, A
from snake.core.field import EAST, NORTH, REVERSE, SOUTH
from snake.core.snake import Snake
from snake.ui.keys import FOUR_BUTTONS

PAUSE = const(-2)
_CHORD_FRAMES = const(4)


class Steering:
    def __init__(self, two_people: bool, other_way: bool) -> None:
        self.two_people = two_people
        self.relative = two_people or other_way == POINTS
        self.player = 0
        self._last_key = A
        self._last_frame = 0

    def read(self, key: int, held: int, frame: int, snakes: "tuple[Snake, ...]") -> int:
        """A direction for the snake of `self.player`; or PAUSE, or NO_KEY."""
        together = held >> self._last_key & 1 and frame - self._last_frame <= _CHORD_FRAMES
        partner = self._last_key if together else NO_KEY
        self._last_key = key
        self._last_frame = frame

        if self.two_people and key in DUEL_KEYS:
            place = DUEL_KEYS.index(key)
            self.player = place >> 1
            if partner == DUEL_KEYS[place ^ 1]:
                return PAUSE
            return (snakes[self.player].intent() + (1 if place & 1 else -1)) & 3
        if key >= A:
            return PAUSE
        if self.two_people:
            return NO_KEY
        if not self.relative:
            return PAUSE if FOUR_BUTTONS and partner == key ^ REVERSE else key
        if key == NORTH or key == SOUTH:
            return PAUSE if FOUR_BUTTONS else snakes[0].intent()
        return (snakes[0].intent() + (1 if key == EAST else -1)) & 3
