"""A paused game to its file and back. It carries its own rules and level."""

import json
from array import array

from snake.core.compat import TYPE_CHECKING, const
from snake.core.game import Game
from snake.core.level import Level
from snake.core.match import Match
from snake.core.rules import Mode
from snake.core.saves.files import checksum, sealed, verify, write
from snake.core.saves.lines import TAIL

if TYPE_CHECKING:
    from collections.abc import Callable

    from snake.core.ports import File
    from snake.core.saves import Saves

# Where things are in the list of numbers, after the LFSR and the game's counters.
_REGISTERS = const(7)
_KEYS = const(11)
_SPEED = const(12)
_WINS = const(13)
_SNAKES = const(15)  # three numbers for each, and then the patrols


def require(truth: object) -> None:
    if not truth:
        raise ValueError


def pack(
    grid: bytes, mode: Mode, level: "Level | None", rival: str, numbers: "list[int]", cells: list
) -> "list[bytes]":
    """`numbers` are as in `parts_of`. `cells` is the field, and then the cells of each snake."""
    particulars = dict(level.__dict__) if level else {}
    runs = particulars.pop("runs", b"")
    head = json.dumps((mode.name, mode.about, mode.rules, particulars, rival, numbers))
    return [grid, head.encode(), b"\n"] + cells + [runs]


def parts_of(match: Match) -> "list[bytes]":
    """They are written one by one, since a Pico W may have no room to join them."""
    game = match.game
    field = game.field
    numbers = [game.chance.state, game.moves, game.eaten, game.food, game.twin, game.bonus]
    numbers += [game.bonus_moves] + list(game.chance.registers)
    numbers += [field.keys, match.speed] + list(match.wins)
    for snake in game.snakes:
        numbers += [snake.length, snake.score, snake.owed]
    cells = [field.cells] + [bytes(snake.body()) for snake in game.snakes]
    grid = bytes((field.cols, field.rows))
    return pack(grid, game.mode, game.level, match.rival, numbers + game.patrols, cells)


def load(file: "File", check: "Callable[..., None] | None" = None) -> Match:
    """Safe only for a file that audit.py has passed, or that has been written since."""
    verify(file)
    cols, rows = file.read(2)
    name, about, rules, particulars, rival, numbers = json.loads(file.readline())
    mode = Mode(name + "", about + "", **rules)  # adding text refuses anything else
    patrols_at, field_at, end = _SNAKES + 3 * mode.players, file.tell(), file.seek(0, 2) - TAIL
    lengths = [numbers[at] for at in range(_SNAKES, patrols_at, 3)]
    runs_at = field_at + (cols + 2) * (rows + 2) + 2 * sum(lengths)
    require(field_at < runs_at <= end)
    file.seek(runs_at)
    level = Level(runs=file.read(end - runs_at), **particulars) if particulars else None
    if check:
        check(mode, level, numbers, cols * rows)

    game = Game(mode, cols, rows, 0, level)
    game.chance.state, game.moves, game.eaten, game.food, game.twin, game.bonus = numbers[:6]
    game.bonus_moves, game.chance.registers = numbers[6], array("H", numbers[_REGISTERS:_KEYS])
    game.field.keys, game.patrols[:] = numbers[_KEYS], numbers[patrols_at:]
    file.seek(field_at)
    file.readinto(game.field.cells)
    for snake in game.snakes:
        length, snake.score, snake.owed = numbers[_SNAKES + 3 * snake.player :][:3]
        snake.lay(array("H", file.read(2 * length)))
    return Match(game, numbers[_SPEED], rival, (numbers[_WINS], numbers[_WINS + 1]))


def save(saves: "Saves", match: Match) -> None:
    parts, name = parts_of(match), saves.playing
    if not name:
        name, number = "snake-game.sav", 1
        while name in saves.games or saves.storage.exists(name):
            number += 1
            name = f"snake-game{number}.sav"
        saves.playing = name
        saves.games.append(name)
    elif name not in saves.unsaved and checksum(saves, name) == list(sealed(parts))[-1].hex():
        return
    write(saves, name, parts)
