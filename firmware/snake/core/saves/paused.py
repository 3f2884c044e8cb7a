"""A paused game as bytes and back. It carries its own rules and level."""

import json
from array import array

from snake.core.compat import const
from snake.core.field import (
    BONUS,
    DOOR,
    EDGE,
    EMPTY,
    EXIT,
    FOOD,
    GATE,
    GEM,
    KEY,
    KIND,
    MOUSE,
    OWNER,
    PATROL,
    PORTAL,
    TUNNEL,
    VARIANT,
    WALL,
)
from snake.core.game import Game
from snake.core.level import Level
from snake.core.match import Match
from snake.core.rules import Mode

# Where things are in the list of numbers, after the LFSR and the game's counters.
_REGISTERS = const(7)
_KEYS = const(11)
_SPEED = const(12)
_WINS = const(13)
_SNAKES = const(15)  # three numbers for each, and then the patrols

_MOST_LARGE = const(0x3FFFFFFF)  # for the LFSR and the moves
_MOST_SMALL = const(0xFFFF)


def require(truth: object) -> None:
    if not truth:
        raise ValueError


def pack(
    grid: bytes, mode: Mode, level: "Level | None", rival: str, numbers: "list[int]", cells: bytes
) -> bytes:
    """`numbers` are as in `encode`. `cells` is the field, and then the cells of each snake."""
    particulars = dict(level.__dict__) if level else {}
    runs = particulars.pop("runs", b"")
    head = json.dumps((mode.name, mode.about, mode.rules, particulars, rival, numbers))
    return grid + head.encode() + b"\n" + cells + runs


def encode(match: Match) -> bytes:
    game = match.game
    field = game.field
    numbers = [game.chance.state, game.moves, game.eaten, game.food, game.twin, game.bonus]
    numbers += [game.bonus_moves] + list(game.chance.registers)
    numbers += [field.keys, match.speed] + list(match.wins)
    cells = bytes(field.cells)
    for snake in game.snakes:
        numbers += [snake.length, snake.score, snake.owed]
        cells += bytes(snake.body())
    grid = bytes((field.cols, field.rows))
    return pack(grid, game.mode, game.level, match.rival, numbers + game.patrols, cells)


def decode(payload: bytes, audit: bool = False) -> Match:
    """Raises ValueError for nonsense. What comes from a file needs the slow `audit`.

    Viper code checks no bounds, so a game that merely has a good checksum could corrupt memory.
    """
    try:
        return _decode(payload, audit)
    except (AttributeError, LookupError, OverflowError, RuntimeError, TypeError):
        raise ValueError


def _decode(payload: bytes, audit: bool) -> Match:
    cols, rows = payload[:2]
    cells_at = payload.index(b"\n", 2) + 1
    name, about, rules, particulars, rival, numbers = json.loads(payload[2:cells_at])
    mode = Mode(name + "", about + "", **rules)  # adding text refuses anything else
    bodies_at = cells_at + (cols + 2) * (rows + 2)
    patrols_at = _SNAKES + 3 * mode.players
    runs = payload[bodies_at + 2 * sum([numbers[at] for at in range(_SNAKES, patrols_at, 3)]) :]
    level = Level(runs=runs, **particulars) if particulars else None
    if audit:
        _check_setup(mode, level, numbers, cols * rows)

    game = Game(mode, cols, rows, 0, level)
    field = game.field
    fresh = bytes(field.cells)
    game.chance.state, game.moves, game.eaten, game.food, game.twin, game.bonus = numbers[:6]
    game.bonus_moves, game.chance.registers = numbers[6], array("H", numbers[_REGISTERS:_KEYS])
    field.keys = numbers[_KEYS]
    field.cells[:] = payload[cells_at:bodies_at]
    game.patrols[:] = numbers[patrols_at:]
    for snake in game.snakes:
        length, snake.score, snake.owed = numbers[_SNAKES + 3 * snake.player :][:3]
        snake.lay(array("H", payload[bodies_at : bodies_at + 2 * length]))
        bodies_at += 2 * length
    if audit:
        require(bool(rival + "") == bool(game.rival))
        _check_field(game, fresh)
    return Match(game, numbers[_SPEED], rival, (numbers[_WINS], numbers[_WINS + 1]))


def _is_fixed(tile: int) -> bool:
    return not tile or tile & KIND in (WALL, GEM, KEY, DOOR, GATE, EXIT, TUNNEL)


def _check_setup(mode: Mode, level: "Level | None", numbers: "list[int]", area: int) -> None:
    """Before a Game is made from them."""
    numbers = numbers + list(mode.rules.values())
    if level:
        numbers += [level.world, level.goal, level.par, level.pace_ms, len(level.name + "")]
        for at in range(0, len(level.runs), 3):
            area -= level.runs[at]
            require(_is_fixed(level.runs[at + 1]) or level.runs[at + 1] & KIND == PATROL)
        require(not area and len(level.runs) % 3 == 0)
    require(isinstance(sum(numbers), int) and min(numbers) >= 0 and mode.players in (1, 2))
    require(max(numbers) <= _MOST_LARGE and max(numbers[2:]) <= _MOST_SMALL)


def _check_field(game: Game, fresh: bytes) -> None:
    """Lift everything that moves off a copy, which must leave the level inside a whole edge."""
    field = game.field
    rest = bytearray(field.cells)
    require(len(rest) == len(fresh) and bool(game.bonus) <= game.bonus_moves <= game.bonus_life)
    require(not game.rival if game.goal else game.food)
    require(fresh.count(bytes((EDGE,))) == len(fresh) - field.cols * field.rows)
    food = PORTAL if game.twin else MOUSE if game.level and game.level.mice else FOOD
    things = [(game.food, food), (game.twin, PORTAL), (game.bonus, BONUS)]
    things = [thing for thing in things if thing[0]] + [(cell, PATROL) for cell in game.patrols]
    for cell, kind in things:
        require(rest[cell] & KIND == kind)
        rest[cell] = EMPTY
    for snake in game.snakes:
        ahead = snake.tail
        for cell in snake.body():
            # Portals are gone once eaten, so with them any cell may follow any other.
            require(rest[cell] & OWNER == snake.tile and (cell == ahead or game.mode.portals))
            ahead = game.destination(cell, rest[cell] & VARIANT)
            rest[cell] = EMPTY
    require(all([tile == EDGE or _is_fixed(tile) for tile in set(rest)]))
    for now, first in zip(rest, fresh):
        if now != first:
            require(first != EDGE and now in (EMPTY, WALL, EXIT))
