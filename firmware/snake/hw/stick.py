"""A thumbstick: two potentiometers on ADC pins."""

from machine import ADC, Pin

from snake.board import STICK_AXES
from snake.core.compat import const
from snake.core.stick import Stick

_FULL = const(0xFFFF)
_AT_REST = const(0x0800)  # a stick does not spring back to quite the same place


class Axis:
    def __init__(self, pin: int, flipped: bool) -> None:
        self._adc = ADC(Pin(pin))
        self._full_tilt = -100 if flipped else 100
        rest = sum(self._adc.read_u16() for _ in range(8)) // 8
        # Far from the middle, a thumb is on it.
        self._centre = rest if abs(rest - _FULL // 2) < _FULL // 6 else _FULL // 2

    def tilt(self) -> int:
        """From -100 to 100."""
        offset = self._adc.read_u16() - self._centre
        if -_AT_REST < offset < _AT_REST:
            return 0
        return offset * self._full_tilt // (_FULL - self._centre if offset > 0 else self._centre)


class AnalogStick(Stick):
    def __init__(self) -> None:
        super().__init__()
        self.x, self.y = (Axis(pin, flipped) for pin, flipped in STICK_AXES)
