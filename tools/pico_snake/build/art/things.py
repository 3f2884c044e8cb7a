"""The pictures of things.txt and worlds.txt, fitted to any size of cell."""

from pathlib import Path

import numpy as np

from pico_snake.build.art.pictures import CLEAR, Picture, read_pictures

_HERE = Path(__file__).parent
_PICTURES = read_pictures(_HERE / "things.txt") | read_pictures(_HERE / "worlds.txt")


def _nearest(name: str, size: int) -> Picture:
    return next(_PICTURES[key] for at in range(size, 0, -1) if (key := f"{name}/{at}") in _PICTURES)


def centred(name: str, size: int) -> Picture:
    picture = _nearest(name, size)
    spare = size - len(picture)
    return np.pad(picture, (spare // 2, spare - spare // 2), constant_values=CLEAR)


def stretched(name: str, size: int) -> Picture:
    """For what must fill its cell, so as to join its neighbours."""
    picture = _nearest(name, size)
    lines = ((np.arange(size) + 0.5) * len(picture) / size).astype(int)
    return picture[np.ix_(lines, lines)]
