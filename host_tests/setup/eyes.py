"""What a person would say of a test card, from the pixels alone."""

import numpy as np
from PIL import Image, ImageDraw

from pico_snake.panels.picture import picture_of

COLOURS = {
    "black": (0, 0, 0),
    "white": (255, 255, 255),
    "red": (255, 0, 0),
    "green": (0, 255, 0),
    "blue": (0, 0, 255),
    "pale blue": (0, 255, 255),
    "yellow": (255, 255, 0),
    "dark": (24, 40, 24),  # of a Nokia
    "pale": (164, 198, 139),
    "bezel": (49, 52, 49),
}


def seen_on(panel, quarter_turns=0):
    """The name of each pixel's colour, or "other"."""
    pixels = np.rot90(np.asarray(picture_of(panel), int), quarter_turns)
    names = np.full(pixels.shape[:2], "other", "U9")
    for name, colour in COLOURS.items():
        names[np.abs(pixels - colour).max(2) < 6] = name
    return names


def _shapes(mask):
    """Each patch that is wholly on the glass, as its cropped mask and its middle."""
    image = Image.fromarray(mask.astype(np.uint8)).copy()
    while (left := np.argwhere(np.asarray(image) == 1)).size:
        ImageDraw.floodfill(image, tuple(left[0][::-1].tolist()), 2)
        patch = np.asarray(image) == 2
        image.paste(0, mask=Image.fromarray(patch))
        cells = np.argwhere(patch)
        first, last = cells.min(0), cells.max(0)
        if first.min() > 0 and (last < np.subtract(mask.shape, 1)).all():
            yield patch[first[0] : last[0] + 1, first[1] : last[1] + 1], (first + last) / 2


def arrows(names):
    """Their colour, the ground's, the way they point and the dot's corner; or None."""
    if min(names.shape) > 150:  # The middle is enough.
        y, x = np.subtract(names.shape, 150) // 2
        names = names[y : y + 150, x : x + 150]
    colours, counts = np.unique(names, return_counts=True)
    if len(colours) != 2 or "other" in colours:
        return None
    ink, ground = colours[counts.argsort()]
    shapes = list(_shapes(names == ink))
    if len(shapes) > 150:
        return None
    for box, middle in (each for each in shapes if _is_box(each[0])):
        inside = [
            (shape, at - middle)
            for shape, at in shapes
            if shape is not box and (np.abs(at - middle) < len(box) / 2).all()
        ]
        if len(inside) == 2:
            (_, (dot_y, dot_x)), (arrow, _) = sorted(inside, key=lambda each: each[0].size)
            ends = {"up": arrow[0], "down": arrow[-1], "left": arrow[:, 0], "right": arrow[:, -1]}
            if np.array_equal(arrow, arrow[::-1]):
                way = min(("left", "right"), key=lambda end: ends[end].sum())
            else:
                way = min(("up", "down"), key=lambda end: ends[end].sum())
            corner = f"{'top' if dot_y < 0 else 'bottom'} {'left' if dot_x < 0 else 'right'}"
            return str(ink), str(ground), way, corner
    return None


def _is_box(shape):
    return len(shape) == len(shape[0]) > 8 and shape[0].all() and not shape.all()


def edges_of(names, colours):
    """The sides along most of which these colours lie."""
    sides = {"top": names[0], "bottom": names[-1], "left": names[:, 0], "right": names[:, -1]}
    return [side for side, line in sides.items() if np.isin(line, colours).mean() > 0.97]


def has_outline(names):
    if "bezel" in names:
        return (names[len(names) // 2, [0, -1]] == "white").all()
    return len(edges_of(names, ["white", "dark"])) == 4


def fades(names):
    """The colours at the bright end, from the top."""
    column = names[:, len(names[0]) // 5]
    return list(
        dict.fromkeys(each for each in column.tolist() if each not in ("black", "white", "bezel"))
    )
