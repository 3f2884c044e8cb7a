"""Runs a virtual handheld in real time, for the window and the terminal."""

import signal
import time
from collections.abc import Callable
from typing import Protocol

from pico_snake.fronts import keys
from pico_snake.fronts.keyboard import Keyboard
from pico_snake.sim.handheld import Handheld

ASLEEP = "Asleep. Press any key."

# Less than the firmware's frame, so that each of its frames is shown exactly once.
_SLICE_MS = 10
# After a longer hiccup of the PC the game carries on from where it was, and does not race.
_MOST_LAG_S = 0.05
_STOP_SIGNALS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]


class Front(Protocol):
    def read_keys(self, keyboard: Keyboard) -> bool:
        """Passes on the keys that have arrived. False once the player has asked to leave."""
        ...

    def show(self, situation: str) -> None: ...


def keyboard_of(handheld: Handheld) -> Keyboard:
    board = handheld.board
    return Keyboard(handheld.circuit, handheld.app, keys.key_map(board), keys.stick_roles(board))


def play(handheld: Handheld, front: Front, wait: Callable[[float], object] = time.sleep) -> None:
    """Plays until the player leaves, by key or by signal, and then pauses, which saves the game."""
    keyboard = keyboard_of(handheld)
    signals = []
    handlers = {n: signal.signal(n, lambda n, _: signals.append(n)) for n in _STOP_SIGNALS}
    try:
        power_on_s = time.monotonic() - handheld.now_ms / 1000
        while not signals and front.read_keys(keyboard):
            handheld.run(_SLICE_MS)
            front.show(keyboard.situation())
            ahead_s = power_on_s + handheld.now_ms / 1000 - time.monotonic()
            if ahead_s > 0:
                wait(ahead_s)
            elif ahead_s < -_MOST_LAG_S:
                power_on_s -= ahead_s
    finally:
        keyboard.pause()
        for number, handler in handlers.items():
            signal.signal(number, handler)
