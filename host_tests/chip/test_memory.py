"""A Pico W has the least memory. Everything must fit there, in any order and again and again."""

import pytest

from pico_snake import boards
from pico_snake.boards.layout import layout_for
from support import chip
from support.chip_player import firmware
from support.coiled import coiled_game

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


@pytest.mark.parametrize(
    ("name", "build"),
    [
        ("waveshare-lcd-1.3", "source"),
        ("pimoroni-display-2.0", "compiled"),
        ("pimoroni-display-2.0", "source"),
    ],
)
def test_every_pilot_page_and_save_fits_a_pico_w(name, build):
    layout = layout_for(boards.load(name))
    files = firmware(name, build == "source") | {"main.py": EVERYTHING_TWICE}
    files |= coiled_game(name, layout.cols * layout.rows - 9, 140)
    with chip.boot(files, "pico-w") as pico_w:
        pico_w.run_until("MicroPython v", 60_000)
        pages = pico_w.console.partition("MicroPython v")[0].split()
    assert pages == ["Ready", "Pause", "GameOver", *ROUND.split() * 2]
