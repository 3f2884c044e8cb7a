"""The save files: an envelope round each, and in most of them lines of keys and values."""

from binascii import crc32

from snake.core.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable

    from snake.core.ports import Storage

VERSION = const(2)
MAX_BYTES = const(26_000)  # a full 64x64 field, in the most intricate level
_MOST_UNSAVED = const(40)
_UNREADABLE = "CANNOT READ A SAVE"


def seal(payload: bytes) -> bytes:
    """The envelope never changes, so that any release can tell a newer file from a damaged one."""
    head = b"SNAK" + bytes((VERSION,))
    return b"".join((head, payload, crc32(payload, crc32(head)).to_bytes(4, "little")))


def unseal(data: bytes) -> bytes:
    """The payload, of whatever version. Raises ValueError if the file is damaged."""
    intact = data[-4:] == crc32(memoryview(data)[:-4]).to_bytes(4, "little")
    if not (intact and 9 <= len(data) <= MAX_BYTES and data[:4] == b"SNAK" and data[4]):
        raise ValueError
    return data[5:-4]


def _checked(text: bytes) -> bytes:
    return text + f"{crc32(text):08x}".encode()


def line(key: str, value: str) -> bytes:
    """Each has a checksum of its own, so that damage costs only the lines that it hits."""
    return _checked(f"{key}\t{value}\t".encode()) + b"\n" if value else b""


def _find(lines: bytes, key: str) -> "tuple[bytes, str]":
    """A key's line and its value, or both empty. A Pico W has no room to copy the other lines."""
    opening = key.encode() + b"\t"
    start = 0 if lines.startswith(opening) else lines.find(b"\n" + opening) + 1 or len(lines)
    found = lines[start : lines.find(b"\n", start) + 1]
    return found, found[len(opening) : -10].decode()


class Files:
    """Only the lines of the file that was used last are in memory.

    A change is a function from a key's old value to its new one. It is applied to the file as it
    is at that moment, since another window may have written it, and is kept until it is stored.
    """

    def __init__(self, storage: "Storage", upgrade: "Callable[[str, bytes], bytes | None]") -> None:
        self.notice = ""  # news for the player, until the screens clear it
        self._storage = storage
        self._upgrade = upgrade
        self._unsaved: list[tuple[str, str, Callable[[str], str]]] = []
        self.unload()

    def unload(self) -> None:
        """Free the memory that the last file takes."""
        self._name = ""
        self._lines = b""

    def _names(self, start: str) -> "list[str]":
        try:
            names = self._storage.names()
        except OSError:
            self.notice, names = _UNREADABLE, []
        return sorted([name for name in names if name.startswith(start) and name.endswith(".sav")])

    def _read(self, name: str, check: "Callable[[bytes], object] | None" = None) -> "bytes | None":
        """The payload, upgraded or mended if need be. None if the file must be left alone."""
        try:
            data = self._storage.read(name, MAX_BYTES + 1)  # so that a longer one shows
            if data is None:
                return b""
            try:
                payload = unseal(data)
                if data[4] > VERSION:
                    self.notice = "NEWER SAVE: UPDATE"
                    return None
                if data[4] < VERSION:
                    payload = self._upgrade(name, payload)
                if payload and check:
                    check(payload)
                if data[4] == VERSION:
                    return payload
            except ValueError:
                self._storage.set_aside(name)
                self.notice = "BAD SAVE SET ASIDE"
                parts = data[5:].split(b"\n")
                payload = b"".join([part + b"\n" for part in parts if _checked(part[:-8]) == part])
        except (OSError, MemoryError):
            self.notice = _UNREADABLE
            return None
        if payload:
            self._write(name, payload)
        return payload

    def _write(self, name: str, payload: bytes) -> bool:
        """An empty payload removes the file."""
        try:
            if len(payload) + 9 > MAX_BYTES:
                raise OSError
            if payload:
                self._storage.replace(name, seal(payload))
            else:
                self._storage.remove(name)
            return True
        except (OSError, MemoryError) as error:
            self.notice = "FULL: NOT SAVED" if isinstance(error, OSError) else "NO MEMORY TO SAVE"
            return False

    def _load(self, name: str) -> "bytes | None":
        """Returns what is stored, and keeps that with the unsaved changes made."""
        self.unload()
        stored = self._read(name, bytes.decode)
        lines = stored or b""
        for file, key, change in self._unsaved:
            if file == name:
                old, value = _find(lines, key)
                new = line(key, change(value))
                lines = lines.replace(old, new) if old else lines + new
        self._name, self._lines = name, lines
        return stored

    def _get(self, name: str, key: str) -> str:
        """Empty if the key is not there."""
        if name != self._name:
            self._load(name)
        return _find(self._lines, key)[1]

    def _change(self, name: str, key: str, change: "Callable[[str], str]") -> None:
        self._unsaved = self._unsaved[1 - _MOST_UNSAVED :] + [(name, key, change)]

    def _save(self, name: str) -> None:
        stored = self._load(name)
        if stored is not None and (stored == self._lines or self._write(name, self._lines)):
            self._unsaved = [change for change in self._unsaved if change[0] != name]
