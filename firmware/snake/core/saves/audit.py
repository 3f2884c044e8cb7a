"""Proves at power-on that a paused game makes sense.

Viper code checks no bounds, so a game that merely has a good checksum could corrupt memory.
"""

from snake.core import field as tiles
from snake.core.compat import TYPE_CHECKING, const
from snake.core.field import EDGE, EMPTY, EXIT, KIND, PATROL, PORTAL, WALL
from snake.core.game import Game
from snake.core.level import Level
from snake.core.match import Match
from snake.core.rules import Mode
from snake.core.saves.paused import load, require

if TYPE_CHECKING:
    from snake.core.ports import File

_FIXED = (WALL, EXIT, tiles.GEM, tiles.KEY, tiles.DOOR, tiles.GATE, tiles.TUNNEL)
_MOST_LARGE = const(0x3FFFFFFF)  # for the LFSR and the moves
_MOST_SMALL = const(0xFFFF)


def audited(file: "File") -> Match:
    """Raises ValueError for nonsense."""
    try:
        match = load(file, _check_setup)
        require(bool(match.rival + "") == bool(match.game.rival))
        _check_field(match.game)
        return match
    except (AttributeError, LookupError, OverflowError, RuntimeError, TypeError):
        raise ValueError


def _is_fixed(tile: int) -> bool:
    return not tile or tile & KIND in _FIXED


def _check_setup(mode: Mode, level: "Level | None", numbers: "list[int]", area: int) -> None:
    """Before a Game is made from them."""
    numbers = numbers + list(mode.rules.values())
    if level:
        numbers += [level.world, level.goal, level.par, level.pace_ms, len(level.name + level.hint)]
        for at in range(0, len(level.runs), 3):
            area -= level.runs[at]
            require(_is_fixed(level.runs[at + 1]) or level.runs[at + 1] & KIND == PATROL)
        require(not area and len(level.runs) % 3 == 0)
    require(isinstance(sum(numbers), int) and min(numbers) >= 0 and mode.players in (1, 2))
    require(max(numbers) <= _MOST_LARGE and max(numbers[2:]) <= _MOST_SMALL)


def _check_field(game: Game) -> None:
    """Lift everything that moves off a copy, which must leave the level inside a whole edge."""
    field = game.field
    fresh = bytes(Game(game.mode, field.cols, field.rows, 0, game.level).field.cells)
    rest = bytearray(field.cells)
    require(bool(game.bonus) <= game.bonus_moves <= game.bonus_life)
    require(not game.rival if game.goal else game.food)
    require(fresh.count(bytes((EDGE,))) == len(fresh) - field.cols * field.rows)
    food = PORTAL if game.twin else tiles.MOUSE if game.level and game.level.mice else tiles.FOOD
    things = [(game.food, food), (game.twin, PORTAL), (game.bonus, tiles.BONUS)]
    things = [thing for thing in things if thing[0]] + [(cell, PATROL) for cell in game.patrols]
    for cell, kind in things:
        require(rest[cell] & KIND == kind)
        rest[cell] = EMPTY
    for snake in game.snakes:
        ahead = snake.tail
        for cell in snake.body():
            # Portals are gone once eaten, so with them any cell may follow any other.
            require(rest[cell] & tiles.OWNER == snake.tile and (cell == ahead or game.mode.portals))
            ahead = game.destination(cell, rest[cell] & tiles.VARIANT)
            rest[cell] = EMPTY
    require(all([tile == EDGE or _is_fixed(tile) for tile in set(rest)]))
    for now, first in zip(rest, fresh):
        if now != first:
            require(first != EDGE and now in (EMPTY, WALL, EXIT))
