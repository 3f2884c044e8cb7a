"""Runs a virtual handheld in real time, for the window and the terminal."""

import secrets
import signal
import time
from collections.abc import Callable
from typing import Protocol, TextIO

from pico_snake import paths
from pico_snake.boards import Board
from pico_snake.build.extras import Extras
from pico_snake.build.firmware import sources
from pico_snake.fronts import keys
from pico_snake.fronts.session import Session
from pico_snake.sim.handheld import Handheld
from pico_snake.sim.save_folder import SaveFolder

ASLEEP = "Asleep. Press any key."

# Less than the firmware's frame, so that each of its frames is shown exactly once.
_SLICE_US = 10_000
# After a longer hiccup of the PC the game carries on from where it was, and does not race.
_MOST_LAG_S = 0.05
_STOP_SIGNALS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]


class Front(Protocol):
    def read_keys(self) -> bool:
        """Passes on the keys that have arrived. False once the player has asked to leave."""
        ...

    def show(self) -> None: ...


def open_session(board: Board, extras: Extras, console: TextIO) -> Session:
    """On the user's own saves. What the firmware prints goes to `console`."""
    firmware = sources(board, extras)  # once, since the files may be edited before a restart
    return Session(
        lambda saves: Handheld(
            board, saves=saves, seed=secrets.randbits(64), sources=firmware, echo=console
        ).boot(),
        SaveFolder(paths.data_folder()),
        keys.key_map(board),
        keys.stick_roles(board),
    )


def play(session: Session, front: Front, wait: Callable[[float], object] = time.sleep) -> None:
    """Plays until the player leaves, by key or by signal, and then pauses, which saves the game."""
    signals = []
    handlers = {n: signal.signal(n, lambda n, _: signals.append(n)) for n in _STOP_SIGNALS}
    try:
        due_s = time.monotonic()
        while not signals and front.read_keys():
            session.run(_SLICE_US)
            front.show()
            due_s += _SLICE_US / 1e6
            ahead_s = due_s - time.monotonic()
            if ahead_s > 0:
                wait(ahead_s)
            elif ahead_s < -_MOST_LAG_S:
                due_s -= ahead_s
    finally:
        session.keyboard.pause()
        for number, handler in handlers.items():
            signal.signal(number, handler)
