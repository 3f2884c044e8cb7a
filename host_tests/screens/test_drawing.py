"""What reaches the glass, decoded from the SPI bytes."""

import numpy as np
import pytest

from pico_snake import boards
from pico_snake.boards.layout import CELL_SIZES, LINE_LENGTH, layout_for
from support.player import DEFAULT_BOARD, MODE_NAMES, Player

ONE_OF_EACH_SIZE = {layout_for(boards.load(name)).cell: name for name in boards.names()}


def pixels(player):
    return np.array(player.image())


def cell_picture(player, cell):
    layout, field = layout_for(player.board), player.game.field
    x, y = layout.field_left + field.x(cell) * layout.cell, field.y(cell) * layout.cell
    return pixels(player)[layout.field_top + y :, x:][: layout.cell, : layout.cell]


def outline(picture, ground):
    return (picture != ground).any(axis=2).tobytes()


def play_checking_every_frame(player, moves):
    player.after_frame = player.assert_equals_full_redraw
    player.start().chase(meals=99, most_moves=moves)
    assert player.game.moves >= 5


@pytest.mark.parametrize("blocks", [0, 1], ids=["glide", "blocks"])
@pytest.mark.parametrize("mode", MODE_NAMES)
def test_every_frame_equals_a_full_redraw(mode, blocks):
    play_checking_every_frame(Player(mode=mode, speed=70, blocks=blocks), 45)


@pytest.mark.parametrize("speed", [50, 140])
@pytest.mark.parametrize("board", ONE_OF_EACH_SIZE.values())
def test_gliding_equals_a_full_redraw_at_every_cell_size(board, speed):
    play_checking_every_frame(Player(board, mode="wrap", speed=speed, seed=speed), 2000 // speed)


@pytest.mark.parametrize("board", boards.names())
def test_a_whole_game_leaves_the_panel_as_a_full_redraw_would(board):
    player = Player(board, speed=70).start().chase(3)
    for act in (lambda: player.tap(player.pause), lambda: player.choose("RESUME"), player.set_off):
        act()
        player.assert_equals_full_redraw()
    player.crash().assert_equals_full_redraw()
    assert player.screen == "Initials"


@pytest.mark.parametrize("board", boards.names())
def test_all_four_borders_are_on_the_glass(board):
    player = Player(board)
    player.choose("PLAY")
    layout, seen = layout_for(player.board), pixels(player)
    left, top = layout.field_left - 1, layout.field_top - 1
    right, bottom = left + layout.cols * layout.cell + 1, top + layout.rows * layout.cell + 1
    frame = seen[top : bottom + 1, left : right + 1]
    assert frame.shape[:2] == (bottom + 1 - top, right + 1 - left)
    edges = np.concatenate([frame[0], frame[-1], frame[:, 0], frame[:, -1]])
    assert (edges == edges[0]).all()
    assert edges[0].max() > 100
    assert layout.cols % 2 == layout.rows % 2 == 0


def test_calculator_mode_is_a_red_snake_and_green_fruit_on_black():
    player = Player(mode="calculator", theme=3)
    player.choose("PLAY")
    game = player.game
    assert cell_picture(player, game.snake.neck)[6, 6].tolist() == [255, 0, 0]
    assert cell_picture(player, game.food)[8, 6].tolist() == [0, 255, 0]
    assert not cell_picture(player, game.snake.head + 1).any()
    assert b"\xf8\x00" in player.panel.pixels


@pytest.mark.parametrize("theme", range(4))
@pytest.mark.parametrize("board", [DEFAULT_BOARD, "sprig", "thumby"])
def test_head_body_and_food_differ_in_shape(board, theme):
    player = Player(board, theme=theme)
    player.choose("PLAY")
    snake = player.game.snake
    ground = cell_picture(player, snake.head + 1)[2, 2]
    cells = (snake.head, snake.neck, player.game.food, snake.head + 1)
    assert len({outline(cell_picture(player, cell), ground) for cell in cells}) == 4


@pytest.mark.parametrize("blocks", [0, 1], ids=["glide", "blocks"])
def test_the_eyes_answer_a_press_before_the_snake_turns(blocks):
    player = Player(speed=1000, blocks=blocks).start()
    player.run(990 if blocks else 700)
    player.run(200 if blocks else 0)
    moves, before = player.game.moves, cell_picture(player, player.game.snake.head)
    player.press("up")
    player.app.step()
    assert player.game.moves == moves
    assert (cell_picture(player, player.game.snake.head) != before).any()


def test_gliding_shows_a_new_picture_in_every_frame_and_blocks_only_on_moves():
    def pictures_in_a_second(blocks):
        player, seen = Player(mode="wrap", speed=140, blocks=blocks).start(), set()
        player.run(50)
        player.after_frame = lambda: seen.add(bytes(player.panel.pixels))
        player.run(1000)
        return len(seen)

    assert 59 <= pictures_in_a_second(0) <= 61
    assert pictures_in_a_second(1) == 8


@pytest.mark.parametrize("board", boards.names())
def test_no_line_of_any_menu_is_too_long(board):
    player = Player(board, mode="mazes")
    for page in (None, "RECORDS", "OPTIONS"):
        if page:
            player.choose(page)
        for item in player.app.screen.items():
            for _ in range(item[3][1] if isinstance(item[3], tuple) else 0):
                player.tap(player.confirm, 12, 12)
                assert max(map(len, player.text)) <= LINE_LENGTH, player.text
            player.tap("down", 12, 12)
        player.tap(player.back)


@pytest.mark.parametrize(
    "size", [(72, 40), (96, 64), (128, 160), (135, 240), (200, 200), (240, 320)]
)
def test_other_screens_get_a_playable_layout(size, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        f"[display]\ncontroller = 'st7789'\nwidth = {size[0]}\nheight = {size[1]}\n"
        "spi = 0\nsck = 18\nmosi = 19\ndc = 16\ncs = 17\n"
        "[buttons]\nup = 2\ndown = 3\nleft = 4\nright = 5\na = 6\nb = 7\n"
    )
    player = Player(str(path), speed=70)
    assert layout_for(player.board).cell in CELL_SIZES
    play_checking_every_frame(player, 12)
