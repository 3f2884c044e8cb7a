"""Food, bonus, portal, wall and sparks for any cell size. Each kind has its own outline."""

import numpy as np

from pico_snake.build.art.blocks import CLEAR, Picture

# In the order of a theme's item colours.
FRUIT, LEAF, GOLD, PORTAL, STONE, STONE_TOP, SHINE, HOLE = range(8)
GROWTH = (0.45, 0.75, 1.0)  # an item pops up through these sizes, and shrinks when eaten
SPARK_FRAMES = 4

_TINY = {
    "food": (".##.", "####", "####", ".##."),
    "bonus": ("#..#", ".##.", ".##.", "#..#"),
    "portal": (".##.", "#..#", "#..#", ".##."),
}


class ItemArt:
    def __init__(self, size: int) -> None:
        self.size = size
        # From -1 at one edge of the cell to 1 at the other.
        self._y, self._x = (np.mgrid[:size, :size] - (size - 1) / 2) / (size / 2)

    def _blank(self) -> Picture:
        return np.full((self.size, self.size), CLEAR, np.int8)

    def _tiny(self, name: str, colour: int, growth: float = 1) -> Picture:
        picture = self._blank()
        drawn = np.array([[pixel == "#" for pixel in row] for row in _TINY[name]])
        if growth < GROWTH[1]:
            picture[1:3, 1:3] = colour
        else:
            picture[:4, :4][drawn] = colour
        return picture

    def food(self, growth: float) -> Picture:
        if self.size == 4:
            return self._tiny("food", FRUIT, growth)
        picture = self._blank()
        x, y = self._x / growth, self._y / growth
        if self.size < 7:
            picture[np.hypot(x, y) <= 0.96] = FRUIT
            return picture
        picture[np.hypot(x, y - 0.15) <= (0.84 if self.size > 7 else 0.92)] = FRUIT
        if growth == 1:
            middle, stalk = self.size // 2, self.size // 5
            picture[1 : stalk + 1, middle] = LEAF
            picture[: max(1, stalk), middle + 1 : middle + 1 + stalk + (self.size >= 11)] = LEAF
            if self.size >= 9:
                picture[middle - 1 : middle + 1, stalk + 1 : 2 * stalk + 1] = SHINE
        return picture

    def bonus(self, growth: float) -> Picture:
        if self.size == 4:
            return self._tiny("bonus", GOLD, growth)
        picture = self._blank()
        x, y = np.abs(self._x / growth), np.abs(self._y / growth)
        picture[x**0.7 + y**0.7 <= (1.12 if self.size % 2 else 1.3) - 1 / self.size] = GOLD
        return picture

    def portal(self, growth: float) -> Picture:
        if self.size == 4:
            return self._tiny("portal", PORTAL, growth)
        picture = self._blank()
        distance = np.hypot(self._x, self._y) / growth
        picture[distance <= 0.96] = PORTAL
        picture[distance < 0.6] = HOLE
        return picture

    def wall(self) -> Picture:
        """Two blocks at most: a maze's first draw has a hundred walls."""
        picture = self._blank()
        picture[:] = STONE
        inset = 1 if self.size < 9 else 2
        picture[1:-inset, 1:-inset] = STONE_TOP
        return picture

    def sparks(self, frame: int) -> Picture:
        """Crumbs that fly to the corners of the cell."""
        picture = self._blank()
        crumb = max(1, self.size // 6)
        inset = (SPARK_FRAMES - 1 - frame) * self.size // 11
        for top in (inset, self.size - inset - crumb):
            for left in (inset, self.size - inset - crumb):
                picture[top : top + crumb, left : left + crumb] = GOLD
        return picture
