"""Colour memory, filled through a window. Commands come with D/C low, the rest with it high."""

from .base import Panel

_BEZEL = b"\x31\xa6"  # What is seen around round glass.


def _recoloured(data: "bytearray | memoryview", swap_red_blue: bool, invert: bool) -> bytearray:
    result = bytearray(data)
    flip = 0xFF if invert else 0
    for at in range(0, len(result), 2):
        high, low = result[at] ^ flip, result[at + 1] ^ flip
        if swap_red_blue:
            high, low = (low & 0x1F) << 3 | high & 0x07, low & 0xE0 | high >> 3
        result[at] = high
        result[at + 1] = low
    return result


class Colour(Panel):
    parameter_counts: dict[int, int]  # Of the commands whose parameters are checked.

    def __init__(self, glass: dict, strict: bool) -> None:
        super().__init__(glass, strict)
        radius = self.width / 2
        # For each row, the pixels at either end that are off the glass.
        self._edges = [
            round(radius - (radius**2 - (y + 0.5 - radius) ** 2) ** 0.5) if self.inset else 0
            for y in range(self.height)
        ]
        self._draw_bezel()
        self._swapped = self._inverted = False
        self._reset()

    def _draw_bezel(self) -> None:
        for y, edge in enumerate(self._edges):
            start, end = 2 * y * self.width, 2 * (y + 1) * self.width
            self.pixels[start : start + 2 * edge] = _BEZEL * edge
            self.pixels[end - 2 * edge : end] = _BEZEL * edge

    def _reset(self) -> None:
        self.showing = self._writing = False
        self._current = self._missing = 0
        self._parameters = self._half_pixel = b""
        self._address(False, False, False)
        self._set_colours(self._glass["bgr"], self._glass["inverted"])
        self._left, self._right = 0, self._across - 1
        self._top, self._bottom = 0, self._down - 1
        self._x = self._y = 0

    def _command(self, byte: int, now_us: int) -> None:
        if self._missing:
            self._fault(f"command {self._current:02X} lacks parameters; is D/C high for them?")
        self._current = byte
        self._writing = False
        self._parameters = self._half_pixel = b""
        self._missing = self.parameter_counts.get(byte, 0)
        if not self._missing:
            self._act(byte, now_us)

    def _data(self, data: "bytes | bytearray | memoryview") -> None:
        if self._writing:
            if self._half_pixel:
                data = self._half_pixel + bytes(data)
            whole = len(data) & ~1
            self._half_pixel = bytes(data[whole:])
            if whole:
                self._write(memoryview(data)[:whole])
            return
        if len(data) > self._missing and self._current in self.parameter_counts:
            self._fault(f"command {self._current:02X} has too many parameters")
        if self._missing:
            taken = bytes(data[: self._missing])
            self._parameters += taken
            self._missing -= len(taken)
            if not self._missing:
                self._apply(self._current, self._parameters)

    def _act(self, command: int, now_us: int) -> None:
        """A command that has no parameters."""
        raise NotImplementedError

    def _apply(self, command: int, parameters: bytes) -> None:
        raise NotImplementedError

    def _start_writing(self) -> None:
        if not (
            self._left <= self._right < self._across and self._top <= self._bottom < self._down
        ):
            self._fault(
                f"window x {self._left}-{self._right}, y {self._top}-{self._bottom} "
                f"is outside the {self._across}x{self._down} memory"
            )
            self._right = max(self._left, min(self._right, self._across - 1))
            self._bottom = max(self._top, min(self._bottom, self._down - 1))
        self._x, self._y = self._left, self._top
        self._writing = True

    def _address(self, swap_axes: bool, mirror_columns: bool, mirror_rows: bool) -> None:
        """Work out where address (0, 0) is seen, and which way the x and y addresses run."""
        columns, rows = self._glass["memory"]
        self._across, self._down = (rows, columns) if swap_axes else (columns, rows)

        def seen(x: int, y: int) -> tuple[int, int]:
            column, row = (y, x) if swap_axes else (x, y)
            return self._place(
                columns - 1 - column if mirror_columns else column,
                rows - 1 - row if mirror_rows else row,
            )

        x0, y0 = seen(0, 0)
        x1, y1 = seen(1, 0)
        x2, y2 = seen(0, 1)
        self._mapping = (x0, y0, x1 - x0, y1 - y0, x2 - x0, y2 - y0)

    def _set_colours(self, swapped: bool, inverted: bool) -> None:
        """Colour order and inversion act on what is already in memory too."""
        swap, invert = swapped != self._swapped, inverted != self._inverted
        self._swapped, self._inverted = swapped, inverted
        if self.changes and (swap or invert):  # Power-on noise is not worth recolouring.
            self.pixels[:] = _recoloured(self.pixels, swap, invert)
            self._draw_bezel()
            self.changes += 1

    def _write(self, data: memoryview) -> None:
        self.changes += 1
        if self._swapped or self._inverted:
            data = memoryview(_recoloured(data, self._swapped, self._inverted))
        x0, y0, x_per_x, y_per_x, x_per_y, y_per_y = self._mapping
        pixels, width, height, edges = self.pixels, self.width, self.height, self._edges
        x, y, at, end = self._x, self._y, 0, len(data)
        while at < end:
            count = min(self._right + 1 - x, (end - at) >> 1)
            stop = at + count * 2
            seen_x = x0 + x * x_per_x + y * x_per_y
            seen_y = y0 + x * y_per_x + y * y_per_y
            if (
                x_per_x == 1
                and 0 <= seen_y < height
                and edges[seen_y] <= seen_x <= width - edges[seen_y] - count
            ):
                to = (seen_y * width + seen_x) * 2
                pixels[to : to + count * 2] = data[at:stop]
            else:
                for source in range(at, stop, 2):
                    if 0 <= seen_y < height and edges[seen_y] <= seen_x < width - edges[seen_y]:
                        to = (seen_y * width + seen_x) * 2
                        pixels[to] = data[source]
                        pixels[to + 1] = data[source + 1]
                    seen_x += x_per_x
                    seen_y += y_per_x
            at = stop
            x += count
            if x > self._right:
                x = self._left
                y = y + 1 if y < self._bottom else self._top
        self._x, self._y = x, y
