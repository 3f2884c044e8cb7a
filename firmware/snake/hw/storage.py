"""Files on the Pico's flash. A write stalls the whole chip for tens of milliseconds."""

import os
from errno import ENOENT

_DRAFT = ".tmp"


def _size(name: str) -> int:
    try:
        return os.stat(name)[6]
    except OSError as error:
        if error.errno != ENOENT:
            raise
        return -1


class Flash:
    def names(self) -> "list[str]":
        return os.listdir()

    def read(self, name: str, limit: int) -> "bytes | None":
        """The file, cut short if it is over the limit; None if there is none."""
        size = _size(name)
        if size < 0:
            return None
        with open(name, "rb") as file:
            return file.read(min(size, limit))

    def replace(self, name: str, data: bytes) -> None:
        """A rename is atomic on littlefs, so a power cut leaves the old file or the new one."""
        draft = name + _DRAFT
        try:
            with open(draft, "wb") as file:
                file.write(data)
            os.rename(draft, name)
        finally:
            self.remove(draft)

    def remove(self, name: str) -> None:
        if _size(name) >= 0:
            os.remove(name)

    def set_aside(self, name: str) -> None:
        # With a stale draft between the two names, littlefs may have to move the file to another
        # directory block. A power cut in such a move hides the next file until the next write.
        self.remove(name + _DRAFT)
        number = 1
        while _size(f"{name}.bad{number}") >= 0:
            number += 1
        os.rename(name, f"{name}.bad{number}")
