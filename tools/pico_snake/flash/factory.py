"""One UF2 that holds MicroPython and the game, for Picos with nothing on them to keep."""

from collections.abc import Mapping

from pico_snake.flash import filesystem
from pico_snake.flash.images import Model
from pico_snake.flash.uf2 import PAGE, SECTOR, Uf2


def factory_image(micropython: Uf2, model: Model, files: Mapping[str, bytes]) -> Uf2:
    storage = filesystem.pack(files, model.filesystem_size)
    pages = {
        model.filesystem_offset + start: bytes(storage[start : start + PAGE])
        for block in filesystem.blocks_in_use(storage)
        for start in range(block * SECTOR, (block + 1) * SECTOR, PAGE)
    }
    return Uf2(micropython.family, micropython.pages | pages, micropython.preamble)
