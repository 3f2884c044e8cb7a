"""A model of a person playing a level through the real core, to judge how hard it is.

It makes for the nearest food, key or open gate, and ignores the gem. It is no fool, but its
presses are late and unsteady, and so it crashes where people do.
"""

import math
import random
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pico_snake.headless.floor import food_or_gate
from pico_snake.headless.person_route import Map, Outlook
from snake.core.field import REVERSE, VARIANT
from snake.core.game import Game
from snake.core.level import Level
from snake.core.modes import ADVENTURE

REACTION_MS = 280  # from a thing happening to the earliest press that answers it
JITTER_MS = 55  # the standard deviation of a press from the moment that it is aimed at
GRACE_MS = 100  # as the game gives before a crash
_MOST_MOVES = 2000  # after which it gives up


class _Press(NamedTuple):
    at_ms: float
    move: int  # the one that it is meant for
    way: int


class _Attempt:
    def __init__(self, game: Game, pace_ms: int, seed: int, maps: dict[object, Map]) -> None:
        self._game = game
        self._pace_ms = pace_ms
        self._dice = random.Random(seed)
        self._maps = maps
        self._now_ms = 0.0  # of the last move
        self._presses: list[_Press] = []  # decided on, and not yet made
        self._route: list[int] = []  # beyond those
        self._expected: object = None  # how things must stand for the route to hold

    def play(self) -> Game:
        game = self._game
        # A press is aimed midway between two moves, so it is decided this many moves ahead.
        lead = math.ceil(REACTION_MS / self._pace_ms + 0.5)
        for ahead in range(1, lead):  # thought out before setting off
            self._decide(ahead, reaction_ms=0)
        while not game.outcome and game.moves < _MOST_MOVES:
            self._decide(lead, REACTION_MS)
            self._move()
        return game

    def _move(self) -> None:
        game, presses = self._game, self._presses
        self._now_ms = due_ms = self._now_ms + self._pace_ms
        while presses and presses[0].at_ms <= due_ms:
            game.snake.turn(presses.pop(0).way)
        while not game.step(forgive=True):
            if not presses or presses[0].at_ms > due_ms + GRACE_MS:
                game.step()
                return
            self._now_ms, _, way = presses.pop(0)
            game.snake.turn(way)

    def _intentions(self) -> Iterator[int]:
        """The direction of each coming move, if every press is on time from now on."""
        snake = self._game.snake
        way, move = snake.heading, self._game.moves
        turns = [(0, way) for way in snake.turns[: snake.queued]]
        turns += [(press.move, press.way) for press in self._presses]
        while True:
            move += 1
            while turns and turns[0][0] <= move:
                if (turn := turns.pop(0)[1]) not in (way, way ^ REVERSE):
                    way = turn
                    break
            yield way

    def _decide(self, lead: int, reaction_ms: int) -> None:
        """Choose the move that is `lead` ahead, or an earlier one if it sees a crash coming."""
        game, snake = self._game, self._game.snake
        opened = game.field.keys, game.eaten == game.goal
        known = self._maps.get(opened) or self._maps.setdefault(opened, Map(game))
        targets = known.keys + food_or_gate(game)
        exits = food_or_gate(game) if game.eaten == game.goal else []
        busy: dict[int, float] = {cell: at for at, cell in enumerate(snake.body(), game.moves + 1)}
        busy |= dict.fromkeys(game.patrols, math.inf)

        outlook = Outlook(snake.head, snake.heading, snake.length, game.moves, busy)
        for meant in self._intentions():
            if outlook.move + 1 == game.moves + lead or meant not in known.safe_ways(outlook):
                break
            outlook = outlook.after(meant, known.floor[outlook.cell][meant])
            if outlook.cell in exits:
                return
            if outlook.cell == game.food:
                outlook, targets = outlook.fed(), []  # it waits to see where the next one is
            elif outlook.cell in targets:
                targets = []  # or what the key opens

        way, move = self._next_way(known, outlook, tuple(targets), exits), outlook.move + 1
        self._presses = [press for press in self._presses if press.move < move]
        if way != outlook.heading:
            wait_ms = max(reaction_ms, (move - game.moves - 0.5) * self._pace_ms)
            at_ms = self._dice.gauss(self._now_ms + wait_ms, JITTER_MS)
            self._presses.append(_Press(at_ms, move, way))

    def _next_way(
        self, known: Map, outlook: Outlook, targets: tuple[int, ...], exits: list[int]
    ) -> int:
        """It thinks again only when it is surprised, and keeps off the cell that a patrol faces."""
        scene = targets, self._game.patrols[:]
        if not self._route or self._expected != (scene, outlook.cell, outlook.move):
            field = self._game.field
            faced = (at + field.offsets[field.cells[at] & VARIANT] for at in self._game.patrols)
            wary = replace(outlook, busy=outlook.busy | dict.fromkeys(faced, math.inf))
            self._route = known.route(wary, targets, exits) or known.way_on(outlook)[:2]
        way = self._route.pop(0) if self._route else outlook.heading
        self._expected = scene, known.floor[outlook.cell][way], outlook.move + 1
        return way


def attempts(level: Level, cols: int, rows: int, count: int) -> Iterator[Game]:
    """Games that have been played to their end. Each has the food of a real one, seed 0's."""
    maps: dict[object, Map] = {}
    for seed in range(count):
        yield _Attempt(Game(ADVENTURE, cols, rows, 0, level), level.pace_ms, seed, maps).play()
