"""Cover a small picture with few rectangles, and pack them as the firmware reads them."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

# A picture holds a colour number for each pixel. Higher numbers are painted later.
Picture = NDArray[np.int8]
CLEAR = -1


def _rectangles(room: list[int]) -> Iterator[tuple[int, int, int, int]]:
    """Every widest rectangle of set bits, as first row, height, first column, width."""
    for top in range(len(room)):
        common = room[top]
        for bottom in range(top, len(room)):
            common &= room[bottom]
            runs = common
            while runs:
                lowest = runs & -runs
                run = runs & ~(runs + lowest)
                runs ^= run
                yield top, bottom - top + 1, lowest.bit_length() - 1, run.bit_count()


def _rows_as_bits(mask: NDArray[np.bool_]) -> list[int]:
    return (mask @ (1 << np.arange(mask.shape[1]))).tolist()


@cache
def _cover(wanted: tuple[int, ...], room: tuple[int, ...]) -> list[tuple[int, int, int, int]]:
    left = list(wanted)
    choices = list(_rectangles(list(room)))

    def gain(choice: tuple[int, int, int, int]) -> tuple[int, int]:
        y, height, x, width = choice
        bits = ((1 << width) - 1) << x
        return sum((row & bits).bit_count() for row in left[y : y + height]), -width * height

    chosen = []
    while any(left):
        y, height, x, width = best = max(choices, key=gain)
        chosen.append(best)
        for row in range(y, y + height):
            left[row] &= ~(((1 << width) - 1) << x)
    return chosen


def pack(picture: Picture) -> bytes:
    """Three bytes a block: x and y, width and height less one (four bits each), and colour."""
    packed = bytearray()
    for colour in range(picture.max() + 1):
        # A block may run under anything that is painted after it.
        wanted, room = _rows_as_bits(picture == colour), _rows_as_bits(picture >= colour)
        for y, height, x, width in _cover(tuple(wanted), tuple(room)):
            packed += bytes((x << 4 | y, (width - 1) << 4 | height - 1, colour))
    return bytes(packed)
