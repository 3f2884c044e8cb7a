"""Ctrl-C, reflashing, errors, and hosts that do not listen."""

import numpy as np
import pytest

from pico_snake.sim.handheld import FRAME_MS
from support import samples
from support.chip_player import HURRIED, ChipPlayer
from support.effort import EFFORT
from support.player import Player, settings
from support.routes import ROUTES, follow, route_saves

# As main.py, but the REPL can see the App afterwards.
MAIN = "from snake.app import App\napp = App()\napp.run()"
# The virtual board tries them all at any effort.
SCREENS = [*ROUTES, "asleep"] if EFFORT > 1 else ["asleep"]


def showing(screen):
    saves = route_saves(samples.BOARD)
    if screen == "asleep":
        chip = ChipPlayer.switch_on(samples.BOARD, saves, HURRIED)
        chip.run(80 * FRAME_MS)
        assert not chip.panel.showing
    else:
        chip = ChipPlayer.switch_on(samples.BOARD, saves, MAIN)
        chip.run(50)
        follow(chip, screen)
    return chip


def assert_quiet(chip):
    """A timer, or a button that still interrupts, would wake the CPU to run Python."""
    chip.run(20)
    start_us = chip.now_us
    chip.tap("a", then_ms=200)
    assert chip.awake_us(start_us, chip.now_us) == 0
    assert chip.pin(chip.board.buzzer).level == 0


@pytest.mark.parametrize("screen", SCREENS)
def test_known_fault_the_board_is_unreachable_once_main_runs(screen):
    with showing(screen) as chip:
        chip.interrupt()
        assert_quiet(chip)
        assert chip.ask("print(type(app.screen).__name__)") == screen.replace("asleep", "Title")


@pytest.mark.parametrize("screen", SCREENS)
def test_a_reflash_keeps_the_saves_and_brings_back_the_title(screen, desk, emulator, succeeds):
    chip = showing(screen)
    desk.plug_in(chip)
    assert "1 of the game's" in succeeds("flash", "--board", samples.BOARD)  # main.py
    with desk.take_chip():
        chip.run(600)
        title = Player(samples.BOARD, chip.saves)
        assert chip.saves.keys() >= {samples.SETTINGS_FILE}
        assert (title.app.kept.notice, chip.panel.showing) == ("", True)
        assert chip.picture == title.panel.pixels


def test_a_burst_of_ctrl_c_still_leaves_the_buzzer_silent():
    with ChipPlayer.switch_on(samples.BOARD, main=MAIN) as chip:
        chip.interrupt()
        for gap_ms in (0.1, 0.2, 0.3, 0.4, 0.5):
            chip.type(b"app.sound((440,) * 99); app._buzzer.tick(); app.run()\r")
            chip.run(30)
            assert chip.pin(chip.board.buzzer).level > 0
            for _ in range(3):
                chip.type(b"\x03")
                chip.run(gap_ms)
            chip.run(20)
            assert chip.pin(chip.board.buzzer).level == 0


COUNTING = """
from snake.app import App
app = App()
while True:
    try:
        while True:
            app.step()
    except KeyboardInterrupt:
        print("!", end="")
"""


def test_a_button_edge_does_not_swallow_ctrl_c():
    """Bytecode takes a pending KeyboardInterrupt at any jump, even in a hard interrupt."""
    with ChipPlayer.switch_on(samples.BOARD, main=COUNTING, on="oldest") as chip:
        chip.run(50)
        for attempt in range(100):
            chip.set_pin(chip.board.buttons["b"].pin, attempt % 2, chip.now_us + 5 * attempt)
            chip.type(b"\x03")
            chip.run(3.3)
        chip.run(20)
        assert chip.console == "!" * 100


# The third move starts a tone, and the fourth fails.
FAILING = """
from snake.app import App, Game
app = App()
step = Game.step
def failing_step(game, forgive=False):
    if game.moves == 2:
        app.sound((440,) * 99)
    if game.moves == 3:
        raise ValueError("out of order")
    return step(game, forgive)
Game.step = failing_step
app.run()
"""


@pytest.mark.parametrize("usb", ["normal", "none", "never reads"])
def test_known_fault_a_freeze_with_no_word_whatever_the_usb_host_does(usb):
    with ChipPlayer.switch_on("picosystem", settings(speed=50), FAILING, usb=usb) as chip:
        chip.tap("a", then_ms=150)
        chip.forget_bus()
        chip.enter("up")
        assert any(getattr(event, "hertz", 0) == pytest.approx(440, 0.01) for event in chip.bus)
        assert ("ValueError: out of order" in chip.console) == (usb == "normal")
        assert (chip.panel.showing, chip.backlight) == (True, 1)
        assert chip.pin(chip.board.buzzer).level == 0
        if usb == "normal":
            assert_quiet(chip)
        shown = np.asarray(chip.image())

    # The heading and the two lines of the error; the calls below have other names once linked.
    virtual = Player("picosystem")
    show_crash = virtual.module("snake.ui.crash").show_crash
    try:
        raise ValueError("out of order")
    except ValueError as error:
        show_crash(virtual.app.canvas, error)
    assert (shown[:48] == np.asarray(virtual.image())[:48]).all()
