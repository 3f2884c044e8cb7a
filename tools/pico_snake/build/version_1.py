"""Recognising the files of version 1.0.0, which has no digests, and drawing its mazes again.

It kept a user's mazes only as constants in one .mpy file. The format of those is in MicroPython's
py/persistentcode.c.
"""

import io
import re
from pathlib import PurePosixPath
from typing import Any

from pico_snake.build.record import MAIN

MAZES_MODULE = "snake/overlay.mpy"

_MAIN = b"# Pico Snake\nfrom snake.app import main\n\nmain()\n"
_STR, _BYTES, _INT, _TUPLE = 5, 6, 7, 10


def could_be_ours(path: str) -> bool:
    return path == MAIN or re.fullmatch(r"snake/\w+\.mpy", path) is not None


def is_ours(path: str, data: bytes) -> bool:
    """Its modules name their source with no folder, and have parameters renamed to numbers."""
    if path == MAIN:
        return data == _MAIN
    source_name = f"{PurePosixPath(path).stem}.py".encode()
    starts_right = re.match(rb"M\x06.{5,7}%s\0" % re.escape(source_name), data, re.DOTALL)
    return could_be_ours(path) and starts_right is not None and b"\x04_0\0" in data


def maze_name(file_name: str) -> str:
    """All that it kept of the name of a maze's file."""
    letters = re.sub("[^A-Z0-9]", " ", PurePosixPath(file_name).stem.upper())
    return letters.strip()[:9].strip() or "MINE"


def own_mazes(module: bytes) -> list[tuple[str, str]]:
    """The name and the text picture of each maze that the user added."""
    for constant in _constants(module):
        match constant:
            case (*own, ("PILLARS", int(middle), bytes(pillars)), _, _, _, _, ("WINDMILL", _, _)):
                # A field has a ring of cells round it, and even sides. The pillars are symmetric
                # and start in the middle, which gives away the size.
                size = min(_cells(pillars)) + max(_cells(pillars)) + 1
                stride = 2 * middle - size
                return [
                    (name, _picture(start, _cells(walls), stride, size))
                    for name, start, walls in own
                ]
    return []


def _cells(walls: bytes) -> set[int]:
    return {int.from_bytes(walls[at : at + 2]) for at in range(0, len(walls), 2)}


def _picture(start: int, walls: set[int], stride: int, size: int) -> str:
    tiles = "".join("#" if cell in walls else ".>"[cell == start] for cell in range(size))
    rows = [tiles[left + 1 : left + stride - 1] for left in range(stride, size - stride, stride)]
    # Pictures are centred, so without its empty margins it is the same maze, and fits more grids.
    while set(rows[0] + rows[-1]) == {"."}:
        rows = rows[1:-1]
    while all(row[0] == row[-1] == "." for row in rows):
        rows = [row[1:-1] for row in rows]
    return "\n".join(rows) + "\n"


def _constants(module: bytes) -> list[Any]:
    file = io.BytesIO(module[4:])

    def number() -> int:
        value = 0
        while (byte := int.from_bytes(file.read(1))) & 0x80:
            value = value << 7 | byte & 0x7F
        return value << 7 | byte

    def constant() -> object:
        kind = number()
        if kind < _STR:  # None, True and the like
            return None
        if kind == _TUPLE:
            return tuple(constant() for _ in range(number()))
        data = file.read(number())
        if kind in (_STR, _BYTES):
            file.read(1)
        return data.decode() if kind == _STR else int(data) if kind == _INT else data

    name_count, constant_count = number(), number()
    for _ in range(name_count):
        if (length := number()) % 2 == 0:  # An odd one stands for a name that MicroPython has.
            file.read(length // 2 + 1)
    return [constant() for _ in range(constant_count)]
