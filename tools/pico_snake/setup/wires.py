"""Which screen it is, and where its wires go."""

import re
from collections.abc import Collection
from typing import Any

from pico_snake import boards
from pico_snake.boards import wiring
from pico_snake.boards.controllers import CONTROLLERS
from pico_snake.boards.diagram import HEADER_PINS, needs_wires
from pico_snake.errors import UserError
from pico_snake.setup.draft import Draft
from pico_snake.setup.modules import Module, modules
from pico_snake.setup.probe import Probe
from pico_snake.setup.terminal import (
    BadAnswer,
    ask,
    choose,
    listed,
    paragraph,
    say,
    wait_for_enter,
)

# Our suggested wiring is that of the built-in boards, so their pictures in the manual apply.
_ON_SPI, _ON_I2C = "breadboard-gc9a01", "breadboard-ssd1306-i2c"
_WITH_A_STICK = "breadboard-st7789-stick"
_GPIOS_BY_PLACE = {place: gpio for gpio, place in HEADER_PINS.items()}
_NO_PIN = re.compile(r"no|none|n|-|3v3|3\.3 ?v|vcc|gnd")
_IF_NONE = {"cs": "it goes to GND", "reset": "it goes to 3V3", "backlight": "it goes to 3V3"}


def where(gpio: int) -> str:
    return f"GP{gpio} (pin {HEADER_PINS[gpio]})" if gpio in HEADER_PINS else f"GP{gpio}"


def choose_screen(probe: Probe, earlier: dict[str, int]) -> Draft:
    """`earlier` are the wires of a screen that was chosen by mistake."""
    options: dict[str, Module | str] = {
        f"{f'{module.name}, {module.looks}':41} {module.pins}": module for module in modules()
    }
    first_monochrome = 1 + sum(not module.monochrome for module in modules())
    headings = {1: "Colour", first_monochrome: "One colour", len(options) + 1: "Others"}
    options["A ready-made handheld, or a screen that plugs onto the Pico"] = "ready-made"
    options["None of these"] = "unlisted"
    module = choose(
        "Which screen do you have? Go by its size from corner to corner, which is often printed "
        "on its back. Makers name and order the pins in different ways.",
        options,
        headings,
    )
    if module == "unlisted":
        chips = listed([*CONTROLLERS], "or")
        raise UserError(
            f"if your screen has 72x40 pixels or more and its chip is {chips}, "
            "copy the nearest board file, set its size and pins, and run setup --board FILE"
        )
    if isinstance(module, str):
        ready_made = (board for board in map(boards.load, boards.names()) if not needs_wires(board))
        titles = {board.title: board.name for board in ready_made} | {"None of these": ""}
        name = choose("Which one?", titles)
        return Draft.of_board(name) if name else choose_screen(probe, earlier)
    is_wired = earlier or choose(
        "Is it wired to the Pico?", {"Not yet: show me how": False, "Yes": True}
    )
    if not is_wired:
        return Draft.of_module(module, _suggest(probe, module))
    return Draft.of_module(module, ask_wires(probe, module, earlier))


def print_wires(module: Module, wires: dict[str, int], tied: bool = False) -> None:
    rows = {"VCC": "3V3 (pin 36)", "GND": "GND (pin 38)"}
    rows |= {module.label(key): where(wires[key]) for key in sorted(wires, key=wires.__getitem__)}
    if tied:
        rows[module.label("backlight")] = rows["VCC"]
    print()
    for label, place in rows.items():
        print(f"    {label:22} to {place}")


def _suggest(probe: Probe, module: Module) -> dict[str, int]:
    spi = Draft.of_board(_ON_SPI)
    pins = spi.wires | Draft.of_board(_ON_I2C).wires
    wires = {key: pins[key] for key, label in module.labels.items() if label != module.tied}
    probe.close()
    paragraph(
        "Unplug the Pico and wire the screen like this. If yours lacks a pin, leave the Pico's "
        "empty. With the USB socket at the top, pins 1 to 20 run down the left side and 21 to 40 "
        "up the right."
    )
    print_wires(module, wires, tied=bool(module.tied))
    buttons: dict[str, Any] = spi.values["buttons"]
    places = [f"{role.upper()} on {where(pin)}" for role, pin in buttons.items()]
    paragraph(f"Wire each button between GND and any free GP pin, such as {listed(places)}.")
    stick = Draft.of_board(_WITH_A_STICK).values
    paragraph(
        f"Or use a thumbstick: VRx to {where(stick['stick']['x'])}, VRy to "
        f"{where(stick['stick']['y'])}, SW to {where(stick['buttons']['push'])}, GND to GND, and "
        f"+5V to 3V3, never to 5 V. For sound, put a passive buzzer between GND and "
        f"{where(spi.values['buzzer'])}."
    )
    print()
    wait_for_enter("Plug the Pico in (holding BOOTSEL if it is new), and press Enter.")
    return wires


def ask_wires(
    probe: Probe, module: Module, earlier: dict[str, int], taken: Collection[int] = ()
) -> dict[str, int]:
    """`earlier` are offered again, and `taken` are the pins of other parts."""
    wires = _find_i2c(probe, taken) if module.on_i2c else {}
    if keys := [key for key in module.labels if key not in wires]:
        paragraph(
            "Where does each wire go? Type the GP number that is printed under the Pico, such as "
            "6, or its place on the header, such as pin 9."
        )
    for key in keys:
        users = dict.fromkeys(taken, "in use") | {pin: module.labels[k] for k, pin in wires.items()}
        needs_reset = CONTROLLERS[module.controllers[0]].needs_reset or not (
            module.on_i2c or "cs" in wires
        )
        is_optional = key in _IF_NONE and not (key == "reset" and needs_reset)
        pin = ask_pin(
            module.label(key),
            _able(key, wires),
            users,
            earlier.get(key),
            f"none if {_IF_NONE[key]} or is missing" if is_optional else "",
        )
        if pin is not None:
            wires[key] = pin
    return wires


def _able(key: str, wires: dict[str, int]) -> Collection[int]:
    match key:
        case "sck":
            return wiring.spi_pins(key)
        case "mosi":
            return wiring.spi_pins(key, wiring.spi_block(wires["sck"]))
        case "sda":
            return wiring.sda_pins()
        case "scl":
            return wiring.scl_pins(wires["sda"])
    return HEADER_PINS


def _find_i2c(probe: Probe, taken: Collection[int]) -> dict[str, int]:
    """By the module's pull-up resistors: to call it would be to drive unknown pins."""
    pulled = [pin for pin in probe.pulled_up() if pin not in taken]
    pairs = [(sda, scl) for sda in pulled for scl in pulled if scl in wiring.scl_pins(sda)]
    pairs = [pair for pair in pairs if pair[0] in wiring.sda_pins()]
    if not pairs:
        felt = (
            f"Only {listed([*map(where, pulled)])} could be its wires, and I2C cannot use them so"
        )
        paragraph(
            "The screen was not found by itself. "
            + (f"{felt}." if pulled[1:] else "Check that it has power: VCC to 3V3, GND to GND.")
        )
        return {}
    pairs.sort(key=lambda pair: abs(pair[1] - pair[0] - 1))
    options = {
        f"SDA to {where(sda)}, SCL to {where(scl)}": {"sda": sda, "scl": scl} for sda, scl in pairs
    }
    return choose("The screen seems to be wired like this. Is it?", options | {"No": {}})


def ask_pin(
    label: str, able: Collection[int], users: dict[int, str], default: int | None, none: str
) -> int | None:
    """`users` name the pins that are taken. `none` says when to answer so, if that is allowed."""
    usable = [pin for pin in HEADER_PINS if pin in able and pin not in users]
    # A ready-made board may use a pin that a Pico's header lacks.
    default = default if default in usable or default not in (*HEADER_PINS, *users) else None

    def understand(typed: str) -> int | None:
        typed = typed.lower()
        if not typed and (default is not None or none):
            return default
        if none and _NO_PIN.fullmatch(typed):
            return None
        found = re.fullmatch(r"(?:(pin)|gp|gpio)? ?([0-9]{1,3})", typed)
        if found is None:
            needed = "This wire must go to a GP pin. " if _NO_PIN.fullmatch(typed) else ""
            raise BadAnswer(f"{needed}Type a GP number, such as {usable[0]}{none and ', or none'}.")
        pin = _GPIOS_BY_PLACE.get(int(found[2])) if found[1] else int(found[2])
        if pin is None:
            raise BadAnswer(f"Pin {found[2]} is not a GP pin.")
        if pin not in HEADER_PINS:
            raise BadAnswer(f"A Pico has no GP{pin} to wire to; for a place, type pin {pin}.")
        if pin in users:
            raise BadAnswer(f"GP{pin} is already {users[pin]}.")
        if pin not in usable:
            others = listed([f"GP{each}" for each in usable], "or")
            raise BadAnswer(f"GP{pin} cannot do this job; move the wire to {others}.")
        return pin

    hints = [hint for hint in (none, default is not None and f"Enter for {default}") if hint]
    pin = ask(f"{label}{''.join(f'; {hint}' for hint in hints)}:", understand)
    if pin is not None:
        say(where(pin), indent="  ")
    return pin
