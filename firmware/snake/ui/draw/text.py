"""Text, in capitals."""

from snake.board import GLYPH_HEIGHT, GLYPH_WIDTH, SCALE
from snake.core.compat import micropython, ptr8
from snake.lettering import GLYPHS

ADVANCE = (GLYPH_WIDTH + 1) * SCALE
TEXT_HEIGHT = GLYPH_HEIGHT * SCALE


def text_width(text: str, scale: int = SCALE) -> int:
    return (len(text) * (GLYPH_WIDTH + 1) - 1) * scale


@micropython.viper
def draw_text(surface, text, x: int, y, slot, scale: int):  # noqa: ANN001, ANN201
    """`text` is bytes. A character that the font lacks is left blank."""
    codes = ptr8(text)
    sprite = surface.sprite
    known = int(len(GLYPHS))  # noqa: RUF046 - viper wants a machine word
    for at in range(int(len(text))):  # noqa: RUF046
        if codes[at] < known:
            sprite(GLYPHS[codes[at]], x, y, slot, scale, 0)
        x += (int(GLYPH_WIDTH) + 1) * scale
