"""The built-in levels: what they teach, how they vary, and the proof that each can be won."""

from pathlib import Path

import pytest

from pico_snake import boards
from pico_snake.build import levels
from pico_snake.build.levels import LEVEL_IDS
from pico_snake.errors import UserError
from pico_snake.headless.difficulty import grids_of, par_line
from pico_snake.headless.floor import floor_of
from pico_snake.headless.games import play_autopilot
from snake.core.field import DOOR, GATE, GEM, KEY, KIND, MOUSE, PATROL, TUNNEL, WALL
from snake.core.level import FINISH_MEDAL, GEM_MEDAL, PAR_MEDAL
from support.floor import reachable
from support.games import level_game

GRIDS = grids_of(boards.names())
DEFAULT_GRID = 18, 16
ODD_GRIDS = [(17, 9), (16, 13), (19, 15), (16, 40), (47, 8), (64, 64)]
ALL_MEDALS = FINISH_MEDAL | GEM_MEDAL | PAR_MEDAL
EXAMPLE = Path(__file__).parents[2] / "docs/examples/castle.txt"


def kinds_in(game):
    return {tile & KIND for tile in game.field.cells} | ({MOUSE} if game.level.mice else set())


@pytest.mark.parametrize(
    "grids", [[DEFAULT_GRID], pytest.param(GRIDS, marks=pytest.mark.long)], ids=("default", "all")
)
@pytest.mark.parametrize("level", LEVEL_IDS)
def test_every_medal_is_won_and_par_is_fair_on_every_built_in_grid(level, grids):
    games = {grid: play_autopilot(level_game(level, grid)) for grid in grids}
    remedy = par_line({grid: game.moves for grid, game in games.items()})
    for grid, game in games.items():
        assert game.level.has_gem and game.medals() == ALL_MEDALS, (grid, remedy)
        assert 1.15 <= game.level.par / game.moves <= 1.5, (grid, remedy)


@pytest.mark.long
@pytest.mark.parametrize("level", LEVEL_IDS)
def test_and_on_other_grids_and_seeds(level):
    for grid in ODD_GRIDS:
        assert play_autopilot(level_game(level, grid)).medals() == ALL_MEDALS, grid
    for seed in range(1, 4):
        for grid in (16, 8), DEFAULT_GRID:
            assert play_autopilot(level_game(level, grid, seed)).medals() & GEM_MEDAL, (grid, seed)


def test_the_example_is_won_on_every_built_in_grid():
    for grid in GRIDS:
        assert play_autopilot(level_game(EXAMPLE, grid)).medals() == ALL_MEDALS, grid


def test_a_secret_level_follows_each_worlds_six():
    assert LEVEL_IDS[:8] == ["1", "2", "3", "4", "5", "6", "S1", "7"]
    assert LEVEL_IDS[6::7] == ["S1", "S2", "S3", "S4", "S5"] and LEVEL_IDS[-2] == "30"
    assert levels.choose_level("s5", 16, 8) is levels.for_menus([], 16, 8)[1][-1]


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_each_world_brings_its_piece_and_none_comes_early(grid):
    pieces = [GATE, DOOR, MOUSE, TUNNEL, PATROL]
    for place, level in enumerate(LEVEL_IDS):
        game = level_game(level, grid)
        kinds, world = kinds_in(game), place // 7
        assert game.level.world == world
        assert {GATE, GEM, pieces[world]} <= kinds and not kinds & {*pieces[world + 1 :]}, level


def test_whatever_is_new_has_a_hint():
    games = [level_game(level) for level in LEVEL_IDS]
    words = {GATE: "GATE", KEY: "KEY", MOUSE: "MICE", TUNNEL: "TUNNEL", PATROL: "PATROL"}
    for kind, word in words.items():
        assert word in next(game for game in games if kind in kinds_in(game)).level.hint
    assert "EDGES" in next(game for game in games if game.wraps).level.hint
    assert "PAR" in games[1].level.hint and "GEM" in games[2].level.hint


@pytest.mark.parametrize("grid", [(16, 8), DEFAULT_GRID], ids=str)
def test_a_level_with_keys_or_tunnels_cannot_be_finished_without_them(grid):
    for level in LEVEL_IDS:
        game = level_game(level, grid)
        field = game.field
        if kinds_in(game) & {KEY, TUNNEL} and game.level.hint != "TUNNELS SAVE MOVES":
            gates = {divmod(c, field.stride) for c, tile in enumerate(field.cells) if tile == GATE}
            floor = {divmod(cell, field.stride) for cell in floor_of(game)}
            on_foot = reachable(divmod(game.snake.head, field.stride), floor | gates)
            first_food = divmod(game.food, field.stride)
            assert not on_foot & gates or first_food not in on_foot, level


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_a_tunnel_leaves_time_to_turn(grid):
    for level in LEVEL_IDS:
        field = level_game(level, grid).field
        for end in (cell for cell, tile in enumerate(field.cells) if tile & KIND == TUNNEL):
            beyond = [field.cells[end + far * step] for step in field.offsets for far in (1, 2)]
            assert not any(WALL <= tile < PATROL for tile in beyond), level


def test_every_world_has_short_levels_and_long_ones():
    for first in range(0, len(LEVEL_IDS), 7):
        world = [levels.choose_level(level, *DEFAULT_GRID) for level in LEVEL_IDS[first:][:7]]
        assert max(level.goal for level in world) >= 2 * min(level.goal for level in world)
        assert all(10 <= level.par * level.pace_ms / 1000 <= 120 for level in world)


def test_a_grid_that_no_board_has_may_be_too_small():
    with pytest.raises(UserError, match=r"the picture is 16x8 .* which is 8x8"):
        levels.choose_level(1, 8, 8)
