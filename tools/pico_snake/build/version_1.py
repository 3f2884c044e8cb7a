"""Recognising the files of version 1.0.0, which has no digests."""

import re
from pathlib import PurePosixPath

from pico_snake.build.record import MAIN

_MAIN = b"# Pico Snake\nfrom snake.app import main\n\nmain()\n"


def could_be_ours(path: str) -> bool:
    return path == MAIN or re.fullmatch(r"snake/\w+\.mpy", path) is not None


def is_ours(path: str, data: bytes) -> bool:
    """Its modules name their source with no folder, and have parameters renamed to numbers."""
    if path == MAIN:
        return data == _MAIN
    source_name = f"{PurePosixPath(path).stem}.py".encode()
    starts_right = re.match(rb"M\x06.{5,7}%s\0" % re.escape(source_name), data, re.DOTALL)
    return could_be_ours(path) and starts_right is not None and b"\x04_0\0" in data
