"""Playing the page in headless Chromium: its keys, its buttons and how it lies on a screen."""

import pytest

from pico_snake import boards
from pico_snake.sim.handheld import Handheld
from support.browser import DESKTOP, PHONE, SIDEWAYS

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
