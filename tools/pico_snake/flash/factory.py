"""One UF2 that holds MicroPython and the game, for Picos with nothing on them to keep."""

from collections.abc import Mapping

from pico_snake.boards import Board
from pico_snake.flash import filesystem, uf2
from pico_snake.flash.image_choice import has_no_pico
from pico_snake.flash.images import MODELS, Model
from pico_snake.flash.uf2 import PAGE, SECTOR, Uf2


def factory_file(
    board: Board, micropython: Mapping[Model, Uf2], files: Mapping[str, bytes]
) -> bytes:
    """`micropython` has one image for each kind of chip that the file is to serve."""
    if has_no_pico(board) and len(micropython) > 1:
        # Its namesake with an RP2350, such as the Thumby Color, is wired differently.
        micropython = {m: image for m, image in micropython.items() if m.family == uf2.RP2040}
    return uf2.joined([_with_files(image, model, files) for model, image in micropython.items()])


def _with_files(micropython: Uf2, model: Model, files: Mapping[str, bytes]) -> Uf2:
    storage = filesystem.pack(files, model.filesystem_size)
    pages = {
        model.filesystem_offset + start: bytes(storage[start : start + PAGE])
        for block in filesystem.blocks_in_use(storage)
        for start in range(block * SECTOR, (block + 1) * SECTOR, PAGE)
    }
    image = Uf2(micropython.family, micropython.pages | pages, micropython.preamble)
    # The chip's other image keeps its files elsewhere, and would mount what is left of them.
    return image.erasing(m.filesystem_offset for m in MODELS.values() if m.family == model.family)
