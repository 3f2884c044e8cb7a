"""Runs the firmware up to a moment of virtual time. Runs on CPython and on MicroPython."""

from pico_snake.sim.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _TimeIsUp(BaseException):
    pass


def run_until(app: "Any", clock: Clock, end_us: int) -> bool:  # noqa: ANN401 - each board's own App
    """True if the firmware was asleep at that moment. If not, it finishes what it was doing."""

    def interrupt_sleep() -> None:
        if clock.now_us >= end_us:
            raise _TimeIsUp

    # A step begins by sleeping, perhaps for long, and has changed nothing until it wakes.
    clock.at(end_us, lambda: None)
    clock.on_idle = interrupt_sleep
    try:
        while clock.now_us < end_us:
            app.step()
    except _TimeIsUp:
        return True
    finally:
        clock.on_idle = None
    return False
