"""What the page keeps: through reloads, beside other windows, and when its storage fails."""

import json
from pathlib import Path

import pytest

from snake.core.field import NORTH
from support.browser import SIDEWAYS, as_stored
from support.player import Player
from support.samples import GAME_FILE, RECORDS_FILE, files_with, opened

# As Chromium held it after playing 1.0.0's page: a record, a theme, and a paused game.
VERSION_1 = Path(__file__).with_name("local-storage-1.0.0.json").read_text()
THUMBY = "?board=thumby"
TABLE = ("CLASSIC", "", 140)

HIDE = """Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"));"""


def paused_with(meals):
    return Player("thumby", speed=140).start().chase(meals).pause().saves


def end_the_paused_game(tab):
    """From the title: Continue, pause, and up to End Game."""
    tab.type("Enter", "p", "ArrowUp", "Enter")


@pytest.mark.parametrize(
    "leave",
    [
        lambda page: page.reload(),
        lambda page: page.evaluate(HIDE),
        lambda page: page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda page: page.click("select"),
    ],
    ids=["reload", "hide", "blur", "picker"],
)
def test_leaving_in_mid_game_pauses_and_saves(visit, leave):
    tab = visit(query=THUMBY, stored=as_stored(files_with(speed=1000)))
    tab.type("Enter", "ArrowUp")
    assert GAME_FILE not in tab.saves()
    leave(tab.page)
    tab.wait_for_boot().run(100, ms=50)
    assert opened(tab.saves()).load_game().game.snake.heading == NORTH


def test_two_windows_play_on_and_keep_each_others_scores(visit):
    first = visit(query=THUMBY, stored=as_stored(paused_with(3)))
    first.type("Enter")
    first.page.evaluate("window.isTheSameVisit = true")
    second = visit(query=THUMBY, stored=as_stored(paused_with(1)), beside=first)
    end_the_paused_game(second)
    assert opened(second.saves()).scores(TABLE) == [(1, "---")]
    first.page.wait_for_function(
        f"Object.keys(localStorage).length == {len(second.saves())}", polling=20
    )
    first.type("p", "ArrowUp", "Enter")
    assert first.page.evaluate("window.isTheSameVisit")
    assert opened(first.saves()).scores(TABLE) == [(3, "---"), (1, "---")]


def test_a_page_that_back_restores_does_not_revive_a_finished_game(visit):
    # The events are sent by hand, since Playwright's own scripts can evict a cached page.
    transition = "dispatchEvent(new PageTransitionEvent('{}', {{ persisted: true }}))".format
    cached = visit(query=THUMBY, stored=as_stored(paused_with(2)))
    cached.type("Enter")
    cached.page.evaluate(transition("pagehide"))
    later = visit(query=THUMBY, beside=cached)
    end_the_paused_game(later)
    finished = later.saves()
    assert (opened(finished).has_game, opened(finished).scores(TABLE)) == (False, [(2, "---")])
    with cached.page.expect_navigation():
        cached.page.evaluate(f"setTimeout(() => {transition('pageshow')})")
    assert cached.wait_for_boot().saves() == finished
    cached.assert_shows(Player("thumby", finished))


def test_what_version_1_stored_opens_whole(visit):
    tab = visit(stored={"pico-snake-saves": VERSION_1})
    twin = Player(saves={name: bytes.fromhex(data) for name, data in json.loads(VERSION_1).items()})
    tab.assert_shows(twin)
    tab.type("Enter")
    tab.assert_shows(twin.choose("CONTINUE"))
    tab.page.reload()
    saves = Player(saves=tab.wait_for_boot().saves()).app.saves
    game = saves.load_game().game
    assert (game.snake.score, game.snake.length, game.moves) == (2, 5, 36)
    assert (saves.scores(("CLASSIC", "", 0)), saves.settings.initials) == ([(4, "BBB")], "BBB")
    assert (
        saves.settings.theme == twin.app.saves.settings.theme != Player().app.saves.settings.theme
    )
    assert tab.page.text_content("#notices") == ""


def test_damaged_storage_gives_up_what_is_whole_and_the_game_starts(visit):
    cut = VERSION_1[: VERSION_1.index(GAME_FILE) + 50]
    tab = visit(SIDEWAYS, stored={"pico-snake-saves": cut, "pico-snake/snake-progress.sav": "é?"})
    assert "Damaged saves were set aside" in tab.page.text_content("#notices")
    tab.assert_in_view("#notices, canvas, button")
    assert tab.page.evaluate("localStorage['pico-snake-saves.old']") == cut
    assert opened({RECORDS_FILE: tab.saves()[RECORDS_FILE]}).scores(("CLASSIC", "", 0))


def test_full_storage_is_reported_and_loses_no_score(visit):
    tab = visit(SIDEWAYS, THUMBY, as_stored(paused_with(2)))
    tab.page.evaluate("""for (let size = 1 << 23, kept = ""; size; size >>= 1) {
      try { localStorage.filler = kept + "x".repeat(size); kept = localStorage.filler; } catch {}
    }""")
    end_the_paused_game(tab)
    assert "storage is full" in tab.page.text_content("#notices")
    tab.assert_in_view("#notices")
    kept = opened(tab.saves())
    assert kept.has_game or kept.scores(TABLE) == [(2, "---")]


def test_refused_storage_is_reported_and_the_game_plays(new_tab, site):
    tab = new_tab(SIDEWAYS)
    refuse = "{ get() { throw new DOMException('', 'SecurityError'); } }"
    tab.page.add_init_script(f"Object.defineProperty(window, 'localStorage', {refuse})")
    tab.page.goto(site + THUMBY)
    tab.wait_for_boot().type("Enter", "ArrowUp", "p")
    assert "Allow site data" in tab.page.text_content("#notices")
    assert tab.page.locator("#notices p").count() == 1
    assert tab.status() == ""
