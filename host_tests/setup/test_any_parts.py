"""From a bag of parts to a game, for seeded modules, mountings, colour orders and wirings."""

import re

import numpy as np
import pytest

from pico_snake.panels.glass import glass_of
from pico_snake.setup.modules import modules
from pico_snake.sim import handheld
from setup import parts as desk_parts
from support.player import Player

QUICK = (1, 7, 20)
SEEDS = [pytest.param(seed, marks=() if seed in QUICK else pytest.mark.long) for seed in range(30)]


def assert_plays(board, parts, monkeypatch):
    """On the real glass, which is strict here, exactly as on one that suits the settings."""
    suited = glass_of(board) | {"address": parts.glass["address"]}
    monkeypatch.setattr(handheld, "glass_of", lambda _: suited)
    ideal = Player(board)
    monkeypatch.setattr(handheld, "glass_of", lambda _: parts.glass)
    real = Player(board)
    assert real.sees("PLAY")
    for player in (ideal, real):
        player.start().chase(1)
    assert real.game.eaten == 1
    assert np.array_equal(real.image(), ideal.image())


@pytest.mark.parametrize("seed", SEEDS)
def test_a_person_sets_it_up_in_a_dozen_answers_and_it_plays(seed, sitting, monkeypatch):
    parts = desk_parts.seeded(seed)
    seat = sitting(parts)
    board = seat.board()
    print(seat.person.getvalue(), seat.person.answers, "answers")
    assert seat.person.answers <= 12
    truth = parts.board()
    assert {role: key.pin for role, key in board.buttons.items()} == {
        role: key.pin for role, key in truth.buttons.items()
    }
    assert (board.pressed_high, board.stick) == (truth.pressed_high, truth.stick)
    assert board.buzzer == parts.buzzer
    named = {pin for key, pin in board.pins() if key.startswith("display.")}
    assert set(parts.wires.values()) <= named
    assert seat.desk.driven == named
    assert_plays(board, parts, monkeypatch)


def test_the_seeds_meet_every_module_in_the_list():
    lines = [f"{module.name}, {module.looks} " for module in modules()]
    looks = [desk_parts.seeded(seed).make.looks for seed in range(30)]
    assert [line for line in lines if not any(re.search(each, line) for each in looks)] == []
