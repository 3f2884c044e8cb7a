"""UF2 files, which a Pico's boot ROM writes to flash (https://github.com/microsoft/uf2)."""

import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from pico_snake.errors import UserError

FLASH_ADDRESS = 0x10000000
PAGE = 256
SECTOR = 4096
MAX_FLASH = 16 * 2**20
MAX_FILE_SIZE = 8 * 2**20  # Holds all 4 MB of a Pico 2's flash.

RP2040 = 0xE48BFF56
RP2350_ARM = 0xE48BFF59
_ABSOLUTE = 0xE48BFF57

_BLOCK = struct.Struct("<8sIIIIII476s4s")
_ADDRESS_FIELD = 12
_MAGIC_START = b"UF2\nWQ]\x9e"
_MAGIC_END = b"0o\xb1\n"
_HAS_FAMILY = 0x2000


@dataclass(frozen=True)
class Uf2:
    """`pages` maps flash offsets to 256 bytes each.

    `preamble` is the block that starts an RP2350 file to work round erratum RP2350-E10. It stays
    first and outside the numbering.
    """

    family: int
    pages: dict[int, bytes]
    preamble: bytes = b""

    def flash(self, size: int) -> bytearray:
        """What a blank flash chip of `size` bytes holds once this file is written to it."""
        flash = bytearray(b"\xff" * size)
        for offset, page in self.pages.items():
            flash[offset : offset + PAGE] = page
        return flash

    def erasing(self, filesystems: Iterable[int]) -> Self:
        """With blanks for the two blocks that start each, so that none is ever found again."""
        blocks = [start + offset for start in filesystems for offset in (0, SECTOR)]
        return replace(self, pages=dict.fromkeys(blocks, b"\xff" * PAGE) | self.pages)

    def encode(self) -> bytes:
        # RP2040-E14: the ROM decides when to erase by block number, so sectors must be whole.
        sectors = sorted({offset - offset % SECTOR for offset in self.pages})
        offsets = [sector + start for sector in sectors for start in range(0, SECTOR, PAGE)]
        # The ROM erases the sector that the preamble names. As published that is the last one of
        # the flash, among a Pico 2's files, so name one that this image writes anyway.
        preamble = bytearray(self.preamble)
        if preamble:
            struct.pack_into("<I", preamble, _ADDRESS_FIELD, FLASH_ADDRESS + offsets[-1])
        return bytes(preamble) + b"".join(
            _BLOCK.pack(
                _MAGIC_START,
                _HAS_FAMILY,
                FLASH_ADDRESS + offset,
                PAGE,
                number,
                len(offsets),
                self.family,
                self.pages.get(offset, b"\xff" * PAGE),
                _MAGIC_END,
            )
            for number, offset in enumerate(offsets)
        )


def joined(images: Sequence[Uf2]) -> bytes:
    """One file for several kinds of chip. Each boot ROM ignores the blocks of the others.

    A chip restarts once it has all its blocks, which in mid-copy would be reported as a failure.
    So the RP2040, which goes first as in Raspberry Pi's own such files, gets its last at the end.
    """
    first, *others = (image.encode() for image in sorted(images, key=lambda image: image.family))
    return b"".join([first[: -_BLOCK.size], *others, first[-_BLOCK.size :]])


def read(path: Path) -> Uf2:
    with path.open("rb") as file:
        data = file.read(MAX_FILE_SIZE + 1)
    try:
        return decode(data)
    except ValueError as error:
        raise UserError(
            f"{path} is not a UF2 for a Pico: {error}; download it again from micropython.org"
        ) from None


def decode(data: bytes) -> Uf2:
    """Raises ValueError, saying what is wrong, unless `data` is one whole RP2 image."""
    if len(data) > MAX_FILE_SIZE:
        raise ValueError(f"it is larger than {MAX_FILE_SIZE // 2**20} MB")
    if not data.startswith(_MAGIC_START):
        raise ValueError("it does not start like one")
    if len(data) % _BLOCK.size:
        raise ValueError("it is cut short")
    blocks = list(_BLOCK.iter_unpack(data))
    preamble = b""
    if _family(blocks[0]) == _ABSOLUTE and len(blocks) > 1:
        preamble = data[: _BLOCK.size]
        del blocks[0]
    family = _family(blocks[0])
    if family not in (RP2040, RP2350_ARM):
        raise ValueError("it is for neither the RP2040 nor the RP2350's Arm cores")
    pages: dict[int, bytes] = {}
    for index, block in enumerate(blocks):
        start, flags, address, size, number, total, block_family, payload, end = block
        offset = address - FLASH_ADDRESS
        expected = (_MAGIC_START, _HAS_FAMILY, PAGE, index, family, _MAGIC_END)
        if (start, flags, size, number, block_family, end) != expected:
            raise ValueError(f"block {index} is damaged")
        if total != len(blocks):
            raise ValueError(f"it has {len(blocks)} blocks and should have {total}")
        if not 0 <= offset < MAX_FLASH or offset % PAGE or offset in pages:
            raise ValueError(f"block {index} has a bad address")
        pages[offset] = payload[:PAGE]
    return Uf2(family, pages, preamble)


def _family(block: tuple[int, ...]) -> int:
    return block[6]
