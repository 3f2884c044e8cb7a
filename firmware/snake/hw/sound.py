"""A piezo on a PWM pin. It has a timer of its own, so that drawing cannot hold a note up."""

from array import array

from machine import PWM, Pin, Timer

from snake.board import BUZZER
from snake.core.compat import const
from snake.hw import tunes
from snake.hw.ticker import POLL, wakeup

_DUTY = const(0x2000)  # an eighth: a bare piezo at a half is piercing
_MOST_STEPS = const(64)
# Characters: ord() would be called for each comparison.
_SHARP = const(35)
_HOLD = const(45)
_REST = const(46)
_EIGHT = const(56)
_A = const(65)
_FLAT = const(98)


class Sound:
    def __init__(self) -> None:
        assert BUZZER is not None
        self._pin = Pin(BUZZER)
        self._pwm = PWM(self._pin, freq=440, duty_u16=0)
        self._timer = Timer(-1)
        self._steps = array("h", bytes(2 * _MOST_STEPS))  # in hertz, negative for a rest
        self._at = self._count = 0
        self._actions = (self.silence, self._step)
        self._callback = self._on_timer  # bound here, since binding allocates

    def _on_timer(self, _timer: Timer) -> None:
        # No branches in this or in what it calls: a callback that jumps can swallow a Ctrl-C.
        self._actions[self._at < self._count]()
        # A sleeping chip runs one callback for each waking, and a tick's may be queued behind this.
        wakeup[POLL] = True

    def play(self, name: str) -> None:
        """One of tunes.py, in place of whatever is playing."""
        step_ms, notes = getattr(tunes, name)
        self.silence()
        self._count, self._at = self._read(notes), 0
        self._timer.init(period=step_ms, callback=self._callback)
        self._step()

    def _read(self, notes: bytes) -> int:
        count, hertz = 0, -440
        for at in range(len(notes)):
            sign = notes[at]
            if sign == _FLAT:
                hertz = hertz * 185 // 196  # a semitone
            elif sign == _SHARP:
                hertz = hertz * 196 // 185
            elif sign >= _A:
                hertz = (7040, 7902, 4186, 4699, 5274, 5588, 6272)[sign - _A]  # A8 to G8
            elif sign >= _HOLD:
                if sign == _REST:
                    hertz = -abs(hertz)
                elif sign != _HOLD:
                    hertz >>= _EIGHT - sign
                self._steps[count] = hertz
                count += 1
        return count

    def _step(self) -> None:
        hertz = self._steps[self._at]
        self._at += 1
        self._pwm.freq(abs(hertz))
        self._pwm.duty_u16(_DUTY * (hertz > 0))

    def silence(self) -> None:
        self._at = self._count = 0  # a tick may be waiting already
        self._timer.deinit()
        self._pwm.duty_u16(0)

    def close(self) -> None:
        self.silence()
        self._pin.init(Pin.OUT, value=0)  # first, since deinit() can leave the pin high
        self._pwm.deinit()
