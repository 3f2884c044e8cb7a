"""One board's copy of saves that other windows share. Runs on CPython and on MicroPython."""

import errno

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, MutableMapping

_SAVE = ".sav"
_DRAFT = ".tmp"
_GAME = "snake-game"


class SharedSaves:
    """The firmware takes itself for the only writer, so it reads only what it found or wrote.

    Its writes go through to `store`, but fail on a file that another window has changed since.
    Its drafts stay here, where no other window can rename one half-written.
    """

    def __init__(self, store: "MutableMapping[str, bytes]") -> None:
        self._store = store
        self._files: dict[str, bytes | None] = {}  # None for one that could not be read
        self._files = self._read_store()

    def is_stale(self) -> bool:
        """Whether another window has saved anything."""
        ours, stored = self._files, self._read_store()
        names = [name for name in set(ours).union(stored) if name.endswith(_SAVE)]
        return any(ours.get(name, b"") != stored.get(name, b"") for name in names)

    def __iter__(self) -> "Iterator[str]":
        return iter(list(self._files))

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def __getitem__(self, name: str) -> bytes:
        data = self._files[name]
        if data is None:
            raise OSError(errno.EIO, "EIO")
        return data

    def __setitem__(self, name: str, data: bytes) -> None:
        if name.startswith(_GAME) and name.endswith(_SAVE) and name not in self._files:
            self._store[self._free_name(name)] = data
        elif not name.endswith(_DRAFT):
            self._require_unchanged(name)
            self._store[name] = data
        self._files[name] = data

    def __delitem__(self, name: str) -> None:
        if not name.endswith(_DRAFT):
            self._require_unchanged(name)
            del self._store[name]
        del self._files[name]

    def _free_name(self, name: str) -> str:
        """Two windows that each began a game keep both, and the firmware offers them in turn."""
        number = 1
        while name in self._store:
            number += 1
            name = f"{_GAME}{number}{_SAVE}"
        return name

    def _require_unchanged(self, name: str) -> None:
        known = self._files.get(name, b"")
        if known is None or known != self._read(name):
            raise OSError(errno.EPERM, "EPERM")

    def _read_store(self) -> "dict[str, bytes | None]":
        try:
            return {name: self._read(name) for name in self._store if not name.endswith(_DRAFT)}
        except OSError:
            return self._files

    def _read(self, name: str) -> "bytes | None":
        """Empty if it is not there. What cannot be read just now counts as unchanged."""
        try:
            return self._store[name]
        except KeyError:
            return b""
        except OSError:
            return self._files.get(name)
