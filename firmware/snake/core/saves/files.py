"""Save files: their names, the envelope round each, and what can go wrong with one."""

from binascii import crc32

from snake.core.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable

    from snake.core.ports import Storage

VERSION = const(2)
MAX_BYTES = const(26_000)  # a full 64x64 field, in the most intricate level
_MAGIC = b"SNAK"

_DAMAGED = "BAD SAVE SET ASIDE"
_NEWER = "NEWER SAVE: UPDATE"
_UNREADABLE = "CANNOT READ A SAVE"
_FULL = "FULL: NOT SAVED"


class SaveError(Exception):
    """A file must be left as it is. The message is the notice for the player."""


def seal(payload: bytes) -> bytes:
    """The envelope never changes, so that any release can tell a newer file from a damaged one."""
    data = _MAGIC + bytes((VERSION,)) + payload
    return data + crc32(data).to_bytes(4, "little")


def unseal(data: bytes) -> "tuple[int, bytes]":
    """The version and the payload. Raises ValueError if the file is damaged."""
    if not 9 <= len(data) <= MAX_BYTES or data[:4] != _MAGIC or not data[4]:
        raise ValueError("not a save")
    if data[-4:] != crc32(memoryview(data)[:-4]).to_bytes(4, "little"):
        raise ValueError("wrong checksum")
    if data[4] > VERSION:
        raise SaveError(_NEWER)
    return data[4], data[5:-4]


def _name(kind: str, number: int) -> str:
    return f"snake-{kind}.sav" if number == 1 else f"snake-{kind}-{number}.sav"


class SaveFiles:
    """The storage, with each of its failures turned into a SaveError."""

    def __init__(self, storage: "Storage", notify: "Callable[[str], None]") -> None:
        self._storage = storage
        self.notify = notify

    def names(self, kind: str) -> "list[str]":
        """The files of one kind that exist, in the order of their numbers."""
        try:
            names = self._storage.names()
        except OSError:
            raise SaveError(_UNREADABLE)
        first, start = _name(kind, 1), f"snake-{kind}-"
        found = [
            name
            for name in names
            if name == first
            or (
                name.startswith(start) and name.endswith(".sav") and name[len(start) : -4].isdigit()
            )
        ]
        return sorted(found, key=lambda name: (len(name), name))

    def unused_name(self, kind: str) -> str:
        taken, number = self.names(kind), 1
        while _name(kind, number) in taken:
            number += 1
        return _name(kind, number)

    def read(self, name: str) -> "bytes | None":
        try:
            return self._storage.read(name, MAX_BYTES + 1)  # so that a longer one shows
        except OSError:
            raise SaveError(_UNREADABLE)

    def write(self, name: str, data: "bytes | None") -> None:
        """None removes the file."""
        try:
            if data is None:
                self._storage.remove(name)
            else:
                self._storage.replace(name, data)
        except OSError:
            raise SaveError(_FULL)

    def set_aside(self, name: str, copy: "bytes | None" = None) -> None:
        """Move a damaged file to NAME.badN; or leave it in place and write its `copy` there."""
        self.notify(_DAMAGED)
        try:
            taken, number = self._storage.names(), 1
            while f"{name}.bad{number}" in taken:
                number += 1
            if copy:
                self._storage.replace(f"{name}.bad{number}", copy)
            else:
                self._storage.rename(name, f"{name}.bad{number}")
        except OSError:
            raise SaveError(_FULL)
