"""Text as people save it: UTF-8, with or without a byte order mark, and any line ending."""

import re
from pathlib import Path

from pico_snake.errors import UserError


def read(path: Path) -> str:
    return _decoded(path, path.read_bytes())


def read_at_most(path: Path, most_bytes: int, kind: str) -> str:
    """`kind` is what the file should be, such as "a maze"."""
    with path.open("rb") as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise UserError(f"{path}: too large for {kind}, which is at most {most_bytes // 1024} KB")
    return _decoded(path, data)


def _decoded(path: Path, data: bytes) -> str:
    try:
        return re.sub(r"\r\n?", "\n", data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise UserError(f"{path}: not UTF-8 text; save it as UTF-8") from None
