"""Faults that other Snakes and Pico display programs have shipped, by what their users saw.

Others named test_known_fault_* are in host_tests/chip and host_tests/screens.
"""

from functools import partial

import numpy as np
import pytest

from snake.core.field import NORTH, WEST
from support import samples
from support.coiled import coiled_game
from support.player import Player


def next_move(player):
    moves = player.game.moves
    return player.wait_until(lambda: player.game.moves > moves).game.snake.heading


def test_known_fault_a_quick_u_turn_kills_or_loses_its_second_press():
    player = Player(speed=140).start()
    next_move(player)
    player.tap("up", 15, 0)
    player.tap("left", 15, 0)
    assert [next_move(player), next_move(player), player.screen] == [NORTH, WEST, "Play"]


@pytest.mark.parametrize("after_ms", range(2, 115, 16))
def test_known_fault_a_tap_does_nothing(after_ms):
    player = Player(speed=140).start()
    next_move(player)
    player.at(player.now_ms + after_ms, partial(player.press, "up"))
    player.at(player.now_ms + after_ms + 25, partial(player.release, "up"))
    assert next_move(player) == NORTH


def test_known_fault_one_press_counts_twice():
    player = Player()
    for start, pressed in ((player.now_ms + 1, True), (player.now_ms + 80, False)):
        for edge in range(11):
            level = pressed == (edge % 2 == 0)
            player.at(start + edge / 2, partial(player.circuit.set_button, "down", level))
    player.run(200)
    assert player.selected == "<CLASSIC>"


def test_known_fault_a_hang_on_the_last_fruit():
    player = Player(samples.BOARD, coiled_game(samples.BOARD, 16 * 8 - 1, 140))
    player.choose("CONTINUE")
    player.set_off()
    assert player.crash().text[:3] == ["NEW BEST!", "SCORE: 125", "THE FIELD IS FULL"]


def foods_after_boot(mode, delay_ms):
    """The chip's noise is the same at each of these boots, so only the timing differs."""
    player = Player(mode=mode, speed=100)
    player.run(delay_ms)
    player.start()
    return tuple(player.chase(meals).game.food for meals in range(3))


@pytest.mark.parametrize(("mode", "sequences"), [("CLASSIC", 3), ("CALCULATOR", 1)])
def test_known_fault_the_same_food_after_every_boot(mode, sequences):
    assert len({foods_after_boot(mode, delay_ms) for delay_ms in (0, 20, 700)}) == sequences


def test_known_fault_red_and_blue_swapped():
    """Calculator mode's snake is pure red, and nothing in it is pure blue."""
    player = Player(mode="CALCULATOR")
    colours, receive = set(), player.panel.receive

    def eavesdrop(data, is_data, now_us):
        if len(data) > 4:
            colours.update(np.frombuffer(data, ">u2").tolist())
        receive(data, is_data, now_us)

    player.panel.receive = eavesdrop
    player.choose("PLAY")
    assert colours & {0xF800, 0x00F8, 0x001F, 0x1F00} == {0xF800}
