"""Stops a bot that never returns, by typing Ctrl-C at it.

An exception raised in a timer's callback is swallowed. But MicroPython takes Ctrl-C from any stream
given to os.dupterm(), and a timer can call os.dupterm_notify() to have that stream read.
"""

import os
from io import IOBase
from time import ticks_diff, ticks_ms

from machine import Timer

from snake.core.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable

_LOOK_MS = const(100)
# A bot must leave room for the menus and the saves: this many stretches of this many words.
_STRETCHES = const(4)
_WORDS = const(375)
_CTRL_C = const(3)


def _check_memory() -> None:
    """By taking it, since gc.mem_free() also counts crumbs that are too small to use."""
    try:
        stretches = [[0] * _WORDS for _ in range(_STRETCHES)]
    except MemoryError:
        raise MemoryError("it keeps too much")
    for stretch in stretches:
        stretch.clear()  # which gives the memory back without waiting for the collector


class Watchdog(IOBase):
    seconds = 5

    def __init__(self) -> None:
        self.expired = False
        self._timer = Timer(-1)
        self._started = ticks_ms()

    def call(self, work: "Callable[[], None]") -> None:
        self.expired = False
        self._started = ticks_ms()
        console = os.dupterm(self)
        try:
            self._timer.init(period=_LOOK_MS, callback=os.dupterm_notify)
            work()
        finally:
            self._timer.deinit()
            os.dupterm(console)
        _check_memory()

    def readinto(self, buffer: bytearray) -> "int | None":
        self.expired = ticks_diff(ticks_ms(), self._started) > 1000 * self.seconds
        buffer[0] = _CTRL_C
        return 1 if self.expired else None

    def write(self, text: bytes) -> int:
        return len(text)
