"""Turns what release 1.0.0 stored into today's format. Nonsense raises ValueError."""

import struct
from io import BytesIO

from snake.core.compat import TYPE_CHECKING, const
from snake.core.field import EDGE, EMPTY, PORTAL, WALL, Field
from snake.core.level import Level
from snake.core.modes import MODES, SPEEDS
from snake.core.rules import CPU_RIVALS, FRIEND
from snake.core.saves.audit import audited
from snake.core.saves.files import line, sealed, verify, write
from snake.core.saves.lines import RECORDS, SETTINGS, TAIL
from snake.core.saves.paused import pack, require

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from snake.core.saves import Saves

# It stored each of these as its place in the list. People added their own modes and speeds at
# the end, and may have added them to today's lists too.
_MODES = ["CLASSIC", "CALCULATOR", "WRAP", "MAZES", "WALLS", "PORTALS", "DUEL"]
_MODES += [mode.name for mode in MODES if mode.name not in _MODES]
_SPEEDS = (0, 1000, 600, 400, 280, 200, 140, 100, 70, 50) + SPEEDS[10:]
_RIVALS = (FRIEND,) + CPU_RIVALS
_THEMES = ("MEADOW", "PHONE", "CONTRAST", "NEON")

_TABLE_BYTES = const(27)
_GAME_BYTES = const(31)  # before the field
_OLD_PORTAL = b"\x30"
_LONGEST_RUN = const(255)
_ANY_KEYS = const(0xFF)


def upgrade(
    saves: "Saves",
    name: str,
    grid: bytes,
    mazes: "Sequence[str]" = (),
    load_maze: "Callable[[int], Level] | None" = None,
    four_buttons: bool = False,
) -> None:
    """Each of its files is small enough to be read whole. A game waits for its own grid."""
    with saves.open(name) as file:
        verify(file)
        payload = file.read()[:-TAIL]
    if name == RECORDS:
        parts = _records(payload)
    elif name == SETTINGS:
        parts = _settings(payload, mazes, four_buttons)
    elif payload[:2] == grid and (parts := _game(payload, mazes, load_maze)):
        audited(BytesIO(b"".join(sealed(parts))))
    else:
        return
    with saves:  # on a full flash, it opens from memory
        write(saves, name, parts)


def _mode_name(number: int) -> str:
    return _MODES[number] if number < len(_MODES) else f"MODE {number + 1}"


def _initials(letters: bytes) -> str:
    return "".join([chr(code) if 45 <= code <= 90 else "-" for code in letters])


def _settings(payload: bytes, mazes: "Sequence[str]", four_buttons: bool) -> "list[bytes]":
    require(len(payload) == 11)
    mode, speed, maze, rival, blocks, theme, mute, other_way = payload[:8]
    values = (
        ("mode", _mode_name(mode)),
        ("speed", _SPEEDS[speed] if speed < len(_SPEEDS) else 0),
        ("maze", mazes[maze % len(mazes)] if mazes else ""),
        ("rival", _RIVALS[rival % 4]),
        ("blocks", blocks),
        ("theme", _THEMES[theme % 4]),
        ("mute", mute),
        ("steering", "" if not other_way else "POINT" if four_buttons else "TURN"),
        ("initials", _initials(payload[8:])),
    )
    return [line(name, f"={value}") for name, value in values]


def _records(payload: bytes) -> "list[bytes]":
    """Every maze shared one table, which becomes that of the maze with no name."""
    require(len(payload) % _TABLE_BYTES == 0)
    lines = []
    for start in range(0, len(payload), _TABLE_BYTES):
        mode, speed = _mode_name(payload[start]), payload[start + 1]
        key = f"{mode}\t\t{_SPEEDS[speed]}" if speed < len(_SPEEDS) else f"{mode} {speed}\t\t0"
        places = [struct.unpack_from("<H3s", payload, start + 2 + 5 * at) for at in range(5)]
        scores = " ".join([_initials(letters) + str(score) for score, letters in places if score])
        lines.append(line(key, scores))
    return sorted(lines)


def _game(
    payload: bytes, mazes: "Sequence[str]", load_maze: "Callable[[int], Level] | None"
) -> "list[bytes] | None":
    """None if its mode or speed is not in this build, and it must wait for one that has it."""
    require(len(payload) > _GAME_BYTES)
    cols, rows, number, speed, rival = payload[:5]
    modes = [mode for mode in MODES if mode.name == _mode_name(number)]
    if not modes or speed >= len(_SPEEDS):
        return None
    mode = modes[0]
    numbers = list(struct.unpack_from("<2I9H", payload, 5)) + [0, _SPEEDS[speed], 0, 0]
    at = _GAME_BYTES + (cols + 2) * (rows + 2)
    cells = payload[_GAME_BYTES:at].replace(_OLD_PORTAL, bytes((PORTAL,)))
    level = None
    if mode.has_maze and mode.players == 1:
        walls = bytes([tile if tile == WALL or tile == EDGE else EMPTY for tile in cells])
        for place in range(len(mazes)):
            assert load_maze
            field, maze = Field(cols, rows), load_maze(place)
            maze.lay_out(field)
            if field.cells == walls:
                level = level or maze
        level = level or _nameless_maze(walls, Field(cols, rows))
    for _ in range(mode.players):
        require(len(payload) > at + 6)
        numbers += struct.unpack_from("<3H", payload, at)
        start, at = at + 6, at + 6 + 2 * numbers[-3]
        cells += payload[start:at]
    require(at == len(payload))
    rival = _RIVALS[rival % 4] if mode.players == 2 else ""
    return pack(payload[:2], mode, level, rival, numbers, [cells])


def _nameless_maze(walls: bytes, field: Field) -> Level:
    """Only the walls were stored. It starts near the middle, with as much room ahead as it can."""
    runs = bytearray()
    for tile in walls:
        if runs and runs[-2] == tile and runs[-3] < _LONGEST_RUN:
            runs[-3] += 1
        elif tile != EDGE:
            runs.extend(bytes((1, tile, _ANY_KEYS)))
    middle = field.at(field.cols // 2, field.rows // 2)
    for ahead in (3, 2, 1, 0):
        room = bytes(3 + ahead)
        heads = [at for at in range(2, len(walls)) if walls[at - 2 : at + ahead + 1] == room]
        if heads:
            return Level("", bytes(runs), min(heads, key=lambda at: field.distance(at, middle)))
    raise ValueError
