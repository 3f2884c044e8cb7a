"""Playing the page in headless Chromium: its keys, its buttons and how it lies on a screen."""

import pytest

from pico_snake import boards, cli
from pico_snake.sim.handheld import Handheld
from snake.core.field import WEST
from support.bot_files import faulty
from support.browser import DESKTOP, PHONE, SIDEWAYS, as_stored
from support.samples import files_with, opened

WIDEST_TITLE = """(picker) => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = getComputedStyle(picker).font;
  return Math.max(...Array.from(picker.options, ({ text }) => pen.measureText(text).width));
}"""
PICKER_ARROW = 28


def box_of(tab, role):
    return tab.page.locator(f"[data-role={role}]").bounding_box()


def test_the_picker_changes_the_board(visit):
    tab = visit()
    assert tab.page.locator("option").count() == len(boards.names())
    with tab.page.expect_navigation():
        tab.page.select_option("select", "pimoroni-display-2.0")
    tab.wait_for_boot().assert_shows(Handheld(boards.load("pimoroni-display-2.0")).boot())
    a, b, x, y = (box_of(tab, role) for role in ("up", "left", "down", "right"))
    assert a["x"] == b["x"] < x["x"] == y["x"]
    assert a["y"] == x["y"] < b["y"] == y["y"]


def test_once_the_picker_has_closed_the_keys_are_the_games(visit):
    tab = visit()
    title, address = tab.picture(), tab.page.url
    for key in ("b", "ArrowDown"):
        tab.page.focus("select")
        tab.type(key)
    assert (tab.page.url, tab.page.input_value("select")) == (address, "waveshare-lcd-1.3")
    assert tab.picture() != title


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize(
    "name", ["waveshare-lcd-1.3", "waveshare-lcd-1.44", "breadboard-st7789-stick"]
)
def test_a_phone_fits_the_handheld_and_plays_by_touch(visit, device, name):
    tab = visit(device, f"?board={name}")
    tab.assert_in_view("canvas, select, button")
    picker = tab.page.locator("select")
    assert picker.evaluate(WIDEST_TITLE) <= picker.bounding_box()["width"] - PICKER_ARROW
    title = tab.picture()
    tab.page.tap("[data-role=down]")
    tab.run(12)
    assert tab.picture() != title


def test_a_sleeping_screen_says_so_and_any_key_wakes_it(visit):
    tab = visit(DESKTOP, "?board=thumby")
    tab.type("Enter")
    assert not tab.page.is_visible("#asleep")
    tab.run(1300, ms=50)
    assert "Press any key" in tab.page.inner_text("#asleep")
    assert tab.page.is_visible("#asleep")
    tab.type("k")
    assert not tab.page.is_visible("#asleep")


def test_keys_steer_by_position_and_the_legend_learns_their_letters(visit):
    tab = visit(DESKTOP, "?board=thumby")
    tab.type("Enter")
    for letter, code in (("z", "KeyW"), ("q", "KeyA"), ("w", "KeyZ")):
        for kind in ("keydown", "keyup"):
            tab.page.dispatch_event("body", kind, {"key": letter, "code": code})
        tab.run(9)
    assert "Z Q S D" in tab.legend()
    tab.type("p")
    assert opened(tab.saves()).load_game().game.snake.heading == WEST


def test_the_legend_follows_the_game_into_a_duel(visit):
    tab = visit(DESKTOP, "?board=thumby", as_stored(files_with(mode="DUEL")))
    assert "OK Enter = A Back Esc = B" in tab.legend()
    tab.type("Enter")
    assert "Player 2 left N = B right M = A Pause P or Esc" in tab.legend()


@pytest.mark.parametrize(
    "name", ["breadboard-gc9a01", "breadboard-nokia-5110", "pico-retro-gaming"]
)
def test_each_kind_of_glass_is_shown_as_it_is(visit, name):
    board = boards.load(name)
    tab = visit(DESKTOP, f"?board={name}")
    tab.assert_shows(Handheld(board).boot())
    shape = tab.page.locator("canvas").evaluate("(canvas) => getComputedStyle(canvas).clipPath")
    assert shape.startswith("circle") == board.display.round


def test_a_bot_that_never_returns_ends_its_own_game(new_tab, site_folder, site, monkeypatch):
    monkeypatch.setattr(boards, "names", lambda: ["sprig"])
    (bot,) = faulty(site_folder.parent, "loops.py")
    out = ["--out", str(site_folder / "bot")]
    assert cli.main(["web", "--board", "sprig", "--bot", str(bot), *out]) == 0
    tab = new_tab()
    tab.page.goto(site + "bot/")
    tab.wait_for_boot().type("ArrowUp", "ArrowUp", "Enter", "Enter")
    tab.run(60, ms=50)
    assert tab.status() == ""
    assert "LINE 2" in " ".join(tab.text(boards.load("sprig")))
