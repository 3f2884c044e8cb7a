"""Why a snake's game ended: a word to count it by, and a sentence for a person."""

from pico_snake.headless.remote import RemoteBot
from snake.core.field import DOOR, EDGE, GATE, KIND
from snake.core.game import HIT_PATROL, HIT_RIVAL, HIT_SELF, HIT_WALL, RESIGNED
from snake.core.pilots.pilot import Pilot

_OF_FATES = {
    HIT_WALL: ("wall", "ran into a wall"),
    HIT_SELF: ("self", "ran into itself"),
    HIT_RIVAL: ("rival", "ran into the other snake"),
    HIT_PATROL: ("patrol", "ran into a patrol"),
    RESIGNED: ("resigned", "resigned"),
}
_WALLS = {EDGE: "the edge", GATE: "the shut gate", DOOR: "a locked door"}
_OF_FAULTS = {
    "error": "stopped with an error",
    "timeout": "took too long",
    "hunger": "went too long without food",
}


def ending(pilot: Pilot) -> tuple[str, str]:
    """Both are empty for a snake that is still alive."""
    snake, rival = pilot.snake, pilot.game.rival
    if isinstance(pilot, RemoteBot) and pilot.fault:
        return pilot.fault.kind, _OF_FAULTS[pilot.fault.kind]
    if snake.fate == HIT_RIVAL and rival and rival.target == pilot.game.snake.target:
        return "head-on", "crashed head-on"
    if snake.fate == HIT_WALL and snake.found & KIND in _WALLS:
        return "wall", f"ran into {_WALLS[snake.found & KIND]}"
    return _OF_FATES.get(snake.fate, ("", ""))
