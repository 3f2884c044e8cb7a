"""What the page's JavaScript calls. Runs on MicroPython for WebAssembly."""

import json

import uctypes  # pyright: ignore[reportMissingImports]

from pico_snake.fronts.keyboard import Keyboard
from pico_snake.sim.files import ENOSPC
from pico_snake.sim.stepping import run_until
from pico_snake.sim.wasm_board import install

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


class _Saves:
    """The `storage` of storage.js, as the mapping that `sim.files.Files` takes."""

    def __init__(self, storage: "Any") -> None:  # noqa: ANN401 - a JavaScript object
        self._storage = storage

    def __iter__(self) -> "Iterator[str]":
        return iter(json.loads(self._storage.names()))

    def __contains__(self, name: str) -> bool:
        return self._storage.has(name)

    def __getitem__(self, name: str) -> bytes:
        text = self._storage.read(name)
        try:
            return bytes.fromhex(text)
        except ValueError:  # The firmware sets it aside, like any damaged file.
            return text.encode()

    def __setitem__(self, name: str, data: bytes) -> None:
        if not self._storage.write(name, data.hex()):
            raise OSError(ENOSPC, "ENOSPC")

    def __delitem__(self, name: str) -> None:
        self._storage.remove(name)


class Page:
    """`board` is the JSON of one board's description, as site.py writes it."""

    def __init__(self, board: str, storage: object, seed: int) -> None:
        description = json.loads(board)
        saves: Any = _Saves(storage)
        self.circuit = install(description, saves, seed)
        self._app = __import__("snake.app").app.App()
        self.keyboard = Keyboard(self.circuit, self._app, description["keys"], description["stick"])
        self._due_us = self.circuit.clock.now_us
        self._shown: object = None

    def run(self, duration_us: int) -> None:
        # A frame may overshoot, so the next call's share is counted from where this one was due.
        self._due_us += duration_us
        run_until(self._app, self.circuit.clock, self._due_us)

    def new_picture(self) -> "int | None":
        """The address of the panel's pixels, or None if it looks as it did at the last call.

        Copying them out would take most of a frame's time, in garbage collection.
        """
        appearance = self.circuit.appearance()
        if appearance == self._shown:
            return None
        self._shown = appearance
        return uctypes.addressof(self.circuit.panel.pixels)
