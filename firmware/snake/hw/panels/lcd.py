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

# The controller's window: first and last address, high byte first.
_columns = bytearray(4)
_rows = bytearray(4)


@micropython.viper
def _set_span(span: ptr8, first: int, count: int) -> bool:
    """False if it was set already, as neighbouring cells share half of their window."""
    last = first + count - 1
    if span[0] << 8 | span[1] == first and span[2] << 8 | span[3] == last:
        return False
    span[0] = first >> 8
    span[1] = first & 0xFF
    span[2] = last >> 8
    span[3] = last & 0xFF
    return True


@micropython.viper
def _send(x: int, y: int, width: int, height: int, pixels: object) -> object:
    """Every frame comes here, and a method would take a third longer."""
    dc = _dc
    write = _write
    if _set_span(_columns, x + int(X_OFFSET), width):
        dc(0)
        write(b"\x2a")  # CASET
        dc(1)
        write(_columns)
    if _set_span(_rows, y + int(Y_OFFSET), height):
        dc(0)
        write(b"\x2b")  # RASET
        dc(1)
        write(_rows)
    dc(0)
    write(b"\x2c")  # RAMWR
    dc(1)
    write(pixels)


class Driver(Panel):
    def __init__(self, bus: SpiBus) -> None:
        global _dc, _write
        super().__init__(bus)
        _dc, _write = bus.dc, bus.write
        _columns[0] = _rows[0] = 0xFF  # unknown
        self.send = _send  # pyright: ignore[reportAttributeAccessIssue] - viper has no None
        self.flush = bus.begin

    def start(self) -> None:
        super().start()
        if INSET:
            self._clear_round_glass()

    def _clear_round_glass(self) -> None:
        line = memoryview(bytearray(2 * (WIDTH + 2 * INSET)))
        self.send(-INSET, -INSET, WIDTH + 2 * INSET, HEIGHT + 2 * INSET, line)
        for _ in range(HEIGHT + 2 * INSET - 1):
            _write(line)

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
