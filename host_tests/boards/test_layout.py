from dataclasses import replace

import pytest

from pico_snake import boards
from pico_snake.boards.layout import CELL_SIZES, LINE_LENGTH, layout_for

# Saved games and users' mazes depend on these: columns, rows and cell size in 1.0.0.
RELEASED = {
    (72, 40): (16, 8, 4),
    (128, 64): (24, 10, 5),
    (160, 80): (26, 10, 6),
    (128, 128): (16, 16, 7),
    (160, 128): (22, 16, 7),
    (128, 160): (16, 20, 7),
    (240, 135): (26, 12, 9),
    (135, 240): (18, 32, 7),
    (240, 240): (18, 16, 13),
    (280, 240): (18, 14, 15),
    (320, 172): (20, 10, 15),
    (320, 240): (20, 14, 15),
    (240, 320): (18, 22, 13),
}


def layout_of(board_name, width, height):
    board = boards.load(board_name)
    return layout_for(replace(board, display=replace(board.display, width=width, height=height)))


def assert_playable(layout):
    assert layout.cell in CELL_SIZES
    assert (layout.cols >= 16, layout.rows >= 8, layout.cols % 2, layout.rows % 2) == (1, 1, 0, 0)
    assert layout.field_left + layout.cols * layout.cell + layout.border <= layout.width
    assert layout.field_top + layout.rows * layout.cell + layout.border <= layout.height
    assert (LINE_LENGTH * (layout.glyph_width + 1) - 1) * layout.scale <= layout.width


@pytest.mark.parametrize(("size", "grid"), RELEASED.items())
def test_a_released_screen_keeps_its_grid(size, grid):
    layout = layout_of("breadboard-st7789", *size)
    assert (layout.cols, layout.rows, layout.cell) == grid


@pytest.mark.parametrize("name", boards.names())
def test_every_board_holds_a_field_and_a_line_of_text(name):
    assert_playable(layout_for(boards.load(name)))


def test_the_screen_lies_within_round_glass_of_any_size():
    for diameter in range(128, 241):
        layout = layout_of("breadboard-gc9a01", diameter, diameter)
        assert_playable(layout)
        assert layout.width**2 + layout.height**2 <= diameter**2
