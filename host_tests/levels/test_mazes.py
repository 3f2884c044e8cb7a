import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pico_snake.build import levels
from pico_snake.build.levels.picture import MAX_BYTES
from pico_snake.errors import UserError
from snake.core.field import WALL, Field
from snake.core.game import Game
from snake.core.modes import custom
from support.floor import reachable

YARD = "..........\n.##....##.\n..........\n...>......\n.##....##.\n..........\n"
SIDES = [*range(8, 21), 22, 24, 26, 31, 47, 64]
DUEL = custom(wraps=False, bonus=False, blocks=False, portals=False, maze=True, rival=True)


def start_and_walls(maze, cols, rows):
    field = Field(cols, rows)
    maze.lay_out(field)
    cells = {(x, y): field.at(x, y) for x in range(cols) for y in range(rows)}
    assert all(field.sites[cell] & 1 for cell in cells.values()), "food may be anywhere"
    walls = {point for point, cell in cells.items() if field.cells[cell] == WALL}
    return (field.x(maze.start), field.y(maze.start)), walls


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("mazes") / "yard.txt"


@pytest.fixture(scope="module")
def read(path):
    def read(text, cols=12, rows=10):
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return start_and_walls(levels.choose_maze(path, cols, rows), cols, rows)

    return read


def assert_a_duel_can_start(maze, cols, rows, moves):
    game = Game(DUEL, cols, rows, 0, maze)
    _, walls = start_and_walls(maze, cols, rows)
    bodies = [cell for snake in game.snakes for cell in snake.body()]
    assert len(set(bodies)) == 6
    assert not walls & {(game.field.x(cell), game.field.y(cell)) for cell in bodies}
    assert all(game.step() for _ in range(moves)), (cols, rows)


@pytest.mark.parametrize("name", levels.DESIGNS)
def test_built_in_mazes_suit_every_grid(name):
    for cols in SIDES:
        for rows in SIDES:
            grid = {(x, y) for x in range(cols) for y in range(rows)}
            maze = levels.choose_maze(name, cols, rows)
            (x, y), walls = start_and_walls(maze, cols, rows)
            floor = grid - walls
            assert walls == levels.DESIGNS[name](cols, rows)
            assert {(x + along, y) for along in range(-2, 3)} <= floor, (cols, rows)
            assert reachable((x, y), floor) == floor, (cols, rows)
            for a, b in floor:
                ways_out = {(a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1)} & floor
                assert len(ways_out) >= 2, f"a dead end on {cols}x{rows}"
            if cols % 2 == rows % 2 == 0:
                # A snake alternates colours of the chequer, so only then can it fill the field.
                assert sum((a + b) % 2 for a, b in floor) * 2 == len(floor), (cols, rows)
            assert_a_duel_can_start(maze, cols, rows, moves=4 if cols >= 16 else 2)


def test_a_picture_is_centred(read):
    start, walls = read(YARD)
    assert start == (4, 5)
    assert walls == {(x, y) for x in (2, 3, 8, 9) for y in (3, 6)}


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + YARD,
        YARD.replace("\n", "\r\n"),
        YARD.replace("\n", "  \n\n"),
        "\n" + YARD[:-1],
        YARD.replace("#.", "#\N{NO-BREAK SPACE}"),
    ],
    ids=["BOM", "CRLF", "blank lines and trailing spaces", "no last newline", "from a web page"],
)
def test_a_file_as_people_save_it_is_the_same_maze(read, text):
    assert read(text) == read(YARD)


def test_the_grid_outside_a_closed_wall_is_filled(read, path):
    _, walls = read("#######\n#.....#\n#..>..#\n#######")
    assert len(walls) == 12 * 10 - 10
    assert_a_duel_can_start(levels.choose_maze(path, 12, 10), 12, 10, moves=2)


def test_a_maze_too_small_for_two_has_no_duel(read, path):
    read("#######\n#..>..#\n#######")
    assert levels.choose_maze(path, 12, 10).duel_starts is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("..\n" + "." * 13, "line 2, column 13: the picture is 13x2 .* which is 12x10"),
        ("\n" + ".\n" * 11, "line 12, column 1: the picture is 1x11 .* which is 12x10"),
        ("......\n..>.#.", "line 2, column 5: no room to start"),
        ("###.....\n#.#..>..\n###.....", "line 2, column 2: sealed off"),
        ("..>..\n..>..", "line 2, column 3: a second start"),
        ("..\n.\t#", r"line 2, column 2: '\\t' means nothing"),
        ("..>..@", "line 1, column 6: '@' is a piece of a level; add a line such as goal"),
        ("pace: 200\n..>..", "line 1: pace is for levels"),
        (" \n", "empty"),
        (YARD.encode("utf-16"), "not UTF-8"),
        ("." * (MAX_BYTES + 1), "too large"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "bytes",
)
def test_a_bad_maze_is_refused_with_its_place(read, text, message):
    with pytest.raises(UserError, match=f"yard.txt: .*{message}"):
        read(text)


@given(st.one_of(st.binary(max_size=60), st.text("##... >\n\n", max_size=120)))
def test_any_file_is_a_playable_maze_or_one_clear_line(read, text):
    with contextlib.suppress(UserError):
        start, walls = read(text)
        floor = {(x, y) for x in range(12) for y in range(10)} - walls
        assert reachable(start, floor) == floor
