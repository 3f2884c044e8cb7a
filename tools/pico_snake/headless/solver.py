"""A computer player for adventure levels, on the PC only.

It knows no rules: it tries moves on a copy of the real game and takes back those that end badly.
Distances only say which move to try first.
"""

import heapq
import random
from copy import deepcopy
from typing import Any, NamedTuple

from snake.core.field import EXIT, GEM, KEY, KIND, PATROL, REVERSE, WALL
from snake.core.game import WON, Game
from snake.core.level import PAR_MEDAL
from snake.core.pilots.pilot import Pilot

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
        self._layouts: dict[tuple[int, bool], dict[int, list[int]]] = {}
        self._distances: dict[tuple[int, tuple[int, ...]], dict[int, int]] = {}
        cells = game.field.cells
        self._errands = [cell for cell, tile in enumerate(cells) if tile & KIND in (KEY, GEM)]

    def _neighbours(self) -> dict[int, list[int]]:
        game = self._game
        layout = game.field.keys, game.eaten == game.goal
        if layout not in self._layouts:
            floor = {c for c, tile in enumerate(game.field.cells) if not WALL <= tile < PATROL}
            self._layouts[layout] = {
                cell: [to for way in range(4) if (to := game.destination(cell, way)) in floor]
                for cell in floor
            }
        return self._layouts[layout]

    def _to(self, *targets: int) -> dict[int, int]:
        key = self._game.field.keys, targets
        if key not in self._distances:
            neighbours = self._neighbours()
            self._distances[key] = distances = dict.fromkeys(targets, 0)
            queue = list(targets)
            for cell in queue:
                for beside in neighbours.get(cell, ()):
                    if beside not in distances:
                        distances[beside] = distances[cell] + 1
                        queue.append(beside)
        return self._distances[key]

    def errands(self, for_gem: bool) -> list[int]:
        cells, wanted = self._game.field.cells, (KEY, GEM) if for_gem else (KEY,)
        return [cell for cell in self._errands if cells[cell] & KIND in wanted]

    def distances(self, errands: list[int], meals_first: int) -> dict[int, int]:
        game = self._game
        if game.eaten >= meals_first and game.snake.head in (distances := self._to(*errands)):
            return distances
        if game.eaten < game.goal:
            return self._to(game.food)
        return self._to(game.field.cells.find(EXIT), game.field.cells.rfind(EXIT))


def _attempt(game: Game, guide: _Guide, for_gem: bool, seed: int) -> list[int] | None:
    """Best first: the furthest through the level, then the nearest to its next target.

    Leaves `game` won, if it returns moves.
    """
    ties = random.Random(seed)
    meals_first = min(seed // 2, game.goal)  # keys and the gem are easier while it is short
    untried: list[tuple[int, float, float, int, int, _Snapshot, _Trail | None]] = []
    seen = set()
    trail = None
    left = least_left = began = tries = 0  # things left to pick up; the move that took the last

    while game.outcome != WON or (for_gem and game.gem_is_left()):
        snake, errands = game.snake, guide.errands(for_gem)
        now_left = game.goal - game.eaten + len(errands)
        state = now_left, snake.head, snake.heading, game.moves, game.food
        if not game.outcome and state not in seen:
            seen.add(state)
            if now_left != left:
                began = game.moves
            if now_left < least_left or not trail:
                least_left, tries = now_left, 0
            snapshot, distances = _Snapshot(game), guide.distances(errands, meals_first)
            for way in range(4):
                if way != snake.heading ^ REVERSE:
                    far = distances.get(game.destination(snake.head, way), _PATIENCE)
                    cost = game.moves - began + _GREED * far
                    entry = now_left, cost, ties.random(), way, began, snapshot, trail
                    heapq.heappush(untried, entry)

        tries += 1
        if not untried or tries > _PATIENCE:
            return None
        left, _, _, way, began, snapshot, before = heapq.heappop(untried)
        snapshot.restore()
        game.snake.turn(way)
        game.step()
        trail = _Trail(way, before)

    moves = []
    while trail:
        moves.append(trail.way)
        trail = trail.before
    return moves[::-1]


def winning_moves(game: Game) -> list[int]:
    """A direction for each move from here to a win, with every medal if it can. Empty if none.

    `game` is left as it is.
    """
    game = deepcopy(game)
    game.snake.drop_turns()
    start, guide = _Snapshot(game), _Guide(game)
    for for_gem in (True, False):
        wins = []
        for seed in range(_ATTEMPTS):
            start.restore()
            if moves := _attempt(game, guide, for_gem, seed):
                if game.medals() & PAR_MEDAL:
                    return moves
                wins.append(moves)
        if wins:
            return min(wins, key=len)
    return []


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
