"""An emulated chip wired to a board's panel and buttons."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PIL import Image

from pico_snake.boards import Board, Spi
from pico_snake.emulator.chip import Chip
from pico_snake.emulator.events import PinChange, SpiRun
from pico_snake.panels import Panel, make_panel
from pico_snake.panels.glass import glass_of
from pico_snake.panels.picture import picture_of
from pico_snake.sim.circuit import WiringError


class EmulatedHandheld(Chip):
    """A `Chip` whose bus log is replayed into the panel model whenever `panel` is read.

    So read `panel` before clearing `bus`, or call `forget_bus`. Unless `strict`, the panel lists
    its faults instead of raising them, and bytes that cannot reach it are dropped.
    """

    def __init__(
        self,
        board: Board,
        image: Path | bytes,
        files: Mapping[str, bytes] | None = None,
        *,
        strict: bool = True,
        **options: Any,  # noqa: ANN401 - those of Chip
    ) -> None:
        spi = self._spi = board.display.bus if isinstance(board.display.bus, Spi) else None
        super().__init__(image, files, dc=spi and spi.dc, **options)
        self.board = board
        self._strict = strict
        self._panel = make_panel(glass_of(board), strict)
        self._selected = not spi or spi.cs is None
        self._replayed = 0

    @property
    def panel(self) -> Panel:
        display = self.board.display
        for event in self.bus[self._replayed :]:
            self._replayed += 1
            if isinstance(event, SpiRun):
                self._deliver(event)
            elif not isinstance(event, PinChange):
                continue
            elif self._spi and event.pin == self._spi.cs:
                self._selected = event.level == 0
            elif event.pin == display.reset:
                self._panel.set_reset(event.level != 0, round(event.time_us))
        return self._panel

    @property
    def backlight(self) -> float:
        """From 0 to 1. A backlight that is not on a GPIO is always lit."""
        pin = self.board.display.backlight
        return 1 if pin is None else self.pin(pin).level or 0

    def image(self) -> Image.Image:
        """The panel's pixels, whether or not it is lit."""
        return picture_of(self.panel)

    def run_until_showing(self, timeout_ms: float = 3000) -> None:
        """Run until the panel shows a picture, to the next 5 ms. Raises TimeoutError."""
        deadline = self.now_us + timeout_ms * 1000
        while not self.panel.showing:
            if self.halted or self.now_us >= deadline:
                raise TimeoutError(f"no picture; the console says {self.console!r}")
            self.run(5)

    def tap(self, role: str, hold_ms: float = 30, then_ms: float = 30) -> None:
        self.press(self.board.buttons[role].pin, hold_ms, then_ms)

    def forget_bus(self) -> None:
        """Empty `bus` without the panel missing any of it."""
        _ = self.panel
        self.bus.clear()
        self._replayed = 0

    def _deliver(self, run: SpiRun) -> None:
        if run.spi == self.board.display.bus.block and self._selected and run.dc is not None:
            self._panel.check_bus(round(run.hertz), run.mode)
            self._panel.receive(run.data, run.dc == 1, round(run.start_us))
        elif self._strict:
            raise WiringError(f"the wrong SPI block, CS not low or D/C not driven in {run!r:.200}")
