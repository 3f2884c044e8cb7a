"""A board's hardware as the constants that firmware/snake/board.pyi explains."""

from collections.abc import Mapping
from dataclasses import astuple

from pico_snake.boards import ROLES, Board, Display, Spi
from pico_snake.boards.controllers import CONTROLLERS, reset_wait_ms, setup_commands
from pico_snake.boards.controls import controls_of
from snake.core.debounce import NO_KEY, A, B

_KEYS = {role: key for key, role in enumerate(ROLES)} | {"confirm": A, "back": B}


def module_text(values: Mapping[str, object]) -> str:
    return "".join(f"{name.upper()} = {value!r}\n" for name, value in values.items())


def constants(board: Board) -> dict[str, object]:
    held = (*((pin, 1) for pin in board.held_high), *((pin, 0) for pin in board.held_low))
    return (
        display_constants(board.display) | _inputs(board) | {"buzzer": board.buzzer, "held": held}
    )


def display_constants(display: Display) -> dict[str, object]:
    controller, bus = CONTROLLERS[display.controller], display.bus
    return {
        "driver": f"round_{controller.driver}" if display.round else controller.driver,
        "spi": astuple(bus) if isinstance(bus, Spi) else (),
        "i2c": () if isinstance(bus, Spi) else astuple(bus),
        "reset": display.reset,
        "backlight": display.backlight,
        "x_offset": display.x_offset + display.inset,
        "y_offset": display.y_offset + display.inset,
        "inset": display.inset,
        "swap_axes": display.swap_axes,
        "monochrome": display.monochrome,
        "has_contrast": controller.has_contrast,
        "setup": b"".join(
            bytes((code, wait_ms, len(parameters), *parameters))
            for code, parameters, wait_ms in setup_commands(display)
        ),
        "reset_ms": reset_wait_ms(display),
        "wake_ms": controller.wake_ms,
    }


def _inputs(board: Board) -> dict[str, object]:
    controls, stick = controls_of(board), board.stick
    buttons = [board.buttons.get(role) for role in ROLES]
    menu = controls.menu
    return {
        "keys": tuple(_KEYS[role] for role in board.buttons),
        "key_pins": tuple(button and button.pin for button in buttons),
        "key_labels": tuple(button.label if button else "" for button in buttons),
        "pressed_high": board.pressed_high,
        "has_stick": stick is not None,
        "stick_axes": ((stick.x, stick.flip_x), (stick.y, stick.flip_y)) if stick else (),
        "menu_keys": tuple(_KEYS[menu[role]] if role in menu else NO_KEY for role in ROLES),
        "pause_keys": tuple(_KEYS[role] for role in controls.pause),
        "can_point": controls.can_point,
        "points": controls.points,
        "duel_keys": tuple(_KEYS[role] for role in board.duel),
    }
