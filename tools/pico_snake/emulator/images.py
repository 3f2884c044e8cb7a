"""The official MicroPython images that the tests and the benchmark run, by name."""

import os
from pathlib import Path

from pico_snake.flash import uf2
from pico_snake.flash.images import PICO, Image, named_file

# Of several, the first that is in the cache serves; with none there, the first is downloaded.
IMAGES = {
    "oldest": [
        Image(
            "RPI_PICO-20250415-v1.25.0.uf2",
            "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864",
        )
    ],
    "newest": [
        PICO.image,
        # The XIAO RP2040 has the Pico's chip and filesystem layout.
        Image(
            "SEEED_XIAO_RP2040-20260406-v1.28.0.uf2",
            "27b41295467267c923ff5014ed622962d693f415e8a1089dc87f5c6731c9e3ec",
        ),
    ],
    "pico-w": [
        Image(
            "RPI_PICO_W-20250911-v1.26.1.uf2",
            "710eac1ba5dc10e2cbdf9e070d5b7c662962a57b0ebc4bb0202c87b40413ed85",
        )
    ],
    "pico2": [
        Image(
            "RPI_PICO2-20241129-v1.24.1.uf2",
            "74c701cf706f5690e9d0ea94c49e124207f7a96faab39d72527bfc4625914f8f",
        )
    ],
}

# MicroPython 1.29 runs its interpreter from RAM, which takes this many bytes from the heap.
HEAP_LOST_IN_1_29 = 13_668
_HEAP_START_AT = 0x35290  # where the "pico-w" image keeps the address of its heap


def _with_less_heap(pico_w: Path) -> Path:
    image = uf2.read(pico_w)
    page_at, at = _HEAP_START_AT // uf2.PAGE * uf2.PAGE, _HEAP_START_AT % uf2.PAGE
    page = bytearray(image.pages[page_at])
    start = int.from_bytes(page[at : at + 4], "little") + HEAP_LOST_IN_1_29
    page[at : at + 4] = start.to_bytes(4, "little")
    image.pages[page_at] = bytes(page)
    path = pico_w.with_stem(pico_w.stem + "-heap-of-1.29")
    draft = path.with_suffix(f".{os.getpid()}")  # tests run side by side
    draft.write_bytes(image.encode())
    return draft.replace(path)


def find_image(name: str) -> Path:
    """The file for a key of IMAGES, or for "smallest": the Pico W's, with the heap of 1.29.

    One that PICO_SNAKE_IMAGE names is taken as the newest.
    """
    if name == "smallest":
        return _with_less_heap(find_image("pico-w"))
    if name == "newest" and (file := named_file(None)):
        return file
    choices = IMAGES[name]
    return next((image.path for image in choices if image.is_cached()), None) or choices[0].fetch()
