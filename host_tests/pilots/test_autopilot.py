"""The autopilot: its invariant, its bound on a meal, and its efficiency."""

import statistics
from itertools import pairwise

import pytest

from pico_snake.headless.games import play_autopilot
from snake.core.field import EDGE, EMPTY, FOOD
from snake.core.game import PLAYING, WON, Game
from snake.core.modes import CLASSIC
from snake.core.pilots import autopilot, pilot_for
from support.games import MODE_NAMED

# Every pairing of odd and even sides, with the street plan mirrored and not.
GRIDS = [(8, 8), (8, 10), (9, 8), (9, 10), (8, 9), (8, 11), (9, 9), (9, 11)]
each_grid = pytest.mark.parametrize("grid", GRIDS, ids=str)


def moves_of(game, pilot):
    while game.outcome == PLAYING:
        pilot.steer()
        game.step()
        yield


def cycle_from(start, onward):
    cycle = [start]
    while onward[cycle[-1]] != start:
        cycle.append(onward[cycle[-1]])
    return cycle


def tour_through(body, cells, exits):
    """Give every cell a way on, then splice in the cycles that the body's own leaves out."""
    onward = dict(pairwise(body))
    loose = {cell: {*exits[2 * cell : 2 * cell + 2]} & cells for cell in cells - onward.keys()}
    unentered = cells - set(body[1:])
    for cell, ways in loose.items():
        onward[cell] = min(ways & unentered)
        unentered.remove(onward[cell])
    while True:
        tour = cycle_from(body[0], onward)
        outside = {onward[cell]: cell for cell in cells - set(tour)}
        splices = (
            (cell, outside[way]) for cell in tour for way in loose.get(cell, ()) if way in outside
        )
        for cell, other in splices:
            onward[cell], onward[other] = onward[other], onward[cell]
            break
        else:
            return tour


def assert_body_lies_on_a_tour(game, pilot):
    field, body = game.field, list(game.snake.body())
    cells = {cell for cell, content in enumerate(field.cells) if content != EDGE}
    if len(cells) % 2:
        x = field.cols - 1 if field.rows & 2 else 0
        corner = field.at(x, field.rows - 1)
        cells.remove(field.at(abs(x - 1), field.rows - 2) if corner in body else corner)
    tour = tour_through(body, cells, pilot._exits)
    assert tour[: len(body)] == body
    assert sorted(tour) == sorted(cells)
    assert all(b - a in field.offsets for a, b in pairwise(tour + tour[:1]))


@each_grid
def test_the_body_is_part_of_a_tour_after_every_move(grid):
    game = Game(CLASSIC, *grid, seed=1)
    pilot = pilot_for(game)
    for _ in moves_of(game, pilot):
        if game.outcome == PLAYING:
            assert_body_lies_on_a_tour(game, pilot)
    assert (game.outcome, game.snake.length) == (WON, grid[0] * grid[1])


@each_grid
def test_it_wins_and_keeps_off_its_leaving_tail_wherever_there_is_a_tour(grid):
    area = grid[0] * grid[1]
    for seed in range(5):
        game = Game(CLASSIC, *grid, seed)
        tail = game.snake.tail
        for _ in moves_of(game, pilot_for(game)):
            on_last_lap = area % 2 and game.snake.length == area - 1
            assert game.snake.head != tail or on_last_lap
            tail = game.snake.tail
        assert game.outcome == WON


@each_grid
@pytest.mark.parametrize("pick", [min, max], ids=["nearest", "farthest"])
def test_it_wins_wherever_an_enemy_puts_the_food(grid, pick):
    game = Game(CLASSIC, *grid)
    field = game.field

    def distance(cell):
        return field.distance(cell, game.snake.head)

    for _ in moves_of(game, pilot_for(game)):
        if game.snake.grows and game.outcome == PLAYING:
            field.cells[game.food] = EMPTY
            empty = (cell for cell, content in enumerate(field.cells) if content == EMPTY)
            game.food = pick(empty, key=distance)
            field.cells[game.food] = FOOD
    assert game.outcome == WON


@each_grid
def test_however_bad_the_route_a_meal_takes_under_two_fields_of_moves(grid, monkeypatch):
    area = grid[0] * grid[1]
    game = Game(CLASSIC, *grid, seed=2)

    def round_in_circles(entries, route, food):
        cell = game.snake.head
        for at in reversed(range(area)):
            exits = pilot._exits[2 * cell : 2 * cell + 2]
            route[at] = cell = next(to for to in exits if game.field.cells[to] != EDGE)
        return area

    monkeypatch.setattr(autopilot, "retrace", round_in_circles)
    pilot = pilot_for(game)
    hunger = worst = 0
    for _ in moves_of(game, pilot):
        hunger = 0 if game.snake.grows else hunger + 1
        worst = max(worst, hunger)
        assert hunger < 2 * area
    assert game.outcome == WON
    assert worst > area  # so the clock did have to stop


@pytest.mark.parametrize("name", ["CALCULATOR", "WRAP"])
@pytest.mark.parametrize("grid", [(8, 8), (9, 10), (16, 8)], ids=str)
def test_it_also_wins(name, grid):
    assert play_autopilot(Game(MODE_NAMED[name], *grid)).outcome == WON


@pytest.mark.long
def test_it_fills_20x20_in_fewer_moves_than_the_best_known_solver():
    games = [play_autopilot(Game(CLASSIC, 20, 20, seed)) for seed in range(500, 504)]
    assert {game.outcome for game in games} == {WON}
    assert statistics.mean(game.moves for game in games) < 11_223
