"""Checks a board's pins against what the RP2040 and RP2350 can do."""

from pico_snake.boards.controllers import CONTROLLERS
from pico_snake.boards.model import Board, Display, I2c, Spi
from pico_snake.boards.table import BoardError

_GPIOS = range(30)
_ADC_PINS = range(26, 30)
_RADIO_PINS = (23, 24, 25, 29)
# A pin's SPI function repeats every four pins: MISO, CS, SCK, MOSI.
_SPI_FUNCTIONS = {"sck": 2, "mosi": 3}


def spi_block(pin: int) -> int:
    return pin // 8 % 2


def i2c_block(pin: int) -> int:
    return pin // 2 % 2


def _pwm_slice(pin: int) -> int:
    return pin // 2 % 8


def check_wiring(board: Board) -> None:
    users: dict[int, str] = {}
    for key, pin in board.pins():
        if pin not in _GPIOS:
            raise BoardError(key, "no such GPIO; use the GP number, 0 to 29, not the header's")
        if pin in _RADIO_PINS and board.radio_ok:
            raise BoardError(
                key,
                f"GP{pin} is not on a Pico's header and runs a Pico W's radio; use another pin, "
                "or set radio_ok = false if this board is not built on a Pico",
            )
        if pin in users:
            raise BoardError(key, f"GP{pin} is also {users[pin]}; give each its own pin")
        if key.startswith("stick.") and pin not in _ADC_PINS:
            raise BoardError(key, f"GP{pin} cannot read a voltage; use 26, 27 or 28")
        users[pin] = key
    display = board.display
    if isinstance(display.bus, Spi):
        _check_spi(display, display.bus)
    else:
        _check_i2c(display.bus)
    if display.reset is None and CONTROLLERS[display.controller].needs_reset:
        advice = f"missing; the {display.controller} does not start without a reset, so add it"
        raise BoardError("display.reset", advice)
    buzzer, backlight = board.buzzer, display.backlight
    if buzzer is not None and backlight is not None and _pwm_slice(buzzer) == _pwm_slice(backlight):
        raise BoardError(
            "buzzer",
            f"GP{buzzer} shares a PWM slice with display.backlight (GP{backlight}), "
            "so notes would make the screen flicker; move one of them to another pin",
        )


def _check_i2c(bus: I2c) -> None:
    if bus.sda % 2:
        swapped = "" if bus.scl % 2 else ", or swap the two wires and their numbers"
        raise BoardError(
            "display.sda", f"I2C cannot use GP{bus.sda} for sda; use an even pin{swapped}"
        )
    usable = [gpio for gpio in _GPIOS if gpio % 2 and i2c_block(gpio) == bus.block]
    if bus.scl not in usable:
        advice = f"I2C cannot use GP{bus.scl} for scl beside sda on GP{bus.sda}"
        raise BoardError("display.scl", f"{advice}; use one of {_on_header(usable)}")


def _on_header(gpios: list[int]) -> str:
    return ", ".join(str(gpio) for gpio in gpios if gpio not in _RADIO_PINS)


def _check_spi(display: Display, bus: Spi) -> None:
    if bus.block not in (0, 1):
        raise BoardError("display.spi", "use 0 or 1, or remove it to follow sck")
    for key, function in _SPI_FUNCTIONS.items():
        pin = getattr(bus, key)
        able = [gpio for gpio in _GPIOS if gpio % 4 == function]
        usable = [gpio for gpio in able if spi_block(gpio) == bus.block]
        if pin not in usable:
            advice = f"SPI{bus.block} cannot use GP{pin} for {key}; use one of {_on_header(usable)}"
            if key == "sck" and pin in able:
                advice += f", or set spi = {spi_block(pin)}"
            raise BoardError(f"display.{key}", advice)
    if bus.mode not in (0, 3):
        raise BoardError("display.spi_mode", "use 0 or 3")
    if bus.cs is None and bus.mode != 3 and CONTROLLERS[display.controller].needs_mode_3_without_cs:
        advice = f"an {display.controller} without cs needs mode 3; use 3, or add cs"
        raise BoardError("display.spi_mode", advice)
    if bus.cs is None and display.reset is None:
        advice = "missing; without cs only a reset brings the display into step, so add one of them"
        raise BoardError("display.reset", advice)
