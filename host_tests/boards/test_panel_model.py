import itertools
import random
from dataclasses import replace

import numpy as np
import pytest

from pico_snake import boards
from pico_snake.panels import PanelError
from support.panel_driver import Driver, picture

ST7789, ST7735, OLED = "waveshare-lcd-1.14", "waveshare-lcd-0.96", "thumby"
ROUND, COLOUR_OLED = "breadboard-gc9a01", "breadboard-ssd1351"
SH1106, NOKIA = "breadboard-sh1106-i2c", "breadboard-nokia-5110"
SLPIN, SLPOUT, INVOFF, DISPOFF, DISPON, MADCTL = 0x10, 0x11, 0x20, 0x28, 0x29, 0x36


def started(name, without=()):
    return Driver(boards.load(name)).start(without)


def grid(pixels, display):
    return np.frombuffer(bytes(pixels), ">u2").reshape(display.height, display.width)


def sent_and_seen(name, **wrong):
    board = boards.load(name)
    display = replace(board.display, **wrong)
    seen = Driver(board, display).start().draw(picture(display))
    return grid(picture(display), display), grid(seen, display)


@pytest.mark.parametrize("name", [ST7789, OLED])
def test_it_starts_as_noise_and_dark(name):
    panel = Driver(boards.load(name)).panel
    assert not panel.showing
    assert len(set(panel.pixels)) > 1


@pytest.mark.parametrize(("name", "x_offset"), [(ST7735, 2), (OLED, 29)])
def test_a_wrong_offset_shifts_the_picture_and_leaves_noise(name, x_offset):
    sent, seen = sent_and_seen(name, x_offset=x_offset)
    assert np.array_equal(seen[:, 1:], sent[:, :-1])
    assert len(set(seen[:, 0])) > 1


@pytest.mark.parametrize("name", [ST7735, OLED])
@pytest.mark.parametrize(("key", "flip"), [("mirror_x", np.fliplr), ("mirror_y", np.flipud)])
def test_a_wrong_mirror_flips_the_axis_it_is_named_for(name, key, flip):
    sent, seen = sent_and_seen(name, **{key: not getattr(boards.load(name).display, key)})
    assert np.array_equal(seen, flip(sent))


def test_mirroring_moves_glass_that_is_off_centre():
    sent, seen = sent_and_seen(ST7789, mirror_y=False)
    assert np.array_equal(seen[:-1], np.flipud(sent)[1:])


def test_unswapped_axes_transpose():
    sent, seen = sent_and_seen("waveshare-lcd-1.3", swap_axes=False, mirror_x=True, mirror_y=False)
    assert np.array_equal(seen, sent.T)


@pytest.mark.parametrize("name", [ST7735, OLED])
def test_wrong_inversion_gives_a_negative(name):
    sent, seen = sent_and_seen(name, invert=not boards.load(name).display.invert)
    assert np.array_equal(seen, ~sent)


def test_wrong_colour_order_swaps_red_and_blue():
    sent, seen = sent_and_seen(ST7735, bgr=False)
    assert np.array_equal(seen, sent >> 11 | sent & 0x07E0 | sent << 11)


@pytest.mark.parametrize(("name", "command"), [(ST7735, INVOFF), (OLED, 0xA7)])
def test_inversion_acts_on_what_is_already_drawn(name, command):
    driver = started(name)
    before, changes = driver.draw(picture(driver.display)), driver.panel.changes
    driver.command(command)
    assert driver.panel.pixels == bytes(byte ^ 0xFF for byte in before)
    assert driver.panel.changes > changes > 0


@pytest.mark.parametrize(
    ("swap_axes", "mirror_x", "mirror_y"), list(itertools.product([False, True], repeat=3))
)
def test_a_users_own_glass_follows_its_settings(swap_axes, mirror_x, mirror_y):
    board = boards.load(ST7735)
    turned = replace(board.display, swap_axes=swap_axes, mirror_x=mirror_x, mirror_y=mirror_y)
    display = replace(turned, width=90, height=50, x_offset=3, y_offset=7)
    driver = Driver(replace(board, display=display, built_in=False)).start()
    assert driver.draw(picture(display)) == picture(display)


@pytest.mark.parametrize("name", [ST7735, OLED])
def test_the_bytes_may_be_split_anywhere(name):
    chance = random.Random(2)

    class Stuttering(Driver):
        def send(self, data, is_data):
            while data:
                count = chance.choice((1, 2, 3, 500))
                super().send(memoryview(data[:count]), is_data)
                data = data[count:]

    driver = Stuttering(boards.load(name)).start()
    assert driver.draw(picture(driver.display)) == picture(driver.display)


def test_a_window_wraps_and_touches_nothing_else():
    driver = started(ST7789)
    expected = grid(driver.panel.pixels, driver.display).copy()
    driver.window(5, 7, 2, 2)
    driver.send(np.array([1, 2, 3], ">u2").tobytes(), True)
    driver.command(0xB7, b"\x35")  # A vendor's tuning, whose parameter is no pixel.
    driver.command(0x3C, np.array([4, 5], ">u2").tobytes())  # RAMWRC carries on.
    expected[7:9, 5:7] = [[5, 2], [3, 4]]
    assert np.array_equal(grid(driver.panel.pixels, driver.display), expected)


@pytest.mark.parametrize(
    ("addressing", "second_byte_at"),
    [(b"\x20\x01\x21\x1c\x63\x22\x01\x04", (16, 0)), (b"\x20\x02\xb1\x0c\x11", (8, 1))],
    ids=["vertical", "paged"],
)
def test_the_oleds_other_addressing_modes(addressing, second_byte_at):
    driver = started(OLED)
    driver.draw(bytes(len(driver.panel.pixels)))
    driver.send(addressing, False)
    driver.send(b"\x01\x01", True)
    lit = np.argwhere(grid(driver.panel.pixels, driver.display))
    assert [tuple(place) for place in lit] == [(8, 0), second_byte_at]


def test_sleep_hides_the_picture_and_keeps_it():
    driver = started(ST7789)
    drawn = driver.draw(picture(driver.display))
    driver.wait(120)
    for command, showing in ((DISPOFF, False), (SLPIN, False), (DISPON, False), (SLPOUT, True)):
        driver.command(command, wait_ms=120)
        assert driver.panel.showing == showing
    assert driver.panel.pixels == drawn


@pytest.mark.parametrize(
    ("name", "earlier", "wait_ms", "command"),
    [
        (ST7789, [], 5, MADCTL),
        (ST7789, [], 120, SLPOUT),
        (ST7789, [0x01], 120, SLPOUT),
        (ST7789, [SLPOUT], 5, DISPON),
        (ST7789, [SLPOUT], 120, SLPIN),
        (ST7789, [SLPOUT, SLPIN], 120, SLPOUT),
        (ST7735, [], 120, MADCTL),
        (ST7735, [SLPOUT], 120, DISPON),
    ],
)
def test_each_wait_is_required_and_is_enough(name, earlier, wait_ms, command):
    for short_by_ms in (0, 1):
        driver = Driver(boards.load(name), strict=False)
        driver.reset()
        for code in earlier:
            driver.wait(120)
            driver.command(code)
        driver.wait(wait_ms - short_by_ms)
        driver.command(command)
        assert len(driver.panel.faults) == short_by_ms


@pytest.mark.parametrize(
    ("name", "mistake", "complaint"),
    [
        (ST7789, lambda driver: driver.window(0, 0, 281, 1), "outside the 320x240 memory"),
        (ST7789, lambda driver: driver.window(9, 9, 0, 1), "outside"),
        ("sprig", lambda driver: driver.window(0, 0, 1, 129), "outside the 160x128 memory"),
        (OLED, lambda driver: driver.window(0, 0, 101, 8), "columns 28-128"),
        (ST7789, lambda driver: driver.send(b"\x36\x60", False), "lacks parameters"),
        (OLED, lambda driver: [driver.command(0x81), driver.send(b"\1", True)], "lacks param"),
        (ST7735, lambda driver: driver.panel.check_bus(62_500_000, 0), "clock"),
        (ST7789, lambda driver: driver.panel.check_bus(1_000_000, 1), "mode 1"),
        ("breadboard-st7789", lambda driver: driver.panel.check_bus(1_000_000, 0), "needs mode 3"),
        (ST7789, lambda driver: [driver.panel.set_reset(0, 0), driver.command(0)], "pin is low"),
        (ST7789, lambda driver: [driver.panel.set_reset(level, 0) for level in (0, 1)], "pulse"),
        (ST7789, lambda driver: driver.command(0xE0, bytes(16)), "too many parameters"),
        (ST7735, lambda driver: [driver.command(0xE0, bytes(14)), driver.command(0)], "lacks"),
        (ROUND, lambda driver: driver.window(0, 0, 240, 241), "outside the 240x240 memory"),
        (COLOUR_OLED, lambda driver: driver.window(0, 0, 8, 8), "no command 2A"),
        (
            COLOUR_OLED,
            lambda driver: [driver.command(0x15, b"\0\x80"), driver.command(0x5C)],
            "outside",
        ),
        (OLED, lambda driver: [driver.command(0x20, [2]), driver.window(0, 0, 8, 8)], "addressing"),
        (SH1106, lambda driver: driver.window(0, 0, 8, 8), "no command 21"),
        (SH1106, lambda driver: driver.send(bytes(133), True), "column 132"),
        (SH1106, lambda driver: driver.send(b"\xae\xad\x8a\xaf", False), "converter"),
        (SH1106, lambda driver: driver.panel.receive_i2c(b"\xaf", 4e5, 0), "no I2C control byte"),
        (SH1106, lambda driver: driver.panel.receive_i2c(b"\0\xaf", 2e6, 0), "I2C clock"),
        (NOKIA, lambda driver: driver.command(0x80 | 84), "column 84"),
        (NOKIA, lambda driver: driver.command(0x40 | 6), "page 6"),
        (NOKIA, lambda driver: driver.command(0x14), "basic set has no command 14"),
        (NOKIA, lambda driver: driver.send(b"\x21\x0c", False), "extended set has no command 0C"),
        (NOKIA, lambda driver: driver.panel.check_bus(8_000_000, 0), "clock"),
    ],
)
def test_what_a_real_panel_would_not_accept(name, mistake, complaint):
    driver = started(name)
    with pytest.raises(PanelError, match=complaint):
        mistake(driver)


@pytest.mark.parametrize(
    ("name", "command", "complaint"),
    [
        (ST7789, [0x3A], "COLMOD"),
        (OLED, [0x8D, 0x14], "charge pump"),
        (OLED, [0xAD, 0x30], "current reference"),
        (ROUND, [0xFE], "the maker's command FE"),
        (COLOUR_OLED, [0xFD], "locked"),
        (COLOUR_OLED, [0xA2], "unshifted"),
    ],
)
def test_a_missing_setup_command(name, command, complaint):
    with pytest.raises(PanelError, match=complaint):
        started(name, without=command).window(0, 0, 8, 8)


@pytest.mark.parametrize(
    ("controller", "sent", "complaint"),
    [
        ("ssd1309", "8D 14", "no command 8D"),
        ("ssd1309", "AD 30", "no command AD"),
        ("ssd1309", "FD 16 AF", "AF is locked"),
        ("ssd1315", "AF", "charge pump"),
    ],
)
def test_what_the_ssd1306s_relatives_would_not_accept(controller, sent, complaint):
    board = boards.load(OLED)
    driver = Driver(replace(board, display=replace(board.display, controller=controller)))
    with pytest.raises(PanelError, match=complaint):
        driver.send(bytes.fromhex(sent), False)


def test_a_nokia_needs_a_reset_first():
    with pytest.raises(PanelError, match="first reset"):
        Driver(boards.load(NOKIA)).command(0x21)


def test_one_i2c_write_can_hold_commands_and_then_data():
    driver = started(SH1106)
    driver.panel.receive_i2c(bytes.fromhex("80B1 8007 8010 40 0100"), 400_000, 0)
    assert grid(driver.panel.pixels, driver.display)[8:10, 5:7].tolist() == [[0xFFFF, 0], [0, 0]]


def test_round_glass_shows_nothing_in_its_corners():
    driver = started(ROUND)
    lit = grid(driver.draw(b"\xff" * len(driver.panel.pixels)), driver.display) == 0xFFFF
    assert lit.mean() == pytest.approx(np.pi / 4, abs=0.002)
    assert (lit[0, 0], lit[0, 120], lit[120, 0]) == (False, True, True)


def test_a_lenient_panel_notes_a_fault_once_and_still_draws():
    """One vendor's window ends a column beyond the memory."""
    driver = Driver(boards.load("pico-gameboy"), strict=False).start()
    for _ in range(2):
        driver.window(0, 0, 241, 241)
    driver.send(picture(driver.display), True)
    assert driver.panel.pixels == picture(driver.display)
    assert len(driver.panel.faults) == 1
