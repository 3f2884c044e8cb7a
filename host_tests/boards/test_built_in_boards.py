import json
import re

import pytest

from pico_snake import boards, cli, paths
from pico_snake.boards import controllers, reader
from pico_snake.panels import glass, make_panel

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
    "breadboard-gc9a01": (0x48, 0, 0, True),
    "waveshare-lcd-2": (0x60, 0, 0, True),
    "breadboard-st7735": (0xA0, 0, 0, False),
}
VENDORS_MHZ = {"sprig": 24, "breadboard-ili9341": 30, "pico-gameboy": 24}


def setup_of(name):
    commands = controllers.setup_commands(boards.load(name).display)
    return {command.code: command.parameters for command in commands}


def test_every_glass_is_described_apart_from_its_settings():
    assert sorted(glass.described()) == boards.names()


@every_board
def test_the_glass_survives_json(name):
    described = glass.glass_of(boards.load(name))
    assert json.loads(json.dumps(described)) == described


@pytest.mark.parametrize("name", VENDORS_SETTINGS)
def test_settings_are_the_vendors(name):
    display = boards.load(name).display
    sent = setup_of(name)
    settings = (sent[0x36][0], display.x_offset, display.y_offset, 0x21 in sent)
    assert settings == VENDORS_SETTINGS[name]


def test_the_keys_of_the_waveshare_2_inch_are_in_their_corners():
    """russhughes/st7789_mpy gives their corners with MADCTL 0, so as cells of the memory."""
    board = boards.load("waveshare-lcd-2")
    beside = {15: (239, 0), 17: (239, 319), 2: (0, 319), 3: (0, 0)}
    corners = {"up": (0, 0), "down": (319, 0), "left": (0, 239), "right": (319, 239)}
    panel = make_panel(glass.glass_of(board))
    assert {role: panel._place(*beside[key.pin]) for role, key in board.buttons.items()} == corners
    assert [board.buttons[role].label for role in ("up", "down", "right", "left")] == [
        f"K{number}" for number in range(4)
    ]


# GCTRL, VCOMS and how the positive gamma curve starts; or, on an ST7735, only the last.
VENDORS_TUNING = {
    "waveshare-lcd-1.3": "35 19 D0040D",
    "waveshare-lcd-1.14": "35 19 D0040D",
    "waveshare-lcd-2": "35 1F D00811",
    "pimoroni-display": "75 3D 700408",
    "pimoroni-display-2.0": "35 1F D00811",
    "pimoroni-display-2.8": "35 1F D00811",
    "picosystem": "14 25 D0040D",
    "pico-gameboy": "14 37 D0040D",
    "waveshare-lcd-1.44": "0F1A0F",
    "waveshare-lcd-1.8": "0F1A0F",
    "waveshare-lcd-0.96": "100E02",
    "sprig": "021C07",
    "breadboard-st7735": "021C07",
}


@pytest.mark.parametrize("name", VENDORS_TUNING)
def test_the_tuning_is_the_vendors(name):
    sent = setup_of(name)
    voltages = sent.get(0xB7, b"") + sent.get(0xBB, b"")
    assert voltages + sent[0xE0][:3] == bytes.fromhex(VENDORS_TUNING[name])
    assert sent.get(0xB0) == (b"\x00\xc0" if voltages else None)


@every_board
def test_the_clock_is_rated_or_the_vendors(name):
    """The dividers only round down, so this holds for the real rate on any chip."""
    display = boards.load(name).display
    on_spi = isinstance(display.bus, boards.Spi)
    rated_mhz = controllers.CONTROLLERS[display.controller].rated_mhz if on_spi else 0.4
    assert display.bus.hertz <= VENDORS_MHZ.get(name, rated_mhz) * 1e6


@pytest.mark.parametrize(
    ("name", "has_no_reset_pin"), [("pimoroni-display", True), ("sprig", False)]
)
def test_an_lcd_is_reset_just_once(name, has_no_reset_pin):
    assert (0x01 in setup_of(name)) == has_no_reset_pin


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
    keys = (*reader.TOP_KEYS, *reader.DISPLAY_KEYS, *reader.BUTTONS_KEYS, *reader.STICK_KEYS)
    assert [key for key in keys if not re.search(rf"`\[?{key}\]?`", manual)] == []


def test_the_manual_has_every_controller_and_tuning():
    manual = MANUAL.read_text(encoding="utf-8")
    for name, controller in controllers.CONTROLLERS.items():
        assert [word for word in (name, *controller.tunings) if f"`{word}`" not in manual] == []


def test_the_manuals_example_loads(tmp_path):
    example = MANUAL.read_text(encoding="utf-8").split("```toml")[1].split("```")[0]
    (tmp_path / "mine.toml").write_text(example)
    assert boards.load(str(tmp_path / "mine.toml")).buttons["a"].label == "OK"
