"""What holds in every mode: a game ends, and depends on nothing but its seed."""

import itertools
import random

import pytest

from pico_snake.headless.games import play_autopilot, step, summary
from snake.core.field import WALL
from snake.core.game import PLAYING, Game
from snake.core.modes import custom
from snake.core.pilots import pilot_for, rival_for
from support.games import MODE_NAMED, move_food, new_game


@pytest.mark.parametrize("name", MODE_NAMED)
def test_the_frames_between_moves_change_nothing(name):
    game = new_game(MODE_NAMED[name], 9, 9, seed=4)
    pilots = [pilot_for(game), *(rival_for(game, 1) for _ in game.snakes[1:])]
    frames = random.Random(4)
    while game.outcome == PLAYING:
        for pilot in pilots:
            for _ in range(frames.randrange(6)):
                pilot.think(frames.randrange(4))
            pilot.steer()
        game.step()
    assert summary(game) == summary(play_autopilot(new_game(MODE_NAMED[name], 9, 9, seed=4)))


@pytest.mark.parametrize("name", ["MAZES", "WALLS", "PORTALS"])
def test_the_forager_fills_most_of_the_field(name):
    games = [play_autopilot(new_game(MODE_NAMED[name], 10, 8, seed)) for seed in range(3)]
    assert sum(game.snake.length for game in games) > 3 * 80 // 2


MIXES = list(itertools.product([False, True], repeat=6))


@pytest.mark.parametrize("mix", MIXES, ids=lambda mix: "".join("-x"[rule] for rule in mix))
def test_every_custom_mix_is_played_with_sense(mix):
    games = [new_game(custom(*mix), 12, 10, seed) for seed in range(3)]
    for game in games:
        pilots = [pilot_for(game), *(rival_for(game, 2) for _ in game.snakes[1:])]
        while game.outcome == PLAYING and game.eaten < 20:
            step(game, pilots)
    meals = sum(game.eaten for game in games)
    assert meals >= (20 if games[0].rival else 60)  # a duel may end early, by a fair trap
    assert sum(game.moves for game in games) < 25 * meals


@pytest.mark.parametrize("strength", [None, 1, 2], ids=["forager", "fair", "hard"])
def test_it_takes_a_short_cut_through_a_wrapping_edge(strength):
    game = Game(custom(True, False, True, False, False, strength is not None), 30, 12)
    field, snake = game.field, game.snake
    move_food(game, field.at(field.x(snake.head), 11 if game.rival else 0))
    for x in range(30):
        field.cells[field.at(x, field.y(snake.head) + (1 if game.rival else -1))] = WALL
    pilot = pilot_for(game) if strength is None else rival_for(game, strength, player=0)
    for _ in range(4 if game.rival else 6):
        step(game, [pilot])
    assert snake.score == 1


def test_the_forager_resigns_when_the_food_is_walled_in():
    game = Game(MODE_NAMED["WALLS"], 12, 12, seed=1)
    for offset in game.field.offsets:
        game.field.cells[game.food + offset] = game.field.cells[game.food + offset] or WALL
    play_autopilot(game)
    assert game.eaten == 0
    assert 12 * 12 < game.moves < 11 * 12 * 12
