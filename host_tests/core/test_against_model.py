"""Every mode, move by move, against the naive model, with the promises that each mode makes."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pico_snake.build import levels
from snake.core.field import BODY, BONUS, EDGE, EMPTY, FOOD, PORTAL, WALL
from snake.core.game import HIT_RIVAL, HIT_SELF, HIT_WALL, PLAYING, WON, Game
from snake.core.modes import MODES
from support.floor import reachable
from support.naive_snake import NaiveGame, NaiveSnake
from support.player import MODE_NAMES, way_to_food

FATES = {PLAYING: None, HIT_WALL: "wall", HIT_SELF: "self", HIT_RIVAL: "rival"}
sides = st.one_of(st.integers(8, 12), st.integers(8, 64))


def point(game, cell):
    return game.field.x(cell), game.field.y(cell)


def holding(game, test):
    return {point(game, cell) for cell, found in enumerate(game.field.cells) if test(found)}


def body_of(game, snake):
    return [point(game, cell) for cell in reversed(snake.body())]


def check_new_items(game, model):
    """What appeared is where it may be. Then the model is told of it."""
    walls = holding(game, lambda found: found == WALL)
    for x, y in (walls - model.walls) if game.moves else ():
        head_x, head_y = model.snakes[0].body[0]
        assert abs(x - head_x) + abs(y - head_y) > 3
    model.walls = walls
    model.foods = [point(game, cell) for cell in (game.food, game.twin) if cell]
    bodies = {cell for snake in model.snakes for cell in snake.body}
    assert holding(game, lambda found: found >= BODY) == bodies
    assert holding(game, lambda found: found in (FOOD, PORTAL)) == set(model.foods)
    assert holding(game, lambda found: found == BONUS) == {
        point(game, c) for c in [game.bonus] if c
    }
    assert not set(model.foods) & (bodies | walls)
    floor = holding(game, lambda found: found not in (WALL, EDGE))
    assert reachable(model.foods[0], floor) == floor


@pytest.mark.parametrize("mode", MODES, ids=MODE_NAMES)
@settings(max_examples=25)
@given(cols=sides, rows=sides, seed=st.integers(0, 2**40), folly=st.sampled_from((0, 0.03, 0.5)))
def test_the_core_agrees_with_the_model(mode, cols, rows, seed, folly):
    chance = random.Random(seed)
    maze = (
        levels.choose(chance.choice(list(levels.DESIGNS)), cols, rows) if mode.has_maze else None
    )
    game = Game(mode, cols, rows, seed, maze)
    snakes = [NaiveSnake(body_of(game, snake), snake.heading) for snake in game.snakes]
    model = NaiveGame(mode, cols, rows, snakes)
    check_new_items(game, model)
    while game.outcome == PLAYING and game.moves < 250:
        ways = [way_to_food(game, snake) for snake in game.snakes]
        ways = [chance.randrange(4) if w is None or chance.random() < folly else w for w in ways]
        for snake, way in zip(game.snakes, ways, strict=True):
            snake.turn(way)
        game.step()
        model.step(ways)
        assert [FATES[snake.fate] for snake in game.snakes] == [snake.fate for snake in snakes]
        assert [body_of(game, snake) for snake in game.snakes] == [snake.body for snake in snakes]
        assert game.eaten == model.meals
        if game.scored and game.outcome == PLAYING:
            check_new_items(game, model)
    if not mode.bonus_every:
        expected = game.snake.length if mode.scores_length else game.eaten
        assert sum(snake.score for snake in game.snakes) == expected


def round_the_tour(game):
    """The direction that follows a fixed tour of a grid with an even number of rows."""
    (x, y), cols = point(game, game.snake.head), game.field.cols
    if x == 0:
        return 1 if y == 0 else 0
    if y % 2 == 0:
        return 1 if x < cols - 1 else 2
    return 3 if x > 1 or y == game.field.rows - 1 else 2


@pytest.mark.parametrize("name", ["classic", "calculator", "wrap"])
@pytest.mark.parametrize("seed", range(4))
def test_filling_the_field_wins(name, seed):
    game = Game(MODES[MODE_NAMES.index(name)], 8, 8, seed)
    while game.outcome == PLAYING:
        game.snake.turn(round_the_tour(game))
        game.step()
    assert (game.outcome, game.snake.length) == (WON, 64)


@pytest.mark.parametrize("mode", MODES, ids=MODE_NAMES)
def test_eating_the_last_free_cell_wins_in_every_mode(mode):
    game = Game(mode, 8, 8)
    cells, snake = game.field.cells, game.snake
    for cell, found in enumerate(cells):
        if found < WALL:
            cells[cell] = WALL
    game.food, game.twin = snake.head + 1, 0
    cells[game.food] = FOOD
    snake.owed = mode.growth - 1
    if game.rival:
        game.rival, game.snakes = None, (snake,)
    assert game.step()
    assert game.outcome == WON
    assert EMPTY not in cells
