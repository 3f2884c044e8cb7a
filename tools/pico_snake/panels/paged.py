"""Monochrome memory, in which a byte is a column of eight pixels and a row of bytes is a page."""

from .base import Panel, noise


class Paged(Panel):
    """Commands and their parameters all come with D/C low."""

    def __init__(self, glass: dict, strict: bool) -> None:
        super().__init__(glass, strict)
        self._columns, self._lines = glass["memory"]
        self._memory = noise(self._columns * self._lines // 8)
        self._xs = [self._place(column, 0)[0] for column in range(self._columns)]
        self._reset()

    def _store(self, column: int, page: int, byte: int) -> None:
        at = page * self._columns + column
        if self._memory[at] != byte:
            self._memory[at] = byte
            self._draw(column, page, byte)

    def _redraw(self, ys: list[int], all_set: bool, inverse: bool) -> None:
        """`ys` is where each line of memory is seen, or -1."""
        self._ys = ys
        self._forced = 0xFF if all_set else 0
        self._flipped = 0xFF if inverse and not all_set else 0
        self.pixels[:] = self.paper * (self.width * self.height)
        self.changes += 1
        for at, byte in enumerate(self._memory):
            self._draw(at % self._columns, at // self._columns, byte)

    def _draw(self, column: int, page: int, byte: int) -> None:
        x, pixels, width = self._xs[column], self.pixels, self.width
        if not 0 <= x < width:
            return
        byte = (byte | self._forced) ^ self._flipped
        for y in self._ys[page * 8 : page * 8 + 8]:
            if 0 <= y < self.height:
                at = (y * width + x) * 2
                pixels[at], pixels[at + 1] = self.ink if byte & 1 else self.paper
            byte >>= 1
