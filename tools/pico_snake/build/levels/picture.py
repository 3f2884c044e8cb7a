"""Read and check a maze drawn as text: # is a wall, . or a space is floor, > is the start."""

from pathlib import Path

from pico_snake.errors import UserError
from snake.core.snake import START_LENGTH

MAX_BYTES = 16384
_RUN_UP = 2  # free cells in front of the head
_TILES = "#. >"

Point = tuple[int, int]


def reachable(start: Point, floor: set[Point]) -> set[Point]:
    seen, frontier = {start}, [start]
    while frontier:
        x, y = frontier.pop()
        beside = ({(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & floor) - seen
        seen |= beside
        frontier += beside
    return seen


def _lines(path: Path) -> list[str]:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise UserError(f"{path}: too large for a maze, which is at most {MAX_BYTES} bytes")
    try:
        return [line.rstrip() for line in data.decode("utf-8-sig").splitlines()]
    except UnicodeDecodeError:
        raise UserError(f"{path}: not UTF-8 text; save it again as UTF-8") from None


def read_picture(path: Path, cols: int, rows: int) -> tuple[Point, set[Point]]:
    """The start and the walls, with the picture centred on the grid."""
    numbered = [(number, line) for number, line in enumerate(_lines(path), 1) if line]
    if not numbered:
        raise UserError(f"{path}: line 1, column 1: empty; draw walls with # and floor with .")

    def refuse(x: int, y: int, reason: str) -> UserError:
        line = numbered[min(max(y, 0), len(numbered) - 1)][0]
        return UserError(f"{path}: line {line}, column {max(x, 0) + 1}: {reason}")

    tiles = {(x, y): tile for y, (_, line) in enumerate(numbered) for x, tile in enumerate(line)}
    for (x, y), tile in tiles.items():
        if tile not in _TILES:
            raise refuse(
                x, y, f"{tile!r} means nothing here; use # for wall, . for floor, > to start"
            )
        if x >= cols or y >= rows:
            raise refuse(x, y, f"does not fit this grid, which is {cols} wide and {rows} high")

    width, height = max(len(line) for _, line in numbered), len(numbered)
    left, top = (cols - width) // 2, (rows - height) // 2
    grid = {(x - left, y - top) for x in range(cols) for y in range(rows)}
    floor = {point for point in grid if tiles.get(point) != "#"}

    starts = [point for point, tile in tiles.items() if tile == ">"]
    if len(starts) > 1:
        raise refuse(*starts[1], "a second start; keep one >")
    x, y = starts[0] if starts else (cols // 2 - left, rows // 2 - top)
    for along in range(1 - START_LENGTH, _RUN_UP + 1):
        if (x + along, y) not in floor:
            raise refuse(x + along, y, "no room to start; clear this, or mark a start as ..>..")

    open_floor = reachable((x, y), floor)
    # A closed outer wall leaves the rest of the grid unused, which is no mistake.
    outside = {(a, b) for a, b in floor - open_floor if not (0 <= a < width and 0 <= b < height)}
    unused = set[Point]()
    for point in outside:
        if point not in unused:
            unused |= reachable(point, floor)
    if sealed := floor - open_floor - unused:
        raise refuse(
            *min(sealed, key=lambda p: p[::-1]), "sealed off; open a gap or fill it with #"
        )
    return (x + left, y + top), {(a + left, b + top) for a, b in grid - open_floor}
