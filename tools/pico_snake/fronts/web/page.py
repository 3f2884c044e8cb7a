"""What the page's JavaScript calls. Runs on MicroPython for WebAssembly."""

import binascii
import json

import uctypes  # pyright: ignore[reportMissingImports]

from pico_snake.fronts.keyboard import Keyboard
from pico_snake.sim.wasm_board import install


class Page:
    """`board` is one of boards.json. `saves` is what `saves()` returned on an earlier visit."""

    def __init__(self, board: str, saves: str, seed: int) -> None:
        description = json.loads(board)
        contents = {name: binascii.unhexlify(data) for name, data in json.loads(saves).items()}
        self.circuit, self.files = install(description, contents, seed)
        self._app = __import__("snake.app").app.App()
        self.keyboard = Keyboard(
            self.circuit, self._app, description["keys"], description["pauseChord"]
        )
        self._due_us = self.circuit.clock.now_us
        self._shown: object = None

    def run(self, duration_us: int) -> None:
        # A frame overshoots, so the next call's share is counted from where this one was due.
        self._due_us += duration_us
        while self.circuit.clock.now_us < self._due_us:
            self._app.step()

    def leave(self) -> None:
        self.keyboard.leave()
        self._due_us = self.circuit.clock.now_us

    def new_picture(self) -> "int | None":
        """The address of the panel's pixels, or None if it looks as it did at the last call.

        Copying them out would take most of a frame's time, in garbage collection.
        """
        look = self.circuit.look()
        if look == self._shown:
            return None
        self._shown = look
        return uctypes.addressof(self.circuit.panel.pixels)

    def saves(self) -> str:
        return json.dumps({name: data.hex() for name, data in self.files.contents.items()})
