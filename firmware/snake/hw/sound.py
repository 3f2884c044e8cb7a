"""A piezo on a PWM pin. A tune is a tuple of pitches in hertz, one for each frame."""

from machine import PWM, Pin

from snake.board import BUZZER
from snake.core.compat import const

_DUTY = const(0x2000)  # an eighth: a bare piezo at a half is piercing


class Sound:
    def __init__(self) -> None:
        assert BUZZER is not None
        self._pin = Pin(BUZZER)
        self._pwm = PWM(self._pin, freq=440, duty_u16=0)
        self._note = 0
        self.silence()

    def play(self, tune: "tuple[int, ...]") -> None:
        self.tune = tune
        self._note = 0

    def tick(self) -> None:
        if self._note == len(self.tune):
            self.silence()
            return
        pitch = self.tune[self._note]
        self._note += 1
        if pitch:
            self._pwm.freq(pitch)
        self._pwm.duty_u16(_DUTY if pitch else 0)

    def silence(self) -> None:
        self.tune = ()
        self._pwm.duty_u16(0)

    def close(self) -> None:
        self._pin.init(Pin.OUT, value=0)  # first, since deinit() can leave the pin high
        self._pwm.deinit()
