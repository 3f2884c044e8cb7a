"""Types for the checker alone. This file is never installed on a Pico."""

from typing import Protocol

from snake.core.game import Game


class Pilot(Protocol):
    """A computer player, made for one game and one of its snakes."""

    game: Game

    def think(self) -> None:
        """Do one slice of work: bounded, counted in steps and not in time."""

    def steer(self) -> None:
        """Queue the turn, if any, for the coming move. Call once before each `Game.step`."""


class Storage(Protocol):
    """hw/storage.py. Any of these may raise OSError."""

    def names(self) -> list[str]: ...
    def read(self, name: str, limit: int) -> bytes | None: ...
    def replace(self, name: str, data: bytes) -> None: ...
    def remove(self, name: str) -> None: ...
    def rename(self, old: str, new: str) -> None: ...
