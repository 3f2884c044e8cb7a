"""Our own mazes, drawn in proportion so that each suits every grid and has no dead end."""

from collections.abc import Callable

from pico_snake.build.levels.picture import Point


def _box(left: int, top: int, width: int, height: int) -> set[Point]:
    return {(x, y) for x in range(left, left + width) for y in range(top, top + height)}


def _mirrored(quarter: set[Point], cols: int, rows: int) -> set[Point]:
    return {(x, y) for a, b in quarter for x in (a, cols - 1 - a) for y in (b, rows - 1 - b)}


def _spun(half: set[Point], cols: int, rows: int) -> set[Point]:
    return half | {(cols - 1 - x, rows - 1 - y) for x, y in half}


def _pillars(cols: int, rows: int) -> set[Point]:
    side = 2 if min(cols, rows) >= 12 else 1
    left, top = max(2, cols // 5), max(2, rows // 5)
    middle = _box((cols - 1) // 2, top, 1, side) if cols >= 16 else set()
    return _mirrored(_box(left, top, side, side) | middle, cols, rows)


def _lanes(cols: int, rows: int) -> set[Point]:
    left = max(2, cols // 5)
    return _mirrored(_box(left, rows // 4, cols - 2 * left, 1), cols, rows)


def _garden(cols: int, rows: int) -> set[Point]:
    left, top = max(1, cols // 7), max(1, rows // 6)
    corner = _box(left, top, cols // 4, 1) | _box(left, top, 1, rows // 4)
    return _mirrored(corner, cols, rows)


def _rooms(cols: int, rows: int) -> set[Point]:
    return _mirrored(_box(max(2, cols // 4), 0, 1, (rows - 3) // 2), cols, rows)


def _serpent(cols: int, rows: int) -> set[Point]:
    return _spun(_box(0, max(2, rows // 3 - 1), cols // 3 * 2, 1), cols, rows)


def _windmill(cols: int, rows: int) -> set[Point]:
    across = _box(0, rows // 4, cols // 5 * 2, 1)
    down = _box(cols - 1 - cols // 4, 0, 1, rows // 5 * 2)
    return _spun(across | down, cols, rows)


DESIGNS: dict[str, Callable[[int, int], set[Point]]] = {
    "PILLARS": _pillars,
    "LANES": _lanes,
    "GARDEN": _garden,
    "ROOMS": _rooms,
    "SERPENT": _serpent,
    "WINDMILL": _windmill,
}
