"""Which MicroPython a Pico runs, and whether the game can run on it."""

import re
from dataclasses import dataclass
from typing import Self

from pico_snake.errors import UserError
from pico_snake.flash import images, uf2
from pico_snake.flash.connection import Connection
from pico_snake.flash.discovery import CIRCUITPYTHON, HOLD_BOOTSEL

# What the pinned mpy-cross writes. Only native code depends on the sub-version.
MPY_VERSION = 6
MPY_SUB_VERSION = 3
# From py/persistentcode.h. Every later Arm M-profile chip loads armv6m code.
_NATIVE_ARCHES = {**dict.fromkeys(range(4, 9), "armv6m"), 11: "rv32imc"}

_UPDATE_OTHER_BOARD = "drag this board's own image from micropython.org/download onto its drive"
_QUESTION = (
    "(sys.implementation.name, sys.platform, tuple(sys.implementation.version)[:3], "
    "os.uname().machine, getattr(sys.implementation, '_mpy', 0))"
)


@dataclass(frozen=True)
class Runtime:
    version: tuple[int, ...]
    machine: str
    mpy: int

    @classmethod
    def on(cls, pico: Connection) -> Self:
        name, platform, version, machine, mpy = pico.value(_QUESTION)
        if name == "circuitpython":
            raise UserError(CIRCUITPYTHON)
        if platform != "rp2":
            raise UserError(f"{pico.port} is a {machine}, not a Pico; leave out --port")
        return cls(version, machine, mpy)

    def __str__(self) -> str:
        return f"MicroPython {'.'.join(map(str, self.version))} on {self.machine}"

    @property
    def is_pico(self) -> bool:
        """Any other board keeps its own MicroPython, which knows where its files are."""
        return self.machine.startswith("Raspberry Pi Pico")

    @property
    def model(self) -> images.Model:
        """The model that this MicroPython was built for, or the nearest."""
        family = uf2.RP2350_ARM if "RP2350" in self.machine else uf2.RP2040
        return images.model_for(family, radio=bool(re.search(r"\bW\b", self.machine)))

    @property
    def arch(self) -> str | None:
        """For `build.compiled`: the native code that loads here, or None for bytecode only."""
        same_abi = self.mpy >> 8 & 3 == MPY_SUB_VERSION
        return _NATIVE_ARCHES.get(self.mpy >> 10 & 0xF) if same_abi else None

    def check_mpy(self) -> None:
        if self.mpy & 0xFF != MPY_VERSION:
            raise UserError(f"{self} cannot load the game's .mpy files; flash with --source")

    def check(self, *, radio_ok: bool, replace_any: bool = False) -> None:
        oldest = ".".join(map(str, images.OLDEST_VERSION))
        if self.version < images.OLDEST_VERSION:
            problem = f"is too old, as the game needs {oldest} or newer"
        elif self.model.radio and not radio_ok:
            problem = "uses this board's button pins for a radio"
        else:
            return
        remedy = HOLD_BOOTSEL if self.is_pico or replace_any else _UPDATE_OTHER_BOARD
        raise UserError(f"{self} {problem}; to replace it and keep your files, {remedy}")
