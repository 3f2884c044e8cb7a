"""Turns what release 1.0.0 stored into today's format. Nonsense raises ValueError."""

import struct

from snake.core.compat import TYPE_CHECKING, const
from snake.core.field import EDGE, EMPTY, PORTAL, WALL, Field
from snake.core.level import Level
from snake.core.match import CPU_RIVALS, FRIEND
from snake.core.modes import MODES, SPEEDS
from snake.core.rules import Mode
from snake.core.saves.audit import require
from snake.core.saves.paused import pack

if TYPE_CHECKING:
    from collections.abc import Sequence

# It stored each of these as its place in the list. They are as they were then.
_MODES = (
    Mode("CLASSIC", ""),
    Mode(
        "CALCULATOR",
        "",
        growth=3,
        grows_at_once=False,
        scores_length=True,
        fixed_food=True,
        retro=True,
    ),
    Mode("WRAP", "", wraps=True, bonus_every=5),
    Mode("MAZES", "", has_maze=True),
    Mode("WALLS", "", adds_blocks=True),
    Mode("PORTALS", "", portals=True),
    Mode("DUEL", "", players=2),
)
_SPEEDS = (0, 1000, 600, 400, 280, 200, 140, 100, 70, 50)
_RIVALS = (FRIEND,) + CPU_RIVALS
_THEMES = ("MEADOW", "PHONE", "CONTRAST", "NEON")

_SETTINGS_BYTES = const(11)
_TABLE_BYTES = const(27)
_GAME = "<5B2I9H"
_SNAKE = "<3H"
_PORTAL = b"\x30"
_LONGEST_RUN = const(255)
_ANY_KEYS = const(0xFF)

# People added their own modes and speeds at the end, and may have added them here too.
_ALL_MODES = _MODES + MODES[len(_MODES) :]
_ALL_SPEEDS = _SPEEDS + SPEEDS[len(_SPEEDS) :]


def _mode_name(number: int) -> str:
    return _ALL_MODES[number].name if number < len(_ALL_MODES) else f"MODE {number + 1}"


def settings(
    payload: bytes, mazes: "Sequence[Level]", four_buttons: bool
) -> "list[tuple[str, str]]":
    require(len(payload) == _SETTINGS_BYTES)
    mode, speed, maze, rival, blocks, theme, mute, other_way = payload[:8]
    values = (
        ("mode", _mode_name(mode)),
        ("speed", _ALL_SPEEDS[speed] if speed < len(_ALL_SPEEDS) else 0),
        ("maze", mazes[maze % len(mazes)].name if mazes else ""),
        ("rival", _RIVALS[rival % len(_RIVALS)]),
        ("blocks", blocks),
        ("theme", _THEMES[theme % len(_THEMES)]),
        ("mute", mute),
        ("steering", "" if not other_way else "POINT" if four_buttons else "TURN"),
        ("initials", _initials(payload[8:])),
    )
    return [(name, f"={value}") for name, value in values]


def _initials(letters: bytes) -> str:
    return "".join([chr(code) if 48 <= code <= 57 or 65 <= code <= 90 else "-" for code in letters])


def records(payload: bytes) -> "list[tuple[str, str]]":
    """Every maze shared one table, which becomes that of the maze with no name."""
    require(len(payload) % _TABLE_BYTES == 0)
    tables = []
    for start in range(0, len(payload), _TABLE_BYTES):
        mode, speed = payload[start], payload[start + 1]
        rest = f"\t{_ALL_SPEEDS[speed]}" if speed < len(_ALL_SPEEDS) else f"LEVEL {speed}\t0"
        places = [struct.unpack_from("<H3s", payload, start + 2 + 5 * at) for at in range(5)]
        scores = [f"{_initials(letters)}{score}" for score, letters in places if score]
        if scores:
            tables.append((f"{_mode_name(mode)}\t{rest}", " ".join(scores)))
    return tables


def game(payload: bytes, mazes: "Sequence[Level]") -> "bytes | None":
    """None if it is in someone's own mode or speed, and must wait for a build that has it."""
    at = struct.calcsize(_GAME)
    require(len(payload) > at)
    numbers = struct.unpack_from(_GAME, payload)
    cols, rows, number, speed, rival, lfsr = numbers[:6]
    if number >= len(_ALL_MODES) or speed >= len(_ALL_SPEEDS):
        return None
    require(rival < len(_RIVALS))
    mode = _ALL_MODES[number]
    size = (cols + 2) * (rows + 2)
    cells = payload[at : at + size].replace(_PORTAL, bytes((PORTAL,)))
    at += size

    snakes, bodies = [], b""
    for _ in range(mode.players):
        require(len(payload) > at + 6)
        snakes.append(struct.unpack_from(_SNAKE, payload, at))
        start, at = at + 6, at + 6 + 2 * snakes[-1][0]
        bodies += payload[start:at]
    require(at == len(payload))

    state = {
        "mode": (mode.name, mode.about, mode.rules),
        "match": (_ALL_SPEEDS[speed], _RIVALS[rival] if mode.players == 2 else "", (0, 0)),
        "counters": numbers[6:12],
        "chance": (lfsr, numbers[12:]),
        "snakes": snakes,
        "keys": 0,
        "patrols": (),
    }
    has_maze = mode.has_maze and mode.players == 1
    level = _maze_of(cells, cols, rows, mazes) if has_maze else None
    return pack(cols, rows, state, level, cells + bodies)


def _maze_of(cells: bytes, cols: int, rows: int, mazes: "Sequence[Level]") -> Level:
    """It stored only the walls. They are one of today's mazes, or become one with no name."""
    walls = bytearray([tile if tile == WALL or tile == EDGE else EMPTY for tile in cells])
    for maze in mazes:
        field = Field(cols, rows)
        maze.lay_out(field)
        if field.cells == walls:
            return maze

    runs = bytearray()
    for tile in walls:
        if tile == EDGE:
            continue
        if runs and runs[-2] == tile and runs[-3] < _LONGEST_RUN:
            runs[-3] += 1
        else:
            runs.extend(bytes((1, tile, _ANY_KEYS)))
    return Level("", bytes(runs), _start_among(walls, Field(cols, rows)))


def _start_among(walls: bytearray, field: Field) -> int:
    """The place nearest the middle that has room for a snake, and the most room ahead."""
    middle = field.at(field.cols // 2, field.rows // 2)
    for ahead in (3, 2, 1, 0):
        room = bytes(3 + ahead)
        heads = [
            cell for cell in range(2, len(walls)) if walls[cell - 2 : cell + ahead + 1] == room
        ]
        if heads:
            return min(heads, key=lambda cell: field.distance(cell, middle))
    raise ValueError("no room for a snake")
