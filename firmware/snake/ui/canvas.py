"""The palette, and the two tiny framebuffers through which a game in play is drawn."""

from array import array

from framebuf import RGB565, FrameBuffer

from snake.art import BLOCKS, GLYPHS, INDEX
from snake.board import CELL, GLYPH_HEIGHT, GLYPH_WIDTH, SCALE
from snake.core.compat import TYPE_CHECKING, const
from snake.ui.slots import PAPER

if TYPE_CHECKING:
    from snake.ui.ports import Display

SPACE = const(32)
ADVANCE = (GLYPH_WIDTH + 1) * SCALE
TEXT_HEIGHT = GLYPH_HEIGHT * SCALE


class Canvas:
    def __init__(self, display: "Display") -> None:
        self.display = display
        self.palette = array("H")
        # They are never in use together, so they share their memory.
        pixels = memoryview(array("H", bytes(2 * max(CELL * CELL, ADVANCE * TEXT_HEIGHT))))
        self.tile = pixels[: CELL * CELL]
        self.fill_tile = FrameBuffer(pixels, CELL, CELL, RGB565).fill_rect
        self._glyph = pixels[: ADVANCE * TEXT_HEIGHT]
        self._fill_glyph = FrameBuffer(pixels, ADVANCE, TEXT_HEIGHT, RGB565).fill_rect

    def letter(self, code: int, x: int, y: int, slot: int) -> None:
        """Send one letter by itself. Whole lines go through a Strip."""
        fill = self._fill_glyph
        fill(0, 0, ADVANCE, TEXT_HEIGHT, self.palette[PAPER])
        entry = 2 * (GLYPHS + code - SPACE)
        start = INDEX[entry] | INDEX[entry + 1] << 8
        for at in range(start, start + 3 * BLOCKS[start], 3):
            corner, size = BLOCKS[at + 1], BLOCKS[at + 2] + 0x11
            fill(
                (corner >> 4) * SCALE,
                (corner & 15) * SCALE,
                (size >> 4) * SCALE,
                (size & 15) * SCALE,
                self.palette[slot],
            )
        self.display.send(x, y, ADVANCE, TEXT_HEIGHT, self._glyph)
