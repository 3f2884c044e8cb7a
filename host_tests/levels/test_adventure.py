"""The proof that every built-in level can be won, and the player that gives it."""

from pathlib import Path

import pytest

from pico_snake import boards
from pico_snake.boards.layout import layout_for
from pico_snake.build import levels
from pico_snake.errors import UserError
from pico_snake.headless.games import play_autopilot
from pico_snake.headless.solver import winning_moves
from snake.core.field import DOOR, GATE, GEM, KIND, MOUSE, PATROL, TUNNEL, WALL
from snake.core.game import RESIGNED, WON
from snake.core.level import FINISH_MEDAL, GEM_MEDAL, PAR_MEDAL
from support.games import LEVEL_NUMBERS, level_game

LAYOUTS = [layout_for(boards.load(name)) for name in boards.names()]
GRIDS = sorted({(layout.cols, layout.rows) for layout in LAYOUTS})
ODD_GRIDS = [(17, 9), (16, 13), (19, 15), (16, 40), (47, 8), (64, 64)]
ALL_MEDALS = FINISH_MEDAL | GEM_MEDAL | PAR_MEDAL
EXAMPLE = Path(__file__).parents[2] / "docs/examples/castle.txt"


@pytest.mark.parametrize(
    "level", [*LEVEL_NUMBERS, EXAMPLE], ids=lambda level: Path(str(level)).stem
)
def test_every_medal_is_won_on_every_built_in_grid(level):
    for grid in GRIDS:
        game = level_game(level, grid)
        assert game.gem_is_left()
        assert play_autopilot(game).medals() == ALL_MEDALS, grid


@pytest.mark.parametrize("number", LEVEL_NUMBERS)
def test_and_on_other_grids_and_seeds(number):
    for grid in ODD_GRIDS:
        assert play_autopilot(level_game(number, grid)).medals() == ALL_MEDALS, grid
    for seed in range(1, 4):
        for grid in (16, 8), (18, 16):
            assert play_autopilot(level_game(number, grid, seed)).medals() & GEM_MEDAL, (grid, seed)


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_each_world_brings_its_piece_and_none_comes_early(grid):
    pieces = [GATE, DOOR, MOUSE, TUNNEL, PATROL]
    for number in LEVEL_NUMBERS:
        game = level_game(number, grid)
        kinds, world = {tile & KIND for tile in game.field.cells}, (number - 1) // 6
        assert game.level.world == world
        assert {GATE, GEM, pieces[world]} <= kinds and not kinds & {*pieces[world + 1 :]}, number


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_a_tunnel_leaves_time_to_turn(grid):
    for number in LEVEL_NUMBERS:
        field = level_game(number, grid).field
        for end in (cell for cell, tile in enumerate(field.cells) if tile & KIND == TUNNEL):
            beyond = [field.cells[end + far * step] for step in field.offsets for far in (1, 2)]
            assert not any(WALL <= tile < PATROL for tile in beyond), number


def test_a_level_lasts_a_minute_or_two_on_the_default_grid():
    for number in LEVEL_NUMBERS:
        level = levels.choose_level(number, 18, 16)
        assert 45 <= level.par * level.pace_ms / 1000 <= 120, number


def test_par_is_near_a_good_game():
    games = [play_autopilot(level_game(number, (18, 16))) for number in LEVEL_NUMBERS]
    assert sum(game.level.par for game in games) < 1.3 * sum(game.moves for game in games)


def test_a_grid_that_no_board_has_may_be_too_small():
    with pytest.raises(UserError, match=r"the picture is 16x8 .* which is 8x8"):
        levels.choose_level(1, 8, 8)


def test_the_solver_takes_over_a_game_under_way_and_does_not_touch_it():
    game = level_game(30, (18, 16))
    for way in winning_moves(game)[:100]:
        game.snake.turn(way)
        game.step()
    cells = bytes(game.field.cells)
    assert winning_moves(game) and (game.moves, game.field.cells) == (100, cells)
    assert play_autopilot(game).outcome == WON


@pytest.mark.parametrize(
    ("goal", "bottom", "outcome", "medals"),
    [
        (30, "........\n........", WON, ALL_MEDALS),  # with no gate, the last meal wins
        (3, "#-#-####\n#,*,####", WON, FINISH_MEDAL | PAR_MEDAL),
        (3, "#-######\n#@######", RESIGNED, 0),  # a patrol that cannot move is a wall
    ],
)
def test_the_solver_gets_what_it_can_from_a_level_of_your_own(
    tmp_path, goal, bottom, outcome, medals
):
    path = tmp_path / "mine.txt"
    path.write_text(f"goal: {goal}\npar: 999\n..>.....\n" + "........\n" * 5 + bottom)
    game = play_autopilot(level_game(path, (8, 8)))
    assert (game.outcome, game.medals()) == (outcome, medals)
