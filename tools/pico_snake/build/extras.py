"""What a user adds to the game."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Extras:
    mazes: tuple[Path, ...] = ()  # and levels, which are mazes with a goal
    bots: tuple[Path, ...] = ()


NO_EXTRAS = Extras()
