"""Turns a MicroPython interpreter without hardware, such as WebAssembly's, into a virtual board."""

import builtins
import io
import sys

from pico_snake.panels import make_panel
from pico_snake.sim import wasm_watchdog
from pico_snake.sim.circuit import Circuit
from pico_snake.sim.files import Files
from pico_snake.sim.modules import hardware_modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def install(
    board: "dict[str, Any]", saves: "dict[str, bytes]", seed: int, start_us: int = 0
) -> Circuit:
    """`board` is from `web.bundle.describe`. Afterwards the firmware can be imported."""
    circuit = Circuit(board["wiring"], make_panel(board["glass"]), start_us)
    files = Files(saves, circuit.clock)
    modules: dict[str, Any] = hardware_modules(circuit, files, seed)
    sys.modules.update(modules, utime=modules["time"])
    sys.modules["snake.hw.watchdog"] = wasm_watchdog

    def open_any(name: str, mode: str) -> object:
        """The firmware's folder is in the interpreter's own filesystem."""
        return (io.open if "/" in name else files.open)(name, mode)

    setattr(builtins, "open", open_any)  # noqa: B010 - the type checker knows the real one
    return circuit
