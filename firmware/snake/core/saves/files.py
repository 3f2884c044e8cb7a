"""Checks, mends and writes the save files, a piece at a time."""

from binascii import crc32
from io import BytesIO

from snake.core.compat import TYPE_CHECKING, const
from snake.core.saves.lines import BLOCK, HEAD, SETTINGS, TAIL

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from snake.core.ports import File
    from snake.core.saves import Saves

VERSION = const(3)


def sealed(parts: "Iterable[bytes]") -> "Iterator[bytes]":
    """The envelope never changes, so that any release can tell a newer file from a damaged one."""
    head = b"SNAK" + bytes((VERSION,))
    crc = crc32(head)
    yield head
    for part in parts:
        crc = crc32(part, crc)
        yield part
    yield crc.to_bytes(TAIL, "little")


def verify(file: "File") -> "tuple[int, int]":
    """Its version and how many lines it has. Raises ValueError if it is damaged."""
    file.seek(0)
    head = file.read(HEAD)
    crc, lines, end = crc32(head), 0, file.seek(0, 2) - TAIL
    file.seek(HEAD)
    for at in range(HEAD, end, BLOCK):
        block = file.read(min(BLOCK, end - at))
        crc, lines = crc32(block, crc), lines + block.count(b"\n")
    if file.read() != crc.to_bytes(TAIL, "little") or head[:4] != b"SNAK" or not head[4]:
        raise ValueError
    if head[4] > VERSION:
        raise OSError(0, "NEWER SAVE: UPDATE")
    file.seek(HEAD)
    return head[4], lines


def checksum(saves: "Saves", name: str) -> str:
    """It tells one paused game from another."""
    with saves.open(name) as file:
        file.seek(-TAIL, 2)
        return file.read().hex()


def _checked(text: bytes) -> bytes:
    return text + f"{crc32(text):08x}\n".encode()


def line(key: str, value: str) -> bytes:
    """Each has a checksum of its own, so that damage costs only the lines that it hits."""
    return _checked(f"{key}\t{value}\t".encode()) if value else b""


def intact_lines(file: "File") -> "Iterator[bytes]":
    file.seek(HEAD)
    while text := file.readline(BLOCK):
        text = text.rstrip(b"\n") + b"\n"
        if text == _checked(text[:-9]):
            yield text


def write(saves: "Saves", name: str, parts: "Iterable[bytes]") -> None:
    """If there is no room for a list of parts, which is short, it is kept in memory."""
    saves.bookmark = ()
    try:
        saves.storage.replace(name, sealed(parts))
    except OSError:
        if isinstance(parts, list):
            saves.unsaved[name] = b"".join(sealed(parts))
        raise OSError(0, "FULL: NOT SAVED")
    saves.unsaved.pop(name, None)


def set_aside(saves: "Saves", name: str, has_lines: bool = True) -> None:
    """Its intact lines carry on."""
    saves.notice = "BAD SAVE SET ASIDE"
    aside = saves.storage.set_aside(name)
    if has_lines:
        with saves.storage.open(aside) as file:
            write(saves, name, intact_lines(file))
        check(saves, name)


def check(saves: "Saves", name: str) -> None:
    """Count a file's lines, mending it if need be. Raises OSError if it must be left alone."""
    saves.counts[name], version, count = None, VERSION, 0
    try:
        if saves.storage.exists(name):
            with saves.open(name) as file:
                version, count = verify(file)
    except ValueError:
        set_aside(saves, name)
        return
    if version == 1:
        raise OSError(0, "SWITCH OFF AND ON")  # it could not be read at power-on, to be upgraded
    saves.counts[name] = count


def _merged(file: "File", new: "list[bytes]") -> "Iterator[bytes]":
    """The new lines go in alphabetical order, and the old ones of their keys go."""
    keys = [text.rsplit(b"\t", 2)[0] for text in new]
    file.seek(HEAD)
    for text in file:
        while new and new[0] < text:
            yield new.pop(0)
        if len(text) > TAIL and text.rsplit(b"\t", 2)[0] not in keys:
            yield text
    yield from new


def put(saves: "Saves", name: str, values: "dict[str, str]") -> None:
    """Give keys new values, in a file that has just passed `check`."""
    old, count = {key: saves.get(name, key) for key in values}, saves.counts[name] or 0
    if old != values:
        file: File = saves.open(name) if count else BytesIO()
        with file:
            write(saves, name, _merged(file, sorted([line(*item) for item in values.items()])))
        saves.counts[name] = count + list(old.values()).count("")


def put_settings(saves: "Saves", old: "dict[str, object]") -> None:
    """Only those that have changed, so that none is lost which could not be read."""
    values = {}
    for name, value in saves.settings.__dict__.items():
        if value != old[name]:
            values[name] = f"={value if isinstance(value, str) else int(value)}"
    check(saves, SETTINGS)
    put(saves, SETTINGS, values)
