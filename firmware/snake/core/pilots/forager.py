"""A pilot for mazes, blocks and portals: the shortest way to food that leaves a way out."""

from snake.core.compat import const, micropython, ptr16
from snake.core.field import NOWHERE, REVERSE, WALL
from snake.core.game import Game
from snake.core.lfsr import advance
from snake.core.pilots.pilot import NEVER, Pilot, book, clear, landings, table

# Moves without a meal, in fields' worth, before it takes any risk for one; and before it resigns.
_RECKLESS = const(8)
_HOPELESS = const(10)

_AMPLE = const(0xFFFF)

# Past this length a stalling snake drives on a little between looks, or big grids take hours.
_LONG = const(256)
_CELLS_A_STEP = const(8)


@micropython.viper
def _flood(
    opens: ptr16,
    lands: ptr16,
    origins: ptr16,
    queue: ptr16,
    stride: int,
    start: int,
    goal: int,
    twin: int,
) -> int:
    """Count the cells within reach. On meeting `goal` or `twin`, return minus that cell instead.

    Notes in `origins` where each cell was reached from, and uses up the timetable.
    """
    never = int(NEVER)
    offset, following = stride, 1
    queue[0] = start
    opens[start] = never
    taken = move = last_of_move = 0
    queued = 1
    while taken < queued:
        if taken == last_of_move:
            move += 1
            last_of_move = queued
        cell = queue[taken]
        taken += 1
        for _ in range(4):
            near = lands[cell - offset]
            offset, following = following, 0 - offset  # a quarter turn
            if opens[near] <= move:
                opens[near] = never
                origins[near] = cell
                if near == goal or near == twin:
                    return 0 - near
                queue[queued] = near
                queued += 1
    return queued


@micropython.viper
def _retrace(origins: ptr16, route: ptr16, start: int, slot: int, cell: int) -> int:
    """Write the cells after `start`, up to `cell`, just before `slot`. Returns the first's slot."""
    while cell != start:
        slot -= 1
        route[slot] = cell
        cell = origins[cell]
    return slot


class Forager(Pilot):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._lands = landings(game.field, game.wraps)
        self._opens = table(len(self._lands))
        self._origins = table(len(self._lands))
        self._size = len(self.snake.ring)
        self._queue = table(self._size)
        self._route = table(self._size)
        self._slot = self._stop = 0  # the part of the route still to drive
        self._eaten = self._fed_at = self._hunger = 0
        self._untried = 0  # a bit for each direction not yet weighed on this move
        self._most_room = 0

    def work(self, part: int) -> None:
        game = self.game
        if self._eaten != game.eaten:
            self._eaten = game.eaten
            self._fed_at = game.moves
        self._hunger = hunger = (game.moves - self._fed_at) // self._size
        if part:
            for _ in range(part):  # the three ways, over the last two slices
                self._play_for_time()
        elif self._slot < self._stop or self._plan(hunger >= _RECKLESS):
            self._follow()
        else:
            self.choice = self.snake.heading
            self._most_room = 0
            self._untried = 0b1111 ^ 1 << (self.choice ^ REVERSE) if hunger < _HOPELESS else 0

    def _plan(self, reckless: bool) -> bool:
        game = self.game
        head = self.snake.head
        self._book_body(0)
        behind = self._beside(head, self.snake.heading ^ REVERSE)  # free, after a portal
        self._opens[behind] = max(2, self._opens[behind])
        goal = -self._search(head, game.food, game.twin)
        if goal < 0:
            return False
        slot = _retrace(self._origins, self._route, head, self._size, goal)
        if not reckless and self._room_after(slot) != _AMPLE:
            return False
        self._slot = slot
        self._stop = self._size
        return True

    def _follow(self) -> None:
        self.choice = self._way(self.snake.head, self._route[self._slot])
        self._slot += 1
        self._untried = 0

    def _play_for_time(self) -> None:
        """Weigh the snuggest move not yet tried, and settle for it if it leaves room."""
        snake = self.snake
        best = snuggest = -1
        for direction in range(4):
            if self._untried >> direction & 1:
                snugness = self._snugness(direction)
                if snugness > snuggest:
                    best = direction
                    snuggest = snugness
        if best < 0:
            return
        self._untried ^= 1 << best
        self._route[-1] = cell = self._beside(snake.head, best)
        room = self._room_after(self._size - 1)
        if room > self._most_room:
            self._most_room = room
            self.choice = best
        if room == _AMPLE:
            self._untried = 0
            if snake.length > _LONG and cell != self.game.food and not self.game.twin:
                self._slot = _retrace(self._origins, self._route, cell, self._size, snake.head)
                self._stop = self._slot + (snake.length - _LONG) // _CELLS_A_STEP

    def _snugness(self, direction: int) -> int:
        """How hemmed in a move's cell is, with some chance, more when hungry; -1 if fatal."""
        game = self.game
        cells = game.field.cells
        cell = self._beside(self.snake.head, direction)
        if cells[cell] >= WALL and (cell != self.snake.tail or self.snake.owed):
            return -1
        snugness = advance(game.chance.state ^ game.moves << 2 ^ direction)
        snugness %= 61 if self._hunger else 7
        for offset in game.field.offsets:
            if cells[self._lands[cell + offset]] >= WALL:
                snugness += 4
        return snugness

    def _room_after(self, slot: int) -> int:
        """The cells within reach after driving the route from `slot`, or _AMPLE."""
        game = self.game
        snake = self.snake
        steps = self._size - slot
        head = self._route[-1]
        neck = self._route[-2] if steps > 1 else snake.head
        eats = head == game.food or head == game.twin
        gained = steps - game.mode.growth if eats else steps
        self._book_body(gained)
        move = snake.length + snake.owed + 1 - gained
        book(self._opens, self._route, self._size, slot, steps, move)
        if not eats:
            self._opens[game.food] = self._opens[game.twin] = NEVER
        elif game.twin:
            back = self._way(head, neck)
            self._opens[head] = 0
            head = game.food + game.twin - head
            self._opens[self._beside(head, back)] = NEVER  # it cannot come out backwards
        room = self._search(head, neck, NOWHERE)
        # It is safe if it can chase its tail right round. A body cut by portals cannot be chased.
        return _AMPLE if room < 0 or (game.twin and room > snake.length) else room

    def _book_body(self, gained: int) -> None:
        """Fill in the timetable as it will be once the tail has moved on by `gained` cells."""
        snake = self.snake
        clear(self._opens, self.game.field.cells, len(self._opens))
        move = snake.owed + 1 - gained
        book(self._opens, snake.ring, self._size, snake.tail_slot, snake.length, move)

    def _search(self, start: int, goal: int, twin: int) -> int:
        stride = self.game.field.stride
        return _flood(
            self._opens, self._lands, self._origins, self._queue, stride, start, goal, twin
        )

    def _beside(self, cell: int, direction: int) -> int:
        return self._lands[cell + self.game.field.offsets[direction]]

    def _way(self, cell: int, neighbour: int) -> int:
        direction = 0
        while self._beside(cell, direction) != neighbour:
            direction += 1
        return direction
