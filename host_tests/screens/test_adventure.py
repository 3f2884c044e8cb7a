"""The map, the medals and the ending. That each level can be won is proved in levels/."""

import pytest

from pico_snake.headless.solver import winning_moves
from snake.core.level import FINISH_MEDAL
from support.extras import most_extras
from support.player import Player


def with_levels_finished(count, board="thumby"):
    player = Player(board)
    names = player.module("snake.levels").LEVELS
    for name in names[:count]:
        player.app.saves.add_result(name, FINISH_MEDAL, 999)
    player.app.saves.settings.level = names[count]
    return player.choose("ADVENTURE")


def win(player):
    return player.follow(winning_moves(player.game)).crash()


def test_a_level_opens_when_the_one_before_is_finished_and_stays_open():
    player = Player().choose("ADVENTURE").do("right")
    assert player.sees("FINISH 1 FIRST")
    assert player.do("confirm").screen == "Adventure"
    win(player.do("left", "confirm"))
    assert player.text[:2] == ["WELL DONE!", "MEDALS [food] [gem] [clock]"]
    player.run(2000)
    again = Player(saves=player.saves).choose("ADVENTURE")
    assert again.do("left").sees(f"BEST: {player.game.moves} MOVES")
    again.do("right")
    assert again.selected == "2"
    assert again.do("confirm").screen == "Ready"


def test_the_map_opens_at_the_level_in_hand_wherever_it_was_left():
    player = with_levels_finished(3).do("up", "up", "up", "back").choose("ADVENTURE")
    assert player.selected == "4"


def test_own_levels_come_six_to_a_page(tmp_path):
    player = Player(extras=most_extras(tmp_path)).choose("ADVENTURE").do("left")
    assert player.text[:4] == ["YOUR LEVELS", "37", "38", "MY LONGEST HALL8"]
    assert player.do("left", "left").text[:3] == ["YOUR LEVELS", "31 33 35", "32 34 36"]
    assert player.do("confirm").game.level.name == "MY LONGEST HALL6"


def test_the_goal_and_the_way_to_it_are_on_screen():
    player = Player().choose("ADVENTURE").do("confirm")
    game = player.game
    assert player.text == [game.level.name]
    player.run(1500)
    assert player.text == [f"EAT {game.goal}"]
    player.set_off().chase(2).run(40)
    assert player.text[0] == f"[food]{game.goal - 2:02} [clock]{game.level.par - game.moves:04}"


def test_one_press_retries_with_the_same_food():
    player = Player().choose("ADVENTURE").do("confirm")
    food = player.game.food
    player.set_off().tap("up")
    assert player.crash().text[0] == "OUCH!"
    assert (player.do("confirm").screen, player.game.food) == ("Ready", food)
    assert not player.app.saves.medals(player.game.level.name)


@pytest.mark.parametrize("number", [1, 6, 7, 12, 13, 18, 19, 24, 25, 30])
def test_the_first_and_last_level_of_each_world_by_the_buttons(number):
    player = with_levels_finished(number - 1).do("confirm")
    win(player).assert_equals_full_redraw()
    assert player.app.saves.medals(player.game.level.name) == 0b111
    if number < 30:
        assert player.do("confirm").game.level.world == number // 6
    else:
        assert player.text[:3] == ["THE END!", "ALL WORLDS CROSSED", "MEDALS 32 OF 90"]
