import pytest

from pico_snake import boards
from pico_snake.boards.controls import controls_of
from pico_snake.build.board_constants import constants
from snake.core.debounce import NO_KEY, PUSH, A, B
from snake.core.field import EAST, NORTH, SOUTH, WEST

PAD = "up = 2\ndown = 3\nleft = 4\nright = 5\n"
STICK = "[stick]\nx = 26\ny = 27\n"
UP_RIGHT_DOWN = [NORTH, EAST, SOUTH]

# [buttons] -> its keys' meanings in menus, what pauses, whether it points, and the duel's keys.
CASES = {
    "a pad, A and B": (
        PAD + "a = 6\nb = 7\nx = 8\ny = 9\npush = 10",
        ([*UP_RIGHT_DOWN, WEST, A, B, A, B, A], ("a",), True, (WEST, EAST, B, A)),
    ),
    "four that do not say how they lie": (
        PAD,
        ([NORTH, A, SOUTH, B], ("down",), False, (WEST, EAST, NORTH, SOUTH)),
    ),
    "four in a cross": (
        PAD + 'layout = "cross"',
        ([NORTH, A, SOUTH, B], ("down", "up"), True, (WEST, EAST, NORTH, SOUTH)),
    ),
    "five": (PAD + "a = 6", ([*UP_RIGHT_DOWN, B, A], ("a",), True, (WEST, EAST, NORTH, SOUTH))),
    "a five-way switch": (PAD + "push = 6", ([*UP_RIGHT_DOWN, B, A], ("push",), True, ())),
    "a stick and A": ("a = 6\n" + STICK, ([*UP_RIGHT_DOWN, B, A], ("a",), True, ())),
    "a stick, A and B": (
        "a = 6\nb = 7\n" + STICK,
        ([*UP_RIGHT_DOWN, WEST, A, B], ("a",), True, (WEST, EAST, B, A)),
    ),
    "three": ("left = 4\nright = 5\na = 6", ([SOUTH, NORTH, A], ("a",), False, ())),
}


@pytest.mark.parametrize(("buttons", "expected"), CASES.values(), ids=CASES)
def test_what_the_buttons_do(edited, buttons, expected):
    board = boards.load(str(edited(PAD + "a = 6\nb = 7", buttons)))
    built = constants(board)
    meanings = [built["menu_keys"][key] for key in built["keys"]]
    chord = controls_of(board).pause_chord
    assert (meanings, chord, built["points"], built["duel_keys"]) == expected
    assert built["menu_keys"].count(NO_KEY) == PUSH + 1 - len(meanings)
    assert built["can_point"] == (len(meanings) > 3)
    assert built["pause_keys"] == tuple(key for key in built["keys"] if key >= A)
