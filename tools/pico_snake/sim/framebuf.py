"""MicroPython's `framebuf` for CPython. It gives the same pixels, but for the letters' shapes."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pico_snake.build.art import pictures
from pico_snake.sim.clock import whole

MONO_VLSB = MVLSB = 0
RGB565 = 1
GS4_HMSB = 2
MONO_HLSB = 3
MONO_HMSB = 4
GS2_HMSB = 5
GS8 = 6

_BITS = {MONO_VLSB: 1, RGB565: 16, GS4_HMSB: 4, MONO_HLSB: 1, MONO_HMSB: 1, GS2_HMSB: 2, GS8: 8}
_LEFTMOST_IS_HIGH = (GS4_HMSB, MONO_HLSB)
_LETTER_SIZE = 8

_Numbers = NDArray[np.int64]


@cache
def _font() -> dict[str, pictures.Picture]:
    """The game's own letters, and the rest of ASCII in their style."""
    game = pictures.read_pictures(Path(pictures.__file__).with_name("font5x7.txt"))
    return game | pictures.read_pictures(Path(__file__).with_name("more_letters.txt"))


def _quarter(across: int, down: int) -> list[tuple[int, int]]:
    """An ellipse's outline from (across, 0), for as long as it is steeper than a diagonal."""
    points, x, y = [], across, 0
    while down**2 * x >= across**2 * y and y <= down:
        points.append((x, y))
        y += 1
        error = (down * x) ** 2 + (across * y) ** 2 - (across * down) ** 2
        if 2 * error + down**2 * (1 - 2 * x) > 0:
            x -= 1
    return points


class FrameBuffer:
    def __init__(
        self,
        buffer: bytearray | memoryview,
        width: int,
        height: int,
        format: int,
        stride: int | None = None,
        /,
    ) -> None:
        stride = width if stride is None else stride
        if format not in _BITS or min(whole(width), whole(height)) < 1 or stride < width:
            raise ValueError("invalid size or format")
        self._format, self._width, self._height, self._bits = format, width, height, _BITS[format]
        # Memory is rows of units: a byte, or two for RGB565. A unit may hold several pixels.
        self._in_a_unit = max(1, 8 // self._bits)
        if format == MONO_VLSB:
            shape, step = (-(-height // 8), width), stride
        else:
            shape, step = (height, -(-width // self._in_a_unit)), -(-stride // self._in_a_unit)
        size, view = 1 + (format == RGB565), memoryview(buffer).cast("B")
        if size * (step * (shape[0] - 1) + shape[1]) > len(view):
            raise ValueError("the buffer is too small")
        self._units = np.ndarray(shape, f"<u{size}", view, strides=(size * step, size))

    def _place(self, x: _Numbers, y: _Numbers) -> tuple[tuple[_Numbers, _Numbers], _Numbers]:
        """The unit that holds each pixel, and how far up it the pixel's bits are."""
        if self._format == MONO_VLSB:
            return (y // 8, x), y % 8
        shift = x % self._in_a_unit * self._bits
        if self._format in _LEFTMOST_IS_HIGH:
            shift = 8 - self._bits - shift
        return (y, x // self._in_a_unit), shift

    def _get(self, x: _Numbers, y: _Numbers) -> _Numbers:
        unit, shift = self._place(x, y)
        return self._units[unit] >> shift & (1 << self._bits) - 1

    def _set(self, xs: ArrayLike, ys: ArrayLike, colours: ArrayLike) -> None:
        """Those that are off the edge are left out."""
        x, y, colour = np.broadcast_arrays(*np.atleast_1d(xs, ys, colours))
        on = (x >= 0) & (x < self._width) & (y >= 0) & (y < self._height)
        unit, shift = self._place(x[on], y[on])
        mask, kind = (1 << self._bits) - 1, self._units.dtype
        colour = colour[on] != 0 if self._bits == 1 else colour[on] & mask
        np.bitwise_and.at(self._units, unit, ~(mask << shift).astype(kind))
        np.bitwise_or.at(self._units, unit, (colour << shift).astype(kind))

    def _everywhere(self) -> tuple[_Numbers, _Numbers]:
        y, x = np.indices((self._height, self._width))
        return x, y

    def _box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if x + width <= 0 or y + height <= 0:
            return
        rows, columns = slice(max(y, 0), y + height), slice(max(x, 0), x + width)
        if self._format == RGB565:  # the game's own, which must be quick
            self._units[rows, columns] = colour & 0xFFFF
        else:
            self._set(np.arange(self._width)[columns], np.arange(self._height)[rows, None], colour)

    fill_rect = _box

    def fill(self, colour: int, /) -> None:
        self._box(0, 0, self._width, self._height, colour)

    def pixel(self, x: int, y: int, colour: int | None = None, /) -> int | None:
        if colour is not None:
            self._box(x, y, 1, 1, colour)
        elif 0 <= whole(x) < self._width and 0 <= whole(y) < self._height:
            return int(self._get(np.array(x), np.array(y)))
        return None

    def hline(self, x: int, y: int, width: int, colour: int, /) -> None:
        self._box(x, y, width, 1, colour)

    def vline(self, x: int, y: int, height: int, colour: int, /) -> None:
        self._box(x, y, 1, height, colour)

    def rect(
        self, x: int, y: int, width: int, height: int, colour: int, filled: bool = False, /
    ) -> None:
        if filled:
            self._box(x, y, width, height, colour)
            return
        for top in (y, y + height - 1):
            self._box(x, top, width, 1, colour)
        for left in (x, x + width - 1):
            self._box(left, y, 1, height, colour)

    def line(self, x: int, y: int, to_x: int, to_y: int, colour: int, /) -> None:
        across, down = whole(to_x - x), whole(to_y - y)
        steps = max(abs(across), abs(down), 1)

        def along(distance: int) -> _Numbers:
            """The nearest pixel at each step; halfway, the one further on."""
            return np.sign(distance) * (
                (2 * abs(distance) * np.arange(steps + 1) + steps) // (2 * steps)
            )

        self._set(x + along(across), y + along(down), colour)

    def ellipse(
        self,
        x: int,
        y: int,
        across: int,
        down: int,
        colour: int,
        filled: bool = False,
        quadrants: int = 0b1111,
        /,
    ) -> None:
        points = _quarter(across, down) + [point[::-1] for point in _quarter(down, across)]
        for quadrant, (right, lower) in enumerate(((1, -1), (-1, -1), (-1, 1), (1, 1))):
            for far, deep in points if quadrants >> quadrant & 1 else ():
                end = x + right * far
                start = x if filled else end
                self._box(min(start, end), y + lower * deep, abs(end - start) + 1, 1, colour)

    def text(self, text: str, x: int, y: int, colour: int = 1, /) -> None:
        """A byte of UTF-8 takes a cell, and one that is not a letter of ASCII is a blot."""
        for at, code in enumerate(text.encode()):
            if code != ord(" "):
                down, across = np.nonzero(_font().get(chr(code), _font()["BLOT"]) != pictures.CLEAR)
                self._set(whole(x) + at * _LETTER_SIZE + 1 + across, whole(y) + down, colour)

    def scroll(self, right: int, down: int, /) -> None:
        x, y = self._everywhere()
        self._set(x + whole(right), y + whole(down), self._get(x, y))

    def blit(
        self,
        source: "FrameBuffer | Sequence",
        x: int,
        y: int,
        key: int = -1,
        palette: "FrameBuffer | Sequence | None" = None,
        /,
    ) -> None:
        """The source and the palette may each be a FrameBuffer or the arguments for one."""
        source = source if isinstance(source, FrameBuffer) else FrameBuffer(*source)
        across, down = source._everywhere()
        colours = source._get(across, down)
        if palette is not None:
            palette = palette if isinstance(palette, FrameBuffer) else FrameBuffer(*palette)
            colours = palette._get(colours, np.zeros_like(colours))
        shown = colours != key
        self._set(whole(x) + across[shown], whole(y) + down[shown], colours[shown])
