"""Reading the start of an .mpy file, whose format is in MicroPython's py/persistentcode.c."""

from typing import Any, BinaryIO

_HEADER_BYTES = 4
_STR, _BYTES, _INT, _TUPLE = 5, 6, 7, 10


def read_number(file: BinaryIO) -> int:
    value = 0
    while (byte := int.from_bytes(file.read(1))) & 0x80:
        value = value << 7 | byte & 0x7F
    return value << 7 | byte


def read_constants(file: BinaryIO) -> list[Any]:
    """Leaves `file` where its code begins."""
    file.seek(_HEADER_BYTES)
    name_count, constant_count = read_number(file), read_number(file)
    for _ in range(name_count):
        length = read_number(file)
        if length % 2 == 0:  # An odd one stands for a name that MicroPython has.
            file.read(length // 2 + 1)
    return [_read_constant(file) for _ in range(constant_count)]


def _read_constant(file: BinaryIO) -> object:
    kind = read_number(file)
    if kind < _STR:  # None, True and the like
        return None
    if kind == _TUPLE:
        return tuple(_read_constant(file) for _ in range(read_number(file)))
    data = file.read(read_number(file))
    if kind in (_STR, _BYTES):
        file.read(1)
    return data.decode() if kind == _STR else int(data) if kind == _INT else data
