"""The root folder of the Pico's filesystem. Runs on CPython and on MicroPython."""

import errno
from io import BytesIO

from pico_snake.sim.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import MutableMapping

# MicroPython's errno module has no name for it.
ENOSPC = 28
_REGULAR_FILE = 0x8000
_ERASE_US = 45_000
_PROGRAM_US = 1000


class Files:
    """`contents` maps names to bytes. While `full` is set, no data can be written.

    `writes` counts changes to the flash. As on littlefs, data appears when its file is closed.
    """

    def __init__(self, contents: "MutableMapping[str, bytes]", clock: Clock) -> None:
        self.contents = contents
        self.full = False
        self.writes = 0
        self._clock = clock

    def open(self, name: str, mode: str) -> "BytesIO | Writer":
        if mode == "rb":
            return BytesIO(self._read(name))
        if mode != "wb":
            raise ValueError(f"mode {mode} is not simulated")
        if name not in self.contents:
            self.store(name, b"")
        return Writer(self, name)

    def listdir(self) -> "list[str]":
        return list(self.contents)

    def stat(self, name: str) -> "tuple[int, ...]":
        return (_REGULAR_FILE, 0, 0, 0, 0, 0, len(self._read(name)), 0, 0, 0)

    def rename(self, old: str, new: str) -> None:
        self.contents[new] = self._read(old)
        if new != old:
            self.remove(old)

    def remove(self, name: str) -> None:
        self._read(name)
        del self.contents[name]
        self._wrote(_PROGRAM_US)

    def store(self, name: str, data: bytes) -> None:
        self.contents[name] = data
        self._wrote(_ERASE_US if data else _PROGRAM_US)

    def _read(self, name: str) -> bytes:
        if name not in self.contents:
            raise OSError(errno.ENOENT, "ENOENT")
        return self.contents[name]

    def _wrote(self, duration_us: int) -> None:
        self.writes += 1
        self._clock.stall(duration_us)
        self._clock.block(0)  # a Ctrl-C that came meanwhile lands here


class Writer:
    def __init__(self, files: Files, name: str) -> None:
        self._files = files
        self._name = name
        self._data: bytes | None = b""

    def __enter__(self) -> "Writer":
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.close()

    def write(self, buffer: bytes) -> int:
        if self._data is None:
            raise ValueError("write to a closed file")
        if self._files.full:
            self._data = None
            raise OSError(ENOSPC, "ENOSPC")
        data = bytes(memoryview(buffer))
        self._data += data
        return len(data)

    def close(self) -> None:
        data, self._data = self._data, None
        if data is not None:
            self._files.store(self._name, data)
