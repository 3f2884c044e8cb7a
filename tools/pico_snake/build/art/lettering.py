"""The fonts, the logo and the menus' icons, from the text pictures beside this file."""

from functools import cache
from pathlib import Path

import numpy as np

from pico_snake.build.art.pictures import CLEAR, Picture, pack, read_pictures
from snake.ui.draw import palette

_HERE = Path(__file__).parent
_FIRST_SIGN = 0x0E  # past those that count as white space
_CODES = 0x60  # up to the small letters


def _logo() -> Picture:
    """Gold that darkens towards the foot, with an outline and a shadow."""
    letters = np.pad(read_pictures(_HERE / "logo.txt")["LOGO"] != CLEAR, ((1, 2), (1, 1)))
    logo = np.full(letters.shape, CLEAR, np.int8)
    for down in (-1, 0, 1, 2):
        for right in (-1, 0, 1):
            logo[np.roll(letters, (down, right), (0, 1))] = palette.HOLE
    lower = np.arange(len(letters))[:, None] > len(letters) // 2
    logo[letters] = palette.GOLD
    logo[letters & lower] = palette.GOLD_DARK
    return logo


_LOGO = _logo()
LOGO_HEIGHT, LOGO_WIDTH = _LOGO.shape

# What text on screen can be made of.
CHARACTERS = " " + "".join(name for name in read_pictures(_HERE / "font5x7.txt") if len(name) == 1)


@cache
def lettering(glyph_width: int, glyph_height: int) -> dict[str, object]:
    """The names of firmware/snake/lettering.pyi."""
    font = read_pictures(_HERE / f"font{glyph_width}x{glyph_height}.txt")
    signs = {
        name: chr(code) for code, name in enumerate((n for n in font if len(n) > 1), _FIRST_SIGN)
    }
    glyphs = {signs.get(name, name): picture != CLEAR for name, picture in font.items()}
    blank = np.zeros((glyph_height, glyph_width), bool)
    dots = np.hstack([glyphs.get(chr(code), blank) for code in range(_CODES)])
    return {
        "font": np.packbits(dots, axis=0, bitorder="little").tobytes(),
        **{f"{name}_sign": character for name, character in signs.items()},
        "logo": pack(_LOGO),
    }


@cache
def icons() -> dict[str, object]:
    pictures = read_pictures(_HERE / "icons.txt")
    for name, icon in (("FINISH", "FLAG"), ("GEM", "GEM"), ("PAR", "CLOCK")):
        medal = pictures[f"{name}_MEDAL"] = pictures["NO_MEDAL"].copy()
        np.copyto(medal[5:14, 3:12], pictures[icon], where=pictures[icon] != CLEAR)
    del pictures["GEM"], pictures["CLOCK"]  # seen only on medals
    return {name: pack(picture) for name, picture in pictures.items()}
