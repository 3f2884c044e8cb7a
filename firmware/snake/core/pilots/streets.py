"""The autopilot's one-way streets, and the cheapest route along them.

Rows run east and west in turn, and columns north and south. That leaves a cell two exits. Exit
number 2 * cell circles its 2x2 block, and the next leaves it.
"""

from snake.core.compat import const, micropython, ptr8, ptr16

RIM = const(0x80)
START = const(1)  # an exit of a cell outside the field, which the caller points at the head
DONE = const(-1)

# The price of a move, tuned by playing games. Each cell inland adds a half, and the least is 1.
_MOVE = const(8)
_ALONGSIDE = const(-12)  # of the edge, or of body that will stay a while
_ON_RIM = const(10)
_NEW_BLOCK = const(-3)
_IN_POCKET = const(6)


def lay_out(exits: ptr16, place: ptr8, cols: int, rows: int) -> None:
    """Fill in where each exit leads, or 0, and each cell's place.

    A place is the distance from the rim or, on it, RIM plus the way round in 128ths.
    """
    stride = cols + 2
    # The plan is mirrored where that makes the starting row run east.
    east = 1 if rows & 2 else -1
    # The blocks' last column and row. A spare one beyond them is a set of detours from the rim.
    right = (cols & -2) - 1
    bottom = (rows & -2) - 1
    for y in range(rows):
        cell = (y + 1) * stride + (1 if east > 0 else cols)
        for x in range(cols):
            across = cell + east if y & 1 else cell - east
            along = cell - stride if x & 1 else cell + stride
            if x > right and y > bottom:
                # With two odd sides a tour misses one cell: this corner, or the one across from it.
                across = 0
                along = cell - stride
            elif y > bottom:
                across = cell + east if not x & 1 or (x == right and cols & 1) else 0
            elif x > right:
                along = cell - stride if y & 1 else 0
            elif y == bottom and rows & 1 and not x & 1:
                across = 0
            elif x == right and cols & 1 and y & 1:
                along = 0
            turn = (x ^ y) & 1
            exits[2 * cell + turn] = along
            exits[2 * cell + 1 - turn] = across

            depth = x if x < right - x else right - x
            if y < depth:
                depth = y
            if bottom - y < depth:
                depth = bottom - y
            if depth <= 0:
                way = (x + y) * 64 // (cols + rows - 2)
                depth = RIM | (way if x == 0 or y >= bottom else 0 - way) & 0x7F
            place[cell] = depth
            cell += east


@micropython.viper
def forget(first: ptr16, entry: ptr16, size: int):  # noqa: ANN201
    for at in range(size):
        first[at] = 0
        entry[at] = 0
    first[0] = START


@micropython.viper
def search(
    exits: ptr16,
    place: ptr8,
    opens: ptr16,
    first: ptr16,  # by cost: a bucket of waiting exits, as the start of a list through `link`
    link: ptr16,
    arrival: ptr16,  # by exit: the move on which the head would take it
    entry: ptr16,  # by cell: the exit that the cheapest route comes in by
    shore: ptr8,  # by cell: the place where that route was last on the rim, or 0
    stride: int,
    size: int,
    length: int,
    body_shore: int,
    food: int,
    cost: int,
    budget: int,
) -> int:
    """Dijkstra's search, at prices that keep the free space in one piece.

    Settles `budget` more cells, from bucket `cost`. Returns the next bucket, or DONE.
    """
    while budget:
        last = cost
        while not first[cost]:
            cost = cost + 1 if cost + 1 < size else 0
            if cost == last:
                return DONE
        came_by = first[cost]
        first[cost] = link[came_by]
        cell = exits[came_by]
        if entry[cell]:
            continue
        entry[cell] = came_by
        if cell == food:
            return DONE
        budget -= 1
        inland = place[cell] < RIM
        shore[cell] = shore[came_by >> 1] if inland else place[cell]
        move = arrival[came_by] + 1

        for way in range(2 * cell, 2 * cell + 2):
            near = exits[way]
            if entry[near] or opens[near] > move:
                continue
            step = near - cell
            other = exits[way ^ 1]

            # A move that would seal off a pocket has to wait until the snake has filled the
            # pocket or its tail has opened it. The pocket's size is only guessed.
            wait = pocket = 0
            if opens[other] > move:
                pass
            elif inland and place[near] >= RIM:
                wait = length if shore[cell] else opens[body_shore] - move
                left = shore[cell] if shore[cell] else place[body_shore]
                pocket = (place[near] - left & 0x7F) * size >> 8
            else:
                wait = opens[near + step]
                if opens[other + 2 * step] > wait:
                    wait = opens[other + 2 * step]
                wait -= move
                pocket = size >> 3
            if wait > pocket:
                wait = pocket
            elif wait < 0:
                wait = 0

            side = stride if step == 1 or step == -1 else 1
            later = move + 2 * stride
            price = _MOVE + _NEW_BLOCK * (way & 1)
            price += place[near] >> 1 if place[near] < RIM else _ON_RIM
            if opens[near + side] > later or opens[near - side] > later:
                price += _ALONGSIDE
            if price < 1:
                price = 1
            price += _IN_POCKET * wait

            arrival[way] = move + wait & 0xFFFF
            bucket = cost + price if price < size else cost + size - 1
            if bucket >= size:
                bucket -= size
            link[way] = first[bucket]
            first[bucket] = way
    return cost


@micropython.viper
def retrace(entry: ptr16, route: ptr16, food: int) -> int:
    """List the route's cells from the food back to just before the head. Returns how many."""
    count = 0
    cell = food
    while entry[cell] > START:
        route[count] = cell
        count += 1
        cell = entry[cell] >> 1
    return count
