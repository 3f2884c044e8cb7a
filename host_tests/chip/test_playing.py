"""The built firmware, played through the pins of the emulated chip."""

from itertools import pairwise

import pytest

from pico_snake.emulator.chip import TICKS_MS_WRAP
from pico_snake.emulator.events import SpiRun
from pico_snake.sim.handheld import FRAME_MS
from snake.core.saves.snapshot import freeze
from support.chip_player import HURRIED, ChipPlayer
from support.effort import EFFORT
from support.player import ROLES, Player, settings

PACE_MS = 70
SMALL_LCD = "waveshare-lcd-0.96"  # the quickest to emulate


def state(game):
    return freeze(game, PACE_MS, 0)


@pytest.mark.parametrize("on", ["newest", "oldest"][:EFFORT])
def test_a_game_outlasts_the_power_and_so_does_its_score(on):
    with ChipPlayer.switch_on(saves=settings(speed=PACE_MS), on=on) as first:
        first.enter("a")
        first.tap("up", 15, 15)
        first.enter("a", "a")  # pause, and back to the waiting field
        field, game = first.picture, first.saved_game
        assert game.moves == 1
        second = first.power_cycled()
    with second:
        second.enter("a")
        assert second.picture == field
        # The second meal is where the saved game said that it would be.
        second.chase(game, meals=2, pace_ms=PACE_MS)
        assert second.flash_log == []
        second.enter("a")
        assert state(second.saved_game) == state(game)

        writes = len(second.flash_log)
        second.enter("a", "a", "a")
        assert len(second.flash_log) == writes, "nothing changed between the two pauses"

        second.tap(ROLES[game.snake.heading])
        while not game.outcome:
            game.step()
            second.run(PACE_MS)
        second.run(600)
        assert second.console == ""
        third = second.power_cycled()
    with third:
        title = Player(saves=third.saves)
        assert f"RECORDS $ {game.snake.score}" in title.text
        assert "CONTINUE" not in title.text
        assert third.picture == title.panel.pixels


def test_known_fault_schedule_queue_full_and_dead_buttons():
    """Hundreds of edges fall in the middle of a redraw, among them three real presses."""
    expected = Player()
    for role in ("up", "a", "down", "down", "up"):
        expected.tap(role, then_ms=100)
    with ChipPlayer.switch_on(on="oldest") as chip:
        chip.tap("up", then_ms=100)
        chip.tap("a", 2, 0)
        chip.forget_bus()
        for role, start_ms in (("down", 1), ("up", 40), ("down", 33)):
            pin = chip.board.buttons[role].pin
            for edge in range(120):
                chip.set_pin(pin, edge % 2, chip.now_us + start_ms * 1000 + edge * 150)
        chip.run(300)
        assert chip.console == ""
        assert chip.picture == expected.panel.pixels


# A write of the flash in the middle of a game, which the firmware itself never makes.
STALLING = """
from machine import Timer
from snake.app import main
def stall(_):
    with open("log", "wb") as file:
        file.write(bytes(20000))
timer = Timer(mode=Timer.ONE_SHOT, period=2300, callback=stall)
main()
"""


def test_the_pace_holds_as_the_ticks_wrap_and_a_stall_makes_no_jump():
    saves = settings(mode="wrap", speed=140, blocks=1)
    start_us = TICKS_MS_WRAP - 1_500_000  # ticks_us wraps with it
    with ChipPlayer.switch_on(
        SMALL_LCD, saves, STALLING, on="oldest", timer_start_us=start_us
    ) as chip:
        chip.enter("a")
        chip.tap("right", then_ms=100)
        chip.forget_bus()
        assert chip.now_us < 1_200_000
        chip.run(2400)
        sends = [event.start_us / 1000 for event in chip.bus if isinstance(event, SpiRun)]
        stalled_ms = chip.flash_log[0].time_us / 1000
    moves = [after for before, after in pairwise([0, *sends]) if after - before > 2 * FRAME_MS]
    steady = [after - before for before, after in pairwise(moves) if after < stalled_ms]
    assert len(steady) >= 7
    assert steady == pytest.approx([140] * len(steady), abs=1)
    later = [after - before for before, after in pairwise(moves) if after > stalled_ms]
    assert len(later) >= 4
    assert later[0] > 140 + 100
    assert min(later) > 140 - 2 * FRAME_MS


def test_it_dims_sleeps_and_wakes_to_the_same_picture():
    with ChipPlayer.switch_on(main=HURRIED) as chip:
        title = chip.picture
        chip.run(40 * FRAME_MS)
        assert chip.panel.showing
        assert 0 < chip.backlight < 0.5
        chip.run(40 * FRAME_MS)
        assert (chip.panel.showing, chip.backlight) == (False, 0)
        asleep_us = chip.now_us
        chip.run(1000)
        assert chip.awake_us(asleep_us, chip.now_us) < 10_000
        chip.enter("a")
        assert (chip.panel.showing, chip.backlight, chip.picture) == (True, 1, title)
        chip.enter("a")
        assert chip.picture != title
        assert chip.flash_log == []
