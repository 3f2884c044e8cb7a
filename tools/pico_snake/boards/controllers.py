"""The display controllers: their limits, and the start-up commands that the build bakes in."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Display:
    """A screen and its wiring. Sizes, offsets and mirrors are along the axes the player sees."""

    controller: str
    width: int
    height: int
    x_offset: int
    y_offset: int
    swap_axes: bool
    mirror_x: bool
    mirror_y: bool
    bgr: bool
    invert: bool
    spi: int
    spi_mode: int
    baudrate: int
    sck: int
    mosi: int
    dc: int
    cs: int | None
    reset: int | None
    backlight: int | None


@dataclass(frozen=True)
class Controller:
    columns: int
    rows: int
    rated_mhz: float
    fastest_mhz: float  # The most that vendors' and common drivers run it at.
    reset_ms: int  # From a reset until it may be woken.
    wake_ms: int  # From waking until the next command.

    def memory(self, swap_axes: bool) -> tuple[int, int]:
        """The width and height that can be addressed."""
        return (self.rows, self.columns) if swap_axes else (self.columns, self.rows)


CONTROLLERS = {
    "st7789": Controller(240, 320, rated_mhz=62.5, fastest_mhz=75, reset_ms=120, wake_ms=5),
    "st7735": Controller(132, 162, rated_mhz=15, fastest_mhz=30, reset_ms=120, wake_ms=120),
    "ili9341": Controller(240, 320, rated_mhz=10, fastest_mhz=40, reset_ms=120, wake_ms=120),
    "ssd1306": Controller(128, 64, rated_mhz=10, fastest_mhz=10.5, reset_ms=100, wake_ms=0),
}


def _record(command: int, *parameters: int, wait_ms: int = 0) -> bytes:
    return bytes((command, wait_ms, len(parameters), *parameters))


# The ST7789 and ILI9341 run well on their defaults, but every ST7735 vendor tunes it to the glass.
# Each row is a command and its parameters for TN glass, then for IPS, the kind that needs `invert`.
_ST7735_TUNING = (
    (0xB1, "012c2d", "053a3a"),  # FRMCTR1: frame rate
    (0xB4, "07", "03"),  # INVCTR: column or dot inversion
    (0xC0, "a20284", "620204"),  # PWCTR1: gamma reference voltages
    (0xC1, "c5", "c0"),  # PWCTR2: gate voltages
    (0xC2, "0a00", "0d00"),  # PWCTR3: amplifier current, booster clock
    (0xC5, "0e", "0e"),  # VMCTR1: VCOM
    (0xE0, "021c07123732292d29252b3900010310", "100e02030e0702070a122737000d0e10"),  # gamma +
    (0xE1, "031d07062e2c292d2e2e373f00000210", "100e03030f0602080a132636000d0e10"),  # gamma -
)


def reset_wait_ms(display: Display) -> int:
    """From releasing the reset pin until `setup_commands` may be sent."""
    return 0 if display.reset is None else CONTROLLERS[display.controller].reset_ms


def wake_wait_ms(display: Display) -> int:
    """From the command that ends sleep until the next one."""
    return CONTROLLERS[display.controller].wake_ms


def _madctl(display: Display) -> int:
    """The LCDs' memory access byte. Its mirror bits follow the memory's axes, not the screen's."""
    columns, rows = display.mirror_x, display.mirror_y
    if display.swap_axes:
        columns, rows = rows, columns
    return rows << 7 | columns << 6 | display.swap_axes << 5 | display.bgr << 3


def setup_commands(display: Display) -> bytes:
    """Records of (command, ms to wait after it, parameter count, parameters...).

    They leave the display off, so that the first screen can be drawn unseen.
    """
    records = _oled_setup(display) if display.controller == "ssd1306" else _lcd_setup(display)
    return b"".join(records)


def _lcd_setup(display: Display) -> list[bytes]:
    controller = CONTROLLERS[display.controller]
    software_reset = [_record(0x01, wait_ms=controller.reset_ms)]  # SWRESET
    return [
        *(software_reset if display.reset is None else ()),
        _record(0x11, wait_ms=controller.wake_ms),  # SLPOUT
        *(_st7735_tuning(display) if display.controller == "st7735" else ()),
        _record(0x3A, 0x05 if display.controller == "st7735" else 0x55),  # COLMOD: 16 bits
        _record(0x36, _madctl(display)),  # MADCTL
        _record(0x21 if display.invert else 0x20),  # INVON or INVOFF
        _record(0x13),  # NORON
    ]


def _st7735_tuning(display: Display) -> list[bytes]:
    return [
        _record(command, *bytes.fromhex(ips if display.invert else tn))
        for command, tn, ips in _ST7735_TUNING
    ]


def _oled_setup(display: Display) -> list[bytes]:
    return [
        _record(0xAE),  # display off
        _record(0x20, 0x00),  # horizontal addressing
        _record(0x40),  # start at line 0
        _record(0xA1 if display.mirror_x else 0xA0),  # segment remap
        _record(0xA8, display.height - 1),  # multiplex ratio
        _record(0xC8 if display.mirror_y else 0xC0),  # scan direction
        _record(0xD3, 0x00),  # no vertical shift
        _record(0xDA, 0x12),  # rows wired to alternate sides
        _record(0xD5, 0x80),  # clock
        _record(0xD9, 0xF1),  # precharge
        _record(0xDB, 0x20),  # deselect level
        _record(0x81, 0x7F),  # contrast
        _record(0xA4),  # show the memory
        _record(0xA7 if display.invert else 0xA6),  # inverse or normal
        _record(0xAD, 0x30),  # internal current reference, which 72x40 glass needs
        _record(0x8D, 0x14),  # charge pump on
    ]
