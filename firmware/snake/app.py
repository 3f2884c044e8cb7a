"""Joins the hardware and the screens, and runs the frame loop."""

import gc
import os
from time import ticks_us

from snake.board import BUZZER, MONOCHROME
from snake.core.compat import TYPE_CHECKING, const
from snake.core.saves.kept import MUTE, Kept
from snake.hw.display import open_display
from snake.hw.inputs import Inputs
from snake.hw.storage import Flash
from snake.hw.ticker import Ticker
from snake.ui import play
from snake.ui.canvas import Canvas
from snake.ui.menus import Menus
from snake.ui.screen import Screen

if BUZZER is not None:
    from snake.hw.sound import Sound

if TYPE_CHECKING:
    from collections.abc import Callable

_DIM_AFTER_US = const(30_000_000)
_SLEEP_AFTER_US = const(60_000_000)
_DIM_PERCENT = const(15)
_ASLEEP_TICK_US = const(100_000)


class App:
    def __init__(self) -> None:
        self._ticker = Ticker()
        self.display = open_display()
        self.canvas = Canvas(self.display)
        self.keys = Inputs()
        self.kept = Kept()
        self.screen = Screen(self)
        self._wait = self._ticker.wait
        if BUZZER is not None:
            self._buzzer = Sound()  # pyright: ignore[reportPossiblyUnboundVariable]
        self._idle_us = 0
        self._menus = Menus(self, Flash())
        self._guard(self._power_on)

    def _power_on(self) -> None:
        menus = self.menus()  # loaded while the panel comes out of reset
        self.display.start()
        menus.power_on()
        self.display.show()

    def run(self) -> None:
        self._guard(self._loop)

    def _loop(self) -> None:
        step = self.step
        while True:
            step()

    def _guard(self, work: "Callable[[], None]") -> None:
        """Whatever ends the work, Ctrl-C included, leave the chip quiet for the REPL."""
        try:
            work()
        except BaseException as error:
            # The most pressing first, since a second Ctrl-C cuts this short.
            self._hush()
            self._ticker.stop()
            self.display.light(100)  # a soft reset would freeze a dimming PWM, on or off
            self.keys.stop()
            if isinstance(error, Exception):
                from snake.ui.crash import show_crash

                show_crash(self.canvas, error)
                self.display.wake()
            raise

    def step(self) -> None:
        """Sleep until a press or a tick, then do what it calls for."""
        screen = self.screen
        in_play = screen.in_play
        if not self._wait(self.keys):
            self._press(self.keys.take())
        elif in_play or self._rest():
            screen.on_tick()
            if BUZZER is not None and self._buzzer.tune:
                self._buzzer.tick()
        if MONOCHROME or not in_play:
            self.display.flush()

    def _hush(self) -> None:
        if BUZZER is not None:
            self._buzzer.silence()

    def _press(self, key: int) -> None:
        idle_us = self._idle_us
        self._idle_us = 0
        if idle_us < _DIM_AFTER_US:
            self.screen.press(key)
            return
        self.screen.wake()
        if idle_us < _SLEEP_AFTER_US:
            self.display.light(100)
        else:
            self.display.wake()
            self.retime()

    def _rest(self) -> bool:
        """Count a frame of being left alone outside a game. False once the panel sleeps."""
        self.display.reconnect()
        before = self._idle_us
        if before >= _SLEEP_AFTER_US:
            return False
        self._idle_us = now = before + self.screen.tick_us
        if before < _DIM_AFTER_US <= now:
            self.display.light(_DIM_PERCENT)
        elif now >= _SLEEP_AFTER_US:
            self.display.sleep()
            self._ticker.start(_ASLEEP_TICK_US)
        return now < _SLEEP_AFTER_US

    # What the screens may ask for: the Shell of ui/ports.py.

    def show(self, screen: Screen) -> None:
        self.screen = screen
        screen.enter()
        self.retime()

    def retime(self) -> None:
        """Tick as often as the screen now asks."""
        self._ticker.start(self.screen.tick_us)

    def menus(self) -> Menus:
        return self._menus

    def suspend(self) -> None:
        """Pause and save whatever is under way, as when the player is called away."""
        if isinstance(self.screen, play.Play):
            self.screen.pause()
        self._menus.memory.save_settings()

    def sound(self, tune: "tuple[int, ...]") -> None:
        if BUZZER is not None and not self.kept.settings[MUTE]:
            self._buzzer.play(tune)

    def seed(self) -> int:
        """The moment of the press counts too, in case the chip's noise is poor."""
        return int.from_bytes(os.urandom(3), "big") ^ ticks_us()  # pyright: ignore[reportOperatorIssue]

    def settle(self) -> None:
        """Before a write to flash, which stalls the chip: finish drawing and fall silent."""
        self.display.flush()
        self._hush()

    def tidy(self) -> None:
        """Some 13 ms of housekeeping, best done just after a screen has been drawn."""
        self.display.flush()
        gc.collect()


def main() -> None:
    App().run()
