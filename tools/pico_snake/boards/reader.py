"""Turns the tables of a board file into a Board, filling in the defaults."""

import re
from typing import Any

from pico_snake.boards.controllers import CONTROLLERS, Display
from pico_snake.boards.model import DIRECTIONS, ROLES, Board, Button
from pico_snake.boards.table import Table, shown
from pico_snake.boards.wiring import spi_block

TOP_KEYS = (
    *("title", "source", "unconfirmed", "buzzer", "held_high", "held_low", "radio_ok", "duel"),
    *("display", "buttons"),
)
DISPLAY_KEYS = (
    *("controller", "width", "height", "x_offset", "y_offset"),
    *("swap_axes", "mirror_x", "mirror_y", "bgr", "invert"),
    *("spi", "spi_mode", "mhz", "sck", "mosi", "dc", "cs", "reset", "backlight"),
)
_BUTTON_KEYS = ("pin", "label")

# What modules print beside their pins, and what other drivers call their settings.
_OTHER_NAMES = {
    "sck": ("scl", "clk", "sclk", "d0"),
    "mosi": ("sda", "din", "sdi", "d1"),
    "dc": ("a0", "rs"),
    "reset": ("rst", "res"),
    "backlight": ("bl", "blk", "led"),
    "mhz": ("baudrate", "speed"),
}
_HINTS = {
    **{key: "move it above the first [table]" for key in TOP_KEYS},
    **{key: "move it under [display]" for key in DISPLAY_KEYS},
    **{key: "move it under [buttons]" for key in ROLES},
    **{other: f"use display.{key}" for key, others in _OTHER_NAMES.items() for other in others},
    "miso": "remove it, as nothing is read from the display",
    "rotation": "turn the picture with swap_axes, mirror_x and mirror_y",
}


def read(name: str, values: dict[str, Any], built_in: bool) -> Board:
    top = Table("", values, TOP_KEYS, _HINTS)
    display = _display(top.table("display", DISPLAY_KEYS, _HINTS))
    buttons = _buttons(top.table("buttons", ROLES, _HINTS))
    return Board(
        name=name,
        title=top.text("title", name),
        display=display,
        buttons=buttons,
        duel=_duel(top, buttons),
        buzzer=top.pin("buzzer", None),
        held_high=top.items("held_high", int, "a list of GPIO numbers, such as [6, 7]"),
        held_low=top.items("held_low", int, "a list of GPIO numbers, such as [6, 7]"),
        radio_ok=top.flag("radio_ok", True),
        source=top.text("source", ""),
        unconfirmed=top.items("unconfirmed", str, "a list of texts in quotes"),
        built_in=built_in,
    )


def _display(table: Table) -> Display:
    name = table.choice("controller", CONTROLLERS)
    controller = CONTROLLERS[name]
    mhz = table.get("mhz", (int, float), "a number, such as 62.5", controller.rated_mhz)
    if not 1 <= mhz <= controller.fastest_mhz:
        raise table.error(
            "mhz",
            f"the {name} cannot be run at {shown(mhz)} MHz; use 1 to {controller.fastest_mhz} "
            f"(it is rated for {controller.rated_mhz})",
        )
    sck = table.pin("sck")
    return Display(
        controller=name,
        width=table.whole("width"),
        height=table.whole("height"),
        x_offset=table.whole("x_offset", 0),
        y_offset=table.whole("y_offset", 0),
        swap_axes=table.flag("swap_axes"),
        mirror_x=table.flag("mirror_x"),
        mirror_y=table.flag("mirror_y"),
        bgr=table.flag("bgr"),
        invert=table.flag("invert"),
        spi=table.whole("spi", spi_block(sck)),
        spi_mode=table.whole("spi_mode", 0 if "cs" in table else 3),
        baudrate=round(mhz * 1_000_000),
        sck=sck,
        mosi=table.pin("mosi"),
        dc=table.pin("dc"),
        cs=table.pin("cs", None),
        reset=table.pin("reset", None),
        backlight=table.pin("backlight", None),
    )


def _buttons(table: Table) -> dict[str, Button]:
    for role in DIRECTIONS:
        if role not in table:
            raise table.error(role, "missing; add it, as the game needs up, down, left and right")
    if extras := [role for role in ROLES if role in table and role not in DIRECTIONS]:
        for role in ("a", "b"):
            if role not in table:
                advice = f"missing; extra buttons start with a and b: add it, or remove {extras[0]}"
                raise table.error(role, advice)
    return {role: _button(table, role) for role in ROLES if role in table}


def _button(buttons: Table, role: str) -> Button:
    value = buttons.get(role, (int, dict), 'a GPIO number or { pin = 5, label = "W" }')
    if isinstance(value, int):
        return Button(value, role.upper())
    table = buttons.table(role, _BUTTON_KEYS, {})
    label = table.text("label", role)
    if not re.fullmatch("[A-Za-z0-9]{1,5}", label):
        raise table.error("label", f"use 1 to 5 letters A-Z or digits, not {shown(label)}")
    return Button(table.pin("pin"), label.upper())


def _duel(top: Table, buttons: dict[str, Button]) -> tuple[str, str, str, str]:
    default = ("left", "right", "b", "a") if "a" in buttons else ("left", "right", "up", "down")
    wanted = f"a list of four different buttons out of {', '.join(buttons)}"
    roles = tuple(role.lower() for role in top.items("duel", str, wanted, default))
    if len(roles) != 4 or len(buttons.keys() & roles) != 4:
        raise top.error("duel", f"write {wanted}, not {shown(roles)}")
    return roles
