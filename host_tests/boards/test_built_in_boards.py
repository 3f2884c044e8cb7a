import json
import re

import pytest

from pico_snake import boards, cli, paths
from pico_snake.boards import controllers, reader
from pico_snake.sim import glass
from support.panel_driver import Driver, picture, records

every_board = pytest.mark.parametrize("name", boards.names())
MANUAL = paths.BOARDS.parent / "docs" / "boards.md"

# As in the vendors' drivers, less the bits for refresh order: MADCTL, offsets and inversion.
# The 1.44's driver swaps red and blue in software, and Sprig's also turns the picture there.
VENDORS_SETTINGS = {
    "waveshare-lcd-1.3": (0x60, 0, 0, True),
    "waveshare-lcd-1.14": (0x60, 40, 53, True),
    "waveshare-lcd-1.44": (0x68, 1, 2, False),
    "waveshare-lcd-0.96": (0xA8, 1, 26, True),
    "pimoroni-display": (0x60, 40, 53, True),
    "pimoroni-display-2.0": (0x60, 0, 0, True),
    "pimoroni-display-2.8": (0x60, 0, 0, True),
    "picosystem": (0x00, 0, 0, True),
    "sprig": (0x60, 0, 0, False),
    "pico-gameboy": (0x00, 0, 0, True),
    "breadboard-ili9341": (0x28, 0, 0, False),
}
VENDORS_MHZ_ABOVE_THE_RATING = {"sprig": 24, "breadboard-ili9341": 30}


@every_board
def test_the_glass_shows_exactly_what_is_drawn(name):
    board = boards.load(name)
    driver = Driver(board).start()
    assert driver.panel.showing
    assert (driver.panel.width, driver.panel.height) == (board.display.width, board.display.height)
    assert driver.draw(picture(board.display)) == picture(board.display)


def test_every_glass_is_described_apart_from_its_settings():
    assert sorted(glass.described()) == boards.names()


@every_board
def test_the_glass_survives_json(name):
    described = glass.glass_of(boards.load(name))
    assert json.loads(json.dumps(described)) == described


@pytest.mark.parametrize("name", VENDORS_SETTINGS)
def test_settings_are_the_vendors(name):
    display = boards.load(name).display
    sent = {code: parameters for code, _, parameters in records(display)}
    settings = (sent[0x36][0], display.x_offset, display.y_offset, 0x21 in sent)
    assert settings == VENDORS_SETTINGS[name]


@every_board
def test_the_clock_is_rated_or_the_vendors(name):
    """The SPI divider only rounds down, so this holds for the real rate on any chip."""
    display = boards.load(name).display
    rated_mhz = controllers.CONTROLLERS[display.controller].rated_mhz
    assert display.baudrate <= VENDORS_MHZ_ABOVE_THE_RATING.get(name, rated_mhz) * 1e6


@every_board
def test_setup_leaves_the_display_off_and_resets_an_lcd_just_once(name):
    display = boards.load(name).display
    codes = [code for code, _, _ in records(display)]
    assert not {0x29, 0xAF} & set(codes)
    assert (0x01 in codes) == (display.reset is None)


def test_the_command_lists_one_board_a_line(capsys):
    assert cli.main(["boards"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == boards.names()


@every_board
def test_the_manual_has_the_board_with_its_doubts(name):
    board, manual = boards.load(name), MANUAL.read_text(encoding="utf-8")
    row = next(line for line in manual.splitlines() if f"images/{name}.png" in line)
    assert f"{board.display.width}x{board.display.height}" in row
    assert all(doubt in row for doubt in board.unconfirmed)
    assert board.source


def test_the_manual_has_every_key():
    manual = MANUAL.read_text(encoding="utf-8")
    keys = (*reader.TOP_KEYS, *reader.DISPLAY_KEYS, *boards.ROLES)
    assert [key for key in keys if not re.search(rf"`\[?{key}\]?`", manual)] == []


def test_the_manuals_example_loads(tmp_path):
    example = MANUAL.read_text(encoding="utf-8").split("```toml")[1].split("```")[0]
    (tmp_path / "mine.toml").write_text(example)
    assert boards.load(str(tmp_path / "mine.toml")).buttons["a"].label == "OK"
