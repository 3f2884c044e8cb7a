"""Plays on CPython, and holds MicroPython to the same frames with its heap locked in play."""

import json
import re
from binascii import crc32
from pathlib import Path

from pico_snake.build.compiler import for_micropython
from pico_snake.build.firmware import sources
from pico_snake.fronts.web import bundle
from support import wasm
from support.line_marks import with_line_marks
from support.player import Player
from support.samples import GAME_FILE

# Both ticks_ms and ticks_us wrap two seconds after power-on, which is during play.
_START_US = 2**30 * 1000 - 2_000_000
_REPLAY = Path(__file__).with_name("wasm_replay.py")


def _contents(saves):
    """The two interpreters write the keys of a paused game's JSON in different orders.

    So its checksum differs too, which the records note after a #.
    """
    found = {
        name: re.sub(rb"#.*", b"", data[:-4]) if name.startswith("snake-records") else data
        for name, data in saves.items()
    }
    if GAME_FILE in found:
        payload = found[GAME_FILE][5:-4]
        text, _, cells = payload[2:].partition(b"\n")
        found[GAME_FILE] = payload[:2], json.loads(text), cells
    return found


class Session(Player):
    """Notes every edge and every step for `wasm_replay.replay`."""

    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, start_us=_START_US, **settings)
        self._first_saves = {name: data.hex() for name, data in self.saves.items()}
        self._edges, self._steps, self._trace = [], [], []
        self._last_screen = self.app.screen
        self._set_button, self.circuit.set_button = self.circuit.set_button, self._note_edge
        self.after_frame = self._note_step

    def _note_edge(self, role, pressed):
        self._edges.append((self.clock.now_us, role, pressed))
        self._set_button(role, pressed)

    def _note_step(self):
        screen = self.app.screen
        playing = screen is self._last_screen and (screen.in_play or self.screen == "Demo")
        self._steps.append((self._edges, playing))
        self._trace.append([self.clock.now_us, crc32(self.panel.pixels), self.circuit.tone])
        self._edges, self._last_screen = [], screen

    def assert_the_same_on_micropython(self, changed_sources=None):
        assert sum(playing for _, playing in self._steps) > 30
        trace, saves, allocation = self._replay(changed_sources or {})
        if allocation:
            firmware = sources(self.board) | (changed_sources or {})
            marked = {
                path: with_line_marks(path, source)
                for path, source in firmware.items()
                if path.endswith(".py")
            }
            raise AssertionError(f"allocation in play: firmware/{self._replay(marked)[2]}")
        assert trace == self._trace
        theirs = {name: bytes.fromhex(data) for name, data in saves.items()}
        assert _contents(theirs) == _contents(self.saves)

    def _replay(self, changed_sources):
        changed = {_REPLAY.name: _REPLAY.read_bytes()} | {
            path.removesuffix(".py") + ".mpy": for_micropython(path, source, None)
            for path, source in changed_sources.items()
        }
        return wasm.run(
            "from wasm_replay import replay\nresult = replay(board, saves, start_us, steps)",
            bundle.files(self.board) | changed,
            board=bundle.describe(self.board),
            saves=self._first_saves,
            start_us=_START_US,
            steps=self._steps,
        )
