"""A board's wiring as an SVG picture.

Each part is drawn level with the Pico's pins that it uses, so no signal bends or crosses another.
Power comes from two rails that run round the outside, as on a breadboard.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from itertools import groupby

from pico_snake.boards.model import Board
from pico_snake.setup.modules import Module, module_of, modules

# From the USB socket down the left side, and up the right. A number is a GPIO's.
_HEADER = (
    *(0, 1, "GND", 2, 3, 4, 5, "GND", 6, 7, 8, 9, "GND", 10, 11, 12, 13, "GND", 14, 15),
    *(16, 17, "GND", 18, 19, 20, 21, "GND", 22, "RUN", 26, 27, "GND", 28),
    *("VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS"),
)
HEADER_PINS = {gpio: pin for pin, gpio in enumerate(_HEADER, 1) if isinstance(gpio, int)}

_STICK_LABELS = {"stick.x": "VRx", "stick.y": "VRy", "buttons.push": "SW"}

# Across, from the middle of the Pico: its edge, a part's two sides, the rails and the picture's.
_EDGE, _NEAR, _FAR, _MARGIN = 84, 150, 380, 436
_TOP, _PITCH, _ROWS = 100, 28, len(_HEADER) // 2
_INK = "#22272e"
_WIRE_COLOURS = ("#e08a00", "#1f77d0", "#2c9a46", "#9146c8", "#00969b", "#b8642d", "#d6499a")


@dataclass(frozen=True)
class _Rail:
    pin: int
    colour: str
    reach: int
    top: int


_POWER = _Rail(36, "#d62b2b", 416, 40)
_GROUND = _Rail(38, _INK, 400, 54)


@dataclass(frozen=True)
class _Part:
    """`power` is the label of each of its pins that goes to a rail."""

    name: str
    power: tuple[tuple[str, _Rail], ...]
    symbol: str = ""  # The path of a part with two legs, centred on the origin. Others are boxes.


@dataclass(frozen=True, order=True)
class _Wire:
    pin: int
    label: str
    part: _Part


_SWITCH = "M-30 0H-14M14 0H30M-14-6H14M0-6V-12M-5-12H5"
_BUZZER = "M-30 0H-11A11 11 0 1 0 11 0A11 11 0 1 0-11 0M11 0H30M-1.5 0H1.5"


def needs_wires(board: Board) -> bool:
    """As against plugging together, or being ready-made."""
    return board.name.startswith("breadboard-") if board.built_in else board.radio_ok


def svg(board: Board) -> str:
    module = _module(board)
    wires = sorted(_wires(board, module))
    runs = [list(run) for _, run in groupby(wires, lambda wire: (_place(wire.pin)[0], wire.part))]
    shapes = [*_pico({wire.pin for wire in wires} | {_POWER.pin, _GROUND.pin})]
    taps: list[tuple[_Rail, int, int]] = []
    powered: set[_Part] = set()
    for run in sorted(runs, key=len, reverse=True):  # A part may be drawn in several pieces.
        shapes += _part(run, () if run[0].part in powered else run[0].part.power, taps)
        powered.add(run[0].part)
    for rail in (_POWER, _GROUND):
        shapes += _rail(rail, [(side, y) for tapped, side, y in taps if tapped == rail])
    notes = [*_notes(board, module)]
    bottom = _TOP + _ROWS * _PITCH
    shapes += (_text(0, bottom + 14 + 20 * line, note) for line, note in enumerate(notes))
    height = bottom + 20 * len(notes) + 10
    spoken = "; ".join(
        f"{wire.part.name} {wire.label}".strip() + f" to pin {wire.pin}" for wire in wires
    )
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-_MARGIN} 0 {2 * _MARGIN} {height}"'
            f' width="{2 * _MARGIN}" height="{height}" font-family="sans-serif" font-size="13">',
            f"<title>{escape(board.title)}</title><desc>{escape(spoken)}</desc>",
            _box(-_MARGIN, 0, _MARGIN, height, "#fbfaf7"),
            _text(0, 18, board.title, bold=True),
            *shapes,
            "</svg>\n",
        ]
    )


def _module(board: Board) -> Module:
    """The common one that is most like the board's screen."""
    own = module_of(board)
    wired = {key.removeprefix("display.") for key, _ in board.pins() if key.startswith("display.")}
    likes = [
        module
        for module in modules()
        if board.display.controller in module.controllers and wired <= module.labels.keys()
    ]

    def unlikeness(like: Module) -> tuple[bool, int, int]:
        rarity = like.controllers.index(board.display.controller)
        return like.size != own.size, rarity, len(like.labels)

    return min(likes, key=unlikeness, default=own)


def _wires(board: Board, module: Module) -> Iterator[_Wire]:
    display, labels = board.display, module.labels
    is_always_lit = display.backlight is None and "backlight" in labels and not display.monochrome
    supply = f"VCC and {labels['backlight']}" if is_always_lit else "VCC"
    screen = _Part(display.controller.upper(), ((supply, _POWER), ("GND", _GROUND)))
    stick = _Part("Stick", (("+5V", _POWER), ("GND", _GROUND)))
    pressed = (("", _POWER if board.pressed_high else _GROUND),)
    for key, gpio in board.pins():
        table, _, name = key.partition(".")
        if (pin := HEADER_PINS.get(gpio)) is None:
            continue
        if table == "display":
            yield _Wire(pin, labels.get(name, name.upper()), screen)
        elif board.stick and key in _STICK_LABELS:
            yield _Wire(pin, _STICK_LABELS[key], stick)
        elif table == "buttons":
            printed = board.buttons[name].label
            title = printed if printed == name.upper() else f"{printed} ({name})"
            yield _Wire(pin, "", _Part(title, pressed, _SWITCH))
        elif table == "buzzer":
            yield _Wire(pin, "", _Part("Buzzer", (("", _GROUND),), _BUZZER))


def _notes(board: Board, module: Module) -> Iterator[str]:
    display = board.display
    yield "The Pico is seen from above. The numbers beside it count its pins. Wires join at dots."
    varying = (label for label in map(module.label, module.labels) if " " in label)
    yield f"Labels vary: {'; '.join(varying)}."
    if display.reset is None and "reset" in module.labels:
        yield f"If the screen has a {module.labels['reset']} pin, wire it to 3V3."
    if display.controller == "pcd8544" and display.backlight is None:
        yield "For light, wire LIGHT through 330 ohms to 3V3, or on some modules to GND."
    if board.stick:
        yield "The stick's +5V pin goes to 3V3: 5 V would harm the Pico."
    if board.buzzer is not None:
        yield "The buzzer, a passive piezo, is optional."


def _place(pin: int) -> tuple[int, int]:
    """Its side, -1 or 1, and its height."""
    side, row = (-1, pin - 1) if pin <= _ROWS else (1, 2 * _ROWS - pin)
    return side, _TOP + row * _PITCH


def _pico(used: set[int]) -> Iterator[str]:
    yield _box(-_EDGE, _TOP - 20, _EDGE, _TOP + _ROWS * _PITCH - 8, "#17713f")
    yield _box(-22, _TOP - 32, 22, _TOP + 2, "#c4c8cc")
    yield _text(0, _TOP - 15, "USB")
    for pin, function in enumerate(_HEADER, 1):
        side, y = _place(pin)
        name = f"GP{function}" if isinstance(function, int) else function
        is_used = pin in used
        yield _dot(side * (_EDGE - 8), y, "#ffd75e" if is_used else "#8fb59d", 6)
        yield _text(side * (_EDGE - 19), y, name, -side, "#fff" if is_used else "#a9cdb7", is_used)
        colour = _INK if is_used else "#8a8f96"
        yield _text(side * (_EDGE + 5), y - 9 * is_used, str(pin), side, colour, is_used)


def _part(
    run: list[_Wire], power: tuple[tuple[str, _Rail], ...], taps: list[tuple[_Rail, int, int]]
) -> Iterator[str]:
    """Adds to `taps` each place where it meets a rail."""
    part, side = run[0].part, _place(run[0].pin)[0]
    heights = [_place(wire.pin)[1] for wire in run]
    middle, centre = (min(heights) + max(heights)) // 2, side * (_NEAR + _FAR) // 2
    if part.symbol:
        near, far = abs(centre) - 30, abs(centre) + 30
        yield _line(part.symbol, _INK, f' transform="translate({centre} {middle})"')
        yield _text(side * (far + 2), middle - 10, part.name, side, bold=True)
    else:
        near, far = _NEAR, _FAR
        yield _box(side * near, min(heights) - 14, side * far, max(heights) + 14, "#d9e6f7")
        yield _text(centre - side * 20, middle, part.name, bold=True)
    for wire, y in zip(run, heights, strict=True):
        colour = _WIRE_COLOURS[wire.pin % len(_WIRE_COLOURS)]
        yield _line(f"M{side * (_EDGE - 8)} {y}H{side * near}", colour)
        yield _text(side * (near + 6), y, wire.label, side)
    spacing = _PITCH if len(run) > 1 else _PITCH // 2
    for place, (label, rail) in enumerate(power):
        y = middle + spacing * (2 * place + 1 - len(power)) // 2
        taps.append((rail, side, y))
        yield _line(f"M{side * far} {y}H{side * rail.reach}", rail.colour)
        yield _text(side * (far - 6), y, label, -side)


def _rail(rail: _Rail, taps: list[tuple[int, int]]) -> Iterator[str]:
    """From its pin on the right: down that side, and over the top to the left."""
    source = _place(rail.pin)[1]
    left, right = ([y for at, y in taps if at == side] for side in (-1, 1))
    path = f"M{_EDGE - 8} {source}H{rail.reach}V{max(right, default=source)}"
    if left:
        path += f"M{rail.reach} {source}V{rail.top}H{-rail.reach}V{max(left)}"
    yield _line(path, rail.colour)
    yield _text(_NEAR, source - 10, str(_HEADER[rail.pin - 1]), 1, rail.colour, bold=True)
    yield from (_dot(side * rail.reach, y, rail.colour, 5) for side, y in [(1, source), *taps])


def _box(x1: int, y1: int, x2: int, y2: int, colour: str) -> str:
    size = f'width="{abs(x2 - x1)}" height="{y2 - y1}"'
    return f'<rect x="{min(x1, x2)}" y="{y1}" {size} rx="6" fill="{colour}"/>'


def _dot(x: int, y: int, colour: str, radius: int) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'


def _line(path: str, colour: str, more: str = "") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="3"{more}/>'


def _text(x: int, y: int, text: str, runs: int = 0, colour: str = _INK, bold: bool = False) -> str:
    """It `runs` to the right of x (1), to the left (-1) or both ways, and is centred on y."""
    anchor = ("middle", "start", "end")[runs]
    style = f'text-anchor="{anchor}" fill="{colour}"' + ' font-weight="bold"' * bold
    return f'<text x="{x}" y="{y + 5}" {style}>{escape(text)}</text>' if text else ""
