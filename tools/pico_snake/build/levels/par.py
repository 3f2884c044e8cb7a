"""Work out a level's par from its distances: a game with no wasted move, and some slack."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean

from pico_snake.build.levels.picture import GATE, GEM, KEYS, PATROLS, Picture
from pico_snake.build.levels.plan import Plan, members
from snake.core.chance import Chance
from snake.core.snake import START_LENGTH

_CHASE = 4  # more moves for a mouse than for food
_DODGE = 0.01  # more moves for each patrol, as a share of the rest
_DETOUR = 1.3  # likewise, times the share of the floor that the grown snake covers
_SLACK = 1.12


def _mean_distance(plan: Plan, floor: int, source: int, targets: int) -> float:
    total, left = 0, targets
    for far, ring in enumerate(plan.rings(source, floor)):
        total += far * (ring & targets).bit_count()
        if not (left := left & ~ring):
            break
    return total / targets.bit_count()


def _errands(plan: Plan, reach: dict[int, int], here: int) -> tuple[int, int]:
    """The moves that fetch the keys and the gem, the nearest first, and where they end."""
    moves = keys = 0
    left = plan.cells_of(KEYS + GEM)
    while left:
        rings = enumerate(plan.rings(here, reach[keys]))
        far, found = next((far, ring & left) for far, ring in rings if ring & left)
        moves, here = moves + far, 1 << next(members(found))
        left ^= here
        keys |= sum(1 << at for at, key in enumerate(KEYS) if plan.cells_of(key) == here)
    return moves, here


def _deal(plan: Plan, sites: dict[int, int], goal: int) -> Iterator[int]:
    """Roughly where seed 0 puts each meal, for a player who fetches the keys first."""
    chance = Chance(plan.field, 0)
    first, later = (
        [cell for cell, bit in enumerate(f"{cells:b}"[::-1]) if bit == "1"]
        for cells in (sites[0], sites[max(sites)])
    )
    for eaten in range(goal):
        cells = later if eaten or not first else first
        free = max(1, len(cells) - START_LENGTH - eaten)
        yield 1 << cells[chance.below(free) * len(cells) // free]


def estimate(
    picture: Picture, plan: Plan, reach: dict[int, int], sites: dict[int, int], start: int
) -> int:
    """`reach` is the floor and `sites` the places for food, for each set of keys."""
    floor, anywhere = reach[max(reach)], sites[max(sites)]
    moves, here = _errands(plan, reach, 1 << start)

    # Much the same food comes to everyone, until their route changes the deal. So par allows for
    # that deal's bad luck, and does not count on its good luck.
    gates = plan.cells_of(GATE)
    stops = [here, *_deal(plan, sites, picture.goal), *([gates] if gates else [])]
    dealt = sum(_mean_distance(plan, floor, to, stop) for stop, to in pairwise(stops))
    usual = (len(stops) - 1) * fmean(_mean_distance(plan, floor, s, anywhere) for s in stops[::2])
    moves += max(dealt, usual)

    moves += _CHASE * picture.goal * picture.mice
    patrols = plan.cells_of(PATROLS).bit_count()
    crowding = (START_LENGTH + picture.goal) / floor.bit_count()
    return int(moves * _SLACK * (1 + _DODGE * patrols + _DETOUR * crowding)) // 5 * 5 + 5
