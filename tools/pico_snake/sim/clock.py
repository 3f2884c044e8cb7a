"""Virtual time and interrupts. Runs on CPython and on MicroPython.

Code takes no time here: the clock moves only while the firmware sleeps or waits for hardware.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_TICKS_MASK = (1 << 30) - 1
_TICKS_HALF = 1 << 29
_SOFT_QUEUE_DEPTH = 8


class Clock:
    """`now_us` counts from power-on; the ticks that the firmware sees start at `start_us`."""

    def __init__(self, start_us: int = 0) -> None:
        self.now_us = 0
        self.on_idle: Callable[[], None] | None = None
        self._start_us = start_us
        self._events: list[tuple[int, Callable[[], object]]] = []
        self._soft: list[Callable[[], object]] = []
        self._masked: list[Callable[[], object]] | None = None
        self._ctrl_c = False
        self._puts_off_ctrl_c = self._ctrl_c_waits = False

    def ticks_us(self) -> int:
        return (self._start_us + self.now_us) & _TICKS_MASK

    def ticks_ms(self) -> int:
        return (self._start_us + self.now_us) // 1000 & _TICKS_MASK

    def at(self, due_us: int, callback: "Callable[[], object]") -> None:
        """Events due at the same time happen in the order in which they were added."""
        events = self._events
        low, high = 0, len(events)
        while low < high:
            middle = (low + high) // 2
            if events[middle][0] > due_us:
                high = middle
            else:
                low = middle + 1
        events.insert(low, (due_us, callback))

    def cancel(self, callback: "Callable[[], object]") -> None:
        self._events[:] = [event for event in self._events if event[1] is not callback]

    def raise_irq(self, handler: "Callable[[], object]") -> None:
        """Runs a hard handler at once; during a stall it is latched, and runs once afterwards."""
        if self._masked is None:
            handler()
        elif handler not in self._masked:
            self._masked.append(handler)

    def schedule(self, callback: "Callable[[], object]") -> None:
        """Queues a soft callback. As on the chip, a full queue drops it without a word."""
        if len(self._soft) < _SOFT_QUEUE_DEPTH:
            self._soft.append(callback)

    def ctrl_c(self) -> None:
        if self._puts_off_ctrl_c:
            self._ctrl_c_waits = True
        else:
            self._ctrl_c = True

    def kbd_intr(self, character: int) -> None:
        """While it is off, a Ctrl-C is mere input, which the firmware finds when next idle."""
        self._puts_off_ctrl_c = character < 0

    def block(self, duration_us: int) -> None:
        """Waits inside a driver: hard interrupts run meanwhile, soft callbacks afterwards."""
        self._advance(self.now_us + duration_us)
        if self._soft or self._ctrl_c:
            self._run_pending()

    def stall(self, duration_us: int) -> None:
        """Waits with all interrupts off, as a flash write does."""
        if self._masked is not None:
            self._advance(self.now_us + duration_us)
            return
        latched = self._masked = []
        try:
            self._advance(self.now_us + duration_us)
        finally:
            self._masked = None
        for handler in latched:
            handler()

    def idle(self, end_us: "int | None") -> None:
        """Sleeps until the next event, or until `end_us` if that comes first."""
        if self._ctrl_c_waits:
            self._ctrl_c_waits, self._ctrl_c = False, True
        if self.on_idle:
            self.on_idle()
        if end_us is None and not self._events:
            raise RuntimeError("the firmware sleeps with nothing to wake it")
        self._sleep_to_next_event(self._events[0][0] if end_us is None else end_us)

    def sleep_us(self, duration_us: int) -> None:
        end_us = self.now_us + whole(duration_us)
        while self.now_us < end_us:
            self._sleep_to_next_event(end_us)

    def sleep_ms(self, duration_ms: int) -> None:
        self.sleep_us(duration_ms * 1000)

    def _sleep_to_next_event(self, end_us: int) -> None:
        if not (self._soft or self._ctrl_c):
            events = self._events
            if not events or events[0][0] > end_us:
                self.now_us = end_us
                return
            self._advance(events[0][0])
        self._run_pending()

    def _advance(self, end_us: int) -> None:
        events = self._events
        while events and events[0][0] <= end_us:
            due_us, callback = events.pop(0)
            if due_us > self.now_us:
                self.now_us = due_us
            callback()
        if end_us > self.now_us:
            self.now_us = end_us

    def _run_pending(self) -> None:
        if self._ctrl_c:
            self._ctrl_c = False
            raise KeyboardInterrupt
        while self._soft:
            self._soft.pop(0)()


def whole(number: int) -> int:
    """MicroPython's drivers refuse a float where CPython's arithmetic would carry it along."""
    if not isinstance(number, int):
        raise TypeError(f"can't convert {type(number).__name__} to int")
    return number


def ticks_add(ticks: int, delta: int) -> int:
    return (ticks + delta) & _TICKS_MASK


def ticks_diff(end: int, start: int) -> int:
    return ((end - start + _TICKS_HALF) & _TICKS_MASK) - _TICKS_HALF
