"""A patrol never surprises: it steps the way that it faces, and not to where the head is due."""

import random
from copy import deepcopy

import pytest

from pico_snake.build import levels
from snake.core.field import EAST, NORTH, PATROL, SOUTH, VARIANT, WEST
from snake.core.game import HIT_PATROL
from support.games import level_game, wander

WARNING_MS = 400
SHORTCUTS = """\
goal: 40
wraps: yes
..>.....
-......|
..1...2.
.....-..
|.......
..2...1.
....|...
.......-
"""


def hits_soon(game, cell, moves):
    """Whether any steering would run into a patrol on `cell` within that many moves."""
    for way in range(4 if moves else 0):
        trial = deepcopy(game)
        trial.moves = 1  # so that the patrols stay as they are
        trial.snake.turn(way)
        if trial.step() and hits_soon(trial, cell, moves - 1):
            return True
        if trial.outcome == HIT_PATROL and trial.snake.target == cell:
            return True
    return False


@pytest.mark.parametrize("seed", range(3))
def test_no_step_is_within_two_moves_of_the_head_by_any_edge_or_tunnel(tmp_path, seed):
    (tmp_path / "mine.txt").write_text(SHORTCUTS)
    game, dice, steps = level_game(tmp_path / "mine.txt", (8, 8), seed), random.Random(seed), 0
    field = game.field
    while not game.outcome and game.moves < 40:
        faced = {at: at + field.offsets[field.cells[at] & VARIANT] for at in game.patrols}
        game.snake.turn(wander(game, game.snake, dice))
        game.step()
        for before, now in zip(faced, game.patrols, strict=True):
            if now != before:
                steps += 1
                assert now == faced[before] and not hits_soon(game, now, 2)
    assert steps > 20


def test_the_third_move_leaves_time_to_react_on_every_built_in_level():
    games = map(level_game, levels.LEVEL_IDS)
    assert min(3 * game.level.pace_ms for game in games if game.patrols) >= WARNING_MS


def test_it_waits_for_the_snake_and_turns_about_on_reaching_a_wall(tmp_path):
    (tmp_path / "mine.txt").write_text("goal: 9\n..>.....\n#-,,,#..\n" + "........\n" * 6)
    game = level_game(tmp_path / "mine.txt", (8, 8))
    seen = []
    for way in (EAST, EAST, EAST, EAST, EAST, SOUTH, SOUTH, SOUTH, SOUTH, SOUTH, WEST, NORTH):
        game.snake.turn(way)
        assert game.step()
        seen.append((game.field.x(game.patrols[0]), game.field.cells[game.patrols[0]] - PATROL))
    assert seen[::2] == [(1, EAST), (2, EAST), (3, EAST), (4, WEST), (3, WEST), (2, WEST)]
