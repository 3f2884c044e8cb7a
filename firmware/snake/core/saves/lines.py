"""Finds its way in a file of keys and values, in the same memory however long that is."""

from snake.core.compat import TYPE_CHECKING, const, micropython, ptr8

if TYPE_CHECKING:
    from collections.abc import Iterator
    from io import BytesIO

    from snake.core.ports import Table

RECORDS = "snake-records.sav"
PROGRESS = "snake-progress.sav"
SETTINGS = "snake-settings.sav"
UNREADABLE = "CANNOT READ A SAVE"

HEAD = const(5)  # bytes before the payload
TAIL = const(4)  # and after it
BLOCK = const(512)
_NEWLINE = const(10)


def number(text: str) -> int:
    return int(text[:9]) if text.isdigit() else 0


def file_and_key(table: "Table") -> "tuple[str, str]":
    """Mazes and mixes of rules are many, so theirs are shared out to keep each file small."""
    title, variant, speed = table
    return f"snake-records-{speed}.sav" if variant else RECORDS, f"{title}\t{variant}\t{speed}"


def _split(line: bytes) -> "tuple[str, str]":
    """Its key and its value."""
    try:
        key, value, _ = line.decode().rsplit("\t", 2)
        return key, value
    except ValueError:
        return "", ""


def lines_of(file: "BytesIO") -> "Iterator[tuple[bytes, str, str]]":
    """Each line, with its key and its value. MicroPython is slow at this: see `find`."""
    end = file.seek(0, 2) - TAIL
    file.seek(HEAD)
    while file.tell() < end:
        line = file.readline()
        yield (line,) + _split(line)


@micropython.viper
def _search(block: ptr8, size: int, opening: ptr8, length: int, skip: int) -> int:
    """Returns how many lines it passed << 16, plus where the right one starts if it is here."""
    passed = 0
    for at in range(size):
        if block[at] == _NEWLINE:
            same = 0
            while same < length and block[at + 1 + same] == opening[same]:
                same += 1
            if same == length and passed >= skip:
                return passed << 16 | at + 1
            passed += 1
    return passed << 16


def find(file: "BytesIO", opening: str, skip: int = 0) -> "tuple[int, str, str]":
    """The number, key and value of the first line with that opening, after `skip` lines.

    If there is none, how many lines there are, and no key or value.
    """
    wanted = opening.encode()
    block = bytearray(BLOCK + len(wanted))  # blocks overlap, so that no opening is cut in two
    passed, end = 0, file.seek(0, 2) - TAIL - 1
    for start in range(HEAD - 1, end, BLOCK):
        file.seek(start)
        file.readinto(block)
        if start < HEAD:
            block[0] = _NEWLINE  # so that the first line follows one too
        found = _search(block, min(BLOCK, end - start), wanted, len(wanted), skip - passed)
        passed += found >> 16
        if found & 0xFFFF:
            file.seek(start + (found & 0xFFFF))
            return (passed,) + _split(file.readline())
    return passed, "", ""
