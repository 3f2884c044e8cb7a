"""What the keys mean outside play, and their names in hints."""

from snake.board import KEY_LABELS, MENU_KEYS, PAUSE_KEYS
from snake.core.debounce import A, B
from snake.core.field import EAST, NORTH, SOUTH, WEST

FOUR_BUTTONS = not PAUSE_KEYS
CONFIRM = MENU_KEYS.index(A)
BACK = MENU_KEYS.index(B) if B in MENU_KEYS else B


def in_menus(key: int) -> int:
    """CONFIRM, BACK or a direction."""
    meaning = MENU_KEYS[key]
    return CONFIRM if meaning == A else BACK if meaning == B else meaning


def name_of(key: int) -> str:
    """As printed on the board, or an arrow for a pad."""
    return "^>\\<"[key] if key < A and KEY_LABELS[0] == "UP" else KEY_LABELS[key]


def hint(text: str) -> str:
    """Put this board's own key names in place of {ok}, {back}, {up}, {down}, {left} and {right}."""
    up, right, down, left = name_of(NORTH), name_of(EAST), name_of(SOUTH), name_of(WEST)
    ok, back = name_of(CONFIRM), name_of(BACK)
    return text.format(ok=ok, back=back, up=up, down=down, left=left, right=right)
