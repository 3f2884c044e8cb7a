"""A Pico W has the least memory. Everything must fit there, in any order and again and again."""

from itertools import product

import pytest

from pico_snake import boards
from pico_snake.boards.layout import layout_for
from pico_snake.build.firmware import compiled
from snake.core.modes import MODES, SPEEDS
from snake.core.saves import Saves
from support import chip
from support.chip_player import ChipPlayer, firmware
from support.coiled import coiled_game
from support.extras import most_extras
from support.player import DEFAULT_BOARD
from support.samples import Storage

# By the flow's own methods, which is many times quicker to emulate than by buttons.
EVERYTHING_TWICE = b"""
from snake.app import App
app = App()
flow, settings = app.flow, app.saves.settings
while flow.load_more():
    pass

def reached():
    app.step()
    print(type(app.screen).__name__, app.saves.notice)

flow.continue_saved(); reached()
app.suspend(); reached()
app.screen.arena.game.resign(app.screen.arena.game.snake)
flow.finish(app.screen.arena)
while type(app.screen).__name__ == "LastMoment":
    app.step()
reached()
for _ in range(2):
    flow.home(); flow.demo(); reached()
    for settings.mode in "MAZES", "CLASSIC":
        flow.home(); flow.watch(); reached()
        app.suspend(); reached()
    for page in flow.self_test, flow.records, flow.options, flow.custom, flow.adventure:
        flow.home(); page(); reached()
    settings.mode, settings.rival = "DUEL", "HARD CPU"
    flow.home(); flow.play(); reached()
    flow.play_level(29); reached()
    app.screen.arena.game.step()
    app.suspend(); reached()
    app.saves.drop_game()
"""
ROUND = "Demo Watch Pause Watch Pause SelfTest Records Options Custom Adventure Ready Ready Pause"


@pytest.mark.parametrize("build", ["compiled", "source"])
def test_every_pilot_page_and_save_fits_a_pico_w(build):
    name = "pimoroni-display-2.0"  # the largest screen and field
    layout = layout_for(boards.load(name))
    files = firmware(name, build == "source") | {"main.py": EVERYTHING_TWICE}
    files |= coiled_game(name, layout.cols * layout.rows - 9, 140)
    with chip.boot(files, "pico-w") as pico_w:
        pico_w.run_until("MicroPython v", 60_000)
        pages = pico_w.console.partition("MicroPython v")[0].split()
    assert pages == ["Ready", "Pause", "GameOver", *ROUND.split() * 2]


def test_a_pico_w_has_room_for_sixty_full_tables_and_all_the_extras_that_are_allowed(tmp_path):
    saves = Storage(coiled_game(DEFAULT_BOARD, 200, 140))
    records = Saves(saves, 0, 0)
    for mode, speed, score in product(MODES[:6], SPEEDS, range(100, 105)):
        records.add_score((mode.name, "", speed), score, "ABC")
    files = compiled(boards.load(DEFAULT_BOARD), most_extras(tmp_path)) | saves
    chip.require_node()
    with ChipPlayer(boards.load(DEFAULT_BOARD), chip.image("pico-w"), files) as pico_w:
        pico_w.wait_for_title().choose("RECORDS").do("back")
        for way_to_player in ([], ["up"]):  # a bot, and the autopilot
            pico_w.choose("WATCH").do(*way_to_player).tap("a", then_ms=1000)
            assert pico_w.sees("X2"), pico_w.text
            pico_w.do("back")
        pico_w.choose("CONTINUE").do("confirm").choose("END GAME").run(1500)
        assert pico_w.opened_saves().scores(("CLASSIC", "", 140))[0] == (197, "---")
        assert pico_w.sees("NEW BEST")
