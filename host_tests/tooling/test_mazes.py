import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pico_snake.build import levels
from pico_snake.build.levels.picture import MAX_BYTES, reachable, read_picture
from pico_snake.errors import UserError

YARD = "..........\n.##....##.\n..........\n...>......\n.##....##.\n..........\n"
SIDES = [*range(8, 21), 22, 24, 26, 31, 47, 64]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("mazes") / "yard.txt"

    def read(text, cols=12, rows=10):
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return read_picture(path, cols, rows)

    return read


@pytest.mark.parametrize("name", levels.DESIGNS)
def test_built_in_mazes_suit_every_grid(name):
    for cols in SIDES:
        for rows in SIDES:
            grid = {(x, y) for x in range(cols) for y in range(rows)}
            walls = levels.DESIGNS[name](cols, rows)
            floor, (x, y) = grid - walls, (cols // 2, rows // 2)
            assert walls and walls <= grid
            assert {(x + along, y) for along in range(-2, 3)} <= floor, (cols, rows)
            assert reachable((x, y), floor) == floor, (cols, rows)
            for a, b in floor:
                ways_out = {(a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1)} & floor
                assert len(ways_out) >= 2, f"a dead end on {cols}x{rows}"
            if cols % 2 == rows % 2 == 0:
                # A snake alternates colours of the chequer, so only then can it fill the field.
                assert sum((a + b) % 2 for a, b in floor) * 2 == len(floor), (cols, rows)


def test_a_picture_is_centred(read):
    start, walls = read(YARD)
    assert start == (4, 5)
    assert walls == {(x, y) for x in (2, 3, 8, 9) for y in (3, 6)}


@pytest.mark.parametrize(
    "text",
    ["\ufeff" + YARD, YARD.replace("\n", "\r\n"), YARD.replace("\n", "  \n\n"), "\n" + YARD[:-1]],
    ids=["BOM", "CRLF", "blank lines and trailing spaces", "no last newline"],
)
def test_a_file_as_people_save_it_is_the_same_maze(read, text):
    assert read(text) == read(YARD)


def test_the_grid_outside_a_closed_wall_is_filled(read):
    _, walls = read("#######\n#.....#\n#..>..#\n#######")
    assert len(walls) == 12 * 10 - 10


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("..\n" + "." * 13, "line 2, column 13: does not fit"),
        ("\n" + ".\n" * 11, "line 12, column 1: does not fit"),
        ("......\n..>.#.", "line 2, column 5: no room to start"),
        ("###.....\n#.#..>..\n###.....", "line 2, column 2: sealed off"),
        ("..>..\n..>..", "line 2, column 3: a second start"),
        ("..\n.\t#", r"line 2, column 2: '\\t' means nothing"),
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


def test_a_name_stays_text_that_the_font_can_show(tmp_path):
    path = tmp_path / "é'); x #a long name.txt"
    path.write_text(YARD)
    assert levels.own(path, 12, 10)[0] == "X  A LONG"
