"""Whether a game from a file is safe to play. Each check raises ValueError if it is not.

Viper code checks no bounds, so a game that merely has a good checksum could corrupt memory.
"""

from snake.core.chance import PERIOD
from snake.core.compat import TYPE_CHECKING, const
from snake.core.field import (
    BONUS,
    DOOR,
    EAST,
    EDGE,
    EMPTY,
    EXIT,
    FOOD,
    GATE,
    GEM,
    KEY,
    KIND,
    MOUSE,
    PATROL,
    PORTAL,
    SWALLOWED,
    TUNNEL,
    VARIANT,
    WALL,
    WEST,
    Field,
)
from snake.core.match import ROUNDS_TO_WIN
from snake.core.snake import START_LENGTH

if TYPE_CHECKING:
    from collections.abc import Iterable

    from snake.core.game import Game
    from snake.core.level import Level
    from snake.core.match import Match
    from snake.core.rules import Mode
    from snake.core.snake import Snake

_MOST_MOVES = const(0x20000000)  # far enough from the end of the small integers
_MOST_OTHERWISE = const(0xFFFF)
_ALL_KEYS = const(0b111)


def require(truth: object) -> None:
    if not truth:
        raise ValueError("not a game that play could reach")


def _require_numbers(numbers: "Iterable[object]", most: int = _MOST_OTHERWISE) -> None:
    for number in numbers:
        require(isinstance(number, (int, bool)) and 0 <= number <= most)  # two types on a Pico


def _is_level_tile(tile: int) -> bool:
    if tile & KIND in (KEY, DOOR, TUNNEL):
        return tile & VARIANT < 3
    return tile in (EMPTY, WALL, GEM, GATE, EXIT) or tile & KIND == PATROL


def check_setup(mode: "Mode", level: "Level | None", cols: int, rows: int) -> None:
    """Before a Game is made from them."""
    require(isinstance(mode.name, str) and isinstance(mode.about, str))
    _require_numbers(mode.rules.values())
    require(mode.players in (1, 2))
    if not level:
        return
    runs = level.runs
    require(isinstance(level.name, str) and len(runs) % 3 == 0)
    _require_numbers((level.world, level.goal, level.par, level.pace_ms))
    require(sum([runs[at] for at in range(0, len(runs), 3)]) == cols * rows)
    for tile in {runs[at] for at in range(1, len(runs), 3)}:
        require(_is_level_tile(tile))
    field = Field(cols, rows)
    level.lay_out(field)
    starts = level.duel_starts if mode.players == 2 else (level.start,)
    for head, way in zip(starts or (), (EAST, WEST)):
        _require_numbers((head,))
        for behind in range(START_LENGTH):
            _lift(field.cells, head - behind * field.offsets[way], EMPTY)


def check_game(match: "Match") -> None:
    game = match.game
    field, chance = game.field, game.chance
    require(isinstance(match.rival, str) and bool(match.rival) == bool(game.rival))
    _require_numbers(match.wins, ROUNDS_TO_WIN)
    _require_numbers((match.speed, game.eaten, game.food, game.twin, game.bonus, game.bonus_moves))
    _require_numbers((game.moves,), _MOST_MOVES)
    _require_numbers((field.keys,), _ALL_KEYS)
    _require_numbers((chance.state,), PERIOD)
    registers = chance.registers
    require(chance.state and len(registers) == 4 and any(registers[:2]) and any(registers[2:]))
    require(not game.goal or game.eaten <= game.goal)

    # Lift everything that moves off a copy of the field, which must leave the level.
    rest = bytearray(field.cells)
    if game.twin:
        _lift(rest, game.food, PORTAL)
        _lift(rest, game.twin, PORTAL)
    elif game.food or not game.goal:
        _lift(rest, game.food, FOOD if rest[game.food] == FOOD else _facing(rest, game.food, MOUSE))
    if game.bonus:
        require(0 < game.bonus_moves <= game.bonus_life)
        _lift(rest, game.bonus, BONUS)
    for cell in game.patrols:
        _lift(rest, cell, _facing(rest, cell, PATROL))
    for snake in game.snakes:
        _require_numbers((snake.score, abs(snake.owed)))
        _lift_snake(rest, game, snake)

    fresh = Field(field.cols, field.rows)
    if game.level:
        game.level.lay_out(fresh)
    if rest != fresh.cells:
        for now, first in zip(rest, fresh.cells):
            if now != first:
                require(first != EDGE)
                require(now == EMPTY or now == WALL or (now == EXIT and first == GATE))


def _facing(cells: bytearray, cell: int, kind: int) -> int:
    return kind | cells[cell] & VARIANT


def _lift(cells: bytearray, cell: int, tile: int) -> None:
    require(0 < cell < len(cells) and cells[cell] == tile)
    cells[cell] = EMPTY


def _lift_snake(cells: bytearray, game: "Game", snake: "Snake") -> None:
    """From the head back: each cell's way out must be the next one's way in, and lead there."""
    way, offsets = snake.heading, game.field.offsets
    ahead = snake.head + offsets[way]
    for slot in range(snake.length - 1, -1, -1):
        cell = snake.ring[slot]
        way_in = cells[cell] >> 2 & VARIANT
        _lift(cells, cell, snake.tile | cells[cell] & SWALLOWED | way_in << 2 | way)
        # Portals are gone once eaten, so with them any cell may follow any other.
        if cell + offsets[way] != ahead and not game.mode.portals:
            require(game.destination(cell, way) == ahead)
        ahead, way = cell, way_in
