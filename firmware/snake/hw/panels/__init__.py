"""A driver for each kind of controller. Here is what they share: reset, set-up and backlight."""

from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

from machine import PWM, Pin

from snake import board
from snake.core.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from snake.hw.i2c_bus import I2cBus
    from snake.hw.spi_bus import SpiBus

_RESET_PULSE_MS = const(10)
_BACKLIGHT_HZ = const(2000)


class Panel:
    def __init__(self, bus: "SpiBus | I2cBus") -> None:
        self._bus = bus
        self.connected = True
        for pin in board.HELD_HIGH:
            Pin(pin, Pin.OUT, value=1)
        for pin in board.HELD_LOW:
            Pin(pin, Pin.OUT, value=0)
        self._backlight = None
        if board.BACKLIGHT is not None:
            self._backlight_pin = Pin(board.BACKLIGHT, Pin.OUT, value=0)
            self._backlight = PWM(self._backlight_pin)
            self._backlight.freq(_BACKLIGHT_HZ)
            self._backlight.duty_u16(0)
        if board.RESET is not None:
            reset = Pin(board.RESET, Pin.OUT, value=0)
            sleep_ms(_RESET_PULSE_MS)
            reset(1)
        self._ready_ms = ticks_add(ticks_ms(), board.RESET_MS + 1)

    def start(self) -> None:
        """Set the controller up, leaving it dark so that the first screen is drawn unseen."""
        sleep_ms(max(0, ticks_diff(self._ready_ms, ticks_ms())))
        self.connected = self._bus.probe()
        self._set_up()

    def _set_up(self) -> None:
        setup = board.SETUP
        at = 0
        while at < len(setup):
            end = at + 3 + setup[at + 2]
            self._command(setup[at], setup[at + 3 : end], setup[at + 1])
            at = end

    def _command(self, code: int, parameters: bytes = b"", wait_ms: int = 0) -> None:
        bus = self._bus
        bus.begin()
        bus.send(bytearray(bus.header) + bytes((code,)), False)
        if parameters:
            bus.send(bytearray(bus.header) + parameters, True)
        if wait_ms:
            sleep_ms(wait_ms + 1)  # sleep_ms can return up to a millisecond early

    def send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        """Fill a rectangle with exactly its own number of 16-bit pixels: RGB565, bytes swapped."""
        raise NotImplementedError

    def flush(self) -> None:
        """End a frame's drawing."""
        self._bus.begin()

    def show(self) -> None:
        raise NotImplementedError

    def sleep(self) -> None:
        raise NotImplementedError

    def wake(self) -> None:
        self.show()

    def light(self, percent: int) -> None:
        if self._backlight:
            self._backlight.duty_u16(percent * 0xFFFF // 100)

    def contrast(self, level: int) -> None:
        """From 0 to 9, where the board HAS_CONTRAST."""

    def reconnect(self) -> bool:
        """Call often between games. True if the display is back, with its picture."""
        return False

    def describe(self) -> str:
        return self._bus.describe()

    def close(self) -> None:
        """Leave the picture fully lit, with no PWM, which a soft reset would freeze on or off."""
        self.light(100)
        if self._backlight:
            self._backlight_pin.init(Pin.OUT, value=1)
            self._backlight.deinit()
            self._backlight = None
        self._bus.close()
