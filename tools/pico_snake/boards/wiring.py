"""Checks a board's pins against what the RP2040 and RP2350 can do."""

from pico_snake.boards.controllers import CONTROLLERS
from pico_snake.boards.model import Board, Display, I2c, Spi
from pico_snake.boards.table import BoardError

_GPIOS = range(30)
ADC_PINS = range(26, 30)
_RADIO_PINS = (23, 24, 25, 29)
# A pin's SPI function repeats every four pins: MISO, CS, SCK, MOSI.
_SPI_FUNCTIONS = {"sck": 2, "mosi": 3}


def spi_block(pin: int) -> int:
    return pin // 8 % 2


def i2c_block(pin: int) -> int:
    return pin // 2 % 2


def pwm_slice(pin: int) -> int:
    return pin // 2 % 8


def spi_pins(key: str, block: int | None = None) -> list[int]:
    """Those that can be "sck" or "mosi", on one SPI block or on either."""
    able = (gpio for gpio in _GPIOS if gpio % 4 == _SPI_FUNCTIONS[key])
    return [gpio for gpio in able if block in (None, spi_block(gpio))]


def sda_pins() -> list[int]:
    return list(_GPIOS[::2])


def scl_pins(sda: int) -> list[int]:
    return [gpio for gpio in _GPIOS[1::2] if i2c_block(gpio) == i2c_block(sda)]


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
        if key.startswith("stick.") and pin not in ADC_PINS:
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
    if buzzer is not None and backlight is not None and pwm_slice(buzzer) == pwm_slice(backlight):
        raise BoardError(
            "buzzer",
            f"GP{buzzer} shares a PWM slice with display.backlight (GP{backlight}), "
            "so notes would make the screen flicker; move one of them to another pin",
        )


def _check_i2c(bus: I2c) -> None:
    if bus.sda not in sda_pins():
        swapped = "" if bus.scl % 2 else ", or swap the two wires and their numbers"
        raise BoardError(
            "display.sda", f"I2C cannot use GP{bus.sda} for sda; use an even pin{swapped}"
        )
    usable = scl_pins(bus.sda)
    if bus.scl not in usable:
        advice = f"I2C cannot use GP{bus.scl} for scl beside sda on GP{bus.sda}"
        raise BoardError("display.scl", f"{advice}; use one of {_on_header(usable)}")


def _on_header(gpios: list[int]) -> str:
    return ", ".join(str(gpio) for gpio in gpios if gpio not in _RADIO_PINS)


def _check_spi(display: Display, bus: Spi) -> None:
    if bus.block not in (0, 1):
        raise BoardError("display.spi", "use 0 or 1, or remove it to follow sck")
    for key in _SPI_FUNCTIONS:
        pin, usable = getattr(bus, key), spi_pins(key, bus.block)
        if pin not in usable:
            advice = f"SPI{bus.block} cannot use GP{pin} for {key}; use one of {_on_header(usable)}"
            if key == "sck" and pin in spi_pins(key):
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
