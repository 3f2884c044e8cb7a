"""Work out a level's par from its distances: a game with no wasted move, and some slack."""

from itertools import pairwise
from statistics import fmean

from pico_snake.build.levels.picture import GATE, GEM, KEYS, PATROLS, Picture
from pico_snake.build.levels.plan import Plan, members
from snake.core.chance import Chance
from snake.core.snake import START_LENGTH

_CHASE = 5  # more moves for a mouse than for food
_DODGE = 0.01  # more moves for each patrol, as a share of the rest
_DETOUR = 1.3  # likewise, times the share of the floor that the grown snake covers
_SLACK = 1.15


def _mean_distance(plan: Plan, floor: int, source: int, targets: int) -> float:
    total, left = 0, targets
    for far, ring in enumerate(plan.rings(source, floor)):
        total += far * (ring & targets).bit_count()
        if not (left := left & ~ring):
            break
    return total / targets.bit_count()


def _errands(plan: Plan, reach: dict[int, int], here: int) -> int:
    """The moves that fetch the keys and the gem, the nearest first."""
    moves = keys = 0
    left = plan.cells_of(KEYS + GEM)
    while left:
        rings = enumerate(plan.rings(here, reach[keys]))
        far, found = next((far, ring & left) for far, ring in rings if ring & left)
        moves, here = moves + far, 1 << next(members(found))
        left ^= here
        keys |= sum(1 << at for at, key in enumerate(KEYS) if plan.cells_of(key) == here)
    return moves


def _meals(plan: Plan, floor: int, sites: int, goal: int) -> float:
    """The moves from each meal to the next.

    A level is always dealt from seed 0, so much the same food comes to everyone until their
    route changes the deal. Par allows for all of that deal's bad luck, and half of its good luck.
    """
    cells = [1 << cell for cell, bit in enumerate(f"{sites:b}"[::-1]) if bit == "1"]
    chance, deal = Chance(plan.field, 0), []
    for eaten in range(goal + 1):
        free = max(1, len(cells) - START_LENGTH - eaten)
        deal.append(cells[chance.below(free) * len(cells) // free])
    dealt = sum(_mean_distance(plan, floor, one, other) for one, other in pairwise(deal))
    usual = goal * fmean(_mean_distance(plan, floor, cell, sites) for cell in deal[::2])
    return max(dealt, (dealt + usual) / 2)


def estimate(picture: Picture, plan: Plan, reach: dict[int, int], sites: int, start: int) -> int:
    """`reach` is the floor for each set of keys, and `sites` is where food may be with them all."""
    floor = reach[max(reach)]
    moves = _errands(plan, reach, 1 << start) + _meals(plan, floor, sites, picture.goal)
    moves += _mean_distance(plan, floor, plan.cells_of(GATE), sites)
    moves += _CHASE * picture.goal * picture.mice
    patrols = plan.cells_of(PATROLS).bit_count()
    crowding = (START_LENGTH + picture.goal) / floor.bit_count()
    return int(moves * _SLACK * (1 + _DODGE * patrols + _DETOUR * crowding)) // 5 * 5 + 5
