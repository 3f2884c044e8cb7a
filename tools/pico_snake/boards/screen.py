"""Checks that a screen suits both its controller and the game."""

from pico_snake.boards.controllers import CONTROLLERS, Display
from pico_snake.boards.table import BoardError

SMALLEST = (72, 40)


def check_screen(display: Display) -> None:
    if display.controller == "ssd1306":
        _check_oled(display)
    controller = CONTROLLERS[display.controller]
    across, down = controller.memory(display.swap_axes)
    fits_turned = display.width <= down and display.height <= across
    turn = f", or set swap_axes = {str(not display.swap_axes).lower()}"
    for size_key, size, offset_key, offset, least, most in (
        ("width", display.width, "x_offset", display.x_offset, SMALLEST[0], across),
        ("height", display.height, "y_offset", display.y_offset, SMALLEST[1], down),
    ):
        if size < least:
            raise BoardError(f"display.{size_key}", f"too small for the game; use {least} or more")
        if size > most:
            raise BoardError(
                f"display.{size_key}",
                f"beyond the {display.controller}'s {across}x{down} memory; use {most} or less"
                + (turn if fits_turned and display.controller != "ssd1306" else ""),
            )
        if not 0 <= offset <= most - size:
            raise BoardError(
                f"display.{offset_key}",
                f"puts the picture outside the {display.controller}'s {across}x{down} memory; "
                + (f"use 0 to {most - size}" if most > size else "use 0"),
            )


def _check_oled(display: Display) -> None:
    for key in ("swap_axes", "bgr", "y_offset"):
        if getattr(display, key):
            raise BoardError(f"display.{key}", "the ssd1306 has no such setting; remove it")
    if display.backlight is not None:
        raise BoardError("display.backlight", "an OLED has no backlight; remove it")
    if display.height % 8:
        raise BoardError("display.height", "the ssd1306 has pages of 8 rows; use 40, 48, 56 or 64")
