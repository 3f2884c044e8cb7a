"""The frame clock on the chip, beside the buzzer's own timer."""

import re

import pytest

from pico_snake import boards
from pico_snake.emulator.handheld import EmulatedHandheld
from support import chip
from support.chip_player import firmware

BOARD = "breadboard-st7789-stick"  # it has a buzzer

# The ticks start just after the notes, and drift through them.
MAIN = b"""
from time import ticks_diff, ticks_us
from snake.hw import tunes
from snake.hw.sound import Sound
from snake.hw.ticker import Ticker

class NoKeys:
    read = written = 0
    samplers = ()

tunes.LONG = 10, b"C6 " * 60
ticker, sound, times = Ticker(), Sound(), []
sound.play("LONG")
ticker.start(9970)
for _ in range(55):
    ticker.wait(NoKeys)
    times.append(ticks_us())
print("lost", round(ticks_diff(times[-1], times[0]) / 9970) - 54, "ticks")
"""


@pytest.mark.long
def test_no_tick_is_lost_when_a_note_falls_due_with_it():
    chip.require_node()
    files = firmware(BOARD) | {"main.py": MAIN}
    with EmulatedHandheld(boards.load(BOARD), chip.image(), files) as handheld:
        handheld.run_until(" ticks")
        assert re.findall(r"lost (\S+) ticks", handheld.console) == ["0"]
