"""Checks, mends and writes the save files, a piece at a time."""

from binascii import crc32
from io import BytesIO

from snake.core.compat import TYPE_CHECKING, const
from snake.core.saves.lines import BLOCK, HEAD, SETTINGS, TAIL, UNREADABLE, find, lines_of

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from snake.core.saves import Saves

VERSION = const(3)
NEWER = "NEWER SAVE: UPDATE"
_LONGEST_LINE = const(1000)


def sealed(parts: "Iterable[bytes]") -> "Iterator[bytes]":
    """The envelope never changes, so that any release can tell a newer file from a damaged one."""
    head = b"SNAK" + bytes((VERSION,))
    crc = crc32(head)
    yield head
    for part in parts:
        crc = crc32(part, crc)
        yield part
    yield crc.to_bytes(TAIL, "little")


def version_of(file: BytesIO) -> int:
    """0 if it is damaged."""
    head = file.read(HEAD)
    crc, end = crc32(head), file.seek(0, 2) - TAIL
    file.seek(HEAD)
    for at in range(HEAD, end, BLOCK):
        crc = crc32(file.read(min(BLOCK, end - at)), crc)
    return head[4] if head[:4] == b"SNAK" and file.read() == crc.to_bytes(TAIL, "little") else 0


def checksum(saves: "Saves", name: str) -> bytes:
    """It tells one paused game from another."""
    with saves.open(name) as file:
        file.seek(-TAIL, 2)
        return file.read()


def _checked(text: bytes) -> bytes:
    return text + f"{crc32(text):08x}\n".encode()


def line(key: str, value: str) -> bytes:
    """Each has a checksum of its own, so that damage costs only the lines that it hits."""
    return _checked(f"{key}\t{value}\t".encode()) if value else b""


def write(saves: "Saves", name: str, parts: "Iterable[bytes]") -> bool:
    try:
        saves.storage.replace(name, sealed(parts))
    except OSError:
        saves.notice = "FULL: NOT SAVED"
        return False
    saves.unsaved.pop(name, None)
    return True


def write_or_keep(saves: "Saves", name: str, parts: "list[bytes]") -> None:
    if not write(saves, name, parts):
        saves.unsaved[name] = b"".join(sealed(parts))


def set_aside(saves: "Saves", name: str) -> str:
    saves.notice = "BAD SAVE SET ASIDE"
    return saves.storage.set_aside(name)


def _intact_lines(file: BytesIO) -> "Iterator[bytes]":
    file.seek(HEAD)
    while text := file.readline(_LONGEST_LINE):
        text = text.rstrip(b"\n") + b"\n"
        if text == _checked(text[:-9]):
            yield text


def check(saves: "Saves", name: str) -> bool:
    """Whether a file of lines may be used and changed. Mends it if need be, and counts them."""
    saves.counts[name] = None
    try:
        count = 0
        if saves.storage.exists(name):
            with saves.open(name) as file:
                version, count = version_of(file), find(file, "\n")[0]
            if not version:
                with saves.storage.open(set_aside(saves, name)) as file:
                    write(saves, name, _intact_lines(file))
                return check(saves, name)
            if not 1 < version <= VERSION:  # version 1 is upgraded at power-on alone
                saves.notice = NEWER if version > 1 else UNREADABLE
                return False
        saves.counts[name] = count
        return True
    except OSError:
        saves.notice = UNREADABLE
        return False


def _merged(file: BytesIO, values: "dict[str, str]") -> "Iterator[bytes]":
    """New keys go in alphabetical order."""
    keys = sorted(values)
    for text, key, _ in lines_of(file):
        while keys and keys[0] <= key:
            yield line(keys[0], values[keys.pop(0)])
        if key not in values:
            yield text
    for key in keys:
        yield line(key, values[key])


def put(saves: "Saves", name: str, values: "dict[str, str]") -> bool:
    """Give keys new values, in a file that has just passed `check`."""
    try:
        with saves.open(name) if saves.counts[name] else BytesIO() as file:
            is_stored = write(saves, name, _merged(file, values))
    except OSError:
        saves.notice = UNREADABLE
        return False
    check(saves, name)
    return is_stored


def put_settings(saves: "Saves", old: "dict[str, object]") -> None:
    """Only those that have changed, so that one which could not be read is not lost."""
    values = {}
    for name, value in saves.settings.__dict__.items():
        if value != old[name]:
            values[name] = f"={value if isinstance(value, str) else int(value)}"
    if check(saves, SETTINGS):
        put(saves, SETTINGS, values)


# Going, once the tools no longer call them.


def seal(payload: bytes) -> bytes:
    return b"".join(sealed([payload]))


def unseal(data: bytes) -> bytes:
    return data[HEAD:-TAIL]
