"""Passes over the whole grid, which in bytecode would each cost a frame several milliseconds."""

from snake.core.compat import const, micropython, ptr8
from snake.core.field import BODY, WALL

_CLEAR_OF_HEAD = const(3)


@micropython.viper
def find(cells: ptr8, size: int, tile: int, after: int) -> int:
    """The next cell that holds `tile`, or NOWHERE."""
    for cell in range(after + 1, size):
        if cells[cell] == tile:
            return cell
    return 0


@micropython.viper
def count_sites(cells: ptr8, sites: ptr8, keys: int, size: int) -> int:
    """How many empty cells could take food."""
    count = 0
    for cell in range(size):
        if not cells[cell]:
            count += sites[cell] >> keys & 1
    return count


@micropython.viper
def nth_site(cells: ptr8, sites: ptr8, keys: int, skip: int) -> int:
    cell = 0
    while skip >= 0:
        cell += 1
        if not cells[cell]:
            skip -= sites[cell] >> keys & 1
    return cell


@micropython.viper
def block_site(cells: ptr8, size: int, stride: int, cell: int, head: int, other_head: int) -> int:
    """The first empty cell from `cell` on that can take a block, or NOWHERE.

    A block touches no wall and no edge, even at a corner, so it can neither seal an area nor
    make a dead end. It also keeps its distance from the heads.
    """
    wall = int(WALL)
    body = int(BODY)
    for _ in range(size):
        cell = cell + 1 if cell + 1 < size else 0
        if cells[cell]:
            continue
        near = 0
        beside = cell - stride - 1
        while near < 9 and not wall <= cells[beside] < body:
            near += 1
            beside += stride - 2 if near == 3 or near == 6 else 1
        if near < 9:
            continue
        for second in range(2):
            dx = cell % stride - (other_head if second else head) % stride
            dy = cell // stride - (other_head if second else head) // stride
            if dx * dx + dy * dy <= _CLEAR_OF_HEAD * _CLEAR_OF_HEAD:
                near = 0
        if near:
            return cell
    return 0
