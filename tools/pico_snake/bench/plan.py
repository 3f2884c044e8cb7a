"""Games worked out on the PC, for the chip to continue from a save and repeat move for move."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

from pico_snake.build import levels
from snake.core.field import EAST, EMPTY, FOOD, NORTH, REVERSE, SOUTH, WALL, WEST, Field
from snake.core.game import Game
from snake.core.modes import CLASSIC, MODES
from snake.core.pilot import rival_for
from snake.core.rules import Mode
from snake.core.saves.snapshot import freeze, thaw
from snake.core.snake import Snake

_HARD_CPU = 3
_SEEDS = 40
_FREE_WHEN_FULL = 10

Style = Literal["short", "full", "twisty", "straight"]


class Variant(NamedTuple):
    """A mode, and who has the second snake of a duel."""

    mode: Mode
    opponent: int = 0


VARIANTS = {mode.name.lower(): Variant(mode) for mode in MODES}
VARIANTS["duel-cpu"] = Variant(VARIANTS["duel"].mode, _HARD_CPU)


@dataclass(frozen=True)
class Scenario:
    variant: str = "classic"
    style: Style = "short"
    blocks: bool = False
    pace_ms: int = 140
    moves: int = 30  # at most: a full field ends sooner

    def __str__(self) -> str:
        look = "Blocks" if self.blocks else "gliding"
        return f"{self.variant}, {self.style}, {look}, {self.pace_ms} ms"


class Kind(IntEnum):
    """Of a move. A frame that shows parts of two moves counts as the higher."""

    ORDINARY = 0
    CORNER = 1  # at either end of a snake
    EATING = 2  # or growing, or anything else that changes the field


class Turn(NamedTuple):
    player: int
    heading: int
    direction: int


class Move(NamedTuple):
    turns: tuple[Turn, ...]  # by people, just before it
    kind: Kind
    head: tuple[int, int]  # of the first snake, after it


@dataclass(frozen=True)
class Plan:
    start: bytes  # a snapshot, like `end`
    heading: int
    moves: list[Move]
    end: bytes
    free_cells: int  # at the end, the food's included


def plan_game(scenario: Scenario, cols: int, rows: int) -> Plan:
    """The best of several seeds: one that lasts and has a meal, or that leaves the least room."""

    def merit(plan: Plan) -> tuple[int, ...]:
        if scenario.style == "full":
            return -plan.free_cells, len(plan.moves)
        eats = any(move.kind == Kind.EATING for move in plan.moves)
        return len(plan.moves), eats != (scenario.style == "straight")

    return max((_play(scenario, cols, rows, seed) for seed in range(_SEEDS)), key=merit)


def _play(scenario: Scenario, cols: int, rows: int, seed: int) -> Plan:
    mode, opponent = VARIANTS[scenario.variant]
    if scenario.style == "full":
        game = _nearly_full(mode, cols, rows, seed)
    else:
        maze = levels.choose(None, cols, rows) if mode.has_maze else None
        game = Game(mode, cols, rows, seed, maze)
    game.moves = 1  # under way, so that no help covers the field
    game.eaten = max(0, mode.bonus_every - 1)  # the first meal brings a bonus
    start = end = freeze(game, scenario.pace_ms, opponent)

    game = thaw(start)[0]
    field, heading, free_cells = game.field, game.snake.heading, cols * rows
    rival = rival_for(game, opponent - 1) if opponent else None
    people = game.snakes[:1] if rival else game.snakes
    moves: list[Move] = []
    while len(moves) < scenario.moves:
        turns = []
        for player, snake in enumerate(people):
            # The press that starts a game cannot also turn, on every board.
            direction = _choose(scenario.style, game, snake) if moves else snake.heading
            if snake.turn(direction):
                turns.append(Turn(player, snake.heading, direction))
        if rival:
            rival.steer()
        game.step()
        if game.outcome:
            break
        head = field.x(game.snake.head), field.y(game.snake.head)
        moves.append(Move(tuple(turns), _kind(game), head))
        end = freeze(game, scenario.pace_ms, opponent)
        free_cells = sum(cell < WALL for cell in field.cells)
    return Plan(start, heading, moves, end, free_cells)


def _kind(game: Game) -> Kind:
    if game.scored or any(snake.grows for snake in game.snakes):
        return Kind.EATING
    cells = game.field.cells
    for snake in game.snakes:
        ends = cells[snake.neck], cells[snake.tail], snake.trail
        if snake.eventful or any(cell >> 2 & 3 != cell & 3 for cell in ends):
            return Kind.CORNER
    return Kind.ORDINARY


def _choose(style: Style, game: Game, snake: Snake) -> int:
    field = game.field

    def to_food(way: int) -> int:
        cell = snake.head + field.offsets[way]
        return abs(field.x(cell) - field.x(game.food)) + abs(field.y(cell) - field.y(game.food))

    if style == "straight":
        return snake.heading
    costs: dict[Style, Callable[[int], tuple[int, ...]]] = {
        "short": lambda way: (to_food(way), way != snake.heading),
        "twisty": lambda way: (to_food(way), way == snake.heading),
        "full": lambda way: (way != _tour(field, snake.head),),
    }
    ways = [way for way in range(4) if way != snake.heading ^ REVERSE]
    safe = [way for way in ways if field.cells[snake.head + field.offsets[way]] < WALL]
    return min(safe or ways, key=costs[style])


def _tour(field: Field, cell: int) -> int:
    """The way on round a tour of every cell: to and fro along the rows, and home up column 0."""
    x, y = field.x(cell), field.y(cell)
    if x == 0:
        return NORTH if y else EAST
    if y % 2 == 0:
        return EAST if x < field.cols - 1 else SOUTH
    return WEST if x > 1 or y == field.rows - 1 else SOUTH


def _nearly_full(mode: Mode, cols: int, rows: int, seed: int) -> Game:
    """Snakes grown along the tour, on a bare field, until little of it is left."""
    game = Game(mode if mode.players == 2 else CLASSIC, cols, rows, seed)
    field = game.field

    def room_ahead(snake: Snake) -> int:
        cell, room = snake.head, 0
        while room <= _FREE_WHEN_FULL:
            cell += field.offsets[_tour(field, cell)]
            if field.cells[cell] not in (EMPTY, FOOD):
                break
            room += 1
        return room

    while not game.outcome:
        roomy = [room_ahead(snake) > _FREE_WHEN_FULL for snake in game.snakes]
        on_course = all(_tour(field, snake.head) == snake.heading for snake in game.snakes)
        on_tour = game.moves > cols
        if on_tour and on_course and not any(roomy):
            break
        # A growing snake's tail stands still, which takes room from whoever follows it.
        for snake, follower_has_room in zip(game.snakes, reversed(roomy), strict=True):
            snake.owed = int(on_tour and follower_has_room)
            snake.turn(_choose("full", game, snake))
        game.step()
    game.mode = mode
    return game
