"""An emulated handheld with instruments on it."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files as package_files
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pico_snake.bench.plan import VARIANTS, Scenario
from pico_snake.bench.trace import Stretch, drawing
from pico_snake.boards import Board
from pico_snake.boards.layout import layout_for
from pico_snake.emulator.chip import Chip
from pico_snake.emulator.events import SpiRun
from pico_snake.emulator.handheld import EmulatedHandheld
from pico_snake.errors import UserError
from snake.core.modes import MODES, SPEEDS
from snake.core.saves import kept
from snake.core.saves.envelope import seal

_TAP_US = 12_000  # short, so that two turns at top speed are never a chord
_HOLD_US = 20_000  # over a frame, so that keys pressed together are seen together
_GPIOS = range(29)
_QUIET_US = 20_000
_BUSY_US = 1000  # an idle tick is well under this
_PATIENCE_US = 3_000_000


@dataclass(frozen=True, eq=False)
class Subject:
    """A board, a MicroPython image, and the files on it."""

    board: Board
    image: Path
    files: Mapping[str, bytes]


class Response(NamedTuple):
    """To a press, in microseconds from it."""

    first_us: float  # to the first byte sent
    drawn_us: float
    ready_us: float  # until the CPU is free again
    flash_us: float  # from the first flash operation until then
    erases: int


def device_source(name: str) -> bytes:
    return (package_files("pico_snake.bench") / "device" / name).read_bytes()


def micropython_version(image: Path) -> str:
    with Chip(image, {}) as chip:
        chip.run(50)
        chip.type(b"\x02")  # Ctrl-B prints the banner
        chip.run(50)
        found = re.search(r"MicroPython v(\S+)", chip.console)
    if not found:
        raise UserError(f"{image} does not start MicroPython on an RP2040")
    return found[1]


def settings_file(scenario: Scenario) -> dict[str, bytes]:
    mode, opponent = VARIANTS[scenario.variant]
    settings = kept.Kept().settings
    settings[kept.MODE] = MODES.index(mode)
    settings[kept.SPEED] = SPEEDS.index(scenario.pace_ms)
    settings[kept.OPPONENT] = opponent
    settings[kept.LOOK] = scenario.blocks
    return {"snake-settings.sav": seal(bytes(settings))}


def _spare_pins(board: Board) -> list[int]:
    used = {pin for _, pin in board.pins()}
    return [pin for pin in reversed(_GPIOS) if pin not in used]


class Rig(EmulatedHandheld):
    """Starts up until there is a picture. With `probe`, a boot.py can report on the heap."""

    def __init__(
        self,
        subject: Subject,
        saves: Mapping[str, bytes] | None = None,
        *,
        probe: bool = False,
        strict: bool = True,
    ) -> None:
        board = subject.board
        files = {**subject.files, **(saves or {})}
        self._count_pin, self._collect_pin, *_ = _spare_pins(board)
        if probe:
            listen = f"listen({self._count_pin}, {self._collect_pin})\n".encode()
            files["boot.py"] = device_source("probe.py") + listen + files.get("boot.py", b"")
        super().__init__(board, subject.image, files, strict=strict)
        self.layout = layout_for(board)
        self.four_buttons = "a" not in board.buttons
        self.confirm, self.back = ("right", "left") if self.four_buttons else ("a", "b")
        self.pause = "down" if self.four_buttons else "a"
        self.hertz = 0.0

    def fail(self, what: str) -> UserError:
        causes = re.findall(r"^\w*(?:Error|Exception)\b.*", self.console, re.MULTILINE)[-1:]
        if self.halted:
            causes.append(f"the chip halted ({self.halted})")
        return UserError(": ".join([f"on {self.board.name}, {what}", *causes]))

    def power_on(self) -> float:
        """Run until the first picture is lit and the CPU is free. Returns when it was lit."""
        while not (self.panel.showing and self.backlight):
            if self.halted or self.now_us > _PATIENCE_US:
                raise self.fail("no picture came")
            self.run(5)
        last = self.bus[-1]
        return last.end_us if isinstance(last, SpiRun) else last.time_us

    def run_to(self, time_us: float) -> None:
        self.run((time_us - self.now_us) / 1000)

    def finish_stretch(self) -> None:
        """Run until the CPU sleeps."""
        while self.awake[-1].end_us >= self.now_us:
            if self.halted or self.now_us > self.awake[-1].start_us + _PATIENCE_US:
                raise self.fail("the CPU never slept")
            self.run(0.2)

    def settle(self) -> None:
        """Run until the CPU has had no real work for a while."""
        deadline_us = self.now_us + _PATIENCE_US
        self.run(_QUIET_US / 1000)
        while any(
            end - start > _BUSY_US and end > self.now_us - _QUIET_US for start, end in self.awake
        ):
            if self.halted or self.now_us > deadline_us:
                raise self.fail("the CPU never came to rest")
            self.run(10)

    def tap_at(self, role: str, time_us: float) -> None:
        self._pulse(self.board.buttons[role].pin, time_us, _TAP_US)

    def _pulse(self, pin: int, time_us: float, length_us: float) -> None:
        self.set_pin(pin, 0, time_us)
        self.set_pin(pin, 1, time_us + length_us)

    def clear(self) -> None:
        """Begin a recording."""
        self.forget_bus()
        self.awake.clear()
        self.flash_log.clear()

    def stretches(self) -> list[Stretch]:
        """End the recording, and tell what was sent and changed in each stretch of it."""
        events = self.bus[:]
        self.bus.clear()
        starts = [interval.start_us for interval in self.awake]
        groups = [[] for _ in starts]
        for event in events:
            groups[max(0, bisect_right(starts, event[0]) - 1)].append(event)
        found = []
        for (start_us, end_us), group in zip(self.awake, groups, strict=True):
            runs = [event for event in group if isinstance(event, SpiRun)]
            before = bytes(self.panel.pixels) if runs else b""
            self.bus += group
            self.forget_bus()
            if runs:
                self.hertz = runs[0].hertz
                sent = sum(len(run.data) for run in runs)
                found.append(Stretch(start_us, end_us, sent, runs[-1].end_us, *self._since(before)))
            else:
                found.append(Stretch(start_us, end_us))
        return found

    def _since(self, before: bytes) -> tuple[int, frozenset[tuple[int, int]]]:
        layout = self.layout
        changed = np.frombuffer(before, "u2") != np.frombuffer(self.panel.pixels, "u2")
        y, x = np.divmod(np.flatnonzero(changed), layout.width)
        cols, rows = (x - layout.field_left) // layout.cell, (y - layout.field_top) // layout.cell
        return len(x), frozenset(zip(cols.tolist(), rows.tolist(), strict=True))

    def watch(self, ms: float) -> list[Stretch]:
        self.clear()
        self.run(ms)
        return self.stretches()

    def respond(self, *roles: str) -> Response:
        """Press keys together, and time all that follows."""
        self.clear()
        pressed_us, picture = self.now_us, bytes(self.panel.pixels)
        for role in roles:
            self._pulse(self.board.buttons[role].pin, pressed_us, _HOLD_US)
        self.run(_HOLD_US / 1000)
        self.settle()
        response = self.response(pressed_us)
        if self.panel.pixels == picture:
            raise self.fail("a press changed nothing on the screen")
        return response

    def response(self, since_us: float) -> Response:
        """End the recording, and time it from `since_us`."""
        sent = [run for run in self.bus if isinstance(run, SpiRun) and run.start_us >= since_us]
        stretches = self.stretches()
        frames = [frame for frame in drawing(stretches) if frame.end_us > since_us]
        if not sent:
            raise self.fail("nothing was drawn in answer")
        busy = [stretch for stretch in stretches if stretch.work_us > _BUSY_US]
        ready_us = max(stretch.end_us for stretch in frames + busy)
        flash_us = ready_us - self.flash_log[0].time_us if self.flash_log else 0
        erases = sum(operation.kind == "erase" for operation in self.flash_log)
        first_us, drawn_us = sent[0].start_us, sent[-1].end_us
        return Response(
            first_us - since_us, drawn_us - since_us, ready_us - since_us, flash_us, erases
        )

    def count_heap_at(self, time_us: float) -> None:
        """Have the probe stop the collector and count; `heap_counts` will have the answer."""
        self._pulse(self._count_pin, time_us, 100)

    def heap_counts(self) -> list[int]:
        return [int(count) for count in re.findall(r"heap (\d+) bytes", self.console)]

    def count_heap(self) -> int:
        return self._ask_probe(self._count_pin)

    def live_heap(self) -> int:
        """Bytes in use after a collection."""
        return self._ask_probe(self._collect_pin)

    def _ask_probe(self, pin: int) -> int:
        known, deadline_us = len(self.heap_counts()), self.now_us + _PATIENCE_US
        self._pulse(pin, self.now_us, 100)
        while len(self.heap_counts()) == known:
            if self.halted or self.now_us > deadline_us:
                raise self.fail("the heap probe did not answer")
            self.run(1)
        return self.heap_counts()[-1]
