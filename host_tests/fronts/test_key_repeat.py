"""A terminal's strokes, with their timing, as presses."""

import pytest

from pico_snake.fronts.key_repeat import RepeatFilter


def presses(strokes, busy=range(0)):
    """(ms, key) in and out. The terminal is read every 10 ms, unless the PC is `busy`."""
    repeats, unread, found = RepeatFilter(), sorted(strokes), []
    for ms in range(0, unread[-1][0] + 500, 10):
        if ms not in busy:
            arrived = [key for at, key in unread if at <= ms]
            del unread[: len(arrived)]
            found += [(ms, key) for key in repeats.presses(arrived, 100 + ms / 1000)]
    return found


def held(key, delay_ms, every_ms, start_ms=0):
    return [(start_ms + ms, key) for ms in (0, *range(delay_ms, 2000, every_ms))]


@pytest.mark.parametrize(
    ("delay_ms", "every_ms"),
    [(660, 40), (500, 30), (250, 33), (500, 83), (375, 90), (1000, 33), (30, 30)],
    ids=["x11", "gnome", "console", "macos", "old macos", "slow windows", "no delay"],
)
def test_a_held_key_is_one_press(delay_ms, every_ms):
    assert presses(held("p", delay_ms, every_ms)) == [(0, "p")]


def test_a_hiccup_of_the_pc_does_not_end_a_hold():
    assert presses(held("p", 500, 30), busy=range(700, 1200)) == [(0, "p")]


def test_the_same_key_counts_again_once_released():
    assert presses([*held("p", 500, 30), (2300, "p")]) == [
        (0, "p"),
        (pytest.approx(2405, abs=5), "p"),
    ]


@pytest.mark.parametrize("gap_ms", [0, 70, 120, 190, 1200])
def test_quick_taps_and_slow_ones_count_at_once(gap_ms):
    taps = [(gap_ms * tap, "left") for tap in range(4)]
    assert presses(taps) == taps


def test_a_tap_that_might_be_a_first_repeat_counts_a_moment_later():
    late = [
        ms - 400 * tap for tap, (ms, _) in enumerate(presses([(0, "a"), (400, "a"), (800, "a")]))
    ]
    assert late == [0, pytest.approx(105, abs=5), pytest.approx(105, abs=5)]


def test_other_keys_never_wait_and_keep_their_order():
    strokes = [(0, "up"), (400, "up"), (430, "left"), (450, "up")]
    assert presses(strokes) == [(0, "up"), (430, "up"), (430, "left"), (450, "up")]
