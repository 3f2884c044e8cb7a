"""A handheld, as the rest of the tools see it."""

from dataclasses import dataclass

from pico_snake.boards.controllers import Display

DIRECTIONS = ("up", "right", "down", "left")
ROLES = (*DIRECTIONS, "a", "b", "x", "y", "push")  # in the order of the firmware's keys


@dataclass(frozen=True)
class Button:
    pin: int
    label: str  # As printed on the board; on-screen hints show it.


@dataclass(frozen=True)
class Board:
    name: str
    title: str
    display: Display
    buttons: dict[str, Button]  # By role, in the order of ROLES.
    duel: tuple[str, str, str, str]  # Roles: player 1 left and right, player 2 left and right.
    buzzer: int | None
    held_high: tuple[int, ...]
    held_low: tuple[int, ...]
    radio_ok: bool  # False where a Pico W image must not be used.
    source: str
    unconfirmed: tuple[str, ...]
    built_in: bool = False
