"""A dictionary of text, kept in files that another window may be changing too."""

from binascii import crc32

from snake.core.compat import TYPE_CHECKING, const
from snake.core.saves.files import MAX_BYTES, VERSION, SaveError, SaveFiles, seal, unseal

if TYPE_CHECKING:
    from collections.abc import Callable

_FULL_FILE = const(2048)  # from this size on, new keys go in the next file
_MOST_UNSAVED = const(40)


def _line(key: str, value: str) -> bytes:
    """Each line has a checksum of its own, so that damage costs only the lines that it hits."""
    text = f"{key}\t{value}\t".encode()
    return b"\n" + text + f"{crc32(text):08x}".encode()


def _entries(lines: bytes) -> "list[tuple[str, str]]":
    """The key and value of each line that is intact."""
    entries = []
    for line in lines.split(b"\n"):
        try:
            key, value, _ = line.decode().rsplit("\t", 2)
        except ValueError:
            continue
        if _line(key, value)[1:] == line:
            entries.append((key, value))
    return entries


def _find(lines: bytes, key: str) -> "tuple[int, int, str]":
    """Where a key's line starts and ends, and its value. A new one goes at the end."""
    opening = b"\n" + key.encode() + b"\t"
    start = lines.find(opening)
    if start < 0:
        return len(lines) - 1, len(lines) - 1, ""
    end = lines.find(b"\n", start + 1)
    return start, end, lines[start + len(opening) : end - 9].decode()


def pack(entries: "list[tuple[str, str]]") -> bytes:
    return b"".join([_line(key, value) for key, value in entries]) + b"\n"


class Store:
    """Only one of its files is in memory at a time, however many keys there are.

    A change is a function from the old value to the new, which `save` applies to what is in the
    file at that moment. A key that is not there has the value "".
    """

    def __init__(
        self, files: SaveFiles, kind: str, upgrade: "Callable[[str, bytes], list[tuple[str, str]]]"
    ) -> None:
        self._files = files
        self._kind = kind
        self._upgrade = upgrade
        self._unsaved: list[tuple[str, Callable[[str], str]]] = []
        self._names: list[str] = []
        self._name = ""
        self._lines = b"\n"
        self.reload()

    def reload(self) -> None:
        try:
            self._names = self._files.names(self._kind)
        except SaveError as error:
            self._files.notify(str(error))
        for name in self._names:
            self._lines_of(name, True)

    def get(self, key: str) -> str:
        value = ""
        for name in self._names:
            value = _find(self._lines_of(name), key)[2]
            if value:
                break
        for changed, change in self._unsaved:
            if changed == key:
                value = change(value)
        return value

    def keys(self) -> "set[str]":
        keys = {key for key, _ in self._unsaved}
        for name in self._names:
            for line in self._lines_of(name).decode().split("\n")[1:-1]:
                keys.add(line.rsplit("\t", 2)[0])
        return keys

    def change(self, key: str, change: "Callable[[str], str]") -> None:
        self._unsaved = self._unsaved[1 - _MOST_UNSAVED :] + [(key, change)]

    def save(self) -> None:
        """What cannot be written is remembered, and tried again with the next save."""
        if not self._unsaved:
            return
        try:
            self._names = names = self._files.names(self._kind)
            for name in names:
                if self._unsaved:
                    self._save_in(name, name == names[-1])
            if self._unsaved:
                names.append(self._files.unused_name(self._kind))
                self._save_in(names[-1], True)
        except SaveError as error:
            self._files.notify(str(error))

    def _save_in(self, name: str, is_last: bool) -> None:
        self._load(name)
        lines, rest = self._lines, []
        has_room = is_last and len(lines) < _FULL_FILE
        for key, change in self._unsaved:
            start, end, value = _find(lines, key)
            if start == end and not has_room:
                rest.append((key, change))
            elif change(value) != value:
                lines = lines[:start] + _line(key, change(value)) + lines[end:]
        if lines != self._lines:
            self._files.write(name, seal(lines))
        self._lines, self._unsaved = lines, rest

    def _lines_of(self, name: str, afresh: bool = False) -> bytes:
        if afresh or name != self._name:
            try:
                self._load(name)
            except SaveError as error:
                self._files.notify(str(error))
        return self._lines

    def _load(self, name: str) -> None:
        """Read a file, and write it back if it had to be upgraded or mended."""
        if name != self._name:
            self._name, self._lines = name, b"\n"
        data = self._files.read(name)
        if data is None:
            self._lines = b"\n"
            return
        try:
            version, payload = unseal(data)
            if version < VERSION:
                self._lines = pack(self._upgrade(self._kind, payload))
            elif payload.decode().endswith("\n"):
                self._lines = payload
                return
            else:
                raise ValueError("not lines")
        except ValueError:
            intact = _entries(data) if len(data) <= MAX_BYTES else []
            self._lines = pack(intact)
            self._files.set_aside(name, data if intact else None)
            if not intact:
                return
        self._files.write(name, seal(self._lines))
