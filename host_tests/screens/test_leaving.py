"""Quit, Ctrl-C and faults: nothing is lost, and the chip is left quiet."""

import pytest

from pico_snake import boards
from pico_snake.build.firmware import sources
from pico_snake.sim.handheld import Handheld
from support import samples
from support.player import DEFAULT_BOARD, Player
from support.reader import lines_on
from support.routes import ROUTES, follow, route_saves


def assert_quiet(handheld):
    assert (handheld.running_timers, handheld.circuit.tone, handheld.console) == (0, 0, "")
    assert not any(gpio.on_edge for gpio in handheld.circuit.gpios)


def press_ctrl_c(player, *after_ms):
    for ms in after_ms or [40]:
        player.at(player.now_ms + ms, player.interrupt)
    with pytest.raises(KeyboardInterrupt):
        player.app.run()


@pytest.mark.parametrize("screen", [*ROUTES, "dimmed", "asleep"])
def test_known_fault_the_board_is_unreachable_once_main_runs(screen):
    player = Player(samples.BOARD, dict(route_saves(samples.BOARD)))
    if screen in ROUTES:
        follow(player, screen)
        assert player.screen == screen
    else:
        follow(player, "Options")
        player.run(31_000 if screen == "dimmed" else 61_000)
        assert player.panel.showing == (screen == "dimmed")
    player.app.sound("WORLD_1")
    press_ctrl_c(player)
    assert_quiet(player)


def test_ctrl_c_pauses_and_saves_a_game():
    player = Player(speed=140).start().chase(2)
    game = player.game
    press_ctrl_c(player)
    assert player.sees("PAUSED")
    again = Player(saves=player.saves).choose("CONTINUE").game
    assert (again.moves, again.field.cells) == (game.moves, game.field.cells)


def scores_once_all_is_over(saves):
    player = Player(saves=saves)
    if player.sees("CONTINUE"):
        player = Player(saves=player.choose("PLAY", "END IT").saves)
    assert not player.sees("CONTINUE")
    return [score for score, _ in player.app.saves.scores(("CLASSIC", "", 70))]


@pytest.mark.parametrize("after_ms", range(2, 130, 25))
@pytest.mark.parametrize("moment", ["pausing", "ending", "giving up", "another Ctrl-C"])
def test_a_score_counts_once_whenever_ctrl_c_comes(moment, after_ms):
    player = Player(saves=dict(route_saves(DEFAULT_BOARD)))
    if moment == "giving up":
        player.choose("PLAY").go_to("END IT")
    else:
        player.choose("CONTINUE").set_off().chase(2)
    if moment == "ending":
        player.pause().choose("END GAME").go_to("YES")
    if moment == "another Ctrl-C":
        press_ctrl_c(player, 1, 1 + after_ms)
    else:
        player.press("a")
        press_ctrl_c(player, after_ms)
    assert scores_once_all_is_over(player.saves) == [1 if moment == "giving up" else 2]


def test_a_setting_is_stored_although_ctrl_c_cuts_its_save_short():
    player = Player().do("down", "right")
    store = player.files.store

    def store_once_with_ctrl_c(name, data):
        player.files.store = store
        player.interrupt()
        store(name, data)

    player.files.store = store_once_with_ctrl_c
    with pytest.raises(KeyboardInterrupt):
        player.app.run()
    assert Player(saves=player.saves).sees("CALCULATOR")


def test_under_someone_elses_menu_it_offers_quit_and_can_be_started_again():
    handheld = Handheld(boards.load("picosystem"))
    for _ in range(2):
        handheld.press("a")  # still down from that menu
        for at_ms, act, role in (
            (900, handheld.release, "a"),
            (1000, handheld.press, "up"),
            (1050, handheld.release, "up"),
            (1200, handheld.press, "a"),
        ):
            handheld.at(handheld.now_ms + at_ms, lambda act=act, role=role: act(role))

        handheld.module("snake.app").main()
        assert "QUIT" in lines_on(handheld)
        assert_quiet(handheld)


def test_the_games_own_launcher_offers_no_quit():
    assert "main(can_quit=False)" in sources(boards.load(DEFAULT_BOARD))["main.py"]
    assert not Player().do("up").sees("QUIT")


@pytest.mark.parametrize("board", [DEFAULT_BOARD, "thumby"])
@pytest.mark.parametrize(
    ("file", "planted", "told"),
    [
        ("ui/screens/title.py", "raise MemoryError", "OUT OF MEMORY"),
        ("ui/screens/title.py", "1 // 0", "ZERODIVISIONERROR:"),
        *[
            (file, "1 // 0", "ZERODIVISIONERROR:")
            for file in ("ui/draw/themes.py", "core/rules.py", "core/modes.py", "ui/draw/rows.py")
        ],
    ],
)
def test_a_fault_at_start_up_is_shown_on_the_screen(board, file, planted, told):
    files = sources(boards.load(board))
    files["snake/" + file] += planted
    handheld = Handheld(boards.load(board), sources=files)
    with pytest.raises((MemoryError, ZeroDivisionError)):
        handheld.boot()
    assert told in lines_on(handheld)[:2]
    assert (handheld.backlight, handheld.panel.showing) == (1, True)
    assert_quiet(handheld)
