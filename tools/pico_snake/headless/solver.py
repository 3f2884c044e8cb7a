"""A computer player for adventure levels, on the PC only.

It knows no rules: it tries moves on a copy of the real game and takes back those that end badly.
Distances only say which move to try first.
"""

import heapq
import random
import sys
from copy import deepcopy
from typing import Any, NamedTuple

from pico_snake.headless.floor import Floor, floor_of, food_or_gate
from snake.core.field import GEM, KEY, KIND, REVERSE
from snake.core.game import WON, Game
from snake.core.level import PAR_MEDAL
from snake.core.pilots.pilot import Pilot

LIMIT = 300_000  # moves tried in all, and so the same on every computer
_REPORT_EVERY = 30_000
_ATTEMPTS = 20  # each goes its own way, and so meets other food
_PATIENCE = 6000  # moves tried since it last got further, before an attempt is given up
_GREED = 1.5  # how much a move nearer the target outweighs a move spent


class _Trail(NamedTuple):
    way: int
    before: "_Trail | None"


class _Snapshot:
    """All that a move can change."""

    def __init__(self, game: Game) -> None:
        parts = (game, game.field, game.chance, game.snake)
        buffers: tuple[Any, ...] = (game.field.cells, game.snake.ring, game.patrols)
        self._parts = [(vars(part), vars(part).copy()) for part in parts]
        self._buffers = [(buffer, buffer[:]) for buffer in buffers]

    def restore(self) -> None:
        for attributes, saved in self._parts:
            attributes.update(saved)
        for buffer, saved in self._buffers:
            buffer[:] = saved


class _Guide:
    """What to go for next and how far away it is, were no snake or patrol in the way."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._floors: dict[tuple[int, bool], Floor] = {}
        self._distances: dict[tuple[int, tuple[int, ...]], dict[int, int]] = {}
        cells = game.field.cells
        self._errands = [cell for cell, tile in enumerate(cells) if tile & KIND in (KEY, GEM)]

    def _to(self, *targets: int) -> dict[int, int]:
        game = self._game
        key, opened = (game.field.keys, targets), (game.field.keys, game.eaten == game.goal)
        if key not in self._distances:
            floor = self._floors.get(opened) or self._floors.setdefault(opened, floor_of(game))
            self._distances[key] = distances = dict.fromkeys(targets, 0)
            queue = list(targets)
            for cell in queue:
                for beside in floor[cell]:
                    if beside in floor and beside not in distances:
                        distances[beside] = distances[cell] + 1
                        queue.append(beside)
        return self._distances[key]

    def errands(self, for_gem: bool) -> list[int]:
        cells, wanted = self._game.field.cells, (KEY, GEM) if for_gem else (KEY,)
        return [cell for cell in self._errands if cells[cell] & KIND in wanted]

    def distances(self, errands: list[int], meals_first: int) -> dict[int, int]:
        game = self._game
        is_time = game.eaten >= meals_first or not game.food
        if is_time and game.snake.head in (distances := self._to(*errands)):
            return distances
        return self._to(*food_or_gate(game))


class _Search:
    def __init__(self, game: Game) -> None:
        self._game = game = deepcopy(game)
        game.snake.drop_turns()
        self._start, self._guide = _Snapshot(game), _Guide(game)
        self._tried = 0

    def best(self, for_gem: bool, limit: int) -> list[int]:
        """The shortest win found by the time that one is within par, or `limit` moves are tried."""
        game, wins = self._game, []
        for seed in range(_ATTEMPTS):
            self._start.restore()
            # Keys and the gem are easier while it is short, but may lie on the way to the gate.
            meals_first = game.goal if seed == 1 else min(seed // 2, game.goal)
            if moves := self._attempt(for_gem, meals_first, random.Random(seed), limit):
                wins.append((not game.medals() & PAR_MEDAL, len(moves), moves))
            if self._tried >= limit or (seed and wins and not min(wins)[0]):
                break
        return min(wins)[2] if wins else []

    def _attempt(
        self, for_gem: bool, meals_first: int, ties: random.Random, limit: int
    ) -> list[int]:
        """Best first: the furthest through the level, then the nearest to its next target.

        Leaves the game won, if it returns moves.
        """
        game, guide = self._game, self._guide
        untried: list[tuple[int, float, float, int, int, _Snapshot, _Trail | None]] = []
        seen = set()
        trail = None
        left = least_left = 0  # things still to pick up
        began = 0  # the move that took the last
        give_up = limit

        while game.outcome != WON or (for_gem and game.gem_is_left()):
            snake, errands = game.snake, guide.errands(for_gem)
            now_left = game.goal - game.eaten + len(errands)
            state = now_left, snake.head, snake.heading, game.moves, game.food
            if not game.outcome and state not in seen:
                seen.add(state)
                if now_left != left:
                    began = game.moves
                if now_left < least_left or not trail:
                    least_left, give_up = now_left, min(limit, self._tried + _PATIENCE)
                snapshot, distances = _Snapshot(game), guide.distances(errands, meals_first)
                for way in range(4):
                    if way != snake.heading ^ REVERSE:
                        far = distances.get(game.destination(snake.head, way), _PATIENCE)
                        cost = game.moves - began + _GREED * far
                        entry = now_left, cost, ties.random(), way, began, snapshot, trail
                        heapq.heappush(untried, entry)

            if not untried or self._tried >= give_up:
                return []
            left, _, _, way, began, snapshot, before = heapq.heappop(untried)
            snapshot.restore()
            self._try(way)
            trail = _Trail(way, before)

        moves = []
        while trail:
            moves.append(trail.way)
            trail = trail.before
        return moves[::-1]

    def _try(self, way: int) -> None:
        self._game.snake.turn(way)
        self._game.step()
        self._tried += 1
        if not self._tried % _REPORT_EVERY:
            print(f"Solving: {self._tried:,} of at most {LIMIT:,} moves tried", file=sys.stderr)


def winning_moves(game: Game) -> list[int]:
    """A direction for each move from here to a win, with every medal if it can. Empty if none.

    `game` is left as it is.
    """
    search = _Search(game)
    return search.best(for_gem=True, limit=LIMIT // 2) or search.best(for_gem=False, limit=LIMIT)


class Solver(Pilot):
    """It resigns a level that it cannot win."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._moves = iter(winning_moves(game))

    def think(self, spare_frames: int = 0) -> None:
        """It has done all its thinking."""

    def steer(self) -> None:
        way = next(self._moves, None)
        if way is None:
            self.game.resign(self.game.snake)
        else:
            self.game.snake.turn(way)
