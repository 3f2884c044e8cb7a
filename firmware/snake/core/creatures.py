"""How mice and patrols choose a step. Each function returns a direction, or STAY."""

from snake.core.compat import const
from snake.core.field import REVERSE, VARIANT, Field

STAY = const(-1)
_SCARED_WITHIN = const(4)  # moves of the head


def mouse_way(field: Field, mouse: int, head: int) -> int:
    """Away from a head that is near, but only to where food may be, so never out of reach."""
    if field.distance(mouse, head) <= _SCARED_WITHIN:
        # It keeps running the way that it faces, if it can.
        for turn in range(4):
            way = field.cells[mouse] + turn & VARIANT
            if _is_refuge(field, mouse, way, head):
                return way
    return STAY


def _is_refuge(field: Field, mouse: int, way: int, head: int) -> bool:
    cell = mouse + field.offsets[way]
    if field.cells[cell] or not field.sites[cell] >> field.keys & 1:
        return False
    return field.distance(cell, head) > field.distance(mouse, head)


def patrol_way(field: Field, patrol: int) -> int:
    """Straight on, and back again from anything at all. It hurts only what runs into it."""
    way = field.cells[patrol] & VARIANT
    if field.cells[patrol + field.offsets[way]]:
        way ^= REVERSE
    return STAY if field.cells[patrol + field.offsets[way]] else way
