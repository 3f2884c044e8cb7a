"""Text, in capitals."""

from snake.board import GLYPH_HEIGHT, GLYPH_WIDTH, MARGIN, SCALE, WIDTH
from snake.core.compat import micropython, ptr8, ptr16
from snake.lettering import FONT

ADVANCE = (GLYPH_WIDTH + 1) * SCALE
TEXT_HEIGHT = GLYPH_HEIGHT * SCALE
_LETTERS_A_LINE = (WIDTH - MARGIN + SCALE) // ADVANCE


def text_width(text: str, scale: int = SCALE) -> int:
    return (len(text) * (GLYPH_WIDTH + 1) - 1) * scale


def wrap(text: str) -> "list[str]":
    """In lines that fit the screen, broken at spaces where there are any."""
    lines = []
    while len(text) > _LETTERS_A_LINE:
        cut = text.rfind(" ", 0, _LETTERS_A_LINE + 1)
        cut = cut if cut > 0 else _LETTERS_A_LINE
        lines.append(text[:cut])
        text = text[cut:].strip()
    return lines + [text]


@micropython.viper
def draw_text(surface, text, x: int, y: int, slot: int, scale: int):  # noqa: ANN001, ANN201
    """`text` is bytes. It is clipped to the surface, and what the font lacks is left blank."""
    font = ptr8(FONT)
    pixels = ptr16(surface.pixels)
    ink = ptr16(surface.palette)[slot]
    stride = int(surface.width)
    size = stride * int(surface.height)
    width = int(GLYPH_WIDTH)
    for letter in range(int(len(text))):  # noqa: RUF046 - viper wants a machine word
        code = ptr8(text)[letter]
        code -= 0x20 if 0x60 < code < 0x7B else 0  # str.upper would search every interned name
        for column in range(code * width, (code + 1) * width):
            dots = font[column] if code < 0x60 and x >= 0 and x + scale <= stride else 0
            at = y * stride + x
            while dots:
                below = at + stride * scale
                while dots & 1 and at < below and at < size:
                    pixel = at
                    while at >= 0 and pixel < at + scale:
                        pixels[pixel] = ink
                        pixel += 1
                    at += stride
                at = below
                dots >>= 1
            x += scale
        x += scale
