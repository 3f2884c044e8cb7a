"""What the keys mean in play."""

from snake.board import CAN_POINT, DUEL_KEYS, PAUSE_KEYS, POINTS
from snake.core.compat import const
from snake.core.debounce import NO_KEY, PUSH, TICKS_MASK
from snake.core.field import EAST, NORTH, REVERSE, SOUTH, WEST
from snake.core.snake import Snake
from snake.lettering import DOWN_SIGN, UP_SIGN
from snake.ui.screens.keys import name_of

PAUSE = const(-2)
_CHORD_MS = const(80)


def steers_by_turning(setting: str) -> bool:
    """Whether left and right turn the snake, in place of a key for each direction."""
    return not CAN_POINT or setting == "TURN" or (setting != "POINT" and not POINTS)


class Steering:
    def __init__(self, two_people: bool, setting: str) -> None:
        self.two_people = two_people
        self.turns = two_people or steers_by_turning(setting)
        self.player = 0  # whose key the last one was
        self._pressed_ms = [0] * (PUSH + 1)  # by key

    def read(self, key: int, held: int, now_ms: int, snakes: "tuple[Snake, ...]") -> int:
        """A direction for the snake of `self.player`; or PAUSE, or NO_KEY."""
        self._pressed_ms[key] = now_ms
        if self.two_people and key in DUEL_KEYS:
            place = DUEL_KEYS.index(key)
            self.player = place >> 1
            if self._is_chord(DUEL_KEYS[place ^ 1], held, now_ms):
                return PAUSE
            return snakes[self.player].last_way() + (1 if place & 1 else -1) & 3
        if key in PAUSE_KEYS:
            return PAUSE
        if self.two_people:
            return NO_KEY
        if not self.turns:
            return PAUSE if not PAUSE_KEYS and self._is_chord(key ^ REVERSE, held, now_ms) else key
        if key == NORTH or key == SOUTH:
            return NO_KEY if PAUSE_KEYS else PAUSE
        return snakes[0].last_way() + (1 if key == EAST else -1) & 3

    def _is_chord(self, partner: int, held: int, now_ms: int) -> bool:
        """A bounce can make the first key's time the later one, so either order counts."""
        apart_ms = now_ms - self._pressed_ms[partner]
        return held >> partner & 1 == 1 and apart_ms + _CHORD_MS & TICKS_MASK <= 2 * _CHORD_MS

    def help(self) -> "list[str]":
        """Lines that say how to steer and how to pause."""
        if self.two_people:
            one, two = (f"{name_of(DUEL_KEYS[at])}/{name_of(DUEL_KEYS[at + 1])}" for at in (0, 2))
            return [f"1:{one}  2:{two}", "BOTH KEYS PAUSE"]
        left, right = name_of(WEST), name_of(EAST)
        if PAUSE_KEYS:
            how = f"{left}/{right}:TURN" if self.turns else "STEER!"
            return [f"{how} {name_of(PAUSE_KEYS[0])}:PAUSE"]
        if self.turns:
            pause = f"{name_of(NORTH)}/{name_of(SOUTH)}".strip("/")  # a board may lack one
            return [f"{left}/{right}:TURN", f"{pause}:PAUSE"]
        ways = f"{UP_SIGN}{name_of(NORTH)} {DOWN_SIGN}{name_of(SOUTH)} <{left} >{right}"
        return ["STEER!" if left == "<" else ways, f"{left}+{right}:PAUSE"]
