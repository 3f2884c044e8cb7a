"""No function that runs in play is so large that MicroPython puts its frame on the heap."""

import sys
from pathlib import Path

import pytest

from pico_snake.build import compiler
from support.frame_sizes import borrowers
from support.player import Player
from support.stage import Stage, firmware_for


def borrowers_in(source):
    return borrowers(source, compiler.for_micropython("module.py", source, "armv6m"))


def borrowers_called_by(play):
    called = set()
    sys.setprofile(lambda frame, *_: called.add(frame.f_code))
    try:
        play()
    finally:
        sys.setprofile(None)
    ours = [code for code in called if "firmware" in Path(code.co_filename).parts]
    assert len(ours) > 30
    large = {name: borrowers_in(Path(name).read_text()) for name in {c.co_filename for c in ours}}
    return sorted(code.co_qualname for code in ours if code.co_qualname in large[code.co_filename])


def test_the_limit_is_eleven_words():
    source = "def fits(a, b, c, d, e, f, g, h, i, j): pass\n"
    source += "class Too:\n def large(a, b, c, d, e, f, g, h, i, j, k): pass\n"
    assert borrowers_in(source) == {"Too.large"}


@pytest.mark.long
def test_moves_and_their_drawing():
    firmware = firmware_for("waveshare-lcd-1.44")
    mixed = {"players": 2, "wraps": True, "portals": True, "adds_blocks": True, "bonus_every": 1}
    games = [{"level": 11}, {"level": 30}, {"fixed_food": True}, mixed]
    stages = [Stage(firmware, blocks=blocks, **rules) for rules in games for blocks in (0, 1)]

    def play():
        for stage in stages:
            while stage.game.moves < 50 and stage.move(1):
                stage.view.glide(4)
                stage.view.look(0)
            stage.view.rest()

    assert borrowers_called_by(play) == []


def test_the_loop_around_them():
    player = Player(mode="WRAP").choose("PLAY").set_off()
    assert borrowers_called_by(lambda: player.chase(2)) == []


def test_a_rivals_thinking():
    player = Player(mode="DUEL", rival="HARD CPU").choose("PLAY").set_off()
    assert borrowers_called_by(lambda: player.wait_until(lambda: player.game.moves > 4)) == []
