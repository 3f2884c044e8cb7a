import json
from pathlib import Path

import pytest

from snake.core.field import BONUS, EAST, EMPTY, NORTH, SOUTH, WALL, WEST
from snake.core.game import HIT_RIVAL, HIT_SELF, HIT_WALL, PLAYING, Game
from snake.core.modes import CLASSIC, SPEEDS
from snake.core.rules import QUICKENING, Mode, pace_ms
from support.games import MODE_NAMED, move_food, way_to_food

RECORDED = Path(__file__).with_name("calculator-games.jsonl").read_text().splitlines()


def new(name, cols=20, rows=15, seed=1):
    return Game(MODE_NAMED[name.upper()], cols, rows, seed)


def xy(game, cell):
    return [game.field.x(cell), game.field.y(cell)]


def drive(game, letters):
    for letter in letters:
        game.snake.turn("NESW".index(letter))
        game.step()


def eat(game, meals):
    while game.eaten < meals:
        game.snake.turn(way_to_food(game, game.snake))
        assert game.step()


@pytest.mark.parametrize("line", RECORDED, ids=range(len(RECORDED)))
def test_calculator_mode_repeats_the_original(line):
    recorded = json.loads(line)
    game = new("calculator", *recorded["grid"])
    foods = [[0, *xy(game, game.food)]]
    for letter in recorded["moves"]:
        drive(game, letter)
        if game.eaten == len(foods):
            foods.append([game.moves, *xy(game, game.food)])
    assert foods == recorded["foods"]
    assert ["playing", "wall", "self"][game.outcome] == recorded["outcome"]
    assert game.snake.length == game.snake.score == recorded["length"]
    assert xy(game, game.snake.head) == recorded["head"]
    assert xy(game, game.food) == recorded["food"]


@pytest.mark.parametrize(("cols", "rows", "speed"), [(20, 15, 140), (20, 10, 1000)])
def test_the_web_and_batch_games_can_be_expressed(cols, rows, speed):
    game = Game(CLASSIC, cols, rows)
    assert xy(game, game.snake.head) == [cols // 2, rows // 2]
    assert (game.snake.heading, game.snake.length) == (EAST, 3)
    assert speed in SPEEDS
    assert pace_ms(speed, 0) == pace_ms(speed, 99) == speed


def test_the_pace_quickens_from_140_to_60():
    paces = [pace_ms(QUICKENING, eaten) for eaten in range(100)]
    assert (paces[0], paces[-1]) == (140, 60)
    assert paces == sorted(paces, reverse=True)


def test_a_misspelt_rule_is_refused():
    with pytest.raises(AttributeError):
        Mode("ODD", "", warps=True)


def test_a_quick_u_turn_takes_two_moves():
    game = new("classic")
    assert game.snake.turn(NORTH)
    assert game.snake.turn(WEST)
    game.step()
    assert game.snake.heading == NORTH
    game.step()
    assert (game.snake.heading, game.outcome) == (WEST, PLAYING)


def test_reverses_and_repeats_take_no_place_in_the_queue():
    snake = new("classic").snake
    taken = [snake.turn(way) for way in (WEST, EAST, NORTH, NORTH, SOUTH, WEST, SOUTH, EAST)]
    assert taken == [False, False, True, False, False, True, True, False]


def test_the_cell_that_the_tail_is_leaving_is_safe():
    game = new("classic")
    move_food(game, game.snake.head + 1)
    drive(game, "E")
    move_food(game, game.field.at(0, 0))
    drive(game, "NWSE" * 3)
    assert (game.outcome, game.snake.length) == (PLAYING, 4)


def test_a_growing_tail_is_not_safe():
    game = new("calculator")
    move_food(game, game.snake.head + 1)
    drive(game, "EENWS")
    assert game.outcome == HIT_SELF


def test_a_forgiven_crash_changes_nothing_and_a_turn_saves():
    game = new("classic")
    drive(game, "E" * 9)
    cells = bytes(game.field.cells)
    assert not game.step(forgive=True)
    assert (bytes(game.field.cells), game.moves, game.outcome) == (cells, 9, PLAYING)
    game.snake.turn(SOUTH)
    assert game.step(forgive=True)


def test_a_forgiven_fatal_turn_stands_unless_replaced_and_cannot_reverse():
    game = new("classic")
    drive(game, "N" * 7 + "E")
    game.snake.turn(NORTH)
    assert not game.step(forgive=True)
    assert not game.snake.turn(WEST)
    game.step()
    assert game.outcome == HIT_WALL


def test_a_duellist_keeps_its_queue_through_the_other_snakes_grace():
    game = new("duel")
    drive(game, "NNN")
    game.rival.turn(NORTH)
    game.rival.turn(EAST)
    assert not game.step(forgive=True)
    assert not game.step(forgive=True)
    drive(game, "E")
    assert game.rival.heading == NORTH
    game.step()
    assert (game.rival.heading, game.outcome) == (EAST, PLAYING)


@pytest.mark.parametrize("cols", [20, 21], ids=["swapping", "same cell"])
def test_head_on_kills_both(cols):
    game = new("duel", cols, 9)
    move_food(game, game.field.at(0, 0))
    for first, second in [(SOUTH, NORTH)] * 2 + [(EAST, WEST)] * 4:
        if not game.outcome:
            game.snake.turn(first)
            game.rival.turn(second)
            game.step()
    assert [snake.fate for snake in game.snakes] == [HIT_RIVAL, HIT_RIVAL]


def test_a_bonus_follows_the_fifth_food_loses_value_and_goes():
    game = new("wrap")
    eat(game, 4)
    assert not game.bonus
    eat(game, 5)
    bonus, worths = game.bonus, []
    move_food(game, game.field.at(0, (game.field.y(game.snake.head) + 1) % 15))
    while game.bonus:
        worths.append(game.bonus_worth())
        assert game.step()
    assert (worths[0], worths[-1], len(worths)) == (10, 1, 35)
    assert game.field.cells[bonus] == EMPTY
    assert game.snake.score == 5


def test_a_bonus_scores_its_worth_without_growth():
    game = new("wrap")
    game.bonus, game.bonus_moves = game.snake.head + 1, 20
    game.field.cells[game.bonus] = BONUS
    worth = game.bonus_worth()
    game.step()
    assert (game.snake.score, game.snake.length, game.bonus) == (worth, 3, 0)


def test_each_food_adds_a_block():
    game = new("walls", seed=2)
    eat(game, 6)
    assert game.field.cells.count(WALL) == 6


def test_meals_on_consecutive_moves_each_add_all_their_growth():
    game = Game(Mode("FAT", "", growth=3), 30, 15)
    for _ in range(2):
        move_food(game, game.snake.head + 1)
        drive(game, "E")
    move_food(game, game.field.at(0, 0))
    drive(game, "E" * 8)
    assert game.snake.length == 9
