"""What the keys mean in menus, and their names in hints."""

from snake.board import KEY_LABELS, KEYS, MENU_KEYS
from snake.core.debounce import A, B
from snake.core.field import NORTH, SOUTH
from snake.core.rules import LINE_LENGTH
from snake.lettering import DOWN_SIGN, UP_SIGN

# In menus, a key means MENU_KEYS[key]: a direction or one of these.
CONFIRM = A
BACK = B
HAS_BACK_KEY = BACK in MENU_KEYS

_ARROWS = {"UP": UP_SIGN, "RIGHT": ">", "DOWN": DOWN_SIGN, "LEFT": "<"}


def name_of(key: int) -> str:
    """As printed on the board, or an arrow for a pad."""
    return _ARROWS.get(KEY_LABELS[key], KEY_LABELS[key])


def _name_for(meaning: int) -> str:
    keys = [key for key in KEYS if MENU_KEYS[key] == meaning]
    return name_of(keys[0]) if keys else ""


_MENU_NAMES = {
    "ok": _name_for(CONFIRM),
    "back": _name_for(BACK),
    "up": _name_for(NORTH),
    "down": _name_for(SOUTH),
}


def hint(text: str) -> str:
    """Put this board's own key names in place of {ok}, {back}, {up} and {down}."""
    return text.format(**_MENU_NAMES)[:LINE_LENGTH]
