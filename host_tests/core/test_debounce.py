"""Each table is a key's edges, as the time in ms and the level that the interrupt then reads."""

import pytest

from snake.core.debounce import NO_KEY, Debouncer

DOWN, UP = True, False


def bouncing(start, level):
    return [(start + ms, level == (ms % 2 == 0)) for ms in range(5)]


TABLES = {
    "a clean tap": ([(0, DOWN), (80, UP)], [0]),
    "a 25 ms tap": ([(0, DOWN), (25, UP)], [0]),
    "bounce on both edges": (bouncing(0, DOWN) + bouncing(60, UP), [0]),
    "two quick bouncing taps": (
        bouncing(0, DOWN) + bouncing(25, UP) + bouncing(50, DOWN) + bouncing(75, UP),
        [0, 50],
    ),
    "the first edge has bounced back before it is read": ([(0, UP), (1, DOWN), (70, UP)], [1]),
    "a glitch": ([(0, UP)], []),
    "a burst of glitches, and then a tap": ([(0, UP), (3, UP), (6, DOWN), (31, UP)], [6]),
    "a glitch while it is held": ([(0, DOWN), (50, DOWN), (90, UP)], [0]),
    "the release has bounced back before it is read": ([(0, DOWN), (70, DOWN), (71, UP)], [0]),
    "a held contact that opens for a moment": ([(0, DOWN), (300, UP), (302, DOWN)], [0]),
}


@pytest.mark.parametrize("start", [0, 2**30 - 30], ids=["early", "across the wrap"])
@pytest.mark.parametrize(("edges", "expected"), TABLES.values(), ids=TABLES)
def test_presses_count_once_as_soon_as_they_read_pressed(edges, expected, start):
    keys, presses = Debouncer(start), []
    for ms, level in edges:
        keys.edge(2, level, (start + ms) % 2**30)
        if keys.take() == 2:
            presses.append(ms)
    assert presses == expected
    assert keys.held == edges[-1][1] << 2


def test_keys_are_independent_and_kept_in_order():
    keys = Debouncer(0)
    for ms, key in enumerate((4, 0, 3, 8)):
        keys.edge(key, DOWN, ms)
    assert [keys.take() for _ in range(5)] == [4, 0, 3, 8, NO_KEY]


def test_a_full_queue_keeps_the_oldest():
    keys = Debouncer(0)
    for tap in range(40):
        keys.edge(tap % 9, DOWN, tap * 50)
        keys.edge(tap % 9, UP, tap * 50 + 20)
    assert list(iter(keys.take, NO_KEY)) == [tap % 9 for tap in range(15)]
