"""What holds in every mode: a game ends, and depends on nothing but its seed."""

import random

import pytest

from pico_snake.build import levels
from pico_snake.sim.headless import play_autopilot, summary
from snake.core.field import WALL
from snake.core.game import PLAYING, Game
from snake.core.modes import MODES
from snake.core.pilot import pilot_for, rival_for

MODE_NAMED = {mode.name: mode for mode in MODES}


def new_game(mode, cols, rows, seed):
    return Game(mode, cols, rows, seed, levels.choose(None, cols, rows) if mode.has_maze else None)


@pytest.mark.parametrize("name", MODE_NAMED)
def test_the_frames_between_moves_change_nothing(name):
    game = new_game(MODE_NAMED[name], 9, 9, seed=4)
    pilots = [pilot_for(game), *(rival_for(game, 1) for _ in game.snakes[1:])]
    frames = random.Random(4)
    while game.outcome == PLAYING:
        for pilot in pilots:
            for _ in range(frames.randrange(6)):
                pilot.think()
            pilot.steer()
        game.step()
    assert summary(game) == summary(play_autopilot(new_game(MODE_NAMED[name], 9, 9, seed=4)))


@pytest.mark.parametrize("name", ["MAZES", "WALLS", "PORTALS"])
def test_the_forager_fills_most_of_the_field(name):
    games = [play_autopilot(new_game(MODE_NAMED[name], 10, 8, seed)) for seed in range(3)]
    assert sum(game.snake.length for game in games) > 3 * 80 // 2


def test_the_forager_resigns_when_the_food_is_walled_in():
    game = Game(MODE_NAMED["WALLS"], 12, 12, seed=1)
    for offset in game.field.offsets:
        game.field.cells[game.food + offset] = game.field.cells[game.food + offset] or WALL
    play_autopilot(game)
    assert game.eaten == 0
    assert 12 * 12 < game.moves < 11 * 12 * 12
