"""Drawing a user's mazes again, which version 1.0.0 kept only as constants in one .mpy file."""

import io
import re
from pathlib import PurePosixPath

from pico_snake.build import mpy

MODULE = "snake/overlay.mpy"


def maze_name(file_name: str) -> str:
    """All that it kept of the name of a maze's file."""
    letters = re.sub("[^A-Z0-9]", " ", PurePosixPath(file_name).stem.upper())
    return letters.strip()[:9].strip() or "MINE"


def own_mazes(module: bytes) -> list[tuple[str, str]]:
    """The name and the text picture of each maze that the user added."""
    for constant in mpy.read_constants(io.BytesIO(module)):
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


def is_drawn_from(drawn_again: bytes, original: bytes) -> bool:
    """Whether it holds the original's walls. Beyond them, all that is out of reach is wall too."""
    walls, wanted = _walls(drawn_again), _walls(original)
    if not wanted or b":" in drawn_again + original:  # It had no lines such as "goal: 3".
        return False
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*wanted, strict=True))
    shifts = ((x - min(wanted)[0], y - min(wanted)[1]) for x, y in walls)
    return any(
        all(((x + right, y + down) in walls) == ((x, y) in wanted) for x in xs for y in ys)
        for right, down in shifts
    )


def _walls(picture: bytes) -> set[tuple[int, int]]:
    rows = enumerate(filter(None, picture.decode("utf-8-sig", "replace").splitlines()))
    return {(x, y) for y, row in rows for x, tile in enumerate(row) if tile == "#"}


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
