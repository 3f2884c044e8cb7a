"""What the painter needs of a snake's end. For the type checker alone; never installed."""

from typing import Protocol


class End(Protocol):
    origin: int
    target: int

    def draw_origin(self) -> None: ...
    def draw_target(self) -> None: ...
