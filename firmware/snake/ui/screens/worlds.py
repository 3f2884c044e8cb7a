"""How the adventure's levels make up its worlds. A place is an index into LEVELS."""

from snake.core.compat import const
from snake.lettering import CLOCK_SIGN, FOOD_SIGN, GEM_SIGN

NAMES = ("THE MEADOW", "THE TOMB", "THE NIGHT WOOD", "THE ICE CAVES", "THE VOLCANO", "YOUR LEVELS")
STOPS = const(7)  # in a world: six levels, and then its secret one
SECRET = const(6)
BUILT_IN = const(35)
MEDALS_FOR_A_SECRET = const(12)
MEDAL_SIGNS = FOOD_SIGN + GEM_SIGN + CLOCK_SIGN  # in the order of the medals' bits


def stop_of(place: int) -> int:
    """Its place in its world. The player's own levels are each the first of a world."""
    return place % STOPS if place < BUILT_IN else 0


def number_of(place: int) -> int:
    """Secret levels have none, and are not counted."""
    return place + 1 - min(place, BUILT_IN) // STOPS


def count(medals: "list[int]") -> int:
    return sum([(bits & 1) + (bits >> 1 & 1) + (bits >> 2) for bits in medals])
