"""Reads the text on a panel from its pixels, by looking for the font's glyphs."""

import functools
from itertools import groupby
from typing import NamedTuple

import numpy as np

from pico_snake import paths
from pico_snake.boards.layout import layout_for
from pico_snake.build.art.pictures import CLEAR, read_pictures
from pico_snake.panels import Panel


class Letter(NamedTuple):
    y: int
    x: int
    scale: int
    text: str  # a sign reads as its name in brackets, like [crown]
    ink: int
    paper: int


def drawn_on(panel):
    """The game's screen as rows of RGB565, whatever the shape and tint of the glass."""
    seen = np.frombuffer(panel.pixels, ">u2").reshape(panel.height, panel.width)
    seen = seen[panel.inset : panel.height - panel.inset, panel.inset : panel.width - panel.inset]
    is_tinted = panel.paper != Panel.paper
    return np.where(seen == int.from_bytes(panel.ink), 0xFFFF, 0) if is_tinted else seen.copy()


@functools.cache
def _glyphs(width, height):
    """By their pixels as bits, with a blank margin all round."""
    font = read_pictures(paths.PACKAGE / "build" / "art" / f"font{width}x{height}.txt")
    glyphs = {}
    for name, picture in font.items():
        bits = np.pad(picture != CLEAR, 1).flatten()
        code = sum(1 << at for at in np.flatnonzero(bits).tolist())
        glyphs.setdefault(code, name if len(name) == 1 else f"[{name}]")
    return glyphs


def _letters(pixels, width, height, scale):
    pixels = np.pad(pixels, scale, constant_values=pixels[0, 0])
    rows, columns = pixels.shape[0] - (height + 1) * scale, pixels.shape[1] - (width + 1) * scale
    paper = pixels[:rows, :columns]
    codes = np.zeros((rows, columns), np.uint64)
    for bit, (y, x) in enumerate(np.ndindex(height + 2, width + 2)):
        inked = pixels[y * scale :, x * scale :][:rows, :columns] != paper
        codes |= inked.astype(np.uint64) << np.uint64(bit)
    glyphs, seen = _glyphs(width, height), set()
    for y, x in np.argwhere(np.isin(codes, np.array(list(glyphs), np.uint64))).tolist():
        # A large glyph is found again at each pixel of its own top left dot.
        if (y, x) not in seen:
            seen.update((y + down, x + right) for down, right in np.ndindex(scale, scale))
            box = pixels[y + scale :, x + scale :][: height * scale, : width * scale]
            inks = np.unique(box[box != paper[y, x]])
            if len(inks) == 1 and np.array_equal(
                box, box[::scale, ::scale].repeat(scale, 0).repeat(scale, 1)
            ):
                yield Letter(y, x, scale, glyphs[int(codes[y, x])], int(inks[0]), int(paper[y, x]))


def letters_on(handheld):
    layout, pixels = layout_for(handheld.board), drawn_on(handheld.panel)
    found = [
        letter
        for scale in {1, layout.scale, 2 * layout.scale}
        for letter in _letters(pixels, layout.glyph_width, layout.glyph_height, scale)
    ]
    return sorted(found), layout.glyph_width + 1


def lines_on(handheld, paper=None):
    """From the top, each gap as one space. With `paper`, only what is written on that colour."""
    letters, advance = letters_on(handheld)
    lines = []
    for _, group in groupby(
        (each for each in letters if paper in (None, each.paper)), lambda each: each.y
    ):
        text, end = "", 0
        for letter in group:
            text += (" " if letter.x > end else "") + letter.text
            end = letter.x + advance * letter.scale
        if any(character.isalnum() for character in text):
            lines.append(text.strip())
    return lines
