"""The display controllers, a row each: their limits, and the start-up commands of each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pico_snake.boards import tunings
from pico_snake.boards.model import Display


class Command(NamedTuple):
    code: int
    parameters: bytes = b""  # Sent with D/C high.
    wait_ms: int = 0


def _commands(text: str) -> list[Command]:
    """From the notation of tunings.py."""
    return [Command(each[0], each[1:]) for each in map(bytes.fromhex, text.split(",")) if each]


def _bare(text: str) -> list[Command]:
    """For the monochrome controllers, which take their parameters as more commands."""
    return [Command(byte) for byte in bytes.fromhex(text)]


def _mirrors(display: Display) -> tuple[bool, bool]:
    """Of the memory's columns and rows: the mirror bits follow those, not the screen's axes."""
    x, y = display.mirror_x, display.mirror_y
    return (y, x) if display.swap_axes else (x, y)


def _lcd(own_commands: str) -> Callable[[Display], list[Command]]:
    def setup(display: Display) -> list[Command]:
        controller = CONTROLLERS[display.controller]
        columns, rows = _mirrors(display)
        madctl = rows << 7 | columns << 6 | display.swap_axes << 5 | display.bgr << 3
        software_reset = [Command(0x01, wait_ms=controller.reset_ms)]  # SWRESET
        return [
            *(software_reset if display.reset is None else ()),
            *_commands(controller.tunings[display.tuning]),
            Command(0x11, wait_ms=controller.wake_ms),  # SLPOUT
            *_commands(own_commands),
            Command(0x36, bytes((madctl,))),  # MADCTL
            Command(0x21 if display.invert else 0x20),  # INVON or INVOFF
            Command(0x13),  # NORON
        ]

    return setup


def _oled(own_commands: str, clock: int = 0x80) -> Callable[[Display], list[Command]]:
    def setup(display: Display) -> list[Command]:
        return _bare(
            "AE 40 D3 00 A4"  # off; no vertical shift; show the memory
            f"DA 12 D5 {clock:02X}"  # rows wired to alternate sides
            f"A8 {display.height - 1:02X}"  # multiplex ratio
            f"{0xA0 | display.mirror_x:02X} {0xC0 | display.mirror_y << 3:02X}"
            f"{0xA6 | display.invert:02X} {own_commands}"
        )

    return setup


def _pcd8544(display: Display) -> list[Command]:
    """Temperature coefficient 2 and 1:40 bias, which are extended commands; then powered down."""
    return _bare(f"21 06 14 24 {0x0C | display.invert:02X}")


def _ssd1351(display: Display) -> list[Command]:
    columns, rows = _mirrors(display)
    remap = 0x60 | rows << 4 | display.bgr << 2 | columns << 1 | display.swap_axes
    return _commands(
        "FD 12, FD B1, AE,"  # unlock every command; off
        "B3 F1, CA 7F, A1 00, A2 00, B5 00, AB 01,"  # clock; all 128 rows, unshifted; regulator
        "B1 32, BE 05, C1 C880C8, B4 A0B555, B6 01,"  # precharge, voltages and white balance
        f"A0 {remap:02X}, {0xA6 | display.invert:02X}"
    )


@dataclass(frozen=True)
class Controller:
    driver: str  # The file in firmware/snake/hw/panels.
    model: str  # The file in pico_snake/panels.
    setup: Callable[[Display], list[Command]]  # Leaves it dark, for the first screen to be drawn.
    columns: int
    rows: int
    rated_mhz: float  # On SPI.
    fastest_mhz: float  # The most that vendors' and common drivers run it at.
    reset_ms: int  # From a reset until it may be woken.
    wake_ms: int = 0  # From waking until the next command.
    # The first tuning is the default, and the one named here where the board file has `invert`.
    tunings: Mapping[str, str] = field(default_factory=lambda: {"none": ""})
    inverted_tuning: str = ""
    lacks: tuple[str, ...] = ()  # Keys of [display] that mean nothing to it.
    monochrome: bool = False
    round: bool = False
    has_i2c: bool = False
    has_contrast: bool = False
    needs_reset: bool = False
    needs_mode_3_without_cs: bool = False

    def memory(self, swap_axes: bool) -> tuple[int, int]:
        """The width and height that can be addressed."""
        return (self.rows, self.columns) if swap_axes else (self.columns, self.rows)

    def usual_tuning(self, invert: bool) -> str:
        return (invert and self.inverted_tuning) or next(iter(self.tunings))


_NOT_MONOCHROME = ("swap_axes", "bgr", "y_offset", "round")

# 3A chooses 16-bit colour. B0 widens it to the ST7789's 18 bits without grey bands in dim greens.
# fmt: off
CONTROLLERS = {
    "st7789": Controller(
        "lcd", "lcd", _lcd("3A 55, B0 00C0"), 240, 320, rated_mhz=62.5, fastest_mhz=75,
        reset_ms=120, wake_ms=5, tunings=tunings.ST7789, needs_mode_3_without_cs=True,
    ),
    "st7735": Controller(
        "lcd", "lcd", _lcd("3A 05"), 132, 162, rated_mhz=15, fastest_mhz=30,
        reset_ms=120, wake_ms=120, tunings=tunings.ST7735, inverted_tuning="waveshare-ips",
    ),
    "ili9341": Controller(
        "lcd", "lcd", _lcd("3A 55"), 240, 320, rated_mhz=10, fastest_mhz=40,
        reset_ms=120, wake_ms=120,
    ),
    "gc9a01": Controller(
        "lcd", "lcd", _lcd("3A 05"), 240, 240, rated_mhz=24, fastest_mhz=80,
        reset_ms=150, wake_ms=150, tunings=tunings.GC9A01, round=True,
    ),
    "ssd1351": Controller(
        "ssd1351", "ssd1351", _ssd1351, 128, 128, rated_mhz=12, fastest_mhz=24,
        reset_ms=100, lacks=("backlight", "round"),
    ),
    # Horizontal addressing, precharge, deselect level, current reference (for 72x40), charge pump.
    "ssd1306": Controller(
        "ssd1306", "ssd1306", _oled("20 00 D9 F1 DB 20 AD 30 8D 14"), 128, 64,
        rated_mhz=10, fastest_mhz=10.5, reset_ms=100,
        lacks=(*_NOT_MONOCHROME, "backlight"), monochrome=True, has_i2c=True,
    ),
    # The same commands, with its own figures.
    "ssd1315": Controller(
        "ssd1306", "ssd1306", _oled("20 00 D9 22 DB 30 AD 10 8D 14", clock=0x90), 128, 64,
        rated_mhz=8, fastest_mhz=10, reset_ms=100,
        lacks=(*_NOT_MONOCHROME, "backlight"), monochrome=True, has_i2c=True,
    ),
    # Its module makes the panel's voltage, so it has no pump or current reference to switch on.
    "ssd1309": Controller(
        "ssd1306", "ssd1309", _oled("20 00 D9 22 DB 40"), 128, 64,
        rated_mhz=4, fastest_mhz=10, reset_ms=100,
        lacks=(*_NOT_MONOCHROME, "backlight"), monochrome=True, has_i2c=True,
    ),
    # Precharge, deselect level, and the converter on at 9 V.
    "sh1106": Controller(
        "sh1106", "sh1106", _oled("D9 1F DB 40 AD 8B 33"), 132, 64,
        rated_mhz=4, fastest_mhz=8, reset_ms=100,
        lacks=(*_NOT_MONOCHROME, "backlight"), monochrome=True, has_i2c=True,
    ),
    "pcd8544": Controller(
        "pcd8544", "pcd8544", _pcd8544, 84, 48, rated_mhz=4, fastest_mhz=4, reset_ms=2,
        lacks=(*_NOT_MONOCHROME, "mirror_x", "mirror_y"), monochrome=True,
        has_contrast=True, needs_reset=True,
    ),
}
# fmt: on


def reset_wait_ms(display: Display) -> int:
    """From releasing the reset pin until the start-up commands may be sent."""
    return 0 if display.reset is None else CONTROLLERS[display.controller].reset_ms


def setup_commands(display: Display) -> list[Command]:
    return CONTROLLERS[display.controller].setup(display)
