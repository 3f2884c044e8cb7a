"""Getting the picture right, by asking what the test cards look like."""

import contextlib
import re
from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from pico_snake.boards import Spi
from pico_snake.boards.screen import check_screen
from pico_snake.boards.table import BoardError
from pico_snake.setup import cards, geometry
from pico_snake.setup.draft import Draft, OtherScreen
from pico_snake.setup.no_picture import Search, Symptom
from pico_snake.setup.probe import Probe
from pico_snake.setup.terminal import BadAnswer, ask, choose, paragraph, wait_for_enter

# What is seen -> the settings that are the wrong way round.
_COLOUR_LOOKS = {
    "Red arrows on black": (),
    "Blue arrows on black": ("bgr",),
    "Pale blue arrows on white": ("invert",),
    "Yellow arrows on white": ("bgr", "invert"),
    "No arrows, and no glow even at its edges": Symptom.DARK,
    "No arrows, but it is lit: blank, striped or speckled": Symptom.BLANK,
}
_OLED_LOOKS = {
    "Lit arrows on black": (),
    "Black arrows on a lit screen": ("invert",),
    "Nothing at all": Symptom.DARK,
    "Speckles over most of it": Symptom.BLANK,
}
_NOKIA_LOOKS = {
    "Dark arrows on a pale screen": (),
    "Pale arrows on a dark screen": ("invert",),
    "No arrows, or too faint to read": Symptom.BLANK,
}
_WAYS = {"Up": (0, -1), "Right": (1, 0), "Down": (0, 1), "Left": (-1, 0)}
_CORNERS = {
    "Top left": (-1, -1),
    "Top right": (1, -1),
    "Bottom left": (-1, 1),
    "Bottom right": (1, 1),
}
_SIDES = (("left", "right"), ("top", "bottom"))
_LEAST_MHZ, _LEAST_KHZ = 1, 100


def adjust(probe: Probe, draft: Draft) -> Draft:
    """Raises OtherScreen."""
    while True:
        draft = _orientation(probe, _colours(probe, draft))
        draft, is_right = _quality(probe, _offsets(probe, draft))
        if is_right:
            return draft


def _show(probe: Probe, draft: Draft, card: Callable[[Draft], Image.Image]) -> None:
    while not probe.show(draft, card(draft)):
        wait_for_enter("The screen has stopped answering. Check its wires, and press Enter.")


def _colours(probe: Probe, draft: Draft) -> Draft:
    looks = _OLED_LOOKS if draft.display.monochrome else _COLOUR_LOOKS
    looks = _NOKIA_LOOKS if draft.controller.has_contrast else looks
    search = Search(probe, draft)
    while True:
        seen = Symptom.SILENT
        if probe.show(draft, cards.arrows(draft)):
            seen = choose("Look at the screen. What do you see?", looks)
        if not isinstance(seen, Symptom):
            draft = draft.changed(**{key: not getattr(draft.display, key) for key in seen})
            if seen:
                _show(probe, draft, cards.arrows)
            return draft
        draft = search.next_try(seen)


def _orientation(probe: Probe, draft: Draft) -> Draft:
    lacks = draft.controller.lacks
    while True:
        top = choose(
            "Hold it as you will play; the game is best on a wide screen. "
            "Which way do the arrows point?",
            _WAYS,
        )
        corners = {text: (x, y) for text, (x, y) in _CORNERS.items() if x * top[0] + y * top[1] > 0}
        top_left = choose("Each arrow's box has a dot in one corner. Which?", corners)
        upright = geometry.turned(draft, top, top_left)
        with contextlib.suppress(BoardError):
            check_screen(replace(upright.display, x_offset=0, y_offset=0))
            return upright
        paragraph(
            "This screen cannot turn its picture that way. Turn the screen itself until "
            + ("the arrows point up." if "mirror_x" in lacks else "it is wider than it is high.")
        )


def _offsets(probe: Probe, draft: Draft) -> Draft:
    possible = geometry.possible_offsets(draft)
    while True:
        offsets = geometry.likely_offsets(draft, possible)
        draft = draft.changed(x_offset=offsets[0] or None, y_offset=offsets[1] or None)
        if all(len(choices) == 1 for choices in possible):
            return draft
        _show(probe, draft, cards.edges)
        paragraph(
            "The screen should now be black to its very edges, around one word. Does any edge "
            "have a bright strip along it, however thin?"
        )
        bright = ask("Type none, or the edges (top, bottom, left, right):", _edges)
        for axis, (before, after) in enumerate(_SIDES):
            choices, offset = possible[axis], offsets[axis]
            # A strip before the picture means that the glass starts before it.
            first = offset + 1 if after in bright else choices.start if before in bright else offset
            stop = offset if before in bright else choices.stop if after in bright else offset + 1
            possible[axis] = range(first, stop)
        if not all(possible):
            return _not_this_size(probe, draft, "larger")


def _not_this_size(probe: Probe, draft: Draft, size: str) -> Draft:
    """Raises OtherScreen, unless the person thinks that they made a slip."""
    options = {"Choose the screen again": True, "It is the right one: look again": False}
    if choose(f"Then the glass seems {size} than the screen that you chose.", options):
        raise OtherScreen
    return _offsets(probe, draft)


def _edges(typed: str) -> set[str]:
    sides = [side for pair in _SIDES for side in pair]
    words = set(re.findall(r"\w+", typed.lower())) - {"and", "the", "edge", "edges"}
    if words and words <= {"none", "no", "n"}:
        return set()
    if words == {"all"}:
        return set(sides)
    named = {side for side in sides for word in words if side.startswith(word)}
    if not words or len(named) != len(words):
        raise BadAnswer("Type none, or edges such as: top left")
    return named


def _quality(probe: Probe, draft: Draft) -> tuple[Draft, bool]:
    """With whether it is right now."""
    while True:
        _show(probe, draft, cards.finished)
        has_colour, tunings = not draft.display.monochrome, list(draft.controller.tunings)
        options = {
            "Yes": "yes",
            "The word is backwards or turned, or the colours are wrong": "again",
            "Part of the line is missing": "edges",
            "It is speckled or broken up": "clock",
        } | ({"It is washed out, or the fades have bands": "tuning"} if tunings[1:] else {})
        question = (
            "Does it read SNAKE"
            + (", over red, green and blue fades," if has_colour else ",")
            + " with a thin line all round the edge?"
        )
        match choose(question, options):
            case "edges":
                draft = _not_this_size(probe, draft, "smaller")
            case "clock":
                draft = _slower(draft)
            case "tuning":
                following = (tunings.index(draft.display.tuning) + 1) % len(tunings)
                paragraph(f"Trying colour setting {following + 1} of {len(tunings)}.")
                draft = draft.changed(tuning=tunings[following])
            case answer:
                return draft, answer == "yes"


def _slower(draft: Draft) -> Draft:
    bus = draft.display.bus
    if isinstance(bus, Spi):
        slower = draft.changed(mhz=max(_LEAST_MHZ, bus.hertz / 2e6))
    else:
        slower = draft.changed(khz=max(_LEAST_KHZ, bus.hertz // 2000))
    if slower.display == draft.display:
        paragraph("The clock is at its slowest, so look for a loose wire.")
    else:
        paragraph("Trying a slower clock. Wires of 10 cm or less allow a faster one.")
    return slower
