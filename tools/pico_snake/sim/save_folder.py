"""Keeps a virtual board's files in a folder on the PC."""

import os
from collections.abc import Iterator, MutableMapping
from pathlib import Path

_PARTIAL = ".part"


class SaveFolder(MutableMapping[str, bytes]):
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder

    def __getitem__(self, name: str) -> bytes:
        try:
            return (self._folder / name).read_bytes()
        except FileNotFoundError:
            raise KeyError(name) from None

    def __setitem__(self, name: str, data: bytes) -> None:
        # The firmware counts on a file being replaced whole or not at all.
        partial = self._folder / f"{name}.{os.getpid()}{_PARTIAL}"
        try:
            partial.write_bytes(data)
            partial.replace(self._folder / name)
        finally:
            partial.unlink(missing_ok=True)

    def __delitem__(self, name: str) -> None:
        (self._folder / name).unlink()

    def __iter__(self) -> Iterator[str]:
        paths = self._folder.iterdir()
        return iter([path.name for path in paths if path.is_file() and path.suffix != _PARTIAL])

    def __len__(self) -> int:
        return sum(1 for _ in self)
