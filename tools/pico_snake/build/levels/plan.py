"""A picture laid on a whole grid, and where a snake can go on it.

A set of cells is one integer with a bit for each cell, numbered as the core's Field numbers them.
A flood then takes one step everywhere at once, which keeps a build quick on the largest grid.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby

from pico_snake.build.levels.picture import DOORS, GATE, GEM, KEYS, TUNNELS
from snake.core import field
from snake.core.field import Field

_EDGE = "~"
_LONGEST_RUN = 255
_TILES = {"#": field.WALL, GATE: field.GATE, GEM: field.GEM}
for _pieces, _first in ((KEYS, field.KEY), (DOORS, field.DOOR), (TUNNELS, field.TUNNEL)):
    _TILES |= {piece: _first + at for at, piece in enumerate(_pieces)}


def members(cells: int) -> Iterator[int]:
    while cells:
        yield (cell := cells.bit_length() - 1)
        cells ^= 1 << cell


def _in_two(sets: Iterable[int]) -> int:
    """The cells that are in at least two of the sets."""
    once = twice = 0
    for cells in sets:
        once, twice = once | cells, twice | once & cells
    return twice


def shifted(cells: int, offset: int) -> int:
    return cells << offset if offset > 0 else cells >> -offset


class Plan:
    def __init__(self, grid: list[str], wraps: bool = False) -> None:
        self.field = Field(len(grid[0]), len(grid))
        rim = _EDGE * (self.field.stride + 1)
        self._text = (rim + (2 * _EDGE).join(grid) + rim).encode()
        self.inside = self.cells_of(_EDGE) ^ (1 << len(self._text)) - 1

        # Moves that do not end next door: the way, the cells they start from, and how far they go.
        self._jumps: list[tuple[int, int, int]] = []
        for way, offset in enumerate(self.field.offsets):
            if wraps:
                brink = self.inside & ~shifted(self.inside, -offset)
                self._jumps.append((way, brink, self.field.wrapped(offset, way)))
            for tunnel in TUNNELS:
                ends = list(members(self.cells_of(tunnel)))
                for near, far in zip(ends, reversed(ends), strict=True):
                    mouth = near - offset
                    self._jumps.append((way, 1 << mouth, far + offset - mouth))

    def cells_of(self, tiles: str) -> int:
        digits = bytearray(b"0" * 256)
        for tile in tiles.encode():
            digits[tile] = ord("1")
        return int(self._text.translate(digits)[::-1], 2)

    def moved(self, cells: int, way: int) -> int:
        """Where one move leads from each of `cells`, solid or not."""
        ends = shifted(cells, self.field.offsets[way])
        for jump_way, starts, offset in self._jumps:
            if jump_way == way:
                ends |= shifted(cells & starts, offset)
        return ends

    def around(self, cells: int) -> int:
        """`moved`, every way at once."""
        stride = self.field.stride
        ends = cells << 1 | cells >> 1 | cells << stride | cells >> stride
        for _, starts, offset in self._jumps:
            if jumping := cells & starts:
                ends |= shifted(jumping, offset)
        return ends

    def rings(self, cells: int, floor: int) -> Iterator[int]:
        """`cells`, then the floor that is one move from them, then two, and so on."""
        floor &= ~cells
        while cells:
            yield cells
            cells = self.around(cells) & floor
            floor ^= cells

    def reach(self, cells: int, floor: int) -> int:
        return sum(self.rings(cells, floor))

    def without_dead_ends(self, floor: int) -> int:
        while (kept := floor & _in_two(self.moved(floor, way) for way in range(4))) != floor:
            floor = kept
        return floor

    def without_pockets(self, floor: int, least: int) -> int:
        """Less each room of under `least` cells that has one way in, a single cell wide."""
        # Only a cell whose neighbours form two groups or more can be that way in.
        beside = [self.moved(floor, way) & floor for way in range(4)]
        group_ends = (
            beside[way] & ~(self.moved(beside[way - 1], way) & self.moved(beside[way], way - 1 & 3))
            for way in range(4)
        )
        pockets = 0
        for cell in members(_in_two(group_ends)):
            rest = floor ^ 1 << cell
            for side in members(self.around(1 << cell) & rest):
                room = 0
                for ring in self.rings(1 << side, rest):
                    room |= ring
                    if room.bit_count() >= min(least, floor.bit_count() // 2):
                        break
                else:
                    pockets |= room
        return floor & ~pockets

    def runs(self, sites: dict[int, int], patrols: dict[int, int]) -> bytes:
        """As Level keeps them, given the sites for each set of keys and each patrol's way."""
        size = len(self._text)
        tiles = bytearray(self._text.translate(bytes(_TILES.get(chr(c), 0) for c in range(256))))
        for cell, way in patrols.items():
            tiles[cell] = field.PATROL + way
        bits = 0
        for keys, cells in sites.items():
            digits = f"{cells:0{size}b}".encode().translate(bytes.maketrans(b"01", b"\0\1"))
            bits |= int.from_bytes(digits, "big") << keys
        site_bytes = bits.to_bytes(size, "little")

        cols, pairs = self.field.cols, []
        for first in range(self.field.at(0, 0), size - self.field.stride, self.field.stride):
            pairs += zip(tiles[first : first + cols], site_bytes[first : first + cols], strict=True)
        runs = bytearray()
        for pair, run in groupby(pairs):
            for left in range(len(list(run)), 0, -_LONGEST_RUN):
                runs += bytes((min(left, _LONGEST_RUN), *pair))
        return bytes(runs)
