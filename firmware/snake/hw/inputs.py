"""The buttons and the stick, as one stream of presses."""

from time import sleep_ms, ticks_ms

from machine import Pin, disable_irq, enable_irq

from snake.board import HAS_STICK, KEY_PINS, PRESSED_HIGH
from snake.core.compat import const
from snake.core.debounce import NO_KEY, Debouncer

_EVERY_KEY = const(-1)


class Inputs(Debouncer):
    def __init__(self) -> None:
        super().__init__(ticks_ms())  # pyright: ignore[reportArgumentType]
        self.stick_x = self.stick_y = 0  # -100 to 100, rightwards and downwards
        self._discharge = None
        pull = Pin.PULL_DOWN if PRESSED_HIGH else Pin.PULL_UP
        self._keys = {
            Pin(number, Pin.IN, pull): key
            for key, number in enumerate(KEY_PINS)
            if number is not None
        }
        sleep_ms(2)  # for the pulls to charge long wires
        if PRESSED_HIGH:
            from snake.hw import pull_downs

            if pull_downs.ARE_WEAK:
                self._discharge = pull_downs.discharge
                self._discharge(_EVERY_KEY)
        if HAS_STICK:
            from snake.hw.stick import AnalogStick

            self._stick = AnalogStick()
            self.sample()
            self.take()  # held since before the start, so no press
        self.needs_sampling = HAS_STICK or self._discharge is not None
        on_edge = self._on_edge
        for pin, key in self._keys.items():
            self.held |= (pin() == PRESSED_HIGH) << key
            # Hard interrupts run even during a redraw, and cannot overflow the scheduler's queue.
            pin.irq(on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _on_edge(self, pin: Pin) -> None:
        self.edge(self._keys[pin], pin() == PRESSED_HIGH, ticks_ms())  # pyright: ignore[reportArgumentType]

    def sample(self) -> None:
        """Look at what raises no interrupt. The Ticker calls this often, if `needs_sampling`."""
        if self._discharge:
            self._discharge(self.held)
        if not HAS_STICK:
            return
        stick = self._stick
        before = stick.direction
        self.stick_x = stick.x.tilt()
        self.stick_y = stick.y.tilt()
        if before == NO_KEY and not (self.stick_x or self.stick_y):
            return
        stick.move(self.stick_x, self.stick_y, ticks_ms())  # pyright: ignore[reportArgumentType]
        if stick.direction != before:
            self._stick_edge(before, False)
            self._stick_edge(stick.direction, True)

    def _stick_edge(self, key: int, pressed: bool) -> None:
        if key != NO_KEY:
            state = disable_irq()  # the buttons' interrupts write to the same queue
            self.edge(key, pressed, ticks_ms())  # pyright: ignore[reportArgumentType]
            enable_irq(state)

    def stop(self) -> None:
        for pin in self._keys:
            pin.irq(None)
