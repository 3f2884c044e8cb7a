"""The SSD1351 colour OLED."""

from snake.board import SWAP_AXES, X_OFFSET, Y_OFFSET
from snake.core.compat import const
from snake.hw.panels import Panel

_OFF = const(0xAE)
_ON = const(0xAF)
_BRIGHTNESS = const(0xC7)
_WRITE = b"\x5c"
# These name the memory's columns and rows, whichever way it is filled.
_SET_X, _SET_Y = (b"\x75", b"\x15") if SWAP_AXES else (b"\x15", b"\x75")


class Driver(Panel):
    dims = True

    def __init__(self) -> None:
        super().__init__()
        self._dc, self._write = self._bus.dc, self._bus.write  # pyright: ignore[reportAttributeAccessIssue] - SPI
        self._span = bytearray(2)

    def send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        self._set_span(_SET_X, x + X_OFFSET, width)
        self._set_span(_SET_Y, y + Y_OFFSET, height)
        self._dc(0)
        self._write(_WRITE)
        self._dc(1)
        self._write(pixels)

    def _set_span(self, command: bytes, first: int, count: int) -> None:
        span = self._span
        span[0] = first
        span[1] = first + count - 1
        self._dc(0)
        self._write(command)
        self._dc(1)
        self._write(span)

    def light(self, percent: int) -> None:
        self._command(_BRIGHTNESS, bytes((percent * 15 // 100,)))

    def show(self) -> None:
        self.light(100)
        self._command(_ON)

    def wake(self) -> None:
        self.show()

    def sleep(self) -> None:
        self._command(_OFF)
