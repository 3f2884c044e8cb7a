"""Reads a script of presses into a timeline. docs/simulator.md describes the format."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from pico_snake import paths
from pico_snake.boards import Board
from pico_snake.boards.controls import controls_of
from pico_snake.build import text_file
from pico_snake.errors import UserError
from pico_snake.fronts.keyboard import FLICK_MS
from pico_snake.fronts.keys import stick_roles

MAX_BYTES = 256 * 1024
MOST_MS = 60 * 60 * 1000
MOST_RECORDED_MS = 60 * 1000
MOST_SCALE = 8
TAP_MS = 30

_COMMENT = re.compile(r"(^|\s)#.*")
_DURATION = re.compile(r"(\d{1,9}(?:\.\d{1,9})?)\s*(ms|s)?", re.ASCII | re.IGNORECASE)


@dataclass
class Capture:
    """A screenshot, or a recording if it has an end."""

    path: Path
    scale: int
    start_ms: int
    end_ms: int | None = None


@dataclass
class Script:
    """Times count from the moment when the title appears. An edge is (ms, role, pressed)."""

    edges: list[tuple[int, str, bool]] = field(default_factory=list)
    captures: list[Capture] = field(default_factory=list)
    end_ms: int = 0


class _BadLine(Exception):
    pass


def read_script(path: Path, board: Board) -> Script:
    text = text_file.read_at_most(path, MAX_BYTES, "a script")
    reader = _Reader(board)
    for number, line in enumerate(text.split("\n"), 1):
        try:
            reader.read(_COMMENT.sub("", line).strip())
        except _BadLine as problem:
            raise UserError(f"{path}, line {number}: {problem}") from None
    return reader.script


class _Reader:
    def __init__(self, board: Board) -> None:
        self.script = Script()
        controls = controls_of(board)
        self._buttons: dict[str, tuple[str, ...]] = {role: (role,) for role in board.buttons}
        for meaning in ("up", "down", "confirm", "back"):
            if role := controls.button_for(meaning):
                self._buttons.setdefault(meaning, (role,))
        self._buttons["pause"] = controls.pause_chord
        self._stick = stick_roles(board)
        self._held: set[str] = set()
        self._scale = 1
        self._recording: Capture | None = None
        self._commands = {
            "press": self._press,
            "hold": self._hold,
            "release": self._release,
            "wait": self._wait,
            "scale": self._set_scale,
            "screenshot": self._screenshot,
            "record": self._record,
            "stop": self._stop,
        }

    def read(self, line: str) -> None:
        if line:
            word, *rest = line.split(maxsplit=1)
            if word.lower() not in self._commands:
                raise _BadLine(f"{word!r:.40} is not one of {', '.join(self._commands)}")
            self._commands[word.lower()]("".join(rest))

    def _press(self, button: str) -> None:
        self._hold(button)
        self._pass(FLICK_MS if self._roles(button)[0] in self._stick else TAP_MS)
        self._release(button)
        self._pass(TAP_MS)

    def _hold(self, button: str) -> None:
        for role in self._roles(button):
            if role in self._held:
                raise _BadLine(f"{role} is already held; release it first")
            self._held.add(role)
            self.script.edges.append((self.script.end_ms, role, True))

    def _release(self, button: str) -> None:
        for role in self._roles(button):
            if role not in self._held:
                raise _BadLine(f"{role} is not held")
            self._held.remove(role)
            self.script.edges.append((self.script.end_ms, role, False))

    def _wait(self, duration: str) -> None:
        match = _DURATION.fullmatch(duration)
        unit = (match[2] or "ms").lower() if match else None
        # "wait 1.5" surely means seconds, so it is not taken as milliseconds.
        if not match or ("." in match[1] and unit != "s"):
            raise _BadLine(f"wait takes a time such as 250 ms or 1.5 s, not {duration!r:.40}")
        self._pass(round(float(match[1]) * (1000 if unit == "s" else 1)))

    def _set_scale(self, factor: str) -> None:
        if factor not in map(str, range(1, MOST_SCALE + 1)):
            raise _BadLine(f"scale takes a whole number from 1 to {MOST_SCALE}")
        self._scale = int(factor)

    def _screenshot(self, name: str) -> None:
        self._add_capture(name, ".png")

    def _record(self, name: str) -> None:
        if self._recording:
            raise _BadLine("a recording is running; stop it first")
        self._recording = self._add_capture(name, ".gif")
        self._recording.end_ms = self.script.end_ms

    def _stop(self, rest: str) -> None:
        if rest or not self._recording:
            raise _BadLine("stop stands alone on its line, and ends a recording")
        self._recording = None

    def _add_capture(self, name: str, suffix: str) -> Capture:
        name = name.strip("\"'")
        if Path(name).suffix.lower() != suffix or not name.isprintable():
            raise _BadLine(f"expected a file name that ends in {suffix}, not {name!r:.40}")
        capture = Capture(paths.typed(name), self._scale, self.script.end_ms)
        self.script.captures.append(capture)
        return capture

    def _roles(self, button: str) -> tuple[str, ...]:
        if button.lower() not in self._buttons:
            raise _BadLine(f"no button {button!r:.40}; this board has {', '.join(self._buttons)}")
        return self._buttons[button.lower()]

    def _pass(self, ms: int) -> None:
        self.script.end_ms += ms
        if self.script.end_ms > MOST_MS:
            raise _BadLine(f"a script may last at most {MOST_MS // 60_000} minutes")
        if self._recording:
            self._recording.end_ms = self.script.end_ms
            if self.script.end_ms - self._recording.start_ms > MOST_RECORDED_MS:
                raise _BadLine(f"a recording may last at most {MOST_RECORDED_MS // 1000} s")
