"""A paused game to its file and back. It carries its own rules and level."""

import json
from array import array

from snake.core.compat import TYPE_CHECKING, const
from snake.core.game import Game
from snake.core.level import Level
from snake.core.match import Match
from snake.core.rules import Mode
from snake.core.saves.files import checksum, sealed, verify, write
from snake.core.saves.lines import HEAD, TAIL

if TYPE_CHECKING:
    from io import BytesIO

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


def read_setup(file: "BytesIO") -> "tuple[int, int, Mode, Level | None, str, list[int]]":
    """All that is needed to make a Game. Leaves the file at the field."""
    end = file.seek(0, 2) - TAIL
    file.seek(HEAD)
    cols, rows = file.read(2)
    name, about, rules, particulars, rival, numbers = json.loads(file.readline())
    mode = Mode(name + "", about + "", **rules)  # adding text refuses anything else
    field_at = file.tell()
    bodies = 2 * sum([numbers[_SNAKES + 3 * player] for player in range(mode.players)])
    runs_at = field_at + (cols + 2) * (rows + 2) + bodies
    require(field_at < runs_at <= end)
    file.seek(runs_at)
    level = Level(runs=file.read(end - runs_at), **particulars) if particulars else None
    file.seek(field_at)
    return cols, rows, mode, level, rival, numbers


def read_match(
    file: "BytesIO",
    cols: int,
    rows: int,
    mode: Mode,
    level: "Level | None",
    rival: str,
    numbers: "list[int]",
) -> Match:
    game = Game(mode, cols, rows, 0, level)
    game.chance.state, game.moves, game.eaten, game.food, game.twin, game.bonus = numbers[:6]
    game.bonus_moves, game.chance.registers = numbers[6], array("H", numbers[_REGISTERS:_KEYS])
    game.patrols[:] = numbers[_SNAKES + 3 * mode.players :]
    game.field.keys = numbers[_KEYS]
    file.readinto(game.field.cells)
    for snake in game.snakes:
        length, snake.score, snake.owed = numbers[_SNAKES + 3 * snake.player :][:3]
        snake.lay(array("H", file.read(2 * length)))
    return Match(game, numbers[_SPEED], rival, (numbers[_WINS], numbers[_WINS + 1]))


def load(saves: "Saves", name: str) -> Match:
    """It was audited at power-on, or has been written since."""
    with saves.open(name) as file:
        verify(file)
        return read_match(file, *read_setup(file))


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


# Going, once the tools no longer call them.


def encode(match: Match) -> bytes:
    return b"".join(parts_of(match))


def decode(payload: bytes) -> Match:
    from io import BytesIO

    file = BytesIO(b"".join(sealed([payload])))
    return read_match(file, *read_setup(file))
