"""The colour controllers, ST7789, ST7735 and ILI9341, which share their standard commands."""

from .base import Panel

_NOP, _SWRESET, _SLPIN, _SLPOUT = 0x00, 0x01, 0x10, 0x11
_INVOFF, _INVON, _DISPOFF, _DISPON = 0x20, 0x21, 0x28, 0x29
_CASET, _RASET, _RAMWR, _RAMWRC = 0x2A, 0x2B, 0x2C, 0x3C
_MADCTL, _COLMOD = 0x36, 0x3A
_PARAMETER_COUNTS = {_CASET: 4, _RASET: 4, _MADCTL: 1, _COLMOD: 1}
_MY, _MX, _MV, _BGR = 0x80, 0x40, 0x20, 0x08
_COLOUR_16_BIT, _COLOUR_18_BIT = 5, 6

# Milliseconds of deafness after a reset and after SLPOUT. They are stated here apart from the
# driver's waits, or a wait that was too short would approve itself.
_DEAF_MS = {"st7789": (5, 5), "st7735": (120, 120), "ili9341": (5, 5)}
_DEAF_AFTER_SLPIN_MS = 5
# From a reset, SLPIN or SLPOUT until the sleep state may change again.
_SETTLE_MS = 120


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


class Lcd(Panel):
    def __init__(self, glass: dict, strict: bool) -> None:
        super().__init__(glass, strict)
        self._deaf_after_reset_ms, self._deaf_after_slpout_ms = _DEAF_MS[glass["controller"]]
        self._event: tuple[str, int, int] | None = None  # What, when, and ms of deafness.
        self._swapped = self._inverted = False
        self._reset()

    def _reset(self) -> None:
        self._awake = self._on = self.showing = False
        self._colour_mode = _COLOUR_18_BIT
        self._current = _NOP
        self._parameters = b""
        self._missing = 0
        self._half_pixel = b""
        self._address(0)
        self._set_colours(self._glass["bgr"], self._glass["inverted"])
        self._left, self._right = 0, self._across - 1
        self._top, self._bottom = 0, self._down - 1
        self._x = self._y = 0

    def _released(self, now_us: int) -> None:
        self._event = ("a reset", now_us, self._deaf_after_reset_ms)

    def _command(self, byte: int, now_us: int) -> None:
        if self._missing:
            self._fault(f"command {self._current:02X} lacks parameters; is D/C high for them?")
        if self._event:
            self._check_wait(self._event, byte, now_us)
        self._current = byte
        self._parameters = self._half_pixel = b""
        self._missing = _PARAMETER_COUNTS.get(byte, 0)
        if self._missing:
            return
        if byte == _RAMWR:
            self._check_window()
            self._x, self._y = self._left, self._top
        elif byte == _SWRESET:
            self._reset()
            self._released(now_us)
        elif byte == _SLPOUT and not self._awake:
            self._awake = True
            self._event = ("SLPOUT", now_us, self._deaf_after_slpout_ms)
        elif byte == _SLPIN and self._awake:
            self._awake = False
            self._event = ("SLPIN", now_us, _DEAF_AFTER_SLPIN_MS)
        elif byte in (_DISPON, _DISPOFF):
            self._on = byte == _DISPON
        elif byte in (_INVON, _INVOFF):
            self._set_colours(self._swapped, (byte == _INVON) != self._glass["inverted"])
        self.showing = self._awake and self._on

    def _check_wait(self, event: tuple[str, int, int], command: int, now_us: int) -> None:
        what, then_us, deaf_ms = event
        changes_sleep = command == (_SLPIN if self._awake else _SLPOUT)
        wait_ms = _SETTLE_MS if changes_sleep else deaf_ms
        if now_us - then_us < wait_ms * 1000:
            self._fault(f"command {command:02X} came less than {wait_ms} ms after {what}")
        elif now_us - then_us >= _SETTLE_MS * 1000:
            self._event = None

    def _check_window(self) -> None:
        if not (
            self._left <= self._right < self._across and self._top <= self._bottom < self._down
        ):
            self._fault(
                f"window x {self._left}-{self._right}, y {self._top}-{self._bottom} "
                f"is outside the {self._across}x{self._down} memory"
            )
            self._right = max(self._left, min(self._right, self._across - 1))
            self._bottom = max(self._top, min(self._bottom, self._down - 1))
        if self._colour_mode != _COLOUR_16_BIT:
            self._fault("pixels sent before COLMOD chose 16-bit colour")

    def _data(self, data: "bytes | bytearray | memoryview") -> None:
        if self._missing:
            taken = bytes(data[: self._missing])
            self._parameters += taken
            self._missing -= len(taken)
            if not self._missing:
                self._apply(self._current, self._parameters)
        elif self._current in (_RAMWR, _RAMWRC):
            if self._half_pixel:
                data = self._half_pixel + bytes(data)
            whole = len(data) & ~1
            self._half_pixel = bytes(data[whole:])
            if whole:
                self._write(memoryview(data)[:whole])

    def _apply(self, command: int, parameters: bytes) -> None:
        first = parameters[0]
        if command == _COLMOD:
            self._colour_mode = first & 7
        elif command == _MADCTL:
            self._address(first)
            self._set_colours(bool(first & _BGR) != self._glass["bgr"], self._inverted)
        else:
            span = (first << 8 | parameters[1], parameters[2] << 8 | parameters[3])
            if command == _CASET:
                self._left, self._right = span
            else:
                self._top, self._bottom = span

    def _address(self, madctl: int) -> None:
        """Work out where address (0, 0) is seen, and which way the x and y addresses run."""
        columns, rows = self._glass["memory"]
        self._across, self._down = (rows, columns) if madctl & _MV else (columns, rows)

        def seen(x: int, y: int) -> tuple[int, int]:
            column, row = (y, x) if madctl & _MV else (x, y)
            return self._place(
                columns - 1 - column if madctl & _MX else column,
                rows - 1 - row if madctl & _MY else row,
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
            self.changes += 1

    def _write(self, data: memoryview) -> None:
        self.changes += 1
        if self._swapped or self._inverted:
            data = memoryview(_recoloured(data, self._swapped, self._inverted))
        x0, y0, x_per_x, y_per_x, x_per_y, y_per_y = self._mapping
        pixels, width, height = self.pixels, self.width, self.height
        x, y, at, end = self._x, self._y, 0, len(data)
        while at < end:
            count = min(self._right + 1 - x, (end - at) >> 1)
            stop = at + count * 2
            seen_x = x0 + x * x_per_x + y * x_per_y
            seen_y = y0 + x * y_per_x + y * y_per_y
            if x_per_x == 1 and 0 <= seen_x <= width - count and 0 <= seen_y < height:
                to = (seen_y * width + seen_x) * 2
                pixels[to : to + count * 2] = data[at:stop]
            else:
                for source in range(at, stop, 2):
                    if 0 <= seen_x < width and 0 <= seen_y < height:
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
