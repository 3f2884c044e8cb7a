"""Types for the checker alone. This file is never installed on a Pico."""

from collections.abc import Callable
from typing import Protocol


class Watchdog(Protocol):
    """hw/watchdog.py."""

    seconds: int
    expired: bool  # whether the last call ran out of time

    def call(self, work: Callable[[], None]) -> None:
        """Do the work, but raise KeyboardInterrupt in it once it has taken `seconds`."""


class Presses(Protocol):
    """hw/inputs.py. A press is waiting while `read` and `written` differ."""

    read: int
    written: int
    samplers: list[Callable[[], None]]


class Storage(Protocol):
    """hw/storage.py. Any of these may raise OSError."""

    def names(self) -> list[str]: ...
    def read(self, name: str, limit: int) -> bytes | None: ...
    def replace(self, name: str, data: bytes) -> None: ...
    def remove(self, name: str) -> None: ...
    def set_aside(self, name: str) -> None: ...
