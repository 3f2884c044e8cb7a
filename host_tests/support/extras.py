"""As many mazes, levels and bots as a user may add, with names as long as they can be."""

import re

from pico_snake.build.extras import Extras
from support.bot_files import EXAMPLE, written


def most_extras(folder):
    mazes = []
    for kind, example in (("maze", "yard.txt"), ("hall", "castle.txt")):
        text = re.sub("name:.*", "", (EXAMPLE.parent / example).read_text())
        for number in range(1, 9):
            mazes.append(folder / f"my_longest_{kind}{number}.txt")
            mazes[-1].write_text(text)
    bots = written(folder, **{f"greedy_{number}": EXAMPLE.read_text() for number in range(8)})
    return Extras(tuple(mazes), bots)
