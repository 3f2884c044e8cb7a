"""A timetable holds, for every cell, the first move on which the head may enter it."""

from snake.core.compat import const, micropython, ptr8, ptr16
from snake.core.field import BODY, WALL

NEVER = const(0xFFFF)


@micropython.viper
def clear(opens: ptr16, cells: ptr8, size: int):  # noqa: ANN201
    wall = int(WALL)
    body = int(BODY)
    for cell in range(size):
        opens[cell] = NEVER if wall <= cells[cell] < body else 0


@micropython.viper
def book(opens: ptr16, ring: ptr16, size: int, slot: int, count: int, move: int):  # noqa: ANN201
    """The ring's cell at `slot` opens on `move`, and each of the others a move after the last."""
    for _ in range(count):
        opens[ring[slot]] = move if move > 0 else 0
        move += 1
        slot = slot + 1 if slot + 1 < size else 0
