"""Learning the buttons and the stick from presses, with nothing stronger than a pull on any pin."""

from dataclasses import dataclass
from typing import Any

from pico_snake.boards import DIRECTIONS, Board, wiring
from pico_snake.setup import wires
from pico_snake.setup.draft import Draft
from pico_snake.setup.probe import WATCH_MS, Press, Probe, free_pins
from pico_snake.setup.terminal import choose, listed, paragraph, say

_PATIENCE_MS = 20_000
_LOOKS_BEFORE_A_HINT, _LOOKS_AFTER = 10, 200  # for a release; each takes 40 ms or more
_FOUR = ("up", "down", "left", "right")
# Where each of _FOUR lies, in the layouts that are not a cross.
_POSITIONS = {
    "corners": ("top left", "top right", "bottom left", "bottom right"),
    "column": ("top", "second", "third", "bottom"),
    "row": ("second", "third", "leftmost", "rightmost"),
}
_PURPOSES = {"a": "A, the button to confirm with", "b": "B, the button to go back with"}
_RAILS = ("GND", "3V3")


@dataclass(frozen=True)
class _Kind:
    """`optional` roles are asked for until one is missing."""

    roles: tuple[str, ...]
    optional: tuple[str, ...] = ()
    layout: str = "cross"
    has_stick: bool = False
    like: Board | None = None  # The board whose labels and duel it keeps.


_KINDS = {
    "Four buttons in a cross, with or without A and B": _Kind(_FOUR, ("a", "b")),
    "A five-way switch: a small stick that clicks each way": _Kind((*_FOUR, "push"), ("a", "b")),
    "A thumbstick that clicks, with pins VRx, VRy and SW": _Kind(
        ("push",), ("a", "b"), has_stick=True
    ),
    "A thumbstick with no click, and a button or two": _Kind(("a",), ("b",), has_stick=True),
    "Four buttons in a row": _Kind(("left", "up", "down", "right"), layout="row"),
    "Four buttons in a column": _Kind(_FOUR, layout="column"),
    "Four buttons, one at each corner": _Kind(_FOUR, layout="corners"),
    "Three buttons": _Kind(("left", "right", "a")),
}


class _OtherControls(Exception):
    """The person wants to choose again."""


def learn(probe: Probe, draft: Draft) -> Draft:
    kinds = _KINDS
    if start := draft.start:
        roles = [role for role, button in start.buttons.items() if button.pin is not None]
        roles.sort(key=lambda role: _FOUR.index(role) if role in _FOUR else len(_FOUR))
        own = _Kind(tuple(roles), (), start.layout, start.stick is not None, start)
        labels = ["a stick"] * own.has_stick + [start.buttons[role].label for role in roles]
        kinds = {f"The board's own: {', '.join(labels)}": own} | kinds
    while True:
        kind = choose("The screen is done. What do you steer with?", kinds)
        print()
        try:
            return _with_buzzer(_Lesson(probe, draft, kind).taken())
        except _OtherControls:
            continue


class _Lesson:
    def __init__(self, probe: Probe, draft: Draft, kind: _Kind) -> None:
        self._probe, self._draft, self._kind = probe, draft, kind
        self._pins = free_pins(draft)
        self._axes: list[int] = []
        self._known: dict[int, str] = {}  # What each pin was pressed as.
        self._level: int | None = None  # Of a pressed button.

    def taken(self) -> Draft:
        kind = self._kind
        stick = self._stick() if kind.has_stick else None
        pins: dict[str, int] = {}
        for role in (*kind.roles, *kind.optional):
            if (pin := self._button(role)) is None:
                break
            pins[role] = pin
        buttons: dict[str, Any] = {role: self._labelled(role, pin) for role, pin in pins.items()}
        if kind.layout != "cross" or (len(pins) == len(_FOUR) and not stick):
            buttons = {"layout": kind.layout} | buttons
        if self._level:
            buttons["pressed"] = "high"
        draft = self._draft.with_values(stick=stick, buttons=buttons)
        if kind.like:
            return draft
        # Two people each take one side, or one end, of the four.
        pairs = {"corners": ["up", "left", "down", "right"], "column": list(_FOUR)}
        return draft.with_values(duel=(pairs | {"row": list(kind.roles)}).get(kind.layout))

    def _stick(self) -> dict[str, Any]:
        axes = [pin for pin in self._pins if pin in wiring.ADC_PINS]
        y, rises_upwards = self._press("Push the stick UP, and let go.", [], axes)
        say(f"Up and down are on {wires.where(y)}.", indent="  ")
        while True:
            x, rises_rightwards = self._press("Push the stick RIGHT, and let go.", [], axes)
            if x != y:
                break
            say("That was up or down again.", indent="  ")
        say(f"Left and right are on {wires.where(x)}.", indent="  ")
        self._axes = [x, y]
        self._pins = [pin for pin in self._pins if pin not in self._axes]
        self._known = dict.fromkeys(self._axes, "the stick")
        flips = {"flip_x": not rises_rightwards, "flip_y": bool(rises_upwards)}
        return {"x": x, "y": y} | {key: True for key, flipped in flips.items() if flipped}

    def _button(self, role: str) -> int | None:
        """None if an optional one is missing."""
        name = self._name(role)
        described = name if self._kind.like else _PURPOSES.get(role, name)
        prompt = "Press the stick in." if role == "push" else f"Press {described}."
        is_optional = role in self._kind.optional
        first = "the stick" if self._axes else next(iter(self._known.values()), "")
        if is_optional:
            prompt += f" If you have none, {'move' if self._axes else 'press'} {first} again."
        while True:
            pin, level = self._press(prompt, self._pins, self._axes)
            if pin in self._known:
                if is_optional and self._known[pin] == first:
                    return None
                say(f"That was {self._known[pin]}.", indent="  ")
            elif self._level not in (None, level):
                say(
                    f"That one goes to {_RAILS[level]} and the others to {_RAILS[not level]}; "
                    "wire them all alike.",
                    indent="  ",
                )
            else:
                say(f"It joins {wires.where(pin)} to {_RAILS[level]}.", indent="  ")
                self._known[pin], self._level = name, level
                return pin

    def _name(self, role: str) -> str:
        kind = self._kind
        if role in _FOUR and kind.layout in _POSITIONS and "up" in kind.roles:
            return f"the {_POSITIONS[kind.layout][_FOUR.index(role)]} button"
        label = kind.like.buttons[role].label if kind.like else role.upper()
        return f"{role.upper()} ({label})" if role in _FOUR and label != role.upper() else label

    def _labelled(self, role: str, pin: int) -> int | dict[str, Any]:
        like = self._kind.like
        if like is None:
            return pin
        label = like.buttons[role].label
        if label == role.upper():
            return pin
        if role in DIRECTIONS and like.layout in _POSITIONS:
            # It was asked for by its place, and what is printed beside it goes with its pin.
            label = next((each.label for each in like.buttons.values() if each.pin == pin), label)
        return {"pin": pin, "label": label}

    def _press(self, prompt: str, pins: list[int], axes: list[int]) -> Press:
        """One press, once it has been let go. Raises _OtherControls."""
        probe = self._probe
        while True:
            at_rest = probe.active(pins, axes)
            say(prompt)
            presses = (probe.press(pins, axes, at_rest) for _ in range(_PATIENCE_MS // WATCH_MS))
            press = next(filter(None, presses), None)
            if press is None:
                self._nothing_felt(
                    [pin for pin, level in at_rest if not level and pin in pins], pins
                )
                continue
            for looks, hint in (
                (_LOOKS_BEFORE_A_HINT, "Now let go."),
                (_LOOKS_AFTER, f"GP{press[0]} stays pressed, so it was no button."),
            ):
                if any(press not in probe.active(pins, axes) for _ in range(looks)):
                    return press
                say(hint, indent="  ")

    def _nothing_felt(self, grounded: list[int], pins: list[int]) -> None:
        advice = "A button goes between GND and a GP pin that the screen does not use."
        if grounded:
            advice += (
                f" {listed([*map(wires.where, grounded)])} {'are' if grounded[1:] else 'is'} "
                "joined to GND all the time: if a button with four legs is there, turn it by a "
                "quarter."
            )
        if not pins:
            advice = "VRx and VRy go to two of GP26, GP27 and GP28, GND to GND, and +5V to 3V3."
        options = {"Try again": False, "Choose other controls, or start them again": True}
        if choose(f"Nothing has moved. {advice}", options):
            raise _OtherControls


def _with_buzzer(draft: Draft) -> Draft:
    values, backlight = draft.values, draft.display.backlight
    users = {pin: "in use" for _, pin in draft.with_values(buzzer=None).board().pins()}
    # Its notes would make a backlight on the same PWM slice flicker.
    able = [
        pin
        for pin in free_pins(draft)
        if backlight is None or wiring.pwm_slice(pin) != wiring.pwm_slice(backlight)
    ]
    paragraph("Last, the sound. Which pin is a passive buzzer on?")
    pin = wires.ask_pin("Buzzer", able, users, values.get("buzzer"), "none if you have none")
    return draft.with_values(buzzer=pin)
