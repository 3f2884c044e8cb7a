"""The linked, viper-compiled firmware on the chip draws what its source draws on the virtual board.

A session is played on the virtual board, then again on the chip's pins, and compared at each step.
"""

import numpy as np
import pytest

from pico_snake import boards
from pico_snake.boards.layout import layout_for
from pico_snake.emulator.events import PinChange
from support.chip_player import ChipPlayer
from support.effort import EFFORT
from support.player import MODE_NAMES, Player

SEED = 7
DEBOUNCE_MS = 11
# Each step waits for its buttons, so it does not matter how long the chip takes over one.
MAIN = """
from machine import Pin
from time import sleep_ms
from snake.app import App
app = App()
app.seed = lambda: {seed}
stepped = Pin({pin}, Pin.OUT, value=0)
script = {script}
for at in range(0, len(script), 2):
    while app.keys.held != script[at] << 8 | script[at + 1]:
        sleep_ms(2)
    app.step()
    stepped.toggle()
"""


class Recorder(Player):
    """Its buttons change only between steps, and one press at a time."""

    def __init__(self, board, **choices):
        super().__init__(board, **choices)
        self.first_saves = dict(self.saves)
        self.steps = []  # the buttons held, the firmware's bits for them, and the picture after
        self.app.seed = lambda: SEED

    def step(self):
        gpios = self.circuit.gpios
        pins = {
            key.pin for key in self.board.buttons.values() if gpios[key.pin].switched_to is not None
        }
        held = self.app.keys.held
        self.app.step()
        self.steps.append((pins, held, bytes(self.panel.pixels)))

    def run_until(self, ms):
        while self.now_ms < ms:
            self.step()

    def press(self, role):
        super().press(role)
        self.step()

    def at(self, _ms, release):
        release()
        self.step()

    def tap(self, role, hold_ms=0, then_ms=0):
        super().tap(role, 0, DEBOUNCE_MS)


def spare_pin(board):
    return min(set(range(30)) - {pin for _, pin in board.pins()})


def pictures_at_steps(chip, pin):
    """Takes what is new on the bus, and gives the picture at each change of `pin`."""
    events = chip.bus[:]
    chip.bus.clear()
    for event in events:
        if isinstance(event, PinChange) and event.pin == pin:
            yield chip.picture
        else:
            chip.bus.append(event)
    chip.forget_bus()


def replay(session, on):
    """The chip's picture after each step, which must be the session's."""
    pin = spare_pin(session.board)
    script = b"".join(held.to_bytes(2) for _, held, _ in session.steps)
    main = MAIN.format(seed=SEED, pin=pin, script=script)
    with ChipPlayer.switch_on(session.board.name, session.first_saves, main, on) as chip:
        chip.run(20)  # it now waits for the first press
        chip.bus[:] = [event for event in chip.bus if getattr(event, "pin", None) != pin]
        chip.forget_bus()
        pictures, down = [], set()
        for number, (pins, _, expected) in enumerate(session.steps):
            if pins != down:
                chip.run(DEBOUNCE_MS)
                for changed in pins ^ down:
                    chip.set_pin(changed, changed in down)
                down = pins
            deadline_us = chip.now_us + 2e6
            while len(pictures) <= number:
                assert chip.now_us < deadline_us, chip.console
                chip.run(10)
                pictures += pictures_at_steps(chip, pin)
            if pictures[number] != expected:
                pytest.fail(f"step {number} differs")
        assert chip.saves == session.saves
    return pictures


def assert_framed(picture, board, mode):
    layout = layout_for(board)
    pixels = np.frombuffer(picture, ">u2").reshape(layout.height, layout.width)
    grey, green = 0xC618, 0x3C49
    colour = grey if mode == "calculator" else green
    colour = 0xFFFF if board.display.monochrome else colour
    left, top = layout.field_left, layout.field_top
    right, bottom = left + layout.cols * layout.cell, top + layout.rows * layout.cell
    for out in range(layout.border):
        rows, columns = (top - 1 - out, bottom + out), (left - 1 - out, right + out)
        for side in (*pixels[rows, left:right], *pixels[top:bottom, columns].T):
            assert (side == colour).mean() == (0.5 if mode == "wrap" else 1)


GAMES = [(mode, blocks) for blocks in (0, 1) for mode in MODE_NAMES]


@pytest.mark.parametrize("shift", range(min(EFFORT, len(GAMES))))
@pytest.mark.parametrize("name", boards.names())
def test_known_fault_a_black_shifted_or_miscoloured_screen(name, shift):
    """Between them, the boards cover every mode in both looks; more effort deals them again."""
    number = boards.names().index(name) + shift
    mode, blocks = GAMES[number % len(GAMES)]
    speed = (70, 140, 50)[shift % 3]
    session = Recorder(name, mode=mode, blocks=blocks, speed=speed, opponent=3 * blocks)
    session.choose("PLAY")
    session.set_off()
    meals = 6 if shift else 1
    session.chase(meals).run(150)
    assert session.game.eaten
    assert_framed(replay(session, on=("newest", "oldest")[number % 2])[-1], session.board, mode)


def test_the_menus_a_bonus_a_crash_and_the_autopilot():
    session = Recorder("waveshare-lcd-0.96", mode="wrap", speed=50)
    session.start().chase(5).tap("a")
    assert session.game.bonus
    session.choose("RESUME")
    session.set_off()
    while session.screen == "Play":
        session.steer(session.game.snake.intent() + 1 & 3)
        session.run(50)
    session.crash()
    for role in ("down", "a", "a", "a", "b"):
        session.tap(role)
    session.choose("RECORDS")
    assert "1 BAA 5" in session.text
    session.tap("b")
    session.choose("OPTIONS")
    for label in ("THEME", "SELF-TEST"):
        session.choose(label)
    for _ in range(3):
        session.tap("b")
    session.choose("WATCH")
    session.run(400)
    assert session.game.moves
    replay(session, on="oldest")
