"""The test cards. Each covers the controller's whole memory, wherever the glass lies in it."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pico_snake.setup import geometry
from pico_snake.setup.draft import Draft

_BOX = """
###############
#.............#
#.###.........#
#.###..#......#
#.###.###.....#
#....#####....#
#...#######...#
#..#########..#
#.....###.....#
#.....###.....#
#.....###.....#
#.....###.....#
#.....###.....#
#.............#
###############
"""
_GAP = 2
_LARGEST_SCALE = 4
_RAMPS = ((1, 0, 0), (0, 1, 0), (0, 0, 1))


def arrows(draft: Draft) -> Image.Image:
    """Red boxes, each with an arrow up and a dot at the top left.

    They repeat, so a whole one shows whatever the offsets, the mirrors or the size.
    """
    display = draft.display
    box = np.pad([[dot == "#" for dot in row] for row in _BOX.split()], _GAP // 2)
    scale = max(1, min(_LARGEST_SCALE, min(display.width, display.height) // (2 * len(box) - _GAP)))
    box = box.repeat(scale, 0).repeat(scale, 1)
    x, y = geometry.likely_offsets(draft, geometry.possible_offsets(draft))
    across, down = geometry.memory(draft)
    columns = np.arange(across) - x - (display.width - len(box)) // 2
    rows = np.arange(down) - y - (display.height - len(box)) // 2
    lit = box[np.ix_(rows % len(box), columns % len(box))]
    return Image.fromarray((lit[..., None] * (255, 0, 0)).astype(np.uint8))


def edges(draft: Draft) -> Image.Image:
    """Black where the glass is thought to be, and white all around."""
    card = Image.new("RGB", geometry.memory(draft), "white")
    picture = Image.new("RGB", (draft.display.width, draft.display.height))
    _write(picture, "EDGES", picture.height // 2)
    card.paste(picture, (draft.display.x_offset, draft.display.y_offset))
    return card


def finished(draft: Draft) -> Image.Image:
    """A word, an outline on the outermost pixels, and on colour glass three even fades."""
    display = draft.display
    width, height = display.width, display.height
    picture = Image.new("RGB", (width, height))
    pen = ImageDraw.Draw(picture)
    _write(picture, "SNAKE", height // 2 if display.monochrome else height // 3)
    left, right, bar = width // 5, width - width // 5, height // 10
    for number, ramp in enumerate(() if display.monochrome else _RAMPS):
        top = height // 2 + number * bar
        for x in range(left, right):
            level = 255 * (right - x) // (right - left)
            pen.line((x, top, x, top + bar - 2), tuple(level * part for part in ramp))
    if display.round:
        pen.ellipse((0, 0, width - 1, height - 1), outline="white", width=3)
    else:
        pen.rectangle((0, 0, width - 1, height - 1), outline="white")
    card = Image.new("RGB", geometry.memory(draft))
    card.paste(picture, (display.x_offset, display.y_offset))
    return card


def _write(picture: Image.Image, word: str, middle: int) -> None:
    pen = ImageDraw.Draw(picture)
    pen.fontmode = "1"  # A monochrome driver lights a grey pixel fully.
    font = ImageFont.load_default(min(picture.width // 5, picture.height // 3))
    pen.text((picture.width // 2, middle), word, "white", font, anchor="mm")
