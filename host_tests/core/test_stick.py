"""Each table is the stick's tilt every 10 ms, and the directions that it then pushes."""

import pytest

from snake.core.debounce import NO_KEY
from snake.core.stick import Stick

REST = (0, 0)
TABLES = {
    "each way": ([(0, -99), REST, (99, 0), REST, (0, 99), REST, (-99, 0)], "NESW"),
    "a drift inside the dead zone": ([(40, 0), (-50, 20), (0, 54)], ""),
    "a tremble about the threshold": ([(56, 0), (45, 0), (60, 0), (31, 0), (70, 0)], "E"),
    "the same way twice": ([(90, 0), (20, 0), (90, 0)], "EE"),
    "a diagonal": ([(40, 40), (70, 70), (100, 100), (100, 70), (70, 100)], ""),
    "a push that slips into the corner": ([(90, 0), (90, 60), (70, 100), (100, 70)], "E"),
    "a roll round the rim": ([(100, 0), (70, 70), (50, 85), (0, 100), (-70, 70), (-99, 9)], "ESW"),
    "springing back": ([(100, 0), (0, 0), (-70, 0), (-60, 0), (20, 0), (-10, 0)], "E"),
    "springing back between two looks": ([(0, -100), (0, 80), (0, 60), REST], "N"),
    "a real flick straight back": ([(100, 0)] + [(-100, 0)] * 5, "EW"),
}


@pytest.mark.parametrize("start", [0, 2**30 - 25], ids=["early", "across the wrap"])
@pytest.mark.parametrize(("tilts", "expected"), TABLES.values(), ids=TABLES)
def test_only_what_the_thumb_means_counts(tilts, expected, start):
    stick, pushed = Stick(), ""
    for step, tilt in enumerate(tilts):
        before = stick.direction
        stick.move(*tilt, (start + 10 * step) % 2**30)
        if stick.direction not in (before, NO_KEY):
            pushed += "NESW"[stick.direction]
    assert pushed == expected
