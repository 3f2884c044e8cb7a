"""A framebuffer as wide as the screen and a few lines high, for drawing whole screens.

Text is drawn at its natural height and made taller by sending each line again.
"""

from array import array

from framebuf import RGB565, FrameBuffer

from snake.art import BLOCKS, GLYPHS, INDEX
from snake.board import (
    BORDER,
    CELL,
    COLS,
    FIELD_LEFT,
    GLYPH_HEIGHT,
    GLYPH_WIDTH,
    MARGIN,
    SCALE,
    WIDTH,
)
from snake.core.compat import TYPE_CHECKING, const, ptr8, ptr16, viper
from snake.ui.canvas import ADVANCE, SPACE, TEXT_HEIGHT, Canvas
from snake.ui.slots import FRAME, PAPER

if TYPE_CHECKING:
    from snake.ui.blocks import Fill

FIELD_WIDTH = COLS * CELL
_LINES = const(8)  # text leaves the last one blank, for padding
_HEIGHT = CELL if CELL > _LINES else _LINES


@viper
def draw_text(
    fill: "Fill", text: "bytes | bytearray", length: int, x: int, stretch: int, ink: int
) -> None:
    """Glyphs `stretch` times as wide. After the font comes the logo."""
    codes = ptr8(text)
    blocks = ptr8(BLOCKS)
    index = ptr8(INDEX)
    for letter in range(length):
        entry = 2 * (GLYPHS + codes[letter] - SPACE)
        at = index[entry] | index[entry + 1] << 8
        end = at + 3 * blocks[at]
        while at < end:
            corner = blocks[at + 1]
            size = blocks[at + 2]
            fill(
                x + (corner >> 4) * stretch,
                corner & 15,
                ((size >> 4) + 1) * stretch,
                (size & 15) + 1,
                ink,
            )
            at += 3
        x += (GLYPH_WIDTH + 1) * stretch


class Strip:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.display = canvas.display
        self.y = 0
        pixels = memoryview(array("H", bytes(2 * WIDTH * _HEIGHT)))
        self.fill = FrameBuffer(pixels, WIDTH, _HEIGHT, RGB565).fill_rect
        self.lines = [pixels[WIDTH * y : WIDTH * (y + 1)] for y in range(_LINES)]
        self.row_of_cells = pixels[: WIDTH * CELL]
        self._all_lines = pixels[: WIDTH * _LINES]

    # In bytecode, the viper methods would each borrow a frame from the heap: 100 us a call.

    @viper
    def box(self, x: int, width: int, slot: int) -> None:
        self.fill(x, 0, width, _HEIGHT, ptr16(self.canvas.palette)[slot])

    @viper
    def text(self, text: "bytes | bytearray", x: int, slot: int) -> None:
        draw_text(self.fill, text, len(text), x, SCALE, ptr16(self.canvas.palette)[slot])

    def clear(self, slot: int) -> None:
        self.fill(0, 0, WIDTH, _LINES, self.canvas.palette[slot])

    @viper
    def sides(self, slot: int) -> None:
        fill = self.fill
        ink = ptr16(self.canvas.palette)[slot]
        fill(FIELD_LEFT - BORDER, 0, BORDER, _HEIGHT, ink)
        fill(FIELD_LEFT + FIELD_WIDTH, 0, BORDER, _HEIGHT, ink)

    @viper
    def frame(self, inside: int) -> None:
        """Clear to a slice through the field and a frame."""
        self.box(0, FIELD_LEFT, PAPER)
        self.box(FIELD_LEFT + FIELD_WIDTH, WIDTH, PAPER)
        self.sides(FRAME)
        self.box(FIELD_LEFT, FIELD_WIDTH, inside)

    def centre(self, text: bytes, slot: int) -> None:
        self.text(text, (WIDTH + SCALE - len(text) * ADVANCE) // 2, slot)

    def right(self, text: bytes, slot: int) -> None:
        self.text(text, WIDTH + SCALE - MARGIN - len(text) * ADVANCE, slot)

    @viper
    def send_text(self, y: int, height: int) -> None:
        """Send the strip with its text in the middle of `height` pixels."""
        lines = self.lines
        spare = height - TEXT_HEIGHT
        self.y = y
        self.repeat(lines[-1], spare // 2)
        for line in range(GLYPH_HEIGHT):
            self.repeat(lines[line], SCALE)
        self.repeat(lines[-1], spare - spare // 2)

    def send_plain(self, y: int, height: int) -> None:
        """Send a strip that has no text on it, as often as it takes to cover `height`."""
        if height > 0:
            self.y = y
            self.repeat(self._all_lines, height // _LINES)
            self.repeat(self.lines[0], height % _LINES)

    def repeat(self, pixels: memoryview, times: int) -> None:
        rows = len(pixels) // WIDTH
        for _ in range(times):
            self.display.send(0, self.y, WIDTH, rows, pixels)
            self.y += rows

    def band(self, y: int, height: int, slot: int) -> None:
        self.clear(slot)
        self.send_plain(y, height)
