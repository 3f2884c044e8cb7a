"""Fit a maze to a grid: centred, with food anywhere on its floor, and two starts for a duel."""

from pico_snake.build.levels.designs import DESIGNS
from pico_snake.build.levels.picture import RUN_UP, Picture, Point
from pico_snake.build.levels.plan import Plan, members, shifted
from snake.core.level import Level
from snake.core.snake import START_LENGTH

_DUEL_RUN_UPS = (2 * RUN_UP, RUN_UP, 1)  # the longest that there is room for


def _plan(walls: set[Point], cols: int, rows: int, wraps: bool = False) -> Plan:
    grid = [["."] * cols for _ in range(rows)]
    for x, y in walls:
        grid[y][x] = "#"
    return Plan(["".join(row) for row in grid], wraps)


def _heads(plan: Plan, floor: int, ahead: int, run_up: int, ideal: int) -> int:
    """The nearest cell to `ideal` where a snake has room to start, or 0."""
    heads = floor
    for along in range(1 - START_LENGTH, run_up + 1):
        heads &= shifted(floor, -along * ahead)
    rings = plan.rings(1 << ideal, plan.inside)
    return next((cell for ring in rings for cell in members(ring & heads)), 0)


def _duel_starts(plan: Plan) -> tuple[int, int] | None:
    """Near their places in an open field, and opposite each other if the maze allows."""
    field, floor = plan.field, plan.cells_of(".")
    for run_up in _DUEL_RUN_UPS:
        if first := _heads(plan, floor, 1, run_up, field.at(field.cols // 4 + 1, field.rows // 4)):
            taken = sum(1 << first + along for along in range(1 - START_LENGTH, run_up + 1))
            if second := _heads(plan, floor & ~taken, -1, run_up, len(field.cells) - 1 - first):
                return first, second
    return None


def _maze(name: str, plan: Plan, start: Point, wraps: bool = False) -> Level:
    runs = plan.runs({0: plan.inside}, {})
    return Level(name, runs, plan.field.at(*start), _duel_starts(plan), wraps=wraps)


def built_in(name: str, cols: int, rows: int) -> Level:
    return _maze(name, _plan(DESIGNS[name](cols, rows), cols, rows), (cols // 2, rows // 2))


def fit(picture: Picture, cols: int, rows: int) -> Level:
    width, height = picture.size
    left, top = (cols - width) // 2, (rows - height) // 2
    grid = {(x, y) for x in range(cols) for y in range(rows)}
    walls = {(x + left, y + top) for x, y in picture.find("#")}
    x, y = picture.start(
        (cols // 2 - left, rows // 2 - top), {(x - left, y - top) for x, y in grid - walls}
    )
    start = x + left, y + top

    plan = _plan(walls, cols, rows, picture.wraps)
    field, floor = plan.field, plan.cells_of(".")
    shut = floor & ~plan.reach(1 << field.at(*start), floor)
    # A closed outer wall leaves the rest of the grid unused, which is no mistake.
    drawn = sum((1 << width) - 1 << field.at(left, y + top) for y in range(height))
    unused = plan.reach(shut & ~drawn, floor)
    if sealed := shut & ~unused:
        cell = min(members(sealed))
        raise picture.mistake(
            field.x(cell) - left, field.y(cell) - top, "sealed off; open a gap or fill it with #"
        )
    walls |= {(field.x(cell), field.y(cell)) for cell in members(unused)}
    return _maze(picture.name, _plan(walls, cols, rows), start, picture.wraps)
