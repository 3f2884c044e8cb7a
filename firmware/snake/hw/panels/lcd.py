"""The colour LCDs. ST7789, ST7735, ILI9341 and GC9A01 differ only in their start-up commands."""

from snake.board import HEIGHT, INSET, WAKE_MS, WIDTH, X_OFFSET, Y_OFFSET
from snake.core.compat import const, micropython, ptr8
from snake.hw.panels import Panel
from snake.hw.spi_bus import SpiBus

_SLPIN = const(0x10)
_SLPOUT = const(0x11)
_DISPOFF = const(0x28)
_DISPON = const(0x29)
_SLEEP_MS = const(120)  # between SLPIN and SLPOUT


@micropython.viper
def _set_span(span: ptr8, first: int, count: int) -> bool:
    """Write the first and last address as the controller takes them. False if it has them."""
    last = first + count - 1
    if span[0] << 8 | span[1] == first and span[2] << 8 | span[3] == last:
        return False
    span[0] = first >> 8
    span[1] = first & 0xFF
    span[2] = last >> 8
    span[3] = last & 0xFF
    return True


class Driver(Panel):
    def __init__(self, bus: SpiBus) -> None:
        super().__init__(bus)
        self._dc = bus.dc
        self._write = bus.write
        # The controller's window. Neighbouring cells share half of theirs.
        self._columns = bytearray(b"\xff" * 4)
        self._rows = bytearray(b"\xff" * 4)

    def start(self) -> None:
        super().start()
        if INSET:
            self._clear_round_glass()

    def _clear_round_glass(self) -> None:
        line = memoryview(bytearray(2 * (WIDTH + 2 * INSET)))
        self.send(-INSET, -INSET, WIDTH + 2 * INSET, HEIGHT + 2 * INSET, line)
        for _ in range(HEIGHT + 2 * INSET - 1):
            self._write(line)

    def send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        # Written out, since every frame comes here and a call costs as much as a command.
        if _set_span(self._columns, x + X_OFFSET, width):
            self._dc(0)
            self._write(b"\x2a")  # CASET
            self._dc(1)
            self._write(self._columns)
        if _set_span(self._rows, y + Y_OFFSET, height):
            self._dc(0)
            self._write(b"\x2b")  # RASET
            self._dc(1)
            self._write(self._rows)
        self._dc(0)
        self._write(b"\x2c")  # RAMWR
        self._dc(1)
        self._write(pixels)

    def show(self) -> None:
        self._command(_DISPON)
        self.light(100)

    def sleep(self) -> None:
        self.light(0)
        self._command(_DISPOFF)
        self._command(_SLPIN, b"", _SLEEP_MS)

    def wake(self) -> None:
        self._command(_SLPOUT, b"", WAKE_MS)
        self.show()
