"""From a PC's keys to a board's buttons."""

import pytest

from pico_snake import boards
from pico_snake.fronts import live
from pico_snake.sim.handheld import Handheld
from snake.core.saves import kept


def switch_on(name="waveshare-lcd-1.3", saves=None, **settings):
    board = boards.load(name)
    handheld = Handheld(board, saves=saves).boot()
    for setting, value in settings.items():
        handheld.app.kept.settings[getattr(kept, setting)] = value
    return handheld, live.keyboard_of(handheld)


def log_edges(handheld):
    edges, start_ms = [], handheld.now_ms
    handheld.circuit.set_button = lambda *edge: edges.append(
        (round(handheld.now_ms - start_ms), *edge)
    )
    return edges


def test_keys_that_arrive_together_stay_distinct_and_in_order():
    handheld, keyboard = switch_on()
    edges = log_edges(handheld)
    for key in ("up", "w", "f5", "left"):
        keyboard.tap(key)
    handheld.run(200)
    assert edges == [
        (0, "up", True),
        (30, "up", False),
        (60, "up", True),
        (60, "left", True),
        (90, "up", False),
        (90, "left", False),
    ]


def test_a_button_is_held_while_any_of_its_keys_is():
    handheld, keyboard = switch_on()
    edges = log_edges(handheld)
    for key in ("up", "up", "w"):
        keyboard.down(key)
    keyboard.up("up")
    handheld.clock.sleep_ms(100)
    keyboard.up("w")
    handheld.run(1)
    assert edges == [(0, "up", True), (100, "up", False)]


@pytest.mark.parametrize("name", boards.names())
@pytest.mark.parametrize(
    "settings", [{}, {"STEERING": 1}, {"MODE": 6}], ids=["usual", "other", "duel"]
)
def test_p_pauses_and_saves_without_steering(name, settings):
    handheld, keyboard = switch_on(name, **settings)
    if "MODE" in settings and not handheld.board.duel:
        return
    for key in ("enter", "z", "n") if "MODE" in settings else ("enter", "right"):
        keyboard.tap(key)
        handheld.run(80)
    game = handheld.app.screen.game
    headings = [snake.heading for snake in game.snakes]
    assert handheld.app.screen.in_play
    assert len(headings) == (2 if "MODE" in settings else 1)
    keyboard.tap("p")
    handheld.run(300)
    assert not handheld.app.screen.in_play
    assert [snake.intent() for snake in game.snakes] == headings
    assert "snake-game.sav" in handheld.files.contents


@pytest.mark.parametrize("name", ["waveshare-lcd-1.3", "pimoroni-display"])
def test_leaving_a_menu_presses_nothing_and_keeps_a_fresh_setting(name):
    saves = {}
    handheld, keyboard = switch_on(name, saves)
    for key in ("down", "right"):
        keyboard.tap(key)
        handheld.run(80)
    edges = log_edges(handheld)
    keyboard.pause()
    assert edges == []
    settings = switch_on(name, saves)[0].app.kept.settings
    assert settings == handheld.app.kept.settings != switch_on(name)[0].app.kept.settings
