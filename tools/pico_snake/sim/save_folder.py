"""Keeps a virtual board's files in a folder on the PC, which other windows may share."""

import os
from collections.abc import Iterator, MutableMapping
from pathlib import Path

_DRAFT = ".tmp"


class SaveFolder(MutableMapping[str, bytes]):
    """The firmware's drafts stay in memory, where no other window can rename one half-written."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._drafts: dict[str, bytes] = {}

    def __getitem__(self, name: str) -> bytes:
        if name.endswith(_DRAFT):
            return self._drafts[name]
        try:
            return (self._folder / name).read_bytes()
        except FileNotFoundError:
            raise KeyError(name) from None

    def __setitem__(self, name: str, data: bytes) -> None:
        if name.endswith(_DRAFT):
            self._drafts[name] = data
            return
        # The firmware counts on a file being replaced whole or not at all.
        partial = self._folder / f"{name}.{os.getpid()}.part"
        try:
            partial.write_bytes(data)
            partial.replace(self._folder / name)
        finally:
            partial.unlink(missing_ok=True)

    def __delitem__(self, name: str) -> None:
        if name.endswith(_DRAFT):
            del self._drafts[name]
        else:
            (self._folder / name).unlink()

    def __iter__(self) -> Iterator[str]:
        return iter([*self._drafts, *(path.name for path in self._folder.iterdir())])

    def __len__(self) -> int:
        return sum(1 for _ in self)
