"""Scores, initials, and what becomes of a paused game."""

import pytest

from support.extras import most_extras
from support.player import DEFAULT_BOARD, Player

TABLE = ("CLASSIC", "", 140)


def scoring(meals, player=None):
    """On the page that ends a game with exactly this score."""
    player = player or Player(speed=140)
    return player.start().chase(meals).pause().choose("END GAME").crash()


def stored(player):
    return Player(saves=dict(player.saves)).app.saves.scores(TABLE)


@pytest.mark.parametrize("board", [DEFAULT_BOARD, "pimoroni-display", "thumby"])
def test_a_record_takes_initials_and_outlasts_the_power(board):
    player = scoring(2, Player(board, mode="WALLS", speed=200)).choose("ADD INITIALS")
    player.do("down", "confirm", "up", "confirm", "down", "down", "confirm")
    assert player.screen == "GameOver"
    assert Player(board, player.saves).choose("RECORDS").sees("1 B-C 2")


def test_holding_a_key_spins_the_letters():
    player = scoring(1).choose("ADD INITIALS")
    player.tap("down", hold_ms=1000)
    assert "E" <= player.selected <= "J"


@pytest.mark.parametrize(
    "leave",
    [
        lambda player: player.do("back"),
        lambda player: player.app.suspend(),
        lambda player: player.run(2000),
    ],
    ids=["back", "quit", "switch off"],
)
def test_however_initials_are_left_the_record_has_the_letters_on_screen(leave):
    player = scoring(1, Player(speed=140, initials="BOB")).choose("OTHER INITIALS")
    player.do("down", "down")
    assert player.sees("C A A")
    leave(player)
    assert stored(player) == [(1, "CAA")]


def test_a_record_is_nobodys_until_it_is_signed():
    player = scoring(1, Player(speed=140, initials="BOB"))
    player.app.suspend()
    assert stored(player) == [(1, "---")]
    assert player.choose("SIGN AS BOB").sees("SIGNED BOB")
    assert stored(player) == [(1, "BOB")]


def test_a_record_that_was_signed_by_a_slip_can_be_put_right():
    player = scoring(1, Player(speed=140, initials="BOB")).choose("SIGN AS BOB", "OTHER INITIALS")
    player.do("down", "confirm", "confirm", "confirm")
    assert stored(player) == [(1, "COB")]


def test_a_mix_shows_the_whole_name_of_its_maze(tmp_path):
    rules = {f"custom_{rule}": True for rule in ("wraps", "bonus", "blocks", "portals")}
    player = Player(
        extras=most_extras(tmp_path), mode="CUSTOM", custom_maze="MY LONGEST MAZE8", **rules
    )
    assert player.choose("RECORDS").sees("MAZE8")


def test_a_lack_of_memory_is_told_and_stops_nothing():
    def fail(*_):
        raise MemoryError

    player = Player(speed=140)
    player.app.saves.tables = fail
    assert player.choose("RECORDS").sees("OUT OF MEMORY")
    player.files.store = fail
    assert scoring(1, player).sees("NO MEMORY TO SAVE")
    del player.files.store
    player.choose("ADD INITIALS").do("confirm", "confirm", "confirm")
    assert stored(player) == [(1, "AAA")]


def test_a_small_score_does_not_ask_for_initials():
    player = Player(speed=140)
    for _ in range(3):
        assert scoring(1, player).selected == "PLAY AGAIN"
        player.choose("MAIN MENU")
    assert scoring(5, player).selected == "ADD INITIALS"


def test_passing_the_best_is_marked_at_once_and_has_its_own_page_and_tune():
    player = scoring(2, Player("picosystem", speed=140)).choose("MAIN MENU")
    player.start().chase(2).run(50)
    assert not player.sees("BEST")
    player.chase(3).run(50)
    assert player.sees("BEST!")
    assert 2637 in [hertz for _, hertz in player.tones[-3:]]
    player.crash().run(1000)
    assert player.text[0] == "NEW BEST!"
    assert [hertz for _, hertz in player.tones[-2:]] == [2637, 0]


def test_only_the_best_five_are_kept_in_order():
    player = Player(speed=140)
    for meals in (2, 5, 1, 4, 3, 6, 1):
        scoring(meals, player).do("back")
    lines = [line for line in player.choose("RECORDS").text if "---" in line]
    assert [int(line.split()[-1]) for line in lines] == [6, 5, 4, 3, 2]


def test_each_maze_has_its_own_records():
    player = scoring(1, Player(mode="MAZES", maze="LANES", speed=140)).choose("MAIN MENU", "LANES")
    assert player.choose("RECORDS").sees("GARDEN")
    assert not player.sees("---")
    assert player.do("right").sees("LANES")
    assert player.sees("1 --- 1")


def test_a_paused_game_is_given_up_only_by_choice_and_its_score_then_counts():
    player = Player(speed=140).start().chase(3).pause().choose("MAIN MENU", "PLAY")
    assert player.text[:3] == ["A GAME IS PAUSED", "CLASSIC", "SCORE 3"]
    assert player.do("confirm").game.snake.score == 3
    player.pause().choose("MAIN MENU", "ADVENTURE").do("confirm", "back")
    assert stored(player) == []
    assert player.choose("PLAY", "END IT").game.snake.score == 0
    assert stored(player) == [(3, "---")]
    assert not Player(saves=player.saves).sees("CONTINUE")


def test_a_game_that_another_window_has_finished_cannot_be_continued_and_counted_again():
    first = Player(speed=140).start().chase(2).pause()
    second = Player(saves=first.saves)
    first.choose("END GAME")
    assert not second.choose("CONTINUE").sees("CONTINUE")
    assert (second.screen, stored(second)) == ("Title", [(2, "---")])
