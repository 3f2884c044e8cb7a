"""Checks a board's pins against what the RP2040 and RP2350 can do."""

from collections.abc import Iterator

from pico_snake.boards.controllers import Display
from pico_snake.boards.model import Board
from pico_snake.boards.table import BoardError

_GPIOS = range(30)
_RADIO_PINS = (23, 24, 25, 29)
# A pin's SPI function repeats every four pins: MISO, CS, SCK, MOSI.
_SPI_FUNCTIONS = {"sck": 2, "mosi": 3}


def spi_block(pin: int) -> int:
    return pin // 8 % 2


def _pwm_slice(pin: int) -> int:
    return pin // 2 % 8


def pins(board: Board) -> Iterator[tuple[str, int]]:
    """Every pin that the board uses, with its key in the board file."""
    for key in ("sck", "mosi", "dc", "cs", "reset", "backlight"):
        if (pin := getattr(board.display, key)) is not None:
            yield f"display.{key}", pin
    yield from ((f"buttons.{role}", button.pin) for role, button in board.buttons.items())
    if board.buzzer is not None:
        yield "buzzer", board.buzzer
    yield from (("held_high", pin) for pin in board.held_high)
    yield from (("held_low", pin) for pin in board.held_low)


def check_wiring(board: Board) -> None:
    users: dict[int, str] = {}
    for key, pin in pins(board):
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
        users[pin] = key
    _check_spi(board.display)
    buzzer, backlight = board.buzzer, board.display.backlight
    if buzzer is not None and backlight is not None and _pwm_slice(buzzer) == _pwm_slice(backlight):
        raise BoardError(
            "buzzer",
            f"GP{buzzer} shares a PWM slice with display.backlight (GP{backlight}), "
            "so notes would make the screen flicker; move one of them to another pin",
        )


def _check_spi(display: Display) -> None:
    if display.spi not in (0, 1):
        raise BoardError("display.spi", "use 0 or 1, or remove it to follow sck")
    for key, function in _SPI_FUNCTIONS.items():
        pin = getattr(display, key)
        able = [gpio for gpio in _GPIOS if gpio % 4 == function]
        usable = [gpio for gpio in able if spi_block(gpio) == display.spi]
        if pin not in usable:
            on_header = ", ".join(str(gpio) for gpio in usable if gpio not in _RADIO_PINS)
            advice = f"SPI{display.spi} cannot use GP{pin} for {key}; use one of {on_header}"
            if key == "sck" and pin in able:
                advice += f", or set spi = {spi_block(pin)}"
            raise BoardError(f"display.{key}", advice)
    if display.spi_mode not in (0, 3):
        raise BoardError("display.spi_mode", "use 0 or 3")
    if display.cs is None and display.controller == "st7789" and display.spi_mode != 3:
        raise BoardError("display.spi_mode", "an st7789 without cs needs mode 3; use 3, or add cs")
    if display.cs is None and display.reset is None:
        advice = "missing; without cs only a reset brings the display into step, so add one of them"
        raise BoardError("display.reset", advice)
