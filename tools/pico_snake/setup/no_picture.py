"""A screen that shows nothing: its likely causes, in order."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

from pico_snake.boards import Spi
from pico_snake.boards.diagram import needs_wires
from pico_snake.setup import wires
from pico_snake.setup.draft import Draft, OtherScreen
from pico_snake.setup.probe import Probe
from pico_snake.setup.terminal import choose, paragraph

_SLOW_MHZ = 8
_OTHER_CONTRASTS = (7, 3, 9, 1)


class Symptom(Enum):
    DARK = auto()
    BLANK = auto()  # or noise
    SILENT = auto()  # no answer on I2C


@dataclass(frozen=True)
class _Remedy:
    """A job for the person's hands changes the draft for good; a setting only if it helps."""

    text: str
    by_hand: bool = False
    lists_wires: bool = False
    settings: dict[str, Any] = field(default_factory=dict)
    contrast: int | None = None


class Search:
    def __init__(self, probe: Probe, draft: Draft) -> None:
        self._probe = probe
        self._draft = draft
        self._tried: list[_Remedy] = []

    def next_try(self, symptom: Symptom) -> Draft:
        """Raises OtherScreen."""
        while True:
            remedies = _remedies(self._draft, symptom)
            remedy = next((each for each in remedies if each not in self._tried), None)
            if remedy is None:
                paragraph(
                    "Those were all the likely causes. It may be another screen than you chose, "
                    "or a broken one. Here they are again."
                )
                self._tried.clear()
                continue
            self._tried.append(remedy)
            if not remedy.by_hand:
                paragraph(remedy.text)
                return replace(self._draft.changed(**remedy.settings), contrast=remedy.contrast)
            if self._by_hand(remedy):
                return self._draft

    def _by_hand(self, remedy: _Remedy) -> bool:
        """Whether there is anything new to try."""
        draft = self._draft
        self._probe.close()
        paragraph(remedy.text)
        if remedy.lists_wires:
            wires.print_wires(draft.module, draft.wires)
        options = {
            "Done, and the Pico is plugged in: try again": "done",
            "That is not it: go on to the next cause": "skip",
            "My wires go to other pins than those": "pins",
            "I chose the wrong screen": "screen",
        }
        match choose("What now?", options):
            case "done":
                self._draft = draft.changed(**remedy.settings)
            case "pins":
                pins = wires.ask_wires(self._probe, draft.module, draft.wires, draft.held)
                self._draft = draft.rewired(pins)
                self._tried.clear()
            case "screen":
                raise OtherScreen
            case _:
                return False
        return True


def _remedies(draft: Draft, symptom: Symptom) -> Iterator[_Remedy]:
    display = draft.display
    if symptom is Symptom.SILENT:
        yield _check_wires(
            "The screen does not answer. Unplug the Pico and check these wires. SDA and SCL are "
            "easily exchanged, and makers differ on which of GND and VCC comes first."
        )
        yield _Remedy("Trying a slower clock.", settings={"khz": 100})
        yield _Remedy(
            "If this Pico has MicroPython 1.27 or 1.28, whose I2C has known faults, unplug it, "
            "and hold BOOTSEL as you plug it in: it then gets a newer one, and keeps its files.",
            by_hand=True,
        )
        return
    is_oled = "backlight" in draft.controller.lacks
    if draft.controller.has_contrast:
        for level in _OTHER_CONTRASTS:
            yield _Remedy("These screens differ in contrast. Trying another.", contrast=level)
        yield _Remedy("Its contacts work loose: press on its metal frame.", by_hand=True)
    elif is_oled and (symptom is Symptom.BLANK or not isinstance(display.bus, Spi)):
        yield from _other_controllers(draft)  # It has power, and something reaches it.
    if draft.start and not needs_wires(draft.start):
        yield _Remedy(
            "Unplug it. If the screen plugs onto the Pico, check that it is pushed fully home, "
            "on all its pins, with its USB mark at the Pico's USB socket.",
            by_hand=True,
        )
    elif symptom is Symptom.DARK and not is_oled:
        light = draft.module.label("backlight")
        yield _Remedy(
            "With no glow, it most likely has no power. Unplug the Pico, and check that VCC goes "
            "to 3V3 (pin 36) and GND to GND (pin 38), and that a breadboard's rails have no gap.",
            by_hand=True,
        )
        yield _Remedy(
            f"Its light may need more than it gets. Unplug the Pico, and wire {light} straight "
            "to 3V3 (pin 36).",
            by_hand=True,
            settings={"backlight": None},
        )
    yield _check_wires(
        "A wire may be loose or in the wrong place. Unplug the Pico and check each one, and that "
        "the pins are soldered to their boards, not just pushed through."
    )
    yield from _other_controllers(draft)
    if isinstance(bus := display.bus, Spi):
        slow = {"mhz": min(_SLOW_MHZ, bus.hertz / 2e6)} if bus.hertz >= 2e6 else {}
        yield _Remedy("Long wires need a slower clock. Trying that.", settings=slow)
        if bus.mode != 3:
            text = "Some screens need the clock the other way up."
            yield _Remedy(f"{text} Trying that.", settings={"spi_mode": 3})
            yield _Remedy("Trying both at once.", settings=slow | {"spi_mode": 3})


def _check_wires(text: str) -> _Remedy:
    return _Remedy(text, by_hand=True, lists_wires=True)


def _other_controllers(draft: Draft) -> Iterator[_Remedy]:
    for name in draft.module.controllers:
        if name != draft.display.controller:
            yield _Remedy(
                f"This screen is also sold with another chip, the {name.upper()}. Trying that.",
                settings={"controller": name, **dict.fromkeys(("tuning", "mhz", "spi_mode"))},
            )
