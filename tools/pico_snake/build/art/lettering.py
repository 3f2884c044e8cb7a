"""The fonts and the logo, read from the text pictures beside this file.

Five characters are icons: @ is food, $ a crown, & a star, ^ and a backslash point up and down.
"""

from pathlib import Path

import numpy as np

from pico_snake.build.art.blocks import CLEAR, Picture

_HERE = Path(__file__).parent
CHARACTERS = "".join(map(chr, range(32, 96)))


def _picture(rows: list[str]) -> Picture:
    return np.array([[0 if pixel == "#" else CLEAR for pixel in row] for row in rows], np.int8)


def glyphs(width: int, height: int) -> list[Picture]:
    """One for each of CHARACTERS; those that the font lacks look like a question mark."""
    font = {" ": np.full((height, width), CLEAR, np.int8)}
    for paragraph in (_HERE / f"font{width}x{height}.txt").read_text().split("\n\n"):
        names, *rows = (line.split() for line in paragraph.splitlines())
        for name, *glyph in zip(names, *rows, strict=True):
            font[name] = _picture(glyph)
    return [font.get(character, font["?"]) for character in CHARACTERS]


_LOGO = _picture((_HERE / "logo.txt").read_text().split())
LOGO_HEIGHT, LOGO_WIDTH = _LOGO.shape
LOGO_UPPER = LOGO_HEIGHT // 2  # rows in the upper half
LOGO_SLICE = 15


def logo_pieces() -> list[Picture]:
    """The logo's upper half and then its lower, in slices narrow enough to pack."""
    halves, slices = (_LOGO[:LOGO_UPPER], _LOGO[LOGO_UPPER:]), range(0, LOGO_WIDTH, LOGO_SLICE)
    return [half[:, x : x + LOGO_SLICE] for half in halves for x in slices]
